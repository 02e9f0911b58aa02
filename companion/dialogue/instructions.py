"""The steps of a move as rows to read, pictures to look at and phrases to hear."""

from collections import Counter
from dataclasses import replace

from companion.dialogue.landmarks import landmark
from companion.dialogue.names import Names, capital, counted, listed, sentence
from companion.dialogue.prompt import Mark, Phrase, Row
from companion.rules.board import START, is_safe
from companion.rules.edition import Colour
from companion.rules.legs import Leg
from companion.rules.moves import Move
from companion.rules.position import Pawn, Pawns, Step

_CONSEQUENCES = {
    "safe": ("reach your Safety Zone", "reached safety"),
    "slide": ("slide", "slid"),
    "teleport": ("teleport", "teleported"),
    "bump": ("bump {who}", "bumped {who}"),
    "switched": ("change places with {who}", "changed places with {who}"),
    "token": ("get a token", "reached a token space"),
    "home": ("get Home", "got Home"),
}


def victim(leg: Leg) -> Pawn | None:
    """The opponent that a switch or a Sorry! is aimed at."""
    if leg.action in ("switch", "sorry"):
        return Pawn(leg.steps[1].colour, leg.steps[1].pawn)
    return None


def headline(names: Names, leg: Leg) -> str:
    """What the pawn sets out to do: "Forward 5", "Switch with Sam"."""
    if other := victim(leg):
        verb = f"{names.switch} with" if leg.action == "switch" else "bump"
        return f"{capital(verb)} {names.player(other.colour)}"
    if leg.action in ("forward", "back"):
        return f"{capital(leg.action)} {leg.count}"
    return {"enter": "Come out", "zoom": "Zoom Home"}.get(leg.action, "Allowed")


def marks(steps: tuple[Step, ...]) -> tuple[Mark, ...]:
    """The story of some steps in pictures."""
    pictures = []
    for step in steps:
        if step.kind in ("forward", "back"):
            pictures.append(Mark(step.kind, text=str(len(step.path) - 1)))
            if _reaches_safety(step):
                pictures.append(Mark("safe"))
        elif step.kind in ("bump", "switched"):
            pictures.append(Mark("bump" if step.kind == "bump" else "pawn", step.colour))
        elif step.kind != "sorry":
            pictures.append(Mark(step.kind))
    return tuple(pictures)


def consequences(names: Names, steps: tuple[Step, ...], *, past: bool = False) -> list[str]:
    """What follows from setting out, in a word or two each: "slide", "bump Sam"."""
    mover, words = steps[0].colour, []
    # Ahead of time, the headline has already named the target of a switch or a Sorry!.
    for step in steps[2 if steps[0].kind in ("sorry", "switch") and not past else 0 :]:
        kind = "safe" if _reaches_safety(step) else step.kind
        if kind in _CONSEQUENCES and (step.colour == mover or kind in ("bump", "switched")):
            who = (
                f"{'their' if past else 'your'} own {names.pawn}"
                if step.colour == mover
                else names.player(step.colour)
            )
            words.append(_CONSEQUENCES[kind][past].format(who=who))
    return [] if steps[0].kind == "zoom" else list(dict.fromkeys(words))


def rows(names: Names, move: Move) -> tuple[tuple[Row, ...], ...]:
    """A group of rows for each pawn that moves."""
    groups = [_leg_rows(names, leg) for leg in move.legs]
    if len(groups) > 1 and move.legs[1].count:
        opening, *rest = groups[1]
        groups[1] = (replace(opening, title=f"Other {names.pawn}: {move.legs[1].count}"), *rest)
    return tuple(groups)


def _leg_rows(names: Names, leg: Leg) -> tuple[Row, ...]:
    """A row for each thing the hand does. The bumps share one, so that the rows always fit."""
    found = [row for step in leg.steps if (row := _row(names, leg, step))]
    bumped = [step.colour for step in leg.steps if step.kind == "bump"]
    if bumped:
        found.append(_bump_row(names, leg.colour, bumped))
    if leg.steps[-1].kind == "token":
        found.append(Row((Mark("token"),), "Token space!", "Turn one over next"))
    return tuple(found)


def phrases(
    names: Names, before: Pawns, move: Move, *, counted_out: bool = False
) -> tuple[Phrase, ...]:
    """The whole move aloud, one pawn at a time; or, once `counted_out`, what is left to do."""
    said: list[Phrase] = []
    for index, leg in enumerate(move.legs):
        which = f"your {names.rank(before, Pawn(leg.colour, leg.pawn))}"
        if leg.origin == START:
            which = f"a {names.pawn} from Start"
        if not counted_out:
            said.append(Phrase(f"{'Then take' if index else 'Take'} {which}."))
        bumped = Counter(step.colour for step in leg.steps if step.kind == "bump")
        for step in leg.steps[counted_out:]:
            if step.kind != "bump":
                said += _say(names, leg, step)
            elif count := bumped.pop(step.colour, 0):
                said += _say_bump(names, leg.colour, step.colour, count)
    mover = move.legs[0].colour
    return tuple(replace(phrase, text=names.addressed(mover, phrase.text)) for phrase in said)


def _say_bump(names: Names, mover: Colour, colour: Colour, count: int) -> list[Phrase]:
    pawns_go = f"{names.pawn} goes" if count == 1 else f"{names.pawn}s go"
    if colour == mover:
        return [Phrase(f"Oops! Your own {pawns_go} back to Start.", "bump")]
    who = (
        f"{names.colour(colour)} goes"
        if count == 1
        else f"{count} {names.colour(colour)} {pawns_go}"
    )
    return [Phrase(f"Sorry, {names.player(colour)}!", "bump"), Phrase(f"{who} back to Start.")]


def _reaches_safety(step: Step) -> bool:
    return is_safe(step.path[-1]) and not is_safe(step.path[0])


def _row(names: Names, leg: Leg, step: Step) -> Row | None:
    to = f"to {landmark(names.board, step.path[-1])}"
    match step.kind:
        case "forward" | "back":
            count = len(step.path) - 1
            title = f"Count {count}" if step.kind == "forward" else f"Count back {count}"
            return Row((Mark(step.kind, step.colour),), title, to)
        case "enter":
            return Row((Mark("enter", step.colour),), "Come out", "to the space outside Start")
        case "sorry":
            return Row((Mark("enter", step.colour),), "Jump from Start", to)
        case "switch":
            return Row(
                (Mark("switch", step.colour),),
                headline(names, leg),
                f"{names.colour(step.colour)} goes {to}",
            )
        case "switched":
            return Row((Mark("pawn", step.colour),), f"{names.player(step.colour)} goes", to)
        case "ruling":
            return Row((Mark("ruling", step.colour),), "Allowed anyway", to)
        case "zoom":
            return Row((Mark("zoom", step.colour),), "Zoom!", "all the way Home")
        case "slide":
            title = "Slide" if step.colour == leg.colour else f"{names.player(step.colour)} slides"
            return Row((Mark("slide", step.colour),), title, "to the end")
        case "teleport":
            return Row((Mark("teleport", step.colour),), "Teleport", to)
        case "home" if leg.action != "zoom":
            return Row((Mark("home", step.colour),), "Home!", "and there it stays")
    return None


def _bump_row(names: Names, mover: Colour, bumped: list[Colour]) -> Row:
    pictures = tuple(Mark("bump", colour) for colour in bumped)
    if len(set(bumped)) > 1:
        who = [
            names.colour(colour) if count == 1 else f"{count} {names.colour(colour)}"
            for colour, count in Counter(bumped).items()
        ]
        return Row(pictures, f"Bump {len(bumped)} to Start", listed(who))
    colour, count = bumped[0], len(bumped)
    who_goes = f"{names.colour(colour)} goes" if count == 1 else f"{counted(count, names.pawn)} go"
    title = "Oops, same colour!" if colour == mover else f"Sorry, {names.player(colour)}!"
    return Row(pictures, title, f"{who_goes} back to Start")


def _say(names: Names, leg: Leg, step: Step) -> list[Phrase]:
    to = Phrase(sentence(f"to {landmark(names.board, step.path[-1])}"))
    count = len(step.path) - 1
    match step.kind:
        case "forward":
            return [Phrase(f"Count {count}."), to]
        case "back":
            return [Phrase(f"Count back {count}."), to]
        case "enter":
            return [Phrase("Put it on the space outside Start.")]
        case "sorry":
            return [Phrase("Jump!"), to]
        case "switch":
            return [Phrase(sentence(headline(names, leg))), to]
        case "switched":
            return [Phrase(f"{names.player(step.colour)} goes where you were.")]
        case "ruling":
            return [Phrase("A grown-up says it may go."), to]
        case "zoom":
            return [Phrase("Zoom it straight Home!", "zoom")]
        case "slide" if step.colour != leg.colour:
            return [Phrase(f"{names.player(step.colour)} slides to the end!", "slide")]
        case "slide":
            return [Phrase("Slide to the end!", "slide")]
        case "teleport":
            return [Phrase("Through the portal!", "portal"), to]
        case "token":
            return [Phrase("That is a token space!")]
        case "home" if leg.action != "zoom":
            return [Phrase("You made it Home!", "home")]
    return []
