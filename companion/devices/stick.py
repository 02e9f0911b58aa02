"""What a grown-up does with a USB stick. It has its own thread, so a bad one holds up no game."""

import errno
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from companion.language.errors import cause_of
from companion.language.message import Message, Tell, passage
from companion.rules.game import Game
from companion.store import stick_files
from companion.store.backup import Backup, read_backup, write_backup
from companion.store.errors import StoreError
from companion.store.games.export import write_export
from companion.store.games.game_store import GameStore
from companion.store.games.saved_games import SavedGames
from companion.store.games.table_of_games import rows_of, write_table
from companion.table.background_jobs import BackgroundJobs
from companion.table.timing import Clock
from hardware import usb_stick

T = TypeVar("T")


class Stick:
    """`done` or `failed` is called on the drawing thread, once the stick is safe to pull out."""

    def __init__(
        self, store: GameStore, clock: Clock, notice: Tell, write_report: Callable[[Path], None]
    ) -> None:
        self._store, self._notice, self._write_report = store, notice, write_report
        self.jobs = BackgroundJobs(clock)

    def back_up(self, done: Tell, failed: Tell) -> None:
        def work(stick: Path) -> Message:
            self._store.writer.wait()
            path = stick_files.new_file(stick, stick_files.BACKUP)
            # A reader of its own, so that no save waits for the stick.
            with closing(SavedGames(self._store.folder)) as saved:
                contents, notes = write_backup(saved, path)
            said = Message("stick.backed-up", path=path.name, contents=contents.message)
            return Message("stick.and-note", said=said, note=passage(notes)) if notes else said

        self._use(work, done, failed, to_write=True)

    def report(self, done: Tell, failed: Tell) -> None:
        def work(stick: Path) -> Message:
            path = stick_files.new_file(stick, stick_files.REPORT)
            self._write_report(path)
            return Message("stick.saved", path=path.name)

        self._use(work, done, failed, to_write=True)

    def export(self, game: Game, done: Tell, failed: Tell) -> None:
        """Write that game, and the table of all games."""

        def work(stick: Path) -> Message:
            rows = rows_of(self._store)
            paths = write_export(stick, game, self._store.people()), write_table(stick, rows)
            path, table = (str(each.relative_to(stick)) for each in paths)
            return Message("stick.exported", path=path, table=table)

        self._use(work, done, failed, to_write=True)

    def find_backups(self, done: Callable[[list[str]], object], failed: Tell) -> None:
        self._use(stick_files.backups, done, failed, to_write=False)

    def read(self, name: str, done: Callable[[Backup], object], failed: Tell) -> None:
        self._use(lambda stick: read_backup(stick / name), done, failed, to_write=False)

    def notice(self, outcome: Message) -> None:
        """For an outcome that comes after its page has been left."""
        self._notice(outcome)

    def _use(
        self,
        work: Callable[[Path], T],
        done: Callable[[T], object],
        failed: Tell,
        *,
        to_write: bool,
    ) -> None:
        def attempt() -> Callable[[], object]:
            try:
                with usb_stick.mounted(to_write=to_write) as stick:
                    result = work(stick)
            except (usb_stick.StickError, StoreError, OSError) as error:
                cause = _explained(error)
                return lambda: failed(cause)
            return lambda: done(result)

        self.jobs.run(attempt, lambda tell: tell())


def _explained(error: Exception) -> Message:
    if isinstance(error, usb_stick.StickError):
        return Message(f"stick.{error.kind}")
    first = error.__cause__ or error
    if isinstance(first, OSError) and first.errno in (errno.ENOSPC, errno.EROFS):
        return Message("stick.full" if first.errno == errno.ENOSPC else "stick.read-only")
    cause = cause_of(error)
    if "path" in cause.args:
        # Where the stick is mounted means nothing to a family.
        cause = Message(cause.id, **cause.args | {"path": Path(str(cause.args["path"])).name})
    return Message("games.not-changed", cause=cause)
