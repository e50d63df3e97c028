"""Every position that a move can lead to in our engine."""

from kg.duel.decision import ACTIVATE, ATTACK, BLOCK, PASSING, PRIORITY
from kg.duel.declaring import declare
from kg.duel.places import NOBODY


def different_ids(names, objects):
    """For each name, the id of another of the `(id, name)` pairs."""
    ids = []
    for name in names:
        ids.append(next(one for one, called in objects if called == name and one not in ids))
    return ids


def outcomes(game, move):
    """The games after a move, for every way to make it and every answer of either player."""
    start = (game.turn, game.step)
    if move.verb == "to":
        return _run(game.copy(), lambda g: g.step == move.step and (g.turn, g.step) != start and not g.stack)
    if move.verb in (ATTACK, BLOCK):
        begun = [_declared(waiting, move) for waiting in _run(game.copy(), lambda _: False, move.verb)]
    else:
        begun = _played(game.copy(), move)
    return [end for one in begun for end in _run(one, lambda g: not (move.resolve and g.stack))]


def _played(game, move):
    if game.decision.seat != move.seat:
        game.apply(PASSING)
    return [
        _after(game, index)
        for index, option in enumerate(game.decision.options)
        if option.name == move.names[0] and (option.kind == ACTIVATE) == (move.verb == "use")
    ]


def _declared(game, move):
    attacking, defending = (game.players[seat].battlefield for seat in (game.active, 1 - game.active))
    if move.verb == ATTACK:
        defender = next(obj.id for obj in defending if obj.name == move.at) if move.at else 1 - game.active
        declare(game, dict.fromkeys(different_ids(move.names, [(t.id, t.name) for t in attacking]), defender))
    else:
        blockers = different_ids([name for name, _ in move.names], [(t.id, t.name) for t in defending])
        attackers = {obj.name: obj.id for obj in attacking if obj.attacking != NOBODY}
        declare(game, {one: attackers[name] for one, (_, name) in zip(blockers, move.names, strict=True)})
    return game


def _after(game, index):
    twin = game.copy()
    twin.choose(index)
    return twin


def _run(game, arrived, stop_at=None):
    while (decision := game.decision) and decision.kind != stop_at:
        if decision.kind == PRIORITY and arrived(game):
            break
        if decision.kind not in (PRIORITY, ATTACK, BLOCK):
            branches = (_after(game, index) for index in range(len(decision.options)))
            return [end for branch in branches for end in _run(branch, arrived, stop_at)]
        game.choose(0)
    return [game]
