"""A page with keys, which a real keyboard can press too."""

from companion.language.message import Message, verbatim
from companion.ui.kit import widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.titled_page import TitledPage
from companion.ui.kit.widgets import OnTap, Tile, icon_only, text_only


class TypingPage(TitledPage):
    takes_typing = True

    def key(self, box: Box, sign: str, on_tap: OnTap) -> Tile:
        label = verbatim(sign)
        return self.tile(box, label, text_only(label, 34), on_tap, id=f"key:{sign}", rapid=True)

    def erase_key(self, box: Box, on_tap: OnTap) -> None:
        self.tile(box, Message("erase"), icon_only("erase"), on_tap, widgets.QUIET, rapid=True)
