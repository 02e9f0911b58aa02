"""What has just happened, read from the log: it stays up while the next player is called."""

from dataclasses import dataclass
from itertools import takewhile

from companion.dialogue.instructions import consequences, marks
from companion.dialogue.landmarks import whereabouts
from companion.dialogue.names import Names, capital, counted, face_name, listed, sentence
from companion.dialogue.prompt import Mark, Phrase, Row
from companion.dialogue.reasons import explain
from companion.rules.edition import Colour, Face
from companion.rules.game import Entry, Game
from companion.rules.turns import State, hand_of
from companion.rules.verdicts import why_no_move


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


def drawn_phrases(names: Names, state: State) -> tuple[Phrase, ...]:
    reshuffled = state.draws > 1 and sum(state.used.values()) == 1
    shuffle = (Phrase("The cards are shuffled."),) if reshuffled else ()
    return (*shuffle, Phrase(sentence(drew(names, state))))


def latest(names: Names, game: Game) -> News:
    """The last move or pass, and the tokens turned over since."""
    tokens = list(takewhile(lambda entry: entry.kind == "token", game.backwards()))[::-1]
    entry = next(entry for entry in game.backwards() if entry.kind != "token")
    if entry.kind not in ("move", "zoom", "pass"):
        return News()
    before = game.before(entry)
    if entry.kind == "pass":
        return _passed(names, game, entry, before)
    rows = [_recap(names, entry, before)]
    speech = [Phrase("", "done")]
    for token in tokens:
        row = token_row(names, token, game.before(token))
        rows.append(row)
        speech += [Phrase(row.title, "candace" if token.token == "candace" else "token")]
        speech += [Phrase(sentence(row.detail))]
    return News(tuple(rows), tuple(speech), before.card, before.turn, is_fresh=bool(tokens))


def token_row(names: Names, entry: Entry, before: State) -> Row:
    player, held = names.player(before.turn), entry.state.tokens[before.turn]
    if entry.token == "candace":
        lost = held < before.tokens[before.turn]
        detail = f"{player} loses a token" if lost else f"{player} has no token to lose"
        return Row((Mark("candace"),), "Busted by Candace!", detail)
    return Row((Mark("token"),), "A token!", f"{player} has {counted(held, 'token')}")


def _recap(names: Names, entry: Entry, before: State) -> Row:
    if entry.kind == "zoom":
        return Row(
            (Mark("zoom", before.turn),), "Zoom!", f"{names.player(before.turn)} got one Home"
        )
    then = consequences(names, entry.steps, past=True)
    where = whereabouts(names.board, entry.state.pawns[before.turn][entry.steps[0].pawn])
    detail = capital(listed(then)) + "!" if then else f"Now {where}"
    return Row((Mark("pawn", before.turn), *marks(entry.steps)), drew(names, before), detail)


def _passed(names: Names, game: Game, entry: Entry, before: State) -> News:
    title = drew(names, before)
    if entry.chosen:
        row = Row((Mark("pass", before.turn),), title, "and stayed put")
        return News((row,), (Phrase("", "done"),), before.card, before.turn)
    hand = hand_of(game.board, before)
    reasons = [explain(names, hand, refusal) for refusal in why_no_move(hand)][:2]
    row = Row((Mark("pass", before.turn),), title, " ".join(["No move.", *reasons]))
    speech = (*drawn_phrases(names, before), Phrase("No move."), *map(Phrase, reasons))
    return News((row,), speech, before.card, before.turn, is_fresh=True)
