"""The app's own handle on the saved games: it saves in order, and has any damage mended."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from companion.language.message import Message
from companion.rules.game import Game
from companion.store.games import checking
from companion.store.games.archive import Archive
from companion.store.games.database import DamageError, StoreError
from companion.store.games.keeper import Keeper
from companion.store.games.record import Header, NewerGameError, Record, Snapshot
from companion.store.writer import Report, Writer

T = TypeVar("T")
_PROGRESS_STEPS = 50
# Between one game of an audit and the next, so that it never holds up play.
_AUDIT_REST_SECONDS = 0.02


class Library(Archive):
    """Only a second app is refused: all else is played through.

    What has not reached the disk is kept in memory. `on_problem` and `on_progress` are told from
    any thread; the second gets the share of a rescue that is done, and None at its end.
    """

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.on_progress: Callable[[float | None], None] = lambda _share: None
        self._keeper = Keeper(folder, lambda problem: self.on_problem(problem))
        # Held for each use of the disk, so that no reader sees a change half made.
        self._disk = threading.RLock()
        self._unsaved: dict[str, Snapshot] = {}
        self._in_play: Snapshot | None = None
        self._deleted: set[str] = set()
        self._needs_rescue = False
        self._stopping = threading.Event()
        self.auditor: threading.Thread | None = None
        self.writer = Writer("games")

    def save(self, game: Game, report: Report) -> None:
        """Commit the game as it is now, all or none, and make it the latest."""
        self._in_play = Snapshot.of(game)
        self._unsaved.pop(game.id, None)
        self._unsaved[game.id] = self._in_play

        def commit() -> None:
            with self._disk:
                saved = self._mending(self._commit_unsaved)
                report(None)  # the screen need not wait for the second copy
                self._copy_to_spares(saved)

        self.writer.submit(commit, lambda failure: report(failure) if failure else None)

    def delete(self, game_id: str) -> None:
        self._deleted.add(game_id)
        self._unsaved.pop(game_id, None)
        self._submit(partial(self._keeper.delete, game_id))

    def load(self, game_id: str) -> Game | None:
        if unsaved := self._unsaved.get(game_id):
            return unsaved.game
        try:
            return super().load(game_id)
        except NewerGameError as error:
            self._tell_once(Message("games.left-alone", cause=error.message))
            return None

    def as_last_saved(self) -> Game | None:
        """The game in play, less whatever has been done to it since. It needs no disk."""
        last = self._in_play
        return last.copy() if last and last.game.id not in self._deleted else None

    def audit(self) -> None:
        """Check every game in the background, so that no damage lies in wait for more."""
        self.auditor = threading.Thread(target=self._audit, name="audit", daemon=True)
        self.auditor.start()

    def stop_mending(self) -> None:
        """Give up any audit or rescue. The next start takes it up again."""
        self._stopping.set()
        if self.auditor:
            self.auditor.join()

    def close(self) -> None:
        if self.auditor:
            self.stop_mending()
        self.writer.close()
        self._keeper.close()

    def _index(self) -> dict[str, bool]:
        unsaved = {each.game.id: each.finished for each in reversed(list(self._unsaved.values()))}
        index = {**unsaved, **super()._index(), **unsaved}
        return {game_id: over for game_id, over in index.items() if game_id not in self._deleted}

    def _record(self, game_id: str) -> Record | None:
        record, spare = checking.copies(self.folder, game_id)
        if record and spare != (record, False, False):
            self._submit(partial(self._mend_spare, game_id))
        return record

    def _read(self, from_database: Callable[[], T], from_spares: Callable[[], T]) -> T | None:
        def examined() -> T:
            with self._disk:
                self._keeper.examine()
                return from_database()

        try:
            with suppress(DamageError):
                return examined()
            self._ask_for_rescue()
            self.writer.wait()
            return super()._read(examined, from_spares)
        except StoreError as error:
            self._tell_once(Message("games.unopened", cause=error.message))
            return None

    def _audit(self) -> None:
        for game_id in self._index():
            if self._stopping.wait(_AUDIT_REST_SECONDS):
                return
            self._read(partial(self._record, game_id), lambda: None)
        try:
            checking.check_structure(self.folder, self._stopping.is_set)
        except DamageError:
            self._ask_for_rescue()
        except StoreError:
            return  # it has been told already, or the app is closing

    def _ask_for_rescue(self) -> None:
        if not self._needs_rescue:
            self._needs_rescue = True
            self._submit(lambda: None)

    def _submit(self, job: Callable[[], None]) -> None:
        def locked() -> None:
            with self._disk:
                self._mending(job)

        self.writer.submit(locked, lambda _failure: None)

    # The rest runs on the writer's thread.

    def _commit_unsaved(self) -> list[tuple[Snapshot, Header]]:
        saved = [(each, self._keeper.save(each)) for each in list(self._unsaved.values())]
        for snapshot, _ in saved:
            if self._unsaved.get(snapshot.game.id) is snapshot:
                del self._unsaved[snapshot.game.id]
        return saved

    def _copy_to_spares(self, saved: list[tuple[Snapshot, Header]]) -> None:
        for snapshot, header in saved:
            self._keeper.copy_to_spare(snapshot, header)

    def _mend_spare(self, game_id: str) -> None:
        try:
            self._keeper.mend_spare(game_id)
        except DamageError:
            raise
        except (OSError, StoreError):
            return  # it must not hold up the saves behind it

    def _mending(self, job: Callable[[], T]) -> T:
        if not self._needs_rescue:
            with suppress(DamageError):
                return job()
            self._needs_rescue = True
        self._rescue()
        self._needs_rescue = False
        self._copy_to_spares(self._commit_unsaved())  # until then their spares are ahead
        return job()

    def _rescue(self) -> None:
        shown = -1

        def progress(share: float) -> None:
            nonlocal shown
            if self._stopping.is_set():
                raise StoreError(Message("games.damaged"))
            self._keeper.keep_in_spares(list(self._unsaved.values()))
            if (step := int(share * _PROGRESS_STEPS)) != shown:
                shown = step
                self.on_progress(share)

        try:
            self._keeper.rescue(progress)
        finally:
            if shown >= 0:
                self.on_progress(None)
