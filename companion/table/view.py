"""What a screen may see of the table. To change anything, it sends a command."""

from typing import Protocol

from companion.rules.game import Game
from companion.table.events import Scene
from companion.table.timing import Clock, Pace


class TableView(Protocol):
    @property
    def game(self) -> Game | None: ...

    @property
    def scene(self) -> Scene | None: ...

    @property
    def pace(self) -> Pace: ...

    @property
    def clock(self) -> Clock: ...
