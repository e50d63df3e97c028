"""A stand-in for Scryfall on this machine, with its documented rules, and ways to misbehave."""

import gzip
import json
import ssl
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

BULK_FILE = "/oracle-cards/oracle-cards-20270105210153.jsonl.gz"
PRINTINGS_FILE = "/default-cards/default-cards-20270105210153.jsonl.gz"
PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 488 680"><rect width="488" height="680" fill="teal"/></svg>'  # noqa: E501
MOST_IDENTIFIERS = 75


def card(name, type_line="Instant", mana_cost="{U}", **fields):
    """A made-up card object in Scryfall's shape."""
    address = f"https://cards.scryfall.io/normal/front/{name.replace(' ', '-')}.jpg?1"
    made = {"object": "card", "name": name, "layout": "normal", "lang": "en", "type_line": type_line}
    return made | {"mana_cost": mana_cost, "oracle_text": "", "image_uris": {"normal": address}} | fields


def two_faced(layout, first, second, **fields):
    name = f"{first['name']} // {second['name']}"
    return {"object": "card", "name": name, "layout": layout, "card_faces": [first, second]} | fields


def json_lines(cards):
    return "".join(json.dumps(each) + "\n" for each in cards).encode()


def collection_reply(cards, identifiers):
    """As at Scryfall, a face's name finds a card and the joined name of both doesn't."""
    by_name = {face["name"].lower(): each for each in cards for face in each.get("card_faces", [each])}
    found = [by_name[asked["name"].lower()] for asked in identifiers if asked["name"].lower() in by_name]
    missed = [asked for asked in identifiers if asked["name"].lower() not in by_name]
    return {"object": "list", "not_found": missed, "data": found[::-1]}


class Asked(NamedTuple):
    path: str
    headers: dict
    body: object
    at: float


class MockScryfall(ThreadingHTTPServer):
    """Each entry of `faults[path]` spoils one reply: a status, `silence`, `cut`, `garbage`, or None.

    `printings` are in Default Cards alone. Hosts in `without_cors` send no CORS headers.
    """

    def __init__(self, cards=(), data_host=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.data_host = data_host or self.url
        self.cards = list(cards)
        self.printings = []
        self.without_cors = set()
        self.faults = {}
        self.asked = []
        self.picture = PICTURE
        self.closing = threading.Event()

    def use_tls(self, folder):
        """Speak HTTPS with a new certificate, and give its file."""
        command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=mock -keyout key.pem -out cert.pem"
        named = ["-addext", "subjectAltName=IP:127.0.0.1"]
        subprocess.run([*command.split(), *named], cwd=folder, check=True, capture_output=True)
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(folder / "cert.pem", folder / "key.pem")
        self.socket = tls.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        return folder / "cert.pem"

    def shutdown(self):
        self.closing.set()
        super().shutdown()

    def handle_error(self, request, client_address):
        """Clients hang up on the faults."""

    def asked_for(self, path):
        return [asked for asked in self.asked if asked.path.startswith(path)]

    def bulk(self, path):
        cards = self.cards if path == BULK_FILE else self.printings + self.cards
        return gzip.compress(json_lines(cards), mtime=0)


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def do_OPTIONS(self):
        self._send(204, b"")

    def do_GET(self):
        files = {"/bulk-data/oracle-cards": BULK_FILE, "/bulk-data/default-cards": PRINTINGS_FILE}
        if path := files.get(self.path):
            about = {
                "object": "bulk_data",
                "type": path.split("/")[1].replace("-", "_"),
                "updated_at": "2027-01-05T21:01:53.804+00:00",
            }
            file = {"jsonl_download_uri": self.server.data_host + path}
            self._reply(about | file | {"compressed_size": len(self.server.bulk(path))})
        elif self.path in files.values():
            self._reply(self.server.bulk(self.path), kind="application/gzip")
        else:
            self._reply(self.server.picture, kind="image/svg+xml")

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        too_many = len(body["identifiers"]) > MOST_IDENTIFIERS
        self._reply(
            collection_reply(self.server.cards, body["identifiers"]), 422 if too_many else 200, asked=body
        )

    def _reply(self, body, status=200, kind="application/json", asked=None):
        self.server.asked.append(Asked(self.path, dict(self.headers), asked, time.monotonic()))
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        fault = (self.server.faults.get(self.path) or [None]).pop(0)
        if not (self.headers["User-Agent"] and self.headers["Accept"]):
            fault = 400
        if fault == "silence":
            self.server.closing.wait()
        elif fault == "cut":
            self._send(status, data, kind, sent=len(data) // 2)
        elif fault == "garbage":
            self._send(status, b"<html>Please log in to the hotel's network</html>", "text/html")
        elif fault:
            self._send(fault, json.dumps({"object": "error", "status": fault}).encode())
        else:
            self._send(status, data, kind)

    def _send(self, status, data, kind="application/json", sent=None):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(data)))
        if self.headers["Host"] not in self.server.without_cors:
            self.send_header("Access-Control-Allow-Origin", "*")
            self.send_header("Access-Control-Allow-Headers", "Content-Type")
        self.end_headers()
        self.wfile.write(data[:sent])
