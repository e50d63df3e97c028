import pytest

from kg.app.decks.store import DeckStore
from kg.decks.samples.catalogue import SAMPLES
from tests.app.driver import File, Player
from tests.decklists import counts

KAALIA = [line for line in SAMPLES["kaalia"].text.splitlines() if line[:1].isdigit()]
UNMARKED = "\n".join(sorted(KAALIA, key=lambda line: line.partition(" ")[2]))


@pytest.fixture
def player():
    return Player().open("#decks")


def saved(player):
    return [each.deck for each in player.app.service(DeckStore).all()]


def test_a_pasted_list_is_summed_up_and_one_tap_saves_and_deals_it(player):
    player.fill("Deck list", "18 Opt\n18 Shock\n24 Island\n\n2 Duress")
    assert "60 cards · 24 lands · sideboard 2" in player.text
    player.tap("Deal a hand")
    assert [(deck.name, deck.size) for deck in saved(player)] == [("Izzet deck", 60)]
    assert player.app.route == "table"


def test_a_sample_is_dealt_with_one_tap(player):
    assert player.tap("Deal Azorius Skies").app.route == "table"


def test_an_unknown_card_is_listed_with_its_line_and_a_tap_fixes_it(player):
    player.fill("Deck list", "20 Island\n4 Lightnig Bolt")
    assert "Line 2: Unknown card Lightnig Bolt" in player.text
    player.tap("Lightning Bolt")
    assert "Unknown" not in player.text
    assert counts(saved(player.tap("Save"))[0].main) == {"Island": 20, "Lightning Bolt": 4}


def test_an_unknown_name_is_shown_as_typed_and_never_as_html(player):
    player.fill("Deck list", "1 Nobody's Card\n1 a<img src=x>&amp;")
    assert "Unknown card Nobody's Card" in player.text
    assert "<img src=x>" not in player.html


def test_the_format_and_name_can_be_changed_before_saving(player):
    player.fill("Deck list", "40 Island").fill("Format", "modern").fill("Name", "  All  blue ")
    assert "Modern needs at least 60" in player.text
    assert [(deck.name, deck.format.key) for deck in saved(player.tap("Save"))] == [("All blue", "modern")]


def test_an_unmarked_commander_is_asked_for_before_the_deal(player):
    player.fill("Deck list", UNMARKED).tap("Deal a hand")
    assert (player.app.sheet.title, saved(player)) == ("Which card is the commander?", [])
    player.tap("Kaalia of the Vast")
    assert (counts(saved(player)[0].commanders), saved(player)[0].size) == ({"Kaalia of the Vast": 1}, 100)
    assert player.app.route == "table"


def test_a_commander_that_the_list_left_out_can_be_typed(player):
    player.fill("Deck list", UNMARKED.replace("1 Kaalia of the Vast\n", "")).tap("Another card")
    player.submit("Name any card", card="kaalia of the v")
    assert "100 cards" in player.text
    assert "Commander: Kaalia of the Vast" in player.text


def test_a_commander_with_partner_is_offered_the_decks_other_partners(player):
    player.fill("Deck list", "98 Island\n1 Tymna the Weaver\n1 Thrasios, Triton Hero")
    player.fill("Format", "commander").tap("Choose").tap("Tymna").tap("Thrasios")
    assert "Commander: Thrasios, Triton Hero and Tymna the Weaver" in player.text


def test_answers_about_one_list_are_not_carried_to_the_next(player):
    player.fill("Deck list", UNMARKED).tap("Kaalia of the Vast")
    assert "Commander: Kaalia of the Vast" in player.text
    player.fill("Deck list", "40 Island")
    assert saved(player.tap("Save"))[0].commanders == ()


@pytest.mark.parametrize(
    ("text", "words"), [("", "Paste a list first"), ("https://moxfield.com/decks/x", "from Moxfield")]
)
def test_what_is_no_list_is_explained_and_not_dealt(player, text, words):
    assert words in player.fill("Deck list", text).tap("Deal a hand").text
    assert (player.app.route, saved(player)) == ("decks", [])


def test_a_file_names_its_deck_and_a_picture_leaves_the_box_as_it_was(player):
    player.fill("Open a file", [File("Blue.txt", "40 Island".encode("utf-16"))])
    player.act(lambda: player.app.screen.receive([File("cat.png", b"\x89PNG")], ""))
    assert "cat.png: That is a picture" in player.text
    assert [(deck.name, deck.size) for deck in saved(player.tap("Save"))] == [("Blue", 40)]


def test_several_dropped_files_are_all_saved_and_the_bad_ones_named(player):
    files = [File("a.txt", "4 Opt"), File("b.csv", "Count,Name\n2,Otp"), File("c.txt", "")]
    player.act(lambda: player.app.screen.receive(files, ""))
    assert [deck.name for deck in saved(player)] == ["b", "a"]
    assert "b.csv, line 2: Unknown card" in player.text
    assert "c.txt: The list is empty." in player.text
