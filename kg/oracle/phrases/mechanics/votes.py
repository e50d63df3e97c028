"""Choices that other players make: votes (701.38), villainous choices (701.55), and "any player may"."""

from collections.abc import Iterator

from kg.oracle.grammar import reads, terminal
from kg.oracle.phrases.refs import EveryPlayer, Some
from kg.oracle.phrases.sentences import Clauses, Order
from kg.oracle.tokens import Tokens
from kg.oracle.tree import Action, Condition, Each, Qualifier, Statement


@terminal("ballot", str.isalpha)
def _ballot(tokens: Tokens, at: int) -> Iterator[tuple[int, str]]:
    """A word with no meaning in the rules."""
    if tokens.written[at].isalpha() and tokens.written[at].islower():
        yield at + 1, tokens.words[at]


@reads("{name:name}", rule="ballot", weight=0)
def _named_ballot(name: str) -> str:
    return name


@reads("starting with you, each player votes for ({ballots:ballot} or {ballots:ballot}|{candidates})")
class Vote(Statement):
    ballots: tuple[str, ...] = ()
    candidates: Some | None = None


@reads("{ballot:ballot} gets more votes [or the vote is tied <or_tied>]")
class WinsVote(Condition):
    ballot: str
    or_tied: bool = False


@reads("{ballot:ballot} vote")
class EachVote(Each):
    ballot: str


@reads("with the most votes or tied for most votes")
class WithMostVotes(Qualifier):
    pass


@reads("face(s) a villainous choice — {first}, or {second}")
class VillainousChoice(Action):
    first: Clauses
    second: Clauses


@reads("any (player|opponent <opponents>) may {action}", weight=0.5)
def _any_may(action: Action, opponents: bool = False) -> Order:
    """Each of them chooses in turn, whatever those before them chose (101.4)."""
    return Order(who=EveryPlayer(opponents=opponents), may=True, action=action)
