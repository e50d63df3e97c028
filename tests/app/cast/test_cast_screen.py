import pytest

from kg.app.decks.store import DeckStore
from kg.cards.card import Card
from kg.decks.editing import adjusted, count_of
from kg.views.shell.page import page
from tests.app.driver import Player
from tests.decklists import deck_of

MAIN = (
    "4 Lightning Bolt; 4 Air Elemental; 4 Duress; 8 Island; 8 Mountain; 8 Temple of Epiphany; 24 Ornithopter"
)


def opened(deck):
    player = Player()
    return player.open(f"#cast?deck={player.app.service(DeckStore).add(deck)}")


@pytest.fixture
def player(pool):
    return opened(deck_of(pool, MAIN))


def order(player):
    return [
        line.partition("\t")[0]
        for line in player.tap("Copy as text", "cast-chances").host.clipboard.splitlines()[1:]
    ]


def test_with_no_deck_the_screen_offers_one():
    player = Player().open("#cast").tap("Choose a deck").tap("Izzet")
    assert "Colour sources" in player.text
    assert "marks a simulated figure" in player.text


def test_a_first_estimate_is_shown_before_the_shuffles_and_lies_near_their_answer(pool, monkeypatch):
    player, shown = opened(deck_of(pool, "4 Counterspell; 8 Island; 12 Glacial Fortress; 36 Ornithopter")), []
    screen, call_worker = player.app.screen, player.host.call_worker

    async def watched(worker, message):
        if screen.is_refining:
            shown.append((screen.answer.report.rows[-1].ideal.chance, page(player.app)))
        return await call_worker(worker, message)

    monkeypatch.setattr(player.host, "call_worker", watched)
    assert "first estimate" not in player.tap("More: Island").text
    estimate, html = shown[0]
    assert "first estimate" in html
    report = screen.answer.report  # it and the last one each have their own sampling error
    assert estimate == pytest.approx(report.rows[-1].ideal.chance, abs=2 * report.margin("conditional"))


def test_the_table_leads_with_the_chance_if_held_and_switches_views(player):
    assert "61.0" in player.text
    assert "24.4" in player.tap("Drawn and cast").text
    assert "65.4" in player.tap("Lands only").text


def test_the_choices_survive_a_reload(player):
    player.tap("Draw").tap("6").tap("Lands only").tap("Less: flag")
    assert player.host.fragment.endswith("draw=1&hand=6&view=lands_only&flag=75")
    assert player.reloaded().text == player.text


def test_a_card_that_can_never_be_cast_is_flagged_first_with_its_reason(player):
    assert "0 on every turn. No land makes black mana." in player.text
    assert player.text.partition("3 under 80%")[2].partition("Too few lands")[2].split()[0] == "Duress"


def test_a_column_sorts_and_a_second_tap_turns_it_round(player):
    assert order(player.tap("Spell")) == ["Air Elemental", "Duress", "Lightning Bolt", "Ornithopter"]
    assert order(player.tap("T10"))[0] == "Duress"
    assert order(player.tap("T10"))[0] == "Ornithopter"


def test_a_spell_opens_with_all_three_figures(player):
    assert "1 7 61.0% 24.4% 65.4%" in player.tap("Lightning Bolt").text


def test_a_land_count_changes_the_table_in_place_and_the_deck_only_when_saved(player):
    decks = player.app.service(DeckStore)
    before = player.text
    player.tap("More: Swamp").tap("Less: Island")
    assert "No land makes black" not in player.text
    assert "points)" in player.text
    assert count_of(decks.all()[0].deck, "main", "Swamp") == 0
    assert player.tap("Reset").text == before
    player.tap("More: Swamp").tap("Save to the deck")
    assert count_of(decks.all()[0].deck, "main", "Swamp") == 1
    player.tap("Undo")
    assert count_of(decks.all()[0].deck, "main", "Swamp") == 0
    assert "No land makes black" in player.text


def test_saving_lands_never_overwrites_another_tabs_edit(player, pool):
    other = Player(player.host.shelf)
    decks = other.app.service(DeckStore)
    player.tap("More: Swamp")
    (saved,) = decks.all()
    edited = adjusted(saved.deck, "main", pool.find("Opt"), 1)
    other.act(lambda: decks.save(saved.id, edited, saved.deck))
    assert "Not saved" in player.tap("Save to the deck").text
    assert decks.all()[0].deck == edited


def test_a_name_stays_text_on_the_page_and_in_a_spreadsheet(pool):
    deck = deck_of(pool, MAIN)
    player = opened(adjusted(deck, "main", Card.unknown("=<img src=x onerror=alert(1)>"), 1))
    assert "<img src=x" not in player.html
    assert "\n=" not in player.tap("Copy as CSV", "cast-chances").host.clipboard
    assert "<img src=x" in player.host.clipboard


def test_a_damaged_link_is_explained():
    assert "“view” is not one" in Player().open("#cast?deck=izzet&view=x").text


def test_other_lands_stay_legal_and_a_save_that_breaks_a_rule_says_so(pool):
    player = opened(deck_of(pool, "Command Tower; 97 Island; Opt", commander="Talrand, Sky Summoner"))
    assert "no more copies of Command Tower" in player.tap("More: Command Tower").text
    assert "The deck has 101 cards" in player.tap("More: Island").tap("Save to the deck").text


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("4 Counterspell\n32 Grizzly Bears\n15 Island\n9 Forest", "Add 5 blue and 4 green sources"),
        ("36 Grizzly Bears\n24 Forest", "Your mana looks good"),
        ("42 Colossal Dreadmaw\n18 Forest", "Add about 13 lands"),
    ],
)
def test_the_screen_opens_with_what_to_change(text, advice):
    assert advice in Player().open("#decks").fill("Deck list", text).tap("Save").tap("Mana").text


def test_a_card_that_costs_less_is_not_flagged_and_says_so(pool):
    player = opened(deck_of(pool, "4 Fireblast; 20 Mountain; 36 Ornithopter"))
    assert "none under 80%" in player.text
    assert "or a lower cost: Fireblast (~9" in player.text
    assert "With your spells’ help" in player.tap("Fireblast").text
