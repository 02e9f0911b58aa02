"""Feeds systemd's watchdog from the screen's own loop, so that a frozen screen is restarted."""

from companion.table.timing import Clock
from hardware.host import notify_systemd, watchdog_seconds


def start_heartbeat(clock: Clock) -> None:
    patience = watchdog_seconds()

    def beat() -> None:
        notify_systemd("READY=1\nWATCHDOG=1")
        if patience:
            clock.call_later(patience / 4, beat)

    clock.call_later(0, beat)
