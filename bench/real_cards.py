"""The outside data that the compiler is measured on: all cards, tournament decks and precons."""

import gzip
import json
import pickle
import re
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from kg.cards.card import Card
from kg.cards.importing.scryfall import read_card
from kg.cli.cache import cached, digest

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
FORMATS = ("standard", "pauper", "pioneer", "modern")
UNSEEN_SETS = ("msh", "msc")  # kept out of sight while the grammar is written, with every fifth deck


class RealDeck(NamedTuple):
    format: str
    entries: int
    cards: dict[str, int]
    unseen: bool
    commanders: tuple[str, ...] = ()
    id: int = 0  # in the tournament files


def _mended(line: str) -> Any:
    """The file's conversion from XML wrote a quotation mark for each ampersand of rules text."""
    return json.loads(line.replace(' \\" ', " & "))


@cache
def all_cards() -> dict[str, tuple[Card, str]]:
    """Each card by its full name, with its set."""

    def read(folder: Path) -> None:
        with gzip.open(DATA / "cards" / "oracle-cards.jsonl.gz", "rt", encoding="utf-8") as lines:
            objects = [each for each in map(_mended, lines) if each["layout"] not in ("token", "emblem")]
        cards = {each["name"]: (read_card(each), each.get("set", "")) for each in objects}
        (folder / "cards").write_bytes(pickle.dumps(cards))

    folder = cached(f"real-cards/{digest('&', *Card._fields, *Card.unknown('').front._fields)}", read)
    cards: dict[str, tuple[Card, str]] = pickle.loads((folder / "cards").read_bytes())
    return cards


@cache
def full_names() -> dict[str, str]:
    return {card.front.name: name for name, (card, _) in all_cards().items()} | {
        name: name for name in all_cards()
    }


def _known(counts: dict[str, int]) -> dict[str, int] | None:
    names = full_names()
    return (
        {names[name]: count for name, count in counts.items()}
        if all(name in names for name in counts)
        else None
    )


@cache
def real_decks() -> list[RealDeck]:
    """The main decks, and the precons, whose names the card file knows."""
    decks = []
    with gzip.open(DATA / "tournaments" / "decks.jsonl.gz", "rt", encoding="utf-8") as lines:
        for deck in map(json.loads, lines):
            if cards := _known(deck["main"]):
                unseen = deck["id"] % 5 == 0
                decks.append(RealDeck(deck["format"], deck["entries"], cards, unseen, id=deck["id"]))
    for place, path in enumerate(sorted((DATA / "precons").glob("*.txt"))):
        rows = re.findall(
            r"^(COMMANDER: )?(\d+) (.+?)(?: \[.*)?$", path.read_text(encoding="utf-8"), re.MULTILINE
        )
        counts: Counter[str] = Counter()
        for _, count, name in rows:
            counts[name] += int(count)
        if cards := _known(counts):
            leaders = tuple(full_names()[name] for leads, _, name in rows if leads)
            decks.append(RealDeck("precons", 1, cards, place % 5 == 0, leaders))
    return decks
