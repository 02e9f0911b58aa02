"""The sentences that a game will need, found by rehearsing it through the real dialogue."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from itertools import count, islice
from typing import TypeVar

from companion.dialogue import putting_back, roll_call, turn
from companion.dialogue.inputs import Command, Control, Decided, RealFace
from companion.dialogue.names import Names
from companion.dialogue.prompt import Prompt, Stage
from companion.dialogue.selection import Selection
from companion.rules.edition import Edition
from companion.rules.game import Game, Setup
from companion.rules.moves import legal_moves
from companion.rules.turns import possible_faces, possible_tokens

T = TypeVar("T")

ANNOUNCEMENTS = 12_000
MOST_SENTENCES = 1200
# How many turns pass between rehearsals of an undo and a roll call, which are rare in play.
_TURNS_BETWEEN_ASIDES = 60
# Neither "Sorry! needs a pawn" nor "Dr. Sam" is two sentences.
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[DM][rs]\.)(?<!\bMrs\.)\s+(?=[^a-z\s])")


def sentences(text: str) -> list[str]:
    return [each for each in _SENTENCE_END.split(text.strip()) if each]


def phrasebook(edition: Edition, setup: Setup) -> list[str]:
    """Most frequent first, and always the same for one game. It takes seconds to work out."""
    heard: Counter[str] = Counter()
    for texts in islice(_rehearsals(edition, setup), ANNOUNCEMENTS):
        heard.update(each for text in texts for each in sentences(text))
    return [each for each, _ in heard.most_common(MOST_SENTENCES)]


class _Script:
    """Stands in for chance and for the players: varied, but the same every time."""

    def __init__(self) -> None:
        self._picks = count()

    def pick(self, options: Sequence[T]) -> T:
        scrambled = blake2b(next(self._picks).to_bytes(8), digest_size=4).digest()
        return options[int.from_bytes(scrambled) % len(options)]


def _rehearsals(edition: Edition, setup: Setup) -> Iterator[list[str]]:
    script = _Script()
    while True:
        yield from _rehearsal(Game.new("rehearsal", "", setup, edition), script)


def _rehearsal(game: Game, script: _Script) -> Iterator[list[str]]:
    selection: Selection = None
    while True:
        prompt = turn.prompt_for(game, selection)
        yield _texts(prompt)
        if prompt.stage is Stage.WON:
            return
        response = _response(game, selection, prompt, script)
        if isinstance(response, Command):
            _obey(game, response, script)
            if game.state.phase == "draw" and not script.pick(range(_TURNS_BETWEEN_ASIDES)):
                yield from _asides(game)
            response = turn.opening(game)
        selection = response


def _response(
    game: Game, selection: Selection, prompt: Prompt, script: _Script
) -> Selection | Command:
    if game.state.phase == "draw":
        return RealFace(script.pick(possible_faces(game.board, game.state)))
    if prompt.stage is Stage.THINKING:
        return turn.respond(game, selection, prompt, Decided(script.pick(legal_moves(game.hand))))
    if prompt.waits_for_done:
        return turn.respond(game, selection, prompt, Control.DONE)
    return script.pick([choice for choice in prompt.choices if not choice.for_grown_ups]).then


def _obey(game: Game, command: Command, script: _Script) -> None:
    turn.obey(game, command)
    while game.state.phase == "token" and not game.setup.real_tokens:
        game.take_token(script.pick(possible_tokens(game.board, game.state) or (None,)))


def _asides(game: Game) -> Iterator[list[str]]:
    yield roll_call.sentences(Names(game.board, game.setup), game.state, game.state.turn)
    if game.can_undo:
        for travel in (game.undo, game.redo):
            board, state = game.board, game.state
            travel()
            yield _texts(turn.prompt_for(game, putting_back.after_travel(game, board, state, None)))


def _texts(prompt: Prompt) -> list[str]:
    return [phrase.text for phrase in prompt.speech]
