"""The steps of a move as rows to read, pictures to look at and phrases to hear."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from companion.editions.model import Colour
from companion.language.message import Message
from companion.rules.board import START
from companion.rules.moves import Move
from companion.rules.pawn_moves import Leg
from companion.rules.position import Pawns, Step
from companion.words.landmarks import landmark, whereabouts
from companion.words.names import Names
from companion.words.phrases import Beat, Mark, Phrase, Row, Sound

_EVENTS = ("safe", "slide", "teleport", "bump", "switched", "token", "home")
SOUNDS: dict[str, Sound] = {
    "zoom": "zoom", "slide": "slide", "teleport": "portal", "home": "home",
    "ice": "ice", "thaw": "ice", "fire": "fire", "dash": "fire", "bonus": "zoom",
}  # fmt: skip
PLACINGS = ("ice", "thaw", "fire")
_STRAIGHT_HOME = ("zoom", "bonus")
# After these, the voice says where the pawn has got to.
_NEED_A_PLACE = ("forward", "back", "sorry", "switch", "ruling", "teleport", "dash")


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
            if past:  # a choice has a warning for it
                found.append(names.message("did.bump-own"))
        elif kind in _EVENTS and (step.colour == mover or kind in ("bump", "switched")):
            found.append(names.about(step.colour, f"{tense}.{kind}"))
    return () if steps[0].kind in _STRAIGHT_HOME else tuple(dict.fromkeys(found))


def move_rows(names: Names, move: Move) -> tuple[tuple[Row, ...], ...]:
    """A group of rows for each pawn that moves."""
    groups = [_leg_rows(names, leg) for leg in move.legs]
    if len(groups) > 1 and move.legs[1].count and move.legs[0].colour == move.legs[1].colour:
        opening, *rest = groups[1]
        title = names.message("step-forward.other-pawn", count=move.legs[1].count)
        groups[1] = (replace(opening, title=title), *rest)
    return tuple(groups)


def placing(names: Names, step: Step) -> tuple[Row, tuple[Phrase, ...]]:
    """What the hand does with a power-up, to read and to hear in full."""
    place = landmark(names.board, step.path[0])
    message = names.about(step.colour, f"step-{step.kind}", place=place)
    where = [] if step.kind == "thaw" else [Phrase(whereabouts(names.board, step.path[0]))]
    return _row((Mark(step.kind),), message), (Phrase(message, SOUNDS[step.kind]), *where)


def beats(move: Move, *, counted_out: bool = False) -> Iterator[Beat]:
    """What there is to tell of a move, in order; or, once it is `counted_out`, what is left."""
    for leg in move.legs:
        if not counted_out:
            yield Beat("take", leg, leg.steps[0])
        bumped = Counter(step.colour for step in leg.steps if step.kind == "bump")
        to_tell = leg.steps[1:] if counted_out else leg.steps
        for step in to_tell:
            if step.kind != "bump":
                yield Beat(step.kind, leg, step)
            elif count := bumped.pop(step.colour, 0):
                yield Beat("bump", leg, step, count)


def move_phrases(
    names: Names, before: Pawns, move: Move, *, counted_out: bool = False
) -> tuple[Phrase, ...]:
    """A move's beats in full. The first phrase of each carries its beat."""
    said: list[Phrase] = []
    for beat in beats(move, counted_out=counted_out):
        role, leg, step, count = beat
        if role == "take":
            id = "take-pawn-from-start" if leg.origin == START else "take-pawn"
            id = "take-partners-pawn" if names.is_another(leg.colour) else id
            rank, first = names.rank(before, leg.mover), leg is move.legs[0]
            take = Phrase(names.about(leg.colour, id, rank=rank, first=first), beat=beat)
            if leg.action not in PLACINGS:
                said.append(take)
        elif role == "bump":
            bump = _bump(names, leg, step.colour, count)
            said.append(Phrase(bump, "bump", beat=beat))
            if bump.id == "bump":
                said.append(Phrase(bump.hint))
        elif message := _step(names, leg, step):
            said.append(Phrase(message, SOUNDS.get(role), beat=beat))
            if role in ("ice", "fire"):
                said.append(Phrase(whereabouts(names.board, step.path[0])))
            elif role in _NEED_A_PLACE:
                said.append(Phrase(Message("to-place", place=message.args["place"])))
    return tuple(said)


def _step(names: Names, leg: Leg, step: Step) -> Message | None:
    """Bumps are counted together, and a zoom says for itself that it ends in Home."""
    if step.kind == "bump" or (step.kind == "home" and leg.action in _STRAIGHT_HOME):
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
    is_own = colour == leg.colour and not names.is_another(colour)
    return names.about(colour, "bump-own" if is_own else "bump", count=count)


def _leg_rows(names: Names, leg: Leg) -> tuple[Row, ...]:
    """A row for each thing the hand does. The bumps share one, so that the rows always fit."""
    rows = []
    for step in leg.steps:
        if step.kind != "switched" and (message := _step(names, leg, step)):
            mark = Mark(
                "enter" if step.kind == "sorry" else step.kind,
                None if step.kind in ("token", *PLACINGS) else step.colour,
            )
            row = _row((mark,), message)
            if step is leg.steps[0] and names.is_another(step.colour) and step.kind not in PLACINGS:
                row = replace(row, title=names.about(step.colour, "for-partner", step=row.title))
            rows.append(row)
    if bumped := [step.colour for step in leg.steps if step.kind == "bump"]:
        bumps = _bump_row(names, leg, bumped)
        if leg.steps[-1].kind == "token":  # the token's row stays last
            rows.insert(-1, bumps)
        else:
            rows.append(bumps)
    return tuple(rows)


def _bump_row(names: Names, leg: Leg, bumped: list[Colour]) -> Row:
    pictures = tuple(Mark("bump", colour) for colour in bumped)
    if len(set(bumped)) == 1:
        return _row(pictures, _bump(names, leg, bumped[0], len(bumped)))
    return _row(pictures, names.message("bump-several", count=len(bumped)))


def _row(pictures: tuple[Mark, ...], message: Message) -> Row:
    return Row(pictures, message.part("title"))
