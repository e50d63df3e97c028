"""Objects by description. A filter is every object that fits it: `CREATURE.yours` is all your creatures."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Self

from kg.duel.english import agreeing, article, listed, plural
from kg.duel.language import ANYTHING, Number, Quality, Ref
from kg.duel.objects import GameObject, Scope
from kg.duel.places import BATTLEFIELD, COMMAND, EXILE, GRAVEYARD, HAND, STACK
from kg.duel.state import State
from kg.duel.targets import Target
from kg.duel.traits import (
    IS_ARTIFACT,
    IS_BASIC,
    IS_CREATURE,
    IS_ENCHANTMENT,
    IS_INSTANT,
    IS_LAND,
    IS_PERMANENT,
    IS_PLANESWALKER,
    IS_SORCERY,
    IS_TOKEN,
    TYPE_NAMES,
    names_of,
)
from kg.duel.vocabulary.refs import EACH_PLAYER, OPPONENT, YOU, AnyOf, possessive

_ADJECTIVE = re.compile(r"that is ([a-z-]+(?: or [a-z-]+)?)")  # a quality that can stand before its noun


def _is_source(game: State, scope: Scope, obj: GameObject) -> bool:
    """To a permanent, "another spell" is not the spell that it was."""
    return obj.id == scope.source or (obj.zone == STACK and game.became.get(obj.id) == scope.source)


class Filter(Ref):
    """Objects in `zone` with one of `types`, all of `also` and none of `non`. 0 for `types` is any."""

    types: int = 0
    also: int = 0
    non: int = 0
    subtype: str = ""
    zone: str = BATTLEFIELD
    whose: Ref | None = None  # their controller, or off the battlefield and the stack their owner
    excludes_self: bool = False
    pool: Ref | None = None  # where they are looked for, in place of a zone
    qualities: tuple[Quality, ...] = ()

    @property
    def yours(self) -> Self:
        return replace(self, whose=YOU)

    @property
    def theirs(self) -> Self:
        return replace(self, whose=OPPONENT)

    @property
    def other(self) -> Self:
        return replace(self, excludes_self=True)

    @property
    def spell(self) -> Self:
        return replace(self, zone=STACK)

    @property
    def in_your_graveyard(self) -> Self:
        return replace(self, zone=GRAVEYARD, whose=YOU)

    @property
    def in_your_hand(self) -> Self:
        return replace(self, zone=HAND, whose=YOU)

    @property
    def card(self) -> Self:
        """As a card, for an effect that says where to look."""
        return replace(self, zone="")

    def of(self, player: Ref) -> Self:
        return replace(self, whose=player)

    def among(self, pool: Ref) -> Self:
        return replace(self, pool=pool, zone="")

    def that_is(self, types: int) -> Self:
        return replace(self, also=self.also | types)

    def but_not(self, types: int) -> Self:
        return replace(self, non=self.non | types)

    def where(self, *qualities: Quality) -> Self:
        return replace(self, qualities=self.qualities + qualities)

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        """Whether an object is as described, whatever its zone and whoever has it."""
        types = obj.types
        if (self.types and not types & self.types) or types & self.non or types & self.also != self.also:
            return False
        if (self.subtype and not obj.has_subtype(self.subtype)) or (
            self.excludes_self and _is_source(game, scope, obj)
        ):
            return False
        for quality in self.qualities:  # noqa: SIM110 (a generator costs more, for every object)
            if not quality.fits(game, scope, obj):
                return False
        return True

    def objects(self, game: State, scope: Scope) -> list[GameObject]:
        seats = self.whose.ids(game, scope) if self.whose else game.seats
        if self.pool:
            found = [obj for obj in self.pool.objects(game, scope) if obj.controller in seats]
        elif self.zone == BATTLEFIELD:
            found = []
            for seat in seats:
                found += game.players[seat].battlefield
        elif self.zone == STACK:
            found = [
                game.live[item.id] for item in game.stack if not item.ability and item.controller in seats
            ]
        else:
            found = []
            for seat in seats:
                found += game.players[seat].zone(self.zone)
        if types := self.types:
            found = [obj for obj in found if obj.types & types]
        if self.also or self.non or self.subtype or self.excludes_self or self.qualities:
            return [obj for obj in found if self.fits(game, scope, obj)]
        return found

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        if self.pool:  # a token that has ceased to exist still counts among what was sacrificed
            return [one for one in self.pool.ids(game, scope) if self._is_described(game, scope, one)]
        return [obj.id for obj in self.objects(game, scope)]

    def _is_described(self, game: State, scope: Scope, one: int) -> bool:
        obj = game.find(one)
        if (
            obj is None
            or not self.fits(game, scope, obj)
            or (one not in game.live and not obj.types & IS_TOKEN)
        ):
            return False
        return not self.whose or self.whose.includes(game, scope, obj.controller)

    def includes(self, game: State, scope: Scope, one: int) -> bool:
        obj = game.live.get(one) or game.gone.get(one)
        if obj is None or (self.zone and obj.zone != self.zone) or not self.fits(game, scope, obj):
            return False
        if self.pool and not self.pool.includes(game, scope, one):
            return False
        return not self.whose or self.whose.includes(game, scope, obj.controller)

    def noun(self, many: bool = False) -> str:
        """Adjectives, then what it is, then where it is and the qualities that have no adjective."""
        if self.pool and len(self.qualities) == 1 and isinstance(was := self.qualities[0], Was):
            return f"{was.kind.noun(many)} {self._place()}"
        kinds = [each for each in self.qualities if isinstance(each, AnyKind) and each.names(self)]
        adjectives = {
            each: _ADJECTIVE.fullmatch(each.words()) for each in self.qualities if each not in kinds
        }
        words = ["other"] * self.excludes_self + [found[1] for found in adjectives.values() if found]
        words += [kinds[0].names(self)] if kinds else self.kind_words()
        words += self._class_words(bool(words and (kinds or self.kind_words())))
        words[-1] = plural(words[-1]) if many else words[-1]
        rest = [*kinds[1:], *(each for each, found in adjectives.items() if not found)]
        return " ".join(
            filter(None, [*words, self._place(), *(agreeing(each.words(), many) for each in rest)])
        )

    def kind_words(self) -> list[str]:
        is_card = self.zone not in (BATTLEFIELD, STACK)
        words = ["non" + name.lower() for name in names_of(self.non & ~(IS_TOKEN * is_card), TYPE_NAMES)]
        words += [name.lower() for name in names_of(self.also & ~IS_TOKEN, TYPE_NAMES)]
        words += [self.subtype] * bool(self.subtype)
        if self.types == IS_PERMANENT:
            words += ["permanent"] * (not self.subtype and not self.also & IS_TOKEN)
        elif self.types:
            words.append(listed((name.lower() for name in names_of(self.types, TYPE_NAMES)), "or"))
        return words + ["token"] * bool(self.also & IS_TOKEN)

    def _class_words(self, is_named: bool) -> list[str]:
        if self.zone == BATTLEFIELD:
            return [] if is_named else ["permanent"]
        return ["spell" if self.zone == STACK else "card"]

    def _place(self) -> str:
        if self.pool:
            return f"{self.whose.does('own')} {self.pool.as_pool()}" if self.whose else self.pool.as_pool()
        if self.zone in (BATTLEFIELD, STACK, ""):
            return self.whose.does("control") if self.whose else ""
        if self.whose:
            return f"in {possessive(self.whose, self.zone)}"
        return {HAND: "", EXILE: "in exile"}.get(self.zone, f"in any {self.zone}")

    def one(self) -> str:
        return article(self.noun())

    def as_pool(self) -> str:
        return f"among the {self.noun(many=True)}"

    def reads(self) -> Iterable[str | int]:
        return (
            (self.types or IS_PERMANENT,)
            if self.zone == BATTLEFIELD
            else (GRAVEYARD if self.zone == GRAVEYARD else ANYTHING,)
        )

    def words(self) -> str:
        return f"each {self.noun().replace('creature or planeswalker', 'creature and planeswalker')}"


class Source(Filter):
    """Objects anywhere, as what deals damage or has an ability."""

    def _class_words(self, is_named: bool) -> list[str]:
        return ["source"]


class WholeZone(Filter):
    """All the cards in a zone, by its name."""

    def as_pool(self) -> str:
        return f"in {self.words()}"

    def words(self) -> str:
        if self.zone == COMMAND:
            return "the command zone"
        return possessive(self.whose, self.zone) if self.whose else f"all {plural(self.zone)}"


class AnyKind(Quality):
    """It fits one of these, whatever its zone."""

    kinds: tuple[Filter, ...]
    called: str = ""

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return any(kind.fits(game, scope, obj) for kind in self.kinds)

    def reads(self) -> Iterable[str | int]:
        return ()

    def names(self, within: Filter) -> str:
        """Its kinds as the noun of a filter that says nothing else of them: "Plains or Island"."""
        if self.called or within.also or within.non or within.subtype:
            return ""
        kinds = [replace(kind, zone=within.zone, whose=None, pool=None) for kind in self.kinds]
        nouns = [
            kind.noun().removesuffix(" " + kind._place()).removesuffix(" card").removesuffix(" spell")
            for kind in kinds
        ]
        if any(not _ADJECTIVE.fullmatch(each.words()) for kind in kinds for each in kind.qualities):
            return ""
        last = nouns[-1].rpartition(" ")[2]
        if all(noun.endswith(" " + last) for noun in nouns):  # "attacking or blocking creature"
            nouns[:-1] = [noun.removesuffix(" " + last) for noun in nouns[:-1]]
        is_whole = not within.types or all(kind.types and not kind.types & ~within.types for kind in kinds)
        return listed(nouns, "or") if is_whole else ""

    def words(self) -> str:
        kinds = (
            replace(kind, zone=BATTLEFIELD, types=kind.types or IS_PERMANENT, non=kind.non & ~IS_TOKEN)
            for kind in self.kinds
        )
        return self.called or f"that is {listed((kind.one() for kind in kinds), 'or')}"


class Was(Quality):
    """It fitted this before it left the battlefield or the stack."""

    kind: Filter

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        earlier = (game.gone[old] for old, new in game.became.items() if new == obj.id and old in game.gone)
        was, whose = next((each for each in earlier if each.zone == self.kind.zone), obj), self.kind.whose
        return self.kind.fits(game, scope, was) and (not whose or whose.includes(game, scope, was.controller))

    def words(self) -> str:
        return f"that was {self.kind.one()}"


def of_subtype(name: str) -> Filter:
    """Permanents of a subtype, such as Forest or Angel."""
    return Filter(IS_PERMANENT, subtype=name)


def any_target() -> Target:
    return Target(AnyOf((CREATURE_OR_PLANESWALKER, EACH_PLAYER)), called="any target")


def up_to(most: Number, what: Ref) -> Target:
    return Target(what, 0, most)


CARD = Filter(zone="")
SPELL = Filter(zone=STACK)
PERMANENT = Filter(IS_PERMANENT)
NONLAND_PERMANENT = PERMANENT.but_not(IS_LAND)
ARTIFACT = Filter(IS_ARTIFACT)
CREATURE = Filter(IS_CREATURE)
ENCHANTMENT = Filter(IS_ENCHANTMENT)
LAND = Filter(IS_LAND)
BASIC_LAND = LAND.that_is(IS_BASIC)
PLANESWALKER = Filter(IS_PLANESWALKER)
CREATURE_OR_PLANESWALKER = Filter(IS_CREATURE | IS_PLANESWALKER)
INSTANT_OR_SORCERY = Filter(IS_INSTANT | IS_SORCERY)
NONCREATURE_SPELL = SPELL.but_not(IS_CREATURE)
