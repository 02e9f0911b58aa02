"""A little of the runs that are short of memory or space, and of those that read meanwhile."""

from contextlib import ExitStack, closing, contextmanager

import pytest

from tests.endurance import readers, shortages
from tests.support.short_disks import DATABASES, MountError, mounted, scratch_folder


@contextmanager
def skipping_without_a_disk():
    try:
        yield
    except MountError as error:
        pytest.skip(f"cannot mount a file system: {error}")


@pytest.fixture(scope="module")
def sweeps():
    with scratch_folder() as scratch:
        yield shortages.Sweeps(scratch, games=12)


@pytest.fixture(scope="module")
def races():
    with scratch_folder() as scratch, closing(readers.Races(scratch, 10, deletions=8)) as races:
        yield races


@pytest.mark.parametrize("job", ["delete-game", "backup over another", "saving a card"])
def test_a_job_that_is_short_of_memory_loses_nothing_and_says_why(sweeps, job):
    sweeps.faults.clear()
    sweeps.memory(job, step=shortages.MB, successes=1)
    assert not sweeps.faults, str(sweeps.faults)
    assert sweeps.counts["memory", job]["done"]


@pytest.mark.parametrize("kind", ["tmpfs", "ext4"])
def test_on_a_full_disk_nothing_is_lost_and_games_can_be_read_and_deleted(sweeps, kind):
    sweeps.faults.clear()
    with skipping_without_a_disk():
        sweeps.disk(kind, rooms=[0])
    assert not sweeps.faults, str(sweeps.faults)
    assert sweeps.counts[kind, "backup to this disk"]["refused"]


@pytest.mark.parametrize("is_small", [False, True], ids=["a roomy disk", "a small one"])
def test_a_reader_sees_the_folder_before_or_after_deleting_and_mending(races, is_small):
    races.faults.clear()
    with skipping_without_a_disk(), ExitStack() as mounts:
        disk = mounts.enter_context(mounted(races.scratch, "tmpfs")) if is_small else races.scratch
        races.deleting(disk)
        for name in DATABASES:
            races.mending(disk, name)
    assert not races.faults, str(races.faults)
