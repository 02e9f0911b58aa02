"""Whole random games of every kind, played once and shared by the tests that only read them."""

from functools import cache
from itertools import product

from msgspec.structs import replace

from companion.editions.built_in import BUILT_IN, built_in
from companion.rules.game import Game
from companion.rules.lengths import LENGTHS
from tests.support.games import TEAMS, new_game, playing_out


def begun(edition, players, seed, **ways):
    game = new_game(built_in(edition), players, seed)
    return Game.new(f"game-{seed}", str(seed), replace(game.setup, **ways), game.edition)


def played_out(game):
    list(playing_out(game))
    return game


@cache
def of_every_kind():
    """Each edition at each length, with two, three and four players and with partners, twice."""
    kinds = product(BUILT_IN, LENGTHS, (2, 3, 4, TEAMS) * 2)
    return [
        played_out(begun(edition, players, seed, length=length))
        for seed, (edition, length, players) in enumerate(kinds)
    ]
