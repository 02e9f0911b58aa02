"""Asks which move, one question at a time: which pawn, and then which way, how far or at whom."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass

from companion.dialogue.inputs import Play
from companion.dialogue.prompt import Choice
from companion.dialogue.selection import Deciding
from companion.language.message import Message
from companion.rules import turns
from companion.rules.board import HOME, Board
from companion.rules.game import Game
from companion.rules.lead import shown_moves
from companion.rules.moves import Decision, Move, legal_moves, may_pass
from companion.rules.pawn_moves import Leg
from companion.rules.position import layout
from companion.rules.power_ups import place_of
from companion.rules.seats import Seat
from companion.rules.turns import State
from companion.words.choices import Caption, caption_for, warned, winning
from companion.words.names import Names, card_key
from companion.words.phrases import Phrase

Moves = tuple[Move, ...]


@dataclass(frozen=True)
class Question:
    text: Message
    choices: tuple[Choice, ...]
    speech: tuple[Phrase, ...]


def all_moves(board: Board, state: State, seat: Seat) -> Deciding:
    """The moves to offer that player. A learner is spared any that would change nothing."""
    decision = turns.decision_of(board, state)
    moves = legal = legal_moves(decision)
    if seat.is_learning and not decision.card.places:
        moves = tuple(move for move in moves if _changes_something(decision, move)) or moves
    shown = tuple(shown_moves(board, state, moves))
    return Deciding(
        _if_all_alike(decision, shown),
        may_pass=may_pass(decision, legal),
        is_best_two=len(shown) < len(moves),
    )


def narrowed(decision: Decision, deciding: Deciding, moves: Moves) -> Deciding:
    moves = _if_all_alike(decision, moves)
    first = moves[0].legs[0]
    settled = len(moves) > 1 and all(move.legs[0] == first for move in moves)
    return Deciding(moves, first=first if settled else None, earlier=deciding)


def is_decided(deciding: Deciding) -> bool:
    open_ended = deciding.first or deciding.held or _offers_pass(deciding)
    return len(deciding.moves) <= 1 and not open_ended and not deciding.hidden


def question(names: Names, game: Game, deciding: Deciding) -> Question:
    decision, part = game.decision, deciding.part
    moves = sorted(deciding.moves, key=lambda move: _order(decision, move.legs[part]))
    by_pawn = _grouped(moves, part, _which_pawn)
    asks_for_a_pawn = len(by_pawn) > 1 or decision.card.places or deciding.first is not None
    groups = by_pawn if asks_for_a_pawn else _grouped(moves, part, _which_way)
    choices = [_choice(names, game, deciding, group, is_a_pawn=asks_for_a_pawn) for group in groups]
    if _offers_pass(deciding):
        choices.append(_passing(names, decision, deciding))
    text = _which_pawn_text(names, decision, deciding) if asks_for_a_pawn else _how(names, moves)
    described = (
        Phrase(each, choice=index)
        for index, choice in enumerate(choices)
        for each in choice.caption.speech
    )
    return Question(text, tuple(choices), (Phrase(text), *described))


def _changes_something(decision: Decision, move: Move) -> bool:
    return move.tokens > 0 or layout(move.after) != layout(decision.pawns)


def _if_all_alike(decision: Decision, moves: Moves) -> Moves:
    """Two routes to one outcome, such as the two orders of a split, are no decision."""
    if len({_outcome(decision, move) for move in moves}) == 1:
        return (min(moves, key=lambda move: len(move.legs)),)
    return moves


def _outcome(decision: Decision, move: Move) -> Hashable:
    """Equal for two moves that leave the same things on the table."""
    if decision.card.places:
        return move.steps
    return layout(move.after), move.tokens, place_of(decision.fire, move.after)


def _which_pawn(leg: Leg) -> Hashable:
    return leg.colour, leg.origin, leg.action == "thaw"


def _which_way(leg: Leg) -> Hashable:
    return leg.action, leg.count, leg.victim


def _grouped(moves: Iterable[Move], part: int, key: Callable[[Leg], Hashable]) -> list[Moves]:
    found: dict[Hashable, list[Move]] = {}
    for move in moves:
        found.setdefault(key(move.legs[part]), []).append(move)
    return [tuple(group) for group in found.values()]


def _order(decision: Decision, leg: Leg) -> tuple[int, ...]:
    """The player's own pawns first, from the front; and for each, the furthest count first."""
    board = decision.board
    colours = [*decision.movers, *board.edition.colours]
    pawn = leg.action == "thaw", colours.index(leg.colour), board.to_home(leg.colour, leg.origin)
    if victim := leg.victim:
        return *pawn, colours.index(victim.colour), board.to_home(victim.colour, leg.target)
    return *pawn, -1, -leg.count


def _offers_pass(deciding: Deciding) -> bool:
    return deciding.earlier is None and bool(deciding.moves) and deciding.may_pass


def _passing(names: Names, decision: Decision, deciding: Deciding) -> Choice:
    if decision.card.places:
        leave = names.message("leave-it", power=card_key(decision.card))
        return Choice(Caption.plain(leave, "close")._replace(speech=(leave.hint,)), Play(None))
    stay = names.message("choice-stay")
    caption = Caption.plain(stay, "pass")._replace(speech=(stay.hint,))
    return Choice(caption, Deciding((), earlier=deciding))


def _choice(
    names: Names, game: Game, deciding: Deciding, group: Moves, *, is_a_pawn: bool
) -> Choice:
    decision, leg = game.decision, group[0].legs[deciding.part]
    then = narrowed(decision, deciding, group)
    if leg.action == "thaw":
        label = names.message("move-thaw")
        return Choice(Caption.plain(label, "thaw")._replace(speech=(label.hint,)), then)
    routes = [move.legs[deciding.part :] for move in then.moves]
    caption = caption_for(names, decision.standing(deciding.first), routes, is_a_pawn=is_a_pawn)
    if all(any(each.bumps(decision.movers) for each in route) for route in routes):
        caption = warned(names, caption, in_teams=len(decision.movers) > 1)
    wins = any(_wins(game, move) for move in group)
    if wins:
        caption = winning(caption)
    if is_a_pawn:
        return Choice(caption, then, leg.mover, wins=wins)
    return Choice(caption, then, leg.victim, leg, wins=wins)


def _wins(game: Game, move: Move) -> bool:
    """Whether it gets the last pawn Home, or the last but one with Fire to bring the other."""
    if all(leg.rest != HOME for leg in move.legs):
        return False
    state = game.state
    needed = state.still_needed(state.team_of(state.turn), move.after)
    if needed == 1 and state.power_ups:
        return "bonus" in turns.play(game.board, state, move).pending
    return needed <= 0


def _which_pawn_text(names: Names, decision: Decision, deciding: Deciding) -> Message:
    if decision.card.places:
        return names.message(f"ask-{decision.card.power}")
    if deciding.first:
        return names.message("ask-second-pawn", count=decision.left_after(deciding.first))
    return names.message("ask-pawn")


def _how(names: Names, moves: Iterable[Move]) -> Message:
    """The question for one pawn that has several moves."""
    actions = {move.legs[0].action for move in moves}
    for action in ("sorry", "switch"):
        if action in actions:
            return names.message(f"ask-{action}", or_forward=len(actions) > 1)
    return names.message("ask-way" if len(actions) > 1 else "ask-distance")
