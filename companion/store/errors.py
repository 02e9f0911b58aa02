"""What goes wrong with the saved games, in words for a family."""

import errno
import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from companion.language.errors import ExplainedError, cause_of
from companion.language.message import Message, verbatim

# Our statements are fixed, so even a plain error means that the file is not as we left it.
_SIGNS_OF_DAMAGE = (
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_TOOBIG,
)
# SQLite calls it a "disk I/O error" when a log's index finds no room on the disk or in memory.
_SHORTAGES = {sqlite3.SQLITE_IOERR_SHMSIZE: errno.ENOSPC, sqlite3.SQLITE_IOERR_SHMMAP: errno.ENOMEM}


class StoreError(ExplainedError):
    """The saved games cannot be used; the message says why."""


class DamageError(StoreError):
    def __init__(self) -> None:
        super().__init__(Message("games.damaged"))


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turn whatever SQLite, a decoder or the disk raises into a `StoreError`.

    Only what is wrong inside a file is a `DamageError`. A machine that fails or runs short is not.
    """
    try:
        yield
    except MemoryError as error:
        raise StoreError(cause_of(error)) from error
    except (UnicodeError, OverflowError, zlib.error, msgspec.DecodeError) as error:
        raise DamageError from error
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)
        # Trixie's SQLite reports a file that ends inside a value as an error of the disk.
        if code & 0xFF in _SIGNS_OF_DAMAGE or code == sqlite3.SQLITE_IOERR_SHORT_READ:
            raise DamageError from error
        if code in _SHORTAGES:
            raise StoreError(verbatim(os.strerror(_SHORTAGES[code]))) from error
        raise StoreError(cause_of(error)) from error
    except OSError as error:
        raise StoreError(cause_of(error)) from error
