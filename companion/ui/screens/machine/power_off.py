"""Asks before switching the appliance off."""

from companion.language.message import Message
from companion.store.folder_reader import FolderReader, Unsaved
from companion.ui.kit import theme, widgets
from companion.ui.kit.art import icon_picture
from companion.ui.kit.options_page import OptionsPage
from companion.ui.kit.titled_page import Option
from companion.ui.kit.widgets import OnTap
from companion.ui.navigator import Loading, Navigator


def ask_power_off(nav: Navigator, reader: FolderReader, power_off: OnTap) -> None:
    def switch_off() -> None:
        wait = Option.of(Message("goodbye"), icon_picture("power"))
        nav.replace(OptionsPage(Message("switching-off"), None, [wait]))
        power_off()

    options = [
        Option(
            Message("keep-playing"), None, icon_picture("play", theme.INK), nav.back, widgets.GO
        ),
        Option(
            Message("switch-off"), None, icon_picture("power", *theme.PAINTS["red"][:2]), switch_off
        ),
    ]

    def page(unsaved: Unsaved) -> OptionsPage:
        hint = Message("whether-kept", unsaved=unsaved)
        return OptionsPage(Message("ask-switch-off"), hint, options)

    nav.open(lambda: Loading(reader.unsaved, page))
