"""What can't be targeted, blocked, damaged or attached to, and by what (702.11, 702.16, 702.18)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kg.duel.english import listed
from kg.duel.language import Ability, Ref, Standing
from kg.duel.places import BATTLEFIELD
from kg.duel.traits import HEXPROOF, HEXPROOF_FROM_OWN_COLOURS, KEYWORD_NAMES, SHROUD, names_of

if TYPE_CHECKING:
    from kg.duel.objects import GameObject, Scope
    from kg.duel.state import State

# The keywords that may stop targeting. So may `AbilitySet.guards`.
GUARDED = HEXPROOF | SHROUD | HEXPROOF_FROM_OWN_COLOURS


class Guard(Ability):
    """An ability against the sources that fit `against`, a filter with no zone."""

    against: Ref
    quality: str  # what follows "from"


class HexproofFrom(Guard):
    """Opponents' spells and abilities of these sources can't target it (702.11d)."""

    def words(self) -> str:
        return f"Hexproof from {self.quality}"


class Protection(Guard):
    """These sources can't damage, enchant, equip, block or target it."""

    spared: tuple[int, ...] = ()  # attachments that stay on all the same

    def words(self) -> str:
        return f"Protection from {self.quality}"


class PlayersHave(Standing):
    """Players have hexproof or shroud, or guards."""

    who: Ref
    keywords: int = 0
    guards: tuple[Guard, ...] = ()

    def clause(self) -> str:
        names = [*names_of(self.keywords, KEYWORD_NAMES), *(guard.words().lower() for guard in self.guards)]
        return self.who.does(f"have {listed(names)}")


class CantBeTargeted(Standing):
    """The spells and abilities of some players can't target these. It isn't an ability of theirs."""

    what: Ref
    by: Ref

    def clause(self) -> str:
        return self.what.does(f"can't be targeted by {self.by.words()}")


def _defences(game: State, one: int) -> list[tuple[Scope, int, tuple[Guard, ...]]]:
    """The keywords and guards of a permanent or player, each with what they are read against."""
    if obj := game.live.get(one):
        return [(obj, obj.keywords, obj.ability_set.guards)] if obj.zone == BATTLEFIELD else []
    rules = game.in_force(PlayersHave)
    return [
        (source, rule.keywords, rule.guards) for source, rule in rules if rule.who.includes(game, source, one)
    ]


def is_protected(game: State, one: int, source: GameObject) -> bool:
    """Whether a permanent or player has protection from a source."""
    return any(
        isinstance(guard, Protection)
        and source.id not in guard.spared
        and guard.against.describes(game, scope, source)
        for scope, _, guards in _defences(game, one)
        for guard in guards
    )


class Exposed(Standing):
    """Hexproof doesn't protect these permanents, and their ward abilities don't trigger."""

    what: Ref

    def clause(self) -> str:
        return f"neither hexproof nor ward protects {self.what.words()}"


def is_exposed(game: State, one: int) -> bool:
    return any(rule.what.includes(game, holder, one) for holder, rule in game.in_force(Exposed))


def is_targeting_ruled(game: State) -> bool:
    """Whether anything but an object's own abilities may keep it, or a player, from being targeted."""
    return CantBeTargeted in game.standing or PlayersHave in game.standing


def can_be_targeted(game: State, one: int, by: Scope) -> bool:
    """Whether a spell or ability may target an object or player that fits its description."""
    obj, source = game.live.get(one), game.find(by.source)
    for holder, rule in game.in_force(CantBeTargeted) if game.standing else ():
        if rule.what.includes(game, holder, one) and rule.by.includes(game, holder, by.controller):
            return False
    hostile = by.controller != (obj.controller if obj else one)
    if Exposed in game.standing and is_exposed(game, one):
        hostile = False
    for scope, keywords, guards in _defences(game, one):
        if keywords & SHROUD or (hostile and keywords & HEXPROOF):
            return False
        if source is None:
            continue
        if hostile and obj and keywords & HEXPROOF_FROM_OWN_COLOURS and source.colours & obj.colours:
            return False
        for guard in guards:
            if (hostile or isinstance(guard, Protection)) and guard.against.describes(game, scope, source):
                return False
    return True
