"""A draft or a pool as it is stored: whole, so that it resumes the same after the table is refitted."""

from typing import Any, NamedTuple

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
    def is_drafting(self) -> bool:
        return self.pod is not None and not self.pod.is_over


def to_json(event: Event) -> dict[str, Any]:
    data = event._asdict() | {"pod": event.pod and event.pod._asdict()}
    del data["id"]
    return data


def from_json(id: str, data: dict[str, Any]) -> Event:
    """Raises on data that isn't a whole event."""
    picks = (
        Pick(int(pack), int(pick), _names(seen), _names(took)) for pack, pick, seen, took in data["picks"]
    )
    return Event(
        id,
        title=str(data["title"]),
        set_code=str(data["set_code"]),
        saved=float(data["saved"]),
        seed=None if data["seed"] is None else int(data["seed"]),
        pod=data["pod"] and _pod(data["pod"]),
        picks=tuple(picks),
        opened=_names(data["opened"]),
        main=None if data["main"] is None else _names(data["main"]),
        own_lands=bool(data["own_lands"]),
        sent=(str(sent[0]), float(sent[1])) if (sent := data.get("sent")) else None,
    )


def _pod(data: dict[str, Any]) -> Pod:
    pod = Pod(data["per_pick"], tuple(map(_names, data["packs"])), tuple(map(_names, data["pools"])))
    seats = seats_for(pod.per_pick) if pod.per_pick in (1, 2) else 0
    cards = sum(map(len, pod.packs + pod.pools))
    if not seats or len(pod.pools) != seats or cards != seats * PACKS * PACK_SIZE:
        raise ValueError("the draft has lost cards or seats")
    return pod


def _names(data: Any) -> Cards:
    if not isinstance(data, list | tuple) or not all(isinstance(name, str) for name in data):
        raise TypeError("not a list of card names")
    return tuple(data)
