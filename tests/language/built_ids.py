"""For each f-string that the code makes an id with, every value that can go in its gaps."""

from itertools import product
from typing import get_args

from companion.editions.built_in import built_in
from companion.editions.default_words import WORDS
from companion.editions.finding import QUESTIONS
from companion.editions.house_rules import HOUSE_RULES
from companion.editions.model import COLOURS, Chance, Rules
from companion.host.highlights import _CRIES
from companion.person import ABILITIES, ANIMALS, HANDS
from companion.rules.board import HOME, START, Board
from companion.rules.cards import STEP_CARDS, cards_under
from companion.rules.helping_hand import Privilege
from companion.rules.plays import Feat
from companion.rules.position import ACTIONS, Effect
from companion.rules.refusal import Reason
from companion.rules.seats import LEVELS
from companion.store.status import Part
from companion.words.cards import _ways, hard_words, pictures
from companion.words.moves import _EVENTS, PLACINGS
from companion.words.names import Names
from companion.words.stickers import KINDS
from hardware.faults import FaultKind
from hardware.usb_stick import _NOT_MOUNTED
from tests.language.message_flow import WRITTEN_OUT

_EVERY_RULES = (
    Rules(**dict(zip(HOUSE_RULES, values, strict=True)))
    for values in product(*HOUSE_RULES.values())
)
_CARDS = {card for rules in _EVERY_RULES for card in cards_under(rules).values()}
_CARDS |= set(STEP_CARDS.values())
_WAYS = {way for card in _CARDS for way in _ways(card)}
_HARD_WORDS = [x for card in _CARDS for x in hard_words(Names(Board(built_in("classic"))), card)]

BUILT = {
    "-own-{}": list(WORDS),
    "-place-{}": (START, HOME),
    "-word-{}": [word for words in WORDS.values() for word in words],
    "ability-{}": list(ABILITIES),
    "allows.{}": {mark.icon for card in _CARDS for mark in pictures(card)},
    "animal-{}": ANIMALS,
    "ask-{}": [*(card.power for card in _CARDS if card.places), "sorry", "switch"],
    "backup.{}": WRITTEN_OUT,
    "box-{}": list(QUESTIONS),
    "box-{}-{}": [(question, answer) for question in QUESTIONS for answer in QUESTIONS[question]],
    "card-{}": {"-or-".join(_ways(card)) for card in _CARDS},
    "colour-{}": COLOURS,
    "contents.{}": get_args(Chance.__annotations__["kind"]),
    "cry-{}": WRITTEN_OUT,
    "explain-{}": [*_CRIES, "bump"],
    "fault.{}": get_args(FaultKind),
    "hand-{}": ("none", *HANDS),
    "help-{}": _WAYS,
    "keyboard.{}": WRITTEN_OUT,
    "keys-{}": WRITTEN_OUT,
    "lesson-{}": WRITTEN_OUT,
    "level-{}": LEVELS,
    "moment-{}": get_args(Feat),
    "move-{}": ACTIONS,
    "only-if-{}": ("split", "switch", "sorry"),
    "part.{}": get_args(Part),
    "power-{}": (*PLACINGS, "dash"),
    "printed.{}": (START, HOME),
    "privilege-{}": get_args(Privilege),
    "question-tokens.{}": WRITTEN_OUT,
    "question-{}": WRITTEN_OUT,
    "reason-{}": [reason.name.lower().replace("_", "-") for reason in Reason],
    "recap-{}": ("zoom", "bonus", "discard"),
    "record.{}": WRITTEN_OUT,
    "relative-{}": WRITTEN_OUT,
    "rule-{}": list(HOUSE_RULES),
    "score-table.{}": WRITTEN_OUT,
    "setting-{}": WRITTEN_OUT,
    "step-{}": {*ACTIONS, *get_args(Effect)} - {"bump", "put"},
    "stick.{}": (*_NOT_MOUNTED, "unreadable", "read-only", "pulled"),
    "sticker-{}": [kind.tally for kind in KINDS],
    "teach-{}": WRITTEN_OUT,
    "tip-{}": PLACINGS,
    "topic-{}": WRITTEN_OUT,
    "way-{}.title": WRITTEN_OUT,
    "what-is-{}": {each.id.removeprefix("what-is-") for each in _HARD_WORDS},
    "word-for-{}": list(WORDS),
    "{}.title": WRITTEN_OUT,
    "{}.{}": list(product(("did", "will"), _EVENTS)),
}
# The catalogue makes these from its own references and functions, which are followed there.
BUILT |= {"-{}": (), "-with-{}": (), ".{}": ()}
# These are no ids, and only share a tuple with one.
BUILT |= {"safe{}": (), "slide-{}": ()}
