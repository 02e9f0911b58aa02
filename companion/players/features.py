"""Describes a position in numbers that mean the same on any board. Partners count as one player."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from companion.editions.model import FACES
from companion.players.candidates import racing_teams
from companion.players.survey import NEVER, Floats, Survey
from companion.rules.board import HOME, START
from companion.rules.cards import PRINTED
from companion.rules.turns import State

Ints = NDArray[np.intp]
Bools = NDArray[np.bool_]

# Row n holds the bits of n, one for each face.
_BITS = (np.arange(1 << len(FACES))[:, None] >> np.arange(len(FACES)) & 1).astype(np.float32)
# The faces whose odds matter in themselves, since they do something that no plain count can.
_TELLING_FACES = [
    index
    for index, card in enumerate(PRINTED[face] for face in FACES)
    if card.enters or card.only_goes_back or card.splits or card.takes_opponent
]
# How a power-up changes the draws that a pawn needs, when it comes to ranking it.
_WITH_FIRE, _WITH_ICE = 0.3, 0.3


class _Table(NamedTuple):
    """Each is by position first."""

    # The survey's row for each pawn, and whether it has Ice or Fire.
    rows: Ints
    ice: Bools
    fire: Bools
    # Whether a dash is still to be had in this turn.
    fresh: Bools
    tokens: Ints
    drawer: Ints
    odds: Floats


def describe(survey: Survey, states: Sequence[State], *, leaders_only: bool = False) -> Floats:
    """Features by position, player and feature. All have as many players, and the same ways.

    With `leaders_only`, the pawns that a shorter game does not need are left out. Otherwise those
    that rest in Home by a head start, and count for nothing, are taken to be in Start.
    """
    table = _tabulate(survey, states)
    if leaders_only:
        spares = [sum(map(states[0].spares_of, team)) for team in racing_teams(states[0])]
        table = _without_spares(survey, table, np.array(spares)[:, None])
    elif states[0].head_starts:
        _wake_resting(survey, table, states[0])
    rows, odds, players = table.rows, table.odds, table.rows.shape[1]
    wait = (np.arange(players) - table.drawer[:, None]) % players
    worst = _over_pawns(np.maximum, survey.draws[rows])
    racing = survey.racing[rows].sum(2)
    # An iced pawn can neither do nor suffer anything, like one in Home.
    free = np.where(table.ice, survey.home_row[rows], rows)
    threats, risk = _threats(survey, free, odds, wait == 0)
    columns = [
        worst,
        racing == 1,
        racing == 2,
        wait == 0,
        wait / players,
        *_mobility(survey, free, odds),
        *threats,
        *_exchanges(survey, free),
        *_tokens(survey, table.tokens, worst),
        *_power_ups(survey, table, free, risk, wait == 0),
    ]
    ways = np.tile(_rules(survey, states[0], players), (len(rows), 1))
    shared = np.hstack([4 * odds[:, _TELLING_FACES], ways])
    parts = [
        survey.traits[rows].sum(2),
        np.stack(columns, axis=2),
        np.broadcast_to(shared[:, None], (len(rows), players, shared.shape[1])),
    ]
    return np.concatenate(parts, axis=2, dtype=np.float32)


def _tabulate(survey: Survey, states: Sequence[State]) -> _Table:
    edition, first = survey.board.edition, racing_teams(states[0])
    deck = [edition.chance.faces.get(face, 0) for face in FACES]
    shape = len(states), len(first), max(map(len, first)) * edition.pawns
    ice, fire, fresh = np.zeros(shape, bool), np.zeros(shape, bool), np.ones(shape[0], bool)
    rows: list[int] = []
    tokens: list[int] = []
    drawer, cards = [], []
    used, active, left = None, None, deck
    for at, state in enumerate(states):
        # Those that follow from one decision share these.
        if state.active is not active:
            active, teams = state.active, racing_teams(state)
            seats = {c: (index, n) for index, team in enumerate(teams) for n, c in enumerate(team)}
        if state.used is not used:
            used = state.used
            left = [count - used.get(face, 0) for face, count in zip(FACES, deck, strict=True)]
            left = left if any(left) else deck
        cards.append(left)
        for team in teams:
            for colour in team:
                rows += map(survey.rows[colour].__getitem__, state.pawns[colour])
            # A partner who has left is as good as Home.
            rows += [survey.rows[team[0]][HOME]] * (shape[2] - len(team) * edition.pawns)
            tokens.append(max(map(state.tokens.__getitem__, team)))
        mover = seats[state.turn][0]
        # Tokens not yet turned count as held; the network learns how often one is Candace.
        tokens[mover - len(teams)] += state.pending.count("token")
        draws_now = "draw" in state.pending or survey.board.cards[state.card].again
        drawer.append(mover if draws_now else mover + 1)
        if held := state.power_ups:
            fresh[at] = not held.dashed
            for marks, pawn in ((ice, held.ice), (fire, held.fire)):
                if pawn:
                    index, member = seats[pawn.colour]
                    marks[at, index, member * edition.pawns + pawn.number] = True
    counts = np.array(cards, np.float32)
    return _Table(
        np.array(rows).reshape(shape),
        ice,
        fire,
        fresh,
        np.array(tokens).reshape(shape[:2]),
        np.array(drawer),
        counts / counts.sum(1, keepdims=True),
    )


def _without_spares(survey: Survey, table: _Table, spare: Ints) -> _Table:
    """The table with each team's hindmost pawns as good as Home. Fire puts a pawn well ahead."""
    behind = survey.draws[table.rows] * np.where(table.fire, _WITH_FIRE, 1) + table.ice * _WITH_ICE
    is_spare = np.argsort(np.argsort(-behind, axis=2), axis=2) < spare
    return table._replace(
        rows=np.where(is_spare, survey.home_row[table.rows], table.rows),
        ice=table.ice & ~is_spare,
        fire=table.fire & ~is_spare,
    )


def _wake_resting(survey: Survey, table: _Table, state: State) -> None:
    for index, team in enumerate(racing_teams(state)):
        for colour in team:
            rows, places = table.rows[:, index], survey.rows[colour]
            at_home = rows == places[HOME]
            rows[at_home & (at_home.cumsum(1) <= state.head_starts.get(colour, 0))] = places[START]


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
    survey: Survey, rows: Ints, odds: Floats, draws_next: Bools
) -> tuple[list[Floats], Floats]:
    """The next card's chance and cost of a bump, suffered and dealt; and each pawn's risk."""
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
    ], risk


def _exchanges(survey: Survey, rows: Ints) -> list[Floats]:
    """What a switch or a Sorry! could win or lose."""
    candidates, players, pawns = rows.shape
    on_track, draws, in_start = survey.on_track[rows], survey.draws[rows], survey.in_start[rows]
    each = survey.board.edition.pawns
    # By candidate, colour and every pawn: the draws that the colour would need from its square.
    seats = survey.seat[rows[:, :, ::each]].reshape(candidates, -1, 1)
    there = survey.taken_by[rows.reshape(candidates, 1, -1), seats]
    rival = ~np.eye(players, dtype=bool).repeat(pawns, 1).repeat(pawns // each, 0) & (there < NEVER)
    best_square = np.where(rival, there, NEVER).min(2).repeat(each, 1).reshape(rows.shape)
    worst_square = np.where(rival, there, 0).max(2).repeat(each, 1).reshape(rows.shape)
    return [
        _over_pawns(np.maximum, values)
        for values in (
            np.maximum(draws - best_square, 0) * on_track,
            np.maximum(worst_square - draws, 0) * on_track,
            np.maximum(draws - best_square, 0) * in_start,
            survey.loss[rows] * on_track,
            in_start,
            on_track,
        )
    ]


def _power_ups(
    survey: Survey, table: _Table, free: Ints, risk: Floats, draws_next: Bools
) -> list[Floats]:
    """Ice costs most when few other pawns can move. Fire gives most when one is far behind."""
    rows, draws = table.rows, survey.draws[table.rows]

    def of(marks: Bools, values: Floats | Bools | None = None) -> Floats:
        return _over_pawns(
            np.add, marks * (np.float32(1) if values is None else values * np.float32(1))
        )

    iced, burning = of(table.ice), of(table.fire)
    mobile = survey.racing[free].sum(2)
    prize = _over_pawns(np.maximum, survey.draws[free] * ~table.fire) * burning
    nearness = of(table.fire & ~table.ice, np.exp(-2 * draws))
    may_dash = ~draws_next | table.fresh[:, None]
    return [
        iced,
        of(table.ice, draws),
        of(table.ice, survey.loss[rows]),
        iced * (mobile == 0),
        iced * (mobile == 1),
        iced * _over_pawns(np.add, survey.draws[free]) / 2,
        burning,
        of(table.fire, draws),
        of(table.fire & table.ice),
        of(table.fire, survey.on_track[rows]),
        2 * of(table.fire, survey.dash[free]) * may_dash,
        2 * of(table.fire, survey.dash[free]) * may_dash * draws_next,
        prize,
        2 * nearness,
        2 * nearness * prize,
        2 * nearness * (mobile <= 2),
        3 * of(table.fire, risk),
    ]


def _tokens(survey: Survey, tokens: Ints, worst: Floats) -> list[Floats]:
    edition = survey.board.edition
    # A zoom is worth most to whoever has a pawn far behind.
    if edition.has_tokens:
        share = (tokens / edition.tokens.to_zoom).astype(np.float32)
    else:
        share = np.zeros(tokens.shape, np.float32)
    return [share, share**2, share * worst, np.floor(share), np.floor(share) * worst]


def _rules(survey: Survey, state: State, players: int) -> list[float]:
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
        rules.two_goes_again,
        bool(state.teams),
        bool(state.power_ups),
    ]
