import os
import select
import signal
import socket
import subprocess
import sys

# The real app. On SIGUSR1 its screen's loop blocks until a line comes, while its threads run on.
FREEZABLE_APP = """
import signal, sys
from companion.app import kivy_window
from companion.cli.main import main

def freeze():
    print("frozen", file=sys.stderr, flush=True)
    sys.stdin.readline()

signal.signal(signal.SIGUSR1, lambda *_: kivy_window.KivyClock().call_later(0, freeze))
main()
"""


def test_ready_is_sent_only_after_the_first_frame(tmp_path):
    script = """
import os
from companion.cli.main import main
from companion.devices import heartbeat
from companion.ui import window

def run(run=window.run_main_loop):
    from kivy.core.window import Window
    flip = Window.flip
    Window.flip = lambda: (flip(), print("flipped", flush=True))
    run()

window.run_main_loop = run
heartbeat.notify_systemd = lambda message: (print(message, flush=True), os._exit(0))
main()
"""
    command = [sys.executable, "-c", script, "--mute", "--serial", "off", "--data-dir", tmp_path]
    lines = subprocess.check_output(command, text=True, timeout=120).splitlines()
    assert lines.index("flipped") < lines.index("READY=1")


def test_the_watchdog_ping_stops_when_the_screens_loop_does(tmp_path):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(str(tmp_path / "notify"))
        systemd.settimeout(60)
        environment = {
            **os.environ,
            "NOTIFY_SOCKET": str(tmp_path / "notify"),
            "WATCHDOG_USEC": "200000",
        }
        command = [
            sys.executable,
            "-c",
            FREEZABLE_APP,
            "--mute",
            "--serial",
            "off",
            "--data-dir",
            str(tmp_path),
        ]
        with subprocess.Popen(
            command, env=environment, stdin=subprocess.PIPE, stderr=subprocess.PIPE
        ) as app:
            try:
                assert b"READY=1" in systemd.recv(64)
                assert all(b"WATCHDOG=1" in systemd.recv(64) for _ in range(3))
                app.send_signal(signal.SIGUSR1)
                assert b"frozen\n" in iter(app.stderr.readline, b"")
                while select.select([systemd], [], [], 0)[0]:
                    systemd.recv(64)
                assert not select.select([systemd], [], [], 1)[0]
                app.stdin.write(b"\n")
                app.stdin.flush()
                assert b"WATCHDOG=1" in systemd.recv(64)
            finally:
                app.kill()
