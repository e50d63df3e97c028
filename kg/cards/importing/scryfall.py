"""Scryfall's card objects and bulk files, read into cards. Nothing here touches the network."""

import datetime
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from kg.cards.card import Card, Face
from kg.cards.importing.json_stream import JsonStream
from kg.cards.importing.pool_writer import PoolWriter
from kg.cards.importing.set_lists import SetGatherer
from kg.cards.pool import Pool, arena_key, printing_key
from kg.errors import RefusedError

API = "https://api.scryfall.com"
ORACLE_CARDS = "/bulk-data/oracle-cards"  # each card once, in its best-known printing
DEFAULT_CARDS = "/bulk-data/default-cards"  # every printing
ORACLE_SOURCE = "Scryfall Oracle cards"
BOTH_SOURCE = "Scryfall Oracle and Default cards"

_TOKENS = frozenset({"token", "double_faced_token", "emblem"})
NOT_CARDS = frozenset({"art_series", "front_card"})
_OTHER_NAMES = ("flavor_name", "printed_name")
_FORMATS = (
    "standard pioneer modern legacy vintage pauper commander oathbreaker duel paupercommander "
    "brawl standardbrawl historic timeless alchemy premodern"
)
# What reading an object of the wrong shape raises.
MISSHAPEN = (KeyError, TypeError, AttributeError, IndexError)


class BulkFile(NamedTuple):
    """Where today's bulk file is. Its address changes daily."""

    address: str
    size: int
    date: str


def bulk_file(reply: Any) -> BulkFile:
    """Read the reply to `ORACLE_CARDS` or `DEFAULT_CARDS`."""
    try:
        address = reply["jsonl_download_uri"].strip()
        return BulkFile(address, int(reply.get("compressed_size") or 0), reply["updated_at"][:10])
    except (*MISSHAPEN, ValueError) as error:
        raise RefusedError("Scryfall's reply names no bulk file: its format may have changed.") from error


def read_card(data: dict[str, Any]) -> Card:
    """One card object. Raises one of `MISSHAPEN` for anything else."""
    parts, layout = data.get("card_faces") or [data], data.get("layout") or "normal"
    name = data["name"]
    if layout == "reversible_card":  # one card, printed on both sides
        parts = list({part["name"]: part for part in reversed(parts)}.values())
        parts.sort(key=lambda part: name.find(part["name"]))
        name, layout = " // ".join(part["name"] for part in parts), parts[0].get("layout", "normal")
    if not (name := " ".join(name.split())):
        raise KeyError("name")
    legalities = data.get("legalities") or {}
    formats = _FORMATS.split() if legalities else []

    def where(*statuses: str) -> str:
        return " ".join([format_ for format_ in formats if legalities.get(format_) in statuses])

    return Card(
        name=name,
        faces=tuple(_face(part, data) for part in parts),
        layout=_text(layout),
        identity=_in_order(data.get("color_identity") or ()),
        legal=where("legal", "restricted"),
        banned=where("banned"),
        restricted=where("restricted"),
    )


def is_token(card: Card) -> bool:
    return card.layout in _TOKENS or card.front.has_type("Token")


def _face(part: dict[str, Any], whole: dict[str, Any]) -> Face:
    cost = _text(part.get("mana_cost"))
    colours = part.get("colors")
    if colours is None:  # halves of one side have no colours of their own
        colours = cost if cost and whole.get("colors", True) else whole.get("colors", ())
    images = part.get("image_uris") or whole.get("image_uris") or {}
    if "type_line" not in part and "type_line" not in whole:
        raise KeyError("type_line")
    return Face(
        name=" ".join(part["name"].split()),
        mana_cost=cost,
        type_line=_text(part.get("type_line")),
        text=_text(part.get("oracle_text")),
        power=_text(part.get("power")),
        toughness=_text(part.get("toughness")),
        loyalty=_text(part.get("loyalty") or part.get("defense")),
        colours=_in_order(colours),
        image=_text(images.get("grid") or images.get("normal")),
    )


def _text(value: object) -> str:
    if isinstance(value, list | dict):
        raise TypeError(value)
    return "" if value is None else str(value)


def _in_order(letters: Any) -> str:
    return "".join([letter for letter in "WUBRG" if letter in letters])


class BulkReader:
    """Turns card files, fed in pieces, into the files of a pool. The first printing of a card stays."""

    def __init__(self, label: str) -> None:
        self._label = label
        self._stream = JsonStream(label)
        self._writer = PoolWriter()
        self._sets = SetGatherer()
        self._today = datetime.date.today().isoformat()
        self._newest = ""
        self.skipped = 0  # objects that were not cards

    @property
    def count(self) -> int:
        return len(self._writer)

    def feed(self, data: bytes) -> None:
        for found in self._stream.feed(data):
            listed = found.get("data")
            for item in listed if isinstance(listed, list) else [found]:
                try:
                    self._add(item)
                except MISSHAPEN:
                    self.skipped += 1

    def end_file(self) -> None:
        """Refuse a file that was cut short. What is fed next is another file."""
        self._stream.finish()
        self._stream = JsonStream(self._label)

    def inherit(self, other: Pool) -> None:
        """Add the printings and other names that another pool has for the cards read so far."""
        self._writer.inherit(other)

    def files(self, date: str = "", stand_ins: Iterable[Card] = (), source: str = "") -> dict[str, bytes]:
        """The pool. Without a date it takes the one in the file's name, else its newest card's."""
        self.end_file()
        stamp = re.search(r"-(20\d\d)(\d\d)(\d\d)\d{6}\b", self._label)
        date = date or ("-".join(stamp.groups()) if stamp else self._newest)
        for listed in self._sets.sets():
            self._writer.add_set(listed)
        return self._writer.files(source or self._label, date, stand_ins)

    def _add(self, data: dict[str, Any]) -> None:
        if data.get("layout") in NOT_CARDS:
            return
        card = read_card(data)
        if is_token(card):
            self._writer.add_token(card)
            return
        parts = (data, *(data.get("card_faces") or ()))
        aliases = [_text(part[key]) for part in parts for key in _OTHER_NAMES if part.get(key)]
        is_plain = not aliases and data.get("lang", "en") == "en" and data.get("layout") != "reversible_card"
        self._writer.add(card, second_best=not is_plain)
        self._sets.add(card, data)
        if self._newest < (released := _text(data.get("released_at"))) <= self._today:
            self._newest = released
        if data.get("set") and data.get("collector_number"):
            self._writer.add_printing(printing_key(data["set"], _text(data["collector_number"])), card.name)
        if data.get("arena_id"):
            self._writer.add_printing(arena_key(data["arena_id"]), card.name)
        for alias in aliases:
            self._writer.add_alias(alias, card.name)
