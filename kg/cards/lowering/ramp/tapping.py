"""Turns a permanent's mana abilities, and those that it gives or adds to, into ramp."""

from collections.abc import Iterator

from kg.cards.card import Face
from kg.cards.lowering.abilities import plain_cost
from kg.cards.lowering.counts import how_many, placed
from kg.cards.lowering.lines import lines_of
from kg.cards.lowering.ramp.effects import RESTRICTED, RampLine
from kg.cards.lowering.ramp.timing import Timing, fed, is_countable
from kg.cards.reading.words import CHOSEN_TYPE, COUNTERED, words_of
from kg.mana.colours import ANY_COLOUR, SNOW, C
from kg.mana.description import NOT, Description, described
from kg.mana.land import NO_LIMIT
from kg.mana.ramp import ONLY_COLOURLESS, SOURCE, Ramp, Yield
from kg.mana.reading import Ability, Boost, Count, Gift, Reading
from kg.oracle.phrases import costs
from kg.oracle.phrases.casting.own_costs import CastingKeyword, EachKick
from kg.oracle.reader import read
from kg.oracle.tokens import tokenize
from kg.oracle.tree import Cost, Node

_COUNTS_CAST = "It counts the lands, the permanents cast and the tokens that those enter with."


def own_mana(face: Face, reading: Reading, identity: int, opponents: int) -> Iterator[RampLine]:
    """The best of the abilities that tap it, and each that doesn't."""
    ready = not reading.entry.tapped and (not face.has_type("Creature") or "haste" in words_of(face))
    best: Ramp | None = None
    others: list[RampLine] = []
    for ability in reading.abilities:
        units, caveat = _net_mana(ability, identity, opponents)
        caveat = caveat or "The mill isn't counted." * bool(ability.other_cost)
        units = tuple(unit | SNOW * face.has_type("Snow") for unit in units)
        if special := _special(ability, face, ready):
            others.append(special)
        elif not units:
            yield RampLine(skipped="It makes no mana without a commander that has colours.")
        elif ability.sacrifices:
            yield _one_shot(units, ready or not ability.taps, caveat)
        elif best and len(best.mana) == len(units):
            best = best._replace(mana=tuple(old | new for old, new in zip(best.mana, units, strict=True)))
        elif not best or len(units) > len(best.mana):
            best = Ramp(units, ready, caveat=caveat)
    if best:
        yield RampLine(best)
    for other in others:
        yield RampLine(skipped="It can be tapped only once a turn.") if best and other.ramp else other
        best = best or other.ramp


def _one_shot(units: tuple[int, ...], ready: bool, caveat: str) -> RampLine:
    if not ready:
        return RampLine(skipped="It is sacrificed for mana, and not on the turn it is cast.")
    if units == (ANY_COLOUR,):
        return RampLine(Ramp(treasures=1, leaves=True, caveat=caveat))
    return RampLine(
        Ramp(burst=units, leaves=True, caveat=caveat).noting("It is sacrificed on the turn it is cast.")
    )


def _special(ability: Ability, face: Face, ready: bool) -> RampLine | None:
    """An ability that is more than the same mana every turn. None for one that is just that."""
    if ability.other_cost and ability.other_cost != "Mill a card":
        return _with_other_cost(ability, face, ready)
    if ability.removes:
        stored = f"Whenever a creature you control attacks, put a {ability.removes} counter on ~."
        if _says(face, stored) and ability == Ability(
            (ANY_COLOUR,), "same", taps=False, removes=ability.removes
        ):
            attacks = Yield(
                treasures=1, times=Count("yours", described(f"creature nondefender {NOT}{SOURCE}"))
            )
            caveat = (
                "Each creature that makes no mana attacks every turn, and a counter counts as a Treasure."
            )
            return RampLine(Ramp(yields=(attacks,), caveat=caveat))
        return RampLine(skipped=f"Its mana takes {ability.removes} counters.")
    if not ability.times and len(ability.makes) <= ability.pay.mana_value:
        return RampLine(skipped="It changes mana's colour and adds none.")
    if not (ability.taps or ability.sacrifices):
        return RampLine(skipped="It makes mana without tapping.")
    palette = ability.palette if ability.palette and ability.palette.source == "colours" else None
    if palette and palette.among and palette.among.what == "unknown" and _imprints(face):
        caveat = "It is cast once two cards in hand could be exiled for it, and takes the dearer."
        return RampLine(Ramp((ANY_COLOUR,), pitch="spell", caveat=caveat))
    if ability.needs or ability.times or ability.only or palette:
        return _counted(ability, face, ready)
    return None


def _imprints(face: Face) -> bool:
    line = "When ~ enters, you may exile a nonartifact, nonland card from your hand."
    return _says(face, line) and face.cost is not None and not face.cost.mana_value


def _counted(ability: Ability, face: Face, ready: bool) -> RampLine:
    palette, times, only = ability.palette, ability.times, ability.only
    named = {word for words in only.any_of for word in words} if only else set()
    if only and (ability.sacrifices or not named or named & {"commander", CHOSEN_TYPE}):
        return RampLine(skipped=RESTRICTED)
    if ability.needs and (len(ability.needs) > 1 or not is_countable(ability.needs[0].subject)):
        return RampLine(skipped=f"It makes that mana only if {ability.needs[0].words}.")
    if times == Count("power") and (power := _printed_power(face)):
        return RampLine(Ramp(ability.makes * power, ready, caveat="It counts with its printed power."))
    if times and times.what == "counters" and (kicker := _kicker_for_counters(face)):
        return RampLine(Ramp(ability.makes, ready, activation=kicker, caveat="It is always kicked once."))
    counts = [times, palette and palette.among]
    is_known = all(is_countable(count) for count in counts if count)
    if not is_known or ability.sacrifices or (palette and (palette.source != "colours" or only)):
        return RampLine(skipped="Its mana depends on other cards or on counters.")
    if ability.pay.mana_value and (not times or len(ability.makes) > 1):
        return RampLine(skipped="Its mana takes other mana, and has a condition.")
    one = Yield(
        first=int(not ready), mana=ability.makes, times=times, price=ability.pay.mana_value, only=only
    )
    one = one._replace(need=next(iter(ability.needs), None), palette=palette, each=ability.mix == "each")
    ramp = Ramp(yields=(one,), caveat=_COUNTS_CAST if one.need or any(counts) else "")
    is_mixed = (
        ability.mix == "same" and (times or len(ability.makes) > 1) and ability.makes[0].bit_count() > 1
    )
    ramp = ramp.noting("Its mana counts as any mix of colours.") if is_mixed else ramp
    return RampLine(ramp.noting("Its mana comes after the spells that are cast with it.") if ready else ramp)


def _printed_power(face: Face) -> int:
    return min(int(face.power), 20) if face.power.isascii() and face.power.isdigit() else 0


def _kicker_for_counters(face: Face) -> int:
    lines = lines_of(face)
    for keyword in (keyword for line in lines for keyword in line.keywords):
        match keyword:
            case CastingKeyword(name="multikicker", costs=(costs.ManaCost(mana=mana),)) if pay := plain_cost(
                mana
            ):
                return pay.generic if not pay.pips and any(line.nodes(EachKick) for line in lines) else 0
    return 0


def _says(face: Face, words: str) -> bool:
    """For the few cards whose other line is what makes their mana ability usable."""
    return any(words in line.text for line in lines_of(face))


def sacrificed_for(cost: str) -> Node | None:
    return _taken(cost, "sacrificed")


def _taken(cost: str, verb: str) -> Node | None:
    """The objects that a cost of one part does this to."""
    trees = read(tokenize(cost), Cost).trees
    return (
        trees[0].what if trees and isinstance(trees[0], costs.ObjectCost) and trees[0].verb == verb else None
    )


def _with_other_cost(ability: Ability, face: Face, ready: bool) -> RampLine:
    cost, is_plain = ability.other_cost, not (ability.pay.mana_value or ability.times or ability.needs)
    if cost == "Exile ~ from your hand" and is_plain:
        return RampLine(Ramp(burst=ability.makes, from_hand=ability.pay))
    tapped = _taken(cost, "tapped")
    if (
        tapped
        and is_plain
        and not ability.palette
        and how_many(tapped) == 1
        and (of := placed(tapped, "yours"))
    ):
        most = 1 if ability.taps else NO_LIMIT
        return _tapping_others(of, ability, int(ability.taps and not ready), most)
    feeding = fed(Timing((Yield(mana=ability.makes, only=ability.only),)), sacrificed_for(cost))
    if feeding and is_plain and not ability.palette and not ability.sacrifices:
        return RampLine(Ramp(yields=feeding.yields, caveat=feeding.caveat))
    has_food = _says(face, "When ~ enters, create a Food token.")
    if cost == "Sacrifice a Food" and has_food and ability.makes == (ANY_COLOUR,) and is_plain:
        once = Yield(last=1, treasures=1)
        return RampLine(Ramp(yields=(once,), caveat="Only the Food that it enters with is counted."))
    return RampLine(skipped=f"Its mana costs “{cost}”.")


def _tapping_others(of: Description, ability: Ability, first: int, most: int) -> RampLine:
    idle = Description(tuple((*words, NOT + SOURCE) for words in of.any_of if "land" not in words))
    one = Yield(first=first, mana=ability.makes, times=Count("yours", idle), most=most, taps=True)
    caveat = f"{_COUNTS_CAST} Only those that make no mana themselves are tapped for it."
    return RampLine(Ramp(yields=(one._replace(only=ability.only),), caveat=caveat))


def given_mana(gift: Gift, face: Face) -> RampLine:
    """The mana of permanents that have an ability by this one's gift."""
    ability, to, most = gift.ability, gift.to, NO_LIMIT
    if all("land" in words for words in to.any_of):
        return RampLine(skipped="It changes what your lands make.")
    if not ability.is_plain or ability.pay.mana_value or ability.needs or ability.times or ability.palette:
        return RampLine(skipped="The mana comes from other permanents, at a price.")
    if to == described(f"creature {COUNTERED}"):
        if not _says(face, "enters, put a +1/+1 counter on each of up to two target"):
            return RampLine(skipped="The mana comes from creatures with counters.")
        to, most = described("creature"), 2
    return _tapping_others(to, ability, 1, most)


def added_mana(boost: Boost) -> RampLine:
    """What an Aura or a doubler adds to the mana of other permanents."""
    if boost.enchanted and boost.adds:
        caveat = "Its mana counts from the next turn" + (", in any colour" if boost.chosen else "")
        caveat += (
            "." if boost.of == described("land") else ", whether or not it has the right land to enchant."
        )
        return RampLine(Ramp(boost.adds, ready=False, caveat=caveat))
    if boost.when_making == C and boost.of == described("permanent"):
        tapped = Count("yours", described(ONLY_COLOURLESS))
        caveat = "From the next turn, it counts each permanent that makes only {C}."
        return RampLine(Ramp(yields=(Yield(mana=boost.adds, times=tapped),), caveat=caveat))
    if boost.enchanted or boost.chosen or boost.when_making:
        return RampLine(skipped="It adds to the mana of other permanents.")
    if not boost.adds and boost.of in (described("land"), described("permanent")):
        caveat = "From the next turn, each land's unconditional mana counts again."
        return RampLine(Ramp(yields=(Yield(echoes=max(1, boost.factor - 1)),), caveat=caveat))
    tapped = Count("yours", Description(tuple((*words, SOURCE) for words in boost.of.any_of)))
    caveat = "Its mana counts from the next turn" + ("." if boost.adds else ", as colourless.")
    return RampLine(Ramp(yields=(Yield(mana=boost.adds or (C,), times=tapped),), caveat=caveat))


def _net_mana(ability: Ability, identity: int, opponents: int) -> tuple[tuple[int, ...], str]:
    units, palette, caveat = ability.makes, ability.palette, ""
    if paid := ability.pay.mana_value:
        kinds = sum({unit for unit in units if unit.bit_count() == 1}) or units[0]
        return (kinds,) * (len(units) - paid), "It counts as the mana that it gains, in any of its colours."
    if palette and palette.source == "identity":
        units = tuple(unit & identity for unit in units if unit & identity)
    elif palette and palette.among and palette.among.what == "theirs" and opponents < 2:
        units, caveat = (C,) * len(units), "It depends on one opponent's lands, and counts as colourless."
    elif palette:
        units, caveat = tuple(unit & ANY_COLOUR for unit in units), "It counts as any colour."
    elif len(units) > 1 and ability.mix != "free":
        caveat = "Its mana counts as any mix of colours."
    return units, caveat or ("It counts as ready every turn." if ability.drawback else "")
