"""Every card, read piece by piece from the files that `kg.cards.importing.pool_writer` makes.

The pool reads through a function, so the files can be a folder or what the page has fetched. The page
fetches `INDEX_FILES`, resolves names, fetches `files_for(names)`, and then reads cards as `kg` does.
"""

import json
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from kg.cards.card import Card
from kg.cards.names import NameIndex, name_key
from kg.codec import from_json
from kg.errors import RefusedError

SCHEMA = 1
MANIFEST = "manifest.json"
NAMES = "names.txt"
LANDS = "lands.txt"
TOKENS = "tokens.txt"
PRINTINGS = "printings.txt"
SETS = "sets.txt"
STAND_IN = "~"  # before the name of a card that the source lacks: it is found by name, and isn't listed
INDEX_FILES = (MANIFEST, NAMES)
SHARD_COUNT = 256  # a Commander deck then needs about a quarter of the pool
_FIRST_SHARD_COUNT = 64  # in a pool whose manifest doesn't say

_ARENA_SET_CODES = {"dar": "dom", "conf": "con"}
RARITIES = ("common", "uncommon", "rare", "mythic")


class SetList(NamedTuple):
    """A set that can be drafted: the rarity of each card in its boosters, by full name."""

    code: str  # in capitals
    name: str
    date: str  # of its release, ISO 8601, or empty
    rarities: Mapping[str, str]

    def to_line(self) -> str:
        cards = [[name for name, own in self.rarities.items() if own == rarity] for rarity in RARITIES]
        return json.dumps([self.code, self.name, self.date, cards], ensure_ascii=False) + "\n"

    @classmethod
    def from_line(cls, line: bytes) -> "SetList":
        code, title, date, cards = json.loads(line)
        rarities = {name: rarity for rarity, names in zip(RARITIES, cards, strict=True) for name in names}
        return cls(code, title, date, rarities)


def shard_files(count: int) -> list[str]:
    return [f"shard-{number:02}.txt" for number in range(count)]


def shard_of(name: str, shards: Sequence[str]) -> str:
    return shards[zlib.crc32(name.encode(errors="replace")) % len(shards)]


def printing_key(set_code: str, number: str) -> str:
    code = set_code.strip().lower()
    return f"{_ARENA_SET_CODES.get(code, code)}/{number.strip().lower().lstrip('0')}"


def arena_key(arena_id: int) -> str:
    return f"#{arena_id}"


class Pool:
    """The cards of one source. Only the manifest is read until something more is asked for."""

    def __init__(self, read: Callable[[str], bytes]) -> None:
        self._read = read
        self._files: dict[str, bytes] = {}
        self._cards: dict[str, Card] = {}
        manifest = json.loads(read(MANIFEST))
        if manifest["schema"] != SCHEMA:
            raise RefusedError("These cards were saved by a newer King Goldfish. Load them again.")
        self.source: str = manifest["source"]
        self.date: str = manifest["date"]  # ISO 8601, or empty when the source doesn't say
        self.count: int = manifest["cards"]
        self.incomplete_count: int = manifest["incomplete"]  # cards that lack a face, or a face's text
        self.has_printings: bool = manifest["printings"] > 0
        self.has_sets: bool = manifest.get("sets", 0) > 0  # only then is there a `SETS`
        self.shards = shard_files(manifest.get("shards", _FIRST_SHARD_COUNT))

    @cached_property
    def names(self) -> NameIndex:
        return NameIndex(self._read(NAMES).decode())

    def files_for(self, names: Iterable[str]) -> list[str]:
        """The files that `card` reads for these full names."""
        return sorted({shard_of(name, self.shards) for name in names})

    def add(self, card: Card) -> None:
        """Make `card`, `find` and `lands` know a card from elsewhere, in place of any of its name."""
        self._cards[card.name] = card
        self.names.add(card.name)

    def card(self, name: str) -> Card:
        """The card with this full name. Raises KeyError for any other text."""
        if name not in self._cards:
            shard = shard_of(name, self.shards)
            if (stored := self._value(shard, name)) is None:
                if (stand_in := self._value(shard, STAND_IN + name)) is None:
                    raise KeyError(name)
                return from_json(Card, json.loads(stand_in))
            self._cards[name] = from_json(Card, json.loads(stored))
        return self._cards[name]

    def find(self, typed: str) -> Card | None:
        """The card that `typed` spells, as `NameIndex.resolve` reads it."""
        name = self.names.resolve(typed)
        return None if name is None else self.card(name)

    def printing(self, set_code: str, number: str) -> str | None:
        """The full name printed at this place in a set, where the pool knows. Reads `PRINTINGS`."""
        return self._value(PRINTINGS, printing_key(set_code, number))

    def arena_name(self, arena_id: int) -> str | None:
        """The full name for one of Arena's card ids, where the pool knows. Reads `PRINTINGS`."""
        return self._value(PRINTINGS, arena_key(arena_id))

    def printings(self) -> Iterator[tuple[str, str]]:
        """Each `printing_key` and `arena_key`, with its full name. Reads `PRINTINGS`."""
        for line in self._read(PRINTINGS).decode().splitlines():
            key, _, name = line.partition("\t")
            yield key, name

    def sets(self) -> list[SetList]:
        """The sets that can be drafted, the newest first. Reads `SETS`, if it `has_sets`."""
        return list(map(SetList.from_line, self._read(SETS).splitlines())) if self.has_sets else []

    def lands(self) -> list[Card]:
        """Every card that can be a land drop, by name. Reads `LANDS`."""
        added = {name: card for name, card in self._cards.items() if card.is_land}
        return sorted(({card.name: card for card in self._all_of(LANDS)} | added).values())

    def tokens(self, name: str | None = None) -> list[Card]:
        """The different tokens and emblems with this name, or all of them. Reads `TOKENS`."""
        key = None if name is None else name_key(name)
        return [token for token in self._all_of(TOKENS) if key in (None, name_key(token.name))]

    def __iter__(self) -> Iterator[Card]:
        """Every card but tokens and stand-ins, in a fixed order. Reads `shards`."""
        for shard in self.shards:
            yield from self._all_of(shard)

    def stand_ins(self) -> Iterator[Card]:
        """The cards that are found by name, though the source lacks them. Reads `shards`."""
        for shard in self.shards:
            yield from self._all_of(shard, stand_ins=True)

    def _file(self, path: str) -> bytes:
        if path not in self._files:
            self._files[path] = b"\n" + self._read(path)
        return self._files[path]

    def _value(self, path: str, key: str) -> str | None:
        """What follows the key and a tab on its line of a file."""
        lines, start = self._file(path), f"\n{key}\t".encode(errors="replace")
        at = lines.find(start)
        return None if at < 0 else lines[at + len(start) : lines.index(b"\n", at + len(start))].decode()

    def _all_of(self, path: str, stand_ins: bool = False) -> Iterator[Card]:
        for line in self._file(path).split(b"\n")[1:-1]:
            if line.startswith(STAND_IN.encode()) == stand_ins:
                yield from_json(Card, json.loads(line.partition(b"\t")[2]))
