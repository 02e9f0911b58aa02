"""Short ways to a win."""

from companion.rules.points import game_points


def put_home(game, winner):
    """A correction that has `winner` all Home, and any rival with one pawn Home at most."""
    count = game.edition.pawns
    pawns = dict.fromkeys(game.state.pawns, ("home",) + ("start",) * (count - 1))
    pawns |= dict.fromkeys((*game.state.finished, winner), ("home",) * count)
    game.correct(pawns, winner, game.state.tokens)


def win_for(family, colour):
    family.app.table.amend(lambda game: put_home(game, colour))
    family.wait(8)
    return game_points(family.game)
