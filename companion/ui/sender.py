"""How a screen sends the table a command, and what a family sees of the reply."""

from collections.abc import Callable
from functools import partial

from companion.gate.gate import Gate
from companion.language.message import Message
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
        self,
        gate: Gate,
        objection_to: Callable[[Command], Message | None],
        navigator: Navigator,
        notice: Callable[[Message], None],
    ) -> None:
        self._gate, self._objection_to = gate, objection_to
        self._navigator, self.notice = navigator, notice

    def __call__(
        self,
        command: Command,
        then: OnTap | None = None,
        refused: Callable[[Message], object] | None = None,
    ) -> None:
        """`then` follows acceptance. A refusal's reason is a notice, unless `refused` takes it."""
        self.asking(command, lambda _accepted: then() if then else None, refused)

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
                tell = refused or self.notice
                tell(reply.reason)
            else:
                then(reply)

        self._gate.send(command, replied)

    def allows(self, command: Command) -> bool:
        """Whether the table would take it, at least from a grown-up."""
        return self._objection_to(command) is None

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

        page = LockPage(question, lambda product: self._gate.send(AnswerSum(product), judged))
        self._navigator.open(page)
