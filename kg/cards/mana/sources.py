"""What the permanents on a real table can be tapped for, how a land enters there, and what it fetches."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement, islice, product
from math import comb
from typing import NamedTuple

from kg.cards.card import Card, Face
from kg.cards.mana.scene import Permanent, Scene, Survey, with_chosen_type
from kg.cards.reading.reader import read_face
from kg.cards.reading.text import named
from kg.cards.reading.words import words_of
from kg.mana.colours import ANY_COLOUR, ANY_TYPE, SNOW, bits
from kg.mana.reading import Ability, Boost, Fetch, Gift, Palette, Toll
from kg.mana.source import Source, Use

MOST_AT_ONCE = 200  # the most mana that one counting ability is taken to make
MOST_CHOICES = 30  # past this, mana "in any combination" is offered by hand in one colour at a time
_ENTERING = -1


class Entering(NamedTuple):
    """How a permanent enters this table."""

    tapped: bool
    life: int = 0  # ask the player: paying this much has it enter untapped
    colours: int = 0  # ask the player for one of these, and keep it as `Permanent.colour`
    chooses: str = ""  # "creature type", or "basic land type" (one of `colours`)
    counter: str = ""
    counters: int = 0
    toll: Toll | None = None  # what the player must then return, sacrifice or pay
    adds: int = 0  # ask the player for one mana of these kinds, for the pool


def arrival(face: Face, scene: Scene) -> Entering:
    """How a face enters. `scene` is the table just before, with the card already out of the hand."""
    entry, survey = read_face(face).entry, Survey(scene)
    if _is_untapped(face, scene):
        entry = entry._replace(tapped=False, life=0)
    tapped = entry.tapped and not any(survey.holds(need, Permanent(_ENTERING, face)) for need in entry.unless)
    return Entering(
        tapped,
        entry.life,
        entry.colours,
        entry.chooses,
        entry.counter,
        entry.counters,
        entry.toll,
        entry.adds,
    )


def finds(fetch: Fetch, card: Card) -> bool:
    """Whether a search can find this card. In the library a card has only its front face (712.8a)."""
    return fetch.of.fits(words_of(card.front))


def fetched_arrival(fetch: Fetch, face: Face, scene: Scene) -> Entering:
    """How a land enters when this search finds it. `scene` is without it or a sacrificed fetchland."""
    own, found = arrival(face, scene), Permanent(_ENTERING, face)
    own = own._replace(tapped=False) if read_face(face).entry.if_played else own
    if fetch.untapped_if and Survey(scene._replace(mine=(*scene.mine, found))).holds(
        fetch.untapped_if, found
    ):
        return own._replace(tapped=False, life=0)
    return own._replace(tapped=True, life=0) if fetch.tapped and not _is_untapped(face, scene) else own


def _is_untapped(face: Face, scene: Scene) -> bool:
    """Whether a permanent such as Gond Gate has this face enter untapped."""
    kinds = (read_face(permanent.face).untapped for permanent in scene.mine)
    return any(kind and kind.fits(words_of(face)) for kind in kinds)


def sources(scene: Scene) -> list[Source]:
    """Each of the player's permanents that can give mana now, for `kg.mana.autotap.plan_payment`."""
    table = _Table(scene)
    return [
        Source(permanent.id, uses, permanent.face.has_type("Creature"), permanent.face.is_land)
        for permanent in scene.mine
        if (uses := table.uses(permanent))
    ]


def taps_by_hand(permanent: Permanent, scene: Scene) -> list[Use]:
    """What one permanent can be tapped for now, as a menu: each mana in `makes` is a single kind."""
    return list(dict.fromkeys(one for use in _Table(scene).uses(permanent) for one in _spelt_out(use)))


def _spelt_out(use: Use) -> Iterator[Use]:
    """Each mix of single kinds. Mana with the same mask is one choice, so order doesn't multiply the menu."""
    choices = [_mixes_of(mask, count) for mask, count in Counter(use.makes).items()]
    for mix in islice(product(*choices), MOST_CHOICES):
        yield use._replace(makes=tuple(sorted(kind for part in mix for kind in part)))


def _mixes_of(mask: int, count: int) -> list[tuple[int, ...]]:
    kinds = [kind | mask & SNOW for kind in bits(mask & ANY_TYPE)]
    if comb(len(kinds) + count - 1, count) > MOST_CHOICES:
        return [(kind,) * count for kind in kinds]
    return list(combinations_with_replacement(kinds, count))


def _boosted(use: Use, boost: Boost, chosen: int) -> list[Use]:
    if not use.taps or len(use.makes) >= MOST_AT_ONCE:
        return [use]
    if boost.factor > 1:
        return [one._replace(makes=one.makes * boost.factor) for one in _spelt_out(use)]
    if boost.when_making and any(mask & ANY_TYPE != boost.when_making for mask in use.makes):
        return [
            one._replace(makes=one.makes + boost.adds * any(mask & boost.when_making for mask in one.makes))
            for one in _spelt_out(use)
        ]
    if boost.adds:
        adds = tuple(chosen if boost.chosen and chosen else mask for mask in boost.adds)
        return [use._replace(makes=use.makes + adds)]
    return [
        use._replace(makes=(*use.makes[:at], kind | mask & SNOW, *use.makes[at + 1 :], kind))
        for mask, at in {mask: at for at, mask in enumerate(use.makes)}.items()
        for kind in bits(mask & ANY_TYPE)
    ]


class _Table:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.survey = scene, Survey(scene)
        self.gifts: dict[Gift, None] = {
            gift: None for one in scene.mine for gift in read_face(one.face).gifts
        }
        buried = (face for face in scene.graveyard if "is in your graveyard" in (face.reads_as or face.text))
        self.gifts |= {gift: None for face in buried for gift in read_face(face).buried_gifts}
        self.boosts = [(boost, one) for one in scene.mine for boost in read_face(one.face).boosts]
        self._produced: dict[Palette, int] = {}

    def uses(self, permanent: Permanent) -> tuple[Use, ...]:
        face = permanent.face
        sick = permanent.new and face.has_type("Creature") and "haste" not in words_of(face)  # 302.6
        abilities = self._abilities(permanent)
        ready = (one for one in abilities if not (one.taps and (permanent.tapped or sick)))
        uses = [use for ability in ready for use in self._uses(ability, permanent)]
        for boost, booster in self.boosts if uses else ():
            is_held = not boost.enchanted or booster.attached_to == permanent.id
            if is_held and boost.of.fits(self.survey.words(permanent)):
                uses = [more for use in uses for more in _boosted(use, boost, booster.colour)]
        return tuple(dict.fromkeys(uses))

    def _abilities(self, permanent: Permanent) -> list[Ability]:
        abilities = list(read_face(permanent.face).abilities)
        if self.survey.granted and permanent.face.is_land:
            abilities.append(Ability((self.survey.granted,)))
        return abilities + [gift.ability for gift in self.gifts if gift.to.fits(self.survey.words(permanent))]

    def _uses(self, ability: Ability, source: Permanent) -> Iterator[Use]:
        met = [self.survey.holds(need, source) for need in ability.needs]
        replaced = ability.replaced_if and all(
            self.survey.holds(need, source) for need in ability.replaced_if
        )
        if False in met or replaced:
            return
        asks = [f"only if {need.words}" for need, known in zip(ability.needs, met, strict=True) if not known]
        among = ability.palette.among if ability.palette else None
        if among and among.what == "unknown" and not source.colour:
            asks.append(f"only a colour among {among.name}")
        held = sum(n for kind, n in source.counters.items() if kind.lower() == ability.removes)
        snow = SNOW if source.face.has_type("Snow") else 0
        for makes in self._mixes(ability, self._kinds(ability.palette, source)):
            times = self.survey.count(ability.times, source, makes[0]) if ability.times else 1
            unsure = ["one mana at a time: the table can't count how many"] if times is None else []
            times = 1 if times is None else min(times, MOST_AT_ONCE)
            if times > 0 and (not ability.removes or held >= times):
                yield Use(
                    tuple(mask | snow for mask in makes) * times,
                    ability.pay,
                    ability.life,
                    ability.taps,
                    ability.sacrifices or (ability.runs_out and held == times),
                    ability.removes,
                    times if ability.removes else 0,
                    ability.only and with_chosen_type(ability.only, source),
                    named(ability.drawback, source.face),
                    named("; ".join(filter(None, (ability.other_cost, *asks, *unsure))), source.face),
                )

    @staticmethod
    def _mixes(ability: Ability, kinds: int) -> list[tuple[int, ...]]:
        makes = tuple(mask & kinds for mask in ability.makes)
        if not all(makes):
            return []
        if ability.mix == "each":
            return [tuple(bits(makes[0]))]
        if ability.mix == "different":
            return list(combinations(bits(makes[0]), len(makes)))
        if ability.mix == "same" and (len(makes) > 1 or ability.times):
            return [(kind,) * len(makes) for kind in bits(makes[0])]
        return [makes]

    def _kinds(self, palette: Palette | None, source: Permanent) -> int:
        if not palette:
            return ANY_TYPE
        if palette.source == "identity":
            return self.scene.identity
        if palette.source == "chosen":
            return source.colour or read_face(source.face).entry.colours or ANY_COLOUR
        if not palette.among or palette.among.what == "unknown":
            return source.colour or ANY_COLOUR
        if palette.source == "colours":
            return self.survey.colours(palette.among, source)
        return self._could_produce(palette)

    def _could_produce(self, palette: Palette) -> int:
        """Rule 106.7: costs and conditions are ignored. Unseated opponents are taken to have every colour."""
        if palette not in self._produced and (among := palette.among):
            owners = self.scene.theirs if among.what == "theirs" else self.scene.mine
            self._produced[palette] = kinds = 0  # lands that copy each other make nothing of themselves
            for other in owners or ():
                if not among.of or among.of.fits(self.survey.words(other)):
                    for ability in self._abilities(other):
                        for mask in ability.makes:
                            kinds |= mask & self._kinds(ability.palette, other)
            self._produced[palette] = ANY_COLOUR if owners is None else kinds
        return self._produced.get(palette, 0)
