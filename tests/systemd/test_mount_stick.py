"""Which disk is taken for a stick, how it is mounted, and that it is always let go."""

import re

import pytest

from hardware.usb_stick import StickError, mounted
from tests.support.stick import FAT, a_stick

BOOT_DISK = "/dev/sdb,usb\n/dev/sdb1,,vfat,,/boot/firmware\n/dev/sdb2,,vfat,SPARE"


@pytest.fixture
def stick():
    with a_stick() as stick:
        yield stick


@pytest.mark.parametrize(
    ("disks", "mounts"),
    [
        (FAT, "-t vfat .* /dev/sda1"),
        ("/dev/sda,usb,exfat,MY\\x20STICK", "-t exfat .* /dev/sda"),
        ("/dev/sda,usb\n/dev/sda1,,vfat,EFI,,2\n/dev/sda2,,exfat,,,900", "-t exfat .* /dev/sda2"),
        ("/dev/sda,usb\n/dev/sda1,,vfat,BOOT,,9\n/dev/sda2,,vfat,,,100", "-t vfat .* /dev/sda2"),
        (f"{BOOT_DISK}\n{FAT}", "-t vfat .* /dev/sda1"),
    ],
)
def test_a_stick_is_mounted_with_nothing_executable_and_only_while_in_use(stick, disks, mounts):
    stick.plug_in(disks)
    with mounted(to_write=True) as folder:
        (line,) = stick.log
    assert re.fullmatch(f"mount {mounts} {folder}", line)
    assert "nosuid,nodev,noexec" in line
    assert stick.log[1:] == ["umount"]


@pytest.mark.parametrize(
    ("disks", "kind"),
    [
        ("/dev/mmcblk,mmc\n/dev/mmcblk1,,vfat", "missing"),
        (BOOT_DISK, "missing"),
        ("/dev/sda,usb\n/dev/sda1,,vfat,bootfs\n/dev/sda2,,ext4,rootfs", "missing"),
        ("/dev/sda,usb\n/dev/sda1,,ntfs", "other-format"),
        (
            "/dev/sda,usb,,,,999\n/dev/sda1,,ntfs,,,990\n/dev/sda2,,vfat,UEFI_NTFS,,1",
            "other-format",
        ),
        (
            "/dev/sda,usb,iso9660,,,999\n/dev/sda1,,iso9660,,,90\n/dev/sda2,,vfat,,,5",
            "other-format",
        ),
        ("/dev/sda,usb\n/dev/sda1,,vfat,RECOVERY,,50\n/dev/sda2,,,,,900", "other-format"),
        ("/dev/sda,usb,ext4", "other-format"),
    ],
)
def test_nothing_else_is_mounted(stick, disks, kind):
    stick.plug_in(disks)
    with pytest.raises(StickError, match=kind), mounted(to_write=False):
        pass
    assert stick.log == []


def test_it_is_let_go_when_the_work_fails(stick):
    with pytest.raises(KeyError), mounted(to_write=True):
        raise KeyError
    assert stick.log[-1] == "umount"


def test_with_nobody_listening_the_stick_is_unreadable(tmp_path, monkeypatch):
    monkeypatch.setattr("hardware.usb_stick.SOCKET", str(tmp_path / "none"))
    with pytest.raises(StickError, match="unreadable"), mounted(to_write=False):
        pass
