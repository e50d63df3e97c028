"""What the table's Cast button can pay for, with the same sources and auto-tap. Imports no numpy."""

from collections.abc import Iterator
from typing import NamedTuple

from kg.cards.card import Card, Face
from kg.cards.mana.costs import Casting, castings, changes, fits_toll, paying_for
from kg.cards.mana.scene import Permanent, Scene, Survey
from kg.cards.mana.sources import arrival, fetched_arrival, sources
from kg.cards.reading.reader import read_costs, read_face
from kg.cards.reading.words import words_of
from kg.mana.autotap import plan_payment
from kg.mana.source import Source, Use
from kg.sim.live.known import Known, Spell
from kg.sim.live.now import face_now
from kg.sim.live.position import Position, scene_of


class _Mana(NamedTuple):
    """The table after one land drop, or none."""

    scene: Scene
    sources: list[Source]
    pool: list[int]


class Payable(NamedTuple):
    face: Face
    casting: Casting | None = None  # None for its printed cost, by the land model


class UntappedMana:
    """A position's mana without casting anything: after a land drop, and with fetchlands cracked."""

    def __init__(self, known: Known, position: Position) -> None:
        self._known, self._position = known, position
        self._scene = scene_of(position)
        self._library = {card.name: card for card in known.library}
        self._without_drop = self._mana(self._scene, [each.card for each in position.battlefield])
        drops = dict.fromkeys(known.hand if position.has_drop else ())
        self._with_drop = {card: list(self._after_playing(card)) for card in drops}

    def pays_for(self, spell: Spell) -> Payable | None:
        """The cheapest face of the spell that can be paid for, and for its mana cost if that can be."""
        drops = dict.fromkeys(self._known.hand_for(spell))
        ways = [self._without_drop, *(way for card in drops for way in self._with_drop.get(card, ()))]
        surveys = [(survey, way) for way in ways if (survey := _without(spell, way.scene))]
        for face, _ in spell.costs:
            found = (each for survey, way in surveys for each in self._paid(face, spell.tax, survey, way))
            if first := next(found, None):
                if first.alternative:
                    first = next((each for each in found if not each.alternative), first)
                return Payable(face, first)
        by_lands = face_now(self._known, spell) if self._has_indirect_land() else None
        if not by_lands or read_costs(by_lands).no_mana:
            return None
        return None if any(each.more for each in changes(by_lands, surveys[0][0])) else Payable(by_lands)

    def _paid(self, face: Face, tax: int, survey: Survey, mana: _Mana) -> Iterator[Casting]:
        found, is_now = paying_for(face, survey, mana.sources), self._position is self._known.position
        for casting in castings(face, survey, tax):
            way, life = casting.alternative, self._position.life
            # The next draw could change what holds of the hand.
            is_sure = is_now or not (way and any(need.subject.what == "hand" for need in way.needs))
            if casting.is_open and is_sure and (not way or way.is_counted):
                life -= way.parts.life if way else 0
                if plan_payment(casting.total(), found, mana.pool, spell=words_of(face), life=life):
                    yield casting

    def _has_indirect_land(self) -> bool:
        """Whether a land that fetches or gives up others could matter. The land model plays those in full."""
        position = self._position
        faces = [each.shown for each in position.battlefield if not each.tapped]
        drops = [face for card in self._with_drop for face in card.land_faces]
        fetches = any(face.is_land and read_face(face).fetch for face in faces + drops)
        gives_up = any(read_face(face).entry.toll for face in drops)
        return position is self._known.position and (fetches or gives_up)

    def _after_playing(self, card: Card) -> Iterator[_Mana]:
        hand = list(self._scene.hand)
        hand.remove(card.front)
        before = self._scene._replace(hand=hand)
        for face in card.land_faces:
            entering = arrival(face, before)
            if entering.toll:
                continue
            tapped = entering.tapped and not 0 < entering.life < before.life
            land = Permanent(len(before.mine), face, tapped, True, {entering.counter: entering.counters})
            cards = [*(each.card for each in self._position.battlefield), card]
            for played, rest in [(land, hand), *_imprints(land, hand)]:
                after = before._replace(
                    mine=[*before.mine, played], hand=rest, lands_played=before.lands_played + 1
                )
                mana = self._mana(after, cards)
                yield mana._replace(pool=mana.pool + [entering.adds] * bool(entering.adds))

    def _mana(self, scene: Scene, cards: list[Card]) -> _Mana:
        found = {source.id: source for source in sources(scene)}
        for land, card in zip(scene.mine, cards, strict=True):
            if fetched := tuple(dict.fromkeys(self._fetched(land, card, scene))):
                own = found[land.id].uses if land.id in found else ()
                found[land.id] = Source(land.id, own + fetched, is_land=True)
        restricted = [
            Source(-id, (Use((mask,), taps=False, only=only),))
            for id, (mask, only) in enumerate(self._position.restricted, 2)
        ]
        return _Mana(scene, [*found.values(), *restricted], list(self._position.pool))

    def _fetched(self, land: Permanent, card: Card, scene: Scene) -> Iterator[Use]:
        """The mana of each land that an untapped fetchland could bring in untapped."""
        fetch = read_face(land.face).fetch
        if not fetch or land.tapped or not land.face.is_land or card.name not in self._known.lands:
            return
        without = scene._replace(mine=[other for other in scene.mine if other is not land])
        for option in self._known.lands[card.name].options:
            if option.finds and option.land.mana:
                entering = fetched_arrival(fetch, self._library[option.finds].front, without)
                if not entering.toll and (not entering.tapped or entering.life):
                    yield Use(option.land.mana)


def _imprints(land: Permanent, hand: list[Face]) -> Iterator[tuple[Permanent, list[Face]]]:
    """The land with each card that it could exile for more mana, and the hand that is left."""
    if toll := read_costs(land.face).imprint:
        for place, face in enumerate(hand):
            if fits_toll(toll, face):
                yield land._replace(creature_type=face.name), hand[:place] + hand[place + 1 :]


def _without(spell: Spell, scene: Scene) -> Survey | None:
    """The table as the spell is cast. None if it is no longer in the hand."""
    hand = list(scene.hand)
    if not spell.commander:
        if spell.card.front not in hand:
            return None
        hand.remove(spell.card.front)
    return Survey(scene._replace(hand=hand))
