"""Disks that are full or read-only, and a little play to save on them."""

import itertools
import resource
import signal
import subprocess
from contextlib import contextmanager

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
def filled(folder):
    with (
        (folder / "filler").open("wb", buffering=0) as filler,
        pytest.raises(OSError, match="space"),
    ):
        filler.writelines(itertools.repeat(bytes(4096)))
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
