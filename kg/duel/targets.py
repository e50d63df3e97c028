"""Targets, and the modes that group them with their effects."""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable, Iterator, Sequence
from itertools import combinations, combinations_with_replacement
from typing import TYPE_CHECKING, Protocol

from kg.duel.english import sentence, spelled
from kg.duel.language import Amount, Condition, Effect, Number, Payment, Ref, Term, value_of
from kg.duel.protection import GUARDED, can_be_targeted, is_targeting_ruled
from kg.mana.cost import Cost

if TYPE_CHECKING:
    from kg.duel.abilities import Price
    from kg.duel.objects import GameObject, Item, Scope
    from kg.duel.state import State

ANY_NUMBER = 1000  # as `Target.most`


class Together(Term):
    """What must be true of some targets as a group, worded to follow them: "from a single graveyard"."""

    def allows(self, game: State, scope: Scope, objects: Sequence[GameObject]) -> bool:
        raise NotImplementedError


class CastingChoice(Condition):
    """A condition that is settled before targets are chosen. Targets that hang on it are chosen only if it
    lets them matter (601.2c)."""


class Target(Ref):
    """One use of the word "target": from `least` to `most` different ones of `what`."""

    what: Ref
    least: int = 1
    most: Number = 1
    called: str = ""  # its wording, where that isn't "target" and a noun
    exactly: bool = False  # there must be `most` of them, as in "X target creatures"
    other: bool = False  # none of them is an earlier target of its mode
    divided: Number | None = None  # what is divided among them, at least 1 to each (601.2d)
    together: Together | None = None

    def bounds(self, game: State, scope: Scope) -> tuple[int, int]:
        """The fewest and the most to choose."""
        most = max(value_of(self.most, game, scope), 0)
        if self.divided is not None:
            most = min(most, max(value_of(self.divided, game, scope), 0))
        return most if self.exactly else min(self.least, most), most

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return scope.chosen_for(self)

    def candidates(self, game: State, scope: Scope) -> list[int]:
        live, is_ruled = game.live, is_targeting_ruled(game)
        return [
            one
            for one in self.what.ids(game, scope)
            if not (
                is_ruled or ((obj := live.get(one)) and (obj.keywords & GUARDED or obj.ability_set.guards))
            )
            or can_be_targeted(game, one, scope)
        ]

    def has_enough(self, game: State, scope: Scope) -> bool:
        """Whether there are `least` candidates."""
        wanted = self.least
        for obj in () if game.standing and is_targeting_ruled(game) else self.what.objects(game, scope):
            if not (obj.keywords & GUARDED or obj.ability_set.guards):
                wanted -= 1
                if not wanted:
                    return True
        return len(self.candidates(game, scope)) >= self.least

    def is_legal(self, game: State, scope: Scope, one: int) -> bool:
        if (
            one not in game.live
            and one not in game.seating.playing
            and all(item.id != one for item in game.stack)
        ):
            return False
        return can_be_targeted(game, one, scope) and self.what.includes(game, scope, one)

    @property
    def is_plural(self) -> bool:
        return self.most != 1

    def words(self) -> str:
        if self.called:
            return self.called
        return f"{self._counted()} {self.together.words()}" if self.together else self._counted()

    def _counted(self) -> str:
        noun = self.what.noun(self.is_plural)
        if self.other and not noun.startswith("other "):
            noun = "other " + noun
        noun = "other target" + noun[5:] if noun.startswith("other ") else "target " + noun
        most = spelled(self.most) if isinstance(self.most, int) else self.most.words()
        if self.most == ANY_NUMBER:
            return f"{'one or more' if self.least else 'any number of'} {noun}"
        if self.least == 0 and not self.exactly:
            return f"up to {most} {noun}"
        if self.most == 1:
            return "an" + noun if noun.startswith("other ") else noun
        return (
            f"{most} {noun}"
            if self.exactly or self.least == self.most
            else f"{spelled(self.least)} {'or' if self.most == self.least + 1 else 'to'} {most} {noun}"
        )


class SameTarget(Ref):
    """A target that the mode has already named, by its place among the mode's targets."""

    place: int = 0
    called: str = "it"

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return scope.targets[scope.first_target + self.place]

    def words(self) -> str:
        return self.called


IT = SameTarget()


THIS_TURN_ONLY, EVER = "this turn", "ever"


class Choose(Effect):
    """A modal spell or ability (700.2), of `count` modes or up to `most`. It must be the whole effect."""

    modes: tuple[Effect, ...]
    count: int = 1
    most: int = 0
    repeats: bool = False  # a mode may be chosen more than once
    more_if: Condition | None = None  # what it takes to choose more than `count`
    insists: bool = False  # while that holds, fewer than `most` won't do
    prices: tuple[Price, ...] = ()  # of each mode, as with spree
    escalate: Price | None = None  # for each mode beyond the first
    entwine: Price | None = None  # for all of them
    weights: tuple[int, ...] = ()  # what each mode counts for, where that isn't 1
    unchosen: str = ""  # THIS_TURN_ONLY or EVER: a mode can be chosen only once in that time

    def resolve(self, game: State, item: Item) -> None:
        raise TypeError("Modes are chosen on the way to the stack, so Choose can't be part of an effect.")

    def ways(self) -> Iterator[Mode]:
        places, most = range(len(self.modes)), max(self.count, self.most)
        for size in range(self.count, most + 1):
            for chosen in (combinations_with_replacement if self.repeats else combinations)(places, size):
                if not self.weights or sum(self.weights[place] for place in chosen) <= most:
                    yield self._way(chosen)
        if self.entwine:
            yield self._way(places, self.entwine)

    def _way(self, chosen: Sequence[int], *prices: Price) -> Mode:
        mode = Mode(*(self.modes[place] for place in chosen))
        mode.prices = prices + tuple(self.prices[place] for place in chosen if self.prices)
        mode.prices += (self.escalate,) * (len(chosen) - 1) if self.escalate else ()
        if self.more_if and (len(chosen) > self.count or self.insists):
            mode.only_if = self.more_if, len(chosen) > self.count
        mode.unchosen = self.unchosen
        mode.is_plain &= not (mode.prices or mode.only_if or mode.unchosen)
        return mode

    def words(self) -> str:
        count, most = spelled(self.count), spelled(self.most)
        if self.more_if:
            count += f", or {most} if {self.more_if.words()}"
        elif self.most > self.count:
            count = f"{count} to {most}" if self.count else f"up to {most}"
        notes = [
            " (the same one again if you like)" * self.repeats,
            f" not chosen {'before' if self.unchosen == EVER else 'this turn'}" * bool(self.unchosen),
            f", and {self.escalate.demand()} for each beyond the first" if self.escalate else "",
            f", or {self.entwine.demand()} for all" if self.entwine else "",
        ]
        tags = [f"{price.words()} — " for price in self.prices] or [f"({n}) " for n in self.weights]
        lines = (f"• {tags[at] if tags else ''}{paragraph(mode)}" for at, mode in enumerate(self.modes))
        return "\n".join([f"choose {count}{''.join(notes)} —", *lines])


def paragraph(effect: Effect, *, opening: bool = True) -> str:
    """An effect as sentences. Unless it is the `opening` of its paragraph, it starts in lower case."""
    text = " ".join(sentence(words) for step in effect.steps if (words := step.words()))
    return text if opening else text[:1].lower() + text[1:]


# The choices of casting that one use of a target hangs on, each with the answer that it needs.
_Proviso = tuple[tuple[Condition, bool], ...]


class _Bill(Protocol):
    cost: Cost
    payments: Sequence[Payment]

    def is_payable(self, scope: Scope) -> bool: ...


Billing = Callable[[], _Bill]  # gives the bill for the targets as they stand


class Mode:
    """What a spell or ability will do once its modes are chosen, and the targets that this needs."""

    __slots__ = (
        "effects",
        "firsts",
        "is_plain",
        "is_tied",
        "leans",
        "only_if",
        "prices",
        "provisos",
        "reads_x",
        "required",
        "steps",
        "targets",
        "unchosen",
    )

    def __init__(self, *effects: Effect) -> None:
        self.effects = effects
        self.targets: tuple[Target, ...] = ()
        # For each target, 1 if being chosen is good for it, −1 if it is bad, and 0 if that depends.
        self.leans: tuple[int, ...] = ()
        self.firsts: tuple[int, ...] = ()  # and the place of the first target of its own mode
        self.provisos: tuple[list[_Proviso], ...] = ()  # and those of its uses, unless one has none
        # Each instruction, with the place of the first target of its own mode.
        self.steps: tuple[tuple[Effect, int], ...] = ()
        self.prices: tuple[Price, ...] = ()
        self.only_if: tuple[Condition, bool] | None = None
        self.unchosen = ""
        for effect in effects:
            terms = list(effect.walk(deep=False))
            uses = _uses_of_targets(effect) if any(isinstance(term, Target) for term in terms) else {}
            self.steps += tuple((step, len(self.targets)) for step in effect.steps)
            self.firsts += (len(self.targets),) * len(uses)
            self.targets += tuple(uses)
            self.provisos += tuple(each if all(each) else [] for each in uses.values())
            self.leans += tuple(_lean(terms, target, place) for place, target in enumerate(uses))
        free = [
            target
            for target, provisos in zip(self.targets, self.provisos, strict=True)
            if not (provisos or target.exactly or target.other or target.together or target.divided)
            and not aims_at_a_target(target.what)
        ]
        self.required = tuple(target for target in free if target.least)
        self.is_tied = len(free) < len(self.targets)  # some target depends on another, or on a choice
        self.reads_x = any(reads_x(target) for target in self.targets if target.least or target.exactly)
        self.is_plain = not self.is_tied

    @property
    def once_a_turn(self) -> bool:
        return self.unchosen == THIS_TURN_ONLY

    def is_allowed(self, game: State, scope: Scope) -> bool:
        return not self.only_if or self.only_if[0].holds(game, scope) == self.only_if[1]

    def is_possible(self, game: State, item: Item) -> bool:
        """Whether it may be chosen, and there are enough legal targets."""
        for target in self.required:
            if not target.has_enough(game, item):
                return False
        if self.is_plain:
            return True
        item = item.clone()
        item.mode, item.targets = self, ()
        return self.is_allowed(game, item) and (not self.is_tied or self.can_aim(game, item, ()))

    def bounds(self, game: State, item: Item) -> tuple[int, int]:
        """The fewest and the most to choose for the first target that `item` lacks."""
        place = len(item.targets)
        return self.targets[place].bounds(game, item) if self.uses(game, item, place) else (0, 0)

    def uses(self, game: State, scope: Scope, place: int) -> bool:
        """Whether a target is wanted, given what was chosen in casting."""
        provisos = self.provisos[place]
        return not provisos or any(all(one.holds(game, scope) == to for one, to in use) for use in provisos)

    def candidates(self, game: State, item: Item, picked: Sequence[int]) -> list[int]:
        """What could join `picked`, for the first target that `item` lacks."""
        place = len(item.targets)
        target, first = self.targets[place], self.firsts[place]
        taken = [*picked, *(one for ids in item.targets[first:] if target.other for one in ids)]
        item.first_target = first
        found = [one for one in target.candidates(game, item) if one not in taken]
        item.first_target = 0
        if together := target.together:
            live = game.live
            return [one for one in found if together.allows(game, item, [live[e] for e in (*picked, one)])]
        return found

    def can_aim(
        self,
        game: State,
        item: Item,
        picked: Sequence[int],
        bill: Billing | None = None,
        among: Container[int] | None = None,
    ) -> bool:
        """Whether the targets that `item` lacks can be filled in, from `picked` on, so that its `bill` can be
        paid.

        Each set is tried in one order, and of candidates that can differ only in cost, one for each cost.
        """
        if len(item.targets) == len(self.targets):
            return not bill or bill().is_payable(item)
        least, most = self.bounds(game, item)
        if len(picked) >= least and self.can_go_on(game, item, picked, bill):
            return True
        if len(picked) >= min(most, max(least, 1)):
            return False
        left = [one for one in self.candidates(game, item, picked) if among is None or one in among]
        if len(picked) + len(left) < least:
            return False
        are_alike = len(item.targets) == len(self.targets) - 1 and not self.targets[-1].together
        costs = set()
        for place, one in enumerate(left):
            if are_alike:
                if (cost := _cost_with(item, (*picked, one), bill)) in costs:
                    continue
                costs.add(cost)
            if self.can_aim(game, item, (*picked, one), bill, left[place + 1 :]):
                return True
        return False

    def can_go_on(self, game: State, item: Item, picked: Sequence[int], bill: Billing | None) -> bool:
        """As `can_aim`, with no more than `picked` for the first of those targets."""
        before = item.targets
        item.targets += (tuple(picked),)
        works = self.can_aim(game, item, (), bill)
        item.targets = before
        return works

    def words(self) -> str:
        text = " ".join(map(paragraph, self.effects))
        return f"{', '.join(price.words() for price in self.prices)} — {text}" if self.prices else text


def _cost_with(item: Item, picked: tuple[int, ...], bill: Billing | None) -> Hashable:
    before = item.targets
    item.targets += (picked,)
    owed = bill() if bill else None
    item.targets = before
    return (owed.cost, *owed.payments) if owed else None


def _uses_of_targets(effect: Effect) -> dict[Target, list[_Proviso]]:
    """Its targets in the order to choose them, each with the provisos of its uses."""
    uses: dict[Target, list[_Proviso]] = {}

    def visit(term: Term, proviso: _Proviso) -> None:
        condition = getattr(term, "condition", None)
        settled = isinstance(term, Effect) and isinstance(condition, Condition) and _is_settled(condition)
        for part in () if term.sealed else term.held():
            if settled and isinstance(condition, Condition) and isinstance(part, Effect):
                visit(part, (*proviso, (condition, part is not getattr(term, "otherwise", None))))
            elif isinstance(part, Term):
                visit(part, proviso)
        if isinstance(term, Target):
            uses.setdefault(term, []).append(proviso)
        elif isinstance(term, SameTarget) and term.place < len(uses):
            list(uses.values())[term.place].append(proviso)

    visit(effect, ())
    return uses


def _is_settled(condition: Term) -> bool:
    parts = [part for part in condition.held() if isinstance(part, Term)]
    return isinstance(condition, CastingChoice) or (bool(parts) and all(map(_is_settled, parts)))


def aims_at_a_target(term: Term) -> bool:
    """Whether a term depends on the targets of its spell or ability."""
    return any(
        isinstance(part, Target | SameTarget) or getattr(part, "reads_targets", False)
        for part in term.walk(deep=False)
    )


def reads_x(term: Term) -> bool:
    return any(isinstance(part, Amount) and part.words() == "X" for part in term.walk(deep=False))


def any_is_possible(modes: Sequence[Mode], game: State, scope: Scope) -> bool:
    """As `Mode.is_possible` of any of some plain modes."""
    for mode in modes:
        for target in mode.required:
            if not target.has_enough(game, scope):
                break
        else:
            return True
    return False


def _lean(terms: Sequence[Term], target: Target, place: int) -> int:
    for effect in terms:
        for ref, lean in effect.leans() if isinstance(effect, Effect) else ():
            named = (t is target or (isinstance(t, SameTarget) and t.place == place) for t in ref.walk())
            if lean and any(named):
                return lean
    return 0


def modes_of(effect: Effect) -> tuple[Mode, ...]:
    """Every way to choose the modes of an effect. One that isn't modal has one."""
    return tuple(effect.ways()) if isinstance(effect, Choose) else (Mode(effect),)
