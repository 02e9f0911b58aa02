"""Which commands make no sense just now, and which are for grown-ups."""

from companion.dialogue.inputs import Choose
from companion.editions.built_in import BUILT_IN
from companion.editions.model import Colour, Edition
from companion.editions.validation import EditionError, check_form
from companion.language.message import Message
from companion.person import FOR_GROWN_UPS
from companion.rules import corrections, last_round
from companion.rules.board import HOME, START, Board, Spot, spot_of
from companion.rules.corrections import AllFinishedError
from companion.rules.game import Game
from companion.rules.position import Pawns
from companion.rules.turns import teams_among
from companion.store.config.settings import Settings
from companion.table.commands import (
    Answer,
    Bedtime,
    Begin,
    ChangeBoard,
    ChangePerson,
    ChangePlayer,
    ChangeSettings,
    ChangeWays,
    Command,
    ConfirmPawns,
    Correct,
    DeleteEdition,
    DeleteGame,
    ForgetPerson,
    GoBack,
    LastRound,
    Leave,
    MergePeople,
    Redo,
    RenamePerson,
    Reseat,
    Restore,
    SaveEdition,
    StopTracking,
    Task,
    Undo,
)
from companion.table.view import TableView
from companion.words.landmarks import landmark
from companion.words.names import Names

_SETTINGS_FOR_ANYONE = {"volume", "muted", "board_turns", "characters", "boards_offered", "boxes"}
_PART_OF: dict[type[Command], Task] = {
    Correct: Task.CORRECTING,
    Leave: Task.SEATING,
    Reseat: Task.SEATING,
    RenamePerson: Task.SEATING,
    MergePeople: Task.SEATING,
    ChangeWays: Task.WAYS_TO_PLAY,
    StopTracking: Task.WAYS_TO_PLAY,
    ChangeBoard: Task.EDITING,
    SaveEdition: Task.EDITING,
    DeleteEdition: Task.EDITING,
    DeleteGame: Task.DELETING,
    ForgetPerson: Task.DELETING,
    Restore: Task.SETTINGS,
}
_NEED_A_GAME = (
    Undo,
    Redo,
    GoBack,
    Correct,
    ConfirmPawns,
    Leave,
    Reseat,
    Bedtime,
    LastRound,
    ChangeBoard,
    ChangeWays,
    ChangePlayer,
    StopTracking,
)


def is_for_grown_ups(
    command: Command, table: TableView, settings: Settings, begun: Task | None
) -> bool:
    """Whether the lock, if it is shut, stops this. `begun` is the task that it last let through."""
    match command:
        case Begin(Task.FIRST_BOOT):
            return settings.first_boot_done
        case Begin() | Redo() | GoBack() | LastRound():
            return True
        case Undo():
            # Anyone may take back one move, but not a second straight after it.
            return table.game is not None and table.game.can_redo
        case Answer(Choose(index)) if table.scene:
            choices = table.scene.prompt.choices
            return index < len(choices) and choices[index].for_grown_ups
        case ChangePlayer(_, changed) | ChangePerson(_, changed):
            return not FOR_GROWN_UPS.isdisjoint(changed)
        case ChangeSettings(values):
            is_setting_up = begun in (Task.SETTINGS, Task.FIRST_BOOT)
            return not is_setting_up and not _SETTINGS_FOR_ANYONE.issuperset(values)
    task = _PART_OF.get(type(command))
    return task is not None and task is not begun


def objection_to(command: Command, game: Game | None) -> Message | None:
    """Why not even a grown-up can do this, or None if they can."""
    if isinstance(command, DeleteEdition) and command.name in BUILT_IN:
        return Message("refused.built-in")
    if game is None:
        return Message("refused.no-game") if isinstance(command, _NEED_A_GAME) else None
    try:
        return _objection_in(game, command)
    except AllFinishedError:
        return Message("all-finished")
    except EditionError as error:
        return error.plain


def _objection_in(game: Game, command: Command) -> Message | None:
    board, state = game.board, game.state
    match command:
        case Undo() if not game.can_undo:
            return Message("refused.nothing-to-undo")
        case Redo() if not game.can_redo:
            return Message("refused.nothing-to-redo")
        case Leave(colour) if colour not in state.active:
            return Message("refused.not-racing")
        case Leave(colour) if not corrections.may_leave(state, colour):
            return Message("refused.cannot-leave")
        case Leave(colour) if corrections.wins_by_leaving(state, colour):
            return Message("refused.partner-is-home")
        case Reseat(seat) if seat.is_robot and game.setup.for_points:
            return Message("refused.robot-for-points")
        case Reseat(seat) if seat.is_robot and not state.tracked:
            return Message("refused.robot-needs-pawns")
        case StopTracking() if any(game.setup.seat(each).is_robot for each in state.active):
            return Message("refused.robot-needs-pawns")
        case Correct(pawns, turn, tokens):
            if shared := _shared_square(Names.of(game), pawns):
                return shared
            # Real tokens may already have outrun the assumed stack; that is no reason to refuse.
            most = max(board.edition.tokens.characters, sum(state.tokens.values()))
            if sum(tokens.values()) > most:
                return Message("too-many-tokens")
            corrections.correct(board, state, pawns, turn, tokens)
        case ChangeBoard(edition):
            return _objection_to_board(game, edition)
        case Reseat() | Bedtime() | LastRound() | StopTracking() if state.phase == "over":
            return Message("refused.over")
        case LastRound() if not last_round.may_call(state):
            return Message("last-round.refused")
    return None


def _objection_to_board(game: Game, edition: Edition) -> Message | None:
    """Nobody wins by an edit, or loses a place that they have won, or their partner."""
    check_form(edition)
    board, state, names = Board(edition), game.state, Names.of(game)
    if any(edition.opposite(one) != other for one, other in state.teams):
        return Message("edit-parts-partners")
    moved = corrections.on_another_board(game.board, board, state, game.setup.length)
    home = [colour for colour in state.active if moved.is_home(state.team_of(colour), moved.pawns)]
    if home:
        return names.message("edit-would-finish", players=names.players(home), count=edition.pawns)
    if teams_among(state, state.finished) > 1 and not (edition.rules.play_on or state.leaders):
        return names.message("edit-after-finishers", players=names.players(state.finished))
    corrections.rehouse(game.board, board, state, game.setup.length)
    return None


def _shared_square(names: Names, pawns: Pawns) -> Message | None:
    standing: dict[Spot, Colour] = {}
    for colour, places in pawns.items():
        for place in places:
            if other := standing.get(spot_of(colour, place)):
                id = "square-shared-own" if other == colour else "square-shared"
                where = landmark(names.board, place)
                return names.about(colour, id, other=names.colour(other), place=where)
            if place not in (START, HOME):
                standing[spot_of(colour, place)] = colour
    return None
