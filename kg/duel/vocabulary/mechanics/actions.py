"""Keyword actions (701) that are more than other instructions in a row."""

from functools import cache

from kg.duel import events as e
from kg.duel.abilities import Activated, OtherFace, Triggered, pay
from kg.duel.decision import DISCARD, SELECT
from kg.duel.definition import Definition
from kg.duel.durations import FOR_GOOD, FOREVER
from kg.duel.language import ABILITY_LAYER, Action, Change, Effect, Number, Ref, Term, value_of
from kg.duel.objects import RING_BEARER, SUSPECTED, ContinuousEffect, GameObject, Item, Scope
from kg.duel.places import BATTLEFIELD, COMMAND, EXILE, GRAVEYARD, HAND, NOBODY
from kg.duel.rules.choices import confirm, name_one, pick
from kg.duel.rules.layers import add_effect
from kg.duel.rules.library import discard, draw, reveal, top_cards
from kg.duel.rules.permanents import add_counters
from kg.duel.rules.triggers import emit
from kg.duel.rules.zones import create_tokens, place, send
from kg.duel.state import State
from kg.duel.traits import CANT_BLOCK, HASTE, IS_CREATURE, IS_LAND, MENACE, PLUS
from kg.duel.vocabulary.boosts import Give
from kg.duel.vocabulary.changes import AlsoIs, BaseSize, Has
from kg.duel.vocabulary.flow import Later
from kg.duel.vocabulary.mechanics.counters import permanents_of
from kg.duel.vocabulary.qualities import number_words
from kg.duel.vocabulary.refs import SELF, YOU, CardOf, Results, Subjects, orders
from kg.duel.vocabulary.removal import ToBattlefield, set_result
from kg.duel.vocabulary.sides import Transform
from kg.duel.vocabulary.tokens import sized


class Question(Term):
    """What a player is asked whether to do."""

    text: str

    def words(self) -> str:
        return self.text


def _grow(game: State, obj: GameObject, amount: int) -> None:
    if obj.id in game.live and obj.zone == BATTLEFIELD:
        add_counters(game, obj.controller, game.live[obj.id], PLUS, amount)


class _Instructed(Action):
    """Permanents do something one at a time, in their controllers' order, even if they have left
    (701.44d)."""

    amount: Number = 1
    role = "counters"
    lean = 1

    def resolve(self, game: State, item: Item) -> None:
        ids = tuple(obj.id for obj in self.what.last_known(game, item))
        game.then(self._next, (item, ids, max(value_of(self.amount, game, item), 0)))

    def _next(self, game: State, work: tuple[Item, tuple[int, ...], int]) -> None:
        item, ids, amount = work
        if objects := [obj for one in ids if (obj := game.find(one)) and obj.controller in game.apnap]:
            seat = min((obj.controller for obj in objects), key=game.apnap.index)
            theirs = [obj.id for obj in objects if obj.controller == seat]
            (one,) = pick(
                game, seat, SELECT, [e for e in theirs if e in game.live] or theirs[:1], 1, 1, item, self, 1
            )
            game.then(self._next, (item, tuple(other for other in ids if other != one), amount))
            game.then(self._act, (item, one, amount))

    def _act(self, game: State, work: tuple[Item, int, int]) -> None:
        raise NotImplementedError


_BIN = Question("put the revealed card into your graveyard")


class Explore(_Instructed):
    """701.44. `amount` is how many times."""

    def _act(self, game: State, work: tuple[Item, int, int]) -> None:
        item, one, times = work
        if times and (obj := game.find(one)):
            seat = obj.controller
            cards = reveal(game, seat, top_cards(game, seat, 1))
            kind = "" if not cards else "land" if cards[0].types & IS_LAND else "nonland"
            bins = kind == "nonland" and confirm(game, seat, item, _BIN)
            game.then(self._act, (item, one, times - 1))
            if kind != "land":
                _grow(game, obj, 1)
            if kind == "land" or bins:
                send(game, cards, GRAVEYARD if bins else HAND)
            emit(game, e.EXPLORING, (one,), seat, kind=kind)

    def words(self) -> str:
        return self.what.does("explore" + f" {number_words(self.amount)} times" * (self.amount != 1))


class Connive(_Instructed):
    """701.50"""

    role = "draw"

    def _act(self, game: State, work: tuple[Item, int, int]) -> None:
        game.then(self._discard, work)
        if obj := game.find(work[1]):
            draw(game, obj.controller, work[2])

    def _discard(self, game: State, work: tuple[Item, int, int]) -> None:
        item, one, amount = work
        if obj := game.find(one):
            seat = obj.controller
            hand = [card.id for card in game.players[seat].hand]
            cards = [
                game.live[each] for each in pick(game, seat, DISCARD, hand, amount, amount, item, self, -1)
            ]
            discard(game, seat, cards)
            _grow(game, obj, sum(not card.types & IS_LAND for card in cards))
            emit(game, e.CONNIVING, (one,), seat)

    def words(self) -> str:
        return self.what.does("connive" + f" {number_words(self.amount)}" * (self.amount != 1))


_SPIRIT = Definition("Spirit", "", "Token Creature — Spirit */*", colours="W")


class Endure(_Instructed):
    """701.63"""

    def _act(self, game: State, work: tuple[Item, int, int]) -> None:
        item, one, amount = work
        if amount and (obj := game.find(one)):
            ways = [f"Create a {amount}/{amount} Spirit"]
            ways += [f"Put +{amount}/+{amount} in counters on it"] * (
                one in game.live and obj.zone == BATTLEFIELD
            )
            if name_one(game, obj.controller, ways, item, self):
                _grow(game, obj, amount)
            else:
                create_tokens(game, obj.controller, [sized(_SPIRIT, amount, amount)])

    def words(self) -> str:
        return self.what.does(f"endure {number_words(self.amount)}")


@cache
def _army(subtype: str) -> Definition:
    return Definition(f"{subtype} Army", "", f"Token Creature — {subtype} Army 0/0", colours="B")


def _armies(game: State, seat: int) -> list[int]:
    return [
        obj.id
        for obj in game.players[seat].battlefield
        if obj.types & IS_CREATURE and obj.has_subtype("Army")
    ]


class Amass(Effect):
    """701.47. Its result is the Army."""

    subtype: str
    amount: Number
    who: Ref = YOU
    role = "token"

    def resolve(self, game: State, item: Item) -> None:
        amount = value_of(self.amount, game, item)
        for seat in self.who.ids(game, item)[:1]:
            game.then(self._reinforce, (item, seat, amount))
            if not _armies(game, seat):
                create_tokens(game, seat, [_army(self.subtype)])

    def _reinforce(self, game: State, work: tuple[Item, int, int]) -> None:
        item, seat, amount = work
        chosen = pick(game, seat, SELECT, _armies(game, seat), 1, 1, item, self, 1)
        for army in (game.live[one] for one in chosen):
            _grow(game, army, amount)
            if not army.has_subtype(self.subtype):
                add_effect(
                    game, ContinuousEffect(game.new_id(), AlsoIs(0, (self.subtype,)), (army.id,), FOREVER)
                )
        set_result(game, chosen)

    def words(self) -> str:
        return orders(self.who, f"amass {self.subtype}s {number_words(self.amount)}")


_LAND = Subjects("that land")
_ANIMATE = Give(Results("it"), AlsoIs(IS_CREATURE) + BaseSize(0, 0) + Has(HASTE), FOR_GOOD)
_REGROW = Later(
    Triggered(e.Trigger(e.LEAVING, _LAND, goal=(GRAVEYARD, EXILE)), ToBattlefield(CardOf(_LAND), True, YOU)),
    FOR_GOOD,
    once=True,
)


class Earthbend(Action):
    """701.66"""

    amount: Number
    role = "counters"
    lean = 1

    def resolve(self, game: State, item: Item) -> None:
        amount = value_of(self.amount, game, item)
        for land in permanents_of(self.what, game, item):
            set_result(game, [land.id])
            _ANIMATE.resolve(game, item)
            _REGROW.resolve(game, item)
            game.then(self._finish, (item.controller, land.id, amount))

    def _finish(self, game: State, work: tuple[int, int, int]) -> None:
        seat, one, amount = work
        add_counters(game, seat, game.live[one], PLUS, amount)
        emit(game, e.EARTHBENDING, (), seat)

    def words(self) -> str:
        return f"earthbend {number_words(self.amount)} on {self.what.words()}"


INCUBATOR = Definition(  # 111.10i
    "Incubator",
    "",
    "Token Artifact — Incubator",
    Activated(pay("{2}"), Transform(SELF)),
    OtherFace(Definition("Phyrexian Token", "", "Token Artifact Creature — Phyrexian 0/0")),
)


class Incubate(Effect):
    """701.53"""

    amount: Number
    who: Ref = YOU
    token: Definition = INCUBATOR
    role = "token"

    def resolve(self, game: State, item: Item) -> None:
        counters, seats = {PLUS: value_of(self.amount, game, item)}, self.who.ids(game, item)
        set_result(
            game,
            [one for seat in seats for one in create_tokens(game, seat, [self.token], counters=counters)],
        )

    def words(self) -> str:
        return orders(self.who, f"incubate {number_words(self.amount)}")


class _Suspicion(Change):
    layer = ABILITY_LAYER
    steady = True

    def apply(self, game: State, scope: Scope, obj: GameObject) -> None:
        if obj.status & SUSPECTED:
            obj.keywords |= MENACE | CANT_BLOCK

    def phrase(self, lasting: bool) -> str:
        return "have menace and can't block, while suspected"


class Suspect(Action):
    """Creatures become suspected (701.60), or are `cleared` of that."""

    cleared: bool = False

    def resolve(self, game: State, item: Item) -> None:
        for obj in permanents_of(self.what, game, item):
            if bool(obj.status & SUSPECTED) == self.cleared:
                obj.status ^= SUSPECTED
                game.dirty = True
                game.note(
                    "designate", NOBODY, f"{obj.name} is {'no longer ' * self.cleared}suspected", obj.id
                )
                if not self.cleared:
                    add_effect(game, ContinuousEffect(game.new_id(), _Suspicion(), (obj.id,), FOREVER))

    def words(self) -> str:
        return self.what.does("are no longer suspected") if self.cleared else f"suspect {self.what.words()}"


class Tempt(Effect):
    """The Ring tempts you (701.54). Each of its `stages` is an emblem with what that temptation adds."""

    stages: tuple[Definition, ...]
    role = "emblem"

    def resolve(self, game: State, item: Item) -> None:
        seat, player = item.controller, game.players[item.controller]
        creatures = [obj.id for obj in player.battlefield if obj.types & IS_CREATURE]
        chosen = pick(game, seat, SELECT, creatures, 1, 1, item, self, 1)
        held = {emblem.name for emblem in player.emblems}
        for stage in [stage for stage in self.stages if stage.name not in held][:1]:
            game.note("emblem", seat, f"get the emblem {stage.name}", place(game, stage, seat, COMMAND).id)
        for obj in player.battlefield if chosen else ():
            obj.status = obj.status & ~RING_BEARER | RING_BEARER * (obj.id in chosen)
        for one in chosen:
            game.note("designate", seat, f"choose {game.name_of(one)} to bear the Ring", one)
        game.dirty = True
        emit(game, e.BEING_TEMPTED, tuple(chosen), seat)

    def words(self) -> str:
        return "the Ring tempts you"


class KeepX(Effect):
    """The source keeps a number as the X of its triggered abilities (701.37c)."""

    amount: Number

    def resolve(self, game: State, item: Item) -> None:
        for obj in permanents_of(SELF, game, item):
            obj.x = value_of(self.amount, game, item)

    def words(self) -> str:
        return "note X"


class Known(Effect):
    """Some instructions, by the name of their keyword action."""

    effect: Effect
    called: str

    def resolve(self, game: State, item: Item) -> None:
        game.then(self.effect.resolve, item)

    def words(self) -> str:
        return self.called
