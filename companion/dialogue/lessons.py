"""How to play, and what the card in hand does. The examples are moves made by the real rules."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.dialogue.names import Names, counted
from companion.rules import legs
from companion.rules.board import HOME, START, Place
from companion.rules.edition import Face
from companion.rules.legs import Leg
from companion.rules.moves import Hand, goes_again
from companion.rules.position import Pawns, Step
from companion.rules.refusal import Refusal
from companion.rules.switches import SWITCHES


class Lesson(NamedTuple):
    title: str
    text: str
    pawns: Pawns
    steps: tuple[Step, ...] = ()


def card_help(names: Names, face: Face | None) -> list[str]:
    """A sentence for each thing that the face allows; with no face, the zoom."""
    pawn, rules = names.pawn, names.board.rules
    hand = Hand(names.board, {}, names.board.edition.colours[0], face)
    if face is None:
        return [f"Send any one of your {pawn}s straight Home, even one in Start."]
    ways = []
    if face == "sorry":
        ways.append(f"put a {pawn} from your Start on someone else's space, and bump them.")
    if hand.forward_count:
        from_start = " It may come from Start." if rules.leave_start == "any-forward" else ""
        ways.append(f"move one {pawn} forward {hand.forward_count}.{from_start}")
    if hand.enters:
        ways.append(f"bring a {pawn} out of Start.")
    if hand.back_count:
        ways.append(f"move one {pawn} back {hand.back_count}.")
    if face == "7":
        ways.append(f"share the 7 between two {pawn}s, like 3 and 4.")
    if face == "11":
        ways.append(f"{names.switch} places with someone else's {pawn} on the track.")
    lines = [f"Or {way}" if index else way[0].upper() + way[1:] for index, way in enumerate(ways)]
    if face == "11":
        must = f"must {names.switch} if you can" if rules.must_switch else "may stay put"
        lines.append(f"If you can't go forward 11, you {must}.")
    if face in ("11", "sorry"):
        lines.append("Nobody in a Safety Zone can be touched.")
    if goes_again(hand, played=True):
        lines.append(f"Then {names.draw} again!")
    return lines


def how_to_play(names: Names) -> list[Lesson]:
    return list(_lessons(names))


def _rule(names: Names, key: str) -> str:
    switch = next(switch for switch in SWITCHES if switch.key == key)
    return switch.lines[getattr(names.board.rules, key)].replace("pawn", names.pawn)


def _lessons(names: Names) -> Iterator[Lesson]:
    board, pawn = names.board, names.pawn
    edition, (me, them) = board.edition, board.edition.colours[:2]

    def position(mine: Place, theirs: Place = START) -> Pawns:
        rest = (START,) * (edition.pawns - 1)
        return {me: (mine, *rest), them: (theirs, *rest)}

    def shown(title: str, text: str, pawns: Pawns, leg: Leg | Refusal) -> Lesson:
        return Lesson(title, text, pawns, leg.steps if isinstance(leg, Leg) else ())

    def landing(title: str, text: str, target: Place, theirs: Place = START) -> Lesson:
        pawns = position(board.backward(me, target, 3)[-1], theirs)
        return shown(title, text, pawns, legs.forward(board, pawns, me, 0, 3))

    aim = f"Race round the board and get {counted(edition.pawns, pawn)} Home first."
    aim += " If you can move, you must."
    yield Lesson("Race Home", aim, {me: (HOME,) * edition.pawns, them: (START,) * edition.pawns})
    waiting = position(START)
    counts_out = board.rules.leave_start == "any-forward"
    leaving = (
        legs.forward(board, waiting, me, 0, 3) if counts_out else legs.enter(board, waiting, me, 0)
    )
    yield shown("Leave Start", _rule(names, "leave_start"), waiting, leaving)

    # Far enough from my own Safety Zone that a count of 3 stays on the track.
    open_track = [square for square in board.route[me][3:] if isinstance(square, int)]
    plain = next(square for square in open_track[4:] if square not in board.slides)
    bump = f"Jump over any {pawn}. Land on someone else's, and it goes back to its Start. Sorry!"
    yield landing("Bump", bump, plain, plain)
    for square in open_track:
        if slide := board.slide_for(me, square):
            text = f"{_rule(names, 'who_slides')} Everyone on the slide is bumped."
            if slide[-1] in board.portals:
                text += " Slide into a portal, and come out across the board."
            yield landing("Slide", text, square, slide[1])
            break
    spaces = [square for square in open_track if square in board.token_spaces]
    if edition.has_tokens and spaces:
        text = f"Stop on a star to take a token. With {edition.tokens.to_zoom}, zoom a {pawn} Home."
        yield landing(
            "Tokens", text + " Candace takes one away!" * bool(edition.tokens.candace), spaces[0]
        )
    yield landing(
        "Safe, then Home",
        f"Nobody can touch you in your Safety Zone. {_rule(names, 'exact_home')}",
        HOME,
    )
