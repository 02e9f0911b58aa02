"""A whole screen, with the tiles that Tab and Enter reach."""

from collections.abc import Hashable

from kivy.uix.widget import Widget

from companion.language.message import Message
from companion.table.events import Event
from companion.ui.kit import theme, widgets
from companion.ui.kit.art import Picture
from companion.ui.kit.language import LANGUAGE
from companion.ui.kit.layout import VIEW, Box, Point
from companion.ui.kit.widgets import Look, OnTap, Painted, Still, Tile, TileArt
from companion.words.phrases import Speak


class Page(Widget):
    """Subclasses lay themselves out in `build`, which runs again whenever anything changes."""

    # What the voice says when the page opens.
    spoken: Message | None = None
    # How far through a series of pages this one is, shown as a bar along the top.
    progress = 0.0
    # Whether the finger that opened the page must wait a moment before it counts here.
    guards_repeats = True
    takes_typing = False
    smallest_text = theme.SMALLEST_TEXT

    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[Tile] = []
        # The index of the tile that Enter takes, if any. It is drawn once a key has been used.
        self.highlight: int | None = None
        self.shows_highlight = False
        # The navigator and the shell fill these in before the page is shown.
        self.back: OnTap | None = None
        self.say: Speak = lambda *_sentences: None
        # How many slow things it is waiting for.
        self.holds = 0
        self._lasting: dict[Hashable, Tile] = {}

    @property
    def is_live(self) -> bool:
        """A second finger can lift after the first has led to another page."""
        return self.parent is not None and not self.holds

    def build(self, box: Box) -> None:
        """Add the page's pictures and tiles."""

    def shown(self) -> None:
        """It is on the screen, and has been announced."""

    def button_pressed(self) -> None:
        """A real button or Space has gone down, whatever else comes of it."""

    def takes_press(self) -> bool:
        """Act on a tap of the button in one-button play, unless it is to step through the tiles."""
        return False

    def typed(self, text: str) -> None:
        """From a real keyboard, if the page `takes_typing`. A backspace is "\\b"."""

    def tile_at(self, point: Point) -> Tile | None:
        return next((tile for tile in self.tiles if tile.box.contains(point)), None)

    def hear(self, event: Event) -> None:
        """The table's events, while this page is showing."""

    def leave(self) -> None:
        """Stop any timers: the page is going."""

    def skip_animation(self) -> bool:
        """End a running animation, and say whether there was one."""
        return False

    def rebuild(self, *, keep_highlight: bool = True) -> None:
        before = self.highlight
        self.clear()
        self.tiles, self.highlight = [], None
        self.build(VIEW.box.inset(theme.MARGIN))
        self._match_text_sizes()
        if self.progress:
            bar = VIEW.box._replace(w=VIEW.box.w * self.progress, h=4)
            self.picture(bar, lambda p, box: p.rect(box, theme.GOLD, 0))
        if keep_highlight and self.shows_highlight and before is not None and self.tiles:
            self.highlight = min(before, len(self.tiles) - 1)
        self.draw_highlight()

    def clear(self) -> None:
        """Widgets wait for the garbage collector, so their drawings are let go of now."""
        for child in self.children:
            if not isinstance(child, Still) and child not in self._lasting.values():
                child.canvas.before.clear()
        self.clear_widgets()

    def picture(self, box: Box, picture: Picture) -> Painted:
        painted = Painted(box, picture, self.smallest_text)
        self.add_widget(painted)
        return painted

    def tile(
        self,
        box: Box,
        label: Message,
        draw: TileArt,
        on_tap: OnTap | None,
        look: Look = widgets.PAPER,
        *,
        default: bool = False,
        id: str = "",
        rapid: bool = False,
        lasting: bool = False,
    ) -> Tile:
        """Add a button. With no `on_tap` it is dimmed, and the `default` one is Enter's.

        Its `id` is that of its label's message, unless it is given one. A `rapid` one, such
        as a key or a stepper, takes every tap. A `lasting` one looks the same whenever its label
        does, and is drawn only once.
        """

        def act() -> None:
            if on_tap and self.is_live:
                on_tap()

        key = (VIEW.rectangle(box), LANGUAGE.text(label), look, on_tap is None) if lasting else None
        tap = act if on_tap else None
        tile = self._lasting.get(key) or Tile(
            box, id or label.id, label, draw, tap, look, self.smallest_text
        )
        if key:
            self._lasting[key] = tile
        tile.on_tap, tile.is_rapid = tap, rapid
        self.add_widget(tile)
        if on_tap:
            if default:
                self.highlight = len(self.tiles)
            self.tiles.append(tile)
        return tile

    def add_tile(self, tile: Tile) -> None:
        """For a kind of tile that `tile` does not make."""
        self.add_widget(tile)
        self.tiles.append(tile)

    def move_highlight(self, step: int) -> None:
        if self.tiles:
            start = self.highlight
            if start is None:
                start = -1 if step > 0 else 0
            self.highlight = (start + step) % len(self.tiles)
        self.draw_highlight()

    def take_highlighted(self) -> None:
        if self.highlight is not None:
            self.tiles[self.highlight].activate()

    def draw_highlight(self) -> None:
        for index, tile in enumerate(self.tiles):
            wanted = self.shows_highlight and index == self.highlight
            if tile.highlighted != wanted:
                tile.highlighted = wanted
                tile.repaint()

    def _match_text_sizes(self) -> None:
        """Where one of a set of tiles had to shrink its words, shrink the others' to match."""
        alike: dict[tuple[int, int, float], list[tuple[Painted, float]]] = {}
        for child in self.children:
            for text in child.written if isinstance(child, Painted) else ():
                kind = round(child.box.w), round(child.box.h), text.asked
                alike.setdefault(kind, []).append((child, text.size))
        changed = set()
        for (*_, asked), sizes in alike.items():
            least = min(size for _, size in sizes)
            if len({child for child, _ in sizes}) == 1:
                continue
            for child, size in sizes:
                if size > least:
                    child.limits[asked] = least
                    changed.add(child)
        for child in changed:
            child.repaint()
