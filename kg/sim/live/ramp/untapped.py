"""What the table's Cast button can pay for, with the same sources and auto-tap. Imports no numpy."""

from collections.abc import Iterator

from kg.cards.card import Card, Face
from kg.cards.mana.scene import Permanent, Scene
from kg.cards.mana.sources import arrival, fetched_arrival, sources
from kg.cards.reading.reader import read_face
from kg.cards.reading.words import words_of
from kg.mana.autotap import plan_payment
from kg.mana.colours import mask_of
from kg.mana.source import Source, Use
from kg.sim.live.known import Known, Spell
from kg.sim.live.now import face_now
from kg.sim.live.position import InPlay, Position

_Mana = tuple[list[Source], list[int]]  # the sources, and the mana pool


def scene_of(position: Position) -> Scene:
    """The position as rules text sees it. A permanent's id is its place on the battlefield."""
    theirs = position.theirs
    return Scene(
        mine=[_permanent(id, each) for id, each in enumerate(position.battlefield)],
        hand=[card.front for card in position.hand],
        graveyard=[card.front for card in position.graveyard],
        theirs=None if theirs is None else [_permanent(-1, each) for each in theirs],
        opponents=position.opponents,
        identity=mask_of(position.identity),
        turn=position.turn,
        life=position.life,
        lowest_life=position.lowest_life,
        lands_played=int(position.land_played),
        went_first=not position.first_draw,
    )


def _permanent(id: int, each: InPlay) -> Permanent:
    colour = mask_of(each.choice)
    return Permanent(
        id, each.shown, each.tapped, each.new, dict(each.counters), colour, each.creature_type, each.host
    )


def next_turn(position: Position) -> Position:
    """The position once it has untapped, had nothing been played or drawn."""
    untapped = (
        each._replace(tapped=each.tapped and each.stays_tapped, new=False) for each in position.battlefield
    )
    return position._replace(
        turn=position.turn + 1, battlefield=tuple(untapped), land_played=False, pool=(), restricted=()
    )


class UntappedMana:
    """A position's mana without casting anything: after a land drop, and with fetchlands cracked."""

    def __init__(self, known: Known, position: Position) -> None:
        self._known, self._position = known, position
        self._scene = scene_of(position)
        self._library = {card.name: card for card in known.library}
        self._without_drop = self._mana(self._scene, [each.card for each in position.battlefield])
        drops = dict.fromkeys(known.hand if position.has_drop else ())
        self._with_drop = {card: list(self._after_playing(card)) for card in drops}

    def pays_for(self, spell: Spell) -> Face | None:
        """The cheapest face of the spell that can be paid for."""
        drops = dict.fromkeys(self._known.hand_for(spell))
        ways = [self._without_drop, *(way for card in drops for way in self._with_drop.get(card, ()))]
        for face, cost in spell.costs:
            words = words_of(face)
            if any(plan_payment(cost, *way, spell=words, life=self._position.life) for way in ways):
                return face
        return face_now(self._known, spell) if self._has_indirect_land() else None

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
            after = before._replace(mine=[*before.mine, land], lands_played=before.lands_played + 1)
            found, pool = self._mana(after, [*(each.card for each in self._position.battlefield), card])
            yield found, pool + [entering.adds] * bool(entering.adds)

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
        return [*found.values(), *restricted], list(self._position.pool)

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
