"""How to play. The examples are moves made by the real rules."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.editions.default_words import pawn_word
from companion.editions.house_rules import house_rule
from companion.editions.model import Colour
from companion.language.message import Message, passage
from companion.rules import pawn_moves
from companion.rules.board import HOME, START, Place
from companion.rules.lengths import course
from companion.rules.pawn_moves import Leg
from companion.rules.position import Pawn, Pawns, Step
from companion.rules.power_ups import PowerUps, dash
from companion.rules.refusal import Refusal
from companion.words.lengths import goal
from companion.words.names import Names
from companion.words.phrases import Mark


class Lesson(NamedTuple):
    title: Message
    text: Message
    pawns: Pawns
    steps: tuple[Step, ...] = ()
    power_ups: PowerUps | None = None
    # Pictures, where the steps give none.
    marks: tuple[Mark, ...] = ()
    # The way from Start to Home to point out, for the first colour among the pawns.
    way: tuple[Place, ...] = ()


class Stretch(NamedTuple):
    """A part of the introduction: what is said while a pawn goes along `path`."""

    name: str
    text: Message
    path: tuple[Place, ...]
    # How many other pawns to show in Home.
    home: int = 0


def how_to_play(names: Names) -> list[Lesson]:
    return [*_lessons(names), *_power_up_lessons(names), *_lessons_in_ways(names)]


def idea_message(names: Names, topic: str) -> Message:
    """What a learner is told when an idea first comes up in a move."""
    if topic == "star":
        return names.message("lesson-tokens", count=names.board.edition.tokens.to_zoom)
    return names.message(f"teach-{topic}")


def introduction(names: Names, colour: Colour) -> list[Stretch]:
    """A real pawn's way from Start to Home, a stretch at a time, and how this game is won."""
    way, press = _whole_way(names, colour), Message("press-when-there")
    turn = way.index(names.board.safety_entry[colour])
    winning, needed = _winning(names)
    return [
        Stretch("find", names.message("way-find"), ()),
        Stretch("start", names.message("way-start"), (START,)),
        Stretch("round", passage([Message("way-round"), press]), way[: turn + 1]),
        Stretch("goal", passage([Message("way-goal"), winning, press]), way[turn:], needed - 1),
        Stretch("back", Message("way-back"), (HOME, START)),
    ]


def _whole_way(names: Names, colour: Colour) -> tuple[Place, ...]:
    return START, *names.board.forward(colour, START, names.board.to_home(colour, START))


def _winning(names: Names) -> tuple[Message, int]:
    """What wins this game, and how many pawns are then Home."""
    length = names.setup.length if names.setup else "full"
    return goal(names, length), course(names.board.edition, length).goal


def _rule(names: Names, key: str) -> Message:
    edition = names.board.edition
    return house_rule(key, getattr(edition.rules, key), pawn_word(edition)).hint


def _some_home(names: Names, count: int) -> tuple[Place, ...]:
    return (HOME,) * count + (START,) * (names.board.edition.pawns - count)


def _lessons(names: Names) -> Iterator[Lesson]:
    board = names.board
    edition, me = board.edition, names.acting or board.edition.colours[0]
    them = next(colour for colour in edition.colours if colour != me)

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

    winning, needed = _winning(names)
    race = names.message("lesson-race")
    yield Lesson(
        race.part("title"),
        passage([names.message("way-round"), winning, race]),
        {me: _some_home(names, needed), them: (START,) * edition.pawns},
        way=_whole_way(names, me),
    )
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
            who = (
                names.message("lesson-slide-colours")
                if board.shows_colours(square)
                else _rule(names, "who_slides")
            )
            sliding = names.message("lesson-slide")
            portal = [names.message("lesson-portal")] if slide[-1] in board.portals else []
            yield landing(sliding, [who, sliding, *portal], square, slide[1])
            break
    spaces = [square for square in open_track if square in board.token_spaces]
    if edition.has_tokens and spaces:
        tokens = names.message("lesson-tokens", count=edition.tokens.to_zoom)
        candace = [names.message("lesson-candace")] if edition.tokens.candace else []
        yield landing(tokens, [tokens, *candace], spaces[0])
    safe = names.message("lesson-safe")
    yield landing(safe, [safe, _rule(names, "exact_home")], HOME)


def _power_up_lessons(names: Names) -> Iterator[Lesson]:
    if not (names.setup and names.setup.power_ups):
        return
    board, rest = names.board, (START,) * (names.board.edition.pawns - 1)
    me, them, beyond = board.edition.colours[:3]
    mine, theirs = Pawn(me, 0), Pawn(them, 0)
    square = board.corner[beyond] - 4
    pawns: Pawns = {me: (square, *rest), them: (square + 2, *rest)}

    def lesson(
        id: str, pawns: Pawns, leg: Leg | Refusal | None, held: PowerUps, *icons: str
    ) -> Lesson:
        text, steps = names.message(f"lesson-{id}"), leg.steps if isinstance(leg, Leg) else ()
        return Lesson(text.part("title"), text, pawns, steps, held, tuple(map(Mark, icons)))

    yield lesson("ice", pawns, None, PowerUps(ice=theirs), "ice")
    yield lesson("fire", pawns, dash(board, pawns, mine), PowerUps(fire=mine), "fire", "dash")
    home: Pawns = {me: (HOME, *rest), them: (START, *rest)}
    bonus = pawn_moves.zoom(board, home, me, 1, "bonus") if rest else None
    yield lesson("bonus", home, bonus, PowerUps(), "fire", "home", "bonus")


def _lessons_in_ways(names: Names) -> Iterator[Lesson]:
    edition, setup = names.board.edition, names.setup
    waiting: Pawns = dict.fromkeys(edition.colours, (START,) * edition.pawns)
    if setup and setup.teams:
        team, text = edition.colours[::2], names.message("lesson-partners")
        won = waiting | dict.fromkeys(team, _some_home(names, course(edition, setup.length).goal))
        yield Lesson(
            text.part("title"), text, won, marks=tuple(Mark("pawn", each) for each in team)
        )
    if setup and setup.for_points:
        for id, icon in (("lesson-hand", "cards"), ("lesson-points", "crown")):
            yield Lesson(Message(id).part("title"), names.message(id), waiting, marks=(Mark(icon),))
