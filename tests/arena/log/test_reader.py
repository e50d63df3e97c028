import gc
import gzip
import json
import random
import tracemalloc

import pytest

from kg.arena import record
from kg.arena.log import framing
from kg.arena.log.reader import LogReader
from kg.arena.log.tail import Tail
from kg.errors import RefusedError
from tests.arena import script
from tests.arena.script import BEAR, FOREST, HEAD, SWAMP, Match, read, said, told

DECK = [SWAMP, BEAR] * 20


def played(**options):
    match = Match(DECK, **options)
    match.draw()
    match.act("Play")
    match.move("hand1", "battlefield", SWAMP, "PlayLand")
    match.next_turn()
    match.move("hand2", "battlefield", category="CastSpell")
    return match


def fed(data, size):
    reader = LogReader()
    for start in range(0, len(data), size):
        reader.feed(data[start : start + size])
    reader.close()
    return reader


def test_a_game_has_its_event_result_lives_and_decisions():
    (game,) = read(played().end(1, lives=(7, -2))).take_games()
    assert (game.event, game.won, game.life, game.first_seat) == (
        "PremierDraft_ECL_20260120",
        True,
        (7, -2),
        1,
    )
    assert [decision.kind for decision in game.decisions] == ["mulligan", "action"]
    assert [board.turn for board in game.turns] == [0, 1, 2]


def test_an_absent_life_total_is_zero():
    assert read(played().end(1, lives=(5, 0))).take_games()[0].life == (5, 0)


@pytest.mark.parametrize("size", [1, 7, 4096])
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.rstrip().encode(),
        lambda text: gzip.compress(text.encode()[:999]) + gzip.compress(text.encode()[999:]),
    ],
)
def test_a_log_reads_the_same_however_it_is_saved_and_cut_up(saved, size):
    text = f"{HEAD}Æther noise {{\n{played().end(2)}"
    reader = fed(saved(text), size)
    assert reader.take_games() == read(text).take_games() != []
    assert reader.problems() == []


def test_a_half_written_line_waits_for_its_other_half():
    text = (HEAD + str(played().end(1))).encode()
    half = text.index(b"GameStage_GameOver")
    reader = LogReader()
    reader.feed(text[:half])
    assert (reader.match[0].result, reader.match[0].board.turn, reader.problems()) == ("", 2, [])
    reader.feed(text[half:])
    assert reader.match[0].result == "won"


def test_a_log_cut_anywhere_is_read_up_to_the_cut():
    text = HEAD + str(played().end(1))
    for cut in range(len(HEAD), len(text), 97):
        reader = fed(text[:cut].encode(), 1 << 20)
        assert reader.damaged == 0
    reader = read(text[: text.index("GameStage_GameOver")])
    assert "cut off" in reader.problems()[0]
    assert reader.take_games()[0].won is None


def test_a_gzip_file_that_stops_early_is_cut_off():
    assert "cut off" in fed(gzip.compress((HEAD + str(played())).encode())[:-9], 99).problems()[0]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b"4 Lightning Bolt\n20 Mountain\n", "isn't an MTG Arena log"),
        (b'{"cards": {}}\n', "isn't an MTG Arena log"),
        (random.Random(1).randbytes(5000), "isn't an MTG Arena log"),
        (b"\x1f\x8b" + b"junk" * 9, "gzip file is damaged"),
        (b"DETAILED LOGS: DISABLED\n", r"Detailed Logs \(Plugin Support\)"),
    ],
    ids=["empty", "deck", "json", "binary", "gzip", "off"],
)
def test_a_file_with_nothing_to_read_is_refused_in_its_own_words(data, words):
    with pytest.raises(RefusedError, match=words):
        fed(data, 1000)


def test_a_log_over_the_limit_is_refused_even_when_gzipped_small(monkeypatch):
    monkeypatch.setattr(framing, "MAX_LOG_BYTES", 1_000_000)
    with pytest.raises(RefusedError, match="the most that"):
        fed(gzip.compress(HEAD.encode() + b" " * 2_000_000), 1 << 20)


def test_an_endless_message_is_skipped_and_the_next_is_read(monkeypatch):
    monkeypatch.setattr(framing, "MAX_MESSAGE_CHARS", 20_000)
    reader = fed((HEAD + told("PromptReq", text="x" * 90_000) + str(played().end(1))).encode(), 1000)
    assert (reader.damaged, reader.take_games()[0].won) == (1, True)


def test_unknown_messages_are_counted_and_reported_and_the_game_goes_on():
    match = played()
    match.parts += [told("HologramReq"), told("HologramReq"), said("HologramResp"), script.reply("Teleport")]
    reader = read(match.end(1))
    assert reader.problems() == [
        "Skipped 4 messages of an unknown kind (HologramReq, HologramResp, Teleport). "
        "Arena may have changed its log."
    ]
    assert reader.take_games()[0].won


def test_a_message_of_any_wrong_shape_never_stops_the_reading():
    lines = str(played().end(1)).split("\n")
    rng = random.Random(7)

    def spoiled(value):
        if not value or not isinstance(value, dict | list) or rng.random() < 0.1:
            return rng.choice([None, "x", -1, 1e999, [], {}, [[]], True])
        key = rng.choice([*value] if isinstance(value, dict) else range(len(value)))
        value[key] = spoiled(value[key])
        return value

    damaged = 0
    for index in rng.choices([i for i, line in enumerate(lines) if line.startswith('{"')], k=300):
        changed = [*lines[:index], json.dumps(spoiled(json.loads(lines[index]))), *lines[index + 1 :]]
        reader = read("\n".join(changed), played(match="next").end(1))
        damaged += reader.damaged
        games = reader.take_games()
        assert games[-1].won
        assert [record.from_json(json.loads(json.dumps(record.to_json(game)))) for game in games] == games
    assert damaged > 50


def test_a_best_of_three_is_scored_two_to_one_and_each_game_has_its_own_deck():
    match = played().end(1, last=False)
    for winner, deck in ((2, [FOREST] * 40), (1, [SWAMP] * 41)):
        match.parts.append(said("SubmitDeckResp", submitDeckResp={"deck": {"deckCards": deck}}))
        match.start(deck)
        match.end(winner, last=winner == 1)
    games = read(match).take_games()
    assert [(game.number, game.won, len(game.deck)) for game in games] == [
        (1, True, 40),
        (2, False, 40),
        (3, True, 41),
    ]
    assert len({game.match for game in games}) == 1


def test_a_draft_match_after_a_constructed_one_has_its_own_deck_and_event():
    first = Match([FOREST] * 60, event="Ladder").end(1)
    games = read(first, Match([SWAMP] * 40, match="m2").end(2)).take_games()
    assert [(g.event[:6], g.deck) for g in games] == [("Ladder", (FOREST,) * 60), ("Premie", (SWAMP,) * 40)]


def test_a_match_that_was_never_announced_does_not_take_the_last_ones_event():
    assert [game.event for game in read(played().end(1), played(match="m2", event="")).take_games()][1] == ""


def test_a_log_that_starts_in_mid_match_learns_the_event_when_the_match_ends():
    match = played()
    match.parts = []
    match.full()
    reader = read(match, close=False)
    assert (reader.match[0].event, reader.match[0].board.certain) == ("", True)
    assert read(match.end(2)).take_games()[0].event == "PremierDraft_ECL_20260120"


def test_a_log_that_starts_between_full_states_still_gives_the_result():
    match = played()
    match.parts = match.parts[-2:]
    (game,) = read(match.end(2, lives=(0, 3))).take_games()
    assert (game.won, game.life, game.board.certain) == (False, (0, 3), False)


def test_taking_an_action_back_is_no_new_game_and_leaves_no_trace_in_the_story():
    match = played()
    before = match.state
    match.act("Cast")
    match.move("hand1", "stack", BEAR, "CastSpell")
    match.full(update="GameStateUpdate_Undo", prevGameStateId=before)
    (game,) = read(match.end(1)).take_games()
    assert [decision.undone for decision in game.decisions] == [False, False, True]
    assert [each.seat for each in game.happenings if each.kind == "CastSpell"] == [2]


def test_a_match_called_off_before_its_first_game_has_no_game():
    draw = {"scope": "MatchScope_Match", "result": "ResultType_Draw"}
    state = {"type": "GameStateType_Full", "gameStateId": 1, "gameInfo": {"matchID": "m", "results": [draw]}}
    after = {"type": "GameStateType_Diff", "gameStateId": 2, "prevGameStateId": 1}
    messages = (told("GameStateMessage", gameStateMessage=each) for each in (state, after))
    assert read(*messages, script.room("m", "Ladder", [draw])).take_games() == []


def follow(tail, data):
    while tail.take(data[tail.start : tail.start + 9000]):
        pass


@pytest.mark.parametrize("noise", [0, 50_000], ids=["shorter", "longer"])
def test_a_game_goes_on_across_arenas_restart(noise):
    match, tail = played(), Tail(LogReader())
    follow(tail, (HEAD + str(match) + told("PromptReq")[:-20]).encode())
    match.parts = [match.parts[0], match.parts[1]]
    match.full()
    match.act()
    follow(tail, (HEAD + "noise\n" * noise + str(match.end(1))).encode())
    (game,) = tail.reader.match
    assert (game.won, len(game.decisions), game.gaps, tail.reader.take_games()) == (True, 3, 0, [])


def test_a_game_has_the_same_id_each_time_it_is_read():
    first, again, another = read(played().end(1), played().end(1), played(match="m2").end(1)).take_games()
    assert first.id == again.id != another.id


def test_nothing_kept_of_a_game_names_a_player_or_the_match():
    (game,) = read(played(match="match-guid").end(1)).take_games()
    kept = json.dumps(record.to_json(game))
    assert not any(word in kept for word in ("ACCOUNT", "Rival", "Me#1", "match-guid"))


def test_memory_does_not_grow_with_the_log():
    data, reader, sizes = (HEAD + str(played().end(1))).encode(), LogReader(), []
    tracemalloc.start()
    for _ in range(2):
        for _ in range(20):
            reader.feed(data)
            reader.take_games()
        gc.collect()
        sizes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert sizes[1] - sizes[0] < 20 * len(data) / 4
