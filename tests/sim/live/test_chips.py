import json
import random
import subprocess
import sys

import pytest

from kg.codec import from_json, to_json
from kg.errors import RefusedError
from kg.mana.colours import R
from kg.odds.hypergeometric import at_least
from kg.sim.live.answer import Detail, Odds
from kg.sim.live.chips import live_odds
from kg.sim.live.detail import detail
from kg.sim.live.now import castable_now
from kg.sim.live.position import Commander, InPlay, Position
from tests.decklists import sample_deck
from tests.sim.live.positions import chip, position


@pytest.mark.parametrize(
    ("hand", "fields", "now"),
    [
        ("Lightning Bolt; Mountain", {}, True),
        ("Lightning Bolt; Mountain", {"land_played": True}, False),
        ("Lightning Bolt; Mountain", {"turn": 0}, False),
        ("Lightning Bolt; Temple of Epiphany", {}, False),
        ("Lightning Bolt; Steam Vents", {}, True),
        ("Lightning Bolt", {"tapped": "Mountain"}, False),
        ("Lightning Bolt", {"pool": (R,)}, True),
        ("Lightning Bolt; Sulfur Falls", {"tapped": "Island"}, True),
        ("Lightning Bolt; Sulfur Falls", {"tapped": "Forest"}, False),
        ("Lightning Bolt; Frostboil Snarl; Island", {}, True),
        ("Lightning Bolt; Frostboil Snarl", {}, False),
        ("Lightning Bolt; Spirebluff Canal", {"lands": "3 Island"}, False),
        ("Lightning Bolt; Scalding Tarn", {"library": "Mountain"}, True),
        ("Lightning Bolt; Scalding Tarn", {"library": "Island"}, False),
        ("Lightning Bolt; Evolving Wilds", {"library": "Mountain"}, False),
        ("Lightning Bolt", {"lands": "Scalding Tarn", "library": "Island; Mountain"}, True),
        ("Lightning Bolt", {"tapped": "Scalding Tarn", "library": "Mountain"}, False),
        ("Lightning Bolt", {"lands": "Evolving Wilds", "library": "Mountain"}, False),
        ("Lightning Bolt; Command Tower", {"identity": "UR"}, True),
        ("Lightning Bolt; Command Tower", {"identity": "U"}, False),
        ("Lightning Bolt; Mox Ruby", {}, False),
        ("Counterspell; Cascade Bluffs", {"lands": "Mountain"}, True),
        ("Counterspell; Cascade Bluffs", {"pool": (R,)}, True),
        ("Counterspell; Cascade Bluffs", {"lands": "Forest"}, False),
        ("Endbringer", {"lands": "6 Forest"}, False),
        ("Endbringer", {"lands": "5 Forest; Wastes"}, True),
        ("Dismember; Forest", {}, True),
        ("Ornithopter", {"turn": 0}, True),
    ],
)
def test_now_counts_untapped_lands_the_pool_and_an_unused_land_drop(pool, hand, fields, now):
    asked = position(pool, hand, **fields)
    first = live_odds(asked).chips[0]
    assert first.now == now == ((first.name, False) in castable_now(asked))
    assert not now or (first.chance, first.turn) == (1, asked.turn)


def test_only_coastal_towers_first_cast_meddling_mage_on_turn_three(pool):
    asked = position(pool, "Meddling Mage; 6 Coastal Tower", "50 Coastal Tower")
    second, third, *_ = detail(asked, "Meddling Mage").turns
    assert (second.turn, second.chance.mean, third.chance.mean) == (2, 0, 1)
    assert [(miss.cause, miss.share) for miss in second.misses] == [("tapped", 1)]


def test_a_pathway_is_either_colour_in_hand_and_one_once_played(pool):
    hand = "Opt; Lightning Bolt"
    assert len(castable_now(position(pool, f"{hand}; Riverglide Pathway"))) == 2
    played = (InPlay(pool.find("Riverglide Pathway"), face=1),)
    assert castable_now(position(pool, hand, battlefield=played)) == {("Lightning Bolt", False)}


def test_a_bounced_pathway_comes_back_on_its_other_face(pool):
    played = (InPlay(pool.find("Needleverge Pathway"), face=1),)
    asked = position(pool, "Anger of the Gods; Izzet Boilerworks", battlefield=played, turn=2)
    assert live_odds(asked).chips[0].chance == 1


def test_a_thriving_land_makes_the_colour_that_was_chosen(pool):
    played = (InPlay(pool.find("Thriving Isle"), choice="R"),)
    asked = position(pool, "Lightning Bolt; Giant Growth", battlefield=played)
    assert castable_now(asked) == {("Lightning Bolt", False)}


def test_a_spell_never_pays_for_itself_but_a_second_copy_does(pool):
    assert chip(pool, "Spikefield Hazard").chance == 0
    assert chip(pool, "2 Spikefield Hazard").chance == 1


def test_a_split_card_goes_by_its_cheapest_face_that_the_lands_can_cast(pool):
    assert chip(pool, "Wear // Tear; Plains", turn=0)[2:6] == ("Tear", False, 1, 1)
    assert chip(pool, "Wear // Tear; 2 Mountain", turn=0)[2:6] == ("Wear", False, 2, 1)


def test_a_card_with_no_black_source_is_blamed_on_colour(pool):
    asked = position(pool, "Syr Gwyn, Hero of Ashvale; Plains", "30 Boros Guildgate; 20 Opt")
    found = detail(asked, "Syr Gwyn, Hero of Ashvale")
    assert (found.chip.chance, found.chip.never) == (0, "No land makes black mana.")
    assert {miss.cause for outlook in found.turns for miss in outlook.misses} == {"colour"}


@pytest.mark.parametrize(
    ("hand", "words"), [("Ancestral Vision", "no mana cost"), ("?Nonesuch", "blank"), ("Draco", "at most 3")]
)
def test_a_card_that_can_never_be_cast_says_why(pool, hand, words):
    found = chip(pool, f"{hand}; 3 Island")
    assert (found.now, found.chance) == (False, 0)
    assert words in found.never


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Force of Will", "Alternative"),
        ("Treasure Cruise", "reductions"),
        ("Fireball", "X"),
        ("Smelt // Herd // Saw", "half"),
    ],
)
def test_a_chip_says_what_it_leaves_out(pool, name, words):
    assert words in " ".join(chip(pool, name).notes)
    assert chip(pool, "Counterspell").notes == ()


def test_commander_tax_moves_the_turn_and_the_cost(pool):
    zone = (Commander(pool.find("Isamaru, Hound of Konda"), tax=4),)
    found = chip(pool, "4 Plains", "10 Plains; 30 Opt", commanders=zone)
    assert (found.commander, found.turn) == (True, 5)
    assert found.chance == pytest.approx(at_least(1, 10, 40, 4), abs=0.045)


def test_known_cards_stay_where_they_are(pool):
    island, opt = pool.find("Island"), pool.find("Opt")
    start = (pool, "Counterspell; Island", "20 Opt")
    assert chip(*start, top=(island,)).chance == 1
    assert chip(*start, top=(None, island)).chance == 0
    assert chip(*start, top=(None, island), turn=0, first_draw=True).chance == 1
    assert chip(*start, bottom=(island,)).chance == 0
    assert chip(pool, "Counterspell; Island", "", bottom=(island, opt)).chance == 1
    assert chip(pool, "Counterspell; 2 Island", "").chance == 1


def test_a_missed_land_drop_is_not_made_up(pool):
    assert chip(pool, "Counterspell; 2 Island", land_played=True).chance == 0


def dealt(pool, key, seed):
    deck = sample_deck(pool, key)
    library = deck.library
    random.Random(seed).shuffle(library)
    zone = tuple(Commander(card) for card, _ in deck.commanders)
    return Position(
        1, tuple(library[:7]), tuple(library[7:]), commanders=zone, identity=deck.identity, seed=9
    )


def test_the_odds_follow_the_seed_and_never_the_order_of_the_library(pool):
    asked = dealt(pool, "kaalia", 3)
    assert live_odds(asked) == live_odds(asked._replace(library=asked.library[::-1]))
    assert live_odds(asked) != live_odds(asked._replace(seed=10))


def test_a_detail_agrees_with_its_chip_and_accounts_for_every_shuffle(pool):
    asked = dealt(pool, "kaalia", 3)
    causes = set()
    for each in live_odds(asked).chips:
        found = detail(asked, each.name, each.commander)
        assert found.chip == each
        for _, chance, misses, _ in found.turns:
            assert chance.mean + sum(miss.share for miss in misses) == pytest.approx(1)
            causes |= {miss.cause for miss in misses}
    assert causes == {"lands", "colour", "tapped"}


def test_a_miss_names_the_colour_that_was_short(pool):
    asked = position(pool, "Lightning Helix; 2 Plains", "Mountain; 3 Opt")
    assert [miss.label for miss in detail(asked, "Lightning Helix").turns[0].misses] == ["short of red"]


def test_questions_and_answers_survive_json(pool):
    asked = dealt(pool, "tatyova", 1)
    asked = asked._replace(top=(None, pool.find("Island")), battlefield=(InPlay(pool.find("Forest")),))
    odds = live_odds(asked)
    found = detail(asked, odds.chips[-1].name, commander=True)
    assert live_odds(from_json(Position, json.loads(json.dumps(to_json(asked))))) == odds
    assert from_json(Odds, json.loads(json.dumps(to_json(odds)))) == odds
    assert from_json(Detail, json.loads(json.dumps(to_json(found)))) == found


def test_bad_questions_are_refused(pool):
    with pytest.raises(RefusedError, match="shuffles"):
        chip(pool, "Opt", shuffles=0)
    with pytest.raises(RefusedError, match="not a spell in the hand"):
        detail(position(pool, "Opt; Island"), "Island")


def test_the_page_can_ask_about_now_and_the_next_draws_without_numpy():
    code = "import sys, kg.sim.live.now, kg.odds.draws; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
