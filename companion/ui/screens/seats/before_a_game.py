""" "Who is playing?" before a game: the family's people, the four colours and the robots."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from companion.editions.default_words import side_name
from companion.editions.model import Colour
from companion.language.message import Message, passage
from companion.rules.board import Board
from companion.rules.seats import Level, Seat
from companion.store.people import People
from companion.table.commands import ChangePerson
from companion.ui.drafts.new_game import KNOWS_THE_GAME, NewGame
from companion.ui.kit import widgets
from companion.ui.kit.keyboard_page import KeyboardPage
from companion.ui.kit.options_page import OptionsPage, player_option
from companion.ui.kit.page import Page
from companion.ui.kit.titled_page import Button, TitledPage
from companion.ui.kit.toggles_page import Toggle
from companion.ui.kit.widgets import OnTap
from companion.ui.navigator import Loading
from companion.ui.screens.context import Context, Flow
from companion.ui.screens.seats.cards_page import CardsPage, SeatCard
from companion.ui.screens.seats.naming import ask_name
from companion.ui.screens.seats.own_settings import OwnSettings
from companion.ui.screens.seats.robot_page import RobotPage
from companion.ui.screens.seats.row_of_people import Family, Member, RowOfPeople
from companion.ui.sender import Sender
from companion.words.names import Names


def change_player(
    send: Sender, draft: NewGame, colour: Colour, settings: dict[str, object], then: OnTap
) -> None:
    """Change a player's own settings. A remembered person keeps them, even if no game follows."""

    def change() -> None:
        draft.change(colour, settings)
        if settings.keys() & KNOWS_THE_GAME.keys():  # then set-up need not ask
            draft.settled.add(colour)
        then()

    send(ChangePerson(draft.seat(colour).person_id, settings), change)


class SeatsBeforeAGame(Flow):
    """Fills a draft's seats, and says each change aloud. `onward` is for once they are filled."""

    def __init__(
        self, context: Context, draft: NewGame, onward: OnTap, corner: Sequence[Button]
    ) -> None:
        super().__init__(context)
        self._draft, self._onward, self._corner = draft, onward, corner
        self._page = Page()
        # A change that was made on another page, to be said on coming back to this one.
        self._news: Message | None = None
        # New names stay on offer, so that a stray tap does not mean typing one again.
        self._typed: list[str] = []
        self._dropped: list[Message] = []
        levels = (seat.level for seat in draft.seats.values() if seat.level is not None)
        self._level: Level = next(levels, "gentle")

    def everyone(self, extras: Sequence[Button]) -> Loading[Family]:
        draft = self._draft

        def toggle_teams() -> None:
            draft.ways = replace(draft.ways, teams=not draft.ways.teams)
            self._changed(Message("two-against-two.hint", value=draft.ways.teams))

        def buttons() -> list[Button]:
            teams = Message("two-against-two", value=draft.ways.teams)
            look = widgets.ALERT if draft.ways.teams else widgets.QUIET
            found = [*extras, Button(Message("next"), "next", self._next_if_playable())]
            if draft.is_full:
                found.insert(0, Button(teams, "people", toggle_teams, look))
            return found

        def page(family: Family) -> TitledPage:
            title, row = Message("who-is-playing"), partial(self._row, family, self._toggle_member)
            return CardsPage(title, draft.edition, self._card, buttons, row)

        return self._with_family(page)

    def against_the_robot(self) -> Loading[Family]:
        draft = self._draft

        def face(seat: Seat) -> None:
            draft.face_the_robot(seat, self._level)
            robot = side_name(draft.edition.side(draft.edition.opposite(seat.colour)))
            self._changed(self._greeting(seat.colour), Message("robot-colour", colour=robot))

        def pick_member(family: Family, member: Member) -> None:
            draft.seats, draft.settled = {}, set()
            face(draft.seat(draft.welcome(member.name, member.person, family.people)))

        def pick_colour(colour: Colour) -> None:
            for seat in draft.people:
                draft.move(seat.colour, colour)
            face(draft.seat(colour))

        def pick_level(level: Level) -> None:
            self._level = level
            for seat in draft.people:
                draft.face_the_robot(seat, level)
            self._changed(Message(f"level-{level}"))

        def buttons() -> list[Button]:
            own = next((partial(self._open_player, seat.colour) for seat in draft.people), None)
            return [
                Button(Message("my-ways"), "ways", own, widgets.QUIET),
                Button(Message("next"), "next", self._next_if_playable()),
            ]

        def page(family: Family) -> TitledPage:
            row = partial(self._row, family, pick_member)
            return RobotPage(draft, lambda: self._level, row, pick_colour, pick_level, buttons)

        return self._with_family(page)

    def _next_if_playable(self) -> OnTap | None:
        return self._onward if self._draft.is_playable else None

    def _with_family(self, make: Callable[[Family], TitledPage]) -> Loading[Family]:
        def page(family: Family) -> Page:
            self._draft.recognise(family.people)
            self._tell_what_is_dropped()
            self._page = made = make(family)
            made.corner = self._corner
            self._page.spoken, self._news = self._news or self._page.spoken, None
            return self._page

        return Loading(lambda: Family.of(self._reader.people()), page)

    @property
    def _names(self) -> Names:
        return Names(Board(self._draft.edition), self._draft.setup())

    def _greeting(self, colour: Colour) -> Message:
        seat = self._draft.seat(colour)
        return self._names.about(colour, "plays-colour" if seat.name or seat.character else "joins")

    def _changed(self, *said: Message) -> None:
        self._tell_what_is_dropped()
        if self._page.parent:
            self._page.say(passage(said))
            self._page.rebuild()
        else:
            self._news = passage(said)

    def _tell_what_is_dropped(self) -> None:
        told, self._dropped = self._dropped, self._draft.dropped_ways()
        for reason in self._dropped:
            if reason not in told:
                self._send.notice(reason)

    def _row(self, family: Family, pick: Callable[[Family, Member], object]) -> RowOfPeople:
        def entered(name: str) -> None:
            person = next(iter(family.people.called(name)), None)
            member = Member(person.name, person) if person else Member(name)
            if name and not seated(member):
                pick(family, member)
            self._after_a_name(seated(member) if name else None, self._nav.bookmark() - 1)

        def seated(member: Member) -> Colour | None:
            return self._draft.colour_of(member.name, member.id)

        def seat_of(member: Member) -> Seat | None:
            colour = seated(member)
            return self._draft.seat(colour) if colour else None

        def ask() -> None:
            self._nav.open(KeyboardPage(Message("your-name"), "", entered))

        known = {each.name for each in (*family.remembered, *family.relatives)}
        self._typed += (
            seat.name for seat in self._draft.people if seat.name not in {"", *known, *self._typed}
        )
        return RowOfPeople(
            family,
            list(map(Member, self._typed)),
            seat_of,
            partial(pick, family),
            None if self._draft.is_full else ask,
        )

    def _toggle_member(self, family: Family, member: Member) -> None:
        draft = self._draft
        if colour := draft.colour_of(member.name, member.id):
            self._toggle(colour)
        elif draft.is_full:
            self._changed(Message("table-is-full"))
        else:
            self._changed(self._greeting(draft.welcome(member.name, member.person, family.people)))

    def _toggle(self, colour: Colour) -> None:
        if colour in self._draft.seats:
            said = self._names.about(colour, "sits-out")
            self._draft.leave(colour)
        else:
            self._draft.put(Seat(colour))
            said = self._greeting(colour)
        self._changed(said)

    def _next_robot(self, colour: Colour) -> None:
        is_new = colour not in self._draft.seats
        self._draft.next_robot(colour)
        level = Message(f"level-{self._draft.seat(colour).level}")
        if is_new:
            self._changed(Message("robot-colour", colour=self._names.colour(colour)), level)
        else:
            self._changed(level)

    def _card(self, colour: Colour) -> SeatCard:
        draft = self._draft
        return SeatCard(
            draft.seat(colour),
            colour in draft.seats,
            partial(self._toggle, colour),
            partial(self._ask_name, colour),
            partial(self._next_robot, colour),
            partial(self._open_player, colour),
            is_stranger=colour in draft.strangers,
            partner=draft.edition.opposite(colour) if draft.setup().teams else None,
        )

    def _ask_name(self, colour: Colour) -> None:
        def named(seat: Seat) -> None:
            if seat.name or colour in draft.seats:
                draft.put(seat)
                self._changed(self._greeting(colour))
            self._after_a_name(colour if seat.name not in ("", was) else None, here)

        draft, here = self._draft, self._nav.bookmark()
        was = draft.seat(colour).name
        side, seated = draft.edition.side(colour), [seat.name for seat in draft.people]
        ask_name(self._context, side, draft.seat(colour), seated, named)

    def _after_a_name(self, colour: Colour | None, players_page: int) -> None:
        """Someone new hears their name and picks their animal. Anyone else is simply seated."""

        def go_on(people: People) -> None:
            self._draft.recognise(people)
            if colour and not people.find(self._draft.seat(colour).person_id):
                self._own_settings(colour, players_page).open(greets=True, above=players_page)
            else:
                self._nav.back_to(players_page)

        self._nav.fetch(self._reader.people, go_on)

    def _open_player(self, colour: Colour) -> None:
        self._own_settings(colour, self._nav.bookmark()).open()

    def _own_settings(self, colour: Colour, players_page: int) -> OwnSettings:
        def move(to: Colour) -> None:
            draft.move(colour, to)
            self._changed(self._greeting(to))
            self._nav.back_to(players_page)

        def ask_colour() -> None:
            options = [
                player_option(self._names.colour(each), Seat(each), partial(move, each))
                for each in draft.edition.colours
            ]
            self._nav.open(OptionsPage(Message("which-colour"), None, options))

        def change(settings: dict[str, object], then: OnTap) -> None:
            change_player(self._send, draft, colour, settings, partial(self._nav.show_again, then))

        draft, recolour = (
            self._draft,
            Toggle(Message("change-colour"), None, ask_colour, opens=True),
        )
        return OwnSettings(
            self._context, lambda: (self._names, draft.seat(colour)), change, [recolour]
        )
