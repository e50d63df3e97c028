import json
from hashlib import sha256
from importlib.resources import files

import numpy as np
import pytest

from kg.bot.network import model
from kg.bot.network.model import WEIGHTS_FILE, Network, trained
from kg.bot.training.run import RECIPE_FILE
from kg.errors import RefusedError
from tests.duel.board import Board

EVEN = "mana: BBBB; field: 2 Cadet; hand: Last Gasp; life: 12"


def chance(mine, theirs=EVEN, turn=9):
    return trained().value(Board(f"{mine} | {theirs}", turn=turn).game, 0)


def test_the_shipped_weights_are_small_and_are_those_of_their_recipe():
    weights, recipe = (
        files("kg.bot.network").joinpath(name).read_bytes() for name in (WEIGHTS_FILE, RECIPE_FILE)
    )
    assert len(weights) < 2_000_000
    assert json.loads(recipe)["weights_sha256"] == sha256(weights).hexdigest()


@pytest.mark.parametrize(
    ("old", "new"),
    [("2 Cadet", "Cadet"), ("life: 12", "life: 5"), ("BBBB", "BB"), ("BBBB", "GGGG"), ("Last Gasp", "Swamp")],
)
def test_having_less_lowers_the_win_chance(old, new):
    assert chance(EVEN.replace(old, new)) < chance(EVEN) - 0.01


def test_a_land_is_worth_more_played_than_held():
    hand, theirs = "2 Edgar Moonlit, Simulacrum Shaper", "mana: BBBB; field: Cadet; hand: 3 Swamp"
    played = chance(f"mana: GGGG; field: Cadet; hand: Forest, {hand}", theirs)
    assert played > chance(f"mana: GGG; field: Cadet; hand: 2 Forest, {hand}", theirs)


def test_an_overwhelming_board_is_nearly_won_but_not_quite():
    assert 0.97 < chance("mana: BBBBBB; field: 300 Cadet", "mana: GG; life: 3") < 1


def test_a_finished_game_is_worth_its_result():
    game = Board(EVEN).game
    game.concede(0)
    assert [trained().value(game, seat) for seat in (0, 1)] == [0, 1]


def test_a_batch_gives_the_same_chances_as_one_at_a_time():
    network, game = trained(), Board(f"{EVEN} | mana: G").game
    together = network.chances([network.encode(game, seat) for seat in (0, 1)])
    assert together == pytest.approx([network.value(game, seat) for seat in (0, 1)], abs=1e-5)


def test_weights_are_carried_over_to_other_features_by_name(monkeypatch):
    network, saved = trained(), trained().to_bytes()
    position = model.as_rows([network.encode(Board(f"{EVEN} | mana: G").game, 0)])
    monkeypatch.setattr(model, "FEATURES", ("a new one", *model.FEATURES[::-1]))
    reordered = np.hstack([[[5]], position[:, ::-1]])
    assert Network.carried_over(saved).log_odds(reordered) == pytest.approx(
        network.log_odds(position), abs=1e-3
    )


def test_weights_for_other_features_are_refused(monkeypatch):
    saved = trained().to_bytes()
    monkeypatch.setattr(model, "FEATURES", model.FEATURES[::-1])
    with pytest.raises(RefusedError, match="other features"):
        Network.from_bytes(saved)
