"""Connects the button box to the table."""

from companion.dialogue.inputs import Press
from companion.dialogue.prompt import Stage
from companion.rules.edition import COLOURS
from companion.table.events import Drawing, Event, Paused, Scene
from companion.table.table import Table
from hardware.box import ButtonBox


class BoxButtons:
    """Passes on the box's presses, and lights the lamp of the player whose press is due."""

    def __init__(self, table: Table, port: str) -> None:
        self._table = table
        self._box = ButtonBox(port, on_press=self._pressed, on_status=self._status)

    def __call__(self, event: Event) -> None:
        if isinstance(event, Scene) and event.prompt.stage is Stage.DRAW:
            self._box.light(event.prompt.colour)
        elif isinstance(event, Scene | Drawing | Paused):
            self._box.light(None)

    def close(self) -> None:
        self._box.close()

    def _pressed(self, button: str) -> None:
        if button == "any":
            self._table.post(Press())
        for colour in COLOURS:
            if button == colour:
                self._table.post(Press(colour))

    def _status(self, problem: str | None) -> None:
        self._table.notice(f"No button box: {problem}." if problem else "The button box is back.")
