"""A small network that turns the players' features into each one's chance of winning."""

from itertools import pairwise
from pathlib import Path

import numpy as np

from companion.players.survey import DRAWS_TRAIT, Floats

WEIGHTS = Path(__file__).with_name("weights.npz")
_HIDDEN = (64, 32)


class Network:
    """The same layers score every player, from their own features and the mean of the others'."""

    def __init__(self, layers: list[Floats]) -> None:
        # Each layer's last row is its bias. The last also sees the player's own features.
        self.layers = layers

    @classmethod
    def untrained(cls, features: int, generator: np.random.Generator) -> "Network":
        layers = [
            generator.normal(0, inputs**-0.5 / 2, (inputs + 1, outputs)).astype(np.float32)
            for inputs, outputs in pairwise((2 * features, *_HIDDEN))
        ]
        # It begins as a plain race, which spares it thousands of aimless games.
        last = np.zeros((_HIDDEN[-1] + features + 1, 1), np.float32)
        last[_HIDDEN[-1] + DRAWS_TRAIT] = -2
        return cls([*layers, last])

    @classmethod
    def load(cls, path: Path = WEIGHTS) -> "Network":
        with np.load(path, allow_pickle=False) as saved:
            return cls([saved[name] for name in sorted(saved)])

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez_compressed(file, *self.layers)

    def chances(self, features: Floats) -> Floats:
        """By position and player."""
        return _softmax(self._forward(features)[0])

    def log_odds(self, features: Floats, player: int) -> Floats:
        """By position. Unlike chances, these still differ when a game is all but decided."""
        scores = self._forward(features)[0]
        odds: Floats = scores[:, player] - np.logaddexp.reduce(np.delete(scores, player, 1), axis=1)
        return odds

    def gradients(self, features: Floats, targets: Floats) -> list[Floats]:
        """Of the cross-entropy with `targets`, summed over the positions."""
        scores, inputs = self._forward(features)
        error = (_softmax(scores) - targets).reshape(-1, 1)
        gradients = []
        for depth in reversed(range(len(self.layers))):
            gradients.append(np.vstack([inputs[depth].T @ error, error.sum(0)]))
            if depth:
                units = self.layers[depth - 1].shape[1]
                error = np.dot(error, self.layers[depth][:units].T) * (inputs[depth][:, :units] > 0)
        return gradients[::-1]

    def _forward(self, features: Floats) -> tuple[Floats, list[Floats]]:
        positions, players, _ = features.shape
        others = (features.sum(1, keepdims=True) - features) / (players - 1)
        inputs = [np.concatenate([features, others], axis=2).reshape(positions * players, -1)]
        for layer in self.layers[:-1]:
            inputs.append(np.maximum(inputs[-1] @ layer[:-1] + layer[-1], 0))
        inputs[-1] = np.hstack([inputs[-1], features.reshape(positions * players, -1)])
        last = self.layers[-1]
        return (inputs[-1] @ last[:-1] + last[-1]).reshape(positions, players), inputs


def _softmax(scores: Floats) -> Floats:
    weights = np.exp(scores - scores.max(1, keepdims=True))
    chances: Floats = weights / weights.sum(1, keepdims=True)
    return chances
