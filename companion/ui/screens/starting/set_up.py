"""Set-up, a page at a time: the edition, the characters, the players, who starts, get ready."""

import dataclasses
from collections.abc import Callable, Sequence
from functools import partial

from companion.editions.default_words import character_name, edition_title, side_name
from companion.editions.house_rules import house_rule
from companion.editions.model import Colour, Edition
from companion.language.message import Message
from companion.rules.board import Board
from companion.rules.seats import Seat, Setup
from companion.store.config.settings import Settings
from companion.store.folder_reader import FolderReader
from companion.store.people import People
from companion.table.commands import StartGame
from companion.ui.board.drawing import board_picture
from companion.ui.drafts.new_game import NewGame, needs_board_check
from companion.ui.kit import theme, widgets
from companion.ui.kit.art import icon_picture
from companion.ui.kit.icons import EMBLEMS
from companion.ui.kit.options_page import OptionsPage, player_option
from companion.ui.kit.page import Page
from companion.ui.kit.titled_page import Button, Option
from companion.ui.navigator import Loading, Navigator
from companion.ui.screens.links import Links
from companion.ui.screens.starting.covers import cover
from companion.ui.screens.starting.editions import EditionsPage, contents_of
from companion.ui.screens.starting.finder import Finder
from companion.ui.screens.starting.get_ready import get_ready_page
from companion.ui.screens.starting.naming import ask_name
from companion.ui.screens.starting.players import PlayersPage, SeatCard
from companion.ui.screens.starting.robot import RobotPage
from companion.ui.screens.starting.ways_to_play import power_ups_page
from companion.ui.sender import Sender
from companion.words.names import Names

# What has been entered and not yet played, by whether it is against the robot.
Drafts = dict[bool, NewGame]


class SetUp:
    """`last` is the game before, whose players and ways are offered again."""

    def __init__(
        self,
        nav: Navigator,
        send: Sender,
        settings: Callable[[], Settings],
        reader: FolderReader,
        links: Links,
        last: Setup | None,
        drafts: Drafts,
    ) -> None:
        self._drafts = drafts
        self._nav, self._send, self._settings = nav, send, settings
        self._reader, self._links, self._last = reader, links, last
        # Whether the game being set up is one person against the robot.
        self._against_robot = False
        # The page on which the edition was picked. Back skips the questions that are asked once.
        self._picked_at = 0

    def edition_page(self, editions: list[Edition], buttons: Sequence[Button] = ()) -> Page:
        options = self._edition_options(editions, against_robot=False)
        options += (self._finder_option(editions, against_robot=False), self.robot_option())
        page = EditionsPage(Message("which-edition"), options, buttons)
        page.corner = self._links.machine_buttons()
        return page

    def robot_option(self) -> Option:
        title = Message("play-the-robot")

        def page(editions: list[Edition]) -> Page:
            options = self._edition_options(editions, against_robot=True)
            return EditionsPage(
                title, [*options, self._finder_option(editions, against_robot=True)]
            )

        ask_edition = partial(self._nav.open, lambda: Loading(self._reader.editions, page))
        return Option.of(title, icon_picture("robot", theme.VIOLET), ask_edition)

    def _edition_options(self, editions: list[Edition], *, against_robot: bool) -> list[Option]:
        return [
            Option(
                edition_title(edition),
                contents_of(edition),
                cover(edition, at),
                partial(self._picked, edition, against_robot),
                id=f"edition:{edition.name}",
            )
            for at, edition in enumerate(editions)
        ]

    def _finder_option(self, editions: list[Edition], *, against_robot: bool) -> Option:
        def begin() -> None:
            here = self._nav.bookmark()
            Finder(
                self._nav,
                self._send,
                editions,
                lambda found: self._picked(found, against_robot, here),
            ).ask({})

        return Option.of(Message("which-is-mine"), icon_picture("help"), begin)

    def _picked(self, edition: Edition, against_robot: bool, at: int = 0) -> None:
        self._against_robot, self._picked_at = against_robot, at or self._nav.bookmark()
        if not needs_board_check(edition, self._settings()):
            self._begin(edition)
            return

        def begin(answered: Edition) -> None:
            self._send.settings(boards_offered=(*self._settings().boards_offered, edition.name))
            self._begin(answered)

        check = partial(self._links.check_board, edition, begin)
        options = [
            Option.of(Message("check-my-board"), board_picture(Board(edition)), check),
            Option.of(Message("just-play"), icon_picture("play"), partial(begin, edition)),
        ]
        title = Message("does-it-match")
        self._nav.open(OptionsPage(title, title.hint, options))

    def _begin(self, edition: Edition) -> None:
        entered = self._drafts.get(self._against_robot)
        draft = entered.on(edition) if entered else NewGame.like(self._last, edition, {})
        draft.characters = self._settings().characters
        self._drafts[self._against_robot] = draft
        self._with_players(draft)

    def change_players(self, edition: Edition) -> None:
        """On the board of the last game."""
        self._picked_at = self._nav.bookmark()
        self._drafts.clear()
        self._begin(edition)
        if self._last:
            self._drafts[False].follow(self._last)

    def _with_players(self, draft: NewGame) -> None:
        if draft.needs_pairing:
            self._ask_character(draft, {})
        else:
            page = self._robot_page if self._against_robot else self._players_page
            self._nav.open(partial(page, draft), above=self._picked_at)

    def _ask_character(self, draft: NewGame, paired: dict[Colour, str]) -> None:
        edition = draft.edition
        free = [colour for colour in edition.colours if colour not in paired]
        character = edition.characters[len(paired)]
        if len(free) == 1:
            draft.characters = {**paired, free[0]: character}
            self._send.settings(characters=draft.characters)
            self._with_players(draft)
            return
        options = [
            Option(
                side_name(edition.side(colour)),
                None,
                icon_picture(EMBLEMS[len(paired)], *theme.PAINTS[colour][:2]),
                partial(self._ask_character, draft, {**paired, colour: character}),
                id=f"colour:{colour}",
            )
            for colour in free
        ]
        title = Message("whose-colour", character=character_name(character))
        self._nav.open(
            OptionsPage(title, title.hint, options), above=None if paired else self._picked_at
        )

    def _robot_page(self, draft: NewGame) -> Page:
        draft.seat_one_person()
        onward = partial(
            self._ask_ways, draft, lambda ready: self._get_ready(ready, ready.first_person)
        )
        return RobotPage(draft, onward)

    def _players_page(self, draft: NewGame) -> Page:
        edition = draft.edition

        def edited(own: Edition) -> None:
            draft.edition_file *= own.name == edition.name
            draft.edition = own
            self._with_players(draft)

        def ways() -> None:
            self._links.ways_to_play(
                Board(edition), draft.setup(edition.colours[0]), draft.adopt, in_play=False
            )

        edit = partial(
            self._links.edit,
            edition,
            draft.edition_file,
            edited,
            partial(self._nav.back_to, self._picked_at),
        )
        extras = [
            Button(Message("ways-to-play"), "ways", ways, widgets.QUIET),
            Button(Message("match-my-set"), "board", edit, widgets.QUIET),
        ]
        if edition.characters and not edition.sides[0].character:
            pair = partial(self._ask_character, draft, {})
            extras.append(Button(Message("characters"), "mask", pair, widgets.QUIET))
        onward = partial(self._ask_ways, draft, self._ask_first)

        def toggle_teams() -> None:
            draft.toggle_teams()
            page.say(Message("two-against-two.hint", value=draft.teams))
            page.rebuild()

        def buttons() -> list[Button]:
            teams = Message("two-against-two", value=draft.teams)
            look = widgets.ALERT if draft.teams else widgets.QUIET
            return [
                Button(teams, "people", toggle_teams, look),
                *extras,
                Button(Message("next"), "next", onward if draft.is_playable else None),
            ]

        card = partial(self._card, draft)
        page = PlayersPage(Message("who-is-playing"), edition, card, buttons, cycles=True)
        return page

    def _card(self, draft: NewGame, colour: Colour) -> SeatCard:
        seat, toggle = draft.seat(colour), partial(draft.toggle, colour)
        if colour not in draft.playing:
            return SeatCard(seat, False, toggle, None, None)
        return SeatCard(
            seat,
            True,
            toggle,
            partial(self._ask_name, draft, colour),
            partial(draft.next_level, colour),
            partner=draft.edition.opposite(colour) if draft.teams else None,
        )

    def _ask_name(self, draft: NewGame, colour: Colour) -> None:
        def named(seat: Seat) -> None:
            draft.put(seat)
            self._nav.back_to(here)

        here, side = self._nav.bookmark(), draft.edition.side(colour)
        seated = [name for other, name in draft.names.items() if other in draft.playing]
        ask_name(self._nav, self._send, self._reader, side, draft.seat(colour), seated, named)

    def _ask_ways(self, draft: NewGame, onward: Callable[[NewGame], object]) -> None:
        def answer(wanted: bool) -> None:
            draft.power_ups = wanted
            self._ask_talk(draft, onward)

        if draft.edition.power_ups:
            self._nav.open(power_ups_page(draft.edition, answer))
        else:
            self._ask_talk(draft, onward)

    def _ask_talk(self, draft: NewGame, onward: Callable[[NewGame], object]) -> None:
        """Only if somebody is playing who is not remembered."""

        def ask(people: People) -> None:
            strangers = draft.strangers(people)

            def answer(knows_it: bool, just_deal: bool = False) -> None:
                draft.answer_for(strangers, knows_it=knows_it)
                # On a copy, so that Back can take the answer back.
                onward(dataclasses.replace(draft, just_deal=just_deal))

            teach = icon_picture("teach", theme.GOLD, theme.INK)
            options = [
                Option.of(Message("teach-us"), teach, partial(answer, False)),
                Option.of(
                    Message("we-know-it"),
                    icon_picture("quick", theme.VIOLET),
                    partial(answer, True),
                ),
            ]
            if not draft.has_a_robot and not draft.real_cards:
                deal = Names(Board(draft.edition)).message("just-deal")
                picture = icon_picture(draft.edition.chance.kind, theme.TEAL)
                options.append(Option.of(deal, picture, partial(answer, True, True)))
            if strangers and not draft.just_deals:
                self._nav.open(OptionsPage(Message("know-the-game"), None, options))
            else:
                onward(draft)

        self._nav.fetch(self._reader.people, ask)

    def _ask_first(self, draft: NewGame) -> None:
        setup = draft.setup(next(iter(draft.playing)))
        names = Names(Board(draft.edition), setup)
        options = [
            player_option(
                names.player(seat.colour), seat.colour, partial(self._get_ready, draft, seat.colour)
            )
            for seat in setup.seats
        ]
        hint = house_rule("first_player", draft.edition.rules.first_player).hint
        self._nav.open(OptionsPage(Message("who-starts"), hint, options))

    def _get_ready(self, draft: NewGame, first: Colour) -> None:
        edition, setup = draft.edition, draft.setup(first)
        names = Names(Board(edition), setup)
        join = partial(self._send, StartGame(edition, setup, under_way=True), self._links.correct)
        start = partial(self._send, StartGame(edition, setup), self._links.game)
        buttons = [
            Button(
                Message("how-to-play"), "help", partial(self._links.lessons, names), widgets.QUIET
            ),
            *[Button(Message("already-playing"), "pencil", join, widgets.QUIET)]
            * (not setup.just_deal),
            Button(Message("lets-play"), "play", start),
        ]
        self._nav.open(get_ready_page(names, setup, buttons))
