"""Runs the checks of the emulated appliance. scripts/check-appliance installs what they need."""

import argparse
import importlib
import os
import subprocess
import sys
from pathlib import Path

# Each check's disk and screen.
CHECKS = {
    "first-night": ("checkout", "800x480"),
    "turned-panel": ("checkout", "720x1280"),
    "stick-and-login": ("checkout", "800x480"),
    "new-card": ("blank", "800x480"),
    "no-start": ("checkout", "800x480"),
    "card-updates": ("49cbe45", "800x480"),
    "upgrades": ("becac9f", "800x480"),
}


def main():
    parser = argparse.ArgumentParser(prog="scripts/check-appliance", description=__doc__)
    parser.add_argument("checks", nargs="*", metavar="CHECK", help=f"of {', '.join(CHECKS)}")
    parser.add_argument(
        "--folder",
        type=Path,
        default="/var/tmp/sorry-companion-appliance",
        help="where the disks and pictures are kept (default: %(default)s)",
    )
    parser.add_argument("--here", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    checks, folder = options.checks or list(CHECKS), options.folder.resolve()
    if unknown := set(checks) - set(CHECKS):
        parser.error(f"there is no check called {unknown.pop()}")
    if options.here:
        importlib.import_module(f"tests.appliance.{checks[0].replace('-', '_')}").check(folder)
        return 0

    disks = dict.fromkeys(CHECKS[name][0] for name in checks)
    if subprocess.call([Path(__file__).with_name("make-disks"), folder, *disks]):
        return 1
    failed = []
    for name in checks:
        print(f"\n{name}", flush=True)
        # The twin's window has one size for the life of its process.
        twin = {"SORRY_TEST_SIZE": CHECKS[name][1], "SDL_VIDEODRIVER": "offscreen"}
        command = [sys.executable, "-m", "tests.appliance", "--here", "--folder", folder, name]
        if subprocess.call(command, env=os.environ | twin):
            failed.append(name)
    print(f"\nFailed: {', '.join(failed)}." if failed else "\nPassed.", end=" ")
    print(f"The pictures are in {folder / 'pictures'}.")
    return len(failed)


sys.exit(main())
