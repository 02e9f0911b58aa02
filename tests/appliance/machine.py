"""The emulated appliance, driven from outside: its screen, panel, button, speaker and power."""

import base64
import io
import itertools
import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import numpy as np
from PIL import Image

from tests.support.waiting import eventually

UNIT = "sorry-companion.service"
SOUND_RATE = 44100
# A Pi has no clock of its own, and its image is months old.
_WAKES_UP_AT = datetime.now(UTC) - timedelta(days=150)
_WAV_HEADER = 44
_PANEL_RANGE = 32767
_SPEAKER = {"driver": "usb-audio", "id": "speaker", "audiodev": "wav", "buffer": 65536}


class Machine:
    """A fresh copy of one of the disks that make-disks left in `folder`."""

    def __init__(self, folder, disk, size):
        self.folder, self.size, self._disk = folder, size, disk
        self._scratch = tempfile.TemporaryDirectory(dir=folder)
        self._files = Path(self._scratch.name)
        self._qemu = None
        self._nudges = itertools.cycle(range(40))
        self.renew_the_card()

    def renew_the_card(self):
        self.pull_the_plug()
        for kind in ("img", "boot"):
            image = self.folder / f"{self._disk}.{kind}"
            subprocess.run(["cp", "--sparse=always", image, self._files / kind], check=True)

    def on_the_card(self, name):
        """A file of the boot partition, as the firmware or another computer finds it."""
        command = ["mtype", "-i", self._files / "boot", f"::{name}"]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    def prepare_the_card(self, package, *flags):
        """With the card in another computer."""
        assert not self._qemu
        copy = ["mcopy", "-s", "-o", "-i", self._files / "boot"]
        with tempfile.TemporaryDirectory(dir=self._files) as drive:
            subprocess.run([*copy, "::*", drive], check=True)
            script = self.folder / "share/checkout/scripts/prepare-card"
            subprocess.run([sys.executable, "-B", script, drive, package, *flags], check=True)
            subprocess.run([*copy, *Path(drive).iterdir(), "::"], check=True)

    def close(self):
        self.pull_the_plug()
        self._scratch.cleanup()

    def switch_on(self, *kernel_words, network=False, second_screen=False):
        (kernel,) = (self.folder / "debian/boot").glob("vmlinuz-*")
        width, height = self.size
        line = self.on_the_card("cmdline.txt").strip()
        line = " ".join([line, "systemd.debug_shell=ttyAMA1", *kernel_words])
        # A usb-tablet would be a mouse to the guest, and hide faults of touch.
        options = f"""-M virt -cpu cortex-a76 -smp 2 -m 2048 -nic none -display none
            -rtc base={_WAKES_UP_AT:%Y-%m-%dT%H:%M:%S}
            -drive file=img,format=raw,if=virtio -drive file=boot,format=raw,if=virtio
            -device virtio-gpu-pci,id=first,xres={width},yres={height}
            -device virtio-multitouch-pci
            -device qemu-xhci -device usb-kbd -audiodev wav,id=wav,path=sound.wav
            -serial file:console.log -serial unix:shell,server,nowait -qmp unix:qmp,server,nowait
            -virtfs local,path=../share,mount_tag=share,security_model=none,readonly=on"""
        if network:
            options += " -netdev user,id=net,ipv6=off -device virtio-net-pci,netdev=net,romfile="
        if second_screen:
            options += " -device virtio-gpu-pci,id=second,xres=1280,yres=720"
        command = ["qemu-system-aarch64", *options.split(), "-device", json.dumps(_SPEAKER)]
        command += ["-kernel", kernel, "-initrd", "../debian/initrd", "-dtb", "../pi.dtb"]
        self._qemu = subprocess.Popen([*command, "-append", line], cwd=self._files)
        self._monitor = eventually(lambda: self._connect("qmp")).makefile("rw")
        self._shell, self._shell_answers = eventually(lambda: self._connect("shell")), False
        self._ask_qemu("qmp_capabilities")

    def pull_the_plug(self):
        if self._qemu:
            self._qemu.kill()
            self._qemu.wait()
            self._qemu = None

    @property
    def is_off(self):
        return not self._qemu or self._qemu.poll() is not None

    # A root shell, on the second serial port.

    def run(self, command, *, check=True, seconds=120):
        """The command's output. It must succeed, unless `check` is false."""
        while not self._shell_answers:
            self._shell_answers = self._exchange("mountpoint -q /mnt || mount /mnt", 5)
            self._shell_answers = self._shell_answers and self._shell_answers[0] == 0
        answer = self._exchange(command, seconds)
        assert answer, f"no answer to: {command}"
        assert answer[0] == 0 or not check, f"{command} failed:\n{answer[1]}"
        return answer[1]

    def unit_property(self, name):
        return self.run(f"systemctl show --value --property {name} {UNIT}")

    def export(self):
        return json.loads(self.run("sorry-companion export"))

    def doctor(self):
        """Each part's verdict."""
        report = self.run("sorry-companion doctor", check=False)
        return dict(re.findall(r"^(\w+) +(ok|not seen yet|absent|failed) ", report, re.MULTILINE))

    def _exchange(self, command, seconds):
        mark, code = os.urandom(4).hex(), base64.b64encode(command.encode()).decode()
        job = f"bash <(echo {code} | base64 -d) </dev/null 2>&1 | cat"
        self._shell.sendall(
            f"\necho {mark}'<'; {job}; echo {mark}'>'${{PIPESTATUS[0]}}.\n".encode()
        )
        self._shell.settimeout(seconds)
        seen = b""
        while not (found := re.search(rf"{mark}<\r\n(.*){mark}>(\d+)\.".encode(), seen, re.DOTALL)):
            try:
                more = self._shell.recv(65536)
            except TimeoutError:
                return None
            assert more, "the machine has stopped"
            seen += more
        return int(found[2]), found[1].decode(errors="replace").replace("\r", "").strip()

    # What a family sees, hears and does.

    def screenshot(self, screen="first"):
        self._ask_qemu("screendump", filename="screen.ppm", device=screen)
        return Image.open(io.BytesIO((self._files / "screen.ppm").read_bytes()))

    def sound(self):
        """All that the speaker has played since the machine was switched on."""
        data = (self._files / "sound.wav").read_bytes()[_WAV_HEADER:]
        return np.frombuffer(data, "<i2", len(data) // 4 * 2)[::2]

    def network_cable(self, *, plugged_in):
        self._ask_qemu("set_link", name="net", up=plugged_in)

    def unplug_speaker(self):
        self._ask_qemu("device_del", id="speaker")

    def plug_in_speaker(self):
        self._ask_qemu("device_add", **_SPEAKER)

    def make_stick(self, format):
        """An empty one, which is known by its format from then on."""
        with (self._files / format).open("wb") as image:
            image.truncate(64 * 2**20)
        subprocess.run([f"mkfs.{format}", image.name], check=True, capture_output=True)

    def plug_in_stick(self, format, *, locked=False):
        name = f"stick{os.urandom(4).hex()}"
        disk = {"node-name": name, "read-only": locked, "locking": "off"}
        self._ask_qemu("blockdev-add", driver="file", filename=format, **disk)
        self._ask_qemu("device_add", driver="usb-storage", id="stick", drive=name)
        eventually(lambda: self.run("ls /dev/sd? 2>/dev/null", check=False), seconds=60)

    def pull_the_stick(self):
        self._ask_qemu("device_del", id="stick")
        eventually(lambda: not self.run("ls /dev/sd? 2>/dev/null", check=False), seconds=60)

    def press_together(self, *keys):
        self._ask_qemu("send-key", keys=[{"type": "qcode", "data": key} for key in keys])

    def press_button(self):
        """With the device tree that make-disks wrote, this pulses GPIO 3."""
        self._ask_qemu("system_powerdown")

    def type(self, line):
        names = {" ": "spc", "/": "slash", "-": "minus", ".": "dot"}
        for key in [*(names.get(letter, letter) for letter in line), "ret"]:
            self.press_together(key)
            time.sleep(0.15)

    def finger_down(self, pixel, finger=0):
        self._touch("begin", finger, pixel, self._contact(True))

    def finger_up(self, finger=0, *, last=True):
        self._touch("end", finger, None, *([self._contact(False)] if last else []))

    def touch(self, first, *then_through, others_rest=False):
        self.finger_down(first)
        for pixel in then_through:
            time.sleep(0.1)
            self._touch("update", 0, pixel)
        time.sleep(0.1)
        self.finger_up(last=not others_rest)

    @staticmethod
    def _contact(down):
        return {"type": "btn", "data": {"button": "touch", "down": down}}

    def _touch(self, kind, finger, pixel, *more):
        def event(kind, axis="x", value=0):
            tracking = -1 if kind == "end" else finger + 1
            data = {"type": kind, "slot": finger, "tracking-id": tracking}
            return {"type": "mtt", "data": {**data, "axis": axis, "value": value}}

        # The kernel drops a coordinate equal to the last, which a new reader then takes for 0.
        nudge = next(self._nudges)
        place = [
            event("data", axis, int(at * _PANEL_RANGE / side) + nudge)
            for axis, at, side in zip("xy", pixel or (), self.size, strict=False)
        ]
        self._ask_qemu("input-send-event", events=[event(kind), *more, *place])

    def _connect(self, name):
        assert not self.is_off, "QEMU did not start"
        link = socket.socket(socket.AF_UNIX)
        if link.connect_ex(str(self._files / name)) == 0:
            return link
        link.close()
        return None

    def _ask_qemu(self, command, **arguments):
        print(
            json.dumps({"execute": command, "arguments": arguments}), file=self._monitor, flush=True
        )
        for reply in map(json.loads, self._monitor):
            assert "error" not in reply, reply["error"]["desc"]
            if "return" in reply:
                return
        raise ConnectionError("the machine is off")
