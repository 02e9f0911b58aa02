"""Playing with the set's own cards, spinner or tokens: the players say what came up."""

from dataclasses import replace

from companion.dialogue import news
from companion.dialogue.inputs import RealFace, RealToken
from companion.dialogue.names import Names, face_name
from companion.dialogue.prompt import Choice, Mark, Phrase, Prompt, Stage
from companion.rules.game import Game


def asking_for_face(names: Names, call: Prompt) -> Prompt:
    """Every face is offered, whatever the companion believes is left in the deck."""
    faces = dict.fromkeys(names.board.edition.chance.all_faces)
    choices = tuple(Choice(face_name(face), RealFace(face)) for face in faces)
    return replace(call, stage=Stage.REAL_FACE, choices=choices)


def asking_for_token(names: Names, game: Game) -> Prompt:
    choices = [
        Choice("A character", RealToken("character"), "Keep it", (Mark("token"),)),
        Choice("Candace", RealToken("candace"), "Busted!", (Mark("candace"),)),
        Choice("None left", RealToken(None), "The stack is empty", (Mark("close"),)),
    ]
    speech = (
        *news.latest(names, game).speech,
        Phrase("Take the top token from the stack."),
        Phrase("Is it a character?", choice=0),
        Phrase("Or Candace?", choice=1),
    )
    state = game.state
    title = f"{names.player(state.turn)}'s token"
    return Prompt(
        Stage.CHOOSE,
        state.turn,
        title,
        "Take one. Who is on it?",
        state.pawns,
        speech,
        face=state.card,
        choices=tuple(choices),
    )
