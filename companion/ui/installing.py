"""The picture that says how an install from the card is going, or that the game cannot start.

It runs before anything is installed, from the few wheels that systemd/show-progress unpacks.
"""

import sys
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from functools import lru_cache
from itertools import cycle
from pathlib import Path

from PIL import Image

from companion.language.catalogue import load_catalogue
from companion.language.languages import LANGUAGES
from companion.language.message import Message
from companion.store.config.settings import SettingsFile
from companion.ui.kit import theme
from companion.ui.splash import Sheet
from hardware.framebuffer import framebuffers

# Each stage's heading, its second line, and whether work is going on.
STAGES = {
    "installing": (Message("card-installing.title"), Message("card-installing.detail"), True),
    "updating": (Message("card-updating.title"), Message("card-updating.detail"), True),
    "no-wi-fi": (Message("card-no-wi-fi.title"), Message("card-no-wi-fi.detail"), False),
    "not-joined": (Message("card-not-joined.title"), Message("card-not-joined.detail"), False),
    "no-internet": (Message("card-no-internet.title"), Message("card-no-internet.detail"), False),
    "wrong-clock": (Message("card-wrong-clock.title"), Message("card-wrong-clock.detail"), False),
    "no-start": (Message("card-no-start.title"), Message("card-no-start.detail"), False),
    "failed": (Message("card-failed.title"), Message("card-failed.detail"), False),
    "not-updated": (Message("card-not-updated.title"), Message("card-not-updated.detail"), False),
}
_HOP_SECONDS = 1


@lru_cache(maxsize=2 * len(theme.PAINTS))
def picture(
    stage: str, size: tuple[int, int], screen_turns: int, languages: Sequence[str], hop: int
) -> Image.Image:
    sheet, (title, detail, busy) = Sheet(size, screen_turns), STAGES[stage]
    pawns, first, scale = (-80, 30, 1.0) if len(languages) == 1 else (-128, -14, 0.76)
    sheet.pawns(pawns, hop if busy else None)
    for row, words in enumerate(map(load_catalogue, languages)):
        down = first + row * 84
        sheet.line(words.text(title), theme.BOLD, 38 * scale, down, theme.WHITE)
        sheet.line(words.text(detail), theme.PLAIN, 26 * scale, down + 52 * scale**2, theme.MIST)
    return sheet.finish()


def keep_painting(data_dir: Path, stage_file: Path, console: str, root: Path = Path("/")) -> None:
    """Until the file is gone. Whatever else resets the console, the picture is soon back."""
    with closing(SettingsFile(data_dir)) as settings:
        turns, chosen = settings.current.screen_turns, settings.current.language
    # Nobody has been asked for their language before the first boot.
    languages = tuple(LANGUAGES) if chosen == "auto" else (chosen,)
    for hop in cycle(range(len(theme.PAINTS))):
        if not stage_file.exists():
            return
        # A display's driver may be loading, and the stage may be half written.
        for screen in framebuffers(root):
            with suppress(OSError, KeyError):
                shown = picture(stage_file.read_text().strip(), screen.size, turns, languages, hop)
                # On any other console, somebody is logging in or the game is starting.
                if (root / "sys/class/tty/tty0/active").read_text().strip() == console:
                    screen.show(shown)
        time.sleep(_HOP_SECONDS)


if __name__ == "__main__":
    keep_painting(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])
