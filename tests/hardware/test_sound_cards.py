import pytest

from hardware.sound_cards import card_of, outputs, try_device, turn_up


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


def test_outputs_go_by_card_name_and_default_comes_last(program):
    assert outputs() == []
    program(
        "aplay",
        '''echo "**** List of PLAYBACK Hardware Devices ****
card 0: Headphones [bcm2835 Headphones], device 0: bcm2835 Headphones [bcm2835 Headphones]
  Subdevices: 8/8
card 1: vc4hdmi0 [vc4-hdmi-0], device 0: MAI PCM i2s-hifi-0 [MAI PCM i2s-hifi-0]
card 2: Device [USB Audio], device 0: USB Audio [USB Audio]
card 3: Device_1 [USB Audio], device 0: USB Audio [USB Audio]"''',
    )
    assert outputs() == [
        ("plughw:CARD=Headphones,DEV=0", "bcm2835 Headphones"),
        ("sysdefault:CARD=vc4hdmi0", "HDMI 0"),
        ("plughw:CARD=Device,DEV=0", "USB Audio"),
        ("plughw:CARD=Device_1,DEV=0", "USB Audio (2)"),
    ]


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
