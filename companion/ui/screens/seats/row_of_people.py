"""The row of the family's people, from which players are picked."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from companion.language.message import Message
from companion.person import Animal
from companion.rules.seats import Seat
from companion.store.games.records import Person
from companion.store.people import People
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.language import LANGUAGE
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING, TitledPage
from companion.ui.kit.widgets import Look, OnTap, icon_over_text
from companion.words.names import called

_RELATIVES = ("mom", "dad", "grandma", "grandpa")
_HEIGHT = 80


class Member(NamedTuple):
    name: str
    # None for a relative who is offered, and has yet to play.
    person: Person | None = None

    @property
    def id(self) -> str:
        return self.person.id if self.person else ""


class Family(NamedTuple):
    people: People
    # Most recent first.
    remembered: list[Member]

    @classmethod
    def of(cls, people: People) -> "Family":
        """It counts every game, so it is for a background job."""
        tallies = people.tallies.values()
        known = [Member(each.name, each) for each, *_ in tallies]
        return cls(people, known)

    @property
    def relatives(self) -> list[Member]:
        names = (LANGUAGE.text(Message(f"relative-{each}")) for each in _RELATIVES)
        return [Member(name) for name in names if not self.people.called(name)]


class RowOfPeople(NamedTuple):
    family: Family
    # Those whose names have just been typed.
    newcomers: Sequence[Member]
    # The seat that someone has been given, if they are playing.
    seated: Callable[[Member], Seat | None]
    pick: Callable[[Member], object]
    new_name: OnTap | None

    def build(self, page: TitledPage, box: Box) -> Box:
        """Put the row at the top of `box`, and return the rest."""
        columns, rows = (7, 1) if box.is_wide else (4, 2)
        area, rest = box.cut_top(rows * (_HEIGHT + SPACING) - SPACING, SPACING)
        members, room = [*self.newcomers, *self.family.remembered], columns * rows - 1
        if len(members) <= room:
            names = {member.name for member in members}
            members += (each for each in self.family.relatives if each.name not in names)
            members = members[:room]
            columns = math.ceil((len(members) + 1) / rows)
        *slots, last = area.grid(columns, rows, SPACING)
        if len(members) > room:
            *slots, more = slots
            turn = partial(page.turn_to, (page.sheet + 1) % math.ceil(len(members) / len(slots)))
            label = Message("more")
            page.tile(more, label, icon_over_text("next", label, 17), turn, widgets.QUIET)
        else:
            last = [*slots, last][len(members)]
        numbered = list(enumerate(members, 1))[page.sheet * len(slots) :]
        for slot, (number, member) in zip(slots, numbered, strict=False):
            seat, pick = self.seated(member), partial(self.pick, member)
            known = seat or member.person
            label = called(member.name, known, number)
            look = widgets.coloured(theme.PAINTS[seat.colour]) if seat else widgets.PAPER
            draw = partial(_paint_member, label, known.animal if known else None, bool(seat))
            page.tile(slot, label, draw, pick, look, id=f"name:{member.name}")
        label = Message("new-name")
        page.tile(last, label, icon_over_text("pencil", label, 17), self.new_name, widgets.QUIET)
        return rest


def _paint_member(
    name: Message, animal: Animal | None, is_playing: bool, p: Painter, box: Box, look: Look
) -> None:
    words, frame = box.inset(4).cut_bottom(24)
    if animal:
        art.animal(p, frame.at(0.5, 0.54), 22, animal)
    else:
        p.icon("person", frame.centre, 36, look.soft_ink)
    p.text(name, words, 20, look.ink, bold=True)
    if is_playing:
        art.badge(p, (box.right - 16, box.y + 16), 11, "done", theme.WHITE, theme.INK)
