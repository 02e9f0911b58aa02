"""Points and wins follow the person, and nothing is said to be kept unless it is."""

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from companion.cli.main import main
from companion.editions.built_in import built_in
from companion.editions.edits import in_section
from companion.rules.game import Game
from companion.rules.points import game_points
from companion.rules.seats import Seat
from companion.store.family_board import wins_running
from companion.store.games.saved_games import SavedGames
from companion.table.commands import ChangeBoard, Correct, Refused
from tests.support.disks import contents, files_holding, filled, play_a_little
from tests.support.english import shown
from tests.support.points import win_for
from tests.support.positions import game_at
from tests.support.set_up import lets_play, start_game

# The winner's own four pawns, three of a rival's, and the bonus; and the rival's one pawn.
WON, LOST = 85, 5


def tallies(family):
    people = SavedGames(family.folder).people()
    return {each.person.name: (each.games, each.wins) for each in people.tallies.values()}


def totals(family):
    found = SavedGames(family.folder).people().totals(family.game)
    return {family.game.setup.seat(colour).name or colour: total for colour, total in found.items()}


@pytest.fixture
def series(family):
    """Maya, as Red, has beaten Sam for points."""
    family.switch_on(no_animation=True).tap("Classic", "Ways to play", "Play for points", "Done")
    for colour, name in (("Red", "Maya"), ("Blue", "Sam")):
        family.tap(f"Name {colour}")
        family.type(name)
    start_game(family)
    assert win_for(family, "red") == {"red": WON, "blue": LOST}
    return family


def test_points_follow_a_player_to_another_colour(series):
    series.tap("Play again", "Change players", "Red", "Name Green", "Maya")
    start_game(series)
    assert totals(series) == {"Maya": WON, "Sam": LOST}
    win_for(series, "green")
    assert f"{WON} points, {2 * WON} in all | Maya" in series.text


def test_points_follow_two_players_who_swap_colours(series):
    series.tap("Play again", "Change players", "Name Red")
    series.type("Sam")
    series.tap("Name Blue", "Maya")
    start_game(series)
    assert (series.game.setup.seat("red").name, totals(series)) == (
        "Sam",
        {"Maya": WON, "Sam": LOST},
    )


@pytest.mark.parametrize("in_play", [False, True], ids=["at set-up", "in mid-game"])
@pytest.mark.parametrize(
    ("answer", "points", "people"),
    [
        ("Same person", WON, {"Maia": (1, 1), "Sam": (1, 0)}),
        ("Someone else", 0, {"Maia": (0, 0), "Maya": (1, 1), "Sam": (1, 0)}),
    ],
)
def test_a_new_name_in_a_seat_is_a_correction_or_another_person(
    series, in_play, answer, points, people
):
    series.tap("Play again")
    lets_play(series).tap("Menu", "Players") if in_play else series.tap("Change players")
    series.tap("Name Red")
    series.type("Maia")
    assert "Is Maia the same person as Maya?" in series.text
    series.tap(answer)
    if not in_play:
        start_game(series, *(["Done"] if answer == "Someone else" else []))
    assert totals(series) == {"Maia": points, "Sam": LOST}
    assert tallies(series) == people


def test_points_wait_for_a_player_who_leaves_a_game_early(series):
    series.tap("Play again", "Change players", "Green")
    start_game(series)
    series.tap("Menu", "Players", "Red", "Leave the game")
    win_for(series, "blue")
    series.tap("Play again", "Change players", "Name Yellow", "Maya")
    start_game(series)
    assert totals(series) == {"Maya": WON, "Sam": LOST + WON, "green": LOST}


def test_an_unnamed_player_keeps_their_points_and_takes_them_into_a_name(series):
    series.tap("Play again", "Change players", "Blue", "Green")
    start_game(series)
    win_for(series, "green")
    lets_play(series, "Play again")
    assert totals(series) == {"Maya": WON + LOST, "green": WON}
    series.tap("Menu", "Players", "Name Green", "Dad", "Same person")
    assert (totals(series)["Dad"], tallies(series)["Dad"]) == (WON, (1, 1))


def test_looking_at_an_old_game_changes_nothing(series):
    first = series.game.id
    for _ in range(2):
        lets_play(series, "Play again")
        win_for(series, "blue")
    series.switch_off()
    before = contents(series.folder)
    series.switch_on().tap("All games", f"game:{first}", "Open", "Stickers")
    series.switch_off()
    assert contents(series.folder) == before
    lets_play(series.switch_on(), "length:full")
    assert totals(series) == {"Maya": WON + 2 * LOST, "Sam": LOST + 2 * WON}


def test_a_new_game_begins_a_new_series(series):
    series.tap("New game", "Maya", "Sam")
    start_game(series)
    assert (series.game.setup.for_points, totals(series)) == (True, {"Maya": 0, "Sam": 0})


@pytest.fixture
def playing_on(family):
    """Anm has won, and two others play on."""
    edition = in_section(built_in("classic"), "rules", play_on=True)
    family.switch_on(edition=edition, players=("red", "blue", "green"), names=("Anm", "Sam", ""))
    win_for(family, "red")
    return family


def test_a_win_stays_with_the_winner_whose_seat_goes_to_the_robot(playing_on):
    playing_on.tap("Menu", "Players", "seat-ways:red", "More", "hand-over", "Gentle")
    win_for(playing_on, "blue")
    assert any(line.startswith("Anm wins!") for line in playing_on.heard[-3:])
    assert tallies(playing_on) == {"Anm": (1, 1), "Sam": (1, 0)}


def test_a_win_follows_a_name_that_is_put_right(playing_on):
    playing_on.tap("Menu", "Players", "Name Red")
    playing_on.type("Ann")
    playing_on.tap("Same person")
    assert tallies(playing_on) == {"Ann": (1, 1), "Sam": (1, 0)}
    playing_on.tap("Name Green")
    assert "Anm" not in playing_on.labels


def test_whoever_takes_a_seat_after_the_win_has_not_lost(playing_on):
    playing_on.tap("Menu", "Players", "Name Blue")
    playing_on.type("Pam")
    playing_on.tap("Someone else")
    assert tallies(playing_on) == {"Anm": (1, 1), "Sam": (1, 0), "Pam": (0, 0)}


def test_a_win_counts_though_the_others_never_finish(playing_on):
    playing_on.tap("Menu", "All games", "Stickers", "Records")
    assert ("Most wins" in playing_on.text, "1 game, 1 win" in playing_on.text) == (True, True)
    winner = playing_on.game.setup.seat("red").person_id
    assert wins_running(playing_on.app.store.people(), winner) == 1


@pytest.fixture
def three(family):
    players = {"players": ("red", "blue", "green"), "names": ("Maya", "Sam", "Dad")}
    family.switch_on(edition=built_in("classic"), no_animation=True, **players)
    play_a_little(family)
    return family


def test_a_seat_that_went_to_the_robot_brings_no_losses_and_no_offer_of_help(three):
    three.tap("Menu", "Players", "seat-ways:red", "More", "hand-over", "Gentle")
    for _ in range(4):
        win_for(three, "blue")
        three.tap("Play again")
        offers = [label for label in three.labels if "helping hand" in label]
        lets_play(three)
    assert offers == ["A helping hand for Dad?"]
    assert tallies(three)["Maya"] == (0, 0)
    assert three.game.setup.seat("red") == Seat("red", level="gentle")


def test_someone_whose_seat_was_given_away_is_listed_and_can_be_forgotten(three):
    three.tap("Menu", "Players", "Name Red")
    three.type("Gran")
    three.tap("Someone else", "Menu", "All games", "Stickers")
    three.open_the_book_at("Maya").tap("Records", "Forget", "Forget")
    assert not files_holding(three.folder, "Maya")


def test_someone_who_leaves_and_joins_in_another_colour_is_one_person(three):
    three.tap("Menu", "Players", "Red", "Leave the game", "Menu", "Players", "Name Yellow", "Maya")
    win_for(three, "yellow")
    people = three.app.store.people()
    assert (len(people.called("Maya")), tallies(three)["Maya"]) == (1, (1, 1))


def test_two_who_swap_seats_in_mid_game_stay_two_people(three):
    for colour, name in (("Red", "Sam"), ("Blue", "Maya")):
        three.tap("Menu", "Players", f"Name {colour}")
        three.type(name)
    win_for(three, "red")
    assert len(three.app.store.people().tallies) == 3
    assert tallies(three) == {"Sam": (1, 1), "Maya": (1, 0), "Dad": (1, 0)}


def test_renaming_to_a_name_that_is_taken_says_so(three):
    three.tap("Menu", "All games", "Stickers")
    three.open_the_book_at("Maya").tap("Records", "Rename")
    three.type("sam")
    assert "That could not be done: someone is already called Sam." in three.heard
    assert tallies(three).keys() == {"Maya", "Sam", "Dad"}


@pytest.mark.parametrize("ahead", ["red", "blue"])
def test_correcting_a_tied_last_round_moves_the_points_with_the_win(ahead):
    game = game_at("classic", ways=["points"], red=[10], blue=[25])
    game.call_last_round()
    for _ in game.state.active:
        game.discard()
    assert game_points(game) == {"red": 120, "blue": 120}
    first, *others = game.state.pawns[ahead]
    game.correct(game.state.pawns | {ahead: (first + 1, *others)}, ahead, game.state.tokens)
    assert game_points(game) == {"red": 0, "blue": 0} | {ahead: 120}


def test_correcting_a_losers_pawns_after_the_win_corrects_the_points(series):
    pawns = series.game.state.pawns | {"blue": ("home", "home", "start", "start")}
    series.app.commands.send(Correct(pawns, "red", series.game.state.tokens), lambda reply: None)
    series.wait(8)
    lets_play(series, "Play again")
    assert totals(series) == {"Maya": 20 + 10 + 25, "Sam": 10}


@pytest.mark.parametrize(
    "taps", [["Red", "Blue", "Yellow", "Green", "2 against 2"], ["Red", "seat-robot:blue"]]
)
def test_partners_or_a_robot_say_that_they_turn_points_off(family, taps):
    family.switch_on().tap("Classic", "Ways to play", "Play for points", "Done", *taps[:-1])
    assert not any("points is off" in line for line in family.heard)
    family.tap(taps[-1], then_wait=1)
    assert "Play for points is off" in family.text


def test_a_level_of_talk_is_the_persons_own_in_any_later_game(family):
    flags = {"edition": built_in("travel"), "players": ("red", "blue")}
    family.switch_on(names=("Maya", ""), **flags).tap(
        "Menu", "Players", "seat-ways:red", "Knows it"
    )
    for talk, expected in ((None, "brief"), ("moments", "moments"), (None, "brief")):
        family.restart(names=("", "maya"), talk=talk, **flags)
        assert (family.game.setup.seat("blue").name, family.game.setup.seat("blue").talk) == (
            "Maya",
            expected,
        )
    assert tallies(family).keys() == {"Maya"}


def test_the_player_keeps_their_name_in_any_colour_against_the_robot(family):
    family.switch_on().tap("Play the robot", "Classic", "New name")
    family.type("Maya")
    start_game(family, "colour:green")
    assert family.game.setup.seat("green").name == "Maya"


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ("Maya", "one name for each"),
        ("A,B,C", "one name for each"),
        ("x" * 21 + ",", "20 characters"),
        ("A\x07,B", "not text"),
    ],
)
def test_names_that_do_not_fit_the_players_are_refused(tmp_path, names, cause):
    flags = [
        "--edition",
        "travel",
        "--players",
        "red,blue",
        "--names",
        names,
        "--data-dir",
        tmp_path,
    ]
    result = CliRunner().invoke(main, ["play", *map(str, flags)])
    assert (result.exit_code, cause in result.stderr) == (2, True)


@pytest.fixture
def appliance(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("SORRY_COMPANION_POWER_OFF", str(tmp_path_factory.mktemp("run") / "off"))


def promises(family):
    """What Power off says, and then Bedtime."""
    family.tap("Menu", "Power off")
    said = [shown(family.page.hint)]
    family.tap("Keep playing", "Bedtime")
    said.append(shown(family.page.hint))
    family.tap("Carry on")
    return said


def test_on_a_full_disk_nobody_is_told_that_the_game_is_kept(family, small_disk, appliance):
    family.save(game_at("classic"))
    with filled(small_disk):
        family.switch_on().tap("Carry on")
        play_a_little(family)
        assert promises(family) == ["Your game is not saved. Switching off will lose it"] * 2
    play_a_little(family)
    assert promises(family) == ["Your game is kept for next time"] * 2


def test_a_setting_that_cannot_be_saved_is_said_at_once_and_at_power_off(family, appliance):
    (family.folder / "settings.toml").write_bytes(b"# caf\xe9")
    family.sit_down_to(game_at("classic")).tap("Menu", "Louder")
    family.app.settings.writer.wait()
    family.tap("Carry on")
    assert any("not saved" in line and "UTF-8" in line for line in family.heard)
    assert promises(family) == ["Your game is kept, but a setting is not saved"] * 2


def test_the_read_only_overlay_is_noticed_at_the_start(family, appliance, monkeypatch):
    monkeypatch.setattr("hardware.probes.has_read_only_overlay", lambda root: True)
    family.save(game_at("classic")).switch_on()
    assert "Nothing is saved" in family.text
    family.tap("Carry on")
    play_a_little(family)
    assert "Not saved" in family.text
    assert promises(family) == ["Your game is not saved. Switching off will lose it"] * 2


@pytest.mark.parametrize(("order", "is_refused"), [((0, 2, 1, 3), True), ((0, 3, 2, 1), False)])
def test_partners_stay_opposite_when_the_colours_are_reordered(family, order, is_refused):
    staged = game_at("classic", ways=["teams"], yellow=[], green=[])
    family.sit_down_to(Game.new("teams", "1", staged.setup, staged.edition))
    edition, replies = family.game.edition, []
    reordered = replace(edition, sides=tuple(edition.sides[at] for at in order))
    family.app.commands.send(ChangeBoard(reordered), replies.append)
    family.wait(8)
    assert isinstance(replies[0], Refused) == is_refused
    assert all(family.game.edition.opposite(one) == other for one, other in family.game.state.teams)


def test_undoing_a_board_change_says_that_the_edition_keeps_it(family):
    family.sit_down_to(game_at("classic"))
    changed = in_section(family.game.edition, "rules", exact_home=False)
    family.app.commands.send(ChangeBoard(changed), lambda reply: None)
    family.wait(8)
    family.tap("Undo")
    assert any("Only this game's board went back" in line for line in family.heard)
