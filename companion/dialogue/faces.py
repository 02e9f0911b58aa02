"""What each face means under an edition's rules."""

from companion.dialogue.names import Names
from companion.rules.edition import Face
from companion.rules.moves import Hand, goes_again


def meaning(names: Names, face: Face) -> str:
    hand = Hand(names.board, {}, names.board.edition.colours[0], face)
    ways = []
    if face == "sorry":
        ways.append("jump from Start and bump")
    if hand.forward_count:
        ways.append(f"forward {hand.forward_count}")
    if hand.enters:
        ways.append("out of Start")
    if hand.back_count:
        ways.append(f"back {hand.back_count}")
    if face == "7":
        ways.append("split it")
    if face == "11":
        ways.append(names.switch)
    text = " or ".join(ways) + (". Go again!" if goes_again(hand, played=True) else "")
    return text[0].upper() + text[1:]
