import pytest

DECK = "8 Island\n8 Mountain\n8 Steam Vents\n4 Electrolyze\n32 Ornithopter"


def test_each_spell_has_three_lists_from_turn_one(kg):
    cards = kg("cast", "-", "--draw", "--turns", 4, "--json", stdin=DECK).json["cards"]
    card = next(card for card in cards if card["name"] == "Electrolyze")
    assert card["exact"] is True
    assert [len(card[view]) for view in ("joint", "conditional", "lands_only")] == [4, 4, 4]
    third = [card[view][2] for view in ("joint", "conditional", "lands_only")]
    assert third == pytest.approx([0.42228, 0.80020, 0.83926], abs=0.0000051)


def test_people_get_the_table_the_flags_and_the_sources(kg):
    out = kg("cast", "-", stdin=DECK).out
    assert "if it is in your hand" in out
    assert "too few lands" in out
    assert "Karsten" in out


def test_a_simulated_table_names_the_lands_behind_it(kg):
    out = kg("cast", "-", "--shuffles", 200, stdin=DECK.replace("Steam Vents", "Sulfur Falls")).out
    assert "~ Simulated from 200 shuffles" in out
    assert "because of Sulfur Falls" in out


def test_no_turns_at_all_is_refused(kg):
    assert kg("cast", "-", "--turns", 0, stdin=DECK).status == 2
