"""What a spell costs on a real table, each way that it can be cast, and what else may help to pay."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kg.cards.card import Face
from kg.cards.mana.scene import Permanent, Survey, with_chosen_type
from kg.cards.reading.reader import read_costs, read_effects
from kg.cards.reading.words import words_of
from kg.mana.casting import Alternative, Discount
from kg.mana.colours import C, mask_of
from kg.mana.cost import Cost, parse_cost
from kg.mana.description import described
from kg.mana.reading import Need, Toll
from kg.mana.source import Source, Use

BURIED = -1000  # as a source, the graveyard's card number n has the id BURIED - n
_SPELLS_ONLY = described("")


class Casting(NamedTuple):
    """One way to cast a face. With no `alternative`, for its mana cost."""

    cost: Cost  # with tax, and before any increase or reduction
    alternative: Alternative | None
    changes: tuple[Discount, ...]  # those that apply, each counted out
    is_open: bool  # its needs hold, and its life and cards are there to give

    def total(self, x: int = 0) -> Cost:
        """The mana to pay: increases first, and then reductions (601.2f)."""
        cost = self.cost.with_x(x)
        for change in sorted(self.changes, key=lambda change: not change.more):
            cost = cost.joined(change.amount) if change.more else cost.less(change.amount)
        return cost


def castings(face: Face, survey: Survey, tax: int = 0, zone: str = "hand") -> list[Casting]:
    """The survey is of the table without the card. Its mana cost comes first, if it has one."""
    costs, spell = read_costs(face), Permanent(-1, face)
    found = [] if face.cost is None else [Casting(face.cost.plus(tax), None, changes(face, survey), True)]
    for way in (way for way in costs.alternatives if way.zone == ("hand" if zone == "command" else zone)):
        is_open = all_hold(way.needs, survey, spell) and way.parts.life <= survey.scene.life
        is_open = is_open and all(len(fit_for(toll, survey)) >= toll.number for toll in way.parts.tolls)
        cast = Face("", type_line="Creature") if way.ends == "face down" else face
        found.append(Casting(parse_cost(way.parts.mana).plus(tax), way, changes(cast, survey), is_open))
    return found


def changes(face: Face, survey: Survey) -> tuple[Discount, ...]:
    """Each reduction and increase that a spell has here, with `times` multiplied in."""
    rules = [(rule, Permanent(-1, face)) for rule in read_costs(face).discounts]
    found = []
    for rule, source in (*rules, *rules_for(face, survey)):
        times = (survey.count(rule.times, source) or 0) if rule.times else 1
        if times and all_hold(rule.needs, survey, source):
            found.append(
                Discount(Cost(rule.amount.generic * times, rule.amount.pips * times), more=rule.more)
            )
    return tuple(found)


def rules_for(face: Face, survey: Survey) -> Iterator[tuple[Discount, Permanent]]:
    """The permanents' reductions and increases that are about this spell."""
    for permanents, barred in ((survey.scene.mine, "theirs"), (survey.scene.theirs or (), "yours")):
        for source in permanents:
            for rule in read_costs(source.face).for_others:
                if (
                    rule.whose != barred
                    and rule.of
                    and with_chosen_type(rule.of, source).fits(words_of(face))
                ):
                    yield rule, source


def all_hold(needs: Sequence[Need], survey: Survey, source: Permanent) -> bool:
    return all(survey.holds(need, source) for need in needs)


def fits_toll(toll: Toll, face: Face, words: frozenset[str] | None = None) -> bool:
    value = face.cost.mana_value if face.cost else 0
    return (not toll.of or toll.of.fits(words or words_of(face))) and value >= toll.least_value


def fit_for(toll: Toll, survey: Survey) -> list[Face]:
    """The cards that a toll could take."""
    scene = survey.scene
    if toll.zone != "battlefield":
        return [face for face in (scene.graveyard if toll.buried else scene.hand) if fits_toll(toll, face)]
    ready = (one for one in scene.mine if not (toll.untapped and one.tapped))
    return [one.face for one in ready if fits_toll(toll, one.face, survey.words(one))]


def paying_for(face: Face, survey: Survey, sources: Sequence[Source]) -> list[Source]:
    """The sources, with the creatures, artifacts and cards that convoke, improvise and delve may use."""
    costs, scene = read_costs(face), survey.scene
    if not costs.helpers and not costs.no_mana:
        return list(sources)
    found = {} if costs.no_mana else {source.id: source for source in sources}
    for one in (one for one in scene.mine if not one.tapped):
        is_creature = one.face.has_type("Creature")
        if is_creature and "convoke" in costs.helpers:
            use = Use((mask_of(one.face.colours) or C,), only=_SPELLS_ONLY)
        elif one.face.has_type("Artifact") and "improvise" in costs.helpers:
            use = Use((C,), only=_SPELLS_ONLY)
        else:
            continue
        source = found.get(one.id, Source(one.id, (), is_creature, one.face.is_land))
        found[one.id] = source._replace(uses=(*source.uses, use))
    if "delve" in costs.helpers:
        exiling = (Use((C,), taps=False, only=_SPELLS_ONLY),)
        places = sorted(range(len(scene.graveyard)), key=lambda place: worth_buried(scene.graveyard[place]))
        found |= {BURIED - place: Source(BURIED - place, exiling) for place in places}
    return list(found.values())


def worth_buried(face: Face) -> tuple[bool, bool]:
    """The least is exiled first: not what can be used from the graveyard, nor instants and sorceries."""
    is_cast = any(way.zone == "graveyard" for way in read_costs(face).alternatives)
    is_used = any(each.zone == "graveyard" and each.event == "activated" for each in read_effects(face).all)
    return is_cast or is_used, not face.is_permanent
