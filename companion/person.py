"""What follows a person from game to game: their own settings, and what they have been taught.

Each setting is declared here and nowhere else. Seats and stored people both have these fields, and
the screens make a switch for each `Switch`.
"""

from typing import Annotated, Any, Literal, NamedTuple, Self, get_args, get_type_hints

from msgspec import Struct
from msgspec.structs import fields, replace

# How much is said on a player's turn, from most to least.
Talk = Literal["teach", "brief", "moments"]
TALKS: tuple[Talk, ...] = get_args(Talk)
# How much of a helping hand a player has, from least to most.
Hand = Literal["light", "usual", "strong"]
HANDS: tuple[Hand, ...] = get_args(Hand)
Animal = Literal["cat", "dog", "owl", "lion", "frog", "duck", "mouse", "pig"]
ANIMALS: tuple[Animal, ...] = get_args(Animal)
# How far someone has got with the game, and the settings that go with that.
Ability = Literal["learning", "counting", "knows"]
ABILITIES: dict[Ability, dict[str, object]] = {
    "learning": {"talk": "teach", "quick": False, "counts_alone": False},
    "counting": {"talk": "teach", "quick": False, "counts_alone": True},
    "knows": {"talk": "brief", "quick": True, "counts_alone": False},
}
# The settings that the grown-up lock guards.
FOR_GROWN_UPS = frozenset({"helped", "hand"})


class Switch(NamedTuple):
    """A setting that is on or off. It must be off by default, as in every game that lacks it."""

    # The id of the message that names it. Its `.hint` says what it does.
    label: str
    # It changes how a move is asked for, so a half-made choice begins again. It is left off in a
    # game that the command line starts, which Space and Enter alone must finish.
    changes_the_questions: bool = False


class Personal(Struct, frozen=True, kw_only=True):
    """A person's settings, and what the host has explained to them."""

    talk: Talk = "teach"
    # A press confirms the move on show before it draws.
    quick: Annotated[bool, Switch("quick-game")] = False
    # No moves are shown, and even a pass is the player's to call.
    counts_alone: Annotated[bool, Switch("counts-alone", changes_the_questions=True)] = False
    # Whether they have a helping hand, and which. A change counts from the next game.
    helped: bool = False
    hand: Hand = "usual"
    # The ideas that have been explained to them, once for each telling.
    told: tuple[str, ...] = ()

    @property
    def ability(self) -> Ability:
        """The nearest to their settings."""
        if self.counts_alone:
            return "counting"
        return "learning" if self.talk == "teach" else "knows"


class Known(Personal, frozen=True, kw_only=True):
    """A person with what they are known by. Like a name, that is stored in no game."""

    # None for a player who has no name.
    animal: Animal | None = None
    # Their name as the voice is to read it, if a parent has spelt that another way.
    sounds_like: str = ""


class Learner(Known, frozen=True, kw_only=True):
    """A person in one game, with how much of their teaching belongs to that game."""

    # How many of the ideas at the end of `told` are from this game's log, and so follow Undo.
    told_here: int = 0
    # The number of the first entry in the log that they heard at their level of talk.
    listening_from: int = 0

    @property
    def told_earlier(self) -> tuple[str, ...]:
        """What they had been told before they sat down."""
        return self.told[: len(self.told) - self.told_here]

    def taught_as(self, other: "Learner") -> Self:
        """The same player, with the other's memory of what has been told."""
        return replace(
            self, told=other.told, told_here=other.told_here, listening_from=other.listening_from
        )


def _declared_switches() -> dict[str, Switch]:
    hints = get_type_hints(Personal, include_extras=True)
    marks = {name: get_args(hint)[1:] for name, hint in hints.items()}
    return {name: mark for name in marks for mark in marks[name] if isinstance(mark, Switch)}


# By the name of the field, in the order that they are shown.
SWITCHES = _declared_switches()
_FIELDS = tuple(field.name for field in fields(Personal))


def personal(holder: Personal) -> dict[str, Any]:
    """The fields of `Personal`, to copy between a seat and its person."""
    return {name: getattr(holder, name) for name in _FIELDS}


def known_by(holder: Known | None) -> dict[str, Any]:
    """The same for the fields that `Known` adds. With no `holder`, their defaults."""
    holder = holder or Known()
    return {"animal": holder.animal, "sounds_like": holder.sounds_like}
