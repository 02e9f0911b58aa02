""" "Count it yourself": the player finds the move, and the companion only says yes or why not."""

from dataclasses import replace

from companion.dialogue import choosing
from companion.dialogue.inputs import Play
from companion.dialogue.prompt import Choice, Prompt
from companion.dialogue.selection import Deciding
from companion.language.message import Message
from companion.rules.game import Game
from companion.rules.moves import Decision, legal_moves, may_pass
from companion.words.choices import Caption
from companion.words.names import Names
from companion.words.phrases import Phrase


def asking(names: Names, game: Game, deciding: Deciding, prompt: Prompt) -> Prompt:
    decision = game.decision
    choices = [Choice(Caption.plain(Message("show-me"), "eye"), _revealed(game, deciding))]
    if deciding.held:
        speech = [names.message("touch-place")]
    elif deciding.first:
        speech = [names.message("count-the-rest", count=decision.left_after(deciding.first))]
    else:
        count = names.message("count-yourself")
        speech = [count, count.hint]
        stuck = Caption.plain(Message("cannot-move"), "pass")
        choices.append(Choice(stuck, _stuck(decision, deciding)))
    phrases = tuple(Phrase(each, is_instruction=True) for each in speech)
    return replace(prompt, hint=speech[0].detail, choices=tuple(choices), speech=phrases)


def _revealed(game: Game, deciding: Deciding) -> Deciding:
    decision = game.decision
    if deciding.first:
        splits = tuple(move for move in legal_moves(decision) if move.legs[0] == deciding.first)
        return choosing.narrowed(decision, deciding.calmed(), splits)
    return choosing.all_moves(game.board, game.state, game.seat)


def _stuck(decision: Decision, deciding: Deciding) -> Deciding | Play:
    passing = Deciding((), earlier=deciding.calmed())
    if may_pass(decision, deciding.moves):
        return Play(None, is_praised=True)
    return replace(deciding, refusal=Message("look-again"), anyway=passing)
