import re
import subprocess
import sys
from importlib import metadata
from pathlib import Path
from unittest import mock

import pytest
from PIL import Image, ImageChops

from companion.language.languages import LANGUAGES
from companion.ui.installing import STAGES, keep_painting, picture
from tests.support.framebuffer import plug_in

SYSTEMD = Path(__file__).parents[2] / "systemd"
PANEL = (720, 1280)


def paint(root, monkeypatch, moments):
    """What is painted at each moment, which is a stage and the console in front."""
    stride, stage, seen = plug_in(root, "vc4drmfb"), root / "stage", []
    screen, active = root / "dev/fb0", root / "sys/class/tty/tty0/active"
    active.parent.mkdir(parents=True)

    def next_moment():
        screen.write_bytes(b"")
        if not moments:
            return stage.unlink()
        name, console = moments.pop(0)
        stage.write_text(f"{name}\n")
        return active.write_text(f"{console}\n")

    def time_passes(_seconds):
        pixels = screen.read_bytes()
        seen.append(
            Image.frombytes("RGB", PANEL, pixels, "raw", "BGRX", stride) if pixels else None
        )
        next_moment()

    next_moment()
    monkeypatch.setattr("companion.ui.installing.time", mock.Mock(sleep=time_passes))
    keep_painting(root / "data", stage, "tty12", root)
    return seen


def test_it_follows_the_stage_in_every_language_and_leaves_other_consoles_alone(
    tmp_path, monkeypatch
):
    moments = [("installing", "tty12"), ("", "tty12"), ("no-wi-fi", "tty2"), ("no-wi-fi", "tty12")]
    working, offline = (
        picture(s, PANEL, 0, tuple(LANGUAGES), 0) for s in ("installing", "no-wi-fi")
    )
    assert paint(tmp_path, monkeypatch, moments) == [working, None, None, offline]


def test_an_update_is_in_the_familys_language_and_the_right_way_up(tmp_path, monkeypatch):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/settings.toml").write_text('language = "fr"\nscreen_turns = 1\n')
    first, second = paint(tmp_path, monkeypatch, [("updating", "tty12")] * 2)
    assert first == picture("updating", PANEL, 1, ("fr",), 0)
    assert second != first


@pytest.mark.parametrize("size", [(800, 480), PANEL])
@pytest.mark.parametrize("languages", [tuple(LANGUAGES), *((each,) for each in LANGUAGES)])
def test_every_stage_fits_the_screen(size, languages):
    for stage in STAGES:
        shown = picture(stage, size, 0, languages, 0)
        ground = Image.new("RGB", size, shown.getpixel((0, 0)))
        left, top, right, bottom = ImageChops.difference(shown, ground).getbbox()
        assert min(left, top, size[0] - right, size[1] - bottom) >= 16


def test_every_stage_of_the_install_has_a_picture():
    script = (SYSTEMD / "card/install").read_text() + (SYSTEMD / "trouble").read_text()
    named = re.findall(r"(?:task=|trouble=|  show |  echo (?=no))([a-z-]+)", script)
    assert set(named) == set(STAGES)


def test_it_needs_only_the_wheels_that_are_unpacked_for_it(tmp_path):
    unpacked = re.search(r"needed=\((.*)\)", (SYSTEMD / "show-progress").read_text())[1].split()
    program = """if True:
        import sys
        before = set(sys.modules)
        from companion.ui.installing import *
        keep_painting(Path("data"), Path("stage"), "tty12")
        picture("no-wi-fi", (800, 480), 0, tuple(LANGUAGES), 0)
        print(*{name.partition(".")[0] for name in set(sys.modules) - before})"""
    ran = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, stdout=-1, check=True)
    owners = metadata.packages_distributions()
    used = {each for name in ran.stdout.decode().split() for each in owners.get(name, ())}
    assert "pillow" in used
    assert not [name for name in used if not name.replace("-", "_").startswith(tuple(unpacked))]
