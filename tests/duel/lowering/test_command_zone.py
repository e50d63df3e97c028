"""Abilities that work from the command zone."""

import pytest

from kg.duel.places import BATTLEFIELD, COMMAND, UPKEEP
from tests.duel.lowering.text_board import text_board, unread

_ZONES = [("emblems", True), ("field", True), ("graveyard", False)]


@pytest.mark.parametrize(("section", "works"), _ZONES)
def test_eminence_triggers(section, works):
    board = text_board(
        f"{section}: Card; hand: Ornithopter",
        Card="{9} Creature 1/1: Eminence — Whenever you cast a spell, if ~ is in the command zone or on the "
        "battlefield, you gain 1 life.",
    )
    assert board.play("Ornithopter").life == (20 + works, 20)


@pytest.mark.parametrize(("section", "works"), _ZONES)
def test_eminence_changes_costs(section, works):
    board = text_board(
        f"{section}: Card; hand: Grizzly Bears; mana: G",
        Card="{9} Creature 1/1: Eminence — As long as ~ is in the command zone or on the battlefield, "
        "other Bear spells you cast cost {1} less to cast.",
    )
    assert bool(board.can("Grizzly Bears")) == works


@pytest.mark.parametrize(("section", "life"), [("emblems", 22), ("field", 20)])
def test_a_trigger_of_the_command_zone_alone(section, life):
    card = "{9} Creature 1/1: At the beginning of each upkeep, if ~ is in the command zone, you gain 2 life."
    assert text_board(f"{section}: Card", Card=card).to(UPKEEP).life == (life, 20)


def test_a_card_puts_itself_onto_the_battlefield_from_there():
    card = "{9} Creature 1/1: {W}: Put ~ onto the battlefield from the command zone."
    board = text_board("emblems: Card; mana: WW", Card=card, active=1).use("Card")
    assert (board.has("Card", BATTLEFIELD), board.has("Card", COMMAND), board.can("Card")) == (
        True,
        False,
        [],
    )


def test_an_ability_of_a_zone_that_the_rules_never_search_is_unread():
    assert unread("Creature 1/1: At the beginning of your upkeep, if ~ is exiled, you gain 1 life.")
