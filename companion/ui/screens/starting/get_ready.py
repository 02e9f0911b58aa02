"""The last page of set-up: what to put on the table."""

from collections.abc import Sequence

from companion.language.message import Argument, Message, passage
from companion.rules.seats import Setup
from companion.rules.turns import new_state, partnerships
from companion.ui.board.drawing import board_picture
from companion.ui.kit import theme
from companion.ui.kit.art import Picture, icon_picture
from companion.ui.kit.options_page import OptionsPage
from companion.ui.kit.page import Page
from companion.ui.kit.titled_page import Button, Option
from companion.words.names import Names


def get_ready_page(names: Names, setup: Setup, buttons: Sequence[Button]) -> Page:
    title, things = Message("get-ready"), _things_on_the_table(names, setup)
    hint = title.detail if names.board.edition.board_is_assumed else None
    if names.board.edition.power_ups or setup.teams or setup.for_points:
        hint = Message("rules-are-reported.detail")
    page = OptionsPage(title, hint, things, buttons, a_sheet=len(things))
    page.spoken = passage([title, *(thing.detail for thing in things)])
    return page


def _things_on_the_table(names: Names, setup: Setup) -> list[Option]:
    edition, first = names.board.edition, setup.first

    def thing(id: str, picture: Picture, **args: Argument) -> Option:
        title = names.about(first, id, **args)
        return Option(title, title.hint, picture)

    pawns = new_state(names.board, [seat.colour for seat in setup.seats], first).pawns
    head_start = edition.rules.one_pawn_starts_out
    things = [
        thing(
            "set-out", board_picture(names.board, pawns), count=edition.pawns, head_start=head_start
        )
    ]
    is_real: dict[str, bool] = {edition.chance.kind: setup.real_cards}
    if edition.has_tokens:
        is_real["tokens"] = setup.real_tokens or setup.just_deal
    if setup.teams:
        one, other = (names.players(team) for team in partnerships(names.board))
        things.append(thing("set-out-partners", icon_picture("people"), one=one, other=other))
    if setup.power_ups:
        things.append(thing("set-out-power-ups", icon_picture("fire", theme.EMBER, theme.GOLD)))
    if setup.for_points:
        things.append(thing("deal", icon_picture("cards")))
    elif real := [piece for piece in is_real if is_real[piece] and piece != "spinner"]:
        things.append(thing("shuffle", icon_picture("cards"), pieces="-".join(real)))
    if unused := [piece for piece in is_real if not is_real[piece]]:
        things.append(thing("not-needed", icon_picture("box"), pieces="-".join(unused)))
    if robots := [seat.colour for seat in setup.seats if seat.level]:
        colours = tuple(map(names.colour, robots))
        things.append(
            thing(
                "robots-pawns", icon_picture("robot", *theme.PAINTS[robots[0]][:2]), colours=colours
            )
        )
    icon = edition.chance.kind if setup.real_cards else "button"
    picture = icon_picture(icon, *theme.PAINTS[first][:2])
    return [*things, thing("first-turn" if setup.real_cards else "button-in-reach", picture)]
