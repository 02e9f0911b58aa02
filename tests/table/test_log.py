"""Whatever is done to a game, in whatever order, its log tells the same story."""

import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from msgspec.structs import replace

from companion.dialogue.inputs import Choose, Control, Drag
from companion.dialogue.prompt import Stage
from companion.gate.presses import Button
from companion.rules.board import spot_of
from companion.rules.game import Game
from companion.rules.position import Pawn, layout, replay
from companion.store.games.saved_games import SavedGames
from companion.table.commands import Answer, Correct, Undo
from companion.table.permissions import objection_to
from companion.ui.drafts.correction import Correction
from companion.words.history import moments
from companion.words.names import Names
from tests.support.bare_table import BareTable
from tests.support.editions import EDITIONS
from tests.support.games import check_invariants, export_of, new_game

numbers = st.integers(0, 1000)


def pick(options, number):
    return list(options)[number % len(options)]


class AnEvening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.store = None
        # The face of each draw on the first board, by how many came before it.
        self.faces = {}

    def switch_on(self):
        self.bare = BareTable(Path(self.folder.name))
        self.store, self.table = self.bare.store, self.bare.table

    def teardown(self):
        if self.store:
            self.bare.close()
        self.folder.cleanup()

    @property
    def game(self):
        return self.table.game

    def do(self, *answers):
        self.bare.send(*map(Answer, answers), then_wait=1)

    def press(self):
        self.bare.gate.button_down(Button())
        self.settle()

    def settle(self):
        self.bare.clock.advance(1)

    def amend(self, change):
        self.table.amend(change)
        self.settle()

    @initialize(edition=st.sampled_from(EDITIONS), players=st.integers(2, 4), play_on=st.booleans())
    def start(self, edition, players, play_on):
        edition = replace(edition, rules=replace(edition.rules, play_on=play_on))
        self.switch_on()
        self.table.start(edition, new_game(edition, players, 0).setup)
        self.settle()

    @rule(choices=st.lists(st.integers(0, 3), min_size=1, max_size=8))
    def play(self, choices):
        for choice in choices:
            self.press()
            self.do(Choose(choice % max(len(self.table.scene.prompt.choices), 1)), Control.DONE)

    @rule(pawn=numbers, place=numbers)
    def allow_anyway(self, pawn, place):
        colour = self.game.state.turn
        spot = spot_of(colour, pick(("start", *self.game.board.route[colour]), place))
        self.press()
        self.do(Drag(Pawn(colour, pawn % self.game.edition.pawns), spot))
        if self.table.scene.prompt.stage is Stage.AIM:
            self.do(Choose(0), Choose(3), Control.DONE)

    @rule(depth=st.integers(1, 4))
    def undo(self, depth):
        self.bare.send(*[Undo()] * depth, then_wait=1)

    @rule()
    def redo(self):
        if self.game.can_redo:
            self.table.undo_or_redo(Game.redo)
            self.settle()

    @precondition(lambda self: self.game.can_undo)
    @rule(depth=st.integers(1, 3))
    def undo_then_redo_changes_nothing(self, depth):
        before, count = (
            (self.game.state, self.game.head, export_of(self.game)),
            len(self.game.entries),
        )
        self.bare.send(*[Undo()] * depth, then_wait=1)
        for _ in range(len(self.game.entries) - count):
            self.redo()
        assert (self.game.state, self.game.head, export_of(self.game)) == before

    @rule(number=numbers)
    def go_back_in_history(self, number):
        if history := list(moments(self.game)):
            self.table.undo_or_redo(lambda game: game.go_back(pick(history, number).before))
            self.settle()

    @rule(
        who=numbers,
        places=st.lists(st.one_of(st.just(-1), numbers), max_size=4),
        tokens=st.integers(0, 2),
    )
    def correct(self, who, places, tokens):
        game = self.game
        draft, colour = Correction(Names(game.board), game.state), pick(game.state.pawns, who)
        for pawn, place in zip(range(game.edition.pawns), places, strict=False):
            draft.put(
                Pawn(colour, pawn),
                spot_of(colour, pick(("start", *game.board.route[colour]), place)),
            )
        for _ in range(tokens * game.edition.has_tokens):
            draft.cycle_tokens(colour)
        draft.turn = pick(game.state.pawns, who // 4)
        if not objection_to(Correct(draft.pawns, draft.turn, draft.tokens), game):
            in_hand = game.state.card if game.state.phase == "move" else None
            self.amend(lambda game: game.correct(draft.pawns, draft.turn, draft.tokens))
            assert game.state.card == in_hand or not in_hand or game.state.phase == "over"

    @precondition(lambda self: len(self.game.state.active) > 2 and self.game.state.phase != "over")
    @rule(who=numbers)
    def leave(self, who):
        self.amend(lambda game: game.leave(pick(game.state.active, who)))

    @rule(edition=st.sampled_from(EDITIONS))
    def change_board(self, edition):
        self.amend(lambda game: game.change_board(replace(edition, rules=game.edition.rules)))

    @rule()
    def put_the_pawns_back(self):
        self.amend(Game.note_check)

    @rule(tokens=st.booleans(), alone=st.booleans())
    def change_ways(self, tokens, alone):
        setup = self.game.setup.with_seat(replace(self.game.seat, counts_alone=alone))
        self.table.change_setup(replace(setup, real_tokens=tokens))
        self.settle()

    @rule()
    def restart(self):
        before = self.game.state, self.game.can_undo, self.game.can_redo
        self.bare.close()
        self.switch_on()
        self.table.carry_on(self.store.latest())
        self.settle()
        if before[0].phase != "token":
            assert (self.game.state, self.game.can_undo, self.game.can_redo) == before

    @invariant()
    def the_state_is_the_replayed_log(self):
        saved = SavedGames(self.store.folder).latest()
        assert (saved.entries, saved.state) == (self.game.entries, self.table.scene.state)
        pawns = None
        for entry in reversed(list(saved.backwards())):
            if entry.kind not in ("start", "leave", "board"):
                assert layout(replay(pawns, entry.steps)) == layout(entry.state.pawns)
            pawns = entry.state.pawns
        check_invariants(saved)

    @invariant()
    def nobody_gets_a_fresh_card(self):
        if not any(entry.kind == "board" for entry in self.game.backwards()):
            for entry in self.game.backwards():
                if entry.kind == "draw":
                    assert (
                        self.faces.setdefault(entry.state.draws, entry.state.card)
                        == entry.state.card
                    )


TestAnEvening = AnEvening.TestCase
TestAnEvening.settings = settings(max_examples=60, stateful_step_count=40)
