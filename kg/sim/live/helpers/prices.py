"""What spells cost as a game goes on, by the table's own rules. Imports no numpy."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from kg.cards.card import Face
from kg.cards.mana.costs import castings, fits_toll
from kg.cards.mana.scene import Permanent, Scene, Survey, share_of, with_chosen_type
from kg.cards.reading.reader import read_costs
from kg.cards.reading.words import words_of
from kg.mana.casting import Alternative, Discount
from kg.mana.cost import Cost
from kg.mana.reading import Count, Toll

Marks = tuple[int, ...]  # sorted, and without 0
_ZONES = dict.fromkeys(("yours", "others", "everyone's", "greatest power", "devotion"), "battlefield") | {
    "hand": "hand",
    "graveyard": "graveyard",
}


class Tally(NamedTuple):
    """The cards that some cost counts, each as its mark. Cards that count alike have the same one."""

    hand: Marks = ()
    battlefield: Marks = ()
    graveyard: Marks = ()
    spells_cast: int = 0


def rules_about(face: Face, permanents: Iterable[Permanent]) -> Iterator[Discount]:
    """What your permanents could do to the spell's cost."""
    for source in permanents:
        for rule in read_costs(source.face).for_others:
            if rule.whose != "theirs" and rule.of and with_chosen_type(rule.of, source).fits(words_of(face)):
                yield rule


def counted_by(face: Face, permanents: Iterable[Permanent]) -> list[Count | Toll]:
    """All that the spell's cost depends on, beside these permanents."""
    costs = read_costs(face)
    rules = [*costs.discounts, *rules_about(face, permanents)]
    ways = [way for way in costs.alternatives if way.is_counted]
    needs = [*(need for rule in rules for need in rule.needs), *(need for way in ways for need in way.needs)]
    return [
        *(rule.times for rule in rules if rule.times),
        *(need.subject for need in needs),
        *(toll for way in ways for toll in way.parts.tolls),
    ]


def share_in(counted: Count | Toll, zone: str, face: Face) -> int:
    """What a card in a zone brings to a count or a toll. 0 is nothing."""
    if isinstance(counted, Toll):
        return counted.zone == zone and fits_toll(counted, face)
    if _ZONES.get(counted.what) != zone or (counted.of and not counted.of.fits(words_of(face))):
        return 0
    if counted.measure == "basic land types":  # a land with none may be given some
        return share_of(counted.measure, face) << 1 | face.is_land
    return share_of("greatest power" if counted.what == "greatest power" else counted.measure, face)


class Prices:
    """`scene` has the permanents that are no lands. All else that is `counted` comes from a tally."""

    def __init__(self, scene: Scene, counted: Iterable[Count | Toll], reducers: Sequence[Face]) -> None:
        self._scene, self._counted, self._reducers = scene, list(dict.fromkeys(counted)), reducers
        self.counts_spells = Count("spells cast") in self._counted
        self._marks: dict[tuple[object, ...], int] = {}
        self._faces = [Face("")]  # one for each mark

    def mark(self, zone: str, face: Face) -> int:
        shares = tuple(share_in(each, zone, face) for each in self._counted)
        reduces = zone == "battlefield" and face in self._reducers
        if not (reduces or any(shares)):
            return 0
        key = zone, shares, reduces and face.name
        if key not in self._marks:
            self._marks[key] = len(self._faces)
            # The card stands for others, which don't share what it does to costs.
            has_rule = not reduces and read_costs(face).for_others
            self._faces.append(face._replace(text="", reads_as="") if has_rule else face)
        return self._marks[key]

    def marks(self, zone: str, faces: Iterable[Face]) -> Marks:
        return tuple(sorted(filter(None, (self.mark(zone, face) for face in faces))))

    def costs(self, face: Face, tax: int, tally: Tally, is_goal: bool) -> tuple[Cost, ...]:
        """The mana of each way to cast it, cheapest first. Only the goal is worth giving up cards for."""
        hand, in_play, buried = ([self._faces[mark] for mark in zone] for zone in tally[:3])
        mine = [*self._scene.mine, *(Permanent(-2 - id, each) for id, each in enumerate(in_play))]
        scene = self._scene._replace(mine=mine, hand=hand, graveyard=buried, spells_cast=tally.spells_cast)
        ways = (each for each in castings(face, Survey(scene), tax) if each.is_open)
        totals = {each.total() for each in ways if _is_taken(each.alternative, is_goal)}
        return tuple(sorted(totals, key=lambda cost: (cost.least_mana, cost)))


def _is_taken(way: Alternative | None, is_goal: bool) -> bool:
    return way is None or (way.is_counted and (is_goal or not (way.parts.tolls or way.ends)))
