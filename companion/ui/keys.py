"""A real keyboard: Space is the button, Tab and Enter work the page, and the rest type."""

from collections.abc import Callable
from typing import Any

from companion.gate.gate import Gate
from companion.gate.presses import Button
from companion.store.config.settings import SettingsFile
from companion.table.commands import Say, Topic
from companion.ui.shell import Shell

_BACKSPACE, _TAB, _SPACE, _ENTER, _KEYPAD_ENTER, _W, _F2 = 8, 9, 32, 13, 271, 119, 283
# Where W is on a US keyboard. It stands for W unless it has another of the letters A to Z.
_W_SCANCODE, _A_TO_Z = 26, range(ord("a"), ord("z") + 1)
# With one of these held, a key is meant for the desktop.
_SHORTCUTS = {"alt", "ctrl", "meta", "super"}


class Keys:
    """Listens to the window until it is closed. `log_in` is for Ctrl+Alt+F2, on the appliance."""

    def __init__(
        self,
        window: Any,
        gate: Gate,
        shell: Shell,
        settings: SettingsFile,
        log_in: Callable[[], None] | None,
    ) -> None:
        self._window, self._gate, self._shell = window, gate, shell
        self._settings, self._log_in = settings, log_in
        self._down: set[int] = set()
        self._bindings = {
            "on_key_down": self._key_down,
            "on_key_up": self._key_up,
            "on_textinput": self._typed,
        }
        window.bind(**self._bindings)

    def close(self) -> None:
        self._window.unbind(**self._bindings)

    def _key_down(
        self, _window: Any, key: int, scancode: int, _text: Any, modifiers: list[str]
    ) -> bool:
        if self._log_in and key == _F2 and {"ctrl", "alt"} <= set(modifiers):
            self._log_in()
        if _SHORTCUTS.intersection(modifiers):
            return False
        if key == _BACKSPACE:
            self._typed(_window, "\b")
        is_typing = self._shell.page.takes_typing
        if is_typing and key == _SPACE and not self._settings.current.one_button:
            return True
        # The system sends a key that is held down again and again.
        if key in self._down:
            return True
        self._down.add(key)
        if key == _SPACE:
            self._gate.button_down(Button(is_still_down=lambda: _SPACE in self._down))
        elif self._shell.dimmer.wake():
            return True
        elif key == _W or (scancode == _W_SCANCODE and key not in _A_TO_Z):
            if not is_typing:
                self._gate.send(Say(Topic.ROLL_CALL), lambda _reply: None)
        elif key == _TAB:
            self._tab(-1 if "shift" in modifiers else 1)
        elif key in (_ENTER, _KEYPAD_ENTER):
            self._enter()
        return True

    def _tab(self, step: int) -> None:
        self._shell.show_the_highlight()
        self._gate.touches.forget()
        self._shell.page.move_highlight(step)

    def _enter(self) -> None:
        self._shell.show_the_highlight()
        page = self._shell.page
        is_rapid = page.highlight is not None and page.tiles[page.highlight].is_rapid
        if is_rapid or (self._gate.touches.accepts_enter() and not page.skip_animation()):
            page.take_highlighted()

    def _typed(self, _window: Any, text: str) -> None:
        page = self._shell.page
        is_the_button = text == " " and self._settings.current.one_button
        if page.takes_typing and page.is_live and not is_the_button:
            page.typed(text)

    def _key_up(self, _window: Any, key: int, *_details: Any) -> None:
        self._down.discard(key)
        if key == _SPACE:
            self._gate.button_up()
