"""Players by their place in the game, and what is counted of one player: commanders and party."""

from collections.abc import Sequence

from kg.duel.language import Amount, Quality, Ref
from kg.duel.objects import GameObject, Scope
from kg.duel.places import NOBODY
from kg.duel.state import State
from kg.duel.traits import IS_CREATURE

_PARTY = ("Cleric", "Rogue", "Warrior", "Wizard")


class _ActivePlayer(Ref):
    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return (game.active,)

    def words(self) -> str:
        return "the active player"


class _LifeLeaders(Ref):
    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        most = max(game.players[seat].life for seat in game.apnap)
        return [seat for seat in game.apnap if game.players[seat].life == most]

    def words(self) -> str:
        return "a player with the most life"


class AtRandom(Ref):
    """One of some players."""

    who: Ref

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        seats = list(self.who.ids(game, scope))
        game.rng.shuffle(seats)
        return seats[:1]

    def words(self) -> str:
        return f"a random {self.who.noun()}"


class PlayerOf(Ref):
    """A player, or a permanent's controller."""

    what: Ref

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return [obj.controller if (obj := game.find(one)) else one for one in self.what.ids(game, scope)]

    def words(self) -> str:
        return "that player, or that permanent's controller,"


class AttackedBy(Ref):
    """The player that a creature attacks, or with `or_permanent` whatever it does."""

    what: Ref
    or_permanent: bool

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        attacked = [obj.attacking for obj in self.what.last_known(game, scope) if obj.attacking != NOBODY]
        return [one for one in attacked if self.or_permanent or one in game.seats]

    def words(self) -> str:
        return f"{'what' if self.or_permanent else 'the player that'} {self.what.words()} is attacking"


class _Commander(Quality):
    def fits(self, game: State, scope: Scope, obj: GameObject) -> bool:
        return game.is_commander(obj)

    def words(self) -> str:
        return "that is a commander"


class _CommanderCasts(Amount):
    def value(self, game: State, scope: Scope) -> int:
        return sum(game.players[scope.controller].commander_casts.values())

    def words(self) -> str:
        return "the number of times you have cast a commander from the command zone"


class _PartySize(Amount):
    """One creature each for as many of the four types as can be filled (700.8)."""

    def value(self, game: State, scope: Scope) -> int:
        creatures = [obj for obj in game.players[scope.controller].battlefield if obj.types & IS_CREATURE]
        able = [[obj.id for obj in creatures if obj.has_subtype(role)][:4] for role in _PARTY]
        return _most_filled(able, frozenset())

    def words(self) -> str:
        return "the number of creatures in your party"


def _most_filled(able: Sequence[Sequence[int]], taken: frozenset[int]) -> int:
    if not able:
        return 0
    filled = (1 + _most_filled(able[1:], taken | {one}) for one in able[0] if one not in taken)
    return max([_most_filled(able[1:], taken), *filled])


class _StartingLife(Amount):
    steady = True

    def value(self, game: State, scope: Scope) -> int:
        return game.starting_life

    def words(self) -> str:
        return "the starting life total"


ACTIVE_PLAYER = _ActivePlayer()
LIFE_LEADERS = _LifeLeaders()
THAT_IS_A_COMMANDER = _Commander()
COMMANDER_CASTS = _CommanderCasts()
PARTY_SIZE = _PartySize()
STARTING_LIFE = _StartingLife()
