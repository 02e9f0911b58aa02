"""Catches the drawing thread at the disk, the database or another program."""

import os
import sys
import threading
from contextlib import contextmanager

_ALWAYS_SLOW = {"sqlite3.connect", "subprocess.Popen", "time.sleep"}
_SLOW_BY_PLACE = {"open", "os.listdir", "os.scandir", "os.remove", "os.rename"}
_watchers = []


def _heard(event, arguments):
    if _watchers and threading.current_thread() is threading.main_thread():
        _watchers[-1](event, arguments)


# A hook cannot be taken off again, so there is one for all tests.
sys.addaudithook(_heard)


@contextmanager
def slow_work_on_the_drawing_thread(family):
    """Yields the list of what is caught, from each start-up's end until the app closes."""
    found = []

    def watch(event, arguments):
        place = arguments[0] if event in _SLOW_BY_PLACE else None
        is_slow = event in _ALWAYS_SLOW or (
            isinstance(place, str | os.PathLike)
            and str(place).startswith((str(family.folder), "/sys", "/dev"))
        )
        if is_slow and family.app and _is_in_the_app():
            found.append((event, arguments[:1]))

    _watchers.append(watch)
    try:
        yield found
    finally:
        _watchers.pop()


def _is_in_the_app():
    frame, names = sys._getframe(), []
    while frame:
        names.append((frame.f_globals.get("__name__", ""), frame.f_code.co_name))
        frame = frame.f_back
    is_closing = ("companion.app", "close") in names
    return not is_closing and any(module.startswith("companion.") for module, _ in names)
