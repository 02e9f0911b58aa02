"""What a card allows, read from its row: in pictures, in a few words, and at length."""

from msgspec.structs import replace

from companion.language.message import Argument, Message, passage
from companion.rules.cards import STEP_CARDS, Card
from companion.words.names import Names
from companion.words.phrases import Mark, Row


def meaning(names: Names, card: Card) -> Message:
    ways = _about(names, card, f"card-{'-or-'.join(_ways(card))}")
    return passage([ways, Message("card-again")]) if card.again else ways


def hard_words(names: Names, card: Card) -> list[Message]:
    """What the words of its meaning stand for, where a new player would not know."""
    hard = (way for way in _ways(card) if way in ("split", "switch", "sorry"))
    return [_about(names, card, f"what-is-{way}") for way in hard]


def pictures(card: Card) -> tuple[Mark, ...]:
    """A picture for each thing that the card allows, in the order that they are done."""
    ways: list[str] = [card.power_up] if card.power_up else []
    ways += _ways(card)
    if card.again:
        ways.append("draw-again")
    return tuple(Mark("burst" if way == "sorry" else way) for way in ways)


def allowed(names: Names, card: Card) -> tuple[Row, ...]:
    """The same pictures, each with its name."""
    # The first way to move a pawn, which comes after any power-up.
    first = pictures(card)[1 if card.power_up else 0]
    return tuple(
        Row((mark,), _about(names, card, f"allows.{mark.icon}", first=mark == first))
        for mark in pictures(card)
    )


def card_help(names: Names, card: Card) -> list[Message]:
    """A line for each thing that the card allows, and for what else a player should know."""
    lines: list[Message] = []
    if card.power_up:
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
