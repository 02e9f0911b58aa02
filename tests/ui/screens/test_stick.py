"""A USB stick, by touch, and the way to a login prompt."""

import errno
import json
import shutil
import threading
from contextlib import closing

import pytest

from companion.dialogue.prompt import Stage
from companion.store import backup
from companion.store.games.export import exported, write_export
from companion.store.games.saved_games import SavedGames
from tests.support.disks import files_holding
from tests.support.positions import game_at
from tests.support.stick import FAT, a_stick

FIRST, SECOND = "sorry-companion-1.backup", "sorry-companion-2.backup"
SAFE = "You can pull the stick out"


@pytest.fixture
def stick(family):
    with a_stick() as stick:
        family.sit_down_to(game_at("travel", names={"red": "Zelphine"}))
        yield stick
        family.switch_off()


def from_the_game(family, *labels):
    family.tap("Menu", "Settings", "USB stick", *labels)


def play(family, cards):
    for _ in range(cards):
        family.key("space")
        while family.stage is not Stage.DRAW:
            family.key("enter")


def saved(family):
    with closing(SavedGames(family.folder)) as games:
        people = games.people()
        every = [exported(games.load(each), people) for each in games.all_games()]
        return every, people.tallies.keys()


def test_a_backup_is_restored_on_a_fresh_machine(family, stick):
    play(family, 3)
    from_the_game(family, "Back up")
    assert f"{FIRST} holds 1 game" in family.text
    assert SAFE in family.heard[-1]
    assert stick.log[-1] == "umount"
    before = saved(family)
    family.switch_off()
    shutil.rmtree(family.folder)
    family.switch_on().tap("Settings", "USB stick", "Restore", FIRST)
    assert "Added 1 game" in family.text
    assert saved(family) == before
    family.tap("Done")
    family.carry_on()
    assert "Zelphine" in family.text


def test_no_backup_replaces_another_and_the_latest_is_offered_first(family, stick):
    for name in ("ours.BACKUP", f"._{FIRST}", "photo.jpg"):
        (stick.files / name).touch()
    from_the_game(family, "Back up", "Done", "Back up", "Done", "Restore")
    assert family.labels == ["Backup 2", "Backup 1", "Another backup", "Back"]
    family.tap(SECOND)
    assert "here already" in family.text


def test_a_backup_that_is_further_on_takes_the_game_on_the_table_there(family, stick, tmp_path):
    family.switch_off()
    early = shutil.copytree(family.folder, tmp_path / "early")
    play(family.switch_on().carry_on(), 4)
    from_the_game(family, "Back up")
    further = saved(family)
    family.switch_off()
    family.folder = early
    from_the_game(family.switch_on().carry_on(), "Restore", FIRST, "Done")
    assert saved(family) == further
    play(family.carry_on(), 1)
    assert len(exported(family.restart().carry_on().game, family.app.store.people())["turns"]) == 5


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda data: b"holiday photos", "is not a backup"),
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: data + bytes(2**20), "too large"),
    ],
)
def test_a_bad_backup_is_named_and_changes_nothing(family, stick, monkeypatch, spoil, said):
    monkeypatch.setattr(backup, "LARGEST_BACKUP", 2**20)
    from_the_game(family, "Back up", "Done")
    file, before = stick.files / FIRST, saved(family)
    file.write_bytes(spoil(file.read_bytes()))
    family.tap("Restore", FIRST)
    assert f": {FIRST} is" in family.text
    assert said in family.text
    assert (saved(family), stick.names) == (before, [FIRST])


@pytest.mark.parametrize("job", ["Back up", "Bug report"])
@pytest.mark.parametrize(
    ("harm", "said"),
    [
        (lambda stick: stick.plug_in(""), "No USB stick"),
        (lambda stick: stick.plug_in("/dev/sda,usb,ntfs"), "not FAT or exFAT"),
        (lambda stick: (stick.root / "broken").touch(), "cannot be read"),
        (lambda stick: (stick.root / "locked").touch(), "Nothing can be written"),
    ],
)
def test_a_stick_that_will_not_do_is_explained(family, stick, job, harm, said):
    harm(stick)
    from_the_game(family, job)
    assert said in family.text
    assert stick.names == []


def test_a_locked_stick_can_still_be_restored_from(family, stick):
    from_the_game(family, "Restore")
    assert "no backup" in family.text
    family.tap("Done", "Back up", "Done")
    (stick.root / "locked").touch()
    family.tap("Restore", FIRST)
    assert "All done" in family.text


def test_a_full_stick_is_left_as_it_was(family, stick, monkeypatch):
    def fills_up(path, data):
        path.write_bytes(data[:100])
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(backup, "write_synced", fills_up)
    from_the_game(family, "Back up")
    assert "The stick is full" in family.text
    assert stick.names == []


def test_a_stick_that_is_pulled_is_not_called_done(family, stick, monkeypatch):
    def pulled(*arguments):
        stick.plug_in("")
        return backup.write_backup(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr("companion.devices.stick.write_backup", pulled)
        from_the_game(family, "Back up")
    assert "came out too soon" in family.text
    stick.plug_in(FAT)
    family.tap("Done", "Back up")
    assert "All done" in family.text


def test_a_stick_that_hangs_stops_no_game(family, stick, monkeypatch):
    answers = threading.Event()

    def hangs(*arguments):
        answers.wait(60)
        return backup.write_backup(*arguments)

    monkeypatch.setattr("companion.devices.stick.write_backup", hangs)
    family.waits_for_the_stick = False
    from_the_game(family, "Back up")
    assert "Leave the stick in" in family.text
    while "Menu" not in family.labels:
        family.tap("Back" if "Back" in family.labels else "Carry on")
    play(family, 2)
    assert len(saved(family)[0][0]["turns"]) == 2
    answers.set()
    family.waits_for_the_stick = True
    family.wait(1)
    assert SAFE in family.heard[-1]


def test_the_report_goes_to_the_stick_with_no_name(family, stick):
    from_the_game(family, "Bug report")
    report = (stick.files / "sorry-companion-1.txt").read_text()
    assert "games: 1" in report
    assert "Zelphine" not in report


def test_an_export_goes_to_the_stick_alone_with_the_table_of_every_game(family, stick):
    game = family.game
    family.restart().tap("All games", f"game:{game.id}", "Export")
    (file,) = stick.files.glob("exports/*.json")
    assert f"exports/{file.name}. exports/games.csv has every game" in family.text
    assert json.loads(file.read_text())["edition"] == "travel"
    assert "Zelphine" in (stick.files / "exports" / "games.csv").read_text()
    assert not (family.folder / "exports").exists()


def test_a_deletion_takes_any_export_that_is_in_the_appliances_own_folder(family, stick):
    game = family.game
    write_export(family.folder, game, family.app.store.people())
    family.restart().tap("All games", f"game:{game.id}", "Delete", "Delete it")
    assert not files_holding(family.folder, "Zelphine")


def test_a_desktop_has_no_stick(family):
    family.switch_on().tap("Settings")
    assert "USB stick" not in family.labels


def test_ctrl_alt_f2_asks_for_a_login_prompt(family, stick):
    family.key("f2", holding=["alt"])
    assert not (stick.root / "login").exists()
    family.key("f2", holding=["ctrl", "alt"])
    assert (stick.root / "login").exists()


def test_a_login_that_cannot_be_asked_for_says_so(family, stick):
    (stick.root / "login").symlink_to("nowhere/login")
    family.key("f2", holding=["ctrl", "alt"])
    assert "Could not show a login prompt" in family.heard[-1]
