"""Read a deck from any file or paste. The kind of file is told from its content.

`read_deck` does it all. The page, which fetches cards as it needs them, takes the steps one by one:
`read_listing`, then `translate` if `needs_printings`, then `build_deck`.
"""

import re
from collections import Counter

from kg.cards.card import Card
from kg.cards.names import NameIndex
from kg.cards.pool import Pool
from kg.decks.arranging import Arrangement
from kg.decks.deck import SECTIONS, Deck, counted
from kg.decks.decoding import decode
from kg.decks.formats import Format, format_named
from kg.decks.headings import OUTSIDE
from kg.decks.listing import MOST_SUGGESTED, ListedCard, Listing, Problem, Reading, quoted, tidy_title, total
from kg.decks.sheet import find_header, read_sheet
from kg.decks.sites import refuse_address
from kg.decks.text import read_text
from kg.errors import RefusedError

_WHOLE_LISTS = (40, 60, 75, 100)
_FOREIGN_BASICS = re.compile(
    "plaine|île|marais|montagne|forêt|ebene|insel|sumpf|gebirge|wald|llanura|isla|pantano|montaña|bosque"
    "|pianura|isola|palude|montagna|foresta|planície|ilha|pântano|montanha|floresta"
    "|равнина|остров|болото|гора|лес|平地|島|沼|山|森|들|섬|늪|산|숲"
)


def read_deck(data: bytes | str, pool: Pool, format: Format | None = None, name: str = "") -> Reading:
    """The deck in a list. `name` is for one without a title. Raises RefusedError for what is no list."""
    listing = read_listing(data, pool.names)
    if needs_printings(listing):
        listing = translate(listing, pool)
    return build_deck(listing, pool, format, name)


def read_listing(data: bytes | str, names: NameIndex) -> Listing:
    """A list's entries, with their names resolved. Raises RefusedError for what is no list."""
    text = decode(data)
    refuse_address(text)
    if re.match(r"\s*(?:\{\s*\"|\[\s*\{)", text):
        raise RefusedError("That is JSON, which no site's deck export uses. Export the deck as text.")
    if re.match(r"\s*<[?!\w]", text):
        from kg.decks.markup import read_markup  # the XML parser is slow to load in the page

        listing = read_markup(text, names.resolve)
    elif header := find_header(text, names.resolve):
        listing = read_sheet(text, header, names.resolve)
    else:
        listing = read_text(text, names.resolve)
    listing = _without_extras(listing)
    if not any(entry.count and entry.section != OUTSIDE for entry in listing.entries):
        first = listing.problems[0] if listing.problems else None
        why = f"Line {first.line}: {first.message}" if first else "A list has lines like “4 Lightning Bolt”."
        raise RefusedError(f"No cards were found. {why}")
    return listing


def _without_extras(listing: Listing) -> Listing:
    """What is under `Tokens` is tokens if most of it is no card, or if the deck is whole only without it."""
    doubted = [entry for entry in listing.entries if entry.maybe_extra]
    playing = [entry for entry in listing.entries if entry.section in ("", "main", "commanders")]
    rest = total(entry for entry in playing if not entry.maybe_extra)
    are_no_cards = 2 * sum(not entry.known for entry in doubted) > len(doubted)
    if not are_no_cards and (rest not in _WHOLE_LISTS or total(playing) in _WHOLE_LISTS):
        return listing
    entries = (entry._replace(section=OUTSIDE) if entry.maybe_extra else entry for entry in listing.entries)
    return listing._replace(entries=tuple(entries))


def _is_foreign(listing: Listing) -> bool:
    """A few unknown names are slips or new cards. Most of a list, or its basic lands, is a language."""
    unknown = {entry.name.lower() for entry in listing.entries if not entry.known}
    most = len(unknown) > len(listing.names)
    signs = listing.foreign or any(_FOREIGN_BASICS.fullmatch(name) for name in unknown)
    return (most and (signs or len(unknown) >= 8)) or (listing.foreign and bool(unknown))


def needs_printings(listing: Listing) -> bool:
    return any(entry.number and not entry.known for entry in listing.entries)


def translate(listing: Listing, pool: Pool) -> Listing:
    """Use set and collector number: for the names in a list that isn't English, else for suggestions."""
    foreign = _is_foreign(listing)
    entries = []
    for entry in listing.entries:
        printed = pool.printing(entry.set_code, entry.number) if entry.number else None
        if printed and foreign:
            entry = entry._replace(name=printed, known=True)
        entries.append(entry._replace(printed=printed or ""))
    translated = sum(new.name != old.name for new, old in zip(entries, listing.entries, strict=True))
    note = f"The list isn't in English: {translated} of its lines were read by set and collector number."
    notes = (*listing.notes, note) if translated else listing.notes
    return listing._replace(entries=tuple(entries), foreign=foreign, notes=notes)


def build_deck(listing: Listing, pool: Pool, format: Format | None = None, name: str = "") -> Reading:
    """The deck in a listing. Reads the pool's files for `listing.names`."""
    kept = tuple(entry for entry in listing.entries if entry.count and entry.section != OUTSIDE)
    cards = {e.name: pool.card(e.name) if e.known else Card.unknown(e.name) for e in kept}
    arranged = Arrangement(listing._replace(entries=kept), cards, format or format_named(listing.format))
    sections: dict[str, Counter[Card]] = {section: Counter() for section in SECTIONS}
    for entry in arranged.entries:
        sections[entry.section][cards[entry.name]] += entry.count
    title = tidy_title(listing.title or name)
    deck = Deck(title, arranged.format, *map(counted, sections.values()))
    problems = sorted([*listing.problems, *_unknown(kept, pool.names)], key=lambda problem: problem.line)
    if _is_foreign(listing):
        problems.insert(0, _not_english(listing))
    return Reading(deck, tuple(problems), (*listing.notes, *_left_out(listing), *arranged.notes))


def _not_english(listing: Listing) -> Problem:
    line = next(entry.line for entry in listing.entries if not entry.known)
    return Problem(
        line,
        "The list isn't in English, or its cards are newer than the pool, which lacks these printings. "
        "Set Arena or the site to English and export it again.",
    )


def _unknown(entries: tuple[ListedCard, ...], names: NameIndex) -> list[Problem]:
    problems = []
    for index, entry in enumerate(entry for entry in entries if not entry.known):
        near = names.nearest(entry.name) if index < MOST_SUGGESTED else []
        nearest = tuple(dict.fromkeys(filter(None, (entry.printed, *near))))[:3]
        hint = f" Nearest: {'; '.join(nearest)}." if nearest else ""
        message = f"Unknown card {quoted(entry.name)}; it plays as a blank.{hint}"
        problems.append(Problem(entry.line, message, entry.name, nearest))
    return problems


def _left_out(listing: Listing) -> list[str]:
    notes = [f"Line {e.line} has no copies of {quoted(e.name)}." for e in listing.entries if not e.count]
    if outside := [entry for entry in listing.entries if entry.section == OUTSIDE]:
        notes.append(f"Left out as tokens or other extras: {total(outside)}, from line {outside[0].line}.")
    return notes
