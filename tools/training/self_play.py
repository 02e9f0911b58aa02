"""Games that the network plays against itself, and the examples drawn from them."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from companion.players.candidates import (
    candidates_in,
    outcomes,
    racing_teams,
    team_index,
)
from companion.players.features import describe
from companion.players.matches import next_decision
from companion.players.network import Network
from companion.players.survey import Floats, Survey
from companion.rules.board import Board
from companion.rules.turns import State, new_state

_EXPLORATION = 0.02


class Examples(NamedTuple):
    """Positions, and the winning chances that the network should have given them."""

    features: Floats
    targets: Floats


class _Choice(NamedTuple):
    features: Floats
    best_chances: Floats
    explored: bool


class Ways(NamedTuple):
    players: int
    teams: bool = False
    power_ups: bool = False


class _Game:
    def __init__(self, board: Board, ways: Ways, dice: random.Random) -> None:
        colours = dice.sample(board.edition.colours, ways.players)
        self.board, self.dice = board, dice
        self.state = new_state(
            board, colours, colours[0], teams=ways.teams, power_ups=ways.power_ups
        )
        self.teams = racing_teams(self.state)
        self.choices: list[_Choice] = []
        # Where the decision in hand can lead.
        self.ends: Sequence[State] = ()
        self._play_to_a_choice(self.state, None)

    def choose(self, features: Floats, chances: Floats) -> None:
        best = int(chances[:, team_index(self.state, self.state.turn)].argmax())
        explores = self.dice.random() < _EXPLORATION
        chosen = self.dice.randrange(len(self.ends)) if explores else best
        self.choices.append(_Choice(features[chosen], chances[best], chosen != best))
        self._play_to_a_choice(self.ends[chosen], self.state)

    def targets(self, foresight: float) -> list[Floats]:
        """TD(lambda): `foresight` is the share of a target from beyond the next decision."""
        target = np.array([self.state.winner in team for team in self.teams], np.float32)
        targets = []
        for choice in reversed(self.choices):
            targets.append(target)
            # What followed an experiment says nothing about the play before it.
            later = 0 if choice.explored else foresight
            target = later * target + (1 - later) * choice.best_chances
        return targets[::-1]

    def _play_to_a_choice(self, state: State, asked: State | None) -> None:
        board = self.board
        while asked := next_decision(board, state, self.dice, may_dash=state is not asked):
            ends = [
                end for each in candidates_in(board, asked) for end in outcomes(board, asked, each)
            ]
            state = next((end for end in ends if end.winner), ends[0])
            if len(ends) > 1 and not state.winner:
                self.state, self.ends = asked, ends
                return
        self.state, self.ends = state, ()


def self_play(
    network: Network,
    survey: Survey,
    ways: Ways,
    count: int,
    foresight: float,
    dice: random.Random,
) -> Examples:
    """Play `count` games side by side, so that one call of the network serves them all."""
    games = [_Game(survey.board, ways, dice) for _ in range(count)]
    while playing := [game for game in games if game.ends]:
        features = describe(survey, [end for game in playing for end in game.ends])
        chances = network.chances(features)
        first = 0
        for game in playing:
            own = slice(first, first + len(game.ends))
            game.choose(features[own], chances[own])
            first = own.stop
    won = [game for game in games if game.state.winner]
    return Examples(
        np.array([choice.features for game in won for choice in game.choices]),
        np.array([target for game in won for target in game.targets(foresight)]),
    )
