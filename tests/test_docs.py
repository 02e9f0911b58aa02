"""Every link in the docs leads somewhere, every picture is shown, and every example runs."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

pytestmark = pytest.mark.quick

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")]
LINKS = [
    (page, (page.parent / path).resolve() if path else page, anchor)
    for page in PAGES
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text())
]
EXAMPLES = [
    example
    for page in PAGES
    for example in re.findall(r"```console\n\$ (.*)\n([^`]*)```", page.read_text())
]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def test_every_link_leads_somewhere():
    broken = [
        (page.name, target.name, anchor)
        for page, target, anchor in LINKS
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_every_page_and_picture_is_linked_to():
    files = {path for path in (ROOT / "docs").rglob("*") if path.is_file()}
    assert files <= {target for _, target, _ in LINKS}


def run(command, folder):
    program = f'sorry-companion() {{ "{sys.executable}" -m companion "$@"; }}; {command}'
    environment = os.environ | {"SORRY_COMPANION_DATA_DIR": str(folder)}
    done = subprocess.run(
        ["bash", "-c", program],
        cwd=ROOT,
        env=environment,
        capture_output=True,
        text=True,
        check=True,
    )
    return done.stdout


@pytest.mark.parametrize(("command", "shown"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_a_console_example_prints_what_the_docs_show(tmp_path, command, shown):
    """In the docs, an ellipsis stands for any text on that line."""
    printed = run(command, tmp_path)
    assert re.fullmatch(".+".join(map(re.escape, shown.split("…"))), printed), printed


def test_the_changelog_begins_with_this_version(tmp_path):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert re.search(r"^## (.*)", (ROOT / "CHANGELOG.md").read_text(), re.MULTILINE)[1] == version
    assert run("sorry-companion --version", tmp_path).split()[-1] == version
