"""Everyone who has played, with their wins, and the ways to put them right."""

from collections.abc import Callable, Iterable
from functools import partial

from companion.language.message import Message, own_words, verbatim
from companion.store.folder_reader import FolderReader
from companion.store.games.records import Person
from companion.store.people import People, Tally
from companion.table.commands import ForgetPerson, MergePeople, RenamePerson
from companion.ui.kit import theme, widgets
from companion.ui.kit.art import icon_picture
from companion.ui.kit.keyboard_page import KeyboardPage
from companion.ui.kit.options_page import OptionsPage, same_person_page
from companion.ui.kit.page import Page
from companion.ui.kit.titled_page import Button, Option
from companion.ui.navigator import Loading, Navigator
from companion.ui.sender import Sender

_A_SHEET = 6


class PeoplePages:
    def __init__(self, nav: Navigator, send: Sender, reader: FolderReader) -> None:
        self._nav, self._send, self._reader = nav, send, reader
        self._back_to_list = partial(nav.back_to, nav.bookmark() + 1)

    def open(self) -> None:
        self._nav.open(lambda: Loading(self._reader.people, self._list))

    def _list(self, people: People) -> Page:
        options = _options(people.tallies.values(), partial(self._show, people))
        buttons = [
            Button(Message("same-name"), "person", partial(self._ask_same, *pair), widgets.ALERT)
            for pair in people.namesakes()[:1]
        ]
        title = Message("people", count=len(options))
        return OptionsPage(Message("family-board"), title.hint, options, buttons, _A_SHEET)

    def _show(self, people: People, person: Person) -> None:
        others = [each for id, each in people.tallies.items() if people.may_merge(person.id, id)]
        rename, forget = partial(self._ask_name, person), partial(self._ask_to_forget, person)
        options = [Option.of(Message("rename-person"), icon_picture("pencil"), rename)]
        if others:
            pick = partial(self._ask_who, person, others)
            options.append(Option.of(Message("join"), icon_picture("join", theme.VIOLET), pick))
        options.append(Option.of(Message("forget"), _BIN, forget))
        page = OptionsPage(verbatim(person.name), _counts(people.tallies[person.id]), options)
        page.spoken = None
        self._nav.open(page)

    def _ask_name(self, person: Person) -> None:
        def entered(name: str) -> None:
            if name and name != person.name:
                self._send(RenamePerson(person.id, name), self._back_to_list)
            else:
                self._nav.back()

        self._nav.open(KeyboardPage(Message("rename-person"), person.name, entered))

    def _ask_who(self, person: Person, others: list[Tally]) -> None:
        title, options = (
            Message("who-is-the-same", name=person.name),
            _options(others, partial(self._ask_same, person)),
        )
        page = OptionsPage(title.part("title"), title.hint, options, a_sheet=_A_SHEET)
        page.spoken = title
        self._nav.open(page)

    def _ask_same(self, person: Person, other: Person) -> None:
        merge = partial(self._send, MergePeople(person.id, other.id), self._back_to_list)
        names = verbatim(person.name), verbatim(other.name)
        self._nav.open(same_person_page(*names, self._back_to_list, merge))

    def _ask_to_forget(self, person: Person) -> None:
        forget = partial(self._send, ForgetPerson(person.id), self._back_to_list)
        options = [
            Option(Message("cancel"), None, icon_picture("close"), self._nav.back, widgets.GO),
            Option(Message("forget"), None, _BIN, forget),
        ]
        question = Message("forget-person", name=person.name)
        page = OptionsPage(question.part("title"), question.hint, options)
        page.spoken = question
        self._nav.open(page)


_BIN = icon_picture("bin", *theme.PAINTS["red"][:2])


def _options(tallies: Iterable[Tally], pick: Callable[[Person], object]) -> list[Option]:
    return [
        Option(
            own_words(tally.person.name, Message("some-name", number=number)),
            _counts(tally),
            icon_picture("crown", theme.GOLD, theme.INK) if tally.wins else icon_picture("person"),
            partial(pick, tally.person),
            id=f"person:{tally.person.id}",
        )
        for number, tally in enumerate(tallies, 1)
    ]


def _counts(tally: Tally) -> Message:
    return Message("people.counts", games=tally.games, wins=tally.wins)
