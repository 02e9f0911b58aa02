"""Playing with the set's own cards, spinner or tokens: the players say what came up."""

from dataclasses import replace

from companion.dialogue.inputs import Discard, RealFace, RealToken
from companion.dialogue.prompt import Choice, Prompt, Stage
from companion.dialogue.selection import Unplayable
from companion.editions.model import Face
from companion.language.message import Message, passage
from companion.rules.game import Game
from companion.rules.moves import legal_moves
from companion.rules.turns import decision_of, draw
from companion.words.choices import Caption
from companion.words.names import Names, card_name
from companion.words.phrases import Mark, Phrase
from companion.words.reasons import reasons_to_pass
from companion.words.what_happened import latest_news


def asking_for_face(names: Names, game: Game, call: Prompt) -> Prompt:
    """Every face is offered, whatever the companion believes is left in the deck."""
    faces = dict.fromkeys(names.board.edition.chance.all_faces)
    choices = [Choice(Caption(card_name(face)), _playing(game, face)) for face in faces]
    if game.setup.for_points:
        choices.append(Choice(Caption(Message("discard"), marks=(Mark("discard"),)), Discard()))
    return replace(call, stage=Stage.REAL_FACE, choices=(*choices, *call.choices))


def refusing(names: Names, game: Game, unplayable: Unplayable, asking: Prompt) -> Prompt:
    decision = decision_of(game.board, draw(game.board, game.state, unplayable.face))
    why = passage([*reasons_to_pass(names, decision)[:1], Message("play-another")])
    return replace(asking, refusal=why, speech=(Phrase(why, "no"),))


def _playing(game: Game, face: Face) -> RealFace | Unplayable:
    """From a hand of five, a card that cannot be played is no turn lost."""
    if game.setup.for_points and not game.seat.counts_alone:
        decision = decision_of(game.board, draw(game.board, game.state, face))
        if not legal_moves(decision):
            return Unplayable(face)
    return RealFace(face)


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
