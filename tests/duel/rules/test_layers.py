from kg.duel.places import END_STEP, UPKEEP
from kg.duel.traits import FLYING, HASTE, STAYS_TAPPED, UNBLOCKABLE
from tests.duel.board import Board


def test_a_new_base_size_goes_under_counters_and_earlier_boosts():
    board = Board("field: Beast[+1/+1=1]; hand: Tethermage's Advantage, Perfected Theory; mana: GU")
    assert board.play("Tethermage's Advantage").play("Perfected Theory", 0).size("Beast") == (4, 4)


def test_of_two_base_sizes_the_later_holds():
    board = Board("field: Cadet; hand: 2 Perfected Theory; mana: UU")
    assert board.play("Perfected Theory", 1).play("Perfected Theory", 0).size("Cadet") == (1, 1)


def test_a_base_size_overrides_a_defining_ability():
    board = Board("field: Tarmogoyf; graveyard: Plains, Rank Rat; hand: Perfected Theory; mana: U")
    assert board.size("Tarmogoyf") == (2, 3)
    assert board.play("Perfected Theory", 1).size("Tarmogoyf") == (4, 5)
    assert board.to(UPKEEP).size("Tarmogoyf") == (3, 4)


def test_without_its_defining_ability_only_the_star_is_zero():
    assert Board("field: Tarmogoyf, Infinite Coursework[on=Tarmogoyf]; graveyard: Plains").size(
        "Tarmogoyf"
    ) == (0, 1)


def test_a_permanent_that_becomes_a_creature_gets_what_creatures_get():
    board = Board("field: Heartwood, Puppet Crafting[on=Heartwood]; emblems: Ajani Resolute Emblem")
    assert board.size("Heartwood") == (7, 7)


def test_abilities_gained_after_losing_them_all_are_kept():
    board = Board("field: Beast, Infinite Coursework[on=Beast]; hand: Academic Ascent; mana: WW")
    assert board.card("Beast").keywords == STAYS_TAPPED
    assert board.play("Academic Ascent").card("Beast").keywords == STAYS_TAPPED | FLYING


def test_equipment_is_as_new_as_its_last_attaching():
    board = Board("field: Medic's Kitesail, Beast, Infinite Coursework[on=Beast]; mana: WW").use("Medic's")
    assert board.card("Beast").keywords & FLYING


def test_a_creature_without_abilities_grants_none_however_old_it_is():
    board = Board("field: Samut Hazoret, Cadet, Infinite Coursework[on=Samut_Hazoret]")
    assert not board.card("Cadet").keywords & HASTE


def test_a_spell_boosts_only_the_creatures_that_were_there_by_what_it_counted_then():
    board = Board("field: Cadet, Treasure; hand: Craterclaw Colossus, Afterthought Sentry; mana: RRRRRRRRR")
    board.play("Craterclaw").play("Afterthought")
    assert (board.size("Cadet"), board.size("Afterthought")) == ((4, 2), (2, 2))


def test_a_rule_about_power_sees_every_boost():
    board = Board("field: Tetsuko Umezawa Fugitive, Illusion; hand: Tethermage's Advantage; mana: G")
    assert board.card("Illusion").keywords & UNBLOCKABLE
    assert not board.play("Tethermage's Advantage", "Illusion").card("Illusion").keywords & UNBLOCKABLE


def test_a_copy_takes_printed_values_alone_and_ends_with_the_turn():
    board = Board("field: Hall of Echoes, Dragon[+1/+1=2]; mana: WWWWW").use("Hall of Echoes")
    assert sorted(obj.power for obj in board.cards("Dragon")) == [5, 7]
    assert board.to(UPKEEP).has("Hall of Echoes")


def test_damage_and_boosts_wear_off_together():
    board = Board("field: Cadet[damage=1]; hand: Tethermage's Advantage, No Admittance; mana: GRR")
    board.play("Tethermage's Advantage").card("Cadet").damage = 3
    assert (board.to(UPKEEP).size("Cadet"), board.card("Cadet").damage) == ((2, 2), 0)


def test_until_your_next_turn_covers_the_opponents_turn():
    board = Board("field: Garruk Veiled | field: Dragon").use("Garruk Veiled", "Dragon", ability="+2")
    assert board.to(END_STEP).to(END_STEP).size("Dragon") == (1, 4)
    assert board.to(UPKEEP).size("Dragon") == (5, 5)
