"""The Players screen in mid-game: names, settings, latecomers, leavers and the robot."""

from functools import partial

from msgspec.structs import replace

from companion.editions.model import Colour
from companion.language.message import Message
from companion.person import known_by
from companion.rules.game import Game
from companion.rules.seats import Seat
from companion.table.commands import ChangePerson, ChangePlayer, Command, Leave, Reseat, Say, Topic
from companion.ui.drafts.new_game import ROBOTS, character_of
from companion.ui.kit import theme, widgets
from companion.ui.kit.art import icon_picture, player_picture
from companion.ui.kit.options_page import OptionsPage
from companion.ui.kit.titled_page import Button, Option
from companion.ui.kit.toggles_page import Toggle
from companion.ui.kit.widgets import OnTap
from companion.ui.screens.context import Context, Flow
from companion.ui.screens.seats.cards_page import CardsPage, SeatCard
from companion.ui.screens.seats.naming import ask_name
from companion.ui.screens.seats.own_settings import OwnSettings
from companion.ui.screens.seats.robot_page import paint_level
from companion.words.names import Names


class SeatsInMidGame(Flow):
    """Each change goes straight back to the game, which announces it."""

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self._game, self._opened_at = game, 0

    @property
    def _names(self) -> Names:
        return Names.of(self._game)

    def open(self) -> None:
        buttons = [Button(Message("carry-on"), "play", self._links.game)]
        if self._game.state.tracked:
            where = Button(Message("where-is-everyone"), "target", self._roll_call, widgets.QUIET)
            buttons.insert(0, where)
        page = CardsPage(Message("the-players"), self._game.edition, self._card, lambda: buttons)
        page.hint = page.title.part("title")
        self._nav.open(page)
        self._opened_at = self._nav.bookmark()

    def _card(self, colour: Colour) -> SeatCard:
        game = self._game
        known, is_playing = game.setup.find(colour), colour in game.state.pawns
        seat = known or Seat(
            colour, character=character_of(game.edition, colour, self._settings().characters)
        )
        if not self._send.allows(Reseat(seat)):
            return SeatCard(seat, is_playing, None, None, None)
        has_robots = self._send.allows(Reseat(replace(seat, level="gentle")))
        rename, robot = (
            partial(self._ask_name, seat),
            partial(self._ask_level, seat) if has_robots else None,
        )
        if is_playing:
            return SeatCard(
                seat,
                True,
                partial(self._ask_to_leave, colour),
                rename,
                robot,
                partial(self._open_player, colour, robot),
                partner=next(iter(game.state.team_of(colour)[1:]), None),
            )
        if known:
            return SeatCard(seat, False, partial(self._reseat, seat), None, None, has_left=True)
        return SeatCard(seat, False, rename, rename, robot)

    def _reseat(self, seat: Seat) -> None:
        if seat == self._game.setup.find(seat.colour) and seat.colour in self._game.state.pawns:
            self._nav.back_to(self._opened_at)
        else:
            self._send(Reseat(seat), self._links.game)

    def _ask_name(self, seat: Seat) -> None:
        game = self._game
        here = (game.setup.seat(colour) for colour in game.state.pawns)
        side, seated = (
            game.edition.side(seat.colour),
            [each.name for each in here if not each.is_robot],
        )
        ask_name(self._context, side, seat, seated, self._reseat)

    def _open_player(self, colour: Colour, hand_over: OnTap | None) -> None:
        def now() -> tuple[Names, Seat]:
            return self._names, self._game.setup.seat(colour)

        def change(settings: dict[str, object], then: OnTap) -> None:
            command: Command = ChangePlayer(colour, settings)
            if settings.keys() & known_by(None):  # these are kept with the person, and in no game
                command = ChangePerson(now()[1].person_id, settings)
            self._send(command, partial(self._nav.show_again, then))

        robot = [Toggle(Message("hand-over"), None, hand_over, opens=True)] if hand_over else []
        OwnSettings(self._context, now, change, robot).open()

    def _ask_level(self, seat: Seat) -> None:
        person = replace(seat, level=None)
        title = (
            self._names.with_seat(person).player(seat.colour) if seat.name else Message("a-person")
        )
        options = [
            Option(
                title, None, player_picture(person), partial(self._reseat, person), id="a-person"
            )
        ]
        for level in ROBOTS:
            pick = partial(self._reseat, replace(seat, level=level))
            options.append(
                Option(Message(f"level-{level}"), None, partial(paint_level, level), pick)
            )
        question = Message("robot-for", colour=self._names.colour(seat.colour))
        self._nav.open(OptionsPage(question, None, options, a_sheet=len(options)))

    def _ask_to_leave(self, colour: Colour) -> None:
        if not self._send.allows(Leave(colour)):
            self._send(Leave(colour))  # for its reason
            return
        leave = partial(self._send, Leave(colour), self._links.game)
        options = [
            Option.of(
                Message("stays"),
                player_picture(self._game.setup.seat(colour)),
                self._nav.back,
                widgets.GO,
            ),
            Option.of(Message("leaves"), icon_picture("leave", *theme.PAINTS[colour][:2]), leave),
        ]
        self._nav.open(OptionsPage(self._names.about(colour, "is-leaving"), None, options))

    def _roll_call(self) -> None:
        self._links.game()
        self._send(Say(Topic.ROLL_CALL))
