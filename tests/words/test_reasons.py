import pytest

from companion.rules.board import Spot, spot_of
from companion.rules.journey_verdicts import judge_journey, why_no_move
from companion.rules.moves import legal_moves
from companion.rules.position import Pawn
from companion.rules.position_verdicts import judge_result
from companion.rules.refusal import Reason, Refusal
from companion.words.names import Names
from companion.words.reasons import explain
from tests.support.english import shown
from tests.support.positions import decision, padded

PF = "phineas-ferb"

# The edition, the face, Red's and Blue's pawns, where Red's first is said to go, the reason.
JOURNEYS = [
    ("travel", "5", [5], [], 11, "That is 6 spaces, and you spun 5."),
    ("classic", "5", [5], [], 6, "That is 1 space, and you drew 5."),
    ("classic", "8", [20], [], 18, "An 8 goes forward, not backward."),
    ("classic", "4", [20], [], 24, "A 4 goes backward, not forward."),
    ("classic", "4", [22], [], 17, "That is 5 spaces back, and a 4 goes back 4."),
    ("classic", "10", [22], [], 20, "That is 2 spaces back, and a 10 goes back 1."),
    ("classic", "10", [20], [], 29, "That is 9 spaces, and you drew 10."),
    ("classic", "4", [5], [], "safe1", "You can't go backward into your Safety Zone."),
    ("classic", "4", ["safe2"], [], 1, "That is 3 spaces back, and a 4 goes back 4."),
    ("classic", "4", ["start", 9], [], 0, "A pawn can't go backward out of Start."),
    ("classic", "5", [0], [], 5, "Don't go past your Safety Zone. Turn in!"),
    ("classic", "5", ["safe3", 9], [], "home", "You need exactly 3 to get Home."),
    ("classic", "2", ["safe3"], [], "home", "That is 3 spaces, and you drew 2."),
    ("classic", "3", ["start", 9], [], 6, "Only a 1 or a 2 gets a pawn out."),
    ("classic", "2", [], [], 5, "A pawn coming out stops on the space right outside Start."),
    ("classic", "3", [5, 8], [], 8, "You can't land on your own pawn."),
    ("classic", "3", ["home", 8], [], 8, "That pawn is Home, and there it stays."),
    ("classic", "3", [5], [], 5, "That is where the pawn is now."),
    ("classic", "3", [5], [], "start", "A pawn goes back to Start only when it is bumped."),
    ("classic", "3", [15], [], Spot("safe1", "blue"), "Only Blue pawns can go in there."),
    ("classic", "5", [4], [], 13, "You don't slide on your own colour."),
    (PF, "3", [21], [], 28, "You only slide on your own colour."),
    (PF, "3", [10], [], 43, "A portal only works when you slide into it."),
    (PF, None, [10], [], 12, "A zoom goes all the way Home."),
    ("classic", "sorry", [5], [20], 20, "Sorry! uses a pawn from your Start."),
    ("classic", "sorry", [], [20], 21, "Sorry! has to land on someone else's pawn."),
    ("classic", "sorry", [], [20, "safe2"], Spot("safe2", "blue"), "Blue's pawn is safe in there."),
    (PF, "11", [], [30], 30, "Only a mover on the track can swap."),
    ("travel", "7", [5], [], 8, "That is 3 spaces, and no other pawn can go the other 4."),
]

# As above, then Red's and Blue's pawns afterwards.
RESULTS = [
    ("travel", "5", [5], [], [5], [], "You have a move, so you must make it."),
    ("travel", "5", [5], [], [11], [], "That is 6 spaces, and you spun 5."),
    ("travel", "5", [11], [], [16], [], "You landed on a slide, so slide to its end."),
    ("travel", "5", [11], [18], [19], [18], "Blue's pawn was bumped, so it goes back to Start."),
    ("travel", "3", [5], [8], [8], [8], "Blue's pawn was bumped, so it goes back to Start."),
    ("travel", "3", [5], [7], [8], [], "Nothing bumped Blue's pawn, so it stays where it was."),
    ("travel", "3", [5], [7], [5], [10], "That is Blue's pawn, and it is Red's turn."),
    ("travel", "3", [5, 20], [], [8, 23], [], "A 3 moves no more than 1 pawn."),
    ("travel", "7", [5, 20], [], [8, 23], [], "That is 6 spaces in all, and you spun 7."),
    (
        "travel",
        "7",
        [5, 20],
        [],
        [8, 20],
        [],
        "That is 3 spaces. Another pawn has to go the other 4.",
    ),
    ("travel", "11", [5], [30], [30], [], "In a switch, Blue's pawn goes where yours was."),
    (PF, "5", [4], [], [13], [], "You slid into a portal, so come out on the other side."),
]

SECOND_PARTS = [
    (0, 12, "A different pawn has to go the other 4."),
    (1, 23, "That is 3 spaces, and your 7 has 4 left."),
]

PASSES = [
    ("sorry", [5, 6], [20], ["Sorry! needs a pawn in your Start."]),
    ("sorry", [], ["safe1"], ["There is nobody on the track to bump."]),
    (
        "5",
        ["start", "safe4"],
        [],
        ["You need exactly 2 to get Home.", "Only a 1 or a 2 gets a pawn out."],
    ),
]


def words(playing, refusal):
    return shown(explain(Names(playing.board), playing, refusal))


@pytest.mark.parametrize(("edition", "face", "red", "blue", "to", "reason"), JOURNEYS)
def test_a_wrong_journey_gets_its_reason(edition, face, red, blue, to, reason):
    playing = decision(edition, face, red=red, blue=blue)
    spot = to if isinstance(to, Spot) else spot_of("red", to)
    assert (
        words(playing, judge_journey(playing, legal_moves(playing), Pawn("red", 0), spot)) == reason
    )


@pytest.mark.parametrize(
    ("edition", "face", "red", "blue", "red_after", "blue_after", "reason"), RESULTS
)
def test_a_wrong_position_gets_its_reason(edition, face, red, blue, red_after, blue_after, reason):
    playing = decision(edition, face, red=red, blue=blue)
    after = padded(edition, {"red": red_after, "blue": blue_after})
    assert words(playing, judge_result(playing, legal_moves(playing), after)) == reason


@pytest.mark.parametrize(("pawn", "to", "reason"), SECOND_PARTS)
def test_a_wrong_second_part_gets_its_reason(pawn, to, reason):
    playing = decision("travel", "7", red=[5, 20])
    moves = legal_moves(playing)
    first = judge_journey(playing, moves, Pawn("red", 0), Spot(8))[0].legs[0]
    assert (
        words(playing, judge_journey(playing, moves, Pawn("red", pawn), Spot(to), first)) == reason
    )


@pytest.mark.parametrize(("face", "red", "blue", "reasons"), PASSES)
def test_a_pass_gets_its_reasons(face, red, blue, reasons):
    playing = decision("travel", face, red=red, blue=blue)
    assert [words(playing, refusal) for refusal in why_no_move(playing)] == reasons


def test_no_two_reasons_share_a_sentence():
    playing = decision("classic", "5", red=[])
    assert len({words(playing, Refusal(reason)) for reason in Reason}) == len(Reason)
