"""The tour's visits to the lessons."""

from msgspec.structs import replace

from companion.rules.game import Game
from tests.support.positions import NAMES, game_at


def new_game(edition, length="full", **staging):
    staged = game_at(edition, names=NAMES, **staging)
    return Game.new("new", "1", replace(staged.setup, length=length), staged.edition)


def begin_the_introduction(family, game, **options):
    """Play that game again, which is a first game for anyone who has been told nothing."""
    family.save(game).switch_on(**options).tap("Play again")
    family.heard.clear()
    family.tap("Let's play!", then_wait=0.01)


def introduction(family):
    begin_the_introduction(family, new_game("classic", "medium"))
    yield "introduction-find"
    family.wait(2)
    family.tap("arrow-bottom")
    yield "introduction-start"
    family.press(then_wait=3)
    yield "introduction-round"
    family.press()
    yield "introduction-goal"
    family.press()
    yield "introduction-back"


def longest_goal(family):
    family.sit_down_to(new_game("classic", "medium", ways=["teams"], yellow=[], green=[]))
    family.tap("Help")
    yield "lesson-shorter-game"


VISITS = [introduction, longest_goal]
