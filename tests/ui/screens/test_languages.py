"""Choosing a language, and typing a name in it."""

import pytest

from companion.editions.built_in import built_in
from companion.rules.game import Game
from companion.rules.seats import Seat, Setup
from tests.support.positions import game_at
from tests.support.set_up import start_game


def test_the_language_changes_in_mid_game_and_is_kept(family):
    family.sit_down_to(game_at("classic", "5", names={"red": "Maya"}, red=[11, 30]))
    before = family.game.state
    family.tap("Menu", "Settings", "English", "Español")
    assert {"Ajustes", "Español"} <= set(family.text.split(" | "))
    family.tap("Back", "Carry on")
    assert "Maya sacó un 5" in family.text
    assert "¿Qué peón?" in family.heard_in_its_language[-1]
    assert family.game.state == before
    assert "Seguir" in family.restart().text


def test_the_flag_is_for_one_run(family):
    (family.folder / "settings.toml").write_text('language = "es"')
    assert "Quel Sorry! avez-vous" in family.switch_on(language="fr").text
    assert "¿Qué Sorry! tienen?" in family.restart().text


def test_a_desktop_follows_its_locale_and_an_upgraded_appliance_stays_english(family, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "")
    monkeypatch.setenv("LC_ALL", "es_AR.UTF-8")
    (family.folder / "settings.toml").write_text("first_boot_done = true")
    assert "¿Qué Sorry! tienen?" in family.switch_on().text
    assert "Which Sorry! do you have?" in family.restart(kiosk=True).text


@pytest.mark.parametrize(
    ("language", "keys", "name", "relative"),
    [
        ("en", ["Z", "O", "Accents", "Ë"], "Zoë", "Grandma"),
        ("es", ["Accents", "Í", "Ñ", "I", "G", "O"], "Íñigo", "Abuela"),
        ("fr", ["É", "L", "O", "Accents", "Ï", "S", "E"], "Éloïse", "Mamie"),
    ],
)
def test_a_name_is_typed_in_its_own_letters_and_a_grown_up_takes_one_tap(
    family, language, keys, name, relative
):
    family.switch_on(language=language)
    family.tap("Classic", "Name Red", *keys, "Done", "Done", "Name Blue", relative, "Done")
    start_game(family)
    assert [seat.name for seat in family.game.setup.seats[:2]] == [name, relative]


def test_names_that_do_not_fit_are_one_tap_further(family):
    edition = built_in("classic")
    for number, names in enumerate((("Al", "Bo", "Cy", "Di"), ("Ed", "Flo", "Gus", "Hal"))):
        seats = zip(edition.colours, names, strict=True)
        setup = Setup(tuple(Seat(colour, name, person_id=name) for colour, name in seats), "red")
        family.save(Game.new(f"game{number}", "1", setup, edition))
    family.switch_on().tap("New game", "Classic", "Name Red")
    assert "Grandpa" not in family.labels
    family.find_and_tap("Grandpa")
    assert "Grandpa" in family.text
