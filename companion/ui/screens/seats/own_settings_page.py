"""One person's own page: their animal, how well they know the game, and ways to the rest."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.language.message import Message, passage
from companion.person import ABILITIES, ANIMALS, Ability, Animal
from companion.rules.seats import Seat
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.art import icon_picture
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING, Button, TitledPage
from companion.ui.kit.toggles_page import paint_pick
from companion.ui.kit.widgets import Look, OnTap
from companion.words.names import Names
from companion.words.phrases import Phrase

# It is given some of a seat's fields, and what to do once they are changed.
Change = Callable[[dict[str, object], OnTap], object]
# The player as they are just now, and how everyone is named.
Now = Callable[[], tuple[Names, Seat]]
ABILITY_ICONS: dict[Ability, str] = {"learning": "teach", "counting": "forward", "knows": "quick"}


class OwnSettingsPage(TitledPage):
    def __init__(self, now: Now, change: Change, buttons: Sequence[Button]) -> None:
        names, seat = now()
        title = names.about(seat.colour, "own-ways")
        super().__init__(title, title.detail if seat.name else None)
        self.spoken = passage([title, Message("pick-an-animal") if seat.name else None])
        self._now, self._change, self._buttons = now, change, buttons

    def build_content(self, box: Box) -> None:
        names, seat = self._now()
        area = self.footer(box, [*self._buttons, Button(Message("done"), "done", self.back)], 64)
        if seat.name:
            across = len(ANIMALS) if box.is_wide else len(ANIMALS) // 2
            row, area = area.cut_top(112 if box.is_wide else 220, SPACING)
            slots = row.grid(across, len(ANIMALS) // across, 6)
            for slot, animal in zip(slots, ANIMALS, strict=True):
                self._build_animal(slot, animal, names, seat)
        slots = (area.columns if box.is_wide else area.rows)(len(ABILITIES), SPACING)
        for slot, ability in zip(slots, ABILITIES, strict=True):
            label, is_picked = Message(f"ability-{ability}"), ability == seat.ability
            picture = icon_picture(ABILITY_ICONS[ability], theme.TEAL)
            draw = partial(paint_pick, picture, label, label.hint, is_picked)
            pick = partial(self._set, ABILITIES[ability], Phrase(passage([label, label.hint])))
            self.tile(slot, label, draw, pick, widgets.PAPER if is_picked else widgets.QUIET)

    def _build_animal(self, box: Box, animal: Animal, names: Names, seat: Seat) -> None:
        """One that another player at the table has cannot be picked."""
        seats = names.setup.seats if names.setup else ()
        is_taken = any(each.animal == animal for each in seats if each.colour != seat.colour)
        label, is_picked = Message(f"animal-{animal}"), animal == seat.animal
        said = Phrase(passage([label, Message("tap-the-tick")]), animal)
        pick = partial(self._set, {"animal": animal}, said)
        draw = partial(_paint_animal, animal, is_picked, is_taken and not is_picked)
        look = widgets.ALERT if is_picked else widgets.QUIET
        self.tile(box, label, draw, None if is_taken and not is_picked else pick, look)

    def _set(self, settings: dict[str, object], said: Phrase) -> None:
        def changed() -> None:
            self.say(said)
            self.rebuild()

        self._change(settings, changed)


def _paint_animal(
    animal: Animal, is_picked: bool, is_taken: bool, p: Painter, box: Box, _look: Look
) -> None:
    art.animal(
        p, box.centre, box.side * 0.44, animal, cheers=is_picked, alpha=0.2 if is_taken else 1
    )
    if is_picked:
        corner = box.right - 16, box.y + 16
        art.badge(p, corner, 12, "done", theme.PAINTS["green"].main, theme.WHITE)
