"""How to play. The examples are moves made by the real rules."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.editions.house_rules import house_rule
from companion.language.message import Message, passage
from companion.rules import pawn_moves
from companion.rules.board import HOME, START, Place
from companion.rules.pawn_moves import Leg
from companion.rules.position import Pawns, Step
from companion.rules.refusal import Refusal
from companion.words.names import Names


class Lesson(NamedTuple):
    title: Message
    text: Message
    pawns: Pawns
    steps: tuple[Step, ...] = ()


def how_to_play(names: Names) -> list[Lesson]:
    return list(_lessons(names))


def _rule(names: Names, key: str) -> Message:
    edition = names.board.edition
    return house_rule(key, getattr(edition.rules, key), edition.words.pawn).hint


def _lessons(names: Names) -> Iterator[Lesson]:
    board = names.board
    edition, (me, them) = board.edition, board.edition.colours[:2]

    def position(mine: Place, theirs: Place = START) -> Pawns:
        rest = (START,) * (edition.pawns - 1)
        return {me: (mine, *rest), them: (theirs, *rest)}

    def shown(
        lesson: Message, text: list[Message], pawns: Pawns, leg: Leg | Refusal | None
    ) -> Lesson:
        steps = leg.steps if isinstance(leg, Leg) else ()
        return Lesson(lesson.part("title"), passage(text), pawns, steps)

    def landing(
        lesson: Message, text: list[Message], target: Place, theirs: Place = START
    ) -> Lesson:
        pawns = position(board.backward(me, target, 3)[-1], theirs)
        return shown(lesson, text, pawns, pawn_moves.forward(board, pawns, me, 0, 3))

    race = names.message("lesson-race", count=edition.pawns)
    yield shown(race, [race], {me: (HOME,) * edition.pawns, them: (START,) * edition.pawns}, None)
    waiting = position(START)
    leaving = (
        pawn_moves.forward(board, waiting, me, 0, 3)
        if board.counts_out
        else pawn_moves.enter(board, waiting, me, 0)
    )
    yield shown(names.message("lesson-leave"), [_rule(names, "leave_start")], waiting, leaving)

    # Far enough from my own Safety Zone that a count of 3 stays on the track.
    open_track = [square for square in board.route[me][3:] if isinstance(square, int)]
    plain = next(square for square in open_track[4:] if square not in board.slides)
    bump = names.message("lesson-bump")
    yield landing(bump, [bump], plain, plain)
    for square in open_track:
        if slide := board.slide_for(me, square):
            sliding = names.message("lesson-slide")
            portal = [names.message("lesson-portal")] * (slide[-1] in board.portals)
            yield landing(sliding, [_rule(names, "who_slides"), sliding, *portal], square, slide[1])
            break
    spaces = [square for square in open_track if square in board.token_spaces]
    if edition.has_tokens and spaces:
        tokens = names.message("lesson-tokens", count=edition.tokens.to_zoom)
        candace = [names.message("lesson-candace")] * bool(edition.tokens.candace)
        yield landing(tokens, [tokens, *candace], spaces[0])
    safe = names.message("lesson-safe")
    yield landing(safe, [safe, _rule(names, "exact_home")], HOME)
