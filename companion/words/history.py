"""The game so far in words, a line for each turn or correction, newest first."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from companion.language.message import Message, passage
from companion.rules.game import Game
from companion.words.phrases import Row
from companion.words.what_happened import AMENDMENTS, recap


class Moment(NamedTuple):
    row: Row
    # The entry to go back to, to play this turn again with the same card.
    before: int


def moments(game: Game) -> Iterator[Moment]:
    """Lazy, so that a page of a long game costs no more than a page of a short one."""
    sequels: list[Message] = []
    for entry in game.backwards():
        if entry.kind in ("start", "draw"):
            continue
        row = recap(game, entry)
        if entry.kind in ("token", "zoom", "bonus"):
            sequels.insert(0, row.title)
            continue
        if entry.kind not in AMENDMENTS and sequels:
            row, sequels = replace(row, detail=passage([row.detail, *sequels])), []
        yield Moment(row, entry.parent or 0)
