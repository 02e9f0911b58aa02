"""Asks for a player's name, and offers those who have played before, and the grown-ups."""

from collections.abc import Callable, Collection

from companion.editions.default_words import side_name
from companion.editions.model import Side
from companion.language.message import Message
from companion.store.games.roster import Person
from companion.table.shelf import Shelf
from companion.ui.kit.keyboard_page import KeyboardPage
from companion.ui.kit.language import LANGUAGE
from companion.ui.kit.page import Page
from companion.ui.navigator import Loading, Route

_RELATIVES = ("mom", "dad", "grandma", "grandpa")


def name_page(
    shelf: Shelf, side: Side, name: str, seated: Collection[str], named: Callable[[str], object]
) -> Route:
    def page(people: dict[str, Person]) -> Page:
        relatives = (LANGUAGE.text(Message(f"relative-{each}")) for each in _RELATIVES)
        known = dict.fromkeys((*(person.name for person in people.values()), *relatives))
        offered = [each for each in known if each and each not in seated]
        return KeyboardPage(Message("who-is", colour=side_name(side)), name, named, offered)

    return lambda: Loading(shelf.people, page)
