import random
from itertools import combinations
from statistics import fmean

import pytest

from kg.errors import RefusedError
from kg.odds.hypergeometric import at_least
from kg.odds.mulligan import MODES, Question, land_counts, london, naive

WITH_TARGET = Question(60, 24, 2, 4, targets=4, mode="target", mulligans=1, draws=2)
WITH_SUPPORT = WITH_TARGET._replace(support=8, mulligans=2, draws=1)


@pytest.mark.parametrize(
    ("question", "by_london", "by_naive"),
    [
        (WITH_TARGET, (30.573, 32.048, 52.823, 42.782), (30.573, 24.307, 47.449, 34.657)),
        (
            WITH_SUPPORT._replace(mode="either"),
            (63.282, 67.596, 96.095, 76.430),
            (63.282, 41.308, 90.262, 54.813),
        ),
        (
            WITH_SUPPORT._replace(mode="both"),
            (17.981, 18.333, 45.297, 25.252),
            (17.981, 5.876, 31.794, 11.651),
        ),
        (
            Question(99, 37, 3, 5, mulligans=2, draws=1, free=True),
            (51.431, 52.399, 88.771, 63.086),
            (51.431, 39.783, 85.795, 51.431),
        ),
    ],
)
def test_the_reference_values_hold(question, by_london, by_naive):
    assert [100 * chance for chance in london(question)] == pytest.approx(by_london, abs=0.00051)
    assert [100 * chance for chance in naive(question)] == pytest.approx(by_naive, abs=0.00051)


def test_some_seven_qualifying_is_a_different_figure_from_keeping_by_that_mulligan():
    assert 100 * (1 - (1 - london(WITH_TARGET).opening) ** 2) == pytest.approx(51.799, abs=0.00051)


@pytest.mark.parametrize(
    ("copies", "cards", "percents"),
    [(4, 60, (39.950, 35.146, 30.059)), (8, 60, (65.359, 59.335, 52.413)), (2, 40, (32.308, 28.077, 23.718))],
)
def test_at_least_one_copy_in_seven_six_and_five_cards(copies, cards, percents):
    found = [100 * at_least(1, copies, cards, hand) for hand in (7, 6, 5)]
    assert found == pytest.approx(percents, abs=0.00051)


def meets(question, hand):
    target, support = hand.count("T") >= question.min_targets, hand.count("S") >= question.min_support
    wanted = (True, target, support, target and support, target or support)[MODES.index(question.mode)]
    return wanted and question.min_lands <= hand.count("L") <= question.max_lands


def test_small_random_decks_agree_with_every_hand_and_keep_listed():
    chance = random.Random(1)
    for _ in range(60):
        deck = "".join(sorted(chance.choices("LLTSO", k=8)))
        low = chance.randint(0, 2)
        question = Question(
            *(8, deck.count("L"), low, low + chance.randint(0, 2)),
            *(deck.count("T"), chance.randint(0, 2), deck.count("S"), chance.randint(0, 2)),
            *(chance.choice(MODES), chance.randint(0, 3), chance.randint(0, 2), chance.random() < 0.3, 4),
        )
        size, best = question.hand_size(question.mulligans), []
        for seen in combinations(range(8), 4):
            draws = list(combinations([card for n, card in enumerate(deck) if n not in seen], question.draws))
            keeps = set(combinations([deck[n] for n in seen], size))
            best.append(max(fmean(meets(question, keep + drawn) for drawn in draws) for keep in keeps))
        assert london(question).after_draws == pytest.approx(fmean(best))
        at_random = fmean(meets(question, hand) for hand in combinations(deck, size + question.draws))
        assert naive(question).after_draws == pytest.approx(at_random)


def test_the_land_counts_add_up_and_give_the_opening_chance():
    counts = land_counts(Question())
    assert sum(counts) == pytest.approx(1)
    assert sum(counts[2:5]) == pytest.approx(london(Question()).opening)


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"lands": 61}, "lands"),
        ({"targets": 30, "support": 7}, "support"),
        ({"min_lands": 5}, "min_lands"),
        ({"targets": -1}, "targets"),
        ({"draws": 54}, "draws"),
        ({"mulligans": 8}, "mulligans"),
        ({"deck_size": 5, "lands": 2}, "deck_size"),
        ({"deck_size": 10**9}, "deck_size"),
        ({"look": 0}, "look"),
        ({"mode": "all"}, "mode"),
    ],
)
def test_an_impossible_question_names_the_field_at_fault(change, field):
    question = Question()._replace(**change)
    assert list(question.problems()) == [field]
    with pytest.raises(RefusedError, match=field.replace("_", " ")):
        london(question)
