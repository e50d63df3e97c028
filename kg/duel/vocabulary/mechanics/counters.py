"""Removing, moving and doubling counters, and counters on players."""

from collections import Counter
from collections.abc import Iterable

from kg.duel.abilities import Triggered
from kg.duel.definition import Definition
from kg.duel.durations import FOR_GOOD
from kg.duel.english import article, capital, listed
from kg.duel.events import STEP_EVENTS, Trigger
from kg.duel.language import Action, Amount, Effect, Number, Ref, Term, quantity, value_of
from kg.duel.objects import GameObject, Item, Scope
from kg.duel.places import BATTLEFIELD, FIRST_MAIN
from kg.duel.rules.choices import name_one
from kg.duel.rules.damage import give_counters, lose_life, take_counters
from kg.duel.rules.imposing import impose
from kg.duel.rules.library import mill
from kg.duel.rules.permanents import add_counters, remove_counters
from kg.duel.state import State
from kg.duel.targets import ANY_NUMBER
from kg.duel.traits import ENERGY, IS_LAND, MINUS, PLUS, POISON, STUN
from kg.duel.vocabulary.boosts import add_one_of_each
from kg.duel.vocabulary.conditions import AtLeast
from kg.duel.vocabulary.refs import YOU, Chosen

RAD = "rad"


def permanents_of(what: Ref, game: State, item: Item) -> list[GameObject]:
    return [obj for obj in what.objects(game, item) if obj.zone == BATTLEFIELD]


class SomeCounters(Term):
    """From `least` to `most` of a permanent's counters, of one kind or of any. By default, all of them."""

    kind: str = ""
    least: Number = ANY_NUMBER
    most: Number = ANY_NUMBER

    def on(self, obj: GameObject) -> Counter[str]:
        return Counter({kind: count for kind, count in obj.counters.items() if self.kind in ("", kind)})

    def are_on(self, what: Ref, game: State, item: Item) -> bool:
        """Whether one of some permanents has enough, without asking anything."""
        pool = next((term.what for term in what.walk() if isinstance(term, Chosen)), what)
        least = 0 if self.least == ANY_NUMBER else max(value_of(self.least, game, item), 1)
        return any(self.on(obj).total() >= least for obj in permanents_of(pool, game, item))

    def choose(self, game: State, item: Item, seat: int, obj: GameObject, about: Term) -> Counter[str]:
        left = self.on(obj)
        least, most = (max(value_of(bound, game, item), 0) for bound in (self.least, self.most))
        if least >= min(left.total(), ANY_NUMBER):
            return left
        if len(left) == 1:
            (kind,) = left
            numbers = range(least, min(most, left[kind]) + 1)
            names = [capital(quantity(number, f"{kind} counter")) for number in numbers]
            return Counter({kind: numbers[name_one(game, seat, names, item, about)]})
        chosen: Counter[str] = Counter()
        while chosen.total() < most and (kinds := sorted(left - chosen)):
            names = [capital(article(f"{kind} counter")) for kind in kinds]
            place = name_one(game, seat, names + ["Done"] * (chosen.total() >= least), item, about)
            if place == len(kinds):
                break
            chosen[kinds[place]] += 1
        return chosen

    def words(self) -> str:
        noun = f"{self.kind} counter".strip()
        if self.most == ANY_NUMBER:
            many = "all" if self.least == ANY_NUMBER else "one or more" if self.least else "any number of"
            return f"{many} {noun}s"
        return "up to " * (self.least != self.most) + quantity(self.most, noun)


class TakeCounters(Action):
    """A player removes counters from each of some permanents. Its result is how many."""

    counters: SomeCounters
    who: Ref = YOU

    def possible(self, game: State, item: Item) -> bool:
        return self.counters.are_on(self.what, game, item)

    def resolve(self, game: State, item: Item) -> None:
        objects = permanents_of(self.what, game, item)
        for seat in self.who.ids(game, item)[:1]:
            chosen = [self.counters.choose(game, item, seat, obj, self) for obj in objects]
            for obj, counters in zip(objects, chosen, strict=True):
                for kind, count in counters.items():
                    remove_counters(game, obj, kind, count)
            game.those, game.many = tuple(obj.id for obj in objects), sum(each.total() for each in chosen)

    def leans(self) -> Iterable[tuple[Ref, int]]:
        return ((self.what, 1 if self.counters.kind in (MINUS, STUN) else -1 if self.counters.kind else 0),)

    def words(self) -> str:
        return f"remove {self.counters.words()} from {self.what.words()}"


class MoveCounters(Action):
    """Move counters from each of some permanents onto another. Unless both are there, none moves (122.5)."""

    onto: Ref
    counters: SomeCounters
    role = "counters"

    def possible(self, game: State, item: Item) -> bool:
        return self.counters.are_on(self.what, game, item)

    def resolve(self, game: State, item: Item) -> None:
        sources = permanents_of(self.what, game, item)
        for goal in permanents_of(self.onto, game, item)[:1]:
            sources = [obj for obj in sources if obj is not goal]
            chosen = [self.counters.choose(game, item, item.controller, obj, self) for obj in sources]
            for obj, counters in zip(sources, chosen, strict=True):
                for kind, count in counters.items():
                    remove_counters(game, obj, kind, count)
            for kind, count in sum(chosen, Counter()).items():
                add_counters(game, item.controller, goal, kind, count)

    def leans(self) -> Iterable[tuple[Ref, int]]:
        lean = -1 if self.counters.kind == MINUS else 1
        return (self.what, -lean), (self.onto, lean)

    def words(self) -> str:
        return f"move {self.counters.words()} from {self.what.words()} onto {self.onto.words()}"


class CopyCounters(Action):
    """Put on permanents the same counters as `source` has, or last had (122.8)."""

    source: Ref
    role = "counters"
    lean = 1

    def resolve(self, game: State, item: Item) -> None:
        counters = sum((Counter(obj.counters) for obj in self.source.last_known(game, item)), Counter[str]())
        for obj in permanents_of(self.what, game, item):
            for kind, count in counters.items():
                add_counters(game, item.controller, obj, kind, count)

    def words(self) -> str:
        return f"put counters like those that were on {self.source.words()} on {self.what.words()}"


class DoubleCounters(Action):
    """Of one kind, or of each (701.10e)."""

    kind: str = PLUS
    role = "counters"
    lean = 1

    def resolve(self, game: State, item: Item) -> None:
        for obj in permanents_of(self.what, game, item):
            for kind, count in SomeCounters(self.kind).on(obj).items():
                add_counters(game, item.controller, obj, kind, count)

    def words(self) -> str:
        counters = f"{self.kind} counters" if self.kind else "each kind of counter"
        return f"double the number of {counters} on {self.what.words()}"


class OneMoreOfEach(Action):
    """Permanents or players get another counter of each kind that they have."""

    role = "counters"

    def resolve(self, game: State, item: Item) -> None:
        for one in self.what.ids(game, item):
            add_one_of_each(game, item.controller, one)

    def words(self) -> str:
        return self.what.does("get another counter of each kind already there")


class CountersOfChoice(Action):
    """Put counters of one of some kinds on permanents: so many, or with `up_to` as many as you like."""

    kinds: tuple[str, ...]
    amount: Number = 1
    up_to: bool = False
    role = "counters"
    lean = 1

    def resolve(self, game: State, item: Item) -> None:
        most, objects = max(value_of(self.amount, game, item), 0), permanents_of(self.what, game, item)
        ways = [(kind, count) for kind in self.kinds for count in range(0 if self.up_to else most, most + 1)]
        names = [capital(quantity(count, f"{kind} counter")) for kind, count in ways]
        chosen = [ways[name_one(game, item.controller, names, item, self)] for _ in objects]
        for obj, way in zip(objects, chosen, strict=True):
            add_counters(game, item.controller, obj, *way)

    def words(self) -> str:
        counters = listed((quantity(self.amount, f"{kind} counter") for kind in self.kinds), "or")
        return f"put {'up to ' * self.up_to}{counters} on {self.what.words()}"


class PlayerCounters(Amount):
    """How many counters of a kind some players have between them."""

    kind: str
    who: Ref = YOU

    def value(self, game: State, scope: Scope) -> int:
        return sum(game.players[seat].counters.get(self.kind, 0) for seat in self.who.ids(game, scope))

    def at_least(self, number: int) -> str:
        return self.who.does(f"have at least {quantity(number, f'{self.kind} counter')}")

    def words(self) -> str:
        return f"the number of {self.kind} counters {self.who.does('have')}"


class GetCounters(Effect):
    """Players get counters."""

    kind: str
    amount: Number = 1
    who: Ref = YOU

    def resolve(self, game: State, item: Item) -> None:
        amount = value_of(self.amount, game, item)
        for seat in self.who.ids(game, item):
            give_counters(game, item.controller, seat, self.kind, amount)
            if self.kind == RAD and not any(
                each.name == RADIATION.name and each.controller == seat for each in game.imposed
            ):
                impose(game, Item(seat, game.next_id, RADIATION), RADIATION.ability_set, FOR_GOOD)

    def gist(self) -> tuple[str, Number]:
        return {POISON: "burn", RAD: "mill", ENERGY: "mana"}.get(self.kind, ""), self.amount

    def leans(self) -> Iterable[tuple[Ref, int]]:
        return ((self.who, -1 if self.kind in (POISON, RAD) else 1),)

    def words(self) -> str:
        return self.who.does(f"get {quantity(self.amount, f'{self.kind} counter')}")


class LoseCounters(Effect):
    """Players lose all their counters of a kind."""

    kind: str
    who: Ref = YOU

    def resolve(self, game: State, item: Item) -> None:
        for seat in self.who.ids(game, item):
            take_counters(game, seat, self.kind, game.players[seat].counters.get(self.kind, 0))

    def words(self) -> str:
        return self.who.does(f"lose all {self.kind} counters")


class _Decay(Effect):
    def resolve(self, game: State, item: Item) -> None:
        seat = item.controller
        milled = mill(game, seat, game.players[seat].counters.get(RAD, 0))
        nonland = sum(not obj.types & IS_LAND for one in milled if (obj := game.find(one)))
        lose_life(game, seat, nonland)
        take_counters(game, seat, RAD, nonland)

    def words(self) -> str:
        return "mill that many cards, and for each nonland one lose 1 life and a rad counter"


RADIATION = Definition(  # 728.1
    "Radiation",
    "",
    "Emblem",
    Triggered(Trigger(STEP_EVENTS[FIRST_MAIN], who=YOU), _Decay(), AtLeast(PlayerCounters(RAD))),
)
