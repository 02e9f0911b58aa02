"""Serves the voice's model to the emulated machine, which may have no way to the real one."""

import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from platformdirs import user_cache_path

from companion.cli.voice import download
from companion.voice import kokoro

# The studio keeps the same voices there.
_FOLDER = user_cache_path("sorry-companion-studio")
# QEMU's address for this computer's loopback.
_HOST = "10.0.2.2"


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        names = (file.name for file in kokoro.FILES if path.endswith(f"/{file.path}"))
        return str(_FOLDER / next(names, "none"))


@contextmanager
def serving_the_model():
    """Yields the address that the machine finds it at."""
    download(_FOLDER, kokoro.FILES)
    with ThreadingHTTPServer(("127.0.0.1", 0), _Files) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{_HOST}:{server.server_port}"
        finally:
            server.shutdown()
