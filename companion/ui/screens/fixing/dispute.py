"""The "Check a move" page of a game that only deals: where it was, where it went, and a verdict."""

from collections.abc import Sequence

from companion.language.message import Message, passage
from companion.rules.board import Spot, spot_of
from companion.rules.disputes import Verdict, judge_alone
from companion.rules.game import Game
from companion.ui.board import trail
from companion.ui.board.board_page import BoardPage
from companion.ui.board.geometry import Geometry
from companion.ui.board.regions import split_body
from companion.ui.kit import art, card_art, theme, widgets
from companion.ui.kit.layout import Box, Point
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import Button
from companion.ui.kit.widgets import OnTap
from companion.words.names import Names
from companion.words.reasons import explain
from companion.words.what_happened import drew


class DisputePage(BoardPage):
    guards_repeats = False  # a pawn often goes to the next square

    def __init__(self, game: Game, board_turns: int, deal_on: OnTap, track: OnTap) -> None:
        super().__init__(board_turns)
        assert game.state.card is not None
        self.board, self._names, self._face = game.board, Names.of(game), game.state.card
        self._team, self._deal_on, self._track = game.state.team_of(game.state.turn), deal_on, track
        self._state = game.state
        self.title = drew(self._names, game.state)
        self.look = widgets.coloured(theme.PAINTS[game.state.turn])
        # Where it was and where it went, as far as they are settled, and the place being touched.
        self._places: list[Spot] = []
        self._touched: Spot | None = None
        self.spoken = self.hint = self._question()

    def build_body(self, box: Box) -> None:
        if len(self._places) == 2:
            upper, _, slot = split_body(box)
            self.picture(upper, self._paint_verdict)
            label = Message("carry-on")
            draw = widgets.icon_beside_text("play", label, 34)
            self.tile(
                slot._replace(x=box.x, w=box.w),
                label,
                draw,
                self._deal_on,
                widgets.GO,
                default=True,
            )
        elif self._touched:
            here = Button(Message("aim-here"), "target", self._settle)
            self.build_nudges(box, self._touched, self._nudge, here, self._team[0])
        else:
            self.picture(box, self._paint_question)

    def buttons(self) -> Sequence[Button]:
        buttons = [Button(Message("back"), "previous", self._go_back, widgets.QUIET)]
        if len(self._team) > 1 and not self._places:
            whose = self._names.about(self._team[1], "partners-pawn")
            buttons.append(Button(whose, "people", self._take_the_partners, widgets.QUIET))
        else:
            track = self._names.message("track-pawns")
            buttons.append(Button(track, "pencil", self._track, widgets.QUIET))
        return buttons

    def paint_pieces(self, p: Painter, g: Geometry) -> None:
        colour = self._team[0]
        spots = [*self._places, *filter(None, [self._touched])]
        for spot in spots[:-1]:
            art.ghost_pawn(p, g.centres[spot], g.pawn_radius, colour)
        for spot in spots[-1:]:
            art.raised_pawn(p, g.centres[spot], g.pawn_radius, colour)
        if len(self._places) == 2:
            self._paint_the_right_way(p, g)

    def touched(self, down: Point, up: Point) -> None:
        spot = self.geometry.spot_at(up)
        if not spot or len(self._places) == 2:
            return
        if spot.owner in (None, self._team[0]) or self._places:
            self._touched = spot
            self.rebuild()
        else:
            assert spot.owner is not None
            self.object_to(self._names.about(spot.owner, "reason-anothers-place"))

    def _nudge(self, way: int) -> None:
        assert self._touched is not None
        self._touched = self.board.nudged(self._team[0], self._touched, way)
        self.rebuild()

    def _settle(self) -> None:
        assert self._touched is not None
        self._ask_about([*self._places, self._touched])

    def _go_back(self) -> None:
        if self._places:
            self._ask_about(self._places[:-1])
        else:
            self._deal_on()

    def _take_the_partners(self) -> None:
        self._team = self._team[::-1]
        self._ask_about([])

    def _ask_about(self, places: list[Spot]) -> None:
        self._places, self._touched = places, None
        self.hint = self._question()
        self.rebuild(keep_highlight=False)
        self.say(self._answer() if len(places) == 2 else self.hint)

    def _question(self) -> Message:
        ids = ("check-a-move.hint", "touch-place", "check-a-move")
        return self._names.message(ids[len(self._places)])

    def _verdict(self) -> Verdict:
        was, went = self._places
        any_home = self._state.has_privilege(self._team[0], "any-home")
        return judge_alone(
            self.board, self._face, self._team[0], was.place, went, any_home=any_home
        )

    def _answer(self) -> Message:
        names, verdict = self._names, self._verdict()
        said = [explain(names, verdict.decision, verdict.refusal)] if verdict.refusal else []
        if leg := verdict.leg:
            if verdict.condition:
                left = verdict.decision.left_after(leg)
                said.append(names.message(f"only-if-{verdict.condition}", count=left))
            else:
                said.append(Message("right-answer"))
            if self._places[1] != spot_of(leg.colour, leg.rest):
                said.append(names.message("reason-must-slide"))
        return passage(said)

    def _paint_the_right_way(self, p: Painter, g: Geometry) -> None:
        """Number the squares that the card counts, so that everyone can see who was right."""
        if leg := self._verdict().counted:
            trail.numbers(p, g, leg.steps[0], {g.centres[spot] for spot in self._places})

    def _paint_question(self, p: Painter, box: Box) -> None:
        p.rect(box, theme.DUSK)
        card, words = box.inset(14).cut_top(box.h * 0.5, 8)
        card_art.decided(p, card, self._names.card(self._face), spins=self.board.edition.spins)
        frame, words = words.cut_left(56, 10)
        p.icon("touch", frame.centre, 56, theme.GOLD)
        p.text(self.hint, words, 28, theme.WHITE, bold=True, align="left")

    def _paint_verdict(self, p: Painter, box: Box) -> None:
        verdict = self._verdict()
        if verdict.condition:
            icon, fill = "help", theme.BRONZE
        elif verdict.leg:
            icon, fill = "done", theme.PAINTS["green"].main
        else:
            icon, fill = "close", theme.PINK
        p.rect(box, theme.CREAM)
        sign, words = box.inset(12, 8).cut_top(68, 4)
        art.badge(p, sign.centre, 34, icon, fill, theme.WHITE)
        p.text(self._answer(), words, 26, bold=True)
