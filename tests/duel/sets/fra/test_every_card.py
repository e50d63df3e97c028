"""A card's test is named for it, or takes its name as a parameter."""

import importlib
from pathlib import Path

from kg.duel.sets.registry import card_set
from tests.duel.sets.fra.scene import start_of_test_name


def test_no_card_lacks_a_test():
    names, parameters = [], set()
    for path in Path(__file__).parent.glob("test_*.py"):
        module = importlib.import_module(f"tests.duel.sets.fra.{path.stem}")
        for name, test in vars(module).items():
            if name.startswith("test_"):
                names.append(name)
                parameters.update(*(mark.args[1] for mark in getattr(test, "pytestmark", ())))

    def is_tested(card):
        return card in parameters or any(name.startswith(start_of_test_name(card)) for name in names)

    assert [card.name for card in card_set("fra").cards if not is_tested(card.name)] == []
