"""Mana abilities. One is understood with all that bears on its mana, or not at all."""

from typing import NamedTuple

from kg.cards.lowering.counts import count_of, described_by, fixed, needs_of, noun_of, ways_of
from kg.cards.lowering.lines import Line, Part, inside, parts_of
from kg.cards.reading.text import MAY_COST_MANA, Stage, mentions
from kg.mana.colours import ANY_COLOUR, ANY_TYPE, mask_of
from kg.mana.cost import Cost, UnknownCostError, parse_cost
from kg.mana.description import Description, described
from kg.mana.reading import Ability, Count, Need, Palette
from kg.oracle.outline import Gap
from kg.oracle.phrases import costs, damage, lands, numbers, refs, sentences, zones
from kg.oracle.phrases.abilities import ActivatedAbility
from kg.oracle.phrases.casting import mana
from kg.oracle.phrases.casting.faces import Solved
from kg.oracle.phrases.conditions import Controls, ThereAre
from kg.oracle.phrases.mechanics.counters import CountersOn
from kg.oracle.phrases.mechanics.keywords import AtMaxSpeed
from kg.oracle.phrases.players import YourCommander
from kg.oracle.phrases.statics.characteristics import GainControl
from kg.oracle.phrases.statics.choices import ChooseTrait
from kg.oracle.phrases.statics.combat import MissesUntap
from kg.oracle.tree import Node

Abilities = tuple[Ability, ...]

MOST_MANA = 20  # the most that one fixed ability may make
_ANY_COLOUR = Ability((ANY_COLOUR,), "same")
_X = numbers.Variable()


class Price(NamedTuple):
    """The cost of an activated ability."""

    pay: Cost = Cost()
    taps: bool = False
    life: int = 0
    sacrifices: bool = False
    removes: str = ""
    other: str = ""  # the words of what the table can't settle


def price_of(line: Line, parts: tuple[Node, ...]) -> Price:
    price = Price()
    for part in parts:
        match part:
            case costs.TapCost(untap=False):
                price = price._replace(taps=True)
            case costs.ObjectCost(verb="sacrificed" | "exiled", what=refs.This()):
                price = price._replace(sacrifices=True)
            case costs.LifeCost(amount=amount) if life := fixed(amount):
                price = price._replace(life=life)
            case costs.RemoveCountersCost(what=refs.This(), quantity=numbers.Quantity() as quantity) if (
                part.kind and (fixed(quantity) or 1) == 1
            ):
                price = price._replace(removes=part.kind)
            case costs.ManaCost(mana=symbols) if (pay := plain_cost(symbols)) is not None:
                price = price._replace(pay=pay)
            case _:
                price = price._replace(other=", ".join(filter(None, (price.other, line.words(part)))))
    return price


def plain_cost(symbols: str) -> Cost | None:
    try:
        cost = parse_cost(symbols)
    except UnknownCostError:
        return None
    return None if cost.xs or cost.twobrid or cost.phyrexian or cost.mana_value > MOST_MANA else cost


def unstaged(line: Line) -> tuple[Node | None, Stage | None]:
    """A line's ability, and the stage from which its card has it."""
    if isinstance(tree := line.tree, Solved | AtMaxSpeed):
        return tree.ability, Stage("Solved" if isinstance(tree, Solved) else "Max speed")
    return tree, line.stage


def mana_abilities(line: Line) -> Abilities | None:
    """ "{T}: Add …" and its riders. A choice that no mask can hold gives several abilities."""
    tree, stage = unstaged(line)
    if isinstance(tree, costs.SpecialAbility) and tree.keyword == "exhaust":  # 702.177a
        unused = Need(Count("unknown", name="exhaust"), words="it hasn't been used before")
        return _all(_activated(line, tree.ability) or (), needs=(unused,))
    if not isinstance(tree, ActivatedAbility) or inside(tree, costs.LoyaltyCost):
        return None
    abilities = _activated(line, tree)
    if not abilities or not stage:
        return abilities
    need = Need(Count("unknown", name=stage.name), words=f"it has reached “{stage.name}”")
    if stage.counter:
        words = f"it has {stage.least} or more {stage.counter} counters"
        need = Need(Count("counters", name=stage.counter), stage.least, words=words)
    return tuple(ability._replace(needs=(need, *ability.needs)) for ability in abilities)


def _activated(line: Line, tree: ActivatedAbility) -> Abilities | None:
    price, parts = price_of(line, tree.costs), parts_of(tree.instruction)
    match parts:
        case [Part(does=ChooseTrait(trait="colour")), _, *_]:
            parts = parts[1:]
        case [Part(does=zones.Exile(what=refs.Targeted())) as first, _, *_] if first.is_bare:
            price, parts = price._replace(other=line.words(first.sentence)), parts[1:]
    if not parts or parts[0].under or not (outputs := outputs_of(parts[0])):
        return None
    if outputs[0].times == Count("counters"):
        return _for_x(line, tree, price, outputs, parts)
    return _with_riders(line, tree, _priced(outputs, price), parts)


def _priced(outputs: Abilities, price: Price) -> Abilities:
    paid = {"pay": price.pay, "taps": price.taps, "life": price.life, "sacrifices": price.sacrifices}
    return _all(outputs, removes=price.removes, other_cost=price.other, **paid)


def _all(abilities: Abilities, **fields: object) -> Abilities:
    return tuple(ability._replace(**fields) for ability in abilities)  # type: ignore[arg-type]


def _for_x(
    line: Line, tree: ActivatedAbility, price: Price, outputs: Abilities, parts: list[Part]
) -> Abilities | None:
    """X is the counters removed. "Sacrifice X Goats" is read as an offer to sacrifice every Goat."""
    times = Count("counters", name=price.removes) if price.removes else None
    match tree.costs[-1]:
        case costs.ObjectCost(
            verb="sacrificed", what=refs.Some(quantity=numbers.Quantity(least=least)) as what
        ):
            if least == _X and (of := described_by(what)):
                each = f"Sacrifice each {what.what.kinds[0].words[-1].value}"
                times, price = Count("yours", of), price._replace(other=each)
    return times and _with_riders(line, tree, _all(_priced(outputs, price), times=times), parts)


def outputs_of(part: Part) -> Abilities | None:
    """What "Add {G} for each creature you control" makes, as abilities with no cost filled in."""
    does, clause = part.does, part.clause
    if clause.proviso or clause.when or not isinstance(part.who, refs.You | refs.TargetedPlayer | None):
        return None
    match does:
        case mana.AddByDevotion():
            return (_ANY_COLOUR._replace(times=Count("devotion")),)
        case mana.AddEachColour() | lands.AddColourOf() if among := count_of(does.what):
            mix = _ANY_COLOUR._replace(mix="each") if isinstance(does, mana.AddEachColour) else _ANY_COLOUR
            return (mix._replace(palette=Palette("colours", among)),)
        case mana.AddCounted():
            return made_by(does.mana, does.each, does.x)
        case mana.Add():
            return made_by(does.mana, clause.each, clause.variables and clause.variables.x)
    return None


def made_by(some: mana.SomeMana, each: Node | None = None, x: Node | None = None) -> Abilities | None:
    """An X that nothing defines is left as a count of counters, for the cost to settle."""
    amount, counted = 1 if some.amount is None else fixed(some.amount), each
    if amount is None:
        if each:
            return None
        amount, counted = 1, x if some.amount == _X else some.amount
    times = count_of(counted) if counted else Count("counters") if some.amount == _X else None
    units = _units(some)
    if not units or (counted and not times) or not 0 < amount * len(units[0].makes) <= MOST_MANA:
        return None
    return tuple(unit._replace(makes=unit.makes * amount, times=times) for unit in units)


def _units(some: mana.SomeMana) -> Abilities | None:
    runs = [run[1:-1].split("}{") for run in some.runs]
    if any(letter not in tuple("WUBRGC") for run in runs for letter in run):
        return None
    kinds = mask_of("".join(letter for run in runs for letter in run))
    if some.mixed:
        return (Ability((kinds or ANY_COLOUR,)),)
    if some.kinds:
        one = _of_kinds(some.kinds)
        return one and ((Ability((kinds,)), one._replace(mix="free")) if runs else (one,))
    if all(len(run) == 1 for run in runs):
        return (Ability((kinds,)),)
    pairs = {"".join(sorted(run)) for run in runs if len(run) == 2}
    if len(pairs) == len(runs) == 3 and kinds.bit_count() == 2:
        return (Ability((kinds, kinds)),)
    return tuple(Ability(tuple(map(mask_of, run))) for run in runs)


def _of_kinds(kinds: Node) -> Ability | None:
    """One mana "of any color …", with how several of them may be mixed."""
    palette = None
    match kinds:
        case mana.AnyColour() | lands.ThatKind():
            return _ANY_COLOUR
        case lands.DifferentColours():
            return Ability((ANY_COLOUR,), "different")
        case mana.Producible() if among := count_of(kinds.what):
            return Ability(
                (ANY_TYPE if kinds.any_type else ANY_COLOUR,), "same", Palette("could produce", among)
            )
        case mana.CommanderColours():
            palette = Palette("identity")
        case mana.TheChosenColour():
            palette = Palette("chosen")
        case lands.CircledColours():
            palette = Palette("colours", Count("unknown", name="the two that were circled"))
        case mana.ColourAmong(what=refs.Done(verb="exiled")):
            palette = Palette("colours", Count("unknown", name="the cards that it exiled"))
        case mana.ColourAmong() | lands.SharedColour() if among := count_of(kinds.what):
            palette = Palette("colours", among)
    return palette and _ANY_COLOUR._replace(palette=palette)


def _with_riders(line: Line, tree: ActivatedAbility, made: Abilities, parts: list[Part]) -> Abilities | None:
    abilities: Abilities | None = made
    for part in parts[1:]:
        abilities = abilities and _with_rider(line, abilities, part)
    for spending in inside(tree, mana.Spending):
        abilities = abilities and _spent_on(abilities, spending)
    for limit in tree.limits:
        for only in limit.limits if isinstance(limit, costs.ActivateOnly) else (limit,):
            abilities = abilities and _limited(line, abilities, only)
    return abilities


def _limited(line: Line, abilities: Abilities, only: Node) -> Abilities | None:
    if only in (costs.Only(), costs.Only(sorcery=True), costs.Only(timing=costs.PartOfTurn(whose="yours"))):
        return abilities
    if not isinstance(only, costs.Only) or not only.condition:
        return None
    ways = ways_of(line, only.condition)
    if None in ways:
        return None
    return tuple(one._replace(needs=one.needs + needs) for needs in ways if needs for one in abilities)


def _with_rider(line: Line, abilities: Abilities, part: Part) -> Abilities | None:
    """Apply one clause that follows "Add …"."""
    words = line.words(part.sentence)
    match part.under, part.does:
        case (sentences.Conditional(instead=True) as step,), mana.Add():
            return _replaced(abilities[0], needs_of(line, step.condition), part)
        case (sentences.Conditional(condition=ThereAre(quantity=None)),), zones.Sacrifice(what=refs.It()):
            return _all(abilities, runs_out=True)
        case (sentences.Conditional(condition=lands.LacksBlessing()),), _ if life := life_lost(part):
            blessed = (Need(Count("yours", described("permanent")), 10, words="you control ten permanents"),)
            first = abilities[0]  # 702.131b
            return first._replace(life=life, replaced_if=blessed), first._replace(needs=blessed)
        case (), _ if life := life_lost(part):
            return tuple(ability._replace(life=ability.life + life) for ability in abilities)
    is_depleted = any(each.kind == "depletion" for each in inside(part.does, zones.Counters))
    if (
        is_depleted
        or inside(part.does, MissesUntap)
        or isinstance(part.does, GainControl | lands.ReturnsAtUntap)
    ):
        return _all(abilities, drawback=words)
    is_own_counter = isinstance(part.does, Node) and inside(part.does, CountersOn) and not part.under
    return abilities if is_own_counter or not mentions(MAY_COST_MANA, words) else None


def life_lost(part: Part) -> int:
    """The life that a clause takes from you, at worst."""
    proviso = part.clause.proviso
    if part.clause.each or (proviso and not isinstance(proviso.condition, Controls)):
        return 0
    match part.does:
        case damage.DealsDamage(hits=(damage.Hit(amount=amount, to=refs.You()),)):
            return fixed(amount) or 0
        case damage.ChangeLife(amount=amount, lost=True) if part.who in (refs.You(), refs.EveryPlayer()):
            return fixed(amount) or 0
    return 0


def _replaced(base: Ability, needs: tuple[Need, ...] | None, part: Part) -> Abilities | None:
    others = outputs_of(part)
    if not needs or not others or others[0].times:
        return None
    if inside(part.does, lands.ThatKind):
        others = (base._replace(makes=base.makes * len(others[0].makes)),)
    better = (base._replace(makes=new.makes, mix=new.mix, palette=new.palette, needs=needs) for new in others)
    return (base._replace(replaced_if=needs), *better)


def _spent_on(abilities: Abilities, spending: mana.Spending) -> Abilities | None:
    """Mana that may only activate abilities pays for no spell."""
    if spending.barred:
        is_artifact = described_by(spending.barred) == described("nonartifact")
        return _all(abilities, only=described("artifact")) if is_artifact else None
    spells = [use.spells for use in spending.uses if use.spells]
    if spells and (noun := noun_of(spells[0])) and noun.kinds[0].words[0].value == "kicked":
        return _all(abilities, needs=(Need(Count("unknown", name="kicking"), words="the spell is kicked"),))
    kinds = [_spells(each) for each in spells]
    if None in kinds or inside(spending, Gap):
        return None
    only = Description(tuple(words for kind in kinds if kind for words in kind.any_of))
    return _all(abilities, only=only) if spending.uses and () not in only.any_of else abilities


def _spells(what: Node) -> Description | None:
    if isinstance(what, refs.BothObjects):
        each = [_spells(part) for part in (what.first, what.second, what.third) if part]
        return None if None in each else Description(tuple(words for of in each if of for words in of.any_of))
    return described("commander") if isinstance(what, YourCommander) else described_by(what)
