"""The root widget: holds one page, and hands it the touches and events that are meant for it."""

from collections.abc import Callable
from typing import Any

from kivy.uix.widget import Widget

from companion.dialogue.prompt import Stage
from companion.gate.touches import Touch, Touches
from companion.language.catalogue import Catalogue
from companion.store.config.settings import SettingsFile
from companion.table.events import Event, Notice, Rescuing, SaveStatus, Scene
from companion.table.timing import Clock
from companion.ui.dimmer import Dimmer
from companion.ui.kit import theme
from companion.ui.kit.language import LANGUAGE
from companion.ui.kit.layout import VIEW, Box
from companion.ui.kit.page import Page
from companion.ui.kit.touch import landing
from companion.ui.machine import Machine
from companion.ui.notices import Notices
from companion.ui.touch_drivers import is_finger
from companion.words.phrases import Speak

# A finger that has been down for longer is only resting there.
_LONGEST_TOUCH_SECONDS = 3.0
_LOOK_AGAIN_SECONDS = 0.1


class Shell(Widget):
    """It asks `touches` whether each one counts, and is the gate's `Screen`."""

    def __init__(
        self,
        window: Any,
        touches: Touches,
        say: Speak,
        clock: Clock,
        settings: SettingsFile,
        machine: Machine,
        catalogue: Callable[[], Catalogue],
    ) -> None:
        super().__init__()
        self._window, self._touches, self._say = window, touches, say
        self._settings, self._machine, self._catalogue = settings, machine, catalogue
        self.page = Page()
        self.notices = Notices(clock, self._make_room)
        self._clock = clock
        # When each finger that is on the glass came down.
        self._fingers: dict[Any, float] = {}
        # Where each tile was in the window, before a notice last moved the page.
        self._before_the_move: dict[str, Box] = {}
        backlight = machine.appliance.dim if machine.appliance else lambda _dimmed: False
        self.dimmer = Dimmer(clock, settings, backlight)
        self._keys_used = False
        for widget in (self.page, self.notices, self.dimmer):
            self.add_widget(widget)
        window.clearcolor = theme.NIGHT
        window.add_widget(self)
        window.bind(size=self._lay_out)
        self.apply_settings()
        self._lay_out()

    def close(self) -> None:
        self._window.unbind(size=self._lay_out)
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
        page.say = self._say
        self._touches.page_opened(is_guarded=page.guards_repeats)
        page.shows_highlight = self._keys_used or self._settings.current.one_button
        page.rebuild(keep_highlight=False)
        self.add_widget(page, index=len(self.children))
        if page.spoken:
            self._say(page.spoken)
        page.shown()

    def show_the_highlight(self) -> None:
        """A key has been used, so from now on each page shows which tile Enter takes."""
        self._keys_used = self.page.shows_highlight = True

    def hear(self, event: Event) -> None:
        if isinstance(event, Notice):
            self.notices.add(event.message)
        elif isinstance(event, SaveStatus):
            self.notices.show_unsaved(event.behind)
        elif isinstance(event, Rescuing):
            self.notices.show_rescue(event.share)
        elif isinstance(event, Scene):
            self.dimmer.wake()
            self.page.hear(event)
            shows_done = event.prompt.stage is Stage.CONFIRM
            self._touches.scene_changed(is_guarded=self.page.guards_repeats, shows_done=shows_done)
        else:
            self.page.hear(event)

    def on_touch_down(self, touch: Any) -> bool:
        if is_finger(touch):
            self._machine.note_touch()
        if touch.is_mouse_scrolling or not self._touches.accepts_touch(self._described(touch)):
            return True
        touch.ud["accepted"] = True
        self._fingers[touch] = self._clock.now()
        # A touch that wakes the screen or skips an animation does nothing else.
        if self.dimmer.wake() or self.page.skip_animation():
            return True
        return bool(super().on_touch_down(touch))

    def on_touch_up(self, touch: Any) -> bool:
        if "accepted" in touch.ud:
            self._touches.made()
        self._fingers.pop(touch, None)
        return False  # each widget follows its own fingers

    def note_press(self) -> None:
        self.dimmer.wake()
        self.page.button_pressed()

    def step_on(self) -> None:
        page = self.page
        page.skip_animation()  # its end may lead to another page
        if page is self.page and not page.takes_press():
            self._highlight_the_next()

    def take_choice(self) -> None:
        page = self.page
        page.skip_animation()
        if page is not self.page:
            return
        if page.highlight is None:
            self._highlight_the_next()
        else:
            page.take_highlighted()

    def _highlight_the_next(self) -> None:
        page = self.page
        if page.tiles:
            page.move_highlight(1)
            self._say(page.tiles[page.highlight or 0].spoken)

    def _described(self, touch: Any) -> Touch:
        point = landing(touch)
        if tile := self.page.tile_at(point):
            old = self._before_the_move.get(tile.id)
            was_there = old is not None and old.contains(touch.opos)
            return Touch(point, theme.ADULT_FINGER, tile.box.contains, tile.is_rapid, was_there)
        return Touch(point, theme.ADULT_FINGER)

    def _make_room(self) -> None:
        """Move the page for a notice, but not from under a finger that is on its way somewhere."""
        now = self._clock.now()
        if any(now - down < _LONGEST_TOUCH_SECONDS for down in self._fingers.values()):
            self._clock.call_later(_LOOK_AGAIN_SECONDS, self._make_room)
        elif self.parent and self.notices.wants_other_room:
            self._before_the_move = {
                tile.id: Box(*tile.pos, *tile.size) for tile in self.page.tiles
            }
            if self._before_the_move:
                self._touches.page_moved()
            self._lay_out()

    def _lay_out(self, *_details: Any) -> None:
        self.page.skip_animation()  # its end may build the page, or lead to another
        width, height = self._window.size
        self.notices.take_room()
        VIEW.resize(width, height, self.notices.room)
        self.notices.repaint()
        self.dimmer.repaint()
        self.page.rebuild()
