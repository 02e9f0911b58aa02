"""Reads the saved games, even while the app is writing them."""

import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from companion.language.message import Message
from companion.rules.game import Game
from companion.rules.seats import Setup
from companion.store.games import checking
from companion.store.games.database import DamageError
from companion.store.games.record import Header, NewerGameError, Record
from companion.store.games.roster import Person, people_in
from companion.store.games.spares import Spares

log = logging.getLogger(__name__)
T = TypeVar("T")


class Archive:
    """Where the database is damaged it reads the spares, and tells `on_problem`."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._spares = folder, Spares(folder)
        self.on_problem: Callable[[Message], None] = partial(log.warning, "%s")
        self._told: set[Message] = set()

    def latest(self) -> Game | None:
        return next(filter(None, map(self.load, self._index())), None)

    def unfinished(self) -> list[str]:
        """The ids of the games that are still going, most recently played first."""
        return [game_id for game_id, finished in self._index().items() if not finished]

    def all_games(self) -> list[str]:
        """The unfinished ones first, and each kind most recently played first."""
        index = self._index()
        return sorted(index, key=index.__getitem__)

    def people(self) -> dict[str, Person]:
        """Everyone who has played under a name, most recent first."""

        def games() -> Iterator[tuple[Setup, list[str]]]:
            for header in self._headers():
                with suppress(NewerGameError):
                    yield header.read_setup(), (header.winner or "").split(",")

        return people_in(games())

    def load(self, game_id: str) -> Game | None:
        """Raises `NewerGameError`."""
        record = self._read(
            partial(self._record, game_id), lambda: self._spares.read(game_id).record
        )
        return record.game() if record else None

    def _index(self) -> dict[str, bool]:
        """Whether each game is finished, most recently played first."""
        return {header.id: bool(header.finished) for header in self._headers()}

    def _headers(self) -> list[Header]:
        def from_database() -> list[Header]:
            return list(checking.headers(self.folder).values())

        def from_spares() -> list[Header]:
            records = (self._spares.read(game_id).record for game_id in self._spares.ids())
            return sorted((each.header for each in records if each), key=lambda each: -each.played)

        return self._read(from_database, from_spares) or []

    def _record(self, game_id: str) -> Record | None:
        return checking.copies(self.folder, game_id).record

    def _read(self, from_database: Callable[[], T], from_spares: Callable[[], T]) -> T | None:
        try:
            return from_database()
        except DamageError:
            if not (found := from_spares()):
                raise
            self._tell_once(Message("games.from-spares"))
            return found

    def _tell_once(self, problem: Message) -> None:
        if problem not in self._told:
            self._told.add(problem)
            self.on_problem(problem)
