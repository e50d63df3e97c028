"""Which sets of a card file can be drafted, and the cards that their boosters hold."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from kg.cards.card import Card
from kg.cards.pool import RARITIES, SetList

FEWEST = {"common": 40, "uncommon": 30, "rare": 20}  # for a set to fill the packs of a draft
_DRAFTED = frozenset({"core", "expansion", "masters", "draft_innovation", "eternal"})
# For a file that doesn't give a set's type.
_NEVER_DRAFTED = re.compile(r"Commander|Jumpstart|Secret Lair|Promos|Decks?\b|Anthology|The List|Eternal$")


class SetGatherer:
    """Takes Scryfall's card objects in any order."""

    def __init__(self) -> None:
        self._about: dict[str, tuple[str, str]] = {}
        self._all: dict[str, dict[str, str]] = {}
        self._in_boosters: dict[str, dict[str, str]] = {}

    def add(self, card: Card, data: dict[str, Any]) -> None:
        code, rarity = str(data.get("set") or "").upper(), data.get("rarity")
        title, kind = str(data.get("set_name") or code), data.get("set_type")
        is_drafted = (kind is None or kind in _DRAFTED) and not _NEVER_DRAFTED.search(title)
        is_melded = card.layout == "meld" and not (card.front.mana_cost or card.is_land)
        is_extra = card.front.has_type("Basic") or card.name.startswith("A-") or is_melded
        if code.isalnum() and rarity in RARITIES and is_drafted and not is_extra:
            self._about.setdefault(code, (title, str(data.get("released_at") or "")))
            self._all.setdefault(code, {}).setdefault(card.name, rarity)
            if data.get("booster"):
                self._in_boosters.setdefault(code, {}).setdefault(card.name, rarity)

    def sets(self) -> Iterator[SetList]:
        """Scryfall marks a set's booster cards late, so until enough are marked all its cards count."""
        for code, (title, date) in self._about.items():
            if cards := next(filter(_fills_packs, (self._in_boosters.get(code, {}), self._all[code])), None):
                yield SetList(code, title, date, dict(sorted(cards.items())))


def _fills_packs(cards: dict[str, str]) -> bool:
    counts = Counter(cards.values())
    return all(counts[rarity] >= fewest for rarity, fewest in FEWEST.items())
