import threading
from contextlib import closing

import pytest

from companion.dialogue.inputs import Press
from companion.store.games.game_store import GameStore
from companion.store.games.saved_games import SavedGames
from companion.table.events import Drawing, Drawn, Pressed, SaveStatus, Scene
from companion.table.table import Table
from companion.table.timing import Pace
from tests.support.clock import FakeClock
from tests.support.games import new_game
from tests.support.positions import edition_of

pytestmark = pytest.mark.quick


@pytest.fixture
def table(tmp_path):
    with closing(GameStore(tmp_path)) as store:
        table = Table(store, FakeClock(store.writer.wait), Pace(), seed=1)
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
            on_disk.append(SavedGames(table.store.folder).latest().state.draws)

    table.listeners.append(look)
    table.post(Press())
    table.clock.advance(2)
    assert on_disk == [1, 1]


def test_a_slow_disk_delays_the_face_for_a_second_and_no_more(table):
    disk_wakes = threading.Event()
    table.store.writer.submit(disk_wakes.wait, lambda failure: None)
    table.clock.between = lambda: None
    table.post(Press())
    table.clock.advance(0.9)
    told_early = [type(event) for event in table.told]
    table.clock.advance(0.2)
    told_late = list(table.told)
    disk_wakes.set()
    assert told_early == [Pressed, Drawing]
    assert told_late[2:4] == [SaveStatus(behind=True), table.scene]

    table.store.writer.wait()
    table.clock.advance()
    assert table.told[-1] == SaveStatus(behind=False)
