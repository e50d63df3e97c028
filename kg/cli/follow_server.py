"""Serve the site, and to that page alone the growing log and the card names."""

import json
import secrets
import time
from http import HTTPStatus
from pathlib import Path
from typing import cast
from urllib.parse import parse_qs, urlsplit

from kg.arena.cards.database import read_names
from kg.arena.log.tail import PIECE_BYTES
from kg.cli.site_server import SiteHandler, SiteServer
from kg.codec import to_json
from kg.errors import RefusedError

_WAIT_SECONDS = 15
_LOOK_SECONDS = 0.1
_NO_DATABASE = "Arena's card database wasn't found. Give its path to kg follow with --names."


class FollowServer(SiteServer):
    """`link` opens the page with a secret that is new at each start."""

    def __init__(self, site: Path, port: int, log: Path, names: Path | None) -> None:
        super().__init__(site, port, _Handler)
        self.log, self.names = log, names
        self.secret = secrets.token_urlsafe(24)

    @property
    def link(self) -> str:
        # A browser sends no fragment to any server, so the secret is in no request line or referrer.
        return f"{self.address}#arena?follow={self.secret}"


class _Handler(SiteHandler):
    @property
    def _follow(self) -> FollowServer:
        return cast(FollowServer, self.server)

    def parse_request(self) -> bool:
        """Turn away other sites' pages, and other host names that have been pointed at this machine."""
        if not super().parse_request():
            return False
        host, port = self.headers.get("Host", ""), self._follow.server_port
        is_ours = host in (f"localhost:{port}", f"127.0.0.1:{port}")
        if not is_ours or self.headers.get("Origin", f"http://{host}") != f"http://{host}":
            self.send_error(HTTPStatus.FORBIDDEN, "kg follow serves only its own page")
            return False
        return True

    def end_headers(self) -> None:
        self.send_header("X-Frame-Options", "DENY")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        super().end_headers()

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        if address.path not in ("/follow/log", "/follow/names"):
            super().do_GET()
            return
        given = self.headers.get("Authorization", "").encode(errors="replace")
        if not secrets.compare_digest(given, f"Bearer {self._follow.secret}".encode()):
            self._send(HTTPStatus.FORBIDDEN, b"This link is out of date. Open the one that kg follow prints.")
            return
        try:
            if address.path == "/follow/log":
                self._send_log(parse_qs(address.query))
            else:
                self._send_names()
        except RefusedError as error:
            self._send(HTTPStatus.CONFLICT, str(error).encode(errors="replace"))

    def _send(self, status: HTTPStatus, body: bytes, log_size: int = 0) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.send_header("Log-Size", str(log_size))
        self.end_headers()
        self.wfile.write(body)

    def _send_log(self, query: dict[str, list[str]]) -> None:
        """A piece of the log `from` a byte. While its size is the `known` one, wait a while for a change."""
        start, known = (query.get(key, [absent])[0] for key, absent in (("from", "0"), ("known", "")))
        if not (start.isascii() and start.isdigit() and len(start) < 16):
            raise RefusedError("'from' must be a number of bytes.")
        deadline = time.monotonic() + _WAIT_SECONDS
        while str(size := self._log_size()) == known and time.monotonic() < deadline:
            time.sleep(_LOOK_SECONDS)
        self._send(HTTPStatus.OK, self._log_piece(int(start)), size)

    def _log_size(self) -> int:
        try:
            return self._follow.log.stat().st_size
        except OSError:  # as Arena starts, there is no log for a moment
            return 0

    def _log_piece(self, start: int) -> bytes:
        try:
            # Opened for each piece, as Arena on Windows can't rename a file that is held open.
            with self._follow.log.open("rb") as file:
                file.seek(start)
                return file.read(PIECE_BYTES)
        except FileNotFoundError:
            return b""
        except OSError as error:
            raise RefusedError(f"kg follow can't read the log: {error.strerror}.") from error

    def _send_names(self) -> None:
        try:
            if self._follow.names is None:
                raise RefusedError(_NO_DATABASE)
            answer = to_json(read_names(self._follow.names))
        except RefusedError as error:
            answer = {"cards": {}, "problem": str(error)}
        self._send(HTTPStatus.OK, json.dumps(answer).encode())
