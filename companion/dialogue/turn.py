"""The dialogue of a turn: the prompt for a game and a selection, and the response to an input."""

from dataclasses import replace

from companion.dialogue import (
    choosing,
    counting,
    hints,
    instructions,
    news,
    putting_back,
    real_pieces,
    touching,
)
from companion.dialogue.faces import meaning
from companion.dialogue.inputs import (
    Choose,
    Command,
    Control,
    Decided,
    Drag,
    Input,
    Play,
    RealFace,
    RealToken,
    Tap,
)
from companion.dialogue.landmarks import landmark
from companion.dialogue.names import Names, capital, listed, sentence
from companion.dialogue.prompt import Choice, Mark, Phrase, Prompt, Row, Stage, spoken
from companion.dialogue.selection import Deciding, PuttingBack, Selection, Thinking
from companion.rules.game import Game
from companion.rules.position import Pawn
from companion.rules.verdicts import standing


def opening(game: Game) -> Selection:
    """The selection with which the game's present state begins."""
    if game.state.phase not in ("move", "zoom"):
        return None
    if game.seat.level:
        deciding = choosing.opening(game.hand)
        return deciding if choosing.is_decided(game.hand, deciding) else Thinking()
    return choosing.opening(game.hand, hidden=game.seat.counts_alone and game.state.phase == "move")


def prompt_for(game: Game, selection: Selection) -> Prompt:
    names = Names(game.board, game.setup)
    if isinstance(selection, PuttingBack):
        return putting_back.prompt(names, game, selection)
    if isinstance(selection, Deciding):
        return _deciding(names, game, selection)
    if isinstance(selection, Thinking):
        state = game.state
        title = f"{names.player(state.turn)}'s turn"
        return Prompt(
            Stage.THINKING, state.turn, title, "Thinking…", state.pawns, (), game.hand.face
        )
    if game.state.phase == "token":
        return real_pieces.asking_for_token(names, game)
    return _won(names, game) if game.state.phase == "over" else _call_to_draw(names, game)


def respond(game: Game, selection: Selection, prompt: Prompt, answer: Input) -> Selection | Command:
    """The next selection, which is `selection` itself if the answer means nothing here."""
    if isinstance(answer, Choose) and answer.index < len(prompt.choices):
        return prompt.choices[answer.index].then
    if isinstance(selection, PuttingBack) and answer is Control.DONE:
        return putting_back.after_done(game, selection) or opening(game)
    if isinstance(selection, Thinking) and isinstance(answer, Decided):
        moves, asked = (answer.move,) if answer.move else (), selection.deciding
        tip = hints.reason(Names(game.board, game.setup), game.hand, answer.move) if asked else ""
        return Deciding(moves, tip=tip, earlier=asked)
    if isinstance(selection, Deciding):
        if answer is Control.HINT and prompt.can_hint:
            return Thinking(selection.calmed())
        if answer is Control.DONE and prompt.stage is Stage.CONFIRM:
            return Play(selection.moves[0] if selection.moves else None)
        if answer is Control.BACK and selection.earlier:
            return selection.earlier.calmed()
        touchable = (selection.moves or selection.hidden) and not game.seat.level
        if isinstance(answer, Tap | Drag) and touchable:
            names = Names(game.board, game.setup)
            return touching.touch(names, game.hand, selection, answer)
    return selection


def obey(game: Game, command: Command) -> None:
    if isinstance(command, RealFace):
        game.draw(command.face, by_hand=True)
    elif isinstance(command, RealToken):
        game.take_token(command.token, by_hand=True)
    elif command.move:
        game.play(command.move)
    else:
        game.decline()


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
    if game.seat.level:
        hint = f"Please {names.draw} for me" if real else f"I will {names.draw} now"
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
    if game.edition.rules.play_on:
        order = (*game.state.finished, *game.state.active)[1:3]
        places = zip(order, ("second", "third"), strict=False)
        hint = listed([f"{names.player(colour)} is {place}" for colour, place in places])
    speech = (Phrase(title, "win"), Phrase(f"{hint}."), Phrase("Well played, everyone!"))
    return Prompt(Stage.WON, winner, title, hint, game.state.pawns, speech)


def _deciding(names: Names, game: Game, deciding: Deciding) -> Prompt:
    hand = game.hand
    title = news.drew(names, game.state) if hand.face else f"{names.player(hand.colour)} zooms!"
    prompt = Prompt(
        Stage.CHOOSE,
        hand.colour,
        title,
        "",
        standing(hand, deciding.first),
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
    elif game.seat.level or choosing.is_decided(hand, deciding):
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
    if deciding.tip:
        advice = (Phrase("Try this!"), Phrase(deciding.tip), *prompt.speech)
        return replace(prompt, title="Try this!", hint=deciding.tip, speech=advice)
    if deciding.praise:
        praise = Phrase(deciding.praise, "token")
        return replace(prompt, title=deciding.praise, speech=(praise, *prompt.speech))
    return prompt if deciding.earlier else _introduced(names, game, prompt)


def _introduced(names: Names, game: Game, prompt: Prompt) -> Prompt:
    """A decision's first prompt begins with the news and the card."""
    latest = news.latest(names, game).speech
    if prompt.face:
        card = news.drawn_phrases(names, game, game.state)
    else:
        card = (Phrase("Time to zoom!", "zoom"),)
    amended = game.entries[game.head].kind in ("leave", "board")
    remark = spoken(latest) if amended else ""
    return replace(prompt, speech=latest + card + prompt.speech, remark=remark)


def _asking(names: Names, game: Game, deciding: Deciding, prompt: Prompt) -> Prompt:
    hand = game.hand
    question = choosing.question(names, hand, deciding)
    prompt = replace(prompt, hint=question.text, choices=question.choices, speech=question.speech)
    prompt = replace(prompt, can_hint=deciding.earlier is None)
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
    move, robot = deciding.moves[0], bool(game.seat.level)
    them = "them" if len(move.legs) > 1 else "it"
    # A player who entered the move to have it judged has made it on the real board already.
    made = bool(deciding.praise) or move.legs[-1].action == "ruling"
    speech = instructions.phrases(names, game.state.pawns, move, counted_out=made)
    hint = f"Move {them} on the board"
    if robot or made:
        hint = f"Please move {them} for me" if robot else "Then tap Done" if speech else "Tap Done"
        speech += (Phrase(f"{hint}."),)
    return replace(
        prompt,
        hint=hint,
        rows=instructions.rows(names, move),
        trail=move.steps,
        speech=speech,
    )
