"""Before another game with the same people: who they are, and who starts."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from companion.editions.model import Colour
from companion.language.message import Message, verbatim
from companion.rules.seats import Setup
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import Button, Option, TitledPage
from companion.ui.kit.widgets import OnTap
from companion.words.names import Names


class RematchPage(TitledPage):
    def __init__(
        self,
        names: Names,
        setup: Setup,
        start: Callable[[Setup], object],
        change: OnTap,
        *,
        unfinished: bool,
    ) -> None:
        title = Message("rematch", unfinished=unfinished)
        super().__init__(title, title.hint)
        self._names, self._setup, self._start, self._change = names, setup, start, change

    def build_content(self, box: Box) -> None:
        buttons = [
            Button(Message("change-players"), "people", self._change, widgets.QUIET),
            Button(Message("lets-play"), "play", lambda: self._start(self._setup)),
        ]
        self.options(
            self.footer(box, buttons), [self._option(seat.colour) for seat in self._setup.seats]
        )

    def _option(self, colour: Colour) -> Option:
        is_first = colour == self._setup.first

        def picture(p: Painter, box: Box) -> None:
            radius = min(box.side * 0.42, 52)
            art.pawn(p, box.centre, radius, colour, halo=True)
            if is_first:
                corner = box.centre[0] + radius * 0.8, box.centre[1] + radius * 0.7
                art.badge(p, corner, radius * 0.5, "play", theme.INK, theme.GOLD)

        return Option(
            self._names.player(colour),
            Message("goes-first") if is_first else self._standing(colour),
            picture,
            partial(self._pick, colour),
            widgets.ALERT if is_first else widgets.PAPER,
            f"player:{colour}",
        )

    def _standing(self, colour: Colour) -> Message:
        """A blank keeps the names in line."""
        if self._setup.teams:
            return Message(
                "with-partner",
                partner=self._names.player(self._names.board.edition.opposite(colour)),
            )
        return verbatim(" ")

    def _pick(self, colour: Colour) -> None:
        self._setup = replace(self._setup, first=colour)
        self.say(self._names.about(colour, "button-in-reach").hint)
        self.rebuild()
