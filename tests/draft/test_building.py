from collections import Counter
from itertools import combinations

import pytest

from kg.draft.building import builds, deck_worth
from kg.draft.guide import guide_for
from kg.draft.lands import choose_basics
from kg.draft.sealed import sealed_deck, sealed_pool
from kg.draft.suggestions import suggest, suggestions
from kg.mana.colours import BASIC_TYPE
from kg.sim.lab.trial import finished
from tests.decklists import deck_of
from tests.draft.tables import link, toy_guide

GUIDE = toy_guide()


@pytest.mark.parametrize("seed", range(0, 200, 10))
def test_a_suggested_deck_is_forty_castable_cards_of_the_pool(seed):
    facts, deck = guide_for("fra").facts, sealed_deck(seed)
    colours = sum({BASIC_TYPE[name] for name in deck if name in BASIC_TYPE})
    assert len(deck) == 40
    assert sum(facts[name].is_land for name in deck) in (17, 18)
    assert Counter(name for name in deck if name not in BASIC_TYPE) <= Counter(sealed_pool(seed))
    assert all(facts[name].fits(colours) for name in deck)


def test_the_heavier_colour_gets_more_lands_and_a_dual_replaces_a_basic():
    deck = Counter(suggest(GUIDE, ["Red good"] * 16 + ["Green good"] * 7 + ["Red-green dual", "Blue good"]))
    assert deck == {"Red good": 16, "Green good": 7, "Red-green dual": 1, "Mountain": 10, "Forest": 6}


def test_a_pool_short_of_two_colours_borrows_from_a_third():
    deck = Counter(suggest(GUIDE, ["Red good", "Green good"] * 10 + ["Blue filler"] * 3 + ["Bone Saw"]))
    assert (deck["Blue filler"], deck["Bone Saw"], deck.total()) == (2, 0, 40)
    assert deck["Island"] > 0


@pytest.mark.parametrize(("extra", "splash"), [("Blue bomb", "U"), ("Blue filler", "")])
def test_a_deck_splashes_only_for_a_card_that_is_worth_the_lands(extra, splash):
    guide = GUIDE._replace(facts=GUIDE.facts | {extra: GUIDE.facts[extra]._replace(mana_value=5)})
    best = suggestions(guide, ["Red good", "Green good"] * 10 + ["Red filler"] * 4 + [extra])[0]
    assert (best.pair, best.splash, len(best.names)) == ("RG", splash, 40)
    assert (best.names.count(extra), best.names.count("Island")) == ((1, 3) if splash else (0, 0))


@pytest.mark.parametrize(("cost", "lands"), [(1, 15), (2, 16), (3, 17), (5, 18)])
def test_the_land_count_follows_the_curve(cost, lands):
    facts = {name: card._replace(mana_value=cost) for name, card in GUIDE.facts.items()}
    deck = suggest(GUIDE._replace(facts=facts), ["Red good", "Green good"] * 14)
    assert (len(deck), sum(name in BASIC_TYPE for name in deck)) == (40, lands)


def test_the_builder_finds_the_best_deck_that_trying_them_all_finds():
    guide = toy_guide(links=[link(-0.0004, ["Red good"], ["Red good"], usual=8)])
    pool = ["Red good"] * 14 + ["Green fine"] * 9 + ["Red fine"] * 3
    best = max(deck_worth(guide.table, deck) for deck in set(combinations(guide.rated(pool), 23)))
    assert builds(guide, pool)[0].worth == pytest.approx(best)


def test_simulation_moves_lands_to_the_colour_that_the_spells_need(pool):
    deck = deck_of(pool, "19 Counterspell; 4 Shock; 8 Island; 9 Mountain", format="limited")
    basics = [pool.find(name) for name in ("Island", "Mountain")]
    chosen = finished(choose_basics(deck, basics))
    as_given = finished(choose_basics(deck, []))
    assert sum(chosen.basics.values()) == 17
    assert chosen.basics["Island"] >= 11
    assert chosen.outcomes["mana_used"].low > as_given.outcomes["mana_used"].high
