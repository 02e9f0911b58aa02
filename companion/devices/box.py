"""Connects the button box to the gate, and its lamps to the table's events."""

from collections.abc import Callable

from companion.editions.model import COLOURS
from companion.gate.gate import Gate
from companion.gate.presses import Button
from companion.language.message import Message, Tell
from companion.table.events import Drawing, Event, Paused, Scene
from companion.words.faults import fault_message
from hardware.box import ButtonBox
from hardware.faults import Fault

_BUTTONS = {"any": Button(), **{str(colour): Button(colour) for colour in COLOURS}}


class BoxButtons:
    """Passes on the box's presses, and lights the lamp of the player whose press is due.

    `port` is "auto" or a path. `on_change` runs on the box's thread when `connected_port` changes,
    perhaps before this constructor returns.
    """

    def __init__(
        self, gate: Gate, notice: Tell, port: str, *, on_change: Callable[[], None] | None = None
    ) -> None:
        self._gate, self._notice = gate, notice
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
        if button in _BUTTONS:
            self._gate.button_down(_BUTTONS[button])

    def _status(self, fault: Fault | None) -> None:
        if fault:
            self._notice(Message("device.no-box", cause=fault_message(fault)))
        else:
            self._notice(Message("device.box-is-back"))
