import json
import random

from kg.duel.game import Game
from kg.duel.sets.registry import card_set
from tests.duel.random_games import play_out, random_deck


def test_every_card_is_as_the_card_list_has_it(shared):
    listed = {
        card["name"]: card for card in json.loads((shared / "arena/cards/ecl.json").read_text())["cards"]
    }
    for card in card_set("ecl").cards:
        facts = listed[card.name]
        assert (
            card.mana_cost,
            card.type_line,
            card.printed_power or None,
            card.printed_toughness or None,
        ) == tuple(facts[key] for key in ("mana_cost", "type_line", "power", "toughness"))
        assert card.printing[1:3] == (int(facts["collector_number"]), facts["rarity"])
        assert card.printing.arena_ids[0] == facts["grp_id"]


def test_every_card_words_its_text():
    for card in card_set("ecl").cards:
        assert card.text and "~" not in card.text


def test_random_games_end_with_no_card_lost():
    rng = random.Random(3)
    for seed in range(40):
        assert play_out(Game.new([random_deck(rng, "ecl"), random_deck(rng, "ecl")], seed), rng).over
