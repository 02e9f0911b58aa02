"""Narrows many moves to one in small stages: which pawn, how far or with whom, which other."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from string import ascii_uppercase

from companion.dialogue.instructions import consequences, headline, marks, victim
from companion.dialogue.landmarks import whereabouts
from companion.dialogue.names import Names, capital, listed, sentence
from companion.dialogue.prompt import Choice, Mark, Phrase
from companion.dialogue.selection import Deciding
from companion.rules.board import START, spot_of
from companion.rules.legs import Leg
from companion.rules.moves import SPLIT, Hand, Move, distinct_results, legal_moves, may_pass
from companion.rules.position import Pawn
from companion.rules.verdicts import standing

# More targets than this are asked in two stages: whose, then which.
_ROOMY = 4

Group = tuple[Move, ...]
Offer = tuple[Choice, list[str]]


@dataclass(frozen=True)
class Question:
    text: str
    choices: tuple[Choice, ...]
    speech: tuple[Phrase, ...]


def opening(hand: Hand, *, hidden: bool = False) -> Deciding:
    moves = legal_moves(hand)
    if hidden:
        return Deciding(moves, hidden=True)
    # Two orders of one split are no decision.
    return Deciding(moves[:1] if len(distinct_results(moves)) == 1 else moves)


def narrowed(deciding: Deciding, moves: Group) -> Deciding:
    first = moves[0].legs[0]
    settled = len(moves) > 1 and all(move.legs[0] == first for move in moves)
    return Deciding(moves, first=first if settled else None, earlier=deciding)


def is_decided(hand: Hand, deciding: Deciding) -> bool:
    open_ended = deciding.first or deciding.held is not None or _offers_pass(hand, deciding)
    return len(deciding.moves) <= 1 and not open_ended and not deciding.hidden


def question(names: Names, hand: Hand, deciding: Deciding) -> Question:
    moves = deciding.moves
    by_pawn = _grouped(moves, lambda move: move.legs[deciding.part].origin)
    if deciding.first:
        text = f"Which {names.pawn} goes {SPLIT - deciding.first.count}?"
        offers = _pawn_offers(names, hand, deciding, by_pawn)
    elif len(by_pawn) > 1 or len(moves) == 1:
        text = f"Which {names.pawn}?"
        offers = _pawn_offers(names, hand, deciding, by_pawn)
    elif hand.face == "7":
        text = "How far?"
        offers = [_distance_offer(names, deciding, group) for group in _by_distance(moves)]
    else:
        text, offers = _way_offers(names, hand, deciding)
    if _offers_pass(hand, deciding):
        stay = Choice("Stay put", Deciding((), earlier=deciding), "Pass this turn", (Mark("pass"),))
        offers.append((stay, ["Or stay put."]))

    choices, speech, letters = [], [Phrase(text)], iter(ascii_uppercase)
    for index, (choice, sentences) in enumerate(offers):
        if len(choice.pawns) == 1 and len(offers) > 1:
            choice = replace(choice, letter=next(letters))
            sentences = [f"{choice.letter}.", *sentences]
        choices.append(choice)
        speech += (Phrase(each, choice=index) for each in sentences)
    return Question(text, tuple(choices), tuple(speech))


def _offers_pass(hand: Hand, deciding: Deciding) -> bool:
    return deciding.earlier is None and bool(deciding.moves) and may_pass(hand, deciding.moves)


def _grouped(moves: Iterable[Move], key: Callable[[Move], Hashable]) -> list[Group]:
    groups: dict[Hashable, list[Move]] = {}
    for move in moves:
        groups.setdefault(key(move), []).append(move)
    return [tuple(group) for group in groups.values()]


def _by_distance(moves: Group) -> list[Group]:
    groups = _grouped(moves, lambda move: move.legs[0].count)
    return sorted(groups, key=lambda group: group[0].legs[0].count)


def _outcome(names: Names, leg: Leg) -> list[str]:
    then = consequences(names, leg.steps)
    return [sentence(listed(then))] if then else []


def _pawn_offers(names: Names, hand: Hand, deciding: Deciding, groups: list[Group]) -> list[Offer]:
    part, pawns = deciding.part, standing(hand, deciding.first)
    groups.sort(key=lambda group: hand.board.to_home(hand.colour, group[0].legs[part].origin))
    # Choices that would all say "Forward 5" are titled by their pawns instead.
    alike = len(groups) > 1 and len({headline(names, group[0].legs[part]) for group in groups}) == 1
    offers = []
    for group in groups:
        leg = group[0].legs[part]
        pawn = Pawn(hand.colour, leg.pawn)
        where = whereabouts(hand.board, leg.origin)
        rank = names.rank(pawns, pawn)
        sentences = [sentence(f"a {rank}")]
        if leg.origin != START:
            sentences = [sentence(f"your {rank}"), sentence(where)]
        choice = Choice(
            f"New {names.pawn}" if leg.origin == START else capital(rank),
            narrowed(deciding, group),
            capital(where),
            _possibilities(move.legs[part] for move in group),
            hand.colour,
            (pawn,),
        )
        if len(group) == 1:
            label, ends = headline(names, leg), spot_of(leg.colour, leg.rest)
            choice = replace(choice, marks=marks(leg.steps), ends=ends)
            if not alike:
                choice = replace(choice, label=label)
            sentences += [sentence(label), *_outcome(names, leg)]
        offers.append((choice, sentences))
    return offers


def _possibilities(legs: Iterable[Leg]) -> tuple[Mark, ...]:
    """One picture for each kind of thing that a pawn with several moves could do."""
    found: dict[str, Mark] = {}
    for leg in legs:
        for mark in marks(leg.steps):
            if mark.icon != "pawn" and found.setdefault(mark.icon, mark).text != mark.text:
                found[mark.icon] = Mark(mark.icon)
    return tuple(found.values())


def _distance_offer(names: Names, deciding: Deciding, group: Group) -> Offer:
    leg = group[0].legs[0]
    rest = SPLIT - leg.count
    choice = Choice(
        str(leg.count),
        narrowed(deciding, group),
        f"then {rest}" if rest else "all of it",
        marks(leg.steps)[1:],
    )
    return choice, [f"{leg.count}." if rest else f"All {SPLIT}.", *_outcome(names, leg)]


def _way_offers(names: Names, hand: Hand, deciding: Deciding) -> tuple[str, list[Offer]]:
    def whose(move: Move) -> Hashable:
        other = victim(move.legs[0])
        return other.colour if other else move.legs[0].action

    groups = _grouped(deciding.moves, whose)
    if len(deciding.moves) <= _ROOMY or len(groups) == 1:
        groups = [(move,) for move in sorted(deciding.moves, key=lambda move: _order(hand, move))]
    actions = {move.legs[0].action for move in deciding.moves}
    which = "which one" if len(groups) == len(deciding.moves) else "who"
    if actions == {"sorry"}:
        text = f"Bump {which}?"
    elif actions == {"switch"}:
        text = f"{capital(names.switch)} with {which}?"
    else:
        text = "Which move?"
    return text, [_way_offer(names, hand, deciding, group) for group in groups]


def _one_owner(moves: Group) -> bool:
    """Whether several moves are all aimed at one player, whom the choices need not name again."""
    owners = {other.colour if (other := victim(move.legs[0])) else None for move in moves}
    return len(moves) > 1 and len(owners) == 1 and None not in owners


def _order(hand: Hand, move: Move) -> tuple[int, int]:
    other = victim(move.legs[0])
    if other is None:
        return -1, 0
    colours = hand.board.edition.colours
    return colours.index(other.colour), hand.board.to_home(other.colour, move.legs[0].target)


def _way_offer(names: Names, hand: Hand, deciding: Deciding, group: Group) -> Offer:
    leg = group[0].legs[0]
    label, then = headline(names, leg), narrowed(deciding, group)
    others = tuple(other for move in group if (other := victim(move.legs[0])))
    colour = others[0].colour if others else hand.colour
    if len(group) > 1:
        pictures = (Mark("switch"),) if leg.action == "switch" else (Mark("bump", colour),)
        detail = f"{len(group)} to pick from"
        return Choice(label, then, detail, pictures, colour, others), [sentence(label)]
    if others and _one_owner(deciding.moves):
        label = capital(names.rank(hand.pawns, others[0]))
    where = whereabouts(hand.board, leg.target)
    ends = spot_of(leg.colour, leg.rest) if leg.rest != leg.target or not others else None
    choice = Choice(
        label,
        then,
        capital(where if others else f"ends {whereabouts(hand.board, leg.rest)}"),
        marks(leg.steps),
        colour,
        others,
        ends=ends,
    )
    return choice, [sentence(label), *([sentence(where)] if others else []), *_outcome(names, leg)]
