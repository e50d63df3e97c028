"""Beginning and ending what lasts: continuous effects, imposed abilities, delayed triggers and permits."""

from collections.abc import Callable, Sequence

from kg.duel.ability_set import AbilitySet
from kg.duel.durations import Duration, While, last_turn_of
from kg.duel.objects import Imposed, Item
from kg.duel.state import State


def impose(
    game: State, origin: Item, abilities: AbilitySet, duration: Duration, limit: int | None = None
) -> None:
    """Keep static abilities in force for a duration, or until replacements among them are used so much."""
    condition = duration.condition if isinstance(duration, While) else None
    if (condition and not condition.holds(game, origin)) or (limit is not None and limit <= 0):
        return
    last_turn = last_turn_of(duration, game, origin.controller)
    set_imposed(game, (*game.imposed, Imposed(game.new_id(), origin, abilities, last_turn, condition, limit)))


def use_up(game: State, imposed: Imposed, amount: int) -> None:
    if imposed.left is not None:
        rest = imposed.lasting(imposed.last_turn, imposed.left - amount)
        kept = (rest if each is imposed else each for each in game.imposed)
        set_imposed(game, [each for each in kept if each.left is None or each.left > 0])


def set_imposed(game: State, imposed: Sequence[Imposed]) -> None:
    for each in game.imposed:
        del game.live[each.id]
    game.live.update((each.id, each) for each in imposed)
    game.imposed, game.dirty = tuple(imposed), True


def expire(game: State, ends: Callable[[int], bool]) -> bool:
    """End all whose `last_turn` passes a test. False if that changes no static or triggered ability."""
    if game.permits:
        game.permits = tuple(
            each for each in game.permits if not ends(each.last_turn) and each.card in game.live
        )
    if not (game.effects or game.delayed or game.imposed):
        return False
    before = len(game.effects) + len(game.delayed) + len(game.imposed)
    game.effects = tuple([each for each in game.effects if not ends(each.last_turn)])
    game.delayed = tuple([each for each in game.delayed if not ends(each.last_turn)])
    if any(ends(each.last_turn) for each in game.imposed):
        set_imposed(game, [each for each in game.imposed if not ends(each.last_turn)])
    changed = len(game.effects) + len(game.delayed) + len(game.imposed) < before
    game.dirty |= changed
    return changed


def end_with_this_turn(game: State, mark: int) -> None:
    """Give the present turn's number to all whose `last_turn` is a mark that stood for it."""
    turn = game.turn
    game.permits = tuple(
        each._replace(last_turn=turn) if each.last_turn == mark else each for each in game.permits
    )
    game.effects = tuple(
        each._replace(last_turn=turn) if each.last_turn == mark else each for each in game.effects
    )
    if any(each.last_turn == mark for each in game.delayed):
        game.delayed = tuple(
            each._replace(last_turn=turn) if each.last_turn == mark else each for each in game.delayed
        )
        game.dirty = True
    if any(each.last_turn == mark for each in game.imposed):
        set_imposed(
            game, [each.lasting(turn, each.left) if each.last_turn == mark else each for each in game.imposed]
        )
