"""Every card that the duel knows by name: the written sets, and the cards that it has been introduced to.

A set is a folder here whose `cardset` module has a `SET`. Any other card is compiled from its text.
"""

import importlib
import pkgutil
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any

import kg.duel.sets
from kg.cards.card import Card
from kg.codec import from_json, to_json
from kg.duel.definition import Definition
from kg.duel.english import listed
from kg.duel.sets.cardset import BASIC_LANDS, CardSet
from kg.errors import RefusedError

MAIN_SET = "fra"

_introduced: dict[str, Card] = {}  # by the name of its front
_corrected: dict[str, Card] = {}  # those of the last introduction that the player has edited
_latest: set[str] = set()  # the names of the last introduction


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


def front_name(name: str) -> str:
    return name.partition(" // ")[0]


def introduce(cards: Iterable[Card]) -> list[str]:
    """Let this process play these cards, and give the name by which each is known.

    Each is compiled when it is first asked for. A written definition wins for its name, unless the card is
    corrected. Corrections hold until the next introduction, so give all of one game's cards at once.
    """
    names = []
    _corrected.clear()
    _latest.clear()
    for card in cards:
        names.append(front_name(card.name))
        (_corrected if card.corrected else _introduced)[names[-1]] = as_played(card)
    _latest.update(names)
    return names


def suppose(cards: Iterable[Card], anew: bool = False) -> list[str]:
    """Know these cards too: `anew`, or else only where the name is new. Corrections stay."""
    names = []
    for card in cards:
        names.append(card.name)
        if anew or card.name not in _introduced:
            _introduced[card.name] = card
            _latest.add(card.name)
    return names


def introduce_stored(cards: Iterable[dict[str, Any]]) -> None:
    """`introduce` what `stored_cards` gave."""
    introduce(from_json(list[Card], cards))


def stored_cards(names: Iterable[str]) -> list[dict[str, Any]]:
    """As JSON, what another process needs to play these cards."""
    return [to_json(card) for name in sorted(set(names)) if (card := source_of(name))]


@lru_cache(maxsize=4096)
def as_played(card: Card) -> Card:
    """Without what no rule reads, and with the player's text in place of the printed one."""
    faces = tuple(
        face._replace(text=face.reads_as or face.text, reads_as="", image="") for face in card.faces
    )
    return card._replace(faces=faces, legal="", banned="", restricted="")


def source_of(name: str) -> Card | None:
    """The card that this name is compiled from. None if its definition is written, or it has none."""
    name = front_name(name)
    return _corrected.get(name) or (None if written_card(name) else _introduced.get(name))


@cache
def compiled(card: Card) -> Definition:
    """The same card always gives the same definition."""
    from kg.duel.lowering.compiler import compile_card  # a game of written cards never loads the compiler

    return compile_card(card).definition


def unread_lines(name: str) -> tuple[str, ...]:
    """The lines of a card that do nothing in a game."""
    card = source_of(name)
    return compiled(card).unread if card else ()


def unread_of(card: Card) -> tuple[str, ...]:
    """As `unread_lines` would be once the card was introduced."""
    is_written = not card.corrected and written_card(front_name(card.name))
    return () if is_written else compiled(as_played(card)).unread


def _written(name: str) -> Definition | None:
    return next(filter(None, (card_set(code).by_name.get(name) for code in set_codes())), None)


@lru_cache(maxsize=4096)
def written_card(name: str) -> Definition | None:
    found = _written(name)
    return found if found and (found.printing.rarity or found in BASIC_LANDS) else None


def _deck_card(name: str) -> Definition | None:
    card = source_of(name)
    return compiled(card) if card else written_card(front_name(name))


def find_definition(name: str) -> Definition | None:
    """The card, or a written set's token, emblem or prepare spell. `Front // Back` finds the front.

    A few tokens have a card's name. It means the card only if that is in the last introduction.
    """
    front = front_name(name)
    return (None if front in _latest else _written(front)) or _deck_card(name) or _written(front)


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


def unsupported(names: Iterable[str]) -> list[str]:
    """Those of these names that can't be in a duel's deck, sorted, once each."""
    return sorted({name for name in names if not (source_of(name) or _deck_card(name))})


def deck_of(names: Sequence[str]) -> list[Definition]:
    """The definition of each card. If any is unsupported, the error names them all."""
    known = {name: _deck_card(name) for name in dict.fromkeys(names)}
    cards = [card for name in names if (card := known[name])]
    if len(cards) < len(names):
        raise UnsupportedCardsError(unsupported(names))
    return cards
