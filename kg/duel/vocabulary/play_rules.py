"""Static abilities that change what spells and abilities cost, and what may be played, whence and when."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from kg.duel.abilities import MANA_ABILITY, SPECIAL_ACTION, Activated, Mana, Price
from kg.duel.ability_set import with_ability
from kg.duel.definition import Definition
from kg.duel.english import capital, listed, sentence
from kg.duel.language import Ability, Condition, Number, Ref, value_of
from kg.duel.objects import GameObject, Imposed, SpellObject
from kg.duel.places import BEGIN_COMBAT, END_COMBAT, HAND, STACK
from kg.duel.rules.imposing import use_up
from kg.duel.rules.plays import is_sorcery_time
from kg.duel.state import State
from kg.duel.targets import aims_at_a_target
from kg.duel.traits import IS_LAND, KEYWORD_NAMES, RULE_PHRASES, names_of
from kg.duel.vocabulary.filters import SPELL, Filter
from kg.duel.vocabulary.payments import UsingUp
from kg.duel.vocabulary.refs import YOU
from kg.duel.ways import ANY_MANA, AS_USUAL, FREELY, PlayRule, Total, Way


class _AboutSpells(PlayRule):
    """A rule for the `spells` that `who` casts."""

    who: Ref
    spells: Filter

    @cached_property
    def by_target(self) -> bool:
        return aims_at_a_target(self.spells)

    def bears_on(self, game: State, source: GameObject, seat: int, face: Definition) -> bool:
        spells = self.spells
        if face.types & spells.non or (spells.types and not face.types & spells.types):
            return False
        return self.who.includes(game, source, seat)

    def bears_on_abilities(self, game: State) -> bool:
        return False

    def concerns(self, game: State, source: GameObject, spell: GameObject, during: Condition | None) -> bool:
        return (
            self.who.includes(game, source, spell.controller)
            and self.spells.fits(game, source, spell)
            and (not during or during.holds(game, source))
        )

    def notice(self, game: State, source: GameObject, spell: SpellObject) -> None:
        """One that was imposed with a limit is for the next spell only."""
        if (
            isinstance(source, Imposed)
            and source.id in game.live
            and self.concerns(game, source, spell, None)
        ):
            use_up(game, source, 1)

    def said(self, clause: str, during: Condition | None) -> str:
        return sentence(f"as long as {during.words()}, {clause}" if during else clause)

    @property
    def those(self) -> str:
        return f"{self.spells.noun(many=True)} that {self.who.does('cast')}"


class SpellsCost(_AboutSpells):
    """Some spells cost `who` so many times `each` more, or below zero less."""

    more: Number
    each: Price = Price("{1}")
    during: Condition | None = None
    only_coloured: bool = False  # a coloured reduction never comes off the generic mana

    def adjust(self, game: State, source: GameObject, spell: SpellObject, total: Total) -> None:
        if self.concerns(game, source, spell, self.during):
            total.change(self.each, value_of(self.more, game, source), self.only_coloured)

    def words(self) -> str:
        each = self.each.words()
        if not isinstance(self.more, int):
            words = self.more.words()
            way = "less" if words.startswith("minus ") else "more"
            change = f"{each} {way}, times {words.removeprefix('minus ')}"
        else:
            change = f"{{{abs(self.more)}}}" if each == "{1}" else each * abs(self.more)
            change += " more" if self.more > 0 else " less"
        return self.said(f"{self.spells.noun(many=True)} cost {self.who.words()} {change}", self.during)


class SpellsCostAtLeast(_AboutSpells):
    """Spells that would cost less mana than this cost this much."""

    least: int
    during: Condition | None = None

    def adjust(self, game: State, source: GameObject, spell: SpellObject, total: Total) -> None:
        if self.concerns(game, source, spell, self.during):
            total.least = max(total.least, self.least)

    def words(self) -> str:
        return self.said(f"{self.those} cost at least {self.least} mana", self.during)


class AnyManaForSpells(_AboutSpells):
    """Mana of any colour pays for some spells, or of `any_type` for their {C} too."""

    any_type: bool = False
    during: Condition | None = None

    def adjust(self, game: State, source: GameObject, spell: SpellObject, total: Total) -> None:
        if self.concerns(game, source, spell, self.during):
            total.any_mana = True
            total.any_type |= self.any_type

    def words(self) -> str:
        kind = "type" if self.any_type else "colour"
        return self.said(f"mana of any {kind} pays for {self.those}", self.during)


class SpellsHave(_AboutSpells):
    """Spells have keywords such as flash and convoke, and abilities such as storm and affinity."""

    keywords: int = 0
    abilities: tuple[Ability, ...] = ()
    during: Condition | None = None

    def shape(self, game: State, source: GameObject, spell: SpellObject) -> None:
        is_for_later = spell.zone == STACK and isinstance(source, Imposed) and source.left is not None
        if not is_for_later and self.concerns(game, source, spell, self.during):
            spell.keywords |= self.keywords
            for ability in self.abilities:
                spell.ability_set = with_ability(spell.ability_set, ability)

    def words(self) -> str:
        has = names_of(self.keywords, KEYWORD_NAMES) + [f"“{each.words()}”" for each in self.abilities]
        phrases = [f"have {listed(has)}"] if has else []
        return self.said(
            f"{self.those} {listed(phrases + names_of(self.keywords, RULE_PHRASES))}", self.during
        )


class CastsInstead(_AboutSpells):
    """Spells may be cast for an alternative cost: only from a hand, if that is the way's zone."""

    way: Way
    during: Condition | None = None
    once_a_turn: bool = False

    def other_cost(self, game: State, source: GameObject, spell: SpellObject) -> Way | None:
        if self.way.zone not in ("", spell.zone) or self in source.used:
            return None
        if not self.concerns(game, source, spell, self.during):
            return None
        return _limited(self.way, source.id, self) if self.once_a_turn else self.way

    def words(self) -> str:
        price = self.way.price
        cost = "for free" if not price or price.is_free else f"for {price.words()}"
        clause = f"{self.who.does('may cast')} {self.spells.noun(many=True)} {cost}"
        clause = "from your hand, " * (self.way.zone == HAND) + clause
        return self.said("once each turn, " * self.once_a_turn + clause, self.during)


FREE_FROM_HAND = replace(FREELY, zone=HAND)


def casts_for_free(spells: Filter) -> CastsInstead:
    """You may cast these spells from your hand without paying their mana costs."""
    return CastsInstead(YOU, spells, FREE_FROM_HAND)


class CantCast(_AboutSpells):
    """Players can't cast some spells, or if it is `but_as_sorceries` only when they could cast a sorcery."""

    during: Condition | None = None  # read against the source
    when: Condition | None = None  # read against the spell, whose caster is "you"
    but_as_sorceries: bool = False

    def forbids(
        self, game: State, source: GameObject, obj: GameObject, ability: Activated | Mana | None
    ) -> bool:
        if ability or not self.concerns(game, source, obj, self.during):
            return False
        if self.but_as_sorceries and is_sorcery_time(game, obj.controller) and not game.work:
            return False
        return not self.when or self.when.holds(game, obj)

    def words(self) -> str:
        clause = f"""{self.who.does("can't cast")} {self.spells.noun(many=True)}"""
        clause += " but when they could cast a sorcery" * self.but_as_sorceries
        return self.said(
            f"{clause} once, for them, {self.when.words()}" if self.when else clause, self.during
        )


class MayPlayFrom(PlayRule):
    """You may play those faces of some `cards` that fit `faces`, in a `way`."""

    cards: Ref
    faces: Filter = SPELL
    way: Way = AS_USUAL
    during: Condition | None = None
    once_a_turn: bool = False

    def lends(self, game: State, source: GameObject, seat: int) -> Sequence[int]:
        if seat != source.controller or self in source.used:
            return ()
        return self.cards.ids(game, source) if not self.during or self.during.holds(game, source) else ()

    def lent_way(self, game: State, source: GameObject, spell: GameObject) -> Way | None:
        if not self.faces.fits(game, source, spell) or (spell.types & IS_LAND and not self.way.lands):
            return None
        return _limited(self.way, source.id, self) if self.once_a_turn else self.way

    def words(self) -> str:
        verb = "play" if self.way.lands else "cast"
        source = self.cards.words().removeprefix("each card in ")
        clause = f"you may {verb} {self.faces.noun(many=True)} from {source}{self.way.suffix}"
        clause = "once each turn, " * self.once_a_turn + clause + self.way.terms()
        return sentence(f"as long as {self.during.words()}, {clause}" if self.during else clause)


@lru_cache(maxsize=256)
def _limited(way: Way, source: int, rule: MayPlayFrom | CastsInstead) -> Way:
    using = Price(payments=(UsingUp(source, rule),))
    return replace(way, extra=way.extra + using if way.extra else using)


class CastsWhatItExiled(PlayRule):
    """While a condition holds, you may cast the card that this exiled, with any mana."""

    during: Condition

    def lends(self, game: State, source: GameObject, seat: int) -> Sequence[int]:
        if seat != source.controller or not self.during.holds(game, source):
            return ()
        return [link.card for link in game.links if link.source == source.id]

    def lent_way(self, game: State, source: GameObject, spell: GameObject) -> Way | None:
        return ANY_MANA

    def words(self) -> str:
        return (
            f"As long as {self.during.words()}, you may cast the card that ~ exiled, with mana of any type."
        )


class MoreLands(PlayRule):
    """Players may play so many more lands on each of their turns."""

    amount: int = 1
    who: Ref = YOU

    def more_lands(self, game: State, source: GameObject, seat: int) -> int:
        return self.amount if self.who.includes(game, source, seat) else 0

    def words(self) -> str:
        return sentence(self.who.does(f"may play {self.amount} more land{'s' * (self.amount > 1)} a turn"))


class AbilitiesCost(PlayRule):
    """The activated abilities of `what`, or those of them of one `keyword`, cost more, or below zero less."""

    what: Ref
    more: Number
    keyword: str = ""
    least: int = 0  # the mana that a reduction leaves
    spares_mana: bool = False  # it doesn't apply to mana abilities

    def adjust_ability(
        self, game: State, source: GameObject, obj: GameObject, ability: Activated, total: Total
    ) -> None:
        fits = self.keyword in ("", ability.keyword) and self.what.includes(game, source, obj.id)
        if fits and not (ability.at_once == MANA_ABILITY and self.spares_mana):
            total.change(_ONE, value_of(self.more, game, source))
            total.least = max(total.least, min(self.least, ability.price.cost.least_mana))

    def words(self) -> str:
        more = self.more
        change = (
            f"{{{abs(more)}}} {'more' if more > 0 else 'less'}" if isinstance(more, int) else more.words()
        )
        floor = f", but no less than {self.least} mana" * bool(self.least)
        return (
            f"{capital(self.keyword or 'activated')} abilities of {self.what.words()} cost {change}{floor}."
        )


_ONE = Price("{1}")


class AnyManaForAbilities(PlayRule):
    """Mana of any colour pays for the abilities of `what` that you activate."""

    what: Ref

    def adjust_ability(
        self, game: State, source: GameObject, obj: GameObject, ability: Activated, total: Total
    ) -> None:
        if obj.controller == source.controller and ability.at_once != SPECIAL_ACTION:
            total.any_mana |= self.what.includes(game, source, obj.id)

    def words(self) -> str:
        return f"Mana of any colour pays for the abilities of {self.what.words()}."


class CantActivate(PlayRule):
    """The activated abilities of `what` can't be activated, other than mana abilities if it `spares_mana`."""

    what: Ref
    spares_mana: bool = False
    during: Condition | None = None

    @property
    def stops_mana(self) -> bool:
        return not self.spares_mana

    def forbids(
        self, game: State, source: GameObject, obj: GameObject, ability: Activated | Mana | None
    ) -> bool:
        if not ability or (self.spares_mana and _makes_mana(ability)):
            return False
        return self.what.includes(game, source, obj.id) and (
            not self.during or self.during.holds(game, source)
        )

    def words(self) -> str:
        clause = f"activated abilities of {self.what.words()} can't be activated"
        clause += ", other than for mana" * self.spares_mana
        return sentence(f"as long as {self.during.words()}, {clause}" if self.during else clause)


def _makes_mana(ability: Activated | Mana | None) -> bool:
    return isinstance(ability, Mana) or bool(ability and ability.at_once == MANA_ABILITY)


class QuickAbilities(PlayRule):
    """The loyalty abilities of `what`, or those of a `keyword`, may be activated as instants are cast."""

    what: Ref
    keyword: str = ""
    during: Condition | None = None

    def hastens(self, game: State, source: GameObject, obj: GameObject, ability: Activated) -> bool:
        fits = self.keyword == ability.keyword if self.keyword else ability.price.loyalty is not None
        holds = not self.during or self.during.holds(game, source)
        return fits and holds and self.what.includes(game, source, obj.id)

    def words(self) -> str:
        abilities = f"{self.keyword or 'loyalty'} abilities of {self.what.words()}"
        clause = f"you may activate {abilities} whenever you could cast an instant"
        return sentence(f"as long as {self.during.words()}, {clause}" if self.during else clause)


class NoPlaysInCombat(PlayRule):
    """Nobody can cast spells or activate abilities during combat."""

    def bears_on(self, game: State, source: GameObject, seat: int, face: Definition) -> bool:
        return self.bears_on_abilities(game)

    def bears_on_abilities(self, game: State) -> bool:
        return BEGIN_COMBAT <= game.step <= END_COMBAT

    def forbids(
        self, game: State, source: GameObject, obj: GameObject, ability: Activated | Mana | None
    ) -> bool:
        return BEGIN_COMBAT <= game.step <= END_COMBAT and not _makes_mana(ability)

    def words(self) -> str:
        return "During combat, nobody can cast spells or activate abilities, other than for mana."


class SplitSecond(PlayRule):
    """These spells, or with None its own, have split second (702.61)."""

    spells: Filter | None = None

    @property
    def on_stack(self) -> bool:
        return self.spells is None

    def bears_on(self, game: State, source: GameObject, seat: int, face: Definition) -> bool:
        return self.bears_on_abilities(game)

    def bears_on_abilities(self, game: State) -> bool:
        return bool(game.stack)

    def forbids(
        self, game: State, source: GameObject, obj: GameObject, ability: Activated | Mana | None
    ) -> bool:
        holds = self.spells.objects(game, source) if self.spells else isinstance(source, SpellObject)
        return bool(holds) and not _makes_mana(ability)

    def words(self) -> str:
        return sentence(self.spells.does("have split second")) if self.spells else "Split second"
