"""What tells one saved game from another: who was ahead, and when it was played."""

from contextlib import suppress
from datetime import date

from companion.editions.model import Colour
from companion.language.message import Message
from companion.rules.game import Game
from companion.rules.standings import leaders
from companion.words.names import Names


def in_front(game: Game) -> tuple[Colour, ...]:
    """The winners, or else whoever is ahead. Nobody if it is level, or cannot be known."""
    state = game.state
    if state.winners or not state.tracked:
        return state.winners
    ahead = leaders(game.board, state)
    return ahead if state.draws and set(ahead) <= set(state.team_of(ahead[0])) else ()


def who_is_ahead(game: Game) -> Message | None:
    """For a game that is still going."""
    ahead = () if game.state.phase == "over" else in_front(game)
    players = Names.at_the_win(game).players(ahead)
    return Message("game-leader", players=players, count=len(ahead)) if ahead else None


def day_played(game: Game) -> Message | None:
    """The day that the game began. None if the clock could not be trusted."""
    with suppress(ValueError):
        day = date.fromisoformat(game.notes.played_on)
        return Message("date.long", day=day.day, month=day.month, year=day.year)
    return None


def time_taken(minutes: float | None) -> Message | None:
    """How long a game took, in whole minutes. None if it is not known."""
    return None if minutes is None else Message("past-game.minutes", minutes=max(round(minutes), 1))
