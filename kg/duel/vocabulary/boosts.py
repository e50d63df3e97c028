"""Effects on permanents that stay where they are: continuous effects, counters, tapping, attaching."""

from collections import Counter
from collections.abc import Iterable
from itertools import product

from kg.duel.decision import SELECT
from kg.duel.durations import Duration, While
from kg.duel.english import article, capital, counted, listed
from kg.duel.events import PROLIFERATING
from kg.duel.language import Action, Change, Effect, Number, Ref, quantity, value_of
from kg.duel.objects import PREPARED, ContinuousEffect, Item
from kg.duel.places import BATTLEFIELD, EXILE, NOBODY
from kg.duel.rules.choices import name_one, pick
from kg.duel.rules.damage import give_counters
from kg.duel.rules.faces import replace_card
from kg.duel.rules.layers import add_effect
from kg.duel.rules.permanents import add_counters, attach, prepare, remove_counters, shifted, tap, untap
from kg.duel.rules.triggers import emit
from kg.duel.state import State
from kg.duel.targets import IT, SameTarget, Target
from kg.duel.traits import IS_CREATURE, KEYWORD_NAMES, LOYALTY, MINUS, PLUS, STUN, names_of
from kg.duel.vocabulary.amounts import X
from kg.duel.vocabulary.changes import Boost, ControlledBy, Has
from kg.duel.vocabulary.flow import THIS_TURN, last_turn_of
from kg.duel.vocabulary.memory import remembering
from kg.duel.vocabulary.refs import SELF, asks, orders
from kg.duel.vocabulary.removal import set_result


class Give(Action):
    """A continuous effect on what is there now, for a duration (611.2c)."""

    change: Change
    duration: Duration = THIS_TURN
    until_cast: Ref | None = None  # an exiled card whose casting ends it

    def resolve(self, game: State, item: Item) -> None:
        objects, duration = self.what.objects(game, item), self.duration
        lasts = (duration.condition, remembering(game, item, {})) if isinstance(duration, While) else None
        if objects and (not lasts or lasts[0].holds(game, item)):
            changes = [part.fixed(game, item) for part in self.change.parts]
            last_turn, stamp = last_turn_of(self.duration, game, item.controller), game.new_id()
            card = next(iter(self.until_cast.ids(game, item)), NOBODY) if self.until_cast else NOBODY
            affected = tuple([permanent.id for permanent in objects])
            for change in changes:
                add_effect(game, ContinuousEffect(stamp, change, affected, last_turn, card, lasts))

    def gist(self) -> tuple[str, Number]:
        first = self.change.parts[0]
        sizes = (first.power, first.toughness) if isinstance(first, Boost) else ()
        size = sum(abs(size) if isinstance(size, int) else 2 for size in sizes) or 1
        return "shrink" if self.change.lean < 0 else "pump", size

    def leans(self) -> Iterable[tuple[Ref, int]]:
        return ((self.what, self.change.lean),)

    def words(self) -> str:
        duration = f"until {self.until_cast.words()} is cast from exile" if self.until_cast else self.duration
        if isinstance(self.change, ControlledBy):
            return orders(self.change.who, f"gain control of {self.what.words()} {duration}")
        return f"{self.change.said_of(self.what, lasting=False)} {duration}"


def pump(what: Ref, power: Number, toughness: Number, keywords: int = 0) -> Effect:
    """It gets so much, and gains any keywords, until end of turn."""
    boost = Boost(power, toughness)
    return Give(what, boost + Has(keywords) if keywords else boost)


def gain(what: Ref, keywords: int) -> Effect:
    """It gains keywords until end of turn."""
    return Give(what, Has(keywords))


class GainOneOf(Action):
    """It gains your choice of one of these keywords until end of turn."""

    keywords: int
    role = "pump"
    lean = 1

    def __post_init__(self) -> None:
        self.gifts = [gain(self.what, keyword) for keyword in KEYWORD_NAMES if keyword & self.keywords]

    def resolve(self, game: State, item: Item) -> None:
        if self.what.objects(game, item):
            names = [capital(name) for name in names_of(self.keywords, KEYWORD_NAMES)]
            self.gifts[name_one(game, item.controller, names, item, self)].resolve(game, item)

    def words(self) -> str:
        return self.what.does(
            f"gain your choice of {listed(names_of(self.keywords, KEYWORD_NAMES), 'or')} {THIS_TURN}"
        )


class AddCounters(Action):
    """Put counters on permanents, or on cards in exile."""

    amount: Number = 1
    kind: str = PLUS

    def resolve(self, game: State, item: Item) -> None:
        amount = value_of(self.amount, game, item)
        for permanent in self.what.objects(game, item):
            if permanent.zone == BATTLEFIELD:
                add_counters(game, item.controller, permanent, self.kind, amount)
            elif permanent.zone == EXILE and amount > 0:
                replace_card(game, permanent).counters = shifted(permanent.counters, self.kind, amount)
                game.touch()

    def gist(self) -> tuple[str, Number]:
        return {PLUS: "counters", MINUS: "shrink", STUN: "tap", LOYALTY: "empower"}.get(
            self.kind, ""
        ), self.amount

    def leans(self) -> Iterable[tuple[Ref, int]]:
        return ((self.what, -1 if self.kind in (MINUS, STUN) else 1),)

    def words(self) -> str:
        each = "each of " * self.what.is_plural
        if not isinstance(self.amount, int) and self.amount.words() == "that many":
            return f"put that many {self.kind} counters on {each}{self.what.words()}"
        if isinstance(self.amount, int) or self.amount is X:
            return f"put {quantity(self.amount, self.kind + ' counter')} on {each}{self.what.words()}"
        return f"put X {self.kind} counters on {each}{self.what.words()} (X is {self.amount.words()})"


class PassOnCounters(Action):
    """Put counters like those that the source has, or last had, on a permanent."""

    role = "counters"
    lean = 1

    def resolve(self, game: State, item: Item) -> None:
        for source, permanent in product(SELF.last_known(game, item), self.what.objects(game, item)):
            for kind, amount in source.counters.items():
                add_counters(game, item.controller, permanent, kind, amount)

    def words(self) -> str:
        return f"put its counters on {self.what.words()}"


class RemoveCounters(Action):
    """Remove up to so many counters, of your choice, from a permanent."""

    amount: int
    role = "shrink"
    lean = -1

    def resolve(self, game: State, item: Item) -> None:
        for permanent in self.what.objects(game, item):
            left = Counter(permanent.counters)
            for _ in range(self.amount):
                kinds = sorted(+left)
                choice = name_one(
                    game,
                    item.controller,
                    [*(f"Remove {article(kind)} counter" for kind in kinds), "Done"],
                    item,
                    self,
                )
                if choice == len(kinds):
                    break
                left[kinds[choice]] -= 1
            for kind, amount in permanent.counters.items():
                remove_counters(game, permanent, kind, amount - left[kind])

    def words(self) -> str:
        return f"remove up to {counted(self.amount, 'counter')} from {self.what.words()}"


def add_one_of_each(game: State, seat: int, one: int) -> None:
    """Have `seat` give a permanent or player another counter of each kind that they have."""
    if one in game.seats:
        for kind in game.players[one].counters:
            give_counters(game, seat, one, kind, 1)
    elif (obj := game.live.get(one)) and obj.zone == BATTLEFIELD:
        for kind in obj.counters:
            add_counters(game, seat, obj, kind, 1)


class Proliferate(Effect):
    """So many times, give any permanents and players one more of each kind of counter that they have
    (701.34)."""

    amount: Number = 1
    role = "counters"

    def resolve(self, game: State, item: Item) -> None:
        for _ in range(value_of(self.amount, game, item)):
            game.then(self._once, item)

    def _once(self, game: State, item: Item) -> None:
        candidates = [permanent.id for permanent in game.permanents if permanent.counters]
        candidates += [seat for seat in game.apnap if game.players[seat].counters]
        for one in pick(game, item.controller, SELECT, candidates, 0, len(candidates), item, self, 1):
            add_one_of_each(game, item.controller, one)
        emit(game, PROLIFERATING, (), item.controller)

    def words(self) -> str:
        return "proliferate" if self.amount == 1 else f"proliferate {quantity(self.amount, 'time')}"


class Tap(Action):
    """Tap permanents."""

    role = "tap"
    lean = -1

    def possible(self, game: State, item: Item) -> bool:
        return asks(self.what) or any(not obj.tapped for obj in self.what.objects(game, item))

    def resolve(self, game: State, item: Item) -> None:
        untapped = [
            obj for obj in self.what.objects(game, item) if not obj.tapped and obj.zone == BATTLEFIELD
        ]
        for permanent in untapped:
            tap(game, permanent)
        set_result(game, [obj.id for obj in untapped])

    def words(self) -> str:
        return f"tap {self.what.words()}"


class Untap(Action):
    """Untap permanents."""

    role = "untap"
    lean = 1

    def resolve(self, game: State, item: Item) -> None:
        tapped = [obj for obj in self.what.objects(game, item) if obj.tapped]
        for permanent in tapped:
            untap(game, permanent)
        set_result(game, [obj.id for obj in tapped if not obj.tapped])

    def words(self) -> str:
        return f"untap {self.what.words()}"


def stun(target: Target, amount: Number = 1) -> Effect:
    """Tap the first target, and put stun counters on it."""
    return Tap(target) + AddCounters(SameTarget(0, "each of them") if target.is_plural else IT, amount, STUN)


class Attach(Action):
    """Attach this Equipment to a creature, unless it is a creature itself (301.5c)."""

    role = "equip"
    lean = 1

    def resolve(self, game: State, item: Item) -> None:
        for equipment, host in product(SELF.objects(game, item), self.what.objects(game, item)):
            if not equipment.types & IS_CREATURE:
                attach(game, equipment, host.id)

    def words(self) -> str:
        return f"attach ~ to {self.what.words()}"


class Prepare(Action):
    """Permanents that have a prepare spell become prepared."""

    role = "prepare"
    lean = 1

    def resolve(self, game: State, item: Item) -> None:
        for permanent in self.what.objects(game, item):
            prepare(game, permanent)

    def words(self) -> str:
        return self.what.does("become prepared")


class Unprepare(Action):
    """Permanents stop being prepared."""

    lean = -1

    def resolve(self, game: State, item: Item) -> None:
        for permanent in self.what.objects(game, item):
            permanent.status &= ~PREPARED

    def words(self) -> str:
        return self.what.does("become unprepared")
