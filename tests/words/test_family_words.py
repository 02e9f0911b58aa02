"""Every word that a family can supply reads rightly in every message, in every language."""

import re

import pytest
from msgspec.structs import replace

from companion.editions.built_in import built_in
from companion.editions.default_words import edition_word, side_name
from companion.editions.edits import on_sides
from companion.editions.model import Words
from companion.language.catalogue import english, load_catalogue
from companion.language.languages import LANGUAGES
from companion.language.message import Message, verbatim
from companion.language.word_forms import english_plural
from companion.rules.board import Board
from companion.rules.seats import Seat, Setup
from companion.store.config.edition_files import edition_in
from companion.store.config.edition_text import edition_text
from companion.voice.pieces import cover, loose_key, words_of
from companion.voice.recordings import with_stand_ins
from companion.voice.script import Selectors, is_spoken, script, wordings
from companion.words.names import Names

pytestmark = pytest.mark.quick

CLASSIC = built_in("classic")
# Each begins with a vowel, has no plural in -s, and may be of either gender.
AWKWARD = ("Ibex", "Oryx")
WORD = f"(?:{'|'.join(AWKWARD)})"
SLIPS = {
    "en": rf"\ba {WORD}|{WORD}s\b",
    "es": rf"\by Ibex|\bo Oryx|\b(?:el|la|los|las|del|al|una?|est[ea]|otr[oa]) {WORD}|{WORD}e?s\b"
    r"|\b(?:de|a) el\b|\bde de\b",
    "fr": rf"\b(?:[dl]e|la|les|que|jusque|du|au|ce|une?|[mts]a) {WORD}|{WORD}s\b|\b(?:de|à) les?\b",
}
# Variables that come after such a word, and hold a number or a word of our own. Any other is taken
# to be a family's.
NOT_THEIRS = {
    "back", "count", "face", "forward", "found", "landmark", "least", "megabytes", "most", "needed",
    "number", "place", "side", "wanted", "what",
}  # fmt: skip


def theirs(variable):
    if variable in ("pawn", "switch"):
        return [edition_word(variable, word) for word in AWKWARD]
    if variable == "colour":
        return [side_name(replace(CLASSIC.sides[0], name=word)) for word in AWKWARD]
    return list(map(verbatim, AWKWARD))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_guesses_at_a_familys_word(language):
    catalogue, slips, tried = load_catalogue(language), {}, 0
    for id in catalogue.ids():
        keys = Selectors(catalogue, id).keys
        free = [name for name, chooses in keys.items() if not chooses and name not in NOT_THEIRS]
        if free and not id.startswith(("-own-", "-with-")):
            tried += 1
            for text in wordings(catalogue, id, {name: theirs(name) for name in free}):
                if re.search(SLIPS[language], text, re.IGNORECASE):
                    slips[id] = text
    assert tried > 200
    assert slips == {}


@pytest.mark.parametrize("language", ["es", "fr"])
def test_the_printed_word_for_a_slide_is_never_said(language):
    catalogue = load_catalogue(language)
    ids = (id for id in catalogue.ids() if is_spoken(id) or id.startswith("-"))
    texts = (text for id in ids for text in wordings(catalogue, id, {}))
    assert [text for text in texts if re.search(r"\bslides?\b", text, re.IGNORECASE)] == []


@pytest.mark.parametrize(
    ("words", "one", "several"),
    [
        (Words("elephant"), "an elephant", "elephants"),
        (Words("fox"), "a fox", "foxes"),
        (Words("unicorn"), "a unicorn", "unicorns"),
        (Words("hourglass"), "an hourglass", "hourglasses"),
        (Words("X-wing", a_pawn="an X-wing"), "an X-wing", "X-wings"),
        (Words("cactus", pawns="cacti"), "a cactus", "cacti"),
    ],
)
def test_english_guesses_a_form_unless_the_edition_gives_it(words, one, several):
    file = edition_text(replace(CLASSIC, words=words))
    names = Names(Board(edition_in(file, "ours")))
    assert english().text(names.message("tip-home")) == f"This gets {one} Home."
    assert english().text(names.message("amount.pawns", count=2)) == f"2 {several}"


def test_the_plurals_of_likely_words():
    pairs = """pony:ponies monkey:monkeys witch:witches elf:elves wolf:wolves giraffe:giraffes
        mouse:mice house:houses goose:geese sheep:sheep snowman:snowmen human:humans hero:heroes
        dino:dinos Elf:Elves bus:buses robot:robots chief:chiefs tooth:teeth child:children"""
    wanted = dict(pair.split(":") for pair in pairs.split())
    assert {word: english_plural(word) for word in wanted} == wanted


@pytest.mark.parametrize(
    ("language", "word", "several"),
    [("es", "ficha", "2 peones ficha"), ("es", "peón", "2 peones"), ("fr", "Pion", "2 pions")],
)
def test_the_usual_word_comes_before_a_familys_own_but_not_twice(language, word, several):
    names = Names(Board(replace(CLASSIC, words=Words(word))))
    assert load_catalogue(language).text(names.message("amount.pawns", count=2)) == several


@pytest.mark.parametrize(
    ("name", "joined"),
    [("Isabel", "e"), ("Íker", "e"), ("Hilda", "e"), ("Yvonne", "e"), ("Yago", "y"), ("Eva", "y")],
)
def test_a_spanish_list_follows_the_last_names_sound(name, joined):
    both = Message("players", players=(verbatim("Ana"), verbatim(name)))
    assert load_catalogue("es").text(both) == f"Ana {joined} {name}"


@pytest.mark.parametrize(
    ("language", "id", "said"),
    [
        ("es", "won", "¡Ganaron Ana e Isabel!"),
        ("fr", "seat-to-robot", "Le robot joue le camp Orange."),
    ],
)
def test_the_script_has_the_pieces_for_a_changed_word(language, id, said):
    catalogue, orange = (
        load_catalogue(language),
        side_name(replace(CLASSIC.sides[0], name="Orange")),
    )
    message = Message(id, winners=(verbatim("Ana"), verbatim("Isabel")), count=2, colour=orange)
    assert catalogue.speech(message) == said
    pieces = {loose_key(key): text for key, text in script(catalogue).items()}
    assert cover(words_of(said), pieces.get, pieces.get)


def called(language, *seats, edition=CLASSIC):
    names = Names(Board(edition), Setup(seats, "red"))
    return [load_catalogue(language).text(each) for each in names.players()]


@pytest.mark.parametrize(
    ("language", "name", "shown"),
    [
        ("es", "Azul", ["Azul de rojo", "Azul"]),
        ("es", "Blue", ["Blue", "Azul"]),
        ("es", "Rojo", ["Rojo", "Azul"]),
        ("en", "Azul", ["Azul", "Blue"]),
        ("en", "blue", ["Red blue", "Blue"]),
        ("fr", "Bleu", ["Bleu en rouge", "Bleu"]),
    ],
)
def test_a_name_is_told_from_a_colour_in_the_language_that_is_showing(language, name, shown):
    assert called(language, Seat("red", name), Seat("blue")) == shown


def test_and_from_a_character_a_robot_and_another_spelling():
    cast = Seat("red", "Agente P", "Ferb"), Seat("blue", "", "Agent P")
    edition = built_in("phineas-ferb")
    assert called("es", *cast, edition=edition) == ["Agente P de rojo", "Agente P de azul"]
    assert called("fr", *cast, edition=edition) == ["Agente P", "Agent P"]
    robots = Seat("red", "Bip"), Seat("blue", level="easy")
    assert called("fr", *robots) == ["Bip en rouge", "Bip en bleu"]
    assert called("en", Seat("red", "Zoë"), Seat("blue", "Zoe")) == ["Red Zoë", "Blue Zoe"]


def test_a_colour_is_told_from_another_too():
    edition = on_sides(CLASSIC, "red", lambda side: replace(side, name="Azul"))
    both = [called(each, Seat("red"), Seat("blue"), edition=edition) for each in ("en", "es")]
    assert both == [["Azul", "Blue"], ["Rojo", "Azul"]]


def test_namesakes_with_no_recording_are_said_as_their_colours():
    names = Names(Board(CLASSIC), Setup((Seat("red", "Xqzt"), Seat("blue", "Xqzt")), "red"))
    plain = [with_stand_ins(each, lambda _own: False) for each in names.players()]
    assert list(map(load_catalogue("es").text, plain)) == ["Rojo", "Azul"]
