"""Damages each part of each stored file. Usage: python -m tests.endurance.damage"""

import itertools
import random
import re
import shutil
import subprocess
import tempfile
from collections import Counter, defaultdict
from contextlib import closing
from pathlib import Path
from unittest import mock

from msgspec.structs import replace

from companion.editions.built_in import built_in
from companion.rules.game import Game
from companion.rules.seats import Seat, Setup
from companion.store.config.edition_files import own_editions
from companion.store.config.edition_saving import save_edition
from companion.store.config.settings import SettingsFile
from companion.store.games.game_store import GameStore
from companion.store.games.saved_games import SavedGames, trouble
from tests.support.games import advance, playing_out

DATABASE, LOG, SPARE = "games.sqlite3", "games.sqlite3-wal", "spare.sqlite3"
PAGE, FRAME, LOG_HEADER = 1024, 24 + 1024, 32
SEATS = (Seat("red", "Maya", person_id="1", animal="cat"), Seat("blue", level="easy"))


def after_a_kill(folder, *, young):
    """Two finished games, one put by, and one killed after 30 cards.

    In a `young` folder the database is nearly all in its log.
    """
    live, edition = folder.with_name("live"), replace(built_in("travel"), pawns=1)
    games = [Game.new(f"game-{n}", str(n), Setup(SEATS, "red"), edition) for n in range(3)]
    games[1].setup = games[1].setup.with_seat(Seat("red", "Zelphine", person_id="2", animal="owl"))
    games.append(Game.new("in-play", "3", Setup(SEATS, "red"), built_in("classic")))
    store = GameStore(live)
    for game, length in zip(games, (None, None, 12), strict=False):
        list(itertools.islice(playing_out(game), length))
        store.save(game, lambda failure: None)
        store.writer.wait()
    if not young:
        store.close()
        store = GameStore(live)
    with closing(store):
        for game in playing_out(games[-1]):
            store.save(game, lambda failure: None)
            store.writer.wait()
            if game.state.draws == 30:
                break
        subprocess.run(["cp", "-r", live, folder], check=True)  # this process holds the locks
    shutil.rmtree(live)
    return games


def places_in(name, size, dice):
    """Every bit of a file's own header, and some in the header and body of each page or frame."""
    is_database, is_log = name.endswith(".sqlite3"), name.endswith("-wal")
    if is_database:
        bits, starts, heading = range(100), range(0, size, PAGE), 12
    elif is_log:
        bits, starts, heading = range(LOG_HEADER), range(LOG_HEADER, size, FRAME), 24
    else:
        bits, starts, heading = range(min(size, 4)), range(0, size, 2048), 1
    yield from itertools.product(bits, range(8))
    for start, end in itertools.pairwise([*starts, size]):
        yield start + dice.randrange(min(heading, end - start)), dice.randrange(8)
        for _ in range(24 if is_database else is_log):
            yield dice.randrange(start, end), dice.randrange(8)


def injuries(folder, dice):
    """A file's name, and what becomes of its bytes."""
    for path in sorted(each for each in folder.rglob("*") if each.is_file()):
        name, data = str(path.relative_to(folder)), path.read_bytes()
        places = list(places_in(name, len(data), dice))
        for found in re.finditer(rb'"Maya"|\["game-\d"', data) if name == DATABASE else ():
            places += ((at, dice.randrange(8)) for at in range(found.start(), found.end() + 60, 2))
        for at, bit in places:
            yield name, f"bit {bit} of byte {at}", lambda d, at=at, bit=bit: flipped(d, at, bit)
        step = PAGE // 2 if path.suffix == ".sqlite3" else max(len(data) // 60, 1)
        for size in {1, len(data) - 1, *range(0, len(data), step)}:
            yield name, f"cut to {size}", lambda d, size=size: d[:size]
        yield name, "removed", lambda d: None


def flipped(data, at, bit):
    return data[:at] + bytes([data[at] ^ 1 << bit]) + data[at + 1 :]


def open_and_play_on(folder):
    """As the app does. Returns the games that it found, and what it told the family."""
    with (
        mock.patch("companion.store.games.game_store._AUDIT_REST_SECONDS", 0),
        closing(GameStore(folder)) as store,
    ):
        told = []
        store.on_problem = told.append
        latest = store.latest()
        store.audit()
        if store.auditor:
            store.auditor.join()
        store.writer.wait()
        found = {each: store.load(each) for each in store.all_games()}
        if latest and latest.state.phase != "over":
            advance(latest, random.Random(0))
            store.save(latest, lambda failure: failure and told.append(("not saved", failure)))
    return latest, found, told


def check_nothing_is_lost(folder, games):
    latest, found, told = open_and_play_on(folder)
    assert found.keys() == {game.id for game in games}, told
    for game in games:
        back = found[game.id]
        assert (back.entries, back.setup, back.seed) == (game.entries, game.setup, game.seed)
    assert latest.id == games[-1].id
    assert SavedGames(folder).latest().entries == latest.entries, told
    assert trouble(folder) is None
    return told


def sweep(scratch, *, young, sample=None):
    sound, dice, counts = scratch / "sound", random.Random(0), defaultdict(Counter)
    games = after_a_kill(sound, young=young)
    cases = list(injuries(sound, dice))
    for name, what, injure in dice.sample(cases, sample) if sample else cases:
        folder = shutil.copytree(sound, scratch / "hurt")
        damaged = injure((folder / name).read_bytes())
        (folder / name).unlink() if damaged is None else (folder / name).write_bytes(damaged)
        try:
            was_noticed = trouble(shutil.copytree(folder, scratch / "seen"))
            told = check_nothing_is_lost(folder, games)
            assert told or not was_noticed, "the check-up found it, and the family was not told"
            assert (
                not told or damaged is None or name != DATABASE or list(folder.glob("damaged-1/*"))
            ), "no copy was set aside"
        except Exception as error:
            error.add_note(f"{name}: {what}")
            raise
        counts[name.partition("/")[0]]["told" if told else "harmless"] += 1
        shutil.rmtree(folder)
        shutil.rmtree(scratch / "seen")
    shutil.rmtree(sound)
    return counts


def sweep_text_files(scratch, sample=None):
    """They are the family's to edit, so damage that still makes sense passes for an edit."""
    folder, dice, counts = scratch / "text", random.Random(0), defaultdict(Counter)
    save_edition(folder, replace(built_in("travel"), name="ours", title="Ours"))
    with closing(SettingsFile(folder)) as settings:
        settings.change(volume=60, characters={"red": "Ferb"}, first_boot_done=True)

    def read():
        with closing(SettingsFile(folder)) as settings:
            editions, problems = own_editions(folder)
        return (settings.current, editions), settings.problem or problems

    sound, _ = read()
    for path in (folder / "settings.toml", folder / "editions/ours.toml"):
        data = path.read_bytes()
        places = range(0, len(data), 1 if len(data) < 500 else 5)
        for at in dice.sample(places, sample) if sample else places:
            for damaged in (flipped(data, at, dice.randrange(8)), data[:at]):
                path.write_bytes(damaged)
                values, problem = read()
                assert path.read_bytes() == damaged
                kind = "told" if problem else "harmless" if values == sound else "reads as an edit"
                counts[path.name][kind] += 1
        path.write_bytes(data)
    return counts


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        totals = sweep_text_files(Path(temporary))
        for young in (True, False):
            for name, counted in sweep(Path(temporary), young=young).items():
                totals[name] += counted
        for name, counted in totals.items():
            print(f"{name}: {counted.total()} cases, {dict(counted)}")
