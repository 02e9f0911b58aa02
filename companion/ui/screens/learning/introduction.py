"""A new learner's first half minute: the goal, and the way round."""

from companion.table.view import TableView
from companion.ui.kit.widgets import OnTap
from companion.ui.navigator import Navigator
from companion.words.names import Names


def introduce(
    nav: Navigator, table: TableView, names: Names, board_turns: int, then: OnTap
) -> None:
    then()
