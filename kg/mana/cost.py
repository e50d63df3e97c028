"""Mana costs, read from their printed symbols."""

import re
from collections import Counter
from functools import cache
from itertools import product
from typing import NamedTuple

from kg.errors import RefusedError
from kg.mana.colours import letters, mask_of

_SYMBOL = re.compile(r"\{([^{}]*)\}")
_PIP = re.compile(r"(?P<two>2/)?(?P<kinds>[WUBRGCS](?:/[WUBRG])?)(?P<life>/P)?")


class UnknownCostError(RefusedError):
    """A cost has a symbol that no deck can pay by the normal rules, or isn't made of symbols."""


class Cost(NamedTuple):
    """A mana cost. Each pip is the mask of the kinds of mana that pay it: {W/U} is W | U."""

    generic: int = 0
    pips: tuple[int, ...] = ()
    twobrid: tuple[int, ...] = ()  # {2/W}: one mana of the mask, or any two
    phyrexian: tuple[int, ...] = ()  # {W/P}: one mana of the mask, or 2 life
    xs: int = 0  # how many {X}

    @property
    def mana_value(self) -> int:
        """The mana value, with X as 0 (202.3)."""
        return self.generic + len(self.pips) + 2 * len(self.twobrid) + len(self.phyrexian)

    @property
    def least_mana(self) -> int:
        """The fewest mana that can pay it, with life for Phyrexian symbols and X as 0."""
        return self.generic + len(self.pips) + len(self.twobrid)

    def plus(self, generic: int) -> "Cost":
        """This cost with more generic mana, such as commander tax."""
        return self._replace(generic=self.generic + generic)

    def joined(self, other: "Cost") -> "Cost":
        """This cost and a plain one."""
        return self._replace(generic=self.generic + other.generic, pips=tuple(sorted(self.pips + other.pips)))

    def less(self, other: "Cost") -> "Cost":
        """This cost reduced by a plain one. A pip that it lacks reduces nothing."""
        pips = Counter(self.pips) - Counter(other.pips)
        return self._replace(
            generic=max(0, self.generic - other.generic), pips=tuple(sorted(pips.elements()))
        )

    def with_x(self, x: int) -> "Cost":
        """This cost once X is chosen."""
        return self._replace(generic=self.generic + x * self.xs, xs=0)

    def alternatives(self) -> list["Cost"]:
        """The plain costs (generic and pips alone) that settle this one, cheapest first.

        Each {2/W} goes either way, Phyrexian symbols are paid with life, and X is 0.
        """
        plain = set()
        for choice in product(*((mask, 0) for mask in self.twobrid)):
            pips = self.pips + tuple(mask for mask in choice if mask)
            plain.add(Cost(self.generic + 2 * choice.count(0), tuple(sorted(pips))))
        return sorted(plain, key=lambda cost: (cost.least_mana, cost))


@cache
def parse_cost(text: str) -> Cost:
    """Read `"{2}{W/U}{G}"`. The empty text is a cost of nothing; a card with no cost is the caller's case."""
    if _SYMBOL.sub("", text).strip():
        raise UnknownCostError(f"“{text}” is not a mana cost: write each symbol in braces, like {{1}}{{W}}.")
    generic = xs = 0
    pips: list[int] = []
    twobrid: list[int] = []
    phyrexian: list[int] = []
    for symbol in _SYMBOL.findall(text.upper()):
        if symbol.isascii() and symbol.isdigit() and len(symbol) < 8:
            generic += int(symbol)
        elif symbol in ("X", "Y", "Z"):
            xs += 1
        elif pip := _PIP.fullmatch(symbol):
            group = twobrid if pip["two"] else phyrexian if pip["life"] else pips
            group.append(mask_of(pip["kinds"].replace("/", "")))
        else:
            raise UnknownCostError(f"The mana symbol {{{symbol}}} is not understood.")
    return Cost(generic, tuple(sorted(pips)), tuple(sorted(twobrid)), tuple(sorted(phyrexian)), xs)


def cost_text(cost: Cost) -> str:
    """A cost in symbols, for one that isn't printed as such."""
    generic = f"{{{cost.generic}}}" if cost.generic else ""
    return generic + "".join(f"{{{'/'.join(letters(pip))}}}" for pip in cost.pips)
