import random

import pytest
from msgspec.structs import replace

from companion.dialogue import turn
from companion.dialogue.prompt import Stage
from companion.editions.built_in import BUILT_IN, built_in
from companion.host.host import Host
from companion.language.catalogue import english
from companion.rules.game import Game
from companion.rules.seats import Seat, Setup
from companion.voice import phrasebook as module
from companion.voice.phrasebook import phrasebook, sentences, sentences_of
from tests.support.editions import lopsided
from tests.support.games import playing_out

FAMILY = Setup(
    (Seat("red", "Sam"), Seat("blue", "Zoë"), Seat("yellow", "Grandad"), Seat("green")), "red"
)


def announcements(edition, setup, seed):
    """What a whole game says, with chance and choices that owe nothing to the phrasebook's."""
    dice, game = random.Random(seed), Game.new("test", str(seed), setup, edition)
    host = Host(game)
    for _ in playing_out(game, seed):
        selection = turn.opening(game)
        while game.state.phase != "token":
            prompt = turn.prompt_for(game, selection)
            yield host.announcement(selection, prompt)
            if prompt.stage is not Stage.CHOOSE:
                break
            selection = dice.choice(prompt.choices).then
    yield turn.prompt_for(game, None).speech


def hit_rate(book, heard):
    """The share of announcements that have every sentence in `book`."""
    book = set(book)
    hits = [book.issuperset(sentences_of(english(), speech)) for speech in heard]
    return sum(hits) / len(hits)


@pytest.mark.parametrize("name", BUILT_IN)
def test_nearly_every_announcement_is_listed_and_the_commonest_come_first(name):
    book = phrasebook(built_in(name), FAMILY, english())
    heard = [each for seed in (1, 2) for each in announcements(built_in(name), FAMILY, seed)]
    assert hit_rate(book, heard) > 0.97
    assert hit_rate(book[: len(book) // 2], heard) > 0.9
    assert "Zoë's turn." in book
    assert len(book) == len(set(book))


def test_any_board_and_way_of_playing_gives_the_same_list_each_time(monkeypatch):
    monkeypatch.setattr(module, "ANNOUNCEMENTS", 600)
    setup = replace(FAMILY, real_cards=True, real_tokens=True)
    setup = setup.with_seat(Seat("red", counts_alone=True))
    book = phrasebook(lopsided("phineas-ferb"), setup, english())
    assert {"Cherry's turn.", "Count it yourself.", "Or Candace?"} <= set(book)
    assert book == phrasebook(lopsided("phineas-ferb"), setup, english())


@pytest.mark.parametrize(
    "parts",
    [
        [],
        ["Oops!", "Your own pawn goes back to Start."],
        ["Sorry! needs a pawn in your Start."],
        ["Dr. Sam drew 5.", "Mrs. Lee's turn."],
        ["Which pawn?", "2 past Red's corner."],
    ],
)
def test_text_is_split_into_sentences(parts):
    assert sentences(" ".join(parts)) == parts
