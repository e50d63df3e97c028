"""The blue cards of Lorwyn Eclipsed."""

from kg.duel.declaring import possible_blocks
from kg.duel.places import GRAVEYARD, HAND, LIBRARY
from kg.duel.traits import FLYING
from tests.duel.board import Board


def test_glamer_gifter_sets_a_base_size_under_the_counters():
    board = Board("hand: Glamer Gifter; field: Cadet[-1/-1=1]; mana: UU").play("Glamer Gifter", "Cadet")
    assert (board.size("Cadet"), board.card("Cadet").has_subtype("Elf")) == ((3, 3), True)


def test_gravelgill_scoundrel_taps_a_friend_to_slip_through():
    board = Board("field: Gravelgill Scoundrel, Cadet | field: Beast").attack(
        "Gravelgill Scoundrel", answers=["yes"]
    )
    assert (board.card("Cadet").tapped, possible_blocks(board.game)) == (True, {})


def test_omni_changeling_enters_as_a_copy_with_its_entering_abilities():
    board = Board("hand: Omni-Changeling; mana: UUUUU | field: Shimmercreep").play(
        "Omni-Changeling", "Shimmercreep"
    )
    assert (board.card("my Shimmercreep").has_subtype("Elf"), board.life) == (True, (21, 19))
    assert Board("hand: Omni-Changeling; mana: UUUUU | field: Gnarlbark Elm").play(
        "Omni-Changeling", "Gnarlbark Elm"
    ).size("my Gnarlbark Elm") == (1, 2)


def test_pestered_wellguard_makes_a_faerie_when_tapped():
    assert Board("field: Pestered Wellguard").attack("Pestered Wellguard").card("Faerie").keywords & FLYING


def test_shinestriker_draws_a_card_for_each_colour():
    assert len(Board("hand: Shinestriker; field: Elf; mana: UUUUUU").play("Shinestriker").names(HAND)) == 3


def test_stratosoarer_gives_flying_or_cycles_for_a_land():
    line = "hand: Stratosoarer; field: Cadet; mana: UUUUU"
    assert Board(line).play("Stratosoarer", "Cadet").card("Cadet").keywords & FLYING
    assert Board(line).use("Stratosoarer", "Plains").names(HAND) == ["Plains"]


def test_summit_sentinel_draws_when_it_dies():
    assert Board("hand: Blight Rot; field: Summit Sentinel; mana: BBB").play("Blight Rot").names(HAND) == [
        "Plains"
    ]


def test_temporal_cleansing_lets_the_owner_choose_second_from_the_top():
    board = Board("hand: Temporal Cleansing; mana: UUUU | field: Shore Lurker").play(
        "Temporal Cleansing", "Second"
    )
    assert board.names(LIBRARY, 1).index("Shore Lurker") == 1


def test_unexpected_assistance_draws_three_and_discards_one():
    board = Board("hand: Unexpected Assistance; mana: UUUUU").play("Unexpected Assistance")
    assert (len(board.names(HAND)), len(board.names(GRAVEYARD))) == (2, 2)


def test_unwelcome_sprite_surveils_only_on_the_opponents_turn():
    line = "hand: Blossoming Defense; field: Unwelcome Sprite; mana: G"
    assert len(Board(line, active=1).play("Blossoming Defense", "Plains", "Plains").names(GRAVEYARD)) == 3
    assert len(Board(line).play("Blossoming Defense").names(GRAVEYARD)) == 1


def test_wanderwine_farewell_makes_a_merfolk_for_each_permanent_returned():
    board = Board(
        "hand: Wanderwine Farewell; field: Merfolk; mana: UUUUUUU | field: Beast, Shore Lurker"
    ).play("Wanderwine Farewell", "Beast", "Shore Lurker")
    assert (len(board.cards("Merfolk")), board.names(HAND, 1)) == (3, ["Shore Lurker"])
