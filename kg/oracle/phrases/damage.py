"""Instructions about damage and life."""

from kg.oracle.grammar import reads
from kg.oracle.tree import Action, Amount, Count, Node, Objects, Ref, Statement


@reads(
    "{amount:Count} damage [to {to}]",
    "damage equal to {amount} [to {to}]",
    "damage to {to} equal to {amount} <amount_last>",
    "{amount:Count} damage plus {more} [to {to}]",
)
class Hit(Node):
    """With no recipient, that of the damage that this takes the place of."""

    amount: Amount
    to: Ref | None = None
    more: Count | None = None
    amount_last: bool = False


@reads("{source:subject} [also|each] deal(s) {hits,and}")
class DealsDamage(Statement):
    source: Objects
    hits: tuple[Hit, ...]


@reads("{one:subject} fight(s) {other}")
class Fights(Statement):
    one: Objects
    other: Objects


@reads("gain(s) {amount:life}", "lose(s) {amount:life} <lost>")
class ChangeLife(Action):
    amount: Amount
    lost: bool = False


@reads("win(s) the game")
class WinGame(Action):
    pass
