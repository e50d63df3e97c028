import pytest

from kg.cards.card import Card
from kg.duel.decision import ACTIVATE
from kg.duel.game import Game
from kg.duel.sets.registry import introduce
from tests.duel.lowering.text_board import face

PET = "{1} Creature — Cat 1/1: Companion — Your starting deck contains only cards with even mana values."


def game_with(deck):
    introduce(
        [
            Card("Even Pet", (face("Even Pet", PET),)),
            Card("Odd Ox", (face("Odd Ox", "{1} Creature — Ox 1/1"),)),
        ]
    )
    return Game.new([deck, ["Plains"] * 40], seed=1, sideboards=[["Even Pet"], []])


def test_a_companion_is_fetched_once_for_three_mana():
    game = game_with(["Plains"] * 40)
    player = game.players[0]
    while player.emblems:
        options = game.decision.options
        plays = [each for each in options if each.kind in (ACTIVATE, "play")]
        game.apply(plays[0] if plays else options[0])
    assert [obj.tapped for obj in player.battlefield] == [True] * 3
    assert [card.name for card in player.hand].count("Even Pet") == 1 and not player.sideboard


@pytest.mark.parametrize("odd", [0, 1])
def test_a_companion_needs_its_condition_met(odd):
    assert len(game_with(["Plains"] * 40 + ["Odd Ox"] * odd).players[0].emblems) == 1 - odd
