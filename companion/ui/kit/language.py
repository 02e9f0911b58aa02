"""The language of the window. Like its size, there is one for all that is drawn in it."""

from companion.language.catalogue import english
from companion.language.message import Message


class ScreenLanguage:
    def __init__(self) -> None:
        self.catalogue = english()

    def text(self, message: Message | None) -> str:
        return self.catalogue.text(message) if message else ""


LANGUAGE = ScreenLanguage()
