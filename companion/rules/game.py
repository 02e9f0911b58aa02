"""A game: its set-up, its log, and a method for each thing that can happen in it."""

from collections.abc import Iterable

from msgspec.structs import replace

from companion.editions.model import Colour, Edition, Face
from companion.notes import Notes
from companion.rules import corrections, last_round, turns
from companion.rules.board import Board
from companion.rules.log import Entry, Kind, Log
from companion.rules.moves import Decision, Move, legal_moves, may_pass
from companion.rules.position import Pawns, Step, differences
from companion.rules.power_ups import PowerUps
from companion.rules.seats import Seat, Seating, Setup
from companion.rules.turns import State, Token

__all__ = ["Entry", "Game"]


class Game(Log):
    """One game, played by calling a method for each thing that happens.

    Each such method appends to the log. Chance is an input: the caller says which card or token
    came up. Moves and phases are not checked, so the caller must do only what `state.phase` calls
    for. A step out of its turn is usually logged without complaint, and spoils the game.

    >>> from companion.editions.built_in import built_in
    >>> setup = Setup((Seat("red"), Seat("blue")), first="red")
    >>> game = Game.new("id", "seed", setup, built_in("classic"))
    >>> game.draw("1")
    >>> game.play(legal_moves(game.decision)[0])
    >>> game.state.pawns["red"], game.state.turn
    ((4, 'start', 'start', 'start'), 'blue')
    >>> game.undo()
    >>> game.state.card, game.state.turn
    ('1', 'red')
    """

    def __init__(
        self,
        game_id: str,
        seed: str,
        setup: Setup,
        entries: Iterable[Entry],
        notes: Notes | None = None,
    ) -> None:
        super().__init__(setup, entries)
        self.id = game_id
        self.seed = seed
        self.notes = notes or Notes()
        # Whether there was no move after an entry, by its number, once that has been searched.
        self._was_stuck: dict[int | None, bool] = {}

    @classmethod
    def new(cls, game_id: str, seed: str, setup: Setup, edition: Edition) -> "Game":
        """Begin a game, with its pawns set out and the first draw due.

        Neither the set-up nor the edition is checked. The `seed` is only kept, for whoever deals.
        """
        state = turns.opening_state(Board(edition), setup)
        return cls(game_id, seed, setup, [Entry("start", state, edition=edition)])

    @property
    def decision(self) -> Decision:
        """What the player has to decide now, which is what `legal_moves` takes.

        While the draw is due, it is whether to dash. It means nothing while a token is due, or once
        the game is over.
        """
        return turns.decision_of(self.board, self.state)

    @property
    def dash(self) -> Move | None:
        """The dash that the player may make before drawing, or None if there is none."""
        return turns.dash_in(self.board, self.state)

    @property
    def to_correct(self) -> State:
        """The state that a correction begins from. A card that was only dealt has been played."""
        return turns.deal_on(self.board, self.state) if self._is_card_spent() else self.state

    def up_to_the_win(self) -> "Game":
        """The game as it stood at its ending. One that nobody has won is returned as it is."""
        if ending := self.ending():
            entries = self.entries[: ending.number + 1]
            return Game(self.id, self.seed, ending.setup, entries, self.notes)
        return self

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

        A player who counts alone is left to call their own pass. In a game that only deals, nothing
        is passed, and this is also what ends the card before. `by_hand` says that a person named
        the card, so that Undo takes it back.

        The caller must ensure that a draw is due: a card that is still in hand is lost. Raises
        `KeyError` if no card has that face.
        """
        if self.state.card and not self.state.tracked:
            self._add("dealt", turns.deal_on(self.board, self.state))
        self._add("draw", turns.draw(self.board, self.state, face), chosen=by_hand)
        self._pass_if_stuck()

    def discard(self) -> None:
        """Throw a card away and end the turn, in a game for points. The draw must be due."""
        self._add("discard", turns.discard(self.state))

    def play(self, move: Move, *, unasked: bool = False) -> None:
        """Make a move, and go on to the next step of the turn or to the next player.

        The move must be one of `legal_moves(self.decision)`, or a grown-up's ruling. That is not
        checked: the pawns are put where the move leaves them, and the pending step is used up, even
        if it is the draw. Raises `IndexError` if the game is over.

        Undo stops at a person's move, but not at a robot's or at one that was made `unasked`. After
        Ice or Fire is placed, a card that cannot be played is passed at once.
        """
        card = self.decision.card
        kind: Kind = card.power or ("zoom" if card.zooms else "move")
        if move.legs[-1].action == "ruling":
            kind = "override"
        state = turns.play(self.board, self.state, move)
        self._add(kind, state, chosen=not self.seat.is_robot and not unasked, steps=move.steps)
        if card.places:
            self._pass_if_stuck()

    def decline(self) -> None:
        """Pass by choice. Where the rules forbid that, it is a grown-up's ruling.

        At a power-up's step, it leaves the power-up where it is. The caller must ensure that a card
        is in hand. A dash is declined by drawing: a pass then would leave the game over, with no
        winner. Raises `IndexError` if the game is over already.
        """
        decision = self.decision
        kind: Kind = "pass" if may_pass(decision, legal_moves(decision)) else "override"
        state = turns.pass_turn(self.board, self.state)
        self._add(decision.card.power or kind, state, chosen=not self.seat.is_robot)
        if decision.card.places:
            self._pass_if_stuck()

    def take_token(self, token: Token | None, *, by_hand: bool = False) -> None:
        """Turn over `token`, or None if the stack is empty.

        The caller must ensure that a token is due. `by_hand` says that a person named it, so that
        Undo takes it back.
        """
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
        """Set the position. A game that only dealt is tracked from here on.

        A card stays in hand unless it was only dealt. With no `power_ups`, they stay on their pawns
        if they can. Raises `ImpossiblePositionError`, and logs nothing, if no game could stand so.
        """
        before = self.to_correct
        state = replace(before, power_ups=power_ups or before.power_ups, tracked=True)
        state = corrections.correct(self.board, state, pawns, turn, tokens)
        if self._is_card_spent():
            self._add("dealt", before)
        self._add("correction", state, steps=differences(self.state.pawns, pawns))

    def stop_tracking(self) -> None:
        """Stop following the pawns, so that the game only deals from here on."""
        self._add("untracked", turns.untracked(self.state))

    def declare(self, winner: Colour) -> None:
        """End a game that only deals, with the winner that the players name."""
        self._add("won", turns.declare(self.state, winner))

    def leave(self, colour: Colour) -> None:
        """Take a player's pawns and tokens off the table. Their seat stays in the set-up.

        The caller must check `corrections.may_leave`. Raises `ImpossiblePositionError` if only one
        colour would be left.
        """
        self._add("leave", corrections.leave(self.board, self.state, colour))

    def reseat(self, seat: Seat) -> None:
        """Change who has a seat. If it is empty they join, where that colour last stood.

        A colour that has not played begins as it would have at the start.
        """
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
        """Give everyone one more turn. The caller must check `last_round.may_call`."""
        self._add("last-round", last_round.called(self.board, self.state))

    def change_board(self, edition: Edition) -> None:
        """Go on with another edition, with each pawn as near as may be to where it stood.

        The edition is not checked, so it must have passed `check_edition`.
        """
        board = Board(edition)
        state = corrections.rehouse(self.board, board, self.state, self.setup.length)
        state = last_round.after(board, self.state, state, is_corrected=True)
        self._append(Entry("board", state, self.head, chosen=True, edition=edition))

    def note_check(self) -> None:
        """Record that the real pawns were put back to match the screen."""
        self._add("check", self.state, chosen=False)

    def _is_card_spent(self) -> bool:
        """Whether the card on show was dealt for the players to move by themselves."""
        state = self.state
        if state.tracked or not state.card or last_round.is_last_card(self.board, state):
            return False
        return self.entries[self.head].kind != "untracked"

    def _opening_of(self, latecomer: Seat) -> State:
        """How the game would have begun with them."""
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

    def _add(
        self, kind: Kind, state: State, *, chosen: bool = True, steps: tuple[Step, ...] = ()
    ) -> None:
        state = last_round.after(self.board, self.state, state, is_corrected=kind == "correction")
        self._append(Entry(kind, state, self.head, chosen, steps))
