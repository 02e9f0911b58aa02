"""What each player did in a game, and how the race went, counted from its log."""

from collections import Counter
from dataclasses import dataclass

from companion.editions.model import Colour
from companion.rules.board import START, Board
from companion.rules.game import Entry, Game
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
        if entry.steps or entry.kind in ("start", "board"):
            covered = {colour: _covered(board, entry.state, colour) for colour in race}
            lead = max(spaces for spaces, _ in covered.values())
            for colour, (spaces, whole) in covered.items():
                race[colour].append(max(spaces / whole, 0))
                # A comeback is ground made up on whoever leads.
                deepest[colour] = max(deepest[colour], lead - spaces)
                regained = deepest[colour] - (lead - spaces)
                tallies[colour]["comeback"] = max(tallies[colour]["comeback"], regained)
    return Statistics(race, {colour: tallies[colour] for colour in race})


def _covered(board: Board, state: State, colour: Colour) -> tuple[int, int]:
    places = state.pawns[colour]
    whole = board.to_home(colour, START) * len(places)
    return whole - sum(board.to_home(colour, place) for place in places), whole


def _tally(tallies: dict[Colour, Counter[str]], before: State, entry: Entry) -> None:
    mine = tallies[before.turn]
    mine["cards"] += entry.kind == "draw"
    mine["tokens"] += entry.token == "character"
    for step in entry.steps:
        theirs = tallies[step.colour]
        if step.kind == "bump":
            theirs["bumped"] += 1
            mine["bumps"] += step.colour != before.turn
        elif step.kind in ("forward", "back"):
            theirs["spaces"] += len(step.path) - 1
        elif step.kind in ("slide", "teleport", "switch", "zoom", "home"):
            theirs[step.kind] += 1
