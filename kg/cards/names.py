"""From a name as someone typed it to a card's full Oracle name."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from itertools import islice
from string import ascii_lowercase

_LONGEST_NAME = 200
_SHORT_KEY = 8  # up to this length, pieces of a key are too common to search for
_HITS_PER_PIECE = 60
_SHORTLIST = 8
_LEAST_LIKENESS = 0.6
_BASICS = ("plains", "island", "swamp", "mountain", "forest")  # typed more often than any other name
_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "™": "", "®": "", "’": "'", "‘": "'"})


def _plain(name: str) -> str:
    """A name without case, accents or curly quotes."""
    folded = name.strip().casefold()
    if folded.isascii():
        return folded
    letters = unicodedata.normalize("NFKD", folded.translate(_LIGATURES))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def name_key(name: str) -> str:
    """What all spellings of a name share: its letters and digits. `_____` has none, and keeps its blanks."""
    plain = _plain(name)
    return re.sub(r"[\W_]+", "", plain) or "_" * plain.count("_")


def index_text(spellings: Iterable[tuple[str, str]]) -> str:
    """The stored index of (spelling, full name) pairs. Of two with one key, the earlier is preferred.

    It is the sorted keys, one a line, then a blank line, then each key's full names, tab-separated.
    """
    names: dict[str, dict[str, None]] = {}
    for spelling, name in spellings:
        if key := name_key(spelling):
            names.setdefault(key, {})[name] = None
    keys = sorted(names)
    return "\n".join(keys) + "\n\n" + "\n".join("\t".join(names[key]) for key in keys)


class NameIndex:
    """Every name and face name of a pool. Opening it parses nothing but line breaks."""

    def __init__(self, text: str) -> None:
        keys, _, names = text.partition("\n\n")
        self._key_lines = f"\n{keys}\n"
        self._keys = keys.split("\n") if keys else []
        self._names = names.split("\n")

    def __iter__(self) -> Iterator[tuple[str, str]]:
        """Each key, with the full name that it is first taken for."""
        for key, names in zip(self._keys, self._names, strict=False):
            yield key, names.partition("\t")[0]

    def add(self, name: str) -> None:
        """Take in one more card. Its faces' names give way to cards that have them already."""
        for spelling in dict.fromkeys([name, *name.split(" // ")]):
            key = name_key(spelling)
            at, named = bisect_left(self._keys, key), self._named(key)
            if key and not named:
                self._keys.insert(at, key)
                self._names.insert(at, name)
            elif key and name not in named:
                self._names[at] += f"\t{name}"

    def resolve(self, typed: str) -> str | None:
        """The full name of the card that `typed` spells, by any of its faces, or None.

        Case, accents, spacing and punctuation count only where two cards differ in nothing else.
        Arena's rebalanced `A-` card is read as the original when the pool lacks it.
        """
        if len(typed) > _LONGEST_NAME:
            return None
        original = re.sub(r"(?i)(^|/)\s*A-", r"\1", typed)
        return self._whole(typed) or self._whole(original) or self._by_parts(original)

    def nearest(self, typed: str, count: int = 3) -> list[str]:
        """Up to `count` full names that `typed` may be a slip for, likeliest first."""
        key = name_key(typed[:_LONGEST_NAME])
        if not key:
            return []
        pairs = {key[at : at + 2] for at in range(len(key) - 1)}

        def roughly(other: str) -> tuple[float, str]:
            return -sum(map(other.__contains__, pairs)) / (len(key) + len(other)), other

        slips = set(self._one_slip_from(key)) if len(key) <= _SHORT_KEY else set()
        longer = set(islice(self._starting(key), count))
        shortlist = sorted(self._sharing_a_piece(key), key=roughly)[: _SHORTLIST + count]
        basics = filter(self._named, _BASICS)
        matcher = SequenceMatcher(b=key, autojunk=False)

        def likeness(other: str) -> float:
            matcher.set_seq1(other)
            # The same letters in another order are the commonest slip, and the ratio undervalues it.
            swapped = len(other) == len(key) and sorted(other) == sorted(key)
            return max(matcher.ratio() + 0.1 * swapped + 0.05 * (other in _BASICS), 0.7 * (other in longer))

        ranked = sorted((-likeness(other), other) for other in slips.union(longer, shortlist, basics))
        return self._first_names((other for score, other in ranked if -score >= _LEAST_LIKENESS), count)

    def complete(self, prefix: str, count: int = 10) -> list[str]:
        """Up to `count` full names: those with a face that starts with `prefix`, then those that hold it."""
        key = name_key(prefix[:_LONGEST_NAME])
        if not key:
            return []
        starting = list(islice(self._starting(key), 3 * count))
        return self._first_names(starting + sorted(self._holding(key), key=len), count)

    def _named(self, key: str) -> list[str]:
        at = bisect_left(self._keys, key)
        return self._names[at].split("\t") if at < len(self._keys) and self._keys[at] == key else []

    def _whole(self, typed: str) -> str | None:
        names = self._named(name_key(typed))
        if len(names) > 1:
            plain = _plain(typed)
            return next((name for name in names if _plain(name) == plain), names[0])
        return names[0] if names else None

    def _by_parts(self, typed: str) -> str | None:
        """The card that every part names, as in `Ice // Fire`, `Fire and Ice` or `Sol Ring // Sol Ring`."""
        for joint in (r"[/|]+", r"(?i) and "):
            first, *others = (self._named(name_key(part)) for part in re.split(joint, typed))
            if others and (shared := [name for name in first if all(name in other for other in others)]):
                return shared[0]
        return None

    def _first_names(self, keys: Iterable[str], count: int) -> list[str]:
        return list(dict.fromkeys(self._named(key)[0] for key in keys))[:count]

    def _starting(self, prefix: str) -> Iterator[str]:
        for at in range(bisect_left(self._keys, prefix), len(self._keys)):
            if not self._keys[at].startswith(prefix):
                return
            yield self._keys[at]

    def _holding(self, piece: str) -> Iterator[str]:
        lines, end = self._key_lines, 0
        for _ in range(_HITS_PER_PIECE):
            if (at := lines.find(piece, end)) < 0:
                return
            end = lines.find("\n", at)
            yield lines[lines.rfind("\n", 0, at) + 1 : end]

    def _sharing_a_piece(self, key: str) -> set[str]:
        """Keys that sort beside this one or hold a half or a third of it: two slips leave a third whole."""
        at = bisect_left(self._keys, key)
        found = set(self._keys[max(at - _SHORTLIST, 0) : at + _SHORTLIST])
        half, third = len(key) // 2, len(key) // 3
        for piece in (key[:half], key[half:], key[:third], key[third : 2 * third], key[2 * third :]):
            if len(piece) >= 3:
                found.update(self._holding(piece))
        return found

    def _one_slip_from(self, key: str) -> Iterator[str]:
        slips = set()
        for at in range(len(key) + 1):
            head, tail = key[:at], key[at:]
            slips |= {head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
            slips.update(head + letter + rest for letter in ascii_lowercase for rest in (tail, tail[1:]))
        return filter(self._named, slips)
