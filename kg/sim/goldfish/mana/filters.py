"""Filter lands, which turn one mana into others. Each way of using them is a mana pool of its own."""

import numpy as np

from kg.sim.goldfish.arrays import MOST_CELLS, Counts, Index, TooWideError, gather, where
from kg.sim.goldfish.mana.encoding import ManaEncoding, is_paid
from kg.sim.goldfish.mana.lands import feed
from kg.sim.goldfish.rules import MOST_FED
from kg.sim.goldfish.zones.battlefield import Battlefield
from kg.sim.lanes import Words


def with_filters(
    unspent: Words, ready: Counts, lands: Counts, field: Battlefield, encoding: ManaEncoding
) -> tuple[Index, Words]:
    """Every pool that the ready filter lands can make of these, with the index of the one it came from."""
    origin = np.arange(unspent.shape[1], dtype=np.intp)
    usable = [
        (kind, encoding.pack([demand]), encoding.pack([encoding.mana(filter.gives)]))
        for kind, filter in field.table.filters
        if (demand := encoding.demand(feed(filter))) is not None and ready[kind].any()
    ]
    waiting = np.zeros((len(usable), len(origin)), dtype=np.uint8)
    for row, (kind, _, _) in enumerate(usable):
        # First choose how many give up their own mana to be fed, since the others' mana may feed them.
        allowed = MOST_FED - waiting.sum(axis=0, dtype=np.intp)
        copies = np.minimum(ready[kind][origin], allowed) + 1
        parent = np.repeat(np.arange(len(origin), dtype=np.intp), copies)
        if len(parent) * encoding.words > MOST_CELLS:
            raise TooWideError
        fed = np.arange(len(parent), dtype=np.intp) - (copies.cumsum() - copies)[parent]
        origin, waiting = origin[parent], gather(waiting, parent)
        waiting[row] = fed
        unspent = gather(unspent, parent) - gather(field.mana_of(kind, lands), origin) * fed.astype(np.uint64)
    origins, results = [], []
    while True:
        done = where(~np.logical_or.reduce(waiting))
        origins.append(origin[done])
        results.append(gather(unspent, done))
        if len(done) == len(origin):
            return np.concatenate(origins), np.concatenate(results, axis=1)
        steps = []
        for row, (_, takes, gives) in enumerate(usable):
            own = where(waiting[row] > 0)
            own = own[where(is_paid(gather(unspent, own) - takes))]
            left = gather(waiting, own)
            left[row] -= 1
            steps.append((origin[own], encoding.settled(gather(unspent, own) - takes) + gives, left))
        origin, unspent, waiting = (np.concatenate(parts, axis=-1) for parts in zip(*steps, strict=True))
        if len(origin) * encoding.words > MOST_CELLS:
            raise TooWideError
        if len(results) > 1:
            distinct = _distinct(origin, unspent, waiting)
            origin, unspent, waiting = origin[distinct], unspent[:, distinct], waiting[:, distinct]


def _distinct(origin: Index, unspent: Words, waiting: Counts) -> Index:
    """One of each group of equal states: feeding in different orders mostly ends alike."""
    keys = (*unspent, *waiting, origin)
    order = np.lexsort(keys)
    is_first = np.ones(len(order), dtype=np.bool_)
    is_first[1:] = np.logical_or.reduce([np.diff(key[order]) != 0 for key in keys])
    return order[is_first]
