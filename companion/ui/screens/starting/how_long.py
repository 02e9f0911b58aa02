""" "How long have you got?": each length of game, with its minutes at this family's pace."""

from collections.abc import Callable
from functools import partial

from companion.editions.model import Edition
from companion.language.message import Message
from companion.rules.lengths import (
    LENGTHS,
    Length,
    course,
    expected_cards,
    lengths_of,
)
from companion.rules.seats import Setup
from companion.store.habits import Speed
from companion.ui.kit import art, theme
from companion.ui.kit.layout import Box
from companion.ui.kit.options_page import OptionsPage
from companion.ui.kit.page import Page
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import Option


def minutes_for(edition: Edition, setup: Setup, length: Length, speed: Speed) -> int:
    """Rounded to five once it is long, since it is only an average."""
    cards = expected_cards(
        edition, length, len(setup.seats), teams=setup.teams, power_ups=setup.power_ups
    )
    minutes = cards * speed.seconds_a_card / 60
    return 5 * round(minutes / 5) if minutes > 20 else max(round(minutes), 2)


def length_options(
    edition: Edition, setup: Setup, speed: Speed, pick: Callable[[Length], object]
) -> list[Option]:
    return [
        Option(
            Message("minutes", number=minutes_for(edition, setup, length, speed)),
            Message("minutes.detail", length=length),
            partial(_paint_length, length, course(edition, length).goal),
            partial(pick, length),
            id=f"length:{length}",
        )
        for length in lengths_of(edition)
    ]


def how_long_page(
    edition: Edition, setup: Setup, speed: Speed, pick: Callable[[Length], object]
) -> Page:
    title, options = (
        Message("how-long", measured=speed.is_measured),
        length_options(edition, setup, speed, pick),
    )
    page = OptionsPage(title, title.detail, options)
    page.spoken = title
    return page


def _paint_length(length: Length, goal: int, p: Painter, box: Box) -> None:
    """A clock that grows with the game, over a house for each pawn that has to get Home."""
    box = Box.around(box.centre, box.w, min(box.h, 170))
    strip, above = box.cut_bottom(min(box.h * 0.3, 40), 4)
    radius = above.side / 2 * (0.6, 0.8, 1)[LENGTHS.index(length)]
    art.badge(p, above.centre, radius, "clock", theme.TEAL, theme.WHITE)
    size = min(strip.h, strip.w / goal)
    for at in range(goal):
        centre = strip.centre[0] + (at - (goal - 1) / 2) * size, strip.centre[1]
        p.icon("home", centre, size * 0.95, theme.PAINTS["green"].main)
