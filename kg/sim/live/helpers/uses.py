"""The ways to use a card from the hand that need no opponent and no target. Imports no numpy."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from kg.cards.card import Card, Face
from kg.cards.effects import Effect, Step
from kg.cards.reading.reader import read_costs, read_effects
from kg.cards.reading.words import words_of
from kg.mana.casting import CostParts
from kg.mana.cost import Cost, parse_cost
from kg.sim.goldfish.ramp.effects import RampEffect

NO_RAMP = RampEffect()
_SEEING = ("draw", "mill", "scry", "surveil", "look", "search")
_GIVING_UP = ("discard", "put back")
# In an instruction that isn't read: it may need another player's card, or take one of yours.
_RISKY = re.compile(
    r"(?i)target (?!player|opponent)|\b(?:discard|sacrifice|exile|return|shuffle|put|unless)s?\b"
)
_DISCARDS = re.compile(r", (?:[\w ]+ or )?discard a card(?: or [\w {}]+)?\.$")  # as an additional cost


class Dig(NamedTuple):
    """A step that moves cards of the library or the hand. See `kg.cards.effects.Step`."""

    verb: str
    number: int = 1
    names: frozenset[str] = frozenset()  # the cards that it can take
    take: int = 0
    place: str = ""
    shuffles: bool = False
    tapped: bool = False


class Use(NamedTuple):
    """Casting `face`, or without one, discarding the card for `cost`."""

    face: Face | None
    cost: Cost
    digs: tuple[Dig, ...] = ()
    ramp: RampEffect = NO_RAMP
    stays: tuple[Face, ...] = ()  # the permanents that it leaves, tokens included
    is_buried: bool = True

    @property
    def finds_cards(self) -> bool:
        """Whether it can bring a card to the hand, or change what is drawn."""
        return any(dig.verb not in ("mill", *_GIVING_UP) and dig.place != "battlefield" for dig in self.digs)


def uses_of(card: Card, library: Sequence[Card], ramp: Mapping[Face, RampEffect]) -> Iterator[Use]:
    """`library` has each card that a search could find, once."""
    for effect in read_effects(card.front).all:
        paying = CostParts(effect.cost.mana, effect.cost.life, itself="discard")
        if effect.zone == "hand" and effect.cost == paying and (digs := _digs([effect], library)):
            yield Use(None, parse_cost(paying.mana), digs)
    for face, cost in card.spells:
        discards = [_DISCARDS.search(line) for line in read_costs(face).added]
        if all(discards) and not (cost.xs or (face.has_type("Aura") and face not in ramp)):
            for use in _cast(face, cost, library, _plain(ramp.get(face, NO_RAMP)), card.layout):
                yield use._replace(digs=(Dig("discard"),) * len(discards) + use.digs)


def _plain(ramp: RampEffect) -> RampEffect:
    if ramp.pitch or ramp.from_hand is not None or (ramp.search and ramp.search.sacrifices):
        return NO_RAMP
    return ramp._replace(yields=())


def _cast(face: Face, cost: Cost, library: Sequence[Card], ramp: RampEffect, layout: str) -> Iterator[Use]:
    at_once = [
        each
        for each in read_effects(face).all
        if each.event in ("resolves", "enters") and not each.needs and each.cost == CostParts()
    ]
    modes, others = ([each for each in at_once if each.is_mode == is_mode] for is_mode in (True, False))
    for effects in [[*others, mode] for mode in modes] or [others]:
        digs = _digs(effects, library)
        if not face.is_permanent and (digs is None or not (effects or ramp != NO_RAMP)):
            continue
        steps = [step for each in effects for step in each.steps if digs is not None and not step.times]
        tokens = [step.token.front for step in steps if step.token for _ in range(step.number)]
        is_kept = face.is_permanent and (ramp.is_ritual or not ramp.leaves)
        yield Use(
            face,
            cost,
            (*_searches(ramp), *(digs or ())),
            ramp,
            (*[face] * is_kept, *tokens),
            not is_kept and layout != "adventure",
        )


def _searches(ramp: RampEffect) -> Iterator[Dig]:
    if search := ramp.search:
        yield Dig("search", search.onto_battlefield, search.names, place="battlefield", tapped=search.tapped)
        if search.into_hand:
            yield Dig("search", search.into_hand, search.names, place="hand")


def _digs(effects: Sequence[Effect], library: Sequence[Card]) -> tuple[Dig, ...] | None:
    """None if the effects can't be followed, or may cost more cards than they give."""
    steps = [step for each in effects for step in each.steps]
    if any(_RISKY.search(words) for each in effects for words in each.by_hand):
        return None
    if any(step.whom == "target" or (step.times and step.verb in _GIVING_UP) for step in steps):
        return None
    digs, gained = [], 0
    for step in (step for step in steps if step.verb in _SEEING + _GIVING_UP and not step.times):
        gained += step.number * ((step.verb == "draw") - (step.verb in _GIVING_UP)) + step.take
        if gained < 0:
            return None
        digs += _dig(step, library)
    return tuple(digs)


def _dig(step: Step, library: Sequence[Card]) -> list[Dig]:
    """Nothing for a search that could find a spell: nobody spends a tutor on a land."""
    fitting = [card for card in library if step.of and step.of.fits(words_of(card.front))]
    if step.verb == "search" and not (step.place == "hand" and fitting and all(c.is_land for c in fitting)):
        return []
    names = frozenset(card.name for card in fitting)
    return [Dig(step.verb, step.number, names, step.take, step.place, step.shuffles)]
