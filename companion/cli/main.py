"""`sorry-companion` and its commands. Only `play` loads Kivy."""

import re
import sys
import unicodedata
from contextlib import closing
from pathlib import Path
from typing import Any

import click

from companion.cli import records
from companion.cli.options import (
    FILE_OR_DASH,
    check_teams,
    upgrade_text_files,
    with_data_dir,
    with_language,
    with_length,
    with_ways,
)
from companion.cli.referee import serve
from companion.cli.simulate import simulate
from companion.cli.stream_errors import in_english, needs, plain_failures, plug_closed_streams, warn
from companion.editions.built_in import BUILT_IN, built_in
from companion.editions.model import COLOURS, Colour
from companion.editions.validation import LONGEST_NAME
from companion.language.languages import ENGLISH
from companion.person import TALKS
from companion.store import opening
from companion.store.config.edition_files import load_edition, outside_file, own_editions
from companion.store.config.edition_text import edition_text
from companion.store.config.settings import serial_port_from
from companion.store.status import running_status


class _PlayByDefault(click.Group):
    """Lets `play` be left out, and `--data-dir` stand before any command."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        leading = 0
        if args[:1] == ["--data-dir"]:
            leading = 2
        elif args and args[0].startswith("--data-dir="):
            leading = 1
        if args[leading:] and not args[leading].startswith("-"):
            args = [args[leading], *args[:leading], *args[leading + 1 :]]
        elif args[:1] not in (["--help"], ["-h"], ["--version"]):
            args = ["play", *args]
        plug_closed_streams()
        with plain_failures():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with plain_failures():
            return super().invoke(ctx)


def _parse_colours(_ctx: click.Context, _param: click.Parameter, text: str | None) -> list[Colour]:
    if text is None:
        return []
    names = [name.strip().lower() for name in text.split(",")]
    for name in names:
        if name not in COLOURS:
            raise click.BadParameter(f"{name!r} is not one of {', '.join(COLOURS)}")
        if names.count(name) > 1:
            raise click.BadParameter(f"{name} is named twice")
    return [colour for name in names for colour in COLOURS if colour == name]


def _parse_players(ctx: click.Context, param: click.Parameter, text: str | None) -> list[Colour]:
    colours = _parse_colours(ctx, param, text)
    if len(colours) == 1:
        raise click.BadParameter("a game needs two to four colours, such as red,blue")
    return colours


def _parse_names(_ctx: click.Context, _param: click.Parameter, text: str | None) -> tuple[str, ...]:
    parts = () if text is None else unicodedata.normalize("NFC", text).split(",")
    names = tuple(" ".join(part.split()) for part in parts)
    for name in names:
        if len(name) > LONGEST_NAME:
            raise click.BadParameter(
                f"a name has {LONGEST_NAME} characters at most, not {len(name)}"
            )
        if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
            raise click.BadParameter(f"{name!r} has a character that is not text")
    return names


def _parse_size(
    _ctx: click.Context, _param: click.Parameter, text: str | None
) -> tuple[int, int] | None:
    if text is None:
        return None
    match = re.fullmatch(r"(\d{3,4})[xX\N{MULTIPLICATION SIGN}](\d{3,4})", text.strip())
    if not match or not all(240 <= int(pixels) <= 4096 for pixels in match.groups()):
        raise click.BadParameter("expected WIDTHxHEIGHT, each from 240 to 4096, such as 800x480")
    return int(match[1]), int(match[2])


@click.group(cls=_PlayByDefault, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="sorry-companion")
def main() -> None:
    """An unofficial companion for a real Sorry! board. With no command, it plays."""


@main.command()
@click.option("--edition", metavar="NAME", help="With --players: start this edition at once.")
@click.option(
    "--players",
    metavar="COLOURS",
    callback=_parse_players,
    help="Such as red,blue; the first begins.",
)
@click.option(
    "--names",
    metavar="NAMES",
    callback=_parse_names,
    help="Such as Maya,Sam, in the order of --players.",
)
@click.option(
    "--talk",
    type=click.Choice(TALKS, case_sensitive=False),
    help="With --edition: how much is said.  [default: each player's own]",
)
@click.option("--just-deal", is_flag=True, help="With --edition: cards and turn order only.")
@with_length
@click.option(
    "--helped",
    metavar="COLOURS",
    callback=_parse_colours,
    help="Such as red: these of --players get the helping hand.",
)
@with_language("For this run, in place of the setting.")
@with_ways
@click.option("--seed", type=int, help="Repeatable shuffles and spins.")
@with_data_dir
@click.option("--size", metavar="WxH", callback=_parse_size, help="Window size, such as 800x480.")
@click.option("--fullscreen", is_flag=True, help="Fill the screen.")
@click.option(
    "--appliance", "kiosk", is_flag=True, help="Fill the screen, and set up on the first boot."
)
@click.option("--mute", is_flag=True, help="No sound.")
@click.option("--no-animation", is_flag=True, help="No animations and no waits.")
@click.option("--serial", metavar="PORT", help="The button box's serial port.")
def play(edition: str | None, players: list[Colour], helped: list[Colour], **options: Any) -> None:
    """Open the app, on the unfinished game if there is one."""
    from companion.app import Flags, run  # it loads Kivy, which no other command wants

    if (edition is None) != (not players):
        raise click.UsageError("--edition and --players go together")
    given = {
        f"--{flag}": options[flag.replace("-", "_")] for flag in ("talk", "names", "just-deal")
    }
    given |= {"--no-power-ups": not options["power_ups"], "--length": options["length"] != "full"}
    for flag, value in (given | {"--helped": helped}).items():
        if value and edition is None:
            raise click.UsageError(f"{flag} is for a game that --edition and --players start")
    if options["names"] and len(options["names"]) != len(players):
        raise click.UsageError("--names needs one name for each of --players; one may be empty")
    if absent := [colour for colour in helped if colour not in players]:
        raise click.UsageError(f"--helped names {absent[0]}, which is not one of --players")
    check_teams(options["teams"], players)
    options["notices"] = tuple(opening.upgrade_text_files(options["data_dir"]))
    if options["serial"] is not None:
        options["serial"] = serial_port_from(options["serial"])
    if edition is not None:
        options["edition"] = load_edition(edition, options["data_dir"])
        options["edition_file"] = outside_file(edition, options["data_dir"])
    run(Flags(players=tuple(players), helped=tuple(helped), **options))


@main.command()
@with_language("Of `say` and `reason`.  [default: en]")
@with_data_dir
def referee(language: str | None, data_dir: Path) -> None:
    """Answer one JSON question a line about legal moves."""
    needs("input")
    needs("output")
    upgrade_text_files(data_dir)
    serve(sys.stdin.buffer, sys.stdout.buffer, data_dir, language or ENGLISH)


@main.command()
@click.option("--show", metavar="NAME", help="Print this edition as a commented file to edit.")
@with_data_dir
def editions(show: str | None, data_dir: Path) -> None:
    """List the editions, or print one."""
    upgrade_text_files(data_dir)
    if show is not None:
        # As bytes, so that the file is UTF-8 whatever the terminal's encoding.
        click.echo(edition_text(load_edition(show, data_dir)).encode(), nl=False)
        return
    own, problems = own_editions(data_dir)
    listed = [*map(built_in, BUILT_IN), *own]
    width = max(len(edition.name) for edition in listed)
    for edition in listed:
        origin = "built in" if edition.name in BUILT_IN else "your own"
        assumed = ", board assumed" if edition.board_is_assumed else ""
        reported = ", rules reported" if edition.power_ups else ""
        click.echo(f"{edition.name:{width}}  {edition.title} - {origin}{assumed}{reported}")
    for problem in problems:
        warn(problem)


@main.command()
@click.option(
    "--report",
    "report_file",
    metavar="FILE",
    type=FILE_OR_DASH,
    help="Also write what a bug report needs, with no player's name in it. With -, print it.",
)
@with_data_dir
def doctor(report_file: str | None, data_dir: Path) -> None:
    """Check each part of the appliance, and say how to mend what fails."""
    # At the top, these would slow the start of every other command.
    from companion.devices.doctor import Doctor
    from companion.devices.report import report_text, write_report

    with closing(opening.open_settings(data_dir)) as settings:
        examiner = Doctor(data_dir, settings.current, running_status(data_dir))
    checks = examiner.checks()
    is_printed = report_file == "-"
    if is_printed:
        needs("output")
        click.echo(report_text(examiner, checks).encode(), nl=False)
    elif report_file:
        write_report(Path(report_file).expanduser(), examiner, checks)
    for check in checks:
        line = f"{check.part.title():8} {check.verdict:12} {in_english(check.result)}"
        click.echo(line, err=is_printed)
        if check.mend:
            advice = "To mend it" if check.verdict == "failed" else "To try it"
            click.echo(f"{'':21} {advice}: {in_english(check.mend)}", err=is_printed)
    if settings.problem:
        warn(settings.problem)
    sys.exit(1 if any(check.verdict == "failed" for check in checks) else 0)


@main.command("download-voice")
@with_data_dir
def download_voice(data_dir: Path) -> None:
    """Fetch the model that records your own names. This alone needs the network."""
    from companion.cli import voice  # its HTTP client is slow to import

    voice.download_voice(data_dir)


for command in (simulate, *records.COMMANDS):
    main.add_command(command)
