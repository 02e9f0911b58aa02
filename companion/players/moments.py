"""Finds a game's biggest moments, from the swings in the expert's odds."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from companion.players.candidates import racing_teams, team_index
from companion.players.features import describe
from companion.players.network import Network
from companion.players.survey import Floats, survey_of
from companion.rules.board import Board
from companion.rules.game import Game
from companion.rules.plays import Play, plays
from companion.rules.turns import State

MOMENTS = 3
# A move is worth this much even if it changed nobody's odds, as when the leader is far ahead.
_LEAST_WORTH = 0.02
# What a swing is worth if there is little to see.
_WEIGHTS = {"run": 0.25, "enter": 0.5, "safe": 0.5, "home": 0.75}
# And if a moment that has been chosen has the same feat, or the same player.
_SAME_FEAT, _SAME_PLAYER = 0.05, 0.6
# As many positions as are judged at once. It bounds the memory that a very long game takes.
_BATCH = 256


def biggest_moments(game: Game) -> list[Play]:
    """Up to three, in order. The last is the winning move, or else the winner's best."""
    played = plays(game)
    worth = {
        at: (max(swing, 0) + _LEAST_WORTH) * _WEIGHTS.get(played[at].feat, 1)
        for at, swing in enumerate(swings(played))
    }
    theirs = [at for at in worth if played[at].before.turn in game.state.winners]
    if not theirs:
        return []
    last = max(theirs, key=lambda at: (played[at].feat == "win", worth[at]))
    chosen, worth = [last], {at: each for at, each in worth.items() if at < last}
    while worth and len(chosen) < MOMENTS:
        latest = played[chosen[-1]]
        for at in worth:
            worth[at] *= _SAME_FEAT if played[at].feat == latest.feat else 1
            worth[at] *= _SAME_PLAYER if played[at].colour == latest.colour else 1
        chosen.append(max(worth, key=worth.__getitem__))
        del worth[chosen[-1]]
    return [played[at] for at in sorted(chosen)]


def swings(played: Sequence[Play]) -> Iterator[float]:
    """How much each play raised its own team's chance of winning, with the luck of the draw."""
    network = Network.load()
    # The network judges together only positions with the same board and the same players.
    for (board, _), alike in groupby(played, lambda play: (play.board, racing_teams(play.before))):
        run = list(alike)
        for batch in (run[at : at + _BATCH] for at in range(0, len(run), _BATCH)):
            before = _chances(network, board, [play.before for play in batch])
            # There are no odds once a game is over.
            ends = [play.before if play.after.finished else play.after for play in batch]
            after = _chances(network, board, ends)
            for at, play in enumerate(batch):
                team = team_index(play.before, play.before.turn)
                yield float((1 if play.feat == "win" else after[at, team]) - before[at, team])


def _chances(network: Network, board: Board, states: Sequence[State]) -> Floats:
    """By position and team. A shorter game is judged with and without its spare pawns."""
    survey, views = survey_of(board.edition), {False, bool(states[0].spare_pawns)}
    judged = [network.chances(describe(survey, states, leaders_only=view)) for view in views]
    chances: Floats = np.mean(judged, axis=0)
    return chances
