"""Playing with the set's own cards, spinner or tokens: the players say what came up."""

from dataclasses import replace

from companion.dialogue.inputs import RealFace, RealToken
from companion.dialogue.prompt import Choice, Prompt, Stage
from companion.language.message import Message
from companion.rules.game import Game
from companion.words.choices import Caption
from companion.words.names import Names, card_name
from companion.words.phrases import Phrase
from companion.words.what_happened import latest_news


def asking_for_face(names: Names, call: Prompt) -> Prompt:
    """Every face is offered, whatever the companion believes is left in the deck."""
    faces = dict.fromkeys(names.board.edition.chance.all_faces)
    choices = tuple(Choice(Caption(card_name(face)), RealFace(face)) for face in faces)
    return replace(call, stage=Stage.REAL_FACE, choices=choices)


def asking_for_token(names: Names, game: Game) -> Prompt:
    character, candace = Message("real-token-character"), Message("real-token-candace")
    choices = (
        Choice(Caption.plain(character, "token"), RealToken("character")),
        Choice(Caption.plain(candace, "candace"), RealToken("candace")),
        Choice(Caption.plain(Message("real-token-none"), "close"), RealToken(None)),
    )
    state, take = game.state, names.about(game.state.turn, "take-token")
    questions = Phrase(take), Phrase(character.hint, choice=0), Phrase(candace.hint, choice=1)
    speech = latest_news(game).speech + questions
    title = take.part("title")
    return Prompt(
        Stage.CHOOSE, state.turn, title, take.detail, state.pawns, speech, state.card, choices
    )
