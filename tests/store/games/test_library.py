from contextlib import closing

import pytest

from companion.editions.built_in import built_in
from companion.store.games import database, rows
from companion.store.games.archive import Archive
from companion.store.games.database import StoreError
from companion.store.games.export import exported
from companion.store.games.library import Library
from tests.support.games import new_game, playing_out


def test_a_whole_game_comes_back_as_it_was_saved(tmp_path):
    game = new_game(built_in("phineas-ferb"), 3, seed=2)
    with closing(Library(tmp_path)) as library:
        for _ in playing_out(game):
            library.save(game, lambda failure: None)
        library.writer.wait()
        assert library.unfinished() == [game.id]
        library.save(game, lambda failure: None)
    loaded = Archive(tmp_path).latest()
    assert (loaded.entries, loaded.setup, loaded.seed) == (game.entries, game.setup, game.seed)
    assert Archive(tmp_path).unfinished() == []


def test_commits_are_synced_and_the_schema_has_a_version(tmp_path):
    with closing(database.open_to_write(tmp_path / "games", rows.seal_version_1)) as connection:
        pragmas = ("journal_mode", "synchronous", "user_version")
        values = [connection.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas]
    assert values == ["wal", 2, 2]


def test_a_second_app_on_one_folder_is_refused(tmp_path):
    with closing(Library(tmp_path)), pytest.raises(StoreError, match="already using"):
        Library(tmp_path)


def test_export_has_one_turn_for_each_finished_card():
    game = new_game(built_in("phineas-ferb"), 4, seed=6)
    for _ in playing_out(game):
        if game.state.phase != "move":
            assert len(exported(game)["turns"]) == game.state.draws - bool(game.state.card)
    assert "zoom" in {entry.kind for entry in game.entries}
    export = exported(game)
    assert export["turns"][-1]["pawns"] == export["pawns"]
    assert export["winner"] == export["turns"][-1]["turn"]
    game.undo()
    assert exported(game)["turns"] == export["turns"][:-1]
