"""Lines about counters."""

from dataclasses import replace

from kg.duel.abilities import Triggered
from kg.duel.durations import FOR_GOOD
from kg.duel.language import Ability
from kg.duel.lowering.context import Context
from kg.duel.lowering.written.registry import written
from kg.duel.places import END_STEP, GRAVEYARD
from kg.duel.vocabulary.amounts import StatOf, Sum
from kg.duel.vocabulary.attempts import Attempt
from kg.duel.vocabulary.boosts import AddCounters
from kg.duel.vocabulary.conditions import AtLeast
from kg.duel.vocabulary.copies import EnterAsCopy
from kg.duel.vocabulary.filters import CREATURE
from kg.duel.vocabulary.flow import Later
from kg.duel.vocabulary.memory import HOW_MANY, Carried, Except, Recalled, RecalledAmount, Remember, Same
from kg.duel.vocabulary.qualities import POWER
from kg.duel.vocabulary.refs import SELF, YOU, CardOf, Chosen
from kg.duel.vocabulary.removal import EnteringCounters, Exile, ToBattlefield
from kg.duel.vocabulary.statics import AsEnters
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


@written("The Mimeoplasm", "a7db4983")
def _mimeoplasm(ctx: Context) -> list[Ability | int]:
    pair, model = Recalled(ctx.new_key(), "those cards", True), Recalled(ctx.new_key(), "that card")
    exile = Remember(Exile(Chosen(replace(CREATURE, zone=GRAVEYARD), 2, 2)), pair.key)
    copy = Remember(EnterAsCopy(Same(pair, "one of them"), must=True), model.key)
    grow = AddCounters(SELF, StatOf(POWER, Except(pair, "the other", (model,))))
    return [AsEnters(Attempt(exile + copy + grow))]
