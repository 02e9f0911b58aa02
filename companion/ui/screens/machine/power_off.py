"""Asks before switching the appliance off."""

from companion.language.message import Message
from companion.ui.kit import theme, widgets
from companion.ui.kit.art import icon_picture
from companion.ui.kit.options_page import OptionsPage
from companion.ui.kit.titled_page import Option
from companion.ui.kit.widgets import OnTap
from companion.ui.navigator import Navigator


def ask_power_off(nav: Navigator, power_off: OnTap) -> None:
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
    title = Message("ask-switch-off")
    nav.open(OptionsPage(title, title.hint, options))
