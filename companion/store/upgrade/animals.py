"""Up to version 3, nobody had an animal."""

from msgspec.structs import replace

from companion.person import Animal
from companion.store.games.database import Database
from companion.store.people import People, rarest_animal


def give_everyone_one(games: Database) -> None:
    """Those who played last get theirs first, so that they differ. Anyone can pick another."""
    people = [tally.person for tally in People(games.index()).tallies.values()]
    given: list[Animal | None] = [person.animal for person in people]
    for person in people:
        if not person.animal:
            given.append(rarest_animal(given))
            # Its revision stays, so that a backup of it never outranks an animal that was picked.
            games.save_person(replace(person, animal=given[-1]))
