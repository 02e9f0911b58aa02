import sqlite3
import threading
from contextlib import closing

import pytest

from companion.dialogue.inputs import Press
from companion.store.games import Library
from companion.table.events import Drawing, Drawn, Notice, Saving, Scene
from companion.table.table import Table
from companion.table.timing import Pace
from tests.support.clock import FakeClock
from tests.support.games import new_game
from tests.support.positions import edition_of


@pytest.fixture
def table(tmp_path):
    with closing(Library(tmp_path)) as library:
        table = Table(library, FakeClock(library.writer.wait), Pace(), seed=1)
        table.told = []
        table.listeners.append(table.told.append)
        game = new_game(edition_of("classic"), 2, seed=0)
        table.start(game.edition, game.setup)
        table.clock.advance(1)
        table.told.clear()
        yield table


def test_no_face_is_told_before_it_is_on_disk(table):
    on_disk = []

    def look(event):
        if isinstance(event, Drawn | Scene):
            on_disk.append(table.library.latest().state.draws)

    table.listeners.append(look)
    table.post(Press())
    table.clock.advance(2)
    assert on_disk == [1, 1]


def test_a_slow_disk_delays_the_face_for_a_second_and_no_more(table):
    disk_wakes = threading.Event()
    table.library.writer.submit(disk_wakes.wait, lambda failure: None)
    table.clock.between = lambda: None
    table.post(Press())
    table.clock.advance(0.9)
    told_early = [type(event) for event in table.told]
    table.clock.advance(0.2)
    told_late = list(table.told)
    disk_wakes.set()
    assert told_early == [Drawing]
    assert told_late[1:3] == [Saving(behind=True), table.scene]

    table.library.writer.wait()
    table.clock.advance()
    assert table.told[-1] == Saving(behind=False)


def test_play_goes_on_while_commits_fail_and_saving_catches_up_in_order(table):
    def alter(sql):
        with closing(sqlite3.connect(table.library.folder / "games.sqlite3")) as connection:
            connection.execute(sql)

    alter("CREATE TRIGGER full BEFORE INSERT ON entries BEGIN SELECT raise(FAIL, 'disk full'); END")
    for _ in range(2):
        table.post(Press())
        table.clock.advance(5)
    assert table.game.state.draws > table.library.latest().state.draws
    assert [event for event in table.told if isinstance(event, Notice | Saving)] == [
        Notice("The game is not being saved: disk full."),
        Saving(behind=True),
    ]
    alter("DROP TRIGGER full")
    table.carry_on(table.library.latest())
    table.clock.advance(5)
    assert Saving(behind=False) in table.told
    assert table.library.latest().entries == table.game.entries
