""" "Which one is mine?": a few pictured questions about what is in the family's box."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from companion.editions import finding
from companion.editions.built_in import built_in
from companion.editions.default_words import edition_title
from companion.editions.finding import QUESTIONS, Contents
from companion.editions.model import Colour, Edition, Face
from companion.language.message import Message, passage
from companion.rules.cards import PRINTED
from companion.table.commands import SaveEdition
from companion.ui.board.geometry import between
from companion.ui.kit import art, card_art, theme, widgets
from companion.ui.kit.art import Picture
from companion.ui.kit.layout import Box
from companion.ui.kit.options_page import OptionsPage
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import Button, Option
from companion.ui.screens.context import Context, Flow
from companion.ui.screens.starting.covers import cover, paint_contents
from companion.words.phrases import Mark


class Finder(Flow):
    """`editions` are those that the family has already, and `picked` gets theirs."""

    def __init__(
        self, context: Context, editions: list[Edition], picked: Callable[[Edition], object]
    ) -> None:
        super().__init__(context)
        self._editions, self._picked = editions, picked

    def ask(self, answers: dict[str, str]) -> None:
        question = finding.next_question(answers)
        if question is None:
            self._show(*finding.found(answers))
            return
        options = [
            Option.of(
                Message(f"box-{question}-{answer}"),
                _PICTURES[question, answer],
                partial(self.ask, answers | {question: answer}),
            )
            for answer in QUESTIONS[question]
        ]
        title = Message(f"box-{question}")
        page = OptionsPage(title, title.hint, options)
        page.progress = (len(answers) + 1) / len(QUESTIONS)
        self._nav.open(page)

    def _show(self, nearest: Edition, theirs: Edition) -> None:
        known = next((each for each in self._editions if finding.plays_alike(each, theirs)), None)

        def play() -> None:
            if known:
                self._picked(known)
            else:
                self._send.asking(
                    SaveEdition(nearest, theirs),
                    lambda saved: self._picked(saved.edition or theirs),
                )

        result = Message(
            "box-found" if known else "box-is-near", edition=edition_title(known or nearest)
        )
        thing = Option(result, result.hint, cover(known or nearest))
        page = OptionsPage(
            Message("found-it"),
            None,
            [thing],
            [Button(Message("thats-mine"), "done", play, widgets.GO)],
        )
        page.spoken = passage([page.title, result, result.hint])
        self._nav.open(page)


def _contents(contents: Contents, p: Painter, box: Box) -> None:
    paint_contents(p, Box.around(box.centre, box.w, min(box.h, 130)), contents)


def _pawns(count: int, p: Painter, box: Box) -> None:
    radius = min(box.w / 10, box.h / 2.2)
    for at in range(count):
        art.pawn(
            p, (box.centre[0] + (at - (count - 1) / 2) * radius * 2.3, box.centre[1]), radius, "red"
        )


def _card(face: Face, marks: tuple[Mark, ...], p: Painter, box: Box) -> None:
    strip, above = box.cut_bottom(min(box.h * 0.3, 44), 6)
    card_art.value(p, above.centre, min(above.side * 0.42, 56), PRINTED[face])
    art.marks(p, strip, marks, centred=True)


def _slide(rider: Colour | None, p: Painter, box: Box) -> None:
    """A red slide and the pawn that it carries or, with no `rider`, one of several colours."""
    size = min(box.w / 5.2, box.h / 2.4)
    start, end = ((box.centre[0] + way * size * 2, box.centre[1] + size * 0.6) for way in (-1, 1))
    colour = theme.PAINTS["red"].main if rider else theme.SOFT_INK
    p.bar(start, end, size * 0.45, theme.mixed(colour, theme.WHITE, 0.5))
    p.icon("arrowhead", start, size, colour)
    p.disc(end, size * 0.42, colour)
    if rider:
        art.pawn(p, (box.centre[0], start[1] - size), size * 0.6, rider)
    for at, each in enumerate(() if rider else built_in("classic").colours[1:], 1):
        centre = between(start, end, at / 4)
        art.badge(
            p, centre, size * 0.44, theme.PAINTS[each].shape, theme.WHITE, theme.PAINTS[each].main
        )


_TWO, _BUMP = Mark("forward", count=2), Mark("bump", "blue")
_PICTURES: dict[tuple[str, str], Picture] = {
    **{("contents", each): partial(_contents, each) for each in get_args(Contents)},
    ("pawns", "four"): partial(_pawns, 4),
    ("pawns", "three"): partial(_pawns, 3),
    ("two", "again"): partial(_card, "2", (Mark("enter"), _TWO, Mark("draw-again"))),
    ("two", "start"): partial(_card, "2", (Mark("enter"), _TWO)),
    ("two", "plain"): partial(_card, "2", (_TWO,)),
    ("sorry", "bump"): partial(_card, "sorry", (_BUMP,)),
    ("sorry", "or-four"): partial(_card, "sorry", (_BUMP, Mark("forward", count=4))),
    ("slides", "others"): partial(_slide, "blue"),
    ("slides", "own"): partial(_slide, "red"),
    ("slides", "several"): partial(_slide, None),
}
