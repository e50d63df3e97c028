"""Telling positions apart by what is in them, so that two orders of the same plays come to one."""

from collections.abc import Hashable, Iterable

from kg.duel.decision import Option
from kg.duel.game import Game
from kg.duel.objects import ATTACKED, ENTERED, GameObject, Player
from kg.duel.places import NOBODY
from kg.duel.traits import IS_CREATURE

_LASTING = ~(ATTACKED | ENTERED)
_TOP = 2  # cards of a library that a scry or a tuck may have changed


def signature(game: Game) -> Hashable:
    """Equal for two positions of one deal that will go on alike. It holds no id, since ids follow the order
    of play, and counts untapped lands without saying which they are."""
    decision = game.decision
    return (
        game.turn,
        game.step,
        game.winner,
        decision and (decision.seat, decision.kind, decision.name, names(decision.options)),
        tuple([(item.card.name, item.mode, item.x, _aims(game, item.all_targets)) for item in game.stack]),
        outstanding_effects(game),
        *[_holdings(game, player) for player in game.players],
    )


def outstanding_effects(game: Game) -> Hashable:
    """How much there is that will act later, or that lasts for a time."""
    return len(game.effects), len(game.delayed), len(game.permits), len(game.triggered)


def names(things: Iterable[GameObject | Option]) -> tuple[str, ...]:
    return tuple(sorted([thing.name for thing in things]))


def _holdings(game: Game, player: Player) -> Hashable:
    return (
        player.life,
        player.land_drops,
        len(player.pool),
        len(player.exile),
        len(player.library),
        tuple([card.name for card in player.library[-_TOP:]]),
        names(player.hand),
        names(player.graveyard),
        permanents(game, player),
        untapped(player),
    )


def permanents(game: Game, player: Player) -> Hashable:
    """A player's permanents, tapped or not."""
    return tuple(sorted([_permanent(game, obj) for obj in player.battlefield]))


def untapped(player: Player) -> tuple[str, ...]:
    """The names of a player's untapped permanents, with "" for each that is only a source of mana."""
    ready = (obj for obj in player.battlefield if not obj.tapped)
    return tuple(
        sorted(["" if obj.ability_set.mana and not obj.types & IS_CREATURE else obj.name for obj in ready])
    )


def _permanent(game: Game, obj: GameObject) -> tuple[object, ...]:
    is_linked = not obj.attached == obj.attacking == obj.blocking == NOBODY
    return (
        obj.face.name,
        obj.power,
        obj.toughness,
        obj.damage,
        obj.keywords,
        obj.status & _LASTING,
        obj.chosen,
        tuple(sorted(obj.counters.items())) if obj.counters else (),
        _aims(game, [obj.attached, obj.attacking, obj.blocking]) if is_linked else (),
    )


def _aims(game: Game, ids: list[int]) -> tuple[tuple[str, int, int], ...]:
    found = [(one, game.live.get(one)) for one in ids]
    return tuple(
        [(obj.name, obj.controller, obj.power) if obj else ("", min(one, 2), 0) for one, obj in found]
    )
