"""A USB stick: a backup, a restore, the report for a bug, and a game's export."""

from collections.abc import Callable
from functools import partial

from companion.language.message import Message, Tell, passage, verbatim
from companion.rules.game import Game
from companion.store.backup import Backup
from companion.store.stick_files import number_of
from companion.table.commands import Accepted, Restore
from companion.ui.kit import theme
from companion.ui.kit.art import icon_picture
from companion.ui.kit.layout import Box
from companion.ui.kit.options_page import OptionsPage
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import Button, Option, TitledPage
from companion.ui.machine import Stick
from companion.ui.navigator import Route
from companion.ui.screens.context import Context, Flow


class _OutcomePage(TitledPage):
    def __init__(self, said: Message, *, worked: bool) -> None:
        is_out = said.id in ("stick.missing", "stick.pulled")
        title = Message("stick-done" if worked else "stick-failed")
        super().__init__(title, None if is_out else Message("pull-the-stick"))
        paint = theme.PAINTS["green" if worked else "yellow"]
        self._said, self._sign = said, icon_picture("done" if worked else "warning", *paint[:2])

    def build_content(self, box: Box) -> None:
        self.picture(self.footer(box, [Button(Message("done"), "done", self.back)]), self._paint)

    def _paint(self, p: Painter, box: Box) -> None:
        p.rect(box, theme.DUSK)
        sign, words = Box.around(box.centre, box.w - 48, 260).cut_top(120, 16)
        self._sign(p, sign)
        p.text(self._said, words, 28, theme.WHITE, bold=True, top=True)


class StickPages(Flow):
    """A restore ends on the screen that `opening` gives, since the saved games have changed."""

    def __init__(self, context: Context, stick: Stick, opening: Callable[[], Route]) -> None:
        super().__init__(context)
        self._stick, self._opening = stick, opening

    def open(self) -> None:
        def option(id: str, icon: str, on_tap: Callable[[], None]) -> Option:
            return Option.of(Message(id), icon_picture(icon), on_tap)

        options = [
            option("stick-back-up", "export", partial(self._write, self._stick.back_up)),
            option("stick-restore", "import", self._find_backups),
            option("stick-report", "spanner", partial(self._write, self._stick.report)),
        ]
        title = Message("usb-stick")
        self._nav.open(OptionsPage(title, title.hint, options))

    def export(self, game: Game) -> None:
        self._write(partial(self._stick.export, game))

    def _write(self, job: Callable[[Tell, Tell], None]) -> None:
        busy = self._busy()
        job(partial(self._end, busy, worked=True), partial(self._end, busy))

    def _find_backups(self) -> None:
        def found(names: list[str]) -> None:
            if not self._nav.is_showing(busy):
                return
            if not names:
                self._end(busy, Message("stick.no-backup"))
                return
            # An older backup would bring back what has been deleted since, so a grown-up chooses.
            options = list(map(self._offer, names))
            question = Message("which-backup")
            self._nav.replace(OptionsPage(question, question.hint, options, a_sheet=3))

        busy = self._busy()
        self._stick.find_backups(found, partial(self._end, busy))

    def _offer(self, name: str) -> Option:
        number = number_of(name)
        title = Message("backup-number", number=number) if number else Message("named-backup")
        restore = partial(self._restore, name)
        return Option(title, verbatim(name), icon_picture("import"), restore, id=name)

    def _restore(self, name: str) -> None:
        def read(backup: Backup) -> None:
            if self._nav.is_showing(busy):
                self._send.asking(Restore(backup), restored, partial(self._end, busy))

        def restored(reply: Accepted) -> None:
            page = _OutcomePage(passage(reply.news or [Message("stick.nothing-new")]), worked=True)
            self._nav.start_over(self._opening(), page)

        busy = self._busy()
        self._stick.read(name, read, partial(self._end, busy))

    def _busy(self) -> OptionsPage:
        """It has a way back, so that a stick that hangs traps nobody."""
        title = Message("stick-busy")
        page = OptionsPage(title, None, [Option(title.detail, None, icon_picture("stick"))])
        page.spoken = None  # it is mostly gone before it could be said
        self._nav.open(page)
        return page

    def _end(self, busy: OptionsPage, said: Message, *, worked: bool = False) -> None:
        if self._nav.is_showing(busy):
            self._nav.replace(_OutcomePage(said, worked=worked))
        else:
            self._stick.notice(Message("stick.and-safe", said=said) if worked else said)
