"""The one way that a state changes. An action is plain JSON data: `{"do": "draw", "count": 2}`.

Each function in ACTIONS is the action of its name, and its keyword parameters are the action's arguments.
Saved games replay through them, so what an existing action does must never change.
"""

from collections.abc import Callable
from typing import Any

from kg.errors import RefusedError
from kg.table.actions import board, combat, library, players, playing, turns, zones
from kg.table.actions.arguments import FREE, Payment, read_argument
from kg.table.actions.change import Change
from kg.table.log import ActionSentence, sentence
from kg.table.pieces import EVERYONE
from kg.table.state import State

Action = dict[str, Any]


def sequence(change: Change, *, name: str = "", pay: Payment = FREE, steps: tuple[Action, ...] = ()) -> None:
    """Pay, and take some actions as one. `name` says what they come to, such as "cycled Shefet Monitor"."""
    clauses = playing.settle(change, pay)
    for step in steps:
        if (verb := step.get("do")) not in _IN_A_SEQUENCE:
            raise RefusedError(f"The action “{verb!s:.40}” can’t be part of a sequence.")
        change.words = []
        ACTIONS[verb](change, **_arguments(verb, step))
        clauses.append([str(change.words[0]).lstrip(), *change.words[1:]])
    change.words = []
    if not name and not clauses:
        raise RefusedError("That would change nothing.")
    playing.say_clauses(change, [[name], *clauses] if name else clauses)


_IN_A_SEQUENCE = (
    *("draw", "mill", "look", "arrange", "explore", "move", "mana", "fetch", "token", "counter", "attach"),
    *("life", "player_counter"),
)
_STEPS: tuple[Callable[..., None], ...] = (
    *(turns.mulligan, turns.keep, turns.next_turn, turns.pass_device, turns.concede),
    *(library.draw, library.mill, library.move_top, library.shuffle, library.look, library.arrange),
    *(zones.move, zones.discard_random, zones.add, zones.reveal, zones.dismiss),
    *(playing.play, playing.mana, playing.fetch, playing.companion),
    *(board.tap, board.untap, board.untap_all, board.hold, board.token, board.copy, board.counter),
    *(board.transform, board.turn_down, board.turn_up, board.peek, board.attach, board.control, board.choose),
    *(players.life, players.player_counter, players.commander_damage, players.tax, players.land_drops),
    *(players.roll, players.coin, library.explore, combat.attack, sequence),
)
ACTIONS = {step.__name__: step for step in _STEPS}
_BEFORE_TURN_ONE = ("mulligan", "keep", "concede", "roll", "coin")


def _arguments(name: str, action: Action) -> dict[str, Any]:
    step = ACTIONS[name]
    taken = step.__code__.co_varnames[1 : 1 + step.__code__.co_kwonlyargcount]
    for argument in action:
        if argument != "do" and argument not in taken:
            raise RefusedError(f"The action “{name}” takes no “{argument!s:.40}”.")
    for argument in taken:
        if argument not in action and argument not in (step.__kwdefaults__ or ()):
            raise RefusedError(f"The action “{name}” needs “{argument}”.")
    return {argument: read_argument(argument, action[argument]) for argument in taken if argument in action}


def perform(state: State, action: Action) -> tuple[State, ActionSentence]:
    """The state after the holder's action, and its log line. A bad action raises RefusedError."""
    name = action.get("do") if isinstance(action, dict) else None
    if not isinstance(name, str) or name not in ACTIONS:
        raise RefusedError(f"The table has no action “{name!s:.40}”.")
    if state.loser is not None:
        raise RefusedError("The game is over.")
    if state.turn == 0 and name not in _BEFORE_TURN_ONE:
        raise RefusedError("Keep your hand or take a mulligan first.")
    change = Change(state)
    ACTIONS[name](change, **_arguments(name, action))
    zones.drop_attachments(change)
    library.end_empty_look(change)
    return change.state, _line(change)


def apply(state: State, action: Action) -> State:
    """The state after the holder's action."""
    return perform(state, action)[0]


def _line(change: Change) -> ActionSentence:
    state, words = change.state, [change.me.name, *change.words]
    public = sentence(words, EVERYONE)
    wordings = [sentence(words, 1 << seat) for seat in range(state.setup.players)]
    private = tuple("" if wording == public else wording for wording in wordings)
    return ActionSentence(
        state.seats[state.active].turn, change.actor, public, private if any(private) else ()
    )
