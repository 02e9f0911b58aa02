"""The real cache, queue, child process and aplay, with a stand-in for the model."""

import os
import subprocess
import sys
from array import array
from contextlib import closing
from functools import partial
from importlib import import_module
from pathlib import Path
from unittest.mock import Mock

import pytest

from companion.editions.built_in import built_in
from companion.language.catalogue import english
from companion.language.message import Message, verbatim
from companion.rules.board import Board
from companion.rules.seats import Seat, Setup
from companion.store.config.settings import SettingsFile
from companion.table.events import Announcement, Scene
from companion.voice import espeak, own_recordings
from companion.voice.announcer import Voice
from companion.voice.phonemes import phonemes
from companion.voice.pieces import loose_key_of
from companion.voice.recording_jobs import cache_for
from companion.words.names import Names
from companion.words.phrases import NameSound, Phrase
from hardware.sound_stream import Stream
from tests.support.recorded import samples_of
from tests.support.set_up import start_game
from tests.support.waiting import eventually

STAND_IN = """
import os, time
from array import array

from companion.voice.phonemes import phonemes

NAME = "stand-in"
CRASH = phonemes("Crash.", "en-us")

def is_installed(data_dir):
    return not (data_dir / "absent").exists()

def load(data_dir):
    def speak(text, voice, pace):
        with (data_dir / "asked").open("a") as asked:
            print(os.getpid(), text, file=asked)
        print("Chatter from a library")
        if text == CRASH:
            os._exit(1)
        while (data_dir / "hold").exists():
            time.sleep(0.01)
        return array("h", [160] * 500).tobytes()
    return speak
"""


class Room:
    def __init__(self, folder, engine, settings, voice, bus):
        self.folder, self.voice, self.notice = folder, voice, bus.notice
        self.settings, self.set = settings, settings.override
        self.cache = cache_for(engine, folder)
        self.recording = folder / "out.raw"
        self.set(sound_device=f"file:'{self.recording}',raw", volume=100)

    def say(self, *texts):
        self.voice(
            Announcement(
                tuple(Phrase(verbatim(text) if isinstance(text, str) else text) for text in texts)
            )
        )

    def hears(self, expected, *texts):
        """Each of the `expected` sounds, whole and in order."""
        before = self.recording.stat().st_size if self.recording.exists() else 0

        def has_played():
            rest = self.recording.read_bytes()[before:] if self.recording.exists() else b""
            for sound in expected:
                _, found, rest = rest.partition(sound)
                if not found:
                    return False
            return True

        self.say(*texts)
        eventually(has_played)

    def records(self, text):
        eventually(lambda: self.cache.get(loose_key_of(text), "en"))

    def start_game(self):
        setup = Setup((Seat("red", "Xiadani"), Seat("blue", "Oluwaseun")), "red")
        self.names = Names(Board(built_in("travel")), setup)
        self.voice(Mock(Scene, names=self.names, setup=setup))

    def asked(self):
        """The process and the phonemes of each recording begun."""
        path = self.folder / "asked"
        lines = path.read_text().splitlines() if path.exists() else []
        return [(int(line.split()[0]), line.partition(" ")[2]) for line in lines]


def natural(level):
    return array("h", [level] * 500).tobytes()


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


@pytest.fixture
def room(tmp_path, monkeypatch):
    (tmp_path / "stand_in.py").write_text(STAND_IN)
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "settings.toml").write_text('sound_device = "null"')
    engine, bus = import_module("stand_in"), Mock()
    with (
        closing(SettingsFile(tmp_path)) as settings,
        closing(Voice(bus, settings, english, engine)) as voice,
    ):
        yield Room(tmp_path, engine, settings, voice, bus)


def test_with_no_model_the_shipped_recordings_speak(room):
    (room.folder / "absent").touch()
    room.start_game()
    room.hears([samples_of(verbatim("Red's turn."))], room.names.about("red", "turn"))
    assert not room.asked()


def test_one_miss_gives_espeak_the_whole_announcement_but_only_once(room):
    room.hears([espeak.speak("Seven!"), espeak.speak("Hi! Ho.")], "Seven!", "Hi! Ho.")
    room.records("Ho.")
    room.hears([samples_of(verbatim("Seven!")), natural(160), natural(160)], "Seven!", "Hi! Ho.")
    assert [text for _, text in room.asked()] == [
        phonemes(each, "en-us") for each in ("Hi!", "Ho.")
    ]


def test_settings_apply_from_the_next_announcement(room):
    room.cache.put("hi", "en", natural(400))
    room.set(volume=50)
    room.hears([natural(100)], "Hi.")
    room.set(volume=100, natural_voice=False)
    room.hears([espeak.speak("Seven!")], "Seven!")
    room.set(natural_voice=True, speech_speed=200)
    room.hears([samples_of(verbatim("Seven!"), speech_speed=200)], "Seven!")


def test_the_players_names_are_recorded_ahead_at_low_priority_and_misses_go_first(room):
    (room.folder / "hold").touch()
    room.start_game()
    ((pid, _),) = eventually(room.asked)
    assert os.getpriority(os.PRIO_PROCESS, pid) == 19
    room.hears([espeak.speak("Hi.")], "Hi.")
    (room.folder / "hold").unlink()
    room.records("Oluwaseun's")
    assert room.asked()[1] == (pid, phonemes("Hi.", "en-us"))
    assert len(room.asked()) == 5
    room.hears([natural(160) + samples_of(verbatim("turn."))], room.names.about("blue", "turn"))


def test_a_model_installed_in_mid_game_is_taken_up(room, monkeypatch):
    monkeypatch.setattr(own_recordings, "LOOK_AGAIN_SECONDS", 0.05)
    (room.folder / "absent").touch()
    room.start_game()
    room.hears([espeak.speak("Hi.")], "Hi.")
    assert not room.asked()
    (room.folder / "absent").unlink()
    room.records("Xiadani")


def test_a_new_process_follows_a_crash_or_an_idle_spell(room, monkeypatch):
    monkeypatch.setattr(own_recordings, "IDLE_SECONDS", 0.05)
    room.say("Crash.", "Hi.")
    room.records("Hi.")
    (crashed, _), (second, _) = room.asked()
    assert crashed != second
    eventually(lambda: not is_running(second))
    room.say("Zigzag.")
    room.records("Zigzag.")
    assert not room.notice.called


def test_a_disk_that_takes_nothing_leaves_espeak_speaking(room):
    room.cache.folder.touch()
    room.hears([espeak.speak("Fee. Fie. Foe. Fum.")], "Fee. Fie. Foe. Fum.")
    eventually(lambda: len(room.asked()) == 3 and not is_running(room.asked()[0][0]))
    room.hears([espeak.speak("Hi.")], "Hi.")
    assert len(room.asked()) == 3
    assert not room.voice.fault


def test_closing_does_not_wait_for_a_sentence(room):
    (room.folder / "hold").touch()
    room.say("Hi.")
    ((pid, _),) = eventually(room.asked)
    room.voice.close()
    assert not is_running(pid)


def test_the_process_dies_with_an_app_that_is_killed(room):
    script = """
import pathlib, sys, stand_in
from companion.voice.recording_jobs import RecordClip
from companion.voice.recording_process import RecordingProcess
RecordingProcess(stand_in, pathlib.Path(sys.argv[1])).ask(RecordClip("Hi.", "en"))
"""
    (room.folder / "hold").touch()
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen([sys.executable, "-c", script, room.folder], env=environment) as app:
        try:
            ((pid, _),) = eventually(room.asked)
        finally:
            app.kill()
    eventually(lambda: not is_running(pid))


def test_a_lost_speaker_is_announced_again_only_after_it_has_worked(room):
    for device, notices in [("gone", 1), ("gone", 1), ("null", 1), ("gone", 2)]:
        room.set(sound_device=device)
        room.say("Hi.")
        eventually(lambda device=device: bool(room.voice.fault) == (device == "gone"))
        eventually(lambda notices=notices: room.notice.call_count == notices)
    room.voice.close()
    assert room.notice.call_count == 2


def test_another_output_can_be_tried_while_muted(room):
    room.set(muted=True, volume=0)
    room.say("Hi.")
    other = room.folder / "other.raw"
    room.voice.test(f"file:'{other}',raw")
    eventually(lambda: other.exists() and any(other.read_bytes()))
    assert not room.recording.exists()
    assert not room.asked()


@pytest.mark.parametrize(
    ("device", "appliance", "raised"),
    [("hw:CARD=USB", False, ["USB"]), ("default", True, ["0"]), ("default", False, [])],
)
def test_the_chosen_card_is_turned_up_but_not_a_desktops_default(
    room, monkeypatch, device, appliance, raised
):
    cards = []
    monkeypatch.setattr("companion.voice.speaker.Stream", stream_to_nowhere)
    monkeypatch.setattr("hardware.sound_cards.turn_up", cards.append)
    room.set(sound_device=device)
    with closing(Voice(Mock(), room.settings, english, owns_the_mixer=appliance)) as voice:
        eventually(lambda: voice.playing_on == device)
    eventually(lambda: cards == raised)


def stream_to_nowhere(name):
    stream = Stream("null")
    stream.device = name
    return stream


def test_speech_needs_no_temporary_folder(room, monkeypatch):
    room.set(natural_voice=False)
    expected = espeak.speak("No folder.", 160)
    espeak.speak.cache_clear()
    monkeypatch.setattr("tempfile.tempdir", str(room.folder / "gone"))
    room.hears([expected], "No folder.")


@pytest.mark.parametrize("program", ["espeak-ng", "aplay"])
def test_speech_comes_back_after_a_helper_program_has_hung(room, monkeypatch, program):
    room.set(natural_voice=False)
    expected, hung = espeak.speak("Back again.", 160), room.folder / "bin" / program
    hung.parent.mkdir()
    hung.write_text(f"#!/bin/sh\nrm {hung}\nexec sleep 60\n")
    hung.chmod(0o755)
    monkeypatch.setenv("PATH", f"{hung.parent}:{os.environ['PATH']}")
    monkeypatch.setattr(espeak, "PATIENCE_SECONDS", 1)
    monkeypatch.setattr("hardware.sound_stream._STALLED_SECONDS", 1)
    room.say(f"Lost to {program}.")
    eventually(lambda: room.voice.fault)
    monkeypatch.undo()
    room.hears([expected], "Back again.")


def test_speech_comes_back_after_any_error(room):
    room.set(natural_voice=False)
    room.voice(Announcement((Phrase(Message("no-such-message")),)))
    eventually(lambda: room.voice.fault)
    room.hears([espeak.speak("Still here.", 160)], "Still here.")


def test_with_the_model_a_new_name_gets_recorded_and_a_respelling_is_what_is_said(room):
    assert room.voice.sound_of("Maya") == NameSound(is_recorded=True, has_model=True)
    assert not room.voice.sound_of("Shivawn").is_recorded
    eventually(lambda: room.voice.sound_of("Shivawn").is_recorded)
    seat = Seat("red", "Siobhán", animal="owl", sounds_like="Shivawn")
    names = Names(Board(built_in("travel")), Setup((seat, Seat("blue")), "red"))
    room.hears([natural(160)], names.about("red", "call-player"))
    assert any(phonemes("Shivawn!", "en-us") == asked for _, asked in room.asked())


def test_with_no_model_a_name_that_has_no_recording_gives_way_to_the_animal(room):
    (room.folder / "absent").touch()
    assert room.voice.sound_of("Xiadani") == NameSound(is_recorded=False, has_model=False)
    seat = Seat("red", "Xiadani", animal="owl")
    names = Names(Board(built_in("travel")), Setup((seat, Seat("blue")), "red"))
    room.hears([samples_of(verbatim("Owl!"))], names.about("red", "call-player"))


def test_a_parent_respells_a_name_on_the_childs_own_page(room, family, monkeypatch):
    with_the_stand_in = partial(Voice, engine=import_module("stand_in"))
    monkeypatch.setattr("companion.app.Voice", with_the_stand_in)
    family.folder = room.folder / "app"
    family.switch_on().tap("Classic", "New name", *"XIADANI", "Done")
    assert "I am learning to say your name. Pick your animal." in family.heard
    # The page gives up after two minutes, which the test's clock would race through.
    eventually(lambda: family.app.devices.voice.sound_of("Xiadani").is_recorded)
    family.wait(2)
    assert family.heard[-1] == "Hello, Xiadani!"
    family.tap("How it sounds")
    family.type("Shadani")
    start_game(family, "Dad")
    [person] = family.restart().app.store.people().called("Xiadani")
    assert person.sounds_like == "Shadani"
