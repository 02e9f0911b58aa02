"""`simulate`: games between robots, and a table of who won."""

import json
import random
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

import click

from companion.cli.options import (
    check_teams,
    upgrade_text_files,
    with_data_dir,
    with_length,
    with_ways,
)
from companion.editions.model import COLOURS
from companion.players.levels import decide
from companion.players.matches import MOST_CARDS, Result, interval, play_match
from companion.rules.board import Board
from companion.rules.lengths import Length
from companion.rules.seats import LEVELS, Level
from companion.store.config.edition_files import load_edition

_PROGRESS_LINES = 10


def _parse_levels(_ctx: click.Context, _param: click.Parameter, text: str) -> list[Level]:
    names = [name.strip().lower() for name in text.split(",")]
    for name in names:
        if name not in LEVELS:
            raise click.BadParameter(f"{name!r} is not one of {', '.join(LEVELS)}")
    if not 2 <= len(names) <= len(COLOURS):
        raise click.BadParameter("a game needs two to four players, such as expert,random")
    return [level for name in names for level in LEVELS if level == name]


def _parse_places(_ctx: click.Context, _param: click.Parameter, text: str | None) -> list[int]:
    places = [] if text is None else [place.strip() for place in text.split(",")]
    for place in places:
        if place not in map(str, range(1, len(COLOURS) + 1)):
            raise click.BadParameter(f"{place!r} is not a place in --players, from 1 to 4")
        if places.count(place) > 1:
            raise click.BadParameter(f"{place} is named twice")
    return list(map(int, places))


@click.command()
@click.option(
    "--edition", metavar="NAME", default="classic", show_default=True, help="A name or a file."
)
@click.option(
    "--players",
    metavar="LEVELS",
    default="expert,random",
    show_default=True,
    callback=_parse_levels,
    help=f"Two to four of {', '.join(LEVELS)}.",
)
@click.option(
    "--games", type=click.IntRange(min=1), default=200, show_default=True, help="How many to play."
)
@with_length
@click.option(
    "--helped",
    metavar="PLACES",
    callback=_parse_places,
    help="Such as 1: these places in --players get the helping hand.",
)
@with_ways
@click.option("--seed", type=int, help="Repeatable games.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
@with_data_dir
def simulate(
    edition: str,
    players: list[Level],
    games: int,
    length: Length,
    helped: list[int],
    seed: int | None,
    as_json: bool,
    data_dir: Path,
    teams: bool,
    power_ups: bool,
) -> None:
    """Play games between robots, who take turns to begin."""
    check_teams(teams, players)
    if max(helped, default=0) > len(players):
        raise click.UsageError(f"--helped {max(helped)} needs that many --players")
    upgrade_text_files(data_dir)
    board = Board(load_edition(edition, data_dir))
    seed = random.randrange(1_000_000) if seed is None else seed
    began = time.perf_counter()
    match = play_match(
        board,
        [partial(decide, level) for level in players],
        games,
        seed,
        teams=teams,
        power_ups=power_ups and board.edition.power_ups,
        length=length,
        hands={place - 1: "usual" for place in helped},
    )
    winners: Counter[int | None] = Counter()
    cards = 0
    for result in _with_progress(match, games):
        winners.update(result.winners or [None])
        cards += result.cards
    seconds = time.perf_counter() - began
    wins, unfinished = [winners[seat] for seat in range(len(players))], winners[None]
    if as_json:
        counts = {"games": games, "wins": wins, "turns": cards, "seconds": round(seconds, 6)}
        click.echo(json.dumps({**counts, "unfinished": unfinished, "seed": seed}))
        return
    noun = "game" if games == 1 else "games"
    click.echo(f"{board.edition.title}: {games:,} {noun}, seed {seed}\n")
    click.echo(_table(players, helped, wins, games))
    click.echo(f"\n{cards / games:,.0f} turns a game, {cards:,} in all, in {seconds:.1f} seconds")
    if unfinished:
        click.echo(f"{unfinished:,} stopped with no winner after {MOST_CARDS:,} turns")


def _with_progress(results: Iterable[Result], games: int) -> Iterator[Result]:
    """A bar on a terminal, and a few plain lines in a file or a pipe."""
    if sys.stderr and sys.stderr.isatty():
        with click.progressbar(results, games, "Playing", file=sys.stderr) as bar:
            yield from bar
        return
    for played, result in enumerate(results, 1):
        if played * _PROGRESS_LINES // games > (played - 1) * _PROGRESS_LINES // games:
            click.echo(f"Played {played:,} of {games:,}", err=True)
        yield result


def _table(players: list[Level], helped: list[int], wins: list[int], games: int) -> str:
    lines = [f"Seat  {'Level':6}  {'Wins':>7}  {'Share':>6}  95% interval"]
    for seat, (level, won) in enumerate(zip(players, wins, strict=True), 1):
        low, high = interval(won, games)
        line = f"{seat:<4}  {level:6}  {won:7,}  {won / games:6.1%}  {low:.1%} to {high:.1%}"
        if seat in helped:
            line += "  helped"
        lines.append(line)
    return "\n".join(lines)
