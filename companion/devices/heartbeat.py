"""Feeds systemd's watchdog from the screen's own loop, so that a frozen screen is restarted."""

from companion.table.timing import Clock
from hardware.system import notify_systemd, watchdog_seconds


def start_heartbeat(clock: Clock) -> None:
    """Call it once the first frame has been shown: the first beat says "ready"."""
    patience = watchdog_seconds()

    def beat() -> None:
        notify_systemd("READY=1\nWATCHDOG=1")
        if patience:
            clock.call_later(patience / 4, beat)

    beat()
