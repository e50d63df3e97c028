"""Chips follow what a spell really costs, and the cards that find lands for it."""

from math import comb

import pytest

from kg.cards.card import Card, Face
from kg.cli.output import finish
from kg.sim.live.chips import live_odds
from kg.sim.live.position import Commander, InPlay
from kg.sim.live.ramp.chips import first_odds, odds_with_ramp
from tests.decklists import cards_of
from tests.sim.live.positions import position
from tests.sim.live.ramp.test_ramp_chips import BLANKS, by_turn, chip, figure

HOGAAK = "Hogaak, Arisen Necropolis"


def buried(pool, text):
    return {"graveyard": tuple(cards_of(pool, text))}


@pytest.mark.parametrize(
    ("hand", "land"),
    [
        ("Savannah Lions; Field of Ruin; Eagles of the North", "Plains"),
        ("Counterspell; Island; Lórien Revealed", "Island"),
    ],
)
def test_landcycling_always_finds_the_second_land(pool, hand, land):
    assert figure(pool, hand, f"{land}; {BLANKS}") == (2, 1)
    assert figure(pool, hand, f"Swamp; {BLANKS}") == (2, 0)


def test_landcycling_comes_before_the_land_drop_when_a_colour_is_missing(pool):
    hand = "Savannah Lions; Wastes; Eagles of the North"
    assert figure(pool, hand, f"Plains; {BLANKS}", lands="Wastes", turn=2) == (2, 1)


@pytest.mark.parametrize(
    ("spell", "lands", "graveyard", "how"),
    [
        ("Thoughtcast", "3 Seat of the Synod", "", "for {1}{U}"),
        ("Concentrate", "2 Island; Mountain; Goblin Electromancer", "", "for {1}{U}{U}"),
        ("Tolarian Terror", "Island", "6 Opt", "for {U}"),
        ("Treasure Cruise", "Island", "7 Swamp", ""),
        ("Mulldrifter", "3 Island", "", "for its evoke cost"),
        ("Mulldrifter", "5 Island", "", ""),
        (HOGAAK, "2 Gravecrawler", "5 Swamp", ""),
    ],
)
def test_now_is_at_the_true_cost(pool, spell, lands, graveyard, how):
    found = chip(pool, spell, lands=lands, turn=3, **buried(pool, graveyard))
    assert (found.now, found.how, found.never, found.notes) == (True, how, "", ())


def test_one_card_short_is_not_now(pool):
    assert not chip(pool, "Tolarian Terror", lands="Island", **buried(pool, "5 Opt; Island")).now
    assert not chip(pool, "Treasure Cruise", lands="Island", **buried(pool, "6 Swamp")).now


def test_two_tapped_mountains_pay_for_fireblast(pool):
    assert figure(pool, "Fireblast", tapped="2 Mountain", turn=2) == "now"
    assert figure(pool, "Fireblast; Mountain", turn=1, library="30 Mountain") == (2, 1)


def test_land_grant_and_the_elves_are_both_cast_on_turn_one(pool):
    library = f"Forest; {BLANKS}"
    assert figure(pool, "Land Grant; Llanowar Elves", library) == "now"
    assert figure(pool, "Llanowar Elves; Land Grant", library) == (1, 1)
    assert figure(pool, "Llanowar Elves; Land Grant; Wastes", library) == (2, 1)


def test_no_number_of_lands_pays_for_hogaak(pool):
    found = chip(pool, HOGAAK, "30 Swamp", lands="7 Swamp", turn=7)
    assert (found.now, found.chance) == (False, 0)
    assert set(by_turn(pool, HOGAAK, "30 Swamp", lands="7 Swamp", turn=7).values()) == {0}


def test_a_tax_is_owed_on_later_turns_too(pool):
    lands = "Island; Thalia, Guardian of Thraben"
    assert figure(pool, "Opt", lands=lands, turn=3) == (4, 0)
    assert figure(pool, "Opt; Island", lands=lands, turn=3, land_played=True) == (4, 1)


def test_ugins_labyrinth_makes_two_for_another_card(pool):
    ulamog = "Ulamog, the Ceaseless Hunger"
    assert figure(pool, f"Mind Stone; Ugin's Labyrinth; {ulamog}") == "now"
    assert figure(pool, "Mind Stone; Ugin's Labyrinth; Opt") == (2, 0)
    assert figure(pool, f"Palladium Myr; Ugin's Labyrinth; Wastes; {ulamog}") == (3, 1)
    assert figure(pool, f"{ulamog}; Ugin's Labyrinth", lands="8 Wastes", turn=9) == (10, 0)


def test_gemstone_caverns_begins_in_play_only_on_the_draw(pool):
    hand = "Opt; Gemstone Caverns; 5 ?Blank"
    for turn in (0, 1):
        assert figure(pool, hand, turn=turn, first_draw=True) == (1, 1)
        assert figure(pool, hand, turn=turn) == (turn + 1, 0)


def test_a_lucky_caverns_keeps_its_colours(pool):
    caverns = InPlay(pool.find("Gemstone Caverns"), counters=(("luck", 1),))
    assert figure(pool, "Cancel; Island; Wastes", battlefield=(caverns,)) == (3, 1)


def test_reflecting_pool_makes_what_the_cataracts_could(pool):
    lands = "Reflecting Pool; Cascading Cataracts"
    assert figure(pool, "Lightning Bolt", lands=lands, turn=2) == "now"
    assert live_odds(position(pool, "Lightning Bolt", lands=lands, turn=2)).chips[0].now


def test_cantrips_keep_a_one_land_hand(pool):
    asked = ("Divination; Island; Ponder; Lórien Revealed", "15 Island; 38 ?Blank")
    assert live_odds(position(pool, *asked)).chips[0].chance == pytest.approx(0.076, abs=0.025)
    assert 0.65 < chip(pool, *asked).chance < 0.95


def misses(lands, others, seen):
    return comb(others, seen) / comb(lands + others, seen)


@pytest.mark.parametrize(
    ("cantrip", "missed"),
    [
        ("Reach Through Mists", misses(6, 34, 2)),
        ("Opt", misses(6, 34, 3)),
        ("Consider", misses(6, 34, 3)),
        ("Preordain", misses(6, 34, 4)),
        ("Serum Visions", misses(6, 34, 4)),
        ("Sleight of Hand", misses(6, 34, 3)),
        ("Brainstorm", misses(6, 34, 3)),
        ("Ponder", misses(6, 34, 3) * misses(6, 34, 2)),
    ],
)
def test_a_cantrip_sees_as_many_cards_as_it_says(pool, cantrip, missed):
    """A shuffle also counts if the lands alone pay, but then the cantrip finds that land too."""
    found = figure(pool, f"Counterspell; Island; {cantrip}", "6 Island; 34 ?Blank", shuffles=4000)
    assert found == (2, pytest.approx(1 - missed, abs=0.025))


def test_a_spell_that_draws_is_not_cast_without_its_target(pool):
    assert figure(pool, "Cancel; Remand", "6 Island; 34 ?Blank", lands="2 Island", turn=2) == figure(
        pool, "Cancel", "6 Island; 34 ?Blank", lands="2 Island", turn=2
    )


def test_a_discounted_spell_is_shown_on_the_turn_that_it_is_likely(pool):
    assert figure(pool, "Tolarian Terror; 3 Island; 3 Thought Scour", "30 Counterspell") == (2, 1)
    assert figure(pool, "Myr Enforcer; 3 Seat of the Synod; 2 Ornithopter") == (3, 1)


def test_a_reducer_in_hand_is_cast_first(pool):
    hand = "Concentrate; Goblin Electromancer; 2 Island; Mountain"
    assert figure(pool, hand) == (4, 1)
    assert by_turn(pool, hand)[3] == 1


def test_creatures_are_cast_to_convoke(pool):
    assert figure(pool, "Venerated Loxodon; Plains; 4 Memnite") == (1, 1)


def test_a_commander_has_its_discount_and_its_tax(pool):
    for tax, now in ((0, True), (2, False)):
        zone = (Commander(pool.find("Ghalta, Primal Hunger"), tax),)
        assert chip(pool, "", lands="2 Forest; Craw Wurm; Leatherback Baloth", commanders=zone).now == now


def test_a_cost_that_is_not_counted_is_named(pool):
    assert chip(pool, "Fiery Temper").notes[-1] == "Not counted: madness."


def test_a_permanents_discount_that_is_not_counted_is_named(pool):
    (note,) = first_odds(position(pool, "Divination", lands="Island; Artist's Talent")).notes
    assert note.startswith("Artist's Talent: this isn't counted: “Level 2 — Noncreature spells")


def test_a_leyline_gives_domain_and_colours_from_the_start(pool):
    assert figure(pool, "Scion of Draco; Leyline of the Guildpact; 2 Wastes") == (2, 1)
    assert figure(pool, "Counterspell; Leyline of the Guildpact; 2 Wastes") == (2, 1)


def test_a_spell_that_takes_a_discard_needs_another_card(pool):
    asked = {
        "library": "30 Island",
        "lands": "2 Mountain",
        "turn": 3,
        "top": tuple(cards_of(pool, "?Blank")),
    }
    assert figure(pool, "Opt; Thrill of Possibility; Shock", **asked) == (3, 1)
    assert figure(pool, "Opt; Thrill of Possibility", **asked) == (4, 1)


def test_the_first_chip_is_already_on_the_turn_that_the_table_untaps_to_pay(pool):
    (found,) = first_odds(position(pool, "Mulldrifter", tapped="3 Island", turn=3)).chips
    assert (found.turn, found.chance) == (4, 1)


def test_an_empty_library_and_a_huge_cost_end_quickly(pool):
    assert figure(pool, "Counterspell; Island; Ponder; Lórien Revealed; Brainstorm", "") == (2, 0)
    huge = Card("Huge", (Face("Huge", "{1000000}", "Artifact"),))
    asked = position(pool, "Island; Ponder", "20 Island; 20 Opt", shuffles=20)
    found = finish(odds_with_ramp(asked._replace(hand=(huge, *asked.hand)))).chips[0]
    assert found.chance == 0
