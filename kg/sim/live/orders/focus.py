"""Lands stripped to what matters to one cost, so that most of them turn out alike. Imports no numpy."""

from collections.abc import Iterable, Set
from typing import NamedTuple

from kg.mana.colours import ANY_TYPE, SNOW
from kg.mana.cost import Cost
from kg.mana.land import LAND, NO_LIMIT, Extra, Filter, Land, LandCard

# Stands for the kinds of mana that the cost doesn't ask for. It pays generic mana and no pip.
_OTHER = SNOW << 1


class Kind(NamedTuple):
    """A land card as one cost sees it. A card that is no land has no options."""

    options: tuple[Land, ...] = ()
    traits: int = 0  # while in the hand


class Focus:
    """Strips the lands of `cards` for a spell with this cost and these words.

    The stripped lands pay the cost exactly when the real ones do. With `untapped`, none enters tapped.
    """

    def __init__(
        self, cards: Iterable[LandCard], cost: Cost, words: Set[str], untapped: bool = False
    ) -> None:
        lands = {option.land for card in cards for option in card.options}
        self._kinds = _kinds_that_matter(cost, [land.filter for land in lands if land.filter])
        stripped = {land: self._strip(land, words, untapped) for land in lands}
        conditions = [condition for land in stripped.values() for condition in land.conditions]
        self._traits, self._shown, self._capped = LAND, 0, 0
        for condition in conditions:
            self._traits |= condition.traits
            self._shown |= condition.traits if condition.where == "hand" else 0
            self._capped |= condition.traits if condition.most < NO_LIMIT else 0
        self._lands = {
            land: plain._replace(traits=plain.traits & self._traits) for land, plain in stripped.items()
        }

    def kind(self, card: LandCard) -> Kind:
        """The card's distinct options, less those that another plainly betters."""
        options = tuple(dict.fromkeys(self._lands[option.land] for option in card.options))
        if len(options) > 1:
            options = tuple(land for land in options if not any(self._betters(o, land) for o in options))
        return Kind(options, card.traits & self._shown)

    def _betters(self, one: Land, other: Land) -> bool:
        return (
            one != other
            and one.tapped <= other.tapped
            and not other.traits & ~one.traits
            and not (one.traits ^ other.traits) & self._capped
            and not sum(other.mana) & ~sum(one.mana)
            and one.is_simple
            and other.is_simple
        )

    def mask(self, mask: int) -> int:
        return mask & self._kinds | _OTHER

    def _strip(self, land: Land, words: Set[str], untapped: bool) -> Land:
        mana = tuple([self.mask(unit) for unit in land.mana])
        extras: tuple[Extra, ...] = ()
        for unit, kinds, needs, only in land.extras:
            kinds = self.mask(kinds)
            if (only and not only.fits(words)) or (unit < len(mana) and not kinds & ~mana[unit]):
                continue
            if needs or unit > 0:
                extras += (Extra(unit, kinds, needs),)
            else:
                mana = (sum(mana[:1]) | kinds, *mana[1:])
        fed = land.filter
        if fed and (len(fed.gives) - 1 > len(mana) or any(unit & self._kinds for unit in fed.gives)):
            fed = Filter(fed.takes | (_OTHER if takes_any(fed) else 0), tuple(map(self.mask, fed.gives)))
        else:
            fed = None
        tapped = land.tapped and not untapped
        return Land(mana, tapped, land.unless if tapped else None, land.traits, extras, fed, *land[6:])


def takes_any(fed: Filter) -> bool:
    return fed.takes & ANY_TYPE == ANY_TYPE


def _kinds_that_matter(cost: Cost, filters: list[Filter]) -> int:
    """The kinds that pay a pip, and those that feed a filter whose mana matters."""
    kinds, before = 0, -1
    for pip in cost.pips + cost.twobrid:
        kinds |= pip
    while kinds != before:
        before = kinds
        for fed in filters:
            if not takes_any(fed) and any(unit & kinds for unit in fed.gives):
                kinds |= fed.takes
    return kinds
