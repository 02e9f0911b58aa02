"""Games between robots, with no log and no table."""

import math
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from companion.editions.model import Colour
from companion.person import Hand
from companion.players.candidates import Candidate, after_candidate
from companion.rules import turns
from companion.rules.board import Board
from companion.rules.lengths import Length
from companion.rules.turns import State

# An edited edition can keep its players bumping each other for ever.
MOST_CARDS = 20_000
_Z_95 = 1.96

Player = Callable[[Board, State, random.Random], Candidate]


class Result(NamedTuple):
    """`winners` are indexes into the players: none if nobody had won after `MOST_CARDS`."""

    winners: tuple[int, ...]
    cards: int


def next_decision(
    board: Board, state: State, dice: random.Random, *, may_dash: bool = True
) -> State | None:
    """Turn tokens and draw until a player must act. None if the game is over or too long."""
    while state.phase == "token":
        tokens = turns.possible_tokens(board, state)
        state = turns.take_token(board, state, dice.choice(tokens) if tokens else None)
    if state.phase == "over" or state.draws >= MOST_CARDS:
        return None
    if state.phase != "draw" or (state.power_ups and may_dash and turns.dash_in(board, state)):
        return state
    return turns.draw(board, state, dice.choice(turns.possible_faces(board, state)))


def play_game(
    board: Board,
    players: Mapping[Colour, Player],
    seed: str,
    *,
    teams: bool = False,
    power_ups: bool = False,
    length: Length = "full",
    hands: Mapping[Colour, Hand] = {},
) -> State:
    """The last state of a game that the first of `players` begins."""
    # Two streams, so that a player's own dice say nothing about the cards.
    cards, whims = random.Random(f"{seed} cards"), random.Random(f"{seed} whims")
    state = turns.new_state(
        board,
        list(players),
        next(iter(players)),
        teams=teams,
        power_ups=power_ups,
        length=length,
        hands=hands,
    )
    asked = None
    while asked := next_decision(board, state, cards, may_dash=state is not asked):
        state = after_candidate(board, asked, players[asked.turn](board, asked, whims))
    return state


def play_match(
    board: Board,
    players: Sequence[Player],
    games: int,
    seed: int,
    *,
    teams: bool = False,
    power_ups: bool = False,
    length: Length = "full",
    hands: Mapping[int, Hand] = {},
) -> Iterator[Result]:
    """Each game's result. Everyone moves round a seat after a game, so all begin equally often.

    `hands` has the players who get a helping hand, by their indexes.
    """
    count = len(players)
    for game in range(games):
        seats = {board.edition.colours[seat]: (seat + game) % count for seat in range(count)}
        seated = {colour: players[index] for colour, index in seats.items()}
        end = play_game(
            board,
            seated,
            f"{seed} {game}",
            teams=teams,
            power_ups=power_ups,
            length=length,
            hands={colour: hands[index] for colour, index in seats.items() if index in hands},
        )
        yield Result(tuple(seats[colour] for colour in end.winners), end.draws)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for the share of games won."""
    weight = _Z_95**2
    middle = (wins + weight / 2) / (games + weight)
    half = _Z_95 * math.sqrt(wins * (games - wins) / games + weight / 4) / (games + weight)
    return max(middle - half, 0.0), min(middle + half, 1.0)
