"""The set's cards in our own words, as the free table, the odds and the deck check read them."""

import json

from kg.cards.reading.reader import read_face
from kg.cards.tokens import tokens_made
from kg.decks.formats import FORMATS
from kg.decks.legality import copy_limit
from kg.duel.printed import card_of, face_of
from kg.duel.sets.cardset import made_by
from kg.duel.sets.registry import card_set

FRA = card_set("fra")


def facts(face):
    return face.name, face.type_line, face.power, face.toughness, face.colours, read_face(face).abilities


def test_each_card_offers_just_the_tokens_that_it_makes_in_a_duel():
    for card in FRA.cards:
        offered = [token.front for token in tokens_made(card_of(card))]
        made = [face_of(token) for token in made_by([card]) if token.is_token]
        assert {facts(face) for face in offered} == {facts(face) for face in made}, card


def test_a_token_keeps_its_keywords():
    (beast,) = tokens_made(card_of(FRA.by_name["Bestial Incursion"]))
    assert beast.front.text == "Trample"


def test_our_words_give_the_mana_and_tokens_of_the_printed_ones(shared):
    for printed in json.loads((shared / "arena/cards/fra.json").read_text(encoding="utf-8"))["cards"]:
        ours = card_of(FRA.by_name[printed["name"]])
        texts = (face["oracle_text"] for face in (printed, *printed["faces"]))
        faces = tuple(face._replace(text=text) for face, text in zip(ours.faces, texts, strict=True))
        readings = read_face(ours.front), read_face(faces[0])
        assert len({(reading.abilities, reading.entry) for reading in readings}) == 1, ours.name
        tokens = [{facts(t.front) for t in tokens_made(card)} for card in (ours, ours._replace(faces=faces))]
        assert tokens[0] == tokens[1], ours.name


def test_a_deck_may_hold_any_number_of_sphinxs_approach():
    cards = (card_of(FRA.by_name[name]) for name in ("Sphinx's Approach", "Unsummon"))
    assert [copy_limit(card, FORMATS["standard"]) for card in cards] == [None, 4]
