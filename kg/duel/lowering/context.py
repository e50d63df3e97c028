"""What lowering a node needs to know: the card, who is acting, and what "it" and X stand for."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from itertools import count
from typing import Any, NamedTuple, NoReturn, TypeVar

from kg.cards.card import Face
from kg.duel.language import Ability, Amount, Change, Condition, Effect, Number, Ref, Term
from kg.duel.places import BATTLEFIELD
from kg.duel.vocabulary.amounts import Product, Scaled
from kg.duel.vocabulary.memory import Carried, Recalled, Remember
from kg.duel.vocabulary.refs import YOU, Chosen
from kg.oracle import tree
from kg.oracle.phrases.sentences import Step
from kg.oracle.tree import Node

_F = TypeVar("_F", bound=Callable[..., Any])
_T = TypeVar("_T")
_LOWERERS: dict[type, Callable[[Any, "Context"], Any]] = {}


class UnreadError(Exception):
    """A line was parsed, but can't be run as it is written. The text says what is missing."""


def refuse(reason: str) -> NoReturn:
    raise UnreadError(reason)


def lowers(function: _F) -> _F:
    """Mark a function of a node and a `Context` as what lowers that class of node."""
    kind = next(iter(function.__annotations__.values()))
    if _LOWERERS.setdefault(kind, function) is not function:
        raise TypeError(f"{kind.__name__} is lowered twice.")
    return function


class Mention(NamedTuple):
    """Objects or players that the text has named, and that a pronoun may mean."""

    now: Ref  # to act on
    was: Ref  # to read: as they last were, if they have moved
    nouns: frozenset[str]  # what they can be called: "creature", "card", "player"
    many: bool = False
    is_self: bool = False
    aside: bool = False  # named in passing, so "that creature" may mean them but not "it"
    each: Node | None = None  # their node, if the clause may speak of them one at a time
    place: int = 0  # which of the face's mentions it was when it was first made


class Context:
    """One ability as it is being lowered. Its fields are replaced and never changed, so a copy is a
    snapshot."""

    def __init__(
        self, face: Face, wanted: frozenset[str] = frozenset(), keys: Iterator[int] | None = None
    ) -> None:
        self.face = face
        self.printed_name = face.name  # what “named ~” means, even in a token's ability
        self.wanted = wanted  # the keys that an earlier pass found to be read
        self.keys = keys or count()
        self.mentions: tuple[Mention, ...] = ()
        self.you: Ref = YOU  # within a keyword action, whoever does it
        self.actor: Ref = YOU  # who follows the instruction in hand
        self.actor_each: Node | None = None  # their node, if they may be several
        self.subject: Mention | None = None  # of the last statement
        self.bound: Mapping[int, Ref] = {}  # by the id of its node, the one of several whose turn it is
        self.looking_back = False  # pronouns are for reading, not for acting on
        self.testing = False  # objects are named to be tested against, and not to be acted on
        self.besides = (
            0  # the `place` of a mention that “that creature” can't mean: what fights or damages it
        )
        self.meant: tuple[int, ...] = ()  # the `place` of each mention that a pronoun has meant
        self.paid_with: Mapping[str, Ref] = {}  # what the card's additional cost acted on, as in `done`
        self.has_x = False  # X was chosen in paying
        self.variables: Mapping[str, tree.Amount | Number] = {}  # from "where X is"
        self.x_comes_again = False  # the text reads it more than once
        self.that_many: Number | None = None
        self.last_token: Effect | None = None  # what creates "those tokens"
        self.done: Mapping[str, Ref] = {}  # by participle, what an instruction or cost acted on
        self.numbers: Mapping[str, Number] = {}  # by participle, what it came to: "lost"
        self.pile: Ref | None = None  # the cards being looked at
        self.taken: tuple[Ref, ...] = ()  # and those chosen from them
        self.attempt = ""  # the key of what "if you do" asks about
        self.last_clause = ""  # the key of what "when you do" asks about
        self.body_began = 0  # how many mentions came before the body of the last "if"
        self.provided: Condition | None = None  # what the trigger in hand needs besides its event
        self.duration: tree.Duration | None = None  # from the start or the end of the sentence
        self.duration_used = False
        self.times: Amount | tree.Each | None = None  # from "for each", until an amount takes it up
        self.rounding = ""  # "up" or "down", from the end of the clause
        self.last_damage: tuple[Ref, Ref] | None = None  # its source and recipient
        self.has_named_itself = False  # if only in passing
        self.names_actor = False  # the effect in hand words its actor, so a choice within it needn't
        self.one_each: tuple[Node, Ref, Ref] | None = None  # a target for each of some players; this one
        self.process = ""  # the key that "repeat this process" sets
        self.last_put: Effect | None = None  # the last to put something onto the battlefield
        self.last_leave: Term | None = None  # the last to let a card be played, in its `way`
        self.copying: tuple[Effect, ...] = ()  # those that copy a spell or ability
        self.last_condition: Condition | None = None
        self.lean = 1  # whether being chosen is good for an object
        self.replacing = False  # within "instead"
        self.holding: tuple[Carried, ...] | None = None  # what a rule that is imposed for a while names
        self.asking: tuple[Effect, ...] | None = None  # choices to make first, where there can be any
        self.sequel: tuple[Step, ...] = ()  # sentences that are put off along with the clause in hand
        self.entering = False  # within "as ~ enters"
        self.zone = BATTLEFIELD  # where the card is while the ability works (113.6)

    def fresh(self, face: Face | None = None) -> "Context":
        """For another ability, of this face or of a token."""
        other = Context(face or self.face, self.wanted, self.keys)
        other.printed_name = self.printed_name
        return other

    def snapshot(self) -> "Context":
        return copy(self)

    def restore(self, snapshot: "Context") -> None:
        vars(self).update(vars(snapshot))

    @contextmanager
    def having(self, **fields: Any) -> Iterator[None]:
        """Set some fields for a while."""
        before = {name: getattr(self, name) for name in fields}
        vars(self).update(fields)
        try:
            yield
        finally:
            vars(self).update(before)

    @contextmanager
    def aside(self) -> Iterator[None]:
        """What is named meanwhile is named in passing."""
        before, looking_back = len(self.mentions), self.looking_back
        yield
        added = (mention._replace(aside=True) for mention in self.mentions[before:] if not mention.is_self)
        self.mentions, self.looking_back = (*self.mentions[:before], *added), looking_back

    @property
    def is_spell(self) -> bool:
        return not self.face.is_permanent

    def lower(self, node: Node, kind: type[_T]) -> _T:
        """A node as whatever its kind lowers to."""
        function = _LOWERERS.get(type(node)) or refuse(f"{type(node).__name__} can't be run")
        result = function(node, self)
        if not isinstance(result, kind):
            refuse(f"{type(node).__name__} as {kind.__name__}")
        if isinstance(result, Condition) and any(isinstance(term, Chosen) for term in result.walk()):
            refuse("a choice in a condition")
        return result

    def effect(self, node: Node) -> Effect:
        return self.lower(node, Effect)

    def ref(self, node: tree.Ref) -> Ref:
        """Objects or players to act on. "A creature" is one that the actor chooses."""
        with self.having(looking_back=False):
            return self.lower(node, Ref)

    def was(self, node: tree.Ref) -> Ref:
        """Objects to read something of. If they have moved, as they last were."""
        with self.having(looking_back=True):
            return self.lower(node, Ref)

    def condition(self, node: tree.Condition) -> Condition:
        self.last_condition = condition = self.lower(node, Condition)
        return condition

    def change(self, node: tree.Predicate) -> Change:
        return self.lower(node, Change)

    def abilities(self, node: tree.Ability | tree.Keyword | Node) -> list[Ability | int]:
        """Abilities, and keywords as bits."""
        return self.lower(node, list)

    def number(self, node: tree.Amount | tree.Each) -> Number:
        with self.aside():
            result = self.lower(node, object)
        return result if isinstance(result, int | Amount) else refuse(f"{type(node).__name__} as a number")

    def amount(self, node: tree.Amount | tree.Each) -> Amount:
        """A number that is read from the game."""
        number = self.number(node)
        return (
            number if isinstance(number, Amount) else refuse("a plain number where one of the game is needed")
        )

    def scaled(self, number: Number) -> Number:
        """An instruction's own amount, times its "for each". Call it once the clause's objects are named."""
        times, self.times = self.times, None
        if times is None:
            return number
        times = self.amount(times) if isinstance(times, tree.Each) else times
        return (
            times
            if number == 1
            else Scaled(times, number)
            if isinstance(number, int)
            else Product(number, times)
        )

    def take_duration(self, own: tree.Duration | None) -> tree.Duration | None:
        """A clause's own duration, or else its sentence's."""
        self.duration_used |= own is None and self.duration is not None
        return own or self.duration

    def one_actor(self) -> Ref:
        """The actor, for an effect that only one player can follow at a time."""
        if self.actor_each:
            raise OneAtATime(self.actor_each)
        return self.actor

    def new_key(self) -> str:
        return str(next(self.keys))

    def is_wanted(self, key: str) -> bool:
        return key in self.wanted

    def kept(self, effect: Effect, called: str, *, many: bool = False) -> tuple[Effect, Recalled]:
        """An effect, and a name for its result. It remembers that only if something reads it."""
        key = self.new_key()
        return Remember(effect, key) if self.is_wanted(key) else effect, Recalled(key, called, many)

    def mention(self, mention: Mention) -> Ref:
        """Make a mention the latest, and give its objects."""
        self.mentions += (mention if mention.place else mention._replace(place=len(self.mentions) + 1),)
        return mention.was if self.looking_back else mention.now


class OneAtATime(Exception):
    """The clause speaks of one of several, as in "each player … their hand", so it must be lowered as a
    loop."""

    def __init__(self, node: Node) -> None:
        self.node = node


def terms_in(*parts: object) -> Iterator[Term]:
    for part in parts:
        if isinstance(part, Term):
            yield from part.walk()
        elif isinstance(part, list | tuple):
            yield from terms_in(*part)
