"""How each answer to a question about a move is labelled, pictured and read out."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.language.message import Message, passage
from companion.rules.board import START
from companion.rules.pawn_moves import Leg
from companion.rules.position import Pawn, Pawns
from companion.words.landmarks import whereabouts
from companion.words.moves import events, headline, marks
from companion.words.names import Names
from companion.words.phrases import Mark

Route = Sequence[Leg]
# What a move can do that is worth a sign, the most important first.
_SIGNS = ("home", "bump", "teleport", "token", "slide", "safe")


class Caption(NamedTuple):
    """An answer about a move shows only its `marks` and `detail`, and its `label` is spoken."""

    label: Message
    detail: Message | None = None
    marks: tuple[Mark, ...] = ()
    speech: tuple[Message, ...] = ()
    warning: Message | None = None

    @classmethod
    def plain(cls, label: Message, icon: str) -> "Caption":
        return cls(label, label.detail, (Mark(icon),))

    @property
    def signs(self) -> tuple[Mark, ...]:
        """The one or two marks that matter most, for where there is no room for words."""
        return (Mark("warning"),) if self.warning else self.marks[:2]


def caption_for(names: Names, pawns: Pawns, routes: Sequence[Route], *, is_a_pawn: bool) -> Caption:
    """Describe an answer that is a pawn, or else a way to go. It tells only what is sure."""
    first = routes[0][0]
    sure: Route = ()
    if len(routes) == 1:
        sure = routes[0]
    elif all(route[0] == first for route in routes):
        sure = (first,)
    speech = _which(names, pawns, first.mover) if is_a_pawn else []
    for at, leg in enumerate(sure):
        if at:
            speech += _which(names, sure[0].after, leg.mover)
        speech.append(headline(names, leg))
        if leg.victim:
            speech.append(whereabouts(names.board, leg.target))
        if then := events(names, leg.steps):
            speech.append(names.message("outcome", events=then))
    detail = None if is_a_pawn else headline(names, first)
    each = [_signs(route, is_a_pawn=is_a_pawn) for route in routes]
    signs = tuple(sign for sign in each[0] if all(sign in others for others in each))
    return Caption(passage(speech), detail, signs, tuple(speech))


def warned(names: Names, caption: Caption, *, in_teams: bool) -> Caption:
    """For a choice that is bound to bump one of the player's own pawns, or a partner's."""
    warning = names.message("choice-bumps-team" if in_teams else "choice-bumps-own")
    return caption._replace(speech=(*caption.speech, warning), warning=warning.detail)


def winning(caption: Caption) -> Caption:
    """For a choice that can win the game, which is all that matters about it."""
    speech = (*caption.speech, Message("can-win"))
    return caption._replace(marks=(Mark("crown"),), speech=speech, warning=None)


def _which(names: Names, pawns: Pawns, pawn: Pawn) -> list[Message]:
    place = pawns[pawn.colour][pawn.number]
    if place == START:
        return [names.about(pawn.colour, "choice-new-pawn")]
    rank = names.about(pawn.colour, "choice-pawn", rank=names.rank(pawns, pawn))
    return [rank, whereabouts(names.board, place)]


def _signs(route: Route, *, is_a_pawn: bool) -> list[Mark]:
    steps = tuple(step for leg in route for step in leg.steps)
    if route[0].action in ("zoom", "bonus"):
        return []  # every answer gets Home
    if route[0].victim and not is_a_pawn:
        steps = steps[2:]  # the answer is that pawn, and the question says what becomes of it
    found = [mark for mark in dict.fromkeys(marks(steps)) if mark.icon in _SIGNS]
    return sorted(found, key=lambda mark: _SIGNS.index(mark.icon))
