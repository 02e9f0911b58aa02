"""What has just happened, read from the log: it stays up while the next player is called."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from companion.editions.default_words import character_name
from companion.editions.model import Colour, Face
from companion.language.message import Message, passage
from companion.rules.game import Entry, Game
from companion.rules.turns import State, decision_of
from companion.words.cards import meaning
from companion.words.landmarks import landmark
from companion.words.moves import events, marks
from companion.words.names import Names, face_key
from companion.words.phrases import Mark, Phrase, Row
from companion.words.power_ups import placing_row, power_ups_moved
from companion.words.reasons import reasons_to_pass
from companion.words.seating import seating_row, who_is_ahead
from companion.words.tokens import character_on

AMENDMENTS = ("correction", "leave", "seat", "bedtime", "board", "check", "untracked", "last-round")


@dataclass(frozen=True)
class News:
    rows: tuple[Row, ...] = ()
    speech: tuple[Phrase, ...] = ()
    face: Face | None = None
    colour: Colour | None = None
    # True when nobody has seen it yet: a pass or a token, unlike a move that they confirmed.
    is_fresh: bool = False
    # The tokens that were turned over, if nothing else is fresh.
    tokens: tuple[Row, ...] = ()


def drew(names: Names, state: State) -> Message:
    card = names.board.cards[state.card]
    if card.only_goes_back and names.board.edition.spins:  # its wedge has a minus sign
        return names.about(state.turn, "spun-back", number=card.back)
    id = "played" if names.setup and names.setup.for_points else "drew"
    return names.about(state.turn, id, face=face_key(state.card))


def drawn_phrases(names: Names, game: Game, state: State) -> tuple[Phrase, ...]:
    reshuffled = state.draws > 1 and sum(state.used.values()) == 1 and not game.setup.real_cards
    drawn = Phrase(drew(names, state))
    return (Phrase(Message("shuffled")), drawn) if reshuffled else (drawn,)


def victory(names: Names, state: State) -> Message:
    return names.message("won", winners=names.players(state.winners), count=len(state.winners))


def latest_entries(game: Game) -> tuple[Entry, list[Entry]]:
    """The last entry that is not a token, and the tokens turned over since."""
    tokens = list(takewhile(lambda entry: entry.kind == "token", game.backwards()))[::-1]
    return next(entry for entry in game.backwards() if entry.kind != "token"), tokens


def just_placed(game: Game) -> Entry | None:
    """The entry that dealt with a power-up, if the move of the same card is now due."""
    entry = game.entries[game.head]
    return entry if entry.kind in ("ice", "fire") else None


def has_just_dashed(game: Game) -> bool:
    """The card is still to be drawn, whatever the dash has led to."""
    held = game.state.power_ups
    played = (entry for entry in game.backwards() if entry.kind in ("dash", "draw"))
    return bool(held and held.dashed and next(played).kind == "dash")


def finishers(game: Game, names: Names, before: State) -> Iterator[Row]:
    """Whoever has finished since `before`, while the rest play on."""
    state = game.state
    for colour in state.finished[len(before.finished) :] if state.pending else ():
        if colour == state.winner or colour not in state.winners:
            title = (
                victory(names, state)
                if colour == state.winner
                else names.about(colour, "came-second")
            )
            yield Row((Mark("crown", colour),), title, Message("play-on"))


def latest_news(game: Game) -> News:
    """The last move, pass or correction, and the tokens turned over since."""
    entry, tokens = latest_entries(game)
    if entry.kind in ("start", "draw"):
        return News()
    before, row = game.before(entry), recap(game, entry)
    names = Names(game.board, game.setup, before.turn)
    if entry.kind in AMENDMENTS:
        found = News((row,), (Phrase(row.title, "done"), Phrase(row.detail)))
    elif game.was_forced(entry):
        reasons = reasons_to_pass(names, decision_of(game.board, before))
        speech = (*drawn_phrases(names, game, before), *map(Phrase, (Message("no-move"), *reasons)))
        found = News((row,), speech, before.card, before.turn, is_fresh=True)
    else:
        ruling = Message("allowed") if entry.kind == "override" else None
        found = News((row,), (Phrase(ruling, "done"),), before.card, before.turn)
    if entry.kind == "zoom" and game.setup.real_tokens:
        found = _with(found, (), Phrase(names.message("return-tokens")))
    for token in tokens:
        found = _with_token(game, found, token)
    found = replace(found, tokens=found.rows[1:])
    for row in finishers(game, names, before):
        found = _with(
            replace(found, tokens=()), (row,), Phrase(row.title, "win"), Phrase(row.detail)
        )
    return found


def recap(game: Game, entry: Entry) -> Row:
    """One entry in a few words, on the board that it was played on."""
    before = game.before(entry)
    names = Names(game.board_before(entry), game.setup, before.turn)
    match entry.kind:
        case "correction":
            changes = _changes(names, entry, before)
            message = names.message("recap-correction", changes=changes, count=len(changes))
            return _told(Mark("pencil"), message)
        case "leave":
            gone = next(colour for colour in before.pawns if colour not in entry.state.pawns)
            return _told(Mark("leave", gone), names.about(gone, "recap-leave"))
        case "seat" if entry.seating:
            is_back = entry.seating.after.colour not in before.pawns
            return seating_row(names, entry.seating, entry.state, is_back=is_back)
        case "bedtime":
            ahead = who_is_ahead(names, entry.state) if entry.state.tracked else None
            return Row((Mark("moon"),), Message("recap-bedtime"), ahead)
        case "last-round":
            return _told(Mark("moon"), Message("last-round-called"))
        case "untracked":
            return _told(Mark("cards"), names.message("recap-untracked"))
        case "dealt":
            card = names.board.cards[before.card]
            return Row((Mark("pawn", before.turn),), drew(names, before), meaning(names, card))
        case "won":
            return Row((Mark("crown", entry.state.turn),), victory(names, entry.state))
        case "board":
            return _told(Mark("board"), names.message("recap-board"))
        case "check":
            return _told(Mark("done"), names.message("recap-check"))
        case "token":
            return _token_row(game, names, entry, before)
        case "zoom" | "bonus" | "discard":
            message = names.about(before.turn, f"recap-{entry.kind}")
            return Row((Mark(entry.kind, before.turn),), message, message.detail)
        case "ice" | "fire":
            return placing_row(names, entry, before)
    return _move_row(names, entry, before) if entry.steps else _pass_row(names, entry, before)


def _told(mark: Mark, message: Message) -> Row:
    return Row((mark,), message, message.hint)


def _pass_row(names: Names, entry: Entry, before: State) -> Row:
    detail = names.message("recap.allowed-to-stay" if entry.kind == "override" else "recap.stayed")
    if reasons := reasons_to_pass(names, decision_of(names.board, before)):
        detail = passage([Message("no-move"), *reasons])
    return Row((Mark("pass", before.turn),), drew(names, before), detail)


def _move_row(names: Names, entry: Entry, before: State) -> Row:
    first = entry.steps[0]
    if then := events(names, entry.steps, past=True):
        detail = names.message("recap.events", events=then)
    else:
        place = landmark(names.board, entry.state.pawns[first.colour][first.pawn])
        detail = names.message("recap.place", place=place)
    title = names.about(before.turn, "recap-dash") if entry.kind == "dash" else drew(names, before)
    if entry.kind == "override":
        detail = names.message("recap.overruled", outcome=detail)
    return Row((Mark("pawn", first.colour), *marks(entry.steps)), title, detail)


def _with(news: News, rows: tuple[Row, ...], *speech: Phrase) -> News:
    fresh = news.is_fresh or bool(rows)
    return replace(news, rows=news.rows + rows, speech=news.speech + speech, is_fresh=fresh)


def _with_token(game: Game, news: News, entry: Entry) -> News:
    row = recap(game, entry)
    if game.setup.real_tokens:
        news = replace(news, speech=())  # the one before was told when this one was asked for
    title = Phrase(row.title, "candace" if entry.token == "candace" else "token")
    return _with(news, (row,), title, Phrase(row.detail))


def _token_row(game: Game, names: Names, entry: Entry, before: State) -> Row:
    held = entry.state.tokens[before.turn]
    if entry.token is None:
        return _told(Mark("close"), names.message("token-none"))
    if entry.token == "character":
        message, character = (
            names.about(before.turn, "token-character", count=held),
            character_on(game, entry),
        )
        if character is None:
            return _told(Mark("token"), message)
        title = Message(
            "token-of", character=character_name(names.board.edition.characters[character])
        )
        return Row((Mark("token", character=character),), title, message.hint)
    loses = held < before.tokens[before.turn]
    row = _told(Mark("candace"), names.about(before.turn, "token-candace", loses=loses))
    if game.setup.real_tokens:
        return replace(row, detail=names.message("shuffle-candace", loses=loses))
    return row


def _changes(names: Names, entry: Entry, before: State) -> tuple[Message, ...]:
    changes = []
    if len(entry.steps) == 1:
        step = entry.steps[0]
        place = landmark(names.board, step.path[-1])
        changes.append(names.about(step.colour, "changed.one-pawn", place=place))
    elif entry.steps:
        changes.append(names.message("changed.pawns", count=len(entry.steps)))
    if entry.state.tokens != before.tokens:
        changes.append(names.message("changed.tokens"))
    if power_ups_moved(before, entry.state):
        changes.append(names.message("changed.power-ups"))
    if entry.state.turn != before.turn:
        changes.append(names.about(entry.state.turn, "changed.turn"))
    return tuple(changes)
