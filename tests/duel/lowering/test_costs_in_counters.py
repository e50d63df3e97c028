import pytest

from tests.duel.lowering.text_board import text_board

SPAWN = "{1} Creature — Eldrazi 0/3: Sacrifice this creature: Add {C}."


@pytest.mark.parametrize("cost", ["Remove a +1/+1 counter from a creature you control", "Blight 1"])
@pytest.mark.parametrize("lands", [0, 1])
def test_a_creature_is_not_both_sacrificed_for_mana_and_used_for_a_cost(cost, lands):
    field = "field: Altar, Spawn[+1/+1=1]" + ", Forest" * lands
    board = text_board(field, Spawn=SPAWN, Altar=f"{{1}} Artifact: {{1}}, {cost}: You gain 1 life.")
    assert any(option.name == "Altar" for option in board.game.decision.options) == bool(lands)
    if lands:
        player = board.use("Altar").game.players[0]
        assert (player.life, player.graveyard) == (21, [])
