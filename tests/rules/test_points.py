import pytest

from companion.rules.points import score

pytestmark = pytest.mark.quick


@pytest.mark.parametrize(
    ("others_home", "points"),
    [
        ((0,), (20 + 20 + 100, 0)),
        ((1, 0), (20 + 35 + 50, 5, 0)),
        ((2, 1, 0), (20 + 45 + 25, 10, 5, 0)),
        ((3, 0), (20 + 25, 15, 0)),
    ],
)
def test_only_the_highest_bonus_counts(others_home, points):
    homes = dict(zip(("red", "blue", "yellow", "green"), (4, *others_home), strict=False))
    pawns = {colour: ("home",) * n + ("start",) * (4 - n) for colour, n in homes.items()}
    assert tuple(score(pawns, "red").values()) == points
