"""One question to the players. Touch, keys, button and voice all present the same prompt."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

from companion.dialogue.inputs import Command
from companion.dialogue.selection import Selection
from companion.rules.board import Spot
from companion.rules.edition import Colour, Face
from companion.rules.position import Pawn, Pawns, Step

Sound = Literal[
    "spin", "card", "done", "no", "slide", "portal", "bump", "token", "candace", "zoom", "home",
    "win",
]  # fmt: skip


class Stage(Enum):
    DRAW = auto()
    REAL_FACE = auto()
    CHOOSE = auto()
    THINKING = auto()
    AIM = auto()
    CONFIRM = auto()
    PUT_BACK = auto()
    WON = auto()


@dataclass(frozen=True)
class Phrase:
    """A short sentence, after its sound effect. `choice` is the one that it describes."""

    text: str
    sound: Sound | None = None
    choice: int | None = None


@dataclass(frozen=True)
class Mark:
    """A small picture of an outcome, for players who do not read."""

    icon: str
    colour: Colour | None = None
    text: str = ""


@dataclass(frozen=True)
class Row:
    """One thing for the hand to do, or one thing that just happened."""

    marks: tuple[Mark, ...]
    title: str
    detail: str = ""


@dataclass(frozen=True)
class Choice:
    label: str
    then: Selection | Command
    detail: str = ""
    marks: tuple[Mark, ...] = ()
    # The colour on the choice's badge, the pawns it points at, and the letter that links them.
    colour: Colour | None = None
    pawns: tuple[Pawn, ...] = ()
    letter: str = ""
    # Where the move would end, when the choice leaves no doubt.
    ends: Spot | None = None
    for_grown_ups: bool = False


@dataclass(frozen=True)
class Prompt:
    stage: Stage
    colour: Colour
    title: str
    hint: str
    pawns: Pawns
    speech: tuple[Phrase, ...]
    face: Face | None = None
    choices: tuple[Choice, ...] = ()
    # Rows come in groups: one for each pawn that moves.
    rows: tuple[tuple[Row, ...], ...] = ()
    trail: tuple[Step, ...] = ()
    held: Pawn | None = None
    aim: Spot | None = None
    refusal: str = ""
    # News that there is no room for beside the choices.
    remark: str = ""
    can_go_back: bool = False
    can_hint: bool = False
    # There is news to take in, so the button rests for a moment.
    has_news: bool = False

    @property
    def waits_for_done(self) -> bool:
        return self.stage in (Stage.CONFIRM, Stage.PUT_BACK)

    @property
    def commits_at_a_tap(self) -> bool:
        """Whether one tap changes the game, and so must not be a repeat of the tap before."""
        return self.waits_for_done or any(isinstance(each.then, Command) for each in self.choices)


def spoken(phrases: tuple[Phrase, ...]) -> str:
    return " ".join(phrase.text for phrase in phrases if phrase.text)
