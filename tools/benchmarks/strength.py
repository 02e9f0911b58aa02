"""How well the robots play, and how long the expert thinks.

python -m tools.benchmarks.strength [thinking] [peer] [ladder] [gentle] [edited] [lengths]
    [cards]

`peer` needs the `benchmark` extra.
"""

import argparse
import statistics
import time
from functools import partial
from itertools import pairwise, product

from msgspec.structs import replace

from companion.editions.built_in import BUILT_IN, built_in
from companion.editions.edits import in_section
from companion.editions.model import COLOURS
from companion.players.candidates import candidates_in
from companion.players.levels import decide
from companion.players.matches import interval, play_match
from companion.rules.board import Board
from companion.rules.lengths import LENGTHS
from companion.rules.seats import LEVELS
from tests.support.editions import lopsided

SEED = 2000
GAMES = 2000
# An edition of each family in `rules/lengths.py`, and whether it has its power-ups.
FAMILIES = [*((name, built_in(name).power_ups) for name in BUILT_IN), ("fire-and-ice", False)]


def share(edition, players, games=GAMES, *, teams=False, length="full"):
    """The games won by the first and any third player together."""
    results = list(
        play_match(
            Board(edition),
            players,
            games,
            SEED,
            teams=teams,
            power_ups=edition.power_ups,
            length=length,
        )
    )
    assert all(result.winners for result in results)
    wins = sum(result.winners[0] % 2 == 0 for result in results)
    low, high = interval(wins, games)
    return f"{wins / games:.1%} ({100 * low:.1f} to {100 * high:.1f})"


def peer():
    from tools.benchmarks.peer import peer_player  # only this part needs the `benchmark` extra

    for level, games in (("expert", GAMES), ("expert", 5 * GAMES), ("normal", GAMES)):
        won = share(built_in("classic"), [partial(decide, level), peer_player], games)
        print(f"classic, {games:,} games, {level} against the peer: {won}", flush=True)


def ladder():
    players = {level: partial(decide, level) for level in LEVELS}
    players["easy, sparing everyone"] = partial(decide, "easy", people=COLOURS)
    for weaker, stronger in [("random", "easy, sparing everyone"), *pairwise(LEVELS[1:])]:
        for edition in ("classic", "fire-and-ice"):
            won = share(built_in(edition), [players[stronger], players[weaker]] * 2, teams=True)
            print(f"{edition}, teams, {stronger} against {weaker}: {won}", flush=True)
        for edition in ("travel", "phineas-ferb", "fire-and-ice"):
            for pairs in (1, 2):
                won = share(built_in(edition), [players[stronger], players[weaker]] * pairs)
                print(f"{edition}, {2 * pairs}, {stronger} against {weaker}: {won}", flush=True)


def gentle():
    for name in BUILT_IN:
        for head_start in (False, True):
            edition = in_section(built_in(name), "rules", one_pawn_starts_out=head_start)
            won = share(edition, [partial(decide, "random"), partial(decide, "gentle")])
            title = f"{name}, head start" if head_start else name
            print(f"{title}, random against gentle: {won}", flush=True)


def edited():
    classic = built_in("classic")
    editions = {f"lopsided {name}": lopsided(name) for name in BUILT_IN}
    editions |= {f"classic, pawns = {pawns}": replace(classic, pawns=pawns) for pawns in (1, 6)}
    for name, edition in editions.items():
        won = share(edition, [partial(decide, "expert"), partial(decide, "normal")], GAMES // 2)
        print(f"{name}, expert against normal: {won}", flush=True)


def lengths():
    for name, length in product(BUILT_IN, ("short", "medium")):
        edition, figures = built_in(name), []
        for weaker, stronger in (("random", "normal"), ("normal", "expert")):
            players = [partial(decide, stronger), partial(decide, weaker)]
            figures.append(
                f"{stronger} against {weaker}: {share(edition, players, GAMES // 2, length=length)}"
            )
        print(f"{name}, {length}: {'; '.join(figures)}", flush=True)


def match(name, power_ups, length, levels, games, **ways):
    players = [partial(decide, level) for level in levels]
    board = Board(built_in(name))
    return list(play_match(board, players, games, SEED, power_ups=power_ups, length=length, **ways))


def title_of(name, power_ups, length):
    return f"{name}, power-ups, {length}" if power_ups else f"{name}, {length}"


def cards():
    """The table in `rules/lengths.py`: two, three and four random players, and partners."""
    for (name, power_ups), length in product(FAMILIES, LENGTHS):
        games = 100 if length == "full" else 200
        played = (
            match(name, power_ups, length, ["random"] * players, games, teams=teams)
            for players, teams in ((2, False), (3, False), (4, False), (4, True))
        )
        means = tuple(round(statistics.mean(game.cards for game in each)) for each in played)
        print(f"{title_of(name, power_ups, length)}: {means}", flush=True)


def thinking():
    for edition, teams in (*product(BUILT_IN, [False]), ("classic", True), ("fire-and-ice", True)):
        times = thinking_times(Board(built_in(edition)), teams)
        centiles = statistics.quantiles(times, n=100)
        name = f"{edition}, teams" if teams else edition
        print(
            f"{name}, {len(times):,} decisions: median {centiles[49]:.2f} ms, "
            f"99th percentile {centiles[98]:.2f} ms, first {times[0]:.0f} ms"
        )


def thinking_times(board, teams):
    """Wall time in milliseconds for each real choice in some games of four experts."""
    times = []

    def timed(board, state, dice):
        began = time.perf_counter()
        move = decide("expert", board, state, dice)
        taken = time.perf_counter() - began
        if len(candidates_in(board, state)) > 1:
            times.append(1000 * taken)
        return move

    list(play_match(board, [timed] * 4, 50, SEED, teams=teams, power_ups=board.edition.power_ups))
    return times


def main():
    every = (thinking, peer, ladder, gentle, edited, lengths, cards)
    parts = {part.__name__: part for part in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    names = parser.parse_args().parts or parts
    if unknown := set(names) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for name in names:
        parts[name]()


if __name__ == "__main__":
    main()
