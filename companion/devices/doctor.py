"""The self-check: each part of the appliance, with its result and how to mend it."""

import os
import shutil
import stat
from dataclasses import dataclass
from pathlib import Path

from companion.language.message import Argument, Message, verbatim
from companion.store.config.settings import Settings
from companion.store.games.copies import MAIN, SPARE
from companion.store.games.database import files_of
from companion.store.games.saved_games import trouble
from companion.store.status import Check, Part, Status
from companion.voice import kokoro
from companion.words.faults import fault_message
from hardware import box, probes, sound_cards
from hardware.button import PushButton
from hardware.faults import DeviceError, Fault

_LOW_SPACE = 50 * 2**20
# Mesa falls back to these without a word.
_IN_SOFTWARE = ("llvmpipe", "softpipe")


@dataclass(frozen=True)
class Doctor:
    """Checks each part. Devices that a `running` app holds are judged by its word, untouched."""

    folder: Path
    settings: Settings
    running: Status | None
    root: Path = Path("/")

    def checks(self) -> list[Check]:
        devices = (self.display, self.touch, self.button, self.sound, self.serial)
        return [check() for check in (*devices, self.storage, self.voice)]

    @property
    def _seen(self) -> Status:
        return self.running or Status()

    def _unseen(self, part: Part, found: Message, test: str) -> Check:
        """A device that is there has not thereby worked."""
        return Check(part, "not seen yet", found, Message(test if self.running else "advice.start"))

    def display(self) -> Check:
        if os.environ.get("DISPLAY"):
            return self._drawn_on(Message("display.desktop"))
        found, cards = probes.displays(self.root), probes.graphics_cards(self.root)
        if not found:
            return _failed("display", "display.none", "advice.display-cable")
        names = ", ".join(display.name for display in found)
        if not any(os.access(card, os.R_OK | os.W_OK) for card in cards):
            return _failed("display", "display.forbidden", "advice.video-group", names=names)
        if probes.hdmi_hides_panel(found):
            return _failed("display", "display.hidden", "advice.unplug-hdmi")
        if probes.has_pi_graphics(self.root) and self._seen.renderer.startswith(_IN_SOFTWARE):
            return _failed("display", "display.software", "advice.mesa")
        return self._drawn_on(Message("display.connected", names=names))

    def _drawn_on(self, screen: Message) -> Check:
        if self._seen.frame_shown:
            return Check("display", "ok", Message("display.shown", screen=screen))
        return self._unseen("display", screen, "advice.wait")

    def touch(self) -> Check:
        screens = probes.touchscreens(self.root)
        if not screens:
            return _failed("touch", "touch.none", "advice.touch-cable")
        readable = [name for device, name in screens.items() if os.access(device, os.R_OK)]
        if not readable:
            return _failed("touch", "touch.forbidden", "advice.input-group")
        if self._seen.touch_seen:
            return Check("touch", "ok", Message("touch.seen", name=readable[0]))
        return self._unseen("touch", verbatim(readable[0]), "advice.touch")

    def button(self) -> Check:
        pin = self.settings.button_pin
        if fault := self.running.button_fault if self.running else _try_pin(pin):
            return _failed("button", "check.cause", "advice.pin", cause=fault_message(fault))
        if self._seen.press_seen:
            return Check("button", "ok", Message("button.seen", pin=pin))
        return self._unseen("button", Message("button.listening", pin=pin), "advice.press")

    def sound(self) -> Check:
        device = sound_cards.resolved(self.settings.sound_device)
        for program, package in (("espeak-ng", "espeak-ng"), ("aplay", "alsa-utils")):
            if not shutil.which(program):
                return _failed(
                    "sound", "sound.missing", "advice.install", program=program, package=package
                )
        match "plays" if self._seen.playing_on == device else sound_cards.try_device(device):
            case "plays":
                return Check("sound", "ok", Message("sound.plays", device=device))
            case "busy":
                return Check(
                    "sound",
                    "not seen yet",
                    Message("sound.busy", device=device),
                    Message("check-again"),
                )
        return _failed("sound", "sound.silent", "advice.speaker", device=device)

    def serial(self) -> Check:
        wanted = self.settings.serial_port
        if port := self._seen.box_port:
            if self._seen.box_answered:
                return Check("serial", "ok", Message("serial.found", port=port))
            return self._unseen(
                "serial", Message("serial.listening", port=port), "advice.press-box"
            )
        ports = [] if wanted == "off" else [wanted]
        if wanted == "auto":
            ports = box.candidate_ports()
        if not ports:
            return Check("serial", "absent", Message("serial.none"))
        for port in () if self.running else ports:
            if box.greets(port):
                return Check("serial", "ok", Message("serial.found", port=port))
        return _failed("serial", "serial.silent", "advice.replug-box", port=ports[0])

    def storage(self) -> Check:
        folder = next(
            each for each in (self.folder, *self.folder.absolute().parents) if os.path.lexists(each)
        )
        if not os.path.isdir(folder):  # noqa: PTH112  (it never raises)
            return _failed("storage", "storage.no-folder", "advice.data-dir", path=str(folder))
        free = shutil.disk_usage(folder).free
        if probes.has_read_only_overlay(self.root):
            return _failed("storage", "storage.overlay", "advice.overlay")
        if free < _LOW_SPACE:
            return _failed("storage", "storage.low", "advice.delete", megabytes=free // 2**20)
        if not self._seen.is_saving:
            return _failed("storage", "storage.behind", "advice.card")
        for path in (folder, *files_of(self.folder / MAIN), *files_of(self.folder / SPARE)):
            if self._cannot_write(path):
                return _failed("storage", "storage.forbidden", "advice.card", path=str(path))
        if cause := trouble(self.folder):
            return _failed("storage", "check.cause", "advice.restart", cause=cause)
        whole, tenths = divmod(round(free * 10 / 2**30), 10)
        return Check("storage", "ok", Message("storage.free", whole=whole, tenths=tenths))

    def voice(self) -> Check:
        if kokoro.is_installed(self.folder):
            return Check("voice", "ok", Message("voice-model.found"))
        if os.path.exists(self.folder / kokoro.FOLDER / kokoro.NOT_FETCHED):  # noqa: PTH110
            return _failed("voice", "voice-model.not-fetched", "advice.internet")
        return Check("voice", "absent", Message("voice-model.none"))

    def _cannot_write(self, path: Path) -> bool:
        """If the app runs as another user, this one's rights say nothing."""
        try:
            details = path.stat()
            is_read_only = (
                os.statvfs(path).f_flag & os.ST_RDONLY or not details.st_mode & stat.S_IWUSR
            )
        except OSError:
            return False
        is_ours = not self.running or details.st_uid == os.geteuid()
        return bool(is_read_only) or (is_ours and not os.access(path, os.W_OK))


def _failed(part: Part, result: str, advice: str, /, **args: Argument) -> Check:
    return Check(part, "failed", Message(result, **args), Message(advice, **args))


def _try_pin(pin: int) -> Fault | None:
    try:
        PushButton(pin, on_press=lambda: None).close()
    except DeviceError as error:
        return error.fault
    return None
