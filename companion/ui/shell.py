"""The root widget: holds one page, and hands it touches, keys and the table's events."""

import math
from collections.abc import Callable
from typing import Any

from kivy.uix.widget import Widget

from companion.dialogue.inputs import Control, Press
from companion.language.catalogue import Catalogue
from companion.store.config.settings import SettingsFile
from companion.table.events import Event, Notice, OneButton, Pressed, Rescuing, SaveStatus, Scene
from companion.table.table import Table
from companion.table.timing import RepeatGuard, Timer
from companion.ui.dimmer import Dimmer
from companion.ui.kit import theme
from companion.ui.kit.fonts import FONTS
from companion.ui.kit.language import LANGUAGE
from companion.ui.kit.layout import VIEW, Point
from companion.ui.kit.page import Page
from companion.ui.kit.touch import landing
from companion.ui.machine import Machine
from companion.ui.notices import Notices
from companion.ui.system_fonts import fonts_with
from companion.ui.touch_drivers import is_finger

_BACKSPACE, _TAB, _SPACE, _ENTER, _KEYPAD_ENTER, _W = 8, 9, 32, 13, 271, 119


class Shell(Widget):
    def __init__(
        self,
        table: Table,
        settings: SettingsFile,
        machine: Machine,
        catalogue: Callable[[], Catalogue],
        window: Any,
    ) -> None:
        super().__init__()
        self._catalogue = catalogue
        FONTS.look_with(fonts_with, table.notice)
        self._table, self._settings, self._machine = table, settings, machine
        self.page = Page()
        self.notices = Notices(table.clock, lambda: self.page.notice_box())
        self.dimmer = Dimmer(table.clock, settings, machine.dim)
        self._window = window
        self._touches, self._enters = RepeatGuard(table.clock), RepeatGuard(table.clock)
        self._last_touch: Point = (0, 0)
        # While it runs, a touch in the same place is a repeat of the one that opened this page.
        self._settling: Timer | None = None
        self._keys_down: set[int] = set()
        self._keys_used = False
        for widget in (self.page, self.notices, self.dimmer):
            self.add_widget(widget)
        window.clearcolor = theme.NIGHT
        window.add_widget(self)
        self._bindings = {
            "size": self._resized,
            "on_key_down": self._key_down,
            "on_key_up": self._key_up,
            "on_textinput": self._typed,
        }
        window.bind(**self._bindings)
        self.apply_settings()
        self._resized(window, window.size)

    def close(self) -> None:
        self._window.unbind(**self._bindings)
        self._window.remove_widget(self)
        self.dimmer.stop()
        self.page.leave()

    def apply_settings(self) -> None:
        settings, LANGUAGE.catalogue = self._settings.current, self._catalogue()
        VIEW.correct_touches(settings.touch_turns, settings.touch_mirrored, settings.screen_turns)
        self._window.rotation = -90 * settings.screen_turns % 360
        self.page.shows_highlight = self._keys_used or settings.one_button

    def show(self, page: Page) -> None:
        left, self.page = self.page, page
        self.remove_widget(left)
        left.leave()
        left.clear()
        page.say = self._table.say
        self._settle()
        if wait := self._table.pace.done_wait * page.guards_repeats:
            self._settling = self._table.clock.call_after_frame(wait, self._settle)
        page.shows_highlight = self._keys_used or self._settings.current.one_button
        page.rebuild(keep_highlight=False)
        self.add_widget(page, index=len(self.children))
        self.notices.repaint()
        if page.spoken:
            self._table.say(page.spoken)
        page.shown()

    def hear(self, event: Event) -> None:
        if isinstance(event, Pressed | Scene):
            self.dimmer.wake()
        if isinstance(event, Notice):
            self.notices.add(event.message)
        elif isinstance(event, SaveStatus):
            self.notices.show_unsaved(event.behind)
        elif isinstance(event, Rescuing):
            self.notices.show_rescue(event.share)
        elif isinstance(event, OneButton):
            self._one_button(held=event.held)
        else:
            self.page.hear(event)

    def on_touch_down(self, touch: Any) -> bool:
        point = landing(touch)
        if is_finger(touch):
            self._machine.note_touch()
        if math.dist(point, self._last_touch) > theme.ADULT_FINGER:
            self._touches.reset()
            self._settle()
        elif self.page.is_rapid_at(point):
            self._touches.reset()
        if touch.is_mouse_scrolling or self._settling or not self._touches.accepts():
            return True
        self._last_touch, touch.ud["accepted"] = point, True
        return bool(
            self.dimmer.wake() or self.page.skip_animation() or super().on_touch_down(touch)
        )

    def on_touch_up(self, touch: Any) -> bool:
        if "accepted" in touch.ud:
            self._touches.hold_for_frame()
        return False  # each widget follows its own fingers

    def _settle(self) -> None:
        if self._settling:
            self._settling.cancel()
        self._settling = None

    def _one_button(self, *, held: bool) -> None:
        page = self.page
        page.skip_animation()
        if page is not self.page or (not held and page.takes_press()):
            return
        if held and page.highlight is not None:
            page.take_highlighted()
        elif page.tiles:
            page.move_highlight(1)
            self._table.say(page.tiles[page.highlight or 0].spoken)

    def _resized(self, _window: Any, size: tuple[int, int]) -> None:
        VIEW.resize(*size)
        self.notices.repaint()
        self.dimmer.repaint()
        self.page.rebuild()

    def _key_down(
        self, _window: Any, key: int, _code: int, _text: Any, modifiers: list[str]
    ) -> bool:
        if key == _BACKSPACE:
            self._typed(_window, "\b")
        if self.page.takes_typing and key == _SPACE and not self._settings.current.one_button:
            return True
        # A key that is held down repeats; it is still one press.
        if key in self._keys_down:
            return True
        self._keys_down.add(key)
        if key == _SPACE:
            self._table.post(Press(still_down=lambda: _SPACE in self._keys_down))
        elif self.dimmer.wake():
            pass
        elif key == _W and not self.page.takes_typing:
            self._table.post(Control.ROLL_CALL)
        elif key in (_TAB, _ENTER, _KEYPAD_ENTER):
            self._keys_used = self.page.shows_highlight = True
            if key == _TAB:
                self.page.move_highlight(-1 if "shift" in modifiers else 1)
            elif self._is_on_a_rapid_tile():
                self.page.take_highlighted()
            elif self._enters.accepts():
                self._enters.hold_for_frame()
                if not self.page.skip_animation():
                    self.page.take_highlighted()
        return True

    def _is_on_a_rapid_tile(self) -> bool:
        page = self.page
        return page.highlight is not None and page.tiles[page.highlight].is_rapid

    def _typed(self, _window: Any, text: str) -> None:
        is_the_button = text == " " and self._settings.current.one_button
        if self.page.takes_typing and self.page.is_live and not is_the_button:
            self.page.typed(text)

    def _key_up(self, _window: Any, key: int, *_details: Any) -> None:
        self._keys_down.discard(key)
        if key == _SPACE:
            self._table.post(Control.RELEASE)
