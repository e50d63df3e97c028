import json

import pytest

from kg.bot.positions import game_at
from kg.duel.decision import PRIORITY
from kg.duel.objects import ContinuousEffect
from kg.duel.places import END_STEP
from kg.duel.stored.state import freeze, thaw
from kg.duel.vocabulary.changes import Boost
from tests.duel.board import Board
from tests.duel.released.transcript import board, question, recorded_games


def through_json(game):
    return thaw(json.loads(json.dumps(freeze(game))), log=True)


def test_a_game_that_is_stored_at_any_priority_goes_on_as_it_would_have():
    for record in recorded_games()[3::17]:
        game = game_at(record["position"] | {"history": []})
        for at, index in enumerate(record["position"]["history"]):
            if game.decision.kind == PRIORITY and (
                game.stack or game.delayed or game.effects or at % 16 == 0
            ):
                before, game = game, through_json(game)
                assert game.view(0) == before.view(0)
            assert question(game) == record["questions"][at]
            game.choose(index)
        assert board(through_json(game)) == record["boards"][-1]


def test_what_has_happened_this_turn_is_still_known():
    game = Board("hand: Last Gasp; mana: BB | field: Cadet").play("Last Gasp").game
    events = [each.event for each in game.happened]
    assert events
    assert [each.event for each in through_json(game).happened] == events


def test_a_token_that_was_made_with_an_extra_ability_keeps_it():
    board = Board("hand: Face Yourself; mana: RRRRRRRR | field: Cadet").play("Face Yourself", "opponent")
    board.game = through_json(board.game)
    assert board.has("my Cadet")
    assert not board.to(END_STEP).has("my Cadet")


def test_a_game_of_four_is_stored_whole():
    game = Board("hand: Last Gasp; mana: BB | field: Cadet | mana: G | life: 3").game
    assert [through_json(game).view(seat) for seat in range(4)] == [game.view(seat) for seat in range(4)]


@pytest.fixture
def boosted():
    game = Board("field: Cadet").game
    game.effects += (ContinuousEffect(game.new_id(), Boost(1, 1), (game.permanents[-1].id,), game.turn),)
    return json.dumps(freeze(game))


def power_after(text):
    return thaw(json.loads(text)).permanents[-1].power


def test_a_field_that_has_gone_and_a_class_that_has_moved_do_no_harm(boosted):
    changed = boosted.replace('"next_id"', '"gone_now": [1], "next_id"').replace("changes.Boost", "x.Boost")
    assert power_after(changed) == power_after(boosted)


def test_a_permanent_outlasts_one_of_its_fields(boosted):
    text = boosted.replace(
        '"battlefield"], "fields": {', '"battlefield"], "fields": {"x": {"named": "a.B"}, '
    )
    assert text != boosted
    assert power_after(text.replace('"a.B"}, }', '"a.B"}}')) == power_after(boosted)


@pytest.mark.parametrize("other", ["kg.duel.vocabulary.changes.Nonesuch", "subprocess.Popen"])
def test_an_effect_of_a_kind_that_the_engine_lacks_ends(boosted, other):
    assert power_after(boosted.replace("kg.duel.vocabulary.changes.Boost", other)) == power_after(boosted) - 1
