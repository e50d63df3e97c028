"""Bring a saved deck's own copies of its cards up to date with the pool."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from zlib import crc32

from kg.app.shell.app import App
from kg.app.shell.host import StorageFullError
from kg.app.shell.kept import read_kept, write_kept
from kg.app.shell.pools import Pools
from kg.cards.card import Card
from kg.cards.pool import Pool
from kg.decks.deck import SECTIONS, Deck, counted
from kg.errors import RefusedError

CHECKED = "cards/decks-checked"


def updated(card: Card, current: Card) -> Card:
    """A deck's card with the pool's legalities, and with what it lacks unless the player has filled it in."""
    if _lack(current) < _lack(card) and not card.corrected:
        return current
    if current.name == card.name and (current.legal or current.banned):
        return card._replace(legal=current.legal, banned=current.banned, restricted=current.restricted)
    return card


def _lack(card: Card) -> tuple[bool, ...]:
    return card.is_unknown, card.incomplete, card.lacks_text


def with_cards(deck: Deck, changes: Mapping[Card, Card]) -> Deck:
    sections = []
    for name in SECTIONS:
        counts: Counter[Card] = Counter()
        for card, count in deck.part(name):
            counts[changes.get(card, card)] += count
        sections.append(counted(counts))
    return Deck(deck.name, deck.format, *sections)


async def changes_for(app: App, deck_id: str, cards: Sequence[Card]) -> dict[Card, Card]:
    """What each card that is out of date becomes. Nothing, when the pool can't be reached.

    A deck that was found up to date is remembered, so that opening it reads no more than the pool's manifest.
    """
    pools, host = app.service(Pools), app.host
    checked = await read_kept(host, CHECKED, dict[str, int]) or {}
    try:
        pool = await pools.about()
        if checked.get(deck_id) == _stamp(pool, cards):
            return {}
        fresh = list(map(updated, cards, await pools.cards(card.name for card in cards)))
    except RefusedError:
        return {}
    with suppress(StorageFullError):  # it is checked again next time
        await write_kept(host, CHECKED, dict[str, int], checked | {deck_id: _stamp(pool, fresh)})
    return {old: new for old, new in zip(cards, fresh, strict=True) if new != old}


def _stamp(pool: Pool, cards: Sequence[Card]) -> int:
    facts = sorted({(card.name, card.legal, card.banned, card.restricted, _lack(card)) for card in cards})
    return crc32(ascii((pool.source, pool.date, pool.count, pool.incomplete_count, facts)).encode())
