import pytest

from kg.bot.network.race import Attack, best_attack
from kg.duel.traits import DEATHTOUCH, FIRST_STRIKE, FLYING, MENACE, REACH, TRAMPLE

BEAR = (2, 2, 0)


@pytest.mark.parametrize(
    ("attackers", "blockers", "attack"),
    [
        ([BEAR], [], Attack(2, 2, 2, 2)),
        ([BEAR, (5, 5, 0)], [BEAR], Attack(full=7, evasive=0, safe=5, forced=2)),
        ([(3, 1, FLYING)], [BEAR], Attack(3, 3, 3, 3)),
        ([(3, 1, FLYING), (4, 4, 0)], [(1, 1, REACH), BEAR], Attack(full=7, evasive=0, safe=4, forced=0)),
        ([(2, 2, MENACE)], [BEAR], Attack(2, 2, 2, 2)),
        ([(5, 5, TRAMPLE)], [(1, 1, DEATHTOUCH)], Attack(full=5, evasive=0, safe=0, forced=4)),
        ([(2, 1, FIRST_STRIKE)], [BEAR], Attack(full=2, evasive=0, safe=2, forced=0)),
    ],
)
def test_an_attack_is_weighed_against_the_blockers(attackers, blockers, attack):
    assert best_attack(tuple(attackers), tuple(blockers)) == attack
