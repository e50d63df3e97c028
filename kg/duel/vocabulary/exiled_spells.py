"""Cards that wait in exile to be cast: plotted, foretold, suspended, on an adventure, or cascaded into."""

from collections.abc import Iterable
from functools import cache

from kg.duel.abilities import Price, Triggered
from kg.duel.definition import Definition
from kg.duel.english import counted
from kg.duel.events import BECOMING_PLOTTED, DISCARDED, REMOVING_COUNTERS, STEP_EVENTS, Trigger
from kg.duel.language import Action, Effect, Number, Quality, Ref, quantity, value_of
from kg.duel.objects import FOREVER, Delayed, GameObject, Item, Permit, Scope
from kg.duel.places import EXILE, FIRST_MAIN, HAND, LIBRARY, NOBODY, UPKEEP
from kg.duel.rules.casting import cast, castings_now, copy_to_cast
from kg.duel.rules.choices import confirm
from kg.duel.rules.faces import exile_face_down, replace_card
from kg.duel.rules.triggers import emit, emit_own
from kg.duel.rules.zones import send, set_known
from kg.duel.state import State
from kg.duel.traits import DEFENCE, IS_LAND, TIME
from kg.duel.vocabulary.amounts import THAT_MANY, StatOf
from kg.duel.vocabulary.conditions import AtLeast, Not
from kg.duel.vocabulary.filters import SPELL
from kg.duel.vocabulary.qualities import MANA_VALUE, StatAtMost
from kg.duel.vocabulary.refs import SELF, YOU, Subjects
from kg.duel.vocabulary.spells import MayCast
from kg.duel.ways import FREELY, Way

PLOTTED = Way("plot", Price(), slow=True, label=" (plotted)")
SUSPENDED = Way("suspend", Price(), label=" for free")
_THE_CARD = Subjects("that card")


class ExileToCast(Action):
    """Exile objects, unless they are there. Their owners may cast them in a `way` for as long
    as they stay."""

    way: Way
    later: bool = False  # not before the next turn
    face_down: bool = False
    called: str = ""  # with {} for the objects
    role = "draw"

    def resolve(self, game: State, item: Item) -> None:
        objects = self.what.objects(game, item)
        ids = [obj.id for obj in objects if obj.zone == EXILE]
        moving = [obj for obj in objects if obj.zone != EXILE]
        ids += (
            exile_face_down(game, moving, 1 << item.controller)
            if self.face_down
            else send(game, moving, EXILE)
        )
        game.those, game.many = tuple(ids), len(ids)
        for card in (game.live[one] for one in ids if one in game.live and game.live[one].zone == EXILE):
            game.permits += (Permit(card.id, card.owner, FOREVER, FOREVER, self.way, game.turn + self.later),)
            if self.way is PLOTTED:
                emit(game, BECOMING_PLOTTED, (card.id,), card.owner)
                emit_own(game, BECOMING_PLOTTED, card, card.owner)

    def gist(self) -> tuple[str, Number]:
        return "" if self.what is SELF else "bounce", 1

    def leans(self) -> Iterable[tuple[Ref, int]]:
        return ((self.what, 0 if self.what is SELF else -1),)

    def words(self) -> str:
        text = "exile {}; its owner may cast it" + self.way.suffix + " on a later turn" * self.later
        return (self.called or text).replace("{}", self.what.words())


class GoOnAdventure(Effect):
    """An Adventure that resolves is exiled, and its card may then be played as its main face (715.3d)."""

    def resolve(self, game: State, item: Item) -> None:
        for spell in SELF.objects(game, item):
            for one in send(game, [spell], EXILE):
                if one in game.live:
                    game.permits += (Permit(one, item.controller, FOREVER, way=as_main_face(spell.card)),)

    def words(self) -> str:
        return "exile ~; you may play its other face later"


@cache
def as_main_face(card: Definition) -> Way:
    return Way(face=card, lands=True)


class _DiscardedThisTurn(Quality):
    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return any(each.kind == DISCARDED and each.other == obj.id for each in game.happened)

    def words(self) -> str:
        return "that was discarded this turn"


DISCARDED_THIS_TURN = _DiscardedThisTurn()


class _CastAgain(Effect):
    role = "draw"

    def resolve(self, game: State, item: Item) -> None:
        ways = castings_now(game, item.controller, copy_to_cast(item.card, item.controller), FREELY)
        if ways and confirm(game, item.controller, item, self):
            game.then(cast, ways[0])

    def words(self) -> str:
        return "cast a copy of ~ for free"


_EACH_TURN = Triggered(Trigger(STEP_EVENTS[FIRST_MAIN], who=YOU), _CastAgain())


class Paradigm(Effect):
    """From the first time that it resolves, you may cast a copy in each of your first main phases
    (702.192)."""

    def resolve(self, game: State, item: Item) -> None:
        earlier = (each.origin for each in game.delayed if each.ability is _EACH_TURN)
        if not any(old.card.name == item.card.name and old.controller == item.controller for old in earlier):
            origin = Item(item.controller, item.source, item.card)
            game.delayed, game.dirty = (*game.delayed, Delayed(_EACH_TURN, origin, FOREVER, False)), True

    def words(self) -> str:
        return "in each of your first main phases from now on, you may cast a copy of ~ for free"


class _CountDown(Effect):
    def resolve(self, game: State, item: Item) -> None:
        cards = _THE_CARD.objects(game, item)
        left = cards[0].counters.get(TIME, 0) - 1 if cards else 0
        for card in cards:
            replace_card(game, card).counters = {TIME: left} if left > 0 else {}
            game.note("counters", NOBODY, f"{card.name} has {counted(left, 'time counter')} left", card.id)
        if left <= 0:
            ended = (
                each
                for each in game.delayed
                if each.ability is _TICK and each.origin.subjects == item.subjects
            )
            done = next(ended, None)
            game.delayed, game.dirty = tuple(each for each in game.delayed if each is not done), True
            if cards:
                release = Item(item.controller, item.source, item.card, _RELEASE)
                release.subjects = item.subjects
                game.triggered += (release,)

    def words(self) -> str:
        return "remove a time counter from ~"


_TICK = Triggered(Trigger(STEP_EVENTS[UPKEEP], who=YOU), _CountDown())
_RELEASE = Triggered((), MayCast(_THE_CARD, way=SUSPENDED))


class Suspend(Action):
    """Exile objects with time counters. Their owners remove one each upkeep, then may cast them (702.62)."""

    time: Number

    def resolve(self, game: State, item: Item) -> None:
        time = value_of(self.time, game, item)
        for one in send(game, self.what.objects(game, item), EXILE):
            if (card := game.live.get(one)) and time > 0:
                replace_card(game, card).counters = {TIME: time}
                origin = Item(card.owner, one, card.card)
                origin.subjects = (one,)
                game.delayed, game.dirty = (*game.delayed, Delayed(_TICK, origin, FOREVER, False)), True

    def words(self) -> str:
        return f"suspend {self.what.words()} with {quantity(self.time, 'time counter')}"


class _PutBack(Effect):
    """The cards that a cascade passed over go under the library at random, and the one found `to` a zone."""

    to: str

    def resolve(self, game: State, item: Item) -> None:
        cards = [game.live[one] for one in item.others if one in game.live]
        found = _THE_CARD.objects(game, item)
        if self.to == HAND:
            send(game, found, HAND)
        else:
            cards += found
        game.rng.shuffle(cards)
        for one in send(game, cards, LIBRARY, bottom=True, quietly=True):
            if one in game.live:
                set_known(game, game.live[one], 0)

    def words(self) -> str:
        return "put the rest on the bottom in a random order"


_CAST_THE_FIND = MayCast(_THE_CARD, way=FREELY, spells=SPELL.where(StatAtMost(MANA_VALUE, THAT_MANY)))
_AFTER_CASCADE, _AFTER_DISCOVER = _PutBack(LIBRARY), _PutBack(HAND)


class Discover(Effect):
    """Exile your top cards until a nonland card has at most this mana value, and you may cast that for free.

    If you don't, it goes to your hand (701.57), or in a `cascade` under the library with the rest (702.85).
    """

    most: Number
    cascade: bool = False
    role = "draw"

    def resolve(self, game: State, item: Item) -> None:
        most, library = value_of(self.most, game, item), game.players[item.controller].library[::-1]
        fits = (at for at, card in enumerate(library) if not card.types & IS_LAND and card.mana_value <= most)
        depth = next(fits, len(library))
        ids = send(game, library[: depth + 1], EXILE)
        part = item.clone()
        part.others, part.subjects, part.amount = tuple(ids[:depth]), tuple(ids[depth:]), most
        game.then((_AFTER_CASCADE if self.cascade else _AFTER_DISCOVER).resolve, part)
        game.then(_CAST_THE_FIND.resolve, part)

    def words(self) -> str:
        most = self.most if isinstance(self.most, int) else self.most.words()
        return "cascade" if self.cascade else f"discover {most}"


class _Convert(Effect):
    def resolve(self, game: State, item: Item) -> None:
        part = item.clone()
        part.subjects = tuple(send(game, SELF.objects(game, item), EXILE))
        for card in _THE_CARD.objects(game, part):
            if card.card.back:
                game.then(_cast_back(card.card.back).resolve, part)

    def words(self) -> str:
        return "exile it, then you may cast it transformed for free"


@cache
def _cast_back(back: Definition) -> Effect:
    return MayCast(_THE_CARD, way=Way(price=Price(), face=back, label=" transformed"))


# The ability that every Siege has (310.11b).
DEFEATED = Triggered(
    Trigger(REMOVING_COUNTERS, SELF, kind=DEFENCE), _Convert(), provided=Not(AtLeast(StatOf(DEFENCE, SELF)))
)
