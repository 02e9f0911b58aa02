"""The editor as a whole: an overview of its topics, or a guided walk through the board's."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from companion.rules.edition import Edition
from companion.rules.validation import EditionError, check_edition
from companion.store.editions import BUILT_IN, delete_edition, own_editions, save_edition
from companion.ui.editor import colours, counts, spaces
from companion.ui.editor.house_rules import house_rules_page
from companion.ui.editor.session import EditorPage, Session
from companion.ui.kit import theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Action, Page
from companion.ui.kit.widgets import icon_over_text
from companion.ui.pages.frame import Button, deletion_page
from companion.ui.shell import Shell


class Topic(NamedTuple):
    label: str
    icon: str
    page: Callable[[Session, str, str, Sequence[Button]], Page]
    question: str
    hint: str


TOPICS = (
    Topic(
        "Spaces",
        "board",
        counts.SquaresPage,
        "How long is a side?",
        "Count its spaces, with both corners",
    ),
    Topic(
        "Colours",
        "people",
        colours.ColoursPage,
        "Which colour is next?",
        "List them going round clockwise",
    ),
    Topic(
        "Start",
        "enter",
        spaces.ExitPage,
        "Where do you come out?",
        "Touch the space outside a Start",
    ),
    Topic(
        "Zone entry",
        "safe",
        spaces.EntryPage,
        "Where do you turn in?",
        "Touch the space by a Safety Zone",
    ),
    Topic(
        "Zone length",
        "home",
        counts.SafetyLengthPage,
        "How long is the Zone?",
        "Count its spaces, but not Home",
    ),
    Topic(
        "Slides", "slide", spaces.SlidesPage, "Where are the slides?", "Touch each one's two ends"
    ),
    Topic(
        "Portals",
        "teleport",
        spaces.PortalsPage,
        "Where are the portals?",
        "Each is at the end of a slide",
    ),
    Topic(
        "Token spaces",
        "target",
        spaces.TokenSpacesPage,
        "Where do you get tokens?",
        "Touch each token space",
    ),
    Topic(
        "Faces",
        "cards",
        counts.FacesPage,
        "How many of each?",
        "Count your cards, or your spinner's faces",
    ),
    Topic("Tokens", "star", counts.TokensPage, "How many tokens?", "Count them in your box"),
    Topic("Pawns", "circle", counts.PawnsPage, "How many each?", "Count one colour"),
    Topic(
        "Characters",
        "hat",
        colours.CharactersPage,
        "Who has which colour?",
        "Touch one to change it",
    ),
    Topic("House rules", "ruling", house_rules_page, "House rules", "Touch a rule to change it"),
)
_ASSUMED = ("Spaces", "Colours", "Start", "Zone entry", "Zone length", "Slides", "Faces")
_ASSUMED_WITH_TOKENS = ("Portals", "Token spaces", "Tokens")


class EditorFlow:
    """`saved` gets the family's own edition, once it is playable and on disk.

    Given somewhere to go once it is `deleted`, the family's own edition can be deleted too.
    """

    def __init__(
        self,
        shell: Shell,
        edition: Edition,
        saved: Callable[[Edition], object],
        cancel: Action,
        deleted: Action | None = None,
    ) -> None:
        self._deleted = deleted
        self._shell, self._original, self._saved, self._cancel = shell, edition, saved, cancel
        self._session = Session(shell, edition)

    def overview(self) -> "OverviewPage":
        back = [Button("Done", "done", self.overview)]
        topics = [
            Button(topic.label, topic.icon, partial(self._open, topic, back), widgets.PAPER)
            for topic in TOPICS
            if topic.label != "Characters" or self._session.draft.characters
        ]
        buttons = [
            Button("Cancel", "close", self._cancel, widgets.QUIET),
            Button("Save", "done", self._save),
        ]
        if self._deleted and self._original.name not in BUILT_IN:
            buttons.insert(
                0,
                Button("Delete", "bin", partial(self._ask_to_delete, self._deleted), widgets.QUIET),
            )
        page = OverviewPage(self._session, topics, buttons)
        self._shell.show(page)
        return page

    def guide(self, step: int = 0) -> None:
        """One question at a time, about each fact that the built-in board only assumes."""
        labels = _ASSUMED + _ASSUMED_WITH_TOKENS * self._original.has_tokens
        topics = [topic for topic in TOPICS if topic.label in labels]
        back = partial(self.guide, step - 1) if step else self._cancel
        onward = Button("Next", "next", partial(self.guide, step + 1))
        if step + 1 == len(topics):
            onward = Button("Save", "done", self._finish_guide)
        topic = topics[step]
        buttons = [Button("Back", "previous", back, widgets.QUIET), onward]
        page = topic.page(self._session, topic.question, topic.hint, buttons)
        page.progress = (step + 1) / len(topics)
        self._shell.show(page)

    def _open(self, topic: Topic, buttons: Sequence[Button]) -> None:
        self._shell.show(topic.page(self._session, topic.question, topic.hint, buttons))

    def _ask_to_delete(self, deleted: Action) -> None:
        def delete() -> None:
            try:
                delete_edition(self._shell.table.library.folder, self._original.name)
            except OSError as error:
                self._shell.table.notice(f"It could not be deleted: {error.strerror}.")
            deleted()

        question = f"Delete {self._original.title}?"
        self._shell.show(
            deletion_page(question, "Games played on it are kept", self.overview, delete)
        )

    def _finish_guide(self) -> None:
        self._session.draft = replace(self._session.draft, board_is_assumed=False)
        self._save()

    def _save(self) -> None:
        if self._session.draft == self._original:
            self._cancel()
            return
        edition = self._as_our_own(self._session.draft)
        try:
            check_edition(edition)
        except EditionError as error:
            self.overview().object_to(error.plain)
            return
        try:
            save_edition(self._shell.table.library.folder, edition)
        except OSError as error:
            self._shell.table.notice(
                f"Your edition could not be saved for other games: {error.strerror}."
            )
        self._saved(edition)

    def _as_our_own(self, draft: Edition) -> Edition:
        """A built-in edition is never changed, and its copy never replaces an earlier one."""
        if draft.name not in BUILT_IN:
            return draft
        taken = {edition.name for edition in own_editions(self._shell.table.library.folder)[0]}
        endings = (f" {number}" if number > 1 else "" for number in count(1))
        ending = next(end for end in endings if _own_name(draft, end) not in taken)
        title = f"My {draft.title}{ending}"
        return replace(draft, name=_own_name(draft, ending), title=title)


def _own_name(edition: Edition, ending: str) -> str:
    return f"my-{edition.name}{ending}".replace(" ", "-")


class OverviewPage(EditorPage):
    def __init__(
        self, session: Session, topics: Sequence[Button], buttons: Sequence[Button]
    ) -> None:
        super().__init__(session, "Match my set", "What is different on yours?", buttons)
        self._topics = topics

    def build_body(self, box: Box) -> None:
        slots = box.grid(3, 4 if len(self._topics) <= 12 else 5, theme.GAP)
        if len(self._topics) > 12:
            slots[12] = slots[12]._replace(w=box.w)
        for slot, topic in zip(slots, self._topics, strict=False):
            self.tile(
                slot, topic.label, icon_over_text(topic.icon, topic.label), topic.action, topic.look
            )
