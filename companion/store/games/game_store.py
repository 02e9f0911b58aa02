"""Saves games in the background, deletes them, and has any damage mended."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from companion.language.message import Message
from companion.rules.game import Game
from companion.store.errors import DamageError, StoreError, plain_errors
from companion.store.files import SPEECH_CACHE
from companion.store.folder_lock import FolderLock, changing
from companion.store.games.copies import Copies
from companion.store.games.records import Changes, Index, Person, Record, Snapshot
from companion.store.games.saved_games import SavedGames
from companion.store.opening import gather_all, replacing
from companion.store.people import People, revised, told_either
from companion.store.repair import set_aside
from companion.store.repair.gathering import Gathered, is_any_file_damaged
from companion.store.repair.merging import Merger
from companion.store.writer import Report, Writer

_PROGRESS_SECONDS = 0.2
# Between one game of an audit and the next, so that it never holds up play.
_AUDIT_REST_SECONDS = 0.02
_SPARE_RETRY_SECONDS = 60


class GameStore(SavedGames):
    """Saves games in the background. Raises `StoreError` if another app has the folder.

    What has not reached the disk is kept in memory, and read from there. Only `save` and
    `as_last_saved` are quick. `on_problem` and `on_progress` are told from any thread; the second
    gets the share of a check of every game that is done, and None at its end.
    """

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.on_progress: Callable[[float | None], None] = lambda _share: None
        self._folder_lock: FolderLock | None = None
        with suppress(OSError):
            self._folder_lock = FolderLock(folder)
        # Held for each use of the disk, so that no reader sees a change half made.
        self._disk = threading.RLock()
        self._unsaved: dict[str, Snapshot] = {}
        self._unsaved_lock = threading.Lock()
        self._in_play: Snapshot | None = None
        # A game that is waiting to be saved must not bring these people back.
        self._forgotten: set[str] = set()
        self._retry_spare_at = 0.0
        self._stopping, self._audit_stopping = threading.Event(), threading.Event()
        self.auditor: threading.Thread | None = None
        self.writer = Writer("games")

    def close(self) -> None:
        self._stop_audit()
        self.writer.close()
        if isinstance(self._games, Copies):
            self._games.tidy()
        super().close()
        if self._folder_lock:
            self._folder_lock.close()

    def stop_mending(self) -> None:
        """Give up any check of every game. The next start takes it up again."""
        self._stopping.set()
        self._stop_audit()

    def save(self, game: Game, report: Report) -> None:
        """Commit the game as it is now, all or none. If it has changed, it becomes the latest."""
        self._in_play = Snapshot.of(game)
        with self._unsaved_lock:
            self._unsaved.pop(game.id, None)
            self._unsaved[game.id] = self._in_play
        # The screen is told after the first copy, and need not wait for the second.
        self.writer.submit(
            lambda: self._commit([], lambda: report(None)),
            lambda failure: report(failure) if failure else None,
        )

    @property
    def is_saved(self) -> bool:
        return not self._unsaved

    def as_last_saved(self) -> Game | None:
        """The game in play, less whatever has been done to it since. It needs no disk."""
        return self._in_play.copy() if self._in_play else None

    def load(self, game_id: str) -> Game | None:
        with self._disk:
            if unsaved := self._unsaved.get(game_id):
                self.people().put_names_in(unsaved.game)
                return unsaved.game
            try:
                return super().load(game_id)
            except StoreError as error:
                self._tell_once(Message("games.left-alone", cause=error.message))
                return None

    def index(self) -> Index:
        with self._disk:
            try:
                stored = super().index()
            except StoreError as error:
                self._tell_once(Message("games.unopened", cause=error.message))
                stored = Index({}, {})
            return self._with_unsaved(stored, self._waiting())[0]

    def delete(self, game_id: str) -> None:
        """Remove a game from every file, with anyone who is in no other. Raises `StoreError`."""
        with self._disk:
            self._erase({game_id}, self.people().only_in(game_id))
            self._drop_unsaved(lambda each: each.game.id == game_id)
            if self._in_play and self._in_play.game.id == game_id:
                self._in_play = None

    def forget(self, person_id: str) -> None:
        """Remove a person from every file. Their games stay, with no name. Raises `StoreError`."""
        with self._disk:
            self._erase(set(), self.people().ids_of(person_id))

    def rename(self, person_id: str, name: str) -> None:
        """Change a person's name in every game. Raises `StoreError`, as when it is taken."""
        with self._disk:
            people = self.people()
            person, holders = people.find(person_id) or Person(person_id, name), people.called(name)
            if holders and person not in holders:
                raise StoreError(Message("games.name-taken", name=holders[0].name))
            self._commit([revised(person, name=name)])

    def change_person(self, person_id: str, settings: dict[str, object]) -> None:
        """Change how a person plays their next games. Raises `StoreError`."""
        with self._disk:
            if person := self.people().find(person_id):
                self._commit([revised(person, **settings)])

    def merge(self, person_id: str, into: str) -> None:
        """Give one person's games, wins and points to another. Raises `StoreError`."""
        with self._disk:
            people = self.people()
            if not people.may_merge(person_id, into):
                raise StoreError(Message("games.have-met"))
            person = people.find(person_id) or Person(person_id, "")
            changed = [revised(person, same_as=people.resolve(into))]
            if (kept := people.find(into)) and person.told:
                changed.append(revised(kept, told=told_either(kept.told, person.told)))
            self._commit(changed)

    def add(self, additions: Callable[[Merger], None]) -> None:
        """Verify every game, add to them, and write both copies afresh. Raises `StoreError`."""
        with self._changing_files():
            gathered = self.gather()
            additions(gathered.merger)
            playing = self._in_play
            stored = gathered.merger.database.summary(playing.game.id) if playing else None
            with replacing(gathered) as files:
                files.with_additions()
            if playing and stored and stored.length > playing.summary.length:
                self._in_play = None  # a backup has taken it further

    def audit(self) -> None:
        """Check every game in the background, so that no damage lies in wait for more."""

        def check() -> None:
            rest = self._audit_stopping.wait
            with suppress(StoreError), plain_errors():
                if is_any_file_damaged(self.folder, lambda: not rest(_AUDIT_REST_SECONDS)):
                    self._in_the_background(self.gather)

        if isinstance(self._games, Copies):
            self.auditor = threading.Thread(target=check, name="audit", daemon=True)
            self.auditor.start()

    def _stop_audit(self) -> None:
        if self.auditor:
            self._audit_stopping.set()
            self.auditor.join()

    def _commit(self, people: list[Person], saved: Callable[[], None] = lambda: None) -> None:
        """Write every game that is waiting, and those people."""

        def commit(index: Index) -> None:
            _, changes = self._with_unsaved(index, waiting)
            if changes.games or changes.people or people:
                self._mended().commit(Changes(changes.games, changes.people + people), saved)
            else:
                saved()

        with self._disk, plain_errors():
            waiting = self._waiting()
            self._hold_folder()
            try:
                commit(self._opened().index)
            except DamageError:
                commit(self.gather().index)
            self._drop_unsaved(lambda each: any(each is written for written in waiting))
            has_no_spare = isinstance(self._games, Copies) and not self._games.has_spare
            if has_no_spare and time.monotonic() >= self._retry_spare_at:
                self._retry_spare_at = time.monotonic() + _SPARE_RETRY_SECONDS
                self._in_the_background(self.gather)

    def _with_unsaved(self, stored: Index, waiting: list[Snapshot]) -> tuple[Index, Changes]:
        """The index as it will be once those games are committed, and what that will write."""
        index = Index(dict(stored.games), dict(stored.people), stored.last_place)
        changes, place = Changes([], []), stored.last_place
        for snapshot in waiting:
            new, old = snapshot.summary, stored.games.get(snapshot.summary.id)
            if old and old.is_same_game(new):
                continue
            for person in People(index).changed_by(snapshot):
                if person.id not in self._forgotten:
                    index.people[person.id] = person
                    changes.people.append(person)
            number = max((game.commit_number for game in index.games.values()), default=0) + 1
            # Places rise whatever the clock says. It only orders the games of two boxes.
            place = max(place + 1, snapshot.taken_at)
            index.games[new.id] = snapshot.to_store(old, number, place)
            changes.games.append(snapshot._replace(summary=index.games[new.id]))
        return index, changes

    def _waiting(self) -> list[Snapshot]:
        with self._unsaved_lock:
            return list(self._unsaved.values())

    def _drop_unsaved(self, is_done: Callable[[Snapshot], bool]) -> None:
        with self._unsaved_lock:
            self._unsaved = {id: each for id, each in self._unsaved.items() if not is_done(each)}

    def _erase(self, games: set[str], people: set[str]) -> None:
        def remove_other_copies() -> None:
            set_aside.remove_copies(self.folder)
            if people:
                set_aside.remove(self.folder / SPEECH_CACHE)

        with self._changing_files():
            if not self._erase_in_place(games | people, remove_other_copies):
                gathered = self.gather()
                gathered.merger.database.erase(games | people)
                with replacing(gathered) as files:
                    files.with_removals(remove_other_copies)
        self._forgotten |= people
        if kept := set_aside.folders(self.folder, set_aside.UNREADABLE):
            self.on_problem(Message("games.unreadable-kept", path=kept[-1].name))

    def _erase_in_place(self, ids: set[str], once_sure: Callable[[], None]) -> bool:
        """SQLite's own deletion is quick, but needs sound files and room, and gives none back."""
        copies = self._opened()
        has_room = set_aside.has_room_to_spare(self.folder)
        if has_room and isinstance(copies, Copies) and copies.has_spare:
            with suppress(DamageError), changing(self.folder):
                copies.erase(ids, once_sure)
                return True
        return False

    @contextmanager
    def _changing_files(self) -> Iterator[None]:
        """Whatever comes of the change, the files are read afresh after it."""
        self._stop_audit()  # its open files would hold on to their space
        with self._disk, plain_errors():
            self._hold_folder()
            try:
                yield
            finally:
                self._let_go()

    def _mended(self) -> Copies:
        """The copies, once they hold whatever had to be gathered."""
        games = self._opened()
        if isinstance(games, Copies):
            return games
        self._stop_audit()
        with replacing(games) as files:
            self._games = copies = files.mend()
        games.close()
        return copies

    def _hold_folder(self) -> None:
        """Take the folder's lock, and notice if the folder or a file in it has gone."""
        if self._folder_lock and not self._folder_lock.is_current():
            self._let_go()
            self._folder_lock.close()
            self._folder_lock = None
            self.on_problem(Message("games.folder-gone"))
        self._folder_lock = self._folder_lock or FolderLock(self.folder)
        if isinstance(self._games, Copies) and self._games.have_files_gone():
            self._let_go()

    def _hold_off_changes(self) -> None:
        """Every change is this store's own."""

    def _gather_all(self) -> Gathered:
        before = self._games if isinstance(self._games, Copies) else None
        began, written = time.monotonic(), None
        told_at = began

        def progress(share: float) -> None:
            nonlocal told_at, written
            if self._stopping.is_set():
                raise DamageError
            if before and written is not self._in_play:
                written = self._in_play
                before.write_ahead(self._with_unsaved(before.index, self._waiting())[1])
            if time.monotonic() >= told_at + _PROGRESS_SECONDS:
                told_at = time.monotonic()
                self.on_progress(share)

        in_hand, playing = [], self._in_play
        if before and playing and (stored := before.index.games.get(playing.game.id)):
            in_hand.append(Record(stored, playing.lines()[: stored.length]))
        try:
            found = gather_all(self.folder, progress, in_hand, before.suspects if before else ())
        finally:
            if told_at != began:
                self.on_progress(None)
        # An earlier release's files are left as they are until there is something to save.
        if not found.is_upgrade and (found.problem or found.index.games):
            self._in_the_background(self._mended)
        return found

    def _in_the_background(self, job: Callable[[], object]) -> None:
        """A failure must not hold up the saves behind it, which will meet it themselves."""

        def locked() -> None:
            with self._disk, suppress(StoreError), plain_errors():
                self._hold_folder()
                job()

        self.writer.submit(locked, lambda _failure: None)
