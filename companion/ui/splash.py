"""The picture that stands in for the game while the appliance starts, restarts and shuts down.

It loads no Kivy, so that it comes early. The splash unit runs: python -m companion.ui.splash DIR
"""

import sys
import time
from contextlib import closing, suppress
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from companion.language.catalogue import load_catalogue
from companion.language.languages import ENGLISH
from companion.language.message import Message
from companion.store.config.settings import SettingsFile
from companion.ui.kit import masks, theme
from companion.ui.kit.layout import Point, Viewport
from companion.ui.kit.theme import Rgba
from hardware.framebuffer import framebuffers

_PAWN, _PAWN_STEP, _HOP = 136, 104, 22
_WIDEST_LINE = 0.88
_LOOK_SECONDS, _LOOKS = 0.25, 480
# As long as systemd/with-display waits for a touch display that comes after HDMI.
_LOOKS_FOR_ANOTHER = 40
_HIDE_CURSOR_AND_CLEAR = "\x1b[?25l\x1b[2J"


class Sheet:
    """A picture for a panel, turned as the game will be. Offsets are from its middle."""

    def __init__(self, size: tuple[int, int], screen_turns: int) -> None:
        upright = (size[1], size[0]) if screen_turns % 2 else size
        self._turns, self._view = screen_turns, Viewport()
        self._view.resize(*upright)
        self._picture = Image.new("RGB", upright, theme.as_bytes(theme.NIGHT))

    def pawns(self, down: float, hopping: int | None = None) -> None:
        view = self._view
        for index, paint in enumerate(theme.PAINTS.values()):
            offset = (index - 1.5) * _PAWN_STEP, down - _HOP if index == hopping else down
            tall = view.pixels(_PAWN / 2) * 2
            self._stamp(masks.icon("pawn", tall, grow=0.7), offset, theme.WHITE)
            self._stamp(masks.icon("pawn", tall), offset, paint.main)
            body = offset[0], offset[1] + _PAWN * 0.165
            self._stamp(masks.icon(paint.shape, view.pixels(_PAWN * 0.15) * 2), body, paint.on_main)

    def line(self, text: str, font: str, height: float, down: float, colour: Rgba) -> None:
        lettering = ImageFont.truetype(
            font, self._view.pixels(height), layout_engine=ImageFont.Layout.BASIC
        )
        if (share := lettering.getlength(text) / self._picture.width) > _WIDEST_LINE:
            lettering = lettering.font_variant(size=int(lettering.size * _WIDEST_LINE / share))
        pen = ImageDraw.Draw(self._picture)
        pen.text(self._pixel((0, down)), text, theme.as_bytes(colour), lettering, anchor="mm")

    def finish(self) -> Image.Image:
        return self._picture.rotate(-90 * self._turns, expand=True)

    def _pixel(self, offset: Point) -> tuple[int, int]:
        x, y = self._view.box.centre
        return self._view.pixels(x + offset[0]), self._view.pixels(y + offset[1])

    def _stamp(self, mask: Image.Image, offset: Point, colour: Rgba) -> None:
        x, y = self._pixel(offset)
        corner = x - mask.width // 2, y - mask.height // 2
        self._picture.paste(theme.as_bytes(colour), corner, mask)


def splash(size: tuple[int, int], screen_turns: int, language: str = ENGLISH) -> Image.Image:
    sheet, words = Sheet(size, screen_turns), load_catalogue(language)
    sheet.pawns(-80)
    sheet.line(words.text(Message("splash.title")), theme.BOLD, 50, 30, theme.WHITE)
    sheet.line(words.text(Message("splash.detail")), theme.PLAIN, 26, 92, theme.MIST)
    return sheet.finish()


def paint_console(screen_turns: int, root: Path = Path("/"), language: str = ENGLISH) -> bool:
    """Paint the firmware's picture if there is one yet, and each real screen as it comes."""
    painted, looks_left = set(), _LOOKS
    while looks_left:
        for screen in framebuffers(root):
            with suppress(OSError):
                if (screen.name, screen.driver) not in painted:
                    screen.show(splash(screen.size, screen_turns, language))
                    painted.add((screen.name, screen.driver))
                if not screen.is_from_firmware:
                    looks_left = min(looks_left, _LOOKS_FOR_ANOTHER)
        looks_left -= 1
        time.sleep(_LOOK_SECONDS)
    return bool(painted)


def main(data_dir: Path) -> None:
    print(_HIDE_CURSOR_AND_CLEAR, end="", flush=True)
    with closing(SettingsFile(data_dir)) as settings:
        turns, language = settings.current.screen_turns, settings.current.language
    if not paint_console(turns, language=ENGLISH if language == "auto" else language):
        print("No splash: the console has no framebuffer that can be used", file=sys.stderr)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
