"""`sorry-companion` and its commands. Only `play` loads Kivy."""

import gc
import json
import re
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from companion.cli.options import check_teams, with_data_dir, with_language, with_ways
from companion.cli.simulate import simulate
from companion.cli.surroundings import needs, plain_failures, plug_closed_streams
from companion.editions.model import COLOURS, Colour
from companion.language.catalogue import english
from companion.language.languages import ENGLISH
from companion.language.message import Message
from companion.rules.seats import TALKS
from companion.store.games.database import StoreError

if TYPE_CHECKING:
    from companion.store.games.archive import Archive


class _PlayByDefault(click.Group):
    """Lets `play` be left out, and `--data-dir` stand before any command."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        leading = (
            2
            if args[:1] == ["--data-dir"]
            else int(bool(args) and args[0].startswith("--data-dir="))
        )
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


def _in_english(message: Message) -> str:
    return english().text(message)


def _archive(data_dir: Path) -> "Archive":
    from companion.store.games.archive import Archive

    archive = Archive(data_dir)
    archive.on_problem = lambda problem: click.echo(_in_english(problem), err=True)
    return archive


def _parse_players(_ctx: click.Context, _param: click.Parameter, text: str | None) -> list[Colour]:
    if text is None:
        return []
    names = [name.strip().lower() for name in text.split(",")]
    for name in names:
        if name not in COLOURS:
            raise click.BadParameter(f"{name!r} is not one of {', '.join(COLOURS)}")
        if names.count(name) > 1:
            raise click.BadParameter(f"{name} is named twice")
    if len(names) < 2:
        raise click.BadParameter("a game needs two to four colours, such as red,blue")
    return [colour for name in names for colour in COLOURS if colour == name]


def _parse_size(
    _ctx: click.Context, _param: click.Parameter, text: str | None
) -> tuple[int, int] | None:
    if text is None:
        return None
    match = re.fullmatch(r"(\d{3,4})[xX\N{MULTIPLICATION SIGN}](\d{3,4})", text.strip())
    if not match or not all(240 <= int(side) <= 4096 for side in match.groups()):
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
    "--talk",
    type=click.Choice(TALKS, case_sensitive=False),
    help="With --edition: how much is said.  [default: teach]",
)
@with_language("For this run, in place of the setting.")
@with_ways
@click.option("--seed", type=int, help="Repeatable shuffles and spins.")
@with_data_dir
@click.option("--size", metavar="WxH", callback=_parse_size, help="Window size, such as 800x480.")
@click.option("--fullscreen", is_flag=True, help="Fill the screen.")
@click.option("--appliance", is_flag=True, help="Fill the screen, and set up on the first boot.")
@click.option("--mute", is_flag=True, help="No sound.")
@click.option("--no-animation", is_flag=True, help="No animations and no waits.")
@click.option("--serial", metavar="PORT", help="The button box's serial port.")
def play(edition: str | None, players: list[Colour], **options: Any) -> None:
    """Open the app, on the unfinished game if there is one."""
    gc.disable()  # loading leaves next to no garbage; `run` turns it on again
    from companion.app import Flags, run
    from companion.store.config.edition_files import load_edition, outside_file
    from companion.store.config.settings import serial_port_from

    if (edition is None) != (not players):
        raise click.UsageError("--edition and --players go together")
    if options["talk"] and edition is None:
        raise click.UsageError("--talk is for a game that --edition and --players start")
    check_teams(options["teams"], players)
    if not options["power_ups"] and edition is None:
        raise click.UsageError("--no-power-ups is for a game that --edition and --players start")
    if options["serial"] is not None:
        options["serial"] = serial_port_from(options["serial"])
    if edition is not None:
        options["edition"] = load_edition(edition, options["data_dir"])
        options["edition_file"] = outside_file(edition, options["data_dir"])
    run(Flags(players=tuple(players), **options))


@main.command()
@click.option("--game", "wanted", metavar="ID", help="A game that `games` lists.")
@with_data_dir
def export(wanted: str | None, data_dir: Path) -> None:
    """Print the latest game, or another, as JSON."""
    from companion.store.games.export import exported

    needs("output")
    archive = _archive(data_dir)
    if wanted is None:
        game = archive.latest()
    else:
        ids = [each for each in archive.all_games() if each.startswith(wanted.strip().lower())]
        if len(ids) != 1:
            raise click.ClickException(f"{len(ids)} games have an id that begins {wanted!r}")
        game = archive.load(ids[0])
    if game is None:
        raise click.ClickException(f"no game has been saved in {data_dir}")
    click.echo(json.dumps(exported(game)))


@main.command()
@with_data_dir
def games(data_dir: Path) -> None:
    """List the saved games, unfinished ones first."""
    from companion.store.games.record import SHORT_ID
    from companion.words.names import Names

    archive = _archive(data_dir)
    for game_id in archive.all_games():
        try:
            game = archive.load(game_id)
        except StoreError as error:
            click.echo(f"{game_id[:SHORT_ID]}  {error}", err=True)
            continue
        if game is None:
            continue
        names, winners = Names.of(game), game.state.winners
        everyone = _in_english(Message("players", players=names.players()))
        who = _in_english(Message("players", players=names.players(winners))) if winners else ""
        outcome = f"{who} won" if winners else "unfinished"
        click.echo(f"{game.id[:SHORT_ID]}  {game.edition.name}: {everyone}; {outcome}")


@main.command()
@with_language("Of `say` and `reason`.  [default: en]")
@with_data_dir
def referee(language: str | None, data_dir: Path) -> None:
    """Answer one JSON question a line about legal moves."""
    from companion.cli.referee import serve

    needs("input")
    needs("output")
    serve(sys.stdin.buffer, sys.stdout.buffer, data_dir, language or ENGLISH)


@main.command()
@click.option("--show", metavar="NAME", help="Print this edition as a commented file to edit.")
@with_data_dir
def editions(show: str | None, data_dir: Path) -> None:
    """List the editions, or print one."""
    from companion.editions.built_in import BUILT_IN, built_in
    from companion.store.config.edition_files import load_edition, own_editions
    from companion.store.config.edition_text import edition_text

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
        click.echo(_in_english(problem), err=True)


@main.command()
@with_data_dir
def doctor(data_dir: Path) -> None:
    """Check each part of the appliance, and say how to mend what fails."""
    from companion.devices.doctor import Doctor
    from companion.store.config.settings import SettingsFile
    from companion.store.status import running_status

    with closing(SettingsFile(data_dir)) as settings:
        checks = Doctor(data_dir, settings.current, running_status(data_dir)).checks()
    for check in checks:
        click.echo(f"{check.part.title():8} {check.verdict:12} {_in_english(check.result)}")
        if check.mend:
            advice = "To mend it" if check.verdict == "failed" else "To try it"
            click.echo(f"{'':21} {advice}: {_in_english(check.mend)}")
    if settings.problem:
        click.echo(_in_english(settings.problem), err=True)
    sys.exit(any(check.verdict == "failed" for check in checks))


@main.command("download-voice")
@with_data_dir
def download_voice(data_dir: Path) -> None:
    """Fetch the model that records your own names. This alone needs the network."""
    from companion.cli import voice

    voice.download_voice(data_dir)


main.add_command(simulate)
