"""The family's games and editions on disk. Every method is slow, and belongs in an errand."""

from collections.abc import Callable

from companion.editions.built_in import BUILT_IN, built_in
from companion.editions.model import Edition
from companion.editions.naming import as_copy
from companion.editions.validation import EditionError
from companion.language.errors import cause_of
from companion.language.message import Message
from companion.rules.game import Game
from companion.store.config.edition_files import delete_edition, own_editions, save_edition
from companion.store.games.export import write_export
from companion.store.games.library import Archive
from companion.store.games.roster import Person
from companion.table.commands import Accepted, Refused, Reply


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

    def export(self, game: Game) -> Reply:
        try:
            path = write_export(self._folder, game)
        except OSError as error:
            return Refused(Message("games.not-exported", cause=cause_of(error)))
        self._notice(Message("games.exported", path=f"{path.parent.name}/{path.name}"))
        return Accepted()

    def save_edition(self, edition: Edition) -> Reply:
        """One that can be played is accepted even if it cannot be written."""
        if edition.name in BUILT_IN:
            edition = as_copy(edition, {each.name for each in own_editions(self._folder)[0]})
        try:
            save_edition(self._folder, edition)
        except EditionError as error:
            return Refused(error.plain)
        except OSError as error:
            self._notice(Message("own-edition.not-saved", cause=cause_of(error)))
        return Accepted(edition)

    def delete_edition(self, name: str) -> Reply:
        try:
            delete_edition(self._folder, name)
        except OSError as error:
            return Refused(Message("own-edition.not-deleted", cause=cause_of(error)))
        return Accepted()
