"""Every game as a row, in the shapes that `games --json` and `games --csv` promise."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from companion.language.message import Message
from companion.rules.game import Game
from companion.store.errors import StoreError
from companion.store.files import write_bytes
from companion.store.games.records import SHORT_ID
from companion.store.games.results import Player
from companion.store.games.saved_games import SavedGames
from companion.store.people import People

Row = dict[str, Any]
_OF_A_GAME = ("id", "edition", "length", "cards", "began", "minutes", "counted")
_OF_A_PLAYER = ("colour", "name", "robot", "won", "points")
# What a spreadsheet would take for a formula, a number or a date.
_NOT_TEXT = re.compile(r"^\s*[-=+@]|^[\d\s.,:/%eE-]*\d[\d\s.,:/%eE-]*$")


def each_game(saved: SavedGames, ids: Iterable[str]) -> Iterator[Game]:
    """A game that cannot be opened is told to `on_problem`, and left out."""
    for game_id in ids:
        try:
            game = saved.load(game_id)
        except StoreError as error:
            if error.message.id != "games.newer-game":
                raise
            saved.on_problem(Message("games.left-alone", cause=error.message))
            continue
        if game:
            yield game


def rows_of(saved: SavedGames) -> list[Row]:
    """The most recently played first."""
    people = saved.people()
    return [_row(game, people) for game in each_game(saved, (each.id for each in people.games))]


def as_csv(rows: Iterable[Row]) -> bytes:
    """A line for each player in each game. The byte-order mark tells Excel that it is UTF-8."""
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow((*_OF_A_GAME, *_OF_A_PLAYER))
    for game in rows:
        for player in game["players"]:
            table.writerow(_cell(key, (game | player)[key]) for key in (*_OF_A_GAME, *_OF_A_PLAYER))
    return text.getvalue().encode("utf-8-sig")


def write_table(folder: Path, rows: Iterable[Row]) -> Path:
    path = folder / "exports" / "games.csv"
    path.parent.mkdir(exist_ok=True)
    write_bytes(path, as_csv(rows))
    return path


def _row(game: Game, people: People) -> Row:
    return {
        "id": game.id[:SHORT_ID],
        "edition": game.edition.name,
        "length": game.setup.length,
        "cards": game.state.draws,
        "began": game.notes.played_on or None,
        "minutes": people.minutes_played(game),
        "counted": people.counts(game.id),
        "players": [_player(game, each) for each in people.summary(game.id).players],
    }


def _player(game: Game, player: Player) -> Row:
    seat = game.seats_at_the_win.seat(player.colour)
    return {
        "colour": player.colour,
        "name": "" if player.is_robot else seat.name or seat.character,
        "robot": player.is_robot,
        "won": player.has_won,
        "points": player.points,
    }


def _cell(key: str, value: object) -> object:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, str) and key != "began" and _NOT_TEXT.match(value):
        return f"'{value}"
    return value
