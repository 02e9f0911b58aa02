"""The dialogue of a turn: the prompt for a game and a selection, and the response to an input."""

from dataclasses import replace

from companion.dialogue import (
    choosing,
    counting,
    instructions,
    news,
    putting_back,
    real_pieces,
    touching,
)
from companion.dialogue.faces import meaning
from companion.dialogue.inputs import Choose, Command, Control, Drag, Input, Play, Tap
from companion.dialogue.landmarks import landmark
from companion.dialogue.names import Names, capital, sentence
from companion.dialogue.prompt import Choice, Mark, Phrase, Prompt, Row, Stage
from companion.dialogue.selection import Deciding, PuttingBack, Selection
from companion.rules.game import Game
from companion.rules.position import Pawn


def opening(game: Game) -> Selection:
    """The selection with which the game's present state begins."""
    if game.state.phase not in ("move", "zoom"):
        return None
    return choosing.opening(game.hand, hidden=game.seat.counts_alone and game.state.phase == "move")


def prompt_for(game: Game, selection: Selection) -> Prompt:
    names = Names(game.board, game.setup)
    if isinstance(selection, PuttingBack):
        return putting_back.prompt(names, game, selection)
    if isinstance(selection, Deciding):
        return _deciding(names, game, selection)
    if game.state.phase == "token":
        return real_pieces.asking_for_token(names, game)
    return _won(names, game) if game.state.phase == "over" else _call_to_draw(names, game)


def respond(game: Game, selection: Selection, prompt: Prompt, answer: Input) -> Selection | Command:
    """The next selection, which is `selection` itself if the answer means nothing here."""
    if isinstance(answer, Choose) and answer.index < len(prompt.choices):
        return prompt.choices[answer.index].then
    if isinstance(selection, PuttingBack) and answer is Control.DONE:
        return putting_back.after_done(game, selection) or opening(game)
    if isinstance(selection, Deciding):
        if answer is Control.DONE and prompt.stage is Stage.CONFIRM:
            return Play(selection.moves[0] if selection.moves else None)
        if answer is Control.BACK and selection.earlier:
            return selection.earlier.calmed()
        if isinstance(answer, Tap | Drag) and (selection.moves or selection.hidden):
            names = Names(game.board, game.setup)
            return touching.touch(names, game.hand, selection, answer)
    return selection


def _call_to_draw(names: Names, game: Game) -> Prompt:
    state, latest = game.state, news.latest(names, game)
    player = names.player(state.turn)
    title = f"{player} goes again" if latest.colour == state.turn else f"{player}'s turn"
    real = game.setup.real_cards
    hint = (
        f"{capital(names.draw)}, and tap what you got"
        if real
        else f"Press the button to {names.draw}"
    )
    speech = (*latest.speech, Phrase(f"{title}."), *([] if latest.rows else [Phrase(f"{hint}.")]))
    call = Prompt(
        Stage.DRAW,
        state.turn,
        title,
        hint,
        state.pawns,
        speech,
        face=latest.face,
        rows=(latest.rows,),
        has_news=latest.is_fresh,
    )
    return real_pieces.asking_for_face(names, call) if real else call


def _won(names: Names, game: Game) -> Prompt:
    winner = game.state.finished[0]
    title, hint = f"{names.player(winner)} wins!", f"Every {names.pawn} is Home"
    speech = (Phrase(title, "win"), Phrase(f"{hint}."), Phrase("Well played, everyone!"))
    return Prompt(Stage.WON, winner, title, hint, game.state.pawns, speech)


def _deciding(names: Names, game: Game, deciding: Deciding) -> Prompt:
    hand = game.hand
    intro = news.latest(names, game).speech
    if hand.face:
        title = news.drew(names, game.state)
        intro += news.drawn_phrases(names, game, game.state)
    else:
        title = f"{names.player(hand.colour)} zooms!"
        intro += (Phrase("Time to zoom!", "zoom"),)
    prompt = Prompt(
        Stage.CHOOSE,
        hand.colour,
        title,
        "",
        touching.standing(hand, deciding),
        (),
        face=hand.face,
        trail=deciding.first.steps if deciding.first else (),
        held=None if deciding.held is None else Pawn(hand.colour, deciding.held),
        refusal=deciding.refusal,
        can_go_back=deciding.earlier is not None,
    )
    if deciding.aim:
        where = sentence(landmark(hand.board, deciding.aim.place))
        choices = touching.aim_choices(names, hand, deciding)
        speech = (Phrase(where), Phrase("Is that where it went?"))
        prompt = replace(prompt, stage=Stage.AIM, hint="Did it go here?", speech=speech)
        prompt = replace(prompt, choices=choices, aim=deciding.aim)
    elif deciding.hidden:
        prompt = counting.asking(names, hand, deciding, prompt)
    elif choosing.is_decided(hand, deciding):
        prompt = _confirming(names, game, deciding, prompt)
    else:
        prompt = _asking(names, game, deciding, prompt)
    if deciding.anyway:
        allow = Choice(
            "Allow it anyway", deciding.anyway, marks=(Mark("ruling"),), for_grown_ups=True
        )
        prompt = replace(prompt, choices=(*prompt.choices, allow))
    if deciding.refusal:
        return replace(prompt, speech=(Phrase(deciding.refusal, "no"),))
    if deciding.praise:
        praise = Phrase(deciding.praise, "token")
        return replace(prompt, title=deciding.praise, speech=(praise, *prompt.speech))
    return prompt if deciding.earlier else replace(prompt, speech=intro + prompt.speech)


def _asking(names: Names, game: Game, deciding: Deciding, prompt: Prompt) -> Prompt:
    hand = game.hand
    question = choosing.question(names, hand, deciding)
    prompt = replace(prompt, hint=question.text, choices=question.choices, speech=question.speech)
    if deciding.held is not None:
        hint = "Touch where it went"
        prompt = replace(prompt, hint=hint, speech=(Phrase(f"Now {hint.lower()}."),))
    elif hand.face in ("7", "10", "11", "sorry") and not deciding.earlier:
        prompt = replace(
            prompt, speech=(Phrase(sentence(meaning(names, hand.face))), *prompt.speech)
        )
    legs = [move.legs[0] for move in deciding.moves]
    if hand.face == "7" and not deciding.first and len({leg.pawn for leg in legs}) == 1:
        # Number the squares ahead, so that "how far?" can be read off the board.
        prompt = replace(prompt, trail=max(legs, key=lambda leg: leg.count).steps[:1])
    return prompt


def _confirming(names: Names, game: Game, deciding: Deciding, prompt: Prompt) -> Prompt:
    prompt = replace(prompt, stage=Stage.CONFIRM)
    if not deciding.moves:
        reasons = news.reasons_to_pass(names, game.hand)
        title = "No move" if reasons else "Stay put"
        row = Row(
            (Mark("pass", prompt.colour),), title, reasons[0] if reasons else "This turn is over"
        )
        speech = tuple(map(Phrase, (f"{title}.", *reasons)))
        return replace(prompt, hint="Pass this turn", rows=((row,),), speech=speech)
    move = deciding.moves[0]
    return replace(
        prompt,
        hint=capital(f"move {'them' if len(move.legs) > 1 else 'it'} on the board"),
        rows=instructions.rows(names, move),
        trail=move.steps,
        speech=instructions.phrases(names, game.state.pawns, move),
    )
