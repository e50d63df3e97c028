import pytest

from kg.bot.heuristic.combat import Fighter, fight, plan_blocks
from kg.bot.heuristic.worth import fighter
from kg.duel.places import END_COMBAT
from tests.duel.board import Board

CREATURES = ["Cadet", "Beast", "Arcane Amphisbaena", "Skilled Battlecarver", "Living Library", "Campus Crier"]


@pytest.mark.parametrize("attacker", [name for name in CREATURES if name != "Living Library"])
@pytest.mark.parametrize("blocker", CREATURES)
def test_a_fight_comes_out_as_the_rules_have_it(attacker, blocker):
    board = Board(f"field: {attacker} | field: {blocker}")
    board.attack(attacker).block((blocker, attacker))
    dies, killed, through = fight(
        fighter(board.card(f"my {attacker}")), (fighter(board.card(f"their {blocker}")),)
    )
    board.to(END_COMBAT)
    assert dies != board.has(f"my {attacker}")
    assert bool(killed) != board.has(f"their {blocker}")
    assert board.life == (20, 20 - through)


def test_it_gives_up_a_good_double_block_to_stay_alive():
    elf, ripper = Fighter(2, 2, 0, 3.0), Fighter(4, 4, 0, 9.0)
    blockers = (Fighter(1, 3, 0, 3.0), Fighter(3, 2, 0, 4.0), Fighter(3, 3, 0, 5.0))
    plan = plan_blocks((ripper, elf, elf, elf, elf), blockers, 6)
    assert len(plan[0]) == 1
    assert sum(map(bool, plan)) == 3
