import pytest

DECK = "20 Island\n4 Temple of Epiphany\n4 Opt\n4 Counterspell\n28 Grizzly Bears"


def test_each_distinct_spell_gets_now_or_a_chance_on_its_turn(kg):
    ran = kg("odds", "-", "--hand", "Opt", "opt", "Counterspell", "Island", "--json", stdin=DECK)
    opt, counterspell = (
        [card[key] for key in ("name", "now", "turn", "chance")] for card in ran.json["cards"]
    )
    assert opt == ["Opt", True, 1, 1]
    assert counterspell == ["Counterspell", False, 2, pytest.approx(19 / 56, abs=0.045)]


def test_the_battlefield_and_a_used_land_drop_count(kg):
    words = (
        "odds",
        "-",
        "--hand",
        "Counterspell",
        "Island",
        "--battlefield",
        "Island",
        "--turn",
        2,
        "--json",
    )
    assert kg(*words, stdin=DECK).json["cards"][0]["now"]
    (card,) = kg(*words, "--land-played", stdin=DECK).json["cards"]
    assert (card["now"], card["turn"], card["chance"]) == (False, 3, 1)


def test_a_commander_is_listed_apart_with_its_tax(kg):
    deck = "Commander\n1 Isamaru, Hound of Konda\n\nDeck\n99 Plains"
    found = kg("odds", "-", "--hand", "Plains", "--tax", 2, "--json", stdin=deck).json
    assert (found["cards"], found["commanders"][0]["turn"], found["commanders"][0]["chance"]) == ([], 3, 1)


def test_people_get_a_table_with_the_reasons(kg):
    ran = kg("odds", "-", "--hand", "Counterspell", "Grizzly Bears", "Island", "--detail", stdin=DECK)
    assert "Grizzly Bears: No land makes green mana." in ran.out
    assert "too few lands" in ran.out
    assert "a land enters tapped" in ran.out


@pytest.mark.parametrize(("hand", "words"), [(["Shock"], "no card called"), (["Opt"] * 5, "no more copies")])
def test_a_hand_that_the_deck_cannot_deal_is_refused(kg, hand, words):
    ran = kg("odds", "-", "--hand", *hand, stdin=DECK)
    assert ran.status == 2
    assert words in ran.err


RAMP_DECK = "20 Forest\n4 Sol Ring\n4 Harmonize\n4 Opt\n28 Grizzly Bears"


def test_spells_counts_a_rock_and_keeps_the_lands_own_figure(kg):
    words = ("odds", "-", "--hand", "Harmonize", "--battlefield", "Forest", "Forest", "Sol Ring", "--turn", 2)
    (plain,) = kg(*words, "--json", stdin=RAMP_DECK).json["cards"]
    (card,) = kg(*words, "--json", "--spells", "--detail", stdin=RAMP_DECK).json["cards"]
    assert (plain["now"], "ramp" in plain, card["now"], card["ramp"]) == (False, False, True, True)
    assert card["lands_only"] == {key: plain[key] for key in ("now", "turn", "chance")}
    assert card["turns"][0]["chance"]["mean"] == 1 > card["turns"][0]["lands_only"]["mean"]
    assert "now" in kg(*words, "--spells", stdin=RAMP_DECK).out


def test_a_treasure_on_the_battlefield_pays(kg):
    words = ("odds", "-", "--hand", "Opt", "--battlefield", "treasure", "--spells", "--json")
    assert kg(*words, stdin=RAMP_DECK).json["cards"][0]["now"]


def test_the_graveyard_gives_its_mana_and_leaves_the_library(kg):
    deck = "1 Riftstone Portal\n20 Island\n4 Llanowar Elves"
    words = ("odds", "-", "--hand", "Llanowar Elves", "--battlefield", "Island", "--json")
    buried = (*words, "--graveyard", "Riftstone Portal")
    assert not kg(*words, "--spells", stdin=deck).json["cards"][0]["now"]
    assert kg(*buried, "--spells", stdin=deck).json["cards"][0]["now"]
    assert "no more copies" in kg(*buried, "Riftstone Portal", stdin=deck).err


def test_a_sorcery_on_the_battlefield_is_refused_with_spells(kg):
    ran = kg("odds", "-", "--hand", "Opt", "--battlefield", "Harmonize", "--spells", stdin=RAMP_DECK)
    assert "is not a permanent" in ran.err


def test_spells_counts_the_graveyard_and_says_what_the_spell_costs(kg):
    words = ("odds", "-", "--hand", "Tolarian Terror", "--battlefield", "Island", "--graveyard", *["Opt"] * 6)
    deck = "4 Tolarian Terror\n8 Opt\n20 Island"
    assert "now for {U}" in kg(*words, "--spells", stdin=deck).out
    assert not kg(*words, "--json", stdin=deck).json["cards"][0]["now"]


def test_a_gemstone_caverns_needs_the_draw(kg):
    words = ("odds", "-", "--hand", "Opt", "Gemstone Caverns", "Shock", "--spells", "--json")
    deck = "Gemstone Caverns\n4 Opt\n40 Shock"
    for flags, expected in (((), (2, 0)), (("--draw",), (1, 1))):
        card = kg(*words, *flags, stdin=deck).json["cards"][0]
        assert (card["turn"], card["chance"]) == expected
