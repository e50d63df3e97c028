"""The parts of a cost, and the counts and conditions that costs and effects ask of a real table."""

from kg.cards.lowering.counts import count_of, described_by, fixed, how_many, needs_of, noun_of, place_of
from kg.cards.lowering.lines import Line
from kg.mana.casting import CostParts
from kg.mana.cost import UnknownCostError, parse_cost
from kg.mana.description import Description
from kg.mana.reading import Count, Need, Toll
from kg.oracle.phrases import amounts, conditions, costs, numbers, qualifiers, refs
from kg.oracle.phrases.casting.play_rules import WithAdventure
from kg.oracle.tree import Node

_ACTIONS = {
    "sacrificed": "sacrifice",
    "discarded": "discard",
    "exiled": "exile",
    "tapped": "tap",
    "returned": "return",
}
_PLACED = (qualifiers.Controlled, qualifiers.InZone)


def cost_parts(line: Line, parts: tuple[Node, ...]) -> CostParts:
    found = CostParts()
    for part in parts:
        match part:
            case costs.ManaCost(mana=symbols) if is_payable(symbols):
                found = found._replace(mana=found.mana + symbols)
            case costs.TapCost(untap=False):
                found = found._replace(taps=True)
            case costs.LifeCost(amount=amount) if life := fixed(amount):
                found = found._replace(life=life)
            case costs.LoyaltyCost(minus_x=False):
                found = found._replace(counters=(("loyalty", part.change),))
            case costs.RemoveCountersCost(what=refs.This()) if part.kind and (number := fixed(part.quantity)):
                found = found._replace(counters=((part.kind, -number),))
            case costs.ObjectCost(verb="revealed", what=refs.WholeZone()):
                pass
            case costs.ObjectCost(
                verb="sacrificed" | "discarded" | "exiled", what=refs.This() | refs.FromZone(what=refs.This())
            ):
                found = found._replace(itself=_ACTIONS[part.verb])  # type: ignore[arg-type]
            case costs.ObjectCost(at_random=False) if toll := toll_of(_ACTIONS.get(part.verb, ""), part.what):
                found = found._replace(tolls=(*found.tolls, toll))
            case _:
                found = found._replace(by_hand=", ".join(filter(None, (found.by_hand, line.words(part)))))
    return found


def is_payable(symbols: str) -> bool:
    try:
        parse_cost(symbols)
    except UnknownCostError:
        return False
    return True


def toll_of(action: str, what: Node) -> Toll | None:
    """Of "two Mountains", or "a colorless card with mana value 7 or greater from your hand"."""
    noun, number, place = noun_of(what), how_many(what), place_of(what)
    if not (action and isinstance(what, refs.Some) and noun and number) or (
        what.quantity and what.quantity.most
    ):
        return None
    if place not in (("hand", "graveyard") if action == "exile" else ("", "yours", "others")):
        return None
    least = 0
    for qualifier in (each for each in noun.qualifiers if isinstance(each, qualifiers.WithStat)):
        match qualifier:
            case qualifiers.WithStat(
                stats=("mana value",), comparison=numbers.Comparison(sign="ge") as bound
            ):
                least = fixed(bound.than) or 0
        if not least:
            return None
    of = described_by(what, *_PLACED, qualifiers.WithStat)
    return of and Toll(action, number, of, action == "tap", place == "graveyard", least)  # type: ignore[arg-type]


def narrowed(of: Description, kinds: Description) -> Description:
    """What fits both."""
    return Description(tuple((*words, *more) for words in of.any_of for more in kinds.any_of))


def number_of(node: Node | None) -> Count | None:
    """As `count_of`, and also what only a real table can count: types among cards, totals, the hand."""
    match node:
        case amounts.NumberOf(each=each):
            return number_of(each)
        case amounts.EachPlayer(opponents=True):
            return Count("opponents")
        case amounts.EachTrait(trait="card types" | "basic land types" as measure, what=what):
            return _measuring(what, measure)
        case amounts.StatOf(stat="power" | "mana value" as stat, what=refs.Every() as what):
            return _measuring(what, f"total {stat}")
        case amounts.Greatest(stat="power" | "mana value" as stat, what=what):
            return _measuring(what, f"greatest {stat}")
    noun, place = noun_of(node), place_of(node)
    match noun.qualifiers if noun else ():
        case (qualifiers.InZone(), WithAdventure(kinds=kinds)) if noun and place == "graveyard":
            either = described_by(noun.but(kinds=kinds, qualifiers=())) if kinds else Description(())
            if either and described_by(noun, qualifiers.InZone, WithAdventure) == Description(((),)):
                return Count("graveyard", Description((*either.any_of, ("adventurer",))))
    if place == "hand" and (of := described_by(node, *_PLACED)):
        return Count("hand", of)
    return count_of(node)


def _measuring(what: Node, measure: str) -> Count | None:
    count = count_of(what)
    is_known = count and count.what in (("yours",) if measure.endswith("power") else ("yours", "graveyard"))
    return count._replace(measure=measure) if count and is_known else None  # type: ignore[arg-type]


def known_needs(line: Line, *each: Node | None) -> tuple[Need, ...] | None:
    """All that some conditions ask. None if the table can't check one of them."""
    needs: list[Need] = []
    for condition in filter(None, each):
        found = _needs(line, condition)
        if not found or any(need.subject.what == "unknown" for need in found):
            return None
        needs += found
    return tuple(needs)


def _needs(line: Line, condition: Node) -> tuple[Need, ...] | None:
    match condition:
        case conditions.YourTurn(negated=True) | costs.PartOfTurn(whose="theirs", steps=""):
            return (Need(Count("your turn"), 0, 0, "it isn't your turn"),)
        case conditions.YourTurn() | costs.PartOfTurn(whose="yours", steps=""):
            return (Need(Count("your turn"), words="it is your turn"),)
        case conditions.HasCards(who=refs.You(), quantity=None, what=what):
            of = described_by(what, qualifiers.InZone)
            in_hand = [getattr(each, "zone", "") for each in what.qualifiers] == ["hand"]
            return (Need(Count("hand", of), 0, 0, line.words(condition)),) if of and in_hand else None
    return needs_of(line, condition)
