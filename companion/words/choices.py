"""How each choice of a move is labelled, pictured and read out."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from companion.editions.model import Colour
from companion.language.message import Message, verbatim
from companion.rules.board import START
from companion.rules.pawn_moves import Leg
from companion.rules.position import Pawns
from companion.words.landmarks import whereabouts
from companion.words.moves import events, headline, marks
from companion.words.names import Names
from companion.words.phrases import Mark


class Caption(NamedTuple):
    label: Message
    detail: Message | None = None
    marks: tuple[Mark, ...] = ()
    speech: tuple[Message, ...] = ()
    warning: Message | None = None

    @classmethod
    def plain(cls, label: Message, icon: str) -> "Caption":
        return cls(label, label.detail, (Mark(icon),))


def warned(names: Names, caption: Caption, *, in_teams: bool) -> Caption:
    """For a choice that is bound to bump one of the player's own pawns, or a partner's."""
    warning = names.message("choice-bumps-team" if in_teams else "choice-bumps-own")
    return caption._replace(speech=(*caption.speech, warning), warning=warning.detail)


def pawn_caption(names: Names, pawns: Pawns, legs: Sequence[Leg], *, by_move: bool) -> Caption:
    """One pawn and all its `legs`. With only one, it may be titled `by_move` and not by rank."""
    leg = legs[0]
    where = whereabouts(names.board, leg.origin)
    if leg.origin == START:
        label = names.about(leg.colour, "choice-new-pawn")
        speech: tuple[Message, ...] = (label.hint,)
    else:
        label = names.about(leg.colour, "choice-pawn", rank=names.rank(pawns, leg.mover))
        speech = (label.hint, where)
    if len(legs) > 1:
        return Caption(label, None, _possibilities(legs), speech)
    move = headline(names, leg)
    return Caption(
        move if by_move else label, None, marks(leg.steps), (*speech, move, *_outcome(names, leg))
    )


def owner_caption(names: Names, colour: Colour, icon: str) -> Caption:
    """For all of one player's pawns, when a second question will ask which."""
    label = names.about(colour, "pawns-of")
    return Caption(label, None, (Mark(icon),), (label,))


def distance_caption(names: Names, leg: Leg, rest: int) -> Caption:
    distance = names.message("choice-distance", count=leg.count, rest=rest)
    speech = (distance, *_outcome(names, leg))
    return Caption(verbatim(leg.count), distance.detail, marks(leg.steps)[1:], speech)


def way_caption(names: Names, pawns: Pawns, legs: Sequence[Leg], *, by_rank: bool) -> Caption:
    """One way to play the card, or several that are all aimed at one player.

    Where every choice is aimed at that player, they are titled `by_rank` of the pawn to be hit.
    """
    leg, label = legs[0], headline(names, legs[0])
    if not (victim := leg.victim):
        return Caption(label, None, marks(leg.steps), (label, *_outcome(names, leg)))
    if len(legs) > 1:
        picture = Mark("switch") if leg.action == "switch" else Mark("bump", victim.colour)
        return Caption(label, None, (picture,), (label,))
    if by_rank:
        label = names.about(victim.colour, "choice-pawn", rank=names.rank(pawns, victim))
    where = whereabouts(names.board, leg.target)
    return Caption(label, None, marks(leg.steps), (label, where, *_outcome(names, leg)))


def _outcome(names: Names, leg: Leg) -> list[Message]:
    then = events(names, leg.steps)
    return [names.message("outcome", events=then)] if then else []


def _possibilities(legs: Iterable[Leg]) -> tuple[Mark, ...]:
    """One picture for each kind of thing that a pawn with several moves could do."""
    found: dict[str, Mark] = {}
    for leg in legs:
        for mark in marks(leg.steps):
            if mark.icon != "pawn" and found.setdefault(mark.icon, mark).count != mark.count:
                found[mark.icon] = Mark(mark.icon)
    return tuple(found.values())
