"""Effects that put rules in force for a while, or change the turn."""

from collections.abc import Iterable, Sequence

from kg.duel.ability_set import AbilitySet
from kg.duel.decision import SELECT
from kg.duel.durations import FOR_GOOD, THIS_TURN, Duration
from kg.duel.events import Event, Trigger
from kg.duel.language import Ability, Action, Effect, Number, Ref, Term, quantity, value_of
from kg.duel.objects import FOREVER, SKIPS_UNTAP, ContinuousEffect, Item, Scope
from kg.duel.places import BATTLEFIELD, BEGIN_COMBAT, END_COMBAT, SECOND_MAIN
from kg.duel.replacement import Replacement
from kg.duel.rules.attacks import attackable
from kg.duel.rules.choices import pick
from kg.duel.rules.designations import crown, set_daytime
from kg.duel.rules.imposing import impose
from kg.duel.rules.layers import add_effect
from kg.duel.rules.permanents import remove_from_combat
from kg.duel.rules.phasing import phase_out
from kg.duel.rules.turn import add_phases, end_turn
from kg.duel.state import State
from kg.duel.traits import IS_CREATURE
from kg.duel.vocabulary.changes import ControlledBy
from kg.duel.vocabulary.filters import PLANESWALKER
from kg.duel.vocabulary.memory import Carried, carry, remembering
from kg.duel.vocabulary.refs import YOU, orders
from kg.duel.vocabulary.replacements import NOTHING, regeneration

_BOUND = "bound"


class _Bound(Ref):
    """In the abilities of an `Impose`, the object or player that it was imposed `on`."""

    steady = True

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return scope.memory.get(_BOUND, ())

    def words(self) -> str:
        return "it"


BOUND = _Bound()


class Impose(Effect):
    """Put static abilities in force for a duration: any `Static`, `Standing` or `Rule` (611.2).

    With `on` they are imposed apart on each of those, which they call BOUND; name any target there. With a
    `limit`, a replacement among them ends once it has been used so much.
    """

    abilities: tuple[Ability, ...]
    duration: Duration = THIS_TURN
    on: Ref | None = None
    limit: Number | None = None
    lean: int = 0  # for what it names
    called: str = ""
    carried: tuple[Carried, ...] = ()  # the objects and players that they name, which are settled now

    def __post_init__(self) -> None:
        self.ability_set = AbilitySet(self.abilities)

    def resolve(self, game: State, item: Item) -> None:
        limit = None if self.limit is None else value_of(self.limit, game, item)
        whom = None if self.on is None else self.on.ids(game, item)
        item = remembering(game, item, carry(game, item, self.carried))
        if whom is None:
            impose(game, item, self.ability_set, self.duration, limit)
        for one in whom or ():
            impose(game, remembering(game, item, {_BOUND: (one,)}), self.ability_set, self.duration, limit)

    def held(self) -> list[object]:
        """Its abilities' own parts too, since a target among them is this effect's."""
        parts = (part for ability in self.abilities for part in ability.held())
        return [*super().held(), *(part for part in parts if isinstance(part, Ref | Trigger))]

    def leans(self) -> Iterable[tuple[Ref, int]]:
        named = (self.on, *(each.what for each in self.carried))
        return [(ref, self.lean) for ref in named if isinstance(ref, Ref)]

    def words(self) -> str:
        text = " ".join(ability.words() for ability in self.abilities).removesuffix(".")
        whom = f", for {self.on.words()}" if self.on else ""
        return self.called or f"{self.duration}{whom}{', once' * (self.limit == 1)}: {text}"


def regenerate(what: Ref) -> Effect:
    return Impose((regeneration(BOUND),), on=what, limit=1, lean=1, called=f"regenerate {what.words()}")


def skip_next(who: Ref, event: Event, times: Number = 1) -> Effect:
    """Players skip their next turn, or the next step or phase that begins with this event (614.10)."""
    skip = Replacement(Trigger(event, who=BOUND), NOTHING)
    name = event.phrase if not event.verb else "turn"
    count = "" if times == 1 else f", {quantity(times, 'time')}"
    return Impose((skip,), FOR_GOOD, who, times, -1, who.does(f"skip the next {name}{count}"))


class TakeExtraTurns(Effect):
    """Players take extra turns after this one (500.7)."""

    who: Ref = YOU
    amount: int = 1

    def resolve(self, game: State, item: Item) -> None:
        for seat in self.who.ids(game, item):
            game.extra_turns = (seat,) * self.amount + game.extra_turns

    def leans(self) -> Iterable[tuple[Ref, int]]:
        return ((self.who, 1),)

    def words(self) -> str:
        return orders(
            self.who, f"take {'an extra turn' if self.amount == 1 else f'{self.amount} extra turns'}"
        )


class ExtraCombat(Effect):
    """After this phase there is another combat phase, and perhaps another main phase after that."""

    then_main: bool = False
    only_in: tuple[int, ...] = ()  # the steps of the phase that it speaks of, if it speaks of one

    def resolve(self, game: State, item: Item) -> None:
        if not self.only_in or game.step in self.only_in:
            add_phases(game, (BEGIN_COMBAT, SECOND_MAIN) if self.then_main else (BEGIN_COMBAT,))

    def words(self) -> str:
        return f"after this phase, there is an additional combat phase{' and main phase' * self.then_main}"


class EndTheTurn(Effect):
    def resolve(self, game: State, item: Item) -> None:
        end_turn(game)

    def words(self) -> str:
        return "end the turn"


class SkipNextUntap(Action):
    """Permanents don't untap during their controllers' next untap steps."""

    role = "tap"
    lean = -1

    def resolve(self, game: State, item: Item) -> None:
        for permanent in self.what.objects(game, item):
            if permanent.zone == BATTLEFIELD:
                permanent.status |= SKIPS_UNTAP

    def words(self) -> str:
        return self.what.does("don't untap during its controller's next untap step")


class PhaseOut(Action):
    role = "flicker"
    lean = 1

    def resolve(self, game: State, item: Item) -> None:
        phase_out(game, [obj for obj in self.what.objects(game, item) if obj.zone == BATTLEFIELD])

    def words(self) -> str:
        return self.what.does("phase out")


class RemoveFromCombat(Action):
    lean = -1

    def resolve(self, game: State, item: Item) -> None:
        for permanent in self.what.objects(game, item):
            remove_from_combat(game, permanent)

    def words(self) -> str:
        return f"remove {self.what.words()} from combat"


class BecomeMonarch(Effect):
    who: Ref = YOU
    role = "draw"

    def resolve(self, game: State, item: Item) -> None:
        for seat in self.who.ids(game, item):
            crown(game, seat)

    def leans(self) -> Iterable[tuple[Ref, int]]:
        return ((self.who, 1),)

    def words(self) -> str:
        return self.who.does("become the monarch")


class SetDaytime(Effect):
    daytime: str

    def resolve(self, game: State, item: Item) -> None:
        set_daytime(game, self.daytime)

    def words(self) -> str:
        return f"it becomes {self.daytime}"


class SwapControl(Action):
    """The controllers of two permanents exchange them, if both are there (701.12)."""

    def resolve(self, game: State, item: Item) -> None:
        pair = [obj for obj in self.what.objects(game, item) if obj.zone == BATTLEFIELD]
        if len(pair) == 2:
            for obj, other in (pair, pair[::-1]):
                add_effect(
                    game,
                    ContinuousEffect(game.new_id(), ControlledBy(YOU, other.controller), (obj.id,), FOREVER),
                )

    def words(self) -> str:
        return f"exchange control of {self.what.words()}"


class JoinAttack(Effect):
    """An effect whose new creatures enter attacking what their controller chooses (508.4)."""

    effect: Effect
    defender: Ref | None = None  # the player that they must attack
    or_planeswalker: bool = False  # or one of that player's

    def resolve(self, game: State, item: Item) -> None:
        game.those = ()
        game.then(self._send_in, item)
        game.then(self.effect.resolve, item)

    def _send_in(self, game: State, item: Item) -> None:
        in_combat = BEGIN_COMBAT <= game.step <= END_COMBAT
        creatures = [
            obj
            for one in game.those
            if (obj := game.live.get(one))
            and obj.types & IS_CREATURE
            and obj.controller == game.active
            and in_combat
        ]
        options = attackable(game)
        if self.defender:
            seats = self.defender.ids(game, item)
            theirs = PLANESWALKER.of(self.defender).ids(game, item) if self.or_planeswalker else ()
            options = [one for one in options if one in seats or one in theirs]
            creatures *= bool(options)  # 508.4a
        aims = [pick(game, game.active, SELECT, options, item=item, about=_AIM, lean=-1) for _ in creatures]
        for creature, (aim,) in zip(creatures, aims, strict=True):
            creature.attacking = aim
        game.touch()

    def words(self) -> str:
        whom = f" {self.defender.words()}" if self.defender else ""
        return (
            f"{self.effect.words()}, attacking{whom}{' or a planeswalker of theirs' * self.or_planeswalker}"
        )


class _Aim(Term):
    def words(self) -> str:
        return "choose what the new creature attacks"


_AIM = _Aim()
