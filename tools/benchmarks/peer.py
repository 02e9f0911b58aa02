"""Our positions in the terms of the peer, the `apologies` package, and its player."""

from apologies.game import Player, PlayerColor, PlayerView
from apologies.reward import RewardCalculatorV1

from companion.players.candidates import best_of, candidates_in
from companion.rules.board import HOME, is_safe

_REWARD = RewardCalculatorV1()


def peer_view(pawns, turn):
    """The peer numbers the classic track as we do, and its safe squares from 0."""
    players = {colour: Player(PlayerColor[colour.upper()]) for colour in pawns}
    for colour, places in pawns.items():
        for pawn, place in zip(players[colour].pawns, places, strict=True):
            if isinstance(place, int):
                pawn.position.move_to_square(place)
            elif is_safe(place):
                pawn.position.move_to_safe(int(place.removeprefix("safe")) - 1)
            elif place == HOME:
                pawn.position.move_to_home()
    mover = players.pop(turn)
    return PlayerView(mover, {player.color: player for player in players.values()})


def peer_player(board, state, dice):
    """The option that the peer's reward likes best, ties broken at random."""
    options = candidates_in(board, state)
    if len(options) == 1:
        return options[0]
    views = [peer_view(move.after if move else state.pawns, state.turn) for move in options]
    return best_of(options, [_REWARD.calculate(view) for view in views], dice)
