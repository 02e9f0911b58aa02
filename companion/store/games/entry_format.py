"""An entry of the log as it is stored: JSON. Version 2 only adds keys to version 1.

The stored shape is written out here so that the rules' own classes can change without it.
"""

import msgspec
from msgspec import Struct

from companion.editions.model import Colour, Edition, Face
from companion.rules.cards import TurnStep
from companion.rules.game import Entry, Kind
from companion.rules.position import Pawns, Step
from companion.rules.power_ups import PowerUps
from companion.rules.seats import Seating
from companion.rules.turns import Phase, State, Team, Token

_A_TOKEN: tuple[TurnStep, ...] = ("token",)


class _State(Struct, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """Pending steps are mostly kept as the first of them, and the number that are tokens."""

    pawns: Pawns
    turn: Colour
    active: tuple[Colour, ...]
    tokens: dict[Colour, int]
    phase: Phase = "draw"
    finished: tuple[Colour, ...] = ()
    card: Face | None = None
    used: dict[Face, int] = {}
    draws: int = 0
    tokens_due: int = 0
    tokens_turned: int = 0
    tokens_under: int = 0
    teams: tuple[Team, ...] = ()
    power_ups: PowerUps | None = None
    pending: tuple[TurnStep, ...] | None = None


class _Entry(Struct, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    kind: Kind
    state: _State
    parent: int | None = None
    chosen: bool = False
    steps: tuple[Step, ...] = ()
    token: Token | None = None
    edition: Edition | None = None
    seating: Seating | None = None


_decoder = msgspec.json.Decoder(_Entry)


def encoded(entry: Entry) -> bytes:
    now = entry.state
    state = _State(
        now.pawns, now.turn, now.active, now.tokens, now.phase, now.finished, now.card, now.used,
        now.draws, now.pending.count("token"), now.tokens_turned, now.tokens_under, now.teams,
        now.power_ups,
    )  # fmt: skip
    if _pending(state) != now.pending:
        state.pending = now.pending
    return msgspec.json.encode(
        _Entry(
            entry.kind,
            state,
            entry.parent,
            entry.chosen,
            entry.steps,
            entry.token,
            entry.edition,
            entry.seating,
        )
    )


def decoded(text: bytes) -> Entry:
    """Raises `msgspec.DecodeError`."""
    entry = _decoder.decode(text)
    kept = entry.state
    pending = _pending(kept)
    state = State(
        kept.pawns, kept.turn, kept.active, kept.tokens, pending, kept.finished, kept.card,
        kept.used, kept.draws, kept.tokens_turned, kept.tokens_under, kept.teams, kept.power_ups,
    )  # fmt: skip
    return Entry(
        entry.kind,
        state,
        entry.parent,
        entry.chosen,
        entry.steps,
        entry.token,
        entry.edition,
        entry.seating,
    )


def _pending(kept: _State) -> tuple[TurnStep, ...]:
    if kept.pending is not None:
        return kept.pending
    tokens = _A_TOKEN * kept.tokens_due
    return tokens if kept.phase == "token" or kept.phase == "over" else (kept.phase, *tokens)
