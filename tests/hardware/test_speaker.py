from array import array
from contextlib import closing
from functools import partial
from typing import get_args

import pytest

from companion.devices.effects import effect
from companion.dialogue.prompt import Sound
from hardware import espeak
from hardware.speaker import SAMPLE_RATE, Clip, SoundError, Speaker
from tests.support.waiting import eventually


def loudest(samples):
    return max(map(abs, array("h", samples[: len(samples) // 2 * 2])), default=0)


@pytest.mark.parametrize("text", ["Sorry, Sam!", "-w", "--help", "Zoë", "[[h@loU]]"])
def test_any_text_is_spoken(text):
    assert loudest(espeak.speak(text)) > 3000


def test_a_missing_espeak_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SoundError, match="espeak-ng is not installed"):
        espeak.speak("Nobody has said this yet.")


@pytest.mark.parametrize("sound", get_args(Sound))
def test_effects_are_short_and_audible(sound):
    assert len(effect(sound)) / 2 / SAMPLE_RATE < 1.5
    assert 5000 < loudest(effect(sound)) < 20000


def test_sound_reaches_alsa_at_the_volume_asked_for(tmp_path):
    recording, problems = tmp_path / "out.raw", []
    with closing(Speaker(on_problem=problems.append)) as speaker:
        speaker.play([Clip(partial(effect, "win"))], device=f"file:'{recording}',raw", volume=0.5)
        eventually(lambda: recording.exists() and recording.stat().st_size >= len(effect("win")))
    assert loudest(recording.read_bytes()) == pytest.approx(loudest(effect("win")) / 4, abs=2)
    assert not problems


def test_new_speech_replaces_stale_speech():
    started = []

    def clip(name, seconds):
        return Clip(lambda: bytes(2 * SAMPLE_RATE * seconds), lambda: started.append(name))

    with closing(Speaker(on_problem=started.append)) as speaker:
        speaker.play([clip("long", 60), clip("stale", 1)], device="null")
        eventually(lambda: started)
        speaker.play([clip("fresh", 0)], device="null")
        eventually(lambda: len(started) > 1)
    assert started == ["long", "fresh"]


def test_a_missing_speaker_is_reported():
    problems = []
    with closing(Speaker(on_problem=problems.append)) as speaker:
        speaker.play([Clip(partial(effect, "done"))], device="no-such-card")
        assert eventually(lambda: problems) == ["no speaker was found"]
