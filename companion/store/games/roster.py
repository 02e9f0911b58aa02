"""The people who have played, and their wins. It is worked out from the saved games."""

import uuid
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from companion.rules.seats import TALKS, Seat, Setup, Talk


@dataclass
class Person:
    id: str
    name: str
    wins: int = 0
    # As in their latest game.
    talk: Talk = "teach"
    quick: bool = False


def people_in(games: Iterable[tuple[Setup, Collection[str]]]) -> dict[str, Person]:
    """By id, in the order of `games`, each of which is a set-up and its winners."""
    people: dict[str, Person] = {}
    for setup, winners in games:
        for seat in setup.seats:
            if seat.player_id:
                latest = Person(seat.player_id, seat.name, talk=seat.talk, quick=seat.quick)
                person = people.setdefault(seat.player_id, latest)
                person.wins += seat.colour in winners and not seat.level
    return people


def identified(setup: Setup, people: dict[str, Person]) -> Setup:
    """Give each named person the id that they had before, or a new one. Namesakes get one each."""
    for seat in setup.seats:
        if seat.name and not seat.level and not seat.player_id:
            seated = {other.player_id for other in setup.seats}
            known = (
                person.id
                for person in people.values()
                if person.name.casefold() == seat.name.casefold() and person.id not in seated
            )
            setup = setup.with_seat(replace(seat, player_id=next(known, uuid.uuid4().hex)))
    return setup


def recognised(seat: Seat, setup: Setup, people: dict[str, Person]) -> Seat:
    """For a change in mid-game. A latecomer keeps their own level of talk, or takes the table's."""
    old = setup.find(seat.colour)
    if old and old.name.casefold() != seat.name.casefold():
        seat = replace(seat, player_id="")
    seat = identified(setup.with_seat(seat), people).seat(seat.colour)
    if old:
        return seat
    like = people.get(seat.player_id) or min(
        setup.listeners, key=lambda each: TALKS.index(each.talk)
    )
    return replace(seat, talk=like.talk, quick=like.quick)
