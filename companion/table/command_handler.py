"""Takes the screens' commands: refuses them, holds them for a grown-up, or carries them out."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from companion.language.message import Message
from companion.notes import Notes
from companion.rules.game import Game
from companion.rules.seats import Seat
from companion.store.config.settings import SettingsFile
from companion.store.games.records import Index, with_seats
from companion.store.people import People
from companion.table.background_jobs import BackgroundJobs
from companion.table.commands import (
    Accepted,
    Answer,
    AnswerSum,
    Bedtime,
    Begin,
    CarryOn,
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
    ExportGame,
    ForgetPerson,
    GoBack,
    LastRound,
    Leave,
    MergePeople,
    NeedsGrownUp,
    Pause,
    Redo,
    Refused,
    RenamePerson,
    Reply,
    Reseat,
    Restore,
    Resume,
    SaveEdition,
    StartGame,
    StopTracking,
    Task,
    Undo,
)
from companion.table.events import Erasing
from companion.table.grown_up_lock import GrownUpLock
from companion.table.permissions import is_for_grown_ups, objection_to
from companion.table.store_commands import ChangeOfRecords, StoreCommands
from companion.table.table import Table
from hardware.system import trusted_date

Replier = Callable[[Reply], object]


class CommandHandler:
    def __init__(self, table: Table, settings: SettingsFile, jobs: BackgroundJobs) -> None:
        self._table, self._settings, self._jobs = table, settings, jobs
        self._stored = StoreCommands(table.store, table.notice)
        self._lock = GrownUpLock(table.clock, settings)
        self._waiting: tuple[Command, Replier] | None = None
        # The task that the lock last let through. It ends when play goes on.
        self._begun: Task | None = None

    def objection_to(self, command: Command) -> Message | None:
        return objection_to(command, self._table.game)

    def send(self, command: Command, reply: Replier) -> None:
        """`reply` comes at once unless the command needs the disk.

        After `NeedsGrownUp`, it comes a second time if the sum is answered.
        """
        if isinstance(command, AnswerSum):
            self._try_the_lock(command.product, reply)
        elif reason := self.objection_to(command):
            reply(Refused(reason))
        elif self._lock.is_shut and is_for_grown_ups(
            command, self._table, self._settings.current, self._begun
        ):
            self._waiting = command, reply
            self._table.pause()
            reply(NeedsGrownUp(self._lock.new_sum()))
        else:
            self._carry_out(command, reply)

    def _try_the_lock(self, product: int, reply: Replier) -> None:
        if not self._waiting or not self._lock.opens_for(product):
            reply(NeedsGrownUp(self._lock.new_sum()))
            return
        (command, its_reply), self._waiting = self._waiting, None
        reply(Accepted())
        if isinstance(command, Answer):
            # Its scene went with the pause, and a sum is no child's second tap.
            its_reply(Accepted())
            self._table.resume()
            self._table.post(command.input, unhurried=True)
        else:
            self.send(command, its_reply)

    def _carry_out(self, command: Command, reply: Replier) -> None:
        match command:
            case StartGame():
                self._jobs.run(self._table.store.people, partial(self._start, command, reply))
            case ExportGame(game):
                self._jobs.run(partial(self._stored.export, game), reply)
            case SaveEdition(before, after, file):
                self._jobs.run(partial(self._stored.save_edition, before, after, file), reply)
            case ChangeBoard(edition) if self._table.game:
                game = self._table.game
                save = partial(
                    self._stored.save_edition, game.edition, edition, game.notes.edition_file
                )
                self._jobs.run(save, partial(self._change_board, game, reply))
            case Reseat(seat) if self._table.game:
                self._jobs.run(self._table.store.people, partial(self._reseat, seat, reply))
            case DeleteGame() | ForgetPerson() | MergePeople() | RenamePerson():
                self._change_records(command, reply)
            case Restore():
                self._restore(command, reply)
            case ChangePerson():
                self._jobs.run(partial(self._stored.change_records, command), reply)
            case DeleteEdition(name):
                self._jobs.run(partial(self._stored.delete_edition, name), reply)
            case _:
                self._do_at_once(command)
                reply(Accepted())

    def _start(self, command: StartGame, reply: Replier, people: People) -> None:
        setup = with_seats(
            people.seated(command.setup),
            lambda seat: replace(seat, **command.overrides.get(seat.colour, {})),
        )
        self._table.start(command.edition, setup, Notes(command.edition_file, trusted_date()))
        self._begun = Task.CORRECTING if command.under_way else None
        reply(Accepted())

    def _change_records(self, command: ChangeOfRecords, reply: Replier) -> None:
        def change() -> tuple[Reply, People]:
            return self._stored.change_records(command), self._table.store.people()

        def changed(outcome: tuple[Reply, People]) -> None:
            answer, people = outcome
            if isinstance(answer, Accepted) and isinstance(command, DeleteGame):
                self._table.drop(command.game_id)
            elif isinstance(answer, Accepted):
                self._table.rename_seats(people)
            reply(answer)

        if isinstance(command, DeleteGame | ForgetPerson):
            self._table.tell(Erasing())
        self._jobs.run(change, changed)

    def _restore(self, command: Restore, reply: Replier) -> None:
        table = self._table

        def restore() -> tuple[Reply, Index]:
            return self._stored.restore(command), table.store.index()

        def restored(outcome: tuple[Reply, Index]) -> None:
            answer, index = outcome
            game = table.game
            if game and game.id in index.games and index.games[game.id].length > len(game.entries):
                table.drop(game.id)
            reply(answer)

        self._jobs.run(restore, restored)

    def _change_board(self, game: Game, reply: Replier, saved: Reply) -> None:
        if isinstance(saved, Accepted) and (edition := saved.edition):
            if edition.name != game.edition.name:
                game.notes = replace(game.notes, edition_file="")  # it is the family's own now
            self._table.amend(lambda game: game.change_board(edition))
        reply(saved)

    def _reseat(self, seat: Seat, reply: Replier, people: People) -> None:
        self._table.reseat(partial(people.reseated, seat))
        reply(Accepted())

    def _do_at_once(self, command: Command) -> None:
        table = self._table
        match command:
            case Begin(task):
                self._begun = task
            case Answer(answer, scene_id):
                table.post(answer, scene_id)
            case Pause():
                table.pause()
            case Resume():
                self._begun = self._waiting = None
                table.resume()
            case CarryOn(game):
                table.carry_on(game)
            case Undo():
                table.undo_or_redo(Game.undo)
            case Redo():
                table.undo_or_redo(Game.redo)
            case GoBack(entry):
                table.undo_or_redo(lambda game: game.go_back(entry))
            case Correct(pawns, turn, tokens, power_ups):
                table.amend(lambda game: game.correct(pawns, turn, tokens, power_ups))
            case StopTracking():
                table.amend(Game.stop_tracking)
            case ConfirmPawns():
                table.amend(Game.note_check)
            case Leave(colour):
                table.amend(lambda game: game.leave(colour))
            case Bedtime():
                table.amend(Game.note_bedtime, stays_paused=True)
            case LastRound():
                table.amend(Game.call_last_round)
            case ChangeWays(setup):
                table.change_setup(setup)
            case ChangePlayer(colour, settings):
                table.change_player(colour, settings)
            case ChangeSettings(values):
                self._settings.change(**values)
            case _:
                raise TypeError(f"the table does not know {command}")
