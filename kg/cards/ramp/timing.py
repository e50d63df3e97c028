"""Reads when a permanent's effect happens, as far as a goldfish game can count it.

That game has turns, land drops and spells. Its creatures attack every turn and are never blocked.
"""

from typing import NamedTuple

from kg.cards.card import Face
from kg.cards.ramp.effects import LANDS, RampLine, read_effect
from kg.cards.reading.conditions import read_needs
from kg.cards.reading.text import mentions, pattern, sentences, whole
from kg.cards.reading.words import CHOSEN_TYPE, read_description, words_of
from kg.mana.colours import C
from kg.mana.description import Description, described
from kg.mana.ramp import Ramp, Yield
from kg.mana.reading import Count, Need

_ORDINALS = {"first": 1, "second": 2, "third": 3}
_CHAPTERS = ("I", "II", "III", "IV", "V", "VI")
_ATTACKS = r"(?:attacks?|deals? combat damage to (?:a player|an opponent)|becomes tapped)"
_BY_POWER = r"X (\w+), where X is (?:~'s power|the greatest power among those creatures)"
_UNBLOCKED = "It is taken to attack every turn, unblocked."


class Timing(NamedTuple):
    """Yields with nothing in them yet, and what is assumed about them."""

    yields: tuple[Yield, ...]
    caveat: str = ""
    fleeting: bool = False  # mana that it adds is gone before the main phase (500.5)
    that_many: int = 0  # the least that "that many" can be
    power: int = 0  # of the creature that attacks, where it is the card itself


def is_countable(count: Count) -> bool:
    """Whether a goldfish game knows this number."""
    if count.what == "greatest power":
        return True
    words = {word for wanted in count.of.any_of for word in wanted} if count.of else set()
    return count.what == "yours" and CHOSEN_TYPE not in words


def read_trigger(trigger: str, face: Face) -> Timing | None:
    """Read "Whenever a land you control enters". None for an event that a goldfish game doesn't have."""
    trigger, _, condition = trigger.partition(", if ")
    timing = _each_turn(trigger) or _event(trigger) or _attack(trigger, face)
    if not timing or not condition:
        return timing
    needs = read_needs(condition)
    if not needs or len(needs) > 1 or not is_countable(needs[0].subject) or timing.yields[0].need:
        return None
    return timing._replace(yields=(timing.yields[0]._replace(need=needs[0]),))


def read_chapters(chapters: str) -> Timing | None:
    """Read "II, III". The first chapter comes as the Saga enters (714.3a)."""
    if not set(listed := chapters.split(", ")) <= set(_CHAPTERS):
        return None
    return Timing(tuple(Yield(first=turn, last=turn) for turn in map(_CHAPTERS.index, listed)))


def fed(timing: Timing, cost: str) -> Timing | None:
    """The same timing at the cost of "Sacrifice another creature". None for any other kind of cost."""
    if not (found := whole(r"[Ss]acrifice (?:an?|another) (creature|artifact)", cost)):
        return None
    yields = tuple(one._replace(sacrifices=described(found[1])) for one in timing.yields)
    caveat = f"Once a turn it takes your cheapest {found[1]} that is neither ramp nor a commander."
    return timing._replace(yields=yields, caveat=f"{timing.caveat} {caveat}".strip())


def _each_turn(trigger: str) -> Timing | None:
    found = whole(
        r"At the beginning of (?:(?:each of )?your (?:\w+ main phases?|(upkeep|end step))"
        r"|(combat) on your turn)",
        trigger,
    )
    late = "What it makes at the end step counts from the next turn." * ("end step" in trigger)
    return found and Timing((Yield(),), late, fleeting=bool(found[1] or found[2]))


def _event(trigger: str) -> Timing | None:
    if whole(r"Whenever a land (?:you control enters|enters under your control)", trigger):
        return Timing((Yield("landfall"),), "With it in play, lands are played before any spell.")
    cast = whole(
        r"Whenever you cast (?:or copy )?(?:an?|your (first|second|third)) (.*?) ?spell"
        r"(?: each turn| during each of your turns)?",
        trigger,
    )
    if not cast or not (spell := read_description(cast[2])):
        return None
    one = Yield("cast", spell=spell)
    one = one._replace(first=_ORDINALS[cast[1]], last=_ORDINALS[cast[1]]) if cast[1] else one
    return Timing((one,), "Its mana comes after the spells that are cast together.")


def _attack(trigger: str, face: Face) -> Timing | None:
    """A creature's own attack, or else that of any one creature that fits."""
    words = words_of(face)
    own = rf"(?:~|{face.name.split(' ')[0] if face.name.split(' ')[0].isalpha() else '~'})"
    found = whole(
        rf"Whenever (?:(?P<own>{own}) (?:enters or )?|(?:an?|one or more) (?P<who>[\w ]+?) you control"
        rf"(?: with power (?P<power>\d) or greater)? |(?:enchanted|equipped) creature |you |a player )"
        rf"{_ATTACKS}(?: or [^,]+| one or more of your opponents| with one or more creatures)?",
        trigger,
    )
    if not found or ("tapped" in trigger and "creature" not in words):
        return None
    who = read_description(found["who"] or "creature")
    if not who or (found["own"] and ("creature" not in words or "defender" in words)):
        return None
    if found["power"]:
        need = Need(Count("greatest power"), int(found["power"]))
    elif "creature" in words and "defender" not in words and who.fits(words):
        power = int(face.power) if face.power.isascii() and face.power.isdigit() else 0
        if "damage" in trigger and not power:
            return None
        first = int("haste" not in words)
        return Timing((Yield(first=first),), _UNBLOCKED, True, power if "damage" in trigger else 1, power)
    else:
        attackers = Description(
            tuple((*dict.fromkeys((*wanted, "creature")), "nondefender") for wanted in who.any_of)
        )
        need = Need(Count("yours", attackers))
    return Timing((Yield(need=need),), "One creature is taken to attack every turn, unblocked.", True, 1)


def scheduled(timing: Timing, effect: str, line: str) -> RampLine:
    """An effect that happens at these times."""
    for sentence in sentences(effect):
        if nth := whole(r"If (?:it's|this is) the (first|second|third) time[^,]*, (add .+)", sentence):
            once = timing.yields[0]._replace(first=_ORDINALS[nth[1]], last=_ORDINALS[nth[1]])
            if once.when != "turn":
                timing, effect = timing._replace(yields=(once,)), nth[2]
    if mentions(r"only once each turn", line) and timing.yields[0].when in ("landfall", "cast"):
        timing = timing._replace(yields=(timing.yields[0]._replace(last=timing.yields[0].first),))
    if timing.power and mentions(_BY_POWER, effect):
        effect = pattern(_BY_POWER).sub(rf"{timing.power} \1", effect)
        timing = timing._replace(caveat=f"{timing.caveat} Other attackers aren't counted.")
    if timing.that_many and mentions(r"that (?:many|much)", effect):
        effect = pattern(r"that (?:many|much)").sub(str(timing.that_many), effect)
        timing = timing._replace(caveat=f"{timing.caveat} Other attackers aren't counted.")
    if paid := whole(r"you may (sacrifice [\w ]+)\. (?:When|If) you do, (?:.* and )?(.+)", effect):
        if not (feeding := fed(timing, paid[1])):
            return RampLine(skipped=f"It asks you to {paid[1]}.", unread=read_effect(paid[2], line).unread)
        timing, effect = feeding, paid[2]
    done = read_effect(effect, line)
    if not (ramp := done.ramp):
        return done
    if ramp.sacrifices or not (gives := _as_yield(ramp)):
        return RampLine(skipped="What it makes each time is more than the simulator follows.")
    caveat = timing.caveat
    if (gives.mana or gives.echoes) and timing.fleeting and not _is_kept(ramp, effect, line):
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


def _is_kept(ramp: Ramp, effect: str, line: str) -> bool:
    """Whether mana from combat lasts to the second main phase, as untapped lands do."""
    return mentions(r"you don't lose this mana|land gains", effect) or bool(
        ramp.yields and "end step" not in line
    )


def _as_yield(ramp: Ramp) -> Yield | None:
    if not ramp.yields:
        return Yield(mana=ramp.burst, treasures=ramp.treasures, drops=ramp.drops_now, search=ramp.search)
    return ramp.yields[0] if len(ramp.yields) == 1 and ramp.yields[0].last == 0 else None
