"""What the general rules add to a game survives being stored, and the heuristic can answer what they ask."""

import json

import pytest

from kg.bot.heuristic.choices import choose
from kg.duel.decision import REPLACE, STAY_TAPPED
from kg.duel.places import END_STEP
from kg.duel.stored.state import freeze, thaw
from tests.duel.lowering.statics.cast import board_with


@pytest.mark.parametrize(
    "text",
    [
        "Prevent the next 2 damage that would be dealt to you this turn.",
        "You become the monarch.",
        "Gain control of target creature until end of turn.",
        "Target creature phases out.",
        "Take an extra turn after this one.",
        "Target creature can't attack until your next turn.",
        "Create a token that's a copy of target creature, except it's a 4/4 black Zombie.",
        "Creatures gain protection from red until end of turn.",
    ],
)
def test_a_stored_game_plays_on_as_the_game_does(text):
    board = board_with("hand: Card, Zap; mana: R | field: Ox", Card=f"{{0}} Sorcery: {text}").play("Card")
    games = [board.game, thaw(json.loads(json.dumps(freeze(board.game))))]
    last = board.game.turn + 4
    for game in games:
        while game.decision and game.turn < last:
            game.choose(len(game.decision.options) - 1)
    assert games[0].view(0) == games[1].view(0)


def test_the_heuristic_orders_replacements():
    board = board_with(
        "field: Card | field: Ogre",
        Card="Enchantment: Double all damage that creatures would deal. | If a source would deal damage to "
        "you, prevent 1 of that damage.",
    )
    assert REPLACE in _kinds_answered(board.game, 30)


def test_the_heuristic_chooses_what_stays_tapped():
    text = "Artifact: You may choose not to untap ~ during your untap step."
    game = board_with("field: Card[tapped]", Card=text).to(END_STEP).game
    assert STAY_TAPPED in _kinds_answered(game, 60)


def _kinds_answered(game, count):
    kinds = []
    while game.decision and len(kinds) < count:
        kinds.append(game.decision.kind)
        game.choose(choose(game))
    return kinds
