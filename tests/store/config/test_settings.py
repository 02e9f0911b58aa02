import os
from contextlib import closing
from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from companion.store.config.settings import Settings, SettingsFile
from companion.store.config.typed_values import fit
from tests.support.english import shown


def opened(folder, text=None, encoding="utf-8", **changes):
    if text is not None:
        (folder / "settings.toml").write_bytes(text.encode(encoding))
    with closing(SettingsFile(folder)) as file:
        if changes:
            file.change(**changes)
    return file


def test_changes_outlive_a_restart_and_overrides_do_not(tmp_path):
    changes = {"characters": {"red": "Ferb"}, "boards_offered": ("travel",), "board_turns": 3}
    with closing(SettingsFile(tmp_path)) as file:
        file.override(muted=True)
        file.change(**changes)
        file.change(grown_up_lock=True)
    assert opened(tmp_path).current == Settings(**changes, grown_up_lock=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_change_keeps_the_owners_comments_and_spelling(tmp_path, encoding):
    text = (
        "# Zoë's\r\nVolume = 30  # bedtime\r\ngrown up lock = Yes\r\n"
        '[Characters]\r\n# from the lid\r\nRED = "Ferb"\r\nblue = "Agent P"\r\n'
    )
    changes = {"volume": 40, "muted": True, "characters": {"red": "Phineas"}}
    file = opened(tmp_path, text, encoding, **changes)
    assert not file.problem
    saved = file.path.read_text(encoding="utf-8")
    assert all(part in saved for part in ("# Zoë's", "Volume = 40  # bedtime", "# from the lid"))
    assert opened(tmp_path).current == Settings(**changes, grown_up_lock=True)


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("volume = 101", "volume: expected a whole number from 0 to 100, found 101"),
        ("volme = 10", "volme: unknown key. Did you mean volume?"),
        ("muted = 3", "muted: expected true or false, found 3"),
        ("boards_offered = [1]", "boards_offered (number 1): expected text in quotes"),
        ('characters = { rde = "Ferb" }', "characters.rde: unknown key. Did you mean red?"),
        ("volume = loud", "line 1: expected a number"),
    ],
)
def test_one_wrong_key_does_not_discard_the_others(tmp_path, line, problem):
    file = opened(tmp_path, f"{line}\nbutton_pin = 22\n")
    assert shown(file.problem).startswith(f"settings.toml: {problem}")
    assert file.current == Settings(button_pin=22)


def test_a_change_can_mend_a_wrong_value(tmp_path):
    opened(tmp_path, "volume = 101\nVOLUME = 5\n", volume=50)
    file = opened(tmp_path)
    assert (file.current.volume, file.problem) == (50, None)


@pytest.mark.parametrize("text", ["volume = loud\n", "?\n" * 99, "#" * 70000], ids=len)
def test_a_file_that_does_not_parse_is_never_overwritten(tmp_path, text):
    file = opened(tmp_path, text, muted=True)
    assert file.problem
    assert file.current.muted
    assert file.path.read_text() == text


@pytest.mark.parametrize("make", [os.mkdir, os.mkfifo])
def test_something_that_is_not_a_file_does_not_stop_the_app(tmp_path, make):
    make(tmp_path / "settings.toml")
    assert "expected an ordinary file" in shown(opened(tmp_path, muted=True).problem)


def test_the_reader_follows_the_types_of_any_struct():
    class Shape(Struct):
        pace: Literal["slow", "very-fast"] = "slow"
        rest: Annotated[int, Meta(gt=0)] | None = 5
        pin: int | None = None
        names: tuple[str, ...] = ()

    table = {"Pace": "Very Fast", "rest": "none", "pin": 4.0, "names": " Sam "}
    assert fit(table, Shape) == Shape("very-fast", None, 4, ("Sam",))


PAIRED = {"red": "Ferb", "blue": "Phineas"}


@pytest.mark.parametrize("text", [None, '[characters]\nred = "Ferb"\n'], ids=["new", "a heading"])
@pytest.mark.parametrize("earlier", [{}, {"volume": 60}], ids=["unset", "set"])
def test_a_line_added_to_the_end_counts_and_is_kept(tmp_path, text, earlier):
    file = opened(tmp_path, text, characters=PAIRED, **earlier)
    file.path.write_text(f"{file.path.read_text()}volume = 20  # late\n")
    file = opened(tmp_path, characters=PAIRED, muted=True)
    assert ("set again" in shown(file.problem)) == bool(earlier)
    assert "volume = 20  # late" in file.path.read_text()
    file = opened(tmp_path)
    assert (file.current, file.problem) == (Settings(20, True, characters=PAIRED), None)


def test_a_mistake_under_a_heading_keeps_its_line_and_the_pairing(tmp_path):
    file = opened(tmp_path, '[characters]\nred = "Ferb"\nvolme = 20\n', characters={"red": "Ferb"})
    assert "Did you mean volume?" in shown(file.problem)
    assert "volme = 20" in file.path.read_text()
    assert opened(tmp_path).current.characters == {"red": "Ferb"}


@pytest.mark.parametrize(
    ("typed", "port"),
    [
        *((each, "off") for each in ('"Off"', "off", '"NONE"', '""', "false")),
        *((each, "auto") for each in ('" Auto "', "on")),
        ('"ttyACM0"', "/dev/ttyACM0"),
        ('"~/box"', os.path.expanduser("~/box")),  # noqa: PTH111
    ],
)
def test_the_serial_port_as_people_type_it(tmp_path, typed, port):
    file = opened(tmp_path, f"serial_port = {typed}")
    assert (file.current.serial_port, file.problem) == (port, None)


@pytest.mark.parametrize("name", ["settings.toml.txt", "Settings.toml", "settings.txt"])
def test_a_misnamed_settings_file_is_pointed_out(tmp_path, name):
    (tmp_path / name).write_text("volume = 20")
    assert shown(opened(tmp_path).problem).startswith(f"{name}: not used")
