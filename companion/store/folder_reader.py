"""What the screens may read of the data folder. Every method is slow."""

from collections.abc import Callable
from typing import Literal

from companion.editions.built_in import BUILT_IN, built_in
from companion.editions.model import Edition
from companion.language.message import Message
from companion.rules.game import Game
from companion.store.config.edition_files import own_editions
from companion.store.config.settings import SettingsFile
from companion.store.games.game_store import GameStore
from companion.store.people import People

Unsaved = Literal["game", "settings", "nothing"]
_PATIENCE_SECONDS = 3


class FolderReader:
    """Reads games, people and editions. Trouble that need not stop anyone goes to `notice`.

    On a disk that `discards` every write at the next boot, nothing counts as saved.
    """

    def __init__(
        self,
        store: GameStore,
        settings: SettingsFile,
        notice: Callable[[Message], None],
        *,
        discards: bool,
    ) -> None:
        self._store, self._folder, self._notice = store, store.folder, notice
        self._settings, self._discards = settings, discards

    def latest(self) -> Game | None:
        return self._store.latest()

    def latest_unfinished(self) -> Game | None:
        return next(filter(None, map(self._store.load, self._store.unfinished())), None)

    def games(self, first: int, count: int) -> tuple[list[Game], int]:
        """Some of the games, unfinished ones first, and how many there are in all."""
        ids = self._store.all_games()
        return list(filter(None, map(self._store.load, ids[first : first + count]))), len(ids)

    def people(self) -> People:
        return self._store.people()

    def unsaved(self) -> Unsaved:
        """What would be lost if the power went, once the writes under way have had their time."""
        self._store.writer.wait(_PATIENCE_SECONDS)
        self._settings.writer.wait(_PATIENCE_SECONDS)
        if self._discards or not self._store.is_saved:
            return "game"
        return "nothing" if self._settings.is_saved else "settings"

    def editions(self) -> list[Edition]:
        """The family's own, then the built-in ones."""
        own, problems = own_editions(self._folder)
        for problem in problems:
            self._notice(problem)
        return [*own, *map(built_in, BUILT_IN)]
