"""After an undo or a redo: what to put where on the real board, pawn by pawn."""

from companion.dialogue.landmarks import landmark, whereabouts
from companion.dialogue.names import Names, capital, sentence
from companion.dialogue.prompt import Mark, Phrase, Prompt, Row, Stage
from companion.dialogue.selection import PuttingBack
from companion.rules.game import Game
from companion.rules.position import Step, differences, replay

_PAWNS_A_PAGE = 3


def prompt(names: Names, game: Game, selection: PuttingBack) -> Prompt:
    steps = _page(game, selection)
    title = "Played again" if game.entries[-1].kind == "redo" else "Taken back"
    speech = [Phrase(f"{title}.")]
    rows = []
    for step in steps:
        whose = f"{names.player(step.colour)}'s {names.pawn}"
        where = whereabouts(names.board, step.path[0])
        to = f"to {landmark(names.board, step.path[-1])}"
        rows.append(
            Row(
                (Mark("pawn", step.colour),),
                capital(to),
                f"{names.colour(step.colour)}, now {where}",
            )
        )
        speech += map(
            Phrase, (sentence(f"find {whose}"), sentence(where), sentence(f"it goes {to}"))
        )
    if not steps:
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
    return PuttingBack(on_table) if differences(on_table, game.state.pawns) else None


def _page(game: Game, selection: PuttingBack) -> tuple[Step, ...]:
    return differences(selection.on_table, game.state.pawns)[:_PAWNS_A_PAGE]
