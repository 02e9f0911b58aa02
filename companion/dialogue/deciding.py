"""The prompts on the way from a card in hand to a move that waits for Done."""

from dataclasses import replace

from companion.dialogue import choosing, counting, touching
from companion.dialogue.prompt import Choice, Prompt, Stage
from companion.dialogue.selection import Deciding
from companion.language.message import Message
from companion.rules import turns
from companion.rules.cards import Card
from companion.rules.game import Game
from companion.rules.moves import Move
from companion.words.bearings import bearing_of
from companion.words.cards import meaning
from companion.words.choices import Caption
from companion.words.moves import move_phrases, move_rows, placing
from companion.words.names import Names, card_key
from companion.words.phrases import Mark, Phrase, Row, as_passage
from companion.words.power_ups import fire_goes_out
from companion.words.reasons import reasons_to_pass
from companion.words.what_happened import drawn_phrases, drew, just_placed, latest_news


def prompt_for_move(names: Names, game: Game, deciding: Deciding) -> Prompt:
    decision = game.decision
    card, placed = decision.card, just_placed(game)
    prompt = Prompt(
        Stage.CHOOSE,
        decision.player,
        drew(names, game.state)
        if card.face
        else names.about(decision.player, f"{_earned(card)}.title"),
        None,
        decision.standing(deciding.first),
        (),
        face=decision.card.face,
        trail=deciding.first.steps if deciding.first else (),
        held=deciding.held,
        refusal=deciding.refusal,
        can_go_back=deciding.earlier is not None or (deciding.is_aside and not game.seat.is_robot),
        card=card,
        placed=placed.steps[0] if placed and placed.steps else None,
    )
    if deciding.aim:
        prompt = touching.aiming(names, decision, deciding, prompt)
    elif deciding.hidden:
        prompt = counting.asking(names, game, deciding, prompt)
    elif game.seat.is_robot or choosing.is_decided(deciding):
        prompt = _confirming(names, game, deciding, prompt)
    else:
        prompt = _asking(names, game, deciding, prompt)
    if deciding.anyway:
        caption = Caption(Message("allow-anyway"), marks=(Mark("ruling"),))
        allow = Choice(caption, deciding.anyway, for_grown_ups=True)
        prompt = replace(prompt, choices=(*prompt.choices, allow))
    if deciding.refusal:
        return replace(prompt, speech=(Phrase(deciding.refusal, "no"),))
    if deciding.is_on_the_glass:
        remark = names.message("only-a-picture")
        return replace(prompt, remark=remark, speech=(Phrase(remark),))
    if deciding.tip:
        title = Message("try-this")
        advice = (Phrase(title), Phrase(deciding.tip), *prompt.speech)
        return replace(prompt, title=title, hint=deciding.tip, speech=advice)
    if deciding.is_praised:
        title = Message("right-answer")
        return replace(prompt, title=title, speech=(Phrase(title, "token"), *prompt.speech))
    return prompt if deciding.earlier or deciding.is_aside else _introduced(names, game, prompt)


def goes_again_in_quick_mode(game: Game, move: Move) -> bool:
    """Whether the press that confirms this move will draw for the same player."""
    state = game.state
    if not game.decision.card.again or not game.setup.is_quick(state.turn):
        return False
    after = turns.play(game.board, state, move)
    return after.turn == state.turn and after.phase != "over"


def _earned(card: Card) -> str:
    """The message that opens a decision which has no face."""
    return {"dash": "dashing", "bonus": "fire-bonus"}.get(card_key(card), "zooming")


def _introduced(names: Names, game: Game, prompt: Prompt) -> Prompt:
    """A decision's first prompt begins with the news and the card."""
    latest = latest_news(game).speech
    if prompt.face:
        card = drawn_phrases(names, game, game.state)
    else:
        card = (Phrase(names.message(_earned(game.decision.card)), "zoom"),)
    if prompt.placed:
        card += placing(names, prompt.placed)[1]
    amended = game.entries[game.head].kind in ("leave", "seat", "board")
    remark = as_passage(latest) if amended else None
    return replace(prompt, speech=latest + card + prompt.speech, remark=remark)


def _asking(names: Names, game: Game, deciding: Deciding, prompt: Prompt) -> Prompt:
    question, card = choosing.question(names, game, deciding), game.decision.card
    prompt = replace(prompt, hint=question.text, choices=question.choices, speech=question.speech)
    is_first = deciding.earlier is None
    prompt = replace(prompt, can_hint=is_first, has_best_two=is_first and deciding.is_best_two)
    if deciding.held:
        touch = names.message("touch-place")
        prompt = replace(prompt, hint=touch.detail, speech=(Phrase(touch),))
    elif card.needs_explaining and not deciding.earlier:
        prompt = replace(prompt, speech=(Phrase(meaning(names, card)), *prompt.speech))
    return prompt


def _confirming(names: Names, game: Game, deciding: Deciding, prompt: Prompt) -> Prompt:
    prompt = replace(prompt, stage=Stage.CONFIRM)
    if not deciding.moves and game.decision.card.places:
        leave = names.message("leave-it", power=card_key(game.decision.card))
        row = Row((Mark(card_key(game.decision.card)),), leave, leave.detail)
        return replace(
            prompt,
            hint=names.message("tap-done"),
            rows=((row,),),
            speech=(
                Phrase(names.message("stays-where-it-is", power=card_key(game.decision.card))),
            ),
        )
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
    if goes_again_in_quick_mode(game, move):
        hint = Message("confirm.then-again")
    if game.decision.card.places:
        hint = names.message("power-up.move-it", power=card_key(game.decision.card))
    bearings = [bearing_of(names, leg) for leg in move.legs]
    *rows, last = (
        (*group, bearing.row) if bearing else group
        for group, bearing in zip(move_rows(names, move), bearings, strict=True)
    )
    squares = {
        leg.mover: each.square for leg, each in zip(move.legs, bearings, strict=True) if each
    }
    prompt = replace(prompt, bearings=squares)
    if prompt.placed:
        rows.insert(0, (placing(names, prompt.placed)[0],))
    if fire := fire_goes_out(names, game.decision, move):
        last, speech = (*last, fire), (*speech, Phrase(names.message("fire-goes-out")))
    if deciding.is_resumed:
        hint = Message("confirm.resumed")
        speech += (Phrase(Message("moved-yet")),)
    elif game.seat.is_robot or made:
        if game.seat.is_robot:
            id = "move-for-me"
        elif speech:
            id = "then-tap-done"
        else:
            id = "tap-done"
        hint = names.message(id, count=len(move.legs))
        speech += (Phrase(hint),)
    return replace(prompt, hint=hint, rows=(*rows, last), trail=move.steps, speech=speech)
