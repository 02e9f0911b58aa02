"""Each mistake gets the right reason, in a sentence with the right numbers and players."""

import re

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

pytestmark = pytest.mark.quick

PF = "phineas-ferb"

# The edition, the face, Red's and Blue's pawns, where Red's first is said to go, and the
# reason as `gist` gives it.
JOURNEYS = [
    ("travel", "5", [5], [], 11, "WRONG_COUNT 6 5"),
    ("classic", "5", [5], [], 6, "WRONG_COUNT 1 5"),
    ("classic", "8", [20], [], 18, "GOES_FORWARD 8"),
    ("classic", "4", [20], [], 24, "GOES_BACK 4"),
    ("classic", "4", [22], [], 17, "WRONG_COUNT_BACK 5 4 4"),
    ("classic", "10", [22], [], 20, "WRONG_COUNT_BACK 2 10 1"),
    ("classic", "10", [20], [], 29, "WRONG_COUNT 9 10"),
    ("classic", "4", [5], [], "safe1", "NO_BACKING_IN"),
    ("classic", "4", ["safe2"], [], 1, "WRONG_COUNT_BACK 3 4 4"),
    ("classic", "4", ["start", 9], [], 0, "NO_BACK_FROM_START"),
    ("classic", "5", [0], [], 5, "MUST_TURN_IN"),
    ("classic", "5", ["safe3", 9], [], "home", "NEEDS_EXACT_COUNT 3"),
    ("classic", "2", ["safe3"], [], "home", "WRONG_COUNT 3 2"),
    ("classic", "3", ["start", 9], [], 6, "NEEDS_ONE_OR_TWO 1 2"),
    ("classic", "2", [], [], 5, "ENTERS_ON_EXIT"),
    ("classic", "3", [5, 8], [], 8, "OWN_PAWN_THERE"),
    ("classic", "3", ["home", 8], [], 8, "ALREADY_HOME"),
    ("classic", "3", [5], [], 5, "DID_NOT_MOVE"),
    ("classic", "3", [5], [], "start", "NOT_INTO_START"),
    ("classic", "3", [15], [], Spot("safe1", "blue"), "ANOTHERS_PLACE Blue"),
    ("classic", "5", [4], [], 13, "OWN_SLIDE"),
    (PF, "3", [21], [], 28, "ANOTHERS_SLIDE"),
    (PF, "3", [10], [], 43, "PORTAL_NEEDS_SLIDE"),
    (PF, None, [10], [], 12, "ZOOM_GOES_HOME"),
    ("classic", "sorry", [5], [20], 20, "SORRY_FROM_START"),
    ("classic", "sorry", [], [20], 21, "SORRY_NEEDS_OPPONENT"),
    ("classic", "sorry", [], [20, "safe2"], Spot("safe2", "blue"), "SHELTERED Blue"),
    (PF, "11", [], [30], 30, "SWITCH_FROM_TRACK"),
    ("travel", "7", [5], [], 8, "SPLIT_HAS_NO_PARTNER 3 4"),
]

# As above, then Red's and Blue's pawns afterwards.
RESULTS = [
    ("travel", "5", [5], [], [5], [], "MUST_MOVE"),
    ("travel", "5", [5], [], [11], [], "WRONG_COUNT 6 5"),
    ("travel", "5", [11], [], [16], [], "MUST_SLIDE"),
    ("travel", "5", [11], [18], [19], [18], "MUST_BUMP Blue"),
    ("travel", "3", [5], [8], [8], [8], "MUST_BUMP Blue"),
    ("travel", "3", [5], [7], [8], [], "NOT_TOUCHED Blue"),
    ("travel", "3", [5], [7], [5], [10], "NOT_YOUR_PAWN Blue Red"),
    ("travel", "3", [5, 20], [], [8, 23], [], "TOO_MANY_MOVED 3 1"),
    ("travel", "7", [5, 20], [], [8, 23], [], "SPLIT_WRONG_TOTAL 6 7"),
    ("travel", "7", [5, 20], [], [8, 20], [], "SPLIT_UNFINISHED 3 4"),
    ("travel", "11", [5], [30], [30], [], "MUST_SWITCH_BOTH Blue"),
    (PF, "5", [4], [], [13], [], "MUST_TELEPORT"),
]

SECOND_PARTS = [
    (0, 12, "SPLIT_NEEDS_ANOTHER 4"),
    (1, 23, "SPLIT_WRONG_REST 3 7 4"),
]

PASSES = [
    ("sorry", [5, 6], [20], ["NONE_IN_START"]),
    ("sorry", [], ["safe1"], ["NOBODY_TO_BUMP"]),
    ("5", ["start", "safe4"], [], ["NEEDS_EXACT_COUNT 2", "NEEDS_ONE_OR_TWO 1 2"]),
]


def words(playing, refusal):
    return shown(explain(Names(playing.board), playing, refusal))


def gist(playing, refusal):
    """The reason's name, and then the numbers and the players that its sentence mentions."""
    return " ".join([refusal.reason.name, *re.findall(r"\d+|Red|Blue", words(playing, refusal))])


@pytest.mark.parametrize(("edition", "face", "red", "blue", "to", "reason"), JOURNEYS)
def test_a_wrong_journey_gets_its_reason(edition, face, red, blue, to, reason):
    playing = decision(edition, face, red=red, blue=blue)
    spot = to if isinstance(to, Spot) else spot_of("red", to)
    assert (
        gist(playing, judge_journey(playing, legal_moves(playing), Pawn("red", 0), spot)) == reason
    )


@pytest.mark.parametrize(
    ("edition", "face", "red", "blue", "red_after", "blue_after", "reason"), RESULTS
)
def test_a_wrong_position_gets_its_reason(edition, face, red, blue, red_after, blue_after, reason):
    playing = decision(edition, face, red=red, blue=blue)
    after = padded(edition, {"red": red_after, "blue": blue_after})
    assert gist(playing, judge_result(playing, legal_moves(playing), after)) == reason


@pytest.mark.parametrize(("pawn", "to", "reason"), SECOND_PARTS)
def test_a_wrong_second_part_gets_its_reason(pawn, to, reason):
    playing = decision("travel", "7", red=[5, 20])
    moves = legal_moves(playing)
    first = judge_journey(playing, moves, Pawn("red", 0), Spot(8))[0].legs[0]
    assert (
        gist(playing, judge_journey(playing, moves, Pawn("red", pawn), Spot(to), first)) == reason
    )


@pytest.mark.parametrize(("face", "red", "blue", "reasons"), PASSES)
def test_a_pass_gets_its_reasons(face, red, blue, reasons):
    playing = decision("travel", face, red=red, blue=blue)
    assert [gist(playing, refusal) for refusal in why_no_move(playing)] == reasons


@pytest.mark.parametrize(
    ("edition", "face", "red", "to", "word"),
    [
        ("travel", "5", [5], 11, "spun"),
        ("classic", "5", [5], 11, "drew"),
        ("classic", "5", [5], 6, "1 space"),
        ("classic", "5", [5], 11, "6 spaces"),
        ("classic", "8", [20], 18, "an 8"),
        ("classic", "4", [20], 24, "a 4"),
        (PF, "11", [], 30, "mover"),
        (PF, "11", [], 30, "swap"),
    ],
)
def test_a_reason_fits_its_words_to_the_edition_and_the_number(edition, face, red, to, word):
    playing = decision(edition, face, red=red, blue=[30])
    refusal = judge_journey(playing, legal_moves(playing), Pawn("red", 0), Spot(to))
    assert re.search(rf"\b{word}\b", words(playing, refusal), re.IGNORECASE)


def test_no_two_reasons_share_a_sentence():
    playing = decision("classic", "5", red=[])
    assert len({words(playing, Refusal(reason)) for reason in Reason}) == len(Reason)
