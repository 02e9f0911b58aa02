"""Fifty games in one process, and the cost of a great deal of history.

Usage: python -m tools.benchmarks.long_nights [soak|history]
"""

import gc
import os
import random
import statistics
import sys
import tempfile
import threading
import time
from contextlib import closing
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = "offscreen"

from msgspec.structs import replace

from companion.dialogue.prompt import Stage
from companion.editions.built_in import BUILT_IN, built_in
from companion.store.games.game_store import GameStore
from tests.support.family import Family
from tests.support.games import advance, new_game, playing_out
from tests.support.set_up import start_game
from tools.benchmarks.instant import probe


def resources():
    gc.collect()
    memory = int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    return memory / 2**20, threading.active_count(), len(list(Path("/proc/self/fd").iterdir()))


def soak(folder, games=50):
    """Through the real widgets, with the voice on and a frame drawn after every tenth input."""
    (folder / "settings.toml").write_text(
        'sound_device = "null"\nboards_offered = ["travel", "phineas-ferb"]'
    )
    family = Family(folder).switch_on(mute=False)
    print("game  memory (MB)  threads  open files")
    for number in range(1, games + 1):
        if "Another box" in family.labels:
            family.tap("Another box")
        family.tap(built_in(BUILT_IN[number % 3]).title)
        while "New name" not in family.labels:
            family.choose(0)
        start_game(family, "seat:red", "seat:blue")
        while family.stage is not Stage.WON:
            family.key("space" if family.stage is Stage.DRAW else "enter", then_wait=2.6)
            if family.app.table.scene.id % 10 == 0:
                family.draw()
        family.wait(60)  # the ceremony
        family.tap("Stickers", "Back", "New game")
        family.heard.clear()
        if number % 10 == 0 or number == 1:
            time.sleep(6)  # the voice finishes, and its pipes close
            print("{:4}{:13.1f}{:9}{:12}".format(number, *resources()), flush=True)
    family.switch_off()


def game_of(cards):
    """A classic game that is still going after this many cards: its leaders are sent back."""
    game, dice = new_game(built_in("classic"), 4, seed=2), random.Random(0)
    while game.state.draws < cards or game.state.phase != "draw":
        advance(game, dice)
        if game.state.phase == "draw" and game.state.pawns[game.state.turn].count("home") > 1:
            pawns = {**game.state.pawns, game.state.turn: ("start",) * 4}
            game.correct(pawns, game.state.turn, game.state.tokens)
    return game


def timed(action):
    began = time.perf_counter()
    action()
    return (time.perf_counter() - began) * 1000


def turns_and_undos(folder):
    family = Family(folder).switch_on(no_animation=True)
    family.carry_on()
    turns, undos = [], []

    def turn():
        while family.stage is not Stage.CONFIRM:
            family.key("space" if family.stage is Stage.DRAW else "enter", then_wait=0.3)

    for _ in range(40):
        turn()
        turns.append(timed(lambda: family.tap("Done", then_wait=0.3)))
        undos.append(timed(lambda: family.tap("Undo", then_wait=0.3)))
        family.tap("Fix", "History", "Redo", "Done")
        while family.stage is Stage.PUT_BACK:
            family.tap("Done", then_wait=0.3)
    family.switch_off()
    return statistics.median(turns), statistics.median(undos)


def history(scratch):
    played = [new_game(built_in("classic"), 4, seed) for seed in range(20)]
    for game in played:
        seats = (
            replace(each, name=each.colour, person_id=each.colour * 8) for each in game.setup.seats
        )
        game.setup = replace(game.setup, seats=tuple(seats), series="s" * 32)
        list(playing_out(game))
    cases = {
        "A new game": (0, 40),
        "1,000 stored games": (1000, 40),
        "A game of 4,000 cards": (0, 4000),
    }
    for name, (stored, cards) in cases.items():
        with closing(GameStore(scratch / name)) as store:
            for number in range(stored):
                finished = played[number % len(played)]
                finished.id = f"stored-{number}".ljust(32, "-")
                store.save(finished, lambda failure: None)
                store.writer.wait()
            store.save(game_of(cards), lambda failure: None)
    starts = {name: [] for name in cases}
    for _ in range(15):
        for name in cases:
            starts[name].append(
                probe("app", "start", "--data-dir", scratch / name, "--mute", "--serial", "off")[
                    "start"
                ]
            )
    print(f"{'':24}start (ms)  Done (ms)  Undo (ms)  database (MB)")
    for name in cases:
        size = (scratch / name / "games.sqlite3").stat().st_size / 1e6
        turn, undo = turns_and_undos(scratch / name)
        start = statistics.median(starts[name]) * 1000
        print(f"{name:24}{start:10.0f}{turn:11.1f}{undo:11.1f}{size:15.1f}")
    rescue(scratch / "1,000 stored games")


def rescue(folder):
    with (folder / "games.sqlite3").open("r+b") as file:
        file.write(bytes(100))
    with closing(GameStore(folder)) as store:
        seconds = timed(lambda: (store.latest(), store.writer.wait())) / 1000
        print(f"Mending {len(store.all_games()):,} games: {seconds:.1f} s")
        print(f"Deleting one: {timed(lambda: store.delete(store.all_games()[-1])) / 1000:.1f} s")


if __name__ == "__main__":
    for part in (soak, history):
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            with tempfile.TemporaryDirectory() as folder:
                part(Path(folder))
