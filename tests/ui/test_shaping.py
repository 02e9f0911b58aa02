"""Hebrew and Arabic are drawn as they are written, alone or in a Latin sentence."""

import pytest
from PIL import Image, ImageDraw, ImageFont

from companion.ui.kit import shaping, theme
from companion.ui.kit.fonts import FONTS, Typeface, has, runs
from companion.ui.kit.typeset import typeset
from tests.support.positions import game_at

SIZE = 40
SARAH, LEVI, MUHAMMAD = "שרה", "לוי", "محمد"
# The Arabic name as it looks from left to right, in the forms that its letters take when joined.
JOINED = "\ufeaa\ufee4\ufea4\ufee3"


@pytest.fixture(autouse=True)
def _with_the_systems_fonts(family):
    family.switch_on()


def drawn(text):
    return shaping.mask(text, FONTS.for_text(text, bold=True), SIZE)


def letter_by_letter(text, font):
    """From left to right, with no shaping."""
    image = Image.new("L", (SIZE * len(text), SIZE * 2))
    basic = ImageFont.truetype(font, SIZE, layout_engine=ImageFont.Layout.BASIC)
    ImageDraw.Draw(image).text((4, 4), text, 255, basic)
    return image


def difference(one, other):
    """The share of their ink that two pictures do not have in common."""
    one, other = (each.crop(each.getbbox()).resize((48, 12)).tobytes() for each in (one, other))
    return sum(abs(a - b) for a, b in zip(one, other, strict=True)) / sum(one)


@pytest.mark.parametrize("sentence", ["{}", "{} wins!", "Bump {}!", "It is {}'s turn"])
@pytest.mark.parametrize(
    ("name", "looks"), [(f"{SARAH} {LEVI}", f"{SARAH} {LEVI}"[::-1]), (MUHAMMAD, JOINED)]
)
def test_a_name_runs_its_own_way_and_the_sentence_keeps_its_order(sentence, name, looks):
    text = sentence.format(name)
    face, line = FONTS.for_text(text, bold=True), drawn(text)
    before, after = sentence.split("{}")
    left, right = (shaping.width(each, face, SIZE) for each in (before, before + name))
    middle, end = (
        line.crop((a, 0, b, line.height)) for a, b in ((left, right), (right, line.width))
    )
    assert difference(middle, letter_by_letter(looks, face.fallbacks[0])) < 0.2
    assert difference(middle, letter_by_letter(name, face.fallbacks[0])) > 0.4
    if after:
        assert difference(end, letter_by_letter(after, theme.BOLD)) < 0.2


def test_two_names_in_a_list_keep_the_lists_order():
    pieces = runs(f"{SARAH} {LEVI}, {MUHAMMAD} and Sam win!")
    assert pieces == ["", f"{SARAH} {LEVI}", ", ", MUHAMMAD, " and Sam win!"]


def test_a_names_own_apostrophe_goes_with_it_and_a_possessive_does_not():
    assert runs(f"{SARAH}' wins") == ["", f"{SARAH}'", " wins"]
    assert runs(f"{SARAH}'s turn") == ["", SARAH, "'s turn"]


def test_each_alphabet_in_a_line_gets_a_font_that_has_it():
    face = FONTS.for_text(f"{MUHAMMAD} and 小明 win!", bold=True)
    assert [has(*pair) for pair in zip(face.fallbacks, (MUHAMMAD, "小明"), strict=True)] == [
        True
    ] * 2


def test_latin_text_is_not_shaped():
    faces = [FONTS.for_text(text, bold=True) for text in ("¡Zoë gana!", "Łucja…", "Ştefan")]
    assert faces == [Typeface(theme.BOLD), Typeface(theme.BOLD), Typeface(theme.PLAIN)]


def set_in(text, width, lines):
    return typeset(text, FONTS.for_text(text, bold=True), SIZE, SIZE, width, 50 * lines)


def test_a_name_that_wraps_has_its_first_word_on_the_first_line():
    assert set_in(f"{SARAH} {LEVI} wins!", 110, 3).lines == (SARAH, LEVI, "wins!")


def test_a_name_that_is_cut_short_keeps_its_start_and_has_its_dots_on_the_left():
    (line,) = set_in(f"{SARAH} {LEVI} {SARAH} {LEVI}", 130, 1).lines
    assert (line[:3], line[-1], runs(line)) == (SARAH, "…", ["", line, ""])
    picture = drawn(line)
    assert picture.width <= 130
    dots = picture.crop((0, 0, SIZE // 2, picture.height)).getbbox()
    assert dots[3] - dots[1] < SIZE / 4


def test_words_that_are_left_out_leave_dots():
    assert set_in("One two three four five six", 110, 2).lines[-1].endswith("…")


def test_the_play_screen_draws_them_with_no_complaint(family):
    names = {"red": SARAH, "blue": MUHAMMAD}
    family.sit_down_to(game_at("classic", "5", names=names, red=[20], blue=[26]))
    assert all(name in family.text for name in names.values())
    assert all(each.fits for widget in family.widgets() for each in widget.written)
    assert not any("No font" in line for line in family.heard)
