"""A battlefield as it is shown, whether on the free table, in a duel or in an Arena replay."""

from collections import defaultdict
from collections.abc import Container, Iterable
from typing import NamedTuple

from kg.cards.card import Face
from kg.table.pieces import Counters, Piece


class Permanent(NamedTuple):
    """All that a player sees of one. Two that differ only in `id` and `paying` look and act alike."""

    id: int
    controller: int
    face: Face  # with the size, types and loyalty that it has now
    token: bool = False
    tapped: bool = False
    sick: bool = False
    counters: Counters = ()
    host: int | None = None  # what it is attached to
    damage: int = 0
    keywords: tuple[str, ...] | None = None  # None for the printed ones
    chosen: str = ""  # as it entered, in words or mana symbols
    states: tuple[str, ...] = ()  # such as "no untap" and "prepared"
    note: str = ""  # its part in what is going on, such as "target"
    look: str = ""  # "lit" if it can be chosen, and "chosen" if it has been
    picture: str = ""
    resized: bool = False  # the picture has another size or loyalty
    alone: bool = False  # it is never stacked
    unshown: object = None  # whatever else tells it from its like
    paying: bool = False  # a payment on offer would tap it


Stack = list[Permanent]


def permanent_of(piece: Piece, controller: int) -> Permanent:
    """A piece of the free table."""
    power, toughness = piece.size or ("", "")
    loyalty = piece.loyalty or str(dict(piece.counters).get("loyalty", ""))
    face = piece.shown._replace(power=power, toughness=toughness, loyalty=loyalty)
    if piece.face_down and not piece.is_hidden:
        face = face._replace(name=f"Face down: {piece.card.front.name}")
    sick = piece.new and face.has_type("Creature")
    return Permanent(
        *(piece.id, controller, face, piece.token, piece.tapped, sick, piece.counters, piece.host or None),
        chosen=piece.chosen,
        resized=face != piece.shown and not piece.face_down,
        alone=piece.face_down,
        unshown=(piece.owner, piece.held, piece.exerted),
    )


def stacked(permanents: Iterable[Permanent], hosts: Container[int | None] = ()) -> list[Stack]:
    """Lands and tokens that look and act alike, grouped in order of arrival; any other permanent alone.

    What is attached never stacks, nor do `hosts`: the ids of those with something attached.
    """
    stacks: dict[object, Stack] = {}
    for each in permanents:
        is_apart = each.alone or each.host is not None or each.id in hosts
        alike = not is_apart and (each.token or "Land" in each.face.type_line)
        stacks.setdefault(each._replace(id=0, paying=False) if alike else each.id, []).append(each)
    return list(stacks.values())


class Battlefield:
    """Every seat's permanents. What is attached lies with its host, whoever controls it."""

    def __init__(self, permanents: Iterable[Permanent]) -> None:
        self.permanents = {each.id: each for each in permanents}
        self._attached = defaultdict[int, list[Permanent]](list)
        for each in self.permanents.values():
            if each.host in self.permanents:
                self._attached[each.host].append(each)

    def attached_to(self, host: int) -> list[Permanent]:
        """What is on it, and what is on those."""
        on_it = self._attached.get(host)
        return [each for one in on_it for each in (one, *self.attached_to(one.id))] if on_it else []

    def ranks(self, seat: int, away: Container[int] = ()) -> tuple[list[Stack], list[Stack]]:
        """Creatures and then other permanents, as they arrived; and lands by name, so that tapping moves
        none far. `away` are the ids of any that are shown elsewhere, as in combat."""
        loose = (
            each
            for each in self.permanents.values()
            if each.controller == seat and each.host not in self.permanents and each.id not in away
        )
        creatures, others, lands = list[Stack](), list[Stack](), list[Stack]()
        for stack in stacked(loose, self._attached):
            types = stack[0].face.type_line
            (creatures if "Creature" in types else lands if "Land" in types else others).append(stack)
        return creatures + others, sorted(lands, key=lambda stack: stack[0].face.name)
