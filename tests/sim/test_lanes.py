import random

from kg.mana.colours import BIT, SNOW, B, G, U, W
from kg.mana.cost import Cost
from kg.mana.payment import can_pay
from kg.sim.lanes import Lanes, covers


def test_packed_lanes_agree_with_the_matching_for_any_colours_colourless_and_snow():
    rng = random.Random(1)
    answers = set()
    for _ in range(150):
        pips = rng.sample([*BIT.values(), W | U, B | G, U | B], rng.randint(1, 7))
        lanes = Lanes(pips)
        cost = Cost(rng.randint(0, 2), tuple(rng.choices(pips, k=rng.randint(0, 4))))
        boards = [[rng.randrange(1, 2 * SNOW) for _ in range(rng.randint(0, 6))] for _ in range(10)]
        paid = covers(lanes.pack([lanes.supply(mana) for mana in boards]), lanes.pack([lanes.demand(cost)]))
        assert paid.tolist() == [can_pay(cost, mana) for mana in boards]
        answers.update(paid.tolist())
    assert answers == {True, False}
