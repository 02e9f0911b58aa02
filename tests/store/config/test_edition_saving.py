"""A change by touch writes only itself, to the right file, and keeps the version before."""

import os

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from companion.editions import edits
from companion.editions.built_in import BUILT_IN, built_in
from companion.editions.validation import EditionError
from companion.store.config.edition_files import load_edition, outside_file, own_editions
from companion.store.config.edition_saving import save_changes, save_edition
from companion.store.config.edition_text import edition_text
from tests.support.english import shown
from tests.support.set_up import start_game
from tests.support.strategies import valid_editions

OURS = replace(built_in("classic"), name="ours", title="Ours")
TEXT = edition_text(OURS)


def put(folder, text=TEXT, name="editions/ours.toml", encoding="utf-8"):
    path = folder / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding=encoding)
    return path


def with_rule(edition, **rule):
    return edits.in_section(edition, "rules", **rule)


def change_a_rule_by_touch(family):
    family.tap("Menu", "Ways to play", "House rules", "Getting Home", "Save")


@pytest.mark.parametrize("name", ["ours.toml", "Ours.TOML"])
def test_hand_edits_outlive_a_change_made_from_an_older_game(family, name):
    path = put(family.folder, name=f"editions/{name}")
    with_head_start = with_rule(load_edition("ours", family.folder), one_pawn_starts_out=True)
    family.switch_on(edition=with_head_start, players=("red", "blue"))
    by_hand = TEXT.replace("pawns = 4", "# Gran lost some\nPawns = 3")
    path.write_text(by_hand)
    change_a_rule_by_touch(family)
    assert path.read_text() == by_hand.replace("exact_home = true", "exact_home = false")
    assert {each.name: each.read_text() for each in path.parent.iterdir() if each != path} == {
        f"{name}.previous": by_hand
    }
    assert (family.game.edition.pawns, family.game.edition.rules.exact_home) == (4, False)
    assert own_editions(family.folder)[1] == []


def test_a_game_opened_from_another_path_changes_that_file(family):
    unrelated = put(family.folder)
    theirs = put(family.folder, TEXT.replace("pawns = 4", "pawns = 2"), "elsewhere/ours.toml")
    edition, file = (find(str(theirs), family.folder) for find in (load_edition, outside_file))
    family.switch_on(edition=edition, edition_file=file, players=("red", "blue"))
    family.restart().carry_on()
    change_a_rule_by_touch(family)
    assert unrelated.read_text() == TEXT
    assert load_edition(str(theirs)) == with_rule(edition, exact_home=False)

    theirs.unlink()
    change_a_rule_by_touch(family)
    assert unrelated.read_text() == TEXT
    assert load_edition("my-ours", family.folder).pawns == 2


def test_a_head_start_stays_out_of_a_copy_of_a_built_in_edition(tmp_path):
    before = with_rule(built_in("classic"), one_pawn_starts_out=True)
    save_changes(tmp_path, before, replace(before, pawns=3))
    saved = load_edition("my-classic", tmp_path)
    assert (saved.pawns, saved.rules.one_pawn_starts_out) == (3, False)


def test_a_file_with_a_mistake_is_left_alone_and_the_game_still_changes(family):
    path = put(family.folder)
    family.switch_on(edition=load_edition("ours", family.folder), players=("red", "blue"))
    path.write_text("pawns = four")
    change_a_rule_by_touch(family)
    assert path.read_text() == "pawns = four"
    assert any("could not be saved" in line and "line 1" in line for line in family.heard)
    assert not family.game.edition.rules.exact_home


def test_a_change_that_clashes_with_a_hand_edit_writes_nothing(tmp_path):
    by_hand = TEXT.replace("safety_entry = 2", "safety_entry = 6")
    path = put(tmp_path, by_hand)
    moved = edits.on_sides(OURS, None, lambda side: replace(side, start_exit=6))
    with pytest.raises(EditionError, match="safety_entry"):
        save_changes(tmp_path, OURS, moved)
    assert [each.read_text() for each in path.parent.iterdir()] == [by_hand]


@settings(max_examples=25)
@given(valid_editions(), valid_editions())
def test_any_change_reads_back_and_keeps_the_comments(tmp_path_factory, before, after):
    folder = tmp_path_factory.mktemp("data")
    path = put(folder, f"# From the attic\n{edition_text(before)}", "editions/generated.toml")
    save_changes(folder, before, after)
    saved = load_edition("generated", folder)
    assert (saved.sides, saved.rules, saved.tokens) == (after.sides, after.rules, after.tokens)
    assert saved.chance.all_faces == after.chance.all_faces
    assert path.read_text().startswith("# From the attic")


@pytest.mark.parametrize("name", ["ours.txt", "ours", "ours.toml.txt", "ours.tml", "ours.rtf"])
def test_a_misnamed_file_is_pointed_out(tmp_path, name):
    put(tmp_path, name=f"editions/{name}")
    [problem] = own_editions(tmp_path)[1]
    assert shown(problem).endswith(f"{name}: expected a name that ends in .toml")


@pytest.mark.parametrize("text", [TEXT, "nonsense"], ids=["sound", "wrong"])
def test_a_file_whose_name_is_not_text_does_not_stop_the_app(family, text):
    put(family.folder, text, os.fsdecode(b"editions/caf\xe9.toml"))
    family.switch_on()
    family.draw()
    if text == TEXT:
        start_game(family, "Ours", "Red", "Blue")
        assert "Not saved" not in family.text
    else:
        assert "caf?.toml" in family.text


@pytest.mark.parametrize(
    ("title", "encoding"),
    [("Наша игра", "cp1251"), ("Δικό μας", "cp1253"), ("Żółty", "cp1250"), ("Zoé", "cp1252")],
)
def test_another_code_page_is_named_and_not_garbled(tmp_path, title, encoding):
    put(tmp_path, TEXT.replace('"Ours"', f'"{title}"'), encoding=encoding)
    with pytest.raises(EditionError, match="save it as UTF-8"):
        load_edition("ours", tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_one_stray_byte_is_refused_by_its_line_and_never_saved_over(tmp_path, encoding, end):
    text = f"# one\n# two\n# caf?\n{TEXT}".replace('"Ours"', '"Zoé"').replace("\n", end)
    data, path = text.encode(encoding).replace(b"caf?", b"caf\xe9"), put(tmp_path)
    path.write_bytes(data)
    with pytest.raises(EditionError, match=r"ours.toml: line 3: .*save it as UTF-8"):
        save_changes(tmp_path, OURS, replace(OURS, pawns=3))
    assert path.read_bytes() == data


def test_an_edition_is_found_by_its_files_name_or_from_the_home_folder(tmp_path, monkeypatch):
    save_edition(tmp_path, OURS)
    monkeypatch.setenv("HOME", str(tmp_path))
    assert load_edition("Ours.toml", tmp_path) == load_edition("~/editions/ours.toml") == OURS


def test_a_file_of_schema_1_opens_and_is_written_as_schema_2(tmp_path):
    old_text = TEXT.replace("schema = 2", "schema = 1")
    path = put(tmp_path, old_text)
    old = load_edition("ours", tmp_path)
    assert (old, edition_text(old)) == (replace(OURS, schema=1), TEXT)
    save_changes(tmp_path, old, old)
    assert path.read_text() == old_text
    save_changes(tmp_path, old, replace(old, pawns=3))
    assert path.read_text() == TEXT.replace("pawns = 4", "pawns = 3")


@pytest.mark.parametrize("name", [*BUILT_IN, "gone"])
def test_a_new_file_from_a_game_of_schema_1_has_schema_2(tmp_path, name):
    old = replace(built_in(name) if name in BUILT_IN else OURS, name=name, schema=1)
    saved = save_changes(tmp_path, old, replace(old, pawns=5))
    assert saved == load_edition(saved.name, tmp_path)
    assert {saved.schema, *(built_in(each).schema for each in BUILT_IN)} == {2}
