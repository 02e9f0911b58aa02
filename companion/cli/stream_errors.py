"""Faults in what a command runs in: a closed or full stream, a folder that cannot be read."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

from companion.language.catalogue import english
from companion.language.errors import ExplainedError
from companion.language.message import Message


def in_english(message: Message) -> str:
    return english().text(message)


def warn(message: Message) -> None:
    click.echo(in_english(message), err=True)


def plug_closed_streams() -> None:
    """Or the next file to be opened would take a stream's number, and be printed into."""
    for number in range(3):
        try:
            os.fstat(number)
        except OSError:
            os.set_inheritable(os.open(os.devnull, os.O_RDWR), True)


def needs(name: str) -> None:
    if {"input": sys.stdin, "output": sys.stdout}[name] is None:
        raise click.ClickException(f"standard {name} is closed")


@contextmanager
def plain_failures() -> Iterator[None]:
    """One line that names the cause, in place of a traceback."""
    try:
        try:
            yield
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except ExplainedError as error:
        raise click.ClickException(str(error)) from error
    except MemoryError as error:
        raise click.ClickException("there is not enough memory") from error
    except UnicodeEncodeError as error:
        advice = "this terminal cannot show a name's letters; set PYTHONIOENCODING=utf-8"
        raise click.ClickException(advice) from error
    except OSError as error:
        with suppress(OSError):  # or Python would try the same output again as it exits
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if error.errno == errno.EPIPE:
            sys.exit(1)
        where = (
            f"{click.format_filename(error.filename)}: " if isinstance(error.filename, str) else ""
        )
        raise click.ClickException(f"{where}{error.strerror or error}") from error
