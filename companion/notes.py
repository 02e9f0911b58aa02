"""What the app notes about a game, which is saved with it and which no rule reads."""

from msgspec import Struct


class Notes(Struct, frozen=True, omit_defaults=True, gc=False):
    """They are outside the log, so Undo leaves them as they are."""

    # The address of the edition's file, if it is not in the data folder.
    edition_file: str = ""
    # The day that the game began, as YYYY-MM-DD. It is empty if the clock could not be trusted.
    played_on: str = ""
    # How many cards have been timed, and how long they took in all.
    timed_cards: int = 0
    timed_seconds: float = 0
