"""What follows a person from game to game: their own settings, and what they have been taught.

Each setting is declared here and nowhere else. Seats and stored people both have these fields, and
the screens make a switch and a picture for each `Switch`.
"""

from typing import Annotated, Any, Literal, NamedTuple, Self, get_args, get_type_hints

from msgspec import Struct
from msgspec.structs import fields, replace

# How much is said on a player's turn, from most to least.
Talk = Literal["teach", "brief", "moments"]
TALKS: tuple[Talk, ...] = get_args(Talk)


class Switch(NamedTuple):
    """A setting that is on or off. It must be off by default, as in every game that lacks it."""

    # The id of the message that names it. Its `.hint` says what it does.
    label: str
    icon: str
    # The grown-up lock guards it.
    is_for_grown_ups: bool = False
    # It changes nothing until the next game. In mid-game, the message's `.detail` says so.
    waits_for_next_game: bool = False
    # It changes how a move is asked for, so a half-made choice begins again. It is left off in a
    # game that the command line starts, which Space and Enter alone must finish.
    changes_the_questions: bool = False


class Personal(Struct, frozen=True, kw_only=True):
    """A person's settings, and what the host has explained to them."""

    talk: Talk = "teach"
    # A press confirms the move on show before it draws.
    quick: Annotated[bool, Switch("quick-game", "quick")] = False
    # No moves are shown, and even a pass is the player's to call.
    counts_alone: Annotated[bool, Switch("counts-alone", "forward", changes_the_questions=True)] = (
        False
    )
    # They begin each game with a head start.
    helped: Annotated[
        bool, Switch("helping-hand", "hand", is_for_grown_ups=True, waits_for_next_game=True)
    ] = False
    # The ideas that have been explained to them, once for each telling.
    told: tuple[str, ...] = ()


class Learner(Personal, frozen=True, kw_only=True):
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
