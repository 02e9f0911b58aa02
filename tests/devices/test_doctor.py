import os
import subprocess
import sys

import pytest
from msgspec.structs import replace

from companion.devices.doctor import Doctor
from companion.store.config.settings import Settings
from companion.store.status import Status
from hardware import system
from hardware.faults import Fault
from tests.support.english import shown
from tests.support.positions import game_at

A_PI = {
    "sys/class/drm/card1-DSI-1/status": "connected\n",
    "sys/class/drm/card1-HDMI-A-1/status": "disconnected\n",
    "sys/class/input/event0/device/properties": "0\n",
    "sys/class/input/event4/device/properties": "2\n",
    "sys/class/input/event4/device/name": "A touchscreen\n",
    "dev/dri/card1": "",
    "dev/input/event4": "",
    "proc/cmdline": "console=tty1 rootwait",
    "data/lock": "",
}
ALL_SEEN = Status(frame_shown=True, touch_seen=True, press_seen=True)


def verdicts(root, files, status=None, **settings):
    for name, text in files.items():
        if text is not None:
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text)
    settings = Settings(**{"sound_device": "null", "serial_port": "off", **settings})
    return {
        check.part.title(): check._replace(result=shown(check.result), mend=shown(check.mend))
        for check in Doctor(root / "data", settings, status or ALL_SEEN, root).checks()
    }


@pytest.fixture(autouse=True)
def no_desktop(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)


def test_a_sound_machine_passes(tmp_path):
    checks = verdicts(tmp_path, A_PI)
    assert [check.verdict for check in checks.values()] == ["ok"] * 4 + ["absent", "ok", "absent"]
    assert (checks["Display"].result, checks["Touch"].result) == (
        "Connected on DSI-1; a frame was shown",
        "A touchscreen; a touch came through",
    )


@pytest.mark.parametrize(
    ("part", "status"),
    [
        ("Display", replace(ALL_SEEN, frame_shown=False)),
        ("Touch", replace(ALL_SEEN, touch_seen=False)),
        ("Button", replace(ALL_SEEN, press_seen=False)),
        ("Serial", replace(ALL_SEEN, box_port="a-named-port")),
    ],
)
def test_a_part_that_is_there_but_has_not_worked_yet_is_not_ok(tmp_path, part, status):
    checks = verdicts(tmp_path, A_PI, status)
    assert [name for name, check in checks.items() if check.verdict == "not seen yet"] == [part]


def test_with_the_game_stopped_neither_a_frame_nor_a_touch_has_been_seen(tmp_path):
    verdicts(tmp_path, A_PI)
    doctor = Doctor(tmp_path / "data", Settings(), None, tmp_path)
    for check in (doctor.display(), doctor.touch()):
        assert (check.verdict, shown(check.mend)) == ("not seen yet", "Start the game")


def test_hdmi_on_a_card_of_its_own_does_not_hide_the_panel(tmp_path):
    checks = verdicts(tmp_path, {**A_PI, "sys/class/drm/card2-HDMI-A-1/status": "connected"})
    assert checks["Display"].verdict == "ok"


@pytest.mark.parametrize(("properties", "verdict"), [("0", "ok"), ("5", "failed")])
def test_a_multitouch_device_is_a_panel_unless_it_is_a_touchpad(tmp_path, properties, verdict):
    device = "sys/class/input/event4/device"
    files = {f"{device}/properties": properties, f"{device}/capabilities/abs": "260800000000003\n"}
    assert verdicts(tmp_path, A_PI | files)["Touch"].verdict == verdict


@pytest.mark.parametrize(
    ("part", "files", "more", "mend"),
    [
        ("Display", {"sys/class/drm/card1-DSI-1/status": "disconnected"}, {}, "cable"),
        ("Display", {"dev/dri/card1": None}, {}, "video"),
        ("Display", {"sys/class/drm/card1-HDMI-A-1/status": "connected"}, {}, "Unplug HDMI"),
        ("Touch", {"sys/class/input/event4/device/properties": "0"}, {}, "cable"),
        ("Touch", {"dev/input/event4": None}, {}, "input group"),
        (
            "Button",
            {},
            {"status": Status(button_fault=Fault("pin-refused", "17", "busy"))},
            "another pin",
        ),
        ("Sound", {}, {"sound_device": "no-card"}, "speaker"),
        ("Serial", {}, {"serial_port": "no-such-port"}, "Replug"),
        ("Storage", {"proc/cmdline": "overlayroot=tmpfs quiet"}, {}, "raspi-config"),
        ("Storage", {"data/games.sqlite3": "not a database" * 100}, {}, "restart"),
        ("Storage", {}, {"status": Status(is_saving=False)}, "SD card"),
    ],
)
def test_each_fault_is_found_alone_and_has_a_mend(tmp_path, part, files, more, mend):
    checks = verdicts(tmp_path, {**A_PI, **files}, **more)
    assert [name for name, check in checks.items() if check.verdict == "failed"] == [part]
    assert mend in checks[part].mend


def test_the_commands_find_the_appliances_data_and_work_while_it_runs(family):
    (family.folder / "settings.toml").write_text(
        'button_pin = 22\nserial_port = "off"\nsound_device = "null"'
    )
    family.sit_down_to(game_at("travel", "5", red=[5]))
    family.app.settings.writer.wait()

    def run(command):
        environment = {**os.environ, "SORRY_COMPANION_DATA_DIR": str(family.folder)}
        done = subprocess.run(
            [sys.executable, "-m", "companion", command],
            env=environment,
            capture_output=True,
            text=True,
        )
        return done.stdout

    assert "Button   not seen yet Listening on GPIO 22" in run("doctor")
    family.press()
    family.app.settings.writer.wait()
    assert "Button   ok           A press came through on GPIO 22" in run("doctor")
    assert '"card": "5"' in run("export")
    assert "travel" in run("editions")


def test_the_backlight_dims_but_never_goes_out(tmp_path):
    (tmp_path / "panel").mkdir()
    (tmp_path / "panel" / "max_brightness").write_text("5\n")
    (tmp_path / "broken").mkdir()
    assert system.set_backlight(0.08, tmp_path)
    assert not system.set_backlight(0.08, tmp_path / "broken")
    assert (tmp_path / "panel" / "brightness").read_text() == "1"


@pytest.mark.parametrize(
    ("gpu", "renderer", "verdict"),
    [("", "llvmpipe (LLVM 15.0.6)", "failed"), ("", "V3D 7.1", "ok"), (None, "llvmpipe", "ok")],
)
def test_a_pi_that_draws_in_software_fails(tmp_path, gpu, renderer, verdict):
    files = A_PI | {"sys/bus/platform/devices/1002000000.v3d/uevent": gpu}
    checks = verdicts(tmp_path, files, replace(ALL_SEEN, renderer=renderer))
    assert checks["Display"].verdict == verdict
