"""One of a game's best moments, as a short sentence and a picture of its feat."""

from companion.rules.plays import Feat, Play
from companion.words.names import Names
from companion.words.phrases import Mark, Row

_ICONS: dict[Feat, str] = {
    "win": "crown",
    "portal": "teleport",
    "shortcut": "back",
    "run": "forward",
}


def moment(play: Play) -> Row:
    """The host tells it, even of the robot."""
    names = Names(play.board, play.setup)
    other = {"other": names.player(play.other)} if play.other else {}
    mark = Mark(_ICONS.get(play.feat, play.feat), play.other if play.feat == "bump" else None)
    return Row((mark,), names.about(play.colour, f"moment-{play.feat}", **other))
