"""Every link in the docs leads somewhere, and every picture is shown."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]
LINKS = [
    (page, (page.parent / path).resolve() if path else page, anchor)
    for page in PAGES
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text())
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
