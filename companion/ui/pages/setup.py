"""Set-up, a page at a time: the edition, the characters, the players, who starts, get ready."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.dialogue.names import Names, counted, listed
from companion.dialogue.setup import Draft
from companion.rules.board import Board
from companion.rules.edition import Colour, Edition
from companion.rules.game import Game, Setup
from companion.rules.switches import FIRST_PLAYER
from companion.rules.turns import new_state
from companion.store.editions import BUILT_IN, built_in, own_editions
from companion.ui.board.drawing import board_picture
from companion.ui.editor.flow import EditorFlow
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.icons import EMBLEMS
from companion.ui.kit.page import Action
from companion.ui.pages.frame import Button, Option, OptionsPage
from companion.ui.pages.help import show_lessons
from companion.ui.pages.keyboard import KeyboardPage
from companion.ui.pages.lock import Lock
from companion.ui.pages.players import PlayersPage
from companion.ui.pages.robot import RobotPage
from companion.ui.pages.ways import show_ways
from companion.ui.shell import Shell


class Starts(NamedTuple):
    """Where set-up can lead."""

    afresh: Callable[[Edition, Setup], object]
    under_way: Callable[[Edition, Setup], object]
    past_games: Callable[[Action], object]
    # The buttons for the settings and the power, given the way back from them.
    machine_buttons: Callable[[Action], list[Button]]


class SetupFlow:
    def __init__(
        self, shell: Shell, lock: Lock, last: Game | None, starts: Starts, back: Action | None
    ) -> None:
        self._shell, self._lock = shell, lock
        self._last, self._starts, self._back = last, starts, back
        # Whether the game being set up is one person against the robot.
        self._against_robot = False

    def ask_edition(self) -> None:
        self._against_robot = False
        options = self._edition_options()
        options.insert(3, self.robot_option(self.ask_edition))
        buttons = []
        # Any page that leads here offers these itself.
        if (last := self._last) and not self._back:
            again = partial(self._starts.afresh, last.edition, last.setup)
            buttons = [
                Button(
                    "All games",
                    "list",
                    partial(self._starts.past_games, self.ask_edition),
                    widgets.QUIET,
                ),
                Button("Play again", "again", again, widgets.ALERT),
            ]
        hint = "Pick the one that is on your table"
        page = OptionsPage("Which Sorry! do you have?", hint, options, self._back, buttons)
        page.corner = self._starts.machine_buttons(self.ask_edition)
        self._shell.show(page)

    def robot_option(self, back: Action) -> Option:
        def ask_edition() -> None:
            self._against_robot = True
            hint = "Pick the board that is on your table"
            self._shell.show(OptionsPage("Play the robot", hint, self._edition_options(), back))

        picture = art.icon_picture("robot", theme.VIOLET)
        return Option("Play the robot", "Just you and me", picture, ask_edition)

    def _edition_options(self) -> list[Option]:
        own, problems = own_editions(self._shell.table.library.folder)
        for problem in problems:
            self._shell.table.notice(problem)
        return [
            Option(
                edition.title,
                _blurb(edition),
                board_picture(Board(edition)),
                partial(self._offer_check, edition),
            )
            for edition in (*own, *map(built_in, BUILT_IN))
        ]

    def _offer_check(self, edition: Edition) -> None:
        settings = self._shell.settings
        unchecked = edition.board_is_assumed and edition.name in BUILT_IN
        if not unchecked or edition.name in settings.current.boards_offered:
            self._begin(edition)
            return

        def begin(answered: Edition) -> None:
            settings.change(boards_offered=(*settings.current.boards_offered, edition.name))
            self._begin(answered)

        again = partial(self._offer_check, edition)
        guide = partial(
            self._lock.guard, EditorFlow(self._shell, edition, begin, again).guide, again
        )
        options = [
            Option(
                "Check my board",
                "A few pictures, about three minutes",
                board_picture(Board(edition)),
                guide,
            ),
            Option(
                "Just play",
                "You can change it later, under Fix",
                art.icon_picture("play"),
                partial(begin, edition),
            ),
        ]
        hint = "We had to guess how this one is printed"
        self._shell.show(OptionsPage("Does your board match?", hint, options, self.ask_edition))

    def _begin(self, edition: Edition) -> None:
        last = self._last.setup if self._last else None
        self._with_players(Draft.like(last, edition, self._shell.settings.current.characters))

    def _with_players(self, draft: Draft) -> None:
        if draft.needs_pairing:
            self._ask_character(draft, {})
        elif self._against_robot:
            self._ask_robot(draft)
        else:
            self._ask_players(draft)

    def _ask_character(self, draft: Draft, paired: dict[Colour, str]) -> None:
        edition = draft.edition
        free = [colour for colour in edition.colours if colour not in paired]
        character = edition.characters[len(paired)]
        if len(free) == 1:
            draft.characters = {**paired, free[0]: character}
            self._shell.settings.change(characters=draft.characters)
            self._with_players(draft)
            return
        options = [
            Option(
                edition.side(colour).name,
                "",
                _character_picture(colour, EMBLEMS[len(paired)]),
                partial(self._ask_character, draft, {**paired, colour: character}),
            )
            for colour in free
        ]
        fewer = dict(list(paired.items())[:-1])
        back = partial(self._ask_character, draft, fewer) if paired else self.ask_edition
        hint = "Look at the stands in your box. You only do this once"
        self._shell.show(OptionsPage(f"What colour is {character}?", hint, options, back))

    def _ask_robot(self, draft: Draft) -> None:
        def person() -> Colour:
            people = draft.playing - set(draft.levels)
            return next(
                (each for each in draft.edition.colours if each in people), draft.edition.colours[0]
            )

        if len(draft.playing) != 2 or len(draft.playing & set(draft.levels)) != 1:
            draft.names = {}  # there is no knowing which of the last players this is
        draft.face_the_robot(person(), next(iter(draft.levels.values()), "easy"))
        self._shell.show(
            RobotPage(draft, self.ask_edition, lambda: self._get_ready(draft, person()))
        )

    def _ask_players(self, draft: Draft) -> None:
        edition, here = draft.edition, partial(self._ask_players, draft)

        def edited(own: Edition) -> None:
            draft.edition = own
            self._with_players(draft)

        def ways() -> None:
            show_ways(
                self._shell, Board(edition), draft.setup(edition.colours[0]), draft.adopt, here
            )

        editor = EditorFlow(self._shell, edition, edited, here, self.ask_edition).overview
        extras = [
            Button("Ways to play", "cards", ways, widgets.QUIET),
            Button("Match my set", "board", partial(self._lock.guard, editor, here), widgets.QUIET),
        ]
        if edition.characters and not edition.sides[0].character:
            extras.append(
                Button("Characters", "hat", partial(self._ask_character, draft, {}), widgets.QUIET)
            )
        onward, rename = partial(self._ask_first, draft), partial(self._ask_name, draft)
        self._shell.show(
            PlayersPage(draft, back=self.ask_edition, onward=onward, rename=rename, extras=extras)
        )

    def _ask_name(self, draft: Draft, colour: Colour) -> None:
        def named(name: str) -> None:
            draft.names[colour] = name
            self._ask_players(draft)

        seated = [name for other, name in draft.names.items() if other in draft.playing]
        known = dict.fromkeys(person.name for person in self._shell.table.library.people().values())
        remembered = [name for name in known if name not in seated]
        title = f"Who is {draft.edition.side(colour).name}?"
        back = partial(self._ask_players, draft)
        self._shell.show(KeyboardPage(title, draft.names.get(colour, ""), named, back, remembered))

    def _ask_first(self, draft: Draft) -> None:
        setup = draft.setup(next(iter(draft.playing)))
        names = Names(Board(draft.edition), setup)
        options = [
            Option(
                names.player(seat.colour),
                "",
                art.pawn_picture(seat.colour),
                partial(self._get_ready, draft, seat.colour),
            )
            for seat in setup.seats
        ]
        hint = FIRST_PLAYER.lines[draft.edition.rules.first_player]
        self._shell.show(
            OptionsPage("Who starts?", hint, options, partial(self._ask_players, draft))
        )

    def _get_ready(self, draft: Draft, first: Colour) -> None:
        edition, setup = draft.edition, draft.setup(first)
        names, here = Names(Board(edition), setup), partial(self._get_ready, draft, first)
        things = _things_on_the_table(names, setup)
        buttons = [
            Button(
                "How to play",
                "help",
                partial(show_lessons, self._shell, names, here),
                widgets.QUIET,
            ),
            Button(
                "Already playing",
                "pencil",
                partial(self._starts.under_way, edition, setup),
                widgets.QUIET,
            ),
            Button("Let's play!", "play", partial(self._starts.afresh, edition, setup)),
        ]
        hint = "Our picture of this board is a best guess" if edition.board_is_assumed else ""
        page = OptionsPage(
            "Get ready",
            hint,
            things,
            partial(self._ask_robot if self._against_robot else self._ask_first, draft),
            buttons,
        )
        page.spoken = " ".join(
            ["Get ready.", *(f"{thing.title}. {thing.detail}" for thing in things)]
        )
        self._shell.show(page)


def _things_on_the_table(names: Names, setup: Setup) -> list[Option]:
    edition, first = names.board.edition, setup.first
    pawns = new_state(names.board, [seat.colour for seat in setup.seats], first).pawns
    setting_out = f"Put {counted(edition.pawns, names.pawn)} in each player's Start."
    if edition.rules.one_pawn_starts_out:
        setting_out = f"One {names.pawn} each goes outside Start, the rest in it."
    things = [Option("Set out the board", setting_out, board_picture(names.board, pawns))]

    chance = "spinner" if edition.spins else "cards"
    pieces = {chance: setup.real_cards} | (
        {"tokens": setup.real_tokens} if edition.has_tokens else {}
    )
    if real := [piece for piece, is_real in pieces.items() if is_real and piece != "spinner"]:
        things.append(
            Option("Shuffle", f"Put the {listed(real)} face down.", art.icon_picture("cards"))
        )
    if unused := [piece for piece, is_real in pieces.items() if not is_real]:
        things.append(
            Option(
                "Not needed", f"The screen has its own {listed(unused)}.", art.icon_picture("box")
            )
        )
    picture = art.icon_picture(chance if setup.real_cards else "button", *theme.PAINTS[first][:2])
    if setup.real_cards:
        return [
            *things,
            Option("First turn", f"{names.player(first)} {names.draw}s first.", picture),
        ]
    return [*things, Option("Button in reach", f"{names.player(first)} goes first.", picture)]


def _blurb(edition: Edition) -> str:
    parts = ["A spinner" if edition.spins else "Cards"]
    parts += ["portals"] * any(side.portal is not None for side in edition.sides)
    parts += ["tokens"] * edition.has_tokens
    return f"{', '.join(parts)} and {counted(edition.pawns, edition.words.pawn)} each"


def _character_picture(colour: Colour, emblem: str) -> art.Picture:
    return art.icon_picture(emblem, *theme.PAINTS[colour][:2])
