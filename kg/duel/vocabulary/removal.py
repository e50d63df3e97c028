"""Effects that take objects out of their zones. Each leaves what it moved as its result."""

from collections import Counter
from collections.abc import Iterable, Sequence

from kg.duel.decision import SACRIFICE
from kg.duel.definition import Definition
from kg.duel.english import counted, listed, plural
from kg.duel.language import Action, Effect, Number, Ref, Term, quantity, value_of
from kg.duel.objects import GameObject, Item, Link, Scope
from kg.duel.places import BATTLEFIELD, COMMAND, EXILE, GRAVEYARD, HAND, LIBRARY, NOBODY
from kg.duel.rules.choices import name_one, pick
from kg.duel.rules.damage import deal_damage
from kg.duel.rules.faces import exile_face_down, replace_card, showing
from kg.duel.rules.library import shuffle
from kg.duel.rules.permanents import attach
from kg.duel.rules.zones import destroy, enter, hosts, link, release, sacrifice, send
from kg.duel.state import State
from kg.duel.traits import IS_CREATURE, IS_PERMANENT, is_creature_type
from kg.duel.vocabulary.filters import CREATURE, Filter
from kg.duel.vocabulary.refs import SELF, YOU, orders, possessive


def set_result(game: State, ids: Sequence[int]) -> None:
    game.those, game.many = tuple(ids), len(ids)


def owners(what: Ref, zone: str, yours: bool = False) -> str:
    """The zone of whoever owns some objects."""
    if yours:
        return f"your {zone}"
    return f"their owners' {plural(zone)}" if what.is_plural else f"its owner's {zone}"


class EnteringCounters(Term):
    """Counters that something is put into a zone with."""

    kind: str
    amount: Number = 1
    only: Filter | None = None  # what a card must be to get them

    def words(self) -> str:
        proviso = f" if it is {self.only.one()}" if self.only else ""
        return quantity(self.amount, f"{self.kind} counter") + proviso


class Destroy(Action):
    """Destroy permanents."""

    regenerable: bool = True
    who: Ref = YOU
    role = "removal"
    lean = -1

    def resolve(self, game: State, item: Item) -> None:
        set_result(game, destroy(game, self.what.objects(game, item), regenerable=self.regenerable))

    def words(self) -> str:
        return orders(self.who, f"destroy {self.what.words()}") + ", with no regenerating" * (
            not self.regenerable
        )


class DestroyAllButOneType(Effect):
    """Choose a creature type, and destroy every creature that isn't of it."""

    role = "sweep"

    def resolve(self, game: State, item: Item) -> None:
        creatures = CREATURE.objects(game, item)
        present = sorted(
            {subtype for obj in creatures for subtype in obj.subtypes if is_creature_type(subtype)}
        )
        names = [*present, "A type that none of them has"]
        spared = names[name_one(game, item.controller, names, item, self)]
        game.note("choice", item.controller, f"choose {spared if spared in present else 'another type'}")
        set_result(game, destroy(game, [obj for obj in creatures if not obj.has_subtype(spared)]))

    def words(self) -> str:
        return "choose a creature type, then destroy each creature that isn't of that type"


class Exile(Action):
    """Exile objects. If they are `linked`, the source's other abilities can speak of them (607.2a)."""

    linked: bool = False
    face_down: bool = False  # only those who knew a card go on knowing it (406.3)
    counters: tuple[EnteringCounters, ...] = ()
    who: Ref = YOU
    role = "removal"
    lean = -1

    def resolve(self, game: State, item: Item) -> None:
        objects = self.what.objects(game, item)
        counters = {each.kind: value_of(each.amount, game, item) for each in self.counters}
        if self.face_down:
            ids = [one for obj in objects for one in exile_face_down(game, [obj], obj.known)]
            game.note("move", NOBODY, f"{counted(len(ids), 'card')} went to exile face down")
        else:
            ids = send(game, objects, EXILE)
        exiled = [one for one in ids if one in game.live and game.live[one].zone == EXILE]
        for one in exiled if counters else ():
            replace_card(game, game.live[one]).counters = {kind: n for kind, n in counters.items() if n > 0}
        if self.linked:
            link(game, item.source, exiled)
        set_result(game, ids)

    def words(self) -> str:
        counters = f" with {listed(each.words() for each in self.counters)}" if self.counters else ""
        return orders(self.who, f"exile {self.what.words()}{' face down' * self.face_down}{counters}")


class Banish(Action):
    """Exile objects until a permanent leaves the battlefield. If it has left, nothing happens (610.3)."""

    holder: Ref = SELF
    who: Ref = YOU
    role = "removal"
    lean = -1

    def resolve(self, game: State, item: Item) -> None:
        for holder in self.holder.objects(game, item)[:1]:
            objects = self.what.objects(game, item)
            set_result(game, send(game, objects, EXILE))
            for obj, one in zip(objects, game.those, strict=False):
                game.links += (Link(holder.id, one, True, obj.zone),)
            game.touch()
            if holder.id not in game.live:  # it went with them
                release(game, {holder.id})

    def words(self) -> str:
        return orders(
            self.who, f"exile {self.what.words()} until {self.holder.words()} leaves the battlefield"
        )


class Flicker(Action):
    """Exile permanents, then return them under their owners' control."""

    role = "flicker"
    lean = 1

    def resolve(self, game: State, item: Item) -> None:
        exiled = send(game, self.what.objects(game, item), EXILE)
        set_result(game, enter(game, [game.live[one] for one in exiled if one in game.live]))

    def words(self) -> str:
        return f"exile {self.what.words()}, then return it to the battlefield"


class Bounce(Action):
    """Return permanents or spells to their owners' hands."""

    who: Ref = YOU
    yours: bool = False  # the hand is called so
    role = "bounce"
    lean = -1

    def resolve(self, game: State, item: Item) -> None:
        set_result(game, send(game, self.what.objects(game, item), HAND))

    def words(self) -> str:
        return orders(self.who, f"return {self.what.words()} to {owners(self.what, HAND, self.yours)}")


class ToHand(Bounce):
    """Put cards of yours into your hand."""

    role = "recursion"
    lean = 1

    def words(self) -> str:
        return orders(self.who, f"put {self.what.words()} into {owners(self.what, HAND, self.yours)}")


class ToGraveyard(Action):
    """Put objects into their owners' graveyards."""

    who: Ref = YOU
    yours: bool = False  # the graveyard is called so
    lean = -1

    def resolve(self, game: State, item: Item) -> None:
        set_result(game, send(game, self.what.objects(game, item), GRAVEYARD))

    def words(self) -> str:
        return orders(self.who, f"put {self.what.words()} into {owners(self.what, GRAVEYARD, self.yours)}")


class StillIn(Ref):
    """Those of some objects that are in a zone."""

    what: Ref
    zone: str

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return [obj.id for obj in self.what.objects(game, scope) if obj.zone == self.zone]

    def words(self) -> str:
        place = {EXILE: "exile", COMMAND: "the command zone"}.get(self.zone, f"the {self.zone}")
        return f"{self.what.words()} from {place}"


class ToBattlefield(Action):
    """Put cards onto the battlefield, under their owners' control unless they get a `controller`."""

    tapped: bool = False
    controller: Ref | None = None
    counters: tuple[EnteringCounters, ...] = ()
    transformed: bool = False
    who: Ref = YOU
    called_owners: bool = False  # the text says that their owners control them
    host: Ref | None = None  # what they enter attached to
    face_down: Definition | None = None  # the side that they then show
    role = "recursion"
    lean = 1

    def resolve(self, game: State, item: Item) -> None:
        cards = [card for card in self.what.objects(game, item) if card.zone != BATTLEFIELD]
        if self.transformed:  # a card with no back face stays where it is (712.14a)
            cards = [showing(card, back) for card in cards if (back := card.card.back)]
        elif self.face_down:
            cards = [showing(card, self.face_down) for card in cards]
        cards = [card for card in cards if card.types & IS_PERMANENT]
        seat = next(iter(self.controller.ids(game, item)), NOBODY) if self.controller else NOBODY
        host = next(iter(self.host.ids(game, item)), NOBODY) if self.host else NOBODY
        if self.host:  # an Aura that can't go on it stays where it is (303.4i)
            cards = [
                card for card in cards if not card.side.enchants or _could_enchant(game, card, seat, host)
            ]
        batches: dict[tuple[EnteringCounters, ...], list[GameObject]] = {}
        for card in cards:
            own = tuple(each for each in self.counters if not each.only or each.only.fits(game, item, card))
            batches.setdefault(own, []).append(card)
        ids = []
        for own, batch in batches.items():
            counters: Counter[str] = Counter()
            for each in own:
                counters[each.kind] += value_of(each.amount, game, item)
            ids += enter(game, batch, seat=seat, tapped=self.tapped, counters=counters, host=host)
        for one in ids if host in game.live else ():
            if "Equipment" in game.live[one].subtypes and game.live[host].types & IS_CREATURE:
                attach(game, game.live[one], host)
        for one in ids:
            game.note("enter", NOBODY, f"{game.name_of(one)} enters", one)
        set_result(game, ids)

    def words(self) -> str:
        how = (
            " tapped" * self.tapped + " transformed" * self.transformed + " face down" * bool(self.face_down)
        )
        how += f" attached to {self.host.words()}" if self.host else ""
        if self.controller and self.controller is not self.who:
            how += f" under {possessive(self.controller, 'control')}"
        elif self.called_owners:
            how += f" under {owners(self.what, 'control').removesuffix('s')}"
        counters = f" with {listed(each.words() for each in self.counters)}" if self.counters else ""
        return orders(self.who, f"put {self.what.words()} onto the battlefield{how}{counters}")


def _could_enchant(game: State, card: GameObject, seat: int, host: int) -> bool:
    aura = card.clone()
    aura.controller = card.owner if seat == NOBODY else seat
    return host in hosts(game, aura)


class ToBottom(Action):
    """Put cards on the bottom of their owners' libraries."""

    def resolve(self, game: State, item: Item) -> None:
        set_result(game, send(game, self.what.objects(game, item), LIBRARY, bottom=True))

    def words(self) -> str:
        return f"put {self.what.words()} on the bottom of its owner's library"


class ShuffleAway(Action):
    """Shuffle objects into their owners' libraries. `whose` is shuffled even if none goes into it
    (701.24d)."""

    who: Ref = YOU
    whose: Ref | None = None
    role = "removal"
    lean = -1

    def resolve(self, game: State, item: Item) -> None:
        objects = self.what.objects(game, item)
        seats = {obj.owner for obj in objects} | set(self.whose.ids(game, item) if self.whose else ())
        set_result(game, send(game, [obj for obj in objects if obj.zone != LIBRARY], LIBRARY))
        for owner in sorted(seats):
            shuffle(game, owner)

    def words(self) -> str:
        return orders(
            self.who, f"shuffle {self.what.words()} into {owners(self.what, LIBRARY, self.whose is YOU)}"
        )


class Tuck(Action):
    """A permanent's owner puts it on the top or bottom of their library. The top may cost them damage."""

    top_damage: int = 0
    role = "removal"
    lean = -1

    def resolve(self, game: State, item: Item) -> None:
        objects = self.what.objects(game, item)
        tops = [name_one(game, obj.owner, ("Top", "Bottom"), item, self) == 0 for obj in objects]
        for obj, on_top in zip(objects, tops, strict=True):
            game.note(
                "move", obj.owner, f"put {obj.name} on the {'top' if on_top else 'bottom'} of @'s library"
            )
            send(game, [obj], LIBRARY, bottom=not on_top, quietly=True)
            if on_top:
                deal_damage(
                    game, [(source, obj.owner, self.top_damage) for source in SELF.last_known(game, item)]
                )

    def words(self) -> str:
        text = f"the owner of {self.what.words()} puts it on the top or the bottom of their library"
        return f"{text}; if on top, ~ deals {self.top_damage} damage to them" if self.top_damage else text


class Sacrifice(Action):
    """Players sacrifice these, if they still control them."""

    who: Ref = YOU
    lean = -1

    def resolve(self, game: State, item: Item) -> None:
        seats = self.who.ids(game, item)
        objects = [
            obj
            for obj in self.what.objects(game, item)
            if obj.controller in seats and obj.zone == BATTLEFIELD
        ]
        set_result(game, sacrifice(game, objects))

    def gist(self) -> tuple[str, Number]:
        return "drawback" if self.who is YOU else "removal", 1

    def leans(self) -> Iterable[tuple[Ref, int]]:
        return ((self.what, -1), (self.who, -1))

    def words(self) -> str:
        return orders(self.who, f"sacrifice {self.what.words()}")


class Edict(Effect):
    """Each of `who` sacrifices one of `what`, of their choice. Its result is how many you sacrificed."""

    who: Ref
    what: Filter
    role = "removal"

    def resolve(self, game: State, item: Item) -> None:
        chosen: list[GameObject] = []
        for seat in self.who.ids(game, item):
            candidates = [obj.id for obj in game.players[seat].battlefield if self.what.fits(game, item, obj)]
            chosen += [
                game.live[one] for one in pick(game, seat, SACRIFICE, candidates, 1, 1, item, self, -1)
            ]
        set_result(game, sacrifice(game, chosen))
        game.many = sum(obj.controller == item.controller for obj in chosen)

    def leans(self) -> Iterable[tuple[Ref, int]]:
        return ((self.who, -1),)

    def words(self) -> str:
        return self.who.does(f"sacrifice {self.what.one()}")
