"""A little of each long run."""

import pytest

from tests.endurance import damage, kills, monkey, power_cuts


def test_killed_at_random_moments_it_resumes_with_all_that_it_had_shown(tmp_path):
    assert kills.run(tmp_path, kills=5)["screens shown"] >= 5


def test_each_commit_is_synced_before_it_is_shown_and_torn_writes_lose_nothing(tmp_path):
    assert power_cuts.run(tmp_path, screens=30)["cuts"] > 60


def test_a_monkey_breaks_nothing(tmp_path):
    actions = monkey.ACTIONS_BETWEEN_RESTARTS * len(monkey.WAYS)
    assert monkey.run(tmp_path, actions, seed=1)["kinds of page"] > 10


@pytest.mark.parametrize("young", [True, False], ids=["a young database", "an older one"])
def test_a_flipped_bit_or_a_cut_in_any_stored_file_costs_no_game_anything(tmp_path, young):
    counts = damage.sweep(tmp_path, young=young, sample=50)
    assert counts[damage.LOG]["told"] > 5


def test_a_damaged_text_file_is_never_rewritten(tmp_path):
    assert damage.sweep_text_files(tmp_path, sample=10)["ours.toml"]["told"] > 5


def test_a_rescue_can_be_killed_at_each_rename(tmp_path):
    assert damage.kill_rescues(tmp_path, ("rename", "renameat")) > 2
