"""Effects that decide whether, when and by whom other effects happen."""

import re

from kg.duel.abilities import Price, Triggered
from kg.duel.durations import FOR_GOOD as FOR_GOOD
from kg.duel.durations import THIS_TURN as THIS_TURN
from kg.duel.durations import THROUGH_YOUR_NEXT_TURN as THROUGH_YOUR_NEXT_TURN
from kg.duel.durations import UNTIL_YOUR_TURN as UNTIL_YOUR_TURN
from kg.duel.durations import last_turn_of as last_turn_of
from kg.duel.language import Amount, Condition, Effect, Ref
from kg.duel.objects import Delayed, Item
from kg.duel.rules.bills import pay_if_willing
from kg.duel.rules.choices import confirm
from kg.duel.rules.losing import win
from kg.duel.state import State
from kg.duel.vocabulary.memory import Carried, carry

_NEXT = {"each": "beginning of the next", "your": "beginning of your next"}
_SUBJECT = re.compile(r"~|(target|that|those|its?|each|the|up to|an?|another|all|your|for|if|until)\b")


class If(Effect):
    """One effect or another, by a condition at that moment."""

    condition: Condition
    then: Effect
    otherwise: Effect | None = None

    def resolve(self, game: State, item: Item) -> None:
        if effect := self.then if self.condition.holds(game, item) else self.otherwise:
            game.then(effect.resolve, item)

    def words(self) -> str:
        text = f"if {self.condition.words()}, {self.then.words()}"
        return f"{text}; otherwise {self.otherwise.words()}" if self.otherwise else text


class Instead(If):
    """`then` takes the place of `otherwise`. It may speak of what that would have `named`."""

    named: tuple[Ref, ...] = ()

    def resolve(self, game: State, item: Item) -> None:
        for ref in self.named:
            ref.ids(game, item)
        super().resolve(game, item)

    def words(self) -> str:
        assert self.otherwise
        return f"{self.otherwise.words()}; if {self.condition.words()}, instead {self.then.words()}"


class May(Effect):
    """An effect that you may decline."""

    effect: Effect

    def resolve(self, game: State, item: Item) -> None:
        if confirm(game, item.controller, item, self.effect):
            game.then(self.effect.resolve, item)

    def words(self) -> str:
        text = self.effect.words().removeprefix("you ")
        return f"if you like, {text}" if _SUBJECT.match(text) else f"you may {text}"


class MayPay(Effect):
    """You may pay a price. If you do, an effect follows."""

    price: Price
    then: Effect

    def resolve(self, game: State, item: Item) -> None:
        if pay_if_willing(game, item, item.controller, self.price, self):
            game.then(self.then.resolve, item)

    def words(self) -> str:
        lead = "" if isinstance(self.then, WhenYouDo) else "if you do, "
        return f"you may {self.price.demand()}; {lead}{self.then.words()}"


class WhenYouDo(Effect):
    """A reflexive trigger (603.12). With `times`, only if that is 1 or more, and it is then THAT_MANY."""

    effect: Effect
    times: Amount | None = None
    sealed = True

    def __post_init__(self) -> None:
        self.ability = Triggered((), self.effect)

    def resolve(self, game: State, item: Item) -> None:
        reflex = Item(item.controller, item.source, item.card, self.ability)
        reflex.amount = self.times.value(game, item) if self.times else 1
        if reflex.amount > 0:
            game.triggered += (reflex,)

    def words(self) -> str:
        lead = f"when {self.times.at_least(1)}" if self.times else "when you do"
        return f"{lead}, {self.effect.words()}"


class Later(Effect):
    """A delayed trigger (603.7), for a duration or just `once`. It remembers what was last made or moved."""

    ability: Triggered
    duration: str = THIS_TURN
    once: bool = False
    carried: tuple[Carried, ...] = ()

    def resolve(self, game: State, item: Item) -> None:
        origin = item.clone()
        origin.subjects, origin.memory = game.those, carry(game, item, self.carried)
        game.delayed += (
            Delayed(self.ability, origin, last_turn_of(self.duration, game, item.controller), self.once),
        )
        game.dirty = True

    def words(self) -> str:
        text = self.ability.words().removesuffix(".")
        text = text[0].lower() + text[1:]
        if self.once:
            text = text.replace("whenever", "the next time", 1)
            text = re.sub(r"beginning of (each|your)", lambda the: _NEXT[the[1]], text, count=1)
        return text if self.duration == FOR_GOOD else f"{self.duration}, {text}"


class Allow(Effect):
    """Leave for you to do something this turn, by a key of `tallies`."""

    key: str

    def resolve(self, game: State, item: Item) -> None:
        game.count(item.controller, self.key)

    def words(self) -> str:
        return self.key


class Win(Effect):
    """You win the game."""

    def resolve(self, game: State, item: Item) -> None:
        win(game, item.controller, f"{item.card.name} says so")

    def words(self) -> str:
        return "you win the game"
