"""Whole games: one from a script, and random ones that are shared by tests that only read them."""

from functools import cache
from itertools import product

from msgspec.structs import replace

from companion.editions.built_in import BUILT_IN, built_in
from companion.rules.game import Game
from companion.rules.lengths import LENGTHS
from companion.rules.moves import legal_moves
from companion.rules.seats import Seat, Setup
from tests.support.games import TEAMS, new_game, playing_out

# A whole travel game: each face, and where the pawn that plays it comes to rest.
SCRIPT = [
    ("1", 4),  # Red comes out.
    ("2", 19), ("5", 24), # Blue comes out and goes again; its own slide does not carry it.
    ("12", 19),  # Red counts to 16 and slides.
    ("7", 34),  # Blue counts to 31 and slides.
    ("sorry", 34),  # Red bumps Blue.
    ("3", None),
    ("5", 28),  # Red counts to 24 and slides.
    ("2", 19), ("4", 15),  # Blue comes out and backs up to its Safety Zone.
    ("12", 49),  # Red's other pawn counts to 46 and slides.
    ("8", "home"),
    ("3", 34),  # Red counts to 31 and slides.
    ("2", 19), ("4", 15),
    ("3", 37),
    ("8", "home"),
]  # fmt: skip


def scripted_game(game_id="scripted"):
    seats = (
        Seat("red", "Maya", person_id="m", animal="cat"),
        Seat("blue", "Sam", person_id="s", animal="dog"),
    )
    game = Game.new(game_id, "", Setup(seats, "red"), built_in("travel"))
    for face, rest in SCRIPT:
        game.draw(face)
        if rest:
            [move] = [
                m for m in legal_moves(game.decision) if len(m.legs) == 1 and m.legs[0].rest == rest
            ]
            game.play(move)
    return game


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
