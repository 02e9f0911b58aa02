"""What the editor's pages share: the draft, and the buttons that lead on from each page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from companion.dialogue.names import sentence
from companion.dialogue.reshaping import SideEdit, on_sides
from companion.rules.board import Board
from companion.rules.edition import Colour, Edition
from companion.ui.kit import theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Page
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import icon_beside_text, icon_only
from companion.ui.pages.board_page import BoardPage
from companion.ui.pages.frame import Button
from companion.ui.shell import Shell


@dataclass
class Session:
    shell: Shell
    draft: Edition
    # The side that edits apply to, or None for all four.
    scope: Colour | None = None

    def edit_sides(self, edit: SideEdit) -> None:
        self.draft = on_sides(self.draft, self.scope, edit)


class EditorPage(BoardPage):
    """One question, beside a live picture of the draft."""

    def __init__(self, session: Session, title: str, hint: str, buttons: Sequence[Button]) -> None:
        super().__init__(session.shell)
        self.session, self.title, self.hint, self._buttons = session, title, hint, buttons
        self.spoken = f"{sentence(title)} {sentence(hint)}"

    def build(self, box: Box) -> None:
        self.board = Board(self.session.draft)
        super().build(box)

    def buttons(self) -> Sequence[Button]:
        return self._buttons

    def build_scope(self, box: Box) -> Box:
        """Add the switch between all sides and one, and return the room that is left."""
        row, rest = box.cut_top(56, theme.GAP)
        scope = self.session.scope
        label = (
            f"Only {self.session.draft.side(scope).name}'s side" if scope else "Every side alike"
        )
        look = widgets.coloured(theme.PAINTS[scope]) if scope else widgets.QUIET
        self.tile(row, "Which side", icon_beside_text("again", label, 20), self._next_scope, look)
        return rest

    def _next_scope(self) -> None:
        scopes = [None, *self.session.draft.colours]
        self.session.scope = scopes[(scopes.index(self.session.scope) + 1) % len(scopes)]
        self.rebuild()


def build_stepper(
    page: Page, box: Box, name: str, value: int, limits: range, change: Callable[[int], object]
) -> None:
    """A number between a "fewer" and a "more" button."""

    def step(way: int) -> None:
        change(value + way)
        page.rebuild()

    width = max(min(box.w * 0.3, 104), theme.ADULT_FINGER)
    fewer, rest = box.cut_left(width, theme.GAP)
    more, middle = rest.cut_right(width, theme.GAP)
    for slot, icon, label, way in ((fewer, "minus", "Fewer", -1), (more, "plus", "More", 1)):
        action = partial(step, way) if value + way in limits else None
        page.tile(slot, f"{label} {name}", icon_only(icon), action)

    def paint(p: Painter, frame: Box) -> None:
        p.text(str(value), frame, min(frame.h * 0.62, 64), theme.WHITE, bold=True)

    page.picture(middle, paint)
