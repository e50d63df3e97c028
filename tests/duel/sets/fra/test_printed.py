"""The definitions against the set's card data, which is outside the repository."""

import json
import re

import pytest

from kg.duel.sets.registry import card_set
from kg.duel.traits import KEYWORD_NAMES, names_of
from kg.mana.colours import mask_of

FRA = card_set("fra")
_COSTS = re.compile(r"(?:\{[^}]+\})+|(?:^|(?<=[\[“]))[+−]?[\dX]+(?=\]?:)", re.MULTILINE)
_BOOSTS = re.compile(r"[-+]\d+/[-+]\d+(?! counter)|\b\d+/\d+")
_AMOUNTS = re.compile(r"(?:empower jace|surveil|gains?|loses?|deals) \d+")
_TIMINGS = ("as a sorcery", "only once each turn", "enters prepared")


@pytest.fixture(scope="module")
def data(shared):
    return json.loads((shared / "arena/cards/fra.json").read_text(encoding="utf-8"))


def faces_of(data):
    return [face for card in data["cards"] for face in (card, *card["faces"])] + data["tokens"]


def test_the_set_has_just_the_cards_of_the_data(data):
    assert [card.name for card in FRA.cards] == [card["name"] for card in data["cards"]]
    assert len(FRA.cards) == 280
    assert sorted(FRA.unsupported) == sorted(card["name"] for card in data["special_guests"])


def test_every_cost_type_line_and_number_is_as_printed(data):
    for face in faces_of(data):
        card = FRA.by_name[face["name"]]
        ours = (card.mana_cost, card.type_line, card.printed_power, card.printed_toughness)
        assert ours == tuple(face[key] or "" for key in ("mana_cost", "type_line", "power", "toughness")), (
            card
        )
        assert card.loyalty == int(face["loyalty"] or 0), card


def test_every_token_has_its_colours(data):
    for token in data["tokens"]:
        assert FRA.by_name[token["name"]].colours == mask_of("".join(token["colors"])), token["name"]


def test_every_card_has_its_number_rarity_arena_ids_and_prepare_spell(data):
    for card, printed in zip(FRA.cards, data["cards"], strict=True):
        ids = (printed["grp_id"], *printed["other_grp_ids"])
        assert card.printing == ("FRA", int(printed["collector_number"]), printed["rarity"], ids), card
        spells = [FRA.by_arena_id[face["grp_id"]] for face in printed["faces"]]
        assert spells == ([card.prepare_spell] if card.prepare_spell else []), card
        assert [spell.name for spell in spells] == [face["name"] for face in printed["faces"]], card


def test_every_card_has_just_the_keywords_of_its_text(data):
    for face in faces_of(data):
        lines = [line.split(", ") for line in face["oracle_text"].lower().splitlines()]
        printed = {word for words in lines if words[0] in KEYWORD_NAMES.values() for word in words}
        ours = names_of(FRA.by_name[face["name"]].keywords, KEYWORD_NAMES)
        assert set(ours) == printed & set(KEYWORD_NAMES.values()), face["name"]


def test_every_cost_size_amount_and_timing_in_a_text_is_in_its_definition(data):
    for face in faces_of(data):
        ours, printed = FRA.by_name[face["name"]].text.lower(), face["oracle_text"].lower()
        printed = re.sub(r"\{x\} less|\{1\} less to activate|\+\d/\+0 for e", "", printed)  # worded as counts
        for pattern in (_COSTS, _BOOSTS, _AMOUNTS):
            assert set(pattern.findall(printed)) <= set(pattern.findall(ours)), (face["name"], ours)
        assert [words in ours for words in _TIMINGS] == [words in printed for words in _TIMINGS], face["name"]
