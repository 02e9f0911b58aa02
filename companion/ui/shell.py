"""The root widget: holds one page, and hands it touches, keys and the table's events."""

from collections.abc import Callable
from typing import Any

from kivy.uix.widget import Widget

from companion.dialogue.inputs import Control, Press
from companion.dialogue.prompt import Stage
from companion.language.catalogue import Catalogue
from companion.store.config.settings import SettingsFile
from companion.table.events import Event, Notice, OneButton, Pressed, Rescuing, SaveStatus, Scene
from companion.table.table import Table
from companion.ui.dimmer import Dimmer
from companion.ui.kit import theme
from companion.ui.kit.fonts import FONTS
from companion.ui.kit.language import LANGUAGE
from companion.ui.kit.layout import VIEW
from companion.ui.kit.page import Page
from companion.ui.kit.touch import landing
from companion.ui.machine import Machine
from companion.ui.notices import Notices
from companion.ui.repeats import Repeats
from companion.ui.system_fonts import fonts_with
from companion.ui.touch_drivers import is_finger

_BACKSPACE, _TAB, _SPACE, _ENTER, _KEYPAD_ENTER, _W, _F2 = 8, 9, 32, 13, 271, 119, 283
# Where W is on a keyboard whose layout has no Latin letters.
_W_SCANCODE, _LAST_LATIN = 26, 0x24F
# With one of these held, a key is meant for the desktop.
_SHORTCUTS = {"alt", "ctrl", "meta", "super"}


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
        self.notices = Notices(table.clock, self._lay_out)
        self.dimmer = Dimmer(table.clock, settings, machine.dim)
        self._window = window
        self._repeats = Repeats(table.clock)
        self._keys_down: set[int] = set()
        self._keys_used = False
        for widget in (self.page, self.notices, self.dimmer):
            self.add_widget(widget)
        window.clearcolor = theme.NIGHT
        window.add_widget(self)
        self._bindings = {
            "size": self._lay_out,
            "on_key_down": self._key_down,
            "on_key_up": self._key_up,
            "on_textinput": self._typed,
        }
        window.bind(**self._bindings)
        self.apply_settings()
        self._lay_out()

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
        self._repeats.guard_page(self._table.pace.done_wait * page.guards_repeats)
        page.shows_highlight = self._keys_used or self._settings.current.one_button
        page.rebuild(keep_highlight=False)
        self.add_widget(page, index=len(self.children))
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
            if isinstance(event, Scene):
                seconds = self._table.pace.repeat * self.page.guards_repeats
                self._repeats.guard_scene(seconds, shows_done=event.prompt.stage is Stage.CONFIRM)

    def on_touch_down(self, touch: Any) -> bool:
        point = landing(touch)
        if is_finger(touch):
            self._machine.note_touch()
        if touch.is_mouse_scrolling or not self._repeats.accepts_touch(
            point, self.page.tile_at(point)
        ):
            return True
        touch.ud["accepted"] = True
        return bool(
            self.dimmer.wake() or self.page.skip_animation() or super().on_touch_down(touch)
        )

    def on_touch_up(self, touch: Any) -> bool:
        if "accepted" in touch.ud:
            self._repeats.made()
        return False  # each widget follows its own fingers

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

    def _lay_out(self, *_details: Any) -> None:
        self.page.skip_animation()  # its end may build the page, or lead to another
        width, height = self._window.size
        VIEW.resize(width, height, self.notices.room)
        self.notices.repaint()
        self.dimmer.repaint()
        self.page.rebuild()

    def _key_down(
        self, _window: Any, key: int, scancode: int, _text: Any, modifiers: list[str]
    ) -> bool:
        if key == _F2 and {"ctrl", "alt"} <= set(modifiers):
            self._machine.make_way_for_login()
        if _SHORTCUTS.intersection(modifiers):
            return False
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
        elif key == _W or (scancode == _W_SCANCODE and key > _LAST_LATIN):
            if not self.page.takes_typing:
                self._table.post(Control.ROLL_CALL)
        elif key in (_TAB, _ENTER, _KEYPAD_ENTER):
            self._keys_used = self.page.shows_highlight = True
            if key == _TAB:
                self._repeats.forget()
                self.page.move_highlight(-1 if "shift" in modifiers else 1)
            elif self._takes_enter():
                self.page.take_highlighted()
        return True

    def _takes_enter(self) -> bool:
        page = self.page
        if page.highlight is not None and page.tiles[page.highlight].is_rapid:
            return True
        return self._repeats.accepts_enter() and not page.skip_animation()

    def _typed(self, _window: Any, text: str) -> None:
        is_the_button = text == " " and self._settings.current.one_button
        if self.page.takes_typing and self.page.is_live and not is_the_button:
            self.page.typed(text)

    def _key_up(self, _window: Any, key: int, *_details: Any) -> None:
        self._keys_down.discard(key)
        if key == _SPACE:
            self._table.post(Control.RELEASE)
