"""The units, judged by systemd's own tools."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from companion.voice import kokoro
from hardware import system, usb_stick

SYSTEMD = Path(__file__).parents[2] / "systemd"
GAME = SYSTEMD / "sorry-companion.service"
UNITS = sorted(unit for kind in ("service", "path", "socket") for unit in SYSTEMD.glob(f"*.{kind}"))

needs_systemd = pytest.mark.skipif(
    not shutil.which("systemd-analyze") and not os.environ.get("CI"), reason="needs systemd"
)


def analyse(*arguments):
    return subprocess.run(["systemd-analyze", *arguments], capture_output=True, text=True)


def values(unit, key):
    return " ".join(re.findall(rf"^{key}=(.*)$", unit.read_text(), re.MULTILINE)).split()


@pytest.fixture
def units(tmp_path):
    """Copies that name the checkout, because `verify` wants the programs to exist."""
    for unit in UNITS:
        text = unit.read_text().replace("/opt/sorry-companion/current/source/systemd", str(SYSTEMD))
        text = text.replace("/opt/sorry-companion/current/venv/bin/python", sys.executable)
        (tmp_path / unit.name).write_text(text.replace("/usr/bin/chvt", "/bin/true"))
    return [tmp_path / unit.name for unit in UNITS]


@needs_systemd
def test_the_units_verify_cleanly(units):
    result = analyse("verify", "--recursive-errors=no", *units)
    assert (result.returncode, result.stdout + result.stderr) == (0, "")


@needs_systemd
def test_a_misspelt_key_would_be_noticed(units, tmp_path):
    game = tmp_path / GAME.name
    game.write_text(game.read_text().replace("WatchdogSec", "WatchdogSecs"))
    assert analyse("verify", "--recursive-errors=no", *units).returncode != 0


@needs_systemd
def test_the_game_is_hardened():
    report = analyse("security", "--offline=true", GAME).stdout
    assert float(re.search(r"Overall exposure level for \S+ ([\d.]+)", report)[1]) <= 4.5


def test_the_file_the_game_creates_is_the_one_that_powers_off():
    (watched,) = values(SYSTEMD / "sorry-companion-power-off.path", "PathExists")
    assert f"SORRY_COMPANION_POWER_OFF={watched}" in values(GAME, "Environment")
    assert [str(Path(watched).parent.relative_to("/run"))] == values(GAME, "RuntimeDirectory")
    assert watched in values(SYSTEMD / "sorry-companion-power-off.service", "ExecStart")
    assert "sorry-companion-power-off.path" in values(GAME, "Wants")


def test_the_game_asks_for_a_login_and_a_stick_where_the_units_listen(monkeypatch):
    (switch,) = values(SYSTEMD / "sorry-companion-power-off.path", "PathExists")
    monkeypatch.setenv("SORRY_COMPANION_POWER_OFF", switch)
    login, stick = SYSTEMD / "sorry-companion-login.path", SYSTEMD / "sorry-companion-stick.socket"
    assert values(login, "PathExists") == [str(system.find_the_appliance().login)]
    assert values(stick, "ListenStream") == [usb_stick.SOCKET]
    assert {login.name, stick.name} <= set(values(GAME, "Wants"))


def test_the_voices_unit_looks_for_the_last_file_of_the_model():
    (condition,) = values(SYSTEMD / "sorry-companion-voice.service", "ConditionPathExists")
    assert condition.endswith(f"/{kokoro.FOLDER}/{kokoro.FILES[-1].name}")
    assert "sorry-companion-voice.service" not in values(GAME, "After")


def test_commands_over_ssh_use_the_data_of_the_game():
    command = values(GAME, "ExecStart")
    folder = command[command.index("--data-dir") + 1]
    assert f"SORRY_COMPANION_DATA_DIR={folder} " in (SYSTEMD / "wrapper").read_text()


def test_the_game_follows_plymouth_and_no_login_prompt_can_stop_it():
    assert "plymouth-quit-wait.service" in values(GAME, "After")
    assert not values(GAME, "Conflicts")
    (target,) = values(GAME, "WantedBy")
    assert values(SYSTEMD / "no-login-prompt.conf", "ConditionPathExists") == [
        f"!/etc/systemd/system/{target}.wants/{GAME.name}"
    ]


@pytest.mark.parametrize(
    "file", [*UNITS, *SYSTEMD.glob("*.rules"), *SYSTEMD.glob("*.conf")], ids=lambda file: file.name
)
def test_the_installer_knows_every_unit_and_rule(file):
    assert f'"{file.name} ' in (SYSTEMD / "lib" / "system-files.sh").read_text()
