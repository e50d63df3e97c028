import random

from kg.duel.places import BEGIN_COMBAT
from kg.duel.supply import covers, needs_of, supply_of
from kg.mana.cost import parse_cost
from kg.mana.payment import can_pay
from tests.duel.board import Board


def untapped(board):
    return sorted(
        obj.name for obj in board.game.players[0].battlefield if obj.ability_set.mana and not obj.tapped
    )


def test_packed_supplies_agree_with_matching_pips_one_by_one():
    rng = random.Random(1)
    symbols = ["{1}", "{2}", "{W}", "{U}", "{B}", "{C}", "{W/U}", "{U/B}", "{2/W}", "{2/B}"]
    outcomes = set()
    for _ in range(1500):
        cost = parse_cost("".join(rng.choices(symbols, k=rng.randrange(5))))
        mana = rng.choices([1, 2, 4, 32, 3, 6, 5, 31], k=rng.randrange(7))
        pays = any(covers(sum(map(supply_of, mana)), need) for need in needs_of(cost))
        assert pays == can_pay(cost, mana)
        outcomes.add(pays)
    assert outcomes == {True, False}


def test_a_dual_land_pays_one_pip_only():
    assert not Board("hand: Fatehold Charm; field: Fatehold Annex; mana: R").can("Fatehold Charm")
    assert Board("hand: Fatehold Charm; field: Fatehold Annex; mana: W").can("Fatehold Charm")


def test_lands_are_kept_for_what_else_the_hand_can_cast():
    assert untapped(Board("hand: Campus Crier, Unsummon; mana: UWW").play("Campus Crier")) == ["Island"]
    assert (
        untapped(Board("hand: Afterthought Sentry, Countersculpt; mana: UURR").play("Afterthought"))
        == ["Island"] * 2
    )


def test_basics_go_before_duals_and_lands_before_creatures_and_treasure():
    line = "hand: Afterthought Sentry; field: Treasure, Greenhouse Propagator, Fatehold Annex; mana: {}"
    assert untapped(Board(line.format("WW")).play("Afterthought")) == [
        "Fatehold Annex",
        "Greenhouse Propagator",
        "Treasure",
    ]
    assert untapped(Board(line.format("")).play("Afterthought")) == ["Treasure"]


def test_a_new_creature_makes_no_mana():
    assert not Board("hand: Hunter's Axe; field: Greenhouse Propagator[new]").can("Hunter's Axe")


def test_three_mana_of_one_colour_are_not_two_colours_and_the_rest_floats():
    board = Board("hand: Fatehold Charm, Campus Crier; field: Lotus")
    assert not board.can("Fatehold Charm")
    assert board.play("Campus Crier").game.view(0).players[0].pool == ("W",)
    assert board.to(BEGIN_COMBAT).game.players[0].pool == ()


def test_floating_mana_is_spent_before_lands():
    board = Board("field: Chandra Torch; hand: Eardrum Rattler; mana: RR").use("Chandra Torch", ability="Add")
    assert untapped(board.play("Eardrum")) == ["Mountain", "Mountain"]


def test_mana_for_noncreature_spells_pays_for_no_ability():
    board = Board("field: Chandra Chill, Cadet, Hunter's Axe; mana: G; hand: Unsummon").use(
        "Chandra Chill", ability="Add"
    )
    assert (bool(board.can("Unsummon")), board.can("Hunter's Axe")) == (True, [])


def test_a_permanent_cannot_tap_for_mana_and_for_its_ability():
    assert not Board("field: Theorist's Sanctum; mana: UU").can("Theorist's Sanctum")
    assert Board("field: Theorist's Sanctum; mana: UUU").can("Theorist's Sanctum")


def test_a_treasure_cannot_be_both_the_mana_and_the_sacrifice_but_a_heartwood_can():
    assert not Board("field: Hungering Puppetbeast, Treasure").can("Hungering")
    assert Board("field: Hungering Puppetbeast, Heartwood").use("Hungering", "haste").size("Hungering") == (
        6,
        6,
    )


def test_x_goes_up_to_what_can_be_paid():
    board = Board("hand: Guiding Hydra; mana: WWW")
    board.game.apply(board.can("Guiding Hydra")[0])
    assert board.offered == ["X = 0", "X = 1", "X = 2"]


def test_a_discount_leaves_coloured_mana_to_pay():
    line = "hand: Ghalta the Unstoppable; field: Yargle Glutton; mana: {}"
    assert [bool(Board(line.format(mana)).can("Ghalta the Unstoppable")) for mana in ("", "B", "G")] == [
        False,
        False,
        True,
    ]
