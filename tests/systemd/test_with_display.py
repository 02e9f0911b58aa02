"""Choosing the DRM card, from a stand-in for /sys and /dev."""

import os
import subprocess
from pathlib import Path

import pytest

WITH_DISPLAY = Path(__file__).parents[2] / "systemd" / "with-display"


def plug_in(root, connectors):
    for name, status in connectors.items():
        card = root / "dev/dri" / name.partition("-")[0]
        for file, text in ((root / "sys/class/drm" / name / "status", status), (card, "")):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(f"{text}\n")


def start(root, looks, **environment):
    environment |= {"SORRY_COMPANION_ROOT": str(root), "SORRY_COMPANION_LOOKS": str(looks)}
    return subprocess.Popen(
        [WITH_DISPLAY, "sh", "-c", 'printf %s "${SDL_KMSDRM_DEVICE_INDEX-unset}"'],
        env={"PATH": os.environ["PATH"], **environment},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        text=True,
    )


def chosen_card(root, connectors, **environment):
    plug_in(root, connectors)
    return start(root, 0, **environment).communicate()[0]


def test_it_waits_for_the_real_driver(tmp_path):
    plug_in(tmp_path, {"card0-Unknown-1": "connected"})
    with start(tmp_path, 1000) as waiting:
        with pytest.raises(subprocess.TimeoutExpired):
            waiting.wait(0.6)
        plug_in(tmp_path, {"card1-DSI-1": "connected"})
        assert waiting.communicate()[0] == "1"


@pytest.mark.parametrize(
    ("connectors", "card"),
    [
        ({"card0-DSI-1": "connected", "card2-HDMI-A-1": "disconnected"}, "0"),
        ({"card1-HDMI-A-1": "connected", "card2-DSI-2": "connected"}, "2"),
        ({"card0-DSI-1": "disconnected", "card1-HDMI-A-2": "connected"}, "1"),
        ({"card1-HDMI-A-1": "disconnected", "card1-Writeback-1": "unknown"}, "unset"),
        ({}, "unset"),
    ],
)
def test_the_card_with_a_screen_is_chosen(tmp_path, connectors, card):
    assert chosen_card(tmp_path, connectors) == card


def test_a_card_named_by_the_owner_stands(tmp_path):
    assert chosen_card(tmp_path, {"card0-DSI-1": "connected"}, SDL_KMSDRM_DEVICE_INDEX="3") == "3"


def with_a_dsi_port(root):
    (root / "sys/bus/platform/devices/1f00118000.dsi").mkdir(parents=True)
    plug_in(root, {"card1-HDMI-A-1": "connected"})


def test_a_late_panel_wins_over_hdmi(tmp_path):
    with_a_dsi_port(tmp_path)
    with start(tmp_path, 1000) as waiting:
        with pytest.raises(subprocess.TimeoutExpired):
            waiting.wait(0.6)
        plug_in(tmp_path, {"card2-DSI-1": "connected"})
        assert waiting.communicate()[0] == "2"


def test_hdmi_is_used_if_the_panel_never_comes(tmp_path):
    with_a_dsi_port(tmp_path)
    assert start(tmp_path, 6).communicate()[0] == "1"
