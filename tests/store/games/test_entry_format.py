import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from companion.store.games import entry_format
from tests.support.editions import EDITIONS, name_of
from tests.support.games import new_game, playing_out


def test_what_the_first_release_stored_is_written_again_with_nothing_lost(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "version-1/games.sqlite3", tmp_path)
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as connection:
        stored = [text for (text,) in connection.execute("SELECT CAST(entry AS BLOB) FROM entries")]
    assert stored
    again = [entry_format.encoded(entry_format.decoded(text)) for text in stored]
    added = (b',"colours":[]', b',"power_ups":false')
    assert [text.replace(added[0], b"").replace(added[1], b"") for text in again] == stored


@pytest.mark.parametrize("edition", EDITIONS, ids=name_of)
def test_the_pending_steps_of_every_turn_come_back(edition):
    game = new_game(edition, 4, seed=2)
    list(playing_out(game))
    assert [
        entry_format.decoded(entry_format.encoded(each)) for each in game.entries
    ] == game.entries
