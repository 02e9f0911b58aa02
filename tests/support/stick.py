"""A USB stick that is a folder, behind the real `mount-stick` and a socket of the test's own."""

import os
import socketserver
import subprocess
import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

SCRIPT = Path(__file__).parents[2] / "systemd" / "mount-stick"
# Each line of "disks" is a device, its disk's bus, its format, its label, where it is mounted
# and its size.
_PROGRAMS = {
    "lsblk": """awk -F, -v columns="$2" -v wanted="${3:-$1}" '
        columns == "NAME,TRAN" { found = 1; if ($1 !~ /[0-9]$/) print $1, $2; next }
        index($1, wanted) == 1 { found = 1
            if (columns == "MOUNTPOINT") print $5
            if (columns == "SIZE,NAME,FSTYPE") print $6 + 0, $1, $3
            if (columns == "LABEL" && $1 == wanted) print $4 }
        END { exit !found }' disks""",
    "mount": 'echo "mount $*" >>log; [ ! -e broken ]',
    "umount": "echo umount >>log",
    "findmnt": "if [ -e locked ]; then echo ro,nosuid; else echo rw,nosuid; fi",
    "udevadm": "",
}
FAT = "/dev/sda,usb\n/dev/sda1,,vfat,STICK"


class Stick:
    def __init__(self, root):
        self.root, self.files = root, root / "run/sorry-companion-stick"
        self.files.mkdir(parents=True)
        (root / "bin").mkdir()
        for name, script in _PROGRAMS.items():
            (root / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
            (root / "bin" / name).chmod(0o755)
        (root / "log").touch()
        self.plug_in(FAT)

    def plug_in(self, disks):
        (self.root / "disks").write_text(f"{disks}\n")

    @property
    def log(self):
        return (self.root / "log").read_text().splitlines()

    @property
    def names(self):
        return sorted(path.name for path in self.files.iterdir())

    def serve(self, link, *_):
        path = f"{self.root / 'bin'}:{os.defpath}"
        environment = {"PATH": path, "SORRY_COMPANION_ROOT": str(self.root)}
        subprocess.run([SCRIPT], stdin=link, stdout=link, cwd=self.root, env=environment)


@contextmanager
def a_stick():
    """The app is the appliance meanwhile, since nothing else uses one."""
    with tempfile.TemporaryDirectory() as folder:
        stick, address = Stick(Path(folder)), f"{folder}/socket"
        with (
            socketserver.UnixStreamServer(address, stick.serve) as server,
            mock.patch("hardware.usb_stick.SOCKET", address),
            mock.patch.dict(os.environ, SORRY_COMPANION_POWER_OFF=f"{folder}/off"),
        ):
            threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
            try:
                yield stick
            finally:
                server.shutdown()
