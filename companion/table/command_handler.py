"""Takes every command: refuses it, holds it for a grown-up, or carries it out."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from companion.host.learning import is_new_learner
from companion.host.robot_mood import robots_friend
from companion.language.message import Message
from companion.notes import Notes
from companion.person import known_by
from companion.rules.game import Game
from companion.rules.seats import Seat
from companion.store.config.settings import SettingsFile
from companion.store.family_board import last_time_with_the_robot
from companion.store.games.game_store import GameStore
from companion.store.games.records import Index, with_seats
from companion.store.people import People
from companion.table.background_jobs import BackgroundJobs
from companion.table.bus import Bus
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
    ConfirmAndDraw,
    ConfirmPawns,
    Correct,
    DeleteEdition,
    DeleteGame,
    Draw,
    ExportGame,
    ForgetPerson,
    GoBack,
    Introduced,
    LastRound,
    Leave,
    MergePeople,
    NeedsGrownUp,
    Pause,
    Redo,
    Refused,
    RenamePerson,
    Replier,
    Reply,
    Reseat,
    Restore,
    Resume,
    SaveEdition,
    Say,
    SkipReveal,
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
from companion.table.timing import Clock


class CommandHandler:
    """The one way to change a game, a person, an edition or a setting.

    `today` gives the date for a new game, or nothing if the clock cannot be trusted.
    """

    def __init__(
        self,
        table: Table,
        store: GameStore,
        settings: SettingsFile,
        bus: Bus,
        jobs: BackgroundJobs,
        clock: Clock,
        today: Callable[[], str] = lambda: "",
    ) -> None:
        self._table, self._store, self._settings = table, store, settings
        self._bus, self._jobs, self._today = bus, jobs, today
        self._stored = StoreCommands(store, bus.notice)
        self._lock = GrownUpLock(clock, settings)
        self._waiting: tuple[Command, Replier] | None = None
        # The task that the lock last let through. It ends when play goes on.
        self._begun: Task | None = None

    def objection_to(self, command: Command) -> Message | None:
        """Why that command would be refused just now, or None."""
        return objection_to(command, self._table.game)

    def send(self, command: Command, reply: Replier) -> None:
        """Deal with a command. `reply` comes at once unless the command needs the disk.

        After `NeedsGrownUp`, it comes a second time if the sum is answered.
        """
        if isinstance(command, AnswerSum):
            self._try_the_lock(command.product, reply)
        elif self._is_too_late(command):
            reply(Accepted())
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

    def _is_too_late(self, command: Command) -> bool:
        """Whether it names a scene that is no longer waiting for an answer."""
        if not isinstance(command, Answer | Draw | Undo) or command.scene_id is None:
            return False
        scene = self._table.asking
        return scene is None or scene.id != command.scene_id

    def _try_the_lock(self, product: int, reply: Replier) -> None:
        if not self._waiting or not self._lock.opens_for(product):
            reply(NeedsGrownUp(self._lock.new_sum()))
            return
        (command, its_reply), self._waiting = self._waiting, None
        reply(Accepted())
        # Any scene that it named went with the pause.
        if isinstance(command, Answer):
            its_reply(Accepted())
            self._table.resume()
            self._table.answer(command.input)
        elif isinstance(command, Undo):
            self.send(Undo(), its_reply)
        else:
            self.send(command, its_reply)

    def _carry_out(self, command: Command, reply: Replier) -> None:
        match command:
            case StartGame():
                self._jobs.run(self._store.people, partial(self._start, command, reply))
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
                self._jobs.run(self._store.people, partial(self._reseat, seat, reply))
            case DeleteGame() | ForgetPerson() | MergePeople() | RenamePerson():
                self._change_records(command, reply)
            case Restore():
                self._restore(command, reply)
            case ChangePerson(_, changed) if changed.keys() & known_by(None):
                self._change_records(command, reply)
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
        is_owed = command.introduces and any(map(is_new_learner, setup.seats))
        notes = Notes(command.edition_file, self._today(), owes_introduction=is_owed)
        if command.introduces and (friend := robots_friend(setup)):
            notes = replace(notes, robot_recalls=last_time_with_the_robot(people, friend.person_id))
        self._table.start(command.edition, setup, notes)
        self._begun = Task.CORRECTING if command.under_way else None
        reply(Accepted())

    def _change_records(self, command: ChangeOfRecords, reply: Replier) -> None:
        def change() -> tuple[Reply, People]:
            return self._stored.change_records(command), self._store.people()

        def changed(outcome: tuple[Reply, People]) -> None:
            answer, people = outcome
            if isinstance(answer, Accepted) and isinstance(command, DeleteGame):
                self._table.drop(command.game_id)
            elif isinstance(answer, Accepted):
                self._table.rename_seats(people)
            reply(answer)

        if isinstance(command, DeleteGame | ForgetPerson):
            self._bus.publish(Erasing())
        self._jobs.run(change, changed)

    def _restore(self, command: Restore, reply: Replier) -> None:
        table = self._table

        def restore() -> tuple[Reply, Index]:
            return self._stored.restore(command), self._store.index()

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
            case Draw():
                table.draw()
            case SkipReveal():
                table.skip_reveal()
            case Answer(answer):
                table.answer(answer)
            case ConfirmAndDraw(presser):
                table.confirm_and_draw(presser)
            case Say(topic):
                table.say(topic)
            case Pause():
                table.pause()
            case Resume():
                self._begun = self._waiting = None
                table.resume()
            case CarryOn(game):
                table.carry_on(game)
            case Introduced():
                table.end_introduction()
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
