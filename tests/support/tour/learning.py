"""The tour's visits to the lessons."""

from functools import partial

from msgspec.structs import replace

from companion.rules.game import Game
from companion.ui.navigator import Navigator
from companion.ui.screens.learning.introduction import introduce
from companion.words.names import Names
from tests.support.positions import NAMES, game_at


def new_game(edition, length="full", **staging):
    staged = game_at(edition, names=NAMES, **staging)
    return Game.new("new", "1", replace(staged.setup, length=length), staged.edition)


def begin_the_introduction(family, game):
    """As set-up does once a game has been started, with the play screen to follow."""
    family.sit_down_to(game)
    shell, table = family.app.shell, family.app.table
    play = partial(shell.show, shell.page)
    table.pause()
    family.heard.clear()
    introduce(Navigator(shell.show, family.app.jobs), table, Names.of(family.game), 0, play)


def introduction(family):
    begin_the_introduction(family, new_game("classic", "medium"))
    family.wait(6)
    yield "introduction-round"
    family.wait(5)
    yield "introduction-safe"
    family.wait(5)
    yield "introduction-goal"


def longest_goal(family):
    family.sit_down_to(new_game("classic", "medium", ways=["teams"], yellow=[], green=[]))
    family.tap("Help")
    yield "lesson-shorter-game"


VISITS = [introduction, longest_goal]
