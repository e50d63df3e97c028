"""Continuous effects: what they say of their subject, and for how long."""

from kg.oracle.grammar import reads
from kg.oracle.phrases.abilities import Quoted
from kg.oracle.phrases.numbers import Size
from kg.oracle.tree import Ability, Condition, Duration, Keyword, Objects, Predicate, Statement


@reads("(until end of turn|this turn)")
class ThisTurn(Duration):
    pass


@reads("get(s) {size}")
class Gets(Predicate):
    size: Size


@reads("(has|have|gain(s)) {abilities:granted,and}")
class Gains(Predicate):
    abilities: tuple[Keyword | Quoted, ...]


@reads("{what:subject} [each|also] {predicates,and} [{duration}]")
class Continuous(Statement):
    what: Objects
    predicates: tuple[Predicate, ...]
    duration: Duration | None = None


@reads("[as long as {condition},] {what} {predicates,and} [as long as {condition}].")
class StaticAbility(Ability):
    what: Objects
    predicates: tuple[Predicate, ...]
    condition: Condition | None = None
