import errno
import os
import threading
from contextlib import closing
from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from companion.editions.built_in import built_in
from companion.editions.edits import with_cast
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
        ("volume = loud", "volume: expected a whole number from 0 to 100, found 'loud'"),
        ("volume = 50%", "line 1: expected key = value"),
        ("boards_offered = travel,classic", "line 1: expected a number"),
        ("sound_device = default muted = true", "line 1: expected a number"),
        ("serial_port = /dev/box#2", "line 1: expected a number"),
        ('boards_offered = ["travel"', "line 1: expected a closing"),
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


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("language = es", {"language": "es"}),
        ("Language=FR# for Zoé", {"language": "fr"}),
        ("touch driver\xa0=\xa0mtdev", {"touch_driver": "mtdev"}),
        ("serial_port = /dev/ttyACM0  # the box", {"serial_port": "/dev/ttyACM0"}),
        ("sound_device = plughw:CARD=USB,DEV=0", {"sound_device": "plughw:CARD=USB,DEV=0"}),
        ("sound_device = on-board", {"sound_device": "on-board"}),
        ("lamp_pin = none", {}),
        ("button_pin = 04", {"button_pin": 4}),
        ("[characters]\nred = Dr. Zoé", {"characters": {"red": "Dr. Zoé"}}),
        ('[characters]\nboards_offered = [\n"a",  # [1]\n"b"\n]', {"boards_offered": ("a", "b")}),
    ],
)
def test_a_value_as_people_type_it_is_read_and_costs_no_change(tmp_path, line, read):
    file = opened(tmp_path, f"{line}\n", grown_up_lock=True)
    assert (file.problem, file.is_saved) == (None, True)
    assert line.partition("#")[2].partition("\n")[0] in file.path.read_text()
    file = opened(tmp_path)
    assert (file.current, file.problem) == (Settings(**read, grown_up_lock=True), None)


BAD_LINES = [
    "ask Gran  # first", 'language = "es', "language =", 'boards_offered = ["travel"', "[sound",
    'sound_device = """', "\x1b[0m", "a = " + "[" * 99, "[characters]\n[characters]",
]  # fmt: skip


@pytest.mark.parametrize("line", BAD_LINES, ids=lambda line: ascii(line[:20]))
def test_a_bad_line_is_kept_and_costs_no_other_line_or_change(tmp_path, line):
    text = f"# Ours\nvolume = 5  # low\n{line}\nbutton_pin = 22\n"
    assert opened(tmp_path, text, volume=9).is_saved
    assert opened(tmp_path, grown_up_lock=True, lamp_pin=None).is_saved
    file = opened(tmp_path)
    assert file.current == Settings(volume=9, button_pin=22, grown_up_lock=True)
    assert file.problem
    assert {*text.replace("5", "9").split("\n")} <= {*file.path.read_text().split("\n")}


@pytest.mark.parametrize(
    ("text", "change"),
    [
        ('Language = "fr  # for Zoé', {"language": "es"}),
        ("grown up lock: no", {"grown_up_lock": True}),
        ('[characters]\nred = "Ferb', {"characters": {"red": "Agent P"}}),
        ('[characters]\nred = "Ferb"\nred = "Phineas"', {"characters": {"red": "Agent P"}}),
    ],
)
def test_a_bad_line_becomes_a_comment_when_its_setting_is_changed(tmp_path, text, change):
    saved = opened(tmp_path, text, **change).path.read_text()
    assert f"# {text.splitlines()[-1]}" in saved.splitlines()
    file = opened(tmp_path)
    assert (file.current, file.problem) == (Settings(**change), None)


@pytest.mark.parametrize(
    "text",
    [
        'characters = { rde = "Ferb" }',
        'characters.RED = "Ferb"\nvolume = 80\ncharacters.green = "Phineas"',
        "characters = Ferb",
        '[[characters]]\nred = "Ferb"',
    ],
)
def test_a_new_pairing_replaces_the_old_however_that_was_written(tmp_path, text):
    assert opened(tmp_path, text, characters=PAIRED).is_saved
    assert opened(tmp_path).current == Settings(characters=PAIRED)


@pytest.fixture
def listening(tmp_path):
    """Opens the settings, and gives them with the list of the problems that they report."""
    files, problems = [], []

    def report(problem):
        problems.append(shown(problem))
        assert threading.current_thread() is not threading.main_thread()

    def listening():
        files.append(SettingsFile(tmp_path))
        files[-1].on_problem = report
        return files[-1], problems

    yield listening
    for file in files:
        file.close()


UNWRITABLE = {
    "line 2: expected UTF-8": "# Zoé\n".encode() + b"# caf\xe9\n",
    "more than 5 lines have mistakes": b"?\n" * 6,
    "too large;": b"#" * 70000,
    "too large": b"#" * 65530,  # until the change is added
}


@pytest.mark.parametrize("cause", UNWRITABLE)
def test_a_refused_change_is_reported_and_goes_with_the_next_once_mended(
    tmp_path, listening, cause
):
    (tmp_path / "settings.toml").write_bytes(UNWRITABLE[cause])
    file, problems = listening()
    file.change(grown_up_lock=True)
    file.change(volume=5)
    other_job = threading.Event()
    file.writer.submit(other_job.set, lambda _: None)
    assert other_job.wait(60)
    assert len(problems) == 2
    assert all("not saved" in each and f"settings.toml: {cause}" in each for each in problems)
    assert (file.is_saved, file.current.grown_up_lock) == (False, True)
    assert file.path.read_bytes() == UNWRITABLE[cause]

    file.path.write_text("muted = true\n")
    file.change(volume=6)
    file.close()
    assert (file.is_saved, len(problems)) == (True, 2)
    assert opened(tmp_path).current == Settings(volume=6, muted=True, grown_up_lock=True)


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_change_on_a_bad_disk_is_reported_once_and_catches_up(
    tmp_path, listening, monkeypatch, code
):
    tries = threading.Semaphore(0)

    def fail(_descriptor):
        tries.release()
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr("companion.store.writer._RETRY_SECONDS", 0.01)
    file, problems = listening()
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", fail)
        file.change(grown_up_lock=True)
        file.change(volume=5)
        assert all(tries.acquire(timeout=5) for _ in range(10))
        assert [os.strerror(code) in each for each in problems] == [True, True]
        assert not file.is_saved
    caught_up = threading.Event()
    file.writer.submit(caught_up.set, lambda _: None)
    assert caught_up.wait(5)
    assert (file.is_saved, len(problems)) == (True, 2)
    assert opened(tmp_path).current == Settings(volume=5, grown_up_lock=True)


@pytest.mark.parametrize("make", [os.mkdir, os.mkfifo])
def test_something_that_is_not_a_file_does_not_stop_the_app(tmp_path, caplog, make):
    make(tmp_path / "settings.toml")
    file = opened(tmp_path, muted=True)
    assert "expected an ordinary file" in shown(file.problem)
    assert not file.is_saved
    assert "That setting is not saved" in caplog.text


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


def test_a_typed_pairing_finds_its_characters_whatever_their_case_and_spaces(tmp_path):
    text = 'red = "Agent\xa0P"\nblue = FERB\nyellow = Dr. Doofenshmirtz\ngreen = phineas'
    paired = opened(tmp_path, f"[characters]\n{text}").current.characters
    edition = with_cast(built_in("phineas-ferb"), paired)
    assert [edition.side(colour).character for colour in ("red", "blue")] == ["Agent P", "Ferb"]
