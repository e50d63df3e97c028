"""Settle what a list leaves unmarked: a sideboard after a blank line, the commander, the format."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, groupby

from kg.cards.card import Card
from kg.decks.commanders import can_lead, can_pair, outside_identity
from kg.decks.editing import format_led_by
from kg.decks.formats import FORMATS, Format
from kg.decks.legality import copy_limit
from kg.decks.listing import UNMARKED, ListedCard, Listing, total

_COMMANDER = FORMATS["commander"]
_WHOLE_DECKS = (40, 60, 80)
_SIDEBOARD = 15
_ABOUT_A_HUNDRED = range(97, 104)
# With fewer names than this, a list of basic lands and a few spells would pass for a singleton deck.
_SINGLETON_NAMES = 25
# A deck in progress has a card or two of the wrong colour, or two of something.
_SLIPS = 2


class Arrangement:
    """A listing's entries, each in a section, with the deck's format and a note for each inference."""

    def __init__(self, listing: Listing, cards: Mapping[str, Card], format: Format | None) -> None:
        self.entries = list(listing.entries)
        self.cards = cards
        self.notes: list[str] = []
        self._end_command_zone()
        if not self._in("commanders") and (format is None or format.has_commander):
            self._find_commanders(listing.featured, format)
        self._find_sideboard()
        self._move(self._in(""), "main")
        self._lift_commanders()
        self.format = format or self._detect_format()

    def _in(self, *sections: str) -> list[ListedCard]:
        return [entry for entry in self.entries if entry.section in sections]

    def _cards(self, entries: Sequence[ListedCard]) -> list[Card]:
        return [self.cards[entry.name] for entry in entries]

    def _move(self, moved: Sequence[ListedCard], section: str) -> None:
        chosen = set(moved)
        self.entries = [e._replace(section=section) if e in chosen else e for e in self.entries]

    def _end_command_zone(self) -> None:
        """A list may run straight on from its commander or companion, with no heading for the rest."""
        for section in ("commanders", "companion"):
            listed = self._in(section)
            if len(listed) > 1 and total(listed) > 4 and not self._in("", "main"):
                first, second = self._cards(listed[:2])
                paired = section == "commanders" and can_pair(first, second, _COMMANDER)
                if rest := listed[2 if paired else 1 :]:
                    self._move(rest, "")
                    self.notes.append(f"The main deck was taken to start at line {rest[0].line}.")

    def _lift_commanders(self) -> None:
        """A list that names its commander above all hundred cards has it once too often."""
        leaders = {entry.name for entry in self._in("commanders")}
        twins = [entry for entry in self._in("main") if entry.name in leaders and entry.count == 1]
        if twins and total(self._in("main")) in (60, 100):
            self.entries = [entry for entry in self.entries if entry not in twins]
            self.notes.append("The commander is listed in the deck too, and was counted once.")

    def _is_singleton(self, entries: Sequence[ListedCard]) -> bool:
        counts: Counter[str] = Counter()
        for entry in entries:
            counts[entry.name] += entry.count
        limits = ((n, copy_limit(self.cards[name], _COMMANDER)) for name, n in counts.items())
        return sum(n - limit for n, limit in limits if limit is not None and n > limit) <= _SLIPS

    def _find_commanders(self, featured: str, format: Format | None) -> None:
        """Take the commander from where the tools put it, if just one such place holds one that fits."""
        for places in (self._set_apart(), self._at_either_end(featured, format)):
            fitting = {frozenset(place): why for place, why in places if self._leads(place, format)}
            widest = [place for place in fitting if not any(place < other for other in fitting)]
            if len(widest) == 1:
                self._move(list(widest[0]), "commanders")
                names = " and ".join(sorted(entry.name for entry in widest[0]))
                self.notes.append(f"{UNMARKED}, so it is taken to be {names}: {fitting[widest[0]]}.")
                return

    def _set_apart(self) -> Iterator[tuple[list[ListedCard], str]]:
        yield self._in("sideboard"), "the sideboard holds nothing else"
        blocks = _blocks(self._in("", "main", "sideboard"))
        if len(blocks) > 1:
            yield blocks[0], "it stands apart at the top"
            yield blocks[-1], "it stands apart at the end"

    def _at_either_end(self, featured: str, format: Format | None) -> Iterator[tuple[list[ListedCard], str]]:
        main = self._in("", "main")
        if len(main) < _SINGLETON_NAMES or (format is None and total(main) not in _ABOUT_A_HUNDRED):
            return
        if cover := [entry for entry in main if entry.name == featured]:
            yield cover, "it is the deck's cover card"
            return
        # In a list sorted by name, being first or last says nothing.
        for size in (1, 2):
            if not _sorted_by_name(main[: size + 6]):
                yield main[:size], "it comes first"
            if _sorted_by_name(main[-size - 8 : -size]) and not _sorted_by_name(main[-size - 1 :]):
                yield main[-size:], "it comes last"

    def _leads(self, place: Sequence[ListedCard], format: Format | None) -> bool:
        companions = {entry.name for entry in self._in("companion")}
        if not 0 < len(place) == total(place) <= 4 or any(entry.name in companions for entry in place):
            return False
        leaders, rest = self._cards(place), [e for e in self._in("", "main") if e not in place]
        blocks = _blocks(rest)
        if len(blocks) == 2 and total(blocks[0]) + len(place) in (60, 100):
            rest = blocks[0]  # a sideboard follows it
        size = total(rest) + len(place)
        if format:
            formats = [format]
        elif size in _ABOUT_A_HUNDRED:
            formats = [_COMMANDER, FORMATS["brawl"]]
        elif size == 60 and len(rest) >= _SINGLETON_NAMES:
            formats = [FORMATS["oathbreaker"], FORMATS["standardbrawl"]]
        else:
            return False
        return (
            any(can_lead(leaders, each) for each in formats)
            and self._is_singleton(rest)
            and len(outside_identity(leaders, self._cards(rest))) <= _SLIPS
        )

    def _find_sideboard(self) -> None:
        """Arena and MTGO put the sideboard after a blank line. People also use blank lines to group cards."""
        main = self._in("", "main")
        blocks = _blocks(main)
        if len(blocks) < 2 or self._in("sideboard"):
            return
        leaders = total(self._in("commanders"))
        size = total(main) + leaders
        if size in (60, 100) and (leaders or self._is_singleton(main) or self._mostly_lands(blocks[-1])):
            return
        starts = list(accumulate(map(total, blocks[:-1])))
        whole = [n for n in starts if n in _WHOLE_DECKS and size - n <= _SIDEBOARD and not leaders]
        if whole:
            self._move([e for block in blocks[starts.index(whole[0]) + 1 :] for e in block], "sideboard")
        elif not (leaders or main[0].section) and self._is_sideboard_above(blocks[0], size - starts[0]):
            self._move(blocks[0], "sideboard")
            self.notes.append(
                f"The cards above line {blocks[1][0].line}, before the blank line, are the sideboard."
            )
        elif (
            len(blocks) == 2
            and not (leaders and main[0].section)
            and self._is_sideboard(starts[0] + leaders, blocks[1])
        ):
            self._move(blocks[1], "sideboard")
            self.notes.append(
                f"The cards from line {blocks[1][0].line}, after the blank line, are the sideboard."
            )
        elif len(blocks) == 2 and size not in (40, 60):
            self.notes.append(
                f"The cards from line {blocks[1][0].line}, after the blank line, are in the main deck."
            )

    def _is_sideboard(self, above: int, block: Sequence[ListedCard]) -> bool:
        if above in _WHOLE_DECKS or above == 41:
            return above >= 60 or not self._mostly_lands(block)
        return total(block) <= min(above, _SIDEBOARD) and above + total(block) not in (40, 60, 100)

    def _is_sideboard_above(self, block: Sequence[ListedCard], below: int) -> bool:
        return below in _WHOLE_DECKS and total(block) <= _SIDEBOARD and not self._mostly_lands(block)

    def _mostly_lands(self, entries: Sequence[ListedCard]) -> bool:
        return 2 * total(e for e in entries if self.cards[e.name].is_land) > total(entries)

    def _detect_format(self) -> Format:
        leaders = self._cards(self._in("commanders"))
        main = self._in("main")
        size = total(main) + len(leaders)
        if leaders:
            return format_led_by(leaders, size)
        if size in _ABOUT_A_HUNDRED and len(main) >= _SINGLETON_NAMES and self._is_singleton(main):
            return _COMMANDER
        return FORMATS["limited" if 40 <= size < 50 else "constructed"]


def _blocks(entries: Sequence[ListedCard]) -> list[list[ListedCard]]:
    return [list(block) for _, block in groupby(entries, key=lambda entry: entry.block)]


def _sorted_by_name(entries: Sequence[ListedCard]) -> bool:
    """By the first letters alone, since tools differ over spaces and punctuation."""
    starts = [entry.name[:2].lower() for entry in entries]
    return starts == sorted(starts)
