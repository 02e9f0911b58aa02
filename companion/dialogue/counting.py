""" "Count it yourself": the player finds the move, and the companion only says yes or why not."""

from dataclasses import replace

from companion.dialogue import choosing
from companion.dialogue.names import Names
from companion.dialogue.prompt import Choice, Mark, Phrase, Prompt
from companion.dialogue.selection import Deciding
from companion.rules.moves import SPLIT, Hand, legal_moves, may_pass


def asking(names: Names, hand: Hand, deciding: Deciding, prompt: Prompt) -> Prompt:
    choices = [Choice("Show me", _revealed(hand, deciding), "See the answer", (Mark("eye"),))]
    if deciding.held is not None:
        hint, speech = "Touch where it went", ["Now touch where it went."]
    elif deciding.first:
        rest = SPLIT - deciding.first.count
        hint, speech = f"{rest} more to go", [f"Now move another {names.pawn} {rest}."]
    else:
        hint = f"Move, then touch your {names.pawn}"
        speech = ["Count it yourself.", f"Then touch your {names.pawn} on the screen."]
        choices.append(Choice("I can't move", _stuck(hand, deciding), "Check it", (Mark("pass"),)))
    return replace(prompt, hint=hint, choices=tuple(choices), speech=tuple(map(Phrase, speech)))


def _revealed(hand: Hand, deciding: Deciding) -> Deciding:
    if deciding.first:
        splits = tuple(move for move in legal_moves(hand) if move.legs[0] == deciding.first)
        return choosing.narrowed(deciding.calmed(), splits)
    return choosing.opening(hand)


def _stuck(hand: Hand, deciding: Deciding) -> Deciding:
    passing = Deciding((), earlier=deciding.calmed())
    if may_pass(hand, deciding.moves):
        return replace(passing, praise="Yes, that's right!")
    return replace(deciding, refusal="You do have a move. Look again!", anyway=passing)
