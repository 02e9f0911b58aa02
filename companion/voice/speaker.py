"""Plays speech and effects on one stream that stays open. One worker; the newest request wins."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from companion.voice.mixing import Placed, mixed
from hardware import sound_cards
from hardware.faults import DeviceError, Fault
from hardware.sound_stream import SAMPLE_RATE, Stream

log = logging.getLogger(__name__)

# HDMI, Bluetooth and some USB speakers lose this much each time a stream opens.
WARM_UP_SECONDS = 2.0
# After this long with nothing to say, the family has gone.
IDLE_SECONDS = 30 * 60.0
REOPEN_SECONDS = 3.0
_BUSY_LOOK_SECONDS, _IDLE_LOOK_SECONDS = 0.04, 0.5
# Words start this far into an effect.
_EFFECT_LEAD = SAMPLE_RATE // 4
# A clip is made this long before it is due: soon enough for a Pi, and little is made in vain.
_RENDER_LEAD = 3 * SAMPLE_RATE


class Clip(NamedTuple):
    """One sound to play. `render` and `on_start` both run on the speaker's thread.

    Speech is cut off by the next request. An effect plays under what follows, and rings to its end.
    """

    render: Callable[[], bytes]
    on_start: Callable[[], None] | None = None
    is_effect: bool = False


class _Request(NamedTuple):
    clips: Sequence[Clip]
    device: str | None
    volume: float
    on_outcome: Callable[[Fault | None], None]


class _Playlist:
    """A request, as far as it has got."""

    def __init__(self, request: _Request) -> None:
        self.request = request
        self.unplaced = deque(request.clips)
        self.cues: deque[tuple[int, Callable[[], None]]] = deque()
        # Where the next clip goes, and where the last sound ends.
        self.next_start = self.end = 0


class Speaker:
    """Plays clips in the background. An unplugged speaker is opened again when it comes back.

    `on_change` runs on the speaker's thread whenever `playing_on` changes.
    """

    def __init__(self, on_change: Callable[[], None] = lambda: None) -> None:
        # The device that is known to be taking sound.
        self.playing_on: str | None = None
        self._on_change = on_change
        self._changed = threading.Condition()
        self._next: _Request | None = None
        self._closing = False
        self._device: str | None = None
        self._stream: Stream | None = None
        self._sounds: list[Placed] = []
        self._playlist: _Playlist | None = None
        self._wanted_until = self._reopen_at = 0.0
        self._thread = threading.Thread(target=self._run, name="speaker", daemon=True)
        self._thread.start()

    def play(
        self,
        clips: Sequence[Clip],
        *,
        device: str | None = "default",
        volume: float = 1.0,
        on_outcome: Callable[[Fault | None], None] = lambda _fault: None,
    ) -> None:
        """Stop any speech, and play `clips` in order. With none, just get `device` ready.

        With no device, let go of the one that is open. `on_outcome` gets the fault, or None once
        the clips have been played. It is not called for clips that were cut off.
        """
        with self._changed:
            self._next = _Request(clips, device, volume, on_outcome)
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify()
        self._thread.join()

    def _run(self) -> None:
        wait: float | None = None
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._next or self._closing, wait)
                request, self._next = self._next, None
            if self._closing:
                self._close_stream()
                return
            try:
                if request:
                    self._begin(request)
                wait = self._work()
            except Exception as error:  # whatever it is, this thread is the only voice there is
                if not isinstance(error, DeviceError):
                    log.exception("a sound could not be played")
                wait = REOPEN_SECONDS
                self._reopen_at = time.monotonic() + wait
                self._close_stream()
                self._finish(getattr(error, "fault", Fault("speaker-stopped")))

    def _begin(self, request: _Request) -> None:
        self._playlist = _Playlist(request) if request.clips else None
        self._wanted_until, self._reopen_at = time.monotonic() + IDLE_SECONDS, 0.0
        if request.device != self._device:
            self._device = request.device
            self._close_stream()
        elif stream := self._stream:
            stream.take_back()
            self._sounds = [
                sound for sound in self._sounds if sound.is_effect and sound.start < stream.written
            ]
            self._top_up(stream)

    def _work(self) -> float | None:
        """Do what is due, and return the seconds until more may be."""
        now = time.monotonic()
        if self._device is None or now > self._wanted_until:
            self._close_stream()
            return None
        if self._stream is None:
            if now < self._reopen_at:
                return self._reopen_at - now
            self._stream = Stream(sound_cards.resolved(self._device))
        stream = self._stream
        stream.check()
        self._top_up(stream)
        if self.playing_on is None:
            if stream.is_flowing:
                self._set_playing_on(stream.device)
            return _BUSY_LOOK_SECONDS
        if self._playlist is None:
            return _IDLE_LOOK_SECONDS
        if now < stream.opened_at + WARM_UP_SECONDS:
            return _BUSY_LOOK_SECONDS
        return self._advance(self._playlist, stream)

    def _advance(self, playlist: _Playlist, stream: Stream) -> float:
        while playlist.cues and playlist.cues[0][0] <= stream.played:
            playlist.cues.popleft()[1]()
        if playlist.unplaced and playlist.next_start < stream.played + _RENDER_LEAD:
            self._place(playlist.unplaced.popleft(), playlist, stream)
            return 0
        if not playlist.unplaced and not playlist.cues and playlist.end <= stream.played:
            self._finish(None)
        return _BUSY_LOOK_SECONDS

    def _place(self, clip: Clip, playlist: _Playlist, stream: Stream) -> None:
        samples = clip.render()
        if self._next:
            return  # it went stale while it was being made
        sound = Placed(0, samples, playlist.request.volume, clip.is_effect)
        mixed([sound], 0, 1)  # loads the mixer, while the pipe is still full
        if playlist.next_start < stream.written:
            stream.take_back()
        sound = sound._replace(start=max(playlist.next_start, stream.written))
        self._sounds.append(sound)
        self._top_up(stream)
        if clip.on_start:
            playlist.cues.append((sound.start, clip.on_start))
        playlist.end = max(playlist.end, sound.end)
        playlist.next_start = (
            min(sound.end, sound.start + _EFFECT_LEAD) if clip.is_effect else sound.end
        )

    def _top_up(self, stream: Stream) -> None:
        played = stream.played
        self._sounds = [sound for sound in self._sounds if sound.end > played]
        stream.write(mixed(self._sounds, stream.written, stream.room))

    def _finish(self, fault: Fault | None) -> None:
        playlist, self._playlist = self._playlist, None
        if playlist:
            playlist.request.on_outcome(fault)

    def _close_stream(self) -> None:
        if self._stream:
            self._stream.close()
        self._stream, self._sounds = None, []
        self._set_playing_on(None)

    def _set_playing_on(self, device: str | None) -> None:
        if device != self.playing_on:
            self.playing_on = device
            self._on_change()
