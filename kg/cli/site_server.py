"""Serve a built site on this machine alone."""

import sys
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from kg.errors import RefusedError

# Browsers refuse modules and WebAssembly of the wrong type, and some systems' own tables lack these.
_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".css": "text/css",
    ".webmanifest": "application/manifest+json",
    ".toml": "application/toml",
    ".txt": "text/plain; charset=utf-8",
    ".woff2": "font/woff2",
}


class SiteHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    extensions_map = _TYPES

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def list_directory(self, path: object) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests aren't worth a line each."""


class SiteServer(ThreadingHTTPServer):
    """Port 0 takes any free one."""

    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # there it would let a second server take a busy port

    def __init__(self, folder: Path, port: int, handler: type[SiteHandler] = SiteHandler) -> None:
        try:
            super().__init__(("127.0.0.1", port), partial(handler, directory=str(folder)))
        except OSError as error:
            advice = "Is King Goldfish running already? Try --port."
            raise RefusedError(f"Can't serve on port {port}: {error.strerror}. {advice}") from error

    @property
    def address(self) -> str:
        return f"http://localhost:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that hangs up part-way is no error."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)
