"""Reads the games of versions 1 and 2.

They kept a row of JSON for each entry, and names in each game. Version 2 added checksums, and a
second copy of each game in `spares/`.
"""

import json
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from companion.notes import Notes
from companion.person import personal
from companion.rules.game import Entry, Game
from companion.rules.points import game_points
from companion.rules.seats import Seat, Setup
from companion.store.games.database import Database
from companion.store.games.records import Person, seats_of, with_seating, with_seats
from companion.store.repair.merging import Merger, salvaged

_SPARES = "spares"
# Version 2's rescue left its finished work under this name, where it stood for the database.
_RESCUED = "games.rescued.sqlite3"
_SCRATCH = (".rescue", ".damaged")


class OldGames(NamedTuple):
    merger: Merger
    is_damaged: bool
    # Whether it is certain which games there were.
    is_listed: bool
    # The folder of spares, if it holds every game.
    whole: list[Path]


class _Header(Struct, array_like=True):
    id: str
    played: int
    finished: int
    winner: str | None
    seed: str
    setup: str
    length: int = 0


class _History(NamedTuple):
    header: _Header
    lines: dict[int, bytes]

    @property
    def is_whole(self) -> bool:
        return list(self.lines) == list(range(self.header.length or len(self.lines) or 1))


@dataclass
class _Series:
    id: str
    rounds: int = 1
    totals: Counter[str] = field(default_factory=Counter)


def has_games(folder: Path, main: Database) -> bool:
    return "entries" in main.schema or (folder / _SPARES).is_dir() or (folder / _RESCUED).exists()


def read_games(folder: Path, main: Database, progress: Callable[[float], None]) -> OldGames:
    """Convert the games, in memory."""
    with closing(Database(folder / _RESCUED)) as rescued:
        database = rescued if rescued.schema else main
        if "entries" in database.schema:
            database.is_damaged = False  # only its version was not today's
        return _Converter(database, folder / _SPARES).convert(progress)


def other_files(folder: Path) -> list[Path]:
    """What these versions kept beside their database."""
    return [folder / name for name in (_SPARES, _RESCUED, *_SCRATCH)]


class _Converter:
    def __init__(self, database: Database, spares: Path) -> None:
        self._database, self._merger, self._spares_folder = database, Merger(), spares
        self._spares = {unquote(path.stem): path for path in spares.glob("[!.]*.gz")}
        self._series: list[_Series] = []
        self._is_behind, self._spares_have_all = False, bool(self._spares)

    def convert(self, progress: Callable[[float], None]) -> OldGames:
        database = self._database
        is_replaced = "logs" in database.schema  # by an upgrade that was then cut short
        stored = {} if is_replaced else {each.id: each for each in _headers(database)}
        is_listed = bool(self._spares) or not database.is_damaged
        lost = (_read_spare(path) for id, path in self._spares.items() if id not in stored)
        headers = [*stored.values(), *(each.header for each in lost if each)]
        headers.sort(key=lambda header: header.played)
        seats = [seat for header in reversed(headers) for seat in _setup(header)[0].seats]
        self._merger.add_people(_person(seat) for seat in seats if seat.name and seat.person_id)
        seated = {seat.person_id for seat in seats}
        # A running total never falls, so this puts each series in the order that it was played.
        headers.sort(key=lambda header: sum(_setup(header)[1].values()))
        for done, header in enumerate(headers):
            progress(done / len(headers))
            row = _History(header, _lines(database, header.id)) if header.id in stored else None
            self._add(header, row, seated)
        if database.is_damaged:
            self._add_those_with_no_header({header.id for header in headers})
        is_damaged = database.is_damaged or (self._is_behind and not is_replaced)
        whole = [self._spares_folder] if self._spares_have_all else []
        return OldGames(self._merger, is_damaged, is_listed, whole)

    def _add(self, header: _Header, row: _History | None, seated: set[str]) -> None:
        spare = _read_spare(self._spares[header.id]) if header.id in self._spares else None
        stored, spared = (each.lines.items() if each else {}.items() for each in (row, spare))
        if not stored <= spared:
            self._spares_have_all = False
        if not spared <= stored:
            self._is_behind = True
        found = [each for each in (row, spare if spare != row else None) if each]
        if not any(each.is_whole for each in found):
            self._merger.incomplete.add(header.id)
        series, carried = self._series_of(header)
        points: dict[str, int] = {}
        for history in [each for each in found if each.is_whole] or found:
            if game := _game(history, series, carried):
                self._merger.add_game(game, history.header.played)
                self._merger.add_people(_passers_by(game, seated))
                scores = game_points(game).items()
                points = points or {game.setup.seat(c).person_id: score for c, score in scores}
        series.totals.update(points)

    def _series_of(self, header: _Header) -> tuple[_Series, dict[str, int]]:
        """Find the series whose totals this game began from, or begin one that carries them."""
        setup, points = _setup(header)
        for series in [*reversed(self._series), _Series(header.id)]:
            before = {_id_in(series, seat): points.get(seat.colour, 0) for seat in setup.seats}
            if series.id == header.id:
                series.totals.update(before)
                self._series += [series] if setup.for_points else []
                return series, {id: total for id, total in before.items() if total}
            if any(before.values()) and all(series.totals[id] == before[id] for id in before):
                series.rounds += 1
                break
        return series, {}

    def _add_those_with_no_header(self, known: set[str]) -> None:
        # A lone entry is one whose own id is damaged.
        counts = Counter(id for (id,) in self._database.query("SELECT game FROM entries"))
        for id in (id for id, count in counts.items() if count > 1 and id not in known):
            lines = _lines(self._database, id)
            self._merger.incomplete.add(id)
            if game := salvaged(id, id, None, _entries(lines, _Series(id))):
                self._merger.add_game(game, 0)


def _headers(database: Database) -> Iterator[_Header]:
    for row in database.query("SELECT * FROM games NOT INDEXED"):
        is_sealed = any(row[6:])  # version 1 had no length and no checksum
        try:
            header = msgspec.convert(row[:7] if is_sealed else row[:6], _Header)
            _setup(header)
            if is_sealed and zlib.crc32(msgspec.json.encode(header)) != row[7]:
                raise ValueError
            yield header
        except (ValueError, LookupError, TypeError, AttributeError, msgspec.DecodeError):
            database.is_damaged = True


def _lines(database: Database, game_id: str) -> dict[int, bytes]:
    query = "SELECT number, checksum, CAST(entry AS BLOB) FROM entries WHERE game = :id ORDER BY 1"
    rows = database.query(query, id=game_id)
    lines = {
        number: line
        for number, checksum, line in rows
        if type(number) is int and line and zlib.crc32(line, number) == checksum
    }
    if len(lines) < len(rows):
        database.is_damaged = True
    return lines


def _read_spare(path: Path) -> _History | None:
    """A spare is a series of gzip members, each with a header and the entries that were new."""
    header, lines = None, list[bytes]()
    data = path.read_bytes()
    with suppress(zlib.error, msgspec.DecodeError):
        while data:
            member = zlib.decompressobj(wbits=31)
            text, data = member.decompress(data), member.unused_data
            if member.eof:
                header, added = msgspec.json.decode(text, type=tuple[_Header, list[msgspec.Raw]])
                lines += map(bytes, added)
    return _History(header, dict(enumerate(lines))) if header else None


def _game(history: _History, series: _Series, carried: dict[str, int]) -> Game | None:
    header = history.header
    setup = with_seats(_setup(header)[0], partial(_identified, series))
    setup = replace(setup, series=series.id, round=series.rounds, carried=carried)
    if game := salvaged(header.id, header.seed, setup, _entries(history.lines, series)):
        game.notes = Notes(edition_file=json.loads(header.setup).get("edition_file", ""))
    return game


def _setup(header: _Header) -> tuple[Setup, dict[str, int]]:
    """The set-up, and each colour's total before the game."""
    setup = json.loads(header.setup)
    points = setup.pop("points", None)
    setup.pop("edition_file", None)
    setup |= {"seats": list(map(_seat, setup["seats"])), "for_points": points is not None}
    return msgspec.convert(setup, Setup), points or {}


def _entries(lines: dict[int, bytes], series: _Series) -> dict[int, Entry]:
    entries = {}
    for number, line in lines.items():
        entry = msgspec.json.decode(line)
        state = entry["state"]
        phase, tokens = state.pop("phase", "draw"), ["token"] * state.pop("tokens_due", 0)
        state.setdefault("pending", tokens if phase in ("token", "over") else [phase, *tokens])
        if seating := entry.get("seating"):
            entry["seating"] = {key: _seat(seat) if seat else seat for key, seat in seating.items()}
        entries[number] = with_seating(msgspec.convert(entry, Entry), partial(_identified, series))
    return entries


def _seat(seat: dict[str, Any]) -> dict[str, Any]:
    return {key.replace("player_id", "person_id"): value for key, value in seat.items()}


def _id_in(series: _Series, seat: Seat) -> str:
    return seat.person_id or f"{series.id}-{seat.colour}"


def _identified(series: _Series, seat: Seat) -> Seat:
    """An unnamed player had no id, and kept their points by keeping their colour."""
    return seat if seat.is_robot or seat.name else replace(seat, person_id=_id_in(series, seat))


def _person(seat: Seat) -> Person:
    return Person(seat.person_id, seat.name, **personal(seat))


def _passers_by(game: Game, seated: set[str]) -> Iterator[Person]:
    """Those who only ever gave up a seat. A winner among them was renamed, and stays the winner."""
    winners = {game.seats_at_the_win.seat(colour).person_id for colour in game.state.winners}
    for seat in seats_of(game):
        if seat.name and seat.person_id and seat.person_id not in seated:
            later = game.setup.find(seat.colour)
            is_renamed = later and later.name and seat.person_id in winners
            yield replace(_person(seat), same_as=later.person_id if later and is_renamed else "")
