"""The commands that list, delete, back up and restore games and people."""

import json
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from companion.cli.options import upgrade_text_files, with_data_dir
from companion.cli.stream_errors import in_english, needs, warn
from companion.language.message import Message
from companion.store.backup import read_backup, restore_backup, write_backup
from companion.store.errors import StoreError
from companion.store.games.export import exported
from companion.store.games.game_store import GameStore
from companion.store.games.records import SHORT_ID
from companion.store.games.saved_games import SavedGames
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
        click.echo(json.dumps(exported(game, saved.people())))


@click.command()
@with_data_dir
def games(data_dir: Path) -> None:
    """List the saved games, unfinished ones first."""
    with _reading(data_dir) as saved:
        for game_id in saved.all_games():
            try:
                game = saved.load(game_id)
            except StoreError as error:
                click.echo(f"{game_id[:SHORT_ID]}  {error}", err=True)
                continue
            if game is None:
                continue
            everyone = in_english(Message("players", players=Names.of(game).players()))
            winners = Names.at_the_win(game).players(game.state.winners)
            outcome = (
                f"{in_english(Message('players', players=winners))} won"
                if winners
                else "unfinished"
            )
            click.echo(f"{game.id[:SHORT_ID]}  {game.edition.name}: {everyone}; {outcome}")


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print a list of objects.")
@with_data_dir
def people(as_json: bool, data_dir: Path) -> None:
    """List the remembered people, most recent first."""
    with _reading(data_dir) as saved:
        tallies = saved.people().tallies.values()
    if as_json:
        listed = [
            {"name": each.person.name, "games": each.games, "wins": each.wins} for each in tallies
        ]
        click.echo(json.dumps(listed))
        return
    for each in tallies:
        counts = in_english(Message("people.counts", games=each.games, wins=each.wins))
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
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@with_data_dir
def backup(file: Path, data_dir: Path) -> None:
    """Write the games, people, editions and settings to one file."""
    upgrade_text_files(data_dir)
    with _reading(data_dir) as saved:
        click.echo(f"Backed up {in_english(write_backup(saved, file.expanduser()).message)}.")


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@with_data_dir
def restore(file: Path, data_dir: Path) -> None:
    """Add what the data folder lacks from a backup. Stop the app first."""
    with _writing(data_dir) as store:
        added = restore_backup(store, read_backup(file.expanduser()))
        listed = in_english(added.message)
        click.echo(f"Added {listed}." if any(added) else "There was nothing to add.")
        for one, other in store.people().namesakes():
            twice = f"Two people are called {one.name}."
            if not (sys.stdin and sys.stdin.isatty()):
                click.echo(f"{twice} If they are one, join them under All games, People.")
            elif store.people().may_merge(one.id, other.id) and click.confirm(
                f"{twice} Are they one person?"
            ):
                store.merge(one.id, other.id)


COMMANDS = (export, games, people, delete_game, backup, restore)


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
