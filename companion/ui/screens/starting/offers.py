"""What set-up offers the grown-up: to give or take away a helping hand, or less teaching."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.editions.model import Colour
from companion.host.learning import is_ready_to_move_on
from companion.language.message import Message
from companion.person import HANDS
from companion.rules.seats import Seat, Setup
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

# Each run of this many losses brings the offer of more help, and of as many wins, of less.
_RUN = 3


class Offer(NamedTuple):
    id: str
    icon: str
    colour: Colour
    settings: dict[str, object]

    @property
    def topic(self) -> tuple[Colour, str]:
        """It is the same for every step of one player's help."""
        return self.colour, self.icon


def offers_for(setup: Setup, people: People) -> Iterator[Offer]:
    """The helping hand comes first, and first for whoever has gone longest without a win."""
    seats = [seat for seat in setup.seats if not seat.is_robot]
    losses = {seat: losses_running(people, seat.person_id) for seat in seats if seat.person_id}
    for seat in sorted(losses, key=lambda seat: -losses[seat]):
        is_due = losses[seat] >= _RUN and (not seat.helped or losses[seat] % _RUN == 0)
        if is_due and (step := _step(seat, 1)):
            yield Offer(
                "offer-more-help" if seat.helped else "offer-help", "hand", seat.colour, step
            )
    for seat in seats:
        wins = wins_running(people, seat.person_id) if seat.helped and seat.person_id else 0
        if wins and wins % _RUN == 0 and (step := _step(seat, -1)):
            yield Offer("offer-less-help", "hand", seat.colour, step)
        if seat.talk == "teach" and is_ready_to_move_on(seat.told):
            yield Offer("offer-less", "quick", seat.colour, KNOWS_THE_GAME)


def _step(seat: Seat, way: int) -> dict[str, object] | None:
    """The settings for one step up or down the ladder of help. A first hand is the usual one."""
    if not seat.helped:
        return {"helped": True, "hand": "usual"}
    at = HANDS.index(seat.hand) + way
    if at < 0:
        return {"helped": False, "hand": "usual"}
    return {"hand": HANDS[at]} if at < len(HANDS) else None


def offer_page(names: Names, offer: Offer, accept: OnTap, decline: OnTap) -> Page:
    """A child need not hear how often they have lost, and the green answer changes nothing."""
    question = names.about(offer.colour, offer.id)
    yes = icon_picture(offer.icon, theme.INK)
    options = [
        Option(Message("yes"), _what_it_gives(names, offer), yes, accept),
        Option.of(Message("not-now"), icon_picture("close"), decline, widgets.GO),
    ]
    page = OptionsPage(question, question.detail, options)
    page.spoken = Message("for-a-grown-up")
    return page


def _what_it_gives(names: Names, offer: Offer) -> Message:
    if "hand" not in offer.settings:
        return Message("offer-less.yes")
    hand = offer.settings["hand"] if offer.settings.get("helped", True) else "none"
    return names.message(f"hand-{hand}").detail
