"""Records whatever is new in the spoken messages: python -m tools.studio.record [LANGUAGE ...]"""

import os

import click

from companion.language.languages import LANGUAGES
from tools.studio.takes import Tape


@click.command(help=__doc__)
@click.argument("languages", nargs=-1, type=click.Choice(LANGUAGES))
@click.option("--jobs", type=click.IntRange(1), default=os.cpu_count(), help="Cores to use.")
def main(languages, jobs):
    for language in languages or LANGUAGES:
        Tape(language).record_what_is_missing(jobs)


if __name__ == "__main__":
    main()
