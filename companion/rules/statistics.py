"""What each player did in a game, and how the race went, counted from its log."""

from collections import Counter
from dataclasses import dataclass

from companion.editions.model import Colour
from companion.rules.board import START, Board
from companion.rules.game import Entry, Game
from companion.rules.position import ACTIONS
from companion.rules.seats import Seating
from companion.rules.standings import progress
from companion.rules.turns import State

# A win is a comeback if the winner was once this much of the whole way, and of a lap, behind.
_OF_THE_WAY, _OF_A_LAP = 0.35, 0.75


@dataclass(frozen=True)
class Statistics:
    """How the race went, and a count of each thing that each player did."""

    # For each player, the share of the way Home at the start and after each change of position.
    race: dict[Colour, list[float]]
    tallies: dict[Colour, Counter[str]]


def statistics(game: Game) -> Statistics:
    """Count up a game from its log.

    Undone turns do not count, nor do players who left or gave up their seats.
    """
    race: dict[Colour, list[float]] = {colour: [] for colour in game.state.pawns}
    tallies: dict[Colour, Counter[str]] = {seat.colour: Counter() for seat in game.setup.seats}
    winners, board = game.state.winners, game.board_at(0)
    comeback: Counter[Colour] = Counter()
    head_starts: dict[Colour, int] = {}
    grudges: dict[Colour, Colour] = {}
    for entry in reversed(list(game.backwards())):
        board, state = Board(entry.edition) if entry.edition else board, entry.state
        if (seating := entry.seating) and _changes_hands(seating, state):
            tallies[seating.after.colour].clear()
        _tally(tallies, board, game.before(entry), entry)
        _tally_paybacks(tallies, grudges, game.before(entry), entry)
        if entry.steps or entry.kind in ("start", "board", "seat"):
            covered = {each: progress(board, state, each) for each in state.pawns}
            for colour, shares in race.items():
                if colour in covered:
                    shares.append(max(covered[colour][0] / covered[colour][1], 0))
                else:  # not yet come, or gone for a while
                    shares.append(shares[-1] if shares else 0)
            for colour in state.head_starts.keys() - head_starts.keys():
                head_starts[colour] = covered[colour][0]
            for colour in covered.keys() & winners:
                behind = _far_behind(board, state, covered, head_starts, colour)
                comeback[colour] = max(comeback[colour], behind)
    for colour in winners:
        tallies[colour].update(comeback=comeback[colour])
    return Statistics(race, {colour: tallies[colour] for colour in race})


def _changes_hands(seating: Seating, state: State) -> bool:
    """Whether someone else has taken a seat before the win. A first name is no change."""
    old, new = seating.before, seating.after
    if not old or state.finished:
        return False
    return old.is_robot != new.is_robot or bool(old.name and old.person_id != new.person_id)


def _far_behind(
    board: Board,
    state: State,
    covered: dict[Colour, tuple[int, int]],
    head_starts: dict[Colour, int],
    colour: Colour,
) -> int:
    """The spaces by which a player or their team trails the leader, or 0 if that is not far.

    A rival's head start is no lead, since the player did not fall behind by it.
    """

    def spaces(player: Colour) -> int:
        return sum(covered[each][0] for each in state.team_of(player))

    def earned(player: Colour) -> int:
        return spaces(player) - sum(head_starts.get(each, 0) for each in state.team_of(player))

    whole = sum(covered[each][1] for each in state.team_of(colour))
    behind = max(map(earned, covered)) - spaces(colour)
    return behind if behind >= max(whole * _OF_THE_WAY, board.size * _OF_A_LAP) else 0


def _tally_paybacks(
    tallies: dict[Colour, Counter[str]], grudges: dict[Colour, Colour], before: State, entry: Entry
) -> None:
    """`grudges` has who last bumped each player, until that is paid back."""
    player = before.turn
    for step in entry.steps:
        if step.kind == "bump" and step.colour not in before.team_of(player):
            if grudges.get(player) == step.colour:
                tallies[player]["payback"] += 1
                del grudges[player]
            grudges[step.colour] = player


def _tally(tallies: dict[Colour, Counter[str]], board: Board, before: State, entry: Entry) -> None:
    mine = tallies[before.turn]
    if entry.kind == "draw":
        card = board.cards[entry.state.card]
        if card.bumps_from_start:
            mine["sorry"] += 1
    if sum(step.kind == "forward" for step in entry.steps) > 1:
        mine["split"] += 1
    if entry.kind in ("pass", "discard"):
        mine["waited"] += 1
    if entry.token == "character":
        mine["tokens"] += 1
    if entry.kind == "move" and any(
        step.kind in ACTIONS and step.colour != before.turn for step in entry.steps
    ):
        mine["assists"] += 1
    for step in entry.steps:
        theirs = tallies[step.colour]
        if step.kind in ("enter", "forward", "sorry") and step.path[0] == START:
            theirs["out"] += 1
        if step.kind == "forward" and step.reaches_safety:
            theirs["safe"] += 1
        if step.kind == "bump":
            theirs["bumped"] += 1
            if step.colour not in before.team_of(before.turn):
                mine["bumps"] += 1
        elif step.kind in ("ice", "dash"):
            mine[step.kind] += 1
        elif step.kind in ("forward", "back"):
            theirs["spaces"] += len(step.path) - 1
            if step.kind == "back":
                theirs["back"] += 1
        elif step.kind in ("slide", "teleport", "switch", "zoom", "home"):
            theirs[step.kind] += 1
