import pytest

from kg.decks import editing
from kg.decks.formats import FORMATS
from kg.errors import RefusedError
from tests.decklists import cards_of, counts, deck_of

THRASIOS, TYMNA, TALRAND = "Thrasios, Triton Hero", "Tymna the Weaver", "Talrand, Sky Summoner"


def test_an_unknown_card_moved_to_the_sideboard_is_still_two_and_still_unknown(pool):
    deck = deck_of(pool, "2 ?Nonesuch; 4 Opt")
    deck = editing.moved(deck, deck.main[0][0], "main", "sideboard", 5)
    assert [(card.name, card.is_unknown, n) for card, n in deck.sideboard] == [("Nonesuch", True, 2)]
    assert counts(deck.main) == {"Opt": 4}


def test_a_commander_without_partner_sends_both_partners_to_the_library(pool):
    deck = deck_of(pool, f"{TALRAND}; 97 Island", commander=f"{THRASIOS}; {TYMNA}")
    deck = editing.with_commander(deck, pool.find(TALRAND))
    assert counts(deck.commanders) == {TALRAND: 1}
    assert counts(deck.main) == {"Island": 97, THRASIOS: 1, TYMNA: 1}


def test_a_partner_joins_the_commander(pool):
    deck = editing.with_commander(deck_of(pool, TYMNA, commander=THRASIOS), pool.find(TYMNA))
    assert (counts(deck.commanders), deck.main) == ({THRASIOS: 1, TYMNA: 1}, ())


def test_choosing_a_commander_makes_it_a_commander_deck_and_leaving_the_format_undoes_that(pool):
    plain = deck_of(pool, f"{TALRAND}; 99 Island")
    led = editing.with_commander(plain, pool.find(TALRAND))
    assert led.format.key == "commander"
    assert editing.with_format(led, FORMATS["constructed"]) == plain


def test_a_new_companion_leaves_the_old_in_the_sideboard(pool):
    deck = deck_of(pool, "Yorion, Sky Nomad", companion="Lurrus of the Dream-Den")
    deck = editing.with_companion(deck, deck.main[0][0], "main")
    assert counts(deck.companion) == {"Yorion, Sky Nomad": 1}
    assert counts(deck.sideboard) == {"Lurrus of the Dream-Den": 1, "Yorion, Sky Nomad": 1}


def test_fixing_a_slip_merges_it_with_the_card_in_every_section(pool):
    deck = editing.replaced(deck_of(pool, "2 ?Otp; Opt", sideboard="?Otp"), "Otp", pool.find("Opt"))
    assert (counts(deck.main), counts(deck.sideboard)) == ({"Opt": 3}, {"Opt": 1})


def test_the_last_copy_takes_its_row_with_it_and_differences_say_so(pool):
    opt, shock = cards_of(pool, "Opt; Shock")
    old = deck_of(pool, "Opt")
    new = editing.adjusted(editing.adjusted(old, "main", opt, -1), "sideboard", shock, 2)
    assert new.main == ()
    assert editing.differences(old, new) == [("main", "Opt", -1), ("sideboard", "Shock", 2)]


def test_a_deck_cant_be_edited_past_the_limit(pool):
    with pytest.raises(RefusedError, match="2,000"):
        editing.adjusted(deck_of(pool, "2000 Island"), "sideboard", pool.find("Opt"), 1)
