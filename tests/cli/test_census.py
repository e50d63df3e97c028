"""`kg census` and `kg card`."""

from pathlib import Path

from kg.decks.samples import catalogue

DECK = "10 Island\n2 Gaea's Cradle\n1 Urza's Saga\n1 Rhystic Cave\n4 Sol Ring\n1 Mana Drain\n4 Opt\n"


def test_the_census_counts_copies_and_lists_the_rest(kg):
    found = kg("census", "-", "--json", stdin=DECK).json
    lands = found["lands"]
    assert [lands[key] for key in ("total", "exact", "simplified", "partial", "unread")] == [14, 10, 2, 1, 1]
    assert [row["name"] for row in lands["rest"]] == ["Rhystic Cave", "Urza's Saga", "Gaea's Cradle"]
    assert (found["ramp"]["total"], found["ramp"]["exact"], found["ramp"]["unread"]) == (5, 4, 1)


def test_simplified_lands_are_listed_on_request(kg):
    assert "Gaea's Cradle" not in kg("census", "-", stdin=DECK).out
    assert "Gaea's Cradle" in kg("census", "-", "--all", stdin=DECK).out


def test_a_census_of_no_such_decks_is_refused(kg):
    assert kg("census", "--only", "commander").status == 2
    ran = kg("census", "-", "--only", "oathbreaker", stdin=DECK)
    assert (ran.status, ran.out) == (2, "")


def test_the_lands_of_real_decks_are_understood(kg, shared):
    decks = sorted(path for path in (shared / "decks").glob("*/*"))
    lands = kg("census", *decks, "--cards", shared / "cards" / "oracle-cards.jsonl.gz", "--json").json[
        "lands"
    ]
    assert lands["total"] > 2500
    assert lands["exact"] + lands["simplified"] >= 0.99 * lands["total"]


def test_the_lands_of_the_sample_decks_are_understood(kg):
    decks = sorted(Path(catalogue.__file__).parent.glob("*.txt"))
    lands = kg("census", *decks, "--json").json["lands"]
    assert lands["exact"] + lands["simplified"] >= 0.99 * lands["total"] > 100


def test_a_card_is_shown_with_its_reading(kg):
    out = kg("card", "steam", "vents").out
    assert "Steam Vents" in out
    assert "Enters tapped unless you pay 2 life." in out


def test_a_fetchland_is_read_in_its_deck(kg):
    [face] = kg("card", "Scalding Tarn", "--deck", "-", "--json", stdin="20 Forest").json["faces"]
    assert face["notes"] == ["This deck has nothing for it to find."]


def test_a_misspelt_card_is_refused_with_the_nearest_names(kg):
    ran = kg("card", "Steam Ventz")
    assert ran.status == 2
    assert "Steam Vents" in ran.err
