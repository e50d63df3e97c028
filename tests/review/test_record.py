import json
from pathlib import Path

import pytest

from kg.codec import to_json
from kg.review.history import history
from kg.review.record import CAVEAT, Review, Verdict, grade_of, weight

FIXTURE = Path(__file__).parents[1] / "fixtures" / "review-verdicts-1.json"


def verdict(loss=0.0):
    best = "Attack with Cadet" if loss else "No attack"
    return Verdict(
        3, "declare attackers", "attack", "No attack", best, not loss, 0.6, loss, grade_of(loss, 0.6)
    )


def review(*losses, when=0, source="bot"):
    return Review(f"game{when}", source, when, "Against the bot", True, tuple(map(verdict, losses)))


def test_a_loss_counts_in_full_in_an_even_game_and_for_less_in_a_one_sided_one():
    assert weight(0.5) == 1
    assert weight(0.05) == pytest.approx(weight(0.95)) == pytest.approx(0.6, abs=0.01)
    assert [grade_of(loss, 0.5) for loss in (2.9, 3, 6.9, 7, 14.9, 15)] == [0, 1, 1, 2, 2, 3]
    assert grade_of(4, 0.95) == 0


def test_throwing_away_a_certain_win_is_not_free():
    assert grade_of(50, 1.0) == 3


def test_a_review_sums_its_losses_and_lists_the_three_costliest():
    game = review(0, 5, 1, 20, 0, 2)
    assert (game.same_share, game.points_lost, game.costliest) == (1 / 3, 28, [3, 1, 5])
    assert review(0, 0).costliest == []


def test_the_text_has_the_figures_every_decision_and_the_caveat():
    lines = review(0, 5).text().splitlines()
    assert lines[1:3] == ["Same as the bot: 50% of 2 decisions", "Points of win chance lost: 5.0"]
    assert lines[-4:] == [
        "1. Turn 3, declare attackers (60%): No attack. Same as the bot.",
        "2. Turn 3, declare attackers (60%): No attack. The bot: Attack with Cadet. "
        "Lost 5.0 points (inaccuracy).",
        "",
        CAVEAT,
    ]


def test_a_saved_review_still_opens():
    saved = json.loads(FIXTURE.read_text())
    assert Review.from_json(saved) == review(0, 5)._replace(judge=1)
    assert "An earlier judge" in Review.from_json(saved).text()
    assert "An earlier judge" not in review(0, 5).text()
    assert Review.from_json(to_json(review(0, 5))) == review(0, 5)


@pytest.mark.parametrize(
    "damage", [{"schema": 2}, {"source": "paper"}, {"when": "today"}, {"verdicts": [{}]}]
)
def test_a_damaged_or_newer_review_is_not_read(damage):
    with pytest.raises((KeyError, TypeError, ValueError)):
        Review.from_json({**to_json(review(0)), **damage})


def test_the_history_is_the_last_thirty_games_of_one_kind_oldest_first():
    games = [review(when, when=when) for when in range(35, 0, -1)] + [review(99, when=50, source="arena")]
    lost = history(games, "bot").lost
    assert lost.values == tuple(range(6, 36))
    assert lost.means == tuple(range(4, 34))
    assert (lost.recent, lost.before) == (30.5, 20.5)


def test_a_short_history_has_nothing_to_compare_with():
    same = history([review(0, when=1), review(4, when=2), review(when=3)], "bot").same
    assert same == ((1, 0), (1, 0.5), 0.5, None)
    assert history([], "bot").same == ((), (), None, None)


def test_a_mark_in_a_decided_game_does_not_claim_a_loss():
    assert verdict(5)._replace(loss=0.0).line().endswith("Lost next to nothing (inaccuracy).")
