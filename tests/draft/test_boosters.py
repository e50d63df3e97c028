import json
from collections import Counter

import pytest

from kg.draft.boosters import boosters
from kg.draft.facts import set_facts
from kg.draft.sealed import sealed_pool
from kg.duel.sets.registry import card_set

FACTS = set_facts("fra")


@pytest.fixture(scope="module")
def packs():
    return boosters(1, 3000)


def test_a_booster_has_a_rare_six_commons_and_a_land_slot(packs):
    for pack in packs[:200]:
        rarities = [FACTS[name].rarity for name in pack]
        assert len(pack) == 14
        assert rarities[0] in ("rare", "mythic")
        assert rarities[6:12] == ["common"] * 6
        assert FACTS[pack[13]].is_land
        assert len(set(pack[:12])) == 12


def test_every_card_of_the_set_can_be_opened(packs):
    assert {name for pack in packs for name in pack} == set(FACTS)


def test_slots_keep_their_published_odds(packs):
    def share(slot, test):
        return sum(test(FACTS[pack[slot]]) for pack in packs) / len(packs)

    assert share(0, lambda card: card.rarity == "mythic") == pytest.approx(20 / 120, abs=0.025)
    assert share(5, lambda card: card.rarity == "common") == pytest.approx(0.23, abs=0.025)
    assert share(13, lambda card: card.is_basic) == pytest.approx(25 / 55, abs=0.03)


def test_each_booster_holds_one_of_the_published_echoed_pairs(packs, shared):
    layout = json.loads((shared / "arena/draft/fra_booster.json").read_text())
    numbers = {card.name: card.printing.number for card in card_set("fra").cards}
    opened = Counter((numbers[pack[1]], numbers[pack[2]]) for pack in packs)
    assert set(opened) == set(map(tuple, layout["echoed_pairs"]))


def test_a_sealed_seed_always_opens_the_same_cards():
    pool = sealed_pool(7)
    assert len(pool) == 84
    assert pool[::28] == ["Enlightened Confidant", "Haunted Ridge", "Sanctum Lurker"]
    assert pool != sealed_pool(8)
