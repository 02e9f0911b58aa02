"""After an undo or a redo: what to put where on the real board, pawn by pawn."""

from companion.dialogue.prompt import Prompt, Stage
from companion.dialogue.selection import PuttingBack
from companion.rules.board import START, Board
from companion.rules.corrections import relocated
from companion.rules.game import Game
from companion.rules.position import Step, differences, replay
from companion.rules.turns import State
from companion.words.names import Names
from companion.words.phrases import Phrase
from companion.words.power_ups import power_up_rows, power_up_spots
from companion.words.putting_back import table_changes, things_to_put_back

_PAWNS_A_PAGE = 2
_TITLES = {"undo": "taken-back", "redo": "played-again"}


def after_undo_or_redo(
    game: Game, old_board: Board, old: State, behind: PuttingBack | None
) -> PuttingBack:
    """What the table holds now that the game has left `old`, perhaps not for the first time."""
    on_table, tokens = (behind.on_table, behind.tokens) if behind else (old.pawns, old.tokens)
    names, remarks = Names(game.board, game.setup), list(behind.remarks if behind else ())
    if old_board is not game.board:
        on_table = relocated(old_board, game.board, on_table)
        remarks.append(names.message("other-board"))
    remarks += table_changes(names, on_table, game.state.pawns)
    absent = (START,) * game.edition.pawns
    on_table = {colour: on_table.get(colour, absent) for colour in game.state.pawns}
    power_ups = behind.power_ups if behind else power_up_spots(old)
    return PuttingBack(on_table, tokens, power_ups, tuple(remarks[-2:]))


def after_seating(game: Game) -> PuttingBack | None:
    """For a player who comes back to pawns that were under way."""
    seating = game.entries[-1].seating
    if seating and not seating.before:
        return None  # a latecomer's greeting says where theirs begin
    selection = after_undo_or_redo(game, game.board, game.before(game.entries[-1]), None)
    is_behind = game.state.tracked and differences(selection.on_table, game.state.pawns)
    return selection if is_behind else None


def on_resuming(game: Game) -> PuttingBack | None:
    """The pawns to put back when a game is resumed, if any.

    If the last thing done was an undo or a redo, the real pawns may never have been put back.
    """
    if not game.state.tracked:
        return None
    if game.entries[-1].seating:
        return after_seating(game)
    settled = len(game.entries) - 1
    while game.entries[settled].kind in ("undo", "redo"):
        settled -= 1
    selection = after_undo_or_redo(game, game.board_at(settled), game.entries[settled].state, None)
    is_behind = selection.power_ups != power_up_spots(game.state)
    return selection if is_behind or differences(selection.on_table, game.state.pawns) else None


def prompt(names: Names, game: Game, selection: PuttingBack) -> Prompt:
    state, steps = game.state, _page(game, selection)
    title = names.message(_TITLES.get(game.entries[-1].kind, "put-pawns-back"))
    tokens = {
        each: held for each, held in state.tokens.items() if held != selection.tokens.get(each, 0)
    }
    # They go on last, once their pawns are where they belong.
    is_last = steps == differences(selection.on_table, state.pawns)
    moved = {
        power: spot
        for power, spot in power_up_spots(state).items()
        if spot != selection.power_ups.get(power)
    }
    power_ups = power_up_rows(names, moved, state.pawns) if is_last else []
    rows, sentences = things_to_put_back(names, selection.remarks, steps, tokens, power_ups)
    return Prompt(
        Stage.PUT_BACK,
        state.turn,
        title,
        names.message("put-back.detail"),
        selection.on_table,
        (Phrase(title, is_instruction=True), *sentences),
        face=state.card,
        rows=(rows,),
        trail=steps,
    )


def after_done(game: Game, selection: PuttingBack) -> PuttingBack | None:
    on_table = replay(selection.on_table, _page(game, selection))
    more = differences(on_table, game.state.pawns)
    return PuttingBack(on_table, game.state.tokens, selection.power_ups) if more else None


def _page(game: Game, selection: PuttingBack) -> tuple[Step, ...]:
    return differences(selection.on_table, game.state.pawns)[:_PAWNS_A_PAGE]
