import pytest

from kg.cli.pool import pool_folder
from kg.decks.search import entries_of, search
from kg.errors import RefusedError

SHARDS = 12


@pytest.fixture(scope="module")
def entries(pool):
    files = (pool_folder("snapshot") / name for name in pool.shards[:SHARDS])
    return [entry for file in files for entry in entries_of(file.read_bytes())]


def text(card):
    return "\n".join(face.text for face in card.faces).lower()


def value(card):
    return card.front.cost.mana_value if card.front.cost else 0


@pytest.mark.parametrize(
    ("query", "plainly"),
    [
        (
            "T:Sorcery o:“draw a card”",
            lambda card: "Sorcery" in str([f.type_line for f in card.faces]) and "draw a card" in text(card),
        ),
        (
            "c:blue mv>=6 -o:flying",
            lambda card: "U" in card.front.colours and value(card) >= 6 and "flying" not in text(card),
        ),
        ("id:bg mv=2", lambda card: set(card.identity) <= set("BG") and value(card) == 2),
        ("c=ur -t:land", lambda card: card.front.colours == "UR"),
    ],
)
def test_a_search_finds_what_a_plain_look_at_each_card_does(pool, entries, query, plainly):
    expected = {entry.name for entry in entries if plainly(pool.card(entry.name))}
    assert {entry.name for entry in search(entries, query)} == expected != set()


def test_a_card_of_that_name_comes_before_those_that_only_mention_it(entries):
    found = search(entries, "goblin")
    assert (found[0].name.startswith("Goblin"), "Goblin" in found[-1].name) == (True, False)


@pytest.mark.parametrize(
    ("query", "cause"),
    [("pow>3", "isn't known"), ("c:x", "colour"), ("mv<two", "mana value"), ("f:cube", "format")],
)
def test_a_term_that_is_not_understood_is_refused_by_name(entries, query, cause):
    with pytest.raises(RefusedError, match=cause):
        search(entries, query)
