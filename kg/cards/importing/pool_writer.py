"""Gather cards into the files of a pool: a manifest, a name index, and lines of `key<TAB>value`."""

import json
import re
from collections.abc import Iterable, Iterator

from kg.cards import pool
from kg.cards.card import Card
from kg.cards.names import index_text
from kg.codec import to_json
from kg.errors import RefusedError

# Cards that never go in a library. They keep their names only where no other card wants them.
_OUTSIDE_THE_DECK = frozenset({"planar", "scheme", "vanguard"})


class PoolWriter:
    """Takes cards in any order, and keeps one for each name."""

    def __init__(self) -> None:
        self._cards: dict[str, tuple[int, Card]] = {}
        self._tokens: dict[tuple[object, ...], Card] = {}
        self._printings: dict[str, str] = {}
        self._aliases: dict[str, str] = {}
        self._sets: dict[str, pool.SetList] = {}

    def __len__(self) -> int:
        return len(self._cards)

    def add(self, card: Card, second_best: bool = False) -> None:
        """Of cards with one name, the first that is legal somewhere and not `second_best` stays."""
        rank = 4 * (card.layout in _OUTSIDE_THE_DECK) + 2 * (not card.legal) + second_best
        if card.name not in self._cards or rank < self._cards[card.name][0]:
            self._cards[card.name] = rank, card

    def add_token(self, token: Card) -> None:
        self._tokens.setdefault(tuple(face._replace(image="") for face in token.faces), token)

    def add_printing(self, key: str, name: str) -> None:
        self._printings.setdefault(key, name)

    def add_alias(self, alias: str, name: str) -> None:
        """Another name that a printing of the card shows."""
        self._aliases.setdefault(alias, name)

    def add_set(self, listed: pool.SetList) -> None:
        """Of two lists of one set, the longer stays."""
        known = self._sets.get(listed.code, listed)
        self._sets[listed.code] = max(listed, known, key=lambda one: len(one.rarities))

    def inherit(self, other: pool.Pool) -> None:
        """Take in another pool's printings, other names and sets, for the cards that this one has."""
        for key, name in other.printings():
            if name in self._cards:
                self.add_printing(key, name)
        for key, name in other.names:
            if name in self._cards:
                self.add_alias(key, name)
        for listed in other.sets():
            if all(name in self._cards for name in listed.rarities):
                self.add_set(listed)

    def files(self, source: str, date: str, stand_ins: Iterable[Card] = ()) -> dict[str, bytes]:
        """Each file of the pool by its name. The same cards always give the same bytes.

        `stand_ins` are found by name where the source has no such card, and are in no count or list.
        """
        if not self._cards:
            raise RefusedError(f"{source} holds no cards: it needs Scryfall card objects.")
        cards = [card for _, (_, card) in sorted(self._cards.items())]
        shards = pool.shard_files(pool.SHARD_COUNT)
        lines: dict[str, list[str]] = {path: [] for path in (*shards, pool.LANDS)}
        for card in cards:
            line = _line(card)
            lines[pool.shard_of(card.name, shards)].append(line)
            if card.is_land:
                lines[pool.LANDS].append(line)
        spellings = list(self._spellings(cards))
        taken = {spelling for spelling, _ in spellings}
        for card in stand_ins:
            if card.name not in taken:
                lines[pool.shard_of(card.name, shards)].append(pool.STAND_IN + _line(card))
                spellings.append((card.name, card.name))
                if len(card.faces) > 1:
                    spellings.append((" // ".join(face.name for face in card.faces), card.name))
        lines[pool.TOKENS] = sorted(map(_line, self._tokens.values()))
        lines[pool.PRINTINGS] = [f"{key}\t{name}\n" for key, name in sorted(self._printings.items())]
        if sets := sorted(self._sets.values(), key=lambda one: (one.date, one.code), reverse=True):
            lines[pool.SETS] = [one.to_line() for one in sets]
        manifest = {
            "schema": pool.SCHEMA,
            "source": source,
            "date": date,
            "cards": len(cards),
            "incomplete": sum(card.lacks_text for card in cards),
            "printings": len(self._printings),
            "sets": len(sets),
            "shards": len(shards),
        }
        texts = {path: "".join(some) for path, some in lines.items()}
        texts |= {pool.NAMES: index_text(spellings), pool.MANIFEST: json.dumps(manifest)}
        return {path: text.encode(errors="replace") for path, text in texts.items()}

    def _spellings(self, cards: list[Card]) -> Iterator[tuple[str, str]]:
        """Best claim first: whole names, then front faces, other faces and aliases."""
        ranked = sorted(cards, key=lambda card: (self._cards[card.name][0], len(card.name)))
        yield from ((card.name, card.name) for card in ranked)
        parts = [(card.name.split(" // "), card.name) for card in ranked if " // " in card.name]
        yield from ((faces[0], name) for faces, name in parts)
        yield from ((face, name) for faces, name in parts for face in faces[1:])
        yield from _meld_spellings([card for card in cards if card.layout == "meld"])
        yield from sorted(self._aliases.items())


def _meld_spellings(melds: list[Card]) -> Iterator[tuple[str, str]]:
    """Some sites write a meld card with what it melds into: `Graf Rats // Chittering Host`."""
    for card in melds:
        if found := re.search(r"named (.+?), exile them, then meld them into ([^.]+)", card.front.text):
            partner, result = found.groups()
            yield f"{card.name} // {result}", card.name
            yield from ((f"{partner} // {result}", other.name) for other in melds if other.name == partner)


def _line(card: Card) -> str:
    return f"{card.name}\t{json.dumps(to_json(card), ensure_ascii=False, separators=(',', ':'))}\n"
