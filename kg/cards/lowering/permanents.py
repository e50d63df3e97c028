"""What a face does for mana as a permanent, and what it keeps from untapping."""

from functools import lru_cache

from kg.cards.card import Face
from kg.cards.lowering.abilities import life_lost, made_by, mana_abilities
from kg.cards.lowering.counts import described_by, needs_of, placed
from kg.cards.lowering.entering import entry_of
from kg.cards.lowering.lines import Line, inside, lines_of, own_events, parts_of, quoted_lines
from kg.cards.lowering.searches import fetch_of
from kg.cards.reading import text
from kg.cards.reading.text import mentions, unquoted
from kg.mana.colours import ANY_COLOUR, ANY_TYPE, BASIC_TYPE, mask_of
from kg.mana.description import described
from kg.mana.reading import Ability, Boost, Count, Gift, HowItEnters, Need, NoUntap, Palette, Reading
from kg.oracle.phrases import conditions, lands, qualifiers, refs, zones
from kg.oracle.phrases.abilities import ActivatedAbility, TriggeredAbility
from kg.oracle.phrases.casting.faces import Chapter
from kg.oracle.phrases.casting.mana import ExtraMana
from kg.oracle.phrases.casting.play_rules import CantActivate
from kg.oracle.phrases.statics import characteristics
from kg.oracle.phrases.statics.choices import BeingChosen
from kg.oracle.phrases.statics.combat import MayStayTapped, PlainRule
from kg.oracle.phrases.statics.continuous import Continuous, Describes, StaticAbility
from kg.oracle.phrases.statics.copies import EntersCopying
from kg.oracle.phrases.triggers import Deed, Happens
from kg.oracle.tree import Node

_COPIED_MANA = Ability((ANY_TYPE,), "same", Palette("could produce", Count("yours", described("land"))))


@lru_cache(maxsize=256)
def reading_of(face: Face) -> Reading:
    typed = sum(bit for word, bit in BASIC_TYPE.items() if face.is_land and face.has_type(word))
    reading = Reading((Ability((typed,)),) if typed else ())
    lines = [line for line in lines_of(face) if face.is_permanent and _may_matter(line, face)]
    for line in lines:
        reading = with_line(line, reading) or _set_aside(line, reading, face.is_land)
    if reading.entry.chooses == "basic land type" and face.is_land:
        chosen = Ability((ANY_COLOUR,), "same", Palette("chosen"))
        reading = reading._replace(abilities=(*reading.abilities, chosen))
    extra_life = sum(map(_life_on_tapping, lines))
    hurting = (ability._replace(life=ability.life + extra_life) for ability in reading.abilities)
    return reading._replace(abilities=tuple(dict.fromkeys(hurting)))


def _may_matter(line: Line, face: Face) -> bool:
    return mentions(text.ABOUT_MANA, line.text) or (face.is_land and mentions(text.CHANGES_A_LAND, line.text))


def with_line(line: Line, reading: Reading) -> Reading | None:
    """None if the line isn't understood as bearing on mana."""
    if abilities := mana_abilities(_first_chapter(line)):
        return reading._replace(abilities=reading.abilities + abilities)
    if line.stage:
        return None
    if boost := _boost(line.tree):
        return reading._replace(boosts=(*reading.boosts, boost))
    if entry := entry_of(line, reading.entry):
        return reading._replace(entry=entry)
    if fetch := fetch_of(line):
        return reading._replace(fetch=reading.fetch or fetch)
    if lands.Rangeling() in line.keywords:
        return reading._replace(abilities=(*reading.abilities, Ability((ANY_COLOUR,))))
    match line.tree:
        case StaticAbility(bodies=(body,), after=None) as tree:
            return _static(line, body, tree.before, reading)
        case (
            TriggeredAbility(triggers=(Happens(subjects=(refs.You(),), deeds=(Deed(event="play"),)),)) as tree
        ):
            is_lost = [part.does for part in parts_of(tree.instruction)] == [
                zones.Sacrifice(what=refs.This())
            ]
            return reading._replace(fickle=True) if is_lost else None
    return reading if _life_on_tapping(line) else None


def _first_chapter(line: Line) -> Line:
    """The ability that a Saga gains for good as it enters, or else the line itself."""
    if isinstance(line.tree, Chapter) and line.tree.chapters == (1,):
        match [part.does for part in parts_of(line.tree.instruction)]:
            case [
                Continuous(what=refs.This(), predicates=(characteristics.Gains() as gains,), duration=None)
            ]:
                return next(iter(quoted_lines(gains.abilities)), line)
    return line


def _static(line: Line, body: Node, before: tuple[Node, ...], reading: Reading) -> Reading | None:
    match body, before:
        case Describes(), (conditions.IsIn(what=refs.This(), place=qualifiers.InZone(zone="graveyard")),):
            return reading._replace(buried_gifts=gifts) if (gifts := _gifts(body, ())) else None
        case Describes(), (condition,) if (needs := needs_of(line, condition)) and (
            gifts := _gifts(body, needs)
        ):
            return reading._replace(gifts=reading.gifts + gifts)
        case Describes(), () if gifts := _gifts(body, ()):
            return reading._replace(gifts=reading.gifts + gifts)
        case Describes(predicates=(characteristics.Being(kind=kind, besides=besides),)), () if (
            kind and besides
        ):
            grants = (
                BASIC_TYPE.get(kind.words[0].value) if described_by(body.what) == described("land") else 0
            )
            return reading._replace(grants=reading.grants | grants) if grants else None
        case lands.EveryLandType(what=refs.This(), nonbasic=True), ():  # `words_of` has them
            return reading
        case lands.EveryLandType(nonbasic=False), () if placed(body.what, "yours") == described("land"):
            return reading._replace(grants=ANY_COLOUR)
        case lands.EnterUntapped(), () if of := placed(body.what, "yours"):
            return reading._replace(untapped=of)
    return None


def _gifts(body: Describes, needs: tuple[Need, ...]) -> tuple[Gift, ...]:
    to = placed(body.what, "yours", "others")
    return tuple(Gift(to, one._replace(needs=one.needs + needs)) for one in given(body)) if to else ()


def given(statement: Node) -> list[Ability]:
    """The mana abilities that a statement gives in quotation marks."""
    gains = inside(statement, characteristics.Gains)
    quoted = (line for each in gains for line in quoted_lines(each.abilities))
    return [ability for line in quoted for ability in mana_abilities(line) or ()]


def _boost(tree: Node | None) -> Boost | None:
    if not isinstance(tree, ExtraMana | lands.ExtraManaFor | lands.ProducesMore):
        return None
    if not (of := described_by(tree.what)):
        return None
    if isinstance(tree, lands.ProducesMore):
        return Boost(of, factor=tree.factor)
    boost = Boost(of, enchanted=isinstance(tree.what, refs.Host))
    if not tree.mana:
        return boost
    match made_by(tree.mana):
        case (Ability(times=None, palette=None | Palette(source="chosen")) as one,):
            when = mask_of(tree.made.strip("{}")) if isinstance(tree, lands.ExtraManaFor) else 0
            return boost._replace(adds=one.makes, chosen=bool(one.palette), when_making=when)
    return None


def _life_on_tapping(line: Line) -> int:
    match line.tree:
        case lands.ManaCostsLife(life=life):
            return life
        case TriggeredAbility(condition=None) as tree if own_events(tree) == {"tap"}:
            return sum(life_lost(part) for part in parts_of(tree.instruction) if part.is_bare)
    return 0


def _set_aside(line: Line, reading: Reading, is_land: bool) -> Reading:
    """Note a line that wasn't taken, if it could change the mana."""
    if not is_land:
        matters = mentions(rf'^[^"]*: [^"]*{text.ADDS_MANA}', line.text)
        return reading._replace(unread=(*reading.unread, line.text)) if matters else reading
    bare = unquoted(line.text) if mentions(r"[Cc]reate |boon ", line.text) else line.text
    if not mentions(text.CHANGES_A_LAND, bare) or _is_harmless(line):
        return reading
    if line.nodes(EntersCopying):
        reading = reading._replace(abilities=(_COPIED_MANA,), entry=HowItEnters(tapped=True))
    is_mana = mentions(rf": .*{text.ADDS_MANA}|enters tapped|As ~ enters", bare) or isinstance(
        line.tree, ActivatedAbility
    )
    if line.outline.is_whole and not is_mana:
        return reading._replace(by_hand=(*reading.by_hand, line.text))
    return reading._replace(unread=(*reading.unread, line.text))


def _is_harmless(line: Line) -> bool:
    """Whether a player who leaves it alone loses no mana by it."""
    match line.tree:
        case TriggeredAbility() as tree:
            first = parts_of(tree.instruction)[:1]
            is_offer = bool(first) and first[0].may and first[0].does == zones.Sacrifice(what=refs.This())
            return is_offer or bool(own_events(tree) & {"die", "move"})
        case ActivatedAbility() as tree:
            return any(isinstance(part.does, zones.Destroy) for part in parts_of(tree.instruction)[:1])
        case StaticAbility(bodies=(Describes(what=refs.This(), predicates=(BeingChosen(),)),)):
            return True
        case StaticAbility(bodies=(MayStayTapped() | CantActivate(spares_mana=True),)):
            return True
    return isinstance(line.tree, lands.MayEnterTapped)


def no_untap_of(face: Face) -> NoUntap:
    found = NoUntap()
    for line in lines_of(face):
        for static in line.nodes(StaticAbility) if "n't untap" in line.text and not line.stage else ():
            for body in static.bodies:
                if isinstance(body, Describes) and PlainRule(rule="stays tapped") in body.predicates:
                    found = _kept_tapped(line, body.what, (*static.before, static.after), found)
    return found


def _kept_tapped(line: Line, what: Node, provisos: tuple[Node | None, ...], found: NoUntap) -> NoUntap:
    match what, [each for each in provisos if each]:
        case refs.This(), []:
            return found._replace(itself=True)
        case refs.This(), [conditions.Is(qualifiers=(qualifiers.WithCounters(negated=False) as has,))]:
            return found._replace(counter=has.kind)
        case refs.Host(), []:
            return found._replace(host=True)
        case refs.Every(), []:
            return found._replace(every=described_by(what))
    return found
