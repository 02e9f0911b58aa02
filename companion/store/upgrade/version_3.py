"""Reads the games of version 3, whose logs and people are as today's, but which had no results.

It kept a game's notes inside the set-up.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, replace

from companion.notes import Notes
from companion.store.games.copies import MAIN, SPARE
from companion.store.games.database import Database
from companion.store.games.records import Snapshot, Summary
from companion.store.people import People
from companion.store.repair import set_aside


class _Heading(Struct, array_like=True):
    """The fields that its summaries began with. The rest are worked out again from the log."""

    id: str
    origin: str
    commit_number: int
    seed: str
    setup: str
    length: int
    log_checksum: int
    finished: bool
    series: str
    round: int


class Version3(Database):
    """Reads a database of version 3.

    Its summaries have nobody `seated`, until `work_out_results` has been through them.
    """

    version = 3
    tables = ("games", "logs", "people", "files")

    def last_place(self) -> int:
        return 0

    def _summary_in(self, data: bytes) -> Summary:
        summary = Summary(*astuple(msgspec.json.decode(data, type=_Heading)))
        setup = msgspec.json.decode(summary.setup, type=dict[str, object])
        notes = {name: setup.pop(name) for name in Notes.__struct_fields__ if name in setup}
        text = msgspec.json.encode(setup).decode()
        return replace(summary, setup=text, notes=msgspec.convert(notes, Notes))


def work_out_results(games: Database, progress: Callable[[float], None]) -> None:
    """Fill in the summaries. The order of saving is all that is known of their places."""
    index = games.index()
    people, bare = People(index), [each for each in index.games.values() if not each.seated]
    for done, old in enumerate(bare):
        progress(done / len(bare))
        # A game that makes no sense here is kept as it is, and is named when it is opened.
        with suppress(ValueError, LookupError, msgspec.DecodeError):
            if record := games.record(old.id):
                game = record.game()
                people.put_names_in(game)
                new = Snapshot.of(game).to_store(old, old.commit_number, place=old.commit_number)
                games.save_summary(replace(new, log_checksum=old.log_checksum))


def keep_what_was_unreadable(folder: Path) -> None:
    """Version 3 had one name for all it set aside. With both copies in it, games may be lost."""
    for path in set_aside.folders(folder, set_aside.DAMAGED):
        if (path / MAIN).exists() and (path / SPARE).exists():
            path.rename(set_aside.next_folder(folder, set_aside.UNREADABLE))
