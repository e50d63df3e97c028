import pytest

from kg.duel.places import HAND
from tests.duel.lowering.moving.cards_in_play import BEARS, ELVES, GIANT, spell


def test_divided_damage_gives_each_target_its_share():
    text = "~ deals 3 damage divided as you choose among one, two, or three targets."
    board = spell(text, f"| field: {BEARS}").play("Card", BEARS, "opponent", "done", 2)
    assert not board.has(BEARS) and board.life == (20, 19)


def test_several_creatures_each_deal_their_own_power():
    board = spell(
        "Up to two target creatures you control each deal damage equal to their power to target creature you "
        "don't control.",
        f"field: {BEARS}, {ELVES} | field: {GIANT}[+1/+1=2]",
    ).play("Card", BEARS, ELVES)
    assert board.card(GIANT).damage == 3


@pytest.mark.parametrize(("biter", "life"), [("Trampler", 17), (f"{GIANT}[+1/+1=2]", 20)])
def test_excess_damage_goes_to_the_controller_only_with_trample(biter, life):
    board = spell(
        "Target creature you control deals damage equal to its power to target creature you don't control. "
        "If "
        "the creature you control has trample, excess damage is dealt to that creature's controller instead.",
        f"field: {biter} | field: {BEARS}",
        Trampler="{G} Creature 5/5: Trample",
    ).play("Card")
    assert board.life == (20, life) and not board.has(BEARS)


def test_the_excess_counts_damage_already_marked():
    board = spell(
        "~ deals 4 damage to target creature. You gain life equal to the excess damage dealt this way.",
        f"| field: {GIANT}[damage=1]",
    )
    assert board.play("Card").life == (22, 20)


def test_damage_dealt_this_way_leaves_out_what_was_prevented():
    board = spell(
        "~ deals 1 damage to each creature. You gain life equal to the damage dealt this way. Tap each "
        "creature "
        "dealt damage this way.",
        f"field: {BEARS} | field: {GIANT}[shield=1]",
    ).play("Card")
    assert board.life == (21, 20) and board.card(BEARS).tapped and not board.card(GIANT).tapped


@pytest.mark.parametrize(("victim", "hand"), [("opponent", 0), (BEARS, 1)])
def test_only_a_player_who_was_dealt_damage_discards(victim, hand):
    text = "~ deals 1 damage to any target. If a player is dealt damage this way, they discard a card."
    assert len(spell(text, f"| field: {BEARS}; hand: Swamp").play("Card", victim).names(HAND, 1)) == hand


def test_two_targets_fight_each_other():
    board = spell(
        "Choose target creature you control and target creature you don't control. Put a +1/+1 counter on "
        "the "
        "creature you control. Then those creatures fight each other.",
        f"field: {GIANT} | field: {BEARS}",
    ).play("Card")
    assert board.size(GIANT) == (4, 4) and board.card(GIANT).damage == 2 and not board.has(BEARS)


@pytest.mark.parametrize(
    ("text", "life"),
    [
        ("Your life total becomes 10.", (10, 15)),
        ("Each player loses half their life, rounded up.", (3, 7)),
        ("Each player's life total becomes the highest life total among all players.", (15, 15)),
        ("Double target opponent's life total.", (7, 30)),
        ("Exchange life totals with target opponent.", (15, 7)),
    ],
)
def test_life_totals_are_set_halved_doubled_and_exchanged(text, life):
    assert spell(text, "life: 7 | life: 15").play("Card").life == life


@pytest.mark.parametrize(
    ("text", "winner"),
    [("You lose the game.", 1), ("Target opponent loses the game.", 0), ("You win the game.", 0)],
)
def test_an_effect_ends_the_game(text, winner):
    assert spell(text).play("Card").game.winner == winner
