"""Auto-tap pays what a spell really costs."""

import pytest

from kg.table.proposals.playing import ways_to_play
from tests.table.tables import id_of, names, table


def payable(game, name):
    return [way for way in ways_to_play(game.view(), id_of(game, name)) if way.action]


@pytest.mark.parametrize(
    ("spell", "zones", "cost", "tapped"),
    [
        ("Thoughtcast", {"battlefield": "3 Seat of the Synod"}, "{1}{U}", 2),
        ("Concentrate", {"battlefield": "2 Island; Mountain; Goblin Electromancer"}, "{1}{U}{U}", 3),
        ("Tolarian Terror", {"battlefield": "Island", "graveyard": "6 Opt; Island"}, "{U}", 1),
        ("Opt", {"battlefield": "2 Island; Thalia, Guardian of Thraben"}, "{1}{U}", 2),
        ("Myr Enforcer", {"battlefield": "7 Ornithopter"}, "{0}", 0),
        ("Venerated Loxodon", {"battlefield": "Plains; 4 Memnite"}, "{4}{W}", 5),
        ("Reverse Engineer", {"battlefield": "2 Island; 3 Bonesplitter"}, "{3}{U}{U}", 5),
        ("Ghalta, Primal Hunger", {"battlefield": "2 Forest; 2 Craw Wurm"}, "{G}{G}", 2),
        ("Leyline Binding", {"battlefield": "Raugrin Triome; Overgrown Tomb"}, "{W}", 1),
    ],
)
def test_a_spell_is_paid_for_at_its_true_cost(pool, spell, zones, cost, tapped):
    game = table(pool, hand=spell, **zones)
    (way,) = payable(game, spell)
    game.apply(way.action)
    assert (way.cost, sum(piece.tapped for piece in game.view().me.battlefield)) == (cost, tapped)


def test_a_discount_never_pays_a_coloured_symbol(pool):
    assert not payable(
        table(pool, hand="Tolarian Terror", battlefield="Swamp", graveyard="9 Opt"), "Tolarian Terror"
    )


def test_delve_exiles_lands_before_spells_and_spares_flashback(pool):
    game = table(pool, hand="Treasure Cruise", battlefield="Island", graveyard="Think Twice; 2 Opt; 6 Swamp")
    game.apply(payable(game, "Treasure Cruise")[0].action)
    assert names(game.view().me.graveyard) == ["Think Twice", "Opt", "Treasure Cruise"]


def test_fireblast_takes_two_tapped_mountains(pool):
    game = table(pool, hand="Fireblast", battlefield="2 Mountain")
    game.do("tap", ids=[piece.id for piece in game.view().me.battlefield])
    game.apply(payable(game, "Fireblast")[0].action)
    assert not game.view().me.battlefield


def test_land_grant_is_free_only_with_no_land_in_hand(pool):
    assert payable(table(pool, hand="Land Grant; Opt"), "Land Grant")
    assert not payable(table(pool, hand="Land Grant; Forest"), "Land Grant")


def test_force_of_will_offers_each_other_blue_card(pool):
    game = table(pool, hand="Force of Will; Opt; Ponder; Lightning Bolt")
    assert [way.label.rpartition(" ")[2] for way in payable(game, "Force of Will")] == ["Opt", "Ponder"]


def test_no_mana_pays_for_hogaak(pool):
    name = "Hogaak, Arisen Necropolis"
    assert not payable(table(pool, hand=name, battlefield="7 Swamp"), name)
    assert payable(table(pool, hand=name, battlefield="2 Gravecrawler", graveyard="5 Swamp"), name)


def test_ugins_labyrinth_makes_two_once_it_has_exiled_a_card(pool):
    for choice, pays in ((0, True), (-1, False)):
        game = table(pool, hand="Ugin's Labyrinth; Ulamog, the Ceaseless Hunger; Mind Stone")
        game.apply(payable(game, "Ugin's Labyrinth")[choice].action)
        assert bool(payable(game, "Mind Stone")) == pays


def test_flashback_exiles_the_card(pool):
    game = table(pool, graveyard="Think Twice", battlefield="3 Island")
    (way,) = payable(game, "Think Twice")
    game.apply(way.action)
    assert (way.cost, names(game.view().me.exile)) == ("{2}{U}", ["Think Twice"])


def test_a_discount_is_named_only_where_it_lowers_the_cost(pool):
    game = table(pool, hand="Opt; Divination", battlefield="2 Island; Goblin Electromancer")
    assert [payable(game, name)[0].notes for name in ("Opt", "Divination")] == [(), ("It costs {1} less.",)]
