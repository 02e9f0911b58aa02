import os
import subprocess
import time
from array import array
from contextlib import closing
from itertools import groupby
from typing import get_args

import pytest

from companion.voice import espeak
from companion.voice.effects import effect
from companion.voice.mixing import Placed, mixed
from companion.voice.speaker import Clip, Speaker
from companion.words.phrases import Sound
from hardware.faults import DeviceError, Fault
from hardware.sound_stream import SAMPLE_RATE
from tests.support.loudspeaker import Loudspeaker
from tests.support.waiting import eventually


def loudest(samples):
    return max(map(abs, array("h", samples[: len(samples) // 2 * 2])), default=0)


@pytest.mark.parametrize("text", ["Sorry, Sam!", "-w", "--help", "Zoë", "[[h@loU]]"])
def test_any_text_is_spoken(text):
    assert loudest(espeak.speak(text)) > 3000


def test_a_missing_espeak_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(DeviceError, match=r"not-installed.*espeak-ng"):
        espeak.speak("Nobody has said this yet.")


@pytest.mark.parametrize("sound", [each for kind in get_args(Sound) for each in get_args(kind)])
def test_effects_are_short_and_audible(sound):
    assert len(effect(sound)) / 2 / SAMPLE_RATE < 1.5
    assert 5000 < loudest(effect(sound)) < 20000


def steady(level, seconds, **more):
    return Clip(lambda: array("h", [level] * int(SAMPLE_RATE * seconds)).tobytes(), **more)


def levels(samples):
    """The runs of one level in a recording, in order."""
    return [level for level, _ in groupby(array("h", samples[: len(samples) // 2 * 2]))]


@pytest.fixture
def speaker():
    with closing(Speaker()) as speaker:
        yield speaker


@pytest.fixture
def room(tmp_path):
    with closing(Loudspeaker(tmp_path)) as room:
        yield room


@pytest.fixture
def players(monkeypatch):
    """Each aplay that is started."""
    started, start = [], subprocess.Popen
    monkeypatch.setattr(
        subprocess, "Popen", lambda *a, **k: started.append(start(*a, **k)) or started[-1]
    )
    return started


def play_out(speaker, clips, device, **more):
    outcomes = []
    speaker.play(clips, device=device, on_outcome=outcomes.append, **more)
    return eventually(lambda: outcomes)[0]


def test_sound_reaches_alsa_at_the_volume_asked_for(speaker, room):
    assert play_out(speaker, [steady(4000, 0.2)], room.device, volume=0.5) is None
    eventually(lambda: levels(room.heard) == [0, 1000, 0])
    assert array("h", room.heard).count(1000) == int(SAMPLE_RATE * 0.2)


def test_one_stream_carries_every_announcement_with_silence_between(speaker, room, players):
    for level in (1, 2, 3):
        play_out(speaker, [steady(level, 0.1)], room.device)
        eventually(lambda level=level: levels(room.heard)[-2:] == [level, 0])
    assert levels(room.heard) == [0, 1, 0, 2, 0, 3, 0]
    assert len(players) == 1


def test_nothing_is_said_until_a_new_stream_has_warmed_up(speaker, monkeypatch):
    monkeypatch.setattr("companion.voice.speaker.WARM_UP_SECONDS", 600)
    started = []
    speaker.play([steady(1, 0.1, on_start=lambda: started.append(1))], device="null")
    eventually(lambda: speaker.playing_on)
    time.sleep(0.2)
    assert not started
    monkeypatch.setattr("companion.voice.speaker.WARM_UP_SECONDS", 0)
    eventually(lambda: started)


def test_new_speech_cuts_off_stale_speech_though_seconds_of_it_were_queued(speaker, room):
    started = []
    stale = steady(2, 1, on_start=lambda: started.append("stale"))
    speaker.play([steady(1, 60), stale], device=room.device)
    eventually(lambda: 1 in levels(room.heard))
    play_out(speaker, [steady(3, 0.1, on_start=lambda: started.append("fresh"))], room.device)
    eventually(lambda: levels(room.heard)[-2:] == [3, 0])
    assert [level for level in levels(room.heard) if level] == [1, 3]
    assert started == ["fresh"]


def test_an_effect_plays_under_speech_and_outlasts_its_announcement(speaker, room):
    speaker.play([steady(100, 60, is_effect=True), steady(1, 60)], device=room.device)
    eventually(lambda: 101 in levels(room.heard))
    speaker.play([steady(2, 0.1)], device=room.device)
    eventually(lambda: levels(room.heard)[-2:] == [102, 100])


def test_loud_sounds_together_are_clipped_and_do_not_wrap_round():
    loud = array("h", [30000, -30000]).tobytes()
    assert list(array("h", mixed([Placed(1, loud, 1)] * 2, 0, 4))) == [0, 32767, -32768, 0]


def test_a_missing_speaker_is_reported(speaker):
    assert play_out(speaker, [steady(1, 1)], "no-such-card") == Fault("no-speaker")


def test_a_missing_aplay_is_named(speaker, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert play_out(speaker, [steady(1, 1)], "null") == Fault("not-installed", "aplay")


def test_a_speaker_that_stops_taking_sound_is_given_up(speaker, tmp_path, monkeypatch):
    monkeypatch.setattr("hardware.sound_stream._STALLED_SECONDS", 0.2)
    os.mkfifo(tmp_path / "deaf")
    deaf = f"file:'{tmp_path / 'deaf'}',raw"
    assert play_out(speaker, [steady(1, 5)], deaf) == Fault("speaker-stopped")


def test_a_replugged_speaker_is_opened_before_it_is_needed(speaker, room, players, monkeypatch):
    monkeypatch.setattr("companion.voice.speaker.REOPEN_SECONDS", 0.05)
    speaker.play((), device=room.device)
    eventually(lambda: speaker.playing_on)
    players[0].kill()
    eventually(lambda: len(players) == 2 and speaker.playing_on)
    assert play_out(speaker, [steady(5, 0.1)], room.device) is None
    eventually(lambda: 5 in levels(room.heard))


@pytest.mark.parametrize("why", ["muted", "idle"])
def test_the_card_is_let_go_when_nobody_wants_it(speaker, players, monkeypatch, why):
    speaker.play((), device="null")
    eventually(lambda: speaker.playing_on)
    if why == "idle":
        monkeypatch.setattr("companion.voice.speaker.IDLE_SECONDS", 0.1)
    speaker.play((), device=None if why == "muted" else "null")
    eventually(lambda: players[0].poll() is not None and not speaker.playing_on)
