"""What continuous effects do to permanents."""

from kg.duel.ability_set import NO_ABILITIES, with_ability
from kg.duel.definition import Definition
from kg.duel.english import article, listed
from kg.duel.language import (
    ABILITY_LAYER,
    BASE_LAYER,
    BOOST_LAYER,
    COPY_LAYER,
    DEFINING_LAYER,
    RULE_LAYER,
    TYPE_LAYER,
    Ability,
    Change,
    Number,
    Ref,
    value_of,
)
from kg.duel.objects import GameObject, Scope
from kg.duel.rules.layers import counter_bonus, take_face
from kg.duel.state import State
from kg.duel.traits import (
    CANT_ATTACK,
    CANT_BLOCK,
    EXILED_IF_IT_DIES,
    KEYWORD_NAMES,
    RULE_PHRASES,
    STAYS_TAPPED,
    TYPE_NAMES,
    names_of,
)
from kg.duel.vocabulary.amounts import Scaled


def _figures(power: Number, toughness: Number, sign: str) -> str:
    """`+2/+0`, or `+X/+0 (X is …)`."""
    figures: list[str] = []
    notes: list[str] = []
    for number in (power, toughness):
        if isinstance(number, int):
            figures.append(f"{number:{sign}d}")
        else:
            letter = "XY"[len(notes)]
            figures.append(sign.strip("-") + letter)
            notes.append(f"{letter} is {number.words()}")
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


class BaseSize(Change):
    """A base power and toughness."""

    power: Number
    toughness: Number
    layer = BASE_LAYER
    steady = True

    def apply(self, game: State, scope: Scope, permanent: GameObject) -> None:
        power, toughness, _ = counter_bonus(permanent)
        permanent.power = value_of(self.power, game, scope) + power
        permanent.toughness = value_of(self.toughness, game, scope) + toughness

    def fixed(self, game: State, scope: Scope) -> Change:
        return BaseSize(value_of(self.power, game, scope), value_of(self.toughness, game, scope))

    @property
    def lean(self) -> int:
        return -1 if self.toughness in (0, 1) else 1

    def phrase(self, lasting: bool) -> str:
        return f"have base power and toughness {_figures(self.power, self.toughness, '-')}"


class DefinedSize(BaseSize):
    """The power and toughness of a card that prints a * for them (604.3)."""

    layer = DEFINING_LAYER

    def phrase(self, lasting: bool) -> str:
        return f"are {_figures(self.power, self.toughness, '-')}"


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
        return -1 if self.keywords & (CANT_ATTACK | CANT_BLOCK | STAYS_TAPPED | EXILED_IF_IT_DIES) else 1


class HasAbility(Change):
    """Any ability but a `Static`, whose own layer may have passed."""

    ability: Ability
    layer = ABILITY_LAYER
    steady = True

    def apply(self, game: State, scope: Scope, permanent: GameObject) -> None:
        permanent.ability_set = with_ability(permanent.ability_set, self.ability)

    def phrase(self, lasting: bool) -> str:
        text = self.ability.words().replace(": ~", ": It").replace("~", "it")
        return f"{'have' if lasting else 'gain'} “{text}”"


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

    def phrase(self, lasting: bool) -> str:
        words = [*self.subtypes, *(name.lower() for name in names_of(self.types, TYPE_NAMES))]
        return f"{'are' if lasting else 'become'} also {article(' '.join(words))}"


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


LOSES_ALL_ABILITIES = _NoAbilities()
