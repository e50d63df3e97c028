import pytest

from kg.errors import RefusedError
from kg.odds.draws import next_draws
from tests.sim.live.positions import position


def by_name(lines):
    return {line.name: line[1:] for line in lines}


def test_twelve_lands_in_sixty_show_up_in_four_sevens_out_of_five(pool):
    found = next_draws(position(pool, "", "4 Overgrown Tomb; 8 Swamp; 48 Ornithopter"), 7)
    assert by_name(found.types)["Land"] == pytest.approx((12, 0.8094, 1.4), abs=0.00005)
    assert [line.name for line in found.types] == ["Artifact", "Creature", "Land"]


def test_a_swamp_on_the_bottom_is_drawn_last_until_a_shuffle(pool):
    asked = position(pool, "", "9 Opt", bottom=(pool.find("Swamp"),))
    assert by_name(next_draws(asked, 9).cards)["Swamp"] == (1, 0, 0)
    assert by_name(next_draws(asked, 10).cards)["Swamp"] == (1, 1, 1)
    assert by_name(next_draws(position(pool, "", "9 Opt; Swamp"), 1).cards)["Swamp"] == (1, 0.1, 0.1)


def test_a_card_known_to_be_second_takes_up_a_draw(pool):
    asked = position(pool, "", "3 Opt; Island", top=(None, pool.find("Swamp")))
    assert by_name(next_draws(asked, 2).cards) == {
        "Swamp": (1, 1, 1),
        "Opt": (3, 0.75, 0.75),
        "Island": (1, 0.25, 0.25),
    }


def test_the_draws_stop_at_the_end_of_the_library(pool):
    assert next_draws(position(pool, "", "2 Opt"), 5).drawn == 2
    assert next_draws(position(pool, "", ""), 1) == (0, [], [])
    with pytest.raises(RefusedError):
        next_draws(position(pool, ""), 0)
