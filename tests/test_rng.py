from kg.rng import Rng, deal_seed, game_seed


def test_seed_one_starts_with_mulberry32s_known_outputs():
    rng = Rng(1)
    assert [rng.next(), rng.next()] == [2693262067, 11749833]


def test_seed_42_shuffles_ten_cards_into_the_documented_order():
    cards = list(range(10))
    Rng(42).shuffle(cards)
    assert cards == [0, 7, 3, 5, 2, 1, 8, 9, 4, 6]


def test_mulligans_and_games_are_later_stretches_of_the_seeds_own_stream():
    rng = Rng(7)
    states = []
    for _ in range(1024):
        rng.next()
        states.append(rng.state)
    assert deal_seed(7, 1) == states[127]
    assert game_seed(7, 1) == states[1023]
