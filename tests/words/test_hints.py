import pytest

from companion.rules.moves import legal_moves
from companion.words.hints import tip
from companion.words.names import Names
from tests.support.english import shown
from tests.support.positions import decision


@pytest.mark.parametrize(
    ("edition", "face", "red", "blue", "reason"),
    [
        ("travel", "3", ["safe3", "home"], [], "This gets your last pawn Home!"),
        ("travel", "3", ["safe3"], [], "This gets a pawn Home."),
        ("travel", "5", [59], [], "This gets you into your Safety Zone."),
        ("travel", "5", [5], [10], "This bumps Blue back to Start."),
        ("travel", "4", [4], [], "Going backward is a short cut Home!"),
        ("travel", "4", [14], [], "This does you the least harm."),
        ("travel", "5", [11], [], "This lands you on a slide."),
        ("travel", "1", [], [], "This gets a pawn out of Start."),
        ("travel", "5", [5], [], "This gets you 5 spaces closer to Home."),
        ("phineas-ferb", "3", [12], [], "This earns you a token."),
        ("phineas-ferb", "3", [6], [], "This takes you through the portal."),
    ],
)
def test_a_hints_reason_comes_from_the_steps(edition, face, red, blue, reason):
    playing = decision(edition, face, red=red, blue=blue)
    assert shown(tip(Names(playing.board), playing, legal_moves(playing)[0], wins=False)) == reason
