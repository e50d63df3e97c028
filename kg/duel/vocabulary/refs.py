"""Ways to name particular objects and players."""

from collections.abc import Sequence

from kg.duel.decision import DISCARD, SACRIFICE, SELECT
from kg.duel.english import listed, spelled
from kg.duel.language import Number, Ref, Term, quantity, value_of
from kg.duel.objects import Item, Scope
from kg.duel.places import HAND, NOBODY
from kg.duel.rules.choices import pick, pick_each
from kg.duel.rules.library import top_cards
from kg.duel.state import State
from kg.duel.targets import ANY_NUMBER as ANY_NUMBER
from kg.duel.targets import Together

_POSSESSIVES = {"it": "its", "you": "your", "them": "their", "they": "their"}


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


YOU = _You()


class _DefendingPlayer(Ref):
    """The player that the event's creature, or else the source, attacks; or all who are attacked (508.5)."""

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        own = [obj for one in (*scope.subjects, scope.source) if (obj := game.find(one))]
        for attackers in ([obj for obj in own if obj.attacking != NOBODY][:1], game.permanents):
            attacked = [obj.attacking for obj in attackers if obj.attacking != NOBODY]
            seats = [obj.controller if (obj := game.find(one)) else one for one in attacked]
            if seats := [seat for seat in dict.fromkeys(seats) if seat in game.seats]:
                return seats
        return game.opponents(game.active)[:1]

    def words(self) -> str:
        return "the defending player"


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


class Granter(Ref):
    """The Aura or Equipment of this name that is on the source, or was until it paid for the ability."""

    name: str

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        given = (game.find(one) for ids in scope.paid.given.values() for one in ids)
        candidates = (*filter(None, given), *game.permanents)
        return [obj.id for obj in candidates if obj.attached == scope.source and obj.name == self.name][:1]

    def words(self) -> str:
        return self.name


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


class SourceOf(Ref):
    """The permanents among `among` whose abilities these are, while those are on the stack."""

    abilities: Ref
    among: Ref

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        items = self.abilities.ids(game, scope)
        sources = (item.source for item in game.stack if item.id in items and item.ability)
        return [one for one in sources if one in game.live and self.among.includes(game, scope, one)]

    def words(self) -> str:
        return f"the source of {self.abilities.words()}, if that is {self.among.one()},"


class ControllerOf(Ref):
    """Who controls an object, or last did."""

    what: Ref

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return [obj.controller for obj in self.what.last_known(game, scope)]

    def words(self) -> str:
        return possessive(self.what, "controller")


class OwnerOf(Ref):
    """Who owns an object."""

    what: Ref

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return [obj.owner for obj in self.what.last_known(game, scope)]

    def words(self) -> str:
        return possessive(self.what, "owner")


class TopCards(Ref):
    """The top cards of libraries, or the bottom ones."""

    count: Number = 1
    whose: Ref = YOU
    bottom: bool = False

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        count, seats = value_of(self.count, game, scope), self.whose.ids(game, scope)
        if self.bottom:
            return [card.id for seat in seats for card in game.players[seat].library[:count]]
        return [card.id for seat in seats for card in top_cards(game, seat, count)]

    @property
    def is_plural(self) -> bool:
        return self.count != 1

    def words(self) -> str:
        cards, library = quantity(self.count, "card"), possessive(self.whose, "library")
        if not isinstance(self.count, int):
            return f"{cards} from the top of {library}"
        return f"the {'bottom' if self.bottom else 'top'} {cards.removeprefix('a ')} of {library}"


class Excluding(Ref):
    """Some objects or players, other than some."""

    what: Ref
    others: Ref

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        others = self.others.ids(game, scope)
        return [one for one in self.what.ids(game, scope) if one not in others]

    def noun(self, many: bool = False) -> str:
        return f"{self.what.noun(many)} other than {self.others.words()}"

    def words(self) -> str:
        return f"{self.what.words()} other than {self.others.words()}"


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

    def as_pool(self) -> str:
        return listed((ref.as_pool() for ref in self.refs), "or")

    def words(self) -> str:
        return self.called or listed(ref.words() for ref in self.refs)


class Both(Ref):
    """Those of some objects that also fit a description."""

    what: Ref
    kind: Ref

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return [one for one in self.what.ids(game, scope) if self.kind.includes(game, scope, one)]

    def includes(self, game: State, scope: Scope, one: int) -> bool:
        return self.what.includes(game, scope, one) and self.kind.includes(game, scope, one)

    def one(self) -> str:
        return f"{self.what.one()} {self.kind.noun().removeprefix('card ')}"

    def words(self) -> str:
        return f"{self.what.words()} {self.kind.noun().removeprefix('card ')}"


class Chosen(Ref):
    """From `least` to `most` of `what`, which each of `by` chooses on resolution. They aren't targets.

    With `own`, each chooses among their own, to sacrifice or discard.
    """

    what: Ref
    least: Number = 1
    most: Number = 1
    lean: int = 1
    by: Ref = YOU
    own: bool = False
    together: Together | None = None
    at_random: bool = False
    by_subject: bool = False  # its clause has `by` as its subject

    def _candidates(self, game: State, scope: Scope, seat: int) -> list[int]:
        if self.own:
            return [obj.id for obj in self.what.objects(game, scope) if obj.controller == seat]
        return [one for one in self.what.ids(game, scope) if one in game.live or one in game.seats]

    def has_enough(self, game: State, scope: Scope) -> bool:
        least = max(value_of(self.least, game, scope), 1)
        return all(len(self._candidates(game, scope, seat)) >= least for seat in self.by.ids(game, scope))

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        item = scope if isinstance(scope, Item) else None
        least, most = value_of(self.least, game, scope), value_of(self.most, game, scope)
        chosen: list[int] = []
        for seat in self.by.ids(game, scope):
            candidates, kind = self._candidates(game, scope, seat), SELECT
            if self.own and candidates:
                kind = DISCARD if game.live[candidates[0]].zone == HAND else SACRIFICE
            if self.at_random:
                game.rng.shuffle(candidates)
                chosen += candidates[: max(most, 0)]
            else:
                chosen += pick_together(
                    game, seat, kind, candidates, least, most, item, self, self.lean, self.together
                )
        return chosen

    @property
    def is_plural(self) -> bool:
        return self.most != 1

    def words(self) -> str:
        least, most, noun = self.least, self.most, self.what.noun(self.is_plural)
        chooser = "" if self.by is YOU or self.own or self.by_subject else f" (chosen by {self.by.words()})"
        chooser = (
            " at random"
            if self.at_random
            else f" {self.together.words()}{chooser}"
            if self.together
            else chooser
        )
        are_named = noun == "them" or noun.startswith(("those ", "the "))
        if least == most == 1:
            return (f"one of {noun}" if are_named else self.what.one()) + chooser
        if least == ANY_NUMBER:
            return f"all {noun}"
        if most == ANY_NUMBER and not least:
            return f"any number of {noun}{chooser}"
        noun = f"of {noun}" if are_named else noun
        if most == ANY_NUMBER:
            return f"{spelled(least) if isinstance(least, int) else least.words()} or more {noun}{chooser}"
        if not isinstance(most, int) and most.words() not in ("X", "that many"):
            return f"{'' if least == most else 'up to '}X {noun}{chooser} (X is {most.words()})"
        number = spelled(most) if isinstance(most, int) else most.words()
        return f"{'' if least == most else 'one to ' if least else 'up to '}{number} {noun}{chooser}"


def asks(ref: Ref) -> bool:
    """Whether finding its objects involves a choice."""
    return any(isinstance(term, Chosen) for term in ref.walk())


def pick_together(
    game: State,
    seat: int,
    kind: str,
    candidates: Sequence[int],
    least: int,
    most: int,
    item: Item | None,
    about: Term,
    lean: int,
    together: Together | None,
) -> list[int]:
    """As `pick`, where those picked may have to fit `together`."""
    if together is None or item is None:
        return pick(game, seat, kind, candidates, max(least, 0), most, item, about, lean)

    def left(picked: Sequence[int]) -> list[int]:
        so_far = [game.live[one] for one in picked]
        others = [one for one in candidates if one not in picked and len(picked) < most]
        return [one for one in others if together.allows(game, item, [*so_far, game.live[one]])]

    return pick_each(game, seat, kind, left, lambda picked: len(picked) >= least, item, about, lean)


def possessive(owner: Ref, noun: str) -> str:
    words = owner.words()
    if words in _POSSESSIVES:
        return f"{_POSSESSIVES[words]} {noun}"
    if words.count(" ") > 2 or words.startswith("what "):
        return f"the {noun} of {words}"
    return f"{words}’{'' if words.startswith('those ') else 's'} {noun}"


def orders(who: Ref, phrase: str) -> str:
    """`who` as the subject of a phrase, which for you is a plain order: "draw a card"."""
    return phrase if who is YOU else who.does(phrase)


SELF = _Self()
DEFENDING_PLAYER = _DefendingPlayer()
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
