"""A small network that turns the players' features into each one's chance of winning."""

from pathlib import Path

import numpy as np

from companion.players.survey import Floats

WEIGHTS = Path(__file__).with_name("weights.npz")


class Network:
    """The same layers score every player, from their own features and the mean of the others'."""

    def __init__(self, layers: list[Floats]) -> None:
        # Each layer's last row is its bias. The last also sees the player's own features.
        self.layers = layers

    @classmethod
    def load(cls, path: Path = WEIGHTS) -> "Network":
        with np.load(path, allow_pickle=False) as saved:
            return cls([saved[name] for name in sorted(saved)])

    def chances(self, features: Floats) -> Floats:
        """By position and player."""
        return softmax(self.forward(features)[0])

    def log_odds(self, features: Floats, player: int) -> Floats:
        """By position. Unlike chances, these still differ when a game is all but decided."""
        scores = self.forward(features)[0]
        odds: Floats = scores[:, player] - np.logaddexp.reduce(np.delete(scores, player, 1), axis=1)
        return odds

    def forward(self, features: Floats) -> tuple[Floats, list[Floats]]:
        """Each player's score by position, and the inputs of each layer."""
        positions, players, _ = features.shape
        others = (features.sum(1, keepdims=True) - features) / (players - 1)
        inputs = [np.concatenate([features, others], axis=2).reshape(positions * players, -1)]
        for layer in self.layers[:-1]:
            inputs.append(np.maximum(inputs[-1] @ layer[:-1] + layer[-1], 0))
        inputs[-1] = np.hstack([inputs[-1], features.reshape(positions * players, -1)])
        last = self.layers[-1]
        return (inputs[-1] @ last[:-1] + last[-1]).reshape(positions, players), inputs


def softmax(scores: Floats) -> Floats:
    weights = np.exp(scores - scores.max(1, keepdims=True))
    chances: Floats = weights / weights.sum(1, keepdims=True)
    return chances
