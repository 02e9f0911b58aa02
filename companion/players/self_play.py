"""Games that the network plays against itself, and the examples drawn from them."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from companion.players.candidates import Candidate, candidates_in, winning_move
from companion.players.features import describe
from companion.players.matches import after_candidate, next_decision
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


class _Game:
    def __init__(self, board: Board, players: int, dice: random.Random) -> None:
        colours = dice.sample(board.edition.colours, players)
        self.board, self.dice = board, dice
        self.state = new_state(board, colours, colours[0])
        self.colours = self.state.active
        self.choices: list[_Choice] = []
        self.candidates: Sequence[Candidate] = ()
        self._play_to_a_choice(self.state)

    def choose(self, features: Floats, chances: Floats) -> None:
        best = int(chances[:, self.colours.index(self.state.turn)].argmax())
        explores = self.dice.random() < _EXPLORATION
        chosen = self.dice.randrange(len(self.candidates)) if explores else best
        self.choices.append(_Choice(features[chosen], chances[best], chosen != best))
        self._play_to_a_choice(after_candidate(self.board, self.state, self.candidates[chosen]))

    def targets(self, foresight: float) -> list[Floats]:
        """TD(lambda): `foresight` is the share of a target from beyond the next decision."""
        target = np.array([colour == self.state.winner for colour in self.colours], np.float32)
        targets = []
        for choice in reversed(self.choices):
            targets.append(target)
            # What followed an experiment says nothing about the play before it.
            later = 0 if choice.explored else foresight
            target = later * target + (1 - later) * choice.best_chances
        return targets[::-1]

    def _play_to_a_choice(self, state: State) -> None:
        while asked := next_decision(self.board, state, self.dice):
            candidates = candidates_in(self.board, asked)
            win = winning_move(asked, candidates)
            if len(candidates) > 1 and not win:
                self.state, self.candidates = asked, candidates
                return
            state = after_candidate(self.board, asked, win or candidates[0])
        self.state, self.candidates = state, ()


def self_play(
    network: Network,
    survey: Survey,
    players: int,
    count: int,
    foresight: float,
    dice: random.Random,
) -> Examples:
    """Play `count` games side by side, so that one call of the network serves them all."""
    games = [_Game(survey.board, players, dice) for _ in range(count)]
    while playing := [game for game in games if game.candidates]:
        features = describe(survey, [(game.state, game.candidates) for game in playing])
        chances = network.chances(features)
        first = 0
        for game in playing:
            own = slice(first, first + len(game.candidates))
            game.choose(features[own], chances[own])
            first = own.stop
    won = [game for game in games if game.state.winner]
    return Examples(
        np.array([choice.features for game in won for choice in game.choices]),
        np.array([target for game in won for target in game.targets(foresight)]),
    )
