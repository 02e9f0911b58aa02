"""What each helping hand does for a child who picks at random, against `normal` rivals.

Usage: python -m tools.benchmarks.helping_hand [GAMES [PLAYERS ...]]
"""

import sys
from collections import Counter
from functools import partial

from companion.editions.built_in import BUILT_IN, built_in
from companion.players.candidates import candidates_in
from companion.players.levels import decide
from companion.players.matches import play_match
from companion.rules.board import Board
from companion.rules.helping_hand import LADDER
from companion.rules.lengths import LENGTHS

SEED = 2000


def measured(name, length, players, hand, games):
    """Her share of the wins, her choices in a game, and the share of her cards with no move."""
    counts, board = Counter(), Board(built_in(name))

    def child(board, state, dice):
        if state.phase == "move":
            candidates = candidates_in(board, state)
            counts.update(cards=1, choices=len(candidates) > 1, stuck=candidates == [None])
        return decide("random", board, state, dice)

    results = play_match(
        board,
        [child, *[partial(decide, "normal")] * (players - 1)],
        games,
        SEED,
        power_ups=board.edition.power_ups,
        length=length,
        hands={0: hand} if hand else {},
    )
    wins = sum(0 in each.winners for each in results)
    return wins / games, counts["choices"] / games, counts["stuck"] / counts["cards"]


def main(games=400, *tables):
    for players in tables or (2, 3, 4):
        print(f"\n{players} players, {games} games: wins, choices a game, cards with no move")
        print(f"| | | none | {' | '.join(LADDER)} |")
        for name in BUILT_IN:
            for length in LENGTHS:
                cells = (measured(name, length, players, hand, games) for hand in (None, *LADDER))
                row = " | ".join("{:.0%}, {:.0f}, {:.0%}".format(*each) for each in cells)
                print(f"| `{name}` | {length} | {row} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
