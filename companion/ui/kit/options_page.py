"""A question that is answered by tapping one of a few pictures."""

from collections.abc import Sequence

from companion.language.message import Message
from companion.rules.seats import Seat
from companion.ui.kit import theme, widgets
from companion.ui.kit.art import icon_picture, player_picture
from companion.ui.kit.layout import Box
from companion.ui.kit.titled_page import Button, Option, TitledPage
from companion.ui.kit.widgets import OnTap


class OptionsPage(TitledPage):
    def __init__(
        self,
        title: Message,
        hint: Message | None,
        options: Sequence[Option],
        buttons: Sequence[Button] = (),
        a_sheet: int = 4,
    ) -> None:
        super().__init__(title, hint)
        self._options, self._buttons, self._a_sheet = options, buttons, a_sheet

    def build_content(self, box: Box) -> None:
        first, end = self.sheet * self._a_sheet, (self.sheet + 1) * self._a_sheet
        if len(self._options) <= self._a_sheet:
            area = self.footer(box, self._buttons)
        else:
            area = self.pager(box, more=end < len(self._options), then=self._buttons)
        self.options(area, self._options[first:end])


def deletion_page(question: Message, keep: OnTap, delete: OnTap) -> OptionsPage:
    options = [
        Option(Message("keep-it"), None, icon_picture("done", theme.INK), keep, widgets.GO),
        Option(Message("delete-it"), None, icon_picture("bin", *theme.PAINTS["red"][:2]), delete),
    ]
    return OptionsPage(question, question.hint, options)


def player_option(name: Message, seat: Seat, on_tap: OnTap) -> Option:
    return Option(name, None, player_picture(seat), on_tap, id=f"player:{seat.colour}")


def same_person_page(one: Message, other: Message, differ: OnTap, same: OnTap) -> OptionsPage:
    options = [
        Option.of(Message("someone-else"), icon_picture("people"), differ),
        Option.of(Message("same-person"), icon_picture("person", theme.VIOLET), same),
    ]
    question = Message("is-it-the-same", one=one, other=other)
    page = OptionsPage(question.part("title"), None, options)
    page.spoken = question
    return page
