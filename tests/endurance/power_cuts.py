"""Records the real app's writes, then opens the data folder as a power cut could have left it.

It does so for play, and for each of the jobs in `rewrites`.

Usage: python -m tests.endurance.power_cuts [SCREENS]
"""

import random
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from companion.store.games.game_store import GameStore
from tests.endurance.kills import check_kept, shown_in
from tests.endurance.rewrites import JOBS, command

SECTOR = 512
CALL = re.compile(r"^(?P<name>\w+)\((?:(?P<fd>\d+)<(?P<path>[^>]*)>)?(?P<rest>.*)\) += \d+")


def unescaped(text):
    return bytes.fromhex(text.replace("\\x", ""))


def record(folder, program):
    """The system calls that matter, in the order that they finished."""
    trace = folder.parent / "trace"
    calls = "trace=write,pwrite64,ftruncate,fsync,fdatasync,?unlink,?rename,unlinkat,?renameat"
    strace = ["strace", "-fqqy", "-xx", "-s", "2000000", "-e", calls, "-e", "status=successful"]
    subprocess.run([*strace, "-o", trace, *program], check=True, stdout=subprocess.DEVNULL)
    for line in trace.read_text().splitlines():
        if call := CALL.match(line.split(None, 1)[1]):
            name = call["name"].removesuffix("at")
            texts = [unescaped(each) for each in re.findall(r'"(.*?)"', call["rest"])]
            places = texts if name in ("unlink", "rename") else [unescaped(call["path"] or "")]
            path, *target = (Path(each.decode(errors="replace")) for each in places)
            if name == "write" and call["fd"] == "1":
                yield "printed", texts[0].decode(errors="replace")
            elif path == folder:
                yield "sync folder", None
            elif path.parent == folder and is_of_a_database(path):
                if name == "rename":
                    is_set_aside = target[0].parent != folder
                    yield "name", (path.name, None if is_set_aside else target[0].name)
                elif name == "unlink":
                    yield "name", (path.name, None)
                else:
                    number = re.search(r"(\d*)$", call["rest"])[1]
                    yield name, (path.name, texts[0] if texts else b"", int(number or 0))


def is_of_a_database(path):
    return ".sqlite3" in path.name and not path.name.endswith("-shm")


class File:
    def __init__(self, content=b""):
        self.safe, self.pending = bytearray(content), []


class Disk:
    """A write is safe once its file is synced, and a file's name once its folder is.

    Changes of name reach the disk in order, as on a file system with a journal.
    """

    def __init__(self, folder):
        files = filter(is_of_a_database, folder.glob("*"))
        # The folder's listing as it is on the disk, and after each change since.
        self.listings = [{path.name: File(path.read_bytes()) for path in files}]

    def apply(self, kind, detail):
        listing = self.listings[-1]
        if kind == "sync folder":
            self.listings = [listing]
        elif kind == "name":
            old, new = detail
            rest = {name: file for name, file in listing.items() if name != old}
            self.listings.append(rest | ({new: listing[old]} if new else {}))
        else:
            name, data, number = detail
            if name not in listing:
                self.listings.append(listing := listing | {name: File()})
            file = listing[name]
            if kind in ("fsync", "fdatasync"):
                while file.pending:
                    change(file.safe, *file.pending.pop(0))
            else:
                # A plain write is of a whole file, from its beginning.
                offset = 0 if kind == "write" else number
                file.pending.append((offset, None if kind == "ftruncate" else data))

    def is_in_a_checkpoint(self):
        return any(file.pending for name, file in self.listings[-1].items() if name.endswith("3"))

    def cut(self, folder, fate, dice):
        """Write out what survives: of the unsynced writes, none, or some of them torn."""
        listing = dice.choice(self.listings) if fate == "torn" else self.listings[0]
        for name, file in listing.items():
            content = bytearray(file.safe)
            for offset, data in file.pending if fate == "torn" else ():
                if data is None:
                    change(content, offset, None) if dice.random() < 0.5 else None
                    continue
                for start in range(offset - offset % SECTOR, offset + len(data), SECTOR):
                    piece = data[max(start - offset, 0) : start + SECTOR - offset]
                    luck = dice.random()
                    if luck < 0.9:
                        torn = piece if luck < 0.87 else dice.randbytes(len(piece))
                        change(content, max(start, offset), torn)
            (folder / name).write_bytes(content)


def change(content, offset, data):
    content.extend(bytes(max(offset - len(content), 0)))
    content[offset : None if data is None else offset + len(data)] = data or b""


def cuts_in(scratch, folder, program, dice):
    """Yields a folder as a cut left it, all that had been printed, and whether it may be torn."""
    disk, printed = Disk(folder), []
    for kind, detail in record(folder, program):
        if kind == "printed":
            printed.append(detail)
            # With every unsynced write dropped, this proves that the commit came first.
            fates = ["dropped", "torn"] if detail.startswith(("shown", "done")) else []
        else:
            disk.apply(kind, detail)
            fates = ["torn"] if kind != "pwrite64" or dice.random() < 0.15 else []
        for fate in fates:
            with tempfile.TemporaryDirectory(dir=scratch) as copy:
                disk.cut(Path(copy), fate, dice)
                yield Path(copy), printed, fate == "torn" and disk.is_in_a_checkpoint()


def run(scratch, screens, seed=0):
    folder, shown, cuts, mended = scratch.resolve() / "data", None, 0, 0
    app = [sys.executable, "-m", "tests.endurance.autoplay", folder, str(screens)]
    for copy, printed, is_torn in cuts_in(scratch, folder, app, random.Random(seed)):
        shown = next(shown_in(reversed(printed)), None)
        with closing(GameStore(copy)) as store:
            problems = []
            store.on_problem = problems.append
            game = check_kept(store, *shown) if shown else store.latest()
            if game:
                game.note_check()
                store.save(game, lambda failure, told=problems: failure and told.append(failure))
                store.writer.wait()
        # A cut in mid-checkpoint can garble a file's header, which is damage to be told.
        unexplained = [each for each in problems if not is_torn or each.id != "games.mended"]
        assert not (shown and unexplained), problems
        cuts, mended = cuts + 1, mended + bool(problems)
    assert shown, "the trace holds no screen"
    return {"screens": screens, "cuts": cuts, "mended": mended}


def cut_a_job(scratch, job, seed=0):
    """Only the databases are rebuilt, so an upgrade has no old spares to fall back on."""
    folder, cuts = scratch.resolve() / "job", 0
    code, check = JOBS[job](folder)
    for copy, printed, _ in cuts_in(scratch, folder, command(code, folder), random.Random(seed)):
        check(copy, "done\n" in printed)
        cuts += 1
    shutil.rmtree(folder)
    return cuts


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(run(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 600), "and nothing lost")
        for job in JOBS:
            print(f"{job}: {sum(cut_a_job(Path(scratch), job, seed) for seed in range(5))} cuts")
