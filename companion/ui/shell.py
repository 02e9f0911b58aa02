"""The root widget: holds one page, and hands it touches, keys and the table's events."""

import math
from typing import Any

from kivy.uix.widget import Widget

from companion.dialogue.inputs import Press
from companion.store.settings import SettingsFile
from companion.table.events import Event, Notice, Saving
from companion.table.table import Table
from companion.table.timing import RepeatGuard
from companion.ui.kit import theme
from companion.ui.kit.layout import VIEW, Point
from companion.ui.kit.page import Page
from companion.ui.notices import Notices

_TAB, _SPACE, _ENTER, _KEYPAD_ENTER = 9, 32, 13, 271


class Shell(Widget):
    def __init__(self, table: Table, settings: SettingsFile) -> None:
        super().__init__()
        self.table = table
        self.settings = settings
        self.page: Page | None = None
        self.notices = Notices(table.clock, lambda: (self.page or Page()).notice_box())
        self._touches, self._enters = RepeatGuard(table.clock), RepeatGuard(table.clock)
        self._last_touch: Point = (0, 0)
        self._keys_down: set[int] = set()
        self._keys_used = False
        self.add_widget(self.notices)

    def attach(self, window: Any) -> None:
        window.clearcolor = theme.NIGHT
        window.add_widget(self)
        window.bind(size=self._resized, on_key_down=self._key_down, on_key_up=self._key_up)
        self._resized(window, window.size)

    def detach(self, window: Any) -> None:
        window.unbind(size=self._resized, on_key_down=self._key_down, on_key_up=self._key_up)
        window.remove_widget(self)
        if self.page:
            self.page.leave()

    def show(self, page: Page) -> None:
        if self.page:
            self.page.leave()
            self.remove_widget(self.page)
        self.page = page
        page.shows_highlight = self._keys_used
        page.rebuild(keep_highlight=False)
        self.add_widget(page, index=1)
        self.notices.repaint()
        if page.spoken:
            self.table.say(page.spoken)

    def hear(self, event: Event) -> None:
        if isinstance(event, Notice):
            self.notices.add(event.text)
        elif isinstance(event, Saving):
            self.notices.show_unsaved(event.behind)
        elif self.page:
            self.page.hear(event)

    def on_touch_down(self, touch: Any) -> bool:
        if self.page is None or touch.is_mouse_scrolling:
            return True
        point = VIEW.from_window(touch.pos)
        if math.dist(point, self._last_touch) > theme.ADULT_FINGER:
            self._touches.reset()
        if not self._touches.accepts():
            return True
        self._last_touch = point
        return bool(self.page.skip_animation() or super().on_touch_down(touch))

    def _resized(self, _window: Any, size: tuple[int, int]) -> None:
        VIEW.resize(*size)
        self.notices.repaint()
        if self.page:
            self.page.rebuild()

    def _key_down(
        self, _window: Any, key: int, _code: int, _text: Any, modifiers: list[str]
    ) -> bool:
        # A key that is held down repeats; it is still one press.
        if key in self._keys_down or self.page is None:
            return True
        self._keys_down.add(key)
        if key == _SPACE:
            self.table.post(Press())
        elif key in (_TAB, _ENTER, _KEYPAD_ENTER):
            self._keys_used = self.page.shows_highlight = True
            if key == _TAB:
                self.page.move_highlight(-1 if "shift" in modifiers else 1)
            elif self._enters.accepts() and not self.page.skip_animation():
                self.page.take_highlighted()
        return True

    def _key_up(self, _window: Any, key: int, *_details: Any) -> None:
        self._keys_down.discard(key)
