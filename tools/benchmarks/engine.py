"""The engine's speed beside the peer's, in CPU time. Needs the `benchmark` extra.

python -m tools.benchmarks.engine
"""

import random
import statistics
import time
from functools import partial

from apologies.game import Card, CardType, Game, GameMode, PlayerView
from apologies.rules import Rules

from companion.editions.built_in import built_in
from companion.players.levels import decide
from companion.players.matches import play_game
from companion.rules.board import Board
from companion.rules.moves import legal_moves
from companion.rules.turns import decision_of
from tools.benchmarks.peer import peer_view

ROUNDS = 7
POSITIONS = 5000
BOARD = Board(built_in("classic"))
PEER = Rules(GameMode.STANDARD)
any_move = partial(decide, "random")


def sample_hands():
    """Every card of some random four-player games, passes included."""
    hands = []

    def noting(board, state, dice):
        hands.append(decision_of(board, state))
        return any_move(board, state, dice)

    while len(hands) < POSITIONS:
        play_game(BOARD, dict.fromkeys(BOARD.edition.colours, noting), str(len(hands)))
    return hands[:POSITIONS]


def peer_question(decision):
    name = "APOLOGIES" if decision.card.bumps_from_start else decision.card.face
    return peer_view(decision.pawns, decision.player), Card("0", CardType[f"CARD_{name}"])


def our_positions(hands):
    for decision in hands:
        legal_moves(decision)
    return len(hands)


def peer_positions(questions):
    for view, card in questions:
        PEER.construct_legal_moves(view, card)
    return len(questions)


def our_games(seeds):
    players = dict.fromkeys(BOARD.edition.colours, any_move)
    return sum(play_game(BOARD, players, str(seed)).draws for seed in seeds)


def peer_games(seeds, *, copying):
    cards = 0
    for seed in seeds:
        random.seed(seed)  # the peer's deck uses the shared generator
        game, turn = Game(4), 0
        PEER.start_game(game)
        players = list(game.players.values())
        live = [
            PlayerView(player, {other.color: other for other in players if other is not player})
            for player in players
        ]
        while not game.completed:
            card = game.deck.draw()
            view = game.create_player_view(players[turn].color) if copying else live[turn]
            move = random.choice(PEER.construct_legal_moves(view, card))
            if move.actions:
                PEER.execute_move(game, players[turn], move)
            game.deck.discard(card)
            turn = turn if PEER.draw_again(card) else (turn + 1) % len(players)
            cards += 1
    return cards


def rate(work, material):
    began = time.process_time()
    return work(material) / (time.process_time() - began)


def report(name, pairs):
    ours, theirs = (statistics.median(rates) for rates in zip(*pairs, strict=True))
    ratios = sorted(mine / peers for mine, peers in pairs)
    print(
        f"{name}: ours {ours:,.0f}, peer {theirs:,.0f}; {statistics.median(ratios):.1f} times "
        f"({ratios[0]:.1f} to {ratios[-1]:.1f} over {ROUNDS} rounds)"
    )


def main():
    hands = sample_hands()
    questions = [peer_question(decision) for decision in hands]
    # The two take turns, so that a busy spell slows both.
    report(
        "Positions a second",
        [(rate(our_positions, hands), rate(peer_positions, questions)) for _ in range(ROUNDS)],
    )
    games = [range(10 * each, 10 * each + 10) for each in range(ROUNDS)]
    for name, copying in (("copying its views", True), ("on live views", False)):
        theirs = partial(peer_games, copying=copying)
        pairs = [(rate(our_games, seeds), rate(theirs, seeds)) for seeds in games]
        report(f"Cards a second, the peer {name}", pairs)


if __name__ == "__main__":
    main()
