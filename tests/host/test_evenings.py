"""What is said over whole games."""

from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from companion.editions.built_in import BUILT_IN, built_in
from companion.host.learning import BASICS, is_ready_to_move_on
from companion.language.catalogue import english
from companion.person import TALKS
from companion.voice.pieces import sentences
from tests.support.english import spoken
from tests.support.evening import play_an_evening, played_again, seated

MOST_WORDS = {
    "classic": {"teach": 15, "brief": 6, "moments": 3},
    "travel": {"teach": 15, "brief": 6, "moments": 3},
    "fire-and-ice": {"teach": 22, "brief": 8, "moments": 5},
    "phineas-ferb": {"teach": 22, "brief": 8, "moments": 5},
}
each_evening = pytest.mark.parametrize(
    ("name", "talk"), [(name, talk) for name in BUILT_IN for talk in TALKS]
)


@cache
def evening(name, talk):
    edition = built_in(name)
    return play_an_evening(edition, seated(edition, talk, quick=talk != "teach"), seed=3)


def messages(evening):
    return [each.message for phrases in evening.announcements for each in phrases if each.message]


def is_no_warning(phrase):
    """A warning is given every time that it is true."""
    return not (phrase.message and phrase.message.id == "warn-own-bump")


@each_evening
def test_the_host_keeps_within_its_words_and_does_not_go_on(name, talk):
    heard = evening(name, talk)
    assert heard.words_a_card <= MOST_WORDS[name][talk]
    said = Counter(
        (player, each)
        for player, phrases in zip(heard.turns, heard.announcements, strict=True)
        for each in sentences(spoken(filter(is_no_warning, phrases)))
        if len(each.split()) >= 6
    )
    assert {each: count for each, count in said.items() if count > 3} == {}


@each_evening
def test_every_bump_slide_and_portal_is_announced(name, talk):
    heard = evening(name, talk)
    happened = Counter()
    for entry in heard.game.backwards():
        happened.update(kind for kind, _ in {(step.kind, step.colour) for step in entry.steps})
    said = Counter(message.id for message in messages(heard))
    assert said["cry-bump"] + said["cry-own-bump"] == happened["bump"] > 0
    assert said["cry-slide"] + said["other-slides"] == happened["slide"] > 0
    assert said["cry-portal"] == happened["teleport"]


@each_evening
def test_no_wording_comes_twice_running(name, talk):
    wordings = {}
    for message in messages(evening(name, talk)):
        if message.id.startswith("cry-"):
            wordings.setdefault(message.id, []).append(message.args["wording"])
    assert [id for id in wordings if any(a == b for a, b in pairwise(wordings[id]))] == []


def test_each_cry_has_six_wordings():
    examples = {
        message.id: message
        for name in BUILT_IN
        for message in messages(evening(name, "teach"))
        if message.id.startswith("cry-")
    }
    assert len(examples) >= 12
    for id, message in examples.items():
        varied = [type(message)(id, **{**message.args, "wording": n}) for n in range(1, 7)]
        assert len(set(map(english().speech, varied))) == 6, id


def test_those_who_know_it_need_few_presses_and_taps():
    heard = evening("classic", "brief")
    assert heard.inputs / heard.game.state.draws <= 1.7


def test_a_learner_hears_less_each_game_and_is_ready_to_move_on_after_three():
    edition = built_in("travel")
    setup, words, ready = seated(edition, "teach", 2, length="medium"), [], []
    for _ in range(4):
        heard = play_an_evening(edition, setup, seed=3)  # the same cards, so only the talk differs
        setup = played_again(heard.game)
        words.append(heard.words_a_card)
        # Whether one player ever has a choice, or reaches safety, is up to the cards.
        ready.append(is_ready_to_move_on((*setup.seats[0].told, *BASICS)))
    assert words[1] < 0.8 * words[0]
    assert words == sorted(words, reverse=True)
    assert ready == [False, False, True, True]
    assert not is_ready_to_move_on([each for each in setup.seats[0].told if each not in BASICS])
    assert set(BASICS) <= {topic for seat in setup.seats for topic in seat.told}
    assert max(Counter(setup.seats[0].told).values()) == 3


def test_a_lesson_that_the_whole_table_has_heard_is_not_given_to_each_in_turn():
    said = Counter(message.id for message in messages(evening("classic", "teach")))
    # Two lessons that are overheard count as one's own, so two are enough for all four.
    assert max(said["teach-hop"], said["teach-shelter"]) == 2
    assert 4 <= said["move-real"] < 8
