"""How each choice of a move is labelled, pictured and read out."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from companion.editions.model import Colour
from companion.language.message import Message, passage
from companion.rules.board import START
from companion.rules.pawn_moves import Leg
from companion.rules.position import Pawn, Pawns
from companion.words.landmarks import whereabouts
from companion.words.moves import events, headline, marks
from companion.words.names import Names
from companion.words.phrases import Mark


class Caption(NamedTuple):
    """A choice that is pictured as a place shows only its `detail`, and its `label` is spoken."""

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


def outcome_caption(names: Names, pawns: Pawns, legs: Sequence[Leg], *, says_pawn: bool) -> Caption:
    """Describe one whole way to play the card."""
    speech: list[Message] = []
    for leg in legs:
        if says_pawn or len(legs) > 1:
            speech += _which(names, pawns, leg.mover)
        speech.append(headline(names, leg))
        if leg.victim:
            speech.append(whereabouts(names.board, leg.target))
        speech += _outcome(names, events(names, leg.steps))
        pawns = leg.after
    steps = tuple(step for leg in legs for step in leg.steps)
    then = tuple(dict.fromkeys(each for leg in legs for each in events(names, leg.steps)))
    counts = legs[0].action in ("forward", "back")
    detail = names.message("recap.events", events=then) if then and counts else None
    if not counts:
        detail = headline(names, legs[0])
    return Caption(passage(speech), detail, marks(steps), tuple(speech))


def group_caption(
    names: Names, pawns: Pawns, movers: Sequence[Pawn], routes: Sequence[Sequence[Leg]]
) -> Caption:
    """Describe several ways that share their `movers`, when a further question will ask which."""
    speech = [each for pawn in movers for each in _which(names, pawns, pawn)]
    headlines = {headline(names, legs[0]) for legs in routes}
    detail = headlines.pop() if len(headlines) == 1 else None
    speech += [detail] if detail else []
    return Caption(passage(speech), detail, _possibilities(routes), tuple(speech))


def owner_caption(names: Names, colour: Colour, routes: Sequence[Sequence[Leg]]) -> Caption:
    """Describe all of one player's pawns, when a further question will ask which."""
    label = names.about(colour, "pawns-of")
    return Caption(label, label, _possibilities(routes), (label,))


def _which(names: Names, pawns: Pawns, pawn: Pawn) -> list[Message]:
    place = pawns[pawn.colour][pawn.number]
    if place == START:
        return [names.about(pawn.colour, "choice-new-pawn")]
    rank = names.about(pawn.colour, "choice-pawn", rank=names.rank(pawns, pawn))
    return [rank, whereabouts(names.board, place)]


def _outcome(names: Names, then: tuple[Message, ...]) -> list[Message]:
    return [names.message("outcome", events=then)] if then else []


def _possibilities(routes: Iterable[Sequence[Leg]]) -> tuple[Mark, ...]:
    """One picture for each way in which these routes set out."""
    found = []
    for first, *rest in routes:
        if rest:
            found.append(Mark("split"))
        else:
            found.append(Mark("burst") if first.action == "sorry" else marks(first.steps)[0])
    return tuple(dict.fromkeys(found))
