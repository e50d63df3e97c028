"""Instructions about damage and life."""

from kg.oracle.grammar import reads
from kg.oracle.phrases.amounts import AmountThisWay, Sum
from kg.oracle.phrases.nouns import Kind
from kg.oracle.phrases.numbers import Times
from kg.oracle.tree import (
    Action,
    Amount,
    Condition,
    Count,
    Node,
    Objects,
    Players,
    Pronoun,
    Qualifier,
    Ref,
    Statement,
)


@reads(
    "{amount:Count} damage [to {to}]",
    "damage equal to {amount} [to {to}]",
    "damage to {to} equal to {amount} <amount_last>",
    "{amount:Count} damage plus {more} [to {to}]",
    "{amount:Count} plus {more} damage [to {to}]",
    "{amount:Count} damage divided as you choose among {to} <divided>",
    "damage equal to {amount} divided as you choose among {to} <divided>",
)
class Hit(Node):
    """With no recipient, that of the damage that this takes the place of."""

    amount: Amount
    to: Ref | None = None
    more: Count | None = None
    amount_last: bool = False
    divided: bool = False


@reads("(double|twice <times=2>|triple <times=3>) that damage [to {to}]", rule=Hit)
def _more_damage(to: Ref | None = None, times: int = 2) -> Hit:
    return Hit(amount=Times(amount=AmountThisWay(verb="to be dealt"), times=times), to=to, amount_last=True)


@reads("{source:subject} [also|each] deal(s) {hits,and}")
class DealsDamage(Statement):
    source: Objects
    hits: tuple[Hit, ...]


@reads(
    "{damage} . [if {condition},] excess damage is dealt to that creature 's controller instead",
)
class Spills(Statement):
    damage: DealsDamage
    condition: Condition | None = None


@reads("the {kind} (you control <yours>|you don't control|(an|the) opponent controls)", weight=1.5)
class TheOneControlled(Pronoun):
    """One of two targets, told apart by who controls it."""

    kind: Kind
    yours: bool = False


@reads("[that|the] [amount of] excess damage [dealt [to {victim:Pronoun}] this way]")
class ExcessDamage(Amount):
    victim: Objects | None = None


@reads(
    "excess damage was dealt [to {victim:Pronoun}] this way",
    "{victim:Pronoun} (is|was) dealt excess damage this way",
)
class WasExcess(Condition):
    victim: Objects | None = None


@reads("[that was|that were] dealt damage this way")
class DamagedThisWay(Qualifier):
    pass


@reads("a player is dealt damage this way")
class PlayerWasDamaged(Condition):
    pass


@reads("{what} fight each other")
class FightEachOther(Statement):
    what: Objects


@reads("{one:subject} fight(s) {other}")
class Fights(Statement):
    one: Objects
    other: Objects


@reads("gain(s) {amount:life}", "lose(s) {amount:life} <lost>")
class ChangeLife(Action):
    amount: Amount
    lost: bool = False


@reads("half (your|their) life [, rounded (up <rounding=up>|down <rounding=down>)]", rule="life")
class HalfOwnLife(Amount):
    """With no `rounding`, the paragraph says."""

    rounding: str = ""


@reads("{who:possessive} life total become(s) [equal to] {amount}")
class SetLife(Statement):
    who: Players
    amount: Amount


@reads("double {who:possessive} life total")
class DoubleLife(Action):
    who: Players


@reads("exchange(s) life totals with {other}")
class ExchangeLifeWith(Action):
    other: Players


@reads("{who:TargetedPlayer} exchange life totals")
class ExchangeLife(Statement):
    who: Players


@reads("(win(s)|lose(s) <lost>) the game")
class EndGame(Action):
    lost: bool = False


@reads("{first} plus {second} life", rule="life")
def _life_and_more(first: Count, second: Count) -> Amount:
    return Sum(first=first, second=second)


@reads("the (highest|lowest <lowest>) life total among (all players|players|your opponents <opponents>)")
class ExtremeLife(Amount):
    lowest: bool = False
    opponents: bool = False
