"""A small log of errors that outlasts a power-off, for a bug report.

It says what went wrong and where in the code, and never quotes a value. So it can hold no name.
"""

import errno
import logging
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import QueueHandler, QueueListener, RotatingFileHandler
from pathlib import Path
from queue import SimpleQueue

from companion.language.errors import ExplainedError
from companion.language.message import Message

FILE_NAME = "errors.log"
# Each of its two files.
LARGEST_BYTES = 32 * 1024
_MOST_FRAMES = 12


@contextmanager
def kept_in(folder: Path, *, is_for_a_report: bool = False) -> Iterator[None]:
    """Log to the folder from a thread of its own, and log an error that ends the block.

    If standard error `is_for_a_report`, as the appliance's is, no value is printed there either.
    """
    queue: SimpleQueue[logging.LogRecord] = SimpleQueue()
    handler, journal = QueueHandler(queue), logging.StreamHandler()
    handler.setFormatter(_WithoutValues())
    journal.setLevel(logging.WARNING)
    if is_for_a_report:
        journal.setFormatter(_WithoutValues())
        sys.excepthook = lambda *_: None
        threading.excepthook = _log_thread_error
    else:
        journal.addFilter(lambda record: record.name != __name__)  # Python prints that one itself
    ours, writer = logging.getLogger("companion"), QueueListener(queue, _File(folder))
    ours.setLevel(logging.INFO)
    ours.handlers = [handler, journal]
    writer.start()
    try:
        yield
    except Exception:
        logging.getLogger(__name__).exception("the app has ended")
        raise
    finally:
        ours.handlers = []
        writer.stop()
        writer.handlers[0].close()


def read(folder: Path) -> str:
    """Oldest first."""
    text = ""
    for name in (f"{FILE_NAME}.1", FILE_NAME):
        with suppress(OSError), (folder / name).open(encoding="utf-8", errors="replace") as file:
            text += file.read(2 * LARGEST_BYTES)
    return text


def without_values(value: object) -> str:
    """Only what kind of thing it is: a message's id with its causes, or an error's type."""
    if isinstance(value, ExplainedError):
        value = value.message
    if isinstance(value, Message):
        cause = value.args.get("cause")
        return value.id + (f" ({without_values(cause)})" if isinstance(cause, Message) else "")
    if isinstance(value, OSError) and (code := errno.errorcode.get(value.errno or 0)):
        return f"{type(value).__name__} {code}"
    if isinstance(value, ImportError):  # it names only a module or a library
        return f"{type(value).__name__}: {value}"
    return type(value).__name__


def _log_thread_error(failure: threading.ExceptHookArgs) -> None:
    logging.getLogger(__name__).error("a thread has ended", exc_info=failure.exc_value)


class _WithoutValues(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        kinds = tuple(map(without_values, record.args or ()))
        when = self.formatTime(record, "%Y-%m-%d %H:%M:%S")
        lines = [f"{when} {record.name}: {record.msg % kinds}"]
        if record.exc_info and (error := record.exc_info[1]):
            for frame in traceback.extract_tb(error.__traceback__, -_MOST_FRAMES):
                # A whole path could have a login name in it.
                file = "/".join(Path(frame.filename).parts[-2:])
                lines.append(f"  {file}:{frame.lineno} in {frame.name}")
            lines.append(f"  {without_values(error)}")
        return "\n".join(lines)


class _File(RotatingFileHandler):
    def __init__(self, folder: Path) -> None:
        path = folder / FILE_NAME
        super().__init__(path, maxBytes=LARGEST_BYTES, backupCount=1, encoding="utf-8", delay=True)

    def handleError(self, record: logging.LogRecord) -> None:
        """A full or read-only disk has been reported already, on the screen."""
