"""The first boot sets itself up: the language, touch, the button, then each sound output."""

from collections.abc import Callable
from functools import partial

from companion.language.message import Message
from companion.ui.kit import theme, widgets
from companion.ui.kit.art import icon_picture
from companion.ui.kit.options_page import OptionsPage
from companion.ui.kit.page import Page
from companion.ui.kit.titled_page import Button, Option
from companion.ui.kit.widgets import OnTap
from companion.ui.machine import Machine
from companion.ui.navigator import Route
from companion.ui.screens.context import Context, Flow
from companion.ui.screens.machine.language import LanguagePage
from companion.ui.screens.machine.orienting import orient


class _ButtonPage(OptionsPage):
    def __init__(self, onward: OnTap) -> None:
        thing = Option.of(Message("press-it-now"), icon_picture("button", *theme.PAINTS["red"][:2]))
        skip = Button(Message("no-button"), "next", onward, widgets.QUIET)
        super().__init__(Message("press-your-button"), None, [thing], [skip])
        self._onward = onward

    def button_pressed(self) -> None:
        if self.is_live:
            self._onward()


class FirstBoot(Flow):
    def __init__(self, context: Context, machine: Machine, then: Route) -> None:
        super().__init__(context)
        self._machine, self._then = machine, then

    def begin(self) -> None:
        touch = self._touch

        def ask_button() -> None:
            self._nav.replace(_ButtonPage(partial(self._ask_sound, self._nav.open, 0)))

        def oriented() -> None:
            # On a panel that was turned, the first tap will have landed on the wrong language.
            if self._touch == touch:
                ask_button()
            else:
                self._nav.replace(self._asking_language(ask_button))

        line_up = partial(orient, self._nav, self._settings, self._send.settings, oriented)
        self._nav.open(self._asking_language(line_up))

    @property
    def _touch(self) -> tuple[int, bool]:
        return self._settings().touch_turns, self._settings().touch_mirrored

    def _asking_language(self, then: OnTap) -> Route:
        def pick(language: str) -> None:
            self._send.settings(language=language)
            then()

        return lambda: LanguagePage(pick, on_press=then)

    def _ask_sound(self, show: Callable[[Route], object], index: int) -> None:
        """Each question lists the outputs afresh, since one may be plugged in meanwhile."""

        def ask(outputs: dict[str, Message]) -> None:
            if index >= len(outputs):
                show(self._nothing_heard_page())
                return
            device = list(outputs)[index]
            hint = Message(
                "did-you-hear.detail", output=outputs[device], more=index + 1 < len(outputs)
            )
            show(self._sound_page(device, hint, index))
            self._machine.test_sound(device)

        self._nav.fetch(self._machine.sound_outputs, ask)

    def _sound_page(self, device: str, hint: Message, index: int) -> Page:
        heard = partial(self._finish, sound_device=device)
        options = [
            Option(Message("yes"), None, icon_picture("done", theme.INK), heard, widgets.GO),
            Option(
                Message("no"),
                None,
                icon_picture("close"),
                partial(self._ask_sound, self._nav.replace, index + 1),
            ),
            Option(
                Message("play-it-again"),
                None,
                icon_picture("sound"),
                partial(self._machine.test_sound, device),
            ),
        ]
        page = OptionsPage(Message("did-you-hear.title"), hint, options)
        page.spoken = None  # the test is the only thing to be heard
        return page

    def _nothing_heard_page(self) -> Page:
        options = [
            Option.of(Message("without-sound"), icon_picture("muted"), self._finish),
            Option.of(
                Message("try-sound-again"),
                icon_picture("turn"),
                partial(self._ask_sound, self._nav.replace, 0),
            ),
        ]
        title = Message("no-sound-yet")
        return OptionsPage(title, title.hint, options)

    def _finish(self, **settings: str) -> None:
        self._send.settings(first_boot_done=True, **settings)
        self._nav.start_over(self._then)
