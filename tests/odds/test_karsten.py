import json

import pytest

from kg.odds.karsten import Base, consistency, sources_needed, suggested_lands


@pytest.mark.parametrize(
    ("base", "sources", "mana_value", "pips", "percent"),
    [
        (Base(60, 25), 14, 1, 1, 91.286),
        (Base(60, 25), 16, 4, 2, 93.685),
        (Base(99, 41, True), 30, 2, 2, 92.295),
    ],
)
def test_the_reference_values_hold(base, sources, mana_value, pips, percent):
    assert 100 * consistency(base, sources, mana_value, pips) == pytest.approx(percent, abs=0.00051)


def test_all_but_two_published_cells_are_reproduced(shared):
    published = json.loads((shared / "karsten-2022.json").read_text())
    differing, cells = [], 0
    for table in published["tables"]:
        size, lands = table["deck_size"], table["lands"]
        for cost, printed in table["sources"].items():
            pips = cost.count("C")
            found = sources_needed(Base(size, lands, size == 99), int(cost.rstrip("C") or 0) + pips, pips)
            cells += 1
            if found != printed:
                differing.append((size, lands, cost, printed, found))
    assert cells == 114
    assert differing == [(80, 35, "4C", 14, 13), (60, 20, "4CCC", 12, 13)]


def test_no_number_of_sources_is_enough_in_a_deck_with_too_few_lands():
    assert sources_needed(Base(60, 3), 4, 1) is None
    assert sources_needed(Base(5, 3), 1, 1) is None


def test_the_land_count_follows_the_curve_and_cheap_card_draw():
    assert suggested_lands(60, 3, 4, companion=True) == pytest.approx(19.59 + 5.7 - 1.12 + 0.27)
    assert suggested_lands(99, 3, 10, commander=True) == pytest.approx(31.42 + 9.39 - 2.8)


@pytest.mark.parametrize("base", [Base(40, 17), Base(60, 25), Base(99, 41, True)])
@pytest.mark.parametrize(("mana_value", "pips"), [(1, 1), (3, 2), (5, 3)])
def test_the_sources_needed_are_the_fewest_that_reach_89_percent_plus_the_mana_value(base, mana_value, pips):
    needed = sources_needed(base, mana_value, pips)
    fewer, enough = (100 * consistency(base, count, mana_value, pips) for count in (needed - 1, needed))
    assert fewer < 89 + mana_value <= enough
