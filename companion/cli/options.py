"""The option that every command takes."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])


def _default_data_dir() -> Path:
    import platformdirs

    return platformdirs.user_data_path("sorry-companion")


def with_data_dir(command: Command) -> Command:
    return click.option(
        "--data-dir",
        type=click.Path(file_okay=False, path_type=Path),
        default=_default_data_dir,
        # No shell expands a ~ after an equals sign or inside quotes.
        callback=lambda _ctx, _param, path: Path(os.path.expanduser(path)),  # noqa: PTH111
        envvar="SORRY_COMPANION_DATA_DIR",
        help="Where games and settings live.",
    )(command)
