"""Each person's stickers, counted from the results of all their games, won or lost."""

from collections import Counter
from collections.abc import Iterator

from companion.store.people import People
from companion.words.stickers import KINDS, Sticker, sticker_for


def book_of(people: People, person_id: str) -> list[Sticker]:
    """Every sticker that they have, and a gap for each that any box could still give them."""
    totals = sum((feats for _, feats in _games_of(people, person_id)), Counter[str]())
    stickers = (sticker_for(kind, totals[kind.tally]) for kind in KINDS)
    return [each for each in stickers if each.level or not each.kind.is_extra]


def new_in(people: People, person_id: str, game_id: str) -> list[Sticker]:
    """The stickers and stars that one game brought them, the best first."""
    before = Counter[str]()
    for id, feats in _games_of(people, person_id):
        if id == game_id:
            after = (sticker_for(kind, (before + feats)[kind.tally]) for kind in KINDS)
            return [x for x in after if x != sticker_for(x.kind, before[x.kind.tally])]
        before += feats
    return []


def _games_of(people: People, person_id: str) -> Iterator[tuple[str, Counter[str]]]:
    """The id of each game that they saw to its end, the earliest first, and what they did in it."""
    won = [(game.result, game.id) for game in people.counted.values() if game.result]
    for result, game_id in sorted(won, key=lambda each: (each[0].place, each[1])):
        player = people.players_in(result.players).get(people.resolve(person_id))
        if player and not player.has_left:
            feats = Counter(result.read_feats().get(player.colour, {}))
            yield game_id, feats + Counter(games=1, won=int(player.has_won))
