"""Ways to name particular objects and players."""

from collections.abc import Sequence

from kg.duel.decision import SELECT
from kg.duel.english import counted, listed, spelled
from kg.duel.language import Ref
from kg.duel.objects import Item, Scope
from kg.duel.places import NOBODY
from kg.duel.rules.choices import pick
from kg.duel.rules.library import top_cards
from kg.duel.state import State


class _Self(Ref):
    """The object whose ability this is."""

    steady = True

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return (scope.source,)

    def includes(self, game: State, scope: Scope, one: int) -> bool:
        return one == scope.source

    def words(self) -> str:
        return "~"


class _You(Ref):
    """The controller of the spell or ability."""

    steady = True

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return (scope.controller,)

    def includes(self, game: State, scope: Scope, one: int) -> bool:
        return one == scope.controller

    @property
    def is_plural(self) -> bool:
        return True

    def words(self) -> str:
        return "you"


class _Opponent(Ref):
    """Each opponent, in APNAP order. `Target(OPPONENT)` is one of them."""

    steady = True

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return game.opponents(scope.controller)

    def noun(self, many: bool = False) -> str:
        return "opponent"

    def words(self) -> str:
        return "your opponent"

    def one(self) -> str:
        return "your opponent"


class _EachPlayer(Ref):
    """All players, the active one first (101.4)."""

    steady = True

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return game.apnap

    def noun(self, many: bool = False) -> str:
        return "player"

    def one(self) -> str:
        return "a player"

    def words(self) -> str:
        return "each player"


class _ThatPlayer(Ref):
    """The player of the event that triggered the ability."""

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return (scope.player,)

    def words(self) -> str:
        return "that player"


class Host(Ref):
    """What this Aura or Equipment is attached to."""

    called: str
    steady = True

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        source = game.find(scope.source)
        return (source.attached,) if source and source.attached != NOBODY else ()

    def words(self) -> str:
        return self.called


class Subjects(Ref):
    """The objects of the event that triggered the ability, or those that a delayed ability remembers."""

    called: str

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return scope.subjects

    def words(self) -> str:
        return self.called


class Results(Ref):
    """What the last instruction to make or move objects made or moved."""

    called: str

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return game.those

    def words(self) -> str:
        return self.called


class _Targeter(Ref):
    """The spell or ability whose targeting triggered this one."""

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return (scope.amount,)

    def words(self) -> str:
        return "that spell or ability"


class CardOf(Ref):
    """The card that an object became when it changed zones this turn (400.7)."""

    what: Ref

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return [game.became[one] for one in self.what.ids(game, scope) if one in game.became]

    def words(self) -> str:
        return "that card"


class ControllerOf(Ref):
    """Who controls an object, or last did."""

    what: Ref

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return [obj.controller for obj in self.what.last_known(game, scope)]

    def words(self) -> str:
        return possessive(self.what, "controller")


class TopCards(Ref):
    """The top cards of your library."""

    count: int = 1

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return [card.id for card in top_cards(game, scope.controller, self.count)]

    def words(self) -> str:
        return f"the top {'card' if self.count == 1 else counted(self.count, 'card')} of your library"


class AnyOf(Ref):
    """All of several refs together."""

    refs: tuple[Ref, ...]
    called: str = ""
    steady = True

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return list(dict.fromkeys(one for ref in self.refs for one in ref.ids(game, scope)))

    def includes(self, game: State, scope: Scope, one: int) -> bool:
        return any(ref.includes(game, scope, one) for ref in self.refs)

    def noun(self, many: bool = False) -> str:
        return listed((ref.noun(many) for ref in self.refs), "or")

    def one(self) -> str:
        return listed((ref.one() for ref in self.refs), "or")

    def words(self) -> str:
        return self.called or listed(ref.words() for ref in self.refs)


class Chosen(Ref):
    """From `least` to `most` of `what`, which you choose on resolution. They aren't targets."""

    what: Ref
    least: int = 1
    most: int = 1
    lean: int = 1

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        item = scope if isinstance(scope, Item) else None
        return pick(
            game,
            scope.controller,
            SELECT,
            self.what.ids(game, scope),
            self.least,
            self.most,
            item,
            self,
            self.lean,
        )

    def words(self) -> str:
        if self.least == self.most == 1:
            return self.what.one()
        return f"{'up to ' * (self.least < self.most)}{spelled(self.most)} {self.what.noun(self.most > 1)}"


def possessive(owner: Ref, noun: str) -> str:
    words = owner.words()
    return f"{'its' if words == 'it' else 'your' if words == 'you' else words + '’s'} {noun}"


def orders(who: Ref, phrase: str) -> str:
    """`who` as the subject of a phrase, which for you is a plain order: "draw a card"."""
    return phrase if who is YOU else who.does(phrase)


SELF = _Self()
YOU = _You()
OPPONENT = _Opponent()
EACH_PLAYER = _EachPlayer()
THAT_PLAYER = _ThatPlayer()
ENCHANTED = Host("the enchanted permanent")
EQUIPPED = Host("the equipped creature")
THAT_CREATURE = Subjects("that creature")
THAT_LAND = Subjects("that land")
THAT_SPELL = Subjects("that spell")
THAT_CARD = Results("that card")
THOSE_CARDS = Results("those cards")
THAT_TOKEN = Results("that token")
TARGETER = _Targeter()
