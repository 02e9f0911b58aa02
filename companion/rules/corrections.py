"""Changes to a game that no card allows: a corrected position, who is playing, another board."""

from msgspec.structs import replace

from companion.editions.model import Colour
from companion.rules.board import HOME, START, Board, Place
from companion.rules.cards import TurnStep
from companion.rules.lengths import Length, course
from companion.rules.position import ImpossiblePositionError, Pawn, Pawns, all_home, check_position
from companion.rules.turns import (
    NEW_TURN,
    State,
    first_from,
    rested,
    settle,
    teams_among,
    without_empty_steps,
)


class AllFinishedError(ImpossiblePositionError):
    """More players are Home than can be before the game ends."""


def correct(
    board: Board, state: State, pawns: Pawns, turn: Colour, tokens: dict[Colour, int]
) -> State:
    """The game with these pawns, turn and tokens. A drawn card stays in hand.

    If `turn` is not racing, the next player who is takes it. Raises `ImpossiblePositionError` if
    the pawns do not fit the board, or its `AllFinishedError` if too many players are Home.
    """
    check_position(board, pawns)
    power_ups = state.power_ups.on(pawns) if state.power_ups else None
    state = replace(state, pawns=pawns, power_ups=power_ups)
    home = [colour for colour in pawns if state.is_home(state.team_of(colour), pawns)]
    finished = tuple(dict.fromkeys((*(c for c in state.finished if c in home), *home)))
    if len(finished) == len(pawns) or (
        teams_among(state, finished) > 1 and not board.rules.play_on
    ):
        raise AllFinishedError("they cannot all have finished: the game ends before that")
    active = tuple(c for c in board.edition.colours if c in pawns and c not in finished)
    stack = board.edition.tokens.characters - sum(tokens.values())
    under = max(min(state.tokens_under, stack), 0)
    # Tokens and a zoom that the last move earned are that player's alone.
    owed = state.phase in ("token", "zoom", "bonus") and turn == state.turn
    state = replace(state, tokens=tokens, tokens_under=under, finished=finished, active=active)
    if teams_among(state, active) < 2 or (finished and not board.rules.play_on):
        return replace(state, pending=(), turn=finished[-1], card=None)
    if owed and turn in active:
        return settle(board, replace(state, pending=_still_owed(board, state)))
    # Nobody else can hold a full set, since it is spent the moment it is complete.
    most = board.edition.tokens.to_zoom - 1
    tokens = {colour: min(held, most) for colour, held in tokens.items()}
    turn = first_from(board, turn, active)
    state = replace(state if turn == state.turn else rested(state), turn=turn, tokens=tokens)
    if "move" in state.pending:
        return without_empty_steps(board, state)
    return replace(state, pending=NEW_TURN, card=None)


def may_leave(state: State, colour: Colour) -> bool:
    """Whether that player is in the race, and there would still be one without them."""
    rest = [other for other in state.active if other != colour]
    return state.phase != "over" and colour in state.active and teams_among(state, rest) > 1


def wins_by_leaving(state: State, colour: Colour) -> bool:
    """Whether the partner who stays has enough pawns Home already."""
    partners = state.team_of(colour)[1:]
    return bool(partners) and state.is_home(partners, state.pawns)


def leave(board: Board, state: State, colour: Colour) -> State:
    """Take a player's pawns and tokens off the table. A card in their hand goes to the next.

    In a game that only deals, the card on show has been played. The caller must check `may_leave`.
    Raises `ImpossiblePositionError` if only one colour would be left.
    """
    if colour == state.turn and not state.tracked:
        state = replace(state, pending=NEW_TURN, card=None)
    pawns = {other: places for other, places in state.pawns.items() if other != colour}
    tokens = {other: held for other, held in state.tokens.items() if other != colour}
    state = replace(
        state,
        privileges={other: each for other, each in state.privileges.items() if other != colour},
        head_starts={other: each for other, each in state.head_starts.items() if other != colour},
    )
    return correct(board, state, pawns, state.turn, tokens)


def join(board: Board, state: State, colour: Colour, old: State) -> State:
    """Add a player, as they stand in `old`. A pawn whose square is taken goes to Start.

    `old` must have that colour, and be on this board. Raises what `correct` raises.
    """
    taken = {place for each in state.pawns.values() for place in each if isinstance(place, int)}
    places = tuple(START if place in taken else place for place in old.pawns[colour])
    partners = tuple(other for team in state.teams if colour in team for other in team)
    # A change of board may have lowered the goal since, but nobody wins by coming back.
    if old.is_home((colour,), old.pawns) and state.pawns.keys().isdisjoint(partners):
        places = _with_home(board, colour, places, len(places) - old.spares_of(colour) - 1)
    if colour in old.privileges:
        state = replace(state, privileges=state.privileges | {colour: old.privileges[colour]})
    if colour in old.head_starts:
        state = replace(state, head_starts=state.head_starts | {colour: old.head_starts[colour]})
    joined = state.pawns | {colour: places}
    pawns = {each: joined[each] for each in board.edition.colours if each in joined}
    stack = board.edition.tokens.characters - sum(state.tokens.values())
    held = max(min(old.tokens[colour], stack, board.edition.tokens.to_zoom - 1), 0)
    return correct(board, state, pawns, state.turn, state.tokens | {colour: held})


def relocated(old: Board, new: Board, pawns: Pawns) -> Pawns:
    """The pawns on another board, each as near as may be to where it stood."""
    taken: set[Place] = set()
    found: Pawns = {}
    for colour in new.edition.colours:
        if colour in pawns:
            taken = {place for place in taken if isinstance(place, int)}
            places = _recounted(old, colour, pawns[colour], new.edition.pawns)
            found[colour] = tuple(_free_place(old, new, colour, place, taken) for place in places)
    return found


def on_another_board(old: Board, new: Board, state: State, length: Length) -> State:
    """The state with its pawns on that board, and the goal that its length has there."""
    pawns = relocated(old, new, state.pawns)
    spare = new.edition.pawns - course(new.edition, length).goal
    head_starts = {}
    for colour, resting in state.head_starts.items():
        taken_from_home = max(state.pawns[colour].count(HOME) - pawns[colour].count(HOME), 0)
        head_starts[colour] = min(max(resting - taken_from_home, 0), spare)
    moved = replace(state, pawns=pawns, spare_pawns=spare, head_starts=head_starts)
    for colour in state.finished:  # nobody loses a place that they have won
        if state.is_home(team := state.team_of(colour), state.pawns):
            home = pawns[colour].count(HOME) + max(moved.still_needed(team, pawns), 0)
            pawns = pawns | {colour: _with_home(new, colour, pawns[colour], home)}
    return replace(moved, pawns=pawns)


def rehouse(old: Board, new: Board, state: State, length: Length) -> State:
    """The game on another board, with no more cards used or tokens held than that one has."""
    moved = on_another_board(old, new, state, length)
    pawns = moved.pawns
    faces, stack = new.edition.chance.faces, new.edition.tokens.characters
    used = {face: min(count, faces.get(face, 0)) for face, count in state.used.items()}
    used = {} if new.edition.spins else {face: count for face, count in used.items() if count}
    tokens = {}
    for colour in pawns:
        tokens[colour] = min(state.tokens[colour], new.edition.tokens.to_zoom, stack)
        stack -= tokens[colour]
    if held := state.power_ups:
        ice, fire = (_followed(old, new, state.pawns, pawn) for pawn in (held.ice, held.fire))
        moved = replace(moved, power_ups=replace(held, ice=ice, fire=fire))
    return correct(new, replace(moved, used=used), pawns, state.turn, tokens)


def _with_home(
    board: Board, colour: Colour, places: tuple[Place, ...], count: int
) -> tuple[Place, ...]:
    """With that many in Home: the nearest go in, or those that are too many go to Start."""
    nearest = sorted(range(len(places)), key=lambda pawn: board.to_home(colour, places[pawn]))
    changed = [START if place == HOME else place for place in places]
    for pawn in nearest[:count]:
        changed[pawn] = HOME
    return tuple(changed)


def _followed(old: Board, new: Board, pawns: Pawns, pawn: Pawn | None) -> Pawn | None:
    """Which pawn it is once its colour has as many as the new board wants."""
    if pawn is None:
        return None
    places = pawns[pawn.colour]
    kept = _recounted(old, pawn.colour, places, new.edition.pawns)
    return (
        Pawn(pawn.colour, kept.index(places[pawn.number])) if places[pawn.number] in kept else None
    )


def _still_owed(board: Board, state: State) -> tuple[TurnStep, ...]:
    """Tokens only if the board has any. Whether a zoom is due is judged afresh."""
    dropped = ("zoom",) if board.edition.has_tokens else ("zoom", "token")
    return tuple(step for step in state.pending if step not in dropped)


def _recounted(board: Board, colour: Colour, places: tuple[Place, ...], count: int) -> list[Place]:
    """Extra pawns join in Start. Spare ones go from Start, then Home, then the back."""
    kept = list(places)
    while len(kept) > count:
        spare = next((place for place in (START, HOME) if place in kept), None)
        kept.remove(spare or max(kept, key=lambda place: board.to_home(colour, place)))
    return kept + [HOME if all_home(places) else START] * (count - len(kept))


def _free_place(old: Board, new: Board, colour: Colour, place: Place, taken: set[Place]) -> Place:
    if place in (START, HOME):
        return place
    if isinstance(place, int):
        side = old.side_of(place)
        offset = min(place - old.corner[side], new.edition.side(side).squares - 1)
        place = new.corner[side] + offset
    elif not new.has(colour, place):
        place = new.route[colour][-2]
    while place in taken:
        place = new.backward(colour, place, 1)[0]
    taken.add(place)
    return place
