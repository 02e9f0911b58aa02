"""What a driver's fault is called."""

from companion.language.message import Message


def fault_message(fault: tuple[str, str, str]) -> Message:
    """Put a `hardware.faults.Fault` into words."""
    kind, subject, detail = fault
    return Message(f"fault.{kind}", subject=subject, detail=detail)
