"""A draft or a pool as it is stored: whole, so that it resumes the same after the table is refitted."""

from typing import NamedTuple

from kg.app.shell.store import Records
from kg.draft.picks import PACK_SIZE, PACKS, Pick, seats_for
from kg.draft.pod import Cards, Pod


class Event(NamedTuple):
    """A draft has a `pod`, with the player in seat 0. A Sealed or Arena pool has what was `opened`."""

    id: str
    title: str
    set_code: str
    saved: float = 0.0
    seed: int | None = None
    pod: Pod | None = None
    picks: tuple[Pick, ...] = ()
    opened: Cards = ()
    main: Cards | None = None  # the deck, once it has been built
    own_lands: bool = False  # the player has set the basic lands
    sent: tuple[str, float] | None = None  # the id and time of the saved deck that the builder last wrote

    @property
    def pool(self) -> Cards:
        return self.pod.pools[0] if self.pod else self.opened

    @property
    def names(self) -> set[str]:
        """Every card of it, at any seat."""
        return {*self.opened}.union(*(self.pod.packs + self.pod.pools if self.pod else ()))

    @property
    def is_drafting(self) -> bool:
        return self.pod is not None and not self.pod.is_over

    def validate(self) -> None:
        if pod := self.pod:
            seats = seats_for(pod.per_pick) if pod.per_pick in (1, 2) else 0
            cards = sum(map(len, pod.packs + pod.pools))
            if not seats or len(pod.pools) != seats or cards != seats * PACKS * PACK_SIZE:
                raise ValueError("the draft has lost cards or seats")


EVENTS = Records("draft/", Event, has_id=True)
