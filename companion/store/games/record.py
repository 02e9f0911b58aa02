"""A game as it is stored: still encoded, so that checking or copying it is quick."""

import zlib
from typing import NamedTuple

import msgspec
from msgspec import Struct

from companion.language.message import Message
from companion.rules.game import Game
from companion.rules.seats import Setup
from companion.store.games import entry_format
from companion.store.games.database import StoreError

# As many characters of a game's id as people need to tell it from the others.
SHORT_ID = 8
_setups = msgspec.json.Decoder(Setup)


class NewerGameError(StoreError):
    """Its checksums hold and yet it makes no sense here, so another release wrote it."""

    def __init__(self, game_id: str) -> None:
        super().__init__(Message("games.newer-game", id=game_id[:SHORT_ID]))


class Header(Struct, frozen=True, array_like=True):
    id: str
    # Rises with every commit, to any game. A Pi has no clock to trust.
    played: int
    # These two repeat the log's last word. Partners who won are joined by a comma.
    finished: int
    winner: str | None
    seed: str
    setup: str
    # How many entries there are. Version 1 did not say, and has 0.
    length: int = 0

    @property
    def checksum(self) -> int:
        return zlib.crc32(msgspec.json.encode(self))

    def read_setup(self) -> Setup:
        try:
            return _setups.decode(self.setup)
        except msgspec.DecodeError as error:
            raise NewerGameError(self.id) from error


class Record(NamedTuple):
    header: Header
    entries: list[bytes]

    def game(self) -> Game:
        header = self.header
        try:
            entries = map(entry_format.decoded, self.entries)
            return Game(header.id, header.seed, header.read_setup(), entries)
        except (ValueError, LookupError, msgspec.DecodeError) as error:
            raise NewerGameError(header.id) from error


class Snapshot(NamedTuple):
    """A game as it is now, for another thread to write later: its log only ever grows."""

    game: Game
    length: int
    finished: bool
    winners: tuple[str, ...]
    setup: Setup

    @classmethod
    def of(cls, game: Game) -> "Snapshot":
        state = game.state
        return cls(game, len(game.entries), state.phase == "over", state.winners, game.setup)

    def header(self, played: int) -> Header:
        winner, setup = ",".join(self.winners) or None, msgspec.json.encode(self.setup).decode()
        game = self.game
        return Header(game.id, played, int(self.finished), winner, game.seed, setup, self.length)

    def entries(self, first: int = 0) -> list[bytes]:
        return list(map(entry_format.encoded, self.game.entries[first : self.length]))

    def record(self, played: int) -> Record:
        return Record(self.header(played), self.entries())

    def copy(self) -> Game:
        """The game as it was then, whatever has been done to it since."""
        return Game(self.game.id, self.game.seed, self.setup, self.game.entries[: self.length])
