"""Every set that the duel knows. A set is a folder here whose `cardset` module has a `SET`."""

import importlib
import pkgutil
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

import kg.duel.sets
from kg.duel.definition import Definition
from kg.duel.english import listed
from kg.duel.sets.cardset import BASIC_LANDS, CardSet
from kg.errors import RefusedError

MAIN_SET = "fra"


class UnsupportedCardsError(RefusedError):
    """Some cards have no definition, so no game can have them."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = sorted(set(names))
        more = f" and {len(self.names) - 10} more" if len(self.names) > 10 else ""
        super().__init__(f"The duel doesn't know these cards yet: {'; '.join(self.names[:10])}{more}.")


@cache
def set_codes() -> tuple[str, ...]:
    """The code of each set in lower case, the main one first."""
    found = (module.name for module in pkgutil.iter_modules(kg.duel.sets.__path__) if module.ispkg)
    return (MAIN_SET, *sorted(code for code in found if code != MAIN_SET))


@cache
def card_set(code: str) -> CardSet:
    """A set by its code. Its definitions are read on first use."""
    if code.lower() not in set_codes():
        raise RefusedError(f"The duel has no set “{code}”. It has {listed(set_codes()).upper()}.")
    found: CardSet = importlib.import_module(f"kg.duel.sets.{code.lower()}.cardset").SET
    return found


def find_definition(name: str) -> Definition | None:
    """The card, token, emblem or prepare spell of this exact name. `Front // Back` finds the front."""
    for code in set_codes():
        if found := card_set(code).by_name.get(name.partition(" // ")[0]):
            return found
    return None


def find_arena_id(arena_id: int) -> Definition | None:
    """What has this MTG Arena grpId."""
    for code in set_codes():
        if found := card_set(code).by_arena_id.get(arena_id):
            return found
    return None


def definition_of(name: str) -> Definition:
    found = find_definition(name)
    if found is None:
        raise UnsupportedCardsError([name])
    return found


@lru_cache(maxsize=4096)
def _deck_card(name: str) -> Definition | None:
    found = find_definition(name)
    return found if found and (found.printing.rarity or found in BASIC_LANDS) else None


def unsupported(names: Iterable[str]) -> list[str]:
    """Those of these names that can't be in a duel's deck, sorted, once each."""
    return sorted({name for name in names if _deck_card(name) is None})


def deck_of(names: Sequence[str]) -> list[Definition]:
    """The definition of each card. If any is unsupported, the error names them all."""
    cards = [card for card in map(_deck_card, names) if card]
    if len(cards) < len(names):
        raise UnsupportedCardsError(unsupported(names))
    return cards
