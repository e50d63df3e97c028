"""Lines about counters."""

from kg.duel.abilities import Triggered
from kg.duel.durations import FOR_GOOD
from kg.duel.language import Ability
from kg.duel.lowering.context import Context
from kg.duel.lowering.written.registry import written
from kg.duel.places import END_STEP
from kg.duel.vocabulary.amounts import StatOf, Sum
from kg.duel.vocabulary.conditions import AtLeast
from kg.duel.vocabulary.flow import Later
from kg.duel.vocabulary.memory import HOW_MANY, Carried, Recalled, RecalledAmount
from kg.duel.vocabulary.refs import SELF, YOU, CardOf
from kg.duel.vocabulary.removal import EnteringCounters, ToBattlefield
from kg.duel.vocabulary.triggers import DIES, at_each


@written("Nine-Lives Familiar", "820d3c49")
def _nine_lives(ctx: Context) -> list[Ability | int]:
    lives = StatOf("revival", SELF)
    card, left = Recalled(ctx.new_key(), "that card"), RecalledAmount(ctx.new_key(), "one fewer than it had")
    back = ToBattlefield(card, controller=YOU, counters=(EnteringCounters("revival", left),))
    carried = Carried(card.key, CardOf(SELF)), Carried(left.key + HOW_MANY, Sum(lives, 1, minus=True))
    return [
        Triggered(DIES, Later(Triggered(at_each(END_STEP), back), FOR_GOOD, True, carried), AtLeast(lives))
    ]
