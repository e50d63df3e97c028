"""Where a deck breaks its format's rules. These are warnings: any deck can be played."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from kg.cards.card import Card
from kg.decks.commanders import can_lead, outside_identity
from kg.decks.deck import Deck, copies
from kg.decks.editing import adjusted, count_of, moved
from kg.decks.formats import Format
from kg.mana.colours import BASIC_TYPE

_SIDEBOARD = 15
_NAMES_SHOWN = 8
_OWN_LIMIT = re.compile(r"A deck can have (?:any number of|up to (\w+)|only (one)) cards? named")
_NUMBERS = {"one": 1, "seven": 7, "nine": 9}


def copy_limit(card: Card, format: Format) -> int | None:
    """How many of a card a deck may hold, or None for any number (100.2a)."""
    if format.copies is None or card.front.has_type("Basic"):
        return None
    if own := _OWN_LIMIT.search(card.front.text):
        return _NUMBERS.get(own[1] or own[2])
    return 1 if format.key in card.restricted.split() else format.copies


def can_add(deck: Deck, card: Card) -> bool:
    return not why_not(deck, card)


def why_not(deck: Deck, card: Card) -> str:
    """Why the library may not take one more copy, as far as the card says what is legal. Empty if it may.

    The copies in the sideboard count too (100.4a). In Limited it must be a basic land or come from there.
    """
    format = deck.format
    if format.key == "limited":
        is_opened = is_free_in_limited(card) or count_of(deck, "sideboard", card.name)
        return "" if is_opened else f"Your sideboard has no {card.name}."
    allowing = f"{card.legal} {card.restricted}".split()
    if (allowing or card.banned) and not (
        allowing if format.key == "constructed" else format.key in allowing
    ):
        return f"{card.name} isn't legal in {format.label}."
    if deck.commanders and not set(card.identity) <= set(deck.identity):
        return f"{card.name} is outside the commander's colour identity."
    limit = copy_limit(card, format)
    if limit is not None and _held(deck, card.name) >= limit:
        return f"{format.label} allows no more copies of {card.name}."
    return ""


def with_copy(deck: Deck, card: Card, by: int) -> Deck:
    """With a copy more in the library, or one fewer. In Limited it comes from the sideboard or goes there."""
    if deck.format.key == "limited" and not is_free_in_limited(card):
        return moved(deck, card, "sideboard", "main") if by > 0 else moved(deck, card, "main", "sideboard")
    return adjusted(deck, "main", card, by)


def is_free_in_limited(card: Card) -> bool:
    """Whether a Limited deck may hold any number of it without having opened one (100.2b)."""
    return card.name in BASIC_TYPE


def new_warnings(old: Deck, new: Deck) -> list[str]:
    """The warnings that a change to a deck brings."""
    before = warnings(old)
    return [warning for warning in warnings(new) if warning not in before]


def warnings(deck: Deck, asking: bool = False) -> list[str]:
    """One sentence for each rule broken. `asking` leaves out the commander, who is being asked for."""
    return [*_size(deck), *_copies(deck), *(() if asking else _command_zone(deck)), *_bans(deck)]


def _played(deck: Deck) -> Counter[Card]:
    """The cards that the rules count. A companion is one of the sideboard, where a format has one."""
    aside = Counter(dict(deck.companion))
    if not deck.format.has_commander:
        aside |= Counter(dict(deck.sideboard))
    return Counter(dict(deck.main)) + Counter(dict(deck.commanders)) + aside


def _held(deck: Deck, name: str) -> int:
    """The copies of a name among `_played`."""
    main, commanders, companion, sideboard = (
        count_of(deck, part, name) for part in ("main", "commanders", "companion", "sideboard")
    )
    return main + commanders + max(companion, 0 if deck.format.has_commander else sideboard)


def _listed(names: Sequence[str]) -> str:
    more = len(names) - _NAMES_SHOWN
    return "; ".join(names[:_NAMES_SHOWN]) + (f"; and {more} more" if more > 0 else "")


def _size(deck: Deck) -> Iterator[str]:
    format, size = deck.format, deck.size
    has = f"The deck has {size} card{'' if size == 1 else 's'}"
    if format.has_commander and size != format.size:
        yield f"{has}; {format.label} needs exactly {format.size}, commanders included."
    elif size < format.size:
        yield f"{has}; {format.label} needs at least {format.size}."
    aside = _played(deck).total() - size
    if aside > _SIDEBOARD and format.copies is not None:
        yield f"The sideboard has {aside} cards; {format.label} allows {_SIDEBOARD}."


def _copies(deck: Deck) -> Iterator[str]:
    limits = ((card, n, copy_limit(card, deck.format)) for card, n in _played(deck).items())
    over = [f"{n} {card.name} (at most {limit})" for card, n, limit in limits if limit and n > limit]
    if over:
        yield f"Too many copies for {deck.format.label}: {_listed(over)}."


def _command_zone(deck: Deck) -> Iterator[str]:
    leaders, label = copies(deck.commanders), deck.format.label
    if not deck.format.has_commander:
        if leaders:
            yield f"{label} has no commanders."
    elif not leaders:
        yield f"{label} needs a commander, and none is chosen."
    elif not any(card.is_unknown for card in leaders):
        if not can_lead(leaders, deck.format):
            names = " and ".join(card.name for card in leaders[:4])
            yield f"{names} can't lead a deck in {label}{' together' if len(leaders) > 1 else ''}."
        if outside := [card.name for card in outside_identity(leaders, _played(deck))]:
            identity = deck.identity or "colourless"
            yield f"Outside the commander's colour identity ({identity}): {_listed(outside)}."


def _bans(deck: Deck) -> Iterator[str]:
    key, label = deck.format.key, deck.format.label
    if key in ("constructed", "limited"):
        return
    banned = [card.name for card in _played(deck) if key in card.banned.split()]
    if banned:
        yield f"Banned in {label}: {_listed(banned)}."
    rulings = ((card, f"{card.legal} {card.banned} {card.restricted}".split()) for card in _played(deck))
    if absent := [card.name for card, formats in rulings if formats and key not in formats]:
        yield f"Not legal in {label}: {_listed(absent)}."
