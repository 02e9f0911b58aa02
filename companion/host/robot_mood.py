"""How the robot feels about what is on show, and whom it greets."""

from typing import Literal

from companion.dialogue.prompt import Prompt, Stage
from companion.rules.game import Game
from companion.rules.seats import Seat, Setup
from companion.words.what_happened import latest_entries

Mood = Literal["thinks", "cheers", "sulks"]


def robots_friend(setup: Setup) -> Seat | None:
    """Whom the robot greets, if it is playing: whoever is likeliest to be the youngest."""
    people = [seat for seat in setup.seats if not seat.is_robot]
    if not people or len(people) == len(setup.seats):
        return None
    return min(people, key=lambda seat: (not seat.helped, not seat.is_learning))


def robot_mood(game: Game, prompt: Prompt) -> Mood | None:
    """How the robot feels. None if there is no robot, or it has nothing to think about."""
    robots = {seat.colour for seat in game.setup.seats if seat.is_robot}
    if not robots:
        return None
    if prompt.stage is Stage.WON:
        return "cheers"  # for whoever has won
    player, steps, is_let_down = game.state.turn, prompt.trail, False
    if prompt.stage in (Stage.DRAW, Stage.REAL_FACE):
        entry, tokens = latest_entries(game)
        player, steps = game.before(entry).turn, entry.steps
        is_let_down = entry.kind == "pass" or any(each.token == "candace" for each in tokens)
    elif prompt.stage is not Stage.CONFIRM:
        steps = ()
    is_bumped = any(step.kind in ("bump", "ice") and step.colour in robots for step in steps)
    if is_bumped or (is_let_down and player in robots):
        return "sulks"
    if player in robots and any(step.kind in ("bump", "slide", "home", "dash") for step in steps):
        return "cheers"
    return "thinks" if game.state.turn in robots else None
