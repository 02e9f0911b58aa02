"""One person's own settings: the only place where they are changed by hand."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.language.message import Message, passage
from companion.person import SWITCHES, TALKS
from companion.rules.seats import Seat
from companion.ui.kit import theme, widgets
from companion.ui.kit.art import icon_picture
from companion.ui.kit.layout import Box
from companion.ui.kit.titled_page import SPACING, Button, TitledPage
from companion.ui.kit.toggles_page import paint_pick
from companion.ui.kit.widgets import OnTap
from companion.words.names import Names

# It is given some of a seat's fields, and what to do once they are changed.
Change = Callable[[dict[str, object], OnTap], object]
_TALK_ICONS = {"teach": "teach", "brief": "repeat", "moments": "star"}
_SWITCHES_A_SHEET = 3


class OwnSettingsPage(TitledPage):
    """`now` gives the player as they are, and how they are named."""

    def __init__(
        self,
        now: Callable[[], tuple[Names, Seat]],
        change: Change,
        buttons: Sequence[Button],
        *,
        in_play: bool,
    ) -> None:
        names, seat = now()
        title = names.about(seat.colour, "own-ways")
        super().__init__(title, title.detail if seat.name else None)
        self.spoken = title
        self._now, self._change, self._buttons = now, change, buttons
        self._in_play = in_play

    def build_content(self, box: Box) -> None:
        _, seat = self._now()
        switches = list(SWITCHES)[self.sheet * _SWITCHES_A_SHEET :]
        buttons = [*self._buttons, Button(Message("done"), "done", self.back)]
        area = self.pager(box, more=len(switches) > _SWITCHES_A_SHEET, then=buttons, height=64)
        if box.is_wide:
            slots = area.grid(len(TALKS), 2, SPACING)
        else:
            slots = area.rows(len(TALKS) + _SWITCHES_A_SHEET, SPACING)
        for slot, talk in zip(slots, TALKS, strict=False):
            label, is_picked = Message(f"talk-{talk}"), talk == seat.talk
            draw = partial(
                paint_pick,
                icon_picture(_TALK_ICONS[talk], theme.TEAL),
                label,
                label.hint,
                is_picked,
            )
            pick = partial(self._set, {"talk": talk}, label.hint)
            self.tile(slot, label, draw, pick, widgets.PAPER if is_picked else widgets.QUIET)
        for slot, field in zip(slots[len(TALKS) :], switches, strict=False):
            self._build_switch(slot, field, is_on=getattr(seat, field))

    def _build_switch(self, box: Box, field: str, *, is_on: bool) -> None:
        switch = SWITCHES[field]
        label = Message(switch.label)
        detail = label.detail if switch.waits_for_next_game and self._in_play else label.hint
        said = passage([Message("toggled", value=not is_on), None if is_on else label.hint])
        flip = partial(self._set, {field: not is_on}, said)
        draw = partial(paint_pick, icon_picture(switch.icon, theme.VIOLET), label, detail, is_on)
        look = widgets.PAPER if is_on else widgets.QUIET
        self.tile(box, label, partial(draw, is_switch=True), flip, look)

    def _set(self, settings: dict[str, object], said: Message) -> None:
        def changed() -> None:
            self.say(said)
            self.rebuild()

        self._change(settings, changed)
