import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.cards.card import Card
from kg.decks.deck import Deck, section
from kg.decks.formats import FORMATS
from kg.decks.reading import read_deck
from kg.decks.samples.catalogue import SAMPLES
from kg.decks.writing import EXPORTS, to_arena, to_csv, to_mtgo, to_text
from tests.decklists import as_exported, cards_of, deck_of, sample_deck

AWKWARD = (
    'Island; Fire // Ice; Brazen Borrower; +2 Mace; Henzie "Toolbox" Torre; Lim-Dûl\'s Vault; Pain 101; '
    "Hazmat Suit (Used); Delver of Secrets; _____; Conspiracy; ?Nobody's Card; ?=SUM(A1); "
    "Greed; ?Nonesuch, the Second"
)


@pytest.mark.parametrize("export", EXPORTS.values(), ids=EXPORTS)
@given(data=st.data())
def test_an_export_reads_back_to_the_same_cards_in_every_section(pool, export, data):
    cards = st.sampled_from(cards_of(pool, AWKWARD))
    sizes = ((1, 30), (0, 5), (0, 2), (0, 1), (0, 5))
    sections = [section(data.draw(st.lists(cards, min_size=low, max_size=high))) for low, high in sizes]
    deck = Deck("Mine", FORMATS["commander"], *sections)
    assert read_deck(export.write(deck), pool, deck.format, deck.name).deck == as_exported(deck, export)


def test_each_client_gets_names_as_it_writes_them(pool):
    deck = deck_of(pool, "4 Brazen Borrower; 2 Fire", sideboard="Duress", name="Tempo")
    assert (
        to_arena(deck)
        == "About\nName Tempo\n\nDeck\n4 Brazen Borrower\n2 Fire // Ice\n\nSideboard\n1 Duress\n"
    )
    assert to_mtgo(deck) == "4 Brazen Borrower\n2 Fire/Ice\n\nSideboard\n1 Duress\n"


def test_no_cell_of_a_csv_runs_as_a_formula(pool):
    deck = Deck("@home", FORMATS["modern"], ((Card.unknown("=1+1"), 2),))
    assert list(csv.reader(io.StringIO(to_csv(deck))))[1] == ["2", "'=1+1", "Main", "Modern", "'@home"]
    assert read_deck(to_csv(deck), pool).deck == deck


def test_both_clients_get_a_companion_in_the_sideboard_too(pool):
    deck = deck_of(pool, "60 Plains", sideboard="Duress", companion="Lurrus of the Dream-Den")
    for text in (to_arena(deck), to_mtgo(deck)):
        assert "Sideboard\n1 Duress\n1 Lurrus of the Dream-Den\n" in text


def test_arena_gets_no_maybeboard_and_pasting_again_keeps_it(pool):
    deck = deck_of(pool, "60 Plains")._replace(maybeboard=section(cards_of(pool, "Opt")))
    assert "Opt" not in to_arena(deck)
    assert read_deck(to_text(deck), pool).deck == deck


def test_arena_joins_an_aftermath_card_with_three_slashes(pool):
    deck = deck_of(pool, "Commit; Fire", name="")
    assert to_arena(deck) == "Deck\n1 Commit /// Memory\n1 Fire // Ice\n"
    assert read_deck(to_arena(deck), pool).deck.main == deck.main


@pytest.mark.parametrize("export", EXPORTS.values(), ids=EXPORTS)
@pytest.mark.parametrize("sample", SAMPLES)
def test_a_sample_deck_reads_back_with_its_format_and_commander(pool, export, sample):
    deck = sample_deck(pool, sample)
    assert read_deck(export.write(deck), pool, name=deck.name).deck == deck


def test_a_companion_alone_in_the_sideboard_is_not_taken_for_the_commander(pool):
    deck = deck_of(pool, "99 Plains", companion="Lurrus of the Dream-Den", format="commander")
    assert read_deck(to_mtgo(deck), pool, deck.format).deck.commanders == ()
