import numpy as np
import pytest

from hardware.sound_stream import SAMPLE_RATE
from tools.studio.takes import after_the_first_pause


def tones(*seconds):
    """A tone, a silence, a tone and so on."""
    waves = (
        np.sin(np.arange(int(length * SAMPLE_RATE)) / 10) * 8000 * (1 - number % 2)
        for number, length in enumerate(seconds)
    )
    return np.concatenate(list(waves)).astype("<i2").tobytes()


def test_a_lead_in_is_cut_off_at_its_pause_and_at_no_later_one():
    kept = after_the_first_pause(tones(1, 0.1, 0.3, 0.2, 0.3))
    assert len(kept) / 2 / SAMPLE_RATE == pytest.approx(0.8, abs=0.05)


def test_a_lead_in_that_runs_into_the_text_gives_nothing():
    assert after_the_first_pause(tones(1, 0.02, 0.5, 0.2)) is None
