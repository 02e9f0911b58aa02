"""The table's own policy, with no screen to enforce it."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from companion.editions.built_in import built_in
from companion.rules.moves import legal_moves
from companion.rules.seats import Seat
from companion.table.commands import (
    Accepted,
    AnswerSum,
    Begin,
    CarryOn,
    ChangeBoard,
    ChangeSettings,
    ChangeWays,
    ConfirmPawns,
    Correct,
    DeleteEdition,
    DeleteGame,
    GoBack,
    Leave,
    NeedsGrownUp,
    Redo,
    Reseat,
    Resume,
    SaveEdition,
    Task,
    Undo,
)
from tests.support.bare_table import BareTable
from tests.support.english import shown
from tests.support.positions import game_at, padded

pytestmark = pytest.mark.quick

TRAVEL = built_in("travel")
FOUR = {"red": [5, 20], "blue": [30], "yellow": [], "green": []}


class Desk(BareTable):
    """With the grown-up lock on."""

    def __init__(self, folder):
        super().__init__(folder)
        self.settings.override(grown_up_lock=True, first_boot_done=True)

    def solve(self):
        one, other = self.replies[-1].factors
        return self.send(AnswerSum(one * other))


@pytest.fixture
def desk(tmp_path):
    with closing(Desk(tmp_path)) as desk:
        game = game_at("travel", "3", **FOUR)
        game.play(legal_moves(game.decision)[0])
        desk.send(CarryOn(game))
        yield desk


GUARDED = [
    GoBack(0),
    Correct(padded("travel", FOUR), "blue", dict.fromkeys(FOUR, 0)),
    Leave("green"),
    Reseat(Seat("green", "Gran")),
    ChangeBoard(replace(built_in("travel"), pawns=3)),
    ChangeWays(game_at("travel", ways=["real_cards"], **FOUR).setup),
    DeleteGame("staged"),
    SaveEdition(TRAVEL, TRAVEL),
    DeleteEdition("my-travel"),
    ChangeSettings({"grown_up_lock": False}),
    *map(Begin, Task),
]


@pytest.mark.parametrize(
    "command", GUARDED, ids=lambda command: str(getattr(command, "task", type(command).__name__))
)
def test_a_grown_ups_command_waits_for_the_right_sum(desk, command):
    game = desk.table.game
    before = len(game.entries), game.setup, desk.settings.current
    assert isinstance(desk.send(command), NeedsGrownUp)
    assert isinstance(desk.send(AnswerSum(1)), NeedsGrownUp)
    assert (len(game.entries), game.setup, desk.settings.current) == before
    assert desk.table.game is game
    assert not (desk.store.folder / "editions").exists()
    assert isinstance(desk.solve(), Accepted)


def test_anyone_may_undo_once_turn_the_sound_down_and_put_the_pawns_back(desk):
    for command in (ChangeSettings({"volume": 10}), ConfirmPawns(), Undo()):
        assert desk.send(command) == Accepted()
    assert isinstance(desk.send(Redo()), NeedsGrownUp)


def test_a_long_task_outlasts_the_open_lock_but_not_the_return_to_play(desk):
    desk.send(Begin(Task.EDITING))
    desk.solve()
    desk.clock.advance(600)
    assert desk.send(SaveEdition(TRAVEL, TRAVEL)).edition.name == "my-travel"
    assert desk.send(SaveEdition(TRAVEL, TRAVEL)).edition.title == "My Travel 2"
    assert isinstance(desk.send(Leave("green")), NeedsGrownUp)
    assert isinstance(desk.send(Resume(), DeleteEdition("my-travel")), NeedsGrownUp)


@pytest.mark.parametrize(
    ("commands", "reason"),
    [
        ([Redo()], "There is nothing to play again."),
        ([Undo(), Undo()], "There is nothing to take back."),
        ([Leave("green"), Leave("yellow"), Leave("blue")], "A game needs two players."),
        ([Leave("green"), Leave("green")], "That player is not in the race."),
        ([DeleteEdition("travel")], "A built-in edition cannot be deleted."),
        ([DeleteGame("staged"), Undo()], "No game is being played."),
        ([SaveEdition(TRAVEL, replace(TRAVEL, pawns=9))], "Each player needs 1 to 6 pawns."),
        (
            [Correct(padded("travel", {**FOUR, "blue": [5]}), "red", dict.fromkeys(FOUR, 0))],
            "Red and Blue are both 1 past Red's Start. A space holds only one.",
        ),
        (
            [
                Correct(
                    padded("travel", {**FOUR, "red": ["home"], "blue": ["home"]}),
                    "red",
                    dict.fromkeys(FOUR, 0),
                ),
                ChangeBoard(replace(built_in("travel"), pawns=1)),
            ],
            "With 1 pawn each, Red and Blue would be all Home and win. Change it after this game.",
        ),
    ],
)
def test_a_refusal_gives_its_reason(desk, commands, reason):
    desk.settings.override(grown_up_lock=False)
    assert shown(desk.send(*commands).reason) == reason
