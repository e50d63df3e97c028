"""The pieces of a game: objects in zones, items on the stack, players, and effects that last."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple, Protocol

from kg.duel.abilities import Activated, Triggered
from kg.duel.ability_set import AbilitySet
from kg.duel.definition import Definition
from kg.duel.durations import FOREVER as FOREVER
from kg.duel.language import Change, Condition, Restriction
from kg.duel.places import BATTLEFIELD, COMMAND, MOST_SEATS, NOBODY, STACK
from kg.duel.tallies import EXTRA_LAND, LANDS_PLAYED
from kg.duel.targets import Mode, Target
from kg.duel.traits import CHANGELING, HASTE, IS_CREATURE, IS_TOKEN, LOYALTY, TAPS_AT_ONCE, is_creature_type

if TYPE_CHECKING:
    from kg.duel.ways import Way

# The bits of `GameObject.status`.
SICK = 1  # its controller hasn't had it since their turn began (302.6)
ENTERED = 2  # this turn
ATTACKED = 4  # this turn
LOYALTY_USED = 8  # this turn
DEATHTOUCHED = 16
BLOCKED = 32
STRUCK_FIRST = 64
PREPARED = 128
WAS_CAST = 256
HAS_HIT = 512  # it has dealt combat damage
ALTERED = 1024  # its characteristics may not be the printed ones
EXILED_AFTER = 2048  # a spell cast with flashback
SKIPS_UNTAP = 4096  # it doesn't untap in its controller's next untap step
LEVEL_2, LEVEL_3 = 1 << 24, 1 << 25  # a Class has at least this level
SOLVED = 1 << 26
SADDLED = 1 << 27  # this turn
FACE_DOWN = 1 << 28
MONSTROUS, RENOWNED, SUSPECTED, RING_BEARER = (1 << bit for bit in range(20, 24))
THIS_TURN_ONLY = ENTERED | ATTACKED | LOYALTY_USED | SADDLED

_NEVER_SICK = HASTE | TAPS_AT_ONCE
EVERY_SEAT = (1 << MOST_SEATS) - 1  # as `GameObject.known`, in a game of any size
NO_COUNTERS: Mapping[str, int] = {}
NO_MEMORY: Mapping[str, tuple[int, ...]] = {}
NO_MODE = Mode()


class Paid(NamedTuple):
    """What was paid for a spell or ability. A permanent keeps its spell's (400.7d)."""

    costs: tuple[str, ...] = ()  # the name of each alternative or optional cost, once for each time
    given: Mapping[str, tuple[int, ...]] = NO_MEMORY  # what was sacrificed, discarded and so on, by that word
    mana: int = 0  # how much was spent
    colours: str = ""  # a letter for each mana, if the spell asks which were spent
    zone: str = ""  # where the spell was cast from


class Limited(Protocol):
    """An ability or a mode that can be used only once, or once a turn."""

    @property
    def once_a_turn(self) -> bool: ...


NOTHING_PAID = Paid()


class Scope:
    """What a term is read against: who "you" are, what "this" is, X, the targets and the trigger."""

    __slots__ = ()
    id: int
    controller: int
    source: int
    x: int
    zone: str
    paid: Paid
    targets: tuple[tuple[int, ...], ...] = ()
    first_target: int = 0
    subjects: tuple[int, ...] = ()
    others: tuple[int, ...] = ()
    player: int = NOBODY
    amount: int = 0
    memory: Mapping[str, tuple[int, ...]] = NO_MEMORY  # what earlier instructions named

    def chosen_for(self, target: Target) -> tuple[int, ...]:
        return ()


class GameObject(Scope):
    """A card, token, spell or emblem in one zone. Moving it makes a new GameObject with a new id.

    Only a permanent is ever changed. Everything else is shared between the copies of a game.
    `card` is the whole card, `side` the part of it that is up or was cast, and `face` that or what it is a
    copy of. `types` to `ability_set` are its characteristics now, with every continuous effect applied.
    """

    __slots__ = (
        "ability_set",
        "attached",
        "attacking",
        "blocking",
        "card",
        "chosen",
        "colours",
        "controller",
        "counters",
        "damage",
        "face",
        "id",
        "keywords",
        "known",
        "owner",
        "paid",
        "power",
        "side",
        "source",
        "stamp",
        "status",
        "subtypes",
        "tapped",
        "toughness",
        "types",
        "used",
        "x",
        "zone",
    )

    def __init__(self, new_id: int, card: Definition, owner: int, zone: str, known: int = EVERY_SEAT) -> None:
        self.id = self.source = self.stamp = new_id
        self.card = self.side = self.face = card
        self.owner = self.controller = owner
        self.zone = zone
        self.known = known  # bit `1 << seat` is set if that seat knows which card this is
        self.types = card.types
        self.subtypes = card.subtypes
        self.colours = card.colours
        self.keywords = card.keywords
        self.power = card.power
        self.toughness = card.toughness
        self.ability_set = card.ability_set
        self.tapped = False
        self.damage = self.status = self.x = 0
        self.chosen = 0  # the colour chosen as it entered
        self.counters = NO_COUNTERS  # replaced, never changed
        self.attached = NOBODY
        self.attacking = NOBODY  # the player or planeswalker
        self.blocking = NOBODY  # the attacker
        self.used: tuple[Limited, ...] = ()
        self.paid = NOTHING_PAID

    def show(self, side: Definition) -> None:
        """Turn up another side of an object that no effect or counter has changed yet."""
        self.side = self.face = side
        self.types = side.types | self.types & IS_TOKEN
        self.subtypes, self.colours, self.keywords = side.subtypes, side.colours, side.keywords
        self.power, self.toughness, self.ability_set = side.power, side.toughness, side.ability_set

    def clone(self) -> GameObject:
        twin = _new(GameObject)
        twin.id = twin.source = self.id
        twin.stamp = self.stamp
        twin.card = self.card
        twin.side = self.side
        twin.face = self.face
        twin.paid = self.paid
        twin.owner = self.owner
        twin.controller = self.controller
        twin.zone = self.zone
        twin.known = self.known
        twin.types = self.types
        twin.subtypes = self.subtypes
        twin.colours = self.colours
        twin.keywords = self.keywords
        twin.power = self.power
        twin.toughness = self.toughness
        twin.ability_set = self.ability_set
        twin.tapped = self.tapped
        twin.damage = self.damage
        twin.status = self.status
        twin.x = self.x
        twin.chosen = self.chosen
        twin.counters = self.counters
        twin.attached = self.attached
        twin.attacking = self.attacking
        twin.blocking = self.blocking
        twin.used = self.used
        return twin

    def __repr__(self) -> str:
        return f"<{self.name} #{self.id}>"

    @property
    def name(self) -> str:
        return self.face.name

    @property
    def loyalty(self) -> int:
        return self.counters.get(LOYALTY, 0)

    @property
    def mana_value(self) -> int:
        face = self.face
        return face.mana_value + (self.x * face.cost.xs if self.zone == STACK else 0)

    @property
    def is_sick(self) -> bool:
        """Whether it is a creature that can't yet pay {T}, and so can't attack either."""
        return bool(self.status & SICK and self.types & IS_CREATURE and not self.keywords & _NEVER_SICK)

    def has_subtype(self, subtype: str) -> bool:
        return subtype in self.subtypes or (bool(self.keywords & CHANGELING) and is_creature_type(subtype))


class SpellObject(GameObject):
    """A spell, which keeps the choices that were made for it even once it has left the stack."""

    __slots__ = ("item",)
    item: Item

    def with_item(self, item: Item) -> SpellObject:
        """The same spell with other choices. A spell on the stack is shared, so is never changed."""
        twin = SpellObject(self.id, self.card, self.owner, self.zone, self.known)
        twin.types |= self.types & IS_TOKEN
        twin.show(item.card)
        twin.controller, twin.x, twin.status, twin.paid = item.controller, self.x, self.status, self.paid
        twin.keywords, twin.counters, twin.item = self.keywords, self.counters, item
        return twin


class Item(Scope):
    """A spell or ability on the stack, or on its way there. Once there it is never changed.

    A spell has no `ability`, and its `source` is its own id. For a triggered ability, `subjects`,
    `player` and `amount` are the event's "that creature", "that player" and "that much", and `others` are
    what it was done to: see `events`.
    """

    __slots__ = (
        "ability",
        "amount",
        "card",
        "controller",
        "first_target",
        "id",
        "memory",
        "mode",
        "others",
        "paid",
        "player",
        "shares",
        "source",
        "subjects",
        "targets",
        "way",
        "x",
        "zone",
    )

    def __init__(
        self, controller: int, source: int, card: Definition, ability: Activated | Triggered | None = None
    ) -> None:
        self.id = self.player = NOBODY
        self.controller = controller
        self.source = source
        self.card = card
        self.ability = ability
        self.mode = NO_MODE
        self.targets = ()  # the ids chosen for each of the mode's targets
        self.subjects = self.others = ()
        self.memory = NO_MEMORY
        self.shares: tuple[tuple[Target, int, int], ...] = ()  # of what is divided: whose, and how much
        self.paid = NOTHING_PAID
        self.x = self.amount = self.first_target = 0
        self.zone = ""  # where a spell was cast from
        self.way = NOBODY  # how a spell was cast: see `decision`

    def clone(self) -> Item:
        twin = Item(self.controller, self.source, self.card, self.ability)
        twin.id, twin.mode, twin.targets, twin.first_target = (
            self.id,
            self.mode,
            self.targets,
            self.first_target,
        )
        twin.subjects, twin.player, twin.amount = self.subjects, self.player, self.amount
        twin.x, twin.zone, twin.way, twin.others = self.x, self.zone, self.way, self.others
        twin.paid, twin.shares, twin.memory = self.paid, self.shares, self.memory
        return twin

    def chosen_for(self, target: Target) -> tuple[int, ...]:
        targets, first = self.mode.targets, self.first_target  # a mode may be chosen twice
        place = targets.index(target, first if target in targets[first:] else 0)
        return self.targets[place] if place < len(self.targets) else ()

    @property
    def all_targets(self) -> list[int]:
        return [one for chosen in self.targets for one in chosen]

    @property
    def text(self) -> str:
        """What it will do."""
        return self.card.worded(self.mode.words())


class Imposed(GameObject):
    """Static abilities that a resolved spell or ability keeps in force, with no permanent to hold them.

    No player sees it as an object. Its terms are read as those of `origin` were. `left` is how much more it
    can be used, if it has a limit.
    """

    __slots__ = (
        "amount",
        "as_long_as",
        "first_target",
        "last_turn",
        "left",
        "memory",
        "origin",
        "others",
        "player",
        "subjects",
        "targets",
    )

    def __init__(
        self,
        new_id: int,
        origin: Item,
        abilities: AbilitySet,
        last_turn: int,
        as_long_as: Condition | None = None,
        left: int | None = None,
    ) -> None:
        super().__init__(new_id, origin.card, origin.controller, COMMAND)
        self.types, self.keywords, self.ability_set = IS_TOKEN, 0, abilities
        self.origin, self.last_turn, self.as_long_as, self.left = origin, last_turn, as_long_as, left
        self.source, self.x, self.paid, self.memory = origin.source, origin.x, origin.paid, origin.memory
        self.targets, self.first_target = origin.targets, origin.first_target
        self.subjects, self.others = origin.subjects, origin.others
        self.player, self.amount = origin.player, origin.amount

    def chosen_for(self, target: Target) -> tuple[int, ...]:
        return self.origin.chosen_for(target)

    def lasting(self, last_turn: int, left: int | None) -> Imposed:
        return Imposed(self.id, self.origin, self.ability_set, last_turn, self.as_long_as, left)


class Floating(NamedTuple):
    """One mana in a pool."""

    kinds: int
    restriction: Restriction | None = None


class Player:
    """One seat's life and zones. A library's top is its end. `battlefield` is what they control."""

    __slots__ = (
        "battlefield",
        "command",
        "commander_casts",
        "commander_damage",
        "commanders",
        "counters",
        "decked",
        "designations",
        "emblems",
        "exile",
        "graveyard",
        "hand",
        "last_tally",
        "library",
        "life",
        "mulligans",
        "out_of_sight",
        "pool",
        "sideboard",
        "tally",
        "turns",
    )

    def __init__(self) -> None:
        self.life = 20
        self.library: list[GameObject] = []
        self.hand: list[GameObject] = []
        self.battlefield: list[GameObject] = []
        self.graveyard: list[GameObject] = []
        self.exile: list[GameObject] = []
        self.emblems: tuple[GameObject, ...] = ()
        self.sideboard: tuple[Definition, ...] = ()
        self.pool: tuple[Floating, ...] = ()
        self.tally: dict[str, int] = {}  # this turn, by the keys of `tallies`
        self.last_tally: Mapping[str, int] = {}
        self.counters = NO_COUNTERS  # this and the other mappings below are replaced, never changed
        self.designations = NO_COUNTERS  # such as the city's blessing, each with a number
        self.commanders: tuple[Definition, ...] = ()
        self.command: list[GameObject] = []  # the cards in the command zone
        self.commander_casts = NO_COUNTERS  # from the command zone, by name
        self.commander_damage: Mapping[tuple[int, str], int] = {}  # taken, by the commander's owner and name
        self.turns = 0  # how many they have begun
        self.mulligans = 0
        self.decked = False  # they tried to draw from an empty library
        # Their cards that the opponents saw and then lost track of, somewhere in their hand or library.
        self.out_of_sight: tuple[Definition, ...] = ()

    def clone(self, live: dict[int, GameObject]) -> Player:
        """A copy, whose permanents are entered in `live`."""
        twin = _new(Player)
        twin.life = self.life
        twin.library = self.library[:]
        twin.hand = self.hand[:]
        twin.battlefield = battlefield = []
        for permanent in self.battlefield:
            live[permanent.id] = clone = permanent.clone()
            battlefield.append(clone)
        twin.graveyard = self.graveyard[:]
        twin.exile = self.exile[:]
        twin.emblems = self.emblems
        twin.sideboard = self.sideboard
        twin.pool = self.pool
        twin.tally = self.tally.copy()
        twin.last_tally = self.last_tally
        twin.counters = self.counters
        twin.designations = self.designations
        twin.commanders = self.commanders
        twin.command = self.command[:]
        twin.commander_casts = self.commander_casts
        twin.commander_damage = self.commander_damage
        twin.turns = self.turns
        twin.mulligans = self.mulligans
        twin.decked = self.decked
        twin.out_of_sight = self.out_of_sight
        return twin

    def zone(self, name: str) -> list[GameObject]:
        """The library, hand, battlefield, graveyard, exile or command zone."""
        objects: list[GameObject] = getattr(self, name)
        return objects

    @property
    def land_drops(self) -> int:
        """How many more lands they may play this turn."""
        return 1 + self.tally.get(EXTRA_LAND, 0) - self.tally.get(LANDS_PLAYED, 0)


class ContinuousEffect(NamedTuple):
    """A continuous effect that a spell or ability left on some permanents."""

    stamp: int
    change: Change
    affected: tuple[int, ...]
    last_turn: int  # see `durations`
    until_cast: int = NOBODY  # an exiled card whose casting ends it
    as_long_as: tuple[Condition, Item] | None = None


class Delayed(NamedTuple):
    """A triggered ability that a spell or ability set up (603.7). `origin` holds what it remembers."""

    ability: Triggered
    origin: Item
    last_turn: int
    once: bool


class Permit(NamedTuple):
    """Leave for a seat to play a card that isn't in its hand."""

    card: int
    seat: int
    last_turn: int
    until_step: int = FOREVER  # the step of that turn at which it ends
    way: Way | None = None  # None is for its mana cost, and from a graveyard with flashback
    first_turn: int = 0


class Link(NamedTuple):
    """A card that a permanent exiled, and whether it `returns` when that permanent leaves."""

    source: int
    card: int
    returns: bool
    origin: str = BATTLEFIELD  # where it returns to


class PhasedOut(NamedTuple):
    """A permanent that is treated as though it didn't exist, until an untap step of `seat` (702.26)."""

    permanent: GameObject
    seat: int


_new = object.__new__
