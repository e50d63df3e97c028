"""Reads an effect that makes mana, whenever it happens: "create a Treasure token", "add {R}{R}"."""

from typing import NamedTuple

from kg.cards.reading.abilities import read_output, read_search
from kg.cards.reading.reader import ADDS_MANA
from kg.cards.reading.text import mentions, number, pattern, sentences, whole
from kg.mana.colours import C
from kg.mana.description import described
from kg.mana.land import NO_LIMIT
from kg.mana.ramp import CRACKED, Ramp, Yield
from kg.mana.reading import Count, Fetch

_LAND = r"(?:land|Plains|Island|Swamp|Mountain|Forest)"
MAKES_MANA = (
    rf"{ADDS_MANA}|[Cc]reates? [^.]*(?:Treasure|Gold|Powerstone|Lander|Eldrazi S\w+ creature) token"
    r"|\bplay (?:\w+ ){1,3}additional lands?|\bplay any number of lands|(?:^|, )[Ff]irebending \w"
    rf"|[Ss]earch(?:es)? (?:your|their) library for [^.]*\b{_LAND} cards?[^.]* onto the battlefield"
    r"|[Pp]ut [^.]*\bland cards? [^.]*onto the battlefield|it produces \w+(?: times)? as much"
    r"|\bland cards?[.,] (?:you may )?[Pp]ut (?:it|that card|those land cards) onto the battlefield"
    r"|[Rr]eturns? [^.]*\bland cards? from \w+ graveyard to the battlefield"
    rf"|[Uu]ntap (?!that )(?:up to \w+ |\w+ )?(?:target )?{_LAND}s?\b(?! creature)"
    r"|(?:^|\{T\}: )Untap (?:another )?target permanent(?:\.|$)"
)
FOR_SOMEONE_ELSE = (
    r"(?:[Ii]ts controller|That player|[Tt]arget opponent|[Ee]ach opponent) (?:may )?(?:search|creates)"
)
RESTRICTED = "Its mana pays only for certain things."
SPARE = "It is paid for with mana left over at the end of a turn, of any colour."
LANDS = Count("yours", described("land"))
_LEAD_IN = (
    r"^(?:[A-Z][\w' ]+ — )?"
    r"(?:.*?(?:,? then|,? and|^Then|^(?:If|When) [^,]+,|^At the [^,]+,) (?=(?:you (?:may"
    r" )?)?(?:create|put a land|search|add|untap|return)))?"
)
BONUS = (
    r"^If .+, instead (?:search|add)|^(?:Add|If) .+ instead(?: if|$)"
    r"|^For each opponent who|^If [\w ]+ was kicked"
)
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


def read_effect(effect: str, line: str) -> RampLine:
    """An effect as it resolves. Sentences that don't bear on mana are passed over."""
    parts: list[Ramp] = []
    before, has_bonus = "", False
    if lent := whole(r'Target land gains "\{T\}: Add \{\w\}((?:\{\w\})+)" until end of turn\.', effect):
        effect = f"Add {lent[1]}."  # beyond the one mana that the land makes anyway
    for sentence in sentences(pattern(r"(?<=tokens)\. (?:It has|They have) \".*").sub("", effect)):
        if lost := whole(r"(?:[Yy]ou may )?[Ss]acrifice (\w+) lands?", sentence):
            if not (lands := number(lost[1])):
                return RampLine(unread=line)
            parts.append(Ramp(sacrifices=lands))
        elif mentions(r"^(?:Spend this mana only|This mana can't be spent)", sentence):
            return RampLine(skipped=RESTRICTED)
        elif parts and mentions(BONUS, sentence):
            has_bonus = True
        elif mentions(MAKES_MANA, sentence) and not mentions(FOR_SOMEONE_ELSE, sentence):
            clause, twins = pattern(r", then add \S+ for each card named ~ .*").subn("", sentence)
            has_bonus |= bool(twins)
            done = _clause(pattern(_LEAD_IN).sub("", clause), effect)
            if not done.ramp:
                return done if done.skipped else _out_of_reach(sentence, line)
            if mentions(r"^(?:If|Then if|When(?:ever)?|At the|For each) ", sentence) and not (
                sentence.startswith("If you do,") and before.lower().endswith("sacrifice a land")
            ):
                return RampLine(skipped="It depends on what happens in the game.")
            parts.append(done.ramp)
        before = sentence
    ramp = combined(parts)
    if not ramp or ramp._replace(sacrifices=0) == Ramp():
        return _out_of_reach(effect, line)
    if mentions(r"^Counter target|^\w+ target \w+ an opponent controls", effect):
        return RampLine(skipped="It needs an opponent's card as its target.")
    return RampLine(ramp.noting("What it sometimes adds to that isn't counted.") if has_bonus else ramp)


def combined(parts: list[Ramp]) -> Ramp | None:
    """Every part's yields and caveats, and each other field from the first part that sets it."""
    if not parts:
        return None
    fields = zip(Ramp(), *parts, strict=True)
    ramp = Ramp._make(next((value for value in values if value != blank), blank) for blank, *values in fields)
    for part in parts:
        ramp = ramp.noting(part.caveat)
    return ramp._replace(yields=tuple(one for part in parts for one in part.yields))


def _out_of_reach(text: str, line: str) -> RampLine:
    """An effect that wasn't read, with the reason if it names something that a goldfish game hasn't."""
    reason = next((reason for source, reason in _OUT_OF_REACH if mentions(source, text)), "")
    return RampLine(skipped=reason, unread=line)


def _clause(clause: str, effect: str) -> RampLine:
    clause = pattern(
        r"^[Yy]ou (?:may )?|^Each player may (?=put)|^(?:Target|[Tt]hat attacking) player (?=creates)"
    ).sub("", clause)
    clause = pattern(r"^(?!Target)[A-Z]").sub(lambda first: first[0].lower(), clause)
    if whole(r"put those land cards onto the battlefield tapped and the rest on the bottom.*", clause):
        return _revealed(effect)
    if outputs := read_output(clause):
        if outputs[0].times or outputs[0].palette:
            return RampLine(skipped="Its mana depends on other cards or on counters.")
        mixed = len(outputs[0].makes) > 1 and outputs[0].mix != "free"
        return RampLine(Ramp(burst=outputs[0].makes, caveat="Its mana counts as any mix of colours." * mixed))
    if search := read_search(clause) or read_search(f"{clause}, then shuffle"):
        return RampLine(Ramp(search=search))
    return RampLine(
        _tokens(clause, effect) or _land_drops(clause) or _untapping(clause) or _returning(clause)
    )


def _revealed(effect: str) -> RampLine:
    until = pattern(r"^Reveal cards from the top of your library until you reveal (\w+) land").match(effect)
    if not until or not (lands := number(until[1])):
        return RampLine()
    search = Fetch(described("basic land"), True, lands)
    return RampLine(Ramp(search=search, caveat="The lands that it reveals count as basics of your choice."))


def _tokens(clause: str, effect: str) -> Ramp | None:
    if whole(r"create a number of Treasure tokens equal to the other result", clause):
        sides = pattern(r"^Roll two d(\d\d?) and choose one").match(effect)
        if not sides or int(sides[1]) < 2:
            return None
        return Ramp(treasures=int(sides[1]) // 2, caveat="Its roll counts as half the die's sides.")
    made = whole(
        r"creates? (?:a \w+ token or )?(\w+) (tapped )?(?:0/1 |1/1 )?(?:colorless )?"
        r"(Treasure|Gold|Powerstone|Lander|Eldrazi S\w+ creature) tokens?(?:,? and .*| with \".*)?",
        clause,
    )
    if not made or not (amount := number(made[1])):
        return None
    if made[3] == "Lander":
        search = Fetch(described("basic land"), tapped=True)
        return Ramp(yields=(Yield("spare", first=0, last=amount, search=search, price=2),), caveat=SPARE)
    if made[3] == "Powerstone":
        return Ramp(yields=(Yield(first=int(bool(made[2])), mana=(C,) * amount, only=described("artifact")),))
    if made[3].startswith("Eldrazi"):
        return Ramp(treasures=amount, caveat="Each Eldrazi counts as a Treasure, though it makes only {C}.")
    return Ramp(treasures=amount, caveat="Its Treasure counts as untapped." if made[2] else "")


def _land_drops(clause: str) -> Ramp | None:
    if drops := whole(r"play (?:up to )?(\w+) additional lands? this turn", clause):
        return Ramp(drops_now=number(drops[1]) or 1)
    put = whole(
        r"put a (basic )?land card from (?:your|their) hand onto the battlefield( tapped)?"
        r"(?:, then each .*)?",
        clause,
    )
    return put and Ramp(drops_now=1, caveat="It counts as one more land drop." if put[1] or put[2] else "")


def _returning(clause: str) -> Ramp | None:
    """A fetchland that comes back is cracked again, so the graveyard keeps its count."""
    found = whole(
        r"(?:return|put) (all|a|target|up to \w+ target) land cards? from (?:your|a) graveyard"
        r" (?:on)?to the battlefield(?: tapped| under your control)?",
        clause,
    )
    if not found:
        return None
    most = NO_LIMIT if found[1] == "all" else number(found[1].split()[2]) if " " in found[1] else 1
    if not most:
        return None
    search = Fetch(described("basic land"), tapped=True)
    caveat = "Only your cracked fetchlands count as being in the graveyard, and each finds a tapped basic."
    return Ramp(yields=(Yield(first=0, last=0, search=search, times=CRACKED, most=most),), caveat=caveat)


def _untapping(clause: str) -> Ramp | None:
    if clause == "untap all lands you control":
        return Ramp(yields=(Yield(first=0, last=0, echoes=1),))
    found = whole(rf"untap (?:up to )?(?:(\w+) )??(?:another )?(?:target )?({_LAND}|permanent)s?", clause)
    if not found or not (amount := number(found[1] or "a")):
        return None
    lands = LANDS if found[2] == "permanent" else Count("yours", described(found[2].lower()))
    untaps = Yield(first=0, last=0, mana=(C,), times=lands, most=amount)
    return Ramp(yields=(untaps,), caveat="A land that it untaps counts as one colourless mana.")
