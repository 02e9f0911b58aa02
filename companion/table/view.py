"""What the gate and the screens may see of the table. To change anything, they send a command."""

from typing import Protocol

from companion.dialogue.inputs import Input
from companion.rules.game import Game
from companion.table.events import Scene


class TableView(Protocol):
    """The part of `Table` that changes nothing. Each member is described there."""

    @property
    def game(self) -> Game | None: ...

    @property
    def scene(self) -> Scene | None: ...

    @property
    def asking(self) -> Scene | None: ...

    @property
    def is_paused(self) -> bool: ...

    def would_commit(self, answer: Input) -> bool: ...
