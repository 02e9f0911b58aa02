"""What a family hears in a whole game at each level of talk, and reads on the tour's screens.

After a change of wording, `python -m tests.transcripts.record` writes the files afresh. Read the
difference before committing it.
"""

import os
import random
import tempfile
from functools import partial
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = "offscreen"

from companion.dialogue.prompt import Stage
from companion.editions.built_in import built_in
from tests.support.evening import play_an_evening, seated
from tests.support.family import Family
from tests.support.positions import game_at
from tests.support.tour import VISITS

FOLDER = Path(__file__).parent
NAMES = {"red": "Maya", "blue": "Sam"}
# These show what the computer has plugged in.
UNSETTLED = {"did-you-hear", "settings-sound", "check-up"}


def a_step(family, dice):
    """Mostly the next thing to do, and now and then a slip, a question or a change of mind."""
    whim, labels = dice.random(), family.labels
    if whim < 0.01 and "Undo" in labels:
        family.tap("Undo")
    elif whim < 0.015:
        family.tap("Where is everyone?")
    elif whim < 0.1 and "Hint" in labels:
        family.tap("Hint")
    elif family.stage is Stage.DRAW:
        family.press()
    elif whim < 0.25 and family.stage is Stage.CHOOSE and family.game.state.phase != "token":
        colour, board = family.prompt.colour, family.game.board
        number = dice.randrange(board.edition.pawns)
        ahead = board.forward(colour, family.prompt.pawns[colour][number], dice.randint(1, 12))
        family.touch(family.pawn_point(colour, number))
        family.touch_places(*ahead[-1:], colour=colour)
    elif family.stage in (Stage.CHOOSE, Stage.REAL_FACE):
        offered = [choice for choice in family.prompt.choices if not choice.for_grown_ups]
        family.choose(dice.randrange(len(offered)))
    else:
        family.key("enter")


def game_with_slips(family):
    ways = ["counts_alone", "real_tokens"]
    game, dice = game_at("phineas-ferb", names=NAMES, ways=ways), random.Random(1)
    game.seed = "1"
    family.sit_down_to(game, no_animation=True)
    while family.stage is not Stage.WON:
        a_step(family, dice)
    return [line for line in family.heard if line]


def tour(family):
    lines, root = [], family.folder
    random.seed(0)  # the grown-up lock's sum
    for visit in VISITS:
        family.switch_off()
        family.folder = Path(tempfile.mkdtemp(dir=root))
        for name in visit(family):
            if name not in UNSETTLED:
                # A missing speaker is reported from another thread, at any moment.
                said = [line for line in family.heard if line and not line.startswith("No sound")]
                last_said = said[-1] if said else ""
                lines += [name, f"  shows {family.text}", f"  says {last_said}"]
    return lines


def evening(name, talk, players, _family, **ways):
    edition = built_in(name)
    setup = seated(edition, talk, players, quick=talk != "teach", **ways)
    return play_an_evening(edition, setup, seed=1).lines


SCRIPTS = {
    "teach": partial(evening, "classic", "teach", 2, robots=["blue"]),
    "brief": partial(evening, "classic", "brief", 4),
    "moments": partial(evening, "phineas-ferb", "moments", 4),
    "fire-and-ice": partial(evening, "fire-and-ice", "teach", 2, robots=["blue"]),
    "partners": partial(evening, "travel", "brief", 4, teams=True),
    "just-deal": partial(evening, "classic", "teach", 2, just_deal=True),
    "slips": game_with_slips,
    "tour": tour,
}


def transcript(name, family):
    return "".join(f"{line.rstrip()}\n" for line in SCRIPTS[name](family))


if __name__ == "__main__":
    for name in SCRIPTS:
        with tempfile.TemporaryDirectory() as data:
            family = Family(Path(data))
            (FOLDER / f"{name}.txt").write_text(transcript(name, family))
            family.switch_off()
