"""The choices made as a spell or ability goes on the stack: modes, X and targets (601.2b, 601.2c)."""

from collections.abc import Sequence

from kg.duel.decision import DIVIDE, MODE, ORDER, TARGET, WAY, Decision, Option
from kg.duel.english import listed
from kg.duel.events import BEING_TARGETED, COMMITTING_CRIME
from kg.duel.language import value_of
from kg.duel.objects import Item
from kg.duel.places import BATTLEFIELD, EXILE, NOBODY
from kg.duel.rules.choices import ask, pick, pick_each, put
from kg.duel.rules.triggers import emit
from kg.duel.state import State
from kg.duel.targets import Billing, Mode, Target


def open_modes(game: State, item: Item, modes: Sequence[Mode]) -> Sequence[Mode]:
    """Those that haven't been used up."""
    source = game.find(item.source) if modes[0].unchosen else None
    return [mode for mode in modes if mode not in source.used] if source else modes


def ask_mode(game: State, item: Item, modes: Sequence[Mode], possible: Sequence[Mode]) -> Mode:
    if len(possible) == 1:
        return possible[0]
    options = (
        Option(WAY, item.card.name, index=index, term=mode)
        for index, mode in enumerate(modes)
        if mode in possible
    )
    return modes[ask(game, item.controller, MODE, options, item).index]


def choose_mode(game: State, item: Item, modes: Sequence[Mode]) -> bool:
    """Set the mode of a triggered ability. False if no mode has enough legal targets."""
    if len(modes) == 1:
        item.mode = modes[0]
        return not modes[0].targets or modes[0].is_possible(game, item)
    possible = [mode for mode in open_modes(game, item, modes) if mode.is_possible(game, item)]
    if possible:
        item.mode = ask_mode(game, item, modes, possible)
    return bool(possible)


def choose_targets(game: State, item: Item, bill: Billing | None = None) -> None:
    """Fill in the item's targets, so that its `bill` can be paid, and divide what it divides."""
    mode = item.mode
    if not mode.targets:
        return
    for target, lean in zip(mode.targets, mode.leans, strict=True):
        least, most = mode.bounds(game, item)
        if bill or mode.is_tied:
            chosen = _choose_tied(game, item, least, most, bill)
        else:
            candidates = target.candidates(game, item)
            chosen = pick(game, item.controller, TARGET, candidates, least, most, item, target, lean)
        item.targets += (tuple(chosen),)
        if target.divided is not None:
            _divide(game, item, target, value_of(target.divided, game, item))


def _choose_tied(game: State, item: Item, least: int, most: int, bill: Billing | None) -> list[int]:
    mode, place = item.mode, len(item.targets)

    def candidates(picked: Sequence[int]) -> list[int]:
        left = mode.candidates(game, item, picked) if len(picked) < most else []
        return [one for one in left if mode.can_aim(game, item, (*picked, one), bill)]

    def enough(picked: Sequence[int]) -> bool:
        return len(picked) >= least and mode.can_go_on(game, item, picked, bill)

    target, lean = mode.targets[place], mode.leans[place]
    return pick_each(game, item.controller, TARGET, candidates, enough, item, target, lean)


def _divide(game: State, item: Item, target: Target, left: int) -> None:
    chosen = item.targets[-1]
    for later, one in zip(range(len(chosen) - 1, -1, -1), chosen, strict=True):
        name = "you" if one == item.controller else game.live[one].name if one in game.live else "that player"
        shares = range(1, left - later + 1) if later else (left,)
        options = (Option(WAY, f"{share} for {name}", one, index=share) for share in shares)
        share = ask(game, item.controller, DIVIDE, options, item, target).index
        item.shares += ((target, one, share),)
        left -= share


def announce(game: State, item: Item, kind: str, text: str) -> None:
    """Log an item that has reached the stack, and tell its targets."""
    if item.mode.unchosen and (source := game.live.get(item.source)) and source.zone == BATTLEFIELD:
        source.used += (item.mode,)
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
                emit(
                    game,
                    BEING_TARGETED,
                    (one,),
                    item.controller,
                    item.id,
                    item.source,
                    kind="ability" if item.ability else "spell",
                )
        if kind != "copy" and any(_is_hostile(game, item.controller, one) for one in item.all_targets):
            emit(game, COMMITTING_CRIME, (), item.controller, 1)


def _is_hostile(game: State, seat: int, target: int) -> bool:
    """Whether targeting this is a crime (700.13)."""
    obj = game.live.get(target)
    if obj is None:
        return next((item.controller for item in game.stack if item.id == target), target) != seat
    return obj.controller != seat and obj.zone != EXILE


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
