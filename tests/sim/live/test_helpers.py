"""Games played for one spell, against the search of every order of land drops."""

import random
from collections import Counter

import numpy as np
import pytest

from kg.rng import Rng
from kg.sim.live.helpers.games import NEVER, FaceGames
from kg.sim.live.helpers.kinds import Cards
from kg.sim.live.helpers.library import Library
from kg.sim.live.known import Known
from kg.sim.live.shuffles import Shuffles
from tests.sim.live.positions import position

LANDS = (
    *("Island", "Mountain", "Steam Vents", "Temple of Epiphany", "Spirebluff Canal", "Sulfur Falls"),
    *("Izzet Boilerworks", "Cascade Bluffs", "Riverpyre Verge", "Ancient Tomb", "Frostboil Snarl"),
    *("Scalding Tarn", "Evolving Wilds", "Reflecting Pool", "Wastes", "Urborg, Tomb of Yawgmoth"),
)


def test_with_no_helper_a_game_never_beats_the_best_order_of_lands_and_seldom_trails_it(pool):
    chance, played, best = random.Random(0), 0, 0
    for seed in range(20):
        spell = chance.choice(["Counterspell", "Electrolyze", "Cryptic Command", "Niv-Mizzet, Parun"])
        hand, library = ("; ".join(chance.choices(LANDS, k=count)) for count in (2, 14))
        known = Known(position(pool, f"{spell}; {hand}", f"{library}; 10 ?Blank", shuffles=60, seed=seed))
        (face, cost), goal = known.spells[0].costs[0], known.spells[0]
        turn, shuffles = cost.mana_value, Shuffles(known, cost.mana_value)
        paid = np.any([shuffles.pay(goal, cost, set(), each) for each in range(2, turn + 1)], axis=0)
        games, turns = FaceGames(Cards(known, {}), goal, face, cost), np.full(60, NEVER, dtype=np.int32)
        games.can_help = games.always_plays = True
        list(games.play(turn, np.ones(60, dtype=np.bool_), turns))
        assert not ((turns <= turn) & ~paid).any(), (spell, hand, library)
        played, best = played + (turns <= turn).sum(), best + paid.sum()
    assert played > 0.9 * best > 200


def test_a_search_and_a_shuffle_leave_every_order_as_likely():
    orders = Counter()
    for seed in range(2400):
        rng, unseen = Rng(seed * 7919), [1, 1, 2]
        rng.shuffle(unseen)
        library = Library([3], unseen, [], rng)
        library.search(1)
        orders[tuple(library.take(9))] += 1
    assert sorted(orders.values()) == pytest.approx([400] * 6, abs=60)
