from kg.cards.importing.scryfall import BulkReader
from kg.cards.pool import SETS, Pool
from tests.cards.importing.test_scryfall import files_of, pool_of
from tests.mock_scryfall import card, json_lines

COUNTS = {"common": 40, "uncommon": 30, "rare": 20, "mythic": 2}


def printed(code, **fields):
    return [
        card(f"{rarity} {number}", set=code, rarity=rarity, collector_number=f"{rarity}{number}", **fields)
        for rarity, count in COUNTS.items()
        for number in range(count)
    ]


def test_a_set_lists_each_card_with_its_rarity_there_the_newest_set_first():
    old = printed("old", set_name="Old One", released_at="2001-01-01")
    new = printed("new", released_at="2020-01-01")
    new[-1]["rarity"] = "common"
    basic = card("Plains", "Basic Land — Plains", "", set="new", rarity="common")
    newer, older = pool_of(*old, *new, basic).sets()
    assert (newer.code, older.code, older.name) == ("NEW", "OLD", "Old One")
    assert (newer.rarities["mythic 1"], older.rarities["mythic 1"]) == ("common", "mythic")
    assert len(newer.rarities) == 92


def test_what_cannot_fill_packs_is_no_set():
    cards = [*printed("few")[1:], *printed("cmd", set_type="commander"), *printed("j", set_name="Jumpstart")]
    assert pool_of(*cards).sets() == []
    assert SETS not in files_of(json_lines(cards))


def test_cards_outside_the_boosters_are_left_out_once_the_others_are_marked():
    extra = card("Starter", set="abc", rarity="rare", booster=False)
    assert "Starter" not in pool_of(*printed("abc", booster=True), extra).sets()[0].rarities
    assert "Starter" in pool_of(*printed("abc", booster=False), extra).sets()[0].rarities


def test_a_file_with_one_printing_of_each_card_keeps_the_sets_of_the_pool_before():
    reader = BulkReader("oracle.json")
    reader.feed(json_lines(printed("new")))
    reader.inherit(pool_of(*printed("old"), *printed("gone"), card("Lost", set="gone", rarity="rare")))
    assert {"NEW", "OLD"} <= {listed.code for listed in Pool(reader.files().__getitem__).sets()}
    assert not any("Lost" in listed.rarities for listed in Pool(reader.files().__getitem__).sets())
