"""Small disks to fill, a folder of many games to put on them, and ways to see what it holds."""

import errno
import itertools
import multiprocessing
import os
import shutil
import subprocess
import tempfile
from collections import defaultdict
from contextlib import closing, contextmanager
from pathlib import Path

from click.testing import CliRunner
from msgspec.structs import replace

from companion.cli.main import main
from companion.editions.built_in import built_in
from companion.rules.game import Game
from companion.rules.seats import Seat, Setup
from companion.store.games.game_store import GameStore
from tests.support.games import playing_out

DATABASES = ("games.sqlite3", "spare.sqlite3")
MENDED = "Every game is still here"
# Each child is forked from one process that has only imported the program. So it starts at once,
# and has no memory to spare from earlier work.
PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload([__name__, "companion.devices.report", "pytest"])


class MountError(Exception):
    """The disk cannot be mounted here."""


class Faults(defaultdict):
    """Each kind of fault, with the cases that showed it."""

    def __init__(self):
        super().__init__(list)

    def __str__(self):
        return "\n".join(
            f"{kind}: {len(cases)} times, first at {cases[0]}" for kind, cases in self.items()
        )


@contextmanager
def scratch_folder():
    """A temporary folder that any user can enter."""
    with tempfile.TemporaryDirectory() as temporary:
        Path(temporary).chmod(0o755)
        yield Path(temporary)


@contextmanager
def mounted(scratch, kind):
    """A "tmpfs" of 16 MB, or an "ext4" of 32 MB with half of it reserved for root."""
    disk, image = scratch / kind, scratch / "disk.img"
    source = ["-t", "tmpfs", "-o", "size=16m", "disk"]
    if kind == "ext4":
        if os.geteuid():
            raise MountError("a loop device takes root")
        # A real card's blocks. An image this small would get smaller ones.
        making = ["mkfs.ext4", "-qF", "-b4096", "-m50", image, "32M"]
        subprocess.run(making, check=True, capture_output=True)
        source = ["-o", "loop", image]
    disk.mkdir()
    mount = subprocess.run(["mount", *source, disk], capture_output=True, text=True)
    if mount.returncode:
        disk.rmdir()
        raise MountError(mount.stderr.strip())
    try:
        yield disk
    finally:
        subprocess.run(["umount", "--lazy", disk], check=True)
        disk.rmdir()
        image.unlink(missing_ok=True)


@contextmanager
def full(disk, room):
    """Leave an ordinary user that many bytes. With none, root's reserve is used up as well."""
    with tempfile.TemporaryFile(dir=disk) as filler:
        file = filler.fileno()
        for step in (2**20, 2**15, 2**10):
            try:
                while True:
                    os.posix_fallocate(file, os.fstat(file).st_size, step)
            except OSError as error:
                if error.errno != errno.ENOSPC:
                    raise
        # The reserve is given back before any room appears, so look for the size by halves.
        for step in (2**power for power in range(24, 9, -1)) if room else ():
            size = os.fstat(file).st_size
            os.ftruncate(file, max(size - step, 0))
            os.fsync(file)
            if shutil.disk_usage(disk).free > room:
                os.posix_fallocate(file, 0, size)
        yield


def game_id(number):
    return f"game{number:04}"


def fill_with_games(store, numbers):
    """Maya plays a guest who is in no other game. The last game is unfinished."""
    edition = replace(built_in("travel"), pawns=1)
    for number in numbers:
        guest = Seat("blue", f"Guest {number}", person_id=f"guest-{number}")
        setup = Setup((Seat("red", "Maya", person_id="maya"), guest), "red")
        game = Game.new(game_id(number), str(number), setup, edition)
        list(itertools.islice(playing_out(game), 6 if number == numbers[-1] else None))
        store.save(game, lambda failure: None)
        store.writer.wait()


def make_folder(folder, numbers):
    with closing(GameStore(folder)) as store:
        fill_with_games(store, numbers)
    return folder


def cut_in_half(path):
    os.truncate(path, path.stat().st_size // 2)


def open_every_game(store):
    """Makes the store meet any damage, and waits while it mends it."""
    store.latest()
    for each in store.all_games():
        store.load(each)
    store.writer.wait()


def invoke(folder, *arguments):
    """Run a command in this process."""
    return CliRunner().invoke(main, [*map(str, arguments), "--data-dir", str(folder)])


@contextmanager
def restored(backup, scratch):
    """A new folder with what the backup holds. It is empty if the backup is refused."""
    with tempfile.TemporaryDirectory(dir=scratch) as folder:
        invoke(folder, "restore", backup)
        yield Path(folder)
