"""Narrows many moves to one in small stages: which pawn, how far or with whom, which other."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from string import ascii_uppercase

from companion.dialogue.inputs import Play
from companion.dialogue.prompt import Choice
from companion.dialogue.selection import Deciding
from companion.language.message import Message
from companion.rules.board import Board, spot_of
from companion.rules.moves import Decision, Move, distinct_results, legal_moves, may_pass
from companion.words.choices import (
    Caption,
    distance_caption,
    owner_caption,
    pawn_caption,
    warned,
    way_caption,
)
from companion.words.moves import headline
from companion.words.names import Names, card_key
from companion.words.phrases import Phrase

# More targets than this are asked in two stages: whose, then which.
_ROOMY = 4
# And more pawns than this, which only partners with very many have.
_MOST_PAWNS = 8

Group = tuple[Move, ...]


@dataclass(frozen=True)
class Question:
    text: Message
    choices: tuple[Choice, ...]
    speech: tuple[Phrase, ...]


def all_moves(decision: Decision, *, hidden: bool = False) -> Deciding:
    moves = legal_moves(decision)
    if hidden:
        return Deciding(moves, hidden=True)
    # Two orders of one split are no decision.
    is_one = not decision.card.places and len(distinct_results(moves, decision.fire)) == 1
    return Deciding(moves[:1] if is_one else moves)


def narrowed(deciding: Deciding, moves: Group) -> Deciding:
    first = moves[0].legs[0]
    settled = len(moves) > 1 and all(move.legs[0] == first for move in moves)
    return Deciding(moves, first=first if settled else None, earlier=deciding)


def is_decided(decision: Decision, deciding: Deciding) -> bool:
    open_ended = deciding.first or deciding.held or _offers_pass(decision, deciding)
    return len(deciding.moves) <= 1 and not open_ended and not deciding.hidden


def question(names: Names, decision: Decision, deciding: Deciding) -> Question:
    moves, part = deciding.moves, deciding.part
    by_pawn = _grouped(moves, lambda move: (move.legs[part].colour, move.legs[part].origin))
    if decision.card.places:
        text, choices = _placing_question(names, decision, deciding)
    elif deciding.first:
        text = names.message("ask-second-pawn", count=decision.left_after(deciding.first))
        choices = _pawn_choices(names, decision, deciding, by_pawn)
    elif len(by_pawn) > 1 or len(moves) == 1:
        text, choices = names.message("ask-pawn"), _pawn_choices(names, decision, deciding, by_pawn)
    elif decision.card.splits:
        text, choices = names.message("ask-distance"), _distance_choices(names, decision, deciding)
    else:
        text, choices = _way_question(names, decision, deciding)
    choices = [_with_any_warning(names, decision, choice, part) for choice in choices]
    if _offers_pass(decision, deciding) and decision.card.places:
        leave = names.message("leave-it", power=card_key(decision.card))
        choices.append(
            Choice(Caption.plain(leave, "close")._replace(speech=(leave.hint,)), Play(None))
        )
    elif _offers_pass(decision, deciding):
        stay = names.message("choice-stay")
        caption = Caption.plain(stay, "pass")._replace(speech=(stay.hint,))
        choices.append(Choice(caption, Deciding((), earlier=deciding)))

    speech, letters = [Phrase(text)], iter(ascii_uppercase)
    for index, choice in enumerate(choices):
        if len(choice.pawns) == 1 and len(choices) > 1:
            choices[index] = replace(choice, letter=next(letters))
            speech.append(
                Phrase(Message("choice-letter", letter=choices[index].letter), choice=index)
            )
        speech += (Phrase(each, choice=index) for each in choice.caption.speech)
    return Question(text, tuple(choices), tuple(speech))


def _with_any_warning(names: Names, decision: Decision, choice: Choice, part: int) -> Choice:
    """It counts the parts of a split that are still to come, since one may leave no more choice."""
    moves = choice.then.moves if isinstance(choice.then, Deciding) else ()
    if all(any(leg.bumps(decision.movers) for leg in move.legs[part:]) for move in moves):
        return replace(
            choice, caption=warned(names, choice.caption, in_teams=len(decision.movers) > 1)
        )
    return choice


def _offers_pass(decision: Decision, deciding: Deciding) -> bool:
    is_first = deciding.earlier is None and not deciding.is_aside
    return is_first and bool(deciding.moves) and may_pass(decision, deciding.moves)


def _grouped(moves: Iterable[Move], key: Callable[[Move], Hashable]) -> list[Group]:
    groups: dict[Hashable, list[Move]] = {}
    for move in moves:
        groups.setdefault(key(move), []).append(move)
    return [tuple(group) for group in groups.values()]


def _pawn_choices(
    names: Names, decision: Decision, deciding: Deciding, groups: list[Group]
) -> list[Choice]:
    part, pawns, board = deciding.part, decision.standing(deciding.first), decision.board
    colours = [*decision.movers, *(each for each in pawns if each not in decision.movers)]

    def order(group: Group) -> tuple[int, int]:
        leg = group[0].legs[part]
        return colours.index(leg.colour), board.to_home(leg.colour, leg.origin)

    groups.sort(key=order)
    owners = _grouped(chain(*groups), lambda move: move.legs[part].colour)
    if (
        len(groups) > (_ROOMY + 1 if decision.card.power == "ice" else _MOST_PAWNS)
        and len(owners) > 1
    ):
        return [_owner_choice(names, deciding, group) for group in owners]
    # Choices that would all say "Forward 5" are titled by their pawns instead.
    alike = decision.card.places or (
        len(groups) > 1 and len({headline(names, group[0].legs[part]) for group in groups}) == 1
    )
    choices = []
    for group in groups:
        legs = [move.legs[part] for move in group]
        leg, caption = legs[0], pawn_caption(names, pawns, legs, by_move=not alike)
        ends = (
            spot_of(leg.colour, leg.rest) if len(group) == 1 and not decision.card.places else None
        )
        choices.append(
            Choice(caption, narrowed(deciding, group), leg.colour, (leg.mover,), ends=ends)
        )
    return choices


def _owner_choice(names: Names, deciding: Deciding, moves: Group) -> Choice:
    legs = [move.legs[deciding.part] for move in moves]
    caption = owner_caption(names, legs[0].colour, "ice" if legs[0].action == "ice" else "next")
    pawns = tuple(dict.fromkeys(leg.mover for leg in legs))
    return Choice(caption, narrowed(deciding, moves), legs[0].colour, pawns)


def _placing_question(
    names: Names, decision: Decision, deciding: Deciding
) -> tuple[Message, list[Choice]]:
    thaws = tuple(move for move in deciding.moves if move.legs[0].action == "thaw")
    onto: list[Group] = [(move,) for move in deciding.moves if move not in thaws]
    choices = _pawn_choices(names, decision, deciding, onto)
    if thaws:
        label = names.message("move-thaw")
        choices.append(
            Choice(
                Caption.plain(label, "thaw")._replace(speech=(label.hint,)),
                narrowed(deciding, thaws),
            )
        )
    return names.message(f"ask-{decision.card.power}"), choices


def _distance_choices(names: Names, decision: Decision, deciding: Deciding) -> list[Choice]:
    choices = []
    groups = _grouped(deciding.moves, lambda move: move.legs[0].count)
    for group in sorted(groups, key=lambda group: group[0].legs[0].count):
        leg = group[0].legs[0]
        caption = distance_caption(names, leg, decision.left_after(leg))
        choices.append(Choice(caption, narrowed(deciding, group), is_distance=True))
    return choices


def _way_question(
    names: Names, decision: Decision, deciding: Deciding
) -> tuple[Message, list[Choice]]:
    moves = deciding.moves
    groups = _grouped(moves, _whose)
    aimed_at_one_player = len(groups) == 1 and moves[0].legs[0].victim is not None
    if len(moves) <= _ROOMY or len(groups) == 1:
        groups = [(move,) for move in sorted(moves, key=partial(_order, decision.board))]
    actions = {move.legs[0].action for move in moves}
    id = f"ask-{actions.pop()}" if actions in ({"sorry"}, {"switch"}) else "ask-move"
    choices = []
    for group in groups:
        legs = [move.legs[0] for move in group]
        leg, victims = legs[0], tuple(filter(None, (leg.victim for leg in legs)))
        caption = way_caption(names, decision.pawns, legs, by_rank=aimed_at_one_player)
        # A pawn that stops on its victim's square is marked there already.
        needs_marking = len(group) == 1 and (leg.rest != leg.target or not victims)
        ends = spot_of(leg.colour, leg.rest) if needs_marking else None
        colour = (leg.victim or leg).colour
        choices.append(Choice(caption, narrowed(deciding, group), colour, victims, ends=ends))
    return names.message(id, whom="pawn" if len(groups) == len(moves) else "player"), choices


def _whose(move: Move) -> Hashable:
    leg = move.legs[0]
    return leg.victim.colour if leg.victim else leg.action


def _order(board: Board, move: Move) -> tuple[int, int]:
    leg = move.legs[0]
    if not (victim := leg.victim):
        return -1, 0
    return board.edition.colours.index(victim.colour), board.to_home(victim.colour, leg.target)
