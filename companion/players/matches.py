"""Games between computer players, with no log and no table."""

import math
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from companion.editions.model import Colour
from companion.players.candidates import Candidate
from companion.rules import turns
from companion.rules.board import Board
from companion.rules.turns import State

# An edited edition can keep its players bumping each other for ever.
MOST_CARDS = 20_000
_Z_95 = 1.96

Player = Callable[[Board, State, random.Random], Candidate]


class Result(NamedTuple):
    """`winner` is an index into the players, or None if nobody had won after `MOST_CARDS`."""

    winner: int | None
    cards: int


def next_decision(board: Board, state: State, dice: random.Random) -> State | None:
    """Turn tokens and draw until a player must act. None if the game is over or too long."""
    while state.phase == "token":
        tokens = turns.possible_tokens(board, state)
        state = turns.take_token(board, state, dice.choice(tokens) if tokens else None)
    if state.phase == "zoom":
        return state
    if state.phase == "over" or state.draws >= MOST_CARDS:
        return None
    return turns.draw(board, state, dice.choice(turns.possible_faces(board, state)))


def after_candidate(board: Board, state: State, candidate: Candidate) -> State:
    return turns.play(board, state, candidate) if candidate else turns.pass_turn(board, state)


def play_game(board: Board, players: Mapping[Colour, Player], seed: str) -> State:
    """The last state of a game that the first of `players` begins."""
    # Two streams, so that a player's own dice say nothing about the cards.
    cards, whims = random.Random(f"{seed} cards"), random.Random(f"{seed} whims")
    state = turns.new_state(board, list(players), next(iter(players)))
    while asked := next_decision(board, state, cards):
        state = after_candidate(board, asked, players[asked.turn](board, asked, whims))
    return state


def play_match(board: Board, players: Sequence[Player], games: int, seed: int) -> Iterator[Result]:
    """Each game's result. Everyone moves round a seat after a game, so all begin equally often."""
    count = len(players)
    for game in range(games):
        seats = {board.edition.colours[seat]: (seat + game) % count for seat in range(count)}
        seated = {colour: players[index] for colour, index in seats.items()}
        end = play_game(board, seated, f"{seed} {game}")
        yield Result(seats[end.winner] if end.winner else None, end.draws)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for the share of games won."""
    weight = _Z_95**2
    middle = (wins + weight / 2) / (games + weight)
    half = _Z_95 * math.sqrt(wins * (games - wins) / games + weight / 4) / (games + weight)
    return max(middle - half, 0.0), min(middle + half, 1.0)
