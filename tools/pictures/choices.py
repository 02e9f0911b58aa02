"""Screenshots of choices from real games, with the words blanked out, for a fresh reader to name.

Usage: python -m tools.pictures.choices FOLDER
One tile is outlined in each. A file beside the folder has the right answers.
"""

import json
import os
import random
import sys
import tempfile
from pathlib import Path
from string import ascii_uppercase

from PIL import Image, ImageDraw, ImageFont

os.environ |= {"SDL_VIDEODRIVER": "offscreen", "SORRY_TEST_SIZE": "1280x768"}

from companion.dialogue.inputs import Play
from companion.editions.built_in import BUILT_IN, built_in
from companion.rules.game import Entry, Game
from companion.rules.moves import distinct_results, legal_moves
from companion.ui.kit import theme
from companion.ui.kit.language import LANGUAGE
from companion.ui.kit.layout import VIEW
from companion.ui.kit.painter import Painter
from tests.support.family import Family
from tests.support.games import decisions

CHOICES = 30
_MARGIN = 34


def positions():
    """Decisions with more than one outcome, and one move of each, from every edition in turn."""
    dice, found = random.Random(0), []
    for number in range(CHOICES):
        edition = built_in(BUILT_IN[number % len(BUILT_IN)])
        real = [
            Game("game", "0", game.setup, [Entry("start", game.state, edition=edition)])
            for game in decisions(edition, players=4, seed=number)
            if game.state.phase == "move" and len(distinct_results(legal_moves(game.decision))) > 1
        ]
        game = dice.choice(real)
        found.append((game, dice.choice(distinct_results(legal_moves(game.decision)))))
    return found


def blank_the_words():
    text = Painter.text

    def only_numbers(p, message, *how, **more):
        if LANGUAGE.text(message).isdigit():
            text(p, message, *how, **more)

    Painter.text, Painter.word = only_numbers, lambda *_: None


def last_question(family, move):
    """Tap towards `move`, as far as the choice that settles it. Return its index and its move."""
    while True:
        index, moves = next(
            (index, choice.then.moves)
            for index, choice in enumerate(family.prompt.choices)
            if not isinstance(choice.then, Play)
            and any(each.after == move.after for each in choice.then.moves)
        )
        if len(moves) == 1:
            return index, moves[0]
        family.tap(f"choice:{index}")


def square(family, colour, place):
    """Its column and row on the rulers, or the name of a place that is off the track."""
    if not isinstance(place, int):
        return place
    g = family.geometry
    x, y = (int((at - g.box.x) / g.box.w * 16) for at in g.centre(colour, place))
    return f"{ascii_uppercase[x]}{y + 1}"


def with_rulers(family, tile):
    screen, board = family.screenshot(), family.geometry.box
    picture = Image.new("RGB", (screen.width + _MARGIN, screen.height + 2 * _MARGIN), "white")
    picture.paste(screen, (_MARGIN, _MARGIN))
    pen, font = ImageDraw.Draw(picture), ImageFont.truetype(theme.BOLD, 20)
    for at in range(16):
        along = _MARGIN + (board.x + board.w * (0.008 + 0.984 * (at + 0.5) / 16)) * VIEW.scale
        for y in (_MARGIN / 2, picture.height - _MARGIN / 2):
            pen.text((along, y), ascii_uppercase[at], "black", font, anchor="mm")
        pen.text((_MARGIN / 2, along), str(at + 1), "black", font, anchor="mm")
    edges = tile.box.x, tile.box.y, tile.box.right, tile.box.bottom
    pen.rectangle([_MARGIN + each * VIEW.scale for each in edges], outline="#00ff00", width=6)
    return picture


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    blank_the_words()
    answers = {}
    for number, (game, wanted) in enumerate(positions(), 1):
        with tempfile.TemporaryDirectory() as data:
            family = Family(Path(data)).sit_down_to(game)
            index, move = last_question(family, wanted)
            with_rulers(family, family.tile(f"choice:{index}")).save(folder / f"{number:02}.png")
            answers[number] = [
                [square(family, leg.colour, place) for place in (leg.origin, leg.rest)]
                for leg in move.legs
            ]
            family.switch_off()
    (folder.parent / f"{folder.name}-answers.json").write_text(json.dumps(answers))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
