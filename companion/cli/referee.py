"""Answers questions about positions, one JSON line for another."""

import json
import random
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import IO, Any, TypeVar

import msgspec
from msgspec.structs import replace

from companion.editions.model import COLOURS, Colour
from companion.language.catalogue import load_catalogue
from companion.language.languages import ENGLISH
from companion.person import HANDS
from companion.players.levels import decide
from companion.rules.board import Board, Spot
from companion.rules.helping_hand import LADDER, Privilege
from companion.rules.lead import shown_moves
from companion.rules.moves import Move, distinct_results, legal_moves, may_pass
from companion.rules.position import Pawns, check_position, layout, pawn_at
from companion.rules.position_verdicts import judge_result
from companion.rules.power_ups import PowerUps
from companion.rules.seats import LEVELS, Level
from companion.rules.turns import State, decision_of, partnerships, teams_among
from companion.store.config.edition_files import load_edition
from companion.store.config.typed_values import unknown_key
from companion.words.moves import move_phrases
from companion.words.names import Names
from companion.words.phrases import as_passage
from companion.words.reasons import explain

LONGEST_LINE = 65536

Places = dict[str, tuple[int | str, ...]]
Word = TypeVar("Word", bound=str)


class Question(msgspec.Struct):
    edition: str
    turn: str
    card: str
    pawns: Places
    after: Places | None = None
    level: str | None = None
    ice: int | None = None
    teams: bool = False
    helped: tuple[str, ...] = ()
    hand: str = "usual"


def serve(
    questions: IO[bytes], answers: IO[bytes], folder: Path | None = None, language: str = ENGLISH
) -> None:
    # Seeded, so that the same questions in the same order get the same choices.
    dice = random.Random(0)
    for line in _lines(questions):
        answers.write(msgspec.json.encode(answer(line, folder, dice, language)) + b"\n")
        answers.flush()


def answer(
    line: bytes,
    folder: Path | None = None,
    dice: random.Random | None = None,
    language: str = ENGLISH,
) -> dict[str, Any]:
    try:
        if len(line) > LONGEST_LINE:
            raise ValueError(f"a question may be {LONGEST_LINE} bytes long at most")
        if not line.strip():
            raise ValueError("the line is empty; expected one JSON question")
        return _answer(_question(line), folder, dice or random.Random(0), language)
    except (json.JSONDecodeError, UnicodeDecodeError) as error:
        return {"error": f"JSON is malformed: {error}"}
    except (ValueError, msgspec.ValidationError) as error:
        return {"error": str(error)}
    except RecursionError:
        return {"error": "the question is nested too deeply"}


def _lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Each line, cut just past the limit so that an endless one takes no memory."""
    while line := stream.readline(LONGEST_LINE + 1):
        tail = line
        while len(tail) > LONGEST_LINE and not tail.endswith(b"\n"):
            tail = stream.readline(LONGEST_LINE + 1)
        yield line


def _question(line: bytes) -> Question:
    """Read a question whose keys may be in any letter case, refusing one that is not known."""
    table = json.loads(line.decode("utf-8-sig"), object_pairs_hook=_without_repeats)
    if isinstance(table, dict):
        known = list(Question.__struct_fields__)
        for key in table:
            if key.lower() not in known:
                raise unknown_key("", key, known)
        table = {key.lower(): value for key, value in table.items()}
    return msgspec.convert(table, Question)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    spellings: dict[str, str] = {}
    for key, _ in pairs:
        if (name := key.lower()) in spellings:
            raise ValueError(f"{name!r} is given twice, as {spellings[name]!r} and as {key!r}")
        spellings[name] = key
    return dict(pairs)


def _answer(
    question: Question, folder: Path | None, dice: random.Random, language: str
) -> dict[str, Any]:
    board = Board(load_edition(question.edition, folder))
    pawns = _position(board, question.pawns)
    turn = _one_of(COLOURS, question.turn, "colour")
    if turn not in pawns:
        raise ValueError(f"it is {turn}'s turn, and {turn} has no pawns")
    state = _state(board, pawns, turn, question)
    decision = decision_of(board, state)
    names, routes, text = (
        Names(board, acting=turn),
        legal_moves(decision),
        load_catalogue(language).text,
    )
    moves = distinct_results(routes)
    result: dict[str, Any] = {
        "moves": [
            {
                "pawns": move.after,
                "tokens": move.tokens,
                "say": text(as_passage(move_phrases(names, pawns, move))),
            }
            for move in moves
        ],
        "may_pass": may_pass(decision, routes),
        "again": decision.card.again if routes else decision.card.again_unplayed,
    }
    if state.has_privilege(turn, "best-two"):
        result["shown"] = [moves.index(move) for move in shown_moves(board, state, moves)]
    if question.after is not None:
        try:
            after = _position(board, question.after, sharing=True)
            if after.keys() != pawns.keys():
                raise ValueError("expected the same colours as in pawns")
        except ValueError as error:
            raise ValueError(f"after: {error}") from error
        refusal = judge_result(decision, routes, after)
        result["legal"] = refusal is None
        if refusal:
            result["reason"] = text(explain(names, decision, refusal))
    if question.level is not None:
        level = _one_of(LEVELS, question.level, "level")
        result["choice"] = _choice(level, board, state, moves, dice)
    return result


def _state(board: Board, pawns: Pawns, turn: Colour, question: Question) -> State:
    """A question has no history, so the deck is full and nobody holds a token."""
    faces = dict.fromkeys(board.edition.chance.all_faces)
    card = board.cards[_one_of(faces, question.card, "card")]
    seated = tuple(colour for colour in board.edition.colours if colour in pawns)
    if question.teams and len(seated) != len(COLOURS):
        raise ValueError("teams: expected the pawns of all four colours")
    iced = None if question.ice is None else pawn_at(pawns, Spot(question.ice))
    if question.ice is not None and iced is None:
        raise ValueError(f"ice: expected a track square with a pawn on it, found {question.ice}")
    state = State(
        pawns,
        turn,
        seated,
        dict.fromkeys(seated, 0),
        card.steps,
        card=card.face,
        teams=partnerships(board) if question.teams else (),
        power_ups=PowerUps(iced) if iced else None,
        privileges=_privileges(pawns, question),
    )
    racing = tuple(colour for colour in seated if not state.is_home(state.team_of(colour), pawns))
    is_a_race = (
        turn in racing and teams_among(state, racing) > 1 and (not iced or iced.colour in racing)
    )
    return replace(state, active=racing) if is_a_race else state


def _privileges(pawns: Pawns, question: Question) -> dict[Colour, tuple[Privilege, ...]]:
    hand = _one_of(HANDS, question.hand, "hand")
    helped = [_one_of(COLOURS, name, "colour") for name in question.helped]
    if absent := [colour for colour in helped if colour not in pawns]:
        raise ValueError(f"helped: {absent[0]} has no pawns")
    return dict.fromkeys(helped, LADDER[hand])


def _choice(
    level: Level, board: Board, state: State, moves: list[Move], dice: random.Random
) -> int | None:
    chosen = decide(level, board, state, dice, people=set(state.pawns) - {state.turn})
    if chosen is None:
        return None
    results = [(layout(move.after), move.tokens) for move in moves]
    return results.index((layout(chosen.after), chosen.tokens))


def _position(board: Board, places: Places, *, sharing: bool = False) -> Pawns:
    pawns = {
        _one_of(COLOURS, name, "colour"): tuple(
            place.lower() if isinstance(place, str) else place for place in each
        )
        for name, each in places.items()
    }
    check_position(board, pawns, sharing=sharing)
    return pawns


def _one_of(known: Collection[Word], name: str, what: str) -> Word:
    for word in known:
        if word == name.lower():
            return word
    raise ValueError(f"unknown {what} {name!r}; expected {', '.join(known)}")
