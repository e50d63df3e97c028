import gzip
import json

import pytest

from kg.decks.deck import SECTIONS
from kg.decks.reading import read_deck
from kg.decks.writing import EXPORTS
from tests.decklists import as_exported, counts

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
        assert read_deck(export.write(deck), oracle, name=deck.name).deck == as_exported(deck, export), row[
            "file"
        ]


@pytest.mark.parametrize("file", ["french-bant.txt", "french-brawl-niv-mizzet.txt"])
def test_a_french_arena_export_is_read_whole_by_a_pool_with_every_printing(shared, oracle, monkeypatch, file):
    with gzip.open(shared / "cards" / "printings.tsv.gz", "rt", encoding="utf-8") as rows:
        printings = {(code, number): name for name, code, number, *_ in (row.split("\t") for row in rows)}
    monkeypatch.setattr(oracle, "printing", lambda code, number: printings.get((code.lower(), number)))
    deck, problems, _ = read_deck((shared / "decks" / "arena" / file).read_bytes(), oracle)
    assert problems == ()
    assert {"Breeding Pool", "Hydroid Krasis", "Forest"} <= counts(deck.main).keys()
