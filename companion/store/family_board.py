"""What each person has achieved, counted from the summaries of the saved games."""

from collections.abc import Iterator
from itertools import takewhile

from companion.store.people import People


def losses_running(people: People, person_id: str) -> int:
    """How many finished games in a row, up to their latest, a person has played and not won."""
    return len(list(takewhile(lambda won: not won, _results(people, person_id))))


def _results(people: People, person_id: str) -> Iterator[bool]:
    """Whether they won each game that they finished, most recent first."""
    ids = people.ids_of(person_id)
    for game in people.games:
        if game.finished and not ids.isdisjoint(game.players):
            yield not ids.isdisjoint(game.winners)
