"""What happens in a game. One `Trigger` describes it to a triggered ability, a replacement or a condition."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from kg.duel.english import article, bare, listed, ordinal, third_person
from kg.duel.language import Ref, Term
from kg.duel.places import (
    BATTLEFIELD,
    BEGIN_COMBAT,
    COMMAND,
    EXILE,
    GRAVEYARD,
    HAND,
    LIBRARY,
    NOBODY,
    STACK,
    STEP_NAMES,
)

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
RESOLVED = "resolved"  # of a spell
UNCAST = "not cast"  # of what would enter
SACRIFICING = Event("{who} {what}", "sacrifice")
DESTROYING = Event("{what} is destroyed")
BEYOND_REGENERATION, REGENERABLE = "beyond regeneration", "regenerable"  # its kinds
CREATING = Event("{who} {what}", "create")

# Hands and libraries.
DRAWING = Event("{who} a card", "draw")  # once for each
FURTHER = "not the first of a draw step"  # a kind of draw
DRAWING_FIRST = Event("{who} {what} as the first card of a turn", "draw")  # only its own abilities hear it
DRAWING_CARDS = Event("{who} one or more cards", "draw")  # only replaced: see 121.2a
DISCARDING = Event("{who} one or more cards", "discard")
BEING_DISCARDED = Event("{who} {what}", "discard")
MILLING = Event("{who} {what}", "mill")
SCRYING = Event("{who}", "scry")
SURVEILLING = Event("{who}", "surveil")
SEARCHING = Event("{who} a library", "search")
OWN = "own"  # its kind, if the library is theirs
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
COMPLETING_DUNGEON = Event("{who} a dungeon", "complete")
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


# Those for which it isn't worth keeping a permanent as it was, since text never asks.
BY_ID_ONLY = UNRECORDED | {DECLARING_ATTACK, ACTIVATING, ACTIVATING_LOYALTY, BEING_TARGETED, BEING_BLOCKED}

# How events are worded with a kind, or with what they are done to.
_KINDS = {
    (DRAWING, FURTHER): ("{who} a card, other than the first of their draw step", "draw"),
    (SEARCHING, OWN): ("{who} their own library", "search"),
    (FLIPPING, WON): ("{who} a coin flip", "win"),
    (FLIPPING, LOST): ("{who} a coin flip", "lose"),
    (CLASHING, WON): ("{who} a clash", "win"),
    (DESTROYING, REGENERABLE): ("{what} is destroyed", ""),
    (LOSING_LIFE, BY_DAMAGE): ("{who} life to damage", "lose"),
    (MOVING, UNCAST): ("{what} is put, without being cast,", ""),
    (TAKING_A_TURN, EXTRA): ("{who} an extra turn", "begin"),
}
_NAMING_KIND = {
    DAMAGING: "{what} deals {kind} damage",
    BEING_DESIGNATED: "{what} becomes {kind}",
    CREWING: "{what} {kind}s {to}",
    UNLOCKING: "{who} {kind}",
}
_WITH_OTHER = {ATTACKING: "{to}", BLOCKING: "{to}", BEING_BLOCKED: "by {to}"}
_ZONES = {LIBRARY: "", HAND: "", GRAVEYARD: "", BATTLEFIELD: "the battlefield", EXILE: "exile"}
_ZONES |= {STACK: "the stack", COMMAND: "the command zone"}


def _whose(who: Ref | None, anyone: str) -> str:
    """`anyone` is "each" or "a"."""
    if who is None:
        return anyone
    if who.words() == "you":
        return "your"
    if who.noun() in ("opponent", "player"):
        return f"{'each ' + who.noun() if anyone == 'each' else article(who.noun())}'s"
    return f"{who.words()}'s"


def _zones(zones: tuple[str, ...], owner: str) -> str:
    if len(zones) == len(_ZONES) - 1:
        return f"anywhere but {_zones(tuple(_ZONES.keys() - zones), owner)}"
    return listed((_ZONES[zone] or f"{owner} {zone}" for zone in zones), "or") if zones else ""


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
        if event in STEP_EVENTS:
            if event is STEP_EVENTS[BEGIN_COMBAT]:
                return f"the beginning of combat on {_whose(who, 'each')} turn"
            return f"the beginning of {_whose(who, 'each')} {event.phrase}"
        phrase, verb = self._phrase()
        what = self.what.one() if self.what else "a card" if event in (DAMAGING, MILLING) else "a permanent"
        many = self.batch and what.startswith(("a ", "an ", "another "))
        what = f"one or more {self.what.noun(many=True)}" if many and self.what else what
        what = re.sub(r"\bcard(s?)\b", r"source\1", what, count=1) if event is DAMAGING else what
        if phrase.startswith("{what} ") and (would or many):
            rest = bare(phrase.removeprefix("{what} "))
            phrase = "{what} " + (f"would {re.sub('^are ', 'be ', rest)}" if would else rest)
        verb = f"would {verb}" if would else verb if who and who.is_plural else third_person(verb)
        player, to = who.one() if who else "a player", self.to.one() if self.to else ""
        words = [phrase.format(what=what, who=f"{player} {verb}", to=to).replace("  ", " ").strip()]
        words += [f"to {to}"] if to and "{to}" not in phrase else []
        if who and event is BEING_TARGETED:
            words.append(f"{player} {'control' if who.is_plural else 'controls'}")
        elif who and "{who}" not in phrase and event is not MOVING:
            words.append(f"under {_whose(who, 'a')} control")
        words += self._places()
        words += [f"for the {ordinal(self.nth)} time in a turn"] if self.nth else []
        return " ".join(words)

    def _phrase(self) -> tuple[str, str]:
        """The event's phrase and verb, with its kind and its other object worked in."""
        event, kind, phrase = self.event, self.kind, self.event.phrase
        if event is BEING_TARGETED:
            aimer = "{to}" if self.to else article(kind) if kind else "a spell or ability"
            return f"{{what}} becomes the target of {aimer}", ""
        if event in (PUTTING_COUNTERS, REMOVING_COUNTERS):
            counter = f"{kind} counter".strip()
            counters = article(counter) if self.singly else f"one or more {counter}s"
            phrase = phrase.replace("{what}", "{to}") if self.to and not self.what else phrase
            return phrase.replace("one or more counters", counters), event.verb
        if event is ACTIVATING_LOYALTY and self.what:
            return phrase + " of {what}", event.verb
        if event is ATTACKING and self.who:
            return "{who} {to}" + " with {what}" * bool(self.what), "attack"
        if event is MOVING and self.origin and not self.goal:
            return "{what} leaves", ""
        if (event, kind) in _KINDS:
            return _KINDS[event, kind]
        if event in _WITH_OTHER and self.to:
            return f"{phrase} {_WITH_OTHER[event]}", event.verb
        if event in _NAMING_KIND:
            return _NAMING_KIND[event].replace("{kind}", kind), event.verb
        return phrase + f" ({kind})" * bool(kind), event.verb

    def _places(self) -> list[str]:
        if self.origin == (BY_EFFECT,):
            return ["by an effect"]
        owner = _whose(self.who if self.event is MOVING else None, "a")
        origin, goal = _zones(self.origin, owner), _zones(self.goal, owner)
        if self.event is MOVING and not goal:
            return [origin] * bool(origin)
        origin *= self.event is not LEAVING
        into = "onto" if self.goal == (BATTLEFIELD,) else "into" if self.event is MOVING else "for"
        return [f"{into} {goal}"] * bool(goal) + [f"from {origin}"] * bool(origin)

    def words(self) -> str:
        if self.event in STEP_EVENTS:
            return f"at {self.clause()}"
        own = self.what and self.what.one() == "~"
        once = own and self.event in (ENTERING, DYING, LEAVING, CASTING, BEING_DISCARDED)
        return f"{'when' if once else 'whenever'} {self.clause()}"
