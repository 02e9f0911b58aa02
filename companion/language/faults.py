"""What a driver's fault is called."""

from companion.language.message import Message
from hardware.faults import Fault


def fault_message(fault: Fault) -> Message:
    return Message(f"fault.{fault.kind}", subject=fault.subject, detail=fault.detail)
