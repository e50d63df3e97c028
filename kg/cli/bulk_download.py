"""Download Scryfall's bulk files, giving up within seconds where they can't be reached."""

import json
import os
import ssl
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from kg import __version__
from kg.cards.importing import scryfall
from kg.cli.output import progress, warn
from kg.duel.printed import stand_ins
from kg.errors import RefusedError

ANSWER_SECONDS = 4.0
STALL_SECONDS = 15.0
# python.org's Python for macOS trusts no certificate until its user installs some. macOS keeps its own here.
SYSTEM_CERTIFICATES = Path("/etc/ssl/cert.pem")
_PATIENCE = 10  # times as long, when nothing but Scryfall's cards will do
_FAILURES = (OSError, HTTPException, ValueError)


def download_pool(insist: bool = False) -> dict[str, bytes]:
    """The files of a pool of today's cards.

    Without Default Cards it has one printing of each card, and a warning says so. With `insist` that is
    refused, and Scryfall gets longer to answer.
    """
    reader, patience = scryfall.BulkReader(scryfall.ORACLE_SOURCE), _PATIENCE if insist else 1
    date = _download(scryfall.ORACLE_CARDS, reader, "Downloading cards", patience)
    without_printings = {} if insist else reader.files(date, stand_ins())
    try:
        _download(scryfall.DEFAULT_CARDS, reader, "Downloading printings", patience)
    except RefusedError as error:
        if insist:
            raise
        warn(f"Couldn't get the printings from Scryfall ({error}). Most of Arena's cards will have no name.")
        return without_printings
    return reader.files(date, stand_ins(), scryfall.BOTH_SOURCE)


def chosen_api() -> str:
    """Scryfall's address, or the one that `KG_SCRYFALL` gives. Refuses when that is `off`."""
    if (api := os.environ.get("KG_SCRYFALL", scryfall.API)) == "off":
        raise RefusedError("KG_SCRYFALL is off")
    return api


def _download(path: str, reader: scryfall.BulkReader, label: str, patience: int) -> str:
    """Feed one bulk file to the reader, and give its date."""
    api = chosen_api()
    try:
        bulk, received = scryfall.bulk_file(json.loads(_ask(api + path, patience * ANSWER_SECONDS))), 0
        if urlsplit(bulk.address).scheme not in ("https", urlsplit(api).scheme):
            raise RefusedError("the bulk file's address isn't a web address")
        with _open(bulk.address, patience * STALL_SECONDS) as reply:
            while data := reply.read(1 << 18):
                reader.feed(data)
                received += len(data)
                progress(received / max(bulk.size, received + 1), label)
        reader.end_file()
        return bulk.date
    except _FAILURES as error:
        raise RefusedError(str(error).rstrip(".")) from error
    finally:
        progress(1)


def _open(address: str, timeout: float) -> HTTPResponse:
    headers = {"User-Agent": f"KingGoldfish/{__version__}", "Accept": "*/*"}
    trust = ssl.create_default_context()
    if SYSTEM_CERTIFICATES.is_file():
        trust.load_verify_locations(SYSTEM_CERTIFICATES)
    reply: HTTPResponse = urlopen(Request(address, headers=headers), timeout=timeout, context=trust)
    return reply


def _ask(address: str, seconds: float) -> bytes:
    """A short reply. A socket's time-out doesn't cover looking the host up, so a thread does the asking."""
    answers: SimpleQueue[bytes | Exception] = SimpleQueue()

    def ask() -> None:
        try:
            with _open(address, 2 * seconds) as reply:
                answers.put(reply.read(1 << 20))
        except _FAILURES as error:
            answers.put(error)

    Thread(target=ask, daemon=True).start()
    try:
        answer = answers.get(timeout=seconds)
    except Empty:
        raise RefusedError(f"no answer in {seconds:g} seconds") from None
    if isinstance(answer, Exception):
        raise answer
    return answer
