"""The win chance, the review and the draft advice, on the Arena screen."""

import json
from pathlib import Path

import pytest

from kg.app.arena.archive import Archive
from kg.app.review import chance
from kg.app.review.store import Reviews
from kg.duel.sets.registry import card_set
from kg.review import judging
from tests.app.arena.page import ArenaPlayer
from tests.arena.engine_log import EngineLog
from tests.arena.script import HEAD, SUMMARIZED, pack, pick, reply, request, result, room

DECK = ["Forest"] * 9 + ["Dawn's Light Archer"] * 7
FRA = [card.printing.arena_ids[0] for card in card_set("fra").cards]


@pytest.fixture(autouse=True)
def small_searches(monkeypatch):
    monkeypatch.setattr(chance, "SIMULATIONS", 16)
    monkeypatch.setattr(judging, "AFTERWARDS", 16)


def stages(event="PremierDraft_ECL_20260120"):
    """A short game's log: before the first request, at the mulligan, just after it, and whole."""
    parts = EngineLog([DECK, DECK], 2, event).parts
    asked = next(place for place, part in enumerate(parts) if "MulliganReq" in part)
    answered = [place for place, part in enumerate(parts) if "PerformActionResp" in part][1]
    ending = room("match 2", event, [result(2), result(2, "Match")])
    return ["".join(parts[:end]) for end in (asked, asked + 1, asked + 3)] + [
        "".join(parts[: answered + 2]) + ending
    ]


def test_a_followed_game_has_a_number_and_no_move_and_then_a_review():
    player = ArenaPlayer()
    before, deciding, after, over = player.follow(*stages())
    assert "waiting for your first decision" in before
    assert (
        "settled" in deciding
        and deciding.partition("Win chance")[2][:14] == after.partition("Win chance")[2][:14]
    )
    assert not any(
        word in text
        for text in (before, deciding, after)
        for word in ("Keep", "Mulligan", "The bot", "as the bot")
    )
    assert "Same as the bot" in over


@pytest.mark.parametrize(
    ("event", "wanted"), [("ArenaDirect_ECL_Sealed", True), ("", True), ("Ladder", False)]
)
def test_with_the_number_off_nothing_is_searched_and_the_review_still_comes(event, wanted):
    player = ArenaPlayer()
    player.app.set_setting("win_chance", wanted)
    jobs, handle = [], player.host.runner.handle
    player.host.runner.handle = lambda order: jobs.append(json.loads(order).get("function")) or handle(order)
    _, deciding, _, over = player.follow(*stages(event))
    assert "Win chance Off" in deciding and "The review comes when the game ends" in deciding
    assert "Same as the bot" in over and "kg.app.review.jobs:search_position" not in jobs


def test_a_gap_takes_the_number_away():
    _, deciding, *_ = stages()
    lost = ArenaPlayer().follow(deciding, deciding + SUMMARIZED)[1]
    assert "Win chance – A gap in the log" in lost and "%" not in lost


def test_a_log_loaded_twice_has_one_review_among_the_arena_games():
    player = ArenaPlayer().load(stages()[-1]).load(stages()[-1])
    assert [(kept.review.source, kept.is_judged) for kept in player.app.service(Reviews).all()] == [
        ("arena", True)
    ]
    assert "Copy review" in player.tap("Premier Draft ECL").tap("Open the review").text


def test_the_command_reviews_each_game(kg):
    (game,) = kg("arena", "-", "--review", "--json", stdin=HEAD + stages()[-1]).json["games"]
    assert (game["status"], game["not_judged"], game["review"]["verdicts"][0]["kind"]) == (
        "ok",
        [],
        "mulligan",
    )


def test_a_live_draft_ranks_the_pack_says_the_first_is_missing_and_is_reviewed_afterwards():
    player = ArenaPlayer()
    player.act(player.app.screen.live.toggle_overlay)
    first = request("EventJoin", EventName="PremierDraft_FRA_20260929") + pick("d", 1, 1, FRA[0])
    second = first + pack("d", 1, 2, [*FRA[1:13], 424242])
    _, advice, _ = player.follow(first, second, second + pick("d", 1, 2, FRA[5]))
    assert all(
        each in advice for each in ("pack 1, pick 2", "the pack is missing", "Unknown card 424242", "wheels")
    )
    assert any("Clear pick" in each or "Close call" in each for each in player.access.overlays)
    assert "We agree with" in ArenaPlayer(player).tap("Premier Draft FRA").text


def test_a_draft_that_spans_arenas_restart_is_joined():
    running = reply(
        "EventGetCoursesV2",
        Courses=[{"InternalEventName": "PremierDraft_FRA", "CurrentModule": "PlayerDraft"}],
    )
    player = ArenaPlayer().load(running, pack("d", 1, 1, FRA[:3]), pick("d", 1, 1, FRA[0]))
    (draft,) = player.load(running, pack("d", 1, 2, FRA[3:5])).app.service(Archive).drafts.values()
    assert (draft.pool, draft.missing(), "pick 2" in player.text) == ((FRA[0],), [], True)


def test_a_sealed_pool_is_one_tap_from_the_deck_builder():
    course = {"InternalEventName": "Sealed_FRA_20260929", "CardPool": FRA[::3][:84]}
    player = ArenaPlayer().load(reply("EventJoin", Course=course)).tap("Build a deck")
    assert player.app.route == "draft" and "Sealed FRA" in player.text


def test_the_stored_lists_still_open():
    player = ArenaPlayer()
    player.host.shelf.update(
        json.loads((Path(__file__).parents[1] / "fixtures/arena-lists-1.json").read_text())
    )
    assert all(each in ArenaPlayer(player).text for each in ("Premier Draft ECL", "Premier Draft FRA"))
