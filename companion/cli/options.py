"""The options that several commands take."""

import os
from collections.abc import Callable, Sized
from pathlib import Path
from typing import Any, TypeVar

import click
import platformdirs

from companion.cli.stream_errors import warn
from companion.editions.model import COLOURS
from companion.language.languages import LANGUAGES
from companion.rules.lengths import LENGTHS
from companion.store import opening

# It stays text, since a `Path` would make "./-" a dash too.
FILE_OR_DASH = click.Path(dir_okay=False, allow_dash=True)

Command = TypeVar("Command", bound=Callable[..., Any])


def _default_data_dir() -> Path:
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


def upgrade_text_files(data_dir: Path) -> None:
    """For a command that reads editions or settings, or that ends an earlier release's use."""
    for notice in opening.upgrade_text_files(data_dir):
        warn(notice)


def with_language(help: str) -> Callable[[Command], Command]:
    return click.option("--language", type=click.Choice(LANGUAGES, case_sensitive=False), help=help)


def with_ways(command: Command) -> Command:
    teams = click.option("--teams", is_flag=True, help="With four players: opposites are partners.")
    power_ups = click.option(
        "--no-power-ups",
        "power_ups",
        flag_value=False,
        default=True,
        help="Leave out Fire and Ice.",
    )
    return teams(power_ups(command))


def with_length(command: Command) -> Command:
    return click.option(
        "--length",
        type=click.Choice(LENGTHS, case_sensitive=False),
        default="full",
        show_default=True,
        help="A shorter game needs fewer pawns Home.",
    )(command)


def check_teams(teams: bool, players: Sized) -> None:
    if teams and len(players) != len(COLOURS):
        raise click.UsageError("--teams needs four --players")
