"""A game is its set-up and one append-only log. Reading the log never consults the rules."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from companion.rules import turns
from companion.rules.board import Board
from companion.rules.edition import Colour, Edition, Face
from companion.rules.moves import Hand, Move, legal_moves
from companion.rules.position import Step
from companion.rules.turns import State, Token

Kind = Literal["start", "draw", "move", "pass", "token", "zoom", "undo", "redo"]
_MOVES_THE_HEAD = ("undo", "redo")


class Seat(Struct, frozen=True, omit_defaults=True):
    colour: Colour
    name: str = ""
    character: str = ""


class Setup(Struct, frozen=True, omit_defaults=True):
    seats: tuple[Seat, ...]
    first: Colour

    def seat(self, colour: Colour) -> Seat | None:
        return next((seat for seat in self.seats if seat.colour == colour), None)


class Entry(Struct, frozen=True, omit_defaults=True):
    """One thing that happened, and the state after it. Its number is its place in the log.

    `parent` is the entry it follows from; for an undo or a redo, the entry it returns to.
    `chosen` marks what a person decided, which is what Undo takes back.
    """

    kind: Kind
    state: State
    parent: int | None = None
    chosen: bool = False
    steps: tuple[Step, ...] = ()
    token: Token | None = None
    edition: Edition | None = None


class Game:
    def __init__(self, game_id: str, seed: str, setup: Setup, entries: Iterable[Entry]) -> None:
        self.id = game_id
        self.seed = seed
        self.setup = setup
        self.entries: list[Entry] = []
        self.head = 0
        self._undone: list[int] = []
        self._boards: list[Board] = []
        for entry in entries:
            self._append(entry)

    @classmethod
    def new(cls, game_id: str, seed: str, setup: Setup, edition: Edition) -> "Game":
        state = turns.new_state(Board(edition), [seat.colour for seat in setup.seats], setup.first)
        return cls(game_id, seed, setup, [Entry("start", state, edition=edition)])

    @property
    def state(self) -> State:
        return self.entries[self.head].state

    @property
    def board(self) -> Board:
        return self._boards[self.head]

    @property
    def edition(self) -> Edition:
        return self.board.edition

    @property
    def hand(self) -> Hand:
        return turns.hand_of(self.board, self.state)

    @property
    def can_undo(self) -> bool:
        return any(entry.chosen for entry in self.backwards())

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def backwards(self) -> Iterator[Entry]:
        """The entries that led to the present state, newest first; undone ones are left out."""
        number: int | None = self.head
        while number is not None:
            yield self.entries[number]
            number = self.entries[number].parent

    def before(self, entry: Entry) -> State:
        return self.entries[entry.parent or 0].state

    def draw(self, face: Face) -> None:
        """Turn up `face`, and pass at once if it cannot be played."""
        self._append(Entry("draw", turns.draw(self.board, self.state, face), self.head))
        if not legal_moves(self.hand):
            self._append(Entry("pass", turns.pass_turn(self.board, self.state), self.head))

    def play(self, move: Move) -> None:
        kind: Kind = "zoom" if self.state.phase == "zoom" else "move"
        state = turns.play(self.board, self.state, move)
        self._append(Entry(kind, state, self.head, chosen=True, steps=move.steps))

    def decline(self) -> None:
        """Pass although a switch was possible."""
        self._append(Entry("pass", turns.pass_turn(self.board, self.state), self.head, chosen=True))

    def take_token(self, token: Token) -> None:
        state = turns.take_token(self.board, self.state, token)
        self._append(Entry("token", state, self.head, token=token))

    def undo(self) -> None:
        """Return to just before the latest decision, with the same card in hand."""
        decision = next(entry for entry in self.backwards() if entry.chosen)
        self._append(Entry("undo", self.before(decision), decision.parent))

    def redo(self) -> None:
        self._append(Entry("redo", self.entries[self._undone[-1]].state, self._undone[-1]))

    def _append(self, entry: Entry) -> None:
        if entry.kind == "undo":
            self._undone.append(self.head)
        elif entry.kind == "redo":
            self._undone.pop()
        else:
            self._undone.clear()
        parent = entry.parent or 0
        self.head = parent if entry.kind in _MOVES_THE_HEAD else len(self.entries)
        self._boards.append(Board(entry.edition) if entry.edition else self._boards[parent])
        self.entries.append(entry)
