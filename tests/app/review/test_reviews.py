import asyncio
import json
from pathlib import Path

import pytest

from kg.app.review import chance, store
from kg.app.review.chance import WinChance
from kg.app.review.store import Decided, Kept, Reviews
from kg.app.shell.jobs import worker_count
from kg.bot.positions import opening
from kg.codec import to_json
from kg.review import judging
from kg.review.record import Review, Verdict
from tests.app.driver import Player
from tests.app.duel.sparring import DECK, dealt, seated

FIXTURE = Path(__file__).parents[2] / "fixtures" / "stored-review-1.json"
OPENING = opening([DECK, DECK], 1)


@pytest.fixture(autouse=True)
def small_searches(monkeypatch):
    monkeypatch.setattr(chance, "SIMULATIONS", 16)
    monkeypatch.setattr(judging, "AFTERWARDS", 16)


def orders(player):
    """The worker and function of each job that is started from now on."""
    started, call = [], player.host.call_worker

    async def noting(worker, message):
        if function := json.loads(message).get("function"):
            started.append((worker, function.partition(":")[2]))
        return await call(worker, message)

    player.host.call_worker = noting
    return started


def conceded(player):
    return dealt(player).tap("Keep").tap("Swamp", within="hand").tap("Menu").tap("Concede")


def keep_review(player, id, source="bot", when=0.0, losses=(0.0,), grade=0):
    verdicts = tuple(
        Verdict(
            1,
            "first main phase",
            "priority",
            "Pass",
            "Play Swamp",
            not loss,
            0.6,
            loss,
            grade or 2 * (loss > 7),
        )
        for loss in losses
    )
    kept = Kept(Review(id, source, when, "<b>Deck</b>", True, verdicts), len(verdicts))
    player.app.store.save(store.KEY + id, to_json(kept))


def test_the_win_chance_waits_then_thinks_then_settles():
    player = seated(win_chance=True)
    live = WinChance(player.app)
    states = [live.state]
    player.act(lambda: (live.think(OPENING), states.append(live.state)))
    assert [*states, live.state] == ["waiting for your first decision", "thinking", "settled"]
    assert 0 < live.value < 1


def test_acting_stops_the_search_and_leaves_the_number_as_it_was():
    player = seated(win_chance=True)
    live = WinChance(player.app)
    player.act(lambda: live.think(OPENING))
    before = live.value

    async def act_at_once():
        live.think(opening([DECK, DECK], 2))
        await asyncio.sleep(0)
        live.stop()

    player.act(act_at_once)
    assert (live.value, live.state, player.host.runner._running) == (before, "settled", {})


def test_a_worker_that_never_answers_is_given_up_when_the_time_is_over(monkeypatch):
    monkeypatch.setattr(chance, "SECONDS", 0.01)
    player = seated(win_chance=True)
    live = WinChance(player.app)

    async def silent(worker, message):
        if "drop" not in json.loads(message):
            await asyncio.Event().wait()

    player.host.call_worker = silent
    player.act(lambda: live.think(OPENING))
    assert (live.value, live.error, player.app.service(Reviews).is_giving_way) == (None, "", False)
    assert live.state != "thinking"


@pytest.mark.parametrize(("cores", "workers"), [(1, 1), (2, 1), (4, 2), (64, 2)])
def test_the_search_takes_a_second_worker_only_on_a_larger_device(cores, workers):
    player = seated(win_chance=True)
    player.host.cores, started = cores, orders(player)
    player.act(lambda: WinChance(player.app).think(OPENING))
    assert worker_count(player.host) == workers
    assert started == [(worker, "search_position") for worker in range(workers)]


def test_the_table_shows_a_number_and_no_advice():
    player = dealt(seated(win_chance=True))
    assert (
        player.find("Win chance", "data-do").text == f"Win chance {player.app.screen.chance.value:.0%}settled"
    )


def test_with_the_win_chance_off_nothing_is_searched_and_the_review_still_comes():
    player = seated()
    started = orders(player)
    assert "Win chance" not in conceded(player).text
    assert "search_position" not in [function for _, function in started]
    assert "2 decisions" in player.tap("Review").text
    assert player.tap("Copy review").host.clipboard.startswith("King Goldfish review: Test deck against")


def test_no_decision_is_judged_while_another_search_runs():
    player = seated()
    reviews, started = player.app.service(Reviews), orders(player)

    async def submit_during_a_search():
        with reviews.giving_way():
            reviews.submit("a", "arena", "Draft", True, [Decided(OPENING, [0])])
            for _ in range(5):
                await asyncio.sleep(0)
            assert started == []

    player.act(submit_during_a_search)
    assert reviews.get("a").is_judged


def test_a_review_that_a_reload_cut_short_is_finished(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Reviews, "resume", lambda _: None)
        player = conceded(seated()).tap("Review")
        assert "Judging decision 1 of 2" in player.text
    assert "Costliest decisions" in player.reloaded().text


def test_a_decision_opens_its_board_and_playing_on_is_reviewed_apart():
    player = conceded(seated(win_chance=True)).tap("Review").tap("Turn 1, first main phase")
    assert "Decision 2 of 2" in player.text
    board = player.app.screen.view
    assert player.tap("Play on from here").app.screen.view == board
    player.tap("End turn").tap("Menu").tap("Concede").tap("Review")
    games = player.app.service(Reviews).all()
    assert [kept.review.source for kept in games] == ["replay", "bot"]
    assert games[0].review.verdicts[0].turn == 1


def test_a_review_lists_marks_and_the_three_costliest():
    player = seated()
    keep_review(player, "a", losses=(0.0, 2.0, 12.0, 1.0, 4.0))
    text = player.open("#review?game=a").text
    assert "1 of 5 decisions" in text
    assert "Points lost 19" in text
    costliest = text[text.index("Costliest") : text.index("Every decision")]
    assert [word for word in costliest.split() if word.startswith("−")] == ["−12", "−4", "−2"]
    assert player.tap("Marked").text.partition("Every decision")[2].count("You: Pass") == 1
    assert "<b>" not in player.html


def test_the_last_ten_games_are_compared_with_the_ten_before_and_kinds_are_kept_apart():
    player = seated()
    for number in range(20):
        keep_review(player, f"b{number}", when=number, losses=(20.0 if number < 10 else 5.0,))
    keep_review(player, "arena", "arena", losses=(77.0,))
    assert "5 last 10 games, down from 20 in the 10 before" in player.open("#review").text
    assert "77 points lost" not in player.text
    assert "77 points lost" in player.tap("On Arena").text
    assert "No games yet" in player.tap("Played on").text


def test_a_deleted_review_comes_back_with_undo_and_is_not_made_again():
    player = conceded(seated()).tap("Review").tap("Delete review")
    assert "No games yet" in player.text
    assert not player.reloaded().open("#duel").app.service(Reviews).all()
    assert "Decision 1 of 2" in player.tap("Undo").open("#review?game=game1&at=1").text


def test_only_the_newest_of_a_kind_are_kept(monkeypatch):
    monkeypatch.setattr(store, "MOST_KEPT", 2)
    player = seated()
    for id, source, when in (("old", "bot", 1), ("newer", "bot", 2), ("other", "arena", 0)):
        keep_review(player, id, source, when)
    kept = conceded(player).app.service(Reviews).all()
    assert [one.review.id for one in kept] == ["game1", "newer", "other"]


def stored():
    player = Player()
    player.host.shelf.update(json.loads(FIXTURE.read_text()))
    return player


@pytest.mark.parametrize("query", ["game=none", "game=game1&at=9", "game=game1&at=x"])
def test_a_link_to_nothing_says_so(query):
    assert "This can't be opened" in stored().open(f"#review?{query}").text


def test_the_first_format_of_a_stored_review_still_opens():
    assert "2 decisions" in stored().open("#review?game=game1").text
    assert "Swamp" in stored().open("#review?game=game1&at=2").text


def test_a_damaged_review_is_set_aside():
    player = stored()
    player.host.shelf["kg:review/game1"] = damaged = player.host.shelf["kg:review/game1"].replace(
        "verdicts", "x"
    )
    assert "It was set aside" in player.open("#review").text
    assert damaged in player.host.shelf.values()


def test_an_earlier_judges_review_says_so_and_can_be_judged_again():
    player = stored()
    assert "earlier judge" in player.open("#review").text
    assert "An earlier judge made this review" in player.open("#review?game=game1").text
    assert "earlier judge" not in player.tap("Judge it again").text
    kept = player.reloaded().app.service(Reviews).get("game1")
    assert (kept.is_judged, kept.review.is_outdated, kept.earlier) == (True, False, None)


def test_an_earlier_review_that_cannot_be_judged_again_stays_as_it_was():
    player = stored()
    del player.host.shelf["kg:decisions/game1"]
    before = player.app.service(Reviews).get("game1")
    assert "can't be judged again" in player.open("#review?game=game1").tap("Judge it again").text
    assert player.app.service(Reviews).get("game1") == before


def test_passes_that_cost_nothing_are_not_counted_or_listed():
    player = seated()
    passing = Verdict(2, "end step", "priority", "Pass", "Pass", True, 0.6, 0.0, 0, routine=True)
    differing = Verdict(3, "first main phase", "priority", "Play Swamp", "Play Forest", False, 0.6, 0.0, 0)
    review = Review("a", "bot", 0.0, "Deck", True, (passing, passing, differing))
    player.app.store.save(store.KEY + "a", to_json(Kept(review, 3)))
    text = player.open("#review?game=a").text
    assert "0 of 1 decision " in text
    assert "About as good" in text
    assert "end step" not in text


def test_a_mark_that_cost_nothing_is_not_called_costly():
    player = seated()
    keep_review(player, "a", losses=(0.4,), grade=1)
    assert "it hardly changed your chance to win" in player.open("#review?game=a").text
