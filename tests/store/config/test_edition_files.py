import os
import re
import time

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from companion.editions.built_in import BUILT_IN, built_in
from companion.editions.house_rules import HOUSE_RULES, house_rule
from companion.editions.validation import EditionError
from companion.store.config import edition_files
from companion.store.config.edition_files import load_edition, own_editions
from companion.store.config.edition_saving import save_edition
from companion.store.config.edition_text import edition_text
from tests.support.english import shown
from tests.support.strategies import valid_editions

OURS = replace(built_in("phineas-ferb"), name="ours", title="Zoë\u2019s set")
TEXT = edition_text(OURS)


def put(folder, content, name="ours.toml"):
    path = folder / "editions" / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def edited(old, new):
    assert old in TEXT
    return TEXT.replace(old, new, 1)


@settings(max_examples=25)
@given(edition=valid_editions())
def test_any_valid_edition_comes_back_as_it_was_saved(tmp_path, edition):
    save_edition(tmp_path, edition)
    assert own_editions(tmp_path) == ([edition], [])


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_text_explains_each_rule_and_marks_what_is_assumed(name):
    text = edition_text(built_in(name))
    for key, values in HOUSE_RULES.items():
        assert all(shown(house_rule(key, value).hint) in text for value in values)
    assert ("# Assumed" in text) == built_in(name).board_is_assumed


SAVED_AS = {
    **{
        encoding: TEXT.replace("\n", "\r\n").encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be")
    },
    "old line ends": TEXT.replace("\n", "\r"),
    "no-break spaces": TEXT.replace(" = ", "\xa0=\xa0"),
    "wide spaces": TEXT.replace(" = ", "\u3000=\u2009"),
    "value case": edited('colour = "red"', 'Colour = " Red "'),
    "value spacing": edited('= "any-forward"', '= "Any Forward"'),
    "heading case": TEXT.replace("[[sides]]", "[[ Sides ]]"),
    "hyphen": edited("start_exit = ", "Start-Exit = "),
    "space in a key": edited("start_exit = ", "start exit = "),
    "quoted face": edited("sorry = 4", '"Sorry!" = 4'),
    "bare face": edited("sorry = 4", "Sorry! = 4"),
    "capital truth": edited("must_switch = true", "must_switch = True"),
    "curly quotes": edited('"mover"', "\u201cmover\u201d"),
    "quoted number": edited("pawns = 4", 'pawns = "4"'),
    "wide letters": edited('kind = "cards"', 'kind = "\uff43\uff41\uff52\uff44\uff53"'),
    "no name": edited('name = "ours"', ""),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_is_read_as_people_save_it(tmp_path, way):
    put(tmp_path, SAVED_AS[way])
    assert load_edition("ours", tmp_path) == OURS


MISTAKES = [
    (
        edited("start_exit =", "strat_exit ="),
        "red.strat_exit: unknown key. Did you mean start_exit?",
    ),
    (edited("pawns = 4", "zzz = 4"), "zzz: unknown key; expected one of schema, name"),
    (edited('= "own-colour"', '= "own-color"'), "Did you mean own-colour?"),
    (
        edited('colour = "red"', 'colour = "pink"'),
        "sides (number 1).colour: expected one of blue, green, red",
    ),
    (edited("sorry = 4", "6 = 4"), "chance.faces.6: unknown key; expected one of 1, 2, 3"),
    (edited("squares = 15", 'squares = "many"'), "sides.red.squares: expected a whole number"),
    (edited("squares = 15", "squares = 15.5"), "found 15.5"),
    (edited("squares = 15", "squares = nan"), "found nan"),
    (edited("squares = 15", "squares = 99"), "sides.red.squares: expected 8 to 30, found 99"),
    (edited("squares = 15", ""), "sides.red.squares: missing; expected a whole number"),
    (edited("pawns = 4", "pawns = true"), "pawns: expected a whole number, found true"),
    (edited("pawns = 4", "pawns = 4\nPawns = 2"), "pawns: expected once, found twice"),
    (edited("pawns = 4", "pawns = four"), "line 6: expected a number, true, false"),
    (edited("pawns = 4", "pawns = 0x" + "f" * 9000), "found a huge number"),
    (edited("pawns = 4", "pawns = " + "9" * 9000), "too many digits"),
    ("a = " + "[" * 60000, "nested too deeply"),
    ("a" + ".a" * 30000 + " = 1", "nested too deeply"),
    ("a " * 30000, "line 1: expected key = value"),
    ("#" * 70000, "too large; expected 64 KiB at most"),
    (b"\x89PNG\0\0\0\0\x81", "save it as UTF-8"),
    (b"pawns = 4\0\0\0", "expected plain text"),
    ("", "empty"),
]


@pytest.mark.parametrize(("content", "message"), MISTAKES, ids=[each[1] for each in MISTAKES])
def test_a_mistake_is_refused_quickly_with_its_file_and_key(tmp_path, content, message):
    path, began = put(tmp_path, content), time.process_time()
    with pytest.raises(EditionError, match=f"^{re.escape(str(path))}: .*{re.escape(message)}"):
        load_edition("ours", tmp_path)
    assert time.process_time() - began < 2


def test_bad_files_do_not_hide_good_ones(tmp_path):
    put(tmp_path, TEXT)
    put(tmp_path, "?", "broken.toml")
    put(tmp_path, TEXT, "notepad.toml.txt")
    put(tmp_path, "?", "._ours.toml")
    put(tmp_path, TEXT.encode("cp1252"), "ours.toml.windows-1252")
    os.mkfifo(tmp_path / "editions/pipe.toml")
    (tmp_path / "editions/folder.toml").mkdir()
    (tmp_path / "editions/link.toml").symlink_to("gone")
    found, problems = own_editions(tmp_path)
    assert found == [OURS]
    assert len(problems) == 5


def test_a_missing_folder_is_no_problem_and_an_unreadable_one_is(tmp_path):
    assert own_editions(tmp_path) == ([], [])
    (tmp_path / "editions").touch()
    assert "cannot be read" in shown(own_editions(tmp_path)[1][0])


def test_copies_can_be_told_from_their_originals(tmp_path):
    for name in ("ours.toml", "travel.toml", "my-travel.toml"):
        put(tmp_path, edition_text(built_in("travel")), name)
    found, _ = own_editions(tmp_path)
    assert [edition.name for edition in found] == ["my-my-travel", "my-travel", "ours"]
    assert found[-1].title == "Travel (ours)"
    assert [load_edition(edition.name, tmp_path) for edition in found] == found
    assert load_edition("travel", tmp_path) is built_in("travel")


def test_names_are_forgiving_and_a_near_miss_gets_a_suggestion(tmp_path):
    path = put(tmp_path, TEXT)
    assert load_edition(" Phineas Ferb ") is built_in("phineas-ferb")
    assert load_edition(" OURS", tmp_path) == load_edition(str(path)) == OURS
    with pytest.raises(EditionError, match=r"no such edition.*Did you mean ours\?"):
        load_edition("our", tmp_path)
    for name in ("", "a\0b", "a" * 9000):
        with pytest.raises(EditionError, match="no such edition"):
            load_edition(name, tmp_path)


def test_a_file_is_checked_again_only_when_it_changes(tmp_path, monkeypatch):
    checked = []
    monkeypatch.setattr(edition_files, "check_edition", checked.append)
    for pawns in (1, 1, 2, 2):
        put(tmp_path, edited("pawns = 4", f"pawns = {pawns}"), "counted.toml")
        assert load_edition("counted", tmp_path).pawns == pawns
    assert len(checked) == 2


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    def full_disk(_descriptor):
        raise OSError("full")

    save_edition(tmp_path, OURS)
    with pytest.raises(EditionError):
        save_edition(tmp_path, replace(OURS, pawns=0))
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="full"):
        save_edition(tmp_path, replace(OURS, pawns=2))
    assert own_editions(tmp_path) == ([OURS], [])
    assert [path.name for path in (tmp_path / "editions").iterdir()] == ["ours.toml"]


def test_mending_a_slip_leaves_the_text_of_strings_alone(tmp_path):
    title = "Ours, \u201cthe best\u201d = on"
    put(tmp_path, edited("must_switch = true", "must_switch = True").replace(OURS.title, title))
    assert load_edition("ours", tmp_path).title == title
