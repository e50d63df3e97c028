import pytest

from kg.table.proposals.abilities import ways_to_make_mana
from kg.table.proposals.outcomes import with_outcome
from tests.table.tables import id_of, piece, table


def act(game, do, **arguments):
    return game.apply(with_outcome(game.view(), {"do": do} | arguments))


def tapped_after(game, do="next_turn"):
    act(game, "tap", ids=[each.id for each in game.view().me.battlefield])
    act(game, do)
    return [each.card.name for each in game.view().me.battlefield if each.tapped]


@pytest.mark.parametrize("do", ["next_turn", "untap_all"])
def test_mana_vault_and_its_kind_do_not_untap(pool, do):
    stuck = ["Mana Vault", "Grim Monolith", "Traxos, Scourge of Kroog"]
    assert tapped_after(table(pool, battlefield="; ".join([*stuck, "Sol Ring"])), do) == stuck


def test_an_aura_keeps_its_creature_tapped(pool):
    game = table(pool, battlefield="Claustrophobia; Grizzly Bears; Llanowar Elves")
    act(game, "attach", id=id_of(game, "Claustrophobia"), host=id_of(game, "Grizzly Bears"))
    assert tapped_after(game) == ["Grizzly Bears"]


def test_back_to_basics_keeps_nonbasic_lands_tapped(pool):
    assert tapped_after(table(pool, battlefield="Back to Basics; Island; Steam Vents")) == ["Steam Vents"]


def test_a_depletion_land_stays_tapped_only_while_it_has_a_counter(pool):
    game = table(pool, battlefield="Land Cap")
    assert tapped_after(game) == []
    act(game, "counter", ids=[id_of(game, "Land Cap")], kind="depletion")
    assert tapped_after(game) == ["Land Cap"]


def test_a_land_that_skips_its_next_untap_step_skips_only_that_one(pool):
    game = table(pool, battlefield="Cinder Marsh")
    game.apply(
        next(way for way in ways_to_make_mana(game.view(), id_of(game, "Cinder Marsh")) if way.notes).action
    )
    for tapped in (True, False):
        act(game, "next_turn")
        assert piece(game, "Cinder Marsh").tapped == tapped


def test_a_saved_turn_that_untapped_mana_vault_replays_as_it_was(pool):
    game = table(pool, battlefield="Mana Vault")
    game.apply({"do": "tap", "ids": [id_of(game, "Mana Vault")]})
    game.apply({"do": "next_turn"})
    assert not piece(game, "Mana Vault").tapped


def test_liliana_goes_down_to_no_loyalty(pool):
    game, seen = table(pool, hand="Liliana of the Veil"), []
    act(game, "play", id=id_of(game, "Liliana of the Veil"))
    for _ in range(3):
        act(game, "counter", ids=[id_of(game, "Liliana of the Veil")], kind="loyalty", by=-1)
        seen.append(piece(game, "Liliana of the Veil").loyalty)
    assert seen == ["2", "1", "0"]


def test_jace_turns_over_with_five_loyalty_and_turns_back_with_none(oracle):
    game = table(oracle, battlefield="Jace, Vryn's Prodigy")
    jace = id_of(game, "Jace, Vryn's Prodigy")
    act(game, "transform", id=jace)
    act(game, "counter", ids=[jace], kind="loyalty")
    assert piece(game, "Jace, Vryn's Prodigy").loyalty == "6"
    act(game, "transform", id=jace)
    assert piece(game, "Jace, Vryn's Prodigy").counters == ()


def test_a_planeswalker_on_both_faces_keeps_its_loyalty(oracle):
    game = table(oracle, hand="Garruk Relentless")
    act(game, "play", id=id_of(game, "Garruk Relentless"))
    act(game, "counter", ids=[id_of(game, "Garruk Relentless")], kind="loyalty", by=-1)
    act(game, "transform", id=id_of(game, "Garruk Relentless"))
    assert piece(game, "Garruk Relentless").loyalty == "2"
