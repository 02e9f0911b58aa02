"""One turn as the README shows it: python -m tools.pictures.animation docs/images/turn.gif"""

import os
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from companion.ui.kit import theme
from tests.support.positions import NAMES, game_at

_FRAME_SECONDS = 0.08
_CAPTION_HEIGHT = 44


def a_turn(family):
    """After each action, the seconds that it is left on show."""
    pawns = {"red": [11, 42], "blue": [18, "home"], "yellow": [38], "green": [52, 26]}
    (family.folder / "settings.toml").write_text('sound_device = "null"')
    game = game_at("travel", "5", names=NAMES, drawn=False, talk="brief", **pawns)
    family.sit_down_to(game, mute=False)
    yield 1.5
    family.press(then_wait=0)
    yield 3.2
    family.pick(11, then_wait=0)
    yield 3.4
    family.tap("Done", then_wait=0)
    yield 4.5


def captioned(family):
    """The screen, above what the voice is saying."""
    screen = family.screenshot()
    frame = Image.new("RGB", (screen.width, screen.height + _CAPTION_HEIGHT), "white")
    frame.paste(screen)
    said, middle = family.heard[-1], (screen.width / 2, screen.height + _CAPTION_HEIGHT / 2)
    font = ImageFont.truetype(theme.PLAIN, 22)
    ImageDraw.Draw(frame).text(middle, f"“{said}”" if said else "", "black", font, anchor="mm")
    return frame


def save_animation(path):
    from tests.support.family import Family  # it loads Kivy, so the display is chosen first

    frames = []
    with tempfile.TemporaryDirectory() as data:
        family = Family(Path(data))
        for seconds in a_turn(family):
            for _ in range(round(seconds / _FRAME_SECONDS)):
                family.wait(_FRAME_SECONDS)
                frames.append(captioned(family))
        family.switch_off()
    # With one palette, only what changes is stored.
    samples = Image.new("RGB", (frames[0].width, frames[0].height * 6))
    for row, frame in enumerate(frames[:: len(frames) // 5][:6]):
        samples.paste(frame, (0, row * frame.height))
    palette = samples.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    first.save(path, save_all=True, append_images=rest, duration=_FRAME_SECONDS * 1000, loop=0)


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "offscreen"
    save_animation(Path(sys.argv[1]))
