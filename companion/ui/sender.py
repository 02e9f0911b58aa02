"""How a screen sends the table a command, and what a family sees of the reply."""

from collections.abc import Callable
from functools import partial

from companion.language.message import Message
from companion.table.command_handler import CommandHandler
from companion.table.commands import (
    Accepted,
    AnswerSum,
    ChangeSettings,
    Command,
    NeedsGrownUp,
    Refused,
    Reply,
)
from companion.ui.kit.lock_page import LockPage
from companion.ui.kit.widgets import OnTap
from companion.ui.navigator import Navigator


class Sender:
    def __init__(
        self, handler: CommandHandler, navigator: Navigator, notice: Callable[[Message], None]
    ) -> None:
        self._handler, self._navigator, self.notice = handler, navigator, notice

    def __call__(
        self,
        command: Command,
        then: OnTap | None = None,
        refused: Callable[[Message], object] | None = None,
    ) -> None:
        """`then` follows acceptance. A refusal's reason is a notice, unless `refused` takes it."""
        self.asking(command, lambda _accepted: then and then(), refused)

    def asking(
        self,
        command: Command,
        then: Callable[[Accepted], object],
        refused: Callable[[Message], object] | None = None,
    ) -> None:
        """The same, for a caller that needs what the reply carries."""
        releases = [self._navigator.hold()]

        def replied(reply: Reply) -> None:
            if releases:
                releases.pop()()
            if isinstance(reply, NeedsGrownUp):
                self._ask_a_grown_up(reply)
            elif isinstance(reply, Refused):
                (refused or self.notice)(reply.reason)
            else:
                then(reply)

        self._handler.send(command, replied)

    def allows(self, command: Command) -> bool:
        """Whether the table would take it, at least from a grown-up."""
        return self._handler.objection_to(command) is None

    def if_allowed(self, command: Command, then: OnTap) -> OnTap | None:
        """For a tile, which is dimmed when the table would refuse its command."""
        return partial(self, command, then) if self.allows(command) else None

    def settings(self, **values: object) -> None:
        self(ChangeSettings(values))

    def _ask_a_grown_up(self, question: NeedsGrownUp) -> None:
        def judged(reply: Reply) -> None:
            if isinstance(reply, NeedsGrownUp):
                page.ask_again(reply)
            else:
                self._navigator.forget_top()

        page = LockPage(question, lambda product: self._handler.send(AnswerSum(product), judged))
        self._navigator.open(page)
