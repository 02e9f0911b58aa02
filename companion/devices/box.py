"""Connects the button box to the table."""

from collections.abc import Callable

from companion.dialogue.inputs import Press
from companion.editions.model import COLOURS
from companion.language.faults import fault_message
from companion.language.message import Message
from companion.table.events import Drawing, Event, Paused, Scene
from companion.table.table import Table
from hardware.box import ButtonBox
from hardware.faults import Fault

_PRESSES = {"any": Press(), **{str(colour): Press(colour) for colour in COLOURS}}


class BoxButtons:
    """Passes on the box's presses, and lights the lamp of the player whose press is due.

    `port` is "auto" or a path. `on_change` runs on the box's thread when `connected_port` changes,
    perhaps before this constructor returns.
    """

    def __init__(
        self, table: Table, port: str, *, on_change: Callable[[], None] | None = None
    ) -> None:
        self._table = table
        self._box = ButtonBox(
            port, on_press=self._pressed, on_status=self._status, on_change=on_change
        )

    @property
    def connected_port(self) -> str | None:
        return self._box.connected_port

    @property
    def has_answered(self) -> bool:
        return self._box.has_answered

    def __call__(self, event: Event) -> None:
        if isinstance(event, Scene) and event.wants_press:
            self._box.light(event.prompt.colour)
        elif isinstance(event, Scene | Drawing | Paused):
            self._box.light(None)

    def close(self) -> None:
        self._box.close()

    def _pressed(self, button: str) -> None:
        if button in _PRESSES:
            self._table.post(_PRESSES[button])

    def _status(self, fault: Fault | None) -> None:
        if fault:
            self._table.notice(Message("device.no-box", cause=fault_message(fault)))
        else:
            self._table.notice(Message("device.box-is-back"))
