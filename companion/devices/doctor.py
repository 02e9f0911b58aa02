"""The self-check: each part of the appliance, with its result and how to mend it."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from companion.dialogue.names import capital
from companion.store import database
from companion.store.settings import Settings
from companion.store.status import Check, Status
from hardware import box, probes, sound_cards
from hardware.button import PinError, PushButton

_LOW_SPACE = 50 * 2**20
_REINSTALL = "Run the installer again"


@dataclass(frozen=True)
class Doctor:
    """With a `running` app, the devices that it holds are judged by its word and left alone."""

    folder: Path
    settings: Settings
    running: Status | None
    root: Path = Path("/")

    def checks(self) -> list[Check]:
        parts = (self.display, self.touch, self.button, self.sound, self.serial, self.storage)
        return [check() for check in parts]

    @property
    def _seen(self) -> Status:
        return self.running or Status()

    def _unseen(self, part: str, found: str, test: str) -> Check:
        """A device that is there has not thereby worked."""
        return Check(part, "not seen yet", found, test if self.running else "Start the game")

    def display(self) -> Check:
        if os.environ.get("DISPLAY"):
            return self._drawn_on("A desktop window")
        found, cards = probes.displays(self.root), probes.graphics_cards(self.root)
        if not found:
            mend = "Switch off, reseat the display's cable, and switch on"
            return Check("Display", "failed", "No screen is connected", mend)
        names = ", ".join(display.name for display in found)
        if not any(os.access(card, os.R_OK | os.W_OK) for card in cards):
            mend = f"{_REINSTALL}, or join the video and render groups"
            return Check("Display", "failed", f"{names} may not be drawn on", mend)
        if probes.hdmi_hides_panel(found):
            result = "HDMI wins over the touch display on a Pi 4"
            return Check("Display", "failed", result, "Unplug HDMI, and restart")
        return self._drawn_on(f"Connected on {names}")

    def _drawn_on(self, screen: str) -> Check:
        if self._seen.frame_shown:
            return Check("Display", "ok", f"{screen}; a frame was shown")
        return self._unseen("Display", screen, "Wait for the game to start")

    def touch(self) -> Check:
        screens = probes.touchscreens(self.root)
        if not screens:
            return Check(
                "Touch", "failed", "No touchscreen was found", "Check its ribbon or USB cable"
            )
        readable = [name for device, name in screens.items() if os.access(device, os.R_OK)]
        if not readable:
            mend = f"{_REINSTALL}, or join the input group"
            return Check("Touch", "failed", "The touchscreen may not be read", mend)
        if self._seen.touch_seen:
            return Check("Touch", "ok", f"{readable[0]}; a touch came through")
        return self._unseen("Touch", readable[0], "Touch the screen")

    def button(self) -> Check:
        pin = self.settings.button_pin
        problem = self.running.button_problem if self.running else _try_pin(pin)
        if problem:
            mend = "On a Pi, run the installer again, or pick another pin in Settings"
            return Check("Button", "failed", capital(problem), mend)
        if self._seen.press_seen:
            return Check("Button", "ok", f"A press came through on GPIO {pin}")
        return self._unseen("Button", f"Listening on GPIO {pin}", "Press the button")

    def sound(self) -> Check:
        device = self.settings.sound_device
        for program, package in (("espeak-ng", "espeak-ng"), ("aplay", "alsa-utils")):
            if not shutil.which(program):
                return Check(
                    "Sound", "failed", f"{program} is missing", f"sudo apt install {package}"
                )
        match "plays" if self._seen.playing_on == device else sound_cards.try_device(device):
            case "plays":
                return Check("Sound", "ok", f"Plays on {device}")
            case "busy":
                return Check("Sound", "not seen yet", f"{device} is busy", "Check again")
        mend = "Plug in a speaker (USB on a Pi 5), then pick it in Settings"
        return Check("Sound", "failed", f"Nothing plays on {device}", mend)

    def serial(self) -> Check:
        wanted = self.settings.serial_port
        if port := self._seen.box_port:
            if self._seen.box_answered:
                return Check("Serial", "ok", f"A button box on {port}")
            return self._unseen("Serial", f"Listening on {port}", "Press a button on the box")
        ports = box.candidate_ports() if wanted == "auto" else [] if wanted == "off" else [wanted]
        if not ports:
            return Check("Serial", "absent", "No button box; it is optional")
        for port in () if self.running else ports:
            if box.greets(port):
                return Check("Serial", "ok", f"A button box on {port}")
        mend = "Replug it, check its firmware, and check the dialout group"
        return Check("Serial", "failed", f"No box answers on {ports[0]}", mend)

    def storage(self) -> Check:
        folder = next(
            each for each in (self.folder, *self.folder.absolute().parents) if each.exists()
        )
        free = shutil.disk_usage(folder).free
        if probes.has_read_only_overlay(self.root):
            mend = "Turn off the overlay file system in raspi-config"
            return Check("Storage", "failed", "Games are lost at each boot", mend)
        if free < _LOW_SPACE:
            return Check(
                "Storage", "failed", f"Only {free // 2**20} MB is free", "Delete something"
            )
        unwritable = "" if os.access(folder, os.W_OK) else f"{folder} may not be written"
        if problem := self.running.saving_problem if self.running else unwritable:
            return Check(
                "Storage",
                "failed",
                f"Not saving: {problem}",
                "Check the SD card and the folder's owner",
            )
        if problem := database.trouble(self.folder):
            return Check("Storage", "failed", capital(problem), "Upgrade or restart the app")
        return Check("Storage", "ok", f"{free / 2**30:.1f} GB free")


def _try_pin(pin: int) -> str:
    try:
        PushButton(pin, on_press=lambda: None).close()
    except PinError as error:
        return str(error)
    return ""
