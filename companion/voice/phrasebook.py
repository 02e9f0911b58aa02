"""The sentences that a game will need, found by rehearsing it through the real dialogue."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from itertools import count, islice
from typing import TypeVar

from companion.dialogue import putting_back, turn
from companion.dialogue.inputs import Control, Decided, Outcome, RealFace
from companion.dialogue.prompt import Prompt, Stage
from companion.dialogue.selection import Selection
from companion.editions.model import Edition
from companion.host.host import Host
from companion.language.catalogue import Catalogue
from companion.rules.game import Game
from companion.rules.moves import legal_moves
from companion.rules.seats import Setup
from companion.rules.turns import possible_faces, possible_tokens
from companion.words import roll_call
from companion.words.names import Names
from companion.words.phrases import Phrase

T = TypeVar("T")

ANNOUNCEMENTS = 12_000
MOST_SENTENCES = 1200
# How many turns pass between rehearsals of an undo and a roll call, which are rare in play.
_TURNS_BETWEEN_ASIDES = 60
_PROMPTS_BETWEEN_REPEATS = 4
# Neither "Sorry! needs a pawn" nor "Dr. Sam" is two sentences.
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[DM][rs]\.)(?<!\bMrs\.)\s+(?=[^a-z\s])")


def sentences(text: str) -> list[str]:
    return [each for each in _SENTENCE_END.split(text.strip()) if each]


def sentences_of(words: Catalogue, phrases: Iterable[Phrase]) -> list[str]:
    texts = (words.speech(phrase.message) for phrase in phrases if phrase.message)
    return [each for text in texts for each in sentences(text)]


def phrasebook(edition: Edition, setup: Setup, words: Catalogue) -> list[str]:
    """Most frequent first, and always the same for one game. It takes seconds to work out."""
    heard: Counter[str] = Counter()
    for phrases in islice(_rehearsals(edition, setup), ANNOUNCEMENTS):
        heard.update(sentences_of(words, phrases))
    return [each for each, _ in heard.most_common(MOST_SENTENCES)]


class _Script:
    """Stands in for chance and for the players: varied, but the same every time."""

    def __init__(self) -> None:
        self._picks = count()

    def pick(self, options: Sequence[T]) -> T:
        scrambled = blake2b(next(self._picks).to_bytes(8), digest_size=4).digest()
        return options[int.from_bytes(scrambled) % len(options)]


def _rehearsals(edition: Edition, setup: Setup) -> Iterator[tuple[Phrase, ...]]:
    script = _Script()
    while True:
        yield from _rehearsal(
            Game.new("rehearsal", str(script.pick(range(1000))), setup, edition), script
        )


def _rehearsal(game: Game, script: _Script) -> Iterator[tuple[Phrase, ...]]:
    selection: Selection = None
    host = Host(game)
    while True:
        prompt = turn.prompt_for(game, selection)
        yield host.announcement(selection, prompt)
        if not script.pick(range(_PROMPTS_BETWEEN_REPEATS)):
            yield host.in_full(selection, prompt)
            yield host.reminder(selection, prompt)
        if prompt.stage is Stage.WON:
            return
        response = _response(game, selection, prompt, script)
        if isinstance(response, Outcome):
            _record(game, response, script)
            if game.state.phase == "draw" and not script.pick(range(_TURNS_BETWEEN_ASIDES)):
                yield from _asides(game)
            response = turn.opening(game)
        selection = response


def _response(
    game: Game, selection: Selection, prompt: Prompt, script: _Script
) -> Selection | Outcome:
    if game.state.phase == "draw" and selection is None:
        return RealFace(script.pick(possible_faces(game.board, game.state)))
    if prompt.stage is Stage.THINKING:
        return turn.respond(
            game, selection, prompt, Decided(script.pick(legal_moves(game.decision)))
        )
    if prompt.waits_for_done:
        return turn.respond(game, selection, prompt, Control.DONE)
    return script.pick([choice for choice in prompt.choices if not choice.for_grown_ups]).then


def _record(game: Game, outcome: Outcome, script: _Script) -> None:
    turn.record(game, outcome)
    while game.state.phase == "token" and not game.setup.real_tokens:
        game.take_token(script.pick(possible_tokens(game.board, game.state) or (None,)))


def _asides(game: Game) -> Iterator[tuple[Phrase, ...]]:
    yield tuple(map(Phrase, roll_call.sentences(Names.of(game), game.state, game.state.turn)))
    if game.can_undo:
        for travel in (game.undo, game.redo):
            board, state = game.board, game.state
            travel()
            yield turn.prompt_for(game, putting_back.after_travel(game, board, state, None)).speech
