"""Puts one game together from what is left of its two copies."""

from contextlib import suppress
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from companion.rules.game import Entry, Game
from companion.rules.position import ImpossiblePositionError, check_position, differences
from companion.rules.seats import Seat, Setup
from companion.store.games import entry_format
from companion.store.games.record import Header, NewerGameError, Record, Snapshot


class Pieced(NamedTuple):
    record: Record | None
    is_whole: bool


def pieced(
    game_id: str, header: Header | None, entries: dict[int, bytes], spare: Record | None
) -> Pieced:
    """`header` and `entries` are from the database."""
    if spare:
        entries = entries | dict(enumerate(spare.entries))
        header = header or spare.header
        if spare.header.played >= header.played or 0 < header.length < spare.header.length:
            header = replace(spare.header, played=max(header.played, spare.header.played))
    if 0 not in entries:
        return Pieced(None, False)
    unbroken = next(number for number in count() if number not in entries)
    length = (header.length if header else 0) or max(entries) + 1
    log = [entries[number] for number in range(min(unbroken, length))]
    if header and unbroken >= length:
        return Pieced(Record(replace(header, length=length), log), True)
    try:
        game = _rebuilt(game_id, header, log, entries)
    except Exception:  # whatever is wrong with this game, the others are still to come
        return Pieced(spare, False)
    return Pieced(Snapshot.of(game).record(header.played + 1 if header else 0), False)


def _rebuilt(game_id: str, header: Header | None, log: list[bytes], rest: dict[int, bytes]) -> Game:
    """The log up to its first gap and then, as one correction, the last position that was read."""
    read = {number: entry_format.decoded(text) for number, text in rest.items()}
    colours = dict.fromkeys(colour for entry in read.values() for colour in entry.state.pawns)
    setup = Setup(tuple(map(Seat, colours)), read[0].state.turn)
    with suppress(NewerGameError):
        setup = header.read_setup() if header else setup
    seed, unbroken = header.seed if header else game_id, [read[at] for at in range(len(log))]
    game, latest = Game(game_id, seed, setup, unbroken), read[max(read)].state
    if max(read) < len(log) or any(entry.edition for at, entry in read.items() if at > 0):
        return game
    try:
        check_position(game.board, latest.pawns)  # an entry that changed the board may be lost
    except ImpossiblePositionError:
        return game
    correction = Entry(
        "correction", latest, game.head, True, differences(game.state.pawns, latest.pawns)
    )
    return Game(game_id, seed, setup, [*unbroken, correction])
