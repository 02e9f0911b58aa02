"""After an undo or a redo: what to put where on the real board, pawn by pawn."""

from companion.dialogue.landmarks import landmark, whereabouts
from companion.dialogue.names import Names, capital, counted, listed, sentence
from companion.dialogue.prompt import Mark, Phrase, Prompt, Row, Stage
from companion.dialogue.selection import PuttingBack
from companion.rules.board import START, Board
from companion.rules.corrections import relocated
from companion.rules.game import Game
from companion.rules.position import Step, differences, replay
from companion.rules.turns import State

_PAWNS_A_PAGE = 3


def after_travel(
    game: Game, old_board: Board, old: State, behind: PuttingBack | None
) -> PuttingBack:
    """What the table holds now that the game has left `old`, perhaps not for the first time."""
    on_table, tokens = (behind.on_table, behind.tokens) if behind else (old.pawns, old.tokens)
    names, remarks = Names(game.board, game.setup), list(behind.remarks if behind else ())
    if old_board is not game.board:
        on_table = relocated(old_board, game.board, on_table)
        remarks.append("The screen has the other board now.")
    for colour in game.edition.colours:
        pawns = f"the {names.colour(colour)} {names.pawn}s"
        if colour in game.state.pawns and colour not in on_table:
            remarks.append(f"{names.player(colour)} is back. Put {pawns} in Start first.")
        elif colour in on_table and colour not in game.state.pawns:
            remarks.append(f"Take {pawns} off the board.")
    absent = (START,) * game.edition.pawns
    on_table = {colour: on_table.get(colour, absent) for colour in game.state.pawns}
    return PuttingBack(on_table, tokens, tuple(remarks[-2:]))


def on_resuming(game: Game) -> PuttingBack | None:
    """If the last thing done was an undo or a redo, the real pawns may never have been put back."""
    settled = len(game.entries) - 1
    while game.entries[settled].kind in ("undo", "redo"):
        settled -= 1
    selection = after_travel(game, game.board_at(settled), game.entries[settled].state, None)
    return selection if differences(selection.on_table, game.state.pawns) else None


def prompt(names: Names, game: Game, selection: PuttingBack) -> Prompt:
    steps = _page(game, selection)
    title = "Played again" if game.entries[-1].kind == "redo" else "Taken back"
    speech = [Phrase(text) for text in (f"{title}.", *selection.remarks)]
    rows = (
        [Row((Mark("people"),), "First", " ".join(selection.remarks))] if selection.remarks else []
    )
    for step in steps:
        where = whereabouts(names.board, step.path[0])
        to = f"to {landmark(names.board, step.path[-1])}"
        rows.append(
            Row(
                (Mark("pawn", step.colour),),
                capital(where),
                f"{names.colour(step.colour)} goes {to}",
            )
        )
        find = f"find {names.player(step.colour)}'s {names.pawn}"
        speech += (Phrase(sentence(text)) for text in (find, where, f"it goes {to}"))
    holdings = [
        f"{names.player(colour)} has {counted(held, 'token')}"
        for colour, held in game.state.tokens.items()
        if held != selection.tokens.get(colour, 0)
    ]
    if holdings:
        rows.append(Row((Mark("token"),), "Tokens", listed(holdings)))
        speech += (Phrase(sentence(holding)) for holding in holdings)
    if not rows:
        rows.append(
            Row((Mark("done"),), "Nothing to move", f"Every {names.pawn} stays where it is")
        )
        speech.append(Phrase("Nothing to move."))
    return Prompt(
        Stage.PUT_BACK,
        game.state.turn,
        title,
        "Make the board match",
        selection.on_table,
        tuple(speech),
        face=game.state.card,
        rows=(tuple(rows),),
        trail=steps,
    )


def after_done(game: Game, selection: PuttingBack) -> PuttingBack | None:
    on_table = replay(selection.on_table, _page(game, selection))
    more = differences(on_table, game.state.pawns)
    return PuttingBack(on_table, game.state.tokens) if more else None


def _page(game: Game, selection: PuttingBack) -> tuple[Step, ...]:
    return differences(selection.on_table, game.state.pawns)[:_PAWNS_A_PAGE]
