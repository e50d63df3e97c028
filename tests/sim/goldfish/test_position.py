import json
from math import comb

from kg.sim.goldfish.position import chance_with_ramp
from kg.sim.live.position import Commander, LandInPlay, Position
from tests.decklists import cards_of


def chances(pool, name, hand, battlefield="", library="30 ?Blank", turn=1, tapped=False, **more):
    in_play = tuple(LandInPlay(card, tapped=tapped) for card in cards_of(pool, battlefield))
    position = Position(turn, tuple(cards_of(pool, hand)), tuple(cards_of(pool, library)), in_play, **more)
    request = {"position": position.to_json(), "name": name, "commander": "commanders" in more}
    answer = json.loads(json.dumps(chance_with_ramp(request)))
    return {turn: chance for turn, (chance, _, _) in answer["turns"]}, answer


def test_ramp_in_hand_brings_a_spell_forward_and_is_listed(pool):
    by_turn, answer = chances(pool, "Harmonize", "3 Forest; Llanowar Elves; Harmonize; Waste Not")
    assert (by_turn[2], by_turn[3]) == (0, 1)
    assert [name for name, _ in answer["counted"]] == ["Llanowar Elves"]
    assert [name for name, _ in answer["left_out"]] == ["Waste Not"]


def test_rocks_on_the_battlefield_pay_once_they_untap(pool):
    for tapped, now in ((False, 1), (True, 0)):
        by_turn, _ = chances(pool, "Harmonize", "Harmonize", "2 Forest; Sol Ring", turn=2, tapped=tapped)
        assert (by_turn[2], by_turn[3]) == (now, 1)


def test_a_used_land_drop_waits_for_the_next_turn(pool):
    by_turn, _ = chances(pool, "Grizzly Bears", "Forest; Grizzly Bears", "Forest", land_played=True)
    assert (by_turn[1], by_turn[2]) == (0, 1)


def test_commander_tax_counts(pool):
    zone = (Commander(pool.find("Isamaru, Hound of Konda"), 2),)
    by_turn, _ = chances(pool, "Isamaru, Hound of Konda", "3 Plains", commanders=zone)
    assert (by_turn[2], by_turn[3]) == (0, 1)


def test_ramp_still_to_be_drawn_counts_at_its_exact_odds(pool):
    library = "5 Sol Ring; 25 ?Blank"
    by_turn, _ = chances(pool, "Centaur Courser", "Centaur Courser", "2 Forest", library, 2, shuffles=4000)
    assert abs(by_turn[4] - (1 - comb(25, 2) / comb(30, 2))) < 0.02


def test_a_card_seen_on_top_is_drawn_next(pool):
    top = tuple(cards_of(pool, "Sol Ring"))
    by_turn, _ = chances(pool, "Centaur Courser", "Centaur Courser", "2 Forest", turn=2, top=top)
    assert (by_turn[2], by_turn[3]) == (0, 1)


def test_a_landfall_creature_on_the_battlefield_pays_for_this_turns_land(pool):
    by_turn, _ = chances(pool, "Harmonize", "Forest; Harmonize", "2 Forest; Lotus Cobra", turn=3)
    assert by_turn[3] == 1
