"""A game in the shape that `sorry-companion export` promises."""

import json
from pathlib import Path

from companion.rules.game import Game
from companion.rules.points import game_points
from companion.rules.position import Pawns
from companion.rules.turns import State
from companion.store.files import write_text
from companion.store.games.records import SHORT_ID
from companion.store.people import People


def exported(game: Game, people: People) -> dict[str, object]:
    turns = [
        {"turn": before.turn, "card": before.card, "pawns": _pawns(entry.state)}
        for entry in game.backwards()
        if ((before := game.before(entry)).card and not entry.state.card) or entry.kind == "discard"
    ]
    state = game.state
    scores = {"points": game_points(game), "totals": people.totals(game, so_far=True)}
    return {
        "edition": game.edition.name,
        "turn": state.turn,
        "card": state.card,
        "winner": state.winner,
        "winners": state.winners,
        "tracked": state.tracked,
        "length": game.setup.length,
        "helped": [*state.privileges, *state.head_starts],
        "pawns": _pawns(state),
        "tokens": state.tokens,
        "names": {seat.colour: seat.name or seat.character for seat in game.setup.seats},
        "turns": turns[::-1],
        **({"teams": state.teams} if state.teams else {}),
        **(scores if game.setup.for_points else {}),
    }


def _pawns(state: State) -> Pawns | None:
    return state.pawns if state.tracked else None


def write_export(folder: Path, game: Game, people: People) -> Path:
    path = folder / "exports" / f"{game.id[:SHORT_ID]}.json"
    write_text(path, json.dumps(exported(game, people)) + "\n")
    return path
