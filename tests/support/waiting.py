import time


def eventually(condition, seconds=20):
    """Wait for another thread or process. The limit only ends a test that has already failed."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result
