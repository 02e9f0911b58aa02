"""The commands that list, delete, back up and restore games and people."""

import io
import json
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from companion.cli.options import FILE_OR_DASH, upgrade_text_files, with_data_dir
from companion.cli.stream_errors import in_english, needs, warn
from companion.language.message import Message
from companion.rules.game import Game
from companion.store.backup import (
    make_backup,
    put_backup,
    read_backup,
    read_backup_from,
    write_backup,
)
from companion.store.errors import plain_errors
from companion.store.family_board import members
from companion.store.games.export import exported
from companion.store.games.game_store import GameStore
from companion.store.games.records import SHORT_ID
from companion.store.games.saved_games import SavedGames
from companion.store.games.table_of_games import as_csv, each_game, rows_of
from companion.store.people import People
from companion.store.restoring import restore_backup
from companion.words.names import Names


@click.command()
@click.option("--game", "wanted", metavar="ID", help="A game that `games` lists.")
@with_data_dir
def export(wanted: str | None, data_dir: Path) -> None:
    """Print the latest game, or another, as JSON."""
    needs("output")
    with _reading(data_dir) as saved:
        game = saved.latest() if wanted is None else saved.load(_find(saved, wanted))
        if game is None:
            raise click.ClickException(f"no game has been saved in {data_dir}")
        text = json.dumps(exported(game, saved.people()))
    click.echo(text)


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print a list of objects, the latest first.")
@click.option("--csv", "as_table", is_flag=True, help="Print a row for each player in each game.")
@with_data_dir
def games(as_json: bool, as_table: bool, data_dir: Path) -> None:
    """List the saved games, unfinished ones first."""
    if as_json and as_table:
        raise click.UsageError("give --json or --csv, and not both")
    # All is read before any is printed, since a pager could otherwise hold up a deletion.
    printed: str | bytes
    with _reading(data_dir) as saved:
        if as_json:
            printed = json.dumps(rows_of(saved)) + "\n"
        elif as_table:
            printed = as_csv(rows_of(saved))
        else:
            known = saved.people()
            printed = "".join(_line(game, known) for game in each_game(saved, saved.all_games()))
    click.echo(printed, nl=False)


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print a list of objects.")
@with_data_dir
def people(as_json: bool, data_dir: Path) -> None:
    """List the remembered people, most recent first."""
    with _reading(data_dir) as saved:
        known = saved.people()
    if as_json:
        streaks = {each.person.id: each.streak for each in members(known)}
        listed = [
            {
                "name": each.person.name,
                "games": each.games,
                "wins": each.wins,
                "streak": streaks[id],
                "robot_games": each.robot_games,
                "robot_wins": each.robot_wins,
            }
            for id, each in known.tallies.items()
        ]
        click.echo(json.dumps(listed))
        return
    for each in known.tallies.values():
        counts = in_english(Message("people.counts", games=each.games, wins=each.wins))
        if each.robot_games:
            apart = Message("people.counts", games=each.robot_games, wins=each.robot_wins)
            counts += f" (against robots alone: {in_english(apart)})"
        click.echo(f"{each.person.name}: {counts}")


@click.command("delete-game")
@click.argument("wanted", metavar="ID")
@with_data_dir
def delete_game(wanted: str, data_dir: Path) -> None:
    """Delete a game that `games` lists, for good. Stop the app first."""
    with _reading(data_dir) as saved:
        game_id = _find(saved, wanted)
    with _writing(data_dir) as store:
        store.delete(game_id)
    click.echo(f"Game {game_id[:SHORT_ID]} is deleted.")


@click.command()
@click.argument("file", type=FILE_OR_DASH)
@with_data_dir
def backup(file: str, data_dir: Path) -> None:
    """Write the games, people, editions and settings to one file, or with - to standard output."""
    if file == "-":
        needs("output")
        if sys.stdout.isatty():
            raise click.UsageError("a backup is not text, so send it to a file or a pipe")
    upgrade_text_files(data_dir)
    with _reading(data_dir) as saved:
        if file == "-":
            data, (_, notes) = make_backup(saved)
            click.echo(data, nl=False)
        else:
            contents, notes = write_backup(saved, Path(file).expanduser())
            click.echo(f"Backed up {in_english(contents.message)}.")
    for note in notes:
        warn(note)


@click.command("put-backup", hidden=True)
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def put_backup_file(file: Path) -> None:
    """Write what `backup -` sends to FILE, as `backup FILE` would. The appliance uses it."""
    if not (data := sys.stdin.buffer.read()):
        sys.exit(1)  # the sender has said why
    with plain_errors():
        contents = read_backup_from(io.BytesIO(data)).contents
        notes = put_backup(data, file)
    click.echo(f"Backed up {in_english(contents.message)}.")
    for note in notes:
        warn(note)


@click.command()
@click.argument("file", type=FILE_OR_DASH)
@with_data_dir
def restore(file: str, data_dir: Path) -> None:
    """Add what the data folder lacks from a backup, or with - from standard input.

    Stop the app first.
    """
    if file == "-":
        needs("input")
        if sys.stdin.isatty():
            raise click.UsageError("standard input is a terminal, and not a backup")
    with _writing(data_dir) as store:
        if file == "-":
            news = restore_backup(store, read_backup_from(sys.stdin.buffer))
        else:
            news = restore_backup(store, read_backup(Path(file).expanduser()))
        click.echo("\n".join(map(in_english, news)) or "There was nothing to add.")
        for one, other in store.people().namesakes():
            twice = f"Two people are called {one.name}."
            if not (sys.stdin and sys.stdin.isatty()):
                page, button = map(
                    in_english, (Message("sticker-book", count=2), Message("same-name"))
                )
                click.echo(f'{twice} If they are one, tap "{button}" in the {page}.')
            elif store.people().may_merge(one.id, other.id) and click.confirm(
                f"{twice} Are they one person?"
            ):
                store.merge(one.id, other.id)


COMMANDS = (export, games, people, delete_game, backup, put_backup_file, restore)


def _line(game: Game, known: People) -> str:
    everyone = in_english(Message("players", players=Names.of(game).players()))
    outcome = "unfinished"
    if winners := Names.at_the_win(game).players(game.state.winners):
        outcome = f"{in_english(Message('players', players=winners))} won"
    if not known.counts(game.id):
        outcome += " (played twice, and the other counts)"
    return f"{game.id[:SHORT_ID]}  {game.edition.name}: {everyone}; {outcome}\n"


@contextmanager
def _reading(data_dir: Path) -> Iterator[SavedGames]:
    with closing(SavedGames(data_dir)) as saved:
        saved.on_problem = warn
        yield saved


@contextmanager
def _writing(data_dir: Path) -> Iterator[GameStore]:
    with closing(GameStore(data_dir)) as store:
        store.on_problem = warn
        upgrade_text_files(data_dir)
        yield store


def _find(saved: SavedGames, wanted: str) -> str:
    start = wanted.strip().lower()
    ids = [each for each in saved.all_games() if start and each.startswith(start)]
    if len(ids) != 1:
        raise click.ClickException(f"{len(ids)} games have an id that begins {wanted!r}")
    return ids[0]
