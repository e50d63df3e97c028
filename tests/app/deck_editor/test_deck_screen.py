import pytest

from kg.decks.reading import read_deck
from tests.app.driver import Player
from tests.decklists import counts


def opened(text):
    return Player().open("#decks").fill("Deck list", text).tap("Save")


def deck(player):
    """The deck as the device has it."""
    return player.reloaded().app.screen.deck


@pytest.fixture
def player():
    return opened("// NAME: Blue\n4 Opt\n1 Talrand, Sky Summoner\n20 Island")


def test_cards_are_grouped_by_type_with_the_rules_that_the_deck_breaks(player):
    for words in ("Creatures 1", "Instants 4", "Lands 20", "Constructed needs at least 60"):
        assert words in player.text


def test_plus_and_minus_are_saved_and_can_be_undone_and_redone(player):
    player.tap("More: Island").tap("Less: Talrand")
    assert counts(deck(player).main) == {"Opt": 4, "Island": 21}
    assert deck(player.press("ctrl+z")).size == 26
    assert deck(player.tap("Undo the last change")).size == 25
    assert deck(player.tap("Redo")).size == 26


def test_a_name_is_completed_and_added_to_the_chosen_section(player):
    player.fill("To", "sideboard").fill("Add a card", "lightning bo").tap("Lightning Bolt")
    assert counts(deck(player).sideboard) == {"Lightning Bolt": 1}


def test_an_unknown_card_moved_to_the_sideboard_is_still_flagged_and_can_be_fixed():
    player = opened("20 Island\n2 Lightnig Bolt")
    player.tap("Lightnig Bolt").tap("All 2 to sideboard")
    assert counts(deck(player).sideboard) == {"Lightnig Bolt": 2}
    assert "Unknown card Lightnig Bolt" in player.text
    assert counts(deck(player.tap("Lightning Bolt")).sideboard) == {"Lightning Bolt": 2}


def test_making_a_commander_changes_the_format_and_changing_it_back_loses_no_card(player):
    before = deck(player)
    player.tap("Talrand").tap("Make commander")
    assert (deck(player).format.key, len(deck(player).commanders)) == ("commander", 1)
    assert deck(player.fill("Format", "constructed")) == before


def test_pasting_again_shows_the_changes_and_keeps_the_name_and_the_old_version(player):
    before = deck(player.fill("Format", "legacy"))
    player.tap("Paste again").fill("Deck list", "3 Opt\n22 Island")
    assert "+2 Island −1 Opt" in player.text
    after = deck(player.tap("Replace the list"))
    assert (after.name, after.format.key, counts(after.main)) == ("Blue", "legacy", {"Opt": 3, "Island": 22})
    assert deck(player.tap("Versions").tap("Restore")) == before


def test_a_deck_is_renamed_and_exported_under_its_name(pool, player):
    player.tap("Rename").submit("Name", title="U/x tempo")
    player.tap("Export").tap("CSV").tap("Download").tap("Arena").tap("Copy")
    assert read_deck(player.host.downloads["U x tempo.csv"], pool).deck == deck(player)
    assert read_deck(player.host.clipboard, pool).deck == deck(player)


def test_a_deleted_deck_comes_back_with_undo(player):
    player.tap("Duplicate").tap("Delete")
    assert "Blue (2)" not in player.reloaded().text
    assert "Blue (2)" in player.tap("Undo").reloaded().text


def test_a_link_to_a_deck_that_is_gone_says_so():
    assert "may have been deleted" in Player().open("#deck?deck=gone").text


def test_incomplete_cards_and_approximated_lands_are_named():
    text = opened("4 Brazen Borrower\n1 Steady Tortoise\n4 Gaea's Cradle\n20 Island").text
    assert "only the first half Steady Tortoise" in text
    assert "its rules text is missing Brazen Borrower" in text
    assert "approximate Gaea's Cradle" in text


def test_a_card_that_was_filled_in_stays_so_through_undo_and_in_the_next_list():
    player = opened("20 Island\n2 Nonesuch").tap("More: Island").tap("Fill in")
    player.act(player.app.sheet.edit).fill("Type", "Land").tap("Save").tap("Close")
    player.tap("Undo the last change")
    assert [(card.is_land, n) for card, n in deck(player).main] == [(True, 20), (True, 2)]
    text = player.open("#decks").fill("Deck list", "3 Nonesuch").text
    assert "3 cards · 3 lands" in text
    assert "Unknown card" not in text


def test_a_look_up_with_no_network_says_so_and_changes_nothing():
    player = opened("20 Island\n2 Nonesuch")
    before = deck(player)
    assert player.tap("Look up at Scryfall").app.toast.is_error
    assert deck(player) == before


TAGGED = "1 Sol Ring #Rocks\n2 Fire // Ice #Burn #Tempo\n4 Wrath of God\n20 Island"


def test_roles_are_counted_by_copy_and_follow_an_edit():
    player = opened(TAGGED.replace("Fire // Ice", "Electrolyze"))
    assert "1 Ramp 2 Draw 2 Removal 4 Sweepers" in player.text
    assert "Sweepers 3 Wrath of God" in player.tap("Less: Wrath").tap("3 Sweepers").text


def test_categories_come_with_the_list_and_outlast_edits_copies_and_an_undone_deletion():
    player = opened(TAGGED).tap("More: Island").reloaded()
    assert all(words in player.text for words in ("Burn 2 Fire", "Tempo 2 Fire", "Sorceries 4 Wrath"))
    player.tap("Wrath of God").submit("Categories", categories=" wipes, <b>")
    assert "Wipes 4 Wrath" in player.tap("Duplicate").reloaded().text
    copy = player.host.fragment
    assert "<b> 4 Wrath" in player.tap("Delete").tap("Undo").open(copy).reloaded().text


def test_every_card_can_be_searched_within_the_commanders_colours_and_added(player):
    player.tap("Talrand").tap("Make commander").tap("Search all cards")
    player.fill("Name, type or rules text", '"counter target spell"').fill("Mana value", "2")
    assert ("More: Counterspell" in player.html, "More: Mana Tithe" in player.html) == (True, False)
    assert counts(deck(player.tap("More: Counterspell")).main)["Counterspell"] == 1
    player.fill("Only cards in my commander", False).fill("Mana value", "1").tap("More: Mana Tithe")
    assert "don't say what is legal" in player.fill("Name, type or rules text", "f:modern").text
