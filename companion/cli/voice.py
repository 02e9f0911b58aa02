"""Fetches the voice's model. This is the only part of the companion that uses the network."""

import hashlib
import os
from collections.abc import Iterable
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

import click

from companion.voice import kokoro
from companion.voice.kokoro import ModelFile

_PATIENCE_SECONDS = 60


def download_voice(data_dir: Path) -> None:
    folder = data_dir / kokoro.FOLDER
    try:
        download(folder, kokoro.FILES)
    except click.ClickException:
        with suppress(OSError):
            (folder / kokoro.NOT_FETCHED).touch()
        raise
    (folder / kokoro.NOT_FETCHED).unlink(missing_ok=True)
    click.echo(f"The voice's model is in {folder}, to record your own names and words.")
    if not kokoro.is_installed(data_dir):
        click.echo("It needs ONNX Runtime too: install the companion with its `voice` extra.")


def download(folder: Path, files: Iterable[ModelFile]) -> None:
    """Safe to run twice. A file takes its real name only when all are whole and checked."""
    partial = {
        file: folder / f"{file.name}.{os.getpid()}.part"
        for file in files
        if not _matches(folder / file.name, file)
    }
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for abandoned in folder.glob("*.part"):
            abandoned.unlink()
        for file, path in partial.items():
            click.echo(f"Downloading {file.name} ({file.size // 1000:,} kB)")
            _save(_fetch(file), path)
        for file, path in partial.items():
            path.replace(folder / file.name)
    except OSError as error:
        raise click.ClickException(
            f"The voice could not be saved in {folder}: {error.strerror or error}"
        ) from error
    finally:
        for path in partial.values():
            with suppress(OSError):
                path.unlink()


def _matches(path: Path, file: ModelFile) -> bool:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest() == file.sha256
    except OSError:
        return False


def _fetch(file: ModelFile) -> bytes:
    address = f"{kokoro.SOURCE}/{file.path}"
    try:
        with urlopen(address, timeout=_PATIENCE_SECONDS) as response:
            content: bytes = response.read(file.size + 1)
    except (OSError, HTTPException) as error:
        raise click.ClickException(
            f"{address} could not be downloaded: {getattr(error, 'reason', error)}. "
            "Check the network and try again."
        ) from error
    if hashlib.sha256(content).hexdigest() != file.sha256:
        raise click.ClickException(
            f"{file.name} arrived damaged, or is not the expected version. Try again."
        )
    return content


def _save(content: bytes, path: Path) -> None:
    with path.open("wb") as output:
        output.write(content)
        output.flush()
        os.fsync(output.fileno())
