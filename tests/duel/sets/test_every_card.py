"""Each written card has a test that is named for it, or takes it as a parameter, and that really plays it."""

import importlib
import re
from pathlib import Path

import pytest

from kg.duel.game import Game
from kg.duel.places import BATTLEFIELD
from kg.duel.sets.registry import card_set, set_codes
from tests.duel.board import Board


def card_tests(code):
    """Each test of a set's folder that needs no fixture: the words that it is known by, and how to run it."""
    for path in sorted((Path(__file__).parent / code).glob("test_*.py")):
        for name, test in vars(importlib.import_module(f"tests.duel.sets.{code}.{path.stem}")).items():
            if name.startswith("test_") and not test.__code__.co_argcount:
                yield name, test
            for mark in getattr(test, "pytestmark", ()):
                if mark.args[:1] == ("card",):
                    yield from ((words_of(card), lambda t=test, c=card: t(c)) for card in mark.args[1])


def words_of(card):
    return "_" + re.sub(r"\W+", "_", card.partition(",")[0].lower().replace("'", "")) + "_"


@pytest.fixture
def unplayed(monkeypatch):
    """Those of some cards that no test of their own has on the battlefield or the stack."""
    seen = set()

    def watch(owner, method, game_of):
        original = getattr(owner, method)

        def watched(self, *arguments, **options):
            original(self, *arguments, **options)
            game = game_of(self)
            seen.update(obj.card.name for obj in game.live.values() if obj.zone == BATTLEFIELD)
            seen.update(item.card.name for item in game.stack)

        monkeypatch.setattr(owner, method, watched)

    watch(Board, "__init__", lambda board: board.game)
    watch(Game, "choose", lambda game: game)

    def plays(test, card):
        seen.clear()
        test()
        return card in seen

    return lambda cards, tests: [
        card
        for card in cards
        if not any(words_of(card) in name and plays(test, card) for name, test in tests)
    ]


@pytest.mark.parametrize("code", set_codes())
def test_every_card_is_played_by_a_test_of_its_own(unplayed, code):
    assert unplayed([card.name for card in card_set(code).cards], list(card_tests(code))) == []


def test_naming_a_card_or_holding_it_is_not_playing_it(unplayed):
    tests = [
        ("test_last_gasp_is_held", lambda: Board("hand: Last Gasp")),
        ("test_something_else", lambda: Board("field: Eardrum Rattler")),
        ("test_unsummon_is_cast", lambda: Board("hand: Unsummon; mana: U | field: Cadet").play("Unsummon")),
    ]
    assert unplayed(["Last Gasp", "Eardrum Rattler", "Unsummon"], tests) == ["Last Gasp", "Eardrum Rattler"]
