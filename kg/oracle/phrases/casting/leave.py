"""What a later sentence adds to leave to cast a card, and leave for a card outside the game."""

from kg.oracle.grammar import reads
from kg.oracle.phrases.nouns import Kind
from kg.oracle.phrases.sentences import Step
from kg.oracle.phrases.statics.continuous import StaticSentence
from kg.oracle.phrases.zones import Counters
from kg.oracle.tree import Action, Statement

_SPELL = "(that spell|(a|an) {kinds:kinds} cast this way)"


class Rider(Step):
    """It is about a spell that is cast as the sentence before allows."""


@reads(
    f"if {_SPELL} would be put into (a|your|their|its owner 's) graveyard [this turn], exile it instead",
    weight=0.5,
)
class ExiledAfterwards(Rider):
    kinds: tuple[Kind, ...] = ()


@reads("if you cast (a|an) {kinds:kinds} this way, {then:Clauses}", weight=0.5)
class IfCastThisWay(Rider):
    kinds: tuple[Kind, ...]
    then: Step


@reads("(a|each) spell cast [by an opponent <by_opponent>] this way costs {mana:mana} more to cast")
class CostsMoreThisWay(Rider):
    mana: str
    by_opponent: bool = False


@reads("{rider}.")
class AboutLeave(StaticSentence):
    rider: Rider


@reads(
    "exile (it|that card|that spell) [with {counters,and} on it] instead of putting it into "
    "(your|a|its owner 's) graveyard as it resolves"
)
class ExileAsItResolves(Action):
    counters: tuple[Counters, ...] = ()


@reads("you may play a card you own from outside the game this turn")
class MayPlayFromOutside(Statement):
    pass
