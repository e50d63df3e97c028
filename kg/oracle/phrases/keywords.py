"""Keyword abilities that the rules engine knows by name."""

from kg.oracle.grammar import reads, words
from kg.oracle.tree import Keyword

_PLAIN = """changeling, convoke, deathtouch, defender, double strike, fear, first strike, flash, flying,
    haste, hexproof, horsemanship, indestructible, infect, intimidate, lifelink, menace, phasing, reach,
    shadow, shroud, skulk, trample, vigilance, wither"""

words("plain_keyword", {name.strip(): name.strip() for name in _PLAIN.split(",")})


@reads("{name:plain_keyword}")
class PlainKeyword(Keyword):
    name: str
