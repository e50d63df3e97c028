"""Fits one land face into `kg.mana.land.Land`, and says in words whatever doesn't fit.

The odds see a battlefield of lands alone, an empty graveyard, and opponents who do nothing.
"""

from collections import Counter
from functools import reduce
from operator import or_
from typing import NamedTuple

from kg.cards.card import Card, Face
from kg.cards.reading.reader import read_face
from kg.cards.reading.text import mentions, named, staged_lines
from kg.cards.reading.words import CHOSEN_TYPE, words_of
from kg.cards.tokens import tokens_made
from kg.mana.colours import ANY_COLOUR, ANY_TYPE, BASIC_TYPE, SNOW, bits
from kg.mana.description import Description, described
from kg.mana.land import (
    BASIC,
    GATE,
    LAND,
    LOCUS,
    MAKES_SHIFT,
    NO_LIMIT,
    URZAS_MINE,
    URZAS_PLANT,
    URZAS_TOWER,
    Condition,
    Extra,
    Filter,
    Land,
)
from kg.mana.reading import Ability, Count, Gift, HowItEnters, Need, Palette, Reading

MOST_COUNTED = 10  # the most mana that a counting land is taken to make
REVEAL_SHARE = 0.25  # a deck with this share of a creature type is taken always to have one to reveal
_RAMPS = (
    r": [^:]*(?:(?:Treasure|Powerstone|Vibranium) token|Eldrazi Scion|[Uu]ntap target land"
    r"|put a (?:basic )?land card from your hand|land card is revealed this way, put it onto)"
)
_TRAIT = {word.lower(): bit for word, bit in BASIC_TYPE.items()} | {
    "land": LAND,
    "basic": BASIC,
    "mine": URZAS_MINE,
    "power-plant": URZAS_PLANT,
    "tower": URZAS_TOWER,
    "locus": LOCUS,
    "gate": GATE,
}


class Deck(NamedTuple):
    """What a land may depend on in the deck around it."""

    cards: Counter[Card]
    identity: int
    opponents: int
    colours: int  # those that its spells ask for
    tribe: str  # its commonest creature type

    def copies(self, of: Description) -> int:
        return sum(copies for card, copies in self.cards.items() if of.fits(words_of(card.front)))

    def lacks(self, count: Count) -> bool:
        """Whether a count of your own cards is always 0: the deck has spells, but no such card or token."""
        if not count.of or count.what not in ("yours", "others", "hand") or _traits_asked(count.of):
            return False
        cards = (made for card in self.cards for made in (card, *tokens_made(card)))
        faces = (words_of(face) for card in cards for face in card.faces)
        is_known = any(card.spells for card in self.cards) and not any(card.is_unknown for card in self.cards)
        return is_known and not any(count.of.fits(words) or "changeling" in words for words in faces)


class Settled(NamedTuple):
    land: Land
    caveats: tuple[str, ...]


def traits_of(face: Face) -> int:
    """The traits on a land's type line. Any other face has none."""
    return sum(_TRAIT.get(word, 0) for word in words_of(face)) if face.is_land else 0


def settle(face: Face, deck: Deck, colour: int = 0) -> Settled:
    """The land that a face is in this deck, with `colour` chosen as it enters."""
    reading = read_face(face)
    settler = _Settler(face, deck, colour)
    settler.enter(reading.entry)
    for ability in sorted(reading.abilities, key=lambda ability: ability.pay.mana_value):
        settler.add(ability)
    settler.note_the_rest(reading)
    return Settled(settler.finish(reading), tuple(dict.fromkeys(settler.caveats)))


def _traits_asked(of: Description | None) -> int:
    """The traits that answer a description of lands, or 0 if they can't."""
    if not of:
        return 0
    traits = 0
    for words in of.any_of:
        telling = [word for word in words if word not in ("land", "urza's")] or list(words[:1])
        if len(telling) != 1 or telling[0] not in _TRAIT:
            return 0
        traits |= _TRAIT[telling[0]]
    return traits


def _left_out(line: str, face: Face) -> str:
    if line.startswith("III"):
        return "It counts as staying for good, though a Saga is sacrificed after its last chapter."
    if "as a copy" in line:
        return "It counts as a tapped land that makes any mana that your other lands could."
    return f"This isn't counted: “{named(line, face)}”"


class _Settler:
    """Builds a land up from its entry and its abilities."""

    def __init__(self, face: Face, deck: Deck, colour: int) -> None:
        self.face, self.deck, self.colour = face, deck, colour
        self.land = Land(traits=traits_of(face))
        self.caveats: list[str] = []

    def enter(self, entry: HowItEnters) -> None:
        if entry.adds:
            self.caveats.append("It counts as untapped, in place of the mana that it adds as it enters.")
        elif entry.tapped and not entry.life:
            self._enter_tapped(entry.unless)
        if self.face.has_type("Creature"):  # 302.6: no {T} on the turn it arrives
            self.land = self.land._replace(tapped=True, unless=None)
        if entry.if_played:
            self.caveats.append("It counts as tapped even when a search finds it.")
        if entry.chooses == "basic land type":
            self.land = self.land._replace(traits=self.land.traits | self.colour)
        if not (toll := entry.toll):
            return
        if toll.action == "return":
            self.land = self.land._replace(returns=toll.number)
        elif toll.action == "sacrifice":
            self.land = self.land._replace(sacrifices=toll.number)
        else:
            self.caveats.append("What it takes to keep it as it enters isn't counted.")
            return
        if toll.untapped or _traits_asked(toll.of) != LAND:
            self.caveats.append(f"Any land is taken to be good enough to {toll.action} for it.")

    def _enter_tapped(self, unless: tuple[Need, ...]) -> None:
        self.land = self.land._replace(tapped=True)
        possible = [need for need in unless if not (need.least and self.deck.lacks(need.subject))]
        for need in possible[1:]:
            self.caveats.append(f"It also enters untapped if {need.words}, which isn't counted.")
        for need in possible[:1]:
            count = need.subject
            if count.what == "opponents":
                self.land = self.land._replace(tapped=not need.least <= self.deck.opponents <= need.most)
            elif condition := self._condition(need, entering=True):
                self.land = self.land._replace(unless=condition)
            elif count.what == "hand" and count.of:
                often = self.deck.copies(count.of) >= REVEAL_SHARE * self.deck.cards.total()
                self.land = self.land._replace(tapped=not often)
                verdict = "untapped: at least" if often else "tapped: less than"
                self.caveats.append(f"It counts as {verdict} a quarter of the deck can be revealed for it.")
            else:
                self.caveats.append(f"It counts as tapped, though it enters untapped if {need.words}.")

    def _condition(self, need: Need, entering: bool = False) -> Condition | None:
        what, traits = need.subject.what, _traits_asked(need.subject.of)
        if what == "turn" and entering:
            return Condition(0, need.least, need.most, "turn")
        if traits and what == "hand" and entering:
            return Condition(traits, need.least, need.most, "hand")
        if traits and (what == "yours" or (what == "others" and entering)):
            return Condition(traits, need.least, need.most)
        return None

    def add(self, ability: Ability) -> None:
        if not ability.is_plain and not self._has_counters(ability):
            cost = named(ability.other_cost, self.face) or (
                f"Sacrifice {self.face.name}" if ability.sacrifices else ""
            )
            what = f"“{cost}”" if cost else f"{ability.removes} counters" if ability.removes else "no tapping"
            self.caveats.append(f"The mana that it makes for {what} isn't counted.")
            return
        if any(need.least and self.deck.lacks(need.subject) for need in ability.needs):
            return
        needs = [self._condition(need) for need in ability.needs]
        if None in needs:
            words = ability.needs[needs.index(None)].words
            self.caveats.append(f"The mana that it makes only if {words} isn't counted.")
            return
        if ability.drawback:
            self.caveats.append("It counts as ready every turn, whatever it made the turn before.")
        conditions = tuple(need for need in needs if need)
        if ability.times:
            self._add_counted(ability)
        elif ability.pay.mana_value:
            self._add_filter(ability, conditions)
        else:
            self._add_units(ability, conditions)

    def _has_counters(self, ability: Ability) -> bool:
        """Whether it removes a counter that the land enters with. Such mana always counts."""
        entry = read_face(self.face).entry
        if not ability.removes or ability.removes != entry.counter or ability.times or not ability.taps:
            return False
        self.caveats.append(f"Its {entry.counter} counters are taken never to run out.")
        return True

    def _kinds(self, ability: Ability) -> int:
        """The kinds that an ability's palette leaves it."""
        palette = ability.palette
        if not palette:
            return ANY_TYPE
        if palette.source == "identity":
            return self.deck.identity
        if palette.source == "chosen":
            return self.colour
        if palette.source == "could produce" and palette.among and palette.among.what == "theirs":
            several = self.deck.opponents > 1
            verdict = (
                "any colour, with several opponents" if several else "generic mana only, with one opponent"
            )
            self.caveats.append(f"It depends on opponents' lands, and counts as {verdict}.")
            return ANY_COLOUR if several else self._unneeded_colour()
        self.caveats.append("The colours that it takes from other cards aren't counted.")
        return 0

    def _unneeded_colour(self) -> int:
        return next(iter(bits(ANY_COLOUR & ~self.deck.colours)), bits(ANY_COLOUR)[0])

    def _add_units(self, ability: Ability, needs: tuple[Condition, ...]) -> None:
        palette = ability.palette
        if palette == Palette("could produce", Count("yours", described("land"))):
            for kind in bits(ability.makes[0]):
                self._extend(Extra(0, kind, (*needs, Condition(kind << MAKES_SHIFT))))
            return
        kinds = self._kinds(ability)
        units = tuple(unit & kinds for unit in ability.makes if unit & kinds)
        only = self._restriction(ability.only)
        if only and not only.any_of:
            return
        if len(units) > 1 and ability.mix != "free" and units[0].bit_count() > 1:
            self.caveats.append("Its mana counts as any mix of colours.")
        for index, unit in enumerate(units):
            self._extend(Extra(index, unit, needs, only))

    def _restriction(self, only: Description | None) -> Description | None:
        if not only or not any(CHOSEN_TYPE in words for words in only.any_of):
            return only
        tribe = self.deck.tribe
        self.caveats.append(
            f"The creature type chosen is the deck's commonest{f', {tribe.title()}' if tribe else ''}."
        )
        named = (tuple(tribe if word == CHOSEN_TYPE else word for word in words) for words in only.any_of)
        return Description(tuple(named) if tribe else ())

    def _extend(self, extra: Extra) -> None:
        if extra.needs or extra.only:
            self.land = self.land._replace(extras=(*self.land.extras, extra))
            return
        mana = dict(enumerate(self.land.mana))
        mana[extra.unit] = mana.get(extra.unit, 0) | extra.kinds
        self.land = self.land._replace(mana=tuple(mana.values()))

    def _add_filter(self, ability: Ability, needs: tuple[Condition, ...]) -> None:
        if ability.pay.mana_value > 1 or needs or ability.only:
            self.caveats.append("The mana that it makes from other mana isn't counted.")
            return
        kinds = self._kinds(ability)
        takes = ability.pay.pips[0] if ability.pay.pips else ANY_TYPE
        gives = tuple(unit & kinds for unit in ability.makes if unit & kinds)
        known = self.land.filter
        if known and known.takes == takes and len(known.gives) == len(gives) == 1:
            self.land = self.land._replace(filter=Filter(takes, (known.gives[0] | gives[0],)))
        elif known and gives:
            self.caveats.append("Only its first way to filter mana is counted.")
        elif gives:
            self.land = self.land._replace(filter=Filter(takes, gives))

    def _add_counted(self, ability: Ability) -> None:
        """A land that counts lands gets one unit for each, less what it costs."""
        count = ability.times
        traits = _traits_asked(count.of) if count and count.what in ("yours", "everyone's") else 0
        if not count or not count.of or not traits or ability.only:
            self.caveats.append("The mana that depends on a count of other cards isn't counted.")
            return
        paid = ability.pay.mana_value
        most = self.deck.copies(count.of) if traits > ANY_COLOUR else MOST_COUNTED + paid
        for index in range(min(most - paid, MOST_COUNTED)):
            self._extend(Extra(index, ability.makes[0], (Condition(traits, index + 1 + paid, NO_LIMIT),)))
        if paid:
            self.caveats.append(
                "It counts as the mana that it gains; the mana paid into it keeps its colours."
            )

    def note_the_rest(self, reading: Reading) -> None:
        self.caveats += [_left_out(line, self.face) for line in reading.by_hand]
        self.caveats += [f"Not understood: “{named(line, self.face)}”" for line in reading.unread]
        if any(mentions(_RAMPS, line) for line, _ in staged_lines(self.face)):
            self.caveats.append("Its ability that leads to more mana later isn't counted.")
        if reading.untapped:
            self.caveats.append("Other lands still count as entering tapped beside it.")
        if reading.fickle:
            self.caveats.append("It counts as staying, though it is sacrificed when you play another land.")
        if reading.boosts or reading.buried_gifts or not all(map(self._reaches_nothing, reading.gifts)):
            self.caveats.append("The mana that it gives through other cards isn't counted.")

    def _reaches_nothing(self, gift: Gift) -> bool:
        return self.deck.lacks(Count("yours", gift.to))

    def finish(self, reading: Reading) -> Land:
        land = self.land._replace(grants=reading.grants)
        produces = land.kinds
        for extra in land.extras:
            if any(need.traits >> MAKES_SHIFT for need in extra.needs):
                produces &= ~extra.kinds | sum(land.mana[:1])
        # What it could produce is whatever the cost (106.7).
        for ability in (each for each in reading.abilities if not each.palette):
            produces |= reduce(or_, ability.makes, 0)
        land = land._replace(traits=land.traits | produces << MAKES_SHIFT)
        if not self.face.has_type("Snow"):
            return land
        return land._replace(
            mana=tuple(unit | SNOW for unit in land.mana),
            extras=tuple(extra._replace(kinds=extra.kinds | SNOW) for extra in land.extras),
            filter=land.filter
            and land.filter._replace(gives=tuple(unit | SNOW for unit in land.filter.gives)),
        )
