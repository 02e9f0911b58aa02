"""One question to the players. Touch, keys, button and voice all present the same prompt."""

from dataclasses import dataclass, field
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
    # The pawn on the board that stands for it: one to pick up, or one to aim at.
    pawn: Pawn | None = None
    # The way that it sends a pawn, if the pawn is not in question.
    leg: Leg | None = None
    wins: bool = False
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
    # For a pawn that moves, a square that it ends on or beside, and that anyone would know again.
    bearings: dict[Pawn, int] = field(default_factory=dict)
    held: Pawn | None = None
    aim: Spot | None = None
    refusal: Message | None = None
    # News that there is no room for beside the choices.
    remark: Message | None = None
    can_go_back: bool = False
    can_hint: bool = False
    # The choices are the two best of more.
    has_best_two: bool = False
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
        movers = (
            Pawn(step.colour, step.pawn) for step in self.trail if step.kind in (*ACTIONS, "put")
        )
        chosen_among = (choice.pawn for choice in self.choices if choice.pawn)
        return tuple(movers if self.waits_for_done else chosen_among)

    @property
    def on_the_board(self) -> dict[int, Choice]:
        """The answers that are pawns, by their index among the choices."""
        if self.stage is not Stage.CHOOSE:
            return {}
        return {index: each for index, each in enumerate(self.choices) if each.pawn}

    @property
    def ways(self) -> list[Leg]:
        """The ways that are offered, once it is known which pawn moves."""
        return [each.leg for each in self.choices if each.leg and self.stage is Stage.CHOOSE]

    @property
    def best_choice(self) -> int:
        """The index of a choice that wins, or else of the first."""
        return next((index for index, each in enumerate(self.choices) if each.wins), 0)

    @property
    def can_win(self) -> bool:
        return any(each.wins for each in self.choices)

    @property
    def in_doubt(self) -> Pawn | None:
        """The pawn that "It isn't there" is about: the one that is hit, or else the one to move."""
        if self.stage is not Stage.CONFIRM:
            return None
        hit = [step for step in self.trail if step.kind in ("bump", "switched")]
        return next((Pawn(step.colour, step.pawn) for step in hit or self.trail), None)

    @property
    def is_magnified(self) -> bool:
        """Whether its steps are shown close up. That would hide anything else to put back."""
        if self.stage is Stage.PUT_BACK:
            return len(self.rows[0]) == len(self.trail)
        return self.stage is Stage.CONFIRM and bool(self.trail)
