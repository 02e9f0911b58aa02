import subprocess
import sys

import pytest
from PIL import Image

from companion.ui.splash import splash
from hardware.framebuffer import Framebuffer


@pytest.mark.parametrize(("bits", "layout"), [(16, "BGR;16"), (32, "BGRX")])
def test_the_splash_reaches_a_framebuffer_with_padded_rows(tmp_path, bits, layout):
    stride = 736 * bits // 8
    facts = {"modes": "U:720x1280p-0", "stride": stride, "bits_per_pixel": bits}
    files = {f"sys/class/graphics/fb0/{name}": f"{fact}\n" for name, fact in facts.items()}
    for name, text in (files | {"dev/fb0": ""}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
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
