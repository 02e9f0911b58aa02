"""The two databases of a data folder: kept in step, and each mended from the other."""

import logging
import os
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import NamedTuple

from companion.language.message import Message
from companion.store import set_aside, upgrade
from companion.store.errors import DamageError, StoreError, plain_errors
from companion.store.games.database import Database, files_of, remove_files
from companion.store.games.merging import Merger
from companion.store.games.records import Changes, Index, Record

log = logging.getLogger(__name__)

MAIN, SPARE = "games.sqlite3", "spare.sqlite3"
# Holds every game while neither of the other two does.
_REBUILT = "rebuilt.sqlite3"


class Gathered(NamedTuple):
    """Every game of a folder, in memory, and what was found on the way."""

    merger: Merger
    problem: Message | None
    # The files that have all of it, and those that are to be set aside.
    whole: list[Path]
    hurt: list[Path]
    is_loss_possible: bool
    old: upgrade.OldGames | None


class Copies:
    """Reads a folder's games, and changes nothing until it is asked to write.

    If the two files differ, or with `check_all`, it verifies and gathers every game in memory.
    `suspects` are files that count as damaged whatever that finds.
    """

    def __init__(
        self,
        folder: Path,
        progress: Callable[[float], None] = lambda _share: None,
        *,
        check_all: bool = False,
        in_hand: Iterable[Record] = (),
        suspects: Iterable[Path | None] = (),
    ) -> None:
        self.folder, self.suspects = folder, set(suspects)
        self.gathered: Gathered | None = None
        self._open: list[Database] = []
        self._inodes: dict[Path, int | None] = {}
        with ExitStack() as files, plain_errors():
            # The spare is written second, so when it is read first it is never rightly ahead.
            spare, main, rebuilt = (
                files.enter_context(closing(Database(folder / name)))
                for name in (SPARE, MAIN, _REBUILT)
            )
            is_plain = main.is_ours and spare.is_ours and not rebuilt.schema
            if is_plain and not check_all and not upgrade.has_old_games(folder, main):
                self.index = main.index()
                if self.index == spare.index() and not (main.is_damaged or spare.is_damaged):
                    files.pop_all()
                    self._use([main, spare])
                    return
            self.gathered = self._gather(main, spare, rebuilt, progress, in_hand)
            self.index = self.gathered.merger.database.index()

    def close(self) -> None:
        while self._open:
            self._open.pop().close()

    def tidy(self) -> None:
        """Open each file to write, since only a writer's close removes its log and index."""
        for database in self._open:
            with suppress(StoreError), database.transaction():
                pass

    @property
    def has_no_spare(self) -> bool:
        return len(self._open) == 1

    def have_files_gone(self) -> bool:
        """SQLite would go on committing to a removed file, which nobody can open again."""
        return any(inode not in (None, _inode(file)) for file, inode in self._inodes.items())

    def record(self, game_id: str) -> Record:
        """Read a game that is in the index. Raises `DamageError`."""
        database = self.gathered.merger.database if self.gathered else self._open[0]
        if record := database.record(game_id):
            return record
        raise DamageError

    def commit(self, changes: Changes, saved: Callable[[], None]) -> None:
        """Write to both copies. `saved` is called after the first, whose failure alone raises."""
        self.mend()
        first, *others = self._open
        stored = self._write(first, changes)
        self.index.games.update(stored.games)
        self.index.people.update(stored.people)
        saved()
        try:
            for other in others:
                self._write(other, changes)
        except StoreError as error:
            log.warning("could not write the second copy of the games: %s", error)
            self._open.pop().close()
        self._use(self._open)

    def write_ahead(self, changes: Changes) -> None:
        """Write to whichever copy takes it, for a game that goes on while both are checked."""
        for database in self._open:
            with suppress(StoreError):
                self._write(database, changes)

    def mend(self) -> None:
        """Replace each file that lacks anything of what was gathered."""
        if self.gathered:
            self._install(self.gathered, self.gathered.whole, self.gathered.hurt)

    def rewrite(self, change: Callable[[Merger], None], *, erases: bool = False) -> None:
        """Change what `check_all` gathered, and write both files afresh from it.

        If the change `erases` anything, no other file is left that could hold it.
        """
        gathered = self.gathered
        assert gathered is not None
        change(gathered.merger)
        if erases:
            with plain_errors():
                set_aside.remove_all(self.folder)
                if gathered.old and gathered.old.spares_have_all:
                    remove_files(self.folder / MAIN)  # on a full disk, that is the room to work in
        self._install(gathered, [], None if erases else gathered.hurt)

    def _gather(
        self,
        main: Database,
        spare: Database,
        rebuilt: Database,
        progress: Callable[[float], None],
        in_hand: Iterable[Record],
    ) -> Gathered:
        old = upgrade.read_old_games(self.folder, main, progress)
        sources = [each for each in (main, spare, rebuilt) if each.is_ours]
        merger = old.merger if old else Merger()
        indexes = {each.path: each.index() for each in sources}
        is_listed = old.is_listed if old else False
        is_listed |= any(not each.is_damaged for each in sources)
        merger.add_all(sources, progress, in_hand)
        index = merger.database.index()
        damaged = [each.path for each in (main, spare) if each.is_damaged]
        hurt = [path for path in self._paths if path in (*damaged, *self.suspects)]
        whole = [path for path in self._paths if indexes.get(path) == index and path not in hurt]
        # A spare that is only behind is what a pulled plug leaves. Anything else is damage.
        if index.games and main.path not in (*whole, *hurt):
            hurt.append(self.folder / MAIN)
        is_hurt = old.is_damaged if old else bool(hurt or (index.games and not spare.is_ours))
        is_loss_possible = bool(merger.incomplete) or (is_hurt and not is_listed)
        problem = Message("games.mended") if is_hurt else None
        if merger.incomplete:
            problem = Message("games.incomplete", count=len(merger.incomplete))
        elif is_loss_possible:
            problem = Message("games.unreadable")
        elif merger.diverged:
            problem = Message("games.diverged", count=len(merger.diverged))
        return Gathered(merger, problem, whole, hurt, is_loss_possible, old)

    def _install(self, gathered: Gathered, current: list[Path], keep: list[Path] | None) -> None:
        """Replace the files that are not `current`, each only while another holds every game.

        Each is removed first, so no free space is needed. With `keep`, old files are set aside.
        """
        database, live = gathered.merger.database, list(current)
        stale = sorted(
            (p for p in self._paths if p not in current), key=gathered.whole.__contains__
        )
        with plain_errors():
            if not gathered.whole and stale[0].exists():
                database.copy_to(self.folder / _REBUILT, journal="DELETE")
            aside = set_aside.Aside(
                self.folder, is_upgrade=bool(gathered.old), is_precious=gathered.is_loss_possible
            )
            for path in stale:
                try:
                    if keep and path in keep and path.exists():
                        aside.take(files_of(path)[:2])
                    remove_files(path)
                    database.copy_to(path)
                    live.append(path)
                except (OSError, StoreError) as error:
                    if not live or (keep is None and path.exists()):
                        raise
                    log.warning("the games are kept in one copy only: %s", error)
            if gathered.old:
                upgrade.retire_old_files(self.folder, None if keep is None else aside)
            remove_files(self.folder / _REBUILT)
            self.index, self.gathered, self.suspects = database.index(), None, set()
            self._use([Database(path) for path in reversed(self._paths) if path in live])

    def _write(self, database: Database, changes: Changes) -> Index:
        try:
            with database.transaction():
                for person in changes.people:
                    database.save_person(person)
                games = [database.save(each.summary, each.lines) for each in changes.games]
        except DamageError:
            self.suspects.add(database.path)
            raise
        return Index({each.id: each for each in games}, {each.id: each for each in changes.people})

    def _use(self, databases: list[Database]) -> None:
        files = [file for each in databases if each.path for file in files_of(each.path)[:2]]
        self._open, self._inodes = databases, {file: _inode(file) for file in files}

    @property
    def _paths(self) -> list[Path]:
        return [self.folder / SPARE, self.folder / MAIN]


def is_any_file_damaged(folder: Path, go_on: Callable[[], bool]) -> bool:
    """Verify every game of both files, for as long as `go_on` says so."""
    for name in (MAIN, SPARE):
        with closing(Database(folder / name)) as database:
            for game_id in database.index().games:
                if not go_on():
                    return False
                database.record(game_id)
            database.check_structure()
            if database.is_damaged:
                return True
    return False


def _inode(file: Path) -> int | None:
    return file.stat().st_ino if os.path.lexists(file) else None
