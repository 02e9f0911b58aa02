import os

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "offscreen"

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.support")


@pytest.fixture(autouse=True)
def warm_speakers(monkeypatch):
    monkeypatch.setattr("hardware.speaker.WARM_UP_SECONDS", 0)


@pytest.fixture
def family(tmp_path):
    """The real app with a fake clock and a mock pin, not yet switched on."""
    from tests.support.family import Family

    family = Family(tmp_path)
    yield family
    family.switch_off()
