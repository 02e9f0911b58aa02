"""The biggest moments of a game are true, different from each other, and end on the winner."""

from collections import Counter
from itertools import islice

import pytest
from msgspec.structs import replace

from companion.editions.edits import in_section
from companion.players.moments import biggest_moments, swings
from companion.rules.moves import legal_moves
from companion.rules.plays import plays
from companion.rules.position import check_position, replay
from companion.rules.seats import Seat
from companion.table import chance
from companion.words.moments import moment
from tests.support.english import shown
from tests.support.finished_games import begun, of_every_kind, played_out
from tests.support.games import playing_out
from tests.support.positions import NAMES, game_at


@pytest.fixture(scope="module")
def found():
    return [(game, biggest_moments(game)) for game in of_every_kind()]


def check(game, moments):
    happened = [(game.before(entry), entry.steps) for entry in game.backwards()][::-1]
    order = [happened.index((play.position, play.steps)) for play in moments]
    assert order == sorted(set(order))
    for play in moments:
        check_position(play.board, replay(play.position.pawns, play.steps))
        assert play.colour in play.position.team_of(play.position.turn)
        assert play.other not in play.position.team_of(play.colour)
        assert shown(moment(play).title)


def test_each_moment_happened_and_the_last_is_the_winning_move(found):
    for game, moments in found:
        check(game, moments)
        assert (moments[-1].feat, moments[-1].colour in game.state.winners) == ("win", True)


def test_there_are_always_three_and_nearly_always_of_different_kinds(found):
    assert {len(moments) for game, moments in found if len(plays(game)) >= 3} == {3}
    feats = [{play.feat for play in moments} for _, moments in found]
    assert sum(len(each) == 3 for each in feats) > 0.8 * len(found)
    counts = Counter(feat for each in feats for feat in each)
    assert counts["run"] < counts["bump"] / 2


def played(face, **pawns):
    game = game_at("classic", face, names=NAMES, **pawns)
    [move] = legal_moves(game.decision)
    game.play(move)
    return game


def who_and_what(play):
    title = moment(play).title
    return title.id, shown(title.args["player"]), shown(title.args["other"])


def test_bumping_the_last_pawn_of_the_leader_swings_more_than_bumping_a_straggler():
    leader, straggler = (played("3", red=[12], blue=[15, *["home"] * home]) for home in (3, 0))
    [big], [small] = (list(swings(plays(game))) for game in (leader, straggler))
    assert big > small > 0
    assert who_and_what(*plays(leader)) == ("moment-bump", "Maya", "Sam")


def test_a_setback_a_pass_and_an_undone_move_are_no_moments():
    undone = played("3", red=[12], blue=[15])
    undone.undo()
    for game in (played("4", red=[30]), game_at("classic", "3"), undone):
        assert plays(game) == biggest_moments(game) == []


def correct(game):
    pawns = game.state.pawns | {game.state.turn: ("home", "home", "start", "start")}
    game.correct(pawns, game.state.turn, game.state.tokens)


def change_the_board(game):
    game.change_board(replace(in_section(game.edition, "rules", exact_home=False), pawns=3))


def come_late(game):
    game.reseat(Seat(next(each for each in game.edition.colours if each not in game.state.pawns)))


def leave(game):
    game.leave(game.state.turn)


def only_deal_for_a_while(game):
    game.stop_tracking()
    for _ in range(9):
        game.draw(chance.next_face(game))
    correct(game)


@pytest.mark.parametrize("with_a_card_in_hand", [False, True])
@pytest.mark.parametrize(
    "upset", [correct, change_the_board, come_late, leave, only_deal_for_a_while]
)
def test_a_game_that_was_interrupted_still_has_moments(upset, with_a_card_in_hand):
    game = begun("classic", 3, 2)
    for _ in islice(playing_out(game), 90, None):
        if (game.state.phase == "move") == with_a_card_in_hand:
            break
    upset(game)
    moments = biggest_moments(played_out(game))
    assert len(moments) == 3
    check(game, moments)
    for play in plays(game):  # so no swing is the interruption's own
        assert replay(play.before.pawns, play.steps) == play.after.pawns


def test_a_win_by_leading_after_the_last_round_is_no_move():
    game = begun("classic", 3, 2)
    list(islice(playing_out(game), 150))
    game.call_last_round()
    moments = biggest_moments(played_out(game))
    check(game, moments)
    assert (len(moments), "win" in {play.feat for play in moments}) == (3, False)


def test_a_helped_player_has_moments_like_anyone():
    seats = (Seat("red", helped=True), Seat("blue"))
    game = played_out(begun("classic", 2, 1, seats=seats, first="red", length="medium"))
    moments = biggest_moments(game)
    check(game, moments)
    assert len(moments) == 3


def test_a_game_that_only_dealt_has_none():
    game = begun("classic", 2, 1, just_deal=True)
    for _ in range(20):
        game.draw(chance.next_face(game))
    game.declare(game.state.turn)
    assert biggest_moments(game) == []


def test_a_moment_is_told_of_whoever_sat_there_then():
    game = played("3", red=[12], blue=[15, "home", "home", "home"])
    game.reseat(Seat("red", level="easy"))
    assert who_and_what(*plays(game)) == ("moment-bump", "Maya", "Sam")
