"""What continuous effects do to permanents."""

from functools import lru_cache

from kg.duel.abilities import Activated, Mana, Static
from kg.duel.ability_set import NO_ABILITIES, AbilitySet, with_ability
from kg.duel.definition import Definition
from kg.duel.english import article, listed
from kg.duel.language import (
    ABILITY_LAYER,
    BASE_LAYER,
    BOOST_LAYER,
    COLOUR_LAYER,
    CONTROL_LAYER,
    COPY_LAYER,
    DEFINING_LAYER,
    RULE_LAYER,
    SWITCH_LAYER,
    TYPE_LAYER,
    Ability,
    Amount,
    Change,
    Number,
    Ref,
    value_of,
)
from kg.duel.objects import GameObject, Scope
from kg.duel.places import BATTLEFIELD, NOBODY
from kg.duel.protection import HexproofFrom
from kg.duel.rules.layers import counter_bonus, take_face
from kg.duel.state import State
from kg.duel.traits import (
    CANT_ATTACK,
    CANT_BLOCK,
    CANT_REGENERATE,
    CARD_TYPES,
    CHANGELING,
    DEFENDER,
    EXILED_IF_IT_DIES,
    HEXPROOF,
    IS_CREATURE,
    KEYWORD_NAMES,
    MUST_ATTACK,
    RULE_PHRASES,
    STAYS_TAPPED,
    TYPE_NAMES,
    names_of,
    types_with,
)
from kg.duel.vocabulary.amounts import Scaled
from kg.mana.colours import BASIC_TYPE, NAME, bits, letters

_BASIC_MANA = {subtype: Mana(letters(colour)) for subtype, colour in BASIC_TYPE.items()}


def _figures(power: Number, toughness: Number, sign: str) -> str:
    """`+2/+0`, or `+X/+0 (X is …)`."""
    figures: list[str] = []
    names: dict[str, str] = {}
    for number in (power, toughness):
        if isinstance(number, int):
            figures.append(f"{number:{sign}d}")
        else:
            words = number.words()
            letter = names.setdefault(words.removeprefix("minus "), "XY"[len(names)])
            figures.append(("-" if words.startswith("minus ") else sign.strip("-")) + letter)
    notes = [f"{letter} is {words}" for words, letter in names.items() if words != letter]
    if figures[0].startswith("-") and figures[1] == "+0":
        figures[1] = "-0"
    return "/".join(figures) + (f" ({listed(notes)})" if notes else "")


class Boost(Change):
    """More power and toughness, or less."""

    power: Number
    toughness: Number
    layer = BOOST_LAYER
    steady = goes_on_top = True

    def apply(self, game: State, scope: Scope, permanent: GameObject) -> None:
        permanent.power += value_of(self.power, game, scope)
        permanent.toughness += value_of(self.toughness, game, scope)

    def fixed(self, game: State, scope: Scope) -> Change:
        if isinstance(self.power, int) and isinstance(self.toughness, int):
            return self
        power, toughness = (
            # A count or a power below zero boosts by nothing (107.1b).
            value if isinstance(number, int) or self.lean < 0 else max(value, 0)
            for number in (self.power, self.toughness)
            for value in [value_of(number, game, scope)]
        )
        return Boost(power, toughness)

    @property
    def lean(self) -> int:
        numbers = (self.power, self.toughness)
        total = sum(n if isinstance(n, int) else n.times if isinstance(n, Scaled) else 1 for n in numbers)
        return (total > 0) - (total < 0)

    def phrase(self, lasting: bool) -> str:
        return f"get {_figures(self.power, self.toughness, '+')}"


class Doubling(Boost):
    """A boost that may be below zero, as doubling a negative power is (701.10c)."""

    def fixed(self, game: State, scope: Scope) -> Change:
        return Boost(value_of(self.power, game, scope), value_of(self.toughness, game, scope))


class BaseSize(Change):
    """A base power and toughness. None leaves one as it is."""

    power: Number | None
    toughness: Number | None
    layer = BASE_LAYER
    steady = True

    def apply(self, game: State, scope: Scope, permanent: GameObject) -> None:
        power, toughness, _ = counter_bonus(permanent)
        if self.power is not None:
            permanent.power = value_of(self.power, game, scope) + power
        if self.toughness is not None:
            permanent.toughness = value_of(self.toughness, game, scope) + toughness

    def fixed(self, game: State, scope: Scope) -> Change:
        return BaseSize(
            *(None if n is None else value_of(n, game, scope) for n in (self.power, self.toughness))
        )

    @property
    def lean(self) -> int:
        return -1 if self.toughness in (0, 1) else 1

    def phrase(self, lasting: bool) -> str:
        if self.power is not None and self.toughness is not None:
            return f"have base power and toughness {_figures(self.power, self.toughness, '-')}"
        stat, number = ("toughness", self.toughness) if self.power is None else ("power", self.power)
        return f"have base {stat} {number.words() if isinstance(number, Amount) else number}"


class DefinedSize(BaseSize):
    """The power and toughness of a card that prints a * for them (604.3)."""

    layer = DEFINING_LAYER

    def phrase(self, lasting: bool) -> str:
        return super().phrase(lasting).replace("have base power and toughness", "are")


class Has(Change):
    """Keywords, or rules that are granted as abilities."""

    keywords: int
    layer = ABILITY_LAYER
    steady = goes_on_top = True

    def apply(self, game: State, scope: Scope, permanent: GameObject) -> None:
        permanent.keywords |= self.keywords

    def phrase(self, lasting: bool) -> str:
        if names := names_of(self.keywords, KEYWORD_NAMES):
            return f"{'have' if lasting else 'gain'} {listed(names)}"
        return listed(names_of(self.keywords, RULE_PHRASES))


class RuleChange(Has):
    """A rule such as UNBLOCKABLE. It isn't an ability, so it stays when abilities are lost."""

    layer = RULE_LAYER

    @property
    def lean(self) -> int:
        return (
            -1
            if self.keywords
            & (CANT_ATTACK | CANT_BLOCK | MUST_ATTACK | CANT_REGENERATE | STAYS_TAPPED | EXILED_IF_IT_DIES)
            else 1
        )


class HasAbility(Change):
    """Any ability that works on the battlefield. Of a `Static`, only the later layers apply."""

    ability: Ability
    layer = ABILITY_LAYER
    steady = True

    def apply(self, game: State, scope: Scope, permanent: GameObject) -> None:
        permanent.ability_set = with_ability(permanent.ability_set, self.ability)

    @property
    def grants_static(self) -> bool:
        return isinstance(self.ability, Static)

    def phrase(self, lasting: bool) -> str:
        text = self.ability.words().replace(": ~", ": It").replace("~’s", "its").replace("~", "it")
        is_keyword = not text.endswith((".", "”"))
        return f"{'have' if lasting else 'gain'} {text[0].lower() + text[1:] if is_keyword else f'“{text}”'}"


class BorrowsAbilities(Change):
    """All the activated abilities of some cards."""

    cards: Ref
    layer = ABILITY_LAYER

    def apply(self, game: State, scope: Scope, permanent: GameObject) -> None:
        for card in self.cards.objects(game, scope):
            for ability in (*card.ability_set.activated, *card.ability_set.mana):
                if isinstance(ability, Activated | Mana) and ability.zone == BATTLEFIELD:
                    permanent.ability_set = with_ability(permanent.ability_set, ability)

    def phrase(self, lasting: bool) -> str:
        return f"have all activated abilities of {self.cards.words()}"


class _NoAbilities(Change):
    """The loss of all abilities."""

    layer = ABILITY_LAYER
    removes_abilities = True
    steady = True

    def apply(self, game: State, scope: Scope, permanent: GameObject) -> None:
        permanent.ability_set, permanent.keywords = NO_ABILITIES, 0

    @property
    def lean(self) -> int:
        return -1

    def phrase(self, lasting: bool) -> str:
        return "lose all abilities"


class AlsoIs(Change):
    """More types and subtypes."""

    types: int
    subtypes: tuple[str, ...] = ()
    layer = TYPE_LAYER
    steady = True

    def apply(self, game: State, scope: Scope, permanent: GameObject) -> None:
        permanent.types |= self.types
        permanent.subtypes += tuple(subtype for subtype in self.subtypes if subtype not in permanent.subtypes)
        for subtype in self.subtypes:
            if subtype in BASIC_TYPE and not any(
                mana.is_plain and mana.mask & BASIC_TYPE[subtype] for mana in permanent.ability_set.mana
            ):
                permanent.ability_set = with_ability(permanent.ability_set, _BASIC_MANA[subtype])  # 305.6

    def phrase(self, lasting: bool) -> str:
        return f"{self._being(lasting)} as well"

    def _being(self, lasting: bool) -> str:
        supertypes, types = (
            [name.lower() for name in names_of(self.types & part, TYPE_NAMES)]
            for part in (~CARD_TYPES, CARD_TYPES)
        )
        kind = " ".join([*supertypes, *self.subtypes, *types])
        return f"{'are' if lasting else 'become'} {article(kind) if types or self.subtypes else kind}"


class Becomes(AlsoIs):
    """Card types or subtypes in place of those that it had (205.1a).

    With no `types` it keeps its own. The `subtypes` replace only others of their card type.
    """

    def apply(self, game: State, scope: Scope, permanent: GameObject) -> None:
        if self.types:
            permanent.types = permanent.types & ~CARD_TYPES | self.types
        replaced = {types_with(subtype) for subtype in self.subtypes}
        permanent.subtypes = tuple(
            each
            for each in permanent.subtypes
            if types_with(each) & permanent.types and types_with(each) not in replaced
        )
        if not permanent.types & IS_CREATURE or any(kind & IS_CREATURE for kind in replaced):
            permanent.keywords &= ~CHANGELING
        super().apply(game, scope, permanent)

    def phrase(self, lasting: bool) -> str:
        return self._being(lasting)


class BecomesBasic(Becomes):
    """Basic land types in place of its land types, which costs it all its printed abilities (305.7)."""

    removes_abilities = True

    def apply(self, game: State, scope: Scope, permanent: GameObject) -> None:
        permanent.ability_set, permanent.keywords = NO_ABILITIES, 0
        super().apply(game, scope, permanent)

    @property
    def lean(self) -> int:
        return -1


class IsNot(Change):
    """The loss of some types, and of the subtypes that went with them."""

    types: int
    layer = TYPE_LAYER
    steady = True

    def apply(self, game: State, scope: Scope, permanent: GameObject) -> None:
        permanent.types &= ~self.types
        permanent.subtypes = tuple(each for each in permanent.subtypes if types_with(each) & permanent.types)

    def phrase(self, lasting: bool) -> str:
        return f"are not {article(listed(names_of(self.types, TYPE_NAMES), 'or').lower())}"


class AlsoColoured(Change):
    """More colours."""

    colours: int
    layer = COLOUR_LAYER
    steady = True

    def apply(self, game: State, scope: Scope, permanent: GameObject) -> None:
        permanent.colours |= self.colours

    def phrase(self, lasting: bool) -> str:
        return f"are also {listed(NAME[colour] for colour in bits(self.colours))}"


class Loses(Change):
    """The loss of some keywords. Hexproof takes each "hexproof from" with it (702.11e)."""

    keywords: int
    layer = ABILITY_LAYER
    steady = True

    def apply(self, game: State, scope: Scope, permanent: GameObject) -> None:
        permanent.keywords &= ~self.keywords
        if self.keywords & HEXPROOF and permanent.ability_set.guards:
            permanent.ability_set = _without_hexproof(permanent.ability_set)

    @property
    def lean(self) -> int:
        return 1 if self.keywords == DEFENDER else -1

    def phrase(self, lasting: bool) -> str:
        return f"lose {listed(names_of(self.keywords, KEYWORD_NAMES))}"


@lru_cache(maxsize=256)
def _without_hexproof(abilities: AbilitySet) -> AbilitySet:
    return AbilitySet(tuple(each for each in abilities.abilities if not isinstance(each, HexproofFrom)))


class _Switched(Change):
    """Power and toughness change places (613.4d)."""

    layer = SWITCH_LAYER
    steady = True

    def apply(self, game: State, scope: Scope, permanent: GameObject) -> None:
        permanent.power, permanent.toughness = permanent.toughness, permanent.power

    @property
    def lean(self) -> int:
        return 0

    def phrase(self, lasting: bool) -> str:
        return "have its power and toughness switched"


class ControlledBy(Change):
    """Control by a player, for as long as they are in the game (800.4a)."""

    who: Ref
    seat: int | None = None  # who that was, as the effect began
    layer = CONTROL_LAYER
    steady = True

    def fixed(self, game: State, scope: Scope) -> Change:
        return ControlledBy(self.who, next(iter(self.who.ids(game, scope)), NOBODY))

    def apply(self, game: State, scope: Scope, permanent: GameObject) -> None:
        for seat in self.who.ids(game, scope) if self.seat is None else (self.seat,):
            if seat in game.seating.playing and permanent.zone == BATTLEFIELD:
                permanent.controller = seat

    @property
    def lean(self) -> int:
        return -1

    def phrase(self, lasting: bool) -> str:
        return f"are controlled by {self.who.words()}"


class _Individually(Change):
    """A change whose numbers are read of each object in turn, which is under `key` meanwhile."""

    change: Change
    key: str
    steady = True

    def apply(self, game: State, scope: Scope, permanent: GameObject) -> None:
        before = game.memory
        game.memory = {**before, (scope.id, self.key): (permanent.id,)}
        self.change.apply(game, scope, permanent)
        game.memory = before

    @property
    def lean(self) -> int:
        return self.change.lean

    def phrase(self, lasting: bool) -> str:
        return self.change.phrase(lasting)


class BoostEach(_Individually):
    layer = BOOST_LAYER


class BaseSizeOfEach(_Individually):
    layer = BASE_LAYER


class CopyOf(Change):
    """Being a copy of `what`, as that is when the effect begins (707.2)."""

    what: Ref
    face: Definition | None = None
    layer = COPY_LAYER

    def fixed(self, game: State, scope: Scope) -> Change:
        return CopyOf(self.what, next((permanent.face for permanent in self.what.objects(game, scope)), None))

    def apply(self, game: State, scope: Scope, permanent: GameObject) -> None:
        if self.face:
            take_face(permanent, self.face)

    def phrase(self, lasting: bool) -> str:
        return f"become a copy of {self.what.words()}"


SWITCHED = _Switched()
LOSES_ALL_ABILITIES = _NoAbilities()
