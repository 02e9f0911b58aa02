"""Set-up, a page at a time: the edition, its characters and the players."""

from functools import partial

from msgspec.structs import replace

from companion.editions.built_in import BUILT_IN
from companion.editions.default_words import character_name, edition_title, side_name
from companion.editions.model import Colour, Edition
from companion.language.message import Message
from companion.rules.board import Board
from companion.rules.game import Game
from companion.rules.lengths import Length
from companion.rules.seats import Setup
from companion.ui.board.drawing import board_picture
from companion.ui.drafts.new_game import NewGame, needs_board_check
from companion.ui.kit import theme, widgets
from companion.ui.kit.art import icon_picture
from companion.ui.kit.icons import EMBLEMS
from companion.ui.kit.options_page import OptionsPage
from companion.ui.kit.page import Page
from companion.ui.kit.titled_page import Button, Option, TitledPage
from companion.ui.navigator import Loading
from companion.ui.screens.context import Context, Flow
from companion.ui.screens.seats.before_a_game import SeatsBeforeAGame
from companion.ui.screens.starting.covers import cover
from companion.ui.screens.starting.editions import EditionsPage, contents_of
from companion.ui.screens.starting.finder import Finder
from companion.ui.screens.starting.last_steps import LastSteps

# What has been entered and not yet played, by whether it is against the robot.
Drafts = dict[bool, NewGame]


class SetUp(Flow):
    """`last` is the game before, whose ways of playing are kept."""

    def __init__(self, context: Context, last: Game | None, drafts: Drafts) -> None:
        super().__init__(context)
        self._last, self._drafts = last, drafts
        # Whether the game being set up is one person against the robot.
        self._against_robot = False
        # The page on which the edition was picked. Back skips the questions that are asked once.
        self._picked_at = 0
        self._skipped_the_boxes = False

    def first_page(self, editions: list[Edition]) -> Page:
        """For a family that has yet to play."""
        page = self._editions_page(editions, editions, [self.robot_option()], against_robot=False)
        page.corner = self._links.machine_buttons()
        return page

    def new_game(self, *, against_robot: bool = False) -> None:
        """Only the family's own boxes are offered, and with just one there is nothing to ask."""

        def ask(editions: list[Edition]) -> None:
            boxes, theirs = self._settings().boxes, self._theirs(editions)
            if len(theirs) == 1 and boxes:
                self._skipped_the_boxes = True
                self._picked(theirs[0], against_robot)
            else:
                self._ask_which_box(against_robot=against_robot, only_theirs=bool(boxes))

        self._nav.fetch(self._reader.editions, ask)

    def robot_option(self) -> Option:
        begin = partial(self.new_game, against_robot=True)
        return Option.of(Message("play-the-robot"), icon_picture("robot", theme.VIOLET), begin)

    def _ask_which_box(
        self, *, against_robot: bool, only_theirs: bool = False, above: int | None = None
    ) -> None:
        def page(editions: list[Edition]) -> Page:
            shown = self._theirs(editions) if only_theirs else editions
            return self._editions_page(editions, shown, [], against_robot=against_robot)

        self._skipped_the_boxes = False
        self._nav.open(lambda: Loading(self._reader.editions, page), above=above)

    def _theirs(self, editions: list[Edition]) -> list[Edition]:
        boxes = self._settings().boxes
        return [each for each in editions if each.name in boxes or each.name not in BUILT_IN]

    def _editions_page(
        self,
        editions: list[Edition],
        shown: list[Edition],
        others: list[Option],
        *,
        against_robot: bool,
    ) -> TitledPage:
        def find() -> None:
            picked = partial(self._picked, against_robot=against_robot, at=self._nav.bookmark())
            Finder(self._context, editions, picked).ask({})

        options = [
            Option(
                edition_title(edition),
                contents_of(edition),
                cover(edition, editions.index(edition)),
                partial(self._picked, edition, against_robot),
                id=f"edition:{edition.name}",
            )
            for edition in shown
        ]
        if shown == editions:
            last = Option.of(Message("which-is-mine"), icon_picture("help"), find)
        else:
            ask = partial(self._ask_which_box, against_robot=against_robot)
            last = Option.of(Message("another-box"), icon_picture("box"), ask)
        return EditionsPage(Message("which-edition"), [*options, last, *others])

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
        page = OptionsPage(title, title.detail, options)
        page.spoken = title
        self._nav.open(page)

    def _begin(self, edition: Edition) -> None:
        """Whoever was entered before going back to the editions is still there."""
        draft = self._drafts.setdefault(self._against_robot, NewGame.like(self._last, edition))
        draft.edition, draft.edition_file = edition, ""
        self._with_players(draft)

    def play_again(self, last: Game, length: Length | None = None) -> None:
        """The same people on the same board, at the same length unless one is given."""

        def change_players() -> None:
            self._against_robot, self._picked_at = False, self._nav.bookmark() - 1
            self._with_players(draft)

        draft = NewGame.rematch(last)
        draft.ways = replace(draft.ways, length=length or draft.ways.length)
        note = None if last.state.phase == "over" else Message("unfinished.detail")
        self._last_steps(draft).get_ready(change_players, note)

    def _with_players(self, draft: NewGame) -> None:
        draft.characters = self._settings().characters
        if draft.needs_pairing:
            self._ask_character(draft, {})
            return
        onward = partial(self._go_on, draft)
        corner = []
        if self._skipped_the_boxes:
            ask = partial(
                self._ask_which_box, against_robot=self._against_robot, above=self._picked_at
            )
            corner.append(Button(Message("another-box"), "box", ask, widgets.QUIET))
        who = SeatsBeforeAGame(self._context, draft, onward, corner)
        everyone = partial(who.everyone, self._extras(draft))
        route = who.against_the_robot if self._against_robot else everyone
        self._nav.open(route, above=self._picked_at)

    def _go_on(self, draft: NewGame) -> None:
        self._last_steps(draft).begin()

    def _last_steps(self, draft: NewGame) -> LastSteps:
        return LastSteps(self._context, draft)

    def _ask_character(self, draft: NewGame, paired: dict[Colour, str]) -> None:
        edition = draft.edition
        free = [colour for colour in edition.colours if colour not in paired]
        character = edition.characters[len(paired)]
        if len(free) == 1:
            self._send.settings(characters={**paired, free[0]: character})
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

    def _extras(self, draft: NewGame) -> list[Button]:
        """The buttons that lead from the players to the board and the rules."""

        def edited(own: Edition) -> None:
            if own.name != draft.edition.name:
                draft.edition_file = ""
            draft.edition = own
            self._with_players(draft)

        def adopt(ways: Setup) -> None:
            draft.ways = replace(ways, teams=draft.ways.teams, power_ups=draft.ways.power_ups)

        def ways() -> None:
            rules = partial(self._links.house_rules, edition, file, edited)
            self._links.ways_to_play(Board(edition), draft.setup(), adopt, rules)

        edition, file = draft.edition, draft.edition_file
        deleted = partial(self._nav.back_to, self._picked_at)
        edit = partial(self._links.edit, edition, file, edited, deleted)
        return [
            Button(Message("match-my-set"), "board", edit, widgets.QUIET),
            Button(Message("ways-to-play"), "book", ways, widgets.QUIET),
        ]
