import re

import pytest

from companion.rules.moves import legal_moves
from companion.words.hints import tip
from companion.words.names import Names
from tests.support.english import shown
from tests.support.positions import decision

pytestmark = pytest.mark.quick


@pytest.mark.parametrize(
    ("edition", "face", "red", "blue", "reason", "mention"),
    [
        ("travel", "3", ["safe3", "home"], [], "tip-win", ""),
        ("travel", "3", ["safe3"], [], "tip-home", ""),
        ("travel", "5", [59], [], "tip-safe", ""),
        ("travel", "5", [5], [10], "tip-bump", "Blue"),
        ("travel", "4", [4], [], "tip-short-cut", ""),
        ("travel", "4", [14], [], "tip-least-harm", ""),
        ("travel", "5", [11], [], "tip-slide", ""),
        ("travel", "1", [], [], "tip-out", ""),
        ("travel", "5", [5], [], "tip-closer", "5"),
        ("phineas-ferb", "3", [12], [], "tip-token", ""),
        ("phineas-ferb", "3", [6], [], "tip-portal", ""),
    ],
)
def test_a_hints_reason_comes_from_the_steps(edition, face, red, blue, reason, mention):
    playing = decision(edition, face, red=red, blue=blue)
    said = tip(Names(playing.board), playing, legal_moves(playing)[0], wins=False)
    assert said.id == reason
    assert " ".join(re.findall(r"\d+|Red|Blue", shown(said))) == mention
