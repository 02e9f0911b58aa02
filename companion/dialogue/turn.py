"""The dialogue of a turn: the prompt for a game and a selection, and the response to an input."""

from collections.abc import Callable
from dataclasses import replace

from companion.dialogue import choosing, dealing, on_show, putting_back, real_pieces, touching
from companion.dialogue.deciding import prompt_for_move
from companion.dialogue.inputs import (
    Choose,
    Control,
    Decided,
    Discard,
    Drag,
    Input,
    Outcome,
    Play,
    RealFace,
    RealToken,
    Tap,
    Won,
)
from companion.dialogue.prompt import Choice, Prompt, Stage
from companion.dialogue.selection import Deciding, NamingWinner, PuttingBack, Selection, Thinking
from companion.language.message import Message
from companion.rules import last_round, turns
from companion.rules.board import spot_of
from companion.rules.game import Game
from companion.rules.moves import legal_moves
from companion.rules.points import game_points
from companion.rules.standings import standings
from companion.rules.turns import Phase
from companion.words.choices import Caption, warned
from companion.words.hints import tip
from companion.words.lengths import how_it_was_won, how_to_begin
from companion.words.moves import marks
from companion.words.names import Names
from companion.words.phrases import Phrase
from companion.words.what_happened import has_just_dashed, latest_news, victory


def first_selection(game: Game) -> Selection:
    """The selection with which the game's present state begins, or with which it was left."""
    return on_show.taken_up_again(game, _fresh_selection(game))


def _fresh_selection(game: Game) -> Selection:
    if game.seat.is_robot and game.setup.real_cards and game.dash:
        return Thinking()  # before anybody draws for it
    if not game.state.tracked and last_round.is_last_card(game.board, game.state):
        return NamingWinner()
    if game.state.phase in _WITHOUT_A_MOVE or not game.state.tracked:
        return None
    decision, seat = game.decision, game.seat
    if seat.counts_alone and not seat.is_robot and game.state.phase == "move":
        return Deciding(legal_moves(decision), hidden=True)
    deciding = choosing.all_moves(game.board, game.state, seat)
    if seat.is_robot and not choosing.is_decided(deciding):
        return Thinking()
    return deciding


def prompt_for(game: Game, selection: Selection) -> Prompt:
    names, state = Names.of(game), game.state
    if isinstance(selection, PuttingBack):
        return putting_back.prompt(names, game, selection)
    if isinstance(selection, Deciding):
        return prompt_for_move(names, game, selection)
    if isinstance(selection, Thinking):
        title, hint = names.about(state.turn, "turn"), Message("thinking.detail")
        return Prompt(
            Stage.THINKING, state.turn, title, hint, state.pawns, (), game.decision.card.face
        )
    if isinstance(selection, NamingWinner):
        return dealing.asking_who_won(names, game)
    if state.card and not state.tracked:
        return dealing.card_on_show(names, game)
    prompt = _WITHOUT_A_MOVE[state.phase](names, game)
    return real_pieces.refusing(names, game, selection, prompt) if selection else prompt


def respond(game: Game, selection: Selection, prompt: Prompt, answer: Input) -> Selection | Outcome:
    """The next selection, which is `selection` itself if the answer means nothing here."""
    response = _response(game, selection, prompt, answer)
    if response is selection:
        return selection
    return placed_at_once(game, response) or response


def placed_at_once(game: Game, selection: Selection | Outcome) -> Play | None:
    """A power-up's step, if it is decided and needs no Done of its own.

    The card's move follows, and the two are shown and made together. If the card has no move,
    the step ends the turn, so it waits for Done like any other move.
    """
    if not isinstance(selection, Deciding) or selection.tip or not game.decision.card.places:
        return None
    if selection.refusal or not (game.seat.is_robot or choosing.is_decided(selection)):
        return None
    move, board = next(iter(selection.moves), None), game.board
    after = turns.play(board, game.state, move) if move else turns.pass_turn(board, game.state)
    if not game.seat.counts_alone and not legal_moves(turns.decision_of(board, after)):
        return None
    return Play(move, is_unasked=selection.earlier is None)


def _response(
    game: Game, selection: Selection, prompt: Prompt, answer: Input
) -> Selection | Outcome:
    if not game.state.tracked and answer in (Control.WINNER, Control.BACK):
        is_asked = answer is Control.WINNER and game.state.pending
        return NamingWinner() if is_asked else first_selection(game)
    if isinstance(answer, Choose) and answer.index < len(prompt.choices):
        return prompt.choices[answer.index].then
    if isinstance(selection, PuttingBack) and answer is Control.DONE:
        return putting_back.after_done(game, selection) or first_selection(game)
    if game.state.phase == "draw" and isinstance(answer, Decided):
        return Deciding((answer.move,), is_aside=selection is None) if answer.move else None
    if isinstance(selection, Thinking) and isinstance(answer, Decided):
        moves, asked = (answer.move,) if answer.move else (), selection.deciding
        state, move = game.state, answer.move
        wins = move is not None and state.is_home(state.team_of(state.turn), move.after)
        advice = tip(Names.of(game), game.decision, move, wins=wins) if asked else None
        return Deciding(moves, tip=advice, earlier=asked)
    if isinstance(selection, Deciding):
        if answer is Control.HINT and prompt.can_hint:
            return Thinking(selection.calmed())
        if answer is Control.DONE and prompt.stage is Stage.CONFIRM:
            return Play(selection.moves[0] if selection.moves else None)
        if answer is Control.BACK and prompt.can_go_back:
            return selection.earlier.calmed() if selection.earlier else None
        touchable = (
            (selection.moves or selection.hidden)
            and not game.seat.is_robot
            and not selection.is_aside
        )
        if isinstance(answer, Drag) and game.seat.is_learning and _acts_out(prompt, answer):
            return replace(selection.calmed(), is_on_the_glass=True)
        if isinstance(answer, Tap | Drag) and touchable:
            return touching.touch(Names.of(game), game.decision, selection, answer)
    return selection


def _acts_out(prompt: Prompt, drag: Drag) -> bool:
    """Whether a drag only does on the screen what the move on show asks for."""
    its_steps = (step for step in prompt.trail if (step.colour, step.pawn) == drag.pawn)
    ends = [spot_of(step.colour, step.path[-1]) for step in its_steps]
    return prompt.stage is Stage.CONFIRM and drag.spot in ends


def carry_out(game: Game, outcome: Outcome) -> None:
    on_show.note(game, None)
    if isinstance(outcome, RealFace):
        game.draw(outcome.face, by_hand=True)
    elif isinstance(outcome, RealToken):
        game.take_token(outcome.token, by_hand=True)
    elif isinstance(outcome, Discard):
        game.discard()
    elif isinstance(outcome, Won):
        game.declare(outcome.colour)
    elif outcome.move:
        game.play(outcome.move, unasked=outcome.is_unasked)
    else:
        game.decline()


def _call_to_draw(names: Names, game: Game) -> Prompt:
    state, latest = game.state, latest_news(game)
    real = game.setup.real_cards and state.tracked
    goes_again = latest.colour == state.turn and not has_just_dashed(game)
    if goes_again:
        title = names.about(state.turn, "turn-again")
    elif state.last_to_play:
        title = names.about(state.turn, "last-turn")
    else:
        title = names.about(state.turn, "turn")
    if game.setup.for_points:
        hint = names.message("call-to-play")
    elif real:
        hint = names.message("call-to-draw-real")
    else:
        hint = names.message("call-to-draw")
    speech = (*latest.speech, Phrase(title), *([] if latest.rows else [Phrase(hint)]))
    if game.head == 0 and not state.tracked:  # no board is on the screen to show it
        speech = (*map(Phrase, how_to_begin(names, state, game.setup.length)), *speech)
    call = Prompt(Stage.DRAW, state.turn, title, hint, state.pawns, speech, latest.face)
    call = replace(call, rows=(latest.rows,), has_news=latest.is_fresh, token_news=latest.tokens)
    if not game.seat.is_robot and (dash := game.dash):
        leg, offer = dash.legs[0], names.message("offer-dash")
        caption = Caption(names.message("move-dash"), None, marks(leg.steps))
        if leg.bumps(game.decision.movers):
            caption = warned(names, caption, in_teams=bool(state.teams))
        choice = Choice(caption, Deciding((dash,), is_aside=True), leg.mover, leg)
        call = replace(call, choices=(choice,), speech=(*speech, Phrase(offer, choice=0)))
    return real_pieces.asking_for_face(names, game, call) if real else call


def _won(names: Names, game: Game) -> Prompt:
    state, title = game.state, victory(Names.at_the_win(game), game.state)
    hint = how_it_was_won(names, state) or title.hint
    if game.edition.rules.play_on and not state.teams and state.tracked and not state.leaders:
        others = [each for each in standings(game.board, state) if each not in state.winners]
        places = zip(others, (2, 3), strict=False)
        ranked = tuple(names.about(each, "runners-up.place", position=at) for each, at in places)
        hint = names.message("runners-up", places=ranked)
    scores = [
        names.about(each, "scores", count=points) for each, points in game_points(game).items()
    ]
    speech = (Phrase(title, "win"), *map(Phrase, (hint, *scores, _last_word(game))))
    if state.leaders and (latest := latest_news(game)).is_fresh:
        speech = (*latest.speech, *speech)  # the last card had no move, or turned a token
    return Prompt(Stage.WON, state.winners[0], title, hint, state.pawns, speech)


def _last_word(game: Game) -> Message:
    """The robot's, if it has played. It takes a loss well."""
    setup, winners = game.seats_at_the_win, game.state.winners
    robots = [seat.colour for seat in setup.seats if seat.is_robot]
    if not robots or len(robots) == len(setup.seats):
        return Message("well-played")
    has_won = any(colour in winners for colour in robots)
    return Names(game.board, setup, robots[0]).message("robot-goodbye", has_won=has_won)


# The prompt for each step of a turn that involves no choice of move.
_WITHOUT_A_MOVE: dict[Phase, Callable[[Names, Game], Prompt]] = {
    "draw": _call_to_draw,
    "token": real_pieces.asking_for_token,
    "over": _won,
}
