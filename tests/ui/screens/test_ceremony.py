"""The end of a game: the moments, each player's new sticker, and the winner last."""

import threading

import pytest

from companion.players.moments import biggest_moments
from companion.table.events import Announcement
from companion.ui.screens.looking_back.ceremony import CeremonyPage
from tests.support.finished_games import scripted_game
from tests.support.points import put_home
from tests.support.positions import NAMES, game_at

MOMENTS = [
    "Let's look back! Maya sends Sam back to Start!",
    "Sam takes a shortcut backwards!",
    "Sam wins the game!",
]
THE_END = (
    "A new sticker for Maya! Your first bump! A new sticker for Sam! Your first win! Sam wins!"
)


def win(family, then_wait=4.0, **options):
    game = scripted_game()
    game.undo()
    family.sit_down_to(game, **options).tap("Done")  # the pawn has been put back
    family.tap("Done", then_wait=then_wait)
    assert isinstance(family.page, CeremonyPage)
    return family


def test_it_goes_by_with_no_tap_and_ends_on_the_winner(family):
    win(family, then_wait=60)
    assert family.heard[-5].startswith("Sam wins!")
    assert family.heard[-4:] == [*MOMENTS, THE_END]
    assert ("Sam wins!" in family.text, "Play again" in family.labels) == (True, True)


def test_the_winners_animal_has_the_last_word(family):
    win(family)
    said = []
    family.app.bus.listeners.append(
        lambda each: isinstance(each, Announcement) and said.append(each)
    )
    family.wait(60)
    assert said[-1].phrases[-1].sound == "dog"


def test_a_touch_skips_to_the_stickers_and_a_sticker_speaks(family):
    win(family).touch((200, 200), then_wait=60)
    assert (family.heard[-1], set(MOMENTS) & set(family.heard)) == (THE_END, set())
    family.tap("sticker:red")
    assert family.heard[-1] == "A new sticker for Maya! Your first bump!"


def test_nothing_more_is_said_once_it_has_been_left(family):
    win(family).tap("Play again", then_wait=60)
    assert family.heard[-1].startswith("Get ready.")
    family.tap("Back", then_wait=60)
    assert (family.page.is_over, set(MOMENTS) & set(family.heard)) == (True, set())


def test_with_reduced_motion_each_moment_is_a_still(family):
    (family.folder / "settings.toml").write_text("reduced_motion = true")
    win(family)
    for sentence in MOMENTS:
        while family.heard[-1] != sentence:
            family.wait(0.25)
        first = family.screenshot()
        family.wait(3)
        assert family.screenshot() == first


def test_the_winner_is_shown_before_the_moments_are_found_on_another_thread(family, monkeypatch):
    seen = []

    def find(game):
        seen.append(threading.current_thread())
        return biggest_moments(game)

    monkeypatch.setattr("companion.players.moments.biggest_moments", find)
    win(family)
    assert len(seen) == 1
    assert seen[0] is not threading.main_thread()


@pytest.mark.parametrize("ways", [["just_deal"], []], ids=["only dealt", "no moves"])
def test_a_game_with_no_moments_goes_straight_to_the_end(family, ways):
    game = game_at("classic", "5", names=NAMES, ways=ways)
    game.declare("red") if ways else put_home(game, "red")
    family.save(game).switch_on().tap("All games", "Maya won", "Open")
    assert (family.page.is_over, family.heard[-1].endswith("Maya wins!")) == (True, True)


def test_a_new_name_comes_back_from_the_sticker_book(family):
    win(family).tap("Stickers", "Sam", "Records", "Rename")
    family.type("Pam")
    family.tap("Back")
    assert "Pam wins!" in family.text


def test_after_a_last_round_the_large_button_is_good_night(family):
    family.sit_down_to(game_at("classic", names=NAMES, red=[30])).tap(
        "Menu", "Bedtime", "Last round"
    )
    family.play_to_the_end()
    largest = max(family.page.tiles, key=lambda tile: tile.box.w * tile.box.h)
    assert largest is family.tile("Good night")
    assert family.tap("Good night").heard[-1] == "Good night! Sleep well."
