"""Narrows many moves to one in small stages: which pawn, how far or with whom, which other."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from string import ascii_uppercase

from companion.dialogue.prompt import Choice
from companion.dialogue.selection import Deciding
from companion.language.message import Message
from companion.rules.board import Board, spot_of
from companion.rules.moves import Decision, Move, distinct_results, legal_moves, may_pass
from companion.words.choices import Caption, distance_caption, pawn_caption, warned, way_caption
from companion.words.moves import headline
from companion.words.names import Names
from companion.words.phrases import Phrase

# More targets than this are asked in two stages: whose, then which.
_ROOMY = 4

Group = tuple[Move, ...]


@dataclass(frozen=True)
class Question:
    text: Message
    choices: tuple[Choice, ...]
    speech: tuple[Phrase, ...]


def opening(decision: Decision, *, hidden: bool = False) -> Deciding:
    moves = legal_moves(decision)
    if hidden:
        return Deciding(moves, hidden=True)
    # Two orders of one split are no decision.
    return Deciding(moves[:1] if len(distinct_results(moves)) == 1 else moves)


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
    if deciding.first:
        text = names.message("ask-second-pawn", count=decision.left_after(deciding.first))
        choices = _pawn_choices(names, decision, deciding, by_pawn)
    elif len(by_pawn) > 1 or len(moves) == 1:
        text, choices = names.message("ask-pawn"), _pawn_choices(names, decision, deciding, by_pawn)
    elif decision.card.splits:
        text, choices = names.message("ask-distance"), _distance_choices(names, decision, deciding)
    else:
        text, choices = _way_question(names, decision, deciding)
    choices = [_with_any_warning(names, choice, part) for choice in choices]
    if _offers_pass(decision, deciding):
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


def _with_any_warning(names: Names, choice: Choice, part: int) -> Choice:
    """It counts the parts of a split that are still to come, since one may leave no more choice."""
    moves = choice.then.moves if isinstance(choice.then, Deciding) else ()
    if all(any(leg.bumps_own for leg in move.legs[part:]) for move in moves):
        return replace(choice, caption=warned(names, choice.caption))
    return choice


def _offers_pass(decision: Decision, deciding: Deciding) -> bool:
    return deciding.earlier is None and bool(deciding.moves) and may_pass(decision, deciding.moves)


def _grouped(moves: Iterable[Move], key: Callable[[Move], Hashable]) -> list[Group]:
    groups: dict[Hashable, list[Move]] = {}
    for move in moves:
        groups.setdefault(key(move), []).append(move)
    return [tuple(group) for group in groups.values()]


def _pawn_choices(
    names: Names, decision: Decision, deciding: Deciding, groups: list[Group]
) -> list[Choice]:
    part, pawns, board = deciding.part, decision.standing(deciding.first), decision.board
    groups.sort(
        key=lambda group: board.to_home(group[0].legs[part].colour, group[0].legs[part].origin)
    )
    # Choices that would all say "Forward 5" are titled by their pawns instead.
    alike = len(groups) > 1 and len({headline(names, group[0].legs[part]) for group in groups}) == 1
    choices = []
    for group in groups:
        legs = [move.legs[part] for move in group]
        leg, caption = legs[0], pawn_caption(names, pawns, legs, by_move=not alike)
        ends = spot_of(leg.colour, leg.rest) if len(group) == 1 else None
        choices.append(
            Choice(caption, narrowed(deciding, group), leg.colour, (leg.mover,), ends=ends)
        )
    return choices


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
