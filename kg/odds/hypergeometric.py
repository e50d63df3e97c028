"""Drawing without replacement, counted in whole numbers."""

from math import comb


def choose(cards: int, taken: int) -> int:
    """The binomial coefficient, 0 out of range."""
    return comb(cards, taken) if 0 <= taken <= cards else 0


def exactly(hits: int, copies: int, cards: int, drawn: int) -> float:
    """The chance of exactly `hits` of `copies` among `drawn` of `cards`."""
    return choose(copies, hits) * choose(cards - copies, drawn - hits) / comb(cards, drawn)


def at_least(hits: int, copies: int, cards: int, drawn: int) -> float:
    """The chance of `hits` or more of `copies` among `drawn` of `cards`."""
    hands = comb(cards, drawn)
    short = sum(choose(copies, few) * choose(cards - copies, drawn - few) for few in range(hits))
    return (hands - short) / hands
