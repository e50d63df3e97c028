import pytest

from kg.cards.card import Card
from kg.decks.roles import roles_of

KNOWN = {
    "ramp": "Sol Ring; Cultivate; Llanowar Elves; Smothering Tithe",
    "draw": "Divination; Rhystic Study; Sign in Blood; Impulse; Light Up the Stage; Thraben Inspector",
    "removal": "Path to Exile; Lightning Bolt; Disfigure; Chaos Warp; Diabolic Edict; Prey Upon; Pacifism; "
    "Oblivion Ring; Darksteel Mutation; Control Magic",
    "sweeper": "Wrath of God; Earthquake; Toxic Deluge; Evacuation; All Is Dust; Austere Command",
    "removal sweeper": "Cyclonic Rift",
    "": "Ephemerate; Flicker; Lava Spike; Counterspell; Scavenging Ooze; Strip Mine; Demonic Tutor; Rancor",
}


@pytest.mark.parametrize("roles", KNOWN)
def test_well_known_cards_have_the_roles_that_players_give_them(pool, roles):
    found = {name: roles_of(pool.card(name)) for name in KNOWN[roles].split("; ")}
    assert found == dict.fromkeys(found, (tuple(roles.split()), False))


def test_a_card_that_cannot_be_read_is_unsure_and_not_roleless():
    assert roles_of(Card.unknown("Nonesuch")) == ((), True)
