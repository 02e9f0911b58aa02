"""The ideas that a move shows, for teaching each when it first comes up."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from companion.rules.board import HOME, START, Board
from companion.rules.position import Pawns, Step, replay
from companion.rules.turns import State

# One telling of these is enough. Which way to count, like any other topic, is told twice.
TOLD_ONCE = (
    "again", "count-out", "exact", "home", "hop", "land-on", "no-slide", "own-slide", "shared",
    "shelter", "slide-bump", "sorry", "star", "step-fire", "step-ice", "switch",
)  # fmt: skip


class Idea(NamedTuple):
    """A rule that a move shows. It is told after its step, or else `ahead` of the count."""

    topic: str
    step: Step
    ahead: bool = False


def ideas_in(board: Board, before: State, steps: Sequence[Step]) -> list[Idea]:
    """Each idea once, in the order of the steps."""
    found: dict[str, Idea] = {}
    for idea in _ideas(board, before, steps):
        found.setdefault(idea.topic, idea)
    return list(found.values())


def _ideas(board: Board, before: State, steps: Sequence[Step]) -> Iterator[Idea]:
    if sum(step.kind == "forward" for step in steps) > 1:
        yield Idea("shared", steps[0], ahead=True)
    pawns, cause = before.pawns, ""
    for step in steps:
        if step.kind in ("forward", "back"):
            yield from _counting(board, before, pawns, step)
        elif step.kind == "bump" and cause in ("forward", "back", "slide"):
            yield Idea("slide-bump" if cause == "slide" else "land-on", step)
        elif step.kind in ("enter", "switch", "sorry", "home"):
            yield Idea(step.kind, step)
        elif step.kind == "token":
            yield Idea("star", step)
        pawns, cause = replay(pawns, [step]), cause if step.kind == "bump" else step.kind
    if before.phase == "move" and board.cards[before.card].again:
        yield Idea("again", steps[-1])


def _counting(board: Board, before: State, pawns: Pawns, step: Step) -> Iterator[Idea]:
    first, *passed, last = step.path
    if step.kind == "back":
        yield Idea("back", step, ahead=True)
    if first == START:
        yield Idea("count-out", step, ahead=True)
    taken = {place for places in pawns.values() for place in places if isinstance(place, int)}
    if taken.intersection(passed):
        yield Idea("hop", step, ahead=True)
    if isinstance(first, int) and not isinstance(last, int):
        yield Idea("safe", step, ahead=True)
    if step.reaches_safety:
        yield Idea("shelter", step)
    must_be_exact = board.rules.exact_home and not before.has_privilege(step.colour, "any-home")
    if not isinstance(last, int) and last != HOME and must_be_exact:
        yield Idea("exact", step)
    if isinstance(last, int) and last in board.slides and not board.slide_for(step.colour, last):
        others = set(board.edition.colours) - {step.colour}
        is_own = set(board.slide_carries[last]) == others
        yield Idea("own-slide" if is_own else "no-slide", step)
