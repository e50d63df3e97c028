"""Fixtures for every test: the card pools, outside data, and the `kg` command."""

import io
import json
import os
import socket
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from kg.bot.staples import staples
from kg.cli.main import main
from kg.cli.pool import open_pool
from kg.duel.sets import registry

settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("thorough", settings.get_profile("quick"), max_examples=5000, derandomize=False)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.fixture(scope="session", autouse=True)
def no_real_scryfall():
    """Child processes are told not to ask, and in this one Scryfall's hosts can't be looked up."""
    look_up = socket.getaddrinfo

    def guarded(host, *args, **kwargs):
        if "scryfall" in str(host):
            pytest.fail(f"A test tried to reach {host}")
        return look_up(host, *args, **kwargs)

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KG_SCRYFALL", "off")
        patch.setattr(socket, "getaddrinfo", guarded)
        yield


@pytest.fixture(scope="session")
def pool():
    """The snapshot. Its split, adventure and modal cards have only their first face."""
    return open_pool("snapshot")


@pytest.fixture(scope="session")
def shared():
    """The folder of outside data, beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs the outside test data in ../shared/data")
    return folder


@pytest.fixture(scope="session")
def oracle(shared):
    """A pool in Scryfall's shape, with every face, legalities and tokens."""
    return open_pool(str(shared / "cards" / "oracle-cards.jsonl.gz"))


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def kg(capsys, monkeypatch):
    """Run `kg` in this process, on the snapshot unless `--cards` is given: `kg("deck", "-", stdin=…)`."""

    def run(*words, stdin=""):
        argv = [str(word) for word in words]
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        try:
            status = main(argv if "--cards" in argv else [*argv, "--cards", "snapshot"])
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture(scope="module", autouse=True)
def no_introduced_cards_left():
    """Each file starts as a new process would, so that it doesn't matter which ran before it."""
    yield
    registry._introduced.clear()
    registry.introduce([])
    staples.cache_clear()


@pytest.fixture(autouse=True)
def no_compiled_cards_left():
    """A card that one test wrote must not stand in for a card of the same name in the next."""
    yield
    if board := sys.modules.get("tests.duel.board"):
        board.COMPILED.clear()
