"""What plays and permanents do towards a win, in the terms that the pilot's forecasts use."""

from typing import NamedTuple

from kg.duel.game import Game
from kg.duel.objects import GameObject, Player
from kg.duel.rules.checks import LETHAL_POISON
from kg.duel.rules.combat_damage import combat_power
from kg.duel.traits import DOUBLE_STRIKE, INFECT, POISON
from kg.goldfish.dealing import ME

# How a deck means to win. Each is measured in damage: ten poison counters are 20, and so is a library.
BY_DAMAGE, BY_POISON, BY_MILL = range(3)
_PER_POISON, PER_CARD_MILLED = 2, 0.4


class Gain(NamedTuple):
    damage: float = 0.0  # at once
    clock: float = 0.0  # damage in each later turn
    growth: float = 0.0  # clock that is added in each later turn
    mana: float = 0.0  # in each later turn
    ritual: float = 0.0  # mana to spend once
    cards: float = 0.0  # drawn at once
    flow: float = 0.0  # cards drawn in each later turn
    lands: float = 0.0  # put into the hand

    def plus(self, other: "Gain", times: float = 1.0) -> "Gain":
        return Gain(*[mine + times * theirs for mine, theirs in zip(self, other, strict=True)])

    @property
    def merit(self) -> float:
        """Roughly the damage that it comes to over three more turns."""
        damage, clock, growth, mana, ritual, cards, flow, lands = self
        return damage + 2.5 * (clock + growth + mana + flow) + ritual + 1.5 * cards + lands


NOTHING = Gain()


class Play(NamedTuple):
    """Something that the pilot could spend mana on: a card, or an ability that works once."""

    rank: float  # the lowest is played first
    cost: float
    gain: Gain
    share: float = 1.0  # of it that can be counted on
    wait: int = 0  # turns until it can be played
    needs_creature: bool = False


def play_of(cost: float, gain: Gain, share: float = 1.0, wait: int = 0, needs_creature: bool = False) -> Play:
    """Mana and creatures come first, since damage can as well be dealt in the last turn."""
    lasting = gain.merit - 0.8 * gain.damage + gain.mana
    return Play(-lasting / (cost + 0.5), cost, gain, share, wait, needs_creature)


def left_of(player: Player, route: int) -> float:
    """What it takes to finish an opponent."""
    if route == BY_DAMAGE:
        return player.life
    if route == BY_POISON:
        return _PER_POISON * (LETHAL_POISON - player.counters.get(POISON, 0))
    return PER_CARD_MILLED * (len(player.library) + 1)


def needed(game: Game, route: int) -> float:
    """And to finish them all."""
    if game.over:
        return 0
    return sum([left_of(game.players[seat], route) for seat in game.seating.opponents[ME]])


def hit(creature: GameObject, route: int) -> float:
    """What an unblocked attack does."""
    keywords = creature.keywords
    if route == BY_DAMAGE:
        dealt = 0 if keywords & INFECT else combat_power(creature)
    elif route == BY_POISON:
        dealt = _PER_POISON * (
            (combat_power(creature) if keywords & INFECT else 0) + creature.ability_set.toxic
        )
    else:
        return 0.2 * combat_power(creature)
    return 2 * dealt if keywords & DOUBLE_STRIKE else dealt
