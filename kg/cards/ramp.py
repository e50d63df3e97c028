"""Reads ramp: rocks, mana creatures, land searches, extra land drops, rituals, Treasures and land Auras."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from kg.cards.abilities import read_output, read_price, read_search
from kg.cards.card import Face
from kg.cards.reader import ADDS_MANA, read_face
from kg.cards.text import STAGE, mentions, named, number, pattern, rules_lines, sentences, unquoted, whole
from kg.mana.colours import ANY_COLOUR, SNOW, C
from kg.mana.description import described
from kg.mana.ramp import Ramp
from kg.mana.reading import Ability, Boost, Reading

_LAND = r"(?:land|Plains|Island|Swamp|Mountain|Forest)"
_MAKES_MANA = (
    rf"{ADDS_MANA}|[Cc]reates? [^.]*(?:Treasure|Gold|Powerstone) token|\bplay "
    rf"(?:\w+ ){{1,3}}additional lands?"
    rf"|[Ss]earch(?:es)? (?:your|their) library for [^.]*\b{_LAND} cards?[^.]* onto the battlefield"
    r"|[Pp]ut [^.]*\bland cards? [^.]*onto the battlefield|it produces \w+(?: times)? as much"
    r"|\bland cards?[.,] (?:you may )?[Pp]ut (?:it|that card|those land cards) onto the battlefield"
)
_FOR_SOMEONE_ELSE = (
    r"(?:[Ii]ts controller|That player|[Tt]arget opponent|[Ee]ach opponent) (?:may )?(?:search|creates)"
)
_AT_ONCE = (
    r"When(?:ever)? ~ enters(?: or [^,]+)?, (?!if )(.+)|I(?:, I+)* — (.+)|When you cast this spell, (.+)"
)
_TRIGGER = r"((?:When|At the beginning)[^,]*(?:, if [^,]+)?), (.+)|([IV]+(?:, [IV]+)*) — (.+)"
_LEAD_IN = (
    r"^(?:[A-Z][\w' ]+ — )?"
    r"(?:.*?(?:,? then|,? and|^Then|^(?:If|When) [^,]+,|^At the [^,]+,) (?=(?:you (?:may"
    r" )?)?(?:create|put a land|search|add)))?"
)
_RESTRICTED = "Its mana pays only for certain things."
_LATER_LOSS = (
    r"^(?:At the beginning of [^,]+|Whenever a land is tapped for mana), (?:sacrifice (?:~|an? [\w ]*land)"
    r"|return (?:~|it|a land))|^(?:Echo|Cumulative upkeep|Vanishing|Fading)\b"
)
_ADDITIONAL_COST = r"As an additional cost to cast (?:this spell|~), (.+)\."


class _Line(NamedTuple):
    """What one line does, or else why it isn't counted."""

    ramp: Ramp | None = None
    skipped: str = ""
    unread: str = ""


@lru_cache(maxsize=4096)
def read_ramp(face: Face, identity: int = 0, opponents: int = 1) -> Ramp | None:
    """What casting this face does for its caster's mana. None when it doesn't look like ramp.

    `identity` is the commanders' colour identity.
    """
    if face.is_land or not mentions(
        r"[Aa]dd|Treasure|Gold|Powerstone|battlefield|additional|produces", face.reads_as or face.text
    ):
        return None
    every_line = rules_lines(face)
    lines = [line for line in every_line if _is_about_mana(line)]
    if not lines:
        return None
    reading = read_face(face)
    results = list(_from_abilities(face, reading, identity, opponents))
    results += [_read_line(line, face) for line in lines if not _is_ability(line, face, reading)]
    unread = named(next((result.unread for result in results if result.unread), ""), face)
    reason = named(next((result.skipped for result in results if result.skipped), ""), face)
    ramp = _combined([result.ramp for result in results if result.ramp])
    if not ramp:
        return Ramp(skipped=reason or f"Not understood: “{unread}”", unread=unread)
    if reason or unread:
        ramp = _noting(ramp, "Its other way to make mana isn't counted.")._replace(unread=unread)
    return _with_costs(ramp, every_line, reading)


def _is_about_mana(line: str) -> bool:
    mine = " ".join(part + "." for part in sentences(line) if not mentions(_FOR_SOMEONE_ELSE, part))
    return mentions(_MAKES_MANA, mine)


def _is_ability(line: str, face: Face, reading: Reading) -> bool:
    """Whether `read_face` took this line as one of the permanent's own mana abilities."""
    return bool(reading.abilities and read_face(Face("", type_line=face.type_line, text=line)).abilities)


def _noting(ramp: Ramp, caveat: str) -> Ramp:
    return ramp._replace(caveat=f"{ramp.caveat} {caveat}".strip())


def _combined(parts: list[Ramp]) -> Ramp | None:
    """Each field from the first part that sets it."""
    if not parts:
        return None
    fields = zip(Ramp(), *parts, strict=True)
    return Ramp._make(next((value for value in values if value != blank), blank) for blank, *values in fields)


def _with_costs(ramp: Ramp, lines: list[str], reading: Reading) -> Ramp:
    """Take account of what casting and keeping it cost, beyond mana."""
    if reading.entry.toll:
        return Ramp(skipped=f"It makes you {reading.entry.toll.action} something as it enters.")
    for line in lines:
        if extra := whole(_ADDITIONAL_COST, line):
            if extra[1] == "sacrifice a land":
                ramp = ramp._replace(sacrifices=1)
            elif extra[1].startswith("discard"):
                ramp = _noting(ramp, "The discard isn't counted.")
            elif not extra[1].startswith("you may"):
                return Ramp(skipped=f"To cast it you must {extra[1]}.")
        elif mentions(_LATER_LOSS, line) and (ramp.mana or ramp.drops_each_turn):
            ramp = _noting(ramp, "What it costs on later turns isn't counted.")
        elif line.startswith("~ doesn't untap during your untap step") and ramp.mana:
            once = Ramp(
                burst=ramp.mana, caveat="It doesn't untap, so its mana counts once, on the turn it is cast."
            )
            return once if ramp.ready else Ramp(skipped="It doesn't untap.")
    return ramp


def _from_abilities(face: Face, reading: Reading, identity: int, opponents: int) -> Iterator[_Line]:
    ready = not reading.entry.tapped and not face.has_type("Creature")
    best: Ramp | None = None
    for ability in reading.abilities:
        if reason := _why_not(ability):
            yield _Line(skipped=reason)
            continue
        units, caveat = _net_mana(ability, identity, opponents)
        units = tuple(unit | SNOW * face.has_type("Snow") for unit in units)
        if not units:
            yield _Line(skipped="It makes no mana without a commander that has colours.")
        elif ability.sacrifices:
            yield _one_shot(units, ready or not ability.taps, caveat)
        elif best and len(best.mana) == len(units):
            best = best._replace(mana=tuple(old | new for old, new in zip(best.mana, units, strict=True)))
        elif not best or len(units) > len(best.mana):
            best = Ramp(units, ready, caveat=caveat)
    if best:
        yield _Line(best)


def _one_shot(units: tuple[int, ...], ready: bool, caveat: str) -> _Line:
    if not ready:
        return _Line(skipped="It is sacrificed for mana, and not on the turn it is cast.")
    if units == (ANY_COLOUR,):
        return _Line(Ramp(treasures=1, caveat=caveat))
    return _Line(_noting(Ramp(burst=units, caveat=caveat), "It is sacrificed on the turn it is cast."))


def _why_not(ability: Ability) -> str:
    if ability.other_cost:
        return f"Its mana costs “{ability.other_cost}”."
    if ability.removes:
        return f"Its mana takes {ability.removes} counters."
    if ability.needs:
        return f"It makes that mana only if {ability.needs[0].words}."
    if ability.times or (ability.palette and ability.palette.source == "colours"):
        return "Its mana depends on other cards or on counters."
    if ability.only:
        return _RESTRICTED
    if len(ability.makes) <= ability.pay.mana_value:
        return "It changes mana's colour and adds none."
    return "" if ability.taps or ability.sacrifices else "It makes mana without tapping."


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


def _read_line(line: str, face: Face) -> _Line:
    """Work out when a line's effect happens, and then what it is."""
    if drops := whole(
        r"(?:You|Each player) may play (\w+) additional lands? (?:on|during) each of \w+ turns\.", line
    ):
        return _Line(Ramp(drops_each_turn=number(drops[1]) or 1))
    if boosts := read_face(Face("", type_line="Enchantment", text=line)).boosts:
        return _boost(boosts[0])
    if stage := whole(STAGE, line):
        later = _read_line(stage[4], face) if not whole(STAGE, stage[4]) else _Line(unread=line)
        return later if later.unread else _Line(skipped=f"It waits for “{stage[1]}”.")
    if not mentions(_MAKES_MANA, unquoted(line)):
        return _given_away(line)
    if line.startswith("• "):
        return _mode(line[2:], face, line)
    if at_once := whole(_AT_ONCE, line):
        return _now(at_once[1] or at_once[2] or at_once[3], line)
    if trigger := whole(_TRIGGER, line):
        when = f"“{trigger[1]}”" if trigger[1] else f"chapter {trigger[3]}"
        return _later(trigger[2] or trigger[4], f"It waits for {when}.", line)
    if activated := whole(r'([^".]+?): (.+)', line):
        return _activated(activated[1], activated[2], face, line)
    return _Line(unread=line) if face.is_permanent else _now(line, line)


def _mode(effect: str, face: Face, line: str) -> _Line:
    if face.is_permanent or not (chosen := _now(effect, line).ramp):
        return _later(effect, "It is one mode among several.", line)
    return _Line(_noting(chosen, "It is always cast for this mode."))


def _boost(boost: Boost) -> _Line:
    if not boost.enchanted or not boost.adds:
        return _Line(skipped="It adds to the mana of other permanents.")
    caveat = "Its mana counts from the next turn" + (", in any colour" if boost.chosen else "")
    caveat += "." if boost.of == described("land") else ", whether or not it has the right land to enchant."
    return _Line(Ramp(boost.adds, ready=False, caveat=caveat))


def _given_away(line: str) -> _Line:
    """A line that only quotes a mana ability: a gift to other permanents, or a token's."""
    quoted = pattern(r'"([^"]*)"').findall(line)
    ramps = (read_ramp(Face("", type_line="Artifact", text=text)) for text in quoted)
    if any(ramp and not ramp.unread for ramp in ramps):
        whose = "a token that it makes" if mentions(r"[Cc]reate", line) else "other permanents"
        return _Line(skipped=f"The mana comes from {whose}.")
    return _Line(unread=line)


def _activated(cost: str, effect: str, face: Face, line: str) -> _Line:
    price, result = read_price(cost), _now(effect, line)
    at_once = not (price.taps and (face.has_type("Creature") or read_face(face).entry.tapped))
    simple = price.sacrifices and at_once and not (price.other or price.removes or "Activate only" in effect)
    if not result.ramp or not simple or not face.is_permanent:
        return _later(effect, f"It takes an ability that costs “{cost}”.", line)
    if not price.pay.mana_value:
        return result
    paid = result.ramp._replace(activation=price.pay.mana_value)
    return _Line(_noting(paid, "Its ability is paid for, as generic mana, on the turn it is cast."))


def _later(effect: str, reason: str, line: str) -> _Line:
    """An effect that the simulator never brings about. It is still understood only if the effect is."""
    return _Line(unread=line) if _now(effect, line).unread else _Line(skipped=reason)


def _now(effect: str, line: str) -> _Line:
    """An effect that happens as the spell resolves. Sentences that don't bear on mana are passed over."""
    parts: list[Ramp] = []
    before = ""
    for sentence in sentences(effect):
        if lost := whole(r"(?:[Yy]ou may )?[Ss]acrifice (\w+) lands?", sentence):
            if not (lands := number(lost[1])):
                return _Line(unread=line)
            parts.append(Ramp(sacrifices=lands))
        elif mentions(r"^(?:Spend this mana only|This mana can't be spent)", sentence):
            return _Line(skipped=_RESTRICTED)
        elif mentions(_MAKES_MANA, sentence) and not mentions(_FOR_SOMEONE_ELSE, sentence):
            done = _effect(pattern(_LEAD_IN).sub("", sentence))
            if not done.ramp:
                return done if done.skipped else _Line(unread=line)
            if mentions(r"^(?:If|When(?:ever)?|At the|For each) ", sentence) and not _paid_with_land(
                sentence, before
            ):
                return _Line(skipped="It depends on what happens in the game.")
            parts.append(done.ramp)
        before = sentence
    ramp = _combined(parts)
    return _Line(ramp) if ramp and ramp._replace(sacrifices=0) != Ramp() else _Line(unread=line)


def _paid_with_land(sentence: str, before: str) -> bool:
    return sentence.startswith("If you do,") and before.lower().endswith("sacrifice a land")


def _effect(clause: str) -> _Line:
    clause = pattern(r"^[Yy]ou (?:may )?|^Target player (?=creates)").sub("", clause)
    clause = pattern(r"^(?!Target)[A-Z]").sub(lambda first: first[0].lower(), clause)
    if outputs := read_output(clause):
        if outputs[0].times or outputs[0].palette:
            return _Line(skipped="Its mana depends on other cards or on counters.")
        return _Line(Ramp(burst=outputs[0].makes))
    if search := read_search(clause):
        return _Line(Ramp(search=search))
    made = whole(
        r"creates? (?:a \w+ token or )?(\w+) (tapped )?(?:Treasure|Gold) tokens?(?:,? and .*)?", clause
    )
    if made and (amount := number(made[1])):
        return _Line(Ramp(treasures=amount, caveat="Its Treasure counts as untapped." if made[2] else ""))
    if drops := whole(r"play (?:up to )?(\w+) additional lands? this turn", clause):
        return _Line(Ramp(drops_now=number(drops[1]) or 1))
    if put := whole(r"put a (basic )?land card from your hand onto the battlefield( tapped)?", clause):
        return _Line(Ramp(drops_now=1, caveat="It counts as one more land drop." if put[1] or put[2] else ""))
    return _Line()
