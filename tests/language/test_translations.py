"""Gender, number and contractions in Spanish and French, and how a language is chosen."""

import json
import re
import subprocess
import sys

import pytest

from companion.editions.built_in import BUILT_IN, built_in
from companion.language.catalogue import FOLDER, load_catalogue
from companion.language.languages import LANGUAGES, language_of_locale
from companion.language.message import Message, verbatim
from companion.rules.board import Board
from companion.words.landmarks import whereabouts
from companion.words.names import Names
from tests.support.editions import lopsided

pytestmark = pytest.mark.quick

CLASSIC = Names(Board(built_in("classic")))


@pytest.mark.parametrize(
    ("message", "spanish", "french"),
    [
        (
            CLASSIC.about("blue", "bump.hint", count=1),
            "El azul vuelve a Start.",
            "Le bleu retourne dans Start.",
        ),
        (
            CLASSIC.about("blue", "bump.hint", count=2),
            "2 peones azules vuelven a Start.",
            "2 pions bleus retournent dans Start.",
        ),
        (
            CLASSIC.message("reason-split-wrong-total", count=1, face="7"),
            "Es una casilla en total, y sacaste un 7.",
            "Ça fait une case en tout, et tu as tiré un 7.",
        ),
        (CLASSIC.message("tokens-held", count=1), "Una medalla", "Un jeton"),
        (CLASSIC.message("tokens-held", count=2), "2 medallas", "2 jetons"),
        (
            whereabouts(CLASSIC.board, 9),
            "Al inicio del tobogán largo rojo",
            "Au début du grand toboggan rouge",
        ),
    ],
)
def test_words_agree(message, spanish, french):
    assert [load_catalogue(each).text(message) for each in ("es", "fr")] == [spanish, french]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("edition", [*map(built_in, BUILT_IN), lopsided("classic")])
def test_every_square_has_a_name_of_its_own(language, edition):
    board = Board(edition)
    names = {load_catalogue(language).text(whereabouts(board, each)) for each in range(board.size)}
    assert len(names) == board.size
    assert not [name for name in names if any(slip in name for slip in (" de el ", " de le "))]


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({}, "en"),
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "es_ES", "LC_ALL": "fr_BE@euro"}, "fr"),
        ({"LANG": "en_GB.UTF-8", "LC_ALL": "", "LC_MESSAGES": "fr"}, "fr"),
        ({"LANG": "ca_ES.UTF-8", "LANGUAGE": "ca:es:en"}, "es"),
        ({"LANG": "C.UTF-8", "LANGUAGE": "es"}, "en"),
    ],
)
def test_the_systems_language(environment, language):
    assert language_of_locale(environment) == language


def test_the_referee_translates_only_its_sentences(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    monkeypatch.setenv("LC_ALL", "fr_FR.UTF-8")
    pawns = {"red": [6, "start"], "blue": ["start", "start"]}
    question = {"edition": "travel", "pawns": pawns, "turn": "red", "card": "3"}
    question["after"] = pawns | {"red": [8, "start"]}

    def answers(*flags):
        command = [sys.executable, "-m", "companion", "referee", *flags]
        lines = f"{json.dumps(question)}\n{{}}\n".encode()
        return map(json.loads, subprocess.check_output(command, input=lines).splitlines())

    (english, error), (spanish, same_error) = answers(), answers("--language", "es")
    assert english.pop("reason") == "That is 2 spaces, and you spun 3."
    assert spanish.pop("reason") == "Son 2 casillas, y sacaste un 3."
    assert english["moves"][0].pop("say").startswith("Take your front pawn. Count 3.")
    assert spanish["moves"][0].pop("say").startswith("Toma tu primer peón. Cuenta 3.")
    assert (english, error) == (spanish, same_error)


def test_spanish_gives_a_title_its_article_and_keeps_its_words_apart():
    spanish = load_catalogue("es")
    agent, ana = Message("character-agent-p"), verbatim("Ana")
    assert spanish.text(Message("turn", player=agent)) == "Turno del Agente P"
    assert spanish.text(Message("not-your-turn", player=agent)) == "Le toca al Agente P."
    assert spanish.text(Message("turn", player=ana)) == "Turno de Ana"
    for file in (FOLDER / "es").glob("*.ftl"):
        text = re.sub("#.*", "", file.read_text()).lower()
        assert not re.search(r"ficha|toca el botón|\b(de|a) \{ \$(player|other|character) ", text)
