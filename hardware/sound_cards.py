"""ALSA's sound cards: which there are, whether one plays, and its own volume controls."""

import os
import re
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Literal

from hardware.sound_stream import APLAY, SAMPLE_BYTES, SAMPLE_RATE

CARDS = Path("/proc/asound")
_HDMI = "vc4hdmi"
_PATIENCE_SECONDS = 10.0
_LISTED_DEVICE = re.compile(r"^card \d+: (\S+) \[(.*?)\], device (\d+):", re.MULTILINE)
_NAMED_CARD = re.compile(r"CARD=([^,]+)|^(?:plughw|hw|sysdefault|default|dmix):([^,=]+)(?:,|$)")
_BUILT_IN_LABELS = {
    "vc4hdmi": "HDMI",
    "vc4hdmi0": "HDMI 0",
    "vc4hdmi1": "HDMI 1",
}
_LONGEST_LABEL = 22
# Only these: a headset's "Mic" is a playback control too, and would howl.
_OUTPUT_CONTROL = re.compile(
    r"^Simple mixer control ('(?:Master|PCM|Speaker|Headphone|Headset|Digital|HDMI|Audio Output"
    r"[^']*|[^']*Playback[^']*)',\d+)$",
    re.MULTILINE,
)


def outputs() -> list[tuple[str, str]]:
    """The ALSA device and the title of each card that opens, with USB first and HDMI last.

    A Pi lists its HDMI cards even with nothing plugged in. Cards go by name, as numbers change.
    """
    alive = (each for each in _listed() if try_device(each[0]) != "fails")
    return sorted(alive, key=lambda each: _rank(card_of(each[0]) or ""))


def resolved(device: str) -> str:
    """The device to play on. ALSA's default is card 0, and gives way if that is a dead HDMI."""
    with suppress(OSError):
        is_hdmi = device == "default" and (CARDS / "card0/id").read_text().startswith(_HDMI)
        if is_hdmi and try_device(device) == "fails":
            return next((each for each, _ in outputs()), device)
    return device


def _rank(card: str) -> tuple[bool, bool]:
    return not (CARDS / card / "usbid").exists(), card.startswith(_HDMI)


def _listed() -> list[tuple[str, str]]:
    found: dict[str, str] = {}
    for card, title, number in _LISTED_DEVICE.findall(_output_of("aplay", "-l")):
        # A Pi's HDMI takes only IEC958 frames, which its own ALSA definition supplies.
        is_hdmi = card.startswith(_HDMI)
        device = f"sysdefault:CARD={card}" if is_hdmi else f"plughw:CARD={card},DEV={number}"
        name = label = _BUILT_IN_LABELS.get(card) or title[:_LONGEST_LABEL].strip() or card
        namesakes = 1
        while label in found.values():
            namesakes += 1
            label = f"{name} ({namesakes})"
        found.setdefault(device, label)
    return list(found.items())


def try_device(device: str) -> Literal["plays", "busy", "fails"]:
    """Play a moment of silence."""
    result = _run([*APLAY, f"--device={device}"], bytes(SAMPLE_RATE // 10 * SAMPLE_BYTES))
    if result is None:
        return "fails"
    if result.returncode == 0:
        return "plays"
    return "busy" if b"resource busy" in result.stderr else "fails"


def card_of(device: str) -> str | None:
    """The card that a device such as "plughw:CARD=Device,DEV=0" or "hw:1,0" names."""
    named = _NAMED_CARD.search(device)
    return (named[1] or named[2]) if named else None


def turn_up(card: str) -> None:
    """Unmute a card's outputs and raise them, as ALSA starts most new cards at -20 dB."""
    amixer = ("amixer", "-D", f"hw:{card}")
    for control in _OUTPUT_CONTROL.findall(_output_of(*amixer, "scontrols")):
        # Above 0 dB a card clips, but some give no decibels and others call their quietest 0 dB.
        level = re.search(r"\[(\d+)%\]", _output_of(*amixer, "sset", control, "0dB", "unmute"))
        if not level or int(level[1]) < 50:
            _output_of(*amixer, "sset", control, "100%", "unmute")


def _output_of(*command: str) -> str:
    result = _run(list(command))
    return result.stdout.decode(errors="replace") if result else ""


def _run(command: list[str], given: bytes = b"") -> "subprocess.CompletedProcess[bytes] | None":
    english = {**os.environ, "LC_ALL": "C"}
    try:
        return subprocess.run(
            command, input=given, capture_output=True, timeout=_PATIENCE_SECONDS, env=english
        )
    except (OSError, ValueError, subprocess.TimeoutExpired):
        return None
