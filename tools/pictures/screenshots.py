"""Saves a screenshot of every screen.

Usage: python -m tools.pictures.screenshots FOLDER [WxH [LANGUAGE]]
The language is en, es, fr, or pseudo for a longer, accented one that is made up.
"""

import os
import sys
import tempfile
from pathlib import Path

from companion.language.catalogue import load_catalogue
from tests.support.pseudo_language import write_pseudo_language
from tests.support.tour import VISITS


def save_screenshots(folder, language):
    from tests.support.family import Family  # it reads the size, so that is set first

    folder.mkdir(parents=True, exist_ok=True)
    for visit in VISITS:
        with tempfile.TemporaryDirectory() as data:
            family = Family(Path(data))
            is_pseudo = language == "pseudo"
            family.catalogue = (
                write_pseudo_language(Path(data, language))
                if is_pseudo
                else load_catalogue(language)
            )
            try:
                for name in visit(family):
                    family.screenshot().save(folder / f"{name}.png")
            finally:
                family.switch_off()


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "offscreen"
    os.environ["SORRY_TEST_SIZE"] = sys.argv[2] if sys.argv[2:] else "800x480"
    save_screenshots(Path(sys.argv[1]), sys.argv[3] if sys.argv[3:] else "en")
