import pytest

from kg.app.decks.store import DeckStore
from kg.app.lab.screen import LabScreen
from kg.app.lab.this_hand import ThisHand
from kg.app.table.screen import TableScreen
from kg.decks.editing import differences
from kg.decks.legality import warnings
from kg.mana.colours import BASIC_TYPE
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
    assert result(player).outcomes["mana_used"].mean == 0
    assert result(player.fill("Opponents", "2")).outcomes["mana_used"].mean > 0.99
    assert "2 opponents" in player.reloaded().text
    assert len(player.tap("On curve").app.service(TableScreen).view.others) == 2


def test_with_no_deck_the_lab_offers_one():
    assert "Mana used by turn 4" in Player().open("#lab").tap("Choose a deck").tap("Izzet").text


def test_ramp_stands_beside_the_lands_only_figure_and_is_listed(lab):
    player = lab()
    assert f"{mean('mana_used', result(player).outcomes['mana_used'])} with lands only" in player.text
    assert "Llanowar Elves 1 mana a turn, from the next turn." in player.text


def test_the_keep_rule_can_be_edited_and_lives_in_the_address(lab):
    player = lab()
    sevens = dict(result(player).detail.spreads["kept"])[7]
    player.tap("More: fewest lands in 7 cards").tap("On the draw")
    assert "keep=3-5" in player.host.fragment
    assert dict(result(player).detail.spreads["kept"])[7] < sevens - 150
    assert result(player.reloaded())._replace(seconds=0) == result(player)._replace(seconds=0)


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
    assert result(player).gaps["mana_used"].low > 0
    assert result(player.fill("Version", "0")).gaps["mana_used"] == (0, 0, 0)
    player.act(player.app.service(LabScreen).tabs["compare"].other.choose_deck).tap("Skies")
    assert "can’t share shuffles" in player.reloaded().text


def test_the_land_count_names_its_swaps_which_can_be_changed_and_used(lab):
    player = lab("&tab=lands")
    before = result(player).rows[2].outcomes["mana_used"].mean
    assert result(player.fill("Out", "Island")).rows[2].outcomes["mana_used"].mean > before
    player.tap("Use 23 lands")
    player.submit("Spell", card="Runeclaw Bear")
    assert changes(player) == [("Island", -1), ("Runeclaw Bear", 1)]
    assert [row.lands for row in result(player).rows] == list(range(20, 27))
    assert result(player.tap("Undo")).rows[3].lands == 24


def test_the_spells_named_for_a_singleton_deck_must_be_legal_in_it():
    player = Player().open("#lab?deck=tatyova&tab=lands")
    player.id, lands = "tatyova", result(player).rows[1].lands
    player.tap(f"Use {lands} lands")
    for name, why in (
        ("Shock", "outside the commander"),
        ("Sol Ring", "no more copies"),
        ("Taiga", "is a land"),
    ):
        assert why in player.submit("Spell", card=name).text
    assert "no more copies" in player.submit("Spell", card="Fog").submit("Spell", card="Fog").text
    player.submit("Spell", card="Runeclaw Bear")
    assert [name for name, by in changes(player) if by > 0] == ["Fog", "Runeclaw Bear"]
    assert warnings(player.app.service(DeckStore).get("tatyova").deck) == []


@pytest.mark.parametrize(
    ("main", "query", "verdict"),
    [
        ("10 Mountain; 50 Shock", "&games=3000", "13 lands is best"),
        ("24 Mountain; 36 Opt", "", "can’t be told apart"),
    ],
)
def test_the_land_count_says_which_is_best(lab, main, query, verdict):
    assert verdict in lab(f"&tab=lands&turns=1&mulligans=0{query}", main).text


def test_a_saved_change_that_breaks_a_rule_says_so(lab, pool):
    player = lab(main="4 Opt; 56 Island")
    screen = player.app.service(LabScreen)
    player.act(lambda: screen.adopt(swapped(screen.deck, pool.find("Island"), pool.find("Opt")), "Opt"))
    assert "Too many copies for Constructed: 5 Opt" in player.text


def test_a_limited_deck_is_offered_only_basics_and_its_sideboard(lab):
    main = "9 Forest; 8 Island; 12 Counterspell; 11 Strangleroot Geist"
    player = lab("&tab=improve", main, sideboard="Breeding Pool", format="limited")
    swaps = result(player.tap("Any legal").tap("Search for swaps")).swaps
    assert {name for swap in swaps for name in (swap.into, *swap.alike)} <= {
        "Breeding Pool",
        *BASIC_TYPE,
    }
    player.tap("Apply Breeding Pool")
    assert player.app.service(DeckStore).get(player.id).deck.sideboard == ()


def test_a_bad_field_is_reported_beside_it(lab):
    def errors(player):
        return [
            one.text for one in Document(player.html).elements if one.attributes.get("class") == "field-error"
        ]

    player = lab("&tab=improve").fill("Bottom toward", "lots")
    assert errors(player) == ["The percent must be a whole number from 0 to 100."]
    assert errors(player.fill("Bottom toward", "50%")) == []
    assert errors(player.tap("A list").tap("Search for swaps")) == [
        "List the lands to try, one on each line."
    ]


def test_ramp_is_counted_unless_it_is_turned_off(lab):
    assert "with lands only" in lab("&ramp=1").text
    assert "Ramp: " not in lab().fill("With ramp", False).reloaded().text


def test_each_figure_for_the_commander_says_how_it_was_played():
    text = Player().open("#lab?deck=tatyova").text
    assert "Tatyova, Benthic Druid by turn 5" in text
    assert "If you play for it and cast no other spells but ramp." in text
    assert "so the commander can come later than if you play for it" in text


def test_a_deck_of_spells_alone_has_no_land_count(lab):
    assert "Nothing to trade" in lab("&tab=lands", "60 Shock").text


def test_a_found_swap_is_applied_as_a_new_version(lab):
    player = lab("&tab=improve").tap("Search for swaps").tap("Apply Forest for Island")
    assert changes(player) == [("Forest", 1), ("Island", -1)]


def test_locked_and_excluded_lands_stay_out_of_the_search(lab):
    player = (
        lab("&tab=improve&ramp=0")
        .tap("A list")
        .fill("Lands to try, one", "Breeding Pool\nTaiga\nOpt\nNonesuch")
    )
    player.tap("Island").tap("Search for swaps")
    assert {swap.out for swap in result(player).swaps} == {"Forest"}
    assert "No swap here is a gain beyond luck." in player.text
    assert "this deck can play: Nonesuch; Opt." in player.text
    player.tap("Exclude Taiga").tap("Search for swaps")
    assert {swap.into for swap in result(player).swaps} == {"Breeding Pool"}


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
    assert all(heading in text for heading in ("Any 7", "Any 6", "Mulligan to 6", "Stuck on two"))
    assert "To the bottom" not in text


def test_a_free_mulligan_is_shown_as_a_fresh_seven(pool):
    text = words(hand_panel(sample_deck(pool, "kaalia"), 0)[2])
    assert "Free mulligan" in text
    assert "Mulligan to" not in text


def test_each_choice_for_the_bottom_has_figures_and_can_be_taken(pool):
    player, game, panel, marked = hand_panel(sample_deck(pool, "skies"), 2)
    last = panel.choices()[-1]
    player.act(lambda: panel.choose(last.bottom))
    assert panel.chosen(marked) is last
    assert f"With {' and '.join(last.bottom)} on the bottom." in words(panel, marked)
    game.do("keep", bottom=marked)
    player.act(lambda: panel.follow(game.view()))
    assert panel.job.result is None
