"""One question to the players. Touch, keys, button and voice all present the same prompt."""

from dataclasses import dataclass
from enum import Enum, auto

from companion.dialogue.inputs import Discard, Outcome, RealFace, RealToken, Won
from companion.dialogue.selection import Deciding, Selection
from companion.editions.model import Colour, Face
from companion.language.message import Message
from companion.rules.board import Spot
from companion.rules.cards import Card
from companion.rules.pawn_moves import Leg
from companion.rules.position import ACTIONS, Pawn, Pawns, Step
from companion.words.choices import Caption
from companion.words.phrases import Phrase, Row


class Stage(Enum):
    DRAW = auto()
    REAL_FACE = auto()
    CHOOSE = auto()
    THINKING = auto()
    AIM = auto()
    CONFIRM = auto()
    PUT_BACK = auto()
    # A card is on show, in a game that only deals.
    DEALT = auto()
    WON = auto()


@dataclass(frozen=True)
class Choice:
    caption: Caption
    then: Selection | Outcome
    # The pawns that it picks up, and those that it is aimed at.
    pawns: tuple[Pawn, ...] = ()
    targets: tuple[Pawn, ...] = ()
    # What it does, if it leaves nothing more to ask.
    legs: tuple[Leg, ...] = ()
    for_grown_ups: bool = False


@dataclass(frozen=True)
class Prompt:
    stage: Stage
    colour: Colour
    title: Message
    hint: Message | None
    pawns: Pawns
    speech: tuple[Phrase, ...]
    face: Face | None = None
    choices: tuple[Choice, ...] = ()
    # Rows come in groups: one for each pawn that moves.
    rows: tuple[tuple[Row, ...], ...] = ()
    trail: tuple[Step, ...] = ()
    held: Pawn | None = None
    aim: Spot | None = None
    refusal: Message | None = None
    # News that there is no room for beside the choices.
    remark: Message | None = None
    can_go_back: bool = False
    can_hint: bool = False
    # There is news to take in, so the button rests for a moment.
    has_news: bool = False
    # That news, if it is only of tokens and so need not stop quick mode.
    token_news: tuple[Row, ...] = ()
    # The power-up that was placed just before, and that the hand has still to move.
    placed: Step | None = None
    # Who draws next, while a card that has been dealt is on show.
    up_next: Colour | None = None
    # What is being decided, which may be a power-up's step and not the face itself.
    card: Card | None = None

    @property
    def waits_for_done(self) -> bool:
        return self.stage in (Stage.CONFIRM, Stage.PUT_BACK)

    @property
    def commits_at_a_tap(self) -> bool:
        """Whether one tap changes the game, and so must not be a repeat of the tap before."""
        # A right answer commits too, but making it wait would give away which answer is right.
        places = self.card is not None and self.card.places
        outcomes = RealFace | RealToken | Discard | Won
        return (
            self.waits_for_done
            or places
            or any(isinstance(each.then, outcomes) for each in self.choices)
        )

    @property
    def draws_at_a_press(self) -> bool:
        return self.stage in (Stage.DRAW, Stage.DEALT)

    @property
    def presser(self) -> Colour:
        """Whose button counts."""
        return self.up_next or self.colour

    @property
    def dash(self) -> int | None:
        """Which of the choices is a dash, in a call to draw."""
        asides = (isinstance(each.then, Deciding) and each.then.is_aside for each in self.choices)
        return next((index for index, is_aside in enumerate(asides) if is_aside), None)

    @property
    def flashing(self) -> tuple[Pawn, ...]:
        """The pawns to choose among, or else those to be moved."""
        movers = (Pawn(step.colour, step.pawn) for step in self.trail if step.kind in ACTIONS)
        chosen_among = (pawn for choice in self.choices for pawn in choice.pawns)
        return tuple(movers if self.waits_for_done else chosen_among)

    @property
    def bumped(self) -> Pawn | None:
        """The first pawn that the move on show sends back to Start."""
        bumps = (Pawn(step.colour, step.pawn) for step in self.trail if step.kind == "bump")
        return next(bumps, None) if self.stage is Stage.CONFIRM else None
