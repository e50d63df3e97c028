"""Moves: the runs of options that a player thinks of as one decision.

A move is a whole attack, a whole block, a spell or ability with its modes, X, targets and costs, a pick of
several objects, or else a single option. Nothing is learned in the middle of one.
"""

from collections.abc import Iterator, Sequence
from itertools import count, islice

from kg.bot.heuristic import choose
from kg.duel.decision import ATTACK, BLOCK, MANUAL, Decision, Key, Option
from kg.duel.declaring import possible_attacks, possible_blocks
from kg.duel.definition import Definition
from kg.duel.game import Game
from kg.duel.places import SEATS
from kg.duel.rules.activating import activate
from kg.duel.rules.casting import cast
from kg.errors import RefusedError

# The keys of its options, which mean the same in every deal of the unseen cards.
Move = tuple[Key, ...]

MAX_MOVES = 32


def pending(game: Game) -> Decision:
    if game.decision is None:
        raise RefusedError("The game is over, so there is nothing to decide.")
    return game.decision


def starts_move(game: Game) -> bool:
    """Whether the pending decision is the first of a move."""
    decision = pending(game)
    if decision.kind in (ATTACK, BLOCK):
        able = possible_attacks(game) if decision.kind == ATTACK else possible_blocks(game)
        in_order = (obj.id for obj in game.players[decision.seat].battlefield if obj.id in able)
        return next(in_order, decision.source) == decision.source
    if decision.kind == MANUAL:
        return False
    return not decision.picked and not (game.work and game.work[-1][0] in (cast, activate))


def in_move(game: Game, seat: int) -> bool:
    """Whether the game is waiting for more of a move of this seat's."""
    return game.decision is not None and game.decision.seat == seat and not starts_move(game)


def play_move(game: Game, move: Move) -> None:
    """Make a move in the game that it was found in, or in any redeal of that game."""
    for key in move:
        index = _index_of(game.decision, key)
        if index is None:  # this deal has no such option: whoever plays on finishes the move
            return
        game.choose(index)


def _index_of(decision: Decision | None, key: Key) -> int | None:
    """The option with this key, or else one for an object of the same name: ids follow the order of play."""
    alike = None
    for index, option in enumerate(decision.options if decision else ()):
        if option.name == key[1] and option.kind == key[0] and option.index == key[3]:
            if option.key == key or key[2] in option.twins:
                return index
            if alike is None and key[2] not in SEATS:
                alike = index
    return alike


def indices_of(game: Game, move: Move) -> list[int]:
    """The options to take for a move."""
    twin = game.copy()
    play_move(twin, move)
    return twin.history[len(game.history) :]


def move_of(game: Game, indices: Sequence[int] = (), like: Move = ()) -> Move:
    """The move that starts with these options. It goes on `like` another where it can, and otherwise the
    heuristic finishes it, or makes all of it."""
    return tuple([option.key for _, option in steps(game.copy(), indices, like)])


def steps(game: Game, indices: Sequence[int], like: Move = ()) -> Iterator[tuple[Decision, Option]]:
    """Play one move, giving each of its decisions and the option for it before that is taken."""
    seat = pending(game).seat
    for place in count():
        decision = pending(game)
        index = _index_of(decision, like[place]) if len(indices) <= place < len(like) else None
        if index is None:
            index = indices[place] if place < len(indices) else choose(game)
        if not 0 <= index < len(decision.options):
            raise RefusedError(f"There is no option {index} now.")
        yield decision, decision.options[index]
        game.choose(index)
        if not in_move(game, seat):
            return


def candidates(game: Game, most: int = 0) -> list[Move]:
    """The moves worth searching: the heuristic's first, then those that differ from it in one choice.

    Every spell and ability is there, each with its other modes and targets, and so are attacking with
    everything and neither attacking nor blocking. There are MAX_MOVES at `most`, or one for each option.
    """
    moves: dict[Move, None] = {}
    for move in _moves(game):
        moves[move] = None
        if len(moves) == (most or max(MAX_MOVES, len(pending(game).options))):
            break
    return list(moves)


def _moves(game: Game) -> Iterator[Move]:
    decision = pending(game)
    yield (usual := move_of(game))
    if decision.kind in (ATTACK, BLOCK):
        yield from (_always(game, index) for index in range(2 if decision.kind == ATTACK else 1))
        yield from _variations(game, usual, 0, usual)
        return
    firsts = {usual: None}
    for index in _by_key(decision):
        term = decision.options[index].term
        if isinstance(term, Definition) and term.may_hide_drawback:  # it would look better than it is
            continue
        yield (move := move_of(game, [index]))
        firsts[move] = None
    for move in firsts:
        yield from _variations(game, move, 1)


def neighbours(game: Game, move: Move) -> list[Move]:
    """The attacks or blocks that differ from this one in one creature."""
    return list(islice(_variations(game, move, 0, move), MAX_MOVES))


def _by_key(decision: Decision) -> list[int]:
    """The options in an order that doesn't depend on the order of a library."""
    return sorted(range(len(decision.options)), key=lambda index: decision.options[index].key)


def _always(game: Game, index: int) -> Move:
    twin, seat, keys = game.copy(), pending(game).seat, list[Key]()
    while not keys or in_move(twin, seat):
        keys.append(pending(twin).options[index].key)
        twin.choose(index)
    return tuple(keys)


def _variations(game: Game, move: Move, start: int, like: Move = ()) -> Iterator[Move]:
    """The moves that first differ from `move` at its choice number `start` or later."""
    if len(move) <= start:
        return
    indices = indices_of(game, move)
    for place, (decision, _) in enumerate(steps(game.copy(), indices)):
        others = [index for index in _by_key(decision) if index != indices[place]] if place >= start else []
        yield from (move_of(game, [*indices[:place], index], like) for index in others)
