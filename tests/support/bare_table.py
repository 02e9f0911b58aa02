"""The real gate, command handler, table and store, wired as in the app, with no screen."""

from contextlib import ExitStack, closing

from companion.gate.gate import Gate
from companion.store.config.settings import SettingsFile
from companion.store.games.game_store import GameStore
from companion.table.background_jobs import BackgroundJobs
from companion.table.bus import Bus
from companion.table.command_handler import CommandHandler
from companion.table.robot import Robot
from companion.table.table import Table
from companion.table.timing import INSTANT
from tests.support.clock import FakeClock


class BareTable:
    def __init__(self, folder, pace=INSTANT, seed=0):
        self._parts = ExitStack()
        self.store = self._parts.enter_context(closing(GameStore(folder)))
        self.settings = self._parts.enter_context(closing(SettingsFile(folder)))
        clock = self.clock = FakeClock(self._let_threads_finish)
        self._jobs = self._parts.enter_context(closing(BackgroundJobs(clock)))
        bus = self.bus = Bus(clock)
        self.table = Table(self.store, bus, clock, lambda: pace, seed)
        self.handler = CommandHandler(self.table, self.store, self.settings, bus, self._jobs, clock)
        self.gate = Gate(self.table, self.handler.send, bus.publish, clock, lambda: pace)
        self.robot = Robot(self.table, self.handler.send, clock, lambda: pace)
        bus.listeners.append(self.gate.hear)
        self.replies = []

    def send(self, *commands, then_wait=0):
        """Send them as a screen would, and return the last reply."""
        for command in commands:
            self.gate.send(command, self.replies.append)
            self.clock.advance(then_wait)
        return self.replies[-1]

    def close(self):
        self._parts.close()

    def _let_threads_finish(self):
        self._jobs.wait()
        self.store.writer.wait()
        if self.robot.thinking:
            self.robot.thinking.join()
