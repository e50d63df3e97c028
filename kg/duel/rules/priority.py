"""The loop that runs a game from one decision to the next, and priority (117)."""

from kg.duel.control import HOLDS, IDLES, ONCE, OWN_STEPS, THEIR_STEPS, UNREAD, USUAL_CONTROL, stop_bit
from kg.duel.decision import PASS, PRIORITY, Decision, Option
from kg.duel.objects import Item
from kg.duel.permissions import ASCENDS, SEES_TOP, SHOWS_TOP
from kg.duel.places import BEGIN_COMBAT, BLOCKERS, NOBODY
from kg.duel.rules.announcing import stack_next_trigger
from kg.duel.rules.checks import check_state
from kg.duel.rules.combat import able_attackers
from kg.duel.rules.designations import ascend
from kg.duel.rules.layers import refresh
from kg.duel.rules.library import show_top_cards
from kg.duel.rules.plays import begin_play, is_sorcery_time, legal_plays
from kg.duel.rules.resolving import resolve_top
from kg.duel.rules.turn import end_step_of_turn
from kg.duel.state import ALWAYS, CHECKED, ENDLESS_STREAK, USUAL, Asked, Frame, Interrupted, State

_CONTINUAL = frozenset({ASCENDS, SEES_TOP, SHOWS_TOP})
_new = tuple.__new__  # several times as quick as a NamedTuple's own constructor
_ABOUT_NOTHING = Decision(0, PRIORITY, ())[3:]


def advance(game: State) -> None:
    """Play on until there is a decision or the game is over."""
    work = game.work
    while game.decision is None and not game.over:
        if game.dirty:
            refresh(game)
        if game.standing and not _CONTINUAL.isdisjoint(game.standing):
            if ASCENDS in game.standing:
                ascend(game)
                if game.dirty:
                    continue
            if not work:
                show_top_cards(game)
        game.earlier = game.triggered
        if work:
            frame = work.pop()
            game.cursor = 0
            try:
                harmless = _run_undoably(game, frame) if game.contested else frame[0](game, frame[1])
            except Asked:
                work.append(frame)
                return
            game.answers = ()
            game.calm = game.calm & CHECKED if harmless else 0
        elif not game.calm & CHECKED:
            if game.contested:
                work.append((_check, None))
            else:
                _check(game, None)
        elif game.triggered:
            work.append((stack_next_trigger, None))
        elif game.stops == USUAL and not game.control:
            _offer_usual_stop(game)
        else:
            _offer_any_stop(game)


def _check(game: State, _: None) -> bool:
    if game.watchful and not game.legacy:
        refresh(game)
    if check_state(game):
        return False
    game.calm = CHECKED
    return True


def _run_undoably(game: State, frame: Frame) -> bool | None:
    """Run a frame in which a replacement may ask a question midway, and then leave no trace of it."""
    saved, logged = game.clone(), len(game.log or ())
    game.may_interrupt = True
    try:
        return frame[0](game, frame[1])
    except Interrupted:
        game.go_back_to(saved)
        if game.log:
            del game.log[logged:]
        raise
    finally:
        game.may_interrupt = False


def _offer_usual_stop(game: State) -> None:
    """Pass for each player who has no decision, until one has or something happens."""
    if game.stack:
        for _ in range(len(game.seating.playing) - game.passed):
            seat = game.holder
            if game.stack[-1].controller != seat and not game.calm >> seat & 1 and _offer(game):
                return
            _pass_priority(game)
        return
    active = game.active
    order = game.seating.starting_with[active]
    while True:
        step = game.step
        if not game.passed and OWN_STEPS >> step & 1 and order[0] == active:
            game.holder = active
            if (step != BLOCKERS or not game.calm >> active & 1) and _offer(game):
                return
        if THEIR_STEPS >> step & 1:
            for seat in order[game.passed :]:
                if seat != active and not game.calm >> seat & 1:
                    game.holder, game.passed = seat, order.index(seat)
                    if (step != BEGIN_COMBAT or able_attackers(game)) and _offer(game):
                        return
        game.holder, game.passed = order[0], 0
        end_step_of_turn(game)
        if game.work or game.triggered or game.dirty or not game.calm:
            return


def _offer(game: State) -> bool:
    """Give the holder of priority a decision, if they have a play."""
    seat = game.holder
    options = legal_plays(game, seat)
    if len(options) > 1:
        game.decision = _new(Decision, (seat, PRIORITY, tuple(options), *_ABOUT_NOTHING))
        return True
    if not (game.rules or game.standing):  # a rule may forbid plays for just this moment
        game.calm |= 1 << seat
    return False


def _offer_any_stop(game: State) -> None:
    if game.stops == USUAL and not (game.stack or game.passed) and _is_nobodys_stop(game):
        game.passed = len(game.seating.opponents[game.holder])
        _pass_priority(game)
        return
    seat = game.holder
    control = game.control.get(seat, USUAL_CONTROL)
    is_stop = _is_stop(game, seat, control)
    options = legal_plays(game, seat) if is_stop or game.stops != USUAL else []
    idles = control & (IDLES | ONCE) or (control & UNREAD and is_sorcery_time(game, seat))
    routine = not (is_stop and (len(options) > 1 or idles))
    if not routine or game.stops == ALWAYS or len(options) > 1:
        game.decision = Decision(seat, PRIORITY, tuple(options), routine=routine)
    else:
        _pass_priority(game)


def _is_nobodys_stop(game: State) -> bool:
    own, theirs = ONCE | stop_bit(game.step, True), ONCE | stop_bit(game.step, False)
    for seat in game.seating.playing:
        if game.control.get(seat, USUAL_CONTROL) & (own if seat == game.active else theirs):
            return False
    return True


def _is_stop(game: State, seat: int, control: int) -> bool:
    if control & ONCE:
        return True
    if game.stack:
        return game.stack[-1].controller != seat or bool(control & HOLDS)
    if not control & stop_bit(game.step, seat == game.active):
        return False
    return seat == game.active or game.step != BEGIN_COMBAT or bool(able_attackers(game))


def _tell_unread(game: State, spell: Item) -> None:
    game.note(
        "unread", NOBODY, f"{spell.card.name} has text that wasn't read: “{' '.join(spell.card.unread)}”"
    )
    if game.controls(spell.controller, UNREAD):
        game.stop_once(spell.controller)


def _pass_priority(game: State) -> None:
    others = game.seating.opponents[game.holder]
    if game.passed < len(others):
        game.passed, game.holder = game.passed + 1, others[0]
        return
    game.passed, game.holder = 0, game.apnap[0]
    if game.streak >= ENDLESS_STREAK:
        game.finish(None, "it is in a loop that nobody can stop")  # 104.4b
    elif game.stack:
        game.streak += 1
        if (top := game.stack[-1]).card.unread and not top.ability:
            game.work.append((_tell_unread, top))
        game.work.append((resolve_top, None))
    else:
        end_step_of_turn(game)


def take_priority(game: State, option: Option) -> None:
    """Start on what the player with priority chose. They get priority again afterwards (117.3c)."""
    seat = game.holder
    if option.kind == PASS:
        if game.control and game.controls(seat, ONCE):
            game.set_control(seat, game.control[seat] & ~ONCE)
        _pass_priority(game)
        return
    game.passed = game.streak = 0
    game.calm &= CHECKED
    begin_play(game, seat, option)
