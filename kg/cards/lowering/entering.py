"""How a permanent enters the battlefield: tapped, on a condition, with a choice, at a price."""

from kg.cards.lowering.abilities import outputs_of, plain_cost
from kg.cards.lowering.counts import described_by, fixed, how_many, needs_of, noun_of, placed
from kg.cards.lowering.lines import Line, Part, on_entering, parts_of
from kg.mana.colours import ANY_COLOUR, mask_of
from kg.mana.land import NO_LIMIT
from kg.mana.reading import Count, HowItEnters, Need, Toll
from kg.oracle.phrases import costs, lands, refs, sentences, zones
from kg.oracle.phrases.cards import Reveal, Scry
from kg.oracle.phrases.conditions import Did, DoneThisWay, Joined
from kg.oracle.phrases.permanents import Tap
from kg.oracle.phrases.statics import entering
from kg.oracle.phrases.statics.choices import ChooseTrait
from kg.oracle.phrases.statics.continuous import StaticSentences
from kg.oracle.tree import Node

_SECOND = Need(Count("went first"), 0, 0, "you weren't the starting player")


def entry_of(line: Line, entry: HowItEnters) -> HowItEnters | None:
    """`entry` with what this line adds to it. None if the line isn't understood as being about entering."""
    if parts := on_entering(line):
        return _triggered(parts, entry)
    return _sentence(line, line.tree, entry)


def _sentence(line: Line, tree: Node | None, entry: HowItEnters | None) -> HowItEnters | None:
    match tree:
        case _ if entry is None:
            return None
        case StaticSentences(parts=(entering.AsItEnters() as first, entering.ThisEnters() as refusal)) if (
            entry
        ):
            return _as_it_enters(line, parts_of(first.instruction), entry, refusal)
        case StaticSentences(otherwise=None):
            for part in tree.parts:
                entry = _sentence(line, part, entry)
            return entry
        case entering.ThisEnters() if entry:
            return _enters_so(line, tree, entry)
        case entering.EntersForLife() if entry:
            return entry._replace(tapped=True, life=tree.life)
        case entering.AsItEnters() if entry:
            return _as_it_enters(line, parts_of(tree.instruction), entry)
        case lands.EntersTappedEarly() if entry:
            late = Need(Count("turn"), 4, words="it is turn 4 or later")
            return entry._replace(tapped=True, unless=(late, _SECOND))
        case lands.EntersAtAPrice() if entry:
            toll = _taking("discard" if tree.discard else "sacrifice", tree.what)
            return toll and entry._replace(toll=toll)
    return None


def _enters_so(line: Line, tree: entering.ThisEnters, entry: HowItEnters) -> HowItEnters | None:
    match tree.how.counters:
        case None:
            pass
        case entering.WithEntering(counters=(one,), each=None) if not tree.condition and fixed(one.amount):
            entry = entry._replace(counter=one.kind, counters=fixed(one.amount) or 0)
        case _:
            return None
    entry = entry._replace(tapped=entry.tapped or tree.how.tapped)
    if not tree.condition:
        return entry
    if tree.condition == lands.WasPlayed() and not tree.unless:
        return entry._replace(if_played=True)
    if tree.condition == lands.WentFirst() and not tree.unless:
        return entry._replace(unless=(_SECOND,))
    match needs_of(line, tree.condition):
        case (need,) if tree.unless:
            return entry._replace(unless=(need,))
        case (need,) if need.most == NO_LIMIT:
            return entry._replace(
                unless=(Need(need.subject, 0, need.least - 1, f"it isn't so that {need.words}"),)
            )
    return None


def _as_it_enters(
    line: Line, parts: list[Part], entry: HowItEnters, refusal: entering.ThisEnters | None = None
) -> HowItEnters | None:
    match parts:
        case [] if not refusal:
            return entry
        case [Part(does=ChooseTrait() as choice) as first, *rest] if first.is_bare:
            chosen = _chosen(choice, entry)
            return chosen and _as_it_enters(line, rest, chosen, refusal)
        case [Part(may=True) as offer, Part(does=entering.ItEnters(how=how)) as last] if not refusal:
            guard = last.under[0] if last.under else last.clause.proviso
            condition, unless = getattr(guard, "condition", None), getattr(guard, "unless", False)
            return _as_it_enters(
                line, [offer], entry, entering.ThisEnters(how=how, condition=condition, unless=unless)
            )
        case [Part(does=offer, may=True)] if refusal and refusal.how == entering.EntersSo(tapped=True):
            return _unless_you_do(line, offer, refusal, entry._replace(tapped=True))
    return None


def _chosen(choice: ChooseTrait, entry: HowItEnters) -> HowItEnters | None:
    if choice.trait == "colour":
        return entry._replace(colours=ANY_COLOUR & ~mask_of(choice.besides))
    if choice.trait == "basic land type":
        return entry._replace(colours=ANY_COLOUR, chooses="basic land type")
    is_type = choice.trait == "creature type" or len(choice.subtypes) > 2
    return entry._replace(chooses="creature type") if is_type else None


def _unless_you_do(
    line: Line, offer: Node, refusal: entering.ThisEnters, entry: HowItEnters
) -> HowItEnters | None:
    others: tuple[Need, ...] | None = None
    match refusal.condition, refusal.unless:
        case Did(negated=True), False:
            others = ()
        case Joined(first=DoneThisWay(), either=True) as either, True:
            others = needs_of(line, either.second)
    match offer:
        case costs.Pay(costs=(costs.LifeCost(amount=amount),)) if others == () and (life := fixed(amount)):
            return entry._replace(life=life)
        case Reveal(what=what) if others is not None and (of := placed(what, "hand")):
            words = f"you reveal {line.words(what).removesuffix(' from your hand')}"
            return entry._replace(unless=(Need(Count("hand", of), words=words), *others))
    return None


def _triggered(parts: list[Part], entry: HowItEnters) -> HowItEnters | None:
    first, *rest = parts
    match first.does, rest:
        case Scry(), [Part(does=Tap(untap=True, what=refs.This()), under=(sentences.Conditional() as step,))]:
            return (
                entry._replace(unless=(_SECOND,)) if step.condition == lands.WentFirst(negated=True) else None
            )
        case _, [] if first.is_bare and (made := outputs_of(first)):
            is_one = (
                len(made) == 1 and made[0].makes == (ANY_COLOUR,) and not (made[0].times or made[0].palette)
            )
            return entry._replace(adds=ANY_COLOUR) if is_one else None
    if first.may or first.under or not all(part.under for part in rest) or first.who:
        return None
    action, proviso = first.does, first.clause.proviso
    if proviso and proviso.who == refs.You() and action == zones.Sacrifice(what=refs.It()):
        action = proviso.action or action
    elif not first.is_bare:
        return None
    toll = _toll(action)
    return toll and entry._replace(toll=toll)


def _toll(action: Node) -> Toll | None:
    match action:
        case costs.Pay(costs=(costs.ManaCost(mana=mana),), each=None) if pay := plain_cost(mana):
            return Toll("pay", pay.generic) if pay.generic == pay.mana_value else None
        case zones.Put(placements=(zones.Placement(what=what, to=zones.Into(zone="hand")),)):
            return _taking("return", what) if placed(what, "yours", "others") else None
        case zones.Sacrifice(what=what):
            return _taking("sacrifice", what)
        case Tap(what=what, untap=False):
            return _taking("tap", what)
    return None


def _taking(action: str, what: Node) -> Toll | None:
    of, number, noun = placed(what, "yours", "others") or described_by(what), how_many(what), noun_of(what)
    if not (isinstance(what, refs.Some) and of and number and noun) or (what.quantity and what.quantity.most):
        return None
    untapped = any(word.value == "untapped" for word in noun.kinds[0].words)
    return Toll(action, number, of, untapped)  # type: ignore[arg-type]
