"""Restrictions and requirements in combat, and dividing its damage."""

import random
from collections import Counter
from itertools import product

import pytest

from kg.duel.decision import BLOCK
from kg.duel.declaring import declare
from kg.duel.definition import Definition
from kg.duel.places import BLOCKERS, END_COMBAT, NOBODY
from kg.duel.position import Position
from kg.duel.restrictions import AttackTax, BlockedByAtLeast, CantAttackAlone, CantBlockAlone, MustBlock
from kg.duel.traits import FLYING, MENACE, MUST_ATTACK, MUST_BE_BLOCKED, ONE_BLOCKER_ONLY
from kg.duel.vocabulary.filters import CREATURE
from kg.duel.vocabulary.refs import SELF, YOU
from kg.errors import RefusedError
from tests.duel.board import Board
from tests.duel.rules.invented import put

ATTACKERS = {
    "plain": 0,
    "flying": FLYING,
    "menace": MENACE,
    "wanted": MUST_BE_BLOCKED,
    "duel": ONE_BLOCKER_ONLY,
    "three": BlockedByAtLeast(SELF, 3),
    "lure": MustBlock(CREATURE, SELF),
}
BLOCKING = {"plain": 0, "flying": FLYING, "eager": MustBlock(SELF), "shy": CantBlockAlone(SELF)}


def best_blocks(attackers, blockers):
    """By brute force, from the names of each creature's traits."""
    scores = {}
    for block in product([NOBODY, *attackers], repeat=len(blockers)):
        pairs = [
            (blockers[one], attackers[other])
            for one, other in zip(blockers, block, strict=True)
            if other != NOBODY
        ]
        counts = [(attackers[one], count) for one, count in Counter(block).items() if one != NOBODY]
        if not (
            any("flying" in theirs and "flying" not in own for own, theirs in pairs)
            or (len(pairs) == 1 and "shy" in pairs[0][0])
            or any(
                ("menace" in traits and count < 2)
                or ("three" in traits and count < 3)
                or ("duel" in traits and count > 1)
                for traits, count in counts
            )
        ):
            scores[block] = sum(("eager" in own) + ("lure" in theirs) for own, theirs in pairs) + sum(
                "wanted" in traits for traits, _ in counts
            )
    return {block for block, score in scores.items() if score == max(scores.values())}


def offered_blocks(game, blockers):
    if game.decision.kind != BLOCK:
        return {tuple(game.live[one].blocking for one in blockers)}
    found = set()
    for index in range(len(game.decision.options)):
        found |= offered_blocks(game.copy().replay([index]), blockers)
    return found


def test_the_blocks_on_offer_are_just_the_legal_ones_that_obey_the_most_requirements():
    for seed in range(150):
        rng, position = random.Random(seed), Position(step=BLOCKERS)
        sides = [{}, {}]
        for seat, kinds, count in ((0, ATTACKERS, rng.randint(1, 3)), (1, BLOCKING, rng.randint(1, 4))):
            for _ in range(count):
                traits = rng.sample(list(kinds), rng.randint(1, 2))
                card = Definition(
                    f"No. {len(sides[seat])}", "", "Creature 0/1", *(kinds[name] for name in traits)
                )
                sides[seat][position.permanent(seat, card)] = traits
        for one in sides[0]:
            position.attack(one)
        assert offered_blocks(position.start(begin_step=True), sides[1]) == best_blocks(*sides), seed


def test_a_creature_that_must_attack_cannot_be_left_home():
    board = Board("field: Cadet")
    put(board, MUST_ATTACK, line="Creature 3/3")
    with pytest.raises(RefusedError, match="Invented has to attack"):
        board.attack("Cadet")
    assert board.to(END_COMBAT).life[1] == 17


def test_a_creature_that_cannot_attack_alone_needs_company():
    board = Board("field: Cadet")
    loner = put(board, CantAttackAlone(SELF), line="Creature 3/3")
    while board.game.decision.source != board.card("Cadet").id:
        board.game.choose(0)
    with pytest.raises(RefusedError, match="Invented can't attack"):
        declare(board.game, {loner: 1})
    declare(board.game, {loner: 1, board.card("Cadet").id: 1})
    assert board.to(END_COMBAT).life[1] == 15


def test_only_as_many_creatures_attack_as_can_be_paid_for():
    board = Board("field: Beast, Cadet; mana: WWW")
    put(board, AttackTax(CREATURE, YOU, 2), seat=1)
    with pytest.raises(RefusedError):
        board.attack("Beast", "Cadet")
    assert board.attack("Beast").to(END_COMBAT).life[1] == 16
    assert sum(land.tapped for land in board.cards("Plains")) == 2


def test_combat_damage_may_be_divided_in_any_way():
    board = Board("field: Cadet | field: Beast, Rank Rat[+1/+1=2]").attack("Cadet")
    board.block(("Beast", "Cadet"), ("Rank Rat", "Cadet")).to(END_COMBAT, "myself", 1)
    assert (board.card("Beast").damage, board.card("Rank Rat").damage) == (1, 1)


def test_a_trampler_may_give_a_blocker_more_than_is_lethal_but_not_less():
    board = Board("field: Beast | field: Cadet").attack("Beast").block(("Cadet", "Beast"))
    with pytest.raises(AssertionError, match="'2 to Cadet', '3 to Cadet', '4 to Cadet'"):
        board.to(END_COMBAT, "myself")
    assert board.to(END_COMBAT, 3).life[1] == 19
