"""What the app notes about a game, which is saved with it and which no rule reads."""

from typing import Literal

from msgspec import Struct

Recall = Literal["never-met", "they-won", "it-won", "another-won"]


class ShownLeg(Struct, frozen=True, array_like=True, gc=False):
    """Enough of one pawn's part of a move to find it again among the legal ones."""

    colour: str
    pawn: int
    action: str
    count: int
    origin: int | str
    target: int | str


class Notes(Struct, frozen=True, omit_defaults=True, gc=False):
    """They are outside the log, so Undo leaves them as they are."""

    # The address of the edition's file, if it is not in the data folder.
    edition_file: str = ""
    # The day that the game began, as YYYY-MM-DD. It is empty if the clock could not be trusted.
    played_on: str = ""
    # How many cards have been timed, and how long they took in all.
    timed_cards: int = 0
    timed_seconds: float = 0
    # The move that is on show, and that Done has yet to put in the log.
    on_show: tuple[ShownLeg, ...] = ()
    # It was set up at the screen, and a new learner's practice has yet to end.
    owes_introduction: bool = False
    # How its last game with the person whom it greets came out. None if it is to greet nobody.
    robot_recalls: Recall | None = None
