from contextlib import closing

import pytest

from companion.voice.speaker import Speaker
from hardware.sound_cards import card_of, outputs, resolved, try_device, turn_up
from tests.support.waiting import eventually


@pytest.fixture
def program(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)

    return install


@pytest.mark.parametrize(
    ("device", "expected"), [("null", "plays"), ("gone", "fails"), ("\0", "fails")]
)
def test_a_device_can_be_checked_in_silence(device, expected):
    assert try_device(device) == expected


def test_a_busy_device_is_not_taken_for_one_that_plays(program):
    program("aplay", "echo 'audio open error: Device or resource busy' >&2; exit 1")
    assert try_device("hw:0") == "busy"


LISTING = """**** List of PLAYBACK Hardware Devices ****
card 0: vc4hdmi0 [vc4-hdmi-0], device 0: MAI PCM i2s-hifi-0 [MAI PCM i2s-hifi-0]
  Subdevices: 1/1
card 1: vc4hdmi1 [vc4-hdmi-1], device 0: MAI PCM i2s-hifi-0 [MAI PCM i2s-hifi-0]
card 2: Headphones [bcm2835 Headphones], device 0: bcm2835 Headphones [bcm2835 Headphones]
card 3: Device [USB Audio], device 0: USB Audio [USB Audio]
card 4: Device_1 [USB Audio], device 0: USB Audio [USB Audio]"""


@pytest.fixture
def a_pi(program, tmp_path, monkeypatch):
    """Only its second HDMI socket has a screen, and its first USB speaker is in use."""
    for file, text in {"card0/id": "vc4hdmi0", "Device/usbid": "", "Device_1/usbid": ""}.items():
        (tmp_path / file).parent.mkdir()
        (tmp_path / file).write_text(text)
    monkeypatch.setattr("hardware.sound_cards.CARDS", tmp_path)
    program(
        "aplay",
        f"""case "$*" in
  -l) echo "{LISTING}" ;;
  *vc4hdmi0*|*=default) echo 'audio open error: Unknown error 524' >&2; exit 1 ;;
  *Device,*) echo 'audio open error: Device or resource busy' >&2; exit 1 ;;
esac""",
    )


def test_with_no_aplay_there_are_no_outputs(program):
    assert (outputs(), resolved("default")) == ([], "default")


def test_only_outputs_that_open_are_offered_and_usb_comes_first(a_pi):
    assert outputs() == [
        ("plughw:CARD=Device,DEV=0", "USB Audio"),
        ("plughw:CARD=Device_1,DEV=0", "USB Audio (2)"),
        ("plughw:CARD=Headphones,DEV=0", "bcm2835 Headphones"),
        ("sysdefault:CARD=vc4hdmi1", "HDMI 1"),
    ]


def test_the_default_gives_way_when_it_is_a_dead_hdmi_but_a_chosen_card_never_does(a_pi):
    assert resolved("default") == "plughw:CARD=Device,DEV=0"
    assert resolved("sysdefault:CARD=vc4hdmi0") == "sysdefault:CARD=vc4hdmi0"


def test_the_voice_plays_on_whatever_stands_in_for_the_default(monkeypatch):
    monkeypatch.setattr("hardware.sound_cards.resolved", {"default": "null"}.get)
    with closing(Speaker()) as speaker:
        speaker.play([], device="default")
        eventually(lambda: speaker.playing_on == "null")


@pytest.mark.parametrize(
    ("device", "card"),
    [
        ("plughw:CARD=Device_1,DEV=0", "Device_1"),
        ("sysdefault:CARD=vc4hdmi0", "vc4hdmi0"),
        ("hw:1,0", "1"),
        ("plughw:Headphones", "Headphones"),
        ("default", None),
        ("null", None),
        ("file:'out.raw',raw", None),
    ],
)
def test_the_card_that_a_device_names(device, card):
    assert card_of(device) == card


def test_outputs_are_unmuted_and_raised_short_of_clipping_and_microphones_left(program, tmp_path):
    program(
        "amixer",
        f"""echo "$*" >>{tmp_path}/asked
case "$3 $4" in
  scontrols*) printf "Simple mixer control '%s',0\\n" PCM Mic Speaker Master 'Auto Gain Control' ;;
  *PCM*) echo 'Mono: Playback 0 [96%] [0.00dB] [on]' ;;
  *Speaker*) echo 'Mono: Playback 0 [0%] [0.00dB] [on]' ;;
  *) exit 1 ;;
esac""",
    )
    turn_up("Device")
    assert (tmp_path / "asked").read_text().replace("-D hw:Device ", "").splitlines()[1:] == [
        "sset 'PCM',0 0dB unmute",
        "sset 'Speaker',0 0dB unmute",
        "sset 'Speaker',0 100% unmute",
        "sset 'Master',0 0dB unmute",
        "sset 'Master',0 100% unmute",
    ]
