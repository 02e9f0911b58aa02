"""The steps of a move as rows to read, pictures to look at and phrases to hear."""

from collections import Counter
from dataclasses import replace

from companion.editions.model import Colour
from companion.language.message import Message
from companion.rules.board import START
from companion.rules.moves import Move
from companion.rules.pawn_moves import Leg
from companion.rules.position import Pawns, Step
from companion.words.landmarks import landmark
from companion.words.names import Names
from companion.words.phrases import Mark, Phrase, Row, Sound

_EVENTS = ("safe", "slide", "teleport", "bump", "switched", "token", "home")
_ICONS = {"sorry": "enter", "switched": "pawn"}
_SOUNDS: dict[str, Sound] = {"zoom": "zoom", "slide": "slide", "teleport": "portal", "home": "home"}
# After these, the voice says where the pawn has got to.
_NEED_A_PLACE = ("forward", "back", "sorry", "switch", "ruling", "teleport")


def headline(names: Names, leg: Leg) -> Message:
    """What the pawn sets out to do: "Forward 5", "Switch with Sam"."""
    if other := leg.victim:
        return names.message(f"move-{leg.action}", other=names.player(other.colour))
    return names.message(f"move-{leg.action}", count=leg.count)


def marks(steps: tuple[Step, ...]) -> tuple[Mark, ...]:
    """The story of some steps in pictures."""
    pictures = []
    for step in steps:
        if step.kind in ("forward", "back"):
            pictures.append(Mark(step.kind, count=len(step.path) - 1))
            if step.reaches_safety:
                pictures.append(Mark("safe"))
        elif step.kind in ("bump", "switched"):
            pictures.append(Mark("bump" if step.kind == "bump" else "pawn", step.colour))
        elif step.kind != "sorry":
            pictures.append(Mark(step.kind))
    return tuple(pictures)


def events(names: Names, steps: tuple[Step, ...], *, past: bool = False) -> tuple[Message, ...]:
    """What follows from setting out, as the items of a list: "slide", "bump Sam"."""
    mover, tense, found = steps[0].colour, "did" if past else "will", []
    # Ahead of time, the headline has already named the target of a switch or a Sorry!.
    for step in steps[2 if steps[0].kind in ("sorry", "switch") and not past else 0 :]:
        kind = "safe" if step.reaches_safety else step.kind
        if kind == "bump" and step.colour == mover:
            found += [names.message("did.bump-own")] * past  # a choice has a warning for it
        elif kind in _EVENTS and (step.colour == mover or kind in ("bump", "switched")):
            found.append(names.about(step.colour, f"{tense}.{kind}"))
    return () if steps[0].kind == "zoom" else tuple(dict.fromkeys(found))


def move_rows(names: Names, move: Move) -> tuple[tuple[Row, ...], ...]:
    """A group of rows for each pawn that moves."""
    groups = [_leg_rows(names, leg) for leg in move.legs]
    if len(groups) > 1 and move.legs[1].count:
        opening, *rest = groups[1]
        title = names.message("step-forward.other-pawn", count=move.legs[1].count)
        groups[1] = (replace(opening, title=title), *rest)
    return tuple(groups)


def move_phrases(
    names: Names, before: Pawns, move: Move, *, counted_out: bool = False
) -> tuple[Phrase, ...]:
    """The whole move aloud, one pawn at a time; or, once `counted_out`, what is left to do."""
    said: list[Phrase] = []
    for index, leg in enumerate(move.legs):
        if not counted_out:
            id = "take-pawn-from-start" if leg.origin == START else "take-pawn"
            rank = names.rank(before, leg.mover)
            said.append(Phrase(names.about(leg.colour, id, rank=rank, first=not index)))
        bumped = Counter(step.colour for step in leg.steps if step.kind == "bump")
        for step in leg.steps[counted_out:]:
            if step.kind == "bump" and (count := bumped.pop(step.colour, 0)):
                bump = _bump(names, leg, step.colour, count)
                said += [Phrase(bump, "bump")] + [Phrase(bump.hint)] * (step.colour != leg.colour)
            elif message := _step(names, leg, step):
                said.append(Phrase(message, _SOUNDS.get(step.kind)))
                if step.kind in _NEED_A_PLACE:
                    said.append(Phrase(Message("to-place", place=message.args["place"])))
    return tuple(said)


def _step(names: Names, leg: Leg, step: Step) -> Message | None:
    """Bumps are counted together, and a zoom says for itself that it ends in Home."""
    if step.kind == "bump" or (step.kind == "home" and leg.action == "zoom"):
        return None
    is_other = step.kind == "slide" and step.colour != leg.colour
    return names.about(
        step.colour,
        "other-slides" if is_other else f"step-{step.kind}",
        count=len(step.path) - 1,
        place=landmark(names.board, step.path[-1]),
        other=names.player((leg.victim or leg).colour),
    )


def _bump(names: Names, leg: Leg, colour: Colour, count: int) -> Message:
    return names.about(colour, "bump-own" if colour == leg.colour else "bump", count=count)


def _leg_rows(names: Names, leg: Leg) -> tuple[Row, ...]:
    """A row for each thing the hand does. The bumps share one, so that the rows always fit."""
    rows = []
    for step in leg.steps:
        if message := _step(names, leg, step):
            mark = Mark(
                _ICONS.get(step.kind, step.kind), None if step.kind == "token" else step.colour
            )
            rows.append(_row((mark,), message))
    if bumped := [step.colour for step in leg.steps if step.kind == "bump"]:
        rows.insert(len(rows) - (leg.steps[-1].kind == "token"), _bump_row(names, leg, bumped))
    return tuple(rows)


def _bump_row(names: Names, leg: Leg, bumped: list[Colour]) -> Row:
    pictures = tuple(Mark("bump", colour) for colour in bumped)
    if len(set(bumped)) == 1:
        return _row(pictures, _bump(names, leg, bumped[0], len(bumped)))
    colours = tuple(
        names.about(colour, "bump-several.colour", count=count)
        for colour, count in Counter(bumped).items()
    )
    return _row(pictures, names.message("bump-several", count=len(bumped), colours=colours))


def _row(pictures: tuple[Mark, ...], message: Message) -> Row:
    return Row(pictures, message.part("title"), message.detail)
