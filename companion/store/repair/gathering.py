"""Checks every game in a folder, and gathers those that can be read. It changes no file."""

from collections.abc import Callable, Collection, Iterable
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from companion.language.message import Message
from companion.store.errors import DamageError
from companion.store.games.copies import MAIN, SPARE
from companion.store.games.database import Database
from companion.store.games.records import Index, Record
from companion.store.repair.merging import Merger

# A whole copy that is about to take the place of one of those two.
REBUILT = "rebuilt.sqlite3"
Progress = Callable[[float], None]


@dataclass
class Gathered:
    """Every game of a folder, in memory, and what was found on the way."""

    folder: Path
    merger: Merger
    # The files that hold all of it.
    whole: list[Path]
    # Those that are to be kept when they are replaced.
    to_set_aside: list[Path]
    is_damaged: bool
    # Whether it is certain which games there were.
    is_listed: bool
    # Whether any file is an earlier release's, and which are of no use once it is replaced.
    is_upgrade: bool = False
    leftovers: list[Path] = field(default_factory=list)

    @cached_property
    def index(self) -> Index:
        return self.merger.database.index()

    @property
    def is_loss_possible(self) -> bool:
        return bool(self.merger.incomplete) or (self.is_damaged and not self.is_listed)

    @property
    def problem(self) -> Message | None:
        """What the family is to be told."""
        if self.merger.incomplete:
            return Message("games.incomplete", count=len(self.merger.incomplete))
        if self.is_loss_possible:
            return Message("games.unreadable")
        if self.merger.diverged:
            return Message("games.diverged", count=len(self.merger.diverged))
        return Message("games.mended") if self.is_damaged else None

    def record(self, game_id: str) -> Record:
        """Read a game that is in the index."""
        if record := self.merger.database.record(game_id):
            return record
        raise DamageError

    def close(self) -> None:
        self.merger.database.close()


def gather(
    folder: Path,
    progress: Progress,
    *,
    in_hand: Iterable[Record] = (),
    suspects: Collection[Path | None] = (),
    merger: Merger | None = None,
    open_file: Callable[[Path], Database] = Database,
) -> Gathered:
    """Add the folder's games to `merger`, or to a new one. Raises `StoreError`.

    A game `in_hand` stands in for damaged copies of it, and `suspects` count as damaged.
    """
    merger = merger or Merger()
    with ExitStack() as files:
        # The spare is written second, so when it is read first it is never rightly ahead.
        spare, main, rebuilt = (
            files.enter_context(closing(open_file(folder / name)))
            for name in (SPARE, MAIN, REBUILT)
        )
        sources = [each for each in (main, spare, rebuilt) if each.is_ours]
        indexes = {each: each.index() for each in sources}
        is_listed = any(not each.is_damaged for each in sources)
        merger.add_all(sources, progress, in_hand)

    index = merger.database.index()
    copies = {folder / SPARE: spare, folder / MAIN: main}
    hurt = [path for path, each in copies.items() if each.is_damaged or path in suspects]
    if rebuilt.is_ours:
        # A log that has outlived its file was being removed, and may hold what was deleted.
        hurt = [path for path in hurt if path.exists()]
    whole = [
        path for path, each in copies.items() if indexes.get(each) == index and path not in hurt
    ]
    is_missing = False
    # A pulled plug can leave the spare behind, or a copy half replaced. Anything else is damage.
    if index.games and not rebuilt.is_ours:
        is_missing = not spare.is_ours
        if folder / MAIN not in (*whole, *hurt):
            hurt.append(folder / MAIN)
    return Gathered(folder, merger, whole, hurt, bool(hurt) or is_missing, is_listed)


def is_any_file_damaged(folder: Path, go_on: Callable[[], bool]) -> bool:
    """Verify every game of both files, one at a time, for as long as `go_on` says so."""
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
