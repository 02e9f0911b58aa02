"""The editor as a whole: an overview of its topics, or a guided walk through the board's."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from companion.editions.default_words import edition_title
from companion.editions.model import Edition
from companion.language.message import Message
from companion.store.config.settings import Settings
from companion.table.commands import ChangeBoard, DeleteEdition, SaveEdition
from companion.ui.kit import theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.options_page import deletion_page
from companion.ui.kit.page import Page
from companion.ui.kit.titled_page import Button
from companion.ui.kit.widgets import OnTap, icon_over_text
from companion.ui.navigator import Navigator
from companion.ui.screens.editing import colours, counts, spaces
from companion.ui.screens.editing.house_rules import house_rules_page
from companion.ui.screens.editing.page import EditionDraft, EditorPage
from companion.ui.sender import Sender


class Topic(NamedTuple):
    """Its label is the message `topic-ID`, and its question is `question-ID`."""

    id: str
    icon: str
    page: Callable[[EditionDraft, Message, Sequence[Button]], Page]


TOPICS = (
    Topic("spaces", "board", counts.SquaresPage),
    Topic("colours", "colours", colours.ColoursPage),
    Topic("exit", "enter", spaces.ExitPage),
    Topic("entry", "safe", spaces.EntryPage),
    Topic("zone", "home", counts.SafetyLengthPage),
    Topic("slides", "slide", spaces.SlidesPage),
    Topic("slide-colours", "diamond", spaces.SlideColoursPage),
    Topic("portals", "teleport", spaces.PortalsPage),
    Topic("token-spaces", "star", spaces.TokenSpacesPage),
    Topic("faces", "cards", counts.FacesPage),
    Topic("tokens", "coin", counts.TokensPage),
    Topic("pawns", "pawn", counts.PawnsPage),
    Topic("characters", "mask", colours.CharactersPage),
)
# The guide leaves these out, since nothing about them is assumed.
_KNOWN = ("pawns", "characters")


def _topics_of(edition: Edition) -> list[Topic]:
    """Only what this edition has."""
    has = {
        "slide-colours": edition.has_coloured_slides,
        "portals": any(side.portal is not None for side in edition.sides),
        "token-spaces": edition.has_tokens,
        "tokens": edition.has_tokens,
        "characters": bool(edition.characters),
    }
    return [topic for topic in TOPICS if has.get(topic.id, True)]


class Editor:
    """`saved` gets the family's own edition, once the table has accepted it for the next game or,
    if it is `in_play`, for this one."""

    def __init__(
        self,
        nav: Navigator,
        send: Sender,
        settings: Settings,
        edition: Edition,
        saved: Callable[[Edition], object],
        *,
        in_play: bool = False,
        file: str = "",
    ) -> None:
        self._in_play, self._file = in_play, file
        self._nav, self._send, self._original, self._saved = nav, send, edition, saved
        self._draft = EditionDraft(edition, settings.board_turns, settings.characters, nav)
        self._began_at = nav.bookmark()
        self._deleted: OnTap | None = None

    def overview(self, deleted: OnTap | None) -> None:
        """Given somewhere to go once it is `deleted`, the family's own edition can be deleted."""
        self._deleted = deleted
        self._nav.open(self._overview_page())

    def house_rules(self) -> None:
        save = Button(Message("save"), "done", partial(self._save_or, None))
        self._nav.open(house_rules_page(self._draft, save))

    def guide(self, step: int = 0) -> None:
        """One question at a time, about each fact that the built-in board only assumes."""
        topics = [topic for topic in _topics_of(self._original) if topic.id not in _KNOWN]
        onward = Button(Message("next"), "next", partial(self.guide, step + 1))
        if step + 1 == len(topics):
            onward = Button(Message("save"), "done", self._finish_guide)
        back = Button(Message("back"), "previous", self._nav.back, widgets.QUIET)
        self._ask(topics[step], [back, onward], progress=(step + 1) / len(topics))

    def _ask(self, topic: Topic, buttons: Sequence[Button], progress: float = 0) -> None:
        def page() -> Page:
            made = topic.page(self._draft, Message(f"question-{topic.id}"), buttons)
            made.progress = progress
            return made

        self._nav.open(page)

    def _overview_page(self) -> "OverviewPage":
        done = [Button(Message("done"), "done", self._nav.back)]
        topics = [
            Button(
                Message(f"topic-{topic.id}", chance=self._original.chance.kind),
                topic.icon,
                partial(self._ask, topic, done),
                widgets.PAPER,
            )
            for topic in _topics_of(self._original)
        ]
        buttons = [
            Button(Message("cancel"), "close", self._cancel, widgets.QUIET),
            Button(Message("save"), "done", self._save),
        ]
        if (
            self._deleted
            and not self._file
            and self._send.allows(DeleteEdition(self._original.name))
        ):
            buttons.insert(0, Button(Message("delete"), "bin", self._ask_to_delete, widgets.QUIET))
        return OverviewPage(self._draft, topics, buttons)

    def _ask_to_delete(self) -> None:
        delete = partial(self._send, DeleteEdition(self._original.name), self._deleted)
        question = Message("delete-edition", edition=edition_title(self._original))
        self._nav.open(deletion_page(question, self._nav.back, delete))

    def _cancel(self) -> None:
        self._nav.back_to(self._began_at)

    def _finish_guide(self) -> None:
        self._draft.edition = replace(self._draft.edition, board_is_assumed=False)
        self._save()

    def _save(self) -> None:
        self._save_or(self._refused)

    def _save_or(self, refused: Callable[[Message], object] | None) -> None:
        edition = self._draft.edition
        if edition == self._original:
            self._cancel()
        else:
            self._send.asking(
                ChangeBoard(edition)
                if self._in_play
                else SaveEdition(self._original, edition, self._file),
                lambda done: self._saved(done.edition or edition),
                refused,
            )

    def _refused(self, reason: Message) -> None:
        page = self._overview_page()
        self._nav.open(page, above=self._began_at)
        page.object_to(reason)


class OverviewPage(EditorPage):
    def __init__(
        self, draft: EditionDraft, topics: Sequence[Button], buttons: Sequence[Button]
    ) -> None:
        super().__init__(draft, Message("match-my-set"), buttons)
        self._topics = topics

    def build_body(self, box: Box) -> None:
        columns = 2 if len(self._topics) <= 8 else 3
        rows = box.rows(math.ceil(len(self._topics) / columns), theme.GAP)
        slots = [slot for row in rows[:-1] for slot in row.columns(columns, theme.GAP)]
        slots += rows[-1].columns(len(self._topics) - len(slots), theme.GAP)
        for slot, topic in zip(slots, self._topics, strict=False):
            self.tile(
                slot, topic.label, icon_over_text(topic.icon, topic.label), topic.on_tap, topic.look
            )
