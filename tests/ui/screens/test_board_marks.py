"""The arrows, numbers and close-ups that are drawn for a move."""

import math
from itertools import combinations, islice
from statistics import median

import pytest

from companion.rules.board import spot_of
from companion.rules.moves import legal_moves
from companion.ui.board import framing
from companion.ui.board.geometry import Geometry
from companion.ui.board.nudges import nudge_angle
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from tests.support.editions import EDITIONS, name_of
from tests.support.games import decisions
from tests.support.positions import game_at


@pytest.mark.parametrize("edition", EDITIONS, ids=name_of)
def test_a_nudge_arrow_points_the_way_that_the_pawn_goes(family, edition):
    geometry, board = family.sit_down_to(game_at(edition)).geometry, family.game.board
    for place in board.route["red"][:-1]:
        here, there = (spot_of("red", each) for each in (place, *board.forward("red", place, 1)))
        for spot, to in ((here, there), (there, here)):
            angle = math.radians(nudge_angle(geometry, spot, to))
            (x, y), (to_x, to_y) = geometry.centres[spot], geometry.centres[to]
            along = (to_x - x) * math.cos(angle) + (to_y - y) * math.sin(angle)
            assert along >= 0.7 * math.dist((x, y), (to_x, to_y))


@pytest.mark.parametrize("turns", range(4))
@pytest.mark.parametrize("square", [7, 22, 37, 52])
def test_no_arrow_of_a_ten_points_against_its_pawn(family, monkeypatch, turns, square):
    """On the board each arrow runs from the pawn to its end, and no tile has another."""
    arrows, icons, arrow, icon = [], set(), Painter.arrow, Painter.icon
    monkeypatch.setattr(Painter, "arrow", lambda p, *how: (arrows.append(how[0]), arrow(p, *how)))
    monkeypatch.setattr(Painter, "icon", lambda p, *how: (icons.add(how[0]), icon(p, *how)))
    (family.folder / "settings.toml").write_text(f"board_turns = {turns}")
    family.sit_down_to(game_at("classic", "10", red=[square]))
    for leg, points in zip(family.prompt.ways, arrows[-2:], strict=True):
        end = family.geometry.centre("red", leg.target)
        start = family.geometry.centre("red", leg.origin)
        assert math.dist(points[0], start) < math.dist(points[0], end)
        assert math.dist(points[-1], end) < math.dist(points[-1], start)
    assert "arrow" not in icons


@pytest.mark.parametrize("edition", EDITIONS, ids=name_of)
def test_a_close_up_shows_every_counted_square_and_magnifies_them(edition):
    box, zooms = Box(6, 6, 468, 468), []
    for game in islice(decisions(edition, players=4, seed=3), 150):
        whole = Geometry(game.board, box)
        for move in legal_moves(game.decision)[:3]:
            shots = framing.shots(game.state.pawns, move.steps, None)
            assert [step for shot in shots for step in shot.steps] == list(move.steps)
            for pane in framing.panes(whole, shots, box):
                first = pane.shot.steps[0]
                for place in first.path if first.kind in ("forward", "back") else ():
                    point = pane.on_the_screen(whole.centre(first.colour, place))
                    assert pane.box.inset(whole.cell * pane.zoom / 2).contains(point)
                    zooms.append(pane.zoom)
    assert min(zooms) > 0.8
    assert median(zooms) > 1.4


@pytest.mark.parametrize("red", [[6, 20], [6, 21], [8, 18]], ids=str)
def test_a_close_up_of_a_split_shows_where_each_portal_comes_out(red):
    game, box = game_at("phineas-ferb", "7", red=red), Box(6, 6, 468, 468)
    whole, exits = Geometry(game.board, box), 0
    for move in legal_moves(game.decision):
        for pane in framing.panes(whole, framing.shots(game.state.pawns, move.steps, None), box):
            assert pane.zoom > 0.8
            for step in (each for each in pane.shot.steps if each.kind == "teleport"):
                assert pane.box.contains(pane.on_the_screen(whole.centre("red", step.path[-1])))
                exits += 1
    assert exits


@pytest.mark.parametrize("red", [[41, 43], [13, 14], [59, 1], [20, 21], ["safe1", 1]], ids=str)
def test_no_two_counts_of_a_split_overlap(family, red):
    def check():
        board = family.page.board
        layers = [each for each in board.walk(restrict=True) if each is not board.hub]
        drawn = [text for each in layers for text in getattr(each, "written", ())]
        counts = [each.box for each in drawn if each.text.isdigit()]
        assert counts
        assert not any(one.overlaps(other) for one, other in combinations(counts, 2))

    family.sit_down_to(game_at("classic", "7", red=red, blue=[46, 17, 2]))
    for pawn in range(len(family.prompt.choices)):
        family.choose(pawn)
        check()
        for count in range(len(family.prompt.choices)):
            family.choose(count)
            check()
            family.tap("Back")
        family.tap("Back")
