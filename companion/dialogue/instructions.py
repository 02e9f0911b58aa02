"""The steps of a move as rows to read, pictures to look at and phrases to hear."""

from collections import Counter

from companion.dialogue.landmarks import landmark
from companion.dialogue.names import Names, capital, counted, listed, sentence
from companion.dialogue.prompt import Mark, Phrase, Row
from companion.rules.board import START, is_safe
from companion.rules.edition import Colour
from companion.rules.legs import Leg
from companion.rules.moves import Move
from companion.rules.position import Pawn, Pawns, Step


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
    return "Come out" if leg.action == "enter" else "Zoom Home"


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


def consequences(names: Names, steps: tuple[Step, ...]) -> list[str]:
    """What follows from the opening step, in a word or two each."""
    mover = steps[0].colour
    words = ["into your Safety Zone"] if _reaches_safety(steps[0]) else []
    for step in steps[2 if steps[0].kind in ("sorry", "switch") else 1 :]:
        if step.kind == "bump":
            words.append(
                f"bump {'yourself' if step.colour == mover else names.player(step.colour)}"
            )
        elif step.colour == mover and (word := _CONSEQUENCES.get(step.kind)):
            words.append(word)
    return [] if steps[0].kind == "zoom" else list(dict.fromkeys(words))


_CONSEQUENCES = {
    "slide": "slide",
    "teleport": "teleport",
    "token": "get a token",
    "home": "get Home",
}


def rows(names: Names, leg: Leg) -> tuple[Row, ...]:
    """A row for each thing the hand does. The bumps share one, so that the rows always fit."""
    found = [row for step in leg.steps if (row := _row(names, leg, step))]
    bumped = [step.colour for step in leg.steps if step.kind == "bump"]
    if bumped:
        found.append(_bump_row(names, leg.colour, bumped))
    if leg.steps[-1].kind == "token":
        found.append(Row((Mark("token"),), "Token space!", "Turn one over next"))
    return tuple(found)


def phrases(names: Names, before: Pawns, move: Move) -> tuple[Phrase, ...]:
    """The whole move aloud, one pawn at a time."""
    said: list[Phrase] = []
    for index, leg in enumerate(move.legs):
        which = names.rank(before, Pawn(leg.colour, leg.pawn))
        if leg.origin == START:
            which = f"a {names.pawn} from Start"
        elif index and which == names.pawn:
            which = f"your other {which}"
        else:
            which = f"your {which}"
        said.append(Phrase(f"{'Then take' if index else 'Take'} {which}."))
        for step in leg.steps:
            said += _say(names, leg, step)
        before = leg.after
    return tuple(said)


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
            return Row((Mark("switch", step.colour),), headline(names, leg), f"You go {to}")
        case "switched":
            return Row((Mark("pawn", step.colour),), f"{names.player(step.colour)} goes", to)
        case "zoom":
            return Row((Mark("zoom", step.colour),), "Zoom!", "all the way Home")
        case "slide":
            return Row((Mark("slide", step.colour),), "Slide", "to the end")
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
    title = "Oops, your own!" if colour == mover else f"Sorry, {names.player(colour)}!"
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
        case "zoom":
            return [Phrase("Zoom it straight Home!", "zoom")]
        case "slide":
            return [Phrase("Slide to the end!", "slide")]
        case "teleport":
            return [Phrase("Through the portal!", "portal"), to]
        case "bump" if step.colour == leg.colour:
            return [Phrase(f"Oops! Your own {names.pawn} goes back to Start.", "bump")]
        case "bump":
            return [
                Phrase(f"Sorry, {names.player(step.colour)}!", "bump"),
                Phrase(f"{names.colour(step.colour)} goes back to Start."),
            ]
        case "token":
            return [Phrase("That is a token space!")]
        case "home" if leg.action != "zoom":
            return [Phrase("You made it Home!", "home")]
    return []
