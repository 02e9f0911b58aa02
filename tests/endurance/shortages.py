"""Each job that writes, short of memory and on a full disk: nothing lost, and nothing false said.

Usage: python -m tests.endurance.shortages [memory] [tmpfs] [ext4]
The disks take root. What is freed on the tmpfs can be used again. On the ext4 the jobs run as an
ordinary user, so with no room left, what they free goes to root's reserve.
"""

import ctypes
import os
import random
import re
import resource
import shutil
import sqlite3
import subprocess
import sys
import traceback
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from companion.cli.main import main
from companion.language.catalogue import english
from companion.language.errors import ExplainedError
from companion.store.games.game_store import GameStore
from companion.store.games.saved_games import SavedGames, trouble
from tests.support.games import advance
from tests.support.short_disks import (
    DATABASES,
    MENDED,
    PROCESSES,
    Faults,
    cut_in_half,
    fill_with_games,
    full,
    game_id,
    invoke,
    make_folder,
    mounted,
    open_every_game,
    restored,
    scratch_folder,
)

KB, MB = 2**10, 2**20
ROOMS = (0, 4 * KB, 16 * KB, 40 * KB, 72 * KB, 128 * KB, 512 * KB, 2 * MB, 6 * MB)
STOPS = ("clean stop", "pulled plug")
NOBODY = 65534
_PR_SET_KEEPCAPS, _CAPABILITY_VERSION_3, _CAP_DAC_READ_SEARCH = 8, 0x20080522, 1 << 2
_MOST_MEMORY, _PATIENCE_SECONDS = 64 * MB, 60
_CAUSES = {"memory": "memory", "tmpfs": "space|full|room", "ext4": "space|full|room"}


class Job(NamedTuple):
    """`run` is given the data folder and `file`, which are on the short disk."""

    run: Callable[[Path, Path], None]
    file: str = "unused"
    begins_with: str = "games"
    # How many games and people it adds, or None if it changes nothing.
    adds: tuple[int, int] | None = None
    needs_room: bool = True
    # Which of "folder" and "file" is on another disk.
    away: str = ""


class Held(NamedTuple):
    games: dict[str, tuple]
    people: set[str]


class Outcome(NamedTuple):
    status: int | None
    output: str
    errors: str


def command(arguments, folder, file):
    words = [str(file) if word == "FILE" else word for word in arguments.split()]
    main([*words, "--data-dir", str(folder)], prog_name="sorry-companion")


def in_the_app(work, folder, _file):
    """It exits as a command would. `work` may return a list, which is told how saving went."""
    told, reports = [], None
    try:
        with closing(GameStore(folder)) as store:
            store.on_problem = told.append
            reports = work(store)
            store.writer.wait()
    except (ExplainedError, MemoryError) as error:
        lift_memory_limit()
        if None not in (reports or ()):
            sys.exit(str(error) if isinstance(error, ExplainedError) else "out of memory")
    finally:
        lift_memory_limit()
        for problem in told:
            print(english().text(problem), file=sys.stderr)
    if reports is not None and None not in reports:
        sys.exit("\n".join(map(english().text, reports)))


def save_a_card(store):
    reports = []
    if game := store.latest():
        advance(game, random.Random(0))
        store.save(game, reports.append)
    return reports


def forget(store):
    store.forget("guest-1")


def rename(store):
    store.rename("guest-1", "Zelphine")


def show_the_latest(store):
    game = store.latest()
    print(game and (game.id, len(game.entries)))


def _command(arguments, **details):
    return Job(partial(command, arguments), **details)


def _app(work, **details):
    return Job(partial(in_the_app, work), **details)


WRITERS = {
    "delete-game": _command(f"delete-game {game_id(1)}", adds=(-1, -1), needs_room=False),
    "restore": _command("restore FILE", file="other.backup", adds=(3, 3)),
    "backup over another": _command("backup FILE", file="earlier.backup"),
    "backup to this disk": _command("backup FILE", file="new.backup", away="folder"),
    "doctor --report": _command("doctor --report FILE", file="report.txt"),
    "saving a card": _app(save_a_card, adds=(0, 0)),
    "forgetting": _app(forget, adds=(0, -1)),
    "renaming": _app(rename, adds=(0, 0)),
    "mending": _app(open_every_game, begins_with="damaged"),
    "upgrading version 2": _app(save_a_card, begins_with="version-2", adds=(0, 0)),
    "upgrading version 3": _app(save_a_card, begins_with="version-3", adds=(0, 0)),
}
READERS = {
    "games": _command("games", needs_room=False),
    "people": _command("people", needs_room=False),
    "export": _command("export", needs_room=False),
    "backup to another disk": _command(
        "backup FILE", file="earlier.backup", needs_room=False, away="file"
    ),
    "opening the app": _app(show_the_latest, needs_room=False),
}
JOBS = WRITERS | READERS


def lift_memory_limit():
    hard = resource.getrlimit(resource.RLIMIT_AS)[1]
    resource.setrlimit(resource.RLIMIT_AS, (hard, hard))


def become(user):
    """It may still read any file, since Python or the clone may be in root's home."""
    libc = ctypes.CDLL(None)
    assert libc.prctl(_PR_SET_KEEPCAPS, 1, 0, 0, 0) == 0
    os.setgroups([])
    os.setgid(user)
    os.setuid(user)
    header = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION_3)
    effective_and_permitted = (ctypes.c_uint32 * 6)(_CAP_DAC_READ_SEARCH, _CAP_DAC_READ_SEARCH)
    assert libc.capset(header, effective_and_permitted) == 0


def _child(run, streams, memory, user):
    for number, path in enumerate(streams, 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_TRUNC), number)
    # The check-up is to leave the real sound card and pins alone.
    os.environ.update(PATH="/nonexistent", GPIOZERO_PIN_FACTORY="mock")
    if user:
        become(user)
    if memory is not None:
        size = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        hard = resource.getrlimit(resource.RLIMIT_AS)[1]
        resource.setrlimit(resource.RLIMIT_AS, (size + memory, hard))
    try:
        run()
    finally:
        lift_memory_limit()  # so that a traceback can be printed


def held_in(folder, names=()):
    """Every game, and which of its players and of `names` are remembered."""
    with closing(SavedGames(folder)) as saved:
        saved.on_problem = lambda problem: None
        games = {id: saved.load(id) for id in saved.all_games()}
        seated = {id: [seat.name for seat in game.setup.seats] for id, game in games.items()}
        people = saved.people()
        return Held(
            {id: (seated[id], [each.state for each in game.entries]) for id, game in games.items()},
            set(filter(people.called, set(names).union(*seated.values()))),
        )


def make_beginnings(sound, games):
    """A folder for each way that a job begins and the app had stopped, and two backups."""
    files, (clean, pulled) = sound / "files", (sound / stop for stop in STOPS)
    files.mkdir(parents=True)
    pulled.mkdir()
    make_folder(clean / "games", range(games - 2))
    (clean / "games/settings.toml").write_text('serial_port = "off"\n')
    assert invoke(clean / "games", "backup", files / "earlier.backup").exit_code == 0
    other = make_folder(sound / "other", range(games, games + 3))
    assert invoke(other, "backup", files / "other.backup").exit_code == 0
    with closing(GameStore(clean / "games")) as store:
        fill_with_games(store, range(games - 2, games))
        _copy_while_open(clean / "games", pulled)
    for stop in (clean, pulled):
        cut_in_half(shutil.copytree(stop / "games", stop / "damaged") / DATABASES[0])
    for version in ("version-2", "version-3"):
        fixture = Path(__file__).parents[1] / "store" / version
        shutil.copytree(fixture, clean / version)
        live = shutil.copytree(fixture, sound / version)
        with closing(sqlite3.connect(live / DATABASES[0])) as database:
            [(number,)] = database.execute("PRAGMA user_version")
            database.executescript(f"PRAGMA journal_mode = WAL; PRAGMA user_version = {number}")
            _copy_while_open(live, pulled)


def _copy_while_open(folder, into):
    subprocess.run(["cp", "-r", folder, into], check=True)  # this process holds the locks
    assert list((into / folder.name).glob("*-wal"))


class Sweeps:
    """Runs the cases, and compares each with what the same job does when nothing is short."""

    def __init__(self, scratch, games):
        self.scratch, self.sound = scratch, scratch / "sound"
        self.counts, self.faults, self._usual = defaultdict(Counter), Faults(), {}
        make_beginnings(self.sound, games)

    def memory(self, name, step, successes=4):
        """Raise the limit from the process's own size, until the job succeeds time after time."""
        in_a_row = 0
        for memory in range(0, _MOST_MEMORY, step):
            went_well = self._case(name, STOPS[0], "memory", self.scratch, memory)
            in_a_row = in_a_row + 1 if went_well else 0
            if in_a_row == successes:
                return
        self.faults[f"memory, {name}: it never succeeds"].append(f"{_MOST_MEMORY // KB} kB")

    def disk(self, kind, names=JOBS, rooms=ROOMS):
        with mounted(self.scratch, kind) as disk:
            for name in names:
                for stop in STOPS:
                    for room in rooms:
                        self._case(name, stop, kind, disk, room)

    def table(self):
        columns = ("done", "refused", "python", "wrong")
        rows = [" " * 32 + "".join(f"{each:>8}" for each in columns)]
        for (kind, name), counts in self.counts.items():
            numbers = "".join(f"{counts[each]:8}" for each in columns)
            rows.append(f"{kind:8}{name:24}{numbers}")
        return "\n".join(rows)

    def _case(self, name, stop, kind, disk, amount):
        """Returns whether the job was done, with no fault."""
        job, usual = JOBS[name], self._with_plenty(name, stop)
        folder, file = self._lay_out(job, stop, disk)
        user = NOBODY if kind == "ext4" else None
        if user:
            places = [folder.parent, file.parent]
            subprocess.run(["chown", "-R", f"{user}:{user}", *places], check=True)
        if kind == "memory":
            outcome = self._run(job, folder, file, memory=amount)
        else:
            with full(disk, amount):
                outcome = self._run(job, folder, file, user=user)
        is_done = outcome.status == 0
        if job.file == "report.txt":  # its status is its verdict on the devices
            is_done = "Storage" in outcome.output
        faults = list(_in_what_it_said(job, kind, outcome, is_done, usual[0]))
        try:
            faults += self._in_what_it_left(job, folder, file, is_done, *usual[1:])
            if job.begins_with == "damaged":
                is_done = trouble(folder) is None
                self._run(job, folder, file)
            if trouble(folder):
                faults.append("the folder is left damaged")
        except Exception:
            faults.append("the folder cannot be read")
            outcome = outcome._replace(errors=traceback.format_exc())
        self.counts[kind, name]["done" if is_done else "refused"] += 1
        if _has_python_failed(kind, outcome):
            self.counts[kind, name]["python"] += 1
        if faults:
            self.counts[kind, name]["wrong"] += 1
        for fault in faults:
            said = " / ".join(outcome.errors.strip().splitlines()[-2:])
            self.faults[f"{kind}, {name}: {fault}"].append(f"{amount // KB} kB, {stop} ({said})")
        return is_done and not faults

    def _with_plenty(self, name, stop):
        """The job's outcome, and what the folder holds before and after it."""
        if (name, stop) not in self._usual:
            job = JOBS[name]
            before = held_in(self._lay_out(job, stop, self.scratch)[0])
            folder, file = self._lay_out(job, stop, self.scratch)
            outcome = self._run(job, folder, file)
            after = held_in(folder, before.people)
            added = tuple(len(new) - len(old) for new, old in zip(after, before, strict=True))
            assert before.games
            assert (None if after == before else added) == job.adds, (name, added, outcome)
            assert outcome.status == 0 or job.file == "report.txt", (name, outcome)
            assert name != "games" or all(id in outcome.output for id in before.games)
            self._usual[name, stop] = outcome, before, after
        return self._usual[name, stop]

    def _lay_out(self, job, stop, disk):
        here, away = disk / "here", self.scratch / "away"
        for place in (here, away):
            shutil.rmtree(place, ignore_errors=True)
            place.mkdir()
        folder = (away if job.away == "folder" else here) / "data"
        file = (away if job.away == "file" else here) / job.file
        shutil.copytree(self.sound / stop / job.begins_with, folder)
        if (self.sound / "files" / job.file).exists():
            shutil.copy(self.sound / "files" / job.file, file)
        return folder, file

    def _run(self, job, folder, file, memory=None, user=None):
        streams = self.scratch / "output", self.scratch / "errors"
        for path in streams:
            path.write_text("")
        run = partial(job.run, folder, file)
        child = PROCESSES.Process(target=_child, args=(run, streams, memory, user))
        child.start()
        child.join(_PATIENCE_SECONDS)
        status = child.exitcode
        if status is None:
            child.kill()
            child.join()
        return Outcome(
            status, *(each.read_text().replace(str(self.scratch), "") for each in streams)
        )

    def _in_what_it_left(self, job, folder, file, is_done, before, after):
        found = held_in(folder, before.people | after.people)
        if not (before.games.keys() & after.games.keys()) <= found.games.keys():
            yield "GAMES ARE LOST"
        if not (before.people & after.people) <= found.people:
            yield "PEOPLE ARE LOST"
        if found != (after if is_done else before):
            yield "it said done, and is not" if is_done else "it failed, and changed the games"
        if job.begins_with != "damaged":
            if list(folder.glob("damaged-*")):
                yield "a healthy file is set aside"
            sound = self.sound / STOPS[0] / job.begins_with
            if any((sound / each).exists() and not (folder / each).exists() for each in DATABASES):
                yield "a database is gone"
        earlier = self.sound / "files" / job.file
        if not is_done or job.file == "other.backup":
            if _bytes_of(file) != _bytes_of(earlier):
                yield "it was not to change the file, and did"
        elif file.suffix == ".backup":
            with restored(file, self.scratch) as copy:
                if held_in(copy) != before:
                    yield "THE BACKUP LACKS SOMETHING"
        elif job.file == "report.txt":
            yield from _in_the_report(file.read_text(), before)


def _in_what_it_said(job, kind, outcome, is_done, usual):
    # The check-up may rightly say that a device or a program is missing.
    output = outcome.output.partition("Storage")[2] if job.file == "report.txt" else outcome.output
    lines = [*output.splitlines(), *outcome.errors.splitlines()]
    if job.begins_with == "damaged":
        lines = [line for line in lines if MENDED not in line]
    if outcome.status is None:
        yield "it hangs"
    elif outcome.status < 0:
        yield f"it crashes with signal {-outcome.status}"
    elif re.search("Traceback|Exception ignored", outcome.errors):
        if not _has_python_failed(kind, outcome):
            yield "a traceback"
    elif not is_done and not re.search(_CAUSES[kind], outcome.errors, re.IGNORECASE):
        yield "the cause is not named"
    if re.search(r"\b(damaged|missing)", "\n".join(lines)):  # a traceback may quote is_damaged
        yield "a false word of damage"
    if kind != "memory" and not job.needs_room:
        if not is_done:
            yield "it needs no room, and is refused"
        elif job.file == "unused" and outcome.output != usual.output:
            yield "it shows something else"


def _has_python_failed(kind, outcome):
    """With no memory for a call or a clean-up, the interpreter prints a traceback of its own."""
    own = "SystemError: error return without exception set|Exception ignored"
    return kind == "memory" and re.search(own, outcome.errors) is not None


def _in_the_report(report, held):
    if "## Errors" not in report:
        yield "the report is not whole"
    if re.search("^(storage|unreadable):.*(damaged|missing)", report, re.MULTILINE):
        yield "the report has a false word of damage"
    if set(re.findall(r"^games: (\d+)", report, re.MULTILINE)) - {str(len(held.games))}:
        yield "the report miscounts the games"


def _bytes_of(file):
    return file.read_bytes() if file.exists() else None


if __name__ == "__main__":
    with scratch_folder() as temporary:
        sweeps = Sweeps(temporary, games=300)
        for shortage in sys.argv[1:] or _CAUSES:
            if shortage == "memory":
                for writer in WRITERS:
                    sweeps.memory(writer, step=256 * KB)
            else:
                sweeps.disk(shortage)
        print(sweeps.table(), sweeps.faults, sep="\n")
        sys.exit(bool(sweeps.faults))
