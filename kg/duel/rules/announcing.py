"""The choices made as a spell or ability goes on the stack: modes, X and targets (601.2b, 601.2c)."""

from collections.abc import Callable, Sequence

from kg.duel.decision import CHOOSE_X, MODE, ORDER, TARGET, WAY, Decision, Option
from kg.duel.english import listed
from kg.duel.events import BEING_TARGETED
from kg.duel.language import value_of
from kg.duel.objects import Item
from kg.duel.places import NOBODY
from kg.duel.rules.choices import ask, pick, put
from kg.duel.rules.triggers import emit
from kg.duel.state import State
from kg.duel.targets import Mode


def choose_mode(game: State, item: Item, modes: Sequence[Mode]) -> bool:
    """Set the item's mode. False if no mode has enough legal targets."""
    if len(modes) == 1:
        item.mode = modes[0]
        return not modes[0].required or modes[0].is_possible(game, item)
    possible = [index for index, mode in enumerate(modes) if mode.is_possible(game, item)]
    if len(possible) > 1:
        options = (Option(WAY, item.card.name, index=index, term=modes[index]) for index in possible)
        item.mode = modes[ask(game, item.controller, MODE, options, item).index]
    elif possible:
        item.mode = modes[possible[0]]
    return bool(possible)


def choose_x(game: State, item: Item, affordable: Callable[[int], bool]) -> None:
    most = 0
    while affordable(most + 1):
        most += 1
    options = (Option(WAY, f"X = {x}", index=x) for x in range(most + 1))
    item.x = ask(game, item.controller, CHOOSE_X, options, item).index


def choose_targets(game: State, item: Item, allowed: Callable[[int], bool] | None = None) -> None:
    """Fill in the item's targets. `allowed` narrows the first of them."""
    if not item.mode.targets:
        return
    for target, lean in zip(item.mode.targets, item.mode.leans, strict=True):
        candidates = target.candidates(game, item)
        if allowed and not item.targets:
            candidates = list(filter(allowed, candidates))
        most = value_of(target.most, game, item)
        item.targets += (
            tuple(pick(game, item.controller, TARGET, candidates, target.least, most, item, target, lean)),
        )


def announce(game: State, item: Item, kind: str, text: str) -> None:
    """Log an item that has reached the stack, and tell its targets."""
    if game.log is not None:
        targets = item.all_targets
        aim = f", targeting {listed(map(game.name_of, targets))}" if targets else ""
        seat = NOBODY if kind == "trigger" else item.controller
        game.note(
            kind,
            seat,
            f"{text}{f' with X = {item.x}' if item.x and seat != NOBODY else ''}{aim}",
            item.source,
            *targets,
        )
    if item.targets:
        for one in dict.fromkeys(item.all_targets):
            if one in game.live:
                emit(game, BEING_TARGETED, (one,), item.controller, item.id)


def stack_next_trigger(game: State, _: None) -> bool:
    """Put one waiting triggered ability on the stack: the active player's go first (603.3b)."""
    waiting = list(game.triggered)
    if len(waiting) > 1:
        first = min((item.controller for item in waiting), key=game.apnap.index)
        waiting = [item for item in waiting if item.controller == first]
    chosen = waiting[_choose_order(game, waiting)] if len(waiting) > 1 else waiting[0]
    item = chosen.clone()
    possible = item.ability is not None and choose_mode(game, item, item.ability.modes)
    if possible:
        choose_targets(game, item)
    game.triggered = tuple(other for other in game.triggered if other is not chosen)
    if possible:  # 603.3d
        item.id = game.new_id()
        game.stack.append(item)
        announce(game, item, "trigger", f"{item.card.name} triggers")
    return True


def _choose_order(game: State, waiting: Sequence[Item]) -> int:
    answer = game.answered()
    if answer is None:
        firsts: dict[object, Option] = {}
        for index, item in enumerate(waiting):
            option = Option(WAY, item.card.name, item.source, index=index, term=item.ability)
            firsts.setdefault((item.source, item.ability, item.subjects, item.amount), option)
        answer = put(game, Decision(waiting[0].controller, ORDER, tuple(firsts.values()), routine=True))
    return answer.index
