from array import array
from contextlib import closing
from functools import partial
from typing import get_args

import pytest

from companion.devices.effects import effect
from companion.dialogue.prompt import Sound
from hardware import espeak
from hardware.speaker import SAMPLE_RATE, Clip, SoundError, Speaker, outputs, works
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
    recording, outcomes = tmp_path / "out.raw", []
    with closing(Speaker()) as speaker:
        clips, device = [Clip(partial(effect, "win"))], f"file:'{recording}',raw"
        speaker.play(clips, device=device, volume=0.5, on_outcome=outcomes.append)
        assert eventually(lambda: outcomes) == [""]
    assert loudest(recording.read_bytes()) == pytest.approx(loudest(effect("win")) / 4, abs=2)


def test_new_speech_replaces_stale_speech():
    started = []

    def clip(name, seconds):
        return Clip(lambda: bytes(2 * SAMPLE_RATE * seconds), lambda: started.append(name))

    with closing(Speaker()) as speaker:
        speaker.play([clip("long", 60), clip("stale", 1)], device="null")
        eventually(lambda: started)
        speaker.play([clip("fresh", 0)], device="null")
        eventually(lambda: len(started) > 1)
    assert started == ["long", "fresh"]


def test_a_missing_speaker_is_reported():
    problems = []
    with closing(Speaker()) as speaker:
        speaker.play(
            [Clip(partial(effect, "done"))], device="no-such-card", on_outcome=problems.append
        )
        assert eventually(lambda: problems) == ["no speaker was found"]


@pytest.mark.parametrize(("device", "expected"), [("null", True), ("gone", False), ("\0", False)])
def test_a_device_can_be_checked_in_silence(device, expected):
    assert works(device) is expected


def test_outputs_go_by_card_name(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert outputs() == [("default", "Default")]
    (tmp_path / "aplay").write_text("""#!/bin/sh
echo "**** List of PLAYBACK Hardware Devices ****
card 0: Headphones [bcm2835 Headphones], device 0: bcm2835 Headphones [bcm2835 Headphones]
  Subdevices: 8/8
card 1: vc4hdmi0 [vc4-hdmi-0], device 0: MAI PCM i2s-hifi-0 [MAI PCM i2s-hifi-0]
card 2: Device [USB Audio], device 0: USB Audio [USB Audio]
card 3: Device_1 [USB Audio], device 0: USB Audio [USB Audio]"
""")
    (tmp_path / "aplay").chmod(0o755)
    assert outputs() == [
        ("default", "Default"),
        ("plughw:CARD=Headphones,DEV=0", "Headphone socket"),
        ("sysdefault:CARD=vc4hdmi0", "HDMI 0"),
        ("plughw:CARD=Device,DEV=0", "USB Audio"),
        ("plughw:CARD=Device_1,DEV=0", "USB Audio (2)"),
    ]
