"""Where a person's own page leads: their helping hand, their name's sound and finer switches."""

from collections.abc import Sequence
from functools import partial

from companion.language.message import Message, passage
from companion.person import HANDS, SWITCHES, TALKS, Hand
from companion.rules.helping_hand import LADDER
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.keyboard_page import KeyboardPage
from companion.ui.kit.layout import Box
from companion.ui.kit.options_page import OptionsPage
from companion.ui.kit.page import Page
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import Button, Option
from companion.ui.kit.toggles_page import Toggle, TogglesPage
from companion.ui.navigator import Loading
from companion.ui.screens.context import Context, Flow
from companion.ui.screens.seats.own_settings_page import Change, Now, OwnSettingsPage
from companion.words.helping_hand import MARKS
from companion.words.phrases import NameSound

# The voice's model takes a while to load, and a Pi is slow.
_LISTEN_AGAIN_SECONDS, _MOST_LISTENS = 1.0, 120


class OwnSettings(Flow):
    """`extra` is what else can be done for the player just now, such as changing their colour."""

    def __init__(self, context: Context, now: Now, change: Change, extra: Sequence[Toggle]) -> None:
        super().__init__(context)
        self._now, self._change, self._extra = now, change, extra
        self._greets = False

    def open(self, *, greets: bool = False, above: int | None = None) -> None:
        """For a name that has just been typed, it `greets` them by it."""
        self._greets = greets
        self._nav.open(lambda: Loading(self._listen, self._page), above=above)

    def _listen(self) -> NameSound:
        _, seat = self._now()
        return self._context.sound_of(seat.sounds_like or seat.name)

    def _page(self, sound: NameSound) -> Page:
        names, seat = self._now()
        look = widgets.ALERT if seat.helped else widgets.QUIET
        buttons = [
            Button(Message("helping-hand"), "hand", self._ask_for_a_hand, look),
            Button(Message("more"), "ways", self._open_switches, widgets.QUIET),
        ]
        if seat.name and sound.has_model:
            buttons.insert(0, Button(Message("respell"), "sound", self._respell, widgets.QUIET))
        page = OwnSettingsPage(self._now, self._change, buttons)
        no_recording = None
        if seat.name and not sound.is_recorded:
            no_recording = page.hint = Message("name-is-new", has_model=sound.has_model)
            if sound.has_model:
                self._greet_once_recorded(page, _MOST_LISTENS)
        if self._greets:
            self._greets, hello = False, names.about(seat.colour, "hello")
            page.spoken = passage([no_recording or hello, Message("pick-an-animal")])
        return page

    def _greet_once_recorded(self, page: OwnSettingsPage, tries: int) -> None:
        clock = self._context.clock

        def listen() -> None:
            clock.call_later(0, partial(heard, self._listen()))

        def heard(sound: NameSound) -> None:
            if not self._nav.is_showing(page):
                return
            if sound.is_recorded:
                names, seat = self._now()
                page.hint = page.title.detail
                page.say(names.about(seat.colour, "hello"))
                page.rebuild()
            elif tries:
                self._greet_once_recorded(page, tries - 1)

        clock.call_later(_LISTEN_AGAIN_SECONDS, partial(self._nav.meanwhile, listen))

    def _respell(self) -> None:
        def entered(text: str) -> None:
            self._greets = True
            self._change({"sounds_like": "" if text == seat.name else text}, self._nav.back)

        _, seat = self._now()
        self._nav.open(
            KeyboardPage(Message("respell.hint"), seat.sounds_like or seat.name, entered)
        )

    def _ask_for_a_hand(self) -> None:
        names, seat = self._now()

        def option(hand: Hand | None) -> Option:
            settings: dict[str, object] = {"helped": hand is not None, "hand": hand or "usual"}
            is_theirs = hand == (seat.hand if seat.helped else None)
            title = names.message(f"hand-{hand or 'none'}")
            pick = partial(self._change, settings, partial(self._nav.back_to, here))
            look = widgets.GO if is_theirs else widgets.PAPER
            return Option(title, title.detail, partial(_paint_hand, hand), pick, look)

        here, title = self._nav.bookmark(), Message("helping-hand")
        self._nav.open(OptionsPage(title, title.hint, [option(each) for each in (None, *HANDS)]))

    def _open_switches(self) -> None:
        def change(**settings: object) -> None:
            self._change(settings, page.rebuild)

        def toggles() -> list[Toggle]:
            _, seat = self._now()
            following = TALKS[(TALKS.index(seat.talk) + 1) % len(TALKS)]
            found = [
                Toggle(Message("talk", value=seat.talk), None, partial(change, talk=following))
            ]
            for field, switch in SWITCHES.items():
                is_on = getattr(seat, field)
                found.append(
                    Toggle(Message(switch.label), is_on, partial(change, **{field: not is_on}))
                )
            return [*found, *self._extra]

        names, seat = self._now()
        page = TogglesPage(names.about(seat.colour, "own-ways"), None, toggles)
        self._nav.open(page)


def _paint_hand(hand: Hand | None, p: Painter, box: Box) -> None:
    if hand:
        marks = [MARKS[each] for each in LADDER[hand]]
        art.marks(p, Box.around(box.centre, box.w, min(box.h, 68)), marks, centred=True)
    else:
        art.badge(p, box.centre, min(box.side / 2, 34), "close", theme.SLATE, theme.WHITE)
