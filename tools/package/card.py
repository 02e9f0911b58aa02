"""Readies a Raspberry Pi's card, so that its next boot installs or updates Sorry Companion."""

from __future__ import annotations

import argparse
import re
import shutil
import sys
from pathlib import Path

from tools.package import Refused, deb
from tools.package.archive import read_fields, write_whole

# With these on the kernel's command line, systemd runs our script during an ordinary boot. That
# works on every Pi OS, however Imager set it up. The script takes them out when it has finished.
WORDS = (
    "systemd.run=/boot/firmware/sorry-companion/install",
    "systemd.run_success_action=none",
    "systemd.run_failure_action=none",
    "systemd.unit=multi-user.target",
    "systemd.wants=kernel-command-line.service",
)
# On Bookworm, Imager's firstrun.sh has those words first, and ends by removing all of their kind.
_AFTER_FIRST_RUN = f"trap 'sed -i \"1s|\\$| {' '.join(WORDS)}|\" /boot/firmware/cmdline.txt' EXIT"
_RIVALS = ("systemd.run", "systemd.unit=")
_SPARE_BYTES = 2**20


def prepare(boot: Path, package: Path | None) -> str:
    """Returns the version that is now on the card."""
    hook, hooked = _hook(boot)
    package = package or deb.build()
    fields = read_fields(package)
    if fields["Architecture"] != "arm64":
        raise Refused(f"{package} is for {fields['Architecture']}, and a Pi needs arm64.")

    folder, contents = boot / "sorry-companion", package.read_bytes()
    copy = folder / "sorry-companion.deb"
    room = shutil.disk_usage(boot).free + (copy.stat().st_size if copy.exists() else 0)
    if room < len(contents) + _SPARE_BYTES:
        raise Refused(
            f"{boot} has {room // 10**6} MB free, and the package needs "
            f"{(len(contents) + _SPARE_BYTES) // 10**6 + 1} MB."
        )
    folder.mkdir(exist_ok=True)
    # There may be no room for two.
    for outdated in (copy, folder / "log.txt"):
        outdated.unlink(missing_ok=True)
    write_whole(copy, contents)
    write_whole(folder / "install", (deb.CHECKOUT / "systemd" / "card" / "install").read_bytes())
    # Last, so that a card which is pulled out early boots as it did.
    if hook.read_bytes() != hooked:
        write_whole(hook, hooked)
    return fields["Version"]


def _hook(boot: Path) -> tuple[Path, bytes]:
    """The file that will start the install, and what it must hold."""
    kernel_line, first_run = boot / "cmdline.txt", boot / "firstrun.sh"
    if not (kernel_line.is_file() and (boot / "config.txt").is_file()):
        raise Refused(
            f"{boot} is not a Raspberry Pi's boot partition, which has cmdline.txt and config.txt. "
            'Look for the drive called "bootfs".'
        )
    if any(boot.glob("kernel7*.img")):
        raise Refused("This card has 32-bit Pi OS. Write Raspberry Pi OS Lite (64-bit) to it.")
    # The firmware reads the first line only. Latin-1 gives every byte back as it was.
    line, rest = _split_first_line(kernel_line)
    words = [word for word in line.split() if word not in WORDS]
    if not any(word.startswith("root=") for word in words):
        raise Refused(f"The first line of {kernel_line} has no root=, so it would not boot a Pi.")

    if first_run.is_file() and re.search(r"systemd\.run=\S*/firstrun\.sh", line):
        first, rest = _split_first_line(first_run)
        rest = rest if _AFTER_FIRST_RUN in rest else f"\n{_AFTER_FIRST_RUN}{rest}"
        return first_run, (first + rest).encode("latin-1")
    for word in words:
        if word.startswith(_RIVALS):
            raise Refused(f"{kernel_line} has {word}, which is in the way. Take it out first.")
    return kernel_line, (" ".join([*words, *WORDS]) + rest).encode("latin-1")


def _split_first_line(path: Path) -> tuple[str, str]:
    text = path.read_bytes().decode("latin-1")
    first = re.split(r"[\r\n]", text, maxsplit=1)[0]
    return first, text[len(first) :]


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/prepare-card", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="the card's bootfs drive")
    parser.add_argument(
        "package", type=Path, nargs="?", metavar="PACKAGE", help="a .deb; built if left out"
    )
    options = parser.parse_args()
    try:
        version = prepare(options.folder, options.package)
    except (Refused, OSError) as error:
        sys.exit(f"The card was not prepared. {error}")
    print(f"Sorry Companion {version.partition('+')[0]} is on the card.")
    print("Eject it, put it in the Pi and switch on. A new card needs the internet this once.")
