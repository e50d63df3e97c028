"""An effect that makes mana, whenever it happens: "create a Treasure token", "add {R}{R}"."""

from itertools import groupby
from typing import NamedTuple

from kg.cards.lowering.abilities import outputs_of
from kg.cards.lowering.counts import described_by, fixed, how_many, noun_of, place_of, placed
from kg.cards.lowering.lines import Line, Part, inside, rewritten
from kg.cards.lowering.permanents import given
from kg.cards.lowering.searches import search_of
from kg.cards.reading.text import FOR_SOMEONE_ELSE, MAKES_MANA, mentions, unquoted
from kg.mana.colours import BASIC_TYPE, C
from kg.mana.description import described
from kg.mana.ramp import Ramp, Yield
from kg.mana.reading import Count, Fetch
from kg.oracle.outline import Gap
from kg.oracle.phrases import amounts, lands, numbers, qualifiers, refs, sentences, zones
from kg.oracle.phrases.casting import mana
from kg.oracle.phrases.casting.own_costs import WasPaid
from kg.oracle.phrases.casting.play_rules import MoreLands
from kg.oracle.phrases.casting.spells import Counter
from kg.oracle.phrases.conditions import Did
from kg.oracle.phrases.moving.searching import Dig, SearchFor
from kg.oracle.phrases.permanents import Tap
from kg.oracle.phrases.statics.continuous import Continuous
from kg.oracle.phrases.tokens import Create, SoManyTokens, Token
from kg.oracle.tree import Node

RESTRICTED = "Its mana pays only for certain things."
SPARE = "It is paid for with mana left over at the end of a turn, of any colour."
LANDS = Count("yours", described("land"))
_DEPENDS = "It depends on what happens in the game."
_COUNTED = "Its mana depends on other cards or on counters."
_MANA_TOKENS = ("Treasure", "Gold", "Powerstone", "Lander", "Spawn", "Scion")
_LAND_KINDS = [described(kind.lower()) for kind in ("land", "basic land", *BASIC_TYPE)]
_OUT_OF_REACH = (
    (r"opponent|that spell's|damage dealt|destroyed this way", "It depends on what opponents have or do."),
    (r"from \w+ graveyard", "It depends on cards in a graveyard."),
    (r"from among|land cards?[.,] (?:you may )?[Pp]ut|those land cards", "It depends on the library's top."),
    (r"discarded this way", "It depends on discarding your hand."),
)


class RampLine(NamedTuple):
    """What one line does, or else why it isn't counted."""

    ramp: Ramp | None = None
    skipped: str = ""
    unread: str = ""


class Known(NamedTuple):
    """Numbers that a trigger settles, or 0."""

    that_many: int = 0  # the least that "that many" can be
    power: int = 0  # of the creature that attacks, where it is the card itself

    def put_in(self, part: Part) -> Part:
        """A clause that makes mana, with these numbers in place of "that many" and X."""
        match part.clause.variables or getattr(part.does, "variables", None):
            case sentences.Variables(x=amounts.StatOf(stat="power", what=refs.This())):
                x = self.power
            case sentences.Variables(x=amounts.Greatest(stat="power", what=refs.That())):
                x = self.power
            case _:
                x = 0
        values: dict[Node, int] = {numbers.ThatMany(): self.that_many, numbers.Variable(): x}
        if not isinstance(part.does, Create | mana.Add | Tap | SearchFor) or part.under:
            return part
        if not any(map(values.get, part.does.walk())):
            return part
        does = rewritten(part.does, lambda node: numbers.Fixed(value=n) if (n := values.get(node)) else None)
        return part._replace(does=does, clause=part.clause.but(variables=None))


def effect_of(line: Line, parts: list[Part]) -> RampLine:
    """An effect as it resolves. Sentences that don't bear on mana are passed over."""
    made: list[Ramp] = []
    has_bonus = False
    for _, group in groupby(enumerate(parts), lambda each: id(each[1].sentence)):
        places = [at for at, _ in group]
        first = parts[places[0]]
        words = line.words(first.sentence)
        if len(places) == 1 and (lost := _lands_lost(first)):
            made.append(Ramp(sacrifices=lost))
        elif mentions(r"Spend this mana only|This mana can't be spent", unquoted(words)):
            return RampLine(skipped=RESTRICTED)
        elif made and is_bonus(first):
            has_bonus = True
        elif mentions(MAKES_MANA, words) and not mentions(FOR_SOMEONE_ELSE, words):
            results = [(at, done) for at in places if (done := _part(line, parts, at))]
            gaps = (line.words(parts[at].does) for at in places if isinstance(parts[at].does, Gap))
            if any(mentions(r"^(?:plus|\{)", gap) for gap in gaps):
                return RampLine(unread=line.text)
            if not results or not results[0][1].ramp:
                return results[0][1] if results else _out_of_reach(words, line)
            if not _just_happens(parts[results[0][0]], bool(made and made[-1].sacrifices)):
                return RampLine(skipped=_DEPENDS)
            made += [done.ramp for _, done in results if done.ramp]
            has_bonus |= not all(done.ramp for _, done in results)
    ramp = combined(made)
    if not ramp or ramp._replace(sacrifices=0) == Ramp():
        return _out_of_reach(line.text, line)
    target = getattr(parts[0].does, "what", None)
    if isinstance(parts[0].does, Counter) or (
        isinstance(target, refs.Targeted) and place_of(target) == "theirs"
    ):
        return RampLine(skipped="It needs an opponent's card as its target.")
    return RampLine(ramp.noting("What it sometimes adds to that isn't counted.") if has_bonus else ramp)


def _lands_lost(part: Part) -> int:
    match part.does:
        case zones.Sacrifice(what=refs.Some() as what) if part.is_bare and described_by(what) == described(
            "land"
        ):
            return (how_many(what) or 0) if part.who in (None, refs.You()) else 0
    return 0


def is_bonus(part: Part) -> bool:
    """Whether it does more than an earlier sentence, on a condition."""
    match part.under:
        case (sentences.Conditional() as step, *_):
            return step.instead or isinstance(step.condition, WasPaid)
        case (sentences.ForEach(each=each), *_):
            return not isinstance(each, amounts.EachObject)
    return False


def _just_happens(part: Part, has_paid: bool) -> bool:
    if part.clause.proviso or part.clause.when:
        return False
    match part.under:
        case () | (sentences.During(),):
            return True
        case (sentences.Conditional(condition=Did(negated=False)),):
            return has_paid
    return False


def combined(parts: list[Ramp]) -> Ramp | None:
    """Every part's yields and caveats, and each other field from the first part that sets it."""
    if not parts:
        return None
    fields = zip(Ramp(), *parts, strict=True)
    ramp = Ramp._make(next((value for value in values if value != blank), blank) for blank, *values in fields)
    for part in parts:
        ramp = ramp.noting(part.caveat)
    return ramp._replace(yields=tuple(one for part in parts for one in part.yields))


def _out_of_reach(text: str, line: Line) -> RampLine:
    """An effect that wasn't read, with the reason if it names something that a goldfish game hasn't."""
    reason = next((reason for source, reason in _OUT_OF_REACH if mentions(source, text)), "")
    return RampLine(skipped=reason, unread=line.text)


def _part(line: Line, parts: list[Part], at: int) -> RampLine | None:
    """None for a clause that isn't understood as making mana for you."""
    part = parts[at]
    is_for_all = part.who == refs.EveryPlayer() and isinstance(part.does, zones.Put)
    if not (is_for_all or isinstance(part.who, refs.You | refs.TargetedPlayer | lands.ThatAttacker | None)):
        return None
    ramp = None
    match part.does:
        case mana.Add() | mana.AddCounted() | mana.AddByDevotion() | mana.AddEachColour():
            return _added(part)
        case Create():
            return _created(part, part.does) or _rolled(parts, part.does)
        case _ if part.clause.each:
            pass
        case SearchFor() if search := search_of(line, parts[at:]):
            ramp = Ramp(search=search)
        case MoreLands(who=refs.You(), amount=drops) if part.does.duration or part.under:
            ramp = Ramp(drops_now=drops)
        case zones.Put(placements=(zones.Placement(what=what, to=zones.OntoBattlefield() as to), *_)):
            if _is_buried_land(what):
                return RampLine(skipped="It depends on cards in your graveyard.")
            ramp = _from_hand(what, to) or (None if is_for_all else _revealed(what, parts[0].does))
        case Tap(untap=True, what=what):
            ramp = _untapping(what)
        case Continuous(what=refs.Targeted() as what) if described_by(what) == described("land"):
            lent = given(part.does)  # beyond the one mana that the land makes anyway
            ramp = Ramp(burst=lent[0].makes[1:]) if lent and len(lent[0].makes) > 1 else None
    return ramp and RampLine(ramp)


def _added(part: Part) -> RampLine | None:
    outputs = outputs_of(part._replace(clause=part.clause.but(proviso=None, when=None)))
    if not outputs:
        return (
            RampLine(skipped=_COUNTED)
            if any(isinstance(node, qualifiers.Named | numbers.ThatMany) for node in part.clause.walk())
            else None
        )
    if outputs[0].times or outputs[0].palette:
        return RampLine(skipped=_COUNTED)
    mixed = len(outputs[0].makes) > 1 and outputs[0].mix != "free"
    return RampLine(Ramp(burst=outputs[0].makes, caveat="Its mana counts as any mix of colours." * mixed))


def _mana_token(batch: SoManyTokens) -> str:
    words = [word.value for word in batch.token.kind.words] if isinstance(batch.token, Token) else []
    return next((name for name in _MANA_TOKENS if name in words), "")


def _created(part: Part, create: Create) -> RampLine | None:
    batch = next(filter(_mana_token, create.batches), None)
    if not batch or part.clause.each or create.each:
        return None
    if not (amount := fixed(batch.amount)):
        return None
    match _mana_token(batch):
        case "Lander":
            search = Fetch(described("basic land"), tapped=True)
            ramp = Ramp(yields=(Yield("spare", first=0, last=amount, search=search, price=2),), caveat=SPARE)
        case "Powerstone":
            ramp = Ramp(
                yields=(Yield(first=int(batch.tapped), mana=(C,) * amount, only=described("artifact")),)
            )
        case "Spawn" | "Scion":
            ramp = Ramp(
                treasures=amount, caveat="Each Eldrazi counts as a Treasure, though it makes only {C}."
            )
        case _:
            ramp = Ramp(treasures=amount, caveat="Its Treasure counts as untapped." * batch.tapped)
    return RampLine(ramp)


def _rolled(parts: list[Part], create: Create) -> RampLine | None:
    roll, batch = parts[0].does, create.batches[0]
    if (
        isinstance(roll, lands.RollTwo)
        and batch.amount == lands.OtherResult()
        and _mana_token(batch) == "Treasure"
    ):
        return RampLine(Ramp(treasures=roll.sides // 2, caveat="Its roll counts as half the die's sides."))
    return None


def _from_hand(what: Node, to: zones.OntoBattlefield) -> Ramp | None:
    noun, of = noun_of(what), described_by(what, qualifiers.InZone)
    if not noun or [getattr(each, "zone", "") for each in noun.qualifiers] != ["hand"] or how_many(what) != 1:
        return None
    is_plain = of == described("land") and not to.manners
    return (
        Ramp(drops_now=1, caveat="" if is_plain else "It counts as one more land drop.")
        if of in _LAND_KINDS[:2]
        else None
    )


def _is_buried_land(what: Node) -> bool:
    zones_named = [each.zone for each in inside(what, qualifiers.InZone)]
    return zones_named == ["graveyard"] and described_by(what, qualifiers.InZone) == described("land")


def _revealed(what: Node, dig: Node) -> Ramp | None:
    if not (isinstance(dig, Dig) and dig.what and isinstance(what, refs.That) and dig.whose == refs.You()):
        return None
    if described_by(dig.what) != described("land") or not (number := how_many(dig.what)):
        return None
    search = Fetch(described("basic land"), True, number)
    return Ramp(search=search, caveat="The lands that it reveals count as basics of your choice.")


def _untapping(what: Node) -> Ramp | None:
    if isinstance(what, refs.Every):
        is_all = placed(what, "yours") == described("land")
        return Ramp(yields=(Yield(first=0, last=0, echoes=1),)) if is_all else None
    of, amount = placed(what, "", "yours", "others"), how_many(what)
    if not amount or of not in (*_LAND_KINDS, described("permanent")):
        return None
    counted = LANDS if of == described("permanent") else Count("yours", of)
    untaps = Yield(first=0, last=0, mana=(C,), times=counted, most=amount)
    return Ramp(yields=(untaps,), caveat="A land that it untaps counts as one colourless mana.")
