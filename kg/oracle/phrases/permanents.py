"""Instructions about permanents that stay where they are."""

from kg.oracle.grammar import reads
from kg.oracle.phrases.zones import Counters
from kg.oracle.tree import Action, Amount, Objects


@reads("tap(s) {what}", "untap(s) {what} <untap>")
class Tap(Action):
    what: Objects
    untap: bool = False


@reads("put(s) {counters,and} on {what}")
class PutCounters(Action):
    counters: tuple[Counters, ...]
    what: Objects


@reads(
    "put(s) [a number of] {kind:counter} counters (on {what} equal to {amount}|equal to {amount} on {what})"
)
class PutSoManyCounters(Action):
    kind: str
    what: Objects
    amount: Amount


@reads("attach ~ to {what}")
class AttachThis(Action):
    what: Objects
