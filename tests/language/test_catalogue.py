"""What a translator can do in a catalogue."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from companion.editions.default_words import edition_title
from companion.editions.model import Words
from companion.editions.naming import as_copy
from companion.language.catalogue import Catalogue, english
from companion.language.message import Message, verbatim
from companion.rules.board import Board
from companion.rules.seats import Seat, Setup
from companion.store.games.saved_games import SavedGames
from companion.words.landmarks import whereabouts
from companion.words.names import Names
from tests.support.editions import lopsided
from tests.support.english import shown
from tests.support.positions import edition_of

pytestmark = pytest.mark.quick

SPANISH = """
-plural =
    { $number ->
        [0] one
        [1] one
       *[other] other
    }
-list =
    { $last ->
        [yes] { $head } y { $item }
       *[no] { $head }, { $item }
    }
-word-pawn = ficha
    .plural = fichas
    .gender = feminine
-word-mover = peón
    .plural = peones
    .gender = masculine
colour-red = Rojo
colour-blue = Azul
edition-classic = Clásico
edition-copy = Mi { $original }
ask-pawn =
    { GENDER($pawn) ->
        [feminine] ¿cuál de las { PLURAL($pawn) }?
       *[masculine] ¿cuál de los { PLURAL($pawn) }?
    }
tokens-held =
    { $count ->
        [one] { $count } estrella
       *[other] { $count } estrellas
    }
-place-start = Salida
turn = Le toca a { $player }
done = { broken
"""


@pytest.fixture
def spanish(tmp_path):
    (tmp_path / "all.ftl").write_text(SPANISH)
    return Catalogue(tmp_path, fallback=english())


def names_in(edition, *seats):
    return Names(Board(edition_of(edition)), Setup(seats, "red"))


def test_a_sentence_follows_the_gender_of_its_noun(spanish):
    asked = [
        spanish.speech(names_in(name).message("ask-pawn")) for name in ("travel", "phineas-ferb")
    ]
    assert asked == ["¿Cuál de las fichas?", "¿Cuál de los peones?"]


def test_each_language_has_its_own_plurals_and_lists(spanish):
    held = [spanish.text(Message("tokens-held", count=count)) for count in range(3)]
    assert held == ["0 estrella", "1 estrella", "2 estrellas"]
    everyone = Message("players", players=tuple(map(verbatim, "ABC")))
    assert (spanish.text(everyone), shown(everyone)) == ("A, B y C", "A, B and C")


def test_what_is_missing_or_broken_is_shown_in_english(spanish):
    assert [spanish.text(Message(id)) for id in ("back", "done")] == ["Back", "Done"]


def test_a_word_is_never_half_translated(spanish):
    assert spanish.text(whereabouts(Board(edition_of("travel")), "start")) == "Salida"


def test_a_game_saved_by_the_first_release_shows_its_default_words_in_another_language(
    spanish, tmp_path
):
    shutil.copytree(Path(__file__).parents[1] / "store/version-1", tmp_path / "data")
    saved = SavedGames(tmp_path / "data")
    saved = [Names.of(saved.load(game_id)) for game_id in saved.all_games()]
    assert {spanish.text(names.colour("blue")) for names in saved} == {"Azul", "Plum"}
    assert all(
        spanish.text(names.message("ask-pawn")).endswith(("fichas?", "peones?")) for names in saved
    )


def test_a_familys_own_words_stay_as_they_are(spanish):
    ours = replace(lopsided("classic"), words=Words(pawn="frog"), title="Our Classic")
    names = names_in(ours)
    assert spanish.text(names.about("red", "turn")) == "Le toca a Cherry"
    assert shown(names.about("red", "pawns-of")) == "Cherry's frogs"
    copy = as_copy(edition_of("classic"), taken=())
    assert [spanish.text(edition_title(each)) for each in (ours, copy)] == [
        "Our Classic",
        "Mi Clásico",
    ]


@pytest.mark.parametrize("name", ["{ $pawn }", "You", "your", "colour-red", "Blue"])
def test_a_typed_name_stays_text(spanish, name):
    message = names_in("travel", Seat("blue", name)).about("blue", "turn")
    assert spanish.text(message) == f"Le toca a {name}"


def test_a_label_is_said_as_a_sentence():
    said = [english().speech(Message(id)) for id in ("back", "lets-play", "who-starts")]
    assert said == ["Back.", "Let's play!", "Who starts?"]
