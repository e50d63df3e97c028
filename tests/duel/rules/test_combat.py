from itertools import product

import pytest

from kg.duel.decision import BLOCK, PRIORITY
from kg.duel.declaring import declare, possible_attacks, possible_blocks
from kg.duel.places import BLOCKERS, END_COMBAT, NOBODY
from kg.duel.traits import FLYING
from kg.errors import RefusedError
from tests.duel.board import Board


def fight(line, attackers, *blocks, answers=()):
    board = Board(line).attack(*attackers)
    return (board.block(*blocks) if blocks else board).to(END_COMBAT, *answers)


def at_blocks(line):
    return Board(line, step=BLOCKERS, begin_step=True)


def test_an_unblocked_attacker_taps_and_hits_unless_it_has_vigilance():
    board = fight("field: Cadet, Budding Insurgent", ["Cadet", "Budding"])
    assert (board.life, board.card("Cadet").tapped, board.card("Budding").tapped) == ((20, 15), True, False)


def test_tapped_new_and_defending_creatures_cannot_attack_but_a_hasty_one_can():
    board = Board("field: Cadet[tapped], Beast[new], Surveillance Phantasm, Stingcaster Mage[new]")
    assert list(possible_attacks(board.game)) == [board.card("Stingcaster").id]


def test_only_flying_and_reach_block_a_flier():
    board = at_blocks("field: Dragon[attacking] | field: Cadet, Thopter, Sureshot Sower, Angel[tapped]")
    assert [board.game.name_of(one) for one in possible_blocks(board.game)] == ["Thopter", "Sureshot Sower"]


def test_a_lone_creature_is_not_asked_to_block_a_menace():
    assert at_blocks("field: Master of Barbs[attacking] | field: Cadet").game.decision.kind == PRIORITY


def test_once_one_creature_blocks_a_menace_the_last_one_must_join_it():
    board = at_blocks("field: Master of Barbs[attacking] | field: Cadet, Beast")
    board.game.choose(1)
    assert board.card("Beast").blocking == board.card("Master").id


def test_blocks_made_a_creature_at_a_time_are_exactly_the_legal_blocks():
    board = at_blocks(
        "field: Master of Barbs[attacking], Apex Witchstalker[attacking], Dragon[attacking]"
        "| field: Cadet, Thopter, Beast, Angel"
    )
    attackers, blockers = (player.battlefield for player in board.game.players)

    def reached(game):
        if game.decision.kind != BLOCK:
            return {tuple(obj.blocking for obj in game.players[1].battlefield)}
        return set().union(
            *(reached(game.copy().replay([index])) for index in range(len(game.decision.options)))
        )

    master, stalker, dragon = (obj.id for obj in attackers)
    choices = [[NOBODY, master, stalker] + [dragon] * bool(obj.keywords & FLYING) for obj in blockers]
    assert reached(board.game) == {
        plan for plan in product(*choices) if plan.count(master) != 1 != plan.count(stalker)
    }


def test_a_whole_block_that_is_illegal_is_refused_and_changes_nothing():
    board = at_blocks("field: Master of Barbs[attacking], Dragon[attacking] | field: Cadet, Beast")
    cadet = board.card("Cadet").id
    for attacker, reason in (("Master", "menace"), ("Dragon", "Cadet can't block Dragon")):
        with pytest.raises(RefusedError, match=reason):
            declare(board.game, {cadet: board.card(attacker).id})
    assert board.game.history == []


def test_a_whole_block_keeps_twin_attackers_apart():
    board = at_blocks("field: 2 Cadet[attacking] | field: Beast, Dragon")
    first, second = (obj.id for obj in board.cards("Cadet"))
    declare(board.game, {board.card("Beast").id: second, board.card("Dragon").id: first})
    assert {board.card("Beast").blocking, board.card("Dragon").blocking} == {first, second}


def test_first_strike_kills_before_the_blocker_hits_back():
    board = fight("field: Danitha Sword | field: Cadet", ["Danitha Sword"], ("Cadet", "Danitha Sword"))
    assert (board.card("Danitha Sword").damage, board.has("Cadet")) == (0, False)


def test_double_strike_hits_twice_but_not_past_a_dead_blocker():
    name = "Tetsuko Umezawa Pursuer"
    assert fight(f"field: {name}", [name]).life == (20, 16)
    assert fight(f"field: {name} | field: Cadet", [name], ("Cadet", name)).life == (20, 20)


def test_trample_counts_the_damage_that_a_blocker_already_has():
    assert fight("field: Beast | field: Cadet[damage=1]", ["Beast"], ("Cadet", "Beast")).life == (20, 17)


@pytest.mark.parametrize(("attacker", "life"), [("Beast", 16), ("Mowu", 20)])
def test_a_creature_stays_blocked_when_its_blocker_leaves(attacker, life):
    board = Board(f"field: {attacker}; hand: Unsummon; mana: U | field: Cadet").attack(attacker)
    assert board.block(("Cadet", attacker)).play("Unsummon", "Cadet").to(END_COMBAT).life == (20, life)


def test_the_attacker_chooses_which_blocker_dies_only_when_it_cannot_kill_both():
    board = fight(
        "field: Mowu | field: Cadet, Sureshot Sower", ["Mowu"], ("Cadet", "Mowu"), ("Sureshot", "Mowu")
    )
    assert board.names(seat=1) == []
    board = fight(
        "field: Beast | field: Cadet, Mowu",
        ["Beast"],
        ("Cadet", "Beast"),
        ("Mowu", "Beast"),
        answers=["Mowu"],
    )
    assert (board.names(seat=1), board.card("Cadet").damage) == (["Cadet"], 1)


def test_one_deathtouch_damage_is_lethal_to_each_blocker():
    hunter = "Rampart Hunter"
    assert (
        fight(
            f"field: {hunter} | field: Beast, Dragon", [hunter], ("Beast", hunter), ("Dragon", hunter)
        ).names(seat=1)
        == []
    )


def test_lifelink_saves_a_player_from_damage_dealt_at_the_same_time():
    board = fight(
        "field: Cadet, Mowu | field: Blessed Ghoul; life: 2", ["Cadet", "Mowu"], ("Blessed", "Mowu")
    )
    assert (board.life, board.game.over) == ((20, 1), False)


def test_a_planeswalker_loses_loyalty_and_no_damage_passes_on_to_its_controller():
    board = Board("field: Beast | field: Jace[loyalty=1]").attack("Beast", at="Jace").to(END_COMBAT)
    assert (board.has("Jace"), board.life) == (False, (20, 20))
