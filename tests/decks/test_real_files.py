import json

import pytest

from kg.decks.deck import SECTIONS
from kg.decks.reading import read_deck
from kg.decks.writing import EXPORTS
from tests.decklists import counts

# A third of a deck, whose partners nothing marks: it is read as the file marks it.
AS_MARKED = {"cockatrice/nikara-and-yannik.cod"}


@pytest.fixture(scope="module")
def real(shared, oracle):
    rows = json.loads((shared / "decks" / "index.json").read_text(encoding="utf-8"))["decks"]
    return [(row, read_deck((shared / "decks" / row["file"]).read_bytes(), oracle).deck) for row in rows]


def test_every_real_file_gives_the_totals_in_its_index(real):
    for row, deck in real:
        expected = row["as_marked" if row["file"] in AS_MARKED else "expected"]
        totals = [sum(counts(deck.part(name)).values()) for name in SECTIONS]
        assert totals == list(expected.values()), row["file"]
    assert len(real) > 100


def test_the_only_unknown_names_in_real_files_are_those_that_the_pool_lacks(real):
    for row, deck in real:
        assert {card.name for card in deck.cards if card.is_unknown} <= set(row["names_not_in_pool"]), row[
            "file"
        ]


@pytest.mark.parametrize("export", EXPORTS.values(), ids=EXPORTS)
def test_every_real_deck_reads_back_unchanged(real, oracle, export):
    for row, deck in real:
        assert read_deck(export.write(deck), oracle, name=deck.name).deck == deck, row["file"]
