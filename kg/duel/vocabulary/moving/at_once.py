"""Instructions that several players follow together, each for what is their own (101.4, 608.2e)."""

from collections.abc import Sequence
from dataclasses import replace

from kg.duel.language import Effect, Ref, Term
from kg.duel.objects import Item, Scope
from kg.duel.rules.choices import confirm
from kg.duel.state import State
from kg.duel.vocabulary.attempts import Attempt, ForEach, Pay, can_be_done, keys_written
from kg.duel.vocabulary.cards import Discard, DiscardThese
from kg.duel.vocabulary.memory import HOW_MANY, Remember, Remembered, recall, store
from kg.duel.vocabulary.removal import (
    Bounce,
    Destroy,
    Exile,
    Sacrifice,
    ToBattlefield,
    ToGraveyard,
    set_result,
)

_Move = Bounce | Destroy | Discard | DiscardThese | Exile | Sacrifice | ToBattlefield | ToGraveyard
_Seats = tuple[int, ...]
_Chosen = tuple[tuple[int, tuple[int, ...]], ...]  # each player, with their objects


class _These(Ref):
    these: tuple[int, ...]

    def ids(self, game: State, scope: Scope) -> Sequence[int]:
        return self.these

    def words(self) -> str:
        return "these"


class AllAtOnce(ForEach):
    """All the players follow one instruction before any follows the next. They make its choices in turn, and
    what they chose then moves at the same time."""

    def __post_init__(self) -> None:
        keys = keys_written(self.effect, self.key)
        self.own_keys = keys | {key + HOW_MANY for key in keys}

    def resolve(self, game: State, item: Item) -> None:
        seats = tuple(self.what.ids(game, item))
        stale = {self.key, *self.own_keys}
        game.memory = {
            (one, key): ids
            for (one, key), ids in game.memory.items()
            if one != item.id or key.partition("@")[0] not in stale
        }
        self._follow(game, item, seats, self.effect)

    def _follow(self, game: State, item: Item, seats: _Seats, effect: Effect) -> None:
        for step in reversed(effect.steps):
            game.then(self._step, (item, seats, step))

    def _turn_to(self, game: State, item: Item, seat: int) -> None:
        """Put aside what the last player's instructions named, and bring back this one's."""
        memory = dict(game.memory)
        for key in self.own_keys:
            for last in recall(game, item, self.key):
                memory[item.id, f"{key}@{last}"] = memory.get((item.id, key), ())
            memory[item.id, key] = memory.get((item.id, f"{key}@{seat}"), ())
        game.memory = memory
        store(game, item, self.key, (seat,))

    def _step(self, game: State, work: tuple[Item, _Seats, Effect]) -> None:
        item, seats, step = work
        move = step.effect if isinstance(step, Remember) else step
        if isinstance(step, Attempt) and not isinstance(step.effect.steps[0], Pay):
            willing = tuple(seat for seat in seats if self._agrees(game, item, seat, step))
            self._follow(game, item, seats if step.must else willing, step.effect)
        elif isinstance(move, _Move) and self._is_alike_for_all(move):
            chosen = tuple((seat, self._choose(game, item, seat, move)) for seat in seats)
            for batch in reversed(_batches(game, move, chosen)):
                if isinstance(step, Remember):
                    game.then(self._share_out, (item, step, batch))
                game.then(_for_all(move, batch).resolve, item)
        else:
            for seat in reversed(seats):
                game.then(self._alone, (item, seat, step))

    def _agrees(self, game: State, item: Item, seat: int, attempt: Attempt) -> bool:
        self._turn_to(game, item, seat)
        agreeing = [
            who
            for who in attempt.who.ids(game, item)[:1]
            if can_be_done(attempt.effect, game, item)
            and (attempt.must or confirm(game, who, item, attempt.effect))
        ]
        if attempt.key:
            store(game, item, attempt.key, agreeing)
        return bool(agreeing)

    def _is_alike_for_all(self, move: _Move) -> bool:
        """Whether each player is the one to move their objects, and all move them the same way."""
        details: list[Term] = [*move.counters] if isinstance(move, Exile | ToBattlefield) else []
        if isinstance(move, ToBattlefield):
            details += [move.host] if move.host else []

        is_theirs = isinstance(move.who, Remembered) and move.who.key == self.key
        return is_theirs and not any(isinstance(term, Remembered) for part in details for term in part.walk())

    def _choose(self, game: State, item: Item, seat: int, move: _Move) -> tuple[int, ...]:
        self._turn_to(game, item, seat)
        return tuple(move.choose(game, item) if isinstance(move, Discard) else move.what.ids(game, item))

    def _share_out(self, game: State, work: tuple[Item, Remember, _Chosen]) -> None:
        item, step, chosen = work
        moved = game.those
        for seat, ids in chosen:
            self._turn_to(game, item, seat)
            own = {game.became.get(one, one) for one in ids}
            unseen = (one for one in moved if one in game.live and one not in game.became.values())
            own.update(one for one in unseen if game.live[one].owner == seat)
            set_result(game, [one for one in moved if one in own])
            step.keep(game, item)

    def _alone(self, game: State, work: tuple[Item, int, Effect]) -> None:
        item, seat, step = work
        self._turn_to(game, item, seat)
        game.then(step.resolve, item)


def _batches(game: State, move: _Move, chosen: _Chosen) -> list[_Chosen]:
    """Cards can enter together only under one player's control, or each under its owner's."""
    borrowed = (one in game.live and game.live[one].owner != seat for seat, ids in chosen for one in ids)
    return [(each,) for each in chosen] if isinstance(move, ToBattlefield) and any(borrowed) else [chosen]


def _for_all(move: _Move, chosen: _Chosen) -> Effect:
    what = _These(tuple(dict.fromkeys(one for _, ids in chosen for one in ids)))
    who = _These(tuple(seat for seat, _ in chosen))
    if isinstance(move, Discard):
        return DiscardThese(what)
    if isinstance(move, ToBattlefield) and move.controller is move.who:
        return replace(move, what=what, controller=who if len(chosen) == 1 else None)
    return replace(move, what=what, who=who)
