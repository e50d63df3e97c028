from itertools import combinations
from random import Random

import pytest

from kg.duel.decision import CHOOSE_X
from kg.duel.rules.bills import Bill
from tests.duel.lowering.text_board import text_board

CARDS = {
    "Blast": "{X}{R} Sorcery: Tap X target creatures.",
    "Bear": "{1} Creature — Bear 2/2",
    "Shy": "Creature — Elf 1/1: Spells your opponents cast that target this creature cost {2} more to cast.",
    "Keen": "{1} Creature — Elf 1/1: Spells you cast that target this creature cost {2} less to cast.",
}
COST = {"Bear": 0, "Shy": 2, "Keen": -2}


def xs_offered(mana, keen, bears, shy):
    own, theirs = ", Keen" * keen, ", Bear" * bears + ", Shy" * shy
    game = text_board(f"hand: Blast; field: {mana} Mountain{own} | field: Island{theirs}", **CARDS).game
    game.choose([option.name for option in game.decision.options].index("Blast"))
    return [option.index for option in game.decision.options] if game.decision.kind == CHOOSE_X else [0]


@pytest.mark.parametrize("seed", range(25))
def test_each_x_is_offered_if_some_set_of_targets_can_be_paid_for(seed):
    rng = Random(seed)
    mana, keen, bears, shy = rng.randint(1, 7), rng.randint(0, 2), rng.randint(0, 3), rng.randint(1, 3)
    costs = [COST["Keen"]] * keen + [COST["Bear"]] * bears + [COST["Shy"]] * shy
    sets = (chosen for x in range(len(costs) + 1) for chosen in combinations(costs, x))
    payable = {len(chosen) for chosen in sets if 1 + max(len(chosen) + sum(chosen), 0) <= mana}
    assert xs_offered(mana, keen, bears, shy) == sorted(payable)


def test_a_wide_board_is_not_tried_in_every_order(monkeypatch):
    asked, is_payable = [], Bill.is_payable

    def counted(bill, scope):
        asked.append(bill)
        assert len(asked) < 1000
        return is_payable(bill, scope)

    monkeypatch.setattr(Bill, "is_payable", counted)
    assert xs_offered(6, keen=1, bears=30, shy=1) == [*range(8)]
