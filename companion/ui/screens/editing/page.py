"""What the editor's pages share: the draft, and the buttons that lead on from each page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from msgspec.structs import replace

from companion.editions import edits
from companion.editions.default_words import side_name
from companion.editions.edits import SideEdit, on_sides
from companion.editions.model import Chance, Colour, Edition, Side
from companion.language.message import Message, passage, verbatim
from companion.rules.board import Board
from companion.ui.board.board_page import BoardPage
from companion.ui.kit import theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Page
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import Button
from companion.ui.kit.widgets import icon_beside_text, icon_only
from companion.ui.navigator import Navigator

_STACK = 24


@dataclass
class EditionDraft:
    edition: Edition
    board_turns: int
    # Which character has which colour in the family's own set.
    pairing: dict[Colour, str]
    # For a question that needs a page of its own, such as the keyboard.
    nav: Navigator
    # The side that edits apply to, or None for all four.
    scope: Colour | None = None
    # What a step has thrown away, for its opposite to bring back.
    _resized: dict[Colour, tuple[Side, Side]] = field(default_factory=dict)
    _other_chance: Chance | None = None
    _stack_is_ours: bool = False

    def resize(self, squares: int, side: Side) -> Side:
        if side.colour in self._resized:
            side = edits.regrown(side, *self._resized[side.colour])
        resized = edits.resized(side, squares)
        self._resized[side.colour] = resized, side
        return resized

    def swap_chance(self) -> None:
        """From cards to a spinner, or back."""
        chance, count = self.edition.chance, 4 if self.edition.spins else 1
        faces = {face: count for face, had in chance.faces.items() if had}
        other = self._other_chance or Chance("cards" if self.edition.spins else "spinner", faces)
        self.edition, self._other_chance = replace(self.edition, chance=other), chance

    def match_stack_to_spaces(self) -> None:
        """A star is no use without a stack, so the first brings one and the last takes it away."""
        has_spaces = any(side.token_spaces for side in self.edition.sides)
        if has_spaces and not self.edition.has_tokens:
            self._stack_is_ours = True
        if self._stack_is_ours:
            self._stack_is_ours = has_spaces
            characters = (self.edition.tokens.characters or _STACK) if has_spaces else 0
            self.edition = edits.in_section(self.edition, "tokens", characters=characters)

    def edit_sides(self, edit: SideEdit) -> None:
        self.edition = on_sides(self.edition, self.scope, edit)


class EditorPage(BoardPage):
    """One question, beside a live picture of the draft."""

    def __init__(self, draft: EditionDraft, question: Message, buttons: Sequence[Button]) -> None:
        super().__init__(draft.board_turns)
        self.draft, self.title, self.hint, self._buttons = draft, question, question.hint, buttons
        self.spoken = passage([question, question.hint])

    def build(self, box: Box) -> None:
        self.board = Board(self.draft.edition)
        super().build(box)

    def buttons(self) -> Sequence[Button]:
        return self._buttons

    def build_scope(self, box: Box) -> Box:
        """Add the switch between all sides and one, and return the room that is left."""
        row, rest = box.cut_top(56, theme.GAP)
        scope = self.draft.scope
        label = Message("which-side.all")
        if scope:
            label = Message("which-side.one", colour=side_name(self.draft.edition.side(scope)))
        look = widgets.coloured(theme.PAINTS[scope]) if scope else widgets.QUIET
        self.tile(
            row, Message("which-side"), icon_beside_text("cycle", label, 20), self._next_scope, look
        )
        return rest

    def _next_scope(self) -> None:
        scopes = [None, *self.draft.edition.colours]
        self.draft.scope = scopes[(scopes.index(self.draft.scope) + 1) % len(scopes)]
        self.rebuild()


def build_stepper(
    page: Page, box: Box, what: str, value: int, limits: range, change: Callable[[int], object]
) -> None:
    """A number between a "fewer" and a "more" button. `what` is the catalogue's key for it."""

    def step(way: int) -> None:
        change(value + way)
        page.rebuild()

    width = max(min(box.w * 0.3, 104), theme.ADULT_FINGER)
    fewer, rest = box.cut_left(width, theme.GAP)
    more, middle = rest.cut_right(width, theme.GAP)
    for slot, icon, id, way in ((fewer, "minus", "fewer", -1), (more, "plus", "more-of", 1)):
        on_tap = partial(step, way) if value + way in limits else None
        page.tile(
            slot, Message(id, what=what), icon_only(icon), on_tap, id=f"{id}:{what}", rapid=True
        )

    def paint(p: Painter, frame: Box) -> None:
        p.text(verbatim(value), frame, min(frame.h * 0.62, 64), theme.WHITE, bold=True)

    page.picture(middle, paint)
