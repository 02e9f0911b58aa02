import subprocess
import sys
from unittest import mock

import pytest
from PIL import Image

from companion.ui.splash import paint_console, splash
from hardware.framebuffer import Framebuffer
from tests.support.framebuffer import plug_in


def test_the_splash_waits_for_a_picture_and_paints_each_screen_as_it_comes(tmp_path, monkeypatch):
    coming, painted = [("fb0", "simple"), ("fb0", "vc4drmfb"), ("fb1", "drm-rp1-dsidrmf")], []

    def time_passes(_seconds):
        painted.append(
            [path.name for path in sorted(tmp_path.glob("dev/*")) if path.stat().st_size]
        )
        if coming:
            device, driver = coming.pop(0)
            plug_in(tmp_path, driver, device=device)

    monkeypatch.setattr("companion.ui.splash.time", mock.Mock(sleep=time_passes))
    assert paint_console(0, tmp_path)
    assert painted[:4] == [[], ["fb0"], ["fb0"], ["fb0", "fb1"]]
    assert len(painted) < 50


@pytest.mark.parametrize(("bits", "layout"), [(16, "BGR;16"), (32, "BGRX")])
def test_the_splash_reaches_a_framebuffer_with_padded_rows(tmp_path, bits, layout):
    stride = plug_in(tmp_path, "vc4drmfb", bits)
    screen = Framebuffer(tmp_path)
    picture = splash(screen.size, 0)
    screen.show(picture)
    shown = Image.frombytes(
        "RGB", (720, 1280), (tmp_path / "dev/fb0").read_bytes(), "raw", layout, stride
    )
    assert max(abs(a - b) for a, b in zip(shown.tobytes(), picture.tobytes(), strict=True)) < 8


def test_the_splash_is_turned_as_the_game_is():
    upright = splash((1280, 720), 0)
    assert splash((720, 1280), 1) == upright.transpose(Image.Transpose.ROTATE_270)


def test_the_splash_does_not_wait_for_kivy():
    check = "import sys, companion.ui.splash; assert 'kivy' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], check=True)
