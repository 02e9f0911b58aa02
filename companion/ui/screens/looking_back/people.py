"""From the sticker book to one person's records, and the ways to put a person right."""

from functools import partial
from typing import NamedTuple

from companion.language.message import Message, verbatim
from companion.person import ANIMALS, Animal
from companion.store.family_board import members
from companion.store.games.records import Person
from companion.store.people import People
from companion.store.sticker_books import book_of
from companion.table.commands import ChangePerson, ForgetPerson, MergePeople, RenamePerson
from companion.ui.kit import theme, widgets
from companion.ui.kit.art import animal_picture, icon_picture
from companion.ui.kit.keyboard_page import KeyboardPage
from companion.ui.kit.options_page import OptionsPage, same_person_page
from companion.ui.kit.page import Page
from companion.ui.kit.titled_page import Button, Option
from companion.ui.navigator import Loading
from companion.ui.screens.context import Context, Flow
from companion.ui.screens.looking_back.records import Line, PersonPage
from companion.ui.screens.looking_back.sticker_book import StickerBookPage
from companion.words.family_records import family_records

_A_SHEET = 6


class _Found(NamedTuple):
    people: People
    lines: list[Line]
    namesakes: list[tuple[Person, Person]]


class PeoplePages(Flow):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._back_to_board = partial(self._nav.back_to, self._nav.bookmark() + 1)
        # The person at whose page the book is open.
        self._whose = ""

    def open(self) -> None:
        self._nav.open(lambda: Loading(self._read, self._board))

    def _read(self) -> _Found:
        people = self._reader.people()
        everyone = members(people)
        records = family_records({each.person.id: each.career for each in everyone})
        lines = [
            Line(each, book_of(people, each.person.id), records[each.person.id], number)
            for number, each in enumerate(everyone, 1)
        ]
        return _Found(people, lines, people.namesakes())

    def _board(self, found: _Found) -> Page:
        buttons = [
            Button(Message("same-name"), "person", partial(self._ask_same, *pair), widgets.ALERT)
            for pair in found.namesakes[:1]
        ]
        ids = [line.member.person.id for line in found.lines]
        whose = found.people.resolve(self._whose)
        at = ids.index(whose) if whose in ids else 0
        records = partial(self._show, found)
        return StickerBookPage(found.lines, at, self._turn_to, records, self._ask_animal, buttons)

    def _ask_animal(self, line: Line) -> None:
        def option(animal: Animal) -> Option:
            change = ChangePerson(line.member.person.id, {"animal": animal})
            pick = partial(self._send, change, self._back_to_board)
            look = widgets.GO if animal == line.member.person.animal else widgets.PAPER
            return Option(Message(f"animal-{animal}"), None, animal_picture(animal), pick, look)

        options = list(map(option, ANIMALS))
        self._nav.open(OptionsPage(Message("pick-an-animal"), None, options, a_sheet=len(options)))

    def _turn_to(self, line: Line) -> None:
        self._whose = line.member.person.id

    def _show(self, found: _Found, line: Line) -> None:
        person = line.member.person

        def others() -> list[Line]:
            may_merge = partial(found.people.may_merge, person.id)
            return [each for each in found.lines if may_merge(each.member.person.id)]

        def page(others: list[Line]) -> Page:
            rename, forget = partial(self._ask_name, person), partial(self._ask_to_forget, person)
            join = partial(self._ask_who, person, others)
            buttons = [Button(Message("rename-person"), "pencil", rename, widgets.QUIET)]
            if others:
                buttons.append(Button(Message("join"), "join", join, widgets.QUIET))
            buttons.append(Button(Message("forget"), "bin", forget, widgets.QUIET))
            return PersonPage(line, buttons)

        self._nav.open(lambda: Loading(others, page))

    def _ask_name(self, person: Person) -> None:
        def entered(name: str) -> None:
            if name and name != person.name:
                self._send(RenamePerson(person.id, name), self._back_to_board)
            else:
                self._nav.back()

        self._nav.open(KeyboardPage(Message("rename-person"), person.name, entered))

    def _ask_who(self, person: Person, others: list[Line]) -> None:
        title = Message("who-is-the-same", name=person.name)
        options = [
            Option(
                each.name,
                each.counts,
                each.picture,
                partial(self._ask_same, person, each.member.person),
                id=each.id,
            )
            for each in others
        ]
        page = OptionsPage(title.part("title"), title.hint, options, a_sheet=_A_SHEET)
        page.spoken = title
        self._nav.open(page)

    def _ask_same(self, person: Person, other: Person) -> None:
        merge = partial(self._send, MergePeople(person.id, other.id), self._back_to_board)
        names = verbatim(person.name), verbatim(other.name)
        self._nav.open(same_person_page(*names, self._back_to_board, merge))

    def _ask_to_forget(self, person: Person) -> None:
        forget = partial(self._send, ForgetPerson(person.id), self._back_to_board)
        options = [
            Option(Message("cancel"), None, icon_picture("close"), self._nav.back, widgets.GO),
            Option(Message("forget"), None, _BIN, forget),
        ]
        question = Message("forget-person", name=person.name)
        page = OptionsPage(question.part("title"), question.hint, options)
        page.spoken = question
        self._nav.open(page)


_BIN = icon_picture("bin", *theme.PAINTS["red"][:2])
