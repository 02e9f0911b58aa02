"""Each command that reads, in a tight loop, while games are deleted and while a copy is mended.

Usage: python -m tests.endurance.readers [ROUNDS]
A reader must see the folder before a change or after it, and nothing else. The small disk, where
there is no room to set files aside, takes root.
"""

import hashlib
import shutil
import sys
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from companion.language.catalogue import english
from companion.language.errors import ExplainedError
from companion.store.games.game_store import GameStore
from companion.store.games.saved_games import trouble
from tests.support.short_disks import (
    DATABASES,
    MENDED,
    PROCESSES,
    Faults,
    cut_in_half,
    game_id,
    invoke,
    make_folder,
    mounted,
    open_every_game,
    restored,
    scratch_folder,
)

READERS = ("games", "people --json", "export", "backup", "doctor")
_REST_SECONDS = 0.02


class Reading(NamedTuple):
    began: float
    ended: float
    status: int
    output: str
    errors: str
    backup: Path | None = None


def read(reader, folder, backups):
    began = time.monotonic()
    if reader == "doctor":
        verdict = trouble(folder)
        return Reading(began, time.monotonic(), 0, "", english().text(verdict) if verdict else "")
    file = backups / "new"
    result = invoke(folder, *reader.split(), *([file] if reader == "backup" else []))
    ended, errors, kept = time.monotonic(), result.stderr, None
    if result.exception and not isinstance(result.exception, SystemExit):
        errors += repr(result.exception)
    if reader == "backup" and file.exists():  # those that are alike need be restored only once
        kept = file.replace(backups / hashlib.sha256(file.read_bytes()).hexdigest())
    return Reading(began, ended, result.exit_code, result.stdout, errors, kept)


def keep_reading(reader, folder, backups, signals):
    readings = [read(reader, folder, backups)]
    (signals / reader).touch()
    while not (signals / "stop").exists():
        readings.append(read(reader, folder, backups))
    return readings


class Races:
    """Changes a folder in this process, while each reader has a process of its own."""

    def __init__(self, scratch, games, deletions):
        self.scratch, self.backups = scratch, scratch / "backups"
        self.counts, self.faults, self._restored = defaultdict(Counter), Faults(), {}
        self.backups.mkdir()
        self.sound = make_folder(scratch / "sound", range(games))
        (self.sound / "settings.toml").write_text("volume = 60\n")
        # The latest goes first, so that each deletion changes what `export` prints.
        self.doomed = [game_id(games - 1 - number) for number in range(deletions)]
        with self._copy_on(scratch) as folder:
            self.stages = [self._at_rest(folder)]
            for each in self.doomed:
                assert invoke(folder, "delete-game", each).exit_code == 0
                self.stages.append(self._at_rest(folder))
        listed = [len(stage["games"][1].splitlines()) for stage in self.stages]
        assert listed == [games - number for number in range(deletions + 1)]
        self._pool = ProcessPoolExecutor(len(READERS), PROCESSES)

    def close(self):
        self._pool.shutdown()

    def deleting(self, disk):
        """Half of the games go by the command, and the rest as the app deletes them."""
        race, spans, half = f"deleting, {self._named(disk)}", [], len(self.doomed) // 2
        told = []
        with self._copy_on(disk) as folder:
            with self._being_read(folder) as readings:
                for each in self.doomed[:half]:
                    with self._change(race, spans):
                        if (result := invoke(folder, "delete-game", each)).exit_code:
                            self.faults[f"{race}: it is refused"].append(result.stderr.strip())
                with closing(GameStore(folder)) as store:
                    store.on_problem = told.append
                    for each in self.doomed[half:]:
                        with self._change(race, spans):
                            store.delete(each)
            for problem in told:
                self.faults[f"{race}: the app tells of a problem"].append(english().text(problem))
            self._judge(race, readings, spans, self.stages, lambda _reader, said: not said)
            if self._at_rest(folder) != self.stages[-1] or trouble(folder):
                self.faults[f"{race}: the folder ends up wrong"].append("the end")

    def mending(self, disk, name):
        race, spans = f"mending, {self._named(disk)}", []

        def is_true(reader, said):
            if reader == "doctor":
                return said in ("", verdict)
            return all(MENDED in line for line in said.splitlines())

        with self._copy_on(disk) as folder:
            cut_in_half(folder / name)
            verdict = read("doctor", folder, self.backups).errors
            assert verdict
            with (
                self._being_read(folder) as readings,
                self._change(race, spans),
                closing(GameStore(folder)) as store,
            ):
                store.on_problem = lambda problem: None
                open_every_game(store)
            self._judge(race, readings, spans, [self.stages[0]] * 2, is_true)
            if self._at_rest(folder) != self.stages[0] or trouble(folder):
                self.faults[f"{race}: the folder ends up wrong"].append(name)

    def table(self):
        rows = [f"{'':38}{'readings':>10}{'meanwhile':>10}{'wrong':>10}"]
        for (race, reader), counts in self.counts.items():
            numbers = "".join(f"{counts[each]:10}" for each in ("readings", "meanwhile", "wrong"))
            rows.append(f"{race:24}{reader:14}{numbers}")
        return "\n".join(rows)

    def _named(self, disk):
        return "roomy disk" if disk == self.scratch else "small disk"

    @contextmanager
    def _copy_on(self, disk):
        folder = shutil.copytree(self.sound, disk / "data")
        yield folder
        shutil.rmtree(folder)

    @contextmanager
    def _being_read(self, folder):
        """Yields a dictionary, which has each reader's readings once they have stopped."""
        signals, readings = self.scratch / "signals", {}
        signals.mkdir()
        loops = {
            reader: self._pool.submit(keep_reading, reader, folder, self.backups, signals)
            for reader in READERS
        }
        try:
            while not all((signals / each).exists() or loops[each].done() for each in READERS):
                time.sleep(_REST_SECONDS)
            yield readings
        finally:
            (signals / "stop").touch()
        readings.update((reader, loop.result()) for reader, loop in loops.items())
        shutil.rmtree(signals)

    @contextmanager
    def _change(self, race, spans):
        """Note when it begins and ends, and if it is refused."""
        began = time.monotonic()
        try:
            yield
        except ExplainedError as error:
            self.faults[f"{race}: it is refused"].append(str(error))
        spans.append((began, time.monotonic()))
        time.sleep(_REST_SECONDS)

    def _at_rest(self, folder):
        return {reader: self._shown(read(reader, folder, self.backups)) for reader in READERS}

    def _shown(self, reading):
        """Its status and output, and the games and people of any backup that it made."""
        if reading.backup and reading.backup not in self._restored:
            with restored(reading.backup, self.scratch) as folder:
                listings = (invoke(folder, each).stdout for each in ("games", "people"))
                self._restored[reading.backup] = sorted("".join(listings).splitlines())
        return reading.status, reading.output, self._restored.get(reading.backup)

    def _judge(self, race, readings, spans, stages, is_true):
        """A reading may show any stage that the folder was at while it was being made."""
        for reader, made in readings.items():
            for reading in made:
                first = sum(ended < reading.began for _, ended in spans)
                last = sum(began < reading.ended for began, _ in spans)
                faults = []
                if self._shown(reading) not in [each[reader] for each in stages[first : last + 1]]:
                    faults.append("it fails" if reading.status else "it shows what never was")
                if not is_true(reader, reading.errors):
                    faults.append("it says what is not so")
                counts = self.counts[race, reader]
                counts["readings"] += 1
                if first != last:
                    counts["meanwhile"] += 1
                if faults:
                    counts["wrong"] += 1
                for fault in faults:
                    said = (reading.errors + reading.output).partition("\n")[0][:100]
                    self.faults[f"{race}, {reader}: {fault}"].append(f"change {last} ({said})")


if __name__ == "__main__":
    with (
        scratch_folder() as roomy,
        mounted(roomy, "tmpfs") as small,
        closing(Races(roomy, games=40, deletions=36)) as races,
    ):
        for place in (roomy, small):
            for _ in range(int(sys.argv[1]) if sys.argv[1:] else 10):
                races.deleting(place)
                for database in DATABASES * 3:
                    races.mending(place, database)
        print(races.table(), races.faults, sep="\n")
        sys.exit(bool(races.faults))
