"""Whatever speaks of winning follows the game's goal, which need not be every pawn Home."""

import pytest
from msgspec.structs import replace

from companion.dialogue import turn
from companion.dialogue.inputs import Decided
from companion.dialogue.selection import Thinking
from companion.editions.built_in import built_in
from companion.editions.edits import in_section
from companion.host.highlights import Standing, reaction
from companion.rules.board import HOME
from companion.rules.game import Game
from companion.rules.lengths import LENGTHS, course
from companion.rules.moves import legal_moves
from companion.rules.points import game_points
from companion.rules.seats import Seat, Setup
from companion.rules.standings import standings
from companion.table.commands import ChangeBoard
from companion.table.permissions import objection_to
from companion.words.what_happened import latest_news
from tests.support.english import shown
from tests.support.games import export_of, playing_out
from tests.support.positions import game_at

pytestmark = pytest.mark.quick


def opened(length, helped=(), name="classic", colours=("red", "blue"), **ways):
    seats = tuple(Seat(colour, helped=colour in helped) for colour in colours)
    return Game.new("test", "1", Setup(seats, "red", length=length, **ways), built_in(name))


def needed(game, colour):
    return game.state.still_needed(game.state.team_of(colour), game.state.pawns)


def going_home(game):
    return next(move for move in legal_moves(game.decision) if move.legs[0].rest == HOME)


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("helped", [(), ("red",)], ids=["unaided", "helped"])
@pytest.mark.parametrize("name", ["phineas-ferb", "fire-and-ice"])
@pytest.mark.parametrize("teams", [False, True], ids=["alone", "partners"])
def test_the_host_and_the_standings_agree_with_the_rules_all_game(length, helped, name, teams):
    edition = built_in(name)
    game = opened(length, helped, name, edition.colours, teams=teams, power_ups=edition.power_ups)
    for _ in playing_out(game):
        assert max(standings(game.board, game.state).values()) < 1
    assert standings(game.board, game.state)[game.state.winner] == 1
    for entry in (entry for entry in game.entries if entry.kind in ("move", "zoom", "bonus")):
        before = game.before(entry)
        noted = reaction(game.board, before, entry.steps, Standing())
        left = entry.state.still_needed(before.team_of(before.turn), entry.state.pawns)
        is_news = left == 1 and any(step.kind == "home" for step in entry.steps)
        if entry.state.phase != "bonus":
            assert (noted is not None and noted.kind == "one-to-win") == is_news
    hint = shown(turn.prompt_for(game, None).hint)
    assert hint.startswith("Every" if length == "full" else "What a race")
    assert [export_of(game)[key] for key in ("length", "helped")] == [length, list(helped)]


@pytest.mark.parametrize(
    ("length", "advice"), [("short", "the last pawn that you need"), ("medium", "a pawn Home")]
)
def test_a_hint_says_whether_the_move_wins(length, advice):
    game = game_at("classic", "3", length=length, red=["safe3", 20])
    thinking = Thinking(turn.first_selection(game))
    prompt = turn.prompt_for(game, thinking)
    assert advice in shown(turn.respond(game, thinking, prompt, Decided(going_home(game))).tip)


def test_fire_that_reaches_the_goal_needs_no_bonus_and_a_bonus_can_reach_it():
    short, medium = (
        game_at("fire-and-ice", "3", length=length, red=["safe3", 20], fire=("red", 0))
        for length in ("short", "medium")
    )
    short.play(going_home(short))
    medium.play(going_home(medium))
    assert (short.state.winners, medium.state.phase) == (("red",), "bonus")
    medium.play(going_home(medium))
    assert medium.state.winners == ("red",)


def test_spare_pawns_score_for_nobody_even_in_home():
    position = {"red": ["home", "safe3"], "blue": ["home"] * 3, "green": []}
    resting = {"head_starts": {"blue": 2}}
    game = game_at("classic", "3", length="medium", ways=["points"], state=resting, **position)
    game.play(going_home(game))
    assert game_points(game) == {"red": 10 + 15 + 50, "blue": 5, "green": 0}


def test_a_correction_wins_by_the_goal():
    game = opened("short", ["blue"])
    state = game.state
    game.correct(state.pawns, "blue", state.tokens)
    assert game.state.winners == ()
    game.correct(state.pawns | {"red": (HOME, *state.pawns["red"][1:])}, "blue", state.tokens)
    assert game.state.winners == ("red",)


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("helped", [(), ("yellow",)], ids=["unaided", "helped"])
def test_a_latecomer_begins_as_they_would_have_and_a_leaver_keeps_their_goal(length, helped):
    game, whole = opened(length), opened(length, helped, colours=("red", "blue", "yellow"))
    game.reseat(Seat("yellow", helped=bool(helped)))
    assert game.state == whole.state
    told = shown(latest_news(game).rows[0].detail)
    assert told.startswith("Put the Yellow") == (length == "full")
    game.leave("yellow")
    assert game.state == opened(length).state
    game.reseat(Seat("yellow"))
    assert game.state == whole.state


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("pawns", range(1, 7))
def test_a_change_of_board_keeps_the_length_and_makes_nobody_win(length, pawns):
    game = opened(length, ["blue"])
    edition = replace(game.edition, pawns=pawns)
    assert objection_to(ChangeBoard(edition), game) is None
    game.change_board(edition)
    assert 1 <= needed(game, "blue") <= needed(game, "red") == course(edition, length).goal


@pytest.mark.parametrize("pawns", [2, 6])
def test_a_change_of_board_takes_away_no_place_that_was_won(pawns):
    edition = in_section(built_in("classic"), "rules", play_on=True)
    game = game_at(edition, "3", length="medium", red=["home", "safe3", 20], green=[])
    game.play(going_home(game))
    game.change_board(replace(edition, pawns=pawns))
    assert (game.state.winners, game.state.active) == (("red",), ("blue", "green"))


def test_an_edit_that_lowers_the_goal_under_a_player_is_refused():
    game = game_at(replace(built_in("classic"), pawns=6), length="medium", red=["home"] * 2)
    assert objection_to(ChangeBoard(built_in("classic")), game).id == "edit-would-finish"
