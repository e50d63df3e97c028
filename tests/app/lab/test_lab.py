import pytest

from kg.app.decks.store import DeckStore
from kg.app.lab.screen import LabScreen
from kg.app.lab.this_hand import ThisHand
from kg.app.table.screen import TableScreen
from kg.decks.editing import differences
from kg.sim.lab.pairing import swapped
from kg.table.game import Game
from kg.table.setup import Setup
from kg.views.lab.notes import mean
from kg.views.lab.this_hand import this_hand
from tests.app.driver import Document, Player
from tests.decklists import deck_of, sample_deck

BEARS = "14 Forest; 10 Island; 20 Grizzly Bears; 8 Llanowar Elves; 8 Harmonize"


@pytest.fixture
def lab(pool):
    def opened(query="", main=BEARS, **more):
        player = Player()
        player.id = player.app.service(DeckStore).add(deck_of(pool, main, **more))
        return player.open(f"#lab?deck={player.id}{query}")

    return opened


def result(player):
    screen = player.app.service(LabScreen)
    return screen.tabs[screen.tab].job.result


def changes(player):
    new, old = player.app.service(DeckStore).versions(player.id)[:2]
    return [(name, by) for _, name, by in differences(old.deck, new.deck)]


def test_bond_lands_enter_untapped_against_two_opponents(lab):
    player = lab("&turns=1", main="24 Spire Garden; 36 Llanowar Elves")
    assert result(player)["mana_used"][0] == 0
    assert result(player.fill("Opponents", "2"))["mana_used"][0] > 0.99
    assert "2 opponents" in player.reloaded().text
    assert len(player.tap("On curve").app.service(TableScreen).view.others) == 2


def test_with_no_deck_the_lab_offers_one():
    assert "Mana used by turn 4" in Player().open("#lab").tap("Choose a deck").tap("Izzet").text


def test_ramp_stands_beside_the_lands_only_figure_and_is_listed(lab):
    player = lab().fill("With ramp", True)
    assert f"{mean('mana_used', result(player)['mana_used'])} with lands only" in player.text
    assert "Llanowar Elves 1 mana a turn, from the next turn." in player.text


def test_the_keep_rule_can_be_edited_and_lives_in_the_address(lab):
    player = lab()
    sevens = dict(result(player)["spreads"]["kept"])[7]
    player.tap("More: fewest lands in 7 cards").tap("On the draw")
    assert "keep=3-5" in player.host.fragment
    assert dict(result(player)["spreads"]["kept"])[7] < sevens - 150
    assert result(player.reloaded()) | {"seconds": 0} == result(player) | {"seconds": 0}


@pytest.mark.parametrize(
    ("query", "cause"),
    [("&games=many", "games must be"), ("&turns=99", "turns must be"), ("&keep=9", "keep rule")],
)
def test_a_bad_address_says_what_is_wrong(lab, query, cause):
    assert cause in lab(query).text


def test_an_outcome_deals_one_of_its_games_on_the_table(lab):
    player = lab("&draw=1")
    seeds = set()
    for _ in range(3):
        game = player.tap("Flooded").app.service(TableScreen).game
        me = game.state.seats[0]
        seen = [*me.hand, *me.library[-5:]]  # turn 1 has had its draw
        assert sum(piece.card.is_land for piece in seen) >= 7
        seeds.add(game.setup.seed)
        player.open(f"#lab?deck={player.id}&draw=1")
    assert len(seeds) == 3
    assert len(player.tap("Play a game with 5 cards").app.service(TableScreen).game.view().me.hand) == 5 + 1


def test_a_deck_is_compared_with_its_earlier_version_or_any_other(lab, pool):
    player = lab("&tab=compare")
    assert "Nothing to compare with yet" in player.text
    decks = player.app.service(DeckStore)
    deck = decks.get(player.id).deck
    decks.save(player.id, swapped(deck, pool.find("Island"), pool.find("Forest"), 2), deck)
    player.open(player.host.fragment)
    assert "+2 Forest" in player.text
    assert result(player)["mana_used"][1] > 0
    assert result(player.fill("Version", "0"))["mana_used"] == [0, 0, 0]
    player.act(player.app.service(LabScreen).tabs["compare"].choose_deck).tap("Skies")
    assert "unpaired" in player.reloaded().text


def test_the_land_count_names_its_swaps_which_can_be_changed_and_used(lab):
    player = lab("&tab=lands")
    before = result(player)["rows"][2]["mana_used"][0]
    assert result(player.fill("Out", "Island"))["rows"][2]["mana_used"][0] > before
    player.tap("Use 23 lands")
    assert changes(player) == [("Grizzly Bears", 1), ("Island", -1)]
    assert [row["lands"] for row in result(player)["rows"]] == list(range(20, 27))
    assert result(player.tap("Undo"))["rows"][3]["lands"] == 24


def test_a_deck_of_spells_alone_has_no_land_count(lab):
    assert "Nothing to trade" in lab("&tab=lands", "60 Shock").text


def test_a_found_swap_is_applied_as_a_new_version(lab):
    player = lab("&tab=improve").tap("Search for swaps").tap("Apply Forest for Island")
    assert changes(player) == [("Forest", 1), ("Island", -1)]


def test_locked_and_excluded_lands_stay_out_of_the_search(lab):
    player = (
        lab("&tab=improve").tap("A list").fill("Lands to try, one", "Breeding Pool\nTaiga\nOpt\nNonesuch")
    )
    player.tap("Island").tap("Search for swaps")
    assert {swap["out"] for swap in result(player)["swaps"]} == {"Forest"}
    assert "No swap here is a gain beyond luck." in player.text
    assert "not allowed here: Nonesuch; Opt." in player.text
    player.tap("Exclude Taiga").tap("Search for swaps")
    assert {swap["into"] for swap in result(player)["swaps"]} == {"Breeding Pool"}


def test_a_name_stays_text_on_every_tab(lab):
    for tab in ("games", "lands"):
        player = lab(f"&tab={tab}", f"{BEARS}; ?<img src=x>", name="<img src=y>")
        assert "<img src=x>" in player.text
        assert "<img src=x" not in player.html
        assert "<img src=y" not in player.html


def hand_panel(deck, mulligans):
    player, game, marked = Player(), Game(Setup((deck,), 3)), []
    for _ in range(mulligans):
        game.do("mulligan")
    panel = ThisHand(player.app, "test", marked.extend)
    player.act(lambda: panel.follow(game.view(), game.setup.free_for(0)))
    return player, game, panel, marked


def words(panel, bottom=()):
    return " ".join(Document(str(this_hand(panel, bottom))).root.text.split())


def test_an_opening_hand_stands_beside_both_readings_of_a_mulligan(pool):
    text = words(hand_panel(sample_deck(pool, "skies"), 0)[2])
    assert all(heading in text for heading in ("Random 7", "Random 6", "London 6", "Stuck on two"))
    assert "To the bottom" not in text


def test_a_free_mulligan_is_shown_as_a_fresh_seven(pool):
    text = words(hand_panel(sample_deck(pool, "kaalia"), 0)[2])
    assert "Fresh 7" in text
    assert "London" not in text


def test_each_choice_for_the_bottom_has_figures_and_can_be_taken(pool):
    player, game, panel, marked = hand_panel(sample_deck(pool, "skies"), 2)
    last = panel.choices()[-1]
    player.act(lambda: panel.choose(last["bottom"]))
    assert panel.chosen(marked) is last
    assert f"With {' and '.join(last['bottom'])} on the bottom." in words(panel, marked)
    game.do("keep", bottom=marked)
    player.act(lambda: panel.follow(game.view()))
    assert panel.job.result is None
