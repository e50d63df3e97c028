from itertools import permutations
from random import Random

import pytest

from kg.mana.colours import mask_of
from kg.mana.cost import Cost, UnknownCostError, parse_cost
from kg.mana.payment import can_pay


@pytest.mark.parametrize(
    ("cost", "mana", "pays"),
    [
        ("{W}{U}", "WU W", True),
        ("{W}{U}", "WU R", False),
        ("{C}", "WUBRG", False),
        ("{W/U}{W/U}", "W U", True),
        ("{2/W}{2/W}", "W G G", True),
        ("{2/W}{2/W}", "W G", False),
        ("{1}{B/P}{B/P}", "G", True),
        ("{S}{G}", "GS G", True),
        ("{S}{G}", "GS U", False),
        ("{X}{X}{R}", "R", True),
    ],
)
def test_each_symbol_takes_the_mana_that_the_rules_allow(cost, mana, pays):
    assert can_pay(parse_cost(cost), [mask_of(kinds) for kinds in mana.split()]) is pays


@pytest.mark.parametrize("text", ["2W", "{HW}", "{1}{Q}"])
def test_a_cost_that_is_not_understood_is_refused(text):
    with pytest.raises(UnknownCostError):
        parse_cost(text)


def test_the_matching_equals_trying_every_assignment():
    random = Random(1)
    for _ in range(500):
        pips = tuple(1 << random.randrange(5) for _ in range(random.randrange(5)))
        mana = [random.randrange(1, 32) for _ in range(random.randrange(6))]
        expected = any(all(map(int.__and__, pips, order)) for order in permutations(mana, len(pips)))
        assert can_pay(Cost(0, pips), mana) is expected
