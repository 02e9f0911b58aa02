"""What each place on a board is worth, found by trying every face there with a lone pawn."""

from collections.abc import Iterator
from functools import lru_cache

import msgspec
import numpy as np
from numpy.typing import NDArray

from companion.editions.model import FACES, Colour, Edition
from companion.rules import pawn_moves, power_ups
from companion.rules.board import HOME, START, Board, Place, Spot, is_safe, spot_of
from companion.rules.cards import PRINTED, Card
from companion.rules.moves import Decision, attempts
from companion.rules.pawn_moves import Leg
from companion.rules.position import Pawn

Floats = NDArray[np.float32]

# Draws are counted in twenties, which keeps the network's inputs near 1.
DRAW = 1 / 20
# Stands for "no such move" among amounts of draws.
NEVER = 99.0
# Which of the traits is the draws to Home.
DRAWS_TRAIT = 4
_SWEEPS = 300
_NEAR_HOME = 12
_STRETCHES = 10


class Survey:
    """Tables with a row for each place of each colour."""

    def __init__(self, board: Board) -> None:
        self.board = board
        colours = board.edition.colours
        self._cards = [board.cards[face] for face in FACES]
        self._places = [(c, place) for c in colours for place in (START, *board.route[c])]
        self.rows: dict[Colour, dict[Place, int]] = {colour: {} for colour in colours}
        self._rows_at: dict[Spot, list[int]] = {}
        for row, (colour, place) in enumerate(self._places):
            self.rows[colour][place] = row
            if place not in (START, HOME):
                self._rows_at.setdefault(spot_of(colour, place), []).append(row)
        self.in_start = np.array([place == START for _, place in self._places])
        self.on_track = np.array([isinstance(place, int) for _, place in self._places])
        self.racing = np.array([place != HOME for _, place in self._places])
        self.seat = np.array([colours.index(colour) for colour, _ in self._places])
        self.home_row = np.array([self.rows[colour][HOME] for colour, _ in self._places])
        counts = np.array([board.edition.chance.faces.get(face, 0) for face in FACES])
        self._odds = counts / counts.sum()

        # The two rows that a face can lead to (a 10 has two ways), or -1.
        self._leads_to = np.full((len(self._places), len(FACES), 2), -1)
        # A bit for each face with which a pawn on one row lands on, or sweeps, another.
        self.hits = np.zeros((len(self._places),) * 2, np.uint16)
        self._try_every_face()

        # The draws that a lone pawn can expect to need to get Home.
        self.draws = self._draws_to_home()
        # The draws that a bump costs.
        self.loss = self.draws[[self.rows[c][START] for c, _ in self._places]] - self.draws
        # The draws that each face saves.
        self.gain = self.draws[:, None] - self._best_after(self.draws)
        # The draws that a dash saves.
        self.dash = (
            self.draws - self.draws[list(map(self._row_after_dash, range(len(self._places))))]
        )
        # The draws that each colour would need after taking this pawn's square.
        self.taken_by = np.array(
            [[self._draws_from(c, place) for c in colours] for _, place in self._places], np.float32
        )
        self.traits = np.array([self._traits(row) for row in range(len(self._places))], np.float32)
        # So a pawn in Home is as good as absent, and one network suits any number of pawns.
        self.traits[~self.racing] = 0

    def _try_every_face(self) -> None:
        for row, (colour, place) in enumerate(self._places):
            struck: dict[int, int] = {}
            for index, card in enumerate(self._cards):
                whole = self._whole_legs(colour, place, card)
                for way, leg in enumerate(whole):
                    self._leads_to[row, index, way] = self.rows[colour][leg.rest]
                for leg in [*whole, *self._split_legs(colour, place, card)]:
                    for victim in self._rows_struck(leg):
                        struck[victim] = struck.get(victim, 0) | 1 << index
            struck.pop(row, None)
            self.hits[row, list(struck)] = list(struck.values())
            if place == START:
                exposed = self.on_track & [other != colour for other, _ in self._places]
                bits = (1 << at for at, card in enumerate(self._cards) if card.bumps_from_start)
                self.hits[row, exposed] |= sum(bits)

    def _row_after_dash(self, row: int) -> int:
        colour, place = self._places[row]
        leg = power_ups.dash(self.board, {colour: (place,)}, Pawn(colour, 0))
        return self.rows[colour][leg.rest] if isinstance(leg, Leg) else row

    def _whole_legs(self, colour: Colour, place: Place, card: Card) -> list[Leg]:
        ways = attempts(
            Decision.alone(self.board, {colour: (place,)}, card.face, colour), colour, 0
        )
        return [leg for leg in ways if isinstance(leg, Leg)]

    def _split_legs(self, colour: Colour, place: Place, card: Card) -> Iterator[Leg]:
        if not card.splits:
            return
        for count in range(1, card.forward):
            leg = pawn_moves.forward(self.board, {colour: (place,)}, colour, 0, count)
            if isinstance(leg, Leg):
                yield leg

    def _rows_struck(self, leg: Leg) -> Iterator[int]:
        for place in (leg.target, *(place for step in leg.steps[1:] for place in step.path)):
            yield from self._rows_at.get(spot_of(leg.colour, place), ())

    def _best_after(self, draws: Floats) -> Floats:
        after = np.append(draws, np.float32(NEVER))[self._leads_to]
        best: Floats = np.minimum(after[..., 0], after[..., 1])
        return best

    def _draws_to_home(self) -> Floats:
        draws = np.zeros(len(self._places), np.float32)
        playable = self._leads_to[..., 0] >= 0
        for _ in range(_SWEEPS):
            after = np.where(playable, self._best_after(draws), draws[:, None])
            draws = ((DRAW + after @ self._odds) * self.racing).astype(np.float32)
        return draws

    def _draws_from(self, colour: Colour, place: Place) -> float:
        if not isinstance(place, int):
            return NEVER
        rest = pawn_moves.sorry(self.board, {colour: (START,)}, colour, 0, place).rest
        return float(self.draws[self.rows[colour][rest]])

    def _traits(self, row: int) -> list[float]:
        board, (colour, place) = self.board, self._places[row]
        steps, draws = board.to_home(colour, place), float(self.draws[row])
        share = steps / len(board.route[colour])
        out = place != START
        token_odds = sum(
            odds
            for odds, ways in zip(self._odds.tolist(), self._leads_to[row].tolist(), strict=True)
            if any(way >= 0 and self._places[way][1] in board.token_spaces for way in ways)
        )
        return [
            0.5,
            0 if out else 0.5,
            0.5 if is_safe(place) else 0,
            place == board.exit[colour],
            draws / 2,
            min(draws, 3) ** 2 / 4,
            share / 2,
            3 * token_odds if board.edition.has_tokens else 0,
            *(
                max(float(self.gain[row, at]), 0)
                for at, card in enumerate(self._cards)
                if PRINTED[card.face].back  # a house rule must not change how many there are
            ),
            *(out and steps == near for near in range(1, _NEAR_HOME + 1)),
            *(
                max(1 - abs(share * _STRETCHES - at), 0) if out else 0
                for at in range(1, _STRETCHES + 1)
            ),
        ]


def survey_of(edition: Edition) -> Survey:
    return _survey(msgspec.json.encode(edition))


@lru_cache(maxsize=8)
def _survey(edition: bytes) -> Survey:
    """Keyed by content, since an edition cannot be hashed and an edited one keeps its name."""
    return Survey(Board(msgspec.json.decode(edition, type=Edition)))
