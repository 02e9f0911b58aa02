"""What is published to the screen and the devices."""

from msgspec import Struct

from companion.dialogue.prompt import Prompt
from companion.editions.model import Face
from companion.host.robot_mood import Mood
from companion.language.message import Message
from companion.rules.board import Spot
from companion.rules.game import Entry
from companion.rules.seats import Setup
from companion.rules.turns import State, dash_in
from companion.words.names import Names
from companion.words.phrases import Phrase, Row


class Scene(Struct, frozen=True):
    """A prompt that is safe to show: all that it reveals is saved. Answers carry its id."""

    id: int
    prompt: Prompt
    names: Names
    setup: Setup
    state: State
    # The entries that this scene is the first to show.
    happened: tuple[Entry, ...]
    can_undo: bool
    can_redo: bool
    # Seconds for which it must be on show before Done or the button counts. Then comes `Ready`.
    wait: float
    # A press is due, so the lamps are lit.
    wants_press: bool
    robot_mood: Mood | None
    # The character on each token among the entries that have `happened`.
    token_characters: tuple[int | None, ...]
    # The tokens of the turn before, if quick mode went straight past them.
    missed: tuple[Row, ...] = ()

    @property
    def robot_may_dash(self) -> bool:
        """Whether the robot has yet to decide on a dash, so that nobody may draw for it."""
        is_robot = self.setup.seat(self.state.turn).is_robot
        return is_robot and dash_in(self.names.board, self.state) is not None


class Ready(Struct, frozen=True):
    """The scene has been on show for long enough."""

    scene_id: int


class Drawing(Struct, frozen=True):
    """The button was pressed; the face is not known yet."""

    spins: bool


class Drawn(Struct, frozen=True):
    """The face is saved, and the spinner or the card has `seconds` to come to rest on it."""

    face: Face
    seconds: float


class Announcement(Struct, frozen=True):
    """What to say now, in place of whatever is being said. With no phrases, it is a hush."""

    phrases: tuple[Phrase, ...]


class Spoken(Struct, frozen=True):
    """The voice has come to the end of an announcement, or had nothing to say."""

    announcement: Announcement


class Speaking(Struct, frozen=True):
    """The voice has reached a phrase that describes a choice, or counts a square."""

    choice: int | None = None
    spot: Spot | None = None


class Notice(Struct, frozen=True):
    """Something about the companion itself, such as a missing speaker."""

    message: Message


class SaveStatus(Struct, frozen=True):
    """Saving has fallen behind play, or has caught up."""

    behind: bool


class Rescuing(Struct, frozen=True):
    """How much of a check of every saved game is done; None once it is over."""

    share: float | None


class Erasing(Struct, frozen=True):
    """A game or a person is about to be deleted, so nothing should go on storing their names."""


class Paused(Struct, frozen=True):
    """The players have left the play screen."""


Event = (
    Spoken
    | Scene
    | Ready
    | Drawing
    | Drawn
    | Announcement
    | Speaking
    | Notice
    | SaveStatus
    | Rescuing
    | Erasing
    | Paused
)
