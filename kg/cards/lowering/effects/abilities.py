"""When a face's effects happen: as it resolves, on a trigger, or for a cost."""

from collections.abc import Iterator

from kg.cards.card import Face
from kg.cards.effects import Effect, Effects, Event, Step
from kg.cards.lowering.abilities import mana_abilities
from kg.cards.lowering.counts import described_by, placed
from kg.cards.lowering.effects.combat import bonuses_of
from kg.cards.lowering.effects.steps import steps_of
from kg.cards.lowering.lines import Line, line_from, lines_of, own_events, parts_of
from kg.cards.lowering.paying import cost_parts, known_needs
from kg.cards.reading.text import ABOUT_COSTS, HAS_AN_EFFECT, SWAYS_COMBAT, mentions, named
from kg.mana.casting import CostParts
from kg.mana.description import Description, described
from kg.mana.reading import Count, Need
from kg.oracle.phrases import costs, refs
from kg.oracle.phrases.abilities import ActivatedAbility, Keywords, TriggeredAbility
from kg.oracle.phrases.casting.faces import Chapter
from kg.oracle.phrases.casting.own_costs import CastingKeyword, Typecycling
from kg.oracle.phrases.definitions import DefinedKeyword
from kg.oracle.phrases.statics.keywords import EnchantKeyword, Equip
from kg.oracle.phrases.triggers import Deed, Happens, StepBegins, Zone
from kg.oracle.tree import Instruction, Node

_CREATURE = described("creature")
_DIES = Deed(event="move", goal=Zone(zone="graveyard"), origin=Zone(zone="battlefield"))


def effects_of(face: Face) -> Effects:
    lines = [line for line in lines_of(face) if not line.stage]
    cued = [each for line in lines if mentions(HAS_AN_EFFECT, line.text) for each in line.modes() or [line]]
    effects = [effect for line in cued for effect in _abilities(line, face)]
    if not face.is_permanent:
        return Effects((*_resolving(lines, cued, face), *effects))
    fighting = (bonuses_of(line) for line in lines_of(face) if mentions(SWAYS_COMBAT, line.text))
    bonuses = list(fighting)
    return Effects(tuple(effects), tuple(one for own in bonuses for one in own or ()), None in bonuses)


def _resolving(lines: list[Line], cued: list[Line], face: Face) -> Iterator[Effect]:
    """Each mode, or else all of a spell's instructions as one."""
    if modes := [line for line in cued if line.is_mode]:
        blank = Effect("resolves", (), zone="graveyard", is_mode=True)
        yield from (found for line in modes for found in _filled(blank, line, line.tree, face))
        return
    steps: list[Step] = []
    left: list[str] = []
    is_cued = any(isinstance(line.tree, Instruction) for line in cued)
    for line in lines if is_cued else ():
        if parts := parts_of(line.tree):
            more, words = steps_of(line, parts, face, it_is_this=False)
            steps, left = steps + more, left + words * (not mentions(ABOUT_COSTS, line.text))
        elif isinstance(line.tree, Instruction | None) and not mentions(ABOUT_COSTS, line.text):
            left.append(line.text.removesuffix("."))
    if steps:
        yield Effect("resolves", tuple(steps), zone="graveyard", by_hand=tuple(named(w, face) for w in left))


def _filled(effect: Effect, line: Line, instruction: Node | None, face: Face) -> Iterator[Effect]:
    it_is_this = effect.event in ("enters", "attacks")
    steps, left = steps_of(line, parts_of(instruction), face, it_is_this)
    if steps:
        by_hand = tuple(named(words, face) for words in (*effect.by_hand, *left))
        yield effect._replace(steps=tuple(steps), by_hand=by_hand, is_mode=line.is_mode)


def _abilities(line: Line, face: Face) -> Iterator[Effect]:
    match tree := line.tree:
        case Keywords():
            for keyword in tree.keywords:
                yield from _keyword(line, keyword, face)
        case TriggeredAbility():
            name = named(line.outline.words_before(tree.instruction), face)
            needs = known_needs(line, tree.condition)
            events = list(_events(tree)) if needs is not None else []
            for event, of in events or [("", None)]:
                zone = "graveyard" if event == "dies" or not face.is_permanent else "battlefield"
                effect = Effect(event, (), name, zone=zone, of=of, needs=needs or ())
                yield from _filled(effect, line, tree.instruction, face)
        case Chapter():
            for number in tree.chapters:
                effect = Effect("enters", (), f"Chapter {number}")
                if number > 1:
                    due = Need(Count("counters", name="lore"), number - 1, number - 1)
                    effect = effect._replace(
                        event="upkeep", cost=CostParts(counters=(("lore", 1),)), needs=(due,)
                    )
                yield from _filled(effect, line, tree.instruction, face)
        case ActivatedAbility() if not mana_abilities(line):
            cost = cost_parts(line, tree.costs)
            is_buried = any(isinstance(getattr(part, "what", None), refs.FromZone) for part in tree.costs)
            zone = "hand" if cost.itself == "discard" else "graveyard" if is_buried else "battlefield"
            limits = (
                limit
                for limit in tree.limits
                if limit != costs.ActivateOnly(limits=(costs.Only(sorcery=True),))
            )
            by_hand = tuple(line.words(limit).removesuffix(".") for limit in limits)
            cost = cost._replace(by_hand=named(cost.by_hand, face))
            effect = Effect("activated", (), cost=cost, zone=zone, by_hand=by_hand)
            yield from _filled(effect, line, tree.instruction, face)


def _events(tree: TriggeredAbility) -> Iterator[tuple[Event, Description | None]]:
    """Those of its triggers that the table can see happen."""
    own = own_events(tree)
    if "enter" in own:
        yield "enters", None
    if "attack" in own:
        yield "attacks", None
    for trigger in tree.triggers:
        match trigger:
            case StepBegins(step="upkeep", whose=refs.You()):
                yield "upkeep", None
            case Happens(timing=None):
                for subject in trigger.subjects:
                    yield from filter(None, (_happening(subject, deed) for deed in trigger.deeds))


def _happening(subject: Node, deed: Deed) -> tuple[Event, Description | None] | None:
    if subject == refs.This() and deed in (Deed(event="die"), _DIES):
        return "dies", None
    if subject == refs.You() and deed == Deed(event="cast", what=deed.what):
        if deed.what == refs.This():
            return "resolves", None
        return ("cast", of) if isinstance(deed.what, refs.Some) and (of := described_by(deed.what)) else None
    if isinstance(subject, refs.Some) and deed == Deed(event="enter"):
        return ("another enters", of) if (of := placed(subject, "yours", "others", "")) else None
    return None


def _keyword(line: Line, keyword: Node, face: Face) -> Iterator[Effect]:
    parts = cost_parts(line, getattr(keyword, "costs", ()))
    match keyword:
        case CastingKeyword(name="cycling"):
            yield Effect("activated", (Step("draw"),), "Cycle", parts._replace(itself="discard"), "hand")
        case Typecycling(kind=kind):
            search = Step("search", of=described(kind.lower()), place="hand")
            yield Effect("activated", (search,), "Cycle", parts._replace(itself="discard"), "hand")
        case CastingKeyword(name="plot" | "suspend" | "foretell" as name):
            parts = CostParts("{2}") if name == "foretell" else parts
            time = (("time", keyword.number),) * bool(keyword.number)
            yield Effect("activated", (), name.title(), parts._replace(itself="exile", counters=time), "hand")
        case Equip(kind=None):
            yield Effect("activated", (Step("attach", whom="target", of=_CREATURE),), "Equip", parts)
        case EnchantKeyword(what=what) if (
            described_by(what) == _CREATURE or placed(what, "yours") == _CREATURE
        ):
            yield Effect("enters", (Step("attach", whom="target", of=_CREATURE),))
        case DefinedKeyword():
            for text in keyword.text.splitlines():
                yield from (
                    each._replace(name=keyword.name.capitalize())
                    for each in _abilities(line_from(text), face)
                )
