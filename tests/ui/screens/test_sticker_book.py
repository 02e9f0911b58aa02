"""Stickers are earned by what really happened, in games that were won or lost."""

import re
from collections import Counter

from companion.rules.seats import Seat
from companion.rules.statistics import statistics
from companion.store.sticker_books import book_of, new_in
from tests.support.finished_games import begun, played_out, scripted_game
from tests.support.points import put_home
from tests.support.positions import game_at


def levels(family, person_id):
    book = book_of(family.app.store.people(), person_id)
    return {each.kind.tally: each.level for each in book if each.level}


def test_the_loser_has_stickers_and_each_one_speaks(family):
    family.save(scripted_game()).switch_on().tap("Sticker book")
    assert set(levels(family, "m")) == {"bumps", "slide", "sorry", "out", "games"}
    family.tap("sticker:slide", "sticker:won")
    assert family.heard[-3:] == [
        "Maya's stickers. Touch a sticker to hear it.",
        "Your first slide!",
        "Not yet! Win a game.",
    ]


def test_her_own_tab_leads_to_another_animal(family):
    family.save(scripted_game()).switch_on().tap("Sticker book", "Sam", "Sam", "Frog")
    assert family.page.line.member.person.animal == "frog"
    assert family.restart().app.store.people().find("s").animal == "frog"


def test_doing_a_thing_often_adds_a_star_and_deleting_the_game_takes_it_back(family):
    family.save(scripted_game("one")).save(scripted_game("two")).switch_on()
    [star] = new_in(family.app.store.people(), "m", "two")
    assert (star.kind.tally, star.level, levels(family, "m")["slide"]) == ("slide", 2, 2)
    family.tap("All games", "game:two", "Delete", "Delete it")
    assert levels(family, "m")["slide"] == 1


def test_every_sticker_claims_no_more_than_was_done(family):
    seats, done = (Seat("red", "Maya", person_id="m"), Seat("blue", level="easy")), Counter()
    for seed, edition in enumerate(("classic", "phineas-ferb", "fire-and-ice", "travel")):
        game = played_out(begun(edition, 2, seed, seats=seats, first="red"))
        done += statistics(game).tallies["red"] + Counter(games=1, won="red" in game.state.winners)
        family.save(game)
    book = book_of(family.switch_on().app.store.people(), "m")
    assert {"tokens", "ice"} <= {each.kind.tally for each in book}
    for kind, level in book:
        assert level == len([step for step in kind.steps if step <= done[kind.tally]])


def test_wins_records_and_scores_are_one_tap_further(family):
    alone = game_at("classic", id="alone", robots={"blue": "easy"})
    alone.setup = alone.setup.with_seat(Seat("red", "Maya", person_id="m"))
    put_home(alone, "red")
    family.save(scripted_game("one")).save(scripted_game("two")).save(alone).switch_on()
    family.tap("Sticker book", "Sam", "Records")
    assert "2 games, 2 wins, 2 wins in a row" in family.text
    assert family.heard[-1].startswith("Sam. Most wins. Longest streak. Best comeback.")
    family.tap("Back", "Maya", "Records")
    assert "Most slides | Slid 4 times in one game" in family.text
    assert re.findall(r"Maya \d, \w+ \d", family.text) == ["Maya 0, Sam 2", "Maya 1, Beep 0"]
