import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.cards.importing.scryfall import BulkReader, bulk_file, read_card
from kg.cards.pool import Pool
from kg.errors import RefusedError
from tests.mock_scryfall import card, json_lines, two_faced

CARDS = [
    card("Jötun Grunt", "Creature — Giant", "{1}{W}", power="4", toughness="4", released_at="2006-07-21"),
    two_faced("split", card("Fire", mana_cost="{1}{R}"), card("Ice", mana_cost="{1}{U}")),
]
LINES = json_lines(CARDS)
ARRAY = json.dumps(CARDS, indent=2, ensure_ascii=False)


def files_of(data, step=1 << 20, label="cards.json"):
    reader = BulkReader(label)
    for at in range(0, len(data), step):
        reader.feed(data[at : at + step])
    return reader.files()


def pool_of(*cards):
    return Pool(files_of(json_lines(cards)).__getitem__)


@pytest.mark.parametrize("step", [1, 7, 1 << 20])
@pytest.mark.parametrize(
    "data",
    [
        gzip.compress(LINES),
        gzip.compress(json_lines(CARDS[:1])) + gzip.compress(json_lines(CARDS[1:])),
        LINES.replace(b"\n", b"\r\n\r\n"),
        LINES.strip(),
        ARRAY.encode(),
        ARRAY.encode("utf-8-sig"),
        ARRAY.encode("utf-16"),
        gzip.compress(ARRAY.encode()),
        json.dumps({"object": "list", "data": CARDS}).encode(),
    ],
    ids=["gzip", "two gzips", "crlf", "no newline", "array", "bom", "utf-16", "gzip array", "list"],
)
def test_every_form_of_a_file_gives_the_same_pool_in_pieces_of_any_size(data, step):
    assert files_of(data, step) == files_of(LINES)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "holds no cards"),
        (b"[]", "holds no cards"),
        (b'{"settings": 1}', "holds no cards"),
        (b"4 Lightning Bolt\n", "not a Scryfall card file"),
        (b"\x89PNG\r\n\x1a\n", "not a Scryfall card file"),
        (b'{"a":' * 100_000, "not a Scryfall card file"),
        (LINES[:-20], "cut short or damaged after entry 1"),
        (ARRAY.encode()[:-1], "cut short"),
        (gzip.compress(LINES)[:-4], "cut short"),
        (gzip.compress(LINES)[:-8] + bytes(8), "damaged gzip"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_not_whole_cards_is_refused_with_the_cause(data, cause):
    with pytest.raises(RefusedError, match=cause):
        files_of(data)


_JSON = st.recursive(
    st.none() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("name"), inner),
    max_leaves=3,
)
_FIELDS = (
    "name layout card_faces colors color_identity legalities image_uris set released_at data flavor_name"
)


@given(st.dictionaries(st.sampled_from(_FIELDS.split()), _JSON, max_size=3))
def test_a_misshapen_object_costs_no_other_card(fields):
    pool = pool_of(card("Opt"), card("Odd", collector_number="1") | fields)
    assert pool.find("Opt").front.mana_cost == "{U}"
    assert len(list(pool)) == pool.count


def test_bans_and_restrictions_are_kept():
    legalities = {"vintage": "restricted", "legacy": "banned", "commander": "legal", "modern": "not_legal"}
    ring = read_card(card("Sol Ring", legalities=legalities))
    assert (ring.legal, ring.banned, ring.restricted) == ("vintage commander", "legacy", "vintage")


def test_a_card_beats_a_token_an_art_card_and_a_plane_of_its_name():
    others = [card("Ornithopter", "Card", layout=layout) for layout in ("token", "art_series", "planar")]
    pool = pool_of(*others, card("Ornithopter", "Artifact Creature", "{0}"))
    assert (pool.count, pool.find("Ornithopter").front.mana_cost) == (1, "{0}")


def test_a_layout_that_is_new_is_read_like_any_other():
    assert pool_of(card("Opt", layout="origami")).card("Opt").spells


def test_a_file_of_every_printing_names_each_by_set_and_number():
    pool = pool_of(
        card("Opt", set="dom", collector_number="60", arena_id=67224),
        card("Opt", set="xln", collector_number="65", flavor_name="Crystal Gaze"),
    )
    assert pool.count == 1
    assert pool.printing("DAR", "060") == pool.printing("XLN", "65") == pool.arena_name(67224) == "Opt"
    assert pool.printing("xln", "6") is None
    assert pool.find("Crystal Gaze").name == "Opt"


def test_the_date_is_the_one_in_the_files_name_or_its_newest_cards():
    assert Pool(files_of(LINES).__getitem__).date == "2006-07-21"
    assert Pool(files_of(LINES, label="oracle-cards-20260828210153.jsonl").__getitem__).date == "2026-08-28"


def test_a_card_printed_on_both_sides_is_one_card_and_its_flavour_name_finds_it():
    side = card("Doubling Cube", "Artifact", "{2}", flavor_name="The AllSpark")
    assert [
        face.name for face in pool_of(two_faced("reversible_card", side, side)).find("The AllSpark").faces
    ] == ["Doubling Cube"]


def test_tokens_are_kept_apart_from_the_cards_of_their_names():
    elves = card("Llanowar Elves", "Creature — Elf Druid", "{G}")
    tokens = [card(name, "Token Creature", "", layout="token") for name in ("Llanowar Elves", "Goblin")]
    pool = pool_of(*tokens, elves)
    assert (pool.find("Goblin"), pool.find("Llanowar Elves").front.mana_cost) == (None, "{G}")
    assert [token.name for token in pool.tokens()] == ["Goblin", "Llanowar Elves"]


def test_a_bulk_reply_of_the_retired_format_is_refused():
    with pytest.raises(RefusedError, match="format may have changed"):
        bulk_file({"download_uri": "cards.json", "size": 1, "updated_at": "2022-01-01T00:00:00"})


def test_scryfalls_own_objects_of_every_layout_are_read(shared):
    reader = BulkReader("sample")
    reader.feed((shared / "cards" / "scryfall-sample.json").read_bytes())
    pool = Pool(reader.files().__getitem__)
    assert reader.skipped == 0
    assert all(face.image.startswith("https://") and face.type_line for each in pool for face in each.faces)
    assert [face.name for face in pool.card("Doubling Cube").faces] == ["Doubling Cube"]
    assert [face.colours for face in pool.find("Have a Bite").faces] == ["B", "B"]


def test_scryfalls_own_bulk_reply_is_read_and_the_retired_one_refused(shared):
    current, retired = (
        json.loads((shared / "cards" / f"scryfall-bulk-data-{name}.json").read_bytes())
        for name in ("oracle-cards-reply", "reply-old-format")
    )
    assert bulk_file(current)[1:] == (24_532_450, "2026-08-28")
    with pytest.raises(RefusedError, match="format may have changed"):
        bulk_file(retired)
