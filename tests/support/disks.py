"""Disks that are full or read-only, and a little play to save on them."""

import itertools
import os
import resource
import signal
import sqlite3
import subprocess
from contextlib import closing, contextmanager

import pytest


@contextmanager
def no_file_can_grow():
    """The kernel refuses every write, as it does on a full disk."""
    limits, handler = (
        resource.getrlimit(resource.RLIMIT_FSIZE),
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN),
    )
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


@contextmanager
def filled(folder, leaving=0):
    with (
        (folder / "filler").open("wb", buffering=0) as filler,
        pytest.raises(OSError, match="space"),
    ):
        filler.writelines(itertools.repeat(bytes(4096)))
    os.truncate(folder / "filler", max((folder / "filler").stat().st_size - leaving, 0))
    yield
    (folder / "filler").unlink()


@contextmanager
def read_only(folder):
    subprocess.run(["mount", "-o", "remount,ro", folder], check=True)
    yield
    subprocess.run(["mount", "-o", "remount,rw", folder], check=True)


def play_a_little(family):
    for _ in range(4):
        family.key("space")
        family.key("enter")


def spoil(path, game_id, part=0):
    """Damage one part of one game's log."""
    with closing(sqlite3.connect(path)) as connection, connection:
        query = "UPDATE logs SET checksum = checksum + 1 WHERE id = ? AND part = ?"
        assert connection.execute(query, (game_id, part)).rowcount == 1


def files_holding(folder, *words):
    """The names of the files with any of those words in them, plain or gzipped.

    Another process reads them, since closing a database's file would drop this one's locks on it.
    """
    files = [str(path) for path in folder.rglob("*") if path.is_file()]
    patterns = [each for word in words for each in ("-e", word)]
    found = subprocess.run(
        ["zgrep", "-laF", *patterns, *files], capture_output=True, text=True, input=""
    )
    return found.stdout.split()


def contents(folder):
    """Each stored file's bytes. Even a reader makes SQLite's index and an empty log."""
    files = (path for path in folder.rglob("*") if path.is_file() and path.stat().st_size)
    stored = [each for each in files if not each.name.endswith(("-shm", "status.json", "filler"))]
    sums = subprocess.run(["sha256sum", *stored], capture_output=True, text=True, input="").stdout
    return {line[66:]: line[:64] for line in sums.splitlines()}
