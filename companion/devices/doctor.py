"""The self-check: each part of the appliance, with its result and how to mend it."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from companion.dialogue.names import capital
from companion.store import database
from companion.store.settings import Settings
from companion.store.status import Check, Status
from hardware import box, probes, speaker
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

    def display(self) -> Check:
        if os.environ.get("DISPLAY"):
            return Check("Display", "ok", "A desktop window")
        found, cards = probes.displays(self.root), probes.graphics_cards(self.root)
        if not found:
            mend = "Switch off, reseat the display's cable, and switch on"
            return Check("Display", "failed", "No screen is connected", mend)
        if not any(os.access(card, os.R_OK | os.W_OK) for card in cards):
            mend = f"{_REINSTALL}, or join the video and render groups"
            return Check("Display", "failed", f"{found[0]} may not be drawn on", mend)
        return Check("Display", "ok", f"Connected on {', '.join(found)}")

    def touch(self) -> Check:
        screens = probes.touchscreens(self.root)
        if not screens:
            return Check(
                "Touch", "failed", "No touchscreen was found", "Check its ribbon or USB cable"
            )
        for name, device in screens.items():
            if os.access(device, os.R_OK):
                return Check("Touch", "ok", name)
        mend = f"{_REINSTALL}, or join the input group"
        return Check("Touch", "failed", "The touchscreen may not be read", mend)

    def button(self) -> Check:
        pin = self.settings.button_pin
        problem = self.running.button_problem if self.running else _try_pin(pin)
        if problem:
            mend = "On a Pi, run the installer again, or pick another pin in Settings"
            return Check("Button", "failed", capital(problem), mend)
        return Check("Button", "ok", f"Listening on GPIO {pin}")

    def sound(self) -> Check:
        device = self.settings.sound_device
        for program, package in (("espeak-ng", "espeak-ng"), ("aplay", "alsa-utils")):
            if not shutil.which(program):
                return Check(
                    "Sound", "failed", f"{program} is missing", f"sudo apt install {package}"
                )
        if not speaker.works(device):
            mend = "Plug in a speaker (USB on a Pi 5), then pick it in Settings"
            return Check("Sound", "failed", f"Nothing plays on {device}", mend)
        return Check("Sound", "ok", f"Plays on {device}")

    def serial(self) -> Check:
        wanted = self.settings.serial_port
        if self.running and self.running.box_port:
            return Check("Serial", "ok", f"A button box on {self.running.box_port}")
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
