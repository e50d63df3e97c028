"""Readings in words, the census, and the reader against whole pools and odd text."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kg.cards.card import Card, Face
from kg.cards.census import Census, totals
from kg.cards.explain import explain
from kg.cards.importing.scryfall import read_card
from kg.cards.mana.lands import deck_lands
from kg.cards.mana.scene import Permanent, Scene
from kg.cards.mana.sources import arrival, taps_by_hand
from kg.cards.reading.reader import read_face
from kg.cards.tokens import tokens_made
from kg.mana.colours import ANY_COLOUR, ANY_TYPE, mask_of


@pytest.mark.parametrize(
    ("name", "status", "sentence"),
    [
        ("Sulfur Falls", "exact", "Enters tapped unless you control an Island or Mountain."),
        ("Spirebluff Canal", "exact", "Enters tapped unless you control at most 2 other lands."),
        ("Shivan Reef", "exact", "Taps for {U} or {R}, for 1 life."),
        ("Mystic Gate", "exact", "Taps for 2 mana, each {W} or {U}, for {W/U}."),
        ("Izzet Boilerworks", "exact", "As it enters, you return a land to your hand."),
        ("Maze of Ith", "exact", "Makes no mana."),
        ("Gaea's Cradle", "simplified", "Taps for {G}, times the number of creatures you control."),
        ("Urza's Saga", "partial", "Taps for {C}."),
        ("Rhystic Cave", "unread", "Makes no mana."),
        ("Cultivate", "exact", "Finds a basic land, tapped, and 1 more for your hand."),
    ],
)
def test_a_reading_is_put_into_words(pool, name, status, sentence):
    [read] = explain(pool.find(name))
    assert read.status == status
    assert sentence in read.does + read.simulated
    assert bool(read.notes) == (status != "exact")


@pytest.mark.parametrize(
    ("name", "note"),
    [
        ("Force of Will", "printed cost"),
        ("Treasure Cruise", "printed cost"),
        ("Ancestral Vision", "never cast"),
    ],
)
def test_a_spell_says_what_the_odds_ignore_about_its_cost(pool, name, note):
    assert note in " ".join(explain(pool.find(name))[0].notes)


def test_no_card_in_the_snapshot_crashes_a_reader(pool):
    census = Census()
    for card in pool:
        census.add([(card, 1)])
        if "token" in card.front.text:
            assert all(token.front.name for token in tokens_made(card))
    assert totals(census.lands)["unread"] < 0.04 * census.lands.total()


def test_every_land_can_be_played_and_tapped_on_a_table_of_them_all(pool):
    scene = Scene([Permanent(id, card.front) for id, card in enumerate(pool.lands()[::12])])
    assert sum(arrival(one.face, scene).tapped for one in scene.mine) > 20
    assert sum(bool(taps_by_hand(one, scene)) for one in scene.mine) > 80


def test_the_two_pools_wordings_read_alike(pool, oracle):
    shared = [(card, oracle.find(card.name)) for card in pool.lands() if not card.name.startswith("A-")]
    assert [
        card.name for card, other in shared if other and read_face(card.front) != read_face(other.front)
    ] == []


def test_lands_make_what_scryfall_says_they_produce(shared):
    sample = json.loads((shared / "cards" / "scryfall-sample.json").read_text())
    lands = [(card, record) for record in sample if (card := read_card(record)) and card.is_land]
    assert len(lands) > 50
    for card, record in lands:
        kinds = 0
        for reading in map(read_face, card.faces):
            for ability in (*reading.abilities, *(gift.ability for gift in reading.gifts)):
                for mask in ability.makes:
                    kinds |= mask
            kinds |= reading.grants
        assert kinds & ANY_TYPE == mask_of("".join(record.get("produced_mana", ()))), card.name


PIECES = (
    "{T}: Add |{T}, Sacrifice ~: |{1}, |{G}|{C}{C}| or |. |\n|one mana of any color|X mana of any one color|"
    " for each |Swamp| you control|~ enters tapped| unless |you control |two or more |other lands|0 |999 |a |"
    "Activate only if |Spend this mana only to cast |creature spells|When ~ enters, |sacrifice |return |"
    "Search your library for |, put it onto the battlefield, then shuffle|create |"
    'Treasure token|"|•|I — |LEVEL 1|'
    "Lands you control have |two mana of different colors|"
    "For each color among |, add one mana of that color"
)


@settings(max_examples=200)
@given(
    st.lists(st.sampled_from(PIECES.split("|")) | st.text(max_size=3), max_size=12).map("".join),
    st.sampled_from(["Land", "Snow Land — Forest", "Artifact", "Creature — Elf", "Sorcery"]),
)
def test_any_text_is_read_or_set_aside_without_a_crash(text, type_line):
    card = Card("GameObject", (Face("GameObject", "{1}", type_line, text),))
    [read] = explain(card)
    permanent = Permanent(0, card.front)
    assert read.status == "exact" or read.notes
    assert all(use.makes for use in taps_by_hand(permanent, Scene([permanent], identity=ANY_COLOUR)))
    assert all(land.options for land in deck_lands([card]).values())
    assert all(token.front.type_line for token in tokens_made(card))
