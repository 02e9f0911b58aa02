"""A game's result: the facts that wins, points, streaks and records are counted from."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from companion.editions.model import Colour
from companion.rules.game import Game
from companion.rules.points import game_points
from companion.rules.seats import Seat
from companion.rules.statistics import statistics
from companion.words.family_records import BESTS, COMEBACK
from companion.words.stickers import KINDS

# Tallies such as "slide", for each colour.
Feats = dict[Colour, dict[str, int]]
# Those that records and stickers are counted from. A result has who won already.
_KEPT = sorted({each.tally for each in (COMEBACK, *BESTS, *KINDS)} - {"won", "games"})


class Player(Struct, frozen=True, array_like=True, gc=False):
    """Whoever has one colour in one game."""

    colour: Colour
    # Empty for a robot, even in a seat that a person has handed over.
    person_id: str
    is_robot: bool
    # Partners share it.
    team: Colour
    # False if no other person has been on another team, from the first card to the last.
    is_against_people: bool
    has_left: bool
    has_won: bool
    # None until a game for points is won.
    points: int | None


class Result(Struct, frozen=True, array_like=True, gc=False):
    """How a game came out. It is fixed at the win, and only a change to the ending replaces it."""

    # The number of the entry that ended the game.
    ending: int
    # Results are in the order of their places, in every folder that they are copied to.
    place: int
    # On the same scale, when the ending was last changed.
    decided: int
    # An ending within this many cards keeps the place.
    cards: int
    seconds: float | None
    players: tuple[Player, ...]
    # As JSON, so that a start need not decode it.
    feats: str

    def read_feats(self) -> Feats:
        return msgspec.json.decode(self.feats, type=Feats)


def result_of(game: Game, earlier: Result | None, place: int) -> Result | None:
    """The result of a game that has been won. `place` is for one that has not been won before.

    An ending that is corrected or played again keeps the place and the time of the `earlier`
    result, unless the game has gone on to further cards.
    """
    ending = game.ending()
    if not ending:
        return None
    if earlier and earlier.ending == ending.number:
        return earlier
    won = game.up_to_the_win()
    feats = msgspec.json.encode(_feats(won)).decode()
    result = Result(
        ending.number, place, place, won.state.draws, seconds_played(game), players_of(won), feats
    )
    return in_the_place_of(earlier, result) if earlier else result


def in_the_place_of(earlier: Result, result: Result) -> Result:
    """`result` with the place and the time of an `earlier` one, unless it took further cards."""
    if result.cards > earlier.cards:
        return result
    return replace(result, place=earlier.place, cards=earlier.cards, seconds=earlier.seconds)


def players_of(game: Game) -> tuple[Player, ...]:
    """Everyone who has a seat, including anyone who has left it empty."""
    state, points = game.state, game_points(game)
    is_scored = bool(points)

    def team(colour: Colour) -> Colour:
        return next((each[0] for each in state.teams if colour in each), colour)

    people = [seat for table in tables_of(game) for seat in table if not seat.is_robot]

    def are_rivals(one: Seat, other: Seat) -> bool:
        is_the_same_person = one.person_id and one.person_id == other.person_id
        return team(one.colour) != team(other.colour) and not is_the_same_person

    return tuple(
        Player(
            seat.colour,
            "" if seat.is_robot else seat.person_id,
            is_robot=seat.is_robot,
            team=team(seat.colour),
            is_against_people=any(are_rivals(seat, other) for other in people),
            has_left=seat.colour not in state.pawns,
            has_won=seat.colour in state.winners,
            points=points.get(seat.colour, 0) if is_scored else None,
        )
        for seat in game.setup.seats
    )


def tables_of(game: Game) -> list[tuple[Seat, ...]]:
    """Each set of players who sat together: now, for a card, or at the start."""
    if not any(entry.seating for entry in game.entries):
        return [game.setup.seats]
    tables: list[tuple[Seat, ...]] = []
    for entry, setup in game.backwards_with_seats():
        if not tables or entry.kind in ("draw", "discard", "start"):
            table = tuple(seat for seat in setup.seats if seat.colour in entry.state.pawns)
            if table not in tables:
                tables.append(table)
    return tables


def seconds_played(game: Game) -> float | None:
    """A card that was not timed is given the game's average. None if most were not timed."""
    notes, cards = game.notes, game.state.draws
    if not notes.timed_cards or notes.timed_cards * 2 < cards:
        return None
    return round(notes.timed_seconds * max(cards / notes.timed_cards, 1), 1)


def _feats(game: Game) -> Feats:
    """Nothing if the pawns were never followed, so that such a game lowers nobody's average."""
    tallies = statistics(game).tallies
    if not any(tally["spaces"] for tally in tallies.values()):
        return {}
    return {
        colour: {feat: tally[feat] for feat in _KEPT if tally[feat]}
        for colour, tally in tallies.items()
    }
