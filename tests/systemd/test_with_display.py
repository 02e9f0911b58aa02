"""Choosing the DRM card, from a stand-in for /sys/class/drm."""

import os
import subprocess
from pathlib import Path

import pytest

WITH_DISPLAY = Path(__file__).parents[2] / "systemd" / "with-display"


def chosen_card(folder, connectors, **environment):
    for name, status in connectors.items():
        (folder / name).mkdir()
        (folder / name / "status").write_text(f"{status}\n")
    return subprocess.check_output(
        [WITH_DISPLAY, "sh", "-c", 'printf %s "${SDL_KMSDRM_DEVICE_INDEX-unset}"'],
        env={"PATH": os.environ["PATH"], "SORRY_COMPANION_DRM_DIR": str(folder), **environment},
        stdin=subprocess.DEVNULL,
        text=True,
    )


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
