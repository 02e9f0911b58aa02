"""What the saved games show of a family's habits: who plays which colour, and how fast."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

import msgspec

from companion.editions.model import Colour
from companion.notes import Notes
from companion.rules.seats import Setup
from companion.store.people import People

# Habits change, so only this many recent games count.
_RECENT = 8
# Seconds for a card, assumed until a family has been timed.
_DEALING, _KNOWING, _LEARNING = 6, 8, 14
# The guess weighs as much as this many timed cards, so that a few odd ones do not mislead.
_GUESS_WEIGHT = 30


class Speed(NamedTuple):
    seconds_a_card: float
    is_measured: bool


def usual_colour(people: People, person_id: str) -> Colour | None:
    """The colour that a person has played most of late. A tie goes to the most recent."""
    ids = people.ids_of(person_id)
    theirs = (
        seat.colour
        for _, setup in _recent(people, ids)
        for seat in setup.seats
        if seat.person_id in ids and not seat.is_robot
    )
    return next((colour for colour, _ in Counter(islice(theirs, _RECENT)).most_common(1)), None)


def speed_of(people: People, setup: Setup) -> Speed:
    """How fast these players go: as they have together, or else as the family has."""

    def who(game: Setup) -> set[str | None]:
        """The people by their ids, and the robots by their levels."""
        return {
            seat.level if seat.is_robot else people.resolve(seat.person_id) for seat in game.seats
        }

    def guess_for(colour: Colour) -> float:
        if setup.just_deal:
            return _DEALING
        return _KNOWING if setup.knows_the_game(colour) else _LEARNING

    alike = (
        (notes, each)
        for notes, each in _recent(people)
        if notes.timed_cards and each.just_deal == setup.just_deal
    )
    games = list(islice(alike, _RECENT * 4))
    theirs = [notes for notes, each in games if who(each) == who(setup)]
    timed = (theirs or [notes for notes, _ in games])[:_RECENT]
    guesses = [guess_for(seat.colour) for seat in setup.seats]
    cards = sum(each.timed_cards for each in timed)
    seconds = sum(each.timed_seconds for each in timed)
    guess = _GUESS_WEIGHT * sum(guesses) / len(guesses)
    return Speed((seconds + guess) / (cards + _GUESS_WEIGHT), cards >= _GUESS_WEIGHT)


def _recent(people: People, with_any_of: set[str] | None = None) -> Iterator[tuple[Notes, Setup]]:
    """Each game's notes and set-up, most recent first."""
    for game in people.games:
        if with_any_of is None or not with_any_of.isdisjoint(game.mentioned):
            with suppress(msgspec.DecodeError):  # it is from a newer release
                yield game.notes, game.read_setup()
