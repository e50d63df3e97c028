import json
import random
from collections import Counter
from pathlib import Path

import pytest

from kg.arena import record
from kg.arena.cards.defined import defined_cards
from kg.arena.cards.names import Catalogue, card_ids
from kg.arena.positions.agreement import checks
from kg.arena.positions.moves import moves_of
from kg.arena.status import no_review
from kg.bot.positions import game_at
from kg.cli.pool import open_pool
from kg.duel.sets.registry import card_set, introduce, unread_of
from tests.arena.engine_log import EngineLog
from tests.arena.script import read
from tests.duel.random_games import random_deck

FIXTURES = Path(__file__).parents[2] / "fixtures"


def named(game):
    return game, Catalogue(defined=defined_cards()).labels(card_ids(game), game.looks)


@pytest.fixture(scope="module")
def real_games(real_logs):
    return [named(game) for _, games, _ in real_logs.values() for game in games if "ECL" in game.event]


@pytest.fixture(scope="module", params=[1, 4, 33])
def fra(request):
    rng = random.Random(request.param)
    log = EngineLog([random_deck(rng), random_deck(rng)], request.param)
    return log, *named(*read(log).take_games())


def test_at_each_real_decision_our_options_and_sizes_are_arenas(real_games):
    found = [check for game in real_games for check in checks(*game)]
    kinds = Counter(check.kind for check in found)
    assert (
        len(found) > 4900
        and min(kinds[kind] for kind in ("land", "spell", "attacker", "blocker", "size")) > 70
    )
    # Arena offers each blocker only the Vinebred Brawler that must be blocked, until something blocks it.
    assert [check.kind for check in found if check.difference] == ["blocker"] * 5


def test_the_comparison_notices_a_wrong_size_and_a_missing_spell(real_games):
    game, labels = record.Named.from_json(json.loads(json.dumps(record.Named(*real_games[5]).to_json())))
    decision = next(
        d for d in game.decisions if d.kind == "action" and any(o.power for o in d.board.seen("battlefield"))
    )
    creature = next(each for each in decision.board.seen("battlefield") if each.power)
    decision.board.objects[creature.id] = creature._replace(power=9)
    game.decisions = [decision._replace(offered=())]
    assert {check.kind for check in checks(game, labels) if check.difference} >= {"size", "spell"}


def test_every_real_game_is_reviewed_in_full_but_for_the_decision_after_a_gap(real_games):
    skipped = []
    for game, labels in real_games:
        assert no_review(game, labels) is None
        moves = moves_of(game, labels)
        skipped.append(len(moves.skipped))
        for move in moves.moves[::15]:
            assert game_at(json.loads(json.dumps(move.position))).replay(move.taken).history == move.taken
    assert skipped == [game.gaps for game, _ in real_games] == [0, 0, 0, 1, 0, 0, 0, 0, 0]


def test_a_position_holds_nothing_that_the_player_learnt_later(real_games):
    game, labels = real_games[5]
    first = json.dumps(moves_of(game, labels).moves[0].position)
    theirs = {labels[card].name for card in game.shown} - {labels[card].name for card in game.deck}
    assert len(theirs) > 5 and not any(name in first for name in theirs)


def test_an_fra_game_of_our_engine_comes_back_from_its_log(fra):
    log, game, labels = fra
    assert (no_review(game, labels), game.won) == (None, log.game.winner == 0)
    assert game.life == tuple(player.life for player in log.game.players)
    assert [check for check in checks(game, labels) if check.difference] == []


def test_each_play_of_an_fra_game_is_found_again_among_our_options(fra):
    log, game, labels = fra
    moves, skipped, _ = moves_of(game, labels)
    plays = (move for move in moves if game.decisions[move.decision].kind == "action" and move.taken[0])
    duels = ((game_at(move.position), move.taken[0]) for move in plays)
    assert ([(duel.turn, duel.decision.options[first].label(0)) for duel, first in duels], skipped) == (
        log.made,
        {},
    )


def test_a_stored_game_and_a_stored_position_still_open():
    stored = json.loads((FIXTURES / "arena-game-1.json").read_text())
    game, labels = named(record.from_json(stored["game"]))
    assert (stored["schema"], no_review(game, labels), len(moves_of(game, labels).moves) > 0) == (
        1,
        None,
        True,
    )
    assert game_at(json.loads((FIXTURES / "arena-position-1.json").read_text())).decision.seat == 0


def test_an_fra_game_with_special_guests_is_reviewed_in_full():
    pool, guests = open_pool("snapshot"), card_set("fra").unsupported
    assert [name for name in guests if unread_of(pool.find(name))] == []
    introduce(map(pool.find, guests))
    deck = ["Island", "Forest"] * 9 + ["Consider"] * 6 + ["Root Maze"] * 4 + ["Afterthought Sentry"] * 11
    log = EngineLog([deck, deck], 1)
    (game,) = read(log).take_games()
    labels = Catalogue(pool=pool, defined=defined_cards()).labels(card_ids(game), game.looks)
    assert {"Cast Consider", "Cast Root Maze"} <= {label for _, label in log.made}
    assert (no_review(game, labels), moves_of(game, labels).skipped) == (None, {})
