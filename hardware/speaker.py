"""Plays sound through ALSA's aplay. One worker; the newest request cuts off the one before."""

import os
import re
import subprocess
import threading
import time
from array import array
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

# Every clip is mono, signed 16-bit, at this rate.
SAMPLE_RATE = 22050
# A clip is handed to aplay this long before it is due, so that there is no gap.
_LEAD_SECONDS = 0.15
_DRAIN_SECONDS = 5.0
# With no device, aplay gives up well within this time.
_PROOF_SECONDS = 1.0
_PLAY = ("aplay", "-q", "-traw", "-fS16_LE", "-c1", f"-r{SAMPLE_RATE}")
_LISTED_DEVICE = re.compile(r"^card \d+: (\S+) \[(.*?)\], device (\d+):", re.MULTILINE)
_BUILT_IN_LABELS = {
    "Headphones": "Headphone socket",
    "vc4hdmi": "HDMI",
    "vc4hdmi0": "HDMI 0",
    "vc4hdmi1": "HDMI 1",
}
_LONGEST_LABEL = 22


class SoundError(Exception):
    """Sound cannot be made or played; the message says why."""


class Clip(NamedTuple):
    """`render` and `on_start` both run on the speaker's thread."""

    render: Callable[[], bytes]
    on_start: Callable[[], None] | None = None


class _Request(NamedTuple):
    clips: Sequence[Clip]
    device: str
    volume: float
    on_outcome: Callable[[str], None]


def outputs() -> list[tuple[str, str]]:
    """Each ALSA device and a label for it. Cards go by name, since their numbers change."""
    listing = _run_briefly(["aplay", "-l"])
    found = {"default": "Default"}
    text = listing.stdout.decode(errors="replace") if listing else ""
    for card, title, number in _LISTED_DEVICE.findall(text):
        # A Pi's HDMI takes only IEC958 frames, which its own ALSA definition supplies.
        is_hdmi = card.startswith("vc4hdmi")
        device = f"sysdefault:CARD={card}" if is_hdmi else f"plughw:CARD={card},DEV={number}"
        name = label = _BUILT_IN_LABELS.get(card) or title[:_LONGEST_LABEL].strip() or card
        namesakes = 1
        while label in found.values():
            namesakes += 1
            label = f"{name} ({namesakes})"
        found.setdefault(device, label)
    return list(found.items())


def works(device: str) -> bool:
    """Play a moment of silence. A busy device counts, since it may be the app that is speaking."""
    result = _run_briefly([*_PLAY, f"--device={device}"], bytes(SAMPLE_RATE // 10 * 2))
    return result is not None and (result.returncode == 0 or b"resource busy" in result.stderr)


def _run_briefly(
    command: list[str], given: bytes = b""
) -> "subprocess.CompletedProcess[bytes] | None":
    english = {**os.environ, "LC_ALL": "C"}
    try:
        return subprocess.run(
            command, input=given, capture_output=True, timeout=_DRAIN_SECONDS, env=english
        )
    except (OSError, ValueError, subprocess.TimeoutExpired):
        return None


class Speaker:
    """`play` returns at once. Each request tries the device afresh, so it can be replugged."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._next: _Request | None = None
        self._player: subprocess.Popen[bytes] | None = None
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="speaker", daemon=True)
        self._thread.start()

    def play(
        self,
        clips: Sequence[Clip],
        *,
        device: str = "default",
        volume: float = 1.0,
        on_outcome: Callable[[str], None] = lambda _problem: None,
    ) -> None:
        """Stop whatever is playing, and play `clips` in order. With none, just stop.

        `on_outcome` gets the problem, or "" if the device worked. It is not called for sound
        that was cut off too soon to tell.
        """
        with self._changed:
            self._next = _Request(clips, device, volume, on_outcome)
            if self._player:
                self._player.kill()
            self._changed.notify_all()

    def close(self) -> None:
        self._closing = True
        self.play(())
        self._thread.join()

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._next)
                request, self._next = self._next, None
            if self._closing:
                return
            if request and request.clips:
                try:
                    if self._play(request):
                        request.on_outcome("")
                except SoundError as error:
                    request.on_outcome(str(error))

    def _play(self, request: _Request) -> bool:
        """Whether the device is known to have worked."""
        try:
            player = subprocess.Popen(
                [*_PLAY, f"--device={request.device}"],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
        except FileNotFoundError as error:
            raise SoundError("aplay is not installed") from error
        except (OSError, ValueError) as error:
            raise SoundError("aplay could not start") from error
        started = time.monotonic()
        assert player.stdin is not None
        with self._changed:
            self._player = player
        try:
            with suppress(BrokenPipeError, subprocess.TimeoutExpired):
                with player.stdin:
                    self._feed(player, request)
                if not self._next:
                    player.wait(_DRAIN_SECONDS)
        finally:
            with self._changed:
                self._player = None
            with suppress(subprocess.TimeoutExpired):
                player.wait(0 if self._next else 0.2)
            player.kill()
            player.wait()
        if player.returncode > 0:
            raise SoundError("no speaker was found")
        lasted = time.monotonic() - started > _PROOF_SECONDS
        return player.returncode == 0 or (lasted and self._next is not None)

    def _feed(self, player: "subprocess.Popen[bytes]", request: _Request) -> None:
        assert player.stdin is not None
        due = 0.0
        for clip in request.clips:
            samples = _scaled(clip.render(), request.volume)
            with self._changed:
                if self._changed.wait_for(
                    lambda: self._next, due - _LEAD_SECONDS - time.monotonic()
                ):
                    return
            if clip.on_start:
                clip.on_start()
            due = max(due, time.monotonic()) + len(samples) / 2 / SAMPLE_RATE
            player.stdin.write(samples)
            player.stdin.flush()


def _scaled(samples: bytes, volume: float) -> bytes:
    gain = volume**2  # closer than a straight line to how loudness is heard
    return array("h", [int(sample * gain) for sample in array("h", samples)]).tobytes()
