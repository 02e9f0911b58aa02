"""A game is its set-up and one append-only log. Loading the log never consults the rules."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from companion.editions.model import Colour, Edition, Face
from companion.notes import Notes
from companion.rules import corrections, last_round, turns
from companion.rules.board import Board
from companion.rules.moves import Decision, Move, legal_moves, may_pass
from companion.rules.position import Pawns, Step, differences
from companion.rules.power_ups import PowerUps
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


class Game:
    def __init__(
        self,
        game_id: str,
        seed: str,
        setup: Setup,
        entries: Iterable[Entry],
        notes: Notes | None = None,
    ) -> None:
        self.id = game_id
        self.seed = seed
        self.setup = setup
        self.notes = notes or Notes()
        self.entries: list[Entry] = []
        self.head = 0
        self._undone: list[int] = []
        self._boards: list[Board] = []
        # Whether there was no move after an entry, by its number, once that has been searched.
        self._was_stuck: dict[int | None, bool] = {}
        for entry in entries:
            self._append(entry)

    @classmethod
    def new(cls, game_id: str, seed: str, setup: Setup, edition: Edition) -> "Game":
        state = turns.opening_state(Board(edition), setup)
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
    def decision(self) -> Decision:
        return turns.decision_of(self.board, self.state)

    @property
    def dash(self) -> Move | None:
        return turns.dash_in(self.board, self.state)

    @property
    def seat(self) -> Seat:
        """The player whose turn it is."""
        return self.setup.seat(self.state.turn)

    @property
    def can_undo(self) -> bool:
        return any(entry.chosen for entry in self.backwards())

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def lineage(self) -> Iterator[int]:
        """The numbers of the entries that led here, newest first; undone ones are left out."""
        number: int | None = self.head
        while number is not None:
            yield number
            number = self.entries[number].parent

    def backwards(self) -> Iterator[Entry]:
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

    def up_to_the_win(self) -> "Game":
        """The game as it stood at its ending. One that nobody has won is returned as it is."""
        if ending := self.ending():
            entries = self.entries[: ending.number + 1]
            return Game(self.id, self.seed, ending.setup, entries, self.notes)
        return self

    @property
    def seats_at_the_win(self) -> Setup:
        """The seats as they were when the game was won, or else as they are now."""
        ending = self.ending()
        return ending.setup if ending else self.setup

    def board_at(self, number: int) -> Board:
        return self._boards[number]

    def board_before(self, entry: Entry) -> Board:
        return self.board_at(entry.parent or 0)

    def before(self, entry: Entry) -> State:
        return self.entries[entry.parent or 0].state

    def was_forced(self, entry: Entry) -> bool:
        """Whether an entry is a pass that the rules made. A robot may also pass by choice."""
        if entry.kind != "pass" or entry.chosen:
            return False
        if entry.parent not in self._was_stuck:
            decision = turns.decision_of(self.board_before(entry), self.before(entry))
            self._was_stuck[entry.parent] = not legal_moves(decision)
        return self._was_stuck[entry.parent]

    def draw(self, face: Face, *, by_hand: bool = False) -> None:
        """Turn up `face`, and pass at once if it cannot be played.

        In a game that only deals, this is also what ends the card before.
        """
        if self.state.card and not self.state.tracked:
            self._add("dealt", turns.deal_on(self.board, self.state))
        self._add("draw", turns.draw(self.board, self.state, face), chosen=by_hand)
        self._pass_if_stuck()

    def discard(self) -> None:
        self._add("discard", turns.discard(self.state))

    def play(self, move: Move, *, unasked: bool = False) -> None:
        card = self.decision.card
        kind: Kind = card.power or ("zoom" if card.zooms else "move")
        if move.legs[-1].action == "ruling":
            kind = "override"
        state = turns.play(self.board, self.state, move)
        self._add(kind, state, chosen=not self.seat.is_robot and not unasked, steps=move.steps)
        if card.places:
            self._pass_if_stuck()

    def decline(self) -> None:
        """Pass by choice. Where the rules forbid that, it is a grown-up's ruling."""
        decision = self.decision
        kind: Kind = "pass" if may_pass(decision, legal_moves(decision)) else "override"
        state = turns.pass_turn(self.board, self.state)
        self._add(decision.card.power or kind, state, chosen=not self.seat.is_robot)
        if decision.card.places:
            self._pass_if_stuck()

    def take_token(self, token: Token | None, *, by_hand: bool = False) -> None:
        state = turns.take_token(self.board, self.state, token)
        state = last_round.after(self.board, self.state, state, is_corrected=False)
        self._append(Entry("token", state, self.head, chosen=by_hand, token=token))

    def correct(
        self,
        pawns: Pawns,
        turn: Colour,
        tokens: dict[Colour, int],
        power_ups: PowerUps | None = None,
    ) -> None:
        """Set the position. A game that only dealt is tracked from here on."""
        state = replace(self.state, power_ups=power_ups or self.state.power_ups, tracked=True)
        state = corrections.correct(self.board, state, pawns, turn, tokens)
        self._add("correction", state, steps=differences(self.state.pawns, pawns))

    def stop_tracking(self) -> None:
        self._add("untracked", turns.untracked(self.state))

    def declare(self, winner: Colour) -> None:
        self._add("won", turns.declare(self.state, winner))

    def leave(self, colour: Colour) -> None:
        self._add("leave", corrections.leave(self.board, self.state, colour))

    def reseat(self, seat: Seat) -> None:
        """Change who has a seat. If it is empty they join, where that colour last stood."""
        colour, state = seat.colour, self.state
        if colour not in state.pawns:
            stints = (at for at in self.lineage() if colour in self.entries[at].state.pawns)
            last = next(stints, None)
            if last is None:
                board, old = self.board, self._opening_of(seat)
            else:
                board, old = self.board_at(last), self.entries[last].state
            old = corrections.on_another_board(board, self.board, old, self.setup.length)
            state = corrections.join(self.board, state, colour, old)
        seating = Seating(self.setup.find(colour), seat)
        self._append(Entry("seat", state, self.head, chosen=True, seating=seating))
        self.setup = self.setup.with_seat(seat)

    def note_bedtime(self) -> None:
        """Stop for the night. The game will go on, so any last round is called off."""
        self._add("bedtime", replace(self.state, last_to_play=None))

    def call_last_round(self) -> None:
        self._add("last-round", last_round.called(self.board, self.state))

    def change_board(self, edition: Edition) -> None:
        board = Board(edition)
        state = corrections.rehouse(self.board, board, self.state, self.setup.length)
        state = last_round.after(board, self.state, state, is_corrected=True)
        self._append(Entry("board", state, self.head, chosen=True, edition=edition))

    def note_check(self) -> None:
        """Record that the real pawns were put back to match the screen."""
        self._add("check", self.state, chosen=False)

    def undo(self) -> None:
        """Return to just before the latest decision, with the same card in hand."""
        self.go_back(next(entry for entry in self.backwards() if entry.chosen).parent or 0)

    def go_back(self, number: int) -> None:
        self._append(Entry("undo", self.entries[number].state, number))
        self._restore_seats()

    def redo(self) -> None:
        self._append(Entry("redo", self.entries[self._undone[-1]].state, self._undone[-1]))
        self._restore_seats()

    def _opening_of(self, latecomer: Seat) -> State:
        """How the game would have begun with them, and with nobody else helped."""
        others = (Seat(colour) for colour in self.state.pawns)
        return turns.opening_state(self.board, replace(self.setup, seats=(*others, latecomer)))

    def _pass_if_stuck(self) -> None:
        if (
            self.state.phase == "move"
            and self.state.tracked
            and not self.seat.counts_alone
            and not legal_moves(self.decision)
        ):
            self._was_stuck[self.head] = True
            self._add("pass", turns.pass_turn(self.board, self.state), chosen=False)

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

    def _add(
        self, kind: Kind, state: State, *, chosen: bool = True, steps: tuple[Step, ...] = ()
    ) -> None:
        state = last_round.after(self.board, self.state, state, is_corrected=kind == "correction")
        self._append(Entry(kind, state, self.head, chosen, steps))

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
