"""Each job that replaces a file of games, and what must hold wherever it is cut short.

Usage: python -m tests.endurance.rewrites
strace kills each job as it enters each call that changes the disk. `power_cuts` cuts them too.
"""

import itertools
import json
import random
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

from companion.store.backup import write_backup
from companion.store.games.game_store import GameStore
from companion.store.games.saved_games import SavedGames, trouble
from tests.endurance.damage import (
    DATABASE,
    LOG,
    SPARE,
    after_a_kill,
    check_nothing_is_lost,
    flipped,
)
from tests.store.releases import as_it_opens
from tests.support.disks import files_holding, spoil
from tests.support.games import advance

CALLS = (
    "rename", "renameat", "renameat2", "unlink", "unlinkat", "rmdir", "mkdir", "mkdirat",
    "fsync", "fdatasync", "write", "pwrite64", "ftruncate",
)  # fmt: skip
_PROGRAM = """
import os, pathlib, sys
from companion.store.games.game_store import GameStore
store = GameStore(pathlib.Path(sys.argv[1]))
store.on_problem = lambda problem: None
{}
store.writer.wait()
os.write(1, b"done\\n")
store.close()
"""


# A real full disk could not be copied for each kill, so these stand in for one.
_LITTLE_ROOM = """
from companion.store.repair import replacing, set_aside
set_aside.has_room_to_spare = lambda folder: False
"""
_NO_ROOM = """
def refuse(path, data):
    raise OSError(28, os.strerror(28))
replacing.write_bytes = refuse
"""


def command(code, folder):
    return [sys.executable, "-B", "-c", _PROGRAM.format(code), folder]


def injure(path, how):
    path.write_bytes(how(path.read_bytes()))


def mending_one_copy(folder):
    games = after_a_kill(folder, young=True)
    injure(folder / LOG, lambda data: flipped(data, 200, 0))
    return "store.latest()", lambda folder, _is_done: check_nothing_is_lost(folder, games)


def mending_both_copies(folder):
    """Each copy has a game that is whole only there."""
    games = after_a_kill(folder, young=False)
    spoil(folder / DATABASE, "game-0")
    spoil(folder / SPARE, "game-2")
    return "store.load('game-0')", lambda folder, _is_done: check_nothing_is_lost(folder, games)


def diverged_copies(folder):
    """One game was carried on in two copies of the folder, and only `games.sqlite3` came back."""
    games, other = after_a_kill(folder, young=False), folder.with_name("other")
    shutil.copytree(folder, other)
    histories = [carry_on(folder, seed=1, steps=30), carry_on(other, seed=2, steps=50)]
    shutil.copy(other / DATABASE, folder)
    shutil.rmtree(other)

    def check(folder, _is_done):
        logs = [game.entries for game in opened(folder).values()]
        assert len(logs) == len(games) + 1
        assert all(each.entries in logs for each in (*games[:-1], *histories))

    return "store.latest()", check


def deleting(folder, shortage=""):
    games = after_a_kill(folder, young=True)
    shutil.move(shutil.copytree(folder, folder.with_name("aside")), folder / "damaged-1")

    def check(folder, is_done):
        assert not (is_done and (held := files_holding(folder, "Zelphine", "game-1"))), held
        found = opened(folder)
        if "game-1" in found:
            assert not is_done
            assert found["game-1"].setup == games[1].setup
        else:
            assert not (held := files_holding(folder, "Zelphine", "game-1")), held
        kept = [game for game in games if game.id != "game-1" or "game-1" in found]
        assert {id: game.entries for id, game in found.items()} == {g.id: g.entries for g in kept}

    return f"{shortage}store.delete('game-1')", check


def restoring(folder):
    games, file = after_a_kill(folder, young=False), folder.with_name("backup")
    write_backup(SavedGames(folder), file)
    with closing(GameStore(folder)) as store:
        store.delete("game-1")

    def check(folder, is_done):
        found = opened(folder)
        kept = [game for game in games if game.id != "game-1" or "game-1" in found or is_done]
        assert {id: game.entries for id, game in found.items()} == {g.id: g.entries for g in kept}

    code = "from companion.store import backup, restoring\n"
    code += f"restoring.restore_backup(store, backup.read_backup(pathlib.Path({str(file)!r})))"
    return code, check


def upgrading(version):
    def upgrade(folder):
        shutil.copytree(Path(__file__).parents[1] / "store" / version, folder)
        expected = json.loads((folder / "expected.json").read_text())

        def check(folder, _is_done):
            for _ in ("as it was left", "once it has been saved to"):
                found = as_it_opens(folder)
                assert found["wins"].items() - {("Nobody", 0)} == expected["wins"].items()
                assert found["exports"].keys() == expected["exports"].keys()
                for id, export in expected["exports"].items():
                    assert found["exports"][id].items() >= export.items()
                with closing(GameStore(folder)) as store:
                    store.on_problem = lambda problem: None
                    store.rename("nobody", "Nobody")
            assert trouble(folder) is None
            assert not (folder / "spares").exists()

        return "store.rename('nobody', 'Nobody')", check

    return upgrade


JOBS = {
    "mending one copy": mending_one_copy,
    "mending both copies": mending_both_copies,
    "diverged copies": diverged_copies,
    "deleting": deleting,
    "deleting with little room": partial(deleting, shortage=_LITTLE_ROOM),
    "deleting with no room": partial(deleting, shortage=_LITTLE_ROOM + _NO_ROOM),
    "restoring": restoring,
    "upgrading version 1": upgrading("version-1"),
    "upgrading version 2": upgrading("version-2"),
    "upgrading version 3": upgrading("version-3-extended"),
}


def carry_on(folder, seed, steps):
    with closing(GameStore(folder)) as store:
        game, dice = store.latest(), random.Random(seed)
        game.correct({"red": (seed, 20, 30, 40), "blue": ("start",) * 4}, "red", game.state.tokens)
        for _ in range(steps):
            advance(game, dice)
        store.save(game, lambda failure: None)
    return game


def opened(folder):
    """Every game, once the app has had its chance to mend the folder."""
    with closing(GameStore(folder)) as store:
        store.on_problem = lambda problem: None
        store.latest()
    assert trouble(folder) is None
    with closing(SavedGames(folder)) as saved:
        return {id: saved.load(id) for id in saved.all_games()}


def kill_at_each_step(scratch, job, calls=CALLS):
    sound, kills = scratch / "sound", 0
    code, check = JOBS[job](sound)
    for call in calls:
        for number in itertools.count(1):
            folder = shutil.copytree(sound, scratch / "hurt")
            killing = ["-e", f"trace=?{call}", "-e", f"inject=?{call}:signal=KILL:when={number}"]
            strace = ["strace", "-fqq", "-o", "/dev/null", *killing]
            run = subprocess.run([*strace, *command(code, folder)], stdout=subprocess.PIPE)
            assert run.returncode in (0, -9, 137)
            try:
                check(folder, b"done" in run.stdout)
            except Exception as error:
                error.add_note(f"{job}: killed at {call} number {number}")
                raise
            shutil.rmtree(folder)
            if not run.returncode:
                break
            kills += 1
    shutil.rmtree(sound)
    return kills


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        for name in JOBS:
            print(f"{name}: {kill_at_each_step(Path(temporary), name)} kills", flush=True)
