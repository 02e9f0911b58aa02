"""Keypads and steppers take every tap, and a name may be in any alphabet."""

import re
import shutil

import pytest

from companion.editions.validation import LONGEST_NAME
from companion.language.message import Message
from companion.ui.kit import theme
from companion.ui.kit.fonts import FONTS, has
from companion.ui.kit.keyboard_page import KeyboardPage
from companion.ui.kit.lock_page import LockPage
from companion.ui.system_fonts import fonts_with
from tests.support.positions import game_at


def type_on_a_keyboard(family, text):
    for char in text:
        key = ord(char.lower())
        family.app.window.dispatch("on_key_down", key, 0, char, [])
        if char != "\b":
            family.app.window.dispatch("on_textinput", char)
        family.app.window.dispatch("on_key_up", key, 0)
        family.wait(0.05)


@pytest.fixture
def entered(family):
    """The names that an open keyboard has handed on."""
    names = []
    family.switch_on().app.shell.show(KeyboardPage(Message("name-the-colour"), "", names.append))
    family.wait(2)
    return names


@pytest.mark.parametrize(
    ("taps", "name"),
    [
        ("A N N A", "Anna"),
        ("J E A N - B A P T I S T E", "Jean-Baptiste"),
        ("A N A Space Capital D E Space L U Z", "Ana de Luz"),
        ("J Capital J", "JJ"),
        ("M C Capital K A Y", "McKay"),
        ("Capital D Accents ' A R C", "d'Arc"),
        ("Z O Capital Capital Accents Ë", "Zoë"),
        ("Space A L Space Space B Space", "Al B"),
    ],
)
def test_taps_give_the_name_that_was_meant(family, entered, taps, name):
    family.tap(*taps.split(), "Done", then_wait=1)
    assert entered == [name]


@pytest.mark.parametrize("name", ["Jean-Baptiste", "Ana de Luz", "JJ", "Ma'ayan", "שרה לוי"])
def test_a_real_keyboard_keeps_what_was_typed(family, entered, name):
    type_on_a_keyboard(family, name)
    family.key("enter")
    assert entered == [name]


def test_a_full_name_says_so_once_and_shows_it_until_there_is_room(family, entered):
    full = f"No more fits. A name can have {LONGEST_NAME} letters."
    type_on_a_keyboard(family, "W" * LONGEST_NAME)
    assert full not in family.text
    type_on_a_keyboard(family, "x")
    family.tap("Y")
    assert family.page.text == "W" * LONGEST_NAME
    assert (full in family.text, family.heard.count(full)) == (True, 1)
    assert all(each.fits for widget in family.widgets() for each in widget.written)
    family.tap("Erase")
    assert full not in family.text


@pytest.mark.parametrize("gap", [0, 0.2])
def test_a_doubled_letter_is_typed_twice(family, entered, gap):
    family.tap(*"ANNAAA", "Erase", "Erase", "Numbers", "2", "2", then_wait=gap)
    assert family.page.text == "Anna22"


def test_the_lock_takes_a_doubled_digit(family, monkeypatch):
    monkeypatch.setattr("random.randint", lambda least, most: 14 if least > 9 else 8)
    (family.folder / "settings.toml").write_text("grown_up_lock = true")
    family.switch_on().tap("Settings")
    family.tap(*"112", then_wait=0.2)
    assert not isinstance(family.page, LockPage)


@pytest.mark.parametrize(
    ("way_there", "stepper", "result"),
    [
        (["Menu"], "Quieter", lambda family: family.app.settings.current.volume == 50),
        (["Menu", "Settings", "Sound"], "Volume", lambda f: f.app.settings.current.volume == 10),
        (
            ["Menu", "Ways to play", "Match my set", "Pawns"],
            "Fewer pawns",
            lambda family: family.page.draft.edition.pawns == 1,
        ),
        (
            ["Menu", "New game", "Classic", "Robot Red", "Level Red"],
            "Level Red",
            lambda family: "Normal" in family.text,
        ),
    ],
    ids=["volume", "a setting", "the editor", "a robot's level"],
)
def test_a_stepper_takes_three_quick_taps(family, way_there, stepper, result):
    family.sit_down_to(game_at("classic")).tap(*way_there)
    family.tap(*[stepper] * 3, then_wait=0.1)
    assert result(family)


def test_a_nudge_takes_every_tap(family):
    family.sit_down_to(game_at("classic", "5", red=[5, 20]))
    family.touch_places(5, 7)
    family.tap(*["1 on"] * 3, then_wait=0.1)
    assert family.prompt.aim.place == 10


def test_a_real_keyboard_begins_a_name_with_a_capital_and_erases(family, entered):
    type_on_a_keyboard(family, "wee McAdamm\b 2")
    family.key("enter")
    assert entered == ["Wee McAdam 2"]


def test_a_real_keyboard_types_the_sum(family):
    (family.folder / "settings.toml").write_text("grown_up_lock = true")
    family.switch_on().tap("Settings")
    one, other = re.findall(r"\d+", family.text)[:2]
    type_on_a_keyboard(family, str(int(one) * int(other)))
    assert "Sound" in family.labels


@pytest.mark.parametrize("name", ["Даша", "Νίκος", "小明"])
def test_another_alphabet_is_drawn_in_a_font_that_has_it(family, name):
    def header(name):
        family.sit_down_to(game_at("classic", names={"red": name}, id=name))
        assert not any("No font" in line for line in family.heard)
        return family.screenshot().crop((470, 0, 800, 80)).tobytes()

    # Boxes would look the same whichever way round they stood.
    assert header(name) != header(name[::-1])
    face = FONTS.for_text(f"{name}'s turn", bold=True)
    assert face.font == theme.BOLD
    assert [has(font, name) for font in face.fallbacks] == [True]


def test_the_font_that_comes_with_the_app_is_taken_before_a_desktops_own(tmp_path, monkeypatch):
    ours = fonts_with("Даша", bold=True)[0]
    for name in ("C059-Bold.ttf", "DejaVuSans-Bold.ttf"):
        shutil.copy(ours, tmp_path / name)
    config = tmp_path / "fonts.conf"
    config.write_text(f"<fontconfig><dir>{tmp_path}</dir></fontconfig>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(config))
    assert fonts_with("Даша", bold=True)[0] == str(tmp_path / "DejaVuSans-Bold.ttf")


def test_it_is_said_once_when_no_font_has_a_letter(family, monkeypatch):
    monkeypatch.setattr("companion.app.fonts_with", lambda characters, bold: [])
    family.sit_down_to(game_at("classic", names={"red": "小明"}))
    assert sum("No font here has a letter (U+5C0F)" in line for line in family.heard) == 1
