"""A card as the duel knows it: its printed facts, and its abilities as data."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from kg.duel.abilities import (
    BACK,
    HALF,
    INSET,
    MODAL_BACK,
    Activated,
    Enchant,
    Mana,
    OtherFace,
    Prepares,
    Spell,
)
from kg.duel.ability_set import AbilitySet, of_kind
from kg.duel.english import capital, third_person
from kg.duel.language import Ability, Effect, InOrder, Ref
from kg.duel.places import EXILE, GRAVEYARD, HAND
from kg.duel.supply import needs_of
from kg.duel.targets import Mode, Target, modes_of
from kg.duel.traits import (
    CONVOKE,
    DEVOID,
    FLASH,
    IS_INSTANT,
    IS_LAND,
    IS_TOKEN,
    KEYWORD_NAMES,
    RULE_PHRASES,
    TYPE_NAMES,
    names_of,
)
from kg.duel.ways import Afterwards, CastOnlyIf, Way
from kg.mana.colours import ANY_COLOUR, BASIC_TYPE, SNOW, letters, mask_of
from kg.mana.cost import parse_cost

_NUMBERS = re.compile(r" (?:(?P<power>[-+*\d]+)/(?P<toughness>[-+*\d]+)|(?P<loyalty>\d+))$")
_TYPE_BITS = {name: bit for bit, name in TYPE_NAMES.items()}


class Printing(NamedTuple):
    """A card's place in its set. `arena_ids` are MTG Arena's grpIds, the main printing first."""

    set_code: str = ""
    number: int = 0
    rarity: str = ""  # common, uncommon, rare or mythic; empty for what no booster slot holds
    arena_ids: tuple[int, ...] = ()


class Definition:
    """A card, token, emblem or prepare spell. Definitions compare by identity, and games never change them.

    `line` is the type line, then any power and toughness or loyalty: `"Creature — Elf Druid 2/2"`, or
    `"Token Artifact — Treasure"`. Each of `abilities` is an `Ability`, or keywords joined with `|`.
    `colours` is for what has no mana cost to tell them.
    """

    def __init__(
        self, name: str, mana_cost: str, line: str, *abilities: Ability | int, colours: str = ""
    ) -> None:
        self.name = name
        self.mana_cost = mana_cost
        self.line = line
        self.printing = Printing()
        self.as_permanent = self  # the side that is up when it enters as this
        self.unattached: Definition | None = None  # what a bestowed Aura is once it enchants nothing
        self.is_face_down = False
        self.unread: tuple[str, ...] = ()  # its lines that do nothing in a game
        self.may_hide_drawback = False  # one of them may be a cost or a drawback, so a bot leaves it alone
        # Of a face-down side: the special actions that it gives a card, beside that card's own.
        self.turns_up: Callable[[Definition], tuple[Activated, ...]] | None = None
        self._read_line(line)
        self.cost = cost = parse_cost(mana_cost)
        self.needs = needs_of(cost)
        self.mana_value = cost.mana_value
        self.colours = mask_of(colours)
        for pip in (*cost.pips, *cost.twobrid, *cost.phyrexian):
            self.colours |= pip & ANY_COLOUR
        self.identity = self.colours  # of a compiled card, its whole colour identity (903.4)
        self.keywords = 0
        for ability in abilities:
            self.keywords |= ability if isinstance(ability, int) else 0
        if self.keywords & DEVOID:  # 702.114
            self.colours = 0
        self.abilities = tuple(ability for ability in abilities if isinstance(ability, Ability))
        basic_mana = letters(sum(BASIC_TYPE.get(subtype, 0) for subtype in self.subtypes))  # 305.6
        self.ability_set = AbilitySet((Mana(basic_mana), *self.abilities) if basic_mana else self.abilities)
        self._read_casting()
        self._read_faces()

    def _read_line(self, line: str) -> None:
        numbers = _NUMBERS.search(line)
        self.type_line = line[: numbers.start()] if numbers else line
        printed = numbers.groupdict("") if numbers else {}
        self.printed_power = printed.get("power", "")
        self.printed_toughness = printed.get("toughness", "")
        self.printed_loyalty = printed.get("loyalty", "")
        # A * is 0 here (208.2a), and is set by a static ability.
        self.power, self.toughness, self.loyalty = (
            int(number.strip("*+") or 0)
            for number in (self.printed_power, self.printed_toughness, self.printed_loyalty)
        )
        types, _, subtypes = self.type_line.partition(" — ")
        self.types = sum(_TYPE_BITS[word] for word in types.split() if word != "Emblem")
        self.subtypes = tuple(subtypes.split())

    def _read_casting(self) -> None:
        abilities, costs = self.abilities, self.ability_set
        self.is_instant_speed = bool(self.types & IS_INSTANT or self.keywords & FLASH)
        self.enchants = next((ability.what for ability in of_kind(abilities, Enchant)), None)
        self.prepare_spell = next((ability.spell for ability in of_kind(abilities, Prepares)), None)
        self.extra_prices = next((extra.prices for extra in costs.extra_costs), ())
        self.cast_only_if = tuple(ability.condition for ability in of_kind(abilities, CastOnlyIf))
        self.afterwards = tuple(ability.effect for ability in of_kind(abilities, Afterwards))
        self.ways = of_kind(abilities, Way)
        self.flashback = next((way.price for way in self.ways if way.name == "flashback"), None)
        self.has_aftermath = any(way.name == "aftermath" for way in self.ways)
        self.is_priced_by_target = any(discount.is_by_target for discount in costs.discounts)
        self.least_mana = self.cost.least_mana  # no way to cast it from a hand needs less
        effect = next((ability.effect for ability in of_kind(abilities, Spell)), InOrder(()))
        if self.enchants:
            leans = (static.change.lean for static in self.ability_set.statics)
            effect = _Enchanting(Target(self.enchants), next(leans, 0))
        self.modes: tuple[Mode, ...] = modes_of(effect)
        self.needs_targets = all(mode.required for mode in self.modes)

    def _read_faces(self) -> None:
        others = of_kind(self.abilities, OtherFace)
        self.back = next((other.face for other in others if other.place in (BACK, MODAL_BACK)), None)
        if self.back and not self.back.mana_cost and any(other.place == BACK for other in others):
            self.back.mana_value = self.mana_value  # 712.8e
        self.daytime: str = next(filter(None, (getattr(each, "daytime", "") for each in self.abilities)), "")
        self.halves = tuple(other.face for other in others if other.place == HALF)
        # The faces that can be cast or played.
        self.faces: tuple[Definition, ...] = self.halves or (
            self,
            *(other.face for other in others if other.place in (MODAL_BACK, INSET)),
        )
        self.land_faces = tuple(face for face in self.faces if face.types & IS_LAND)
        ways = [way for face in self.faces for way in face.ways]
        costs = self.ability_set
        # Whether there is one way to play it from a hand, with its printed cost all there is to its price.
        self.has_plain_cost = (
            len(self.needs) == len(self.faces) == 1
            and all(way.zone not in ("", HAND) for way in ways)
            and not (costs.extra_costs or costs.discounts or self.cast_only_if or self.keywords & CONVOKE)
            and not (self.cost.phyrexian or SNOW in self.cost.pips)
            and all(mode.is_plain and not mode.reads_x for mode in self.modes)
        )
        is_cheapened = (
            costs.discounts or self.keywords & CONVOKE or any(way.zone in ("", HAND) for way in ways)
        )
        extras = (price for extra in costs.extra_costs for price in extra.prices)
        if (
            is_cheapened
            or len(self.faces) > 1
            or any(price.instead or any(part.eases for part in price.payments) for price in extras)
        ):
            self.least_mana = 0
        # Whether it can do anything from a hand, other than be a land, and whether at instant speed.
        self.is_quick_in_hand = bool(costs.from_hand) or any(face.is_instant_speed for face in self.faces)
        self.is_quick_in_hand |= any(way.flash for way in ways)
        self.works_from_hand = bool(costs.from_hand or ways or any(face.mana_cost for face in self.faces))
        self.works_from_graveyard = bool(costs.from_graveyard) or any(way.zone == GRAVEYARD for way in ways)
        self.works_from_exile = any(way.zone == EXILE for way in ways)

    @cached_property
    def is_plain_spell(self) -> bool:
        """Whether casting it for its mana cost asks for nothing but targets."""
        return self.has_plain_cost and len(self.modes) == 1 and not (self.cost.xs or self.wishes)

    @cached_property
    def wishes(self) -> tuple[str, ...]:
        """Each run of colours that its text asks to have been spent on it: "UU", or "W", "U" and so on."""
        terms = (term for ability in self.abilities for term in ability.walk())
        return tuple(dict.fromkeys(wish for term in terms for wish in getattr(term, "wishes", ())))

    def __repr__(self) -> str:
        return f"<{self.name}>"

    @property
    def is_token(self) -> bool:
        return bool(self.types & IS_TOKEN)

    def worded(self, text: str) -> str:
        """`text` with this card's short name for each `~`."""
        return text.replace("~", self.name.partition(",")[0])

    @property
    def text(self) -> str:
        """Its rules text in our own words, a line to an ability."""
        lines = [capital(", ".join(names_of(self.keywords, KEYWORD_NAMES)))]
        lines += [f"~ {third_person(rule)}." for rule in names_of(self.keywords, RULE_PHRASES)]
        lines += [ability.words() for ability in self.ability_set.abilities]
        return self.worded("\n".join(filter(None, lines)))


class _Enchanting(Effect):
    """The target of an Aura spell (303.4a). The Aura enters attached to it."""

    what: Ref
    lean: int

    def leans(self) -> Iterable[tuple[Ref, int]]:
        return ((self.what, self.lean),)

    def words(self) -> str:
        return f"enchant {self.what.words()}"


# A hidden card of a position that was built from one seat's knowledge. It can't be played.
UNKNOWN = Definition("Unknown card", "", "")
