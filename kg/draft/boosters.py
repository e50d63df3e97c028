"""Boosters: FRA's Play Booster slot by slot, less its Special Guests, and a standard one for other sets."""

from bisect import bisect
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import accumulate
from typing import Generic, NamedTuple, TypeVar

from kg.cards.pool import SetList
from kg.duel.definition import Definition
from kg.duel.sets.registry import MAIN_SET, card_set
from kg.mana.colours import BASIC_TYPE
from kg.rng import Rng

T = TypeVar("T")

_FIRST_ECHOED = 195
_COMMON_DUALS = frozenset({175, 177, 178, 182, 183, 184, 190, 192, 193, 194})
_ECHOED_PAIRS = (
    "195-242 212-244 229-259 198-230 200-231 201-217 216-276 220-251 272-279 277-278 196-227 197-260 199-248 "
    "202-234 203-275 204-236 205-214 206-253 207-239 208-255 209-269 210-226 211-243 213-258 215-271 218-235 "
    "219-265 221-252 222-280 223-254 224-267 225-241 228-245 232-262 233-274 237-266 238-268 240-256 246-261 "
    "247-273 249-263 250-264 257-270"
)
_WILDCARD_WEIGHTS = {"common": 40, "uncommon": 22, "rare": 6, "mythic": 3}
_ECHO_WEIGHTS = {"uncommon": 5, "rare": 2, "mythic": 1}


class _Sheet(Generic[T]):
    """Things to draw from, each as often as its weight."""

    def __init__(self, weighted: Iterable[tuple[T, int]]) -> None:
        self._items, weights = zip(*weighted, strict=True)
        self._ends = list(accumulate(weights))

    def draw(self, rng: Rng, but: Iterable[T] = ()) -> T:
        while True:
            item: T = self._items[bisect(self._ends, rng.below(self._ends[-1]))]
            if item not in but:
                return item


class _Sheets(NamedTuple):
    common: _Sheet[str]
    uncommon: _Sheet[str]
    pair: _Sheet[tuple[str, str]]
    echoed: _Sheet[str]
    rare: _Sheet[str]
    wildcard: _Sheet[str]
    land: _Sheet[str]


def _by_rarity(cards: Iterable[Definition], weights: Mapping[str, int]) -> _Sheet[str]:
    return _Sheet((card.name, weights.get(card.printing.rarity, 0)) for card in cards)


@cache
def _sheets() -> _Sheets:
    numbered = {card.printing.number: card for card in card_set(MAIN_SET).cards}
    others = [card for number, card in numbered.items() if number not in _COMMON_DUALS]
    main = [card for card in others if card.printing.number < _FIRST_ECHOED]
    pairs = [[numbered[int(number)] for number in pair.split("-")] for pair in _ECHOED_PAIRS.split()]
    duals = [(numbered[number].name, 3) for number in sorted(_COMMON_DUALS)]
    return _Sheets(
        common=_by_rarity(main, {"common": 1}),
        uncommon=_by_rarity(main, {"uncommon": 1}),
        pair=_Sheet(((one.name, echo.name), _ECHO_WEIGHTS[one.printing.rarity]) for one, echo in pairs),
        echoed=_by_rarity(others[len(main) :], _ECHO_WEIGHTS),
        rare=_by_rarity(main, {"rare": 2, "mythic": 1}),
        wildcard=_by_rarity(others, _WILDCARD_WEIGHTS),
        land=_Sheet([*duals, *((name, 5) for name in BASIC_TYPE)]),
    )


def booster(rng: Rng) -> list[str]:
    """The 14 cards of a pack. Only the foil wildcard can repeat another of them."""
    sheets = _sheets()
    pack = [sheets.rare.draw(rng), *sheets.pair.draw(rng)]
    either = sheets.common if rng.below(100) < 23 else sheets.uncommon
    for sheet in (sheets.echoed, sheets.uncommon, either, *[sheets.common] * 6):
        pack.append(sheet.draw(rng, but=pack))
    return [*pack, sheets.wildcard.draw(rng), sheets.land.draw(rng)]


def boosters(seed: int, count: int, listed: SetList | None = None) -> list[list[str]]:
    """Of FRA, unless another set is `listed`."""
    rng = Rng(seed)
    if listed is None or listed.code == MAIN_SET.upper():
        return [booster(rng) for _ in range(count)]
    slots = _standard_slots(listed)
    packs: list[list[str]] = [[] for _ in range(count)]
    for pack in packs:
        for sheet in slots:
            pack.append(sheet.draw(rng, but=pack))
    return packs


def _standard_slots(listed: SetList) -> list[_Sheet[str]]:
    """A rare or mythic, three uncommons, seven commons, two cards of any rarity and a basic land."""
    cards = sorted(listed.rarities.items())
    rare, uncommon, common, wildcard = (
        _Sheet((name, weights.get(rarity, 0)) for name, rarity in cards)
        for weights in ({"rare": 2, "mythic": 1}, {"uncommon": 1}, {"common": 1}, _WILDCARD_WEIGHTS)
    )
    return [rare, *[uncommon] * 3, *[common] * 7, *[wildcard] * 2, _Sheet((name, 1) for name in BASIC_TYPE)]
