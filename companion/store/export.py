"""A game in the shape that `sorry-companion export` promises."""

from companion.rules.game import Game


def exported(game: Game) -> dict[str, object]:
    turns = [
        {"turn": before.turn, "card": before.card, "pawns": entry.state.pawns}
        for entry in game.backwards()
        if entry.state.card is None and (before := game.before(entry)).card is not None
    ]
    state = game.state
    return {
        "edition": game.edition.name,
        "turn": state.turn,
        "card": state.card,
        "winner": state.winner,
        "pawns": state.pawns,
        "tokens": state.tokens,
        "names": {seat.colour: seat.name or seat.character for seat in game.setup.seats},
        "turns": turns[::-1],
    }
