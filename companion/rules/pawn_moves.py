"""One pawn's part of a move: how it sets off, and all that follows from where it lands."""

from collections.abc import Collection
from functools import cache

from msgspec import Struct

from companion.editions.model import Colour
from companion.rules.board import HOME, START, Board, Place, spot_of
from companion.rules.position import Action, Pawn, Pawns, Step, moved, pawn_at, replay
from companion.rules.refusal import Reason, Refusal

# A plain pair, and refusals made once: a named tuple is slow to build.
_Mover = tuple[Colour, int]
_ALREADY_HOME = Refusal(Reason.ALREADY_HOME)
_NEEDS_ONE_OR_TWO = Refusal(Reason.NEEDS_ONE_OR_TWO)
_NO_BACK_FROM_START = Refusal(Reason.NO_BACK_FROM_START)
_OWN_PAWN_THERE = Refusal(Reason.OWN_PAWN_THERE)


class Leg(Struct, frozen=True):
    """One pawn's part of a move, with all that follows from it.

    The first of `steps` is how the pawn sets off, and `after` has the pawns once the last is done.
    `count` is the spaces counted, or 0 if there is no counting.
    """

    action: Action
    count: int
    steps: tuple[Step, ...]
    after: Pawns

    @property
    def colour(self) -> Colour:
        """The colour of the pawn that moves."""
        return self.steps[0].colour

    @property
    def pawn(self) -> int:
        """The number of the pawn that moves, among those of its colour."""
        return self.steps[0].pawn

    @property
    def mover(self) -> Pawn:
        """The pawn that moves."""
        return Pawn(self.colour, self.pawn)

    @property
    def victim(self) -> Pawn | None:
        """The pawn that a switch or a Sorry! is aimed at. None for any other action."""
        if self.action in ("switch", "sorry"):
            return Pawn(self.steps[1].colour, self.steps[1].pawn)
        return None

    def bumps(self, colours: Collection[Colour]) -> bool:
        """Whether it sends a pawn of any of those colours back to Start."""
        return any(step.kind == "bump" and step.colour in colours for step in self.steps)

    @property
    def origin(self) -> Place:
        """Where the pawn sets off from."""
        return self.steps[0].path[0]

    @property
    def target(self) -> Place:
        """Where the count ends, before any slide."""
        return self.steps[0].path[-1]

    @property
    def rest(self) -> Place:
        """Where the pawn ends, after any slide or portal."""
        return self.after[self.colour][self.pawn]

    @property
    def stops(self) -> set[Place]:
        """Each place where the hand puts the pawn down: the count, a slide's end, a portal."""
        own = (self.colour, self.pawn)
        steps = (step for step in self.steps if step.kind != "bump")
        return {step.path[-1] for step in steps if (step.colour, step.pawn) == own}


def forward(
    board: Board, pawns: Pawns, colour: Colour, pawn: int, count: int, any_home: bool = False
) -> Leg | Refusal:
    """Count a pawn forward, or return the refusal that says why it cannot go.

    With `any_home`, it needs no exact count for Home, whatever the board's rules.
    """
    origin = pawns[colour][pawn]
    if origin == HOME:
        return _ALREADY_HOME
    if origin == START and not board.counts_out:
        return _NEEDS_ONE_OR_TWO
    path = board.forward(colour, origin, count)
    if len(path) < count and board.rules.exact_home and not any_home:
        return _needs_exactly(len(path))
    return walk(board, pawns, "forward", count, Step("forward", colour, pawn, (origin, *path)))


def back(board: Board, pawns: Pawns, colour: Colour, pawn: int, count: int) -> Leg | Refusal:
    """Count a pawn backward, or return the refusal that says why it cannot go."""
    origin = pawns[colour][pawn]
    if origin == HOME:
        return _ALREADY_HOME
    if origin == START:
        return _NO_BACK_FROM_START
    path = board.backward(colour, origin, count)
    return walk(board, pawns, "back", count, Step("back", colour, pawn, (origin, *path)))


def enter(board: Board, pawns: Pawns, colour: Colour, pawn: int) -> Leg | Refusal:
    """Put a pawn on its exit, or refuse if its own colour blocks it. It must be in Start."""
    return walk(board, pawns, "enter", 0, Step("enter", colour, pawn, (START, board.exit[colour])))


def sorry(board: Board, pawns: Pawns, colour: Colour, pawn: int, square: int) -> Leg:
    """Put a pawn on a track square, and bump what is there. It must be in Start."""
    return _land(board, pawns, "sorry", 0, [Step("sorry", colour, pawn, (START, square))])


def switch(board: Board, pawns: Pawns, colour: Colour, pawn: int, other: Pawn) -> Leg:
    """Swap a pawn with `other`. The caller must ensure that both are on the track."""
    mine, theirs = pawns[colour][pawn], pawns[other.colour][other.number]
    steps = [
        Step("switch", colour, pawn, (mine, theirs)),
        Step("switched", other.colour, other.number, (theirs, mine)),
    ]
    return _land(board, pawns, "switch", 0, steps)


def zoom(board: Board, pawns: Pawns, colour: Colour, pawn: int, action: Action = "zoom") -> Leg:
    """Take a pawn straight Home. The caller must ensure that it is not there already."""
    return _land(board, pawns, action, 0, [Step(action, colour, pawn, (pawns[colour][pawn], HOME))])


def by_ruling(board: Board, pawns: Pawns, colour: Colour, pawn: int, place: Place) -> Leg:
    """A pawn put wherever a grown-up says. It bumps whatever is there, and does not slide."""
    steps = [Step("ruling", colour, pawn, (pawns[colour][pawn], place))]
    there = pawn_at(pawns, spot_of(colour, place))
    if there and there != (colour, pawn) and place not in (START, HOME):
        steps.append(Step("bump", *there, (place, START)))
    return _come_to_rest(board, replay(pawns, steps), "ruling", 0, steps)


@cache
def _needs_exactly(steps: int) -> Refusal:
    return Refusal(Reason.NEEDS_EXACT_COUNT, needed=steps)


def walk(board: Board, pawns: Pawns, action: Action, count: int, step: Step) -> Leg | Refusal:
    """Land a pawn at the end of `step`, or refuse if a pawn of its own colour blocks it."""
    target = step.path[-1]
    blocked = target != HOME and target in pawns[step.colour]
    if blocked and (board.rules.own_pawn == "refused" or not isinstance(target, int)):
        return _OWN_PAWN_THERE
    if target not in board.landmarks:
        for places in pawns.values():
            if target in places:
                break
        else:
            # Most walks end on a plain, empty place, where nothing follows.
            return Leg(action, count, (step,), moved(pawns, step.colour, step.pawn, target))
    return _land(board, pawns, action, count, [step])


def _land(board: Board, pawns: Pawns, action: Action, count: int, steps: list[Step]) -> Leg:
    """Add the bumps, slide, portal and token that follow the opening `steps`."""
    mover = (steps[0].colour, steps[0].pawn)
    target = steps[0].path[-1]
    pawns = replay(pawns, steps)
    if isinstance(target, int):
        if action != "switch":  # which has just emptied the square
            pawns = _bump(pawns, mover, (target,), steps)
        if target in board.slides:
            pawns = _slide(board, pawns, mover, target, steps)
    if action == "switch" and board.rules.switched_pawn_slides:
        other, square = Pawn(steps[1].colour, steps[1].pawn), steps[1].path[-1]
        if isinstance(square, int) and pawns[other.colour][other.number] == square:
            pawns = _slide(board, pawns, other, square, steps)
    return _come_to_rest(board, pawns, action, count, steps)


def _come_to_rest(board: Board, pawns: Pawns, action: Action, count: int, steps: list[Step]) -> Leg:
    colour, pawn = steps[0].colour, steps[0].pawn
    rest = pawns[colour][pawn]
    if rest == HOME:
        steps.append(Step("home", colour, pawn, (rest,)))
    elif rest in board.token_spaces and board.edition.has_tokens:
        steps.append(Step("token", colour, pawn, (rest,)))
    return Leg(action, count, tuple(steps), pawns)


def _slide(board: Board, pawns: Pawns, mover: _Mover, square: int, steps: list[Step]) -> Pawns:
    slide = board.slide_for(mover[0], square)
    if slide is None:
        return pawns
    steps.append(Step("slide", *mover, slide))
    pawns = _bump(moved(pawns, *mover, slide[-1]), mover, slide, steps)
    far_portal = board.portals.get(slide[-1])
    if far_portal is None:
        return pawns
    steps.append(Step("teleport", *mover, (slide[-1], far_portal)))
    return _bump(moved(pawns, *mover, far_portal), mover, (far_portal,), steps)


def _bump(pawns: Pawns, mover: _Mover, squares: tuple[int, ...], steps: list[Step]) -> Pawns:
    after = pawns
    for square in squares:
        for colour, places in pawns.items():
            if square not in places:
                continue
            for pawn, place in enumerate(places):
                if place == square and (colour, pawn) != mover:
                    steps.append(Step("bump", colour, pawn, (square, START)))
                    after = moved(after, colour, pawn, START)
    return after
