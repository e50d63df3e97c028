"""Run one of the tests' own servers for a while."""

import threading
from contextlib import contextmanager


@contextmanager
def running(server):
    with server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
