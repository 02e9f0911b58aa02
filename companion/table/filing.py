"""The commands that write or remove a file. Every method is slow, and belongs in an errand."""

from collections.abc import Callable
from pathlib import Path

from companion.editions.built_in import BUILT_IN
from companion.editions.model import Edition
from companion.editions.naming import as_copy
from companion.editions.validation import EditionError
from companion.language.errors import cause_of
from companion.language.message import Message
from companion.rules.game import Game
from companion.store.config.edition_files import delete_edition, own_editions, save_edition
from companion.store.games.export import write_export
from companion.table.commands import Accepted, Refused, Reply


class Filing:
    def __init__(self, folder: Path, notice: Callable[[Message], None]) -> None:
        self._folder, self._notice = folder, notice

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
