import threading
from contextlib import closing

import pytest

from companion.gate.presses import Button
from companion.store.games.saved_games import SavedGames
from companion.table.events import Drawing, Drawn, SaveStatus, Scene
from companion.table.timing import Pace
from tests.support.bare_table import BareTable
from tests.support.games import new_game
from tests.support.positions import edition_of

pytestmark = pytest.mark.quick


@pytest.fixture
def bare(tmp_path):
    with closing(BareTable(tmp_path, Pace(), seed=1)) as bare:
        game = new_game(edition_of("classic"), 2, seed=0)
        bare.table.start(game.edition, game.setup)
        bare.clock.advance(1)
        yield bare


def test_no_face_is_published_before_it_is_on_disk(bare):
    on_disk = []

    def look(event):
        if isinstance(event, Drawn | Scene):
            on_disk.append(SavedGames(bare.store.folder).latest().state.draws)

    bare.bus.listeners.append(look)
    bare.gate.button_down(Button())
    bare.clock.advance(2)
    assert on_disk == [1, 1]


def test_a_slow_disk_delays_the_face_for_a_second_and_no_more(bare):
    disk_wakes, events = threading.Event(), []
    bare.bus.listeners.append(events.append)
    bare.store.writer.submit(disk_wakes.wait, lambda failure: None)
    bare.clock.between = lambda: None
    bare.gate.button_down(Button())
    bare.clock.advance(0.9)
    early = [type(event) for event in events]
    bare.clock.advance(0.2)
    late = list(events)
    disk_wakes.set()
    assert early == [Drawing]
    assert late[1:3] == [SaveStatus(behind=True), bare.table.scene]

    bare.store.writer.wait()
    bare.clock.advance()
    assert events[-1] == SaveStatus(behind=False)
