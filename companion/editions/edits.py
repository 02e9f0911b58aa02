"""The edits of "Match my set". A draft may be unplayable for a while, but can always be drawn."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from companion.editions.model import Colour, Edition, Face, Side, Slide
from companion.editions.validation import MOST_SLIDES

SideEdit = Callable[[Side], Side]


def on_sides(edition: Edition, scope: Colour | None, edit: SideEdit) -> Edition:
    """Edit one colour's side or, with no `scope`, all four."""
    sides = tuple(edit(side) if scope in (None, side.colour) else side for side in edition.sides)
    return replace(edition, sides=sides)


def in_section(edition: Edition, section: str, **values: Any) -> Edition:
    return replace(edition, **{section: replace(getattr(edition, section), **values)})


def resized(side: Side, squares: int) -> Side:
    """Whatever no longer fits is pulled in, or left out."""
    last = squares - 1
    slides = tuple(replace(s, end=min(s.end, last)) for s in side.slides if s.start < last)
    portal = None if side.portal is None else min(side.portal, last)
    return _with_slides(
        replace(
            side,
            squares=squares,
            start_exit=min(side.start_exit, last),
            safety_entry=min(side.safety_entry, last),
            portal=portal,
            token_spaces=tuple(space for space in side.token_spaces if space <= last),
        ),
        slides,
    )


def regrown(side: Side, shrunk: Side, whole: Side) -> Side:
    """`whole` once became `shrunk`. Whatever has not been changed since is whole again."""
    kept = (key for key in Side.__struct_fields__ if getattr(side, key) == getattr(shrunk, key))
    return replace(side, **{key: getattr(whole, key) for key in kept})


def with_faces(edition: Edition, face: Face, count: int) -> Edition:
    faces = {each: had for each, had in (edition.chance.faces | {face: count}).items() if had}
    return in_section(edition, "chance", faces=faces)


def with_landmark(side: Side, key: str, offset: int) -> Side:
    """Move the Start exit or the Safety Zone's entry. Neither can be on a corner."""
    return replace(side, **{key: min(max(offset, 1), side.squares - 1)})


def slide_at(side: Side, offset: int) -> Slide | None:
    return next((slide for slide in side.slides if slide.start <= offset <= slide.end), None)


def with_slide(side: Side, one_end: int, other_end: int) -> Side:
    """Add a slide, in place of any that it crosses."""
    start, end = min(one_end, other_end), min(max(one_end, other_end), side.squares - 1)
    if start >= end:
        return side
    clear = [slide for slide in side.slides if slide.end < start or slide.start > end]
    slides = sorted([*clear[: MOST_SLIDES - 1], Slide(start, end)], key=lambda slide: slide.start)
    return _with_slides(side, tuple(slides))


def without_slide(side: Side, offset: int) -> Side:
    return _with_slides(side, tuple(s for s in side.slides if s != slide_at(side, offset)))


def with_slide_colour(
    edition: Edition, scope: Colour | None, touched: Colour, offset: int, colour: Colour
) -> Edition:
    """Add a colour to a slide, or take it away. Each other side gets the one as far round."""
    colours, slide = edition.colours, slide_at(edition.side(touched), offset)
    if slide is None:
        return edition
    wanted = colour not in edition.carried_by(slide, touched)
    all_slides = [each for side in edition.sides for each in side.slides]
    was_coloured = all(each.colours for each in all_slides)
    turns = colours.index(colour) - colours.index(touched)

    def edit(side: Side) -> Side:
        theirs, old = (
            colours[(colours.index(side.colour) + turns) % len(colours)],
            slide_at(side, offset),
        )
        if old is None:
            return side
        had = edition.carried_by(old, side.colour)
        shown = tuple(each for each in colours if (wanted if each == theirs else each in had))
        # What the rule gives anyway needs no colours, so a tap and its opposite change nothing.
        plain = replace(old, colours=())
        is_plain = not was_coloured and shown == edition.carried_by(plain, side.colour)
        new = plain if is_plain else replace(old, colours=shown or had)  # it carries somebody
        return replace(side, slides=tuple(new if each == old else each for each in side.slides))

    return on_sides(edition, touched if scope else None, edit)


def with_plain_slides(edition: Edition) -> Edition:
    """So that the rule `who_slides` decides for them all."""
    return on_sides(
        edition,
        None,
        lambda side: replace(side, slides=tuple(Slide(s.start, s.end) for s in side.slides)),
    )


def with_portal(side: Side, offset: int, *, wanted: bool) -> Side:
    """Put the side's portal at the end of the slide through `offset`, or take it away."""
    slide = slide_at(side, offset)
    if slide is None:
        return side
    return replace(side, portal=slide.end if wanted else None)


def with_token_space(side: Side, offset: int, *, wanted: bool) -> Side:
    spaces = set(side.token_spaces) - {offset}
    if wanted and offset < side.squares:
        spaces.add(offset)
    return replace(side, token_spaces=tuple(sorted(spaces)))


def moved_up(edition: Edition, colour: Colour) -> Edition:
    """Swap a colour, with its side, and the one before it."""
    sides, index = list(edition.sides), edition.colours.index(colour)
    sides[index - 1], sides[index] = sides[index], sides[index - 1]
    return replace(edition, sides=tuple(sides))


def with_cast(edition: Edition, paired: dict[Colour, str]) -> Edition:
    """Give every side a character: its own, else the family's pairing, else one in order."""
    if not edition.characters or edition.sides[0].character:
        return edition
    # The pairing may have been typed, in another letter case or with other spaces.
    cast = {"".join(name.casefold().split()): name for name in edition.characters}
    paired = {side: cast.get("".join(name.casefold().split()), "") for side, name in paired.items()}
    if sorted(paired.values()) != sorted(edition.characters):
        paired = dict(zip(edition.colours, edition.characters, strict=True))
    return on_sides(edition, None, lambda side: replace(side, character=paired[side.colour]))


def with_next_character(edition: Edition, colour: Colour) -> Edition:
    """Give a colour the next character; whoever had that one gets the old one."""
    cast, old = edition.characters, edition.side(colour).character
    new = cast[(cast.index(old) + 1) % len(cast)]
    swap = {old: new, new: old}
    return on_sides(
        edition,
        None,
        lambda side: replace(side, character=swap.get(side.character, side.character)),
    )


def _with_slides(side: Side, slides: tuple[Slide, ...]) -> Side:
    ends_a_slide = side.portal in [slide.end for slide in slides]
    return replace(side, slides=slides, portal=side.portal if ends_a_slide else None)
