"""Effects that counter, copy or cast spells, or give leave to."""

from collections.abc import Iterable, Sequence
from itertools import product

from kg.duel.abilities import Price, Triggered
from kg.duel.decision import CHOICE, SELECT, TARGET, WAY, Option
from kg.duel.durations import THROUGH_YOUR_NEXT_TURN
from kg.duel.english import listed, third_person
from kg.duel.events import COPYING
from kg.duel.language import Action, Amount, Effect, Number, Quality, Ref, quantity, value_of
from kg.duel.objects import FOREVER, GameObject, Item, Permit, Scope, SpellObject
from kg.duel.places import END_STEP, GRAVEYARD, NOBODY, STACK
from kg.duel.rules.announcing import announce
from kg.duel.rules.bills import pay_if_willing
from kg.duel.rules.casting import Casting, as_played, cast, castings_now, copy_to_cast, play_land, stack_spell
from kg.duel.rules.choices import ask, confirm, pick
from kg.duel.rules.permanents import shifted
from kg.duel.rules.plays import land_drops
from kg.duel.rules.resolving import counter, on_stack
from kg.duel.rules.triggers import emit
from kg.duel.state import State
from kg.duel.targets import ANY_NUMBER, Target
from kg.duel.traits import IS_LAND
from kg.duel.vocabulary.filters import Filter
from kg.duel.vocabulary.flow import THIS_TURN, last_turn_of
from kg.duel.vocabulary.memory import store
from kg.duel.vocabulary.refs import YOU
from kg.duel.ways import AS_USUAL, FREELY, GRANTED_FLASHBACK, Way, play_rules

UNTIL_YOUR_END_STEP = "until your next end step"


class SingleTarget(Quality):
    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return isinstance(obj, SpellObject) and len(obj.item.all_targets) == 1

    def words(self) -> str:
        return "with a single target"


class AbilitiesOnStack(Ref):
    """The activated or triggered abilities on the stack, other than the one that asks."""

    activated: bool = True
    triggered: bool = True
    whose: Ref | None = None
    sources: Filter | None = None
    aim: Quality | None = None  # what its targets must be

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return [item.id for item in game.stack if item.id != scope.id and self._fits(game, scope, item)]

    def _fits(self, game: State, scope: Scope, item: Item) -> bool:
        if not item.ability or not (
            self.triggered if isinstance(item.ability, Triggered) else self.activated
        ):
            return False
        source = game.find(item.source)
        if self.sources and not (source and self.sources.fits(game, scope, source)):
            return False
        if self.aim:
            likeness = SpellObject(item.id, item.card, item.controller, STACK)
            likeness.item = item
            if not self.aim.fits(game, scope, likeness):
                return False
        return not self.whose or self.whose.includes(game, scope, item.controller)

    def noun(self, many: bool = False) -> str:
        kinds = listed(["activated"] * self.activated + ["triggered"] * self.triggered, "or")
        noun = f"{kinds} {'abilities' if many else 'ability'}"
        noun += f" {self.whose.does('control')}" if self.whose else ""
        noun += f" {self.aim.words()}" if self.aim else ""
        return f"{noun} from {self.sources.one()}" if self.sources else noun

    def words(self) -> str:
        return f"each {self.noun()}"


class CounterSpell(Action):
    """Counter spells or abilities, unless their controller pays a price.

    A spell goes `to` a zone. Its result is the cards that were countered.
    """

    unless: Price | None = None
    to: str = GRAVEYARD
    role = "counter"
    lean = -1

    def resolve(self, game: State, item: Item) -> None:
        victims = [victim for one in self.what.ids(game, item) if (victim := on_stack(game, one))]
        if price := self.unless:
            for victim in reversed(victims):
                game.then(self._unless_paid, (item, victim, price))
        else:
            game.those = tuple(card for victim in victims for card in counter(game, victim, self.to))
            game.many = len(game.those)

    def _unless_paid(self, game: State, offer: tuple[Item, Item, Price]) -> None:
        item, victim, price = offer
        paid = pay_if_willing(game, item, victim.controller, price, price)
        game.those = () if paid else tuple(counter(game, victim, self.to))
        game.many = len(game.those)

    def words(self) -> str:
        unless = f" unless its controller {third_person(self.unless.demand())}" if self.unless else ""
        goal = "" if self.to == GRAVEYARD else f", putting it into {self.to} if it is countered"
        return f"counter {self.what.words()}{unless}{goal}"


class CopySpell(Action):
    """Copy a spell, even one that has left the stack, or an ability, so many `times` (707.10).

    Its result is the copies.
    """

    times: Number = 1
    new_targets: bool = True
    who: Ref = YOU
    role = "copy"

    def resolve(self, game: State, item: Item) -> None:
        originals, game.those = self.what.ids(game, item), ()
        for one in originals:
            spell = game.find(one)
            original = spell.item if isinstance(spell, SpellObject) else on_stack(game, one)
            for seat in self.who.ids(game, item) if original else ():
                for _ in range(value_of(self.times, game, item)):
                    game.then(self._copy, (seat, original))

    def _copy(self, game: State, order: tuple[int, Item]) -> None:
        seat, original = order
        copy = original.clone()
        copy.controller, copy.zone, copy.way = seat, "", NOBODY
        copy.paid = original.paid._replace(mana=0, colours="", zone="")
        if self.new_targets:
            retarget(game, seat, copy)
        if copy.ability:
            copy.id = game.new_id()
            game.stack.append(copy)
        else:
            emit(game, COPYING, (stack_spell(game, copy, seat, copy=True).id,), seat)
        game.those += (copy.id,)
        announce(game, copy, "copy", f"copy {copy.card.name}{'’s ability' * bool(copy.ability)}")

    def words(self) -> str:
        times = "" if self.times == 1 else f" {quantity(self.times, 'time')}"
        return f"copy {self.what.words()}{times}{', with new targets if you like' * self.new_targets}"


def retarget(game: State, seat: int, item: Item, must: bool = False) -> None:
    """Have a seat choose afresh as many targets as an item has. Those stay that too few could replace."""
    mode, before = item.mode, item.targets
    item.targets = ()
    for target, lean, old in zip(mode.targets, mode.leans, before, strict=True):
        candidates = [one for one in mode.candidates(game, item, ()) if one != item.id or not item.ability]
        candidates = [one for one in candidates if not (must and one in old)]
        count = len(old)
        new = pick(game, seat, TARGET, candidates, count, count, item, target, lean) if count else []
        item.targets += (tuple(new) if len(new) == count else old,)
        swap = dict(zip(old, item.targets[-1], strict=True))
        item.shares = tuple((of, swap[one] if of is target else one, share) for of, one, share in item.shares)


class ChangeTargets(Action):
    """You choose new targets for a spell or ability (115.7d), and if you `must`, others than it has."""

    must: bool = False
    lean = -1

    def resolve(self, game: State, item: Item) -> None:
        changed = {one: old.clone() for one in self.what.ids(game, item) if (old := on_stack(game, one))}
        for new in changed.values():
            retarget(game, item.controller, new, self.must)
        for new in changed.values():
            _aim_anew(game, new)

    def words(self) -> str:
        return f"{'change the target of' if self.must else 'choose new targets for'} {self.what.words()}"


class Deflect(Action):
    """One target of a spell or ability becomes another object or player, where that is legal (115.7b)."""

    to: Ref
    lean = -1

    def resolve(self, game: State, item: Item) -> None:
        victims = [victim for one in self.what.ids(game, item) if (victim := on_stack(game, one))]
        for victim, new in product(victims[:1], self.to.ids(game, item)[:1]):
            places = {
                old: place
                for place, (target, olds) in enumerate(zip(victim.mode.targets, victim.targets, strict=True))
                if new not in olds and target.is_legal(game, victim, new)
                for old in olds
                if old in game.live or old in game.seats
            }
            for old in pick(game, item.controller, SELECT, list(places), 1, 1, item, self, 1):
                _aim_anew(game, _swapped(victim, places[old], old, new))

    def words(self) -> str:
        return f"change a target of {self.what.words()} to {self.to.words()}"


def _swapped(item: Item, place: int, old: int, new: int) -> Item:
    changed, target = item.clone(), item.mode.targets[place]
    swapped = tuple(new if one == old else one for one in item.targets[place])
    changed.targets = (*item.targets[:place], swapped, *item.targets[place + 1 :])
    changed.shares = tuple((of, new if (of, one) == (target, old) else one, n) for of, one, n in item.shares)
    return changed


def _aim_anew(game: State, new: Item) -> None:
    game.stack[:] = [new if old.id == new.id else old for old in game.stack]
    if isinstance(spell := game.live.get(new.id), SpellObject):
        game.live[new.id] = spell.with_item(new)
    announce(game, new, "copy", f"aim {new.card.name} anew")


class WillEnterWith(Action):
    """Permanent spells will enter with more counters, which they carry until then."""

    kind: str
    amount: Number = 1
    lean = 1

    def resolve(self, game: State, item: Item) -> None:
        amount = value_of(self.amount, game, item)
        for spell in self.what.objects(game, item):
            if isinstance(spell, SpellObject) and amount > 0:
                twin = game.live[spell.id] = spell.with_item(spell.item)
                twin.counters = shifted(spell.counters, self.kind, amount)

    def words(self) -> str:
        return self.what.does(f"enter with {quantity(self.amount, f'further {self.kind} counter')}")


class Divide(Effect):
    """An effect for each of some targets that divide an amount, as the subject, with its share as "that
    much"."""

    target: Target
    effect: Effect

    def resolve(self, game: State, item: Item) -> None:
        legal = self.target.ids(game, item)
        for target, one, share in reversed(item.shares):
            if target is self.target and one in legal:
                part = item.clone()
                part.subjects, part.amount = (one,), share
                game.then(self.effect.resolve, part)

    def leans(self) -> Iterable[tuple[Ref, int]]:
        return [(self.target, lean) for _, lean in self.effect.leans()][:1]

    def words(self) -> str:
        amount = self.target.divided
        whole = amount.words() if isinstance(amount, Amount) else amount
        return f"divide {whole} among {self.target.words()}, and for each share {self.effect.words()}"


class MayPlay(Action):
    """These cards may be played from where they are, for a duration, by you or else by their `owners`."""

    duration: str = THIS_TURN
    way: Way = AS_USUAL
    later: bool = False  # not before the next turn
    owners: bool = False
    yours: Way | None = None  # in place of `way`, for the cards that you own
    role = "draw"
    lean = 1

    def resolve(self, game: State, item: Item) -> None:
        duration, step, first_turn = self.duration, FOREVER, game.turn + self.later
        if duration == UNTIL_YOUR_END_STEP:
            is_today = game.active == item.controller and game.step < END_STEP
            duration, step = THIS_TURN if is_today else THROUGH_YOUR_NEXT_TURN, END_STEP
        last_turn = last_turn_of(duration, game, item.controller)
        game.permits += tuple(
            Permit(
                card.id,
                card.owner if self.owners else item.controller,
                last_turn,
                step,
                self.yours if self.yours and card.owner == item.controller else self.way,
                first_turn,
            )
            for card in self.what.objects(game, item)
        )

    def words(self) -> str:
        verb = f"{'its owner' if self.owners else 'you'} may {'play' if self.way.lands else 'cast'}"
        when = "on a later turn" if self.later else self.duration
        when += f" as {self.way.spells.one()}" if self.way.spells else ""
        terms = self.way.terms("they" if self.owners else "you")
        when += f", whenever {self.way.only_if.words()}" if self.way.only_if else ""
        return f"{verb} {self.what.words()}{self.way.suffix} {when}{terms}" + (
            ", unless that is you" * bool(self.yours)
        )


class GiveFlashback(MayPlay):
    """Cards in your graveyard gain flashback at their mana cost."""

    way: Way = GRANTED_FLASHBACK
    role = "recursion"

    def words(self) -> str:
        return f"{self.what.does('gain flashback')}, at its mana cost, {self.duration}"


def _choose_casting(game: State, item: Item, castings: Sequence[Casting], about: Effect) -> Casting:
    if len(castings) == 1:
        return castings[0]
    names = [f"{(each.face or each.card.face).name}{each.way.suffix}" for each in castings]
    options = (Option(WAY, name, index=index) for index, name in enumerate(names))
    return castings[ask(game, castings[0].seat, CHOICE, options, item, about).index]


class MayCast(Action):
    """You may cast one of some cards now, or up to `most` of them (608.2g). If you cast none, `otherwise`.

    `spells` says what the spell must be. With `copies`, it is copies of them that are cast. Its result is
    how many were.
    """

    otherwise: Effect | None = None
    way: Way = Way()
    most: int = 1
    spells: Filter | None = None
    copies: bool = False
    who: Ref = YOU
    then: Effect | None = None  # for each that is cast
    key: str = ""  # under which it remembers that one was
    role = "draw"

    def resolve(self, game: State, item: Item) -> None:
        cards = tuple(card.id for card in self.what.objects(game, item))
        for seat in self.who.ids(game, item)[:1]:
            game.then(self._next, (item, seat, cards, 0))

    def _next(self, game: State, state: tuple[Item, int, tuple[int, ...], int]) -> None:
        item, seat, left, done = state
        cards = [game.live[one] for one in left if one in game.live and done < self.most]
        ways = {card.id: found for card in cards if (found := self._castings(game, item, seat, card))}
        if len(left) == 1:
            chosen = list(ways) if ways and confirm(game, seat, item, self) else []
        else:
            chosen = pick(game, seat, SELECT, list(ways), 0, 1, item, self, 1)
        for one in chosen:
            casting = _choose_casting(game, item, ways[one], self)
            game.then(self._next, (item, seat, tuple(other for other in left if other != one), done + 1))
            if self.then:
                game.then(self.then.resolve, item)
            game.then(_play_now, casting)
        if not chosen:
            game.many = done
            if self.key:
                store(game, item, self.key, (seat,) * bool(done))
            if self.otherwise and not done:
                game.then(self.otherwise.resolve, item)

    def _castings(self, game: State, item: Item, seat: int, card: GameObject) -> list[Casting]:
        found = castings_now(game, seat, copy_to_cast(card.card, seat) if self.copies else card, self.way)
        if self.way.lands and seat == game.active and land_drops(game, seat, play_rules(game)) > 0:  # 305.2b
            found += (Casting(seat, card, AS_USUAL, card.id, face) for face in card.card.land_faces)
        if spells := self.spells:
            return [
                c for c in found if spells.fits(game, item, as_played(c.card, c.face or c.card.card, seat))
            ]
        return found

    def words(self) -> str:
        cards = self.what.words()
        if self.most > 1 and (self.what.is_plural or isinstance(self.what, Filter)):
            many = self.what.noun(many=True)
            cards = f"any number of {many}" if self.most == ANY_NUMBER else f"up to {self.most} of {many}"
        elif isinstance(self.what, Filter):
            cards = self.what.one()
        cards = "a copy of " * self.copies + cards
        text = self.who.does(f"may {'play' if self.way.lands else 'cast'} {cards}{self.way.suffix}")
        text += f" if it is {self.spells.one()}" if self.spells and self.spells.one() != "a spell" else ""
        text += self.way.terms()
        text += f"; if you do, {self.then.words()}" if self.then else ""
        return f"{text}; if you don't, {self.otherwise.words()}" if self.otherwise else text


def _play_now(game: State, casting: Casting) -> None:
    if casting.face and casting.face.types & IS_LAND:
        play_land(game, casting.seat, casting.card, casting.face)
    else:
        cast(game, casting)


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
        castable = {
            one: ways
            for one, copy in copies.items()
            if copy.mana_value <= budget and (ways := castings_now(game, seat, copy, FREELY))
        }
        for one in pick(game, seat, SELECT, list(castable), 0, 1, item, self, 1):
            casting = _choose_casting(game, item, castable[one], self)._replace(source=one)
            rest = tuple(other for other in left if other != one)
            game.then(self._next, (item, rest, budget - copies[one].mana_value))
            game.then(cast, casting)

    def words(self) -> str:
        return (
            f"you may cast copies of {self.what.words()} for free, up to a total mana value of {self.budget}"
        )
