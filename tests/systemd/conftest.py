import zipfile

import pytest

from tools.package import deb


@pytest.fixture
def pack(tmp_path):
    """Makes the real package around one small wheel, as the real ones need a network."""

    def pack(architecture="arm64", words="first"):
        wheel = tmp_path / "sorry_companion-0-py3-none-any.whl"
        with zipfile.ZipFile(wheel, "w") as files:
            files.writestr(zipfile.ZipInfo("words"), words * 20_000)
        return deb.pack([wheel], architecture, tmp_path / words)

    return pack
