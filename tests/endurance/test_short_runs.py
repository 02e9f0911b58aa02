"""A little of each long run."""

import pytest

from tests.endurance import kills, monkey, power_cuts


def test_killed_at_random_moments_it_resumes_with_all_that_it_had_shown(tmp_path):
    assert kills.run(tmp_path, kills=5)["screens shown"] >= 5


def test_each_commit_is_synced_before_it_is_shown_and_torn_writes_lose_nothing(tmp_path):
    assert power_cuts.run(tmp_path, screens=30)["cuts"] > 60


@pytest.mark.parametrize("seed", [1, 2])
def test_a_monkey_breaks_nothing(tmp_path, seed):
    assert monkey.run(tmp_path, actions=1600, seed=seed)["kinds of page"] > 10
