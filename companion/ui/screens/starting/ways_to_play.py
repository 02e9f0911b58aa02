"""Ways to play: the set's own cards, spinner and tokens, points, and house rules."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from companion.editions.default_words import pawn_word
from companion.editions.model import Edition
from companion.language.message import Message
from companion.rules.board import Board
from companion.rules.points import suits_points
from companion.rules.seats import Setup
from companion.ui.kit.art import icon_picture
from companion.ui.kit.layout import Box
from companion.ui.kit.options_page import OptionsPage
from companion.ui.kit.page import Page
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import Option
from companion.ui.kit.toggles_page import Toggle, TogglesPage
from companion.ui.kit.widgets import OnTap
from companion.ui.screens.starting.covers import paint_contents
from companion.words.names import Names


def ways_page(
    board: Board,
    setup: Setup,
    changed: Callable[[Setup], object],
    house_rules: OnTap,
    match_my_set: OnTap | None,
) -> Page:
    """Only a game that is under way has `match_my_set` here."""
    names, in_play = Names(board, setup), match_my_set is not None

    def change(new: Setup) -> None:
        nonlocal setup
        setup = new
        changed(new)

    def piece(id: str, on: bool, flipped: Setup) -> Toggle:
        return Toggle(names.message(id), on, partial(change, flipped))

    def toggles() -> list[Toggle]:
        cards, tokens = setup.real_cards, setup.real_tokens
        dealing = replace(setup, just_deal=not setup.just_deal, real_cards=False, for_points=False)
        if setup.just_deal:  # the other ways are all about the pawns
            return [piece("just-deal", True, dealing)]
        real = replace(setup, real_cards=not cards, for_points=False)
        found = [] if in_play and setup.for_points else [piece("real-cards", cards, real)]
        if suits_points(board.edition) and not in_play:
            scored = replace(setup, real_cards=True, for_points=not setup.for_points)
            may_score = not setup.teams and not any(seat.is_robot for seat in setup.seats)
            barred = Toggle(Message("not-for-points"), False, None)
            found.append(piece("for-points", setup.for_points, scored) if may_score else barred)
        if board.edition.has_tokens:
            found.append(piece("real-tokens", tokens, replace(setup, real_tokens=not tokens)))
        if not any(seat.is_robot for seat in setup.seats) and not (in_play and cards):
            found.append(piece("just-deal", False, dealing))
        found.append(Toggle(Message("house-rules"), None, house_rules, opens=True))
        if match_my_set:
            found.append(Toggle(Message("board-differs"), None, match_my_set, opens=True))
        return found

    return TogglesPage(Message("ways-to-play"), None, toggles)


def power_ups_page(edition: Edition, answer: Callable[[bool], object]) -> Page:
    def both(p: Painter, box: Box) -> None:
        paint_contents(p, Box.around(box.centre, box.w, min(box.h, 130)), "power-ups")

    wanted = Message("power-ups-on", pawn=pawn_word(edition))
    options = [
        Option.of(wanted, both, partial(answer, True)),
        Option.of(Message("power-ups-off"), icon_picture("cards"), partial(answer, False)),
    ]
    return OptionsPage(Message("with-power-ups"), None, options)
