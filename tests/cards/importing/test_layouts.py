"""Cards of our own making, in each of the shapes that Scryfall gives."""

import pytest

from kg.cards.card import Face
from kg.cards.importing.scryfall import BulkReader, bulk_file, read_card
from kg.cards.pool import Pool
from kg.cards.reading.reader import read_face
from kg.errors import RefusedError
from tests.mock_scryfall import card, json_lines, two_faced

PICTURE = {"image_uris": {"normal": "https://pictures.test/1.jpg"}}


def half(name, type_line, mana_cost):
    return {"name": name, "type_line": type_line, "mana_cost": mana_cost}


@pytest.mark.parametrize(
    ("layout", "playable"), [("split", 2), ("adventure", 2), ("modal_dfc", 2), ("transform", 1), ("flip", 1)]
)
def test_each_face_has_its_own_colours_and_the_cards_picture(layout, playable):
    read = read_card(
        two_faced(layout, half("Pike", "Creature", "{B}"), half("Bite", "Instant", "{R}"), **PICTURE)
    )
    assert [(face.colours, face.image) for face in read.faces] == [
        (colour, "https://pictures.test/1.jpg") for colour in "BR"
    ]
    assert len(read.playable_faces) == playable


def test_a_card_printed_on_both_sides_has_one_face():
    side = half("Pike", "Creature", "{B}")
    read = read_card(two_faced("reversible_card", side, side))
    assert (read.name, len(read.faces)) == ("Pike", 1)


def test_a_token_is_no_card_for_a_deck():
    reader = BulkReader("cards")
    reader.feed(json_lines([card("Pike"), card("Minnow", "Token Creature — Fish", "", layout="token")]))
    pool = Pool(reader.files().__getitem__)
    assert (pool.find("Minnow"), [token.name for token in pool.tokens()]) == (None, ["Minnow"])


def test_a_bulk_reply_names_its_file_and_one_without_a_file_is_refused():
    reply = {"compressed_size": 7, "updated_at": "2027-01-05T21:01:53+00:00"}
    address = "https://files.test/cards.jsonl.gz"
    assert bulk_file(reply | {"jsonl_download_uri": address}) == (address, 7, "2027-01-05")
    with pytest.raises(RefusedError, match="format may have changed"):
        bulk_file(reply | {"download_uri": address})


def test_a_land_reads_alike_in_the_old_wording_and_the_new():
    old = "Koi Pond enters the battlefield tapped.\n{T}: Add {U} or {G} to your mana pool."
    new = "This land enters tapped.\n{T}: Add {U} or {G}."
    first, second = (read_face(Face("Koi Pond", type_line="Land", text=text)) for text in (old, new))
    assert first == second
    assert first.entry.tapped and first.abilities
