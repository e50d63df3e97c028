"""Counters, on permanents and on players."""

import re
from collections.abc import Iterator

from kg.oracle.grammar import reads, terminal, words
from kg.oracle.phrases.amounts import NumberOf
from kg.oracle.phrases.history import HasHappened
from kg.oracle.phrases.numbers import Fixed, Quantity
from kg.oracle.phrases.statics.continuous import Provision
from kg.oracle.phrases.triggers import Deed, Happens
from kg.oracle.phrases.zones import Counters
from kg.oracle.tokens import Tokens
from kg.oracle.tree import (
    Action,
    Amount,
    Condition,
    Cost,
    Each,
    Node,
    Objects,
    Players,
    Predicate,
    Ref,
    Statement,
    Trigger,
)

_SIZE = re.compile(r"(?!\+1/\+1|-1/-1)(\+\d/\+\d|-\d/-\d)")
_RARER = "aegis bait bloodstain book cage carrion cell currency duty filibuster hatching rejection"
words("counter", {kind: kind for kind in _RARER.split()})
words("player_counter", {kind: kind for kind in ("poison", "experience", "rad", "energy")})


@terminal("counter", _SIZE.fullmatch)
def _other_size(tokens: Tokens, at: int) -> Iterator[tuple[int, str]]:
    if _SIZE.fullmatch(tokens.words[at]):
        yield at + 1, tokens.words[at]


@reads("another {kind:counter} counter")
def _another(kind: str) -> Counters:
    return Counters(amount=Fixed(value=1), kind=kind)


@reads("{counters,and} on {what}")
class CountersOn(Node):
    counters: tuple[Counters, ...]
    what: Objects


@reads("put(s) {parts,and}")
class PutCounters(Action):
    parts: tuple[CountersOn, ...]


@reads(
    "put(s) [a number of] {kind:counter} counters (on {what} equal to {amount}|equal to {amount} on {what} "
    "<amount_first>)",
    "put(s) up to {amount:Count} {kind:counter} counters on {what} <up_to>",
)
class PutSoManyCounters(Action):
    kind: str
    what: Objects
    amount: Amount
    up_to: bool = False
    amount_first: bool = False


@reads("[a|an] {kind:counter} [counter]", rule="offered_counter", weight=0)
def _offered(kind: str) -> str:
    return kind


@reads(
    "put(s) your choice of {kinds:offered_counter,or} on {what}",
    "put(s) (a|an) {kinds:counter} counter or (a|an) {kinds:counter} counter on {what}",
)
class PutCounterOfChoice(Action):
    kinds: tuple[str, ...]
    what: Objects


@reads("put(s) ({source:whose}|those) counters on {what}")
class PassOnCounters(Action):
    """With no `source`, those that were just spoken of."""

    what: Objects
    source: Objects | None = None


@reads("remove(s) ({quantity}|all) [{kind:counter}] counter(s) from {what}")
class RemoveCounters(Action):
    """With no quantity, all of them."""

    what: Objects
    quantity: Quantity | None = None
    kind: str = ""


@reads("[{kind:counter}] counter(s) removed this way")
class EachRemoved(Each):
    kind: str = ""


@reads("move(s) ({quantity}|all) [{kind:counter}] counter(s) from {source} onto {what}")
class MoveCounters(Action):
    source: Objects
    what: Objects
    quantity: Quantity | None = None
    kind: str = ""


@reads("double(s) the number of ({kind:counter} counters|each kind of counter) on {what}")
class DoubleCounters(Action):
    what: Objects
    kind: str = ""


@reads("proliferate(s) [again]")
class Proliferate(Action):
    pass


@reads(
    "get(s) {amount:Count} [additional] {kind:player_counter} counter(s)",
    "get(s) a number of {kind:player_counter} counters equal to {amount}",
    "get(s) {amount:so_much_energy} <kind=energy>",
)
class GetCounters(Action):
    amount: Amount
    kind: str


@reads("({kind:player_counter} counter(s)|#E <kind=energy>) {who} has|have")
class EachPlayerCounter(Each):
    kind: str
    who: Players


@reads("the amount of #E {who} has|have")
def _energy_held(who: Players) -> Amount:
    return NumberOf(each=EachPlayerCounter(kind="energy", who=who))


@reads("{who} has|have ({quantity}|no) ({kind:player_counter} counter(s)|#E <kind=energy>)")
class HasCounters(Condition):
    """With no quantity, none."""

    who: Players
    kind: str
    quantity: Quantity | None = None


@reads("{who} (is|are) poisoned")
def _poisoned(who: Players) -> HasCounters:
    return HasCounters(who=who, kind="poison", quantity=Quantity(least=Fixed(value=1)))


@reads("the amount of #E paid this way")
class EnergyPaid(Amount):
    pass


@reads("#E paid this way")
class EachEnergyPaid(Each):
    pass


@reads("you get one or more #E [during your turn <on_your_turn>]")
class GetsEnergy(Trigger):
    on_your_turn: bool = False


@reads("if you would get one or more #E, you get (twice that many <twice>|that many plus {more}) #E instead")
class MoreEnergy(Provision):
    twice: bool = False
    more: int = 0


@reads("{what:Pronoun} has an (odd <odd>|even) number of counters on it")
class HasOddCounters(Condition):
    what: Objects
    odd: bool = False


@reads("the {nth:ordinal} {kind:counter} counter is put on ~")
class NthCounter(Trigger):
    nth: int
    kind: str


@reads("the last {kind:counter} counter is removed from ~")
class LastCounter(Trigger):
    kind: str


words("ordinal", {"eleventh": 11, "twelfth": 12})


@reads(
    "{happens}, if it's the first time {kind:counter} counters have been put on that (permanent|creature) "
    "this turn"
)
class FirstCounters(Trigger):
    happens: Happens
    kind: str


@reads("(a|one or more) [{kind:counter}] counter(s) (was|were) put on {what} this turn")
def _were_put(what: Objects, kind: str = "") -> Condition:
    deed = Deed(event="put counters", what=what, kind=kind, batch=True)
    return HasHappened(happens=Happens(subjects=(), deeds=(deed,)))


@reads("can't have [{kind:counter}] counters put on (it|them)")
class CantHaveCounters(Predicate):
    kind: str = ""


@reads("can't become untapped")
class CantUntap(Predicate):
    pass


@reads("lose(s) all {kind:player_counter} counters")
class LoseCounters(Action):
    kind: str


@reads("{removal:RemoveCountersCost} and (sacrifice|exile <exiled>) it")
class SpendCountersAndSelf(Cost):
    removal: Cost
    exiled: bool = False


@reads(
    "for each kind of counter on {what}, give that permanent or player another counter of that kind",
    "for each kind of counter on {what:Objects}, put another counter of that kind on (it|that permanent)",
)
class OneMoreOfEach(Statement):
    what: Ref
