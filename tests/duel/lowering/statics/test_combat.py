"""Evasion, restrictions, requirements and protection, from their text."""

import pytest

from kg.duel.declaring import possible_attacks
from kg.duel.places import END_COMBAT, END_STEP, FIRST_MAIN, GRAVEYARD
from tests.duel.lowering.statics.cast import blockers_of, board_with


@pytest.mark.parametrize(
    ("text", "blockers"),
    [
        ("Fear", ["Imp", "Myr"]),
        ("Intimidate", ["Myr", "Ox"]),
        ("Shadow", []),
        ("Horsemanship", []),
        ("Skulk", ["Imp", "Myr", "Ox"]),
        ("Swampwalk", []),
        ("Islandwalk", ["Imp", "Myr", "Ogre", "Ox"]),
        ("Protection from red and from artifacts", ["Imp", "Ox"]),
        ("Protection from monocolored", ["Myr"]),
        ("~ can't be blocked.", []),
        ("~ can't be blocked by creatures with power 2 or less.", ["Ogre"]),
        ("~ can't be blocked except by creatures with flying.", ["Imp"]),
        ("~ can't be blocked except by five or more creatures.", []),
        ("Creatures with power less than ~'s power can't block it.", ["Ogre", "Ox"]),
        ("~ can't be blocked as long as defending player controls an artifact.", []),
        ("Red creatures can't block.", ["Imp", "Myr", "Ox"]),
        ("Creatures can block only creatures with flying.", []),
    ],
)
def test_only_some_creatures_can_block_it(text, blockers):
    board = board_with("field: Card | field: Ox, Imp, Ogre, Myr; mana: B", Card=f"{{G}} Creature 2/2: {text}")
    assert blockers_of(board, "Card") == blockers


@pytest.mark.parametrize(
    ("text", "can"),
    [
        ("~ can't attack unless defending player controls an Island.", False),
        ("~ can't attack unless defending player controls a Swamp.", True),
        ("~ can't attack or block unless you control another creature.", False),
        ("Creatures with power greater than the number of cards in your hand can't attack.", False),
        ("Defender | ~ can attack as though it didn't have defender.", True),
    ],
)
def test_a_creature_can_attack_only_as_its_text_allows(text, can):
    assert (
        bool(possible_attacks(board_with("field: Card | mana: B", Card=f"Creature 2/2: {text}").game)) == can
    )


def test_a_restriction_on_all_creatures_covers_those_that_come_later_and_a_boost_does_not():
    text = (
        "{0} Instant: Creatures get +1/+1 until end of turn. Creatures without flying can't block this turn."
    )
    board = board_with(
        "hand: Card; field: Ox | hand: Ambusher", Card=text, Ambusher="{0} Creature 1/1: Flash"
    )
    board.play("Card").play("Ambusher", seat=1)
    assert blockers_of(board, "Ox") == [] and board.size("Ambusher") == (1, 1)


def test_an_aura_stops_attacks_and_activated_abilities():
    aura = (
        "Enchantment — Aura: Enchant creature | Enchanted creature can't attack or block, and its "
        "activated abilities can't be activated."
    )
    board = board_with("field: Sage, Card[on=Sage]", Card=aura, Sage="Creature 1/1: {0}: Draw a card.")
    assert not board.can("Sage") and not possible_attacks(board.game)


@pytest.mark.parametrize(
    "text",
    [
        "Target creature blocks this turn if able.",
        "Target creature blocks ~ this turn if able.",
        "All creatures able to block ~ this turn do so.",
        "~ must be blocked this turn if able.",
    ],
)
def test_a_creature_is_made_to_block(text):
    board = board_with("field: Card | field: Ox", Card=f"Creature 3/3: {{0}}: {text}")
    board.use("Card", *["Ox"] * ("Target" in text)).attack("Card").to(END_COMBAT)
    assert board.names(GRAVEYARD, 1) == ["Ox"]


def test_a_creature_that_attacks_each_combat_is_not_asked():
    assert (
        board_with("field: Card", Card="Creature 3/3: ~ attacks each combat if able.").to(END_STEP).life[1]
        == 17
    )


def test_a_goaded_creature_attacks_another_player_until_your_next_turn():
    board = board_with("hand: Card | field: Ogre |", Card="{0} Instant: Goad target creature.").play("Card")
    assert board.to(FIRST_MAIN).to(END_STEP).life == (20, 20, 16)
    assert board.to(END_STEP).to(END_STEP).to(END_STEP).life == (20, 20, 16)


def test_a_detained_creature_cannot_block():
    board = board_with(
        "hand: Card; field: Ox | field: Ogre",
        Card="{0} Instant: Detain target creature an opponent controls.",
    )
    assert blockers_of(board.play("Card"), "Ox") == []


def test_attacking_costs_mana():
    text = (
        "Enchantment: Creatures can't attack you unless their controller pays {2} for each creature "
        "they control that's attacking you."
    )
    board = board_with("field: Ox; mana: GG | field: Card", Card=text).attack("Ox")
    assert all(land.tapped for land in board.cards("Forest"))


def test_protection_stops_targeting_and_damage_and_sheds_auras():
    cards = {
        "Card": "{0} Instant: Target creature gains protection from the color of "
        "your choice until end of turn.",
        "Curse": "{R} Enchantment — Aura: Enchant creature",
    }
    board = board_with("hand: Card, Zap; field: Ox, Curse[on=Ox]; mana: R", **cards).play("Card", "red")
    assert not board.has("Curse")
    with pytest.raises(AssertionError, match="doesn't answer"):
        board.play("Zap", "Ox")


@pytest.mark.parametrize(
    ("text", "by_you", "by_them"),
    [
        ("Shroud", False, False),
        ("Hexproof from red", True, False),
        ("Hexproof from blue", True, True),
        ("~ can't be the target of spells or abilities your opponents control.", True, False),
    ],
)
def test_who_can_target_a_guarded_creature(text, by_you, by_them):
    board = board_with(
        "field: Card; hand: Sear; mana: R | hand: Sear; mana: R",
        Card=f"Creature 1/1: {text}",
        Sear="{R} Instant: Destroy target creature.",
    )
    assert (bool(board.can("Sear")), bool(board.can("Sear", seat=1))) == (by_you, by_them)


def test_ward_counters_a_spell_unless_it_is_paid():
    line, ward = "hand: Doom; mana: W | field: Card", "Creature 1/1: Ward {1}"
    assert board_with(line, Card=ward).play("Doom", "Card", "no").has("Card")
    assert not board_with(line, Card=ward).play("Doom", "Card", "yes").has("Card")


@pytest.mark.parametrize(
    ("text", "life", "poison"), [("Infect", 20, 3), ("Toxic 2", 17, 2), ("Wither", 17, 0)]
)
def test_combat_damage_poisons(text, life, poison):
    board = board_with("field: Card", Card=f"Creature 3/3: {text}").attack("Card").to(END_COMBAT)
    assert (board.life[1], board.game.players[1].counters.get("poison", 0)) == (life, poison)


def test_wither_shrinks_a_blocker_and_ten_poison_counters_lose_the_game():
    board = (
        board_with("field: Card | field: Ogre", Card="Creature 3/5: Wither")
        .attack("Card")
        .block(("Ogre", "Card"))
    )
    assert board.to(END_COMBAT).size("Ogre") == (1, 1)
    assert (
        board_with("field: Card", Card="Creature 10/1: Infect").attack("Card").to(END_COMBAT).game.winner == 0
    )


def test_a_creature_assigns_damage_by_its_toughness():
    text = "Enchantment: Each creature assigns combat damage equal to its toughness rather than its power."
    assert board_with("field: Card, Myr", Card=text).attack("Myr").to(END_COMBAT).life[1] == 17


def test_regeneration_fails_against_what_says_so():
    cards = {
        "Card": "Creature 1/1: {0}: Regenerate ~.",
        "Bury": "{0} Instant: Destroy target creature. It can't be regenerated.",
    }
    board = board_with("field: Card; hand: Doom, Bury", **cards).use("Card").use("Card")
    assert board.play("Doom").has("Card") and not board.play("Bury").has("Card")


def test_a_tapped_creature_stays_so_for_as_long_as_its_holder_does():
    text = (
        "Artifact: You may choose not to untap ~ during your untap step. | {T}: Tap target "
        "creature. It doesn't untap during its controller's untap step for as long as ~ remains tapped."
    )
    board = board_with("field: Card | field: Ox", Card=text).use("Card")
    assert board.to(FIRST_MAIN).to(FIRST_MAIN, "Card").to(FIRST_MAIN).card("Ox").tapped
    assert not board.to(FIRST_MAIN, "done").to(FIRST_MAIN).card("Ox").tapped


def test_a_creature_phases_out_with_its_aura():
    board = board_with(
        "hand: Card; field: Ox, Halo[on=Ox]",
        Card="{0} Instant: Target creature phases out.",
        Halo="Enchantment — Aura: Enchant creature | Enchanted creature gets +1/+1.",
    )
    assert board.play("Card").names() == [] and board.to(FIRST_MAIN).to(FIRST_MAIN).size("Ox") == (3, 3)


def test_an_aura_is_spared_by_the_protection_that_it_gives():
    aura = "{R} Enchantment — Aura: Enchant creature | Enchanted creature has protection from red."
    assert not board_with("field: Ox, Card[on=Ox]", Card=aura).has("Card")
    assert board_with("field: Ox, Card[on=Ox]", Card=aura + " This effect doesn't remove this Aura.").has(
        "Card"
    )


def test_permanents_untap_in_other_turns_or_stay_tapped_on_a_condition():
    cards = {
        "Card": "Enchantment: Untap all creatures you control during each other player's untap step.",
        "Cave": "Land: ~ doesn't untap during your untap step if it has a depletion counter on it.",
    }
    board = board_with("field: Card, Ox[tapped] | field: Cave[tapped depletion=1], Cave[tapped]", **cards).to(
        FIRST_MAIN
    )
    assert [each.tapped for each in board.game.permanents[1:]] == [False, True, False]
