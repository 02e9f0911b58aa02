"""The state of a game, and how each step of a turn changes it. Chance is an input.

A turn is its list of pending steps. Doing the first takes it off the list and may add others: a
card adds its own, a token space adds a token, a full set of tokens adds a zoom, and Fire that gets
Home adds a bonus. A dash is a move that may be made while the draw is pending.
"""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from companion.editions.model import Colour, Face
from companion.person import Hand
from companion.rules import lengths
from companion.rules.board import HOME, Board
from companion.rules.cards import STEP_CARDS, TurnStep
from companion.rules.helping_hand import LADDER, Privilege
from companion.rules.lengths import Length
from companion.rules.moves import Decision, Move, legal_moves
from companion.rules.position import Pawns
from companion.rules.power_ups import PowerUps, brings_fire_home, place_of
from companion.rules.seats import Setup

Phase = TurnStep | Literal["over"]
Token = Literal["character", "candace"]
Team = tuple[Colour, ...]
NEW_TURN: tuple[TurnStep, ...] = ("draw",)
_POWER_STEPS = ("ice", "fire", "bonus")
_A_TOKEN: tuple[TurnStep, ...] = ("token",)
_CHARACTER: tuple[Token, ...] = ("character",)
_CANDACE: tuple[Token, ...] = ("candace",)


class State(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """All that the rules know of a game at one moment. It is never changed in place.

    The deck and the token stack are counts, so no state gives away what comes next.
    """

    pawns: Pawns
    # The player who acts.
    turn: Colour
    active: tuple[Colour, ...]
    tokens: dict[Colour, int]
    # What is left of the turn, in order. Nothing is left once the game is over.
    pending: tuple[TurnStep, ...] = NEW_TURN
    finished: tuple[Colour, ...] = ()
    # The card stays here until the last step that it led to is done.
    card: Face | None = None
    # The cards drawn since the last shuffle.
    used: dict[Face, int] = {}
    draws: int = 0
    tokens_turned: int = 0
    # Spent tokens lie under the stack, out of reach until it is next shuffled.
    tokens_under: int = 0
    # Colours that move each other's pawns and win together. Anyone else plays alone.
    teams: tuple[Team, ...] = ()
    # None in a game without them.
    power_ups: PowerUps | None = None
    # If not, the game only deals, and the pawns and tokens above are as they were last known.
    tracked: bool = True
    # In a shorter game, how many of each player's pawns need not get Home.
    spare_pawns: int = 0
    # What each player who has a helping hand is allowed.
    privileges: dict[Colour, tuple[Privilege, ...]] = {}
    # Only in games begun before 0.4.0: who had a head start, and how many spare pawns rest in Home.
    head_starts: dict[Colour, int] = field(default={}, name="helped")
    # Once the last round has been called, the player whose turn ends it.
    last_to_play: Colour | None = None
    # Those who won by being furthest along when it ended.
    leaders: tuple[Colour, ...] = ()

    @property
    def phase(self) -> Phase:
        """The step of the turn that is due, or "over" once the game has ended."""
        return self.pending[0] if self.pending else "over"

    @property
    def winner(self) -> Colour | None:
        """The player whose card won the game, or the first of the last round's leaders.

        None until someone has won.
        """
        return self.finished[0] if self.finished else None

    @property
    def winners(self) -> Team:
        """The winner with any partner, or the last round's leaders. It is empty until a win."""
        if self.leaders:
            return self.leaders
        return self.team_of(self.finished[0]) if self.finished else ()

    def is_home(self, team: Team, pawns: Pawns) -> bool:
        """Whether a team has enough pawns Home to finish."""
        return self.still_needed(team, pawns) <= 0

    def still_needed(self, team: Team, pawns: Pawns) -> int:
        """How many more pawns a team has to get Home. Partners count theirs together."""
        needed = 0
        for colour in team:
            needed += len(pawns[colour]) - pawns[colour].count(HOME) - self.spares_of(colour)
        return needed

    def spares_of(self, colour: Colour) -> int:
        """How many of that player's pawns may still be out when they win."""
        return self.spare_pawns - self.head_starts.get(colour, 0)

    def has_privilege(self, colour: Colour, privilege: Privilege) -> bool:
        """Whether that player's helping hand includes it."""
        return privilege in self.privileges.get(colour, ())

    def team_of(self, colour: Colour) -> Team:
        """That colour first, then any partner who is still at the table."""
        for team in self.teams:
            if colour in team:
                return colour, *(each for each in team if each != colour and each in self.pawns)
        return (colour,)


def new_state(
    board: Board,
    colours: Sequence[Colour],
    first: Colour,
    *,
    teams: bool = False,
    power_ups: bool = False,
    tracked: bool = True,
    length: Length = "full",
    hands: Mapping[Colour, Hand] = {},
) -> State:
    """The state in which a game between those colours begins.

    `hands` has those who get a helping hand. `first` must be one of `colours`, and `teams` needs
    all four, but neither is checked.
    """
    active = tuple(colour for colour in board.edition.colours if colour in colours)
    pawns = {colour: lengths.opening(board, colour, length) for colour in active}
    return State(
        pawns,
        first,
        active,
        dict.fromkeys(active, 0),
        teams=partnerships(board) if teams else (),
        power_ups=PowerUps() if power_ups else None,
        tracked=tracked,
        spare_pawns=board.edition.pawns - lengths.course(board.edition, length).goal,
        privileges={colour: LADDER[hands[colour]] for colour in active if colour in hands},
    )


def opening_state(board: Board, setup: Setup) -> State:
    """How a game with that set-up begins."""
    return new_state(
        board,
        [seat.colour for seat in setup.seats],
        setup.first,
        teams=setup.teams,
        power_ups=setup.power_ups,
        tracked=not setup.just_deal,
        length=setup.length,
        hands={seat.colour: seat.hand for seat in setup.seats if seat.helped},
    )


def partnerships(board: Board) -> tuple[Team, ...]:
    """The two teams of a board. Opposite colours are partners."""
    return board.edition.colours[::2], board.edition.colours[1::2]


def decision_of(board: Board, state: State) -> Decision:
    """What the player has to decide at the step that is due.

    While the draw is due, it is whether to dash. It means nothing while a token is due, or once the
    game is over.
    """
    step, held = state.phase, state.power_ups
    card = STEP_CARDS.get(step) or board.cards[state.card]
    movers = state.team_of(state.turn) if state.teams else (state.turn,)
    decision = Decision(board, state.pawns, card, state.turn, movers)
    if held:
        ice = place_of(held.ice, state.pawns)
        fire = None if step == "draw" and held.dashed else held.fire
        decision = replace(decision, ice=ice if isinstance(ice, int) else None, fire=fire)
    if helped := state.privileges:
        any_home = tuple(colour for colour in helped if "any-home" in helped[colour])
        shielded = tuple(colour for colour in helped if "shield" in helped[colour])
        decision = replace(decision, any_home=any_home, shielded=shielded)
    return decision


def dash_in(board: Board, state: State) -> Move | None:
    """The dash that the player may make before drawing, or None if there is none."""
    held = state.power_ups
    if not held or not held.fire or held.fire.colour != state.turn or state.phase != "draw":
        return None
    return next(iter(legal_moves(decision_of(board, state))), None) if state.tracked else None


def teams_among(state: State, colours: Sequence[Colour]) -> int:
    """How many teams those colours make. A player with no partner counts as one."""
    return len({frozenset(state.team_of(colour)) for colour in colours})


def possible_faces(board: Board, state: State) -> tuple[Face, ...]:
    """The equally likely faces of the next draw. An empty deck is whole again."""
    left: list[Face] = []
    used = state.used
    for face, cards in board.deck.items():
        left += cards[used[face] :] if face in used else cards
    return tuple(left) or board.edition.chance.all_faces


def possible_tokens(board: Board, state: State) -> tuple[Token, ...]:
    """The tokens that could be on top of the stack, equally likely. It is empty if the stack is."""
    tokens = board.edition.tokens
    characters = tokens.characters - sum(state.tokens.values())
    within_reach = max(characters - state.tokens_under, 0)
    if tokens.candace or within_reach:
        return _CANDACE * tokens.candace + _CHARACTER * within_reach
    return _CHARACTER * characters


def draw(board: Board, state: State, face: Face) -> State:
    """The state with `face` in hand. If no such card was left, the deck has been shuffled.

    The caller must ensure that a draw is due. Raises `KeyError` if no card has that face.
    """
    used = state.used
    if not board.edition.spins:
        used = {} if used.get(face, 0) >= board.edition.chance.faces.get(face, 0) else used.copy()
        used[face] = used.get(face, 0) + 1
    card = board.cards[face]
    state = replace(state, pending=card.steps, card=face, used=used, draws=state.draws + 1)
    if state.power_ups and card.power_up and state.tracked:
        return without_empty_steps(board, replace(state, pending=(card.power_up, *card.steps)))
    return state


def without_empty_steps(board: Board, state: State) -> State:
    """Skip the step of a power-up with nowhere to go, or of a bonus with no pawn to take."""
    while state.phase in _POWER_STEPS and not (
        state.power_ups and legal_moves(decision_of(board, state))
    ):
        state = replace(state, pending=state.pending[1:])
    return state


def play(board: Board, state: State, move: Move) -> State:
    """Make `move`: the card's own, or that of any other step.

    The move is not checked, and uses up whichever step is due. Raises `IndexError` if the game is
    over.
    """
    if state.pending[0] == "zoom":
        spent = board.edition.tokens.to_zoom
        state = _give_tokens(replace(state, tokens_under=state.tokens_under + spent), -spent)
    pending = state.pending[1:] + _A_TOKEN * move.tokens
    if held := state.power_ups:
        steps = move.steps
        if state.pending[0] == "draw":
            pending += NEW_TURN
        if brings_fire_home(held.fire, steps):
            pending = ("bonus", *pending)
        state = replace(state, power_ups=held.after(steps))
    return settle(board, replace(state, pawns=move.after, pending=pending))


def pass_turn(board: Board, state: State) -> State:
    """Pass the card or, at a power-up's step, leave the power-up where it is.

    The caller must ensure that a card is in hand. Raises `IndexError` if the game is over.
    """
    if state.pending[0] != "move":
        return replace(state, pending=state.pending[1:])
    return _finish_card(state, again=board.cards[state.card].again_unplayed)


def discard(state: State) -> State:
    """End the turn of a player for points who has no card in hand that can be played."""
    return _finish_card(replace(state, draws=state.draws + 1), again=False)


def deal_on(board: Board, state: State) -> State:
    """In a game that only deals, take any card on show as played."""
    return _finish_card(state, again=board.cards[state.card].again) if state.card else state


def untracked(state: State) -> State:
    """Stop following the pawns. Whatever a card in hand has led to is left to the players."""
    return replace(state, tracked=False, pending=("move",) if state.card else NEW_TURN)


def declare(state: State, winner: Colour) -> State:
    """End a game that only deals, with the winner that the players name."""
    team = state.team_of(winner)
    active = tuple(colour for colour in state.active if colour not in team)
    finished = (*state.finished, *team)
    return replace(state, turn=winner, active=active, finished=finished, pending=(), card=None)


def take_token(board: Board, state: State, token: Token | None) -> State:
    """Turn over `token`, or None if the stack was empty. A token must be due."""
    state = replace(state, pending=state.pending[1:], tokens_turned=state.tokens_turned + 1)
    if token == "candace":
        state = _give_tokens(replace(state, tokens_under=0), -min(state.tokens[state.turn], 1))
    elif token:
        state = _give_tokens(state, 1)
        in_stack = board.edition.tokens.characters - sum(state.tokens.values())
        state = replace(state, tokens_under=max(min(state.tokens_under, in_stack), 0))
    return settle(board, state)


def settle(board: Board, state: State) -> State:
    """Work out what is due after a step.

    A win ends the turn, a zoom jumps the queue, and with nothing pending the next draw is due.
    """
    team = state.team_of(state.turn) if state.teams else (state.turn,)
    if state.is_home(team, state.pawns):
        return _finish_race(board, state, team)
    if state.tokens[state.turn] >= board.edition.tokens.to_zoom:
        return replace(state, pending=("zoom", *state.pending))
    if state.power_ups:
        state = without_empty_steps(board, state)
    if state.pending:
        return state
    return _finish_card(state, again=board.cards[state.card].again)


def _give_tokens(state: State, count: int) -> State:
    return replace(state, tokens={**state.tokens, state.turn: state.tokens[state.turn] + count})


def _finish_race(board: Board, state: State, team: Team) -> State:
    active = tuple(colour for colour in state.active if colour not in team)
    state = replace(rested(state), active=active, finished=(*state.finished, *team), card=None)
    if board.rules.play_on and teams_among(state, active) > 1:
        return replace(state, pending=NEW_TURN, turn=first_from(board, state.turn, active))
    return replace(state, pending=())


def _finish_card(state: State, *, again: bool) -> State:
    if state.power_ups and not again:
        state = rested(state)
    following = state.active[(state.active.index(state.turn) + 1) % len(state.active)]
    return replace(state, pending=NEW_TURN, turn=state.turn if again else following, card=None)


def rested(state: State) -> State:
    """The state at a change of turn, when Fire may dash again."""
    held = state.power_ups
    return replace(state, power_ups=replace(held, dashed=False)) if held and held.dashed else state


def first_from(board: Board, colour: Colour, active: tuple[Colour, ...]) -> Colour:
    """That colour if it is active, and otherwise the next one clockwise that is.

    Raises `StopIteration` if none is active.
    """
    colours = board.edition.colours
    start = colours.index(colour)
    return next(other for other in colours[start:] + colours[:start] if other in active)
