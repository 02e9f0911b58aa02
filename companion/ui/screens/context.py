"""What every flow of screens is given."""

from collections.abc import Callable
from typing import NamedTuple

from companion.store.config.settings import Settings
from companion.store.folder_reader import FolderReader
from companion.table.timing import Clock, Pace
from companion.table.view import TableView
from companion.ui.navigator import Navigator
from companion.ui.screens.links import Links
from companion.ui.sender import Sender
from companion.words.phrases import NameSound


class Context(NamedTuple):
    nav: Navigator
    send: Sender
    table: TableView
    reader: FolderReader
    links: Links
    clock: Clock
    # It is slow.
    sound_of: Callable[[str], NameSound]
    # These two give what holds at the moment.
    settings: Callable[[], Settings]
    pace: Callable[[], Pace]


class Flow:
    """Decides which page follows which, and which command each one sends."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._nav, self._send, self._links = context.nav, context.send, context.links
        self._reader, self._settings = context.reader, context.settings
