"""Set-up, a page at a time: the edition, the characters, the players, who starts, get ready."""

from collections.abc import Callable
from functools import partial

from companion.dialogue.names import Names, counted
from companion.dialogue.setup import Draft
from companion.rules.board import Board
from companion.rules.edition import Colour, Edition
from companion.rules.game import Game, Setup
from companion.rules.switches import FIRST_PLAYER
from companion.rules.turns import new_state
from companion.store.editions import BUILT_IN, built_in
from companion.ui.board.drawing import board_picture
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.icons import EMBLEMS
from companion.ui.kit.page import Action
from companion.ui.pages.frame import Button, Option, OptionsPage
from companion.ui.pages.keyboard import KeyboardPage
from companion.ui.pages.players import PlayersPage
from companion.ui.shell import Shell


class SetupFlow:
    def __init__(
        self,
        shell: Shell,
        last: Game | None,
        start: Callable[[Edition, Setup], object],
        back: Action | None,
    ) -> None:
        self._shell = shell
        self._last, self._start, self._back = last, start, back

    def ask_edition(self) -> None:
        options = [
            Option(
                edition.title,
                _blurb(edition),
                board_picture(Board(edition)),
                partial(self._begin, edition),
            )
            for edition in map(built_in, BUILT_IN)
        ]
        hint = "Pick the one that is on your table"
        buttons = []
        # Any page that leads here offers "Play again" itself.
        if self._last and not self._back:
            again = partial(self._start, self._last.edition, self._last.setup)
            buttons.append(Button("Play again", "again", again, widgets.ALERT))
        self._shell.show(
            OptionsPage("Which Sorry! do you have?", hint, options, self._back, buttons)
        )

    def _begin(self, edition: Edition) -> None:
        draft = Draft.like(
            self._last.setup if self._last else None,
            edition,
            self._shell.settings.current.characters,
        )
        if draft.needs_pairing:
            self._ask_character(draft, {})
        else:
            self._ask_players(draft)

    def _ask_character(self, draft: Draft, paired: dict[Colour, str]) -> None:
        edition = draft.edition
        free = [colour for colour in edition.colours if colour not in paired]
        character = edition.characters[len(paired)]
        if len(free) == 1:
            draft.characters = {**paired, free[0]: character}
            self._shell.settings.change(characters=draft.characters)
            self._ask_players(draft)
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

    def _ask_players(self, draft: Draft) -> None:
        again = Button(
            "Characters", "switch", partial(self._ask_character, draft, {}), widgets.QUIET
        )
        self._shell.show(
            PlayersPage(
                draft,
                back=self.ask_edition,
                onward=partial(self._ask_first, draft),
                rename=partial(self._ask_name, draft),
                extras=[again] if draft.edition.characters else [],
            )
        )

    def _ask_name(self, draft: Draft, colour: Colour) -> None:
        def named(name: str) -> None:
            draft.names[colour] = name
            self._ask_players(draft)

        title = f"Who is {draft.edition.side(colour).name}?"
        back = partial(self._ask_players, draft)
        self._shell.show(KeyboardPage(title, draft.names.get(colour, ""), named, back))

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
        names = Names(Board(edition), setup)
        pawns = new_state(names.board, list(draft.playing), first).pawns
        unused = "cards and tokens" if edition.has_tokens else "cards"
        things = [
            Option(
                "Set out the board",
                f"Put {counted(edition.pawns, names.pawn)} in each player's Start.",
                board_picture(names.board, pawns),
            ),
            Option("Leave the spinner", "The screen spins for you.", art.icon_picture("spinner"))
            if edition.spins
            else Option(
                "Leave in the box", f"The screen keeps the {unused}.", art.icon_picture("box")
            ),
            Option(
                "Button in reach",
                f"{names.player(first)} presses it first.",
                art.icon_picture("button", *theme.PAINTS[first][:2]),
            ),
        ]
        hint = "Our picture of this board is a best guess" if edition.board_is_assumed else ""
        play = Button("Let's play!", "play", partial(self._start, edition, setup))
        page = OptionsPage("Get ready", hint, things, partial(self._ask_first, draft), [play])
        page.spoken = " ".join(
            ["Get ready.", *(f"{thing.title}. {thing.detail}" for thing in things)]
        )
        self._shell.show(page)


def _blurb(edition: Edition) -> str:
    parts = ["A spinner" if edition.spins else "Cards"]
    parts += ["portals"] * any(side.portal is not None for side in edition.sides)
    parts += ["tokens"] * edition.has_tokens
    return f"{', '.join(parts)} and {counted(edition.pawns, edition.words.pawn)} each"


def _character_picture(colour: Colour, emblem: str) -> art.Picture:
    return art.icon_picture(emblem, *theme.PAINTS[colour][:2])
