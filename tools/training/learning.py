"""Trains the expert's network by self-play. docs/developers/robots.md has the command."""

import random
from collections import deque
from collections.abc import Callable, Sequence

import numpy as np
from msgspec.structs import replace

from companion.editions.model import Edition
from companion.players.features import describe
from companion.players.network import Network
from companion.players.survey import Floats, survey_of
from companion.rules.board import Board
from companion.rules.turns import new_state
from tools.training import weights
from tools.training.self_play import Examples, Ways, self_play

_GAMES_A_ROUND = 32
_WAYS = (*[Ways(2)] * 12, Ways(3), Ways(3), Ways(4), Ways(4, teams=True))
_WITH_POWER_UPS = 0.85
_VARIED_ROUNDS = 0.15
_ROUNDS_REMEMBERED = 40
# A step learns from a few rounds at once, so that no one edition pulls the weights its way.
_ROUNDS_A_STEP = 4
_POSITIONS_A_ROUND = 96
_TIMES_SEEN = 3
# Each falls from its first value to its last: far sight learns fast, and short sight finely.
_RATE = (1.5e-3, 5e-5)
_FORESIGHT = (0.85, 0.4)


class _Adam:
    def __init__(self, layers: list[Floats]) -> None:
        self._layers = layers
        self._means = [np.zeros_like(layer) for layer in layers]
        self._squares = [np.zeros_like(layer) for layer in layers]
        self._steps = 0

    def step(self, gradients: Sequence[Floats], rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for layer, mean, square, gradient in zip(
            self._layers, self._means, self._squares, gradients, strict=True
        ):
            # The tiny addition keeps an idle weight's averages out of slow, subnormal floats.
            mean += 0.1 * (gradient + 1e-20 - mean)
            square += 0.001 * (gradient**2 + 1e-20 - square)
            layer -= rate * mean / (np.sqrt(square) + 1e-6)


def train(
    editions: Sequence[Edition], games: int, seed: int, progress: Callable[[int], None]
) -> Network:
    """`progress` is told how many games each round played."""
    dice, generator = random.Random(seed), np.random.default_rng(seed)
    network = weights.untrained(_feature_count(editions[0]), generator)
    adam = _Adam(network.layers)
    memory: deque[Examples] = deque(maxlen=_ROUNDS_REMEMBERED)
    for played in range(0, games, _GAMES_A_ROUND):
        edition = dice.choice(editions)
        if dice.random() < _VARIED_ROUNDS:
            edition = _varied(edition, dice)
        count = min(_GAMES_A_ROUND, games - played)
        done = played / games
        rate = float(np.interp(done, (0, 1), _RATE))
        foresight = float(np.interp(done**0.5, (0, 1), _FORESIGHT))
        power_ups = edition.power_ups and dice.random() < _WITH_POWER_UPS
        ways = dice.choice(_WAYS)._replace(power_ups=power_ups)
        examples = self_play(network, survey_of(edition), ways, count, foresight, dice)
        if len(examples.targets):
            memory.append(examples)
        for _ in range(
            _TIMES_SEEN * len(examples.targets) // (_ROUNDS_A_STEP * _POSITIONS_A_ROUND)
        ):
            adam.step(_sampled_gradients(network, memory, dice, generator), rate)
        progress(count)
    return network


def _feature_count(edition: Edition) -> int:
    state = new_state(Board(edition), edition.colours, edition.colours[0])
    return int(describe(survey_of(edition), [state]).shape[2])


def _sampled_gradients(
    network: Network,
    memory: Sequence[Examples],
    dice: random.Random,
    generator: np.random.Generator,
) -> list[Floats]:
    sizes = [len(examples.targets) ** 0.5 for examples in memory]
    parts = []
    for examples in dice.choices(memory, sizes, k=_ROUNDS_A_STEP):
        picked = generator.integers(len(examples.targets), size=_POSITIONS_A_ROUND)
        parts.append(
            weights.gradients(network, examples.features[picked], examples.targets[picked])
        )
    return [np.sum(layer, axis=0) for layer in zip(*parts, strict=True)]


def _varied(edition: Edition, dice: random.Random) -> Edition:
    """The edition as a family might change it: other pawns, house rules and longer sides."""
    rules = replace(
        edition.rules,
        leave_start=dice.choice(["one-or-two", "any-forward"]),
        own_pawn=dice.choice(["refused", "bumped"]),
        who_slides=dice.choice(["other-colours", "own-colour", "every-colour"]),
        two_goes_again=dice.random() < 0.7,
        must_switch=dice.random() < 0.5,
        exact_home=dice.random() < 0.6,
        sorry_may_go_four=dice.random() < 0.4,
    )
    sides = tuple(
        replace(side, squares=side.squares + dice.randint(0, 5), safety_length=dice.randint(2, 8))
        for side in edition.sides
    )
    tokens = replace(edition.tokens, to_zoom=dice.randint(2, 4))
    return replace(edition, pawns=dice.randint(2, 6), rules=rules, sides=sides, tokens=tokens)
