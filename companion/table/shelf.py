"""Reads the family's games and editions. Every method is slow, and belongs in an errand."""

from collections.abc import Callable

from companion.editions.built_in import BUILT_IN, built_in
from companion.editions.model import Edition
from companion.language.message import Message
from companion.rules.game import Game
from companion.store.config.edition_files import own_editions
from companion.store.games.archive import Archive
from companion.store.games.roster import Person


class Shelf:
    """Trouble that need not stop anyone goes to `notice`."""

    def __init__(self, archive: Archive, notice: Callable[[Message], None]) -> None:
        self._archive, self._folder, self._notice = archive, archive.folder, notice

    def latest(self) -> Game | None:
        return self._archive.latest()

    def latest_unfinished(self) -> Game | None:
        return next(filter(None, map(self._archive.load, self._archive.unfinished())), None)

    def games(self, first: int, count: int) -> tuple[list[Game], int]:
        """Some of the games, unfinished ones first, and how many there are in all."""
        ids = self._archive.all_games()
        return list(filter(None, map(self._archive.load, ids[first : first + count]))), len(ids)

    def people(self) -> dict[str, Person]:
        return self._archive.people()

    def editions(self) -> list[Edition]:
        """The family's own, then the built-in ones."""
        own, problems = own_editions(self._folder)
        for problem in problems:
            self._notice(problem)
        return [*own, *map(built_in, BUILT_IN)]
