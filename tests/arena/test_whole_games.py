"""What the real logs check, on a log of a whole game that our own engine plays."""

import json
import random

import pytest

from kg.arena import record
from kg.arena.cards.defined import defined_cards
from kg.arena.cards.names import Catalogue, card_ids
from kg.arena.library import library
from kg.arena.log.reader import LogReader
from kg.arena.positions.agreement import checks
from kg.arena.positions.moves import moves_of
from kg.arena.status import no_review
from kg.bot.findings import as_shown
from tests.arena.engine_log import EngineLog
from tests.arena.script import HEAD, SUMMARIZED, read

MINE = ["Forest"] * 17 + ["Dawn's Light Archer"] * 23
THEIRS = ["Plains"] * 17 + ["Shore Lurker"] * 23


def named(*texts):
    (game,) = read(*texts).take_games()
    return game, Catalogue(defined=defined_cards()).labels(card_ids(game), game.looks)


@pytest.fixture(scope="module")
def log():
    return EngineLog([MINE, THEIRS], 2, "PremierDraft_ECL_20260120")


def test_a_whole_game_reads_the_same_in_random_pieces(log):
    data, reader, rng, start = (HEAD + str(log)).encode(), LogReader(), random.Random(10), 0
    while start < len(data):
        size = rng.randint(1, rng.choice([10, 1000, 100_000]))
        reader.feed(data[start : start + size])
        start += size
    reader.close()
    assert reader.take_games() == [named(log)[0]]


def test_at_every_decision_the_library_adds_up_and_holds_the_next_card_drawn(log):
    game, checked = named(log)[0], 0
    for board in (each.board for each in game.decisions if each.board.turn):
        left = library(game.deck, board, game.seat)
        assert left.size == sum(left.cards.values())
        draws = (h for h in game.happenings[board.told :] if h.kind == "Draw" and h.seat == game.seat)
        if draw := next(draws, None):
            assert left.next_draw[draw.grp_id] == left.cards[draw.grp_id] / left.size > 0
            checked += 1
    assert checked > 10


def test_the_comparison_with_arena_notices_a_wrong_size_and_a_missing_spell(log):
    game, labels = record.Named.from_json(json.loads(json.dumps(record.Named(*named(log)).to_json())))
    assert not any(check.difference for check in checks(game, labels))
    casts = (d for d in game.decisions if d.kind == "action" and d.chosen[0].verb == "Cast")
    decision = next(d for d in casts if any(each.power for each in d.board.seen("battlefield")))
    creature = next(each for each in decision.board.seen("battlefield") if each.power)
    decision.board.objects[creature.id] = creature._replace(power=9)
    game.decisions = [decision._replace(offered=())]
    assert {check.kind for check in checks(game, labels) if check.difference} >= {"size", "spell"}


def test_a_game_is_reviewed_in_full_but_for_the_decision_after_a_gap(log):
    last = max(place for place, part in enumerate(log.parts) if "ActionsAvailableReq" in part)
    game, labels = named(*log.parts[:last], SUMMARIZED, *log.parts[last:])
    whole, cut = moves_of(*named(log)), moves_of(game, labels)
    assert (no_review(game, labels), game.gaps, whole.skipped) == (None, 1, {})
    assert cut.skipped and cut.moves == [move for move in whole.moves if move.decision < min(cut.skipped)]


def test_a_position_holds_nothing_that_the_player_learnt_later(log):
    first, *_, last = (json.dumps(move.position) for move in moves_of(*named(log)).moves)
    assert ("Shore Lurker" in first, "Plains" in first, "Shore Lurker" in last) == (False, False, True)


def test_the_chance_shown_for_an_arena_game_is_nearer_even_unless_it_is_forced(log):
    move = moves_of(*named(log)).moves[0]
    assert [as_shown(each, move.position) for each in (0, 0.1, 0.5, 0.9, 1)] == pytest.approx(
        [0, 0.25, 0.5, 0.75, 1]
    )
    assert as_shown(0.9, {}) == 0.9
