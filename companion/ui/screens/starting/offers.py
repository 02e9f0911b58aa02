"""What set-up offers the grown-up: to give or take away a helping hand, or less teaching."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.editions.model import Colour
from companion.host.learning import is_ready_to_move_on
from companion.language.message import Message
from companion.rules.seats import Setup
from companion.store.family_board import losses_running, wins_running
from companion.store.people import People
from companion.ui.drafts.new_game import KNOWS_THE_GAME
from companion.ui.kit import theme, widgets
from companion.ui.kit.art import icon_picture
from companion.ui.kit.options_page import OptionsPage
from companion.ui.kit.page import Page
from companion.ui.kit.titled_page import Option
from companion.ui.kit.widgets import OnTap
from companion.words.names import Names

# This many losses in a row bring the offer of a helping hand, and as many wins to take it away.
_RUN = 3


class Offer(NamedTuple):
    id: str
    icon: str
    colour: Colour
    settings: dict[str, object]


def offers_for(setup: Setup, people: People) -> Iterator[Offer]:
    """The helping hand comes first, and first for whoever has gone longest without a win."""
    seats = [seat for seat in setup.seats if not seat.is_robot]
    losses = {seat: losses_running(people, seat.person_id) for seat in seats if seat.person_id}
    for seat in sorted(losses, key=lambda seat: -losses[seat]):
        if losses[seat] >= _RUN and not seat.helped:
            yield Offer("offer-help", "hand", seat.colour, {"helped": True})
    for seat in seats:
        if seat.helped and seat.person_id and wins_running(people, seat.person_id) >= _RUN:
            yield Offer("offer-no-help", "hand", seat.colour, {"helped": False})
        if seat.talk == "teach" and is_ready_to_move_on(seat.told):
            yield Offer("offer-less", "quick", seat.colour, KNOWS_THE_GAME)


def offer_page(names: Names, offer: Offer, accept: OnTap, decline: OnTap) -> Page:
    """Nothing is said, since a child need not hear how often they have lost."""
    question = names.about(offer.colour, offer.id)
    yes = icon_picture(offer.icon, theme.INK)
    options = [
        Option(Message("yes"), question.part("yes"), yes, accept, widgets.GO),
        Option.of(Message("not-now"), icon_picture("close"), decline),
    ]
    page = OptionsPage(question, question.detail, options)
    page.spoken = None
    return page
