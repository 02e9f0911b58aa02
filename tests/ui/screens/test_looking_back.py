import json

import pytest
from click.testing import CliRunner

from companion.cli.main import main
from companion.editions.built_in import built_in
from companion.rules.game import Game
from companion.rules.moves import legal_moves
from companion.rules.seats import Seat, Setup
from companion.rules.statistics import statistics
from companion.ui.kit.lock_page import LockPage
from companion.words.awards import awards
from companion.words.names import Names
from tests.support.editions import EDITIONS, name_of
from tests.support.english import shown
from tests.support.games import new_game, playing_out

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
        "comeback": 5,
    }
    # Blue was 0 spaces along when Red was 25 + 31, and it finished in the lead.
    assert +found.tallies["blue"] == {
        "cards": 10,
        "spaces": 36,
        "slide": 1,
        "bumped": 1,
        "home": 2,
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


@pytest.mark.parametrize("edition", EDITIONS, ids=name_of)
def test_every_player_gets_an_award_and_no_two_share_a_best(edition):
    game = new_game(edition, 4, seed=1)
    assert {title for title, _ in awarded(game).values()} == {"Good sport"}
    list(playing_out(game))
    bests = [title for title, _ in awarded(game).values() if title.startswith(("Most", "Best"))]
    assert len(awarded(game)) == 4
    assert len(bests) == len(set(bests)) > 0


def test_the_story_shows_the_awards_and_the_wins(family):
    family.save(scripted_game("one")).save(scripted_game("two")).switch_on()
    family.tap("All games", "Sam won", "Open", "The story")
    assert "2 wins | Sam | Best comeback | Caught up 56 spaces" in family.text
    assert family.heard[-1].startswith("Maya. Most slides. Slid 4 times.")


def test_a_remembered_player_keeps_their_wins_in_another_colour(family):
    family.save(scripted_game()).switch_on()
    family.tap("Travel", "Just play", "Blue", "Green", "Name Green", "Sam", "Name Red")
    family.type("Sam")
    family.tap("Next")
    family.choose(0)
    family.tap("Let's play!")
    ids = [seat.person_id for seat in family.game.setup.seats]
    assert ids[0] == "s" != ids[1]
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
