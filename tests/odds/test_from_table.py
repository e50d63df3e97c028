from kg.odds.draws import next_draws
from kg.odds.from_table import position
from kg.sim.live.chips import live_odds
from kg.table.game import Game
from kg.table.setup import Setup
from tests.decklists import sample_deck
from tests.table.tables import id_of, table


def chance(game):
    (chip,) = live_odds(position(game.view())).chips
    return chip.chance


def next_is_swamp(game):
    return next(line.chance for line in next_draws(position(game.view()), 1).cards if line.name == "Swamp")


def test_the_only_swamp_on_the_bottom_stays_there_until_a_shuffle(pool):
    game = table(pool, hand="Swamp; Duress", library="9 Island")
    game.do("move", ids=[id_of(game, "Swamp")], to="bottom")
    assert (chance(game), next_is_swamp(game)) == (0, 0)
    game.do("shuffle")
    assert next_is_swamp(game) == 0.1
    assert 0.07 < chance(game) < 0.13


def test_a_swamp_seen_on_top_is_certain_and_one_further_down_is_too_late(pool):
    game = table(pool, hand="Swamp; Duress", library="9 Island")
    game.do("move", ids=[id_of(game, "Swamp")], to="top")
    assert chance(game) == 1
    game.undo()
    game.do("move", ids=[id_of(game, "Swamp")], to="top", position=2)
    assert chance(game) == 0


def test_commander_tax_counts(pool):
    game = table(pool, commander="Isamaru, Hound of Konda", battlefield="Plains", library="9 Opt")
    assert chance(game) == 1
    game.do("tax", commander=0, by=1)
    assert chance(game) == 0


def test_a_position_keeps_its_numbers_whatever_the_librarys_order(pool):
    game = Game.kept(Setup((sample_deck(pool, "izzet"),), 3))
    before = position(game.view())
    game.do("shuffle")
    assert position(game.view()) == before
    assert before.seed != 3
