"""Errors whose cause can be told to a family in their own language."""

from companion.language.catalogue import english
from companion.language.message import Message, verbatim


class ExplainedError(Exception):
    """As a string it is English, for the log and the command line."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        try:
            return english().text(self.message)
        except (MemoryError, OSError) as error:  # there is too little left to read the catalogue
            return str(error) or "there is not enough memory"


def cause_of(error: Exception) -> Message:
    """The system's own errors keep the system's words."""
    if isinstance(error, ExplainedError):
        return error.message
    if isinstance(error, MemoryError):
        return Message("games.no-memory")
    return verbatim(getattr(error, "strerror", None) or str(error))
