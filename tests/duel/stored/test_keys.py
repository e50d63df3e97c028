import json
from pathlib import Path

import pytest

from kg.duel.abilities import Activated, Spell, Triggered, pay
from kg.duel.language import InOrder
from kg.duel.sets.registry import card_set, definition_of, set_codes
from kg.duel.snapshot import restore
from kg.duel.stored import keys
from kg.duel.stored.keys import find_part, key_of, parts_of
from kg.duel.stored.state import freeze, thaw
from tests.duel.board import Board
from tests.duel.corrections import correct  # noqa: F401

FIRST_KEYS = json.loads(Path(keys.__file__).with_name("first_keys.json").read_bytes())


def test_every_part_of_every_card_is_found_by_its_key():
    for card in (card for code in set_codes() for card in card_set(code).by_name.values()):
        for part in parts_of(card):
            assert key_of(find_part(card, key_of(part))) == key_of(part)


def test_the_abilities_that_the_first_release_numbered_are_still_told_apart():
    for name, numbered in FIRST_KEYS.items():
        found = {key: find_part(definition_of(name), int(place)) for place, key in numbered.items()}
        assert all(isinstance(part, Spell | Activated | Triggered) for part in found.values()), name
        assert len(set(found.values())) == len(found), name


def test_an_ability_is_found_when_its_cost_has_changed_and_another_comes_before_it(correct):  # noqa: F811
    card = definition_of("Eardrum Rattler")
    (old,) = card.abilities
    key, new = key_of(old), Activated(pay("{2}{T}"), old.effect)
    correct(card.name, card.mana_cost, card.line, Activated(pay("{1}{T}"), InOrder(())), new)
    assert find_part(card, key) is find_part(card, 0) is new


@pytest.mark.parametrize("keeps_it", [True, False])
def test_an_ability_on_the_stack_has_its_corrected_rules_or_is_gone(correct, keeps_it):  # noqa: F811
    card = definition_of("Eardrum Rattler")
    game = Board("field: Eardrum Rattler, Cadet; mana: R").game
    game.apply(next(option for option in game.decision.options if option.kind == "activate"))
    item = {"key": 9, "seat": 0, "name": card.name, "source": 5, "subjects": [], "targets": []}
    snapshot = {
        "turn": 3,
        "active": 0,
        "step": 3,
        "life": [20, 20],
        "effects": [],
        "asking": {"kind": "priority"},
        "players": [{"mulligans": 0, "mana": "", "tally": {}, "last_tally": {}}] * 2,
        "objects": [{"key": 5, "seat": 0, "zone": "battlefield", "name": card.name}],
        "stack": [item | {"ability": [card.name, key_of(card.abilities[0])]}],
    }
    frozen, now = freeze(game), [Activated(pay("{3}"), card.abilities[0].effect)] * keeps_it
    correct(card.name, card.mana_cost, "Creature — Bard 4/4", *now)
    for opened in (thaw(frozen), restore(snapshot)):
        assert [each.ability for each in opened.stack] == now
        assert opened.permanents[0].power == 4
