import random
from math import comb

import pytest

from kg.cli.output import finish
from kg.codec import from_json, to_json
from kg.odds.from_table import position as table_position
from kg.sim.live.chips import live_odds
from kg.sim.live.position import Commander, InPlay, Position
from kg.sim.live.ramp.chips import detail_with_ramp, first_odds, odds_with_ramp
from kg.table.proposals.playing import ways_to_play
from tests.decklists import cards_of
from tests.sim.live.positions import position
from tests.table.tables import id_of, table

BLANKS = "30 ?Blank"


def chip(pool, hand, library=BLANKS, **fields):
    asked = position(pool, hand, library, **fields)
    return finish(odds_with_ramp(from_json(Position, to_json(asked)))).chips[-bool(asked.commanders)]


def figure(*arguments, **fields):
    found = chip(*arguments, **fields)
    return "now" if found.now else (found.turn, found.chance)


def by_turn(pool, hand, library=BLANKS, **fields):
    asked = position(pool, hand, library, **fields)
    return {each.turn: each.chance.mean for each in finish(detail_with_ramp(asked, asked.hand[0].name)).turns}


def test_sol_ring_and_a_signet_make_a_five_drop_castable_now_before_any_game_is_played(pool):
    asked = position(pool, "Acidic Slime", lands="Swamp; Forest; Sol Ring; Golgari Signet", turn=3)
    assert [first_odds(asked).chips[0][field] for field in (3, -1)] == [True, True]
    assert not live_odds(asked).chips[0].now


def test_kodamas_reach_makes_hakbal_certain_on_turn_four(pool):
    zone = (Commander(pool.find("Hakbal of the Surging Soul")),)
    found = chip(
        pool,
        "Kodama's Reach",
        f"4 Forest; 4 Island; {BLANKS}",
        lands="2 Forest; Island",
        turn=3,
        commanders=zone,
    )
    assert (found.turn, found.chance, found.ramp) == (4, 1, True)


def test_a_mox_in_hand_casts_white_knight_this_turn(pool):
    assert figure(pool, "White Knight; Mox Pearl; Plains") == (1, 1)


def test_a_rock_pays_beside_a_land_drop_or_a_fetchland(pool):
    assert figure(pool, "Centaur Courser; Forest", lands="Sol Ring") == "now"
    assert figure(pool, "Centaur Courser; Wooded Foothills", "Forest", lands="Sol Ring") == "now"
    assert figure(pool, "Centaur Courser; Evolving Wilds", "Forest", lands="Sol Ring") == (3, 1)


def test_a_summoning_sick_elf_pays_next_turn(pool):
    forest, elves = cards_of(pool, "Forest; Llanowar Elves")
    assert figure(pool, "Grizzly Bears", battlefield=(InPlay(forest), InPlay(elves, new=True))) == (2, 1)


def test_mana_vault_pays_once_and_not_after_it_is_tapped(pool):
    forest, vault = cards_of(pool, "Forest; Mana Vault")
    for tapped, chance in ((False, 1), (True, 0)):
        in_play = (InPlay(forest), InPlay(vault, tapped=tapped, stays_tapped=True))
        assert figure(pool, "Craw Wurm; 2 Forest", battlefield=in_play, land_played=True) == (6, chance)


def test_a_colour_that_only_a_rock_makes_is_no_longer_never(pool):
    found = chip(pool, "Lightning Strike; Mox Ruby", lands="Island", turn=2)
    assert (found.chance, found.never) == (1, "")


def test_ramp_in_hand_brings_a_spell_forward_and_is_listed(pool):
    asked = position(pool, "Harmonize; 3 Forest; Llanowar Elves; Waste Not", BLANKS)
    found = finish(detail_with_ramp(asked, "Harmonize"))
    assert (found.turns[0].turn, found.turns[0].chance.mean, found.turns[0].lands_only.mean) == (3, 1, 0)
    assert [[name for name, _ in own] for own in (found.ramp.counted, found.ramp.left_out)] == [
        ["Llanowar Elves"],
        ["Waste Not"],
    ]


def test_tapped_rocks_pay_once_they_untap(pool):
    assert by_turn(pool, "Harmonize", tapped="2 Forest; Sol Ring", turn=2)[3] == 1


def test_commander_tax_counts(pool):
    for tax, expected in ((2, "now"), (4, (5, 0))):
        zone = (Commander(pool.find("Isamaru, Hound of Konda"), tax),)
        assert figure(pool, "Plains", lands="Sol Ring", commanders=zone) == expected


def test_ramp_still_to_be_drawn_counts_at_its_exact_odds(pool):
    chances = by_turn(
        pool, "Centaur Courser", "5 Sol Ring; 25 ?Blank", lands="2 Forest", turn=2, shuffles=4000
    )
    assert chances[4] == pytest.approx(1 - comb(25, 2) / comb(30, 2), abs=0.02)


def test_lands_and_ramp_are_counted_in_the_same_shuffles(pool):
    library = "5 Sol Ring; 5 Forest; 20 ?Blank"
    _, chance = figure(pool, "Centaur Courser", library, lands="2 Forest", turn=2, shuffles=4000)
    assert chance == pytest.approx(10 / 30, abs=0.02)


def test_ramp_that_cannot_help_leaves_the_figure_and_no_mark(pool):
    asked = ("Counterspell; Island", "9 Island; 4 Scalding Tarn; 4 Gilded Lotus; 20 ?Blank")
    assert chip(pool, *asked) == live_odds(position(pool, *asked)).chips[0]


def test_a_card_seen_on_top_is_drawn_next(pool):
    assert figure(
        pool, "Centaur Courser", lands="2 Forest", turn=2, top=tuple(cards_of(pool, "Sol Ring"))
    ) == (3, 1)


def test_a_landfall_creature_on_the_battlefield_pays_for_this_turns_land(pool):
    assert figure(pool, "Harmonize; Forest", lands="2 Forest; Lotus Cobra", turn=3) == (3, 1)


def test_with_no_land_to_play_now_is_exactly_what_the_cast_button_can_pay(pool):
    permanents = [
        "Forest",
        "Island",
        "Swamp",
        "Sol Ring",
        "Golgari Signet",
        "Llanowar Elves",
        "Lotus Petal",
        "Chromatic Lantern",
        "Gaea's Cradle",
        "Flooded Grove",
        "Cavern of Souls",
        "Ancient Tomb",
        "Priest of Titania",
        "Grizzly Bears",
    ]
    spells = ["Putrefy", "Counterspell", "Acidic Slime", "Harmonize", "Dismember"]
    chance, answers = random.Random(0), []
    for _ in range(25):
        game = table(pool, hand="; ".join(spells), battlefield="; ".join(chance.choices(permanents, k=5)))
        game.do("tap", ids=[chance.choice(game.view().me.battlefield).id])
        for each in first_odds(table_position(game.view())._replace(shuffles=1)).chips:
            answers.append(each.now)
            assert each.now == any(way.action for way in ways_to_play(game.view(), id_of(game, each.name)))
    assert 0.2 < sum(answers) / len(answers) < 0.8
