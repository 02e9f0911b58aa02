"""What a card allows, read from its row: in a few words, and at length."""

from msgspec.structs import replace

from companion.language.message import Argument, Message, passage
from companion.rules.cards import STEP_CARDS, Card
from companion.words.names import Names


def meaning(names: Names, card: Card) -> Message:
    allowed = _about(names, card, f"card-{'-or-'.join(_ways(card))}")
    return passage([allowed, Message("card-again")]) if card.again else allowed


def card_help(names: Names, card: Card) -> list[Message]:
    """A line for each thing that the card allows, and for what else a player should know."""
    lines: list[Message] = []
    if card.power_up and names.setup and names.setup.power_ups:
        return [
            *card_help(names, STEP_CARDS[card.power_up]),
            *card_help(names, replace(card, power_up=None)),
        ]
    for way in _ways(card):
        line = _about(names, card, f"help-{way}", first=not lines)
        from_start = way == "forward" and names.board.counts_out
        lines.append(passage([line, Message("help-from-start")]) if from_start else line)
    notes = (
        (card.switches, "help-must-switch" if card.must_switch else "help-may-stay"),
        (card.takes_opponent, "help-safe"),
        (card.again, "help-again"),
    )
    return lines + [_about(names, card, id) for applies, id in notes if applies]


def _ways(card: Card) -> list[str]:
    if card.power:
        return [card.power]
    ways = {
        "zoom": card.zooms,
        "sorry": card.bumps_from_start,
        "forward": card.forward,
        "enter": card.enters,
        "back": card.back,
        "split": card.splits,
        "switch": card.switches,
    }
    return [way for way, allowed in ways.items() if allowed]


def _about(names: Names, card: Card, id: str, /, **args: Argument) -> Message:
    return names.message(id, forward=card.forward, back=card.back, **args)
