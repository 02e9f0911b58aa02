"""The append-only log of a game, and its head. Loading it never consults the rules."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from msgspec import Struct

from companion.editions.model import Edition
from companion.rules.board import Board
from companion.rules.position import Step
from companion.rules.seats import Seat, Seating, Setup
from companion.rules.turns import State, Token

Kind = Literal[
    "start", "draw", "move", "pass", "token", "zoom", "ice", "fire", "dash", "bonus", "discard",
    "override", "correction", "leave", "seat", "bedtime", "board", "check", "undo", "redo",
    "untracked", "dealt", "won", "last-round",
]  # fmt: skip
_MOVES_THE_HEAD = ("undo", "redo")


class Entry(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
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
    seating: Seating | None = None


class Ending(NamedTuple):
    """The entry that settled who won and by how much, with the seats and the state at that time."""

    number: int
    setup: Setup
    state: State


class Log:
    """Everything that has happened in a game, in order. Nothing is ever taken out.

    `head` is the number of the entry that the game stands at. Undo and Redo append entries of their
    own, which move the head. `setup` has the seats as they are at the head. The first of `entries`
    must have an edition.
    """

    def __init__(self, setup: Setup, entries: Iterable[Entry]) -> None:
        self.setup = setup
        self.entries: list[Entry] = []
        self.head = 0
        self._undone: list[int] = []
        self._boards: list[Board] = []
        for entry in entries:
            self._append(entry)

    @property
    def state(self) -> State:
        """The state of the game now."""
        return self.entries[self.head].state

    @property
    def board(self) -> Board:
        """The board that the game is on now."""
        return self._boards[self.head]

    @property
    def edition(self) -> Edition:
        """The edition that is being played now."""
        return self.board.edition

    @property
    def seat(self) -> Seat:
        """The player whose turn it is."""
        return self.setup.seat(self.state.turn)

    @property
    def can_undo(self) -> bool:
        """Whether any entry that led here was a person's decision."""
        return any(entry.chosen for entry in self.backwards())

    @property
    def can_redo(self) -> bool:
        """Whether there is an undo with nothing new played since."""
        return bool(self._undone)

    def lineage(self) -> Iterator[int]:
        """The numbers of the entries that led here, newest first; undone ones are left out."""
        number: int | None = self.head
        while number is not None:
            yield number
            number = self.entries[number].parent

    def backwards(self) -> Iterator[Entry]:
        """The entries that led here, newest first. Undone ones are left out."""
        return (self.entries[number] for number in self.lineage())

    def backwards_with_seats(self) -> Iterator[tuple[Entry, Setup]]:
        """The entries that led here, newest first, each with the seats as it left them."""
        setup = self.setup
        for entry in self.backwards():
            yield entry, setup
            if seating := entry.seating:
                setup = seating.undone(setup)

    def ending(self) -> Ending | None:
        """How the game was won, however long the rest have played on. None until it is.

        A correction that is made before anything else has happened is part of the ending.
        """
        winners = set(self.state.winners)
        if not winners:
            return None
        since: list[Ending] = []
        for number, (entry, setup) in zip(self.lineage(), self.backwards_with_seats(), strict=True):
            if set(entry.state.winners) != winners:
                break
            since.append(Ending(number, setup, entry.state))
        ending = since.pop()
        for number, _, state in reversed(since):
            if _race_in(state) != _race_in(ending.state):
                break
            if self.entries[number].kind == "correction":
                ending = Ending(number, ending.setup, state)
        return ending

    @property
    def seats_at_the_win(self) -> Setup:
        """The seats as they were when the game was won, or else as they are now."""
        ending = self.ending()
        return ending.setup if ending else self.setup

    def board_at(self, number: int) -> Board:
        """The board after the entry of that number. Raises `IndexError` if there is none."""
        return self._boards[number]

    def board_before(self, entry: Entry) -> Board:
        """The board just before an entry. For the first entry, it is its own."""
        return self.board_at(entry.parent or 0)

    def before(self, entry: Entry) -> State:
        """The state just before an entry. For the first entry, it is its own."""
        return self.entries[entry.parent or 0].state

    def undo(self) -> None:
        """Return to just before the latest decision, with the same card in hand.

        The caller must check `can_undo`. With nothing to undo, this raises `StopIteration`.
        """
        self.go_back(next(entry for entry in self.backwards() if entry.chosen).parent or 0)

    def go_back(self, number: int) -> None:
        """Return to the state after the entry of that number, and to its seats, as one undo.

        The number should be in the `lineage`, which is not checked. Raises `IndexError` if there is
        no such entry.
        """
        self._append(Entry("undo", self.entries[number].state, number))
        self._restore_seats()

    def redo(self) -> None:
        """Return to where the game stood before the latest undo.

        The caller must check `can_redo`. With nothing to redo, this raises `IndexError`.
        """
        self._append(Entry("redo", self.entries[self._undone[-1]].state, self._undone[-1]))
        self._restore_seats()

    def _restore_seats(self) -> None:
        """The set-up is saved as it is now, so it has to follow the head."""
        changes = [entry.seating for entry in self.entries if entry.seating]
        if not changes:
            return
        sitting = {change.after.colour: change.before for change in reversed(changes)}
        for entry in reversed(list(self.backwards())):
            if entry.seating:
                sitting[entry.seating.after.colour] = entry.seating.after
        for colour, seat in sitting.items():
            others = [each.colour for each in self.setup.seats if each.colour != colour]
            self.setup = self.setup.taken_by(seat) if seat else self.setup.only(others)

    def _append(self, entry: Entry) -> None:
        if entry.kind == "undo":
            self._undone.append(self.head)
        elif entry.kind == "redo":
            self._undone.pop()
        elif entry.kind != "check":
            self._undone.clear()
        parent = entry.parent or 0
        self.head = parent if entry.kind in _MOVES_THE_HEAD else len(self.entries)
        self._boards.append(Board(entry.edition) if entry.edition else self._boards[parent])
        self.entries.append(entry)


def _race_in(state: State) -> object:
    """It changes with a card, a finisher, a leaver or a latecomer."""
    return state.draws, set(state.finished), set(state.pawns)
