import re

import pytest
from msgspec.structs import replace

from companion.editions.built_in import built_in
from companion.editions.model import Chance, Rules, Slide, Tokens, Words
from companion.editions.validation import EditionError
from companion.rules.playability import check_edition
from tests.support.editions import EDITIONS, name_of
from tests.support.english import shown

pytestmark = pytest.mark.quick

CLASSIC = built_in("classic")
CAST = ("Ann", "Bo", "Cy", "Di")


def changed(**values):
    return replace(CLASSIC, **values)


def red(**values):
    return changed(sides=(replace(CLASSIC.sides[0], **values), *CLASSIC.sides[1:]))


def faces(*names, **rules):
    return changed(chance=Chance("cards", dict.fromkeys(names, 4)), rules=Rules(**rules))


def cast_as(*names):
    sides = (replace(side, character=name) for side, name in zip(CLASSIC.sides, names, strict=True))
    return changed(characters=CAST, sides=tuple(sides))


@pytest.mark.parametrize("edition", EDITIONS, ids=name_of)
def test_the_built_in_editions_are_valid(edition):
    check_edition(edition)


@pytest.mark.parametrize(
    "edition",
    [
        faces("1"),
        faces("2", "10"),  # back one mends an odd count
        faces("5", leave_start="any-forward", exact_home=False),
        faces("2", "3", "4", "5"),
        red(squares=30, safety_length=10),
        cast_as(*CAST),
        changed(title="Ours \U0001f468\u200d\U0001f467"),
    ],
)
def test_unusual_editions_that_can_be_played_are_accepted(edition):
    check_edition(edition)


@pytest.mark.parametrize(
    ("edition", "message", "plain"),
    [
        (changed(schema=3), "schema: expected 1 to 2", "another version"),
        (changed(sides=CLASSIC.sides[:3]), "sides: expected one side for each", "each colour"),
        (red(colour="blue"), "sides: expected one side for each", "each colour"),
        (changed(pawns=7), "pawns: expected 1 to 6, found 7", "1 to 6 pawns"),
        (changed(name="../ours"), "name: expected", "slash"),
        (changed(title=" "), "title: expected", "blank"),
        (changed(words=Words(pawn="")), "words.pawn: expected", "blank"),
        (changed(words=Words(pawns=" ")), "words.pawns: expected", "blank"),
        (changed(tokens=Tokens(61)), "tokens.characters: expected 0 to 60", "0 to 60"),
        (changed(tokens=Tokens(5, 7)), "tokens.candace: expected 0 to 6", "Candace"),
        (changed(tokens=Tokens(5, 1, 0)), "tokens.to_zoom: expected 1 to 5", "1 to 5"),
        (changed(characters=CAST[:3]), "characters: expected four", "four characters"),
        (changed(characters=(*CAST[:3], "ANN")), "characters: expected four", "both called"),
        (cast_as("Zed", *CAST[1:]), "sides.red.character: expected one of", "not in this set"),
        (cast_as("", *CAST[1:]), "sides.red.character: expected", "needs a character"),
        (cast_as("Bo", *CAST[1:]), "sides.character: expected", "two colours"),
        (red(name=""), "sides.red.name: expected", "blank"),
        (red(name="R" * 21), "sides.red.name: expected at most 20", "20 letters"),
        (red(name="Re\nd"), "sides.red.name: expected no control", "can't be shown"),
        (red(name="blue "), "sides.name: expected a different", "both called Blue"),
        (red(squares=31), "sides.red.squares: expected 8 to 30", "8 to 30"),
        (red(start_exit=0), "sides.red.start_exit: expected 1 to 14", "corners"),
        (red(safety_entry=15), "sides.red.safety_entry: expected 1 to 14", "corners"),
        (red(safety_entry=4), "sides.red.safety_entry: expected a different", "share"),
        (red(safety_length=11), "sides.red.safety_length: expected 1 to 10", "1 to 10"),
        (red(token_spaces=(15,)), "sides.red.token_spaces: expected 0 to 14", "off its side"),
        (red(token_spaces=(3, 3)), "sides.red.token_spaces: expected each", "one square"),
        (red(slides=(Slide(4, 1),)), "sides.red.slides.end: expected 5 to 14", "clockwise"),
        (red(slides=(Slide(4, 8), Slide(1, 4))), "do not overlap", "Two of Red's slides overlap."),
        (red(slides=(Slide(1, 2),) * 5), "sides.red.slides: expected at most 4", "4 slides"),
        (red(portal=12), "sides.red.portal: expected the end of a slide", "end of a slide"),
        (red(portal=13), "sides.yellow.portal: expected a portal", "Yellow's side"),
        (faces(), "chance.faces: expected at least one", "nothing to draw"),
        (changed(chance=Chance("cards", {"1": 13})), "chance.faces.1: expected 0 to 12", "0 to 12"),
        (changed(chance=replace(CLASSIC.chance, kind="spinner")), "at most 24", "24 wedges"),
        (faces("3", "sorry"), "no way out of Start", "a 1 or a 2"),
        (faces("4", leave_start="any-forward"), "no way out of Start", "forward move"),
        (faces("2", "3"), "cannot reach Home from safe space 5", "Red could never get Home"),
        # Only three 4s running would let an 11 mend an odd count, and this deck has one.
        (changed(chance=Chance("cards", {"2": 9, "4": 1, "11": 7})), "cannot reach Home", "never"),
        (faces("1", "4"), "more steps forward than back", "backward"),
    ],
)
def test_a_refusal_names_the_key_and_has_plain_words_too(edition, message, plain):
    with pytest.raises(EditionError, match=re.escape(message)) as refusal:
        check_edition(edition)
    assert plain in shown(refusal.value.plain)
    assert re.fullmatch(r"[A-Z][^_{}.]*\.", shown(refusal.value.plain))


def test_a_portal_that_always_throws_a_pawn_back_is_refused():
    edition = replace(built_in("phineas-ferb"), chance=Chance("cards", {"1": 4}))
    # Each Safety Zone now lies just beyond the slide that its pawns cannot step over.
    edition = replace(edition, sides=tuple(replace(s, safety_entry=14) for s in edition.sides))
    with pytest.raises(EditionError, match=r"cannot reach Home from \d+ past the corner before"):
        check_edition(edition)
