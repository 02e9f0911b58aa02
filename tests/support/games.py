"""Plays random games, and checks what must hold in every one."""

import random
from collections import Counter

from companion.rules.board import HOME
from companion.rules.game import Game
from companion.rules.moves import legal_moves, may_pass
from companion.rules.position import check_position, replay
from companion.rules.power_ups import place_of
from companion.rules.seats import Seat, Setup
from companion.rules.turns import possible_faces, possible_tokens
from companion.store.games.export import exported
from companion.store.games.records import Index
from companion.store.people import People
from companion.table import chance

LONGEST_GAME = 20_000


# A number of players, or this: four, in partnerships.
TEAMS = "2 against 2"


def new_game(edition, players, seed):
    """With the power-ups, if the edition has them."""
    colours = random.Random(seed).sample(edition.colours, 4 if players == TEAMS else players)
    setup = Setup(
        tuple(map(Seat, colours)), colours[0], teams=players == TEAMS, power_ups=edition.power_ups
    )
    return Game.new("test", str(seed), setup, edition)


def is_deciding(game):
    return game.state.phase not in ("draw", "token", "over")


def advance(game, dice):
    """Do the one next thing: a draw, a token, or a random decision."""
    if game.dash and dice.random() < 0.7:
        game.play(game.dash)
    elif game.state.phase == "draw":
        game.draw(chance.next_face(game))
    elif game.state.phase == "token":
        game.take_token(chance.next_token(game))
    else:
        moves = legal_moves(game.decision)
        move = dice.choice([*moves, *[None] * may_pass(game.decision, moves)])
        game.play(move) if move else game.decline()


def playing_out(game, seed=0):
    """Yield before each thing that happens, until the game is over."""
    dice = random.Random(seed)
    while game.state.phase != "over":
        assert game.state.draws < LONGEST_GAME, "the game does not end"
        yield game
        advance(game, dice)


def decisions(edition, players, seed):
    for game in playing_out(new_game(edition, players, seed), seed):
        if game.state.phase in ("move", "zoom", "bonus"):
            yield game


def check_invariants(game):
    state, board, edition = game.state, game.board, game.edition
    check_position(board, state.pawns)  # every pawn is somewhere, and no square is shared

    deck, used = Counter(edition.chance.all_faces), Counter(state.used)
    if not edition.spins and used != deck:
        assert Counter(possible_faces(board, state)) + used == deck

    held = sum(state.tokens.values())
    assert min(state.tokens.values()) >= 0
    on_top = Counter(possible_tokens(board, state))
    # A real token is never refused, so real ones may outnumber the assumed stack.
    if held <= edition.tokens.characters or not any(e.token and e.chosen for e in game.entries):
        assert held <= edition.tokens.characters
        if edition.tokens.candace:
            assert on_top["character"] + state.tokens_under + held == edition.tokens.characters
            assert on_top["candace"] == edition.tokens.candace

    iced = state.power_ups and state.power_ups.ice
    if state.power_ups:
        assert state.power_ups.on(state.pawns) == state.power_ups  # each is where it can be
    if is_deciding(game) or game.dash:
        assert state.phase == "move" or legal_moves(game.decision)  # no step is asked in vain
        for move in legal_moves(game.decision):
            if iced:
                assert place_of(iced, move.after) == place_of(iced, state.pawns)
                assert (
                    all((s.colour, s.pawn) != iced for s in move.steps) or game.decision.card.places
                )
            assert replay(state.pawns, move.steps) == move.after
            check_position(board, move.after)
            standing = state.pawns
            for step in move.steps:
                assert standing[step.colour][step.pawn] == step.path[0]
                assert step.path[0] != HOME or step.kind == "home"
                standing = replay(standing, [step])


def export_of(game):
    """As a game with no others before it."""
    return exported(game, People(Index({}, {})))
