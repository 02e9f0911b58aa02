"""What the table tells the screen and the devices."""

from dataclasses import dataclass

from companion.dialogue.names import Names
from companion.dialogue.prompt import Phrase, Prompt
from companion.rules.edition import Face
from companion.rules.game import Entry, Setup
from companion.rules.turns import State


@dataclass(frozen=True)
class Scene:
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
    # When, on the table's clock, Done or the button begins to count.
    ready_at: float
    # A press is due, so the lamps are lit.
    wants_press: bool


@dataclass(frozen=True)
class Drawing:
    """The button was pressed; the face is not known yet."""

    spins: bool


@dataclass(frozen=True)
class Drawn:
    """The face is saved, and the spinner or the card has `seconds` to come to rest on it."""

    face: Face
    seconds: float


@dataclass(frozen=True)
class Announcement:
    phrases: tuple[Phrase, ...]


@dataclass(frozen=True)
class Spoken:
    """The voice has come to the end of an announcement, or had nothing to say."""

    announcement: Announcement


@dataclass(frozen=True)
class Speaking:
    """The voice has reached this choice."""

    choice: int


@dataclass(frozen=True)
class Notice:
    """Something about the companion itself, such as a missing speaker."""

    text: str


@dataclass(frozen=True)
class Saving:
    behind: bool


@dataclass(frozen=True)
class Paused:
    """The players have left the play screen."""


@dataclass(frozen=True)
class Pressed:
    """A real button or Space went down, whatever came of it."""


@dataclass(frozen=True)
class OneButton:
    """In one-button play: a tap, for the next choice, or a hold, to take it."""

    held: bool


Event = (
    Spoken
    | Pressed
    | OneButton
    | Scene
    | Drawing
    | Drawn
    | Announcement
    | Speaking
    | Notice
    | Saving
    | Paused
)
