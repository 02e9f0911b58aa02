"""Each `version-N` folder stands for every family's files. None is ever made again."""

import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from companion.store.games.export import exported
from tests.support.disks import play_a_little

HERE = Path(__file__).parent
FIRST_RELEASE = "becac9f"


@pytest.mark.parametrize("kept", sorted(HERE.glob("version-*")), ids=lambda path: path.name)
def test_a_data_folder_of_each_version_opens_whole(family, kept):
    shutil.copytree(kept, family.folder, dirs_exist_ok=True)
    expected = json.loads((kept / "expected.json").read_text())
    family.switch_on()
    library = family.app.library
    games = {game_id: library.load(game_id) for game_id in library.all_games()}
    assert games.keys() == expected["exports"].keys()
    for game_id, game in games.items():
        # An export may gain keys.
        assert (
            json.loads(json.dumps(exported(game))).items() >= expected["exports"][game_id].items()
        )
        assert [entry.kind for entry in game.entries] == expected["kinds"][game_id]
    assert {person.name: person.wins for person in library.people().values()} == expected["wins"]
    assert (family.app.settings.problem, family.app.settings.current.volume) == (None, 60)

    family.tap("New game")
    assert "Our board" in family.labels
    family.tap("Back", "Carry on", "Fix", "Redo", "Done")
    known = len(family.game.entries)
    play_a_little(family)
    play_a_little(family)
    cards = [entry.state.card for entry in family.game.entries[known:] if entry.kind == "draw"]
    assert cards[:3] == expected["next_cards"]
    assert not list(family.folder.glob("damaged-*"))


@pytest.fixture
def first_release(tmp_path):
    archive = ["git", "archive", FIRST_RELEASE, "companion", "hardware"]
    packed = subprocess.run(archive, cwd=HERE.parents[1], capture_output=True, check=False)
    if packed.returncode:
        pytest.skip("this copy has no history")
    with tarfile.open(fileobj=io.BytesIO(packed.stdout)) as files:
        files.extractall(tmp_path / "release")
    return tmp_path / "release"


def test_the_first_release_leaves_a_newer_folder_intact(first_release, tmp_path):
    kept, folder = HERE / "version-2", tmp_path / "data"
    shutil.copytree(kept, folder)

    def start(*arguments):
        # The working folder comes first on the path, ahead of the installed package.
        program = "from companion.cli.main import main; main()"
        return subprocess.Popen(
            [sys.executable, "-c", program, *arguments, "--data-dir", str(folder)],
            cwd=first_release,
            env=os.environ | {"SDL_VIDEODRIVER": "offscreen"},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    assert "newer" in start("export").communicate()[1]
    assert "ours.toml" in start("editions").communicate()[1]
    app = start("play", "--edition", "travel", "--players", "red,blue", "--mute", "--serial", "off")
    try:
        assert any("Red" in line for line in app.stdout)
    finally:
        app.terminate()
        app.communicate()
    for file in filter(Path.is_file, kept.rglob("*")):
        assert (folder / file.relative_to(kept)).read_bytes() == file.read_bytes(), file
    assert not list(folder.glob("damaged-*"))
    assert not any(each.stat().st_size for each in folder.glob("*-wal"))
