"""Trains the expert. With no options, it makes the weights that ship.

python -m tools.training.train [--games N] [--seed S] [--out FILE]
"""

import gc
import sys
from pathlib import Path

import click

from companion.editions.built_in import BUILT_IN, built_in
from companion.players.network import WEIGHTS
from tools.training.learning import train
from tools.training.weights import save


@click.command()
@click.option("--games", type=click.IntRange(min=1), default=120_000, show_default=True)
@click.option("--seed", type=click.IntRange(min=0), default=1, show_default=True)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=WEIGHTS)
def main(games: int, seed: int, out: Path) -> None:
    # Self-play makes millions of objects and no cycles.
    gc.disable()
    editions = [built_in(name) for name in ("classic", "classic", "fire-and-ice", *BUILT_IN)]
    with click.progressbar(length=games, label="Training", file=sys.stderr) as bar:
        save(train(editions, games, seed, bar.update), out)


if __name__ == "__main__":
    main()
