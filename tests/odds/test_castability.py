import json
from itertools import pairwise

import pytest

from kg.cli.output import finish
from kg.codec import from_json, to_json
from kg.errors import RefusedError
from kg.odds.castability import Settings, castability_table
from kg.odds.helped import help_from_spells
from kg.odds.hypergeometric import at_least, exactly
from kg.odds.karsten import Base, sources_needed
from kg.odds.report import VIEWS, Report
from kg.sim.live.chips import live_odds
from kg.sim.live.position import Commander, Position
from tests.decklists import cards_of, deck_of, sample_deck


def report(pool, main, size=60, commander="", **settings):
    filler = size - len(cards_of(pool, main))
    deck = deck_of(pool, f"{main}; {filler} Ornithopter", commander=commander)
    return finish(castability_table(deck, Settings(**settings)))


def row(pool, main, **settings):
    """The row of the first card named."""
    name = cards_of(pool, main)[0].name
    return next(row for row in report(pool, main, **settings).rows if row.name == name)


@pytest.mark.parametrize(
    ("main", "turn", "percent"),
    [
        ("4 Opt; 6 Island; 6 Mountain; 4 Steam Vents; 4 Scalding Tarn", 1, 82.794),
        ("4 Spectral Procession; 8 Plains; 16 Island", 4, 29.425),
        ("4 Dismember; 10 Swamp; 14 Forest", 1, 96.771),
        ("4 Thought-Knot Seer; 8 Wastes; 4 City of Brass; 12 Mountain", 4, 49.277),
        ("4 Lightning Bolt; 8 Island; 8 Mountain; 8 Temple of Epiphany", 1, 61.011),
        ("4 Goblin Electromancer; 8 Island; 8 Mountain; 8 Temple of Epiphany", 2, 74.441),
    ],
)
def test_real_cards_give_the_reference_values(pool, main, turn, percent):
    found = row(pool, main)
    assert found.exact
    assert 100 * found.conditional[turn - 1] == pytest.approx(percent, abs=0.00051)


def test_seventeen_plains_rarely_cast_serra_angel_on_time(pool):
    found = row(pool, "4 Serra Angel; 17 Plains")
    assert 100 * found.lands_only[4] == pytest.approx(15.28, abs=0.005)
    assert (found.cause, found.ideal.turn, found.ideal.given_lands) == ("lands", 5, 1)
    assert all(before < after for before, after in pairwise(found.lands_only[3:]))


def test_turn_three_sees_nine_cards_on_the_play_and_ten_on_the_draw(pool):
    seen = [report(pool, "20 Island", **how).seen[2] for how in ({}, {"draw": True}, {"hand": 5})]
    assert seen == [9, 10, 7]


def test_a_commander_deck_draws_on_turn_one_and_always_holds_its_commander(pool):
    found = report(pool, "38 Plains", 99, commander="Isamaru, Hound of Konda").rows[0]
    assert found.conditional[0] == found.joint[0] == pytest.approx(at_least(1, 38, 99, 8))


def test_a_card_with_no_black_source_shows_zero_and_blames_colour(pool):
    found = row(pool, "Syr Gwyn, Hero of Ashvale; 24 Boros Guildgate")
    assert (max(found.conditional), found.reason) == (0, "short of black")
    assert found.never == "No land makes black mana."


def test_a_card_with_no_cost_is_not_free(pool):
    found = row(pool, "4 Ancestral Vision; 24 Island")
    assert (max(found.lands_only), found.cause) == (0, "cost")


def test_only_coastal_towers_first_cast_meddling_mage_on_turn_three(pool):
    found = row(pool, "4 Meddling Mage; 56 Coastal Tower")
    assert (found.conditional[:3], found.cause) == ([0, 0, pytest.approx(1)], "tapped")


def test_each_castable_face_has_a_row(pool):
    rows = report(pool, "4 Bonecrusher Giant; 4 Spikefield Hazard; 20 Mountain").rows
    faces = [(row.face, row.ideal.turn) for row in rows if row.face != "Ornithopter"]
    assert faces == [("Spikefield Hazard", 1), ("Stomp", 2), ("Bonecrusher Giant", 3)]


def test_a_spell_with_a_land_face_needs_a_second_copy_when_it_is_the_only_land(pool):
    found = row(pool, "4 Spikefield Hazard")
    assert found.joint[1] == pytest.approx(at_least(2, 4, 60, 8))


def test_flags_are_ordered_by_what_colours_and_taplands_cost(pool):
    found = report(pool, "4 Air Elemental; 4 Lightning Bolt; 4 Opt; 20 Island; 4 Mountain")
    assert [(row.face, row.reason) for row in found.flagged()] == [
        ("Lightning Bolt", "short of red"),
        ("Air Elemental", "too few lands"),
    ]
    assert len(found.flagged(0.99)) == 3
    assert all(sum(row.ideal[1:5]) == pytest.approx(1) for row in found.rows)


@pytest.mark.parametrize(
    ("main", "turn"),
    [
        ("4 Damnation; 30 Blackcleave Cliffs", 4),
        ("4 Opt; 24 Sulfur Falls", 1),
        ("4 Shock; 24 Blazemire Verge", 9),
    ],
)
def test_a_simulated_figure_is_zero_where_no_shuffle_can_pay(pool, main, turn):
    found = row(pool, main)
    assert (found.exact, found.conditional[turn - 1]) == (False, 0)


def test_check_lands_are_simulated_and_the_range_holds_the_true_figure(pool):
    found = row(pool, "4 Opt; 12 Sulfur Falls; 8 Island; 4 Forest")
    assert not found.exact
    low, high = found.ranges["lands_only"][0]
    assert low < at_least(1, 8, 60, 7) < high < low + 0.05
    low, high = found.ranges["joint"][0]
    joint = sum(exactly(n, 8, 60, 7) * at_least(1, 4, 52, 7 - n) for n in range(1, 8))
    assert low < joint < high


def test_ancient_tomb_casts_a_two_drop_on_turn_one(pool):
    low, high = row(pool, "4 Mind Stone; 4 Ancient Tomb; 20 Island").ranges["lands_only"][0]
    assert low < at_least(1, 4, 60, 7) < high


def test_a_land_that_does_not_bear_on_a_spell_leaves_it_exact(pool):
    rows = report(pool, "4 Duress; 4 Shock; 4 Blazemire Verge; 20 Swamp").rows
    assert {row.face: row.exact for row in rows} == {"Duress": True, "Shock": False, "Ornithopter": True}


def test_a_simulated_table_never_falls_from_turn_to_turn_and_survives_json(pool):
    found = finish(castability_table(sample_deck(pool, "izzet"), Settings(shuffles=300)))
    assert found.simulated_for
    for each in found.rows:
        assert all(sorted(each.figures(view)) == pytest.approx(each.figures(view)) for view in VIEWS)
    assert from_json(Report, json.loads(json.dumps(to_json(found)))) == found


def test_live_chips_agree_with_the_exact_figure(pool):
    """A commander, before any card is drawn, is the one position that both methods describe."""
    main = "8 Island; 8 Mountain; 6 Temple of Epiphany; 4 Scalding Tarn; 2 Raugrin Triome; 2 Plains; 10 Opt"
    for name in ("Narset, Enlightened Master", "Niv-Mizzet, Parun", "Jhoira of the Ghitu"):
        deck = deck_of(pool, main, commander=name)
        exact = next(r for r in finish(castability_table(deck, Settings(hand=1))).rows if r.name == name)
        zone, total = (Commander(pool.find(name)),), 0
        for card, copies in deck.main:
            library = deck.library
            library.remove(card)
            asked = Position(0, (card,), tuple(library), commanders=zone, first_draw=True, shuffles=3000)
            total += live_odds(asked).chips[-1].chance * copies / len(deck.library)
        assert exact.exact
        assert total == pytest.approx(exact.ideal.chance, abs=0.015)


def test_an_x_spell_asks_for_the_sources_of_x_two_and_says_so(pool):
    (hour,) = report(pool, "Hour of Eternity; 24 Island").needs
    (seven_drop,) = report(pool, "Nezahal, Primal Tide; 24 Island").needs
    assert (hour.x, hour.with_x, seven_drop.with_x) == (2, " with X = 2", "")
    assert hour.needed == sources_needed(Base(60, 24), 7, 3) < sources_needed(Base(60, 24), 3, 3)


def test_sources_needed_name_the_card_that_asks_for_most(pool):
    found = report(
        pool, "4 Opt; 4 Counterspell; 4 Shock; 4 Judge's Familiar; 15 Island; 6 Mountain; 4 Steam Vents"
    )
    assert [need[1:5] for need in found.needs] == [
        ("blue", 19, 21, "Counterspell"),
        ("red", 10, 14, "Shock"),
        ("white or blue", 19, 14, "Judge's Familiar"),
    ]


def test_the_suggested_land_count_lists_the_cheap_draw_and_ramp(pool):
    spells = "Opt; Llanowar Elves; Rampant Growth; Elvish Visionary; Shock; Divination; Faerie Vandal"
    found = report(pool, f"{spells}; 24 Forest")
    assert list(found.lands.cheap) == ["Elvish Visionary", "Llanowar Elves", "Opt", "Rampant Growth"]
    assert found.curve == [29, 3, 3, 1]


def test_a_library_smaller_than_the_cards_seen_is_all_seen(pool):
    assert row(pool, "Counterspell; Island; Sulfur Falls", size=3).conditional == [0] + [1] * 9


def test_a_library_past_the_limit_is_refused(pool):
    with pytest.raises(RefusedError, match="1,000"):
        report(pool, "400 Island", size=1001)


def helped(pool, main):
    deck = deck_of(pool, main)
    return finish(castability_table(deck, Settings())).helped(finish(help_from_spells(deck, Settings())))


@pytest.mark.parametrize(
    ("spell", "rest"),
    [
        ("Tolarian Terror", "18 Island; 8 Thought Scour; 8 Mental Note; 8 Consider; 14 ?Blank"),
        ("Myr Enforcer", "18 Seat of the Synod; 12 Ornithopter; 12 Bonesplitter; 14 ?Blank"),
        ("Fireblast", "20 Mountain; 36 ?Blank"),
        ("Counterspell", "16 Island; 12 Lórien Revealed; 28 ?Blank"),
    ],
)
def test_a_spell_that_its_true_cost_or_its_helpers_put_on_time_is_not_flagged(pool, spell, rest):
    found = helped(pool, f"4 {spell}; {rest}")
    assert spell in [row.face for row in found.saved_by_spells()]
    assert spell not in [row.face for row in found.flagged()]


def test_fireblast_with_spells_is_the_chance_of_two_mountains(pool):
    (row,) = helped(pool, "4 Fireblast; 10 Mountain; 46 ?Blank").rows[-1:]
    assert row.with_spells == pytest.approx(at_least(2, 10, 59, 11), abs=0.06)
    assert sum(row.on_time[1:5]) == pytest.approx(1)


def test_hogaak_is_flagged_however_many_lands_there_are(pool):
    (row,) = helped(pool, "4 Hogaak, Arisen Necropolis; 56 Swamp").flagged()
    assert (row.with_spells, row.reason) == (0, "lands can't pay for it")


def test_a_deck_with_no_helper_keeps_its_exact_flags(pool):
    assert {row.with_spells for row in helped(pool, "4 Serra Angel; 17 Plains; 39 ?Blank").rows} == {None}
