"""Describes the position after each candidate in numbers that mean the same on any board."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from companion.editions.model import FACES
from companion.players.candidates import Candidate
from companion.players.survey import NEVER, Floats, Survey
from companion.rules.cards import PRINTED
from companion.rules.turns import State

Ints = NDArray[np.intp]
Choosing = tuple[State, Sequence[Candidate]]

# Row n holds the bits of n, one for each face.
_BITS = (np.arange(1 << len(FACES))[:, None] >> np.arange(len(FACES)) & 1).astype(np.float32)
# The faces whose odds matter in themselves, since they do something that no plain count can.
_TELLING_FACES = [
    index
    for index, card in enumerate(PRINTED[face] for face in FACES)
    if card.enters or card.only_goes_back or card.splits or card.takes_opponent
]


def describe(survey: Survey, decisions: Sequence[Choosing]) -> Floats:
    """Features by candidate, active player and feature. All games must have as many players."""
    rows, tokens, drawer, seats, odds = _tabulate(survey, decisions)
    players = rows.shape[1]
    wait = (np.arange(players) - drawer[:, None]) % players
    worst = survey.draws[rows].max(2)
    racing = survey.racing[rows].sum(2)
    columns = [
        worst,
        racing == 1,
        racing == 2,
        wait == 0,
        wait / players,
        *_mobility(survey, rows, odds),
        *_threats(survey, rows, odds, wait == 0),
        *_exchanges(survey, rows, seats),
        *_tokens(survey, tokens, worst),
    ]
    shared = np.hstack(
        [4 * odds[:, _TELLING_FACES], np.tile(_rules(survey, players), (len(rows), 1))]
    )
    parts = [
        survey.traits[rows].sum(2),
        np.stack(columns, axis=2),
        np.broadcast_to(shared[:, None], (len(rows), players, shared.shape[1])),
    ]
    return np.concatenate(parts, axis=2, dtype=np.float32)


def _tabulate(
    survey: Survey, decisions: Sequence[Choosing]
) -> tuple[Ints, Ints, Ints, Ints, Floats]:
    """By candidate: the pawns' rows, the tokens, who draws next, the seats and the faces' odds."""
    board, edition = survey.board, survey.board.edition
    deck = [edition.chance.faces.get(face, 0) for face in FACES]
    rows: list[int] = []
    tokens: list[int] = []
    drawer, seats, cards = [], [], []
    for state, candidates in decisions:
        mover = state.active.index(state.turn)
        held = [state.tokens[colour] for colour in state.active]
        # Tokens not yet turned count as held; the network learns how often one is Candace.
        kept = (
            held[mover]
            + state.pending.count("token")
            - edition.tokens.to_zoom * (state.phase == "zoom")
        )
        again = board.cards[state.card].again
        for move in candidates:
            pawns = move.after if move else state.pawns
            for colour in state.active:
                rows += map(survey.rows[colour].__getitem__, pawns[colour])
            held[mover] = kept + (move.tokens if move else 0)
            tokens += held
        drawer.append(mover if again else mover + 1)
        seats.append([edition.colours.index(colour) for colour in state.active])
        left = [count - state.used.get(face, 0) for face, count in zip(FACES, deck, strict=True)]
        cards.append(left if any(left) else deck)
    game = np.repeat(np.arange(len(decisions)), [len(candidates) for _, candidates in decisions])
    counts = np.array(cards, np.float32)
    return (
        np.array(rows).reshape(len(game), -1, edition.pawns),
        np.array(tokens).reshape(len(game), -1),
        np.array(drawer)[game],
        np.array(seats)[game],
        (counts / counts.sum(1, keepdims=True))[game],
    )


def _over_pawns(combine: np.ufunc, values: NDArray[np.generic]) -> Floats:
    """Reduce axis 2. For so short an axis, a loop is several times as fast as numpy's own."""
    result = values[:, :, 0]
    for pawn in range(1, values.shape[2]):
        result = combine(result, values[:, :, pawn])
    return result.astype(np.float32, copy=False)


def _expected(by_face: Floats | NDArray[np.bool_], odds: Floats) -> Floats:
    expectation: Floats = np.einsum("opf,of->op", by_face, odds)
    return expectation


def _mobility(survey: Survey, rows: Ints, odds: Floats) -> list[Floats]:
    """What the next card is likely to gain, to cost, and how often it is wasted."""
    best = _over_pawns(np.maximum, survey.gain[rows])
    stuck = best < -NEVER / 2
    return [
        5 * _expected(np.maximum(best, 0), odds),
        20 * _expected(np.minimum(best, 0) * ~stuck, odds),
        _expected(stuck, odds),
    ]


def _threats(
    survey: Survey, rows: Ints, odds: Floats, draws_next: NDArray[np.bool_]
) -> list[Floats]:
    """The chance of a bump on the next card, and its cost, both suffered and dealt."""
    candidates, players, pawns = rows.shape
    hits = survey.hits[rows[:, :, :, None], rows.reshape(candidates, 1, 1, -1)]
    # By candidate, attacker, victim and victim's pawn: the faces that reach it.
    faces = np.bitwise_or.reduce(hits, axis=2).reshape(candidates, players, players, pawns)
    reach = _BITS[faces]
    loss = survey.loss[rows]
    chance = np.einsum("oavpf,of->oavp", reach, odds)
    # With each face, an attacker takes the pawn that has most to lose.
    costly = (reach * loss[:, None, :, :, None]).reshape(candidates, players**2, pawns, -1)
    damage = _expected(_over_pawns(np.maximum, costly), odds).reshape(candidates, players, players)
    own = np.eye(players, dtype=np.float32)
    risk = np.einsum("oavp,av->ovp", chance, 1 - own)
    dealt = damage * (1 - own)
    return [
        2 * _over_pawns(np.add, risk),
        4 * _over_pawns(np.add, risk * loss),
        4 * _over_pawns(np.maximum, risk * loss),
        5 * dealt.sum(1),
        5 * (dealt * draws_next[:, :, None]).sum(1),
        5 * dealt.max(2),
        2 * np.einsum("oavp,av->ov", chance, own),
        5 * (damage * own).sum(1),
    ]


def _exchanges(survey: Survey, rows: Ints, seats: Ints) -> list[Floats]:
    """What a switch or a Sorry! could win or lose."""
    candidates, players, pawns = rows.shape
    on_track, draws = survey.on_track[rows], survey.draws[rows]
    # By candidate, player and every pawn: the draws that the player would need from its square.
    there = survey.taken_by[rows.reshape(candidates, 1, -1), seats[:, :, None]]
    rival = ~np.eye(players, dtype=bool).repeat(pawns, axis=1) & (there < NEVER)
    best_square = np.where(rival, there, NEVER).min(2)
    worst_square = np.where(rival, there, 0).max(2)
    hindmost = _over_pawns(np.maximum, draws * on_track)
    foremost = _over_pawns(np.minimum, np.where(on_track, draws, NEVER))
    waiting = _over_pawns(np.maximum, draws * survey.in_start[rows])
    return [
        np.maximum(hindmost - best_square, 0),
        np.maximum(worst_square - foremost, 0),
        np.maximum(waiting - best_square, 0),
        _over_pawns(np.maximum, survey.loss[rows] * on_track),
        np.sign(waiting),
        np.sign(hindmost),
    ]


def _tokens(survey: Survey, tokens: Ints, worst: Floats) -> list[Floats]:
    edition = survey.board.edition
    # A zoom is worth most to whoever has a pawn far behind.
    share = (tokens / edition.tokens.to_zoom * edition.has_tokens).astype(np.float32)
    return [share, share**2, share * worst, np.floor(share), np.floor(share) * worst]


def _rules(survey: Survey, players: int) -> list[float]:
    edition, rules = survey.board.edition, survey.board.rules
    return [
        players / 2 - 1,
        edition.spins,
        edition.has_tokens,
        rules.leave_start == "any-forward",
        rules.own_pawn == "bumped",
        rules.must_switch,
        not rules.exact_home,
        rules.sorry_may_go_four,
    ]
