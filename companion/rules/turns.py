"""The state of a game, and how each draw, move and token changes it. Chance is an input."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from companion.rules.board import START, Board
from companion.rules.edition import Colour, Face
from companion.rules.moves import Hand, Move, goes_again
from companion.rules.position import Pawns, all_home

Phase = Literal["draw", "move", "token", "zoom", "over"]
Token = Literal["character", "candace"]
_CHARACTER: tuple[Token, ...] = ("character",)
_CANDACE: tuple[Token, ...] = ("candace",)


class State(Struct, frozen=True, omit_defaults=True):
    """The deck and the token stack are counts, so no state gives away what comes next."""

    pawns: Pawns
    turn: Colour
    active: tuple[Colour, ...]
    tokens: dict[Colour, int]
    phase: Phase = "draw"
    finished: tuple[Colour, ...] = ()
    # The card stays here until its tokens and any zoom are settled.
    card: Face | None = None
    # The cards drawn since the last shuffle.
    used: dict[Face, int] = {}
    draws: int = 0
    tokens_due: int = 0
    tokens_turned: int = 0
    # Spent tokens lie under the stack, out of reach until it is next shuffled.
    tokens_under: int = 0

    @property
    def winner(self) -> Colour | None:
        return self.finished[0] if self.finished else None


def new_state(board: Board, colours: Sequence[Colour], first: Colour) -> State:
    active = tuple(colour for colour in board.edition.colours if colour in colours)
    pawns: Pawns = dict.fromkeys(active, (START,) * board.edition.pawns)
    if board.rules.one_pawn_starts_out:
        pawns = {colour: (board.exit[colour], *places[1:]) for colour, places in pawns.items()}
    return State(pawns, first, active, dict.fromkeys(active, 0))


def hand_of(board: Board, state: State) -> Hand:
    return Hand(board, state.pawns, state.turn, None if state.phase == "zoom" else state.card)


def possible_faces(board: Board, state: State) -> tuple[Face, ...]:
    """The equally likely faces of the next draw. An empty deck is whole again."""
    left: list[Face] = []
    used = state.used
    for face, cards in board.cards.items():
        left += cards[used[face] :] if face in used else cards
    return tuple(left) or board.edition.chance.all_faces


def possible_tokens(board: Board, state: State) -> tuple[Token, ...]:
    """The tokens that could be on top of the stack, equally likely."""
    tokens = board.edition.tokens
    characters = tokens.characters - sum(state.tokens.values())
    within_reach = max(characters - state.tokens_under, 0)
    return _CANDACE * tokens.candace + _CHARACTER * within_reach or _CHARACTER * characters


def draw(board: Board, state: State, face: Face) -> State:
    used = state.used
    if not board.edition.spins:
        used = {} if used.get(face, 0) >= board.edition.chance.faces.get(face, 0) else used.copy()
        used[face] = used.get(face, 0) + 1
    return replace(state, phase="move", card=face, used=used, draws=state.draws + 1)


def play(board: Board, state: State, move: Move) -> State:
    """Make `move`: the card's own, or the zoom that three tokens have earned."""
    if state.phase == "zoom":
        spent = board.edition.tokens.to_zoom
        state = _give_tokens(replace(state, tokens_under=state.tokens_under + spent), -spent)
    return settle(
        board, replace(state, pawns=move.after, tokens_due=state.tokens_due + move.tokens)
    )


def pass_turn(board: Board, state: State) -> State:
    return _finish_card(state, again=goes_again(hand_of(board, state), played=False))


def take_token(board: Board, state: State, token: Token | None) -> State:
    """With no `token`, the stack was empty."""
    state = replace(state, tokens_due=state.tokens_due - 1, tokens_turned=state.tokens_turned + 1)
    if token == "candace":
        state = _give_tokens(replace(state, tokens_under=0), -min(state.tokens[state.turn], 1))
    elif token:
        state = _give_tokens(state, 1)
        in_stack = board.edition.tokens.characters - sum(state.tokens.values())
        state = replace(state, tokens_under=max(min(state.tokens_under, in_stack), 0))
    return settle(board, state)


def settle(board: Board, state: State) -> State:
    """Go on to whatever the played card still owes: a win, a zoom, a token or the next turn."""
    if all_home(state.pawns[state.turn]):
        return _finish_race(board, state)
    if state.tokens[state.turn] >= board.edition.tokens.to_zoom:
        return replace(state, phase="zoom")
    if state.tokens_due:
        return replace(state, phase="token")
    hand = Hand(board, state.pawns, state.turn, state.card)
    return _finish_card(state, again=goes_again(hand, played=True))


def _give_tokens(state: State, count: int) -> State:
    return replace(state, tokens={**state.tokens, state.turn: state.tokens[state.turn] + count})


def _finish_race(board: Board, state: State) -> State:
    active = tuple(colour for colour in state.active if colour != state.turn)
    finished = (*state.finished, state.turn)
    if board.rules.play_on and len(active) > 1:
        return replace(_finish_card(state, again=False), active=active, finished=finished)
    return replace(state, phase="over", card=None, tokens_due=0, active=active, finished=finished)


def _finish_card(state: State, *, again: bool) -> State:
    following = state.active[(state.active.index(state.turn) + 1) % len(state.active)]
    turn = state.turn if again else following
    return replace(state, phase="draw", turn=turn, card=None, tokens_due=0)
