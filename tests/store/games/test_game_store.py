from contextlib import closing

import pytest

from companion.editions.built_in import built_in
from companion.store.errors import StoreError
from companion.store.games.database import Database
from companion.store.games.game_store import GameStore
from companion.store.games.records import Snapshot, decoded
from companion.store.games.saved_games import SavedGames
from tests.support.editions import EDITIONS, name_of
from tests.support.games import export_of, new_game, playing_out

pytestmark = pytest.mark.quick


def test_a_whole_game_comes_back_as_it_was_saved(tmp_path):
    game = new_game(built_in("phineas-ferb"), 3, seed=2)
    with closing(GameStore(tmp_path)) as store:
        for _ in playing_out(game):
            store.save(game, lambda failure: None)
        store.writer.wait()
        assert store.unfinished() == [game.id]
        store.save(game, lambda failure: None)
    loaded = SavedGames(tmp_path).latest()
    assert (loaded.entries, loaded.setup, loaded.seed) == (game.entries, game.setup, game.seed)
    assert SavedGames(tmp_path).unfinished() == []


def test_commits_are_synced_and_the_schema_has_a_version(tmp_path):
    (tmp_path / "games").write_bytes(Database().as_file(has_log=True))
    with closing(Database(tmp_path / "games")) as database, database.transaction():
        pragmas = ("journal_mode", "synchronous", "user_version")
        assert [database.query(f"PRAGMA {name}")[0][0] for name in pragmas] == ["wal", 2, 4]


@pytest.mark.parametrize("edition", EDITIONS, ids=name_of)
def test_every_entry_comes_back(edition):
    game = new_game(edition, 4, seed=2)
    list(playing_out(game))
    assert list(map(decoded, Snapshot.of(game).lines())) == game.entries


def test_a_finished_game_takes_about_30_kb_in_each_copy(tmp_path):
    with closing(GameStore(tmp_path)) as store:
        for seed in range(8):
            game = new_game(built_in("classic"), 4, seed)
            game.id = f"game-{seed}"
            for step, _ in enumerate(playing_out(game)):
                if not step % 7:
                    store.save(game, lambda failure: None)
                    store.writer.wait()
            store.save(game, lambda failure: None)
    sizes = {path.name: path.stat().st_size / 8 for path in tmp_path.glob("[!.]*")}
    assert sizes.keys() == {"games.sqlite3", "spare.sqlite3"}
    assert max(sizes.values()) < 33_000


def test_a_second_app_on_one_folder_is_refused(tmp_path):
    with closing(GameStore(tmp_path)), pytest.raises(StoreError, match="already using"):
        GameStore(tmp_path)


def test_export_has_one_turn_for_each_finished_card():
    game = new_game(built_in("phineas-ferb"), 4, seed=6)
    for _ in playing_out(game):
        if game.state.phase != "move":
            assert len(export_of(game)["turns"]) == game.state.draws - bool(game.state.card)
    assert "zoom" in {entry.kind for entry in game.entries}
    export = export_of(game)
    assert export["turns"][-1]["pawns"] == export["pawns"]
    assert export["winner"] == export["turns"][-1]["turn"]
    game.undo()
    assert export_of(game)["turns"] == export["turns"][:-1]
