import pytest

from kg.rng import MASK, Rng, deal_seed, game_seed
from kg.sim.dealing import deal_seeds, game_seeds, top_cards


@pytest.mark.parametrize(("size", "depth"), [(60, 13), (99, 99), (300, 20), (5, 9), (1, 1), (0, 3)])
@pytest.mark.parametrize("mulligans", [0, 2])
def test_a_batch_deals_the_cards_that_the_table_deals(size, depth, mulligans):
    top = top_cards(deal_seeds(game_seeds(MASK - 3, 70_000, 25), mulligans), size, depth)
    for game in range(25):
        library = list(range(size))
        Rng(deal_seed(game_seed(MASK - 3, 70_000 + game), mulligans)).shuffle(library)
        assert top[:, game].tolist() == library[::-1][:depth]
