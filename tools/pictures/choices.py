"""A test of how well a choice reads at a glance, for a reader who has not seen the project.

Usage: python -m tools.pictures.choices FOLDER [--hard]
Each question has two pictures: its screen, shrunk and blurred, and the real board before and after
a move. The reader adds the point to tap to FOLDER/taps.json, as in {"07a": [101, 36]}, and runs
this again. It makes those taps on the real screen, and saves the next questions or prints a score.
"""

import argparse
import json
import os
import random
import tempfile
from contextlib import contextmanager
from pathlib import Path

from PIL import ImageDraw, ImageFilter, ImageFont

os.environ |= {"SDL_VIDEODRIVER": "offscreen", "SORRY_TEST_SIZE": "800x480"}

from msgspec.structs import replace

from companion.dialogue.prompt import Stage
from companion.editions.built_in import BUILT_IN, built_in
from companion.rules.game import Entry, Game
from companion.rules.moves import distinct_results, legal_moves
from companion.rules.position import layout, replay
from companion.store.games.records import with_seats
from companion.ui.board.drawing import board_picture
from companion.ui.board.geometry import Geometry
from companion.ui.kit import theme
from companion.ui.kit.layout import VIEW, Box
from companion.ui.kit.page import Page
from tests.support.family import Family
from tests.support.games import decisions

CHOICES, HARD_CHOICES = 60, 12
# Enough to lose all but the largest print, as a glance from across the table does.
_SHRINK, _BLUR = 6, 0.8
_QUESTIONS = "abc"
_BOARDS = Box(2, 40, 394, 394), Box(404, 40, 394, 394)


def ordinary_choices():
    """From seeded games of each edition in turn. Every third is a 7 or an 11."""
    dice = random.Random(0)
    for number in range(CHOICES):
        wants_hard = number % 3 == 0
        games = _real_choices(BUILT_IN[number % len(BUILT_IN)], number)
        fitting = [game for game in games if _is_7_or_11(game) == wants_hard]
        game = dice.choice(fitting or _sevens_and_elevens("classic", number))
        yield game, dice.choice(_results(game))


def hard_choices():
    """The 7, 11 or Sorry! with the most outcomes in each of twelve other games."""
    dice = random.Random(1)
    for number in range(HARD_CHOICES):
        face = ("7", "7", "11", "sorry")[number % 4]
        games = _real_choices(("classic", "phineas-ferb", "fire-and-ice")[number % 3], 100 + number)
        game = max(games, key=lambda each: (str(each.state.card) == face, len(_results(each))))
        yield game, dice.choice(_results(game))


def _real_choices(name, seed):
    edition = built_in(name)
    return [
        Game(
            "game",
            "0",
            with_seats(game.setup, lambda seat: replace(seat, talk="brief")),
            [Entry("start", game.state, edition=edition)],
        )
        for game in decisions(edition, players=4, seed=seed)
        if game.state.phase == "move" and len(_results(game)) > 1
    ]


def _sevens_and_elevens(name, seed):
    return list(filter(_is_7_or_11, _real_choices(name, seed)))


def _is_7_or_11(game):
    return game.decision.card.splits or game.decision.card.switches


def _results(game):
    return distinct_results(legal_moves(game.decision))


@contextmanager
def _sitting_at(game):
    with tempfile.TemporaryDirectory() as data:
        family = Family(Path(data)).sit_down_to(game)
        yield family
        family.switch_off()


def _real_boards(family, game, move):
    """The board before and after, with a ring round each pawn that the player moved."""

    class Boards(Page):
        def build(self, box):
            for frame, pawns in zip(_BOARDS, (game.state.pawns, move.after), strict=True):
                self.picture(frame, board_picture(game.board, pawns))

    family.app.shell.show(Boards())
    picture = family.screenshot()
    pen, font = ImageDraw.Draw(picture), ImageFont.truetype(theme.BOLD, 20)
    for frame, pawns in zip(_BOARDS, (game.state.pawns, move.after), strict=True):
        for leg, letter in zip(move.legs, "AB", strict=False):
            g = Geometry(game.board, frame)
            x, y = g.seat(leg.mover, pawns[leg.colour][leg.pawn]).centre
            pen.ellipse((x - 17, y - 17, x + 17, y + 17), outline="magenta", width=4)
            inward = x + (frame.centre[0] - x) * 0.17, y + (frame.centre[1] - y) * 0.17
            pen.text(inward, letter, "magenta", font, "mm", stroke_width=3, stroke_fill="white")
    legs = (
        f"{letter}: {leg.action} {leg.count or ''}"
        for leg, letter in zip(move.legs, "AB", strict=False)
    )
    pen.text((_BOARDS[0].x, 10), f"BEFORE. {game.state.turn} has {game.state.card}", "white", font)
    pen.text((_BOARDS[1].x, 10), f"AFTER. {', '.join(legs)}", "white", font)
    return picture.crop((0, 0, VIEW.box.w, _BOARDS[0].bottom + 4))


def _save_question(family, game, move, file):
    glance = family.screenshot().reduce(_SHRINK).filter(ImageFilter.GaussianBlur(_BLUR))
    glance.save(file.with_suffix(".screen.png"))
    _real_boards(family, game, move).save(file.with_suffix(".move.png"))


def _outcome(game, move, number, taps, folder):
    """Whether the reader's taps led to `move`, or None if there is a question still to answer."""
    with _sitting_at(game) as family:
        for letter in _QUESTIONS:
            name = f"{number:02}{letter}"
            if name not in taps:
                _save_question(family, game, move, folder / name)
                print(f"To answer: {folder / name}.screen.png, with .move.png")
                return None
            asked = family.prompt
            family.touch([each * _SHRINK for each in taps[name]])
            prompt = family.prompt
            if prompt.refusal or prompt.choices == asked.choices:
                return False  # the tap was no answer
            if prompt.stage is not Stage.CHOOSE:
                is_chosen = prompt.stage is Stage.CONFIRM
                return is_chosen and layout(replay(prompt.pawns, prompt.trail)) == layout(
                    move.after
                )
    return False


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--hard", action="store_true", help="twelve crowded choices instead")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    file = options.folder / "taps.json"
    taps = json.loads(file.read_text()) if file.exists() else {}
    choices = hard_choices() if options.hard else ordinary_choices()
    outcomes = {
        number: _outcome(game, move, number, taps, options.folder)
        for number, (game, move) in enumerate(choices, 1)
    }
    if None not in outcomes.values():
        wrong = [number for number, is_right in outcomes.items() if not is_right]
        print(
            f"{len(outcomes) - len(wrong)} of {len(outcomes)} in {len(taps)} taps. Wrong: {wrong}"
        )


if __name__ == "__main__":
    main()
