"""What a list holds besides its deck, and lists in an unusual order."""

import pytest

from kg.decks.reading import read_deck
from kg.errors import RefusedError
from tests.decklists import counts

SIXTY = "4 Opt\n4 Shock\n28 Island\n24 Mountain\n"


@pytest.mark.parametrize(
    "heading",
    [
        "// Tokens",
        "\nTokens",
        "Tokens (3):",
        "\n#Tokens needed",
        "Emblems",
        "\nExtras:",
        "// Planes",
        "[Tokens]",
    ],
)
def test_what_is_under_a_heading_for_extras_is_no_part_of_the_deck(pool, heading):
    deck, problems, notes = read_deck(f"{SIXTY}{heading}\n2 Soldier\n1 Treasure\n", pool)
    assert (deck.size, deck.sideboard, problems) == (60, (), ())
    assert any("Left out as tokens or other extras: 3" in note for note in notes)


def test_a_token_with_a_cards_name_is_left_out_of_a_deck_that_is_whole_without_it(pool):
    assert read_deck(f"{SIXTY}// Tokens\n2 Llanowar Elves", pool).deck.size == 60


@pytest.mark.parametrize("heading", ["// Tokens", "Tokens (4)"])
def test_cards_that_make_tokens_stay_in_the_deck(pool, heading):
    deck = read_deck(f"{heading}\n4 Raise the Alarm\n\n// Lands\n56 Plains", pool).deck
    assert counts(deck.main) == {"Plains": 56, "Raise the Alarm": 4}


def test_the_deck_goes_on_after_its_tokens(pool):
    assert read_deck(f"// Tokens\n2 Soldier\n\n{SIXTY}", pool).deck.size == 60


@pytest.mark.parametrize("extras", ["2,Soldier,Tokens", "Tokens,,\n2,Soldier,", "1,Jace,Emblems"])
def test_a_sheets_tokens_are_left_out(pool, extras):
    assert read_deck(f"Count,Name,Board\n60,Island,Main\n{extras}", pool).deck.size == 60


def test_a_sideboard_may_stand_above_its_deck(pool):
    deck, _, notes = read_deck(f"11 Duress\n4 Negate\n\n{SIXTY}", pool)
    assert (deck.size, counts(deck.sideboard)) == (60, {"Duress": 11, "Negate": 4})
    assert "before the blank line, are the sideboard" in notes[0]


def test_a_first_group_of_fifteen_is_in_the_deck_when_a_sideboard_follows(pool):
    deck = read_deck("15 Opt\n\n45 Island\n\n15 Duress", pool).deck
    assert (deck.size, counts(deck.sideboard)) == (60, {"Duress": 15})


@pytest.mark.parametrize("header", ["Count,Edition,Condition", "Quantity;Printing;Language"])
def test_a_sheet_without_its_names_is_refused(pool, header):
    rows = "\n4,war,Near Mint\n4,ice,Near Mint\n20,m11,Played\n4,m12,Played"
    with pytest.raises(RefusedError, match="no Name column"):
        read_deck(header + rows.replace(",", ";" if ";" in header else ","), pool)


def test_a_column_of_names_is_found_under_another_heading(pool):
    assert counts(read_deck("Qty,Set,Karte\n4,xln,Opt\n9,m11,Island", pool).deck.main) == {
        "Island": 9,
        "Opt": 4,
    }
