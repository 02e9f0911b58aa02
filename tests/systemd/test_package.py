"""The Debian package, judged by Debian's own tools. scripts/check-installer installs it."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tools.package import deb

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(
    not shutil.which("lintian") and not os.environ.get("CI"), reason="needs Debian's tools"
)


def output(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def test_lintian_has_no_error_and_no_warning(pack):
    assert output("lintian", "--profile", "debian", "--fail-on", "error,warning", pack()) == ""


def test_it_holds_every_system_file_and_scripts_that_run_from_it(pack, tmp_path):
    output("dpkg-deb", "--raw-extract", pack(), tmp_path / "root")
    output("md5sum", "--check", "DEBIAN/md5sums", cwd=tmp_path / "root")
    systemd = tmp_path / "root/usr/lib/sorry-companion/source/systemd"
    names = re.findall(r'^  "(\S+) \d+ /', (systemd / "lib/system-files.sh").read_text(), re.M)
    assert "sorry-companion.service" in names
    for name in names:
        assert (systemd / name).read_bytes() == (ROOT / "systemd" / name).read_bytes()
    assert "--uninstall" in output(systemd / "install", "--help")


def test_it_depends_on_all_that_the_game_needs(pack):
    depends = output("dpkg-deb", "--field", pack(), "Depends").strip().split(", ")
    assert {"libegl1", "espeak-ng", "kbd", "python3.11-venv | python3.13-venv"} <= set(depends)


def test_one_moment_gives_one_package_and_a_later_one_is_newer(pack, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1800000000")
    first = pack()
    contents = first.read_bytes()
    assert pack().read_bytes() == contents
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1800000001")
    older, newer = (output("dpkg-deb", "-f", each, "Version").strip() for each in (first, pack()))
    output("dpkg", "--compare-versions", older, "lt", newer)


def test_the_digest_follows_the_source_and_not_what_running_it_leaves(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "systemd", tmp_path / "systemd")
    monkeypatch.setattr(deb, "CHECKOUT", tmp_path)
    before = deb.digest()
    (tmp_path / "companion/__pycache__").mkdir(parents=True)
    (tmp_path / "companion/__pycache__/app.pyc").touch()
    (tmp_path / "companion/.DS_Store").touch()
    assert deb.digest() == before
    (tmp_path / "companion/app.py").touch()
    assert deb.digest() != before
