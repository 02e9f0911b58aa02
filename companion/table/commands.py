"""All that a screen can ask of the table, and the table's three replies."""

from enum import Enum, auto
from typing import TYPE_CHECKING

from msgspec import Struct

from companion.dialogue.inputs import Input
from companion.editions.model import Colour, Edition
from companion.language.message import Message
from companion.rules.game import Game
from companion.rules.position import Pawns
from companion.rules.power_ups import PowerUps
from companion.rules.seats import Seat, Setup

if TYPE_CHECKING:
    from companion.store.backup import Backup


class Task(Enum):
    """Something of several steps, for which a grown-up is asked once, at the beginning."""

    FIRST_BOOT = auto()
    SETTINGS = auto()
    WAYS_TO_PLAY = auto()
    CORRECTING = auto()
    SEATING = auto()
    EDITING = auto()
    DELETING = auto()


class Command(Struct, frozen=True):
    pass


class Begin(Command, frozen=True):
    task: Task


class AnswerSum(Command, frozen=True):
    """If it is right, the command that was waiting for a grown-up is carried out."""

    product: int


class StartGame(Command, frozen=True):
    edition: Edition
    setup: Setup
    # The real board is ahead, so a correction comes first.
    under_way: bool = False
    # Fields of `Personal` for this game alone, in place of each player's own.
    overrides: dict[Colour, dict[str, object]] = {}
    # As `Notes.edition_file`.
    edition_file: str = ""


class CarryOn(Command, frozen=True):
    game: Game


class Pause(Command, frozen=True):
    """The players are looking at another screen, so the button does not draw."""


class Resume(Command, frozen=True):
    pass


class Answer(Command, frozen=True):
    """An answer to a scene's prompt. It is dropped if another scene is showing by then."""

    input: Input
    scene_id: int | None = None


class Undo(Command, frozen=True):
    pass


class Redo(Command, frozen=True):
    pass


class GoBack(Command, frozen=True):
    entry: int


class Correct(Command, frozen=True):
    pawns: Pawns
    turn: Colour
    tokens: dict[Colour, int]
    power_ups: PowerUps | None = None


class StopTracking(Command, frozen=True):
    """Only deal from here on. A `Correct` takes up the pawns again."""


class ConfirmPawns(Command, frozen=True):
    """The real pawns have been put back to match the screen."""


class Leave(Command, frozen=True):
    colour: Colour


class Reseat(Command, frozen=True):
    """Seat a latecomer or a leaver, or change who has a seat: its name, or a robot's level."""

    seat: Seat


class Bedtime(Command, frozen=True):
    """Stop for the night, and keep the game."""


class LastRound(Command, frozen=True):
    """Everyone has one more turn, and then the leader wins."""


class ChangeBoard(Command, frozen=True):
    """For the game in progress and, as `SaveEdition` does it, for later ones."""

    edition: Edition


class ChangeWays(Command, frozen=True):
    setup: Setup


class ChangePlayer(Command, frozen=True):
    """Change some of a seat's `Personal` settings, in mid-game. Its person keeps them."""

    colour: Colour
    settings: dict[str, object]


class ChangePerson(Command, frozen=True):
    """Change some of a person's `Personal` settings, for their next games."""

    person_id: str
    settings: dict[str, object]


class DeleteGame(Command, frozen=True):
    game_id: str


class RenamePerson(Command, frozen=True):
    person_id: str
    name: str


class MergePeople(Command, frozen=True):
    """The first person's games, wins and points go to the second, whose name stays."""

    person_id: str
    into: str


class ForgetPerson(Command, frozen=True):
    person_id: str


class ExportGame(Command, frozen=True):
    game: Game


class Restore(Command, frozen=True):
    """Add what the data folder lacks. If that takes the game in play further, it is put away."""

    backup: "Backup"


class SaveEdition(Command, frozen=True):
    """A built-in edition is never changed: it is saved as a copy, under a name of its own."""

    before: Edition
    after: Edition
    # As `Notes.edition_file`.
    file: str = ""


class DeleteEdition(Command, frozen=True):
    name: str


class ChangeSettings(Command, frozen=True):
    values: dict[str, object]


class Accepted(Struct, frozen=True):
    # For `SaveEdition`: the edition as it was saved.
    edition: Edition | None = None
    # For `Restore`: what it added, in sentences.
    news: tuple[Message, ...] = ()


class Refused(Struct, frozen=True):
    reason: Message


class NeedsGrownUp(Struct, frozen=True):
    """The command waits, with play paused, for the product of these two."""

    factors: tuple[int, int]

    @property
    def digits(self) -> int:
        return len(str(self.factors[0] * self.factors[1]))


Reply = Accepted | Refused | NeedsGrownUp
