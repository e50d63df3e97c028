"""When a permanent's effect happens, as far as a goldfish game can count it.

That game has turns, land drops and spells. Its creatures attack every turn and are never blocked.
"""

from typing import NamedTuple

from kg.cards.card import Face
from kg.cards.lowering.counts import described_by, fixed, needs_of, placed
from kg.cards.lowering.lines import Line, Part, inside
from kg.cards.lowering.ramp.effects import LANDS, Known, RampLine, effect_of
from kg.cards.reading.words import CHOSEN_TYPE, words_of
from kg.mana.colours import C
from kg.mana.description import Description, described
from kg.mana.ramp import Ramp, Yield
from kg.mana.reading import Count, Need
from kg.oracle.phrases import lands, qualifiers, refs, sentences, triggers, zones
from kg.oracle.phrases.abilities import Quoted, TriggeredAbility
from kg.oracle.phrases.casting.mana import Add
from kg.oracle.phrases.conditions import Did
from kg.oracle.phrases.history import NthResolution
from kg.oracle.phrases.mechanics.lasting import AddLasting
from kg.oracle.phrases.nouns import PLAYER_NOUNS, Word
from kg.oracle.phrases.statics.continuous import Continuous
from kg.oracle.tree import Node, Players

_UNBLOCKED = "It is taken to attack every turn, unblocked."
_FLEETING = ("upkeep", "end step", "beginning of combat")


class Timing(NamedTuple):
    """Yields with nothing in them yet, and what is assumed about them."""

    yields: tuple[Yield, ...]
    caveat: str = ""
    fleeting: bool = False  # mana that it adds is gone before the main phase (500.5)
    known: Known = Known()


def is_countable(count: Count) -> bool:
    """Whether a goldfish game knows this number."""
    if count.what == "greatest power":
        return True
    words = {word for wanted in count.of.any_of for word in wanted} if count.of else set()
    return count.what == "yours" and CHOSEN_TYPE not in words


def timing_of(line: Line, ability: TriggeredAbility, face: Face) -> Timing | None:
    """None for a trigger that a goldfish game doesn't have."""
    trigger: Node = ability.triggers[0]
    trigger = trigger.first if isinstance(trigger, triggers.EitherHappens) else trigger
    timing = _each_turn(trigger)
    if isinstance(trigger, triggers.Happens) and trigger.subjects and not trigger.timing:
        timing = _event(trigger.subjects[-1], trigger.deeds[0]) or attack(
            trigger.subjects[0], trigger.deeds[0], face
        )
    if not timing or not ability.condition:
        return timing
    needs = needs_of(line, ability.condition)
    if not needs or len(needs) > 1 or not is_countable(needs[0].subject) or timing.yields[0].need:
        return None
    return timing._replace(yields=(timing.yields[0]._replace(need=needs[0]),))


def chapter_timing(chapters: tuple[int, ...]) -> Timing:
    """The first chapter comes as the Saga enters (714.3a)."""
    return Timing(tuple(Yield(first=chapter - 1, last=chapter - 1) for chapter in chapters))


def fed(timing: Timing, sacrificed: Node | None) -> Timing | None:
    """The same timing at the cost of sacrificing "another creature". None for anything else."""
    of = described_by(sacrificed) if isinstance(sacrificed, refs.Some) else None
    if of not in (described("creature"), described("artifact")) or not of:
        return None
    if isinstance(sacrificed, refs.Some) and sacrificed.quantity and fixed(sacrificed.quantity) != 1:
        return None
    yields = tuple(one._replace(sacrifices=of) for one in timing.yields)
    caveat = f"Once a turn it takes your cheapest {of.any_of[0][0]} that is neither ramp nor a commander."
    return timing._replace(yields=yields, caveat=f"{timing.caveat} {caveat}".strip())


def _each_turn(trigger: Node) -> Timing | None:
    if not isinstance(trigger, triggers.StepBegins) or not (trigger.yours or trigger.whose == refs.You()):
        return None
    if trigger.step not in _FLEETING and "main phase" not in trigger.step:
        return None
    late = "What it makes at the end step counts from the next turn." * (trigger.step == "end step")
    return Timing((Yield(),), late, fleeting=trigger.step in _FLEETING)


def _event(subject: Node, deed: triggers.Deed) -> Timing | None:
    if deed.event == "enter" and not (deed.kind or deed.origin) and getattr(subject, "other", None) is False:
        of = placed(subject, "" if deed.whose == refs.You() else "yours")
        caveat = "With it in play, lands are played before any spell."
        return Timing((Yield("landfall"),), caveat) if of == described("land") else None
    if deed.event != "cast" or subject != refs.You():
        return None
    nth = deed.what if isinstance(deed.what, triggers.Nth) and deed.what.turn in (None, refs.You()) else None
    if not (spell := described_by(nth.what if nth else deed.what)) or (nth and nth.nth > 3):
        return None
    one = Yield("cast", nth.nth, nth.nth, spell=spell) if nth else Yield("cast", spell=spell)
    return Timing((one,), "Its mana comes after the spells that are cast together.")


def attack(subject: Node, deed: triggers.Deed, face: Face) -> Timing | None:
    """A creature's own attack, or else that of any one creature that fits."""
    words = words_of(face)
    hits = deed.event == "damage" and deed.kind == "combat" and any(map(_may_be_player, deed.to[:1]))
    if not (
        hits or (deed.event == "attack" and not deed.kind) or (deed.event == "tap" and "creature" in words)
    ):
        return None
    if deed.what and described_by(deed.what) != described("creature"):
        return None
    if refs.You() in deed.to or (
        deed.what and fixed(getattr(getattr(deed.what, "quantity", None), "least", None)) != 1
    ):
        return None
    can_attack = "creature" in words and "defender" not in words
    who = _attackers(subject, can_attack)
    if not who:
        return None
    if strong := inside(subject, qualifiers.WithStat):
        if strong[0].stats != ("power",) or strong[0].comparison.sign != "ge":
            return None
        need = Need(Count("greatest power"), fixed(strong[0].comparison.than) or 0)
    elif can_attack and who.fits(words) and not getattr(subject, "other", False):
        power = int(face.power) if face.power.isascii() and face.power.isdigit() else 0
        known = Known(power if hits else 1, power)
        own = Timing((Yield(first=int("haste" not in words)),), _UNBLOCKED, True, known)
        return own if power or not hits else None
    else:
        attackers = tuple((*dict.fromkeys((*wanted, "creature")), "nondefender") for wanted in who.any_of)
        need = Need(Count("yours", Description(attackers)))
    return Timing(
        (Yield(need=need),), "One creature is taken to attack every turn, unblocked.", True, Known(1)
    )


def _may_be_player(to: Node) -> bool:
    return isinstance(to, Players) or any(word.value in PLAYER_NOUNS for word in inside(to, Word))


def _attackers(subject: Node, can_attack: bool) -> Description | None:
    match subject:
        case refs.This():
            return described("creature") if can_attack else None
        case refs.You() | refs.SomePlayer(opponents=False):
            return described("creature")
        case refs.Host():
            return described("creature") if described_by(subject) == described("creature") else None
        case refs.Some(quantity=quantity) if quantity and fixed(quantity.least) == 1:
            is_yours = qualifiers.Controlled(who=refs.You()) in subject.what.qualifiers
            return described_by(subject, qualifiers.Controlled, qualifiers.WithStat) if is_yours else None
    return None


def scheduled(timing: Timing, line: Line, parts: list[Part]) -> RampLine:
    """An effect that happens at these times."""
    first = timing.yields[0]
    for part in parts:
        for nth in (
            inside(part.sentence, NthResolution)
            if isinstance(part.does, Add) and first.when != "turn"
            else ()
        ):
            timing = timing._replace(yields=(first._replace(first=nth.nth, last=nth.nth),))
            parts = [part._replace(under=())]
    is_once = getattr(line.tree, "once_a_turn", False) or line.nodes(sentences.OnlyOnceATurn)
    if is_once and first.when in ("landfall", "cast"):
        timing = timing._replace(yields=(timing.yields[0]._replace(last=timing.yields[0].first),))
    if (settled := [timing.known.put_in(part) for part in parts]) != parts:
        parts = settled
        timing = timing._replace(caveat=f"{timing.caveat} Other attackers aren't counted.")
    match parts:
        case [Part(does=zones.Sacrifice() as cost, may=True), Part(under=(step,)), *_] if _if_you_do(step):
            parts = [part._replace(under=()) if part.under == (step,) else part for part in parts[1:]]
            if not (feeding := fed(timing, cost.what)):
                return RampLine(
                    skipped=f"It asks you to {line.words(cost)}.", unread=effect_of(line, parts).unread
                )
            timing = feeding
    done = effect_of(line, parts)
    return _each_time(timing, done.ramp, _is_kept(done.ramp, line)) if done.ramp else done


def _if_you_do(step: Node) -> bool:
    return isinstance(step, sentences.Reflexive) or getattr(step, "condition", None) == Did(who=refs.You())


def _each_time(timing: Timing, ramp: Ramp, is_kept: bool) -> RampLine:
    if ramp.sacrifices or not (gives := _as_yield(ramp)):
        return RampLine(skipped="What it makes each time is more than the simulator follows.")
    caveat = timing.caveat
    if (gives.mana or gives.echoes) and timing.fleeting and not is_kept:
        if gives.echoes:
            gives = gives._replace(echoes=0, mana=(C,), times=LANDS)
            caveat += " A land that it untaps counts as one colourless mana."
        gives = gives._replace(only=described("instant"))
        caveat += " Its mana comes outside the main phase, so it pays only for instants."
    if gives.search and timing.yields[0].when in ("landfall", "cast"):
        return RampLine(skipped="It searches on a trigger in the middle of a turn.")
    yields = tuple(
        gives._replace(
            when=one.when,
            first=one.first,
            last=one.last,
            spell=one.spell,
            need=one.need,
            price=one.price,
            sacrifices=one.sacrifices,
        )
        for one in timing.yields
    )
    return RampLine(Ramp(yields=yields, caveat=ramp.caveat).noting(caveat.strip()))


def _is_kept(ramp: Ramp, line: Line) -> bool:
    """Whether mana from combat lasts to the second main phase, as untapped lands do."""
    is_lent = any(inside(each, Quoted) for each in line.nodes(Continuous))
    is_late = any(each.step == "end step" for each in line.nodes(triggers.StepBegins))
    is_lasting = any(not each.for_combat for each in line.nodes(AddLasting))
    return is_lent or is_lasting or bool(line.nodes(lands.KeepsMana)) or bool(ramp.yields and not is_late)


def _as_yield(ramp: Ramp) -> Yield | None:
    if not ramp.yields:
        return Yield(mana=ramp.burst, treasures=ramp.treasures, drops=ramp.drops_now, search=ramp.search)
    return ramp.yields[0] if len(ramp.yields) == 1 and ramp.yields[0].last == 0 else None
