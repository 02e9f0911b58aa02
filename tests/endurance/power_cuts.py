"""Records the real app's writes, then opens the data folder as a power cut could have left it.

Only the database is rebuilt, with no spares to fall back on.

Usage: python -m tests.endurance.power_cuts [SCREENS]
"""

import random
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import closing
from pathlib import Path

from companion.store.games.library import Library
from tests.endurance.kills import check_kept, shown_in

SECTOR = 512
CALL = re.compile(r"^(?P<name>\w+)\((?:(?P<fd>\d+)<(?P<path>[^>]*)>)?(?P<rest>.*)\) += \d+")


def unescaped(text):
    return bytes.fromhex(text.replace("\\x", ""))


def record(folder, screens):
    """The system calls that matter, in the order that they finished."""
    trace = folder.parent / "trace"
    calls = "trace=write,pwrite64,ftruncate,fsync,fdatasync,unlink"
    strace = [
        "strace",
        "-fqqy",
        "-xx",
        "-s",
        "70000",
        "-e",
        calls,
        "-e",
        "status=successful",
        "-o",
        trace,
    ]
    app = [sys.executable, "-m", "tests.endurance.autoplay", folder, str(screens)]
    subprocess.run([*strace, *app], check=True, stdout=subprocess.DEVNULL)
    for line in trace.read_text().splitlines():
        if call := CALL.match(line.split(None, 1)[1]):
            text = re.search(r'"(.*)"', call["rest"])
            data = unescaped(text[1]) if text else b""
            path = Path(
                (unescaped(call["path"]) if call["path"] else data).decode(errors="replace")
            )
            if call["name"] == "write" and call["fd"] == "1":
                yield from (("shown", each) for each in shown_in([data.decode()]))
            elif path == folder:
                yield "sync folder", None
            elif (
                path.parent == folder
                and path.name.startswith("games")
                and not path.name.endswith("-shm")
            ):
                number = re.search(r"(\d*)$", call["rest"])[1]
                yield call["name"], (path.name, data, int(number or 0))


class Disk:
    """A write is safe once its file is synced, and a file's name once its folder is."""

    def __init__(self):
        self.safe = defaultdict(bytearray)
        self.pending = defaultdict(list)
        self.named, self.present = set(), set()

    def apply(self, kind, detail):
        if kind == "sync folder":
            self.named = set(self.present)
            return
        name, data, number = detail
        self.present.add(name)
        if kind in ("fsync", "fdatasync"):
            for write in self.pending.pop(name, []):
                change(self.safe[name], *write)
        elif kind == "unlink":
            self.present.discard(name)
        else:
            self.pending[name].append((number, data if kind == "pwrite64" else None))

    def cut(self, folder, fate, dice):
        """Write out what survives: of the unsynced writes, none, or some of them torn."""
        for name in self.named | self.present:
            if name not in self.named & self.present and (name in self.named) == (
                fate == "torn" and dice.random() < 0.5
            ):
                continue
            content = bytearray(self.safe[name])
            for offset, data in self.pending[name] if fate == "torn" else ():
                if data is None:
                    change(content, offset, None) if dice.random() < 0.5 else None
                    continue
                for start in range(offset - offset % SECTOR, offset + len(data), SECTOR):
                    piece = data[max(start - offset, 0) : start + SECTOR - offset]
                    luck = dice.random()
                    if luck < 0.9:
                        change(
                            content,
                            max(start, offset),
                            piece if luck < 0.87 else dice.randbytes(len(piece)),
                        )
            (folder / name).write_bytes(content)


def change(content, offset, data):
    content.extend(bytes(max(offset - len(content), 0)))
    content[offset : None if data is None else offset + len(data)] = data or b""


def run(scratch, screens, seed=0):
    dice, disk, shown, cuts, rescues = random.Random(seed), Disk(), None, 0, 0
    for kind, detail in record(scratch.resolve() / "data", screens):
        if kind == "shown":
            # With every unsynced write dropped, this proves that the commit came first.
            shown, fates = detail, ["dropped", "torn"]
        else:
            disk.apply(kind, detail)
            fates = ["torn"] if kind != "pwrite64" or dice.random() < 0.25 else []
        for fate in fates:
            with tempfile.TemporaryDirectory(dir=scratch) as copy:
                disk.cut(Path(copy), fate, dice)
                with closing(Library(Path(copy))) as library:
                    problems = []
                    library.on_problem = problems.append
                    game = check_kept(library, *shown) if shown else library.latest()
                    if game:
                        library.save(
                            game,
                            lambda failure, problems=problems: failure and problems.append(failure),
                        )
                        library.writer.wait()
                # A cut in mid-checkpoint can garble the file's header, which is damage to be told.
                is_torn = fate == "torn" and disk.pending["games.sqlite3"]
                unexplained = [
                    each for each in problems if not is_torn or each.id != "games.mended"
                ]
                assert not (shown and unexplained), problems
                cuts, rescues = cuts + 1, rescues + bool(problems)
    assert shown, "the trace holds no screen"
    return {"screens": screens, "cuts": cuts, "rescued": rescues}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(run(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 600), "and nothing lost")
