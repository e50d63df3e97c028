"""Effects that counter, copy or cast spells, or give leave to."""

from kg.duel.abilities import Price
from kg.duel.decision import FOR_FREE, NORMALLY, SELECT, TARGET
from kg.duel.english import third_person
from kg.duel.language import Action, Effect
from kg.duel.objects import Item, Permit, SpellObject
from kg.duel.places import NOBODY
from kg.duel.rules.announcing import announce
from kg.duel.rules.bills import pay_if_willing
from kg.duel.rules.casting import Casting, can_cast, cast, copy_to_cast, stack_spell
from kg.duel.rules.choices import confirm, pick
from kg.duel.rules.mana import AvailableMana
from kg.duel.rules.resolving import counter, on_stack
from kg.duel.state import State
from kg.duel.vocabulary.flow import THIS_TURN, last_turn_of


class CounterSpell(Action):
    """Counter spells or abilities, unless their controller pays a price."""

    unless: Price | None = None
    role = "counter"
    lean = -1

    def resolve(self, game: State, item: Item) -> None:
        for one in self.what.ids(game, item):
            victim = on_stack(game, one)
            if victim and not (
                self.unless and pay_if_willing(game, item, victim.controller, self.unless, self.unless)
            ):
                counter(game, victim)

    def words(self) -> str:
        unless = f" unless its controller {third_person(self.unless.demand())}" if self.unless else ""
        return f"counter {self.what.words()}{unless}"


class CopySpell(Action):
    """Copy a spell, even one that has left the stack. You choose the copy's targets afresh (707.10)."""

    role = "copy"

    def resolve(self, game: State, item: Item) -> None:
        for spell in self.what.last_known(game, item):
            if isinstance(spell, SpellObject):
                game.then(self._copy, (item.controller, spell.item))

    def _copy(self, game: State, order: tuple[int, Item]) -> None:
        seat, original = order
        copy = original.clone()
        copy.controller, copy.zone, copy.way, copy.targets = seat, "", NOBODY, ()
        for target, lean, old in zip(copy.mode.targets, copy.mode.leans, original.targets, strict=True):
            candidates = target.candidates(game, copy)
            enough = len(candidates) >= len(old)
            copy.targets += (
                tuple(pick(game, seat, TARGET, candidates, len(old), len(old), copy, target, lean))
                if enough
                else old,
            )
        stack_spell(game, copy, seat, copy=True)
        announce(game, copy, "copy", f"copy {copy.card.name}")

    def words(self) -> str:
        return f"copy {self.what.words()}, with new targets if you like"


class MayPlay(Action):
    """You may play these exiled cards, for a duration."""

    duration: str = THIS_TURN
    role = "draw"
    lean = 1

    def resolve(self, game: State, item: Item) -> None:
        last_turn = last_turn_of(self.duration, game, item.controller)
        game.permits += tuple(
            Permit(card.id, item.controller, last_turn) for card in self.what.objects(game, item)
        )

    def words(self) -> str:
        return f"you may play {self.what.words()} {self.duration}"


class GiveFlashback(MayPlay):
    """Cards in your graveyard gain flashback at their mana cost."""

    role = "recursion"

    def words(self) -> str:
        return f"{self.what.does('gain flashback')}, at its mana cost, {self.duration}"


class MayCast(Action):
    """You may cast a card now, at its cost. If you don't, something else happens."""

    otherwise: Effect
    role = "draw"

    def resolve(self, game: State, item: Item) -> None:
        seat = item.controller
        cards = [
            card
            for card in self.what.objects(game, item)
            if can_cast(game, AvailableMana(game, seat), card, NORMALLY)
        ]
        if cards and confirm(game, seat, item, self):
            game.then(cast, Casting(seat, cards[0], NORMALLY, cards[0].id))
        else:
            game.then(self.otherwise.resolve, item)

    def words(self) -> str:
        return f"you may cast {self.what.words()}; if you don't, {self.otherwise.words()}"


class CastCopies(Action):
    """You may cast copies of these cards for free, up to a total mana value."""

    budget: int
    role = "recursion"

    def resolve(self, game: State, item: Item) -> None:
        game.then(self._next, (item, tuple(card.id for card in self.what.objects(game, item)), self.budget))

    def _next(self, game: State, state: tuple[Item, tuple[int, ...], int]) -> None:
        item, left, budget = state
        seat = item.controller
        copies = {one: copy_to_cast(game.live[one].card, seat) for one in left}
        castable = [
            one
            for one, copy in copies.items()
            if copy.mana_value <= budget and can_cast(game, AvailableMana(game, seat), copy, FOR_FREE)
        ]
        for one in pick(game, seat, SELECT, castable, 0, 1, item, self, 1):
            game.then(
                self._next,
                (item, tuple(other for other in left if other != one), budget - copies[one].mana_value),
            )
            game.then(cast, Casting(seat, copies[one], FOR_FREE, one))

    def words(self) -> str:
        return (
            f"you may cast copies of {self.what.words()} for free, up to a total mana value of {self.budget}"
        )
