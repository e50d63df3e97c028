import gzip
import json
import re

import pytest

from kg.arena.cards.names import Label
from kg.arena.statistics import against_people, games_by_draft, run_record, statistics
from kg.arena.summary import summarise
from tests.arena import script
from tests.arena.script import BEAR, DURESS, FOREST, SWAMP, TYPHOON, WILDS, Match, read, reply, request

HYBRID = 7
LABELS = {
    SWAMP: Label("Swamp", True),
    FOREST: Label("Forest", True),
    WILDS: Label("Evolving Wilds", True),
    DURESS: Label("Duress", False, "{B}"),
    TYPHOON: Label("Shark Typhoon", False, "{5}{U}"),
    BEAR: Label("Grizzly Bears", False, "{1}{G}"),
    HYBRID: Label("Kitchen Finks", False, "{1}{G/W}{G/W}"),
}
DECK = [SWAMP] * 5 + [DURESS] * 2 + [BEAR] + [SWAMP] * 52


def entering(event, deck_id, name):
    summary = {"DeckId": deck_id, "Name": name}
    return reply("EventSetDeckV3", InternalEventName=event, CourseDeckSummary=summary)


def summaries(*texts):
    return [summarise(game, LABELS) for game in read(*texts).take_games()]


def records(rows):
    return {row.name: str(row.games) for row in rows}


def test_a_card_counts_once_in_each_game_that_drew_it():
    drawing = Match(DECK, "Ladder", "m1")
    drawing.draw()
    figures = statistics(summaries(drawing.end(1), Match(DECK, "Ladder", "m2").end(2)))
    assert records(figures.cards) == {"Duress": "1–1", "Grizzly Bears": "1–0"}
    assert figures.games.rate == pytest.approx((0.5, 0.0945, 0.9055), abs=1e-4)


def test_draws_unfinished_games_and_arenas_bot_are_left_out():
    games = summaries(
        Match(DECK, "Ladder", "m1").end(1),
        Match(DECK, "Ladder", "m2").end(0),
        Match(DECK, "AIBotMatch", "m3").end(1),
        Match(DECK, "Ladder", "m4"),
    )
    assert records(statistics(against_people(games)).events) == {"Ladder": "1–0"}
    assert records(statistics(against_people(games[1:])).events) == {"Bot match": "1–0"}


def test_a_deck_keeps_one_row_under_its_latest_name():
    games = summaries(
        entering("Ladder", "a", "Rock"),
        Match(DECK, "Ladder", "m1").end(1),
        request("DeckUpsertDeckV3", Summary={"DeckId": "a", "Name": "Golgari"}),
        Match(DECK, "Ladder", "m2").end(2),
        entering("Play", "imported again", "Golgari"),
        Match(DECK, "Play", "m3").end(1),
        entering("Play", "b", "?=?Loc/Decks/Precon/CC_ANB_R"),
        Match(DECK, "Play", "m4").end(2),
    )
    decks = statistics(games).decks
    assert records(decks) == {"Golgari": "2–1", "Unnamed deck": "0–1"}
    assert decks[0].colours == "BG"


def test_a_damaged_deck_message_is_no_gap_in_a_game():
    reader = read(Match(DECK, "Ladder"), reply("DeckGetDeckSummariesV3", Summaries=[7]))
    assert (reader.take_games()[0].gaps, reader.damaged) == (0, 1)


def test_an_opponents_hybrid_card_adds_no_colour():
    match = Match(DECK, "Ladder", theirs=[HYBRID, TYPHOON, FOREST] * 20)
    for card in (HYBRID, TYPHOON, FOREST):
        match.move("hand2", "battlefield", card)
    assert records(statistics(summaries(match.end(2))).opponents) == {"Blue-green": "0–1"}


def test_a_match_conceded_between_games_is_lost_though_its_game_was_won():
    match = Match(DECK, "Traditional_Ladder").end(1, last=False)
    log = str(match).replace(
        '"gameNumber"', '"matchWinCondition": "MatchWinCondition_Best2of3", "gameNumber"'
    )
    assert statistics(summaries(log)).matches == (0, 0)
    games = summaries(log, script.room("m1", match.event, [script.result(1), script.result(2, "Match")]))
    assert (statistics(games).games, statistics(games).matches, run_record(games)) == ((1, 0), (0, 1), (0, 1))


def test_each_game_goes_to_the_draft_that_its_deck_is_from():
    event, pools = "PremierDraft_ECL_20260120", {"d1": range(100, 123), "d2": range(110, 133)}
    texts = []
    for draft, pool in pools.items():
        texts += [request("EventJoin", EventName=event), script.pick(draft, 1, 1, *pool)]
    for number, (first, winner) in enumerate([(100, 1), (110, 2), (100, 1), (200, 2)]):
        texts.append(Match([*range(first, first + 23), *[SWAMP] * 17], event, f"m{number}").end(winner))
    drafts = read(*texts).drafts
    runs = games_by_draft(drafts, summaries(*texts))
    assert [run_record(runs[draft.id]) for draft in drafts] == [(2, 0), (0, 1)]


def test_real_games_have_the_record_that_arena_gave_the_run(real_logs, shared):
    log = gzip.decompress((shared / "arena/logs/ecl-premier-bg-elves.log.gz").read_bytes()).decode()
    course = json.loads(re.search(r"<== EventClaimPrize.*\n(.*)", log)[1])["Course"]
    figures = statistics(
        against_people([summarise(game, {}) for game in real_logs["ecl-premier-bg-elves"][1]])
    )
    assert figures.games == (course["CurrentWins"], course["CurrentLosses"])
    assert records(figures.drafts) == {"Premier Draft ECL": "1–3"}
    assert records(figures.mulligans) == {"Kept seven": "1–2", "One mulligan": "0–1"}


def test_a_real_card_put_on_the_bottom_was_not_drawn(real_logs):
    game = real_logs["ecl-premier-uw-merfolk"][1][1]
    bottoming = next(each for each in game.decisions if each.context == "LondonMulligan")
    names = {card: Label(str(card)) for card in game.deck}
    early = type(game)(**vars(game) | {"happenings": []})
    kept = {str(bottoming.board.objects[each.id].grp_id) for each in bottoming.chosen if each.verb == "Hand"}
    assert set(summarise(early, names).details.drawn) == kept != set(map(str, game.opening))
