import gc
import os
import subprocess
import sys
import tempfile
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "offscreen"
# A desktop's language is the system's, and the tests read English.
os.environ["LANGUAGE"] = "en"
# An error in any app that a test starts ends it, and so fails the test.
os.environ["SORRY_COMPANION_STRICT"] = "1"
# The tests are spread over the cores already, so Mesa's and NumPy's threads only get in the way.
os.environ["LP_NUM_THREADS"] = "0"
os.environ["OPENBLAS_NUM_THREADS"] = "1"
# Tests start Python hundreds of times. Containers often set this, and then each start compiles.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# At the usual threshold, a fifth of a screen's test goes on looking for garbage.
gc.set_threshold(50_000)
# Every move is synced, so data folders go in memory if it has room. Power cuts are simulated.
with suppress(OSError):
    memory = os.statvfs("/dev/shm")
    if memory.f_bavail * memory.f_frsize > 2**31 and not memory.f_flag & os.ST_NOEXEC:
        tempfile.tempdir = os.environ.setdefault("TMPDIR", "/dev/shm")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.support")


def pytest_collection_finish():
    gc.freeze()  # what is loaded by now stays for good


@pytest.fixture(autouse=True)
def warm_speakers(monkeypatch):
    monkeypatch.setattr("companion.voice.speaker.WARM_UP_SECONDS", 0)


@pytest.fixture
def family(tmp_path):
    """The real app with a fake clock and a mock pin, not yet switched on."""
    from tests.support.family import Family

    family = Family(tmp_path)
    yield family
    family.switch_off()


@pytest.fixture
def small_disk(family):
    """The data folder on a file system of its own. Mounting one takes root."""
    command = ["mount", "-t", "tmpfs", "-o", "size=4m", "disk", family.folder]
    mount = subprocess.run(command, capture_output=True, text=True)
    if mount.returncode:
        pytest.skip(f"cannot mount a file system: {mount.stderr.strip()}")
    yield family.folder
    family.switch_off()
    subprocess.run(["umount", "--lazy", family.folder], check=True)
