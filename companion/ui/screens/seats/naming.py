"""Asks who has a seat, and offers those who have played before, and the grown-ups."""

from collections.abc import Callable, Collection
from functools import partial

from msgspec.structs import replace

from companion.editions.default_words import side_name
from companion.editions.model import Side
from companion.language.message import Message, verbatim
from companion.person import Personal, known_by, personal
from companion.rules.seats import Seat
from companion.store.people import People, name_key
from companion.table.commands import MergePeople, RenamePerson
from companion.ui.kit.keyboard_page import KeyboardPage
from companion.ui.kit.options_page import same_person_page
from companion.ui.kit.page import Page
from companion.ui.navigator import Loading
from companion.ui.screens.context import Context
from companion.ui.screens.seats.row_of_people import Family


def ask_name(
    context: Context,
    side: Side,
    seat: Seat,
    seated: Collection[str],
    named: Callable[[Seat], object],
) -> None:
    """A new name may be a correction or another person. Where that matters, the family is asked."""
    nav, send, reader = context.nav, context.send, context.reader

    def entered(people: People, name: str) -> None:
        mine, known = seat.person_id, next(iter(people.called(name)), None)
        # A newcomer keeps the seat's pace. All else that was the last person's goes with them.
        bare = seat
        if seat.name:
            bare = replace(seat, **personal(Personal(talk=seat.talk, quick=seat.quick)))
            bare = replace(bare, **known_by(None))
        someone_else = partial(named, replace(bare, name=name, person_id=""))
        if name == seat.name:
            named(seat)
        elif people.find(mine) and name_key(name) == name_key(seat.name):
            send(RenamePerson(mine, name), partial(named, replace(seat, name=name)))
        elif name and people.has_a_record(mine) and (not known or people.may_merge(mine, known.id)):
            change = MergePeople(mine, known.id) if known else RenamePerson(mine, name)
            renamed = replace(seat, name=known.name if known else name)
            same = partial(send, change, partial(named, renamed))
            old = verbatim(seat.name) if seat.name else side_name(side)
            nav.open(same_person_page(verbatim(name), old, someone_else, same))
        else:
            someone_else()

    def page(family: Family) -> Page:
        members = (*family.remembered, *family.relatives)
        offered = list(dict.fromkeys(each.name for each in members if each.name not in seated))
        title = Message("who-is", colour=side_name(side))
        return KeyboardPage(title, seat.name, partial(entered, family.people), offered)

    nav.open(lambda: Loading(lambda: Family.of(reader.people()), page))
