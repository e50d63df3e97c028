"""The events that abilities trigger on."""

from kg.duel.english import third_person
from kg.duel.language import Ref, Term
from kg.duel.places import BEGIN_COMBAT, STEP_NAMES


class Event(Term):
    """Something that happens. In its phrase, `{what}` is the object and `{who}` the player, with a verb."""

    phrase: str
    verb: str = ""


ENTERING = Event("{what} enters")
DYING = Event("{what} dies")
LEAVING = Event("{what} leaves the battlefield")
TAPPING = Event("{what} becomes tapped")
ATTACKING = Event("{what} attacks")
ATTACKING_ALONE = Event("{what} attacks a player alone")
DECLARING_ATTACK = Event("{who}", "attack")
ATTACKING_A_PLAYER = Event("{who} a player with one or more creatures", "attack")
BLOCKING = Event("{what} blocks")
HITTING_A_PLAYER = Event("{what} deals combat damage to a player")
BEING_DAMAGED = Event("{what} is dealt damage")
TAKING_COMBAT_DAMAGE = Event("{who} dealt combat damage", "are")
TAKING_NONCOMBAT_DAMAGE = Event("{who} dealt noncombat damage", "are")
CASTING = Event("{who} {what}", "cast")
BEING_TARGETED = Event("{who} {what} with a spell or ability", "target")  # its amount is that item's id
GAINING_LIFE = Event("{who} life", "gain")
SURVEILLING = Event("{who}", "surveil")
DISCARDING = Event("{who} one or more cards", "discard")
BEING_DISCARDED = Event("{who} {what}", "discard")
ADDING_LOYALTY = Event("{who} one or more loyalty counters on a planeswalker", "put")
ACTIVATING = Event("{who} an ability of {what}", "activate")  # its amount is that item's id
ACTIVATING_LOYALTY = Event("{who} a loyalty ability", "activate")  # its amount is the counters removed
STEP_EVENTS = tuple(Event(name) for name in STEP_NAMES)


class Trigger(Term):
    """An event, when it happens to one of `what` and by one of `who`. None stands for any."""

    event: Event
    what: Ref | None = None
    who: Ref | None = None

    def words(self) -> str:
        event, who = self.event, self.who
        player = who.one() if who else "a player"
        if event in STEP_EVENTS:
            whose = "each" if who is None else "your" if who.is_plural else "each opponent's"
            if event is STEP_EVENTS[BEGIN_COMBAT]:
                return f"at the beginning of combat on {whose} turn"
            return f"at the beginning of {whose} {event.phrase}"
        verb = event.verb if who and who.is_plural else third_person(event.verb)
        what = self.what.one() if self.what else "a permanent"
        once = what == "~" and event in (ENTERING, DYING, LEAVING, CASTING, BEING_DISCARDED)
        return f"{'when' if once else 'whenever'} {event.phrase.format(what=what, who=f'{player} {verb}')}"
