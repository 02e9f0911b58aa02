"""Hypothesis strategies for editions that no family has tried yet."""

from hypothesis import strategies as st

from companion.editions import validation as limits
from companion.editions.house_rules import HOUSE_RULES
from companion.editions.model import (
    COLOURS,
    FACES,
    SCHEMA,
    Chance,
    Edition,
    Rules,
    Side,
    Slide,
    Tokens,
    Words,
)
from companion.editions.validation import EditionError
from companion.rules.playability import check_edition

_NAMES = ("Red", "Sky Blue", "Crème", "Lime", 'Big "B"', "[b]Pink", "Plum\\", "Grün")
_CAST = ("Phineas", "Ferb", "Agent P", "Dr. Doofenshmirtz")


def _within(allowed):
    return st.integers(allowed[0], allowed[-1])


def house_rules():
    return st.builds(Rules, **{key: st.sampled_from(values) for key, values in HOUSE_RULES.items()})


@st.composite
def _sides(draw, colour, name, character, has_portal, full_lap):
    squares = draw(_within(limits.SQUARES))
    start_exit, safety_entry = draw(st.permutations(range(1, squares)))[:2]
    if full_lap:
        safety_entry, start_exit = sorted((start_exit, safety_entry))
    count = draw(st.integers(int(has_portal), limits.MOST_SLIDES))
    ends = sorted(draw(st.permutations(range(squares)))[: 2 * count])
    colours = st.just([]) | st.lists(st.sampled_from(COLOURS), unique=True)
    shown = [tuple(draw(colours)) for _ in range(count)]
    slides = tuple(draw(st.permutations(list(map(Slide, ends[::2], ends[1::2], shown)))))
    portal = slides[0].end if has_portal else None
    spaces = tuple(draw(st.lists(st.integers(0, squares - 1), unique=True, max_size=3)))
    length = draw(_within(limits.SAFETY_LENGTH))
    return Side(
        colour, name, squares, start_exit, safety_entry, length, slides, portal, spaces, character
    )


@st.composite
def _chances(draw):
    kind = draw(st.sampled_from(["cards", "spinner"]))
    counts = _within(limits.FACE_COUNT) if kind == "cards" else st.sampled_from([1, 2, 0])
    missing = draw(st.sets(st.sampled_from(FACES), max_size=8))
    return Chance(kind, {face: draw(counts) for face in FACES if face not in missing})


@st.composite
def _editions(draw):
    cast = draw(st.sampled_from([(), _CAST]))
    characters = draw(st.permutations(cast)) if cast and draw(st.booleans()) else [""] * 4
    colours, names = draw(st.permutations(COLOURS)), draw(st.permutations(_NAMES))[:4]
    portals = [draw(st.booleans()), draw(st.booleans())] * 2
    # A Safety Zone just ahead of its Start makes a very short game, so most boards have none.
    full_lap = draw(st.sampled_from([True, True, True, False]))
    counts = map(_within, (limits.TOKEN_COUNT, limits.CANDACE_COUNT, limits.TO_ZOOM))
    return Edition(
        schema=SCHEMA,
        name="generated",
        title="Generated",
        pawns=draw(_within(limits.PAWNS)),
        chance=draw(_chances()),
        sides=tuple(
            draw(_sides(*side, full_lap))
            for side in zip(colours, names, characters, portals, strict=True)
        ),
        rules=draw(house_rules()),
        tokens=draw(st.just(Tokens()) | st.builds(Tokens, *counts)),
        words=draw(st.sampled_from([Words(), Words("mover", "swap")])),
        characters=cast,
        board_is_assumed=draw(st.booleans()),
        power_ups=draw(st.booleans()),
    )


def _is_valid(edition):
    try:
        check_edition(edition)
    except EditionError:
        return False
    return True


def valid_editions():
    """Any board, faces, tokens and house rules that `check_edition` accepts."""
    return _editions().filter(_is_valid)
