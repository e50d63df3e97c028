"""What triggered and activated keywords do, where that is more than other instructions in a row (702)."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from kg.duel import events as e
from kg.duel.abilities import Static, Triggered
from kg.duel.ability_set import AbilitySet
from kg.duel.decision import SACRIFICE, SELECT
from kg.duel.definition import Definition
from kg.duel.durations import FOREVER, THIS_TURN
from kg.duel.language import (
    TRAITS,
    Action,
    Amount,
    Condition,
    Effect,
    Number,
    Quality,
    Ref,
    Restriction,
    value_of,
)
from kg.duel.objects import SICK, ContinuousEffect, Floating, GameObject, Item, Scope
from kg.duel.places import END_COMBAT, EXILE, NOBODY, STACK
from kg.duel.restrictions import MustAttack
from kg.duel.rules.attacks import attackable, guardian_of
from kg.duel.rules.choices import pick
from kg.duel.rules.imposing import impose
from kg.duel.rules.layers import add_effect
from kg.duel.rules.permanents import exert, tap
from kg.duel.rules.speed import speed_of
from kg.duel.rules.triggers import emit
from kg.duel.rules.zones import create_tokens, sacrifice, send
from kg.duel.state import State
from kg.duel.traits import IS_CREATURE, IS_TOKEN, type_line
from kg.duel.vocabulary.changes import DefinedSize, HasAbility
from kg.duel.vocabulary.conditions import Matches
from kg.duel.vocabulary.filters import CREATURE, Filter
from kg.duel.vocabulary.mechanics.counters import permanents_of
from kg.duel.vocabulary.qualities import number_words
from kg.duel.vocabulary.refs import DEFENDING_PLAYER, SELF, THAT_PLAYER, YOU, Subjects, possessive
from kg.duel.vocabulary.removal import set_result
from kg.duel.vocabulary.spells import CastCopies
from kg.duel.vocabulary.triggers import HITS_A_PLAYER
from kg.mana.colours import mask_of


@lru_cache(maxsize=4096)
def _has_keyword(abilities: AbilitySet, name: str) -> bool:
    """An ability that a keyword stands for is worded as that keyword. A multikicker is a kicker (702.33c)."""
    opening = re.compile(rf"(multi|mega)?{name}\b(?!')", re.IGNORECASE)
    return any(
        getattr(each, "keyword", "") == name or opening.match(each.words()) for each in abilities.abilities
    )


class WithNamedKeyword(Quality):
    """It has a keyword that stands for an ability, with any number or cost."""

    name: str

    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return _has_keyword(obj.ability_set, self.name)

    def reads(self) -> Iterable[str | int]:
        return (TRAITS,)

    def words(self) -> str:
        return f"with {self.name}"


class _Outsized(Condition):
    """702.100a"""

    def holds(self, game: State, scope: Scope) -> bool:
        own, new = game.find(scope.source), game.find(scope.subjects[0])
        if not (own and new and own.types & new.types & IS_CREATURE):
            return False
        return new.power > own.power or new.toughness > own.toughness

    def words(self) -> str:
        return "it has greater power or toughness than ~"


class _AttacksLeader(Condition):
    """702.105a"""

    def holds(self, game: State, scope: Scope) -> bool:
        most = max(game.players[seat].life for seat in game.apnap)
        return any(one in game.seats and game.players[one].life == most for one in scope.others)

    def words(self) -> str:
        return "it attacks a player with the most life"


class _OpponentsAttacked(Amount):
    """702.121a"""

    def value(self, game: State, scope: Scope) -> int:
        attackers = [each.subjects for each in game.happened if each.event is e.DECLARING_ATTACK][-1:]
        aims = {each.subjects[0]: each.other for each in game.happened if each.event is e.ATTACKING}
        return len({aims[one] for ids in attackers for one in ids if aims.get(one) in game.seats})

    def words(self) -> str:
        return "the number of opponents you attacked this combat"


class _IsNewcomer(Condition):
    """702.30a"""

    def holds(self, game: State, scope: Scope) -> bool:
        source = game.find(scope.source)
        settled = (each.subjects for each in game.happened if each.event is e.SETTLING_IN)
        return bool(source and source.status & SICK) or any(scope.source in ids for ids in settled)

    def words(self) -> str:
        return "~ came under your control since your last upkeep began"


class SpeedOf(Amount):
    who: Ref = YOU

    def value(self, game: State, scope: Scope) -> int:
        return sum(speed_of(game, seat) for seat in self.who.ids(game, scope))

    def at_least(self, number: int) -> str:
        return f"{self.words()} is {number}"

    def words(self) -> str:
        return possessive(self.who, "speed")


class Exploit(Effect):
    """702.110"""

    role = "drawback"

    def resolve(self, game: State, item: Item) -> None:
        seat = item.controller
        chosen = pick(game, seat, SACRIFICE, CREATURE.yours.ids(game, item), 0, 1, item, self, -1)
        for one in chosen if item.source in game.live else ():
            emit(game, e.EXPLOITING, (item.source,), seat, 1, one)  # first, since it may exploit itself
        sacrifice(game, [game.live[one] for one in chosen])

    def words(self) -> str:
        return "you may sacrifice a creature"


class Exert(Action):
    """701.43"""

    def resolve(self, game: State, item: Item) -> None:
        for obj in permanents_of(self.what, game, item):
            exert(game, obj)

    def words(self) -> str:
        return f"exert {self.what.words()}"


class Enlist(Effect):
    """702.154. Its result is the creature that was tapped."""

    def resolve(self, game: State, item: Item) -> None:
        creatures = CREATURE.yours.objects(game, item)
        able = [obj.id for obj in creatures if obj.attacking == NOBODY and not (obj.tapped or obj.is_sick)]
        chosen = pick(game, item.controller, SELECT, able, 0, 1, item, self, -1)
        for one in chosen:
            tap(game, game.live[one])
            emit(game, e.ENLISTING, (item.source,), item.controller, 1, one)
        set_result(game, chosen)

    def words(self) -> str:
        return "you may tap a creature of yours that isn't attacking, and isn't summoning sick"


class Lasting(Restriction):
    """Mana for anything, which stays until the end of a step."""

    last_step: int

    def allows(self, game: State, spell: GameObject | None) -> bool:
        return True

    def outlasts(self, step: int) -> bool:
        return step < self.last_step

    def words(self) -> str:
        return f"it lasts until end of {'combat' if self.last_step == END_COMBAT else 'turn'}"


_FIRE = Floating(mask_of("R"), Lasting(END_COMBAT))


class Firebend(Effect):
    """702.189"""

    amount: Number
    role = "mana"

    def resolve(self, game: State, item: Item) -> None:
        game.players[item.controller].pool += (_FIRE,) * value_of(self.amount, game, item)
        emit(game, e.FIREBENDING, (), item.controller)

    def words(self) -> str:
        return f"add {number_words(self.amount)} {{R}}, which lasts until end of combat"


@lru_cache(maxsize=256)
def _mummy(face: Definition, eternal: bool) -> Definition:
    abilities = [
        each
        for each in face.abilities
        if not (eternal and isinstance(each, Static) and isinstance(each.change, DefinedSize))  # 707.9d
    ]
    size = " 4/4" if eternal else face.line.removeprefix(face.type_line)
    line = type_line(face.types, tuple(dict.fromkeys(("Zombie", *face.subtypes)))) + size
    return Definition(face.name, "", line, face.keywords, *abilities, colours="B" if eternal else "W")


class Mummify(Effect):
    """Embalm (702.128), or if it is `eternal` eternalize (702.129)."""

    eternal: bool = False
    role = "token"

    def resolve(self, game: State, item: Item) -> None:
        set_result(game, create_tokens(game, item.controller, [_mummy(item.card, self.eternal)]))

    def words(self) -> str:
        return (
            f"create a {'4/4 black' if self.eternal else 'white'} Zombie token copy of ~, with no mana cost"
        )


_ENCORE = AbilitySet((MustAttack(Subjects("those tokens"), THAT_PLAYER),))


class Encore(Effect):
    """The copies of 702.141a, which are its result."""

    role = "token"

    def resolve(self, game: State, item: Item) -> None:
        created: list[int] = []
        for seat in game.opponents(item.controller):
            origin = item.clone()
            origin.subjects, origin.player = tuple(create_tokens(game, item.controller, [item.card])), seat
            impose(game, origin, _ENCORE, THIS_TURN)
            created += origin.subjects
        set_result(game, created)

    def words(self) -> str:
        return "for each opponent, create a token copy of ~ that attacks them this turn if able"


class Myriad(Effect):
    """The copies of 702.116a, which are its result."""

    role = "token"

    def resolve(self, game: State, item: Item) -> None:
        seat, defending = item.controller, DEFENDING_PLAYER.ids(game, item)
        aims: list[int] = []
        for other in game.opponents(seat):
            theirs = [
                one
                for one in attackable(game)
                if other == (guardian_of(game, game.live[one]) if one in game.live else one)
            ]
            aims += pick(game, seat, SELECT, theirs, 0, 1, item, self, -1) if other not in defending else ()
        created: list[int] = []
        for source in SELF.last_known(game, item):
            for aim in aims:
                for one in create_tokens(game, seat, [source.face], tapped=True):
                    game.live[one].attacking = aim
                    created.append(one)
        game.touch()
        set_result(game, created)

    def words(self) -> str:
        return "for each other opponent, you may create a token copy of ~ attacking that side"


class _Encoded(Ref):
    card: int

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return (self.card,)

    def words(self) -> str:
        return "the card encoded on ~"


class Encode(Effect):
    """Cipher (702.99)."""

    def resolve(self, game: State, item: Item) -> None:
        spells = [obj for obj in SELF.objects(game, item) if obj.zone == STACK and not obj.types & IS_TOKEN]
        creatures = CREATURE.yours.ids(game, item) if spells else ()
        for one in pick(game, item.controller, SELECT, creatures, 0, 1, item, self, 1):
            for card in map(_Encoded, send(game, spells, EXILE)):
                cast = Triggered(HITS_A_PLAYER, CastCopies(card, spells[0].mana_value))
                is_there = Matches(card, Filter(zone=EXILE), present=True)
                add_effect(
                    game,
                    ContinuousEffect(
                        game.new_id(), HasAbility(cast), (one,), FOREVER, NOBODY, (is_there, item)
                    ),
                )

    def words(self) -> str:
        return "you may exile ~ encoded on a creature you control"


OUTSIZED = _Outsized()
ATTACKS_LEADER = _AttacksLeader()
OPPONENTS_ATTACKED = _OpponentsAttacked()
IS_NEWCOMER = _IsNewcomer()
