"""What happens in a game. One `Trigger` describes it to a triggered ability, a replacement or a condition."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from kg.duel.english import listed, spelled, third_person
from kg.duel.language import Ref, Term
from kg.duel.places import BATTLEFIELD, BEGIN_COMBAT, EXILE, NOBODY, STEP_NAMES

if TYPE_CHECKING:
    from kg.duel.objects import GameObject, Scope
    from kg.duel.state import State


class Event(Term):
    """A kind of happening. In its phrase, `{what}` is the object and `{who}` the player, with a verb.

    Where no player does it, its player is the object's controller.
    """

    phrase: str
    verb: str = ""


# Zones. Each has an `origin` or a `goal`, and its `kind` is one of the causes below, or empty.
ENTERING = Event("{what} enters")
DYING = Event("{what} dies")
LEAVING = Event("{what} leaves the battlefield")
MOVING = Event("{what} is put")  # its player is the owner, and `other` is the object that it became
CAST, DESTROYED, SACRIFICED, DISCARDED, MILLED = "cast", "destroyed", "sacrificed", "discarded", "milled"
UNCAST = "not cast"  # of what would enter
SACRIFICING = Event("{who} {what}", "sacrifice")
DESTROYING = Event("{what} is destroyed")
BEYOND_REGENERATION, REGENERABLE = "beyond regeneration", "regenerable"  # its kinds
CREATING = Event("{who} {what}", "create")

# Hands and libraries.
DRAWING = Event("{who} a card", "draw")  # once for each
FURTHER = "not the first of a draw step"  # a kind of draw
DRAWING_CARDS = Event("{who} one or more cards", "draw")  # only replaced: see 121.2a
DISCARDING = Event("{who} one or more cards", "discard")
BEING_DISCARDED = Event("{who} {what}", "discard")
MILLING = Event("{who} {what}", "mill")
SCRYING = Event("{who}", "scry")
SURVEILLING = Event("{who}", "surveil")
SEARCHING = Event("{who} a library", "search")
SHUFFLING = Event("{who} their library", "shuffle")

# Permanents. Counters have their `kind`, and are put by the player on `other`, a permanent or a player.
TAPPING = Event("{what} becomes tapped")
UNTAPPING = Event("{what} becomes untapped")
ATTACHING = Event("{what} becomes attached")  # to `other`
PUTTING_COUNTERS = Event("{who} one or more counters on {what}", "put")
BY_EFFECT = "effect"  # their `origin` as they would be put, unless that is a cost or combat damage
REMOVING_COUNTERS = Event("one or more counters are removed from {what}")
TRANSFORMING = Event("{what} transforms into this face")
TURNING_FACE_UP = Event("{what} is turned face up")
UNLOCKING = Event("{who} a door of {what}", "unlock")  # its kind is the door's name
FULLY_UNLOCKING = Event("{who} the last door of {what}", "unlock")
BEING_DESIGNATED = Event("{what} becomes so")  # its kind is "level 2", "solved" or "saddled"
ADDING_LOYALTY = Event("{who} one or more loyalty counters on a planeswalker", "put")

# Combat. `other` is what is attacked, what is blocked, or what blocks.
ATTACKING = Event("{what} attacks")
ATTACKING_ALONE = Event("{what} attacks a player alone")
DECLARING_ATTACK = Event("{who}", "attack")  # its subjects are all the attackers
ATTACKING_A_PLAYER = Event("{who} a player with one or more creatures", "attack")
BLOCKING = Event("{what} blocks")
BEING_BLOCKED = Event("{what} becomes blocked")  # once, or with `to` once for each such blocker (509.3)
GOING_UNBLOCKED = Event("{what} attacks and isn't blocked")

# Damage and life. DAMAGING is from `what` to `other`, and its player is that or its controller.
DAMAGING = Event("{what} deals damage")
COMBAT, NONCOMBAT = "combat", "noncombat"  # its kinds
HITTING_A_PLAYER = Event("{what} deals combat damage to a player")
BEING_DAMAGED = Event("{what} is dealt damage")
TAKING_COMBAT_DAMAGE = Event("{who} dealt combat damage", "are")
TAKING_NONCOMBAT_DAMAGE = Event("{who} dealt noncombat damage", "are")
GAINING_LIFE = Event("{who} life", "gain")
LOSING_LIFE = Event("{who} life", "lose")
BY_DAMAGE = "by damage"  # its kind, as it would happen

# Spells and abilities.
CASTING = Event("{who} {what}", "cast")
PLAYING_LAND = Event("{who} {what}", "play")
ACTIVATING = Event("{who} an ability of {what}", "activate")  # its amount is that item's id
ACTIVATING_LOYALTY = Event("{who} a loyalty ability", "activate")  # its amount is the counters removed
BEING_TARGETED = Event("{who} {what} with a spell or ability", "target")  # its amount is that item's id
COPYING = Event("{who} {what}", "copy")
CYCLING = Event("{who} {what}", "cycle")
BECOMING_PLOTTED = Event("{what} becomes plotted")
MANIFESTING_DREAD = Event("{who} dread", "manifest")  # its subject is the card that went to the graveyard
COMMITTING_CRIME = Event("{who} a crime", "commit")

# Keyword actions and abilities.
EXPLORING = Event("{what} explores")  # its kind is "land" or "nonland", by the card revealed
CONNIVING = Event("{what} connives")
EXPLOITING = Event("{what} exploits a creature")  # which is `other`
ENLISTING = Event("{what} enlists a creature")  # likewise
CREWING = Event("{what} is tapped")  # for `other`. Its kind is "crew" or "saddle"
EXERTING = Event("{who} {what}", "exert")
PROLIFERATING = Event("{who}", "proliferate")
EARTHBENDING = Event("{who}", "earthbend")
AIRBENDING = Event("{who}", "airbend")
FIREBENDING = Event("{who}", "firebend")
CLASHING = Event("{who}", "clash")  # its kind is WON or LOST
FLIPPING = Event("{who} a coin", "flip")  # and so is this one's
WON, LOST = "won", "lost"
ROLLING = Event("{who} a die", "roll")  # its amount is the result
BEING_TEMPTED = Event("{who} tempted by the Ring", "are")  # its subject is the Ring-bearer that was chosen
SPEEDING_UP = Event("{who} up", "speed")
SETTLING_IN = Event("{what} meets its controller's untap step for the first time")  # only recorded, for echo

# The turn and the game. Replacing the first step of a phase with nothing skips the phase.
STEP_EVENTS = tuple(Event(name) for name in STEP_NAMES)
TAKING_A_TURN = Event("{who} a turn", "begin")  # only replaced
EXTRA = "extra"  # its kind
ENDING_COMBAT = Event("a combat phase ends")  # only recorded
BECOMING_MONARCH = Event("{who} the monarch", "become")
CHANGING_DAYTIME = Event("day becomes night or night becomes day")
BEING_SO = Event("the game is so")  # a state trigger (603.8): its ability's `provided` says how

# Those that `State.happened` leaves out, as too common or as said by another.
UNRECORDED = frozenset(
    {
        *STEP_EVENTS,
        TAPPING,
        UNTAPPING,
        SHUFFLING,
        ATTACHING,
        REMOVING_COUNTERS,
        ADDING_LOYALTY,
        ATTACKING_ALONE,
        ATTACKING_A_PLAYER,
        GOING_UNBLOCKED,
        HITTING_A_PLAYER,
        BEING_DAMAGED,
        TAKING_COMBAT_DAMAGE,
        TAKING_NONCOMBAT_DAMAGE,
        DRAWING_CARDS,
        TAKING_A_TURN,
        BEING_SO,
    }
)


class Happening(NamedTuple):
    """One event that has happened, or would. `obj` is the first subject as it was then, unless hidden."""

    event: Event
    subjects: tuple[int, ...] = ()
    obj: GameObject | None = None
    player: int = NOBODY
    amount: int = 0
    other: int = NOBODY
    origin: str = ""
    goal: str = ""
    kind: str = ""


class Trigger(Term):
    """An event, when it happens to one of `what` and by one of `who`. What is left out stands for any."""

    event: Event
    what: Ref | None = None
    who: Ref | None = None
    to: Ref | None = None  # the happening's `other`
    origin: tuple[str, ...] = ()  # any of these zones
    goal: tuple[str, ...] = ()
    kind: str = ""
    batch: bool = False  # "one or more": those that happen at once trigger once, with all their subjects
    nth: int = 0  # only the first, second… time in a turn, for that player or else for that object
    singly: bool = False  # once for each 1 of the amount, as in "whenever a counter is put on"

    def __post_init__(self) -> None:
        # A move is told by what the object was, unless the trigger is about where it arrives (603.10a).
        self.looks_back = self.event is not MOVING or self.origin == (BATTLEFIELD,) or not self.goal
        self.is_plain = not (self.to or self.origin or self.goal or self.kind)

    def fits(self, game: State, scope: Scope, happening: Happening) -> bool:
        """Whether a happening of its event is as described, leaving aside `nth`."""
        if self.who and not self.who.includes(game, scope, happening.player):
            return False
        if not self.is_plain and (
            (self.kind and happening.kind != self.kind)
            or (self.origin and happening.origin not in self.origin)
            or (self.goal and happening.goal not in self.goal)
            or (self.to and not self.to.includes(game, scope, happening.other))
        ):
            return False
        if not self.what:
            return True
        if not self.looks_back and happening.other != NOBODY:
            return self.what.includes(game, scope, happening.other)
        if happening.obj:
            return self.what.describes(game, scope, happening.obj)
        return bool(happening.subjects) and self.what.includes(game, scope, happening.subjects[0])

    def clause(self, *, would: bool = False) -> str:
        """The happening, with no "whenever"; or as what `would` happen."""
        event, who = self.event, self.who
        player = who.one() if who else "a player"
        if event in STEP_EVENTS:
            whose = "each" if who is None else "your" if who.is_plural else "each opponent's"
            if event is STEP_EVENTS[BEGIN_COMBAT]:
                return f"the beginning of combat on {whose} turn"
            return f"the beginning of {whose} {event.phrase}"
        verb = event.verb if who and who.is_plural else third_person(event.verb)
        what = self.what.one() if self.what else "a card" if event is DAMAGING else "a permanent"
        what = re.sub(r"\bcard\b", "source", what, count=1) if event is DAMAGING else what
        phrase = event.phrase
        if event is DAMAGING and self.kind:
            phrase = phrase.replace("damage", f"{self.kind} damage")
        if would:
            verb = f"would {event.verb}"
            phrase = phrase.replace("} is ", "} would be ").replace("} deals ", "} would deal ")
        words = [phrase.format(what=what, who=f"{player} {verb}")]
        words += [f"({self.kind})"] if self.kind and event is not DAMAGING else []
        words += [f"(of {player})"] if who and not event.verb else []
        words += ["by an effect"] * (self.origin == (BY_EFFECT,))
        words += [f"to {self.to.one()}"] if self.to else []
        words += [f"from the {listed(self.origin, 'or')}"] if self.origin not in ((), (BY_EFFECT,)) else []
        words += [f"into {'the ' * (self.goal != (EXILE,))}{listed(self.goal, 'or')}"] if self.goal else []
        words += [f"(time {spelled(self.nth)} in a turn)"] if self.nth else []
        return " ".join(words + ["(once for all at a time)"] * self.batch)

    def words(self) -> str:
        if self.event in STEP_EVENTS:
            return f"at {self.clause()}"
        own = self.what and self.what.one() == "~"
        once = own and self.event in (ENTERING, DYING, LEAVING, CASTING, BEING_DISCARDED)
        return f"{'when' if once else 'whenever'} {self.clause()}"
