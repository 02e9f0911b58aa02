"""Asks which language to use. Each is named in its own words, for whoever cannot read this one."""

from collections.abc import Callable
from functools import partial
from itertools import cycle

from companion.editions.model import Colour
from companion.language.languages import LANGUAGES
from companion.language.message import Message
from companion.ui.kit import theme, widgets
from companion.ui.kit.language import LANGUAGE
from companion.ui.kit.layout import Box
from companion.ui.kit.options_page import OptionsPage
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import Option
from companion.ui.kit.widgets import OnTap

_COLOURS: tuple[Colour, ...] = ("blue", "red", "green")


class LanguagePage(OptionsPage):
    """`on_press` is a way on for a screen that takes no touch at all."""

    def __init__(self, pick: Callable[[str], object], on_press: OnTap = lambda: None) -> None:
        options = [
            Option(
                Message("language-name", language=language),
                None,
                partial(_paint_greeting, language, colour),
                partial(pick, language),
                widgets.ALERT if language == LANGUAGE.catalogue.language else widgets.PAPER,
                f"language:{language}",
            )
            for language, colour in zip(LANGUAGES, cycle(_COLOURS))
        ]
        title = Message("which-language")
        super().__init__(title, title.detail, options)
        self.spoken, self._on_press = title, on_press

    def button_pressed(self) -> None:
        if self.is_live:
            self._on_press()


def _paint_greeting(language: str, colour: Colour, p: Painter, box: Box) -> None:
    paint, wide = theme.PAINTS[colour], min(box.w - 8, 190)
    bubble = Box.around((box.centre[0], box.centre[1] - 8), wide, min(box.h - 28, wide * 0.6))
    p.disc((bubble.x + 30, bubble.bottom + 4), 13, paint.main)
    p.disc((bubble.x + 12, bubble.bottom + 20), 6, paint.main)
    p.rect(bubble, paint.main, 28)
    greeting = Message("language-name.greeting", language=language)
    p.text(greeting, bubble.inset(10), 40, paint.on_main, bold=True)
