import doctest

from companion.rules import game


def test_the_example_in_the_docstring_of_game_runs():
    failed, attempted = doctest.testmod(game)
    assert attempted
    assert not failed
