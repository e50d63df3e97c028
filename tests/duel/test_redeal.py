"""Redeals in the middle of a spell."""

import pytest

from kg.duel.decision import DISCARD, SEARCH
from tests.duel.lowering.text_board import text_board

ISLANDS = ["Island"] * 40


def until(game, kind, seat):
    while (game.decision.kind, game.decision.seat) != (kind, seat):
        game.choose(0)
    return game


def names(cards):
    return sorted(card.name for card in cards)


@pytest.mark.parametrize(
    "text", ["Each player discards two cards.", "Each player discards two cards, then draws a card."]
)
@pytest.mark.parametrize("picks_made", [0, 1])
def test_a_discard_that_the_opponent_chose_in_secret_is_chosen_anew(text, picks_made):
    board = text_board(
        "hand: Purge, Swamp, Forest, Plains; mana: B | hand: Mountain, Forest, Plains",
        Purge=f"{{B}} Sorcery: {text}",
    )
    game = until(board.play("Purge", resolve=False).game, DISCARD, 1).replay([0] * picks_made)
    world = game.redeal(1, 1, ISLANDS)
    assert (world.decision.options, world.history) == (game.decision.options, [])
    world.replay([0] * (2 - picks_made))
    assert [names(player.graveyard) for player in world.players] == [
        ["Island", "Island", "Purge"],
        ["Forest", "Mountain"],
    ]


def test_the_cards_on_offer_in_a_search_of_the_opponents_library_stay():
    board = text_board(
        "hand: Rob; mana: B | library: Forest, Grizzly Bears, Serra Angel",
        Rob="{B} Sorcery: Search target opponent's library for a creature card and exile it. "
        "Then that player shuffles.",
    )
    world = until(board.play("Rob", resolve=False).game, SEARCH, 0).redeal(0, 1, ISLANDS)
    world.choose([option.name for option in world.decision.options].index("Serra Angel"))
    assert names(world.players[1].exile) == ["Serra Angel"]
    assert "Forest" not in names(world.players[1].library)
