"""How many inputs a card takes, and how long the table holds them up.

Usage: python -m tools.benchmarks.pace
"""

from companion.editions.built_in import BUILT_IN, built_in
from companion.table.timing import Pace
from tests.support.evening import play_an_evening, seated

GAMES = 20
ROWS = (
    *((name, name, {}) for name in BUILT_IN),
    ("classic, partners", "classic", {"teams": True}),
    ("classic, Just deal", "classic", {"just_deal": True}),
)


def main():
    print(f"{GAMES} games each of four players who know the game, with random choices")
    print("                    cards  inputs a card  held up, a card")
    for title, name, ways in ROWS:
        setup = seated(built_in(name), "brief", quick=True, **ways)
        games = [play_an_evening(built_in(name), setup, seed, Pace()) for seed in range(GAMES)]
        cards = sum(each.game.state.draws for each in games)
        inputs, held_up = sum(each.inputs for each in games), sum(each.held_up for each in games)
        print(f"{title:19} {cards / GAMES:5.0f} {inputs / cards:14.2f} {held_up / cards:14.2f} s")


if __name__ == "__main__":
    main()
