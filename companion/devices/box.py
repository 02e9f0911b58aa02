"""Connects the button box to the table."""

import math
from collections.abc import Callable

from companion.dialogue.inputs import Press
from companion.editions.model import COLOURS
from companion.language.message import Message
from companion.table.events import Drawing, Event, Paused, Scene
from companion.table.table import Table
from companion.table.timing import REPEAT_SECONDS
from companion.words.faults import fault_message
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
        self._heard_at: dict[str, float] = {}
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
            self._box.light(event.prompt.presser)
        elif isinstance(event, Scene | Drawing | Paused):
            self._box.light(None)

    def close(self) -> None:
        self._box.close()

    def _pressed(self, button: str) -> None:
        if button not in _PRESSES:
            return
        # Counted from the last press that was heard, so one that sticks counts once in all.
        now = self._table.clock.now()
        last, self._heard_at[button] = self._heard_at.get(button, -math.inf), now
        if now - last >= REPEAT_SECONDS:
            self._table.post(_PRESSES[button])

    def _status(self, fault: Fault | None) -> None:
        if fault:
            self._table.notice(Message("device.no-box", cause=fault_message(fault)))
        else:
            self._table.notice(Message("device.box-is-back"))
