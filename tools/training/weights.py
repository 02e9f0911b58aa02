"""What only training does to a network: begin it, find its gradients, and save it."""

from itertools import pairwise
from pathlib import Path

import numpy as np

from companion.players.network import Network, softmax
from companion.players.survey import DRAWS_TRAIT, Floats

_HIDDEN = (64, 32)


def untrained(features: int, generator: np.random.Generator) -> Network:
    layers = [
        generator.normal(0, inputs**-0.5 / 2, (inputs + 1, outputs)).astype(np.float32)
        for inputs, outputs in pairwise((2 * features, *_HIDDEN))
    ]
    # It begins as a plain race, which spares it thousands of aimless games.
    last = np.zeros((_HIDDEN[-1] + features + 1, 1), np.float32)
    last[_HIDDEN[-1] + DRAWS_TRAIT] = -2
    return Network([*layers, last])


def save(network: Network, path: Path) -> None:
    with path.open("wb") as file:
        np.savez_compressed(file, *network.layers)


def gradients(network: Network, features: Floats, targets: Floats) -> list[Floats]:
    """The gradients of the cross-entropy with `targets`, summed over the positions."""
    scores, inputs = network.forward(features)
    error = (softmax(scores) - targets).reshape(-1, 1)
    found = []
    for depth in reversed(range(len(network.layers))):
        found.append(np.vstack([inputs[depth].T @ error, error.sum(0)]))
        if depth:
            units = network.layers[depth - 1].shape[1]
            error = np.dot(error, network.layers[depth][:units].T) * (inputs[depth][:, :units] > 0)
    return found[::-1]
