"""Hands commands to the store, and turns its answers into replies. Every method is slow."""

from collections.abc import Callable

from msgspec.structs import replace

from companion.editions.model import Edition
from companion.editions.validation import EditionError
from companion.language.errors import ExplainedError, cause_of
from companion.language.message import Message
from companion.rules.game import Game
from companion.rules.playability import check_edition
from companion.store.config.edition_files import delete_edition, path_of
from companion.store.config.edition_saving import save_changes
from companion.store.errors import StoreError
from companion.store.games.export import write_export
from companion.store.games.game_store import GameStore
from companion.store.restoring import restore_backup
from companion.table.commands import (
    Accepted,
    ChangePerson,
    DeleteGame,
    ForgetPerson,
    MergePeople,
    Refused,
    RenamePerson,
    Reply,
    Restore,
)

ChangeOfRecords = ChangePerson | DeleteGame | ForgetPerson | MergePeople | RenamePerson


class StoreCommands:
    """No method raises for a failure of the disk: it replies `Refused`, with the cause."""

    def __init__(self, store: GameStore, notice: Callable[[Message], None]) -> None:
        self._store, self._folder, self._notice = store, store.folder, notice

    def change_records(self, command: ChangeOfRecords) -> Reply:
        """Change a game or a person. It is accepted only once it is on the disk."""
        store = self._store
        try:
            match command:
                case DeleteGame(game_id):
                    store.delete(game_id)
                case ForgetPerson(person_id):
                    store.forget(person_id)
                case RenamePerson(person_id, name):
                    store.rename(person_id, name)
                case ChangePerson(person_id, settings):
                    store.change_person(person_id, settings)
                case MergePeople(person_id, into):
                    store.merge(person_id, into)
        except StoreError as error:
            return Refused(Message("games.not-changed", cause=error.message))
        return Accepted()

    def export(self, game: Game) -> Reply:
        """Write a game to the data folder, and tell the family where."""
        try:
            path = write_export(self._folder, game, self._store.people())
        except OSError as error:
            return Refused(Message("games.not-exported", cause=cause_of(error)))
        self._notice(Message("games.exported", path=f"{path.parent.name}/{path.name}"))
        return Accepted()

    def restore(self, command: Restore) -> Reply:
        """Add what a backup has. The reply says what that was."""
        try:
            news = restore_backup(self._store, command.backup)
        except StoreError as error:
            return Refused(Message("games.not-changed", cause=error.message))
        return Accepted(news=tuple(news))

    def save_edition(self, before: Edition, after: Edition, file: str) -> Reply:
        """Check and save an edition. One that can be played is accepted even if it is not saved."""
        try:
            check_edition(after)
        except EditionError as error:
            return Refused(error.plain)
        try:
            saved = save_changes(self._folder, before, after, path_of(file))
        except (OSError, ExplainedError) as error:
            self._notice(Message("own-edition.not-saved", cause=cause_of(error)))
            return Accepted(after)
        is_a_copy = saved.name != after.name
        return Accepted(replace(after, name=saved.name, title=saved.title) if is_a_copy else after)

    def delete_edition(self, name: str) -> Reply:
        """Remove the file of one of the family's own editions."""
        try:
            delete_edition(self._folder, name)
        except OSError as error:
            return Refused(Message("own-edition.not-deleted", cause=cause_of(error)))
        return Accepted()
