"""All that can be asked of the table, and the table's three replies."""

from collections.abc import Callable
from enum import Enum, auto

from msgspec import Struct

from companion.dialogue.inputs import Input
from companion.editions.model import Colour, Edition
from companion.language.message import Message
from companion.rules.game import Game
from companion.rules.position import Pawns
from companion.rules.power_ups import PowerUps
from companion.rules.seats import Seat, Setup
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


class Topic(Enum):
    """What the host can be asked to say about the scene on show."""

    REPEAT = auto()
    ROLL_CALL = auto()
    # For a press that can do nothing: what to do instead, or whose press is due.
    REMINDER = auto()
    WHOSE_TURN = auto()


class Command(Struct, frozen=True):
    """Something that is asked of the table. It is accepted, refused, or held for a grown-up."""


class Begin(Command, frozen=True):
    """Ask for a grown-up now, if the lock is shut, and not again during the task."""

    task: Task


class AnswerSum(Command, frozen=True):
    """If it is right, the command that was waiting for a grown-up is carried out."""

    product: int


class StartGame(Command, frozen=True):
    """Begin a new game. A known name in a seat is that person, with their settings."""

    edition: Edition
    setup: Setup
    # The real board is ahead, so a correction comes first.
    under_way: bool = False
    # Fields of `Personal` for this game alone, in place of each player's own.
    overrides: dict[Colour, dict[str, object]] = {}
    # As `Notes.edition_file`.
    edition_file: str = ""
    # A new learner is to have the practice first, and the robot is to say hello.
    introduces: bool = False


class Introduced(Command, frozen=True):
    """The practice is over, or has been skipped."""


class CarryOn(Command, frozen=True):
    """Return to a saved game."""

    game: Game


class Pause(Command, frozen=True):
    """The players are looking at another screen, so the button does not draw."""


class Resume(Command, frozen=True):
    """The play screen is back."""


class Draw(Command, frozen=True):
    """Turn the next card. It is dropped if another scene is showing by then."""

    scene_id: int


class SkipReveal(Command, frozen=True):
    """Show the card that is turning at once."""


class Answer(Command, frozen=True):
    """An answer to a scene's prompt. It is dropped if another scene is showing by then."""

    input: Input
    scene_id: int | None = None


class ConfirmAndDraw(Command, frozen=True):
    """Quick mode's press. With a `colour`, it draws only for that player."""

    colour: Colour | None = None


class Say(Command, frozen=True):
    """Have the host speak. It changes nothing."""

    topic: Topic


class Undo(Command, frozen=True):
    """Take back the latest decision. With a scene's id, it is dropped if another is showing."""

    scene_id: int | None = None


class Redo(Command, frozen=True):
    """Bring back what Undo took."""


class GoBack(Command, frozen=True):
    """Undo everything after that entry of the log."""

    entry: int


class Correct(Command, frozen=True):
    """Set the position to match the real board."""

    pawns: Pawns
    turn: Colour
    tokens: dict[Colour, int]
    power_ups: PowerUps | None = None


class StopTracking(Command, frozen=True):
    """Only deal from here on. A `Correct` takes up the pawns again."""


class ConfirmPawns(Command, frozen=True):
    """The real pawns have been put back to match the screen."""


class Leave(Command, frozen=True):
    """Take a player and their pawns out of the game."""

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
    """Change the ways of playing, in mid-game."""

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
    """Remove a game from every file, with anyone who is in no other."""

    game_id: str


class RenamePerson(Command, frozen=True):
    """Change a person's name in every game. A name that is taken is refused."""

    person_id: str
    name: str


class MergePeople(Command, frozen=True):
    """The first person's games, wins and points go to the second, whose name stays."""

    person_id: str
    into: str


class ForgetPerson(Command, frozen=True):
    """Remove a person from every file. Their games stay."""

    person_id: str


class ExportGame(Command, frozen=True):
    """Write a game to the data folder's `exports`."""

    game: Game


class Restore(Command, frozen=True):
    """Add what the data folder lacks. If that takes the game in play further, it is put away."""

    backup: Backup


class SaveEdition(Command, frozen=True):
    """A built-in edition is never changed: it is saved as a copy, under a name of its own."""

    before: Edition
    after: Edition
    # As `Notes.edition_file`.
    file: str = ""


class DeleteEdition(Command, frozen=True):
    """Remove one of the family's own editions."""

    name: str


class ChangeSettings(Command, frozen=True):
    """Change some of the machine's settings, and save them."""

    values: dict[str, object]


class Accepted(Struct, frozen=True):
    """The command has been carried out, or had nothing left to do."""

    # For `SaveEdition`: the edition as it was saved.
    edition: Edition | None = None
    # For `Restore`: what it added, in sentences.
    news: tuple[Message, ...] = ()


class Refused(Struct, frozen=True):
    """Nothing has changed."""

    reason: Message


class NeedsGrownUp(Struct, frozen=True):
    """The command waits, with play paused, for the product of these two."""

    factors: tuple[int, int]

    @property
    def digits(self) -> int:
        """How many the right answer has."""
        return len(str(self.factors[0] * self.factors[1]))


Reply = Accepted | Refused | NeedsGrownUp
Replier = Callable[[Reply], object]
