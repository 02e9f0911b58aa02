"""The dialogue of a turn: the prompt for a game and a selection, and the response to an input."""

from collections.abc import Callable
from dataclasses import replace

from companion.dialogue import choosing, counting, putting_back, real_pieces, touching
from companion.dialogue.inputs import (
    Choose,
    Control,
    Decided,
    Drag,
    Input,
    Outcome,
    Play,
    RealFace,
    RealToken,
    Tap,
)
from companion.dialogue.prompt import Choice, Prompt, Stage
from companion.dialogue.selection import Deciding, PuttingBack, Selection, Thinking
from companion.language.message import Message
from companion.rules.game import Game
from companion.rules.moves import Decision
from companion.rules.turns import Phase
from companion.words.cards import meaning
from companion.words.choices import Caption
from companion.words.hints import tip
from companion.words.moves import move_phrases, move_rows
from companion.words.names import Names
from companion.words.phrases import Mark, Phrase, Row, script
from companion.words.reasons import reasons_to_pass
from companion.words.what_happened import drawn_phrases, drew, latest_news, victory


def opening(game: Game) -> Selection:
    """The selection with which the game's present state begins."""
    if game.state.phase not in ("move", "zoom"):
        return None
    decision = game.decision
    if game.seat.level:
        deciding = choosing.opening(decision)
        return deciding if choosing.is_decided(decision, deciding) else Thinking()
    return choosing.opening(decision, hidden=game.seat.counts_alone and not decision.card.zooms)


def prompt_for(game: Game, selection: Selection) -> Prompt:
    names, state = Names.of(game), game.state
    if isinstance(selection, PuttingBack):
        return putting_back.prompt(names, game, selection)
    if isinstance(selection, Deciding):
        return _deciding(names, game, selection)
    if isinstance(selection, Thinking):
        title, hint = names.about(state.turn, "turn"), Message("thinking.detail")
        return Prompt(
            Stage.THINKING, state.turn, title, hint, state.pawns, (), game.decision.card.face
        )
    return _WITHOUT_A_MOVE[state.phase](names, game)


def respond(game: Game, selection: Selection, prompt: Prompt, answer: Input) -> Selection | Outcome:
    """The next selection, which is `selection` itself if the answer means nothing here."""
    if isinstance(answer, Choose) and answer.index < len(prompt.choices):
        return prompt.choices[answer.index].then
    if isinstance(selection, PuttingBack) and answer is Control.DONE:
        return putting_back.after_done(game, selection) or opening(game)
    if isinstance(selection, Thinking) and isinstance(answer, Decided):
        moves, asked = (answer.move,) if answer.move else (), selection.deciding
        advice = tip(Names.of(game), game.decision, answer.move) if asked else None
        return Deciding(moves, tip=advice, earlier=asked)
    if isinstance(selection, Deciding):
        if answer is Control.HINT and prompt.can_hint:
            return Thinking(selection.calmed())
        if answer is Control.DONE and prompt.stage is Stage.CONFIRM:
            return Play(selection.moves[0] if selection.moves else None)
        if answer is Control.BACK and selection.earlier:
            return selection.earlier.calmed()
        touchable = (selection.moves or selection.hidden) and not game.seat.level
        if isinstance(answer, Tap | Drag) and touchable:
            return touching.touch(Names.of(game), game.decision, selection, answer)
    return selection


def record(game: Game, outcome: Outcome) -> None:
    if isinstance(outcome, RealFace):
        game.draw(outcome.face, by_hand=True)
    elif isinstance(outcome, RealToken):
        game.take_token(outcome.token, by_hand=True)
    elif outcome.move:
        game.play(outcome.move)
    else:
        game.decline()


def _call_to_draw(names: Names, game: Game) -> Prompt:
    state, latest, real = game.state, latest_news(game), game.setup.real_cards
    title = names.about(state.turn, "turn-again" if latest.colour == state.turn else "turn")
    hint = names.message("call-to-draw-real" if real else "call-to-draw")
    speech = (*latest.speech, Phrase(title), *([] if latest.rows else [Phrase(hint)]))
    call = Prompt(Stage.DRAW, state.turn, title, hint, state.pawns, speech, latest.face)
    call = replace(call, rows=(latest.rows,), has_news=latest.is_fresh)
    return real_pieces.asking_for_face(names, call) if real else call


def _won(names: Names, game: Game) -> Prompt:
    state, title = game.state, victory(names, game.state)
    hint = title.hint
    if game.edition.rules.play_on:
        others = [each for each in (*state.finished, *state.active) if each not in state.winners]
        places = zip(others, (2, 3), strict=False)
        ranked = tuple(names.about(each, "runners-up.place", position=at) for each, at in places)
        hint = names.message("runners-up", places=ranked)
    speech = (Phrase(title, "win"), Phrase(hint), Phrase(Message("well-played")))
    return Prompt(Stage.WON, state.winners[0], title, hint, state.pawns, speech)


# The prompt for each step of a turn that involves no choice of move.
_WITHOUT_A_MOVE: dict[Phase, Callable[[Names, Game], Prompt]] = {
    "draw": _call_to_draw,
    "token": real_pieces.asking_for_token,
    "over": _won,
}


def _deciding(names: Names, game: Game, deciding: Deciding) -> Prompt:
    decision = game.decision
    zooms = decision.card.zooms
    prompt = Prompt(
        Stage.CHOOSE,
        decision.player,
        names.about(decision.player, "zooming.title") if zooms else drew(names, game.state),
        None,
        decision.standing(deciding.first),
        (),
        face=decision.card.face,
        trail=deciding.first.steps if deciding.first else (),
        held=deciding.held,
        refusal=deciding.refusal,
        can_go_back=deciding.earlier is not None,
    )
    if deciding.aim:
        prompt = touching.aiming(names, decision, deciding, prompt)
    elif deciding.hidden:
        prompt = counting.asking(names, decision, deciding, prompt)
    elif game.seat.level or choosing.is_decided(decision, deciding):
        prompt = _confirming(names, game, deciding, prompt)
    else:
        prompt = _asking(names, decision, deciding, prompt)
    if deciding.anyway:
        caption = Caption(Message("allow-anyway"), marks=(Mark("ruling"),))
        allow = Choice(caption, deciding.anyway, for_grown_ups=True)
        prompt = replace(prompt, choices=(*prompt.choices, allow))
    if deciding.refusal:
        return replace(prompt, speech=(Phrase(deciding.refusal, "no"),))
    if deciding.tip:
        title = Message("try-this")
        advice = (Phrase(title), Phrase(deciding.tip), *prompt.speech)
        return replace(prompt, title=title, hint=deciding.tip, speech=advice)
    if deciding.is_praised:
        title = Message("right-answer")
        return replace(prompt, title=title, speech=(Phrase(title, "token"), *prompt.speech))
    return prompt if deciding.earlier else _introduced(names, game, prompt)


def _introduced(names: Names, game: Game, prompt: Prompt) -> Prompt:
    """A decision's first prompt begins with the news and the card."""
    latest = latest_news(game).speech
    if prompt.face:
        card = drawn_phrases(names, game, game.state)
    else:
        card = (Phrase(names.message("zooming"), "zoom"),)
    amended = game.entries[game.head].kind in ("leave", "seat", "board")
    remark = script(latest) if amended else None
    return replace(prompt, speech=latest + card + prompt.speech, remark=remark)


def _asking(names: Names, decision: Decision, deciding: Deciding, prompt: Prompt) -> Prompt:
    question, card = choosing.question(names, decision, deciding), decision.card
    prompt = replace(prompt, hint=question.text, choices=question.choices, speech=question.speech)
    prompt = replace(prompt, can_hint=deciding.earlier is None)
    if deciding.held:
        touch = names.message("touch-place")
        prompt = replace(prompt, hint=touch.detail, speech=(Phrase(touch),))
    elif card.needs_explaining and not deciding.earlier:
        prompt = replace(prompt, speech=(Phrase(meaning(names, card)), *prompt.speech))
    legs = [move.legs[0] for move in deciding.moves]
    if card.splits and not deciding.first and len({leg.mover for leg in legs}) == 1:
        # Number the squares ahead, so that "how far?" can be read off the board.
        prompt = replace(prompt, trail=max(legs, key=lambda leg: leg.count).steps[:1])
    return prompt


def _confirming(names: Names, game: Game, deciding: Deciding, prompt: Prompt) -> Prompt:
    prompt = replace(prompt, stage=Stage.CONFIRM)
    if not deciding.moves:
        reasons = reasons_to_pass(names, game.decision)
        title = names.message("no-move" if reasons else "stay-put")
        row = Row((Mark("pass", prompt.colour),), title, reasons[0] if reasons else title.detail)
        speech = tuple(map(Phrase, (title, *reasons)))
        return replace(prompt, hint=names.message("confirm.pass"), rows=((row,),), speech=speech)
    move = deciding.moves[0]
    # A player who entered the move to have it judged has made it on the real board already.
    made = deciding.is_praised or move.legs[-1].action == "ruling"
    speech = move_phrases(names, game.state.pawns, move, counted_out=made)
    hint = names.message("confirm.move", count=len(move.legs))
    if game.seat.level or made:
        id = "move-for-me" if game.seat.level else "then-tap-done" if speech else "tap-done"
        hint = names.message(id, count=len(move.legs))
        speech += (Phrase(hint),)
    return replace(prompt, hint=hint, rows=move_rows(names, move), trail=move.steps, speech=speech)
