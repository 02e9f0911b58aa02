"""The appliance gets the very packages that these tests ran against."""

from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

CONSTRAINTS = Path(__file__).parents[2] / "systemd" / "constraints.txt"


def needed_by(name):
    for need in map(Requirement, metadata.requires(name) or ()):
        if not need.marker or need.marker.evaluate({"extra": ""}):
            yield canonicalize_name(need.name)
            yield from needed_by(need.name)


def test_every_package_that_the_game_needs_is_pinned_to_the_version_under_test():
    lines = [line for line in CONSTRAINTS.read_text().splitlines() if not line.startswith("#")]
    pins = {canonicalize_name(name): pin for name, pin in (line.split("==") for line in lines)}
    in_use = {name: str(Version(metadata.version(name))) for name in needed_by("sorry-companion")}
    assert "kivy" in in_use
    assert {name: pins.get(name) for name in in_use} == in_use
