"""What has just happened, read from the log: it stays up while the next player is called."""

from dataclasses import dataclass, replace
from itertools import takewhile

from companion.dialogue.instructions import consequences, marks
from companion.dialogue.landmarks import whereabouts
from companion.dialogue.names import Names, capital, counted, face_name, listed, sentence
from companion.dialogue.prompt import Mark, Phrase, Row
from companion.dialogue.reasons import explain
from companion.rules.edition import Colour, Face
from companion.rules.game import Entry, Game
from companion.rules.moves import Hand, legal_moves
from companion.rules.turns import State, hand_of
from companion.rules.verdicts import why_no_move

AMENDMENTS = ("correction", "leave", "board", "check")


@dataclass(frozen=True)
class News:
    rows: tuple[Row, ...] = ()
    speech: tuple[Phrase, ...] = ()
    face: Face | None = None
    colour: Colour | None = None
    # True when nobody has seen it yet: a pass or a token, unlike a move that they confirmed.
    is_fresh: bool = False


def drew(names: Names, state: State) -> str:
    assert state.card is not None
    return f"{names.player(state.turn)} {names.drew} {face_name(state.card)}"


def drawn_phrases(names: Names, game: Game, state: State) -> tuple[Phrase, ...]:
    reshuffled = state.draws > 1 and sum(state.used.values()) == 1 and not game.setup.real_cards
    shuffle = (Phrase("The cards are shuffled."),) if reshuffled else ()
    return (*shuffle, Phrase(sentence(drew(names, state))))


def reasons_to_pass(names: Names, hand: Hand) -> list[str]:
    """Why there is no move; nothing if there is one."""
    if legal_moves(hand):
        return []
    reasons = (explain(names, hand, refusal) for refusal in why_no_move(hand)[:2])
    return [names.addressed(hand.colour, reason) for reason in reasons]


def latest(names: Names, game: Game) -> News:
    """The last move, pass or correction, and the tokens turned over since."""
    tokens = list(takewhile(lambda entry: entry.kind == "token", game.backwards()))[::-1]
    entry = next(entry for entry in game.backwards() if entry.kind != "token")
    if entry.kind in ("start", "draw"):
        return News()
    before, row = game.before(entry), recap(game, entry)
    if entry.kind in AMENDMENTS:
        found = News((row,), (Phrase(sentence(row.title), "done"), Phrase(sentence(row.detail))))
    elif entry.kind == "pass" and not entry.chosen and not legal_moves(hand_of(game.board, before)):
        reasons = ("No move.", *reasons_to_pass(names, hand_of(game.board, before)))
        speech = (*drawn_phrases(names, game, before), *map(Phrase, reasons))
        found = News((row,), speech, before.card, before.turn, is_fresh=True)
    else:
        ruling = "Allowed by a grown-up." if entry.kind == "override" else ""
        found = News((row,), (Phrase(ruling, "done"),), before.card, before.turn)
    if entry.kind == "zoom" and game.setup.real_tokens:
        found = _with(
            found,
            (),
            Phrase(names.addressed(before.turn, "Put your tokens at the bottom of the stack.")),
        )
    for token in tokens:
        found = _with_token(game, found, token)
    for colour in game.state.finished[len(before.finished) :]:
        place = "wins" if colour == game.state.winner else "is second"
        row = Row((Mark("crown", colour),), f"{names.player(colour)} {place}!", "The rest play on")
        found = _with(found, (row,), Phrase(row.title, "win"), Phrase(sentence(row.detail)))
    return found


def recap(game: Game, entry: Entry) -> Row:
    """One entry in a few words, on the board that it was played on."""
    before, names = game.before(entry), Names(game.board_before(entry), game.setup)
    player = names.player(before.turn)
    match entry.kind:
        case "correction":
            return Row((Mark("pencil"),), "The screen was changed", _changes(names, entry, before))
        case "leave":
            gone = next(colour for colour in before.pawns if colour not in entry.state.pawns)
            detail = f"Take the {names.colour(gone)} {names.pawn}s off the board"
            return Row((Mark("leave", gone),), f"{names.player(gone)} has left", detail)
        case "board":
            return Row(
                (Mark("board"),), "The board was changed", f"Check that the {names.pawn}s match"
            )
        case "check":
            return Row((Mark("done"),), "Everyone is back", "The board matches the screen")
        case "token":
            return _token_row(game, names, entry, before)
        case "zoom":
            return Row((Mark("zoom", before.turn),), "Zoom!", f"{player} got one Home")
    title = drew(names, before)
    if not entry.steps:
        reasons = reasons_to_pass(names, hand_of(names.board, before))
        stayed = "Allowed to stay put" if entry.kind == "override" else "Stayed put"
        detail = " ".join(["No move.", *reasons]) if reasons else stayed
        return Row((Mark("pass", before.turn),), title, detail)
    then = consequences(names, entry.steps, past=True)
    where = whereabouts(names.board, entry.state.pawns[before.turn][entry.steps[0].pawn])
    detail = capital(listed(then)) + "!" if then else f"Now {where}"
    if entry.kind == "override":
        detail = f"Allowed anyway. {detail}"
    return Row((Mark("pawn", before.turn), *marks(entry.steps)), title, detail)


def _with(news: News, rows: tuple[Row, ...], *speech: Phrase) -> News:
    fresh = news.is_fresh or bool(rows)
    return replace(news, rows=news.rows + rows, speech=news.speech + speech, is_fresh=fresh)


def _with_token(game: Game, news: News, entry: Entry) -> News:
    row = recap(game, entry)
    if game.setup.real_tokens:
        news = replace(news, speech=())  # the one before was told when this one was asked for
    title = Phrase(sentence(row.title), "candace" if entry.token == "candace" else "token")
    return _with(news, (row,), title, Phrase(sentence(row.detail)))


def _token_row(game: Game, names: Names, entry: Entry, before: State) -> Row:
    player, held = names.player(before.turn), entry.state.tokens[before.turn]
    if entry.token is None:
        return Row((Mark("close"),), "No token", "The stack is empty")
    if entry.token == "character":
        return Row((Mark("token"),), "A token!", f"{player} has {counted(held, 'token')}")
    lost = held < before.tokens[before.turn]
    if game.setup.real_tokens:
        detail = f"Shuffle her{' and one of your tokens' if lost else ''} back into the stack"
    else:
        detail = f"{player} loses a token" if lost else f"{player} has no token to lose"
    return Row(
        (Mark("candace"),),
        "Busted by Candace!",
        names.addressed(before.turn, detail) if game.setup.real_tokens else detail,
    )


def _changes(names: Names, entry: Entry, before: State) -> str:
    changes = []
    if len(entry.steps) == 1:
        step = entry.steps[0]
        where = whereabouts(names.board, step.path[-1])
        changes.append(f"{names.player(step.colour)}'s {names.pawn} is {where}")
    elif entry.steps:
        changes.append(f"{counted(len(entry.steps), names.pawn)} moved")
    if entry.state.tokens != before.tokens:
        changes.append("the tokens are set")
    if entry.state.turn != before.turn:
        changes.append(f"it is {names.player(entry.state.turn)}'s turn")
    return capital(listed(changes)) if changes else "Nothing moved"
