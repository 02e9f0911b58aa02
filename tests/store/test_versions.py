"""Each `version-N` folder stands for every family's files. None is ever made again."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from companion.person import known_by, personal
from companion.rules.standings import leaders
from companion.store.family_board import members
from companion.store.games.export import exported
from companion.store.games.records import Snapshot
from companion.store.games.saved_games import SavedGames
from companion.store.sticker_books import book_of
from tests.store import releases
from tests.support.disks import contents, play_a_little
from tests.support.games import check_invariants, playing_out

HERE = Path(__file__).parent


@pytest.mark.parametrize("kept", sorted(HERE.glob("version-*")), ids=lambda path: path.name)
def test_a_data_folder_of_each_version_opens_whole(family, kept):
    shutil.copytree(kept, family.folder, dirs_exist_ok=True)
    expected = json.loads((kept / "expected.json").read_text())
    family.switch_on()
    store = family.app.store
    games = {game_id: store.load(game_id) for game_id in store.all_games()}
    assert games.keys() == expected["exports"].keys()
    for game_id, game in games.items():
        # An export may gain keys.
        assert (
            json.loads(json.dumps(exported(game, store.people()))).items()
            >= expected["exports"][game_id].items()
        )
        assert [entry.kind for entry in game.entries] == expected["kinds"][game_id]
    assert {each.person.name: each.wins for each in store.people().tallies.values()} == expected[
        "wins"
    ]
    assert all(each.person.animal for each in store.people().tallies.values())
    streaks = {each.person.name: each.streak for each in members(store.people())}
    assert streaks.items() >= expected.get("streaks", {}).items()
    for name, settings in expected.get("people", {}).items():
        [person] = store.people().called(name)
        assert (
            json.loads(json.dumps(personal(person) | known_by(person))).items() >= settings.items()
        )
    for name, stickers in expected.get("stickers", {}).items():
        book = book_of(store.people(), store.people().called(name)[0].id)
        assert {each.kind.tally: each.level for each in book}.items() >= stickers.items()
    assert (family.app.settings.problem, family.app.settings.current.volume) == (None, 60)

    family.tap("New game")
    assert "Our board" in family.labels
    family.tap("Back")
    family.carry_on().tap("Fix", "History", "Redo", "Done")
    known = len(family.game.entries)
    play_a_little(family)
    play_a_little(family)
    cards = [entry.state.card for entry in family.game.entries[known:] if entry.kind == "draw"]
    assert cards[:3] == expected["next_cards"]
    assert not list(family.folder.glob("damaged-*"))


@pytest.mark.parametrize("version", ["version-1", "version-2", "version-3-extended"])
def test_an_upgraded_game_has_the_result_that_it_would_have_today(tmp_path, version):
    shutil.copytree(HERE / version, tmp_path, dirs_exist_ok=True)
    with closing(SavedGames(tmp_path)) as store:
        finished = [each for each in store.index().games.values() if each.finished]
        assert any(each.result.read_feats() for each in finished)
        for each in finished:
            afresh = Snapshot.of(store.load(each.id)).to_store(None, 0, each.commit_number)
            assert each.result == afresh.result


@pytest.mark.parametrize("game_id", ["short", "last-round"])
def test_a_game_that_began_with_a_head_start_plays_on_from_it(tmp_path, game_id):
    shutil.copytree(HERE / "version-3-extended", tmp_path, dirs_exist_ok=True)
    with closing(SavedGames(tmp_path)) as store:
        game = store.load(game_id)
    game.go_back(0)
    state = game.state
    assert (list(state.head_starts), state.privileges) == (["red"], {})
    assert leaders(game.board, state) == ("red",)
    assert state.still_needed(("red",), state.pawns) >= 1
    for _ in playing_out(game):
        check_invariants(game)
    assert game.state.is_home(game.state.winners, game.state.pawns)


@pytest.mark.parametrize("release", releases.ALL)
def test_an_earlier_release_leaves_a_newer_folder_intact(release, tmp_path):
    tree, folder = releases.unpack(release, tmp_path / "release"), tmp_path / "data"
    shutil.copytree(HERE / "version-4", folder)
    before = contents(folder)
    assert "newer" in releases.command(tree, folder, "export").communicate()[1]
    flags = "--edition", "travel", "--players", "red,blue", "--mute", "--serial", "off"
    app = releases.command(tree, folder, "play", *flags)
    try:
        assert any("Red" in line for line in app.stdout)
    finally:
        app.terminate()
        app.communicate()
    (folder / "errors.log").unlink(missing_ok=True)
    assert contents(folder) == before
