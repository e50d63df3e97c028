"""Reads ramp: rocks, mana creatures, land searches, extra land drops, rituals, Treasures and triggers."""

from functools import lru_cache

from kg.cards.card import Face
from kg.cards.ramp.effects import BONUS, FOR_SOMEONE_ELSE, MAKES_MANA, SPARE, RampLine, combined, read_effect
from kg.cards.ramp.opponents import read_opposed
from kg.cards.ramp.tapping import added_mana, given_mana, own_mana
from kg.cards.ramp.timing import Timing, fed, read_chapters, read_trigger, scheduled
from kg.cards.reading.abilities import read_price
from kg.cards.reading.reader import read_face
from kg.cards.reading.text import (
    STAGE,
    mentions,
    named,
    number,
    pattern,
    rules_lines,
    sentences,
    unquoted,
    whole,
)
from kg.cards.reading.words import words_of
from kg.mana.description import described
from kg.mana.land import NO_LIMIT
from kg.mana.ramp import Ramp, Yield
from kg.mana.reading import Count, Need, Reading, Toll

_MAY_BE_RAMP = (
    r"[Aa]dd|Treasure|Gold|Powerstone|Lander|Eldrazi S|battlefield|additional|produces|ntap|irebend"
    r"|number of lands"
)
_EVERY_LAND = 7  # as many as a hand holds
_AT_ONCE = r"When(?:ever)? ~ enters(?: or [^,]+)?, (?!if )(.+)|I — (.+)|When you cast this spell, (.+)"
_TRIGGER = r"((?:When|At the beginning)[^,]*(?:, if [^,]+)?), (.+)|([IV]+(?:, [IV]+)*) — (.+)"
_LATER_LOSS = (
    r"^(?:At the beginning of [^,]+|Whenever a land is tapped for mana), (?:sacrifice (?:~|an? [\w ]*land)"
    r"|return (?:~|it|a land))|^(?:Echo|Cumulative upkeep|Vanishing|Fading)\b"
)
_ORDEAL = r"^Whenever enchanted creature attacks, put a .* if it has three or more .* sacrifice ~"
_ADDITIONAL_COST = r"As an additional cost to cast (?:this spell|~), (.+)\."


@lru_cache(maxsize=4096)
def read_ramp(face: Face, identity: int = 0, opponents: int = 1) -> Ramp | None:
    """What casting this face does for its caster's mana. None when it doesn't look like ramp.

    `identity` is the commanders' colour identity.
    """
    if face.is_land or not mentions(_MAY_BE_RAMP, face.reads_as or face.text):
        return None
    every_line = rules_lines(face)
    lines = [line for line in _with_modes(every_line, face) if _is_about_mana(line)]
    if not lines:
        return None
    reading = read_face(face)
    results = list(own_mana(face, reading, identity, opponents))
    others = [line for line in lines if not _is_ability(line, face, reading)]
    results += [read_opposed(line, opponents) or _read_line(line, face) for line in others]
    unread = named(next((result.unread for result in results if result.unread), ""), face)
    reason = named(next((result.skipped for result in results if result.skipped), ""), face)
    parts = [result.ramp for result in results if result.ramp]
    cast = [part for part in parts if part.from_hand is None]
    ramp = combined(cast or parts[:1])
    if not ramp:
        return Ramp(skipped=reason or f"Not understood: “{unread}”", unread=unread)
    if reason or unread or 0 < len(cast) < len(parts):
        ramp = ramp.noting("Its other way to make mana isn't counted.")._replace(unread=unread)
    return _with_costs(ramp, every_line, reading, face) if cast else ramp


def _with_modes(lines: list[str], face: Face) -> list[str]:
    """Each of a permanent's modes, marked with "•", after the trigger or the cost that offers it."""
    joined, lead = [], ""
    for line in lines:
        if face.is_permanent and (found := whole(r"(.+[,:] )choose [^,]+ —", line)):
            lead = found[1]
        elif lead and (mode := whole(r"• (?:[\w' !-]+ — )?(.+)", line)):
            joined.append(f"• {lead}{mode[1]}")
        else:
            joined.append(line)
    return joined


def _is_about_mana(line: str) -> bool:
    mine = " ".join(part + "." for part in sentences(line) if not mentions(FOR_SOMEONE_ELSE, part))
    return mentions(MAKES_MANA, mine)


def _is_ability(line: str, face: Face, reading: Reading) -> bool:
    """Whether `read_face` took this line as one of the permanent's own mana abilities."""
    return bool(reading.abilities and read_face(Face("", type_line=face.type_line, text=line)).abilities)


def _with_costs(ramp: Ramp, lines: list[str], reading: Reading, face: Face) -> Ramp:
    """Take account of what casting and keeping it cost, beyond mana."""
    if toll := reading.entry.toll:
        if toll != Toll("discard", 1, described("land")) or not ramp.mana or face.mana_cost != "{0}":
            return Ramp(skipped=f"It makes you {toll.action} something as it enters.")
        ramp = ramp._replace(pitch="land").noting("It is cast once the hand has two lands.")
    for line in lines:
        if extra := whole(_ADDITIONAL_COST, line):
            if extra[1] == "sacrifice a land":
                ramp = ramp._replace(sacrifices=1)
            elif extra[1] == "sacrifice a creature" and ramp.burst:
                eaten = Yield(first=0, last=0, mana=ramp.burst, sacrifices=described("creature"))
                caveat = (
                    "It takes your cheapest creature that is neither ramp nor a commander, if you have one."
                )
                ramp = ramp._replace(burst=(), yields=(eaten,)).noting(caveat)
            elif extra[1].startswith("discard"):
                ramp = ramp.noting("The discard isn't counted.")
            elif not extra[1].startswith("you may"):
                return Ramp(skipped=f"To cast it you must {extra[1]}.")
        elif line.startswith("Equip") and any(
            mentions(r"[Ee]quipped", one) for one in lines if _is_about_mana(one)
        ):
            if equip := whole(r"Equip \{(\d)\}", line):
                ramp = ramp._replace(activation=int(equip[1])).noting("Its equip cost is paid as it is cast.")
            elif not line.startswith("Equipped"):
                return Ramp(skipped=f"It needs “{line}”.")
        elif mentions(_LATER_LOSS, line) and (ramp.mana or ramp.drops_each_turn or ramp.yields):
            ramp = ramp.noting("What it costs on later turns isn't counted.")
        elif line.startswith("~ doesn't untap during your untap step") and (ramp.mana or ramp.yields):
            once = Ramp(
                burst=ramp.mana, caveat="It doesn't untap, so its mana counts once, on the turn it is cast."
            )
            return once if ramp.ready and ramp.mana else Ramp(skipped="It doesn't untap.")
    return ramp


def _read_line(line: str, face: Face) -> RampLine:
    """Work out when a line's effect happens, and then what it is."""
    if line.startswith("• "):
        mode = _read_line(line[2:], face)
        return mode._replace(ramp=mode.ramp and mode.ramp.noting("This mode is always chosen."))
    if stage := whole(STAGE, line):
        later = _read_line(stage[4], face) if not whole(STAGE, stage[4]) else RampLine(unread=line)
        return later if later.unread else RampLine(skipped=f"It waits for “{stage[1]}”.")
    if static := _static(line, face):
        return static
    if not face.is_permanent and mentions(BONUS, line) and line != rules_lines(face)[0]:
        return RampLine(skipped="It makes more only on a condition.")
    if not mentions(MAKES_MANA, unquoted(line)) and ", Target land gains" not in line:
        return _given_away(line, face)
    if at_once := whole(_AT_ONCE, line):
        return read_effect(at_once[1] or at_once[2] or at_once[3], line)
    if trigger := whole(_TRIGGER, line):
        return _triggered(trigger[1] or "", trigger[3] or "", trigger[2] or trigger[4], face, line)
    if activated := whole(r'([^".]+?): (.+)', line):
        return _activated(activated[1], activated[2], face, line)
    if whole(r"If you would create .*Treasure token.*, instead create .*", line):
        return RampLine(skipped="It adds to the tokens that other cards make.")
    return RampLine(unread=line) if face.is_permanent else read_effect(line, line)


def _static(line: str, face: Face) -> RampLine | None:
    if drops := whole(
        r"(?:You|Each player) may play (\w+) additional lands? (?:on|during) each of \w+ turns\.", line
    ):
        return RampLine(Ramp(drops_each_turn=number(drops[1]) or 1))
    if line == "You may play any number of lands on each of your turns.":
        return RampLine(Ramp(drops_each_turn=_EVERY_LAND, caveat="That stands for any number of them."))
    if bending := whole(r"(?:[\w ]+, )*[Ff]irebending (\d)(?:, [\w ]+)*", line):
        attack = read_trigger("Whenever ~ attacks", face)
        return scheduled(attack, f"add {'{R}' * int(bending[1])}", line) if attack else None
    if "When ~ enters, you become the monarch." in rules_lines(face):  # nothing attacks a goldfish player
        line = line.replace(" while you're the monarch", "")
    reading = read_face(Face("", type_line="Enchantment", text=line))
    if not face.is_permanent:
        return None
    if reading.boosts:
        return added_mana(reading.boosts[0])
    return given_mana(reading.gifts[0], face) if reading.gifts else None


def _triggered(trigger: str, chapters: str, effect: str, face: Face, line: str) -> RampLine:
    timing = read_trigger(trigger, face) if trigger else read_chapters(chapters)
    adapt = next(filter(None, (whole(r"(\S+): Adapt \d\.", other) for other in rules_lines(face))), None)
    if adapt and trigger == "Whenever one or more +1/+1 counters are put on ~":
        timing = Timing((Yield("spare", first=0, last=1, price=read_price(adapt[1]).pay.mana_value),), SPARE)
    if trigger == "When you sacrifice ~" and any(mentions(_ORDEAL, other) for other in rules_lines(face)):
        third = Yield(first=2, last=2, need=Need(Count("yours", described("creature nondefender"))))
        timing = Timing((third,), "Its creature is taken to attack every turn, from the turn it is cast.")
    if timing:
        return scheduled(timing, effect, line)
    return _later(effect, f"It waits for {f'“{trigger}”' if trigger else f'chapter {chapters}'}.", line)


def _given_away(line: str, face: Face) -> RampLine:
    """A line that only quotes a mana ability: a gift to other permanents, or a token's."""
    quoted = pattern(r'"([^"]*)"').findall(line)
    if lent := _lent(line, face):
        return lent
    at_once = whole(_AT_ONCE, line)
    made = at_once and whole(
        r"[Cc]reate an? (\d)/\d [\w ]+ creature token with \"(.+)\"", at_once[1] or at_once[2] or ""
    )
    if made:
        token = read_ramp(Face("", type_line="Token Creature", text=made[2], power=made[1]))
        if token and not token.skipped and not token.unread:
            return RampLine(token)
    ramps = (read_ramp(Face("", type_line="Artifact", text=text)) for text in quoted)
    if any(ramp and not ramp.unread for ramp in ramps):
        whose = (
            "a token that it makes"
            if mentions(r"[Cc]reate [^\"]*token[^\"]*\"", line)
            else "other permanents"
        )
        return RampLine(skipped=f"The mana comes from {whose}.")
    return RampLine(unread=line)


def _lent(line: str, face: Face) -> RampLine | None:
    """An ability that it lends to the creature that wears it, to your lands, or for a Saga's chapters."""
    if line == 'Lands you control have "{T}: Create a Treasure token."':
        saving = Yield("spare", first=0, treasures=1, price=1)
        return RampLine(Ramp(yields=(saving,), caveat="One mana left over each turn becomes a Treasure."))
    if worn := whole(r'(Enchanted|Equipped) creature (?:gets \S+ and )?has "(.+)"', line):
        if worn[2].startswith("Whenever ~ attacks"):
            return _read_line(worn[2].replace("~", f"{worn[1].lower()} creature", 1), face)
        gifts = read_face(
            Face("", type_line="Enchantment", text=f'Creatures you control have "{worn[2]}"')
        ).gifts
        return _limited(given_mana(gifts[0], face), most=1) if gifts else None
    if sung := whole(r'I, II — Until your next turn, (creatures you control) gain (".+")', line):
        gifts = read_face(Face("", type_line="Enchantment", text=f"{sung[1]} have {sung[2]}")).gifts
        return _limited(given_mana(gifts[0], face), last=1) if gifts else None
    return None


def _limited(given: RampLine, most: int = NO_LIMIT, last: int = NO_LIMIT) -> RampLine:
    if not given.ramp:
        return given
    yields = tuple(one._replace(most=most, last=last) for one in given.ramp.yields)
    return RampLine(given.ramp._replace(yields=yields))


def _activated(cost: str, effect: str, face: Face, line: str) -> RampLine:
    price, result = read_price(cost), read_effect(effect, line)
    is_sick = face.has_type("Creature") and "haste" not in words_of(face)
    at_once = not (price.taps and (is_sick or read_face(face).entry.tapped))
    is_gated = mentions(r"Activate only (?!as a sorcery\.|during your turn\.)", effect)
    left_out = _later(effect, f"It takes an ability that costs “{cost}”.", line)
    if not result.ramp or is_gated or price.pay.xs:
        return left_out
    if price.other == "Discard ~" and not result.ramp.yields:
        caveat = "It is discarded for this when the mana would otherwise go unspent."
        return RampLine(result.ramp._replace(from_hand=price.pay).noting(caveat))
    if not face.is_permanent:
        return left_out
    if whole(r"\+\d|0", cost):
        return scheduled(Timing((Yield(first=0),), "This ability is used every turn."), effect, line)
    if price.other:
        feeding = fed(Timing((Yield(),)), price.other)
        is_free = not (price.pay.mana_value or price.sacrifices or price.removes)
        return scheduled(feeding, effect, line) if feeding and is_free else left_out
    if price.sacrifices and at_once and not price.removes:
        paid = result.ramp._replace(activation=price.pay.mana_value, leaves=True)
        caveat = "Its ability is paid for, as generic mana, on the turn it is cast."
        return RampLine(paid.noting(caveat) if paid.activation else paid)
    if price.taps and not (price.pay.mana_value or price.sacrifices or price.removes):
        return scheduled(Timing((Yield(first=int(not at_once)),)), effect, line)
    uses = _uses(price.removes, price.sacrifices, effect, face)
    if not uses or not price.pay.mana_value or not (result.ramp.search or result.ramp.treasures):
        return left_out
    spare = Yield("spare", first=int(not at_once), last=uses, price=price.pay.mana_value)
    return scheduled(Timing((spare,), SPARE), effect, line)


def _uses(removes: str, sacrifices: bool, effect: str, face: Face) -> int:
    """How often an ability that costs mana can be used."""
    if removes:
        entry = read_face(face).entry
        return entry.counters if entry.counter == removes else 0
    once = sacrifices or "gains control of ~" in effect or "Exhaust" in face.text
    return 1 if once else NO_LIMIT


def _later(effect: str, reason: str, line: str) -> RampLine:
    """An effect that the simulator never brings about. It is still understood only if the effect is."""
    return RampLine(skipped=reason, unread=read_effect(effect, line).unread)
