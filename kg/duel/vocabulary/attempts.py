"""Instructions that may not be followed, that offer a choice, or that are followed more than once."""

from kg.duel.abilities import Price, Triggered
from kg.duel.english import bare, capital, listed
from kg.duel.language import Action, Condition, Effect, InOrder, Number, Ref, quantity, value_of
from kg.duel.objects import Item
from kg.duel.places import HAND
from kg.duel.rules.bills import pay_if_willing
from kg.duel.rules.choices import confirm, name_one
from kg.duel.state import ENDLESS_STREAK, State
from kg.duel.targets import paragraph
from kg.duel.vocabulary.filters import Filter
from kg.duel.vocabulary.flow import May
from kg.duel.vocabulary.memory import (
    HOW_MANY,
    Carried,
    Noted,
    Remember,
    Remembered,
    Settled,
    carry,
    recall,
    store,
)
from kg.duel.vocabulary.refs import OPPONENT, YOU, AnyOf, Chosen, orders


def is_there(ref: Ref, game: State, item: Item) -> bool:
    """Whether there is something to act on, without asking anything."""
    if isinstance(ref, Noted):
        return is_there(ref.what, game, item)
    if isinstance(ref, Chosen):
        return ref.has_enough(game, item)
    if isinstance(ref, Filter) and ref.zone == HAND and not ref.qualities:
        return True  # an empty hand can be discarded
    if isinstance(ref, AnyOf):
        return all(is_there(part, game, item) for part in ref.refs)
    return any(one in game.live or one in game.seats for one in ref.ids(game, item))


def can_be_done(effect: Effect, game: State, item: Item) -> bool:
    """Whether a player can choose to do it (608.2d). A step that needs an earlier one's result is trusted."""
    if isinstance(effect, Remember):
        return can_be_done(effect.effect, game, item)
    if isinstance(effect, InOrder):
        first, *later = effect.steps
        alone = [step for step in later if not any(isinstance(term, Remembered) for term in step.walk())]
        return all(can_be_done(step, game, item) for step in [first, *filter(is_cost_like, alone)])
    if isinstance(effect, Action) and not is_there(effect.what, game, item):
        return False
    return effect.possible(game, item)


def can_fail(effect: Effect) -> bool:
    """Whether `can_be_done` knows when it can't be, so that "if you do" can ask."""
    effect = effect.effect if isinstance(effect, Remember) else effect
    return isinstance(effect, Action) or type(effect).possible is not Effect.possible


def is_cost_like(effect: Effect) -> bool:
    return (effect.effect if isinstance(effect, Remember) else effect).gist()[0] == "drawback"


class Pay(Effect):
    """Paying a price. It stands only at the start of an `Attempt`, which asks for it."""

    price: Price

    def words(self) -> str:
        return self.price.demand()


class Attempt(May):
    """A player does something if they can and, unless they `must`, if they wish. `key` then holds them."""

    who: Ref = YOU
    key: str = ""
    must: bool = False

    def resolve(self, game: State, item: Item) -> None:
        first, *rest = self.effect.steps
        for seat in self.who.ids(game, item)[:1]:
            if isinstance(first, Pay):
                effect: Effect = InOrder(tuple(rest))
                done = all(
                    can_be_done(step, game, item) for step in rest if is_cost_like(step)
                ) and pay_if_willing(game, item, seat, first.price, first.price)
            else:
                effect = self.effect
                done = can_be_done(effect, game, item) and (self.must or confirm(game, seat, item, effect))
            if self.key:
                store(game, item, self.key, (seat,) * done)
            if done or (self.must and not isinstance(first, Pay)):
                game.then(effect.resolve, item)

    def words(self) -> str:
        if self.must or self.who is YOU:
            return self.effect.words() if self.must else super().words()
        who, text = self.who.words(), self.effect.words()
        if isinstance(self.effect.steps[0], Pay):
            return f"{who} may {text}"
        if text.startswith(f"{who} "):
            return f"{who} may {bare(text.removeprefix(f'{who} '))}"
        return f"if {who} chooses, {text}"


class EitherOr(Effect):
    """A player chooses which of some things to do, among those that they can."""

    effects: tuple[Effect, ...]
    who: Ref = YOU

    def possible(self, game: State, item: Item) -> bool:
        return any(can_be_done(effect, game, item) for effect in self.effects)

    def resolve(self, game: State, item: Item) -> None:
        effects = [effect for effect in self.effects if can_be_done(effect, game, item)]
        for seat in self.who.ids(game, item)[:1] if effects else ():
            names = [item.card.worded(capital(effect.words())) for effect in effects]
            game.then(effects[name_one(game, seat, names, item, self)].resolve, item)

    def words(self) -> str:
        return listed((effect.words() for effect in self.effects), "or")


def keys_written(effect: Effect, *given: str) -> set[str]:
    """What a round of a loop keeps: what it names, and each X that depends on that or on a `given` key."""
    terms = list(effect.walk(deep=False))
    keys = {term.key for term in terms if isinstance(term, Noted | Remember | Attempt)}
    varying = {*keys, *given}
    for term in terms:
        if isinstance(term, Settled) and any(
            isinstance(part, Remembered) and part.key in varying for part in term.walk()
        ):
            keys.add(term.key)
    return keys


def _begin_round(game: State, item: Item, effect: Effect, *given: str) -> None:
    """Forget what a loop's last round named, since this one may pass over the instruction that named it."""
    if keys := keys_written(effect, *given):
        game.memory = {
            (one, key): ids
            for (one, key), ids in game.memory.items()
            if one != item.id or key.removesuffix(HOW_MANY) not in keys
        }


class ForEach(Effect):
    """An effect, once for each of some players or objects, which is under `key` meanwhile."""

    what: Ref
    key: str
    effect: Effect

    def resolve(self, game: State, item: Item) -> None:
        for one in reversed(self.what.ids(game, item)):
            game.then(self._once, (item, one))

    def _once(self, game: State, turn: tuple[Item, int]) -> None:
        item, one = turn
        _begin_round(game, item, self.effect, self.key)
        store(game, item, self.key, (one,))
        game.then(self.effect.resolve, item)

    def words(self) -> str:
        what = "each opponent" if self.what is OPPONENT else self.what.words()
        return f"for {what if what.startswith('each') else 'each of ' + what}, {self.effect.words()}"


class Repeat(Effect):
    """An effect, so many times."""

    effect: Effect
    times: Number

    def resolve(self, game: State, item: Item) -> None:
        for _ in range(value_of(self.times, game, item)):
            game.then(self._once, item)

    def _once(self, game: State, item: Item) -> None:
        _begin_round(game, item, self.effect)
        game.then(self.effect.resolve, item)

    def words(self) -> str:
        return f"{self.effect.words()} ({quantity(self.times, 'time')})"


class Process(Effect):
    """An effect, again each time that it comes to a `OnceMore` with the same key."""

    effect: Effect
    key: str

    def resolve(self, game: State, item: Item) -> None:
        _begin_round(game, item, self.effect)
        store(game, item, self.key, ())
        game.then(self._go_round, item)
        game.then(self.effect.resolve, item)

    def _go_round(self, game: State, item: Item) -> None:
        if recall(game, item, self.key) and game.streak < ENDLESS_STREAK:
            game.streak += 1
            game.then(self.resolve, item)

    def words(self) -> str:
        return paragraph(self.effect, opening=False).removesuffix(".")


class OnceMore(Effect):
    key: str

    def resolve(self, game: State, item: Item) -> None:
        store(game, item, self.key, (item.controller,))

    def words(self) -> str:
        return "do all this again"


class Reflexively(Effect):
    """A reflexive ability triggers (603.12), if `condition` holds."""

    ability: Triggered
    condition: Condition
    carried: tuple[Carried, ...] = ()

    def resolve(self, game: State, item: Item) -> None:
        reflex = Item(item.controller, item.source, item.card, self.ability)
        reflex.memory, reflex.x, reflex.paid = carry(game, item, self.carried), item.x, item.paid
        only_if = self.ability.only_if
        if self.condition.holds(game, item) and (not only_if or only_if.holds(game, reflex)):
            game.triggered += (reflex,)

    def words(self) -> str:
        text = self.ability.words().removesuffix(".")
        return text[0].lower() + text[1:]


class Name(Action):
    """Choosing objects or players, for later instructions to act on."""

    who: Ref = YOU

    def resolve(self, game: State, item: Item) -> None:
        self.what.ids(game, item)

    def words(self) -> str:
        return orders(self.who, f"choose {self.what.words()}")
