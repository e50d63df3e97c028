"""A pytest plugin that plays each written card from its text instead, where that is fully read.

    pytest -p tests.duel.sets.compiled tests/duel/sets

A test may fail just because the compiled card asks its questions in another order, so read each failure.
"""

import json
from functools import cache
from pathlib import Path

import pytest

from kg.cards.card import Card, Face
from kg.cli.pool import open_pool
from kg.duel.lowering.compiler import FULL, compile_card
from kg.duel.sets.registry import card_set, introduce

DATA = Path(__file__).resolve().parents[4] / "shared" / "data"


def _face(data):
    fields = ("name", "mana_cost", "type_line", "oracle_text", "power", "toughness", "loyalty")
    face = Face(*(str(data.get(field) or "") for field in fields))
    return face._replace(colours="".join(colour for colour in "WUBRG" if colour in face.mana_cost))


@cache
def printed():
    fra = json.loads((DATA / "arena" / "cards" / "fra.json").read_text(encoding="utf-8"))["cards"]
    cards = [Card(each["name"], (_face(each), *map(_face, each["faces"])), each["layout"]) for each in fra]
    pool = open_pool(str(DATA / "cards" / "oracle-cards.jsonl.gz"))
    written = {card.name for card in card_set("fra").cards}
    return [card for card in cards if card.name in written] + [
        card for each in card_set("ecl").cards if (card := pool.find(each.name))
    ]


@cache
def fully_read():
    return [card._replace(corrected=True) for card in printed() if compile_card(card).status == FULL]


@pytest.fixture(autouse=True)
def compiled_in_place_of_written():
    introduce(fully_read())


def pytest_terminal_summary(terminalreporter):
    unread = {line.missing for card in printed() for line in compile_card(card).unread}
    terminalreporter.write_line(f"{len(fully_read())} of {len(printed())} written cards were compiled.")
    terminalreporter.write_line(f"Missing: {'; '.join(sorted(unread))}")
