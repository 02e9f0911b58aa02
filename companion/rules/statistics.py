"""What each player did in a game, and how the race went, counted from its log."""

from collections import Counter
from dataclasses import dataclass

from companion.editions.model import Colour
from companion.rules.board import Board
from companion.rules.game import Entry, Game
from companion.rules.position import ACTIONS
from companion.rules.standings import progress
from companion.rules.turns import State


@dataclass(frozen=True)
class Statistics:
    # For each player, the share of the way Home at the start and after each change of position.
    race: dict[Colour, list[float]]
    tallies: dict[Colour, Counter[str]]


def statistics(game: Game) -> Statistics:
    """Undone turns do not count, and nor do players who left."""
    race: dict[Colour, list[float]] = {colour: [] for colour in game.state.pawns}
    tallies: dict[Colour, Counter[str]] = {seat.colour: Counter() for seat in game.setup.seats}
    deepest: Counter[Colour] = Counter()
    board = game.board_at(0)
    for entry in reversed(list(game.backwards())):
        board = Board(entry.edition) if entry.edition else board
        _tally(tallies, game.before(entry), entry)
        if entry.steps or entry.kind in ("start", "board", "seat"):
            covered = {each: progress(board, entry.state, each) for each in entry.state.pawns}
            lead = max(spaces for spaces, _ in covered.values())
            for colour, shares in race.items():
                if colour not in covered:  # not yet come, or gone for a while
                    shares.append(shares[-1] if shares else 0)
                    continue
                spaces, whole = covered[colour]
                shares.append(max(spaces / whole, 0))
                # A comeback is ground made up on whoever leads.
                deepest[colour] = max(deepest[colour], lead - spaces)
                regained = deepest[colour] - (lead - spaces)
                tallies[colour]["comeback"] = max(tallies[colour]["comeback"], regained)
    return Statistics(race, {colour: tallies[colour] for colour in race})


def _tally(tallies: dict[Colour, Counter[str]], before: State, entry: Entry) -> None:
    mine = tallies[before.turn]
    mine["cards"] += entry.kind in ("draw", "discard")
    mine["helped"] += entry.kind == "move" and any(
        step.kind in ACTIONS and step.colour != before.turn for step in entry.steps
    )
    mine["tokens"] += entry.token == "character"
    for step in entry.steps:
        theirs = tallies[step.colour]
        if step.kind == "bump":
            theirs["bumped"] += 1
            mine["bumps"] += step.colour not in before.team_of(before.turn)
        elif step.kind in ("ice", "dash"):
            mine[step.kind] += 1
        elif step.kind in ("forward", "back"):
            theirs["spaces"] += len(step.path) - 1
        elif step.kind in ("slide", "teleport", "switch", "zoom", "home"):
            theirs[step.kind] += 1
