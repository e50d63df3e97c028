"""Static abilities and continuous effects, from their text."""

import pytest

from kg.duel.declaring import possible_attacks
from kg.duel.places import END_COMBAT, FIRST_MAIN, GRAVEYARD
from kg.duel.traits import FLYING, HASTE, IS_CREATURE, IS_LAND, REACH
from kg.mana.colours import R, U
from tests.duel.lowering.statics.cast import board_with
from tests.duel.lowering.text_board import unread


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("Other creatures you control get +1/+1.", (3, 3)),
        ("Green creatures get +1/+0 for each Forest you control.", (4, 2)),
        ("Creatures you control get +X/+X, where X is the number of lands you control.", (4, 4)),
        ("During your turn, creatures you control get +2/+0.", (4, 2)),
        ("During turns other than yours, creatures you control get +2/+0.", (2, 2)),
        ("Oxen get +0/+1 as long as you control an Island.", (2, 2)),
        ("As long as you control a Forest, Oxen get +0/+1. Otherwise, Oxen get -1/-1.", (2, 3)),
        ("Each creature gets +1/+0 for each of its colors.", (3, 2)),
        ("Creatures have base power and toughness 5/1.", (5, 1)),
        ('Creatures you control have "This creature gets +1/+1 for each land you control."', (4, 4)),
    ],
)
def test_a_static_ability_changes_a_creatures_size(text, size):
    assert board_with("field: Card, Ox; mana: GG", Card=f"Enchantment: {text}").size("Ox") == size


@pytest.mark.parametrize(
    ("text", "answers", "size"),
    [
        ("Switch target creature's power and toughness until end of turn.", (), (4, 2)),
        ("Double target creature's power until end of turn.", (), (4, 4)),
        ("Target creature has base power 0 until end of turn.", (), (1, 4)),
        ("Target creature gets +1/-1 or -1/+1 until end of turn.", (1,), (1, 5)),
        (
            "Until end of turn, target creature becomes a blue Frog with base power and toughness 1/1.",
            (),
            (2, 2),
        ),
    ],
)
def test_a_spell_changes_a_creatures_size_for_the_turn(text, answers, size):
    board = board_with("hand: Card; field: Myr[+1/+1=1]", Card=f"{{0}} Instant: {text}").play(
        "Card", *answers
    )
    assert board.size("Myr") == size and board.to(FIRST_MAIN).size("Myr") == (2, 4)


def test_a_boost_after_a_switch_is_switched_too():
    board = board_with(
        "hand: Card, Pump; field: Myr",
        Card="{0} Instant: Switch target creature's power and toughness until end of turn.",
        Pump="{0} Instant: Target creature gets +2/+0 until end of turn.",
    )
    assert board.play("Card").play("Pump").size("Myr") == (3, 3)


def test_a_land_that_becomes_a_creature_is_still_a_land():
    text = (
        "Land: {0}: Until end of turn, this land becomes a 3/3 red Goblin creature with haste. It's "
        "still a land."
    )
    land = board_with("field: Card", Card=text).use("Card").card("Card")
    assert (land.types, land.subtypes, land.colours, land.power) == (IS_LAND | IS_CREATURE, ("Goblin",), R, 3)
    assert land.keywords == HASTE


def test_an_aura_replaces_types_colours_and_abilities_but_keeps_what_it_gives():
    text = (
        "Enchantment — Aura: Enchant creature | Enchanted creature is a blue Bird creature with "
        "flying and loses all other abilities."
    )
    myr = board_with("field: Mite, Card[on=Mite]", Card=text, Mite="Artifact Creature — Myr 1/1: Haste").card(
        "Mite"
    )
    assert (myr.types, myr.subtypes, myr.colours, myr.keywords) == (IS_CREATURE, ("Bird",), U, FLYING)


def test_a_god_is_no_creature_without_devotion():
    god = (
        "{R} Enchantment Creature — God 5/5: As long as your devotion to red is less than two, ~ "
        "isn't a creature."
    )
    assert not board_with("field: Card", Card=god).card("Card").types & IS_CREATURE
    assert board_with("field: Card, Ogre", Card=god).card("Card").types & IS_CREATURE


@pytest.mark.parametrize("order", ["Tomb, Moon", "Moon, Tomb"])
def test_a_land_that_is_made_a_mountain_makes_no_swamps_whichever_came_first(order):
    cards = {
        "Tomb": "Land: Each land is a Swamp in addition to its other land types.",
        "Moon": "Enchantment: Nonbasic lands are Mountains.",
    }
    board = board_with(f"hand: Zap; field: {order}, Island", **cards)
    assert (board.card("Tomb").subtypes, board.card("Island").subtypes) == (("Mountain",), ("Island",))
    assert board.can("Zap")


@pytest.mark.parametrize("order", ["Waker, Forge", "Forge, Waker"])
def test_an_effect_waits_for_one_that_changes_what_it_applies_to(order):
    cards = {
        "Waker": "Enchantment: Artifacts are 2/2 creatures in addition to their other types.",
        "Forge": "Enchantment: Lands are artifacts in addition to their other types.",
    }
    assert board_with(f"field: {order}, Island", **cards).size("Island") == (2, 2)


def test_a_star_is_counted_on_the_battlefield_and_in_the_graveyard():
    text = (
        "Creature */*: ~'s power is equal to the number of lands you control and its toughness is "
        "equal to that number plus 1."
    )
    board = board_with("field: Card; graveyard: Card; mana: GG", Card=text)
    assert board.size("Card") == (2, 3) and board.card("Card", GRAVEYARD).power == 2


def test_a_static_ability_works_from_the_graveyard():
    text = (
        "Creature 2/2: As long as this card is in your graveyard and you control a Mountain, "
        "creatures you control have haste."
    )
    assert board_with("graveyard: Card; field: Ox; mana: R", Card=text).card("Ox").keywords == HASTE
    assert not board_with("field: Card, Ox; mana: R", Card=text).card("Ox").keywords


def test_a_creature_gains_a_chosen_keyword_or_loses_one():
    board = board_with(
        "hand: Card; field: Imp",
        Card="{0} Instant: Target creature loses flying and gains your choice of trample or reach until "
        "end of turn.",
    )
    assert board.play("Card", "reach").card("Imp").keywords == REACH


def test_control_is_gained_for_the_turn_and_the_creature_needs_haste():
    steal = "{0} Sorcery: Gain control of target creature until end of turn."
    board = board_with("hand: Card | field: Ogre", Card=steal).play("Card")
    assert board.has("my Ogre") and not possible_attacks(board.game)
    assert board.to(FIRST_MAIN).attack("Ogre").to(END_COMBAT).life == (16, 20)
    board = board_with(
        "hand: Card | field: Ogre[tapped]", Card=steal + " Untap it. It gains haste until end of turn."
    )
    assert board.play("Card").attack("Ogre").to(END_COMBAT).life == (20, 16)


@pytest.mark.parametrize(
    "text",
    [
        "{0} Enchantment — Aura: Enchant creature | You control enchanted creature.",
        "{0} Artifact: When ~ enters, gain control of target creature for as long as you control ~.",
    ],
)
def test_control_ends_when_its_source_leaves(text):
    board = board_with("hand: Card, Doom | field: Ogre", Card=text).play("Card")
    assert board.has("my Ogre") and board.play("Doom", "Card").has("their Ogre")


def test_two_creatures_are_exchanged():
    text = (
        "{0} Sorcery: Exchange control of target creature you control and target creature an "
        "opponent controls."
    )
    board = board_with("hand: Card; field: Ox | field: Ogre", Card=text).play("Card")
    assert (board.names(), board.names(seat=1)) == (["Ogre"], ["Ox"])


def test_equipment_gives_its_bonus_to_the_creature_that_it_can_equip():
    board = board_with(
        "field: Card, Ox, Ogre; mana: W",
        Card="Artifact — Equipment: Equipped creature gets +2/+0. | Equip Ogre {1}",
    )
    assert board.use("Card").size("Ogre") == (6, 4)


def test_a_devoid_card_has_no_colour():
    assert not board_with("field: Card", Card="{B} Creature 1/1: Devoid").card("Card").colours


@pytest.mark.parametrize(
    "text",
    [
        "Target creature gets +1/+1.",
        "Each creature has haste as long as it is red.",
        "Creatures you control get +1/+1 until end of turn.",
        "Creatures of the chosen type get +1/+1.",
    ],
)
def test_a_static_ability_that_cannot_be_run_exactly_is_unread(text):
    assert unread(f"Enchantment: {text}")


def test_spells_that_cannot_be_countered_resolve():
    cards = {
        "Card": "Enchantment: Creature spells you control can't be countered.",
        "Deny": "{0} Instant: Counter target spell.",
    }
    board = board_with("hand: Ox; field: Card; mana: GG | hand: Deny", **cards).play("Ox", resolve=False)
    assert board.play("Deny", seat=1).has("Ox")
