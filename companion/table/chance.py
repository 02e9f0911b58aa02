"""Spins, cards and tokens.

Each game has a secret seed from the system's randomness, and its nth draw follows from the seed
alone. So neither Undo nor a pulled plug can give anyone a fresh card.
"""

import hashlib
import secrets
from collections.abc import Iterator, Sequence
from itertools import count
from typing import TypeVar

from companion.editions.model import Face
from companion.rules.game import Game
from companion.rules.turns import Token, possible_faces, possible_tokens

T = TypeVar("T")


def seeds(repeatable: int | None) -> Iterator[str]:
    """A seed for each new game: a secret one, or one that follows from `repeatable`."""
    for number in count():
        yield secrets.token_hex(16) if repeatable is None else f"{repeatable}/{number}"


def new_game_id() -> str:
    """It begins with a letter, so that no spreadsheet takes it for a number."""
    return secrets.choice("abcdef") + secrets.token_hex(16)[1:]


def next_face(game: Game) -> Face:
    """The face of the next draw. It is the same however often it is asked for."""
    return _pick(possible_faces(game.board, game.state), f"{game.seed} face {game.state.draws}")


def next_token(game: Game) -> Token | None:
    """The token on top of the stack, in the same way. None if the stack is empty."""
    tokens = possible_tokens(game.board, game.state)
    return _pick(tokens, f"{game.seed} token {game.state.tokens_turned}") if tokens else None


def _pick(options: Sequence[T], key: str) -> T:
    fraction = int.from_bytes(hashlib.sha256(key.encode()).digest()[:8])
    return options[fraction * len(options) >> 64]
