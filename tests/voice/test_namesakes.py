"""Two players whose names sound alike are called apart."""

import re
from itertools import combinations

import pytest

from companion.editions.built_in import built_in
from companion.language.catalogue import load_catalogue
from companion.language.languages import LANGUAGES
from companion.language.word_forms import sound_alike
from companion.rules.board import Board
from companion.rules.seats import Seat, Setup
from companion.voice.phonemes import phonemes
from companion.voice.voice_config import voice_config
from companion.words.names import Names


@pytest.mark.parametrize(
    ("language", "one", "other", "are_alike"),
    [
        ("en", "Sara", "Sarah", True),
        ("en", "Chris", "Kris", True),
        ("en", "Mia", "Maya", False),
        ("en", "Helena", "Elena", False),
        ("es", "Helena", "Elena", True),
        ("es", "Ximena", "Jimena", True),
        ("es", "Mario", "María", False),
        ("fr", "Michel", "Michelle", True),
        ("fr", "Louis", "Louise", False),
    ],
)
def test_names_that_sound_alike_get_their_colours(language, one, other, are_alike):
    names = Names(Board(built_in("classic")), Setup((Seat("red", one), Seat("blue", other)), "red"))
    called = [load_catalogue(language).text(each) for each in names.players()]
    assert (called[0] != one, called[1] != other) == (are_alike, are_alike)


@pytest.mark.parametrize("language", LANGUAGES)
def test_spelling_finds_every_two_recorded_names_that_the_voice_says_alike(language):
    config = voice_config(language)
    said = {
        name: re.sub("[\u02c8\u02cc]", "", phonemes(config.respelt(name), config.accent))
        for name in config.names.split()
    }
    pairs = list(combinations(said, 2))
    heard = {(one, other) for one, other in pairs if said[one] == said[other]}
    guessed = {pair for pair in pairs if sound_alike(*pair, language)}
    assert heard
    assert heard <= guessed
    assert len(guessed - heard) <= 3
