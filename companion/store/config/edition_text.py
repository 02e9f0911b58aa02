"""Writes an edition as a TOML file that explains itself."""

import json

from companion.editions import validation as limits
from companion.editions.house_rules import HOUSE_RULES, house_rule
from companion.editions.model import FACES, SCHEMA, Edition, Side, Slide
from companion.language.catalogue import english


def edition_text(edition: Edition) -> str:
    sections = [_opening(edition), _chance(edition), _tokens(edition), _rules(edition)]
    sections += _words(edition), _board_notes(edition)
    sections += map(_side, edition.sides)
    return "\n\n".join("\n".join(lines) for lines in sections) + "\n"


def _opening(edition: Edition) -> list[str]:
    lines = [
        "# An edition for Sorry Companion. To make it your own, edit it and save it as",
        "# editions/NAME.toml in the data folder. `sorry-companion editions` checks it.",
        _line("schema", SCHEMA),
        _line("name", edition.name, "the name of the file replaces this"),
        _line("title", edition.title, "shown on the screen"),
        _line("pawns", edition.pawns, f"for each player, {_span(limits.PAWNS)}"),
        _line("characters", edition.characters, "four names, or none"),
        _line("board_is_assumed", edition.board_is_assumed, "false once it matches a real set"),
    ]
    if edition.power_ups:
        lines.append(_line("power_ups", True, "the box has Fire and Ice"))
    return lines


def _chance(edition: Edition) -> list[str]:
    faces = edition.chance.faces
    counts = ", ".join(f"{face} = {faces[face]}" for face in FACES if face in faces)
    return [
        "[chance]",
        _line("kind", edition.chance.kind, '"cards" or "spinner"'),
        f"# How many cards or wedges show each face, {_span(limits.FACE_COUNT)}.",
        *_assumed(
            edition, "equal odds for each wedge" if edition.spins else "how the deck divides"
        ),
        f"faces = {{ {counts} }}",
    ]


def _tokens(edition: Edition) -> list[str]:
    tokens = edition.tokens
    return [
        "[tokens]",
        *(_assumed(edition, "how the stack divides") if edition.has_tokens else ()),
        _line("characters", tokens.characters, f"tokens to collect, {_span(limits.TOKEN_COUNT)}"),
        _line("candace", tokens.candace, f"tokens that cost one, {_span(limits.CANDACE_COUNT)}"),
        _line("to_zoom", tokens.to_zoom, f"how many send a pawn Home, {_span(limits.TO_ZOOM)}"),
    ]


def _rules(edition: Edition) -> list[str]:
    lines = ["[rules]"]
    text = english().text
    for key, values in HOUSE_RULES.items():
        lines.append(f"# {text(house_rule(key, values[0]))}")
        lines += (f"#   {_toml(value)}: {text(house_rule(key, value).hint)}" for value in values)
        lines += (_line(key, getattr(edition.rules, key)), "")
    return lines[:-1]


def _words(edition: Edition) -> list[str]:
    words = {key: getattr(edition.words, key) for key in ("pawn", "switch", *limits.WORD_FORMS)}
    return ["[words]", *(_line(key, word) for key, word in words.items() if word)]


def _board_notes(edition: Edition) -> list[str]:
    return [
        "# The four sides, clockwise, which is also the order of turns. Squares count clockwise",
        "# from the side's own corner, which is 0.",
        f"#   squares: its own corner but not the next, {_span(limits.SQUARES)}",
        "#   start_exit: the square just outside Start",
        "#   safety_entry: the last square before the Safety Zone",
        f"#   safety_length: the safe squares before Home, {_span(limits.SAFETY_LENGTH)}",
        f"#   slides: {limits.MOST_SLIDES} at most, sharing no square",
        '#     each may have colours = ["red", "blue"], which it carries in place of who_slides',
        "#   portal (optional): the end of a slide; the opposite side needs one too",
        "#   token_spaces (optional): the squares that earn a token, such as [0, 7]",
        "#   character (optional): one of the characters, on all four sides or none",
        *_assumed(edition, "the figures of the board; compare them with your set"),
    ]


def _side(side: Side) -> list[str]:
    slides = ", ".join(map(_slide, side.slides))
    keys = ("colour", "name", "squares", "start_exit", "safety_entry", "safety_length")
    optional = ("portal", "token_spaces", "character")
    return [
        "[[sides]]",
        *(_line(key, getattr(side, key)) for key in keys),
        f"slides = [{slides}]",
        *(_line(key, getattr(side, key)) for key in optional if getattr(side, key)),
    ]


def _slide(slide: Slide) -> str:
    colours = f", colours = {_toml(slide.colours)}" if slide.colours else ""
    return f"{{ start = {slide.start}, end = {slide.end}{colours} }}"


def _assumed(edition: Edition, what: str) -> list[str]:
    return [f"# Assumed: {what}."] if edition.board_is_assumed else []


def _line(key: str, value: object, comment: str = "") -> str:
    return f"{key} = {_toml(value)}" + (f"  # {comment}" if comment else "")


def _toml(value: object) -> str:
    """Printable text, numbers, truths and lists of them are spelt as in JSON."""
    return json.dumps(value, ensure_ascii=False)


def _span(allowed: range) -> str:
    return f"{allowed[0]} to {allowed[-1]}"
