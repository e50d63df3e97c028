"""Descriptions, counts and conditions. Each is None when the table has no way to say it."""

from kg.cards.lowering.lines import Line
from kg.cards.reading.words import CHOSEN_TYPE, COUNTERED, KEYWORDS
from kg.mana.description import NOT, Description
from kg.mana.land import NO_LIMIT
from kg.mana.reading import IMPRINTED, Count, Need
from kg.oracle.phrases import amounts, conditions, lands, nouns, numbers, qualifiers, refs
from kg.oracle.phrases.history import HasHappened
from kg.oracle.phrases.mechanics.counters import EachRemoved
from kg.oracle.phrases.statics.choices import OfChosen
from kg.oracle.phrases.statics.keywords import Devoid
from kg.oracle.phrases.statics.players import EarlyTurn, HasOpponents
from kg.oracle.phrases.triggers import Deed, Happens
from kg.oracle.tree import Node

_UNSAID = frozenset({"card", "spell", "untapped"})
_UNTRACKED = frozenset({"tapped", "attacking", "blocking", "kicked", "face-down", "equipped", "enchanted"})
_HEADS = frozenset({"land", "creature", "permanent"})
_ONE = numbers.Quantity(least=numbers.Fixed(value=1))


def fixed(amount: Node | None) -> int | None:
    """The number of "three", and of a quantity such as "three" or "up to three"."""
    if isinstance(amount, numbers.Quantity):
        return None if amount.open or amount.short else fixed(amount.least or amount.most)
    return amount.value if isinstance(amount, numbers.Fixed) and amount.value < 1000 else None


def how_many(what: Node) -> int | None:
    """Of "two lands", "another creature" or "target land"."""
    if isinstance(what, refs.Some | refs.Targeted):
        return fixed(what.quantity or _ONE)
    return None


def noun_of(what: Node | None) -> nouns.Description | None:
    match what:
        case refs.Some() | refs.Every() | refs.Targeted() | amounts.EachObject():
            return what.what
        case refs.Host():
            return nouns.Description(kinds=(what.kind,))
    return what if isinstance(what, nouns.Description) else None


def described_by(what: Node | None, *ignored: type) -> Description | None:
    """Types, colours and a few keywords. The caller takes up the qualifiers of the `ignored` kinds."""
    if not (noun := noun_of(what)):
        return None
    extra = [_trait(each) for each in noun.qualifiers if not isinstance(each, ignored)]
    parts = [
        [
            NOT * word.negated + part
            for word in kind.words
            if word.value not in _UNSAID
            for part in word.value.lower().split()
        ]
        for kind in noun.kinds
    ]
    if "" in extra or any(_UNTRACKED.intersection(part) for part in parts):
        return None
    if len(parts) > 1 and parts[0][:1] == ["basic"] and len(parts[0]) > 1 and parts[0][1] != "land":
        parts = [part if "basic" in part else ["basic", *part] for part in parts]
    if len(parts[-1]) > 1 and parts[-1][-1] in _HEADS and all(len(part) == 1 for part in parts[:-1]):
        parts = [[*part, parts[-1][-1]] for part in parts[:-1]] + parts[-1:]
    own = tuple((*part, *extra) for part in parts)
    if not noun.alternative:
        return Description(own)
    other = described_by(noun.alternative, *ignored)
    return other and Description(own + other.any_of)


def _trait(qualifier: Node) -> str:
    match qualifier:
        case OfChosen(trait="type", negated=False, now=False):
            return CHOSEN_TYPE
        case qualifiers.WithCounters(kind="", quantity=quantity, negated=False) if quantity == _ONE:
            return COUNTERED
        case lands.WithFreerunning():
            return "freerunning"
        case qualifiers.WithKeyword(keywords=(keyword,), negated=negated):
            name = "devoid" if isinstance(keyword, Devoid) else getattr(keyword, "name", "")
            return NOT * negated + name if name in KEYWORDS else ""
    return ""


def place_of(what: Node | None) -> str:
    """Whose or where some objects are, as a `Count` has it. Empty if they don't say, and "?" if it can't."""
    noun = noun_of(what)
    for qualifier in noun.qualifiers if noun else ():
        match qualifier:
            case qualifiers.Controlled(who=refs.You(), owned=False, negated=False):
                return "others" if noun and (noun.other or getattr(what, "other", False)) else "yours"
            case qualifiers.Controlled(
                who=refs.SomePlayer() | refs.EveryPlayer() as who, owned=False, negated=False
            ):
                return "theirs" if who.opponents else "everyone's"
            case qualifiers.InZone(zone="battlefield"):
                return "everyone's"
            case qualifiers.InZone(zone="graveyard" | "hand" as zone, whose=refs.You()):
                return zone
            case qualifiers.Controlled() | qualifiers.InZone():
                return "?"
    return place_of(noun.alternative) if noun and noun.alternative else ""


def placed(what: Node | None, *places: str) -> Description | None:
    """The description of some objects that are in one of these places."""
    return described_by(what, qualifiers.Controlled, qualifiers.InZone) if place_of(what) in places else None


def count_of(node: Node | None) -> Count | None:
    """What follows "for each", "equal to", "among" or "where X is"."""
    match node:
        case amounts.NumberOf(each=each):
            return count_of(each)
        case amounts.EachCounter(what=refs.This(), kind=kind) | EachRemoved(kind=kind) if kind:
            return Count("counters", name=kind)
        case amounts.LifeTotal(who=refs.You()):
            return Count("life")
        case amounts.StatOf(stat="power", what=refs.This()):
            return Count("power")
        case amounts.Greatest(stat="power", what=what) if placed(what, "yours") == Description(
            (("creature",),)
        ):
            return Count("greatest power")
    of = placed(node, "yours", "others", "theirs", "everyone's", "graveyard")
    return of and Count(place_of(node), of)  # type: ignore[arg-type]


def needs_of(line: Line, condition: Node) -> tuple[Need, ...] | None:
    """The needs, all of which must hold."""
    if isinstance(condition, conditions.Controls) and len(condition.what) > 1:
        each = [
            (_controls(condition.who, what), f"you control {line.words(what)}") for what in condition.what
        ]
    else:
        each = [(_need(condition), line.words(condition).replace("~", "it"))]
    needs = tuple(need._replace(words=words) for need, words in each if need)
    return needs if len(needs) == len(each) else None


def ways_of(line: Line, condition: Node) -> list[tuple[Need, ...] | None]:
    """The needs of each side of an "or"."""
    if isinstance(condition, conditions.Joined) and condition.either:
        return ways_of(line, condition.first) + ways_of(line, condition.second)
    return [needs_of(line, condition)]


def _need(condition: Node) -> Need | None:
    match condition:
        case conditions.Controls(what=(what,), negated=False):
            return _controls(condition.who, what)
        case lands.ControlsNamed(names=names):
            return Need(Count("unknown", name=" and ".join(names)))
        case HasOpponents():
            return Need(Count("opponents"), condition.least)
        case EarlyTurn():
            return Need(Count("turn"), 0, 3)
        case lands.WentFirst():
            return Need(Count("went first"), 0, 0) if condition.negated else Need(Count("went first"))
        case conditions.HasLife(
            who=refs.SomePlayer(opponents=False), comparison=numbers.Comparison(sign="le")
        ):
            return _compared(Count("lowest life"), condition.comparison)
        case conditions.ThereIs(what=(refs.Some() as what,), place=qualifiers.ExiledWith(what=refs.This())):
            return Need(IMPRINTED)
        case conditions.ThereIs(what=(what,), place=None) if of := placed(
            what, "graveyard", "yours", "others"
        ):
            of_any = None if of == Description(((),)) else of
            return _between(Count(place_of(what), of_any), what.quantity)  # type: ignore[arg-type]
        case conditions.Is(
            what=refs.This(), kinds=(), qualifiers=(qualifiers.WithCounters(negated=False) as has,)
        ):
            return None if condition.negated else _between(Count("counters", name=has.kind), has.quantity)
        case HasHappened(happens=happens, last_turn=False, negated=False):
            return _happened(happens)
    return None


def _happened(happens: Happens) -> Need | None:
    if happens == Happens(subjects=(refs.This(),), deeds=(Deed(event="enter"),)):
        return Need(Count("entered"))
    match happens:
        case Happens(subjects=(refs.You(),), deeds=(Deed(event="play", what=what),)):
            if described_by(what) == Description((("land",),)) and how_many(what or happens) == 1:
                return Need(Count("lands played"))
    return None


def _controls(who: Node, what: Node) -> Need | None:
    if not isinstance(what, refs.Some):
        return None
    if of := described_by(what):
        if who == refs.You():
            return _between(Count("others" if what.other or what.what.other else "yours", of), what.quantity)
        is_theirs = isinstance(who, refs.EveryPlayer) and who.as_one
        return _between(Count("theirs", of), what.quantity) if is_theirs else None
    match what.what.qualifiers:
        case (qualifiers.WithStat(stats=("power",), comparison=numbers.Comparison(sign="ge") as comparison),):
            is_any = described_by(what, qualifiers.WithStat) == Description((("creature",),))
            if is_any and who == refs.You() and what.quantity == _ONE:
                return _compared(Count("greatest power"), comparison)
    return None


def _between(count: Count, quantity: numbers.Quantity | None) -> Need | None:
    quantity = quantity or _ONE
    if (bound := fixed(quantity.least or quantity.most)) is None or quantity.exactly:
        return None
    if quantity.most:
        return Need(count, 0, bound - quantity.short)
    return Need(count, bound + quantity.short, NO_LIMIT)


def _compared(count: Count, comparison: numbers.Comparison) -> Need | None:
    if (bound := fixed(comparison.than)) is None:
        return None
    return Need(count, bound, NO_LIMIT) if comparison.sign == "ge" else Need(count, 0, bound)
