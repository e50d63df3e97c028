"""Descriptions of cards, such as "a basic Island or Swamp" or "legendary creature spell"."""

from collections.abc import Set
from typing import NamedTuple

NOT = "non"


class Description(NamedTuple):
    """Fits a card that has every word of one of `any_of`. A word after "non" must be absent.

    Words are lower case: those of the type line, colours, "colorless" and "multicolored".
    `kg.cards.reading.words.words_of` gives a face's words.
    """

    any_of: tuple[tuple[str, ...], ...]

    def fits(self, words: Set[str]) -> bool:
        return any(
            all(word[len(NOT) :] not in words if word.startswith(NOT) else word in words for word in wanted)
            for wanted in self.any_of
        )


def described(*phrases: str) -> Description:
    """`described("basic island", "swamp")` fits a basic Island, or any Swamp."""
    return Description(tuple(tuple(phrase.split()) for phrase in phrases))
