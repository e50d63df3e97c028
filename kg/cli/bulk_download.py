"""Download Scryfall's bulk file of Oracle cards, giving up within seconds where it can't be reached."""

import json
import os
from http.client import HTTPException, HTTPResponse
from queue import Empty, SimpleQueue
from threading import Thread
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from kg import __version__
from kg.cards.importing import scryfall
from kg.cli.output import progress
from kg.duel.printed import stand_ins
from kg.errors import RefusedError

ANSWER_SECONDS = 4.0
STALL_SECONDS = 15.0
_FAILURES = (OSError, HTTPException, ValueError)


def download_pool() -> dict[str, bytes]:
    """The files of a pool of today's cards. `KG_SCRYFALL` names another server, or is `off`."""
    api = os.environ.get("KG_SCRYFALL", scryfall.API)
    if api == "off":
        raise RefusedError("KG_SCRYFALL is off")
    try:
        bulk = scryfall.bulk_file(json.loads(_ask(api + scryfall.BULK_PATH)))
        if urlsplit(bulk.address).scheme not in ("https", urlsplit(api).scheme):
            raise RefusedError("the bulk file's address isn't a web address")
        reader, received = scryfall.BulkReader(scryfall.BULK_SOURCE), 0
        with _open(bulk.address, STALL_SECONDS) as reply:
            while data := reply.read(1 << 18):
                reader.feed(data)
                received += len(data)
                progress(received / max(bulk.size, received + 1), "Downloading cards")
        return reader.files(bulk.date, stand_ins())
    except _FAILURES as error:
        raise RefusedError(str(error).rstrip(".")) from error
    finally:
        progress(1)


def _open(address: str, timeout: float) -> HTTPResponse:
    headers = {"User-Agent": f"KingGoldfish/{__version__}", "Accept": "*/*"}
    reply: HTTPResponse = urlopen(Request(address, headers=headers), timeout=timeout)
    return reply


def _ask(address: str) -> bytes:
    """A short reply. A socket's time-out doesn't cover looking the host up, so a thread does the asking."""
    answers: SimpleQueue[bytes | Exception] = SimpleQueue()

    def ask() -> None:
        try:
            with _open(address, 2 * ANSWER_SECONDS) as reply:
                answers.put(reply.read(1 << 20))
        except _FAILURES as error:
            answers.put(error)

    Thread(target=ask, daemon=True).start()
    try:
        answer = answers.get(timeout=ANSWER_SECONDS)
    except Empty:
        raise RefusedError(f"no answer in {ANSWER_SECONDS:g} seconds") from None
    if isinstance(answer, Exception):
        raise answer
    return answer
