"""Static abilities that change how a permanent enters, or bend a rule."""

from kg.duel.abilities import Price
from kg.duel.ability_set import AbilitySet
from kg.duel.durations import FOREVER, THIS_TURN
from kg.duel.english import capital
from kg.duel.language import Change, Condition, Effect, EntersReplacement, Number, quantity, value_of
from kg.duel.objects import PREPARED, ContinuousEffect, GameObject, Item
from kg.duel.replacement import AboutEntering, enters_untapped
from kg.duel.rules.bills import pay_if_willing
from kg.duel.rules.choices import name_one
from kg.duel.rules.imposing import impose, set_imposed
from kg.duel.state import State
from kg.duel.targets import paragraph
from kg.duel.vocabulary.conditions import Not
from kg.duel.vocabulary.filters import PERMANENT
from kg.duel.vocabulary.play_rules import SpellsCost as SpellsCost
from kg.duel.vocabulary.refs import Results
from kg.mana.colours import ANY_COLOUR, NAME, bits


class EntersTapped(EntersReplacement):
    """It enters tapped, unless a condition holds."""

    unless: Condition | None = None

    def replace_entry(self, game: State, obj: GameObject, counters: dict[str, int]) -> None:
        if not (self.unless and self.unless.holds(game, obj)):
            obj.tapped = True

    def words(self) -> str:
        if isinstance(self.unless, Not):
            return f"~ enters tapped if {self.unless.condition.words()}."
        return f"~ enters tapped{f' unless {self.unless.words()}' if self.unless else ''}."


class EntersTappedUnlessYou(EntersReplacement):
    """It enters tapped, unless you pay a price as it does."""

    price: Price

    def replace_entry(self, game: State, obj: GameObject, counters: dict[str, int]) -> None:
        if not (obj.tapped or enters_untapped(game, obj.id)):
            obj.tapped = True
            game.then(self._offer, obj.id)

    def _offer(self, game: State, one: int) -> None:
        obj = game.live[one]
        if pay_if_willing(game, Item(obj.controller, one, obj.face), obj.controller, self.price, self.price):
            obj.tapped = False

    def words(self) -> str:
        return f"~ enters tapped unless you {self.price.demand()}."


class EntersWith(EntersReplacement):
    """It enters with counters."""

    kind: str
    amount: Number = 1

    def replace_entry(self, game: State, obj: GameObject, counters: dict[str, int]) -> None:
        counters[self.kind] = counters.get(self.kind, 0) + value_of(self.amount, game, obj)

    def words(self) -> str:
        return f"~ enters with {quantity(self.amount, self.kind + ' counter')} on it."


class EntersIf(EntersReplacement):
    """It enters in some way if a condition holds."""

    condition: Condition
    how: EntersReplacement

    def replace_entry(self, game: State, obj: GameObject, counters: dict[str, int]) -> None:
        if self.condition.holds(game, obj):
            self.how.replace_entry(game, obj, counters)

    def words(self) -> str:
        return f"If {self.condition.words()}, {self.how.words()}"


class AsEnters(EntersReplacement):
    """Instructions that are followed as it enters, before anything triggers on that (614.12a)."""

    effect: Effect

    def replace_entry(self, game: State, obj: GameObject, counters: dict[str, int]) -> None:
        item = Item(obj.controller, obj.id, obj.face)
        item.id, item.x, item.paid = obj.id, obj.x, obj.paid
        game.then(self.effect.resolve, item)

    def words(self) -> str:
        return f"As ~ enters, {paragraph(self.effect, opening=False)}"


class EnterTapped(Effect):
    """Among the instructions of `AsEnters`: it enters tapped, which isn't becoming tapped."""

    def resolve(self, game: State, item: Item) -> None:
        if obj := game.live.get(item.source):
            obj.tapped = True

    def words(self) -> str:
        return "it enters tapped"


class _EntersChanged(AboutEntering):
    change: Change

    def apply(self, game: State, source: GameObject, obj: GameObject, counters: dict[str, int]) -> None:
        for part in self.change.parts:
            game.effects += (ContinuousEffect(obj.stamp, part.fixed(game, source), (obj.id,), FOREVER),)
        game.dirty = True

    def clause(self) -> str:
        return self.change.said_of(self.what, lasting=True)


class EnteringAs(Effect):
    """An effect that puts cards onto the battlefield, which are changed from the first (611.2e)."""

    effect: Effect
    change: Change

    def __post_init__(self) -> None:
        self.abilities = AbilitySet((_EntersChanged(PERMANENT, self.change),))

    def resolve(self, game: State, item: Item) -> None:
        impose(game, item, self.abilities, THIS_TURN)
        game.then(self._finish)
        game.then(self.effect.resolve, item)

    def _finish(self, game: State, _: None) -> None:
        set_imposed(game, [each for each in game.imposed if each.ability_set is not self.abilities])

    def words(self) -> str:
        return f"{self.effect.words()}; {self.change.said_of(Results('it'), lasting=True)}"


class _EntersPrepared(EntersReplacement):
    """It enters prepared."""

    def replace_entry(self, game: State, obj: GameObject, counters: dict[str, int]) -> None:
        obj.status |= PREPARED

    def words(self) -> str:
        return "~ enters prepared."


class _ChoosesColour(EntersReplacement):
    """You choose a colour as it enters."""

    def replace_entry(self, game: State, obj: GameObject, counters: dict[str, int]) -> None:
        game.then(self._choose, obj.id)

    def _choose(self, game: State, one: int) -> None:
        obj, colours = game.live[one], bits(ANY_COLOUR)
        names = [capital(NAME[colour]) for colour in colours]
        obj.chosen = colours[name_one(game, obj.controller, names, Item(obj.controller, one, obj.face), self)]
        game.note("choice", obj.controller, f"choose {NAME[obj.chosen]} for {obj.name}", one)

    def words(self) -> str:
        return "Choose a colour as ~ enters."


ENTERS_PREPARED = _EntersPrepared()
CHOOSES_A_COLOUR = _ChoosesColour()
