"""A little of each long run."""

import pytest

from companion.editions.built_in import BUILT_IN
from tests.endurance import breaks, damage, double_presses, kills, monkey, power_cuts, rewrites


def test_killed_at_random_moments_it_resumes_with_all_that_it_had_shown(tmp_path):
    assert kills.run(tmp_path, kills=5)["screens shown"] >= 5


def test_each_commit_is_synced_before_it_is_shown_and_torn_writes_lose_nothing(tmp_path):
    assert power_cuts.run(tmp_path, screens=30)["cuts"] > 60


@pytest.mark.parametrize("seed", [1, 2])
def test_a_monkey_breaks_nothing(tmp_path, seed):
    actions = monkey.ACTIONS_BETWEEN_RESTARTS * len(monkey.WAYS)
    assert monkey.run(tmp_path, actions, seed)["kinds of page"] > 10


@pytest.mark.parametrize(("name", "ways"), double_presses.WAYS, ids=str)
def test_every_input_made_twice_skips_no_card(tmp_path, name, ways):
    assert double_presses.play(tmp_path, name, ways, seed=9, most_cards=40)[0] == 40


@pytest.mark.parametrize("young", [True, False], ids=["a young database", "an older one"])
def test_a_flipped_bit_or_a_cut_in_any_stored_file_costs_no_game_anything(tmp_path, young):
    counts = damage.sweep(tmp_path, young=young, sample=50)
    assert sum(each["told"] for each in counts.values()) > 5


def test_a_damaged_text_file_is_never_rewritten(tmp_path):
    assert damage.sweep_text_files(tmp_path, sample=10)["ours.toml"]["told"] > 5


@pytest.mark.parametrize("job", rewrites.JOBS)
def test_a_job_that_replaces_files_can_be_killed_as_each_name_changes(tmp_path, job):
    calls = [call for call in rewrites.CALLS if call.startswith(("rename", "unlink", "rmdir"))]
    assert rewrites.kill_at_each_step(tmp_path, job, calls) > 2


@pytest.mark.parametrize("job", rewrites.JOBS)
def test_a_job_that_replaces_files_can_lose_power(tmp_path, job):
    assert power_cuts.cut_a_job(tmp_path, job) > 5


@pytest.mark.parametrize("name", BUILT_IN)
def test_no_break_has_a_pawn_moved_twice(tmp_path, name):
    counts = breaks.play(tmp_path, name, seed=1, inputs=150)
    assert counts["breaks with a pawn ahead of the game"] > 5
