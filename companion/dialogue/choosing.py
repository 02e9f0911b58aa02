"""Asks which move: every outcome at once where they fit, and otherwise which pawns first."""

from collections import Counter
from dataclasses import dataclass, replace

from companion.dialogue import grouping
from companion.dialogue.grouping import Group
from companion.dialogue.inputs import Play
from companion.dialogue.prompt import Choice
from companion.dialogue.selection import Deciding
from companion.language.message import Message
from companion.rules.moves import Decision, legal_moves, may_pass
from companion.words.choices import Caption, group_caption, outcome_caption, owner_caption, warned
from companion.words.names import Names, card_key
from companion.words.phrases import Phrase


@dataclass(frozen=True)
class Question:
    text: Message
    choices: tuple[Choice, ...]
    speech: tuple[Phrase, ...]


def all_moves(decision: Decision, *, hidden: bool = False) -> Deciding:
    moves = legal_moves(decision)
    return Deciding(moves, hidden=True) if hidden else Deciding(_if_all_alike(decision, moves))


def narrowed(decision: Decision, deciding: Deciding, moves: Group) -> Deciding:
    moves = _if_all_alike(decision, moves)
    first = moves[0].legs[0]
    settled = len(moves) > 1 and all(move.legs[0] == first for move in moves)
    return Deciding(moves, first=first if settled else None, earlier=deciding)


def is_decided(decision: Decision, deciding: Deciding) -> bool:
    open_ended = deciding.first or deciding.held or _offers_pass(decision, deciding)
    return len(deciding.moves) <= 1 and not open_ended and not deciding.hidden


def question(names: Names, decision: Decision, deciding: Deciding) -> Question:
    passing = [_passing(names, decision, deciding)] if _offers_pass(decision, deciding) else []
    room = grouping.ROOM - len(passing)
    if deciding.anyway:
        room -= 1
    groups = grouping.groups(decision, deciding.moves, deciding.part, room)
    says_pawn = len({move.legs[deciding.part].mover for move in deciding.moves}) > 1
    choices = [_choice(names, decision, deciding, group, says_pawn=says_pawn) for group in groups]
    text = _asking(names, decision, deciding, choices)
    choices = _without_repeated_words(choices) + passing
    described = (
        Phrase(each, choice=index)
        for index, choice in enumerate(choices)
        for each in choice.caption.speech
    )
    return Question(text, tuple(choices), (Phrase(text), *described))


def _if_all_alike(decision: Decision, moves: Group) -> Group:
    """Two routes to one outcome, such as the two orders of a split, are no decision."""
    if len({grouping.outcome(decision, move) for move in moves}) == 1:
        return (min(moves, key=lambda move: len(move.legs)),)
    return moves


def _offers_pass(decision: Decision, deciding: Deciding) -> bool:
    is_first = deciding.earlier is None and not deciding.is_aside
    return is_first and bool(deciding.moves) and may_pass(decision, deciding.moves)


def _passing(names: Names, decision: Decision, deciding: Deciding) -> Choice:
    if decision.card.places:
        leave = names.message("leave-it", power=card_key(decision.card))
        return Choice(Caption.plain(leave, "close")._replace(speech=(leave.hint,)), Play(None))
    stay = names.message("choice-stay")
    caption = Caption.plain(stay, "pass")._replace(speech=(stay.hint,))
    return Choice(caption, Deciding((), earlier=deciding))


def _choice(
    names: Names, decision: Decision, deciding: Deciding, group: Group, *, says_pawn: bool
) -> Choice:
    then, pawns = narrowed(decision, deciding, group), decision.standing(deciding.first)
    routes = [move.legs[deciding.part :] for move in then.moves]
    legs = routes[0] if len(routes) == 1 else ()
    shared = [
        leg.mover
        for leg in routes[0]
        if all(any(other.mover == leg.mover for other in route) for route in routes)
    ]
    if legs and legs[0].action == "thaw":
        label = names.message("move-thaw")
        return Choice(Caption.plain(label, "thaw")._replace(speech=(label.hint,)), then)
    movers = tuple(shared or dict.fromkeys(route[0].mover for route in routes))
    if legs:
        caption = outcome_caption(names, pawns, legs, says_pawn=says_pawn or decision.card.places)
    elif shared:
        caption = group_caption(names, pawns, movers, routes)
    else:
        caption = owner_caption(names, movers[0].colour, routes)
    if all(any(leg.bumps(decision.movers) for leg in route) for route in routes):
        caption = warned(names, caption, in_teams=len(decision.movers) > 1)
    targets = tuple(dict.fromkeys(filter(None, (route[0].victim for route in routes))))
    return Choice(caption, then, movers, targets, legs)


def _without_repeated_words(choices: list[Choice]) -> list[Choice]:
    """Words that two tiles would share tell neither apart, so the pictures have to."""
    uses = Counter(choice.caption.detail for choice in choices)
    return [
        replace(choice, caption=choice.caption._replace(detail=None))
        if uses[choice.caption.detail] > 1
        else choice
        for choice in choices
    ]


def _asking(names: Names, decision: Decision, deciding: Deciding, choices: list[Choice]) -> Message:
    moves = deciding.moves
    if decision.card.places:
        return names.message(f"ask-{decision.card.power}")
    if deciding.first:
        return names.message("ask-second-pawn", count=decision.left_after(deciding.first))
    actions = {move.legs[0].action for move in moves}
    is_final = all(choice.legs for choice in choices)
    pawns = [choice.pawns for choice in choices]
    if len(set(pawns)) == 1 and actions in ({"sorry"}, {"switch"}):
        return names.message(f"ask-{actions.pop()}", whom="pawn" if is_final else "player")
    if is_final and any(len(move.legs) > 1 for move in moves):
        return names.message("ask-distance")
    is_a_pawn_each = len(set(pawns)) == len(pawns) and all(len(each) == 1 for each in pawns)
    return names.message("ask-pawn" if is_a_pawn_each else "ask-move")
