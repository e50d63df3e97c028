from kg.cards.card import Card, Face
from kg.cards.importing.pool_writer import PoolWriter
from kg.cards.pool import Pool
from kg.cards.reading.reader import read_face
from kg.duel.printed import stand_ins


def test_every_fra_card_is_found_in_a_pool_older_than_the_set(pool):
    assert [card.name for card in stand_ins() if pool.find(card.name.upper()) is None] == []


def test_kg_reads_an_fra_list_with_prepare_cards_under_either_name(kg):
    card = next(card for card in stand_ins() if len(card.faces) == 2)
    ran = kg("deck", "-", "--json", stdin=f"2 {card.name}\n1 {card.name} // {card.faces[1].name}\n17 Island")
    assert (ran.status, ran.json["problems"]) == (0, [])


def test_a_stand_in_yields_to_the_sources_own_card_and_is_in_no_count():
    own = Card("Sage // Lesson", (Face("Sage", text="Real"), Face("Lesson")), "prepare")
    writer = PoolWriter()
    writer.add(own)
    spares = [Card("Sage", (Face("Sage", text="Ours"),)), Card("Cove", (Face("Cove", type_line="Land"),))]
    pool = Pool(writer.files("file", "", spares).__getitem__)
    assert (pool.find("sage"), pool.find("cove")) == (own, spares[1])
    assert (pool.count, list(pool), pool.lands()) == (1, [own], [])


def test_the_land_reader_understands_the_stand_ins_but_for_beholding():
    unread = [card.name for card in stand_ins() if card.is_land and read_face(card.front).unread]
    assert unread == ["Theorist's Sanctum"]
