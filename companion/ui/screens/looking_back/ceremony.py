"""The end of a game: its best moments, the winning move, everyone's new sticker, and the winner."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from companion.editions.model import Colour
from companion.language.message import Message, verbatim
from companion.rules.plays import Play
from companion.rules.seats import Setup
from companion.table.events import Announcement, Event, Scene, Spoken
from companion.table.timing import Timer
from companion.ui.board.geometry import Geometry
from companion.ui.board.regions import regions
from companion.ui.board.replay import Replay
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import VIEW, Box
from companion.ui.kit.page import Page
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import Button
from companion.ui.kit.tween import Tween
from companion.ui.kit.widgets import Look, Painted, icon_beside_text, icon_over_text
from companion.ui.screens.context import Context
from companion.ui.screens.looking_back.podium import paint_confetti, paint_podium
from companion.ui.screens.looking_back.sticker_art import paint_sticker
from companion.words.moments import moment
from companion.words.phrases import Phrase
from companion.words.stickers import Sticker

_CONFETTI_SECONDS, _STILL_SECONDS = 6.0, 4.0
# The win is announced first. The moments wait for that, unless the voice never reports back.
_OPENING_SECONDS, _LONGEST_OPENING_SECONDS = 4.0, 20.0


class Outcome(NamedTuple):
    """What a game has brought its players."""

    scene: Scene
    seats_at_the_win: Setup
    stickers: dict[Colour, Sticker]
    # Each player's score and running total, in a game for points.
    points: dict[Colour, tuple[int, int]]


class CeremonyPage(Page):
    """Its buttons work throughout. None is Enter's, so a stray press cannot sweep it away."""

    def __init__(
        self, context: Context, outcome: Outcome, buttons: Sequence[Button], *, is_over: bool
    ) -> None:
        super().__init__()
        self._clock, self._pace = context.clock, context.pace()
        self._board_turns = context.settings().board_turns
        self._outcome, self._buttons = outcome, buttons
        # None until they have been worked out.
        self._moments: Sequence[Play] | None = None
        # The moment that is being replayed. The podium shows before them, and once it `is_over`.
        self.play: Play | None = None
        self.is_over, self._is_speaking = is_over, not context.settings().muted
        self._replay: Replay | None = None
        self._confetti, self._fallen = Painted(VIEW.box), 1.0
        self._falling = Tween(self._clock)
        self._waiting: Timer | None = None
        # The finger that tapped Done may still be tapping.
        self._ready = not self._pace.done_wait
        self._timer = self._clock.call_after_frame(self._pace.done_wait, self._wake)
        self._began = self._clock.now()

    def shown(self) -> None:
        if not self.is_over:
            self._throw_confetti()
            self._wait(_OPENING_SECONDS, self._begin_when_ready)

    def give_moments(self, moments: Sequence[Play]) -> None:
        """From any thread."""
        self._moments = moments

    def hear(self, event: Event) -> None:
        if isinstance(event, Announcement | Spoken):
            self._is_speaking = isinstance(event, Announcement)

    def leave(self) -> None:
        self._timer.cancel()
        self._falling.cancel()
        self._stop()

    def skip_animation(self) -> bool:
        self._falling.finish()
        return False  # nothing hides the buttons, so "Play again" is still one tap

    def on_touch_down(self, touch: Any) -> bool:
        if not super().on_touch_down(touch) and self._ready and not self.is_over:
            self._end()
        return True

    def build(self, box: Box) -> None:
        area = regions(box)
        large, players = area.body.cut_bottom(theme.CHILD_FINGER, theme.GAP)
        if self.play:
            self.add_widget(self._replay_of(self.play, area.board))
            self.picture(area.header, partial(_paint_caption, self.play))
        else:
            # The podium has its own title, so whatever is under the header takes its room.
            stage, (scene, seats, *_) = area.board, self._outcome
            if box.is_wide:
                players = players._replace(y=area.header.y, h=players.bottom - area.header.y)
            else:
                stage = area.header._replace(h=area.board.bottom - area.header.y)
            self.picture(stage, partial(paint_podium, scene=scene, seats=seats))
        main, *others = self._buttons
        if not self.is_over:  # nothing hurries a child past her sticker
            main = main._replace(look=widgets.QUIET)
        self._add_button(large, main, icon_beside_text(main.icon, main.label, 32))
        slots = (area.tools.columns if area.tools.is_wide else area.tools.rows)(len(others), 4)
        for slot, button in zip(slots, others, strict=True):
            self._add_button(slot, button, icon_over_text(button.icon, button.label))
        self._build_players(players)
        self._confetti = self.picture(VIEW.box, lambda p, box: paint_confetti(p, box, self._fallen))

    def _add_button(self, box: Box, button: Button, draw: widgets.TileArt) -> None:
        self.tile(box, button.label, draw, button.on_tap if self._ready else None, button.look)

    def _build_players(self, box: Box) -> None:
        scene = self._outcome.scene
        colours = sorted(scene.state.pawns, key=lambda colour: colour not in scene.state.winners)
        for slot, colour in zip(box.rows(max(len(colours), 3), 1), colours, strict=False):
            slot = slot.inset(0, min(1.5, (slot.h - 52) / 2))
            sticker = self._outcome.stickers.get(colour)
            draw = partial(self._paint_player, colour)
            if sticker and self.is_over:
                speak = partial(self.say, *self._sticker_words(colour))
                self.tile(slot, sticker.words, draw, speak, id=f"sticker:{colour}")
            else:
                self.picture(slot, partial(_flat, draw))

    def _wake(self) -> None:
        self._ready = True
        self.rebuild()

    def _wait(self, seconds: float, then: Callable[[], None]) -> None:
        self._waiting = self._clock.call_later(seconds, then)

    def _begin_when_ready(self) -> None:
        is_patient = self._clock.now() - self._began < _LONGEST_OPENING_SECONDS
        if is_patient and (self._moments is None or self._is_speaking):
            self._wait(0.25, self._begin_when_ready)
        else:
            self._show(self._moments or ())

    def _show(self, moments: Sequence[Play]) -> None:
        if not moments:
            self._end()
            return
        # Or a child would take the first one for a move to make.
        opening = [] if self.play else [Phrase(Message("look-back"))]
        self.play, go_on = moments[0], partial(self._show, moments[1:])
        self._falling.finish()
        self.rebuild()
        animal = self._outcome.seats_at_the_win.seat(self.play.colour).animal
        self.say(*opening, Phrase(moment(self.play).title, animal))
        if self._replay and self._pace.animated:
            self._replay.act(self.play, go_on)
        else:
            self._wait(_STILL_SECONDS, go_on)

    def _end(self) -> None:
        """The others' stickers first, so that the last word is the winner's."""
        self._stop()
        self.play, self.is_over = None, True
        self.rebuild()
        self._throw_confetti()
        scene, seats, *_ = self._outcome
        winners = scene.state.winners
        in_turn = sorted(scene.state.pawns, key=lambda colour: colour in winners)
        stickers = [phrase for colour in in_turn for phrase in self._sticker_words(colour)]
        cheers = [Phrase(None, seats.seat(colour).animal) for colour in winners]
        self.say(*stickers, Phrase(scene.prompt.title, "win"), *cheers)

    def _stop(self) -> None:
        if self._waiting:
            self._waiting.cancel()
        if self._replay:
            self._replay.stop()

    def _sticker_words(self, colour: Colour) -> list[Phrase]:
        if not (sticker := self._outcome.stickers.get(colour)):
            return []
        name = Message("sticker-for", player=self._outcome.scene.names.player(colour))
        return [Phrase(name, "token"), Phrase(sticker.words)]

    def _throw_confetti(self) -> None:
        def fall(share: float) -> None:
            self._fallen = share
            self._confetti.repaint()

        if self._pace.animated:
            self._falling.start(_CONFETTI_SECONDS, fall, partial(fall, 1))

    def _replay_of(self, play: Play, box: Box) -> Replay:
        """The same one from moment to moment, since its pictures of the board are slow to draw."""
        old = self._replay
        if old and old.geometry.board is play.board and old.geometry.box == box:
            replay = old
        else:
            replay = Replay(Geometry(play.board, box, self._board_turns), self._clock)
        self._replay = replay
        replay.rest(play)
        return replay

    def _paint_player(self, colour: Colour, p: Painter, box: Box, look: Look) -> None:
        scene, seats, stickers, points = self._outcome
        radius = min(box.h * 0.42, 34)
        frame, rest = box.inset(8, 0).cut_left(2 * radius + 4, 8)
        seat = seats.find(colour) or scene.setup.seat(colour)
        art.player(p, frame.centre, radius, seat, cheers=self.is_over)
        gift, words = rest.cut_right(2 * radius + 10, 4)
        if colour in stickers and self.is_over:
            paint_sticker(p, gift.centre, radius * 1.1, stickers[colour])
        elif colour in stickers:
            p.icon("burst", gift.centre, radius * 2.2, theme.GOLD)
            p.glyph("?", gift.centre, radius, theme.INK)
        words = Box.around(words.centre, words.w, min(words.h, 56))
        if colour in points:
            score, words = words.cut_bottom(words.h * 0.42)
            game, total = points[colour]
            scored = Message("score-table", game=verbatim(game), total=verbatim(total))
            p.text(scored.detail, score, 17, look.soft_ink, align="left")
        p.text(scene.names.player(colour), words, 26, look.ink, bold=True, align="left")


def _paint_caption(play: Play, p: Painter, box: Box) -> None:
    paint = theme.PAINTS[play.colour]
    p.rect(box, paint.main)
    frame, words = box.inset(8, 4).cut_left(56, 8)
    art.player(p, frame.centre, 26, play.setup.seat(play.colour), cheers=True)
    p.text(moment(play).title, words, 24, paint.on_main, bold=True, align="left")


def _flat(draw: widgets.TileArt, p: Painter, box: Box) -> None:
    p.rect(box, theme.DUSK)
    draw(p, box, widgets.QUIET)
