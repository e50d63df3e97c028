"""What casting a face costs: reductions, other costs, help in paying, and what it does to other spells."""

from kg.cards.card import Face
from kg.cards.effects import THIS_TURN
from kg.cards.lowering.abilities import plain_cost
from kg.cards.lowering.counts import described_by, fixed
from kg.cards.lowering.lines import Line, inside, lines_of, on_entering, parts_of
from kg.cards.lowering.paying import cost_parts, is_payable, known_needs, narrowed, number_of, toll_of
from kg.cards.reading.text import (
    ABOUT_COSTS,
    ABOUT_OTHER_SPELLS,
    ADDS_A_COST,
    ADDS_MANA,
    CHANGES_A_COST,
    mentions,
    named,
)
from kg.mana.casting import Alternative, CostParts, Costs, Discount, HeadStart
from kg.mana.cost import Cost
from kg.mana.description import Description, described
from kg.mana.reading import Count, Need, Toll
from kg.oracle.phrases import nouns, qualifiers, refs, sentences, zones
from kg.oracle.phrases.casting import own_costs
from kg.oracle.phrases.casting.play_rules import Spells, SpellsCost
from kg.oracle.phrases.statics.continuous import StaticAbility
from kg.oracle.phrases.statics.players import BeginsInPlay
from kg.oracle.tree import Ability, Node

_HELPERS = ("convoke", "delve", "improvise")
_HASTE = ((f"haste{THIS_TURN}", 1),)
_FIRST_SPELL = Need(Count("spells cast"), 0, 0, "you have cast no spell this turn")
_ANY = Alternative("", CostParts())
_BURIED = _ANY._replace(zone="graveyard")
_UNBLOCKED = _ANY._replace(only_if="you return an unblocked attacker to your hand")
# What each keyword means beyond its cost (702).
_KEYWORDS = {
    **dict.fromkeys(("overload", "cleave", "awaken"), _ANY),
    **dict.fromkeys(("ninjutsu", "sneak"), _UNBLOCKED),
    **dict.fromkeys(("flashback", "harmonize"), _BURIED._replace(ends="exile")),
    "evoke": _ANY._replace(ends="graveyard"),
    "warp": _ANY._replace(note="Exile it at the end of the turn. You may cast it from there later."),
    "dash": _ANY._replace(counters=_HASTE, note="Return it to your hand at the end of the turn."),
    "blitz": _ANY._replace(counters=_HASTE, note="Sacrifice it at the end of the turn, and draw a card."),
    "bestow": _ANY._replace(
        needs=(Need(Count("everyone's", described("creature")), words="there is a creature"),),
        note="Attach it from its menu.",
    ),
    "impending": _ANY,
    "surge": _ANY._replace(needs=(Need(Count("spells cast"), words="you have cast a spell this turn"),)),
    "web-slinging": _ANY._replace(only_if="you return a tapped creature to your hand"),
    "spectacle": _ANY._replace(only_if="an opponent lost life this turn"),
    "prowl": _ANY._replace(only_if="a creature of one of its types dealt combat damage this turn"),
    "freerunning": _ANY._replace(only_if="an Assassin or a commander dealt combat damage this turn"),
    "madness": _ANY._replace(only_if="you are discarding it"),
    "miracle": _ANY._replace(only_if="it is the first card that you drew this turn"),
    "emerge": _ANY._replace(only_if="you sacrifice a creature, which takes its mana value off the cost"),
    "escape": _BURIED,
    "mayhem": _BURIED._replace(only_if="you discarded it this turn"),
    "foretell": _ANY._replace(zone="exile", only_if="it was foretold on an earlier turn"),
}
_FREE_LATER = {"plot": "it was plotted on an earlier turn", "suspend": "its last time counter is gone"}
_AGAIN = {"jump-start": (Description(((),)), "exile"), "retrace": (described("land"), "")}


def costs_of(face: Face) -> Costs:
    found = Costs()
    for line in (line for line in lines_of(face) if mentions(ABOUT_COSTS, f"{line.text}\n")):
        if mentions(ADDS_A_COST, line.text):
            found = found._replace(added=(*found.added, named(line.text, face)))
        elif not line.stage and (more := _with_line(line, face, found)):
            found = more
        elif mentions(CHANGES_A_COST, line.text) and mentions(ABOUT_OTHER_SPELLS, line.text):
            found = found._replace(unread_for_others=(*found.unread_for_others, named(line.text, face)))
        elif mentions(CHANGES_A_COST, line.text):
            found = found._replace(unread=(*found.unread, named(line.text, face)))
    return found


def _with_line(line: Line, face: Face, found: Costs) -> Costs | None:
    """None if the line isn't followed."""
    end, tree = line.outline.longest(Ability, 0) or (0, None)
    match tree if end == len(line.tokens.words) else None:
        case None:
            return None
        case own_costs.OwnCost() as own:
            discount = _discount(own, known_needs(line, own.condition, own.timing))
            return discount and found._replace(discounts=(*found.discounts, discount))
        case own_costs.AlternativeCost() as other:
            needs = known_needs(line, other.condition)
            unsure = line.words(other.condition) if needs is None and other.condition else ""
            way = Alternative("", cost_parts(line, other.costs), needs or (), named(unsure, face))
            return found._replace(alternatives=(*found.alternatives, way))
        case own_costs.SpendsNoMana():
            return found._replace(no_mana=True)
        case StaticAbility(bodies=(SpellsCost() as rule,)) as static:
            discount = _for_others(rule.but(variables=rule.variables or static.variables), line, static)
            return discount and found._replace(for_others=(*found.for_others, discount))
        case BeginsInPlay() as begins:
            return found._replace(head_start=_head_start(begins))
    if toll := _imprint(line, face):
        return found._replace(imprint=toll)
    before = found
    for keyword in line.keywords:
        found = _with_keyword(line, keyword, face, found)
    return None if found == before else found


def _discount(rule: own_costs.OwnCost | SpellsCost, needs: tuple[Need, ...] | None) -> Discount | None:
    counted: Node | None = rule.each
    amount = plain_cost(rule.mana)
    if rule.mana == "{X}" and rule.variables and not counted:
        amount, counted = Cost(1), rule.variables.x
    times = number_of(counted)
    if not amount or not amount.mana_value or needs is None or (counted and not times):
        return None
    return Discount(amount, times, needs, rule.more)


def _for_others(rule: SpellsCost, line: Line, static: StaticAbility) -> Discount | None:
    spells = rule.spells
    discount = _discount(rule, known_needs(line, *static.before, static.after))
    of = _spells(spells)
    if not (discount and of) or spells.zones or spells.nth > 1 or spells.this_turn:
        return None
    whose = "yours" if spells.who == refs.You() else "theirs" if spells.who else "everyone's"
    if whose == "theirs" and not getattr(spells.who, "opponents", False):
        whose = "everyone's"
    # The table counts a turn's spells but not their kinds, so only a turn's very first is sure to be the one.
    needs = discount.needs + (_FIRST_SPELL,) * spells.nth
    return discount._replace(of=of, whose=whose, needs=needs)  # type: ignore[arg-type]


def _spells(spells: Spells) -> Description | None:
    traits = (*spells.what.qualifiers, *spells.qualifiers)
    of = described_by(spells.what.but(qualifiers=traits), qualifiers.ThatIs)
    for trait in (each for each in traits if isinstance(each, qualifiers.ThatIs)):
        kinds = None if trait.negated else described_by(nouns.Description(kinds=trait.kinds))
        of = of and kinds and narrowed(of, kinds)
    return of


def _head_start(begins: BeginsInPlay) -> HeadStart:
    counters = tuple((each.kind, fixed(each.amount) or 1) for each in inside(begins, zones.Counters))
    parts = parts_of(sentences.Paragraph(steps=(begins.then,))) if begins.then else []
    tolls = (toll_of("exile", part.does.what) for part in parts if isinstance(part.does, zones.Exile))
    return HeadStart(begins.second, counters, next(tolls, None))


def _imprint(line: Line, face: Face) -> Toll | None:
    match on_entering(line):
        case [part] if isinstance(part.does, zones.Exile) and mentions(ADDS_MANA, face.text):
            return toll_of("exile", part.does.what)
    return None


def _with_keyword(line: Line, keyword: Node, face: Face, found: Costs) -> Costs:
    name = getattr(keyword, "name", "")
    if name in _HELPERS:
        return found._replace(helpers=(*found.helpers, name))
    if name == "undaunted":
        return found._replace(discounts=(*found.discounts, Discount(Cost(1), Count("opponents"))))
    if isinstance(keyword, own_costs.Affinity) and (of := described_by(keyword.what)):
        return found._replace(discounts=(*found.discounts, Discount(Cost(1), Count("yours", of))))
    if way := _alternative(line, keyword, face):
        unread = (line.words(keyword),) * (name in (*_FREE_LATER, "foretell"))
        return found._replace(alternatives=(*found.alternatives, way), unread=found.unread + unread)
    return found


def _alternative(line: Line, keyword: Node, face: Face) -> Alternative | None:
    match keyword:
        case own_costs.Prototype(mana=mana, size=size) if is_payable(mana):
            small = [fixed(size.power) or 0, fixed(size.toughness) or 0]
            printed = [int(each) if each.isdecimal() else 0 for each in (face.power, face.toughness)]
            shrinks = "/".join(f"{own - full:+}" for own, full in zip(small, printed, strict=True))
            return Alternative("prototype", CostParts(mana), counters=((shrinks, 1),))
        case own_costs.CastingKeyword(name="morph" | "megamorph" | "disguise" as name):
            return Alternative(name, CostParts("{3}"), ends="face down")
        case own_costs.CastingKeyword(name=name) if name in _KEYWORDS:
            way = _KEYWORDS[name]._replace(name=name, parts=cost_parts(line, keyword.costs))
            return way._replace(counters=(("time", keyword.number),)) if name == "impending" else way
        case own_costs.CastingKeyword(name=name) if name in _FREE_LATER:
            return Alternative(name, CostParts(), only_if=_FREE_LATER[name], zone="exile")
        case own_costs.CastingKeyword(name=name) if name in _AGAIN and face.cost:
            of, ends = _AGAIN[name]
            parts = CostParts(face.mana_cost, tolls=(Toll("discard", 1, of),))
            return _BURIED._replace(name=name, parts=parts, ends=ends)
    return None
