"""The lines that the button box and its host exchange. No I/O."""

from typing import NamedTuple

LONGEST_LINE = 64
HELLO = b"HELLO\n"


class Message(NamedTuple):
    verb: str
    word: str


GREETING = Message("HELLO", "1")


def lamp_line(colour: str | None) -> bytes:
    return f"LAMP {colour or 'off'}\n".encode()


class LineParser:
    """Turns bytes, cut up anyhow, into greetings and presses. It ignores every other line."""

    def __init__(self) -> None:
        self.unfinished = b""

    def feed(self, data: bytes) -> list[Message]:
        *lines, rest = (self.unfinished + data).split(b"\n")
        # Keeping one byte too many marks an endless line as one to ignore.
        self.unfinished = rest[: LONGEST_LINE + 1]
        return [message for line in lines if (message := _message_in(line))]


def _message_in(line: bytes) -> Message | None:
    if len(line) > LONGEST_LINE:
        return None
    match line.split():
        case [b"HELLO", b"1"]:
            return GREETING
        case [b"PRESS", button] if button.isalpha():
            return Message("PRESS", button.decode())
    return None
