"""Set-up once the players are known: who is learning, how long there is, and getting ready."""

import dataclasses
from functools import partial

from msgspec.structs import replace

from companion.editions.built_in import BUILT_IN
from companion.editions.house_rules import house_rule
from companion.editions.model import Colour
from companion.language.message import Message, passage
from companion.rules.board import Board
from companion.rules.lengths import Length
from companion.rules.seats import Setup
from companion.store.habits import speed_of
from companion.store.people import People
from companion.table.commands import StartGame
from companion.ui.drafts.new_game import IS_LEARNING, KNOWS_THE_GAME, NewGame
from companion.ui.kit import theme, widgets
from companion.ui.kit.art import icon_picture, player_picture
from companion.ui.kit.options_page import OptionsPage, player_option
from companion.ui.kit.page import Page
from companion.ui.kit.titled_page import Button, Option
from companion.ui.kit.toggles_page import Toggle, TogglesPage
from companion.ui.kit.widgets import OnTap
from companion.ui.navigator import Loading
from companion.ui.screens.context import Context, Flow
from companion.ui.screens.seats.before_a_game import change_player
from companion.ui.screens.starting.get_ready import GetReadyPage
from companion.ui.screens.starting.how_long import how_long_page, minutes_for
from companion.ui.screens.starting.offers import Offer, offer_page, offers_for
from companion.ui.screens.starting.ways_to_play import power_ups_page
from companion.words.names import Names

_MOST_OFFERS = 2


class LastSteps(Flow):
    def __init__(self, context: Context, draft: NewGame) -> None:
        super().__init__(context)
        self._draft = draft
        # Each player is made one offer of each kind, whatever their answer.
        self._answered: set[tuple[Colour, str]] = set()

    def begin(self) -> None:
        def answer(wanted: bool) -> None:
            self._draft.ways = replace(self._draft.ways, power_ups=wanted)
            self._ask_who_knows()

        if self._draft.edition.power_ups:
            self._nav.open(power_ups_page(self._draft.edition, answer))
        else:
            self._ask_who_knows()

    def get_ready(self, change_players: OnTap | None = None, note: Message | None = None) -> None:
        """A game that is played again comes straight here, with a way to `change_players`."""
        page = partial(self._get_ready_page, change_players, note)
        self._nav.open(lambda: Loading(self._reader.people, page))

    @property
    def _names(self) -> Names:
        return Names(Board(self._draft.edition), self._draft.setup())

    def _ask_who_knows(self) -> None:
        """Only those who are not remembered are asked, and the page names them."""
        draft, strangers = self._draft, self._draft.strangers
        if not strangers or draft.setup().just_deal:
            self._ask_how_long()
            return

        def answer(settings: dict[str, object], *, just_deal: bool = False) -> None:
            for colour in strangers:
                draft.change(colour, settings)
            # On a copy, so that Back can take the answer back.
            self._draft = dataclasses.replace(draft, ways=replace(draft.ways, just_deal=just_deal))
            self._ask_how_long()

        def ask_each() -> None:
            self._draft = draft
            self._ask_who_is_learning(strangers)

        teach, quick = (
            icon_picture("teach", theme.GOLD, theme.INK),
            icon_picture("quick", theme.VIOLET),
        )
        options = [Option.of(Message("teach-us"), teach, partial(answer, IS_LEARNING))]
        if len(strangers) > 1:
            options.append(Option.of(Message("some-do"), icon_picture("people"), ask_each))
        options.append(Option.of(Message("we-know-it"), quick, partial(answer, KNOWS_THE_GAME)))
        if len(draft.people) == len(draft.seats) and not draft.ways.real_cards:
            deal = partial(answer, KNOWS_THE_GAME, just_deal=True)
            picture = icon_picture(draft.edition.chance.kind, theme.TEAL)
            options.append(Option.of(self._names.message("just-deal"), picture, deal))
        title, asked = Message("know-the-game"), self._names.players(strangers)
        page = OptionsPage(title, Message("players", players=asked), options)
        who = page.hint if len(strangers) < len(draft.people) else None
        page.spoken = passage([who, title, Message("if-not-the-hat")])
        self._nav.open(page)

    def _ask_who_is_learning(self, strangers: list[Colour]) -> None:
        draft = self._draft
        for colour in strangers:
            draft.change(colour, KNOWS_THE_GAME)

        def toggle(colour: Colour) -> Toggle:
            is_on = draft.seat(colour).talk == "teach"
            flip = partial(draft.change, colour, KNOWS_THE_GAME if is_on else IS_LEARNING)
            label = self._names.about(colour, "is-learning")
            return Toggle(
                label, is_on, flip, f"learns:{colour}", picture=player_picture(draft.seat(colour))
            )

        onward = Button(Message("next"), "next", self._ask_how_long)
        title = Message("who-is-learning")
        self._nav.open(TogglesPage(title, None, lambda: list(map(toggle, strangers)), onward))

    def _ask_how_long(self, then: OnTap | None = None) -> None:
        def pick(length: Length) -> None:
            self._draft.ways = replace(self._draft.ways, length=length)
            (then or self.get_ready)()

        def page(people: People) -> Page:
            setup = self._draft.setup()
            return how_long_page(self._draft.edition, setup, speed_of(people, setup), pick)

        self._nav.open(lambda: Loading(self._reader.people, page))

    def _get_ready_page(
        self, change_players: OnTap | None, note: Message | None, people: People
    ) -> Page:
        draft = self._draft
        draft.recognise(people)
        names, setup = self._names, draft.setup()
        first = names.about(setup.first, "goes-first")
        buttons = [Button(first, "person", self._ask_first, widgets.QUIET)]
        if change_players:
            minutes = minutes_for(draft.edition, setup, setup.length, speed_of(people, setup))
            ask = partial(self._ask_how_long, self._nav.back)
            buttons[:0] = [
                Button(Message("change-players"), "people", change_players, widgets.QUIET),
                Button(Message("minutes", number=minutes), "clock", ask, widgets.QUIET),
            ]
        elif not setup.just_deal:
            join = partial(self._start, setup, under_way=True)
            buttons.insert(0, Button(Message("already-playing"), "pencil", join, widgets.QUIET))
        buttons.append(Button(Message("lets-play"), "play", partial(self._start, setup)))
        open_offers = [
            each for each in offers_for(setup, people) if each.topic not in self._answered
        ]
        offers = [
            Button(
                names.about(each.colour, each.id),
                each.icon,
                partial(self._offer, each),
                widgets.ALERT,
            )
            for each in open_offers[:_MOST_OFFERS]
        ]
        note = Message("rules-are-reported.detail") if self._new_doubts(setup) else note
        turns = self._settings().board_turns
        return GetReadyPage(names, setup, note, offers, buttons, turns, again=bool(change_players))

    def _ask_first(self) -> None:
        def pick(colour: Colour) -> None:
            draft.first = colour
            self._nav.back()

        draft, names = self._draft, self._names
        options = [
            player_option(names.player(seat.colour), seat, partial(pick, seat.colour))
            for seat in draft.setup().seats
        ]
        hint = house_rule("first_player", draft.edition.rules.first_player).hint
        self._nav.open(OptionsPage(Message("who-starts"), hint, options))

    def _offer(self, offer: Offer) -> None:
        def answered() -> None:
            self._answered.add(offer.topic)
            self._nav.back_to(here)

        here, draft = self._nav.bookmark(), self._draft
        accept = partial(change_player, self._send, draft, offer.colour, offer.settings, answered)
        self._nav.open(offer_page(self._names, offer, accept, answered))

    def _new_doubts(self, setup: Setup) -> list[str]:
        """The rules in this game that owners have reported, and the family is yet to be told of."""
        reported = {
            "power-ups": self._draft.edition.power_ups,
            "partners": setup.teams,
            "points": setup.for_points,
        }
        told = self._settings().boards_offered
        return [rules for rules, is_used in reported.items() if is_used and rules not in told]

    def _start(self, setup: Setup, *, under_way: bool = False) -> None:
        def started() -> None:
            if doubts := self._new_doubts(setup):
                self._send.settings(boards_offered=(*self._settings().boards_offered, *doubts))
            boxes, name = self._settings().boxes, self._draft.edition.name
            if name in BUILT_IN and name not in boxes:
                self._send.settings(boxes=(*boxes, name))
            if under_way:
                self._links.correct()
            else:
                self._links.introduce()

        draft = self._draft
        start = StartGame(
            draft.edition,
            setup,
            under_way,
            edition_file=draft.edition_file,
            introduces=not under_way,
        )
        self._send(start, started)
