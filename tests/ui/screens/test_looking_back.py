import json
import re
import threading
from datetime import date

import pytest
from click.testing import CliRunner
from companion.words.awards import awards

from companion.cli.main import main
from companion.editions.built_in import BUILT_IN, built_in
from companion.language.catalogue import load_catalogue
from companion.language.languages import LANGUAGES
from companion.notes import Notes
from companion.players.moments import biggest_moments
from companion.rules.game import Game
from companion.rules.lengths import LENGTHS
from companion.rules.moves import legal_moves
from companion.rules.seats import Seat, Setup
from companion.rules.statistics import statistics
from companion.ui.kit.lock_page import LockPage
from companion.ui.screens.looking_back.ceremony import CeremonyPage
from companion.words.names import Names
from companion.words.saved_games import day_played, who_is_ahead
from hardware.system import trusted_date
from tests.support.english import shown
from tests.support.points import put_home
from tests.support.positions import NAMES, game_at
from tests.support.set_up import start_game

# A whole travel game: each face, and where the pawn that plays it comes to rest.
SCRIPT = [
    ("1", 4),  # Red comes out.
    ("2", 19), ("5", 24), # Blue comes out and goes again; its own slide does not carry it.
    ("12", 19),  # Red counts to 16 and slides.
    ("7", 34),  # Blue counts to 31 and slides.
    ("sorry", 34),  # Red bumps Blue.
    ("3", None),
    ("5", 28),  # Red counts to 24 and slides.
    ("2", 19), ("4", 15),  # Blue comes out and backs up to its Safety Zone.
    ("12", 49),  # Red's other pawn counts to 46 and slides.
    ("8", "home"),
    ("3", 34),  # Red counts to 31 and slides.
    ("2", 19), ("4", 15),
    ("3", 37),
    ("8", "home"),
]  # fmt: skip


def scripted_game(game_id="scripted"):
    seats = (Seat("red", "Maya", person_id="m"), Seat("blue", "Sam", person_id="s"))
    game = Game.new(game_id, "", Setup(seats, "red"), built_in("travel"))
    for face, rest in SCRIPT:
        game.draw(face)
        if rest:
            [move] = [
                m for m in legal_moves(game.decision) if len(m.legs) == 1 and m.legs[0].rest == rest
            ]
            game.play(move)
    return game


def awarded(game):
    given = awards(Names.of(game), statistics(game))
    return {colour: (shown(row.title), shown(row.detail)) for colour, row in given.items()}


def test_the_figures_of_a_scripted_game():
    game = scripted_game()
    found = statistics(game)
    assert +found.tallies["red"] == {
        "cards": 7,
        "spaces": 35,
        "slide": 4,
        "bumps": 1,
        "sorry": 1,
    }
    # Blue was 0 spaces along when Red was 25 + 31, and it finished in the lead.
    assert +found.tallies["blue"] == {
        "cards": 10,
        "spaces": 36,
        "slide": 1,
        "bumped": 1,
        "home": 2,
        "back": 2,
        "again": 3,
        "waited": 1,
        "won": 1,
        "comeback": 56,
    }
    assert (found.race["blue"][0], found.race["blue"][-1]) == (0, 1)
    assert found.race["red"][-1] == pytest.approx((46 + 34) / 130)
    given = awarded(game)
    assert given == {
        "red": ("Most slides", "Slid 4 times"),
        "blue": ("Best comeback", "Caught up 56 spaces"),
    }

    game.undo()
    assert statistics(game).tallies["blue"]["home"] == 1


def test_the_story_shows_the_awards_and_the_wins(family):
    family.save(scripted_game("one")).save(scripted_game("two")).switch_on()
    family.tap("All games", "Sam won", "Open", "The story")
    assert "2 wins | Sam | Best comeback | Caught up 56 spaces" in family.text
    assert family.heard[-1].startswith("Maya. Most slides. Slid 4 times.")


def test_a_remembered_player_keeps_their_wins_in_another_colour(family):
    family.save(scripted_game()).switch_on()
    family.tap("New game", "Travel", "Just play", "Name Red", "Sam", "Green")
    start_game(family)
    assert family.game.setup.seat("red").person_id == "s"
    family.play_to_the_end()
    assert family.app.store.people().tallies["s"].wins == 1 + (family.game.state.winner == "red")


def test_past_games_are_listed_exported_and_deleted(family):
    (family.folder / "settings.toml").write_text("grown_up_lock = true")
    family.save(scripted_game("one")).save(scripted_game("two")).switch_on()

    def run(*arguments):
        return CliRunner().invoke(main, [*arguments, "--data-dir", str(family.folder)]).output

    assert run("games").splitlines() == [
        f"{id}  travel: Maya and Sam; Sam won" for id in ("two", "one")
    ]
    family.tap("All games", "Sam won", "Export")
    exported = json.loads((family.folder / "exports" / "two.json").read_text())
    assert exported == json.loads(run("export", "--game", "tw"))
    assert len(exported["turns"]) == len(SCRIPT)

    family.tap("Delete")
    assert isinstance(family.page, LockPage)
    family.solve_the_sum()
    family.tap("Keep it", "Delete", "Delete it")
    assert family.app.store.all_games() == ["one"]
    assert family.app.store.people().tallies["s"].wins == 1
    assert "0 games have an id" in run("export", "--game", "two")


def test_deleting_the_game_in_play_leads_back_to_the_opening_screen(family):
    family.switch_on(edition=built_in("travel"), players=("red", "blue"))
    family.tap("Menu", "All games", "Unfinished", "Delete", "Delete it")
    family.press()
    assert "Which Sorry! do you have?" in family.text
    assert family.app.store.all_games() == []


MOMENTS = [
    "Maya sends Sam back to Start!",
    "Sam gets out of Start!",
    "Sam takes a shortcut backwards!",
]


def see_the_winner(family, **options):
    family.save(scripted_game()).switch_on(**options).tap("All games", "Sam won", "Open")


def test_the_best_moments_go_by_with_no_tap_and_wait_at_the_last(family):
    see_the_winner(family)
    family.tap("Best moments", then_wait=0.1)
    replay = family.page.replay
    assert (family.heard[-1], replay.close_up.parent) == (MOMENTS[0], None)
    family.wait(30)
    assert (family.heard[-3:], replay.close_up.parent) == (MOMENTS, replay)
    family.tap("Done")
    assert "Play again" in family.labels


def test_a_touch_holds_a_moment_and_back_skips_the_rest(family):
    see_the_winner(family)
    family.tap("Best moments", then_wait=1.1)
    family.touch(family.page.replay.geometry.box.centre, then_wait=30)
    assert (family.heard[-1], MOMENTS[0] in family.text) == (MOMENTS[0], True)
    family.tap("Next", "Back", then_wait=1.1)
    said = len(family.heard)
    family.wait(30)
    assert (type(family.page), len(family.heard)) == (CeremonyPage, said)


def test_with_reduced_motion_each_moment_is_a_still_that_waits(family):
    (family.folder / "settings.toml").write_text("reduced_motion = true")
    see_the_winner(family)
    for tap, sentence in zip(("Best moments", "Next", "Next"), MOMENTS, strict=True):
        family.tap(tap, then_wait=0.1)
        first = family.screenshot()
        assert family.page.replay.close_up.parent
        family.wait(30)
        assert (family.heard[-1], family.screenshot()) == (sentence, first)


def test_the_winner_is_shown_before_the_moments_are_found_on_another_thread(family, monkeypatch):
    seen = []

    def find(game):
        seen.append(threading.current_thread())
        return biggest_moments(game)

    monkeypatch.setattr("companion.players.moments.biggest_moments", find)
    monkeypatch.setattr(
        CeremonyPage, "show_moments", lambda page, moments: seen.append(page is family.page)
    )
    see_the_winner(family)
    assert seen[1:] == [True]
    assert seen[0] is not threading.main_thread()


@pytest.mark.parametrize("ways", [["just_deal"], []], ids=["only dealt", "no moves"])
def test_a_game_with_no_moments_offers_none(family, ways):
    game = game_at("classic", "5", names=NAMES, ways=ways)
    game.declare("red") if ways else put_home(game, "red")
    family.save(game).switch_on().tap("All games", "Maya won", "Open")
    assert "Best moments" not in family.labels
    assert "The story" in family.labels


def test_the_family_board_opens_from_the_win_and_a_new_name_comes_back_with_it(family):
    family.save(scripted_game("earlier"))
    see_the_winner(family)
    family.tap("Family board")
    assert "Sam | 2 games, 2 wins in a row | 2 | Most wins | Won 2 times" in family.text
    assert "Maya | 2 games | Most slides | Slid 4 times in one game" in family.text
    family.tap("Sam")
    assert family.heard[-1].startswith("Sam. Most wins. Longest streak. Best comeback.")
    family.tap("Rename")
    family.type("Pam")
    family.tap("Back")
    assert "Pam wins!" in family.text
    family.tap("Best moments", then_wait=0.1)
    assert family.heard[-1] == "Maya sends Pam back to Start!"


def test_a_persons_page_has_their_scores_against_each_rival_and_the_robot(family):
    alone = game_at("classic", id="alone", robots={"blue": "easy"})
    alone.setup = alone.setup.with_seat(Seat("red", "Maya", person_id="m"))
    put_home(alone, "red")
    family.save(scripted_game("one")).save(scripted_game("two")).save(alone).switch_on()
    family.tap("Family board")
    assert "Maya | 2 games | Most slides" in family.text
    family.tap("Maya")
    assert re.findall(r"Maya \d, \w+ \d", family.text) == ["Maya 0, Sam 2", "Maya 1, Robot 0"]


def test_how_long_a_game_took_is_shown_with_it(family):
    game = scripted_game()
    game.notes = Notes(timed_cards=16, timed_seconds=16 * 25)
    family.save(game).switch_on().tap("All games")
    assert "Travel, 17 turns | 7 min" in family.text
    family.tap("Sam won")
    assert "Sam won after 17 turns (7 min)" in family.text


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("edition", BUILT_IN)
def test_a_rivals_head_start_makes_no_comeback(edition, length):
    setup = Setup((Seat("red"), Seat("blue", helped=True)), "red", length=length)
    game = Game.new("helped", "1", setup, built_in(edition))
    pawns = game.state.pawns | {"red": ("home",) * game.edition.pawns}
    game.correct(pawns, "red", game.state.tokens)
    assert (game.state.winners, statistics(game).tallies["red"]["comeback"]) == (("red",), 0)


def test_saved_games_say_who_was_ahead_and_when(family):
    dated = game_at("classic", "5", id="dated", names=NAMES, red=[7], blue=[40])
    dated.notes = Notes(played_on="2026-03-01")
    family.save(game_at("travel", "5", id="undated", names=NAMES, red=[30])).save(dated)
    family.switch_on().tap("All games")
    written = [[each.text for each in family.tile(f"game:{id}").written if each.asked]
               for id in ("dated", "undated")]  # fmt: skip
    assert written == [
        ["Sam is ahead", "Maya and Sam", "Classic, 1 turn", "1 March 2026"],
        ["Maya is ahead", "Maya and Sam", "Travel, 1 turn"],
    ]


@pytest.mark.parametrize(
    ("pawns", "expected"),
    [
        ({}, None),
        ({"red": [7], "blue": [22]}, None),
        ({"red": [7], "ways": ["just_deal"]}, None),
        (
            {"red": [30], "blue": [50], "yellow": [50 + 8], "green": [], "ways": ["teams"]},
            "Red and Yellow are ahead",
        ),
    ],
    ids=["all in Start", "level", "not followed", "partners"],
)
def test_nobody_is_said_to_be_ahead_unless_they_are(pawns, expected):
    ahead = who_is_ahead(game_at("classic", "5", **pawns))
    assert (ahead and shown(ahead)) == expected


@pytest.mark.parametrize(
    ("day", "expected"),
    [
        ("2026-08-01", ["1 August 2026", "1 de agosto de 2026", "1er août 2026"]),
        ("2027-12-21", ["21 December 2027", "21 de diciembre de 2027", "21 décembre 2027"]),
        ("", []),
        ("2026-13-45", []),
    ],
)
def test_a_date_is_written_in_each_languages_way(day, expected):
    game = game_at("classic")
    game.notes = Notes(played_on=day)
    message = day_played(game)
    assert [load_catalogue(each).text(message) for each in LANGUAGES if message] == expected


@pytest.mark.parametrize("is_set", [False, True], ids=["never set", "set by the network"])
@pytest.mark.parametrize("machine", ["desktop", "pi", "appliance"])
def test_a_pis_clock_is_trusted_only_once_it_has_been_set(tmp_path, machine, is_set):
    files = {"etc/rpi-issue": machine == "pi", "run/systemd/timesync/synchronized": is_set}
    for name in filter(files.get, files):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    before = str(date.today())
    found, after = trusted_date(tmp_path, is_appliance=machine == "appliance"), str(date.today())
    assert found in ((before, after) if is_set or machine == "desktop" else ("",))
