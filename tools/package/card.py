"""Readies a Raspberry Pi's card, so that its next boot installs or updates Sorry Companion."""

from __future__ import annotations

import argparse
import os
import re
import shutil
import sys
from pathlib import Path

from tools.package import Refused, deb
from tools.package.archive import read_fields, write_whole
from tools.package.pi_os import check_system, is_new_without_wi_fi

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
_NO_WI_FI = (
    "Warning: this new card has no Wi-Fi, so the Pi will need a network cable. For Wi-Fi, write "
    "the card again with Raspberry Pi Imager 2.0 or newer, and pick the system from its list. "
    "Imager 1.x asks for the Wi-Fi and then leaves it off the current Pi OS."
)


def prepare(boot: Path, package: Path | None, *, voice: bool = True) -> str:
    """Returns the version that is now on the card. However it is cut short, the card still boots.

    The hook that starts the install is there only while a whole package is.
    """
    check_system(boot)
    hook, unhooked, hooked = _hook(boot)
    package = package or deb.build()
    fields = read_fields(package)
    if fields["Architecture"] != "arm64":
        raise Refused(f"{package} is for {fields['Architecture']}, and a Pi needs arm64.")

    folder, contents = boot / "sorry-companion", package.read_bytes()
    copy, needed = folder / "sorry-companion.deb", len(contents) + _SPARE_BYTES
    leftovers = [*folder.glob("*.part"), *boot.glob(f"{hook.name}.part")]
    room = shutil.disk_usage(boot).free + sum(path.stat().st_size for path in leftovers)
    most_room = room + (copy.stat().st_size if copy.exists() else 0)
    if most_room < needed:
        raise Refused(
            f"{boot} has {most_room // 10**6} MB free, and the package needs "
            f"{needed // 10**6 + 1} MB."
        )

    folder.mkdir(exist_ok=True)
    for outdated in (*leftovers, folder / "log.txt", folder / "report.txt"):
        outdated.unlink(missing_ok=True)
    if room < needed:
        _set(hook, unhooked)
        copy.unlink()
    write_whole(copy, contents)
    write_whole(folder / "install", (deb.CHECKOUT / "systemd" / "card" / "install").read_bytes())
    if voice:
        (folder / "no-voice").unlink(missing_ok=True)
    else:
        write_whole(folder / "no-voice", b"")
    _set(hook, hooked)
    return fields["Version"]


def _set(path: Path, contents: bytes) -> None:
    if path.read_bytes() != contents:
        write_whole(path, contents)


def _hook(boot: Path) -> tuple[Path, bytes, bytes]:
    """The file that will start the install, and what it holds without the hook and with it."""
    kernel_line, first_run = boot / "cmdline.txt", boot / "firstrun.sh"
    # The firmware reads the first line only. Latin-1 gives every byte back as it was.
    line, rest = _split_first_line(kernel_line)
    words = [word for word in line.split() if word not in WORDS]
    if not any(word.startswith("root=") for word in words):
        raise Refused(f"The first line of {kernel_line} has no root=, so it would not boot a Pi.")

    if first_run.is_file() and re.search(r"systemd\.run=\S*/firstrun\.sh", line):
        first, rest = _split_first_line(first_run)
        rest = rest.replace(f"\n{_AFTER_FIRST_RUN}", "")
        return first_run, _bytes(first + rest), _bytes(f"{first}\n{_AFTER_FIRST_RUN}{rest}")
    for word in words:
        if word.startswith(_RIVALS):
            raise Refused(f"{kernel_line} has {word}, which is in the way. Take it out first.")
    return kernel_line, _bytes(" ".join(words) + rest), _bytes(" ".join([*words, *WORDS]) + rest)


def _bytes(text: str) -> bytes:
    return text.encode("latin-1")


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
    parser.add_argument(
        "--no-voice", action="store_true", help="leave out the model that says any name (94 MB)"
    )
    options = parser.parse_args()
    try:
        version = prepare(options.folder, options.package, voice=not options.no_voice)
        lacks_wi_fi = is_new_without_wi_fi(options.folder)
    except (Refused, OSError) as error:
        sys.exit(f"The card was not prepared. {error}")
    except KeyboardInterrupt:
        sys.exit("The card was not prepared, and is unharmed. Run this again to finish.")
    print(f"Sorry Companion {version.partition('+')[0]} is on the card.")
    print("Eject it, put it in the Pi and switch on. A new card needs the internet this once.")
    if os.name == "nt":
        print("If Windows offers to format this card, say no. That would erase the saved games.")
    if lacks_wi_fi:
        print(_NO_WI_FI, file=sys.stderr)
