"""Data folders made by the earlier releases' own code, which is taken from the git history."""

import json
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from companion.store.games.export import exported
from companion.store.games.saved_games import SavedGames

ALL = FIRST, SECOND, THIRD = "becac9f", "6475b66", "49cbe45"
_ROOT = Path(__file__).parents[2]

_IMPORTS = {
    FIRST: """
from companion.rules.game import Game, Seat, Setup
from companion.store.editions import built_in
from companion.store.export import exported
from companion.store.games import Library
""",
    SECOND: """
from companion.editions.built_in import built_in
from companion.rules.game import Game
from companion.rules.points import totals
from companion.rules.seats import Seat, Setup
from companion.store.games.export import exported
from companion.store.games.library import Library
""",
}
# It has people and series of its own, so it is given the earlier releases' names for them.
_IMPORTS[THIRD] = """
import types
from companion.editions.built_in import built_in
from companion.rules import seats as _seats
from companion.rules.game import Game
from companion.store.games import export
from companion.store.games.game_store import GameStore

class Library(GameStore):
    def people(self):
        people = super().people()
        people.values = lambda: [
            types.SimpleNamespace(name=each.person.name, wins=each.wins)
            for each in people.tallies.values()
        ]
        return people

def Seat(*arguments, player_id="", **others):
    return _seats.Seat(*arguments, person_id=player_id, **others)

def Setup(seats, first, points=None, **ways):
    if points is not None:
        ways |= {"for_points": True, "series": "ours", "round": len(games)}
    return _seats.Setup(seats, first, **ways)

def totals(game):
    return {}

def exported(game):
    return export.exported(game, library.people())
"""
_EVENINGS = """
import itertools, json, os, pathlib, sys
from msgspec.structs import replace
from tests.support.games import playing_out

library, games = Library(pathlib.Path(sys.argv[1])), []
maya, sam = Seat("red", "Maya", player_id="m"), Seat("blue", "Sam", player_id="s")

def play(edition, setup, steps=None, each_step=False):
    game = Game.new(f"game{len(games)}", str(len(games)), setup, edition)
    games.append(game)
    for _ in itertools.islice(playing_out(game), steps):
        if each_step:
            save(game)
    return save(game)

def save(game):
    library.save(game, lambda failure: None)
    library.writer.wait()
    return game

short = replace(built_in("classic"), pawns=2)
play(built_in("travel"), Setup((maya, sam), "red"))
robot = Seat("red", level="easy")
play(built_in("phineas-ferb"), Setup((replace(maya, colour="green"), robot), "red"))
if "totals" in globals():
    seats, points = (maya, replace(sam, talk="brief", quick=True), Seat("green")), {}
    for _ in range(3):
        points = totals(play(short, Setup(seats, "red", real_cards=True, points=points)))
    save(games[2])  # as opening it from All games did
    mixed = play(built_in("fire-and-ice"), Setup((maya, sam), "red", power_ups=True), 60)
    mixed.reseat(Seat("yellow", "Zoé", player_id="z"))
    mixed.reseat(Seat("blue", "Gran", player_id="g"))
    save(mixed)
    play(short, Setup(seats, "red", real_cards=True, points=points), 40, each_step=True)
else:
    play(short, Setup((maya, sam), "red"), 40, each_step=True)
print(json.dumps({
    "exports": {game.id: exported(game) for game in games},
    "wins": {person.name: person.wins for person in library.people().values()},
    "latest": games[-1].id,
}), flush=True)
os._exit(0) if sys.argv[2] == "killed" else library.close()
"""


def _git(*arguments):
    done = subprocess.run(["git", *arguments], cwd=_ROOT, capture_output=True)
    if done.returncode:
        pytest.fail(f"git {' '.join(arguments)}: {done.stderr.decode(errors='replace')}")
    return done.stdout


def _has_history():
    """A source archive has none, and a shallow clone has too little."""
    if not (_ROOT / ".git").exists():
        return False
    return _git("rev-parse", "--is-shallow-repository").strip() == b"false"


def unpack(release, folder):
    if not os.environ.get("CI") and not _has_history():
        pytest.skip("this copy has no history")
    paths = "companion", "hardware", "tests/__init__.py", "tests/support"
    folder.mkdir(exist_ok=True)
    subprocess.run(["tar", "-x", "-C", folder], input=_git("archive", release, *paths), check=True)
    return folder


def start(tree, program, *arguments):
    """The working folder comes first on the path, ahead of the installed package."""
    return subprocess.Popen(
        [sys.executable, "-c", program, *map(str, arguments)],
        cwd=tree,
        env=os.environ | {"SDL_VIDEODRIVER": "offscreen"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def command(tree, folder, *arguments):
    program = "from companion.cli.main import main; main()"
    return start(tree, program, *arguments, "--data-dir", folder)


def play_some_evenings(release, tree, folder, ending):
    """Returns what that release itself makes of the folder."""
    printed, errors = start(tree, _IMPORTS[release] + _EVENINGS, folder, ending).communicate()
    assert printed, errors
    return json.loads(printed)


def as_it_opens(folder):
    """The same, by today's code."""
    with closing(SavedGames(folder)) as saved:
        saved.on_problem = lambda problem: None
        people = saved.people()
        exports = {id: exported(saved.load(id), people) for id in saved.all_games()}
        wins = {each.person.name: each.wins for each in people.tallies.values()}
        return {
            "exports": json.loads(json.dumps(exports)),
            "wins": wins,
            "latest": saved.latest().id,
        }
