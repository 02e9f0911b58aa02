"""The forms that messages are handed on in: phrases to hear, and rows and marks to look at."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from companion.editions.model import Colour
from companion.language.message import Message, passage
from companion.person import Animal
from companion.rules.board import Spot
from companion.rules.pawn_moves import Leg
from companion.rules.position import Step

Sound = Animal | Literal[
    "spin", "card", "done", "no", "slide", "portal", "bump", "token", "candace", "zoom", "home",
    "win", "ice", "fire",
]  # fmt: skip


class Beat(NamedTuple):
    """One thing to tell of a move. Its role is its step's kind, or "take" to pick a pawn up."""

    role: str
    leg: Leg
    step: Step
    # For a bump, how many pawns of that colour the leg sends back.
    pawns: int = 1


@dataclass(frozen=True)
class Phrase:
    """A short sentence, after its sound effect. It may describe a `choice`, or count a `spot`."""

    message: Message | None
    sound: Sound | None = None
    choice: int | None = None
    spot: Spot | None = None
    # The beat of a move that it tells, and whether it tells a player what to do.
    beat: Beat | None = None
    is_instruction: bool = False


@dataclass(frozen=True)
class Mark:
    """A small picture of an outcome, for players who do not read."""

    icon: str
    colour: Colour | None = None
    count: int = 0
    # On a token: which of the edition's characters.
    character: int | None = None


@dataclass(frozen=True)
class Row:
    """One thing for the hand to do, or one thing that just happened."""

    marks: tuple[Mark, ...]
    title: Message
    detail: Message | None = None


class NameSound(NamedTuple):
    """What the voice can do with a name."""

    is_recorded: bool
    # It has the model, with which it records any name that is spelt in Latin letters.
    has_model: bool


class Speak(Protocol):
    def __call__(self, *sentences: Message | Phrase) -> object:
        """Have them said aloud, in place of whatever is being said."""


def as_passage(phrases: Iterable[Phrase]) -> Message:
    """The words alone, as one passage."""
    return passage(phrase.message for phrase in phrases)
