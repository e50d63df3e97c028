"""Searches of the library for lands to put onto the battlefield."""

from kg.cards.lowering.abilities import price_of
from kg.cards.lowering.counts import described_by, how_many, needs_of
from kg.cards.lowering.lines import Line, Part, on_entering, parts_of
from kg.cards.reading.text import mentions
from kg.mana.description import Description
from kg.mana.reading import Count, Fetch, Need
from kg.oracle.phrases import costs, refs, sentences, zones
from kg.oracle.phrases.abilities import ActivatedAbility
from kg.oracle.phrases.cards import Reveal, Shuffle
from kg.oracle.phrases.conditions import Did
from kg.oracle.phrases.moving.groups import Alike
from kg.oracle.phrases.moving.searching import SearchFor
from kg.oracle.phrases.permanents import Tap

_LAND_WORDS = frozenset(
    {"land", "plains", "island", "swamp", "mountain", "forest", "gate", "desert", "town", "cave"}
)


def search_of(line: Line, parts: list[Part]) -> Fetch | None:
    """The search that `parts` start with: "search your library for a Forest card, put it onto …"."""
    search, *rest = parts
    if not isinstance(search.does, SearchFor) or search.does.zones != ("library",):
        return None
    kinds = [described_by(what, Alike) for what in search.does.what]
    numbers = [how_many(what) for what in search.does.what]
    is_mine = isinstance(search.who, refs.You | refs.TargetedPlayer | None)
    if not (is_mine and kinds and all(kinds) and all(numbers)) or search.clause.variables:
        return None
    of = Description(tuple(words for kind in kinds if kind for words in kind.any_of))
    rest = [part for part in rest if not isinstance(part.does, Reveal | Shuffle)]
    if not rest or not all(_LAND_WORDS.intersection(words) for words in of.any_of):
        return None
    alike = any(isinstance(each, Alike) for each in search.does.walk())
    fetch = _put(Fetch(of, number=sum(filter(None, numbers)), alike=alike), rest[0], search)
    return fetch and _untapping(line, fetch, rest[1:])


def _put(fetch: Fetch, put: Part, search: Part) -> Fetch | None:
    if not isinstance(put.does, zones.Put) or put.under not in ((), search.under) or put.clause.proviso:
        return None
    first, *others = put.does.placements
    if not isinstance(first.to, zones.OntoBattlefield) or set(first.to.manners) - {zones.EntersTapped()}:
        return None
    fetch = fetch._replace(tapped=bool(first.to.manners))
    match first.what, others:
        case refs.It() | refs.That(), []:
            return fetch
        case refs.SomeOf(pool=None), [zones.Placement(what=refs.Rest(), to=zones.Into(zone="hand"))]:
            return fetch._replace(number=1, to_hand=fetch.number - 1)
    return None


def _untapping(line: Line, fetch: Fetch, rest: list[Part]) -> Fetch | None:
    match rest:
        case [Part(does=Tap(untap=True, what=refs.That()), under=(sentences.Conditional() as step,))]:
            needs = needs_of(line, step.condition)
            return fetch._replace(untapped_if=needs[0]) if needs else fetch
        case [
            Part(does=costs.Pay(costs=(costs.BeholdCost() as behold,))),
            Part(does=Tap(untap=True), under=(sentences.Conditional(condition=Did()),)),
        ]:
            held = line.words(behold).removeprefix("behold ")
            return fetch._replace(
                untapped_if=Need(Count("unknown", name=f"beholding {held}"), words=f"you behold {held}")
            )
    return fetch


def fetch_of(line: Line) -> Fetch | None:
    """An activated land search, or that of a land that sacrifices itself as it enters."""
    price = None
    match line.tree, on_entering(line):
        case ActivatedAbility() as tree, _ if not line.stage:
            parts, price = parts_of(tree.instruction), price_of(line, tree.costs)
        case _, [Part(does=zones.Sacrifice(what=refs.It())), *parts] if parts:
            pass
        case _:
            return None
    if not parts or (price and parts[0].under) or not (fetch := search_of(line, parts)):
        return None
    later = (line.words(part.sentence) for part in parts if part.sentence is not parts[0].sentence)
    if not fetch.untapped_if and mentions(r"[Uu]ntap|instead|[Aa]dd ", " ".join(later)):
        return None
    if not price:
        return fetch._replace(sacrifices=True)
    other = price.other or (f"Remove a {price.removes} counter" if price.removes else "")
    return fetch._replace(pay=price.pay, life=price.life, sacrifices=price.sacrifices, other_cost=other)
