import json
from pathlib import Path

import pytest

from companion.cli.referee import answer
from companion.rules.position import layout

pytestmark = pytest.mark.quick

CASES = [
    json.loads(line) for line in Path(__file__).with_name("cases.jsonl").read_text().splitlines()
]
each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])


def ask(question):
    return answer(json.dumps(question).encode())


def results(moves):
    return {(layout(move["pawns"]), move["tokens"]) for move in moves}


@each_case
def test_the_worked_position_has_its_answer(case):
    found, wanted = ask(case["question"]), case["answer"]
    assert results(found["moves"]) == results(wanted["moves"])
    assert len(found["moves"]) == len(wanted["moves"])
    assert (found["may_pass"], found["again"]) == (wanted["may_pass"], wanted["again"])


@each_case
def test_each_result_is_judged_legal_and_standing_still_only_if_allowed(case):
    question, wanted = case["question"], case["answer"]
    for move in wanted["moves"]:
        assert ask({**question, "after": move["pawns"]})["legal"]
    round_trip = any(layout(move["pawns"]) == layout(question["pawns"]) for move in wanted["moves"])
    assert ask({**question, "after": question["pawns"]})["legal"] == (
        wanted["may_pass"] or round_trip
    )
