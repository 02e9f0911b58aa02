"""The kernel's multitouch events, through a pipe."""

import os
from contextlib import closing

import pytest

from hardware.touch_panel import ABSOLUTE, EVENT, SLOT, SYNC, TRACKING_ID, TouchPanel, X, Y


@pytest.fixture
def report(tmp_path, monkeypatch):
    """Sends some reports, each a dict of codes and values, and returns what is then read."""
    monkeypatch.setattr("hardware.touch_panel.axis_range", lambda _descriptor, _axis: (100, 200))
    os.mkfifo(tmp_path / "event0")
    with (
        closing(TouchPanel(tmp_path / "event0")) as panel,
        (tmp_path / "event0").open("wb", 0) as kernel,
    ):

        def send(*reports):
            for changes in reports:
                kernel.write(
                    b"".join(EVENT.pack(0, 0, ABSOLUTE, *each) for each in changes.items())
                )
                kernel.write(EVENT.pack(0, 0, SYNC, 0, 0))
            return list(panel.contacts())

        yield send


def test_two_taps_on_one_place_are_both_there_however_late_they_are_read(report):
    taps = report(
        {TRACKING_ID: 1, X: 125, Y: 150}, {TRACKING_ID: -1}, {TRACKING_ID: 2}, {TRACKING_ID: -1}
    )
    assert taps == [("fingerdown", 0, 0.25, 0.5), ("fingerup", 0, 0.25, 0.5)] * 2
    assert report() == []


def test_one_finger_drags_while_another_rests(report):
    report({TRACKING_ID: 1, X: 100, Y: 100})
    drag = report({SLOT: 1, TRACKING_ID: 2, X: 150, Y: 150}, {X: 200}, {TRACKING_ID: -1})
    assert drag == [
        ("fingerdown", 1, 0.5, 0.5),
        ("fingermotion", 1, 1, 0.5),
        ("fingerup", 1, 1, 0.5),
    ]


def test_a_file_that_is_no_panel_is_refused(tmp_path):
    (tmp_path / "event0").touch()
    with pytest.raises(OSError, match="ioctl"):
        TouchPanel(tmp_path / "event0")
