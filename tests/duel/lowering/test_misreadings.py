"""Lines that could be read so as to lose a clause without a sign."""

import pytest

from kg.duel.decision import CAST
from kg.duel.places import BATTLEFIELD, GRAVEYARD, HAND
from tests.duel.lowering.text_board import compiled, spell, text_board, unread


@pytest.mark.parametrize(
    "text",
    [
        "When enchanted creature dies, return this card to its owner's hand.",
        "When enchanted creature is put into a graveyard, return this card from your graveyard to your hand.",
    ],
)
def test_an_aura_comes_back_when_its_host_goes(text):
    board = text_board(
        "hand: Murder; field: Grizzly Bears, Card[on=Grizzly_Bears]; mana: BBB",
        Card=f"{{W}} Enchantment — Aura: Enchant creature | {text}",
    )
    assert board.play("Murder").names(HAND) == ["Card"]


def test_a_zone_after_two_cards_is_that_of_both():
    board = text_board(
        "graveyard: Card, Grizzly Bears; mana: W",
        Card="{W} Creature 1/1: {W}: Return this card and up to one other target creature card from your "
        "graveyard to the battlefield.",
    )
    assert board.use("Card", "Grizzly Bears").names(GRAVEYARD) == []


def test_an_adjective_is_not_shared_by_kinds_that_each_have_their_noun():
    board = text_board(
        "hand: Relic, Grizzly Bears; field: Card; mana: GG",
        Card="{3} Artifact: You may cast colorless spells and artifact spells as though they had flash.",
        Relic="{G} Artifact",
        active=1,
    )
    assert board.can("Relic")
    assert not board.can("Grizzly Bears")


def test_equip_is_an_ability_that_other_cards_know_by_name():
    board = text_board(
        "field: Card, Blade, Grizzly Bears; mana: W",
        Card="{W} Enchantment: Equip abilities you activate cost {1} less to activate.",
        Blade="{1} Artifact — Equipment: Equip {2}",
    )
    assert board.use("Blade").card("Blade").attached == board.card("Grizzly Bears").id


@pytest.mark.parametrize(("field", "is_offered"), [("Grizzly Bears", False), ("Hero", True)])
def test_a_legendary_sorcery_needs_a_legend(field, is_offered):
    board = text_board(
        f"hand: Card; field: {field}; mana: W",
        Card="{W} Legendary Sorcery: Draw a card.",
        Hero="{W} Legendary Creature 1/1",
    )
    assert bool(board.can("Card", CAST)) == is_offered


def test_a_spell_can_change_colour():
    board = spell(
        "Target spell or permanent becomes red until end of turn.", "hand: Grizzly Bears; field: 2 Forest"
    )
    board.play("Grizzly Bears", resolve=False).play("Card", "Grizzly Bears")
    assert board.card("Grizzly Bears", BATTLEFIELD).colours == compiled("{R} Instant").definition.colours


@pytest.mark.parametrize(
    "written",
    [
        "Land: {T}: Add {U}. Spend this mana only to cast an enchantment spell or unlock a door.",
        "Sorcery: Draw a card for each counter among players and permanents.",
        "Artifact: {T}: An opponent gains control of ~ at the beginning of the next end step.",
        "Instant: Tap target land. Exile ~. If you control a Plains, instead exile those cards.",
    ],
)
def test_what_would_lose_a_clause_is_unread(written):
    assert unread(written)
