"""Ramp: rocks, mana creatures, land searches, extra land drops, rituals, Treasures and triggers."""

from kg.cards.card import Face
from kg.cards.lowering.abilities import mana_abilities, plain_cost, price_of, unstaged
from kg.cards.lowering.counts import described_by, fixed, how_many, placed
from kg.cards.lowering.lines import (
    Line,
    Part,
    inside,
    line_from,
    lines_of,
    own_events,
    parts_of,
    quoted_lines,
)
from kg.cards.lowering.permanents import given, no_untap_of, reading_of, with_line
from kg.cards.lowering.ramp.effects import SPARE, RampLine, combined, effect_of, is_bonus
from kg.cards.lowering.ramp.opponents import opposed
from kg.cards.lowering.ramp.tapping import added_mana, given_mana, own_mana, sacrificed_for
from kg.cards.lowering.ramp.timing import Timing, chapter_timing, fed, scheduled, timing_of
from kg.cards.reading.text import FOR_SOMEONE_ELSE, MAKES_MANA, mentions, named, unquoted
from kg.cards.reading.words import words_of
from kg.mana.description import described
from kg.mana.land import NO_LIMIT
from kg.mana.ramp import Ramp, Yield
from kg.mana.reading import Gift, Reading, Toll
from kg.oracle.outline import plain_text
from kg.oracle.phrases import costs, lands, refs
from kg.oracle.phrases.abilities import ActivatedAbility, Quoted, TriggeredAbility
from kg.oracle.phrases.casting.faces import Chapter
from kg.oracle.phrases.casting.own_costs import AdditionalCost
from kg.oracle.phrases.casting.play_rules import MoreLands
from kg.oracle.phrases.mechanics.keywords import BuiltKeyword
from kg.oracle.phrases.statics.continuous import Describes, StaticAbility
from kg.oracle.phrases.statics.keywords import Equip
from kg.oracle.phrases.tokens import Create, Token
from kg.oracle.phrases.triggers import Deed, Happens
from kg.oracle.tree import Instruction, Node

_EVERY_LAND = 7  # as many as a hand holds
# Cues for a line that takes mana back, and for one that only multiplies tokens. Neither is counted.
_LATER_LOSS = (
    r"^(?:At the beginning of [^,]+|Whenever a land is tapped for mana), (?:sacrifice (?:~|an? [\w ]*land)"
    r"|return (?:~|it|a land))|^(?:Echo|Cumulative upkeep|Vanishing|Fading)\b"
)
_MORE_TOKENS = r"^If you would create .*Treasure token.*, instead create "
_CAST = Happens(subjects=(refs.You(),), deeds=(Deed(event="cast", what=refs.This()),))
_ANY_TIME = (costs.Only(sorcery=True), costs.Only(timing=costs.PartOfTurn(whose="yours")))


def ramp_of(face: Face, identity: int = 0, opponents: int = 1) -> Ramp | None:
    choices = (each for line in lines_of(face) for each in line.modes() or [line])
    if face.is_land or not (lines := [line for line in choices if _is_about_mana(line)]):
        return None
    reading = reading_of(face)
    results = list(own_mana(face, reading, identity, opponents))
    others = [line for line in lines if not (reading.abilities and mana_abilities(line))]
    results += [_noted(line, opposed(line, opponents) or _line(line, face)) for line in others]
    unread = named(next((result.unread for result in results if result.unread), ""), face)
    reason = named(next((result.skipped for result in results if result.skipped), ""), face)
    parts = [result.ramp for result in results if result.ramp]
    cast = [part for part in parts if part.from_hand is None]
    ramp = combined(cast or parts[:1])
    if not ramp:
        return Ramp(skipped=reason or f"Not understood: “{unread}”", unread=unread)
    if reason or unread or 0 < len(cast) < len(parts):
        ramp = ramp.noting("Its other way to make mana isn't counted.")._replace(unread=unread)
    return _with_costs(ramp, lines, reading, face) if cast else ramp


def _noted(line: Line, done: RampLine) -> RampLine:
    return (
        done._replace(ramp=done.ramp.noting("This mode is always chosen."))
        if line.is_mode and done.ramp
        else done
    )


def _is_about_mana(line: Line) -> bool:
    mine = (part for part in line.text.split(". ") if not mentions(FOR_SOMEONE_ELSE, part))
    return mentions(MAKES_MANA, ". ".join(mine))


def _with_costs(ramp: Ramp, making: list[Line], reading: Reading, face: Face) -> Ramp:
    """Take account of what casting and keeping it cost, beyond mana."""
    if toll := reading.entry.toll:
        if toll != Toll("discard", 1, described("land")) or not ramp.mana or face.mana_cost != "{0}":
            return Ramp(skipped=f"It makes you {toll.action} something as it enters.")
        ramp = ramp._replace(pitch="land").noting("It is cast once the hand has two lands.")
    if (ramp.mana or ramp.yields) and no_untap_of(face).itself:
        once = Ramp(
            burst=ramp.mana, caveat="It doesn't untap, so its mana counts once, on the turn it is cast."
        )
        return once if ramp.ready and ramp.mana else Ramp(skipped="It doesn't untap.")
    is_worn = any("equipped" in line.tokens.words for line in making)
    for line in lines_of(face):
        if line.text.startswith("As an additional cost"):
            ramp = _with_additional_cost(ramp, line)
        elif is_worn and line.tokens.words[0] == "equip":
            ramp = _with_equip(ramp, line)
        elif mentions(_LATER_LOSS, line.text) and (ramp.mana or ramp.drops_each_turn or ramp.yields):
            ramp = ramp.noting("What it costs on later turns isn't counted.")
        if ramp.skipped:
            break
    return ramp


def _with_additional_cost(ramp: Ramp, line: Line) -> Ramp:
    words = line.text.partition(", ")[2].removesuffix(".")
    match (
        line.nodes(costs.ObjectCost) if isinstance(line.tree, AdditionalCost) and " or " not in words else []
    ):
        case _ if words.startswith("you may"):
            return ramp
        case _ if words.startswith("discard"):
            return ramp.noting("The discard isn't counted.")
        case [costs.ObjectCost(verb="sacrificed", what=what)] if how_many(what) == 1:
            if described_by(what) == described("land"):
                return ramp._replace(sacrifices=1)
            if described_by(what) == described("creature") and ramp.burst:
                eaten = Yield(first=0, last=0, mana=ramp.burst, sacrifices=described("creature"))
                caveat = (
                    "It takes your cheapest creature that is neither ramp nor a commander, if you have one."
                )
                return ramp._replace(burst=(), yields=(eaten,)).noting(caveat)
    return Ramp(skipped=f"To cast it you must {words}.")


def _with_equip(ramp: Ramp, line: Line) -> Ramp:
    match line.keywords:
        case (Equip(costs=(costs.ManaCost(mana=mana),), kind=None),) if (pay := plain_cost(mana)) is not None:
            if not pay.pips:
                return ramp._replace(activation=pay.generic).noting("Its equip cost is paid as it is cast.")
    return Ramp(skipped=f"It needs “{line.text}”.")


def _line(line: Line, face: Face) -> RampLine:
    tree, stage = unstaged(line)
    tree = tree.ability if isinstance(tree, costs.SpecialAbility) else tree
    done = _ability(line, tree, face)
    return RampLine(skipped=f"It waits for “{stage.name}”.") if stage and not done.unread else done


def _ability(line: Line, tree: Node | None, face: Face) -> RampLine:
    """Work out when a line's effect happens, and then what it is."""
    if static := face.is_permanent and _static(line, tree, face):
        return static
    parts = parts_of(getattr(tree, "instruction", tree))
    if isinstance(tree, Instruction) and parts and is_bonus(parts[0]) and line is not lines_of(face)[0]:
        return RampLine(skipped="It makes more only on a condition.")
    if not mentions(MAKES_MANA, unquoted(line.text)) and not effect_of(line, parts).ramp:
        return _given_away(line, tree, parts, face)
    match tree:
        case _ if _is_at_once(tree):
            return effect_of(line, parts)
        case Chapter():
            return scheduled(chapter_timing(tree.chapters), line, parts)
        case TriggeredAbility():
            return _triggered(line, tree, face)
        case ActivatedAbility():
            return _activated(line, tree, face)
    if mentions(_MORE_TOKENS, line.text):
        return RampLine(skipped="It adds to the tokens that other cards make.")
    return RampLine(unread=line.text) if face.is_permanent else effect_of(line, parts)


def _is_at_once(tree: Node | None) -> bool:
    if isinstance(tree, TriggeredAbility):
        return not tree.condition and ("enter" in own_events(tree) or tree.triggers[0] == _CAST)
    return isinstance(tree, Chapter) and tree.chapters == (1,)


def _static(line: Line, tree: Node | None, face: Face) -> RampLine | None:
    match tree:
        case StaticAbility(
            bodies=(MoreLands(who=refs.You() | refs.EveryPlayer(opponents=False)) as more,),
            before=(),
            after=None,
        ):
            return RampLine(Ramp(drops_each_turn=more.amount))
        case StaticAbility(bodies=(lands.AnyNumberOfLands(),), before=(), after=None):
            return RampLine(Ramp(drops_each_turn=_EVERY_LAND, caveat="That stands for any number of them."))
    for keyword in line.keywords:
        if (
            isinstance(keyword, BuiltKeyword)
            and keyword.name == "firebending"
            and (red := fixed(keyword.amount))
        ):
            attack = line_from(f"Whenever ~ attacks, add {'{R}' * red}.")  # 702.189a
            return _ability(attack, attack.tree, face)
    if any(each.text == "When ~ enters, you become the monarch." for each in lines_of(face)):
        line = line_from(
            line.text.replace(" while you're the monarch", "")
        )  # nothing attacks a goldfish player
    reading = with_line(line, Reading()) or Reading()
    if reading.boosts:
        return added_mana(reading.boosts[0])
    return given_mana(reading.gifts[0], face) if reading.gifts else None


def _triggered(line: Line, tree: TriggeredAbility, face: Face) -> RampLine:
    timing, parts = timing_of(line, tree, face), parts_of(tree.instruction)
    match tree.triggers, tree.condition:
        case (Happens(deeds=(Deed(event="put counters", what=refs.This(), kind="+1/+1"),)),), None:
            timing = _on_adapting(face)
    if timing:
        return scheduled(timing, line, parts)
    return _later(line, parts, f"It waits for “{line.outline.words_before(tree.instruction)}”.")


def _on_adapting(face: Face) -> Timing | None:
    for line in lines_of(face):
        if "adapt" in line.tokens.words and isinstance(line.tree, ActivatedAbility):
            price = price_of(line, line.tree.costs).pay.mana_value
            return Timing((Yield("spare", first=0, last=1, price=price),), SPARE)
    return None


def _given_away(line: Line, tree: Node | None, parts: list[Part], face: Face) -> RampLine:
    """A line that only quotes a mana ability: a gift to other permanents, or a token's."""
    if lent := _lent(tree, parts, face):
        return lent
    quoted = [each.text for each in quoted_lines(tuple(line.outline.phrases(Quoted, "“")))]
    match [part.does for part in parts] if _is_at_once(tree) else []:
        case [Create(batches=(batch,))] if isinstance(made := batch.token, Token) and made.size and quoted:
            power = fixed(made.size.power)
            token = ramp_of(Face("", type_line="Token Creature", text=quoted[0], power=str(power)))
            if (
                token
                and fixed(batch.amount) == 1
                and not (token.skipped or token.unread or parts[0].clause.each)
            ):
                return RampLine(token)
    ramps = (ramp_of(Face("", type_line="Artifact", text=text)) for text in quoted)
    if any(ramp and not ramp.unread for ramp in ramps):
        is_token = mentions(r'[Cc]reate [^"]*token[^"]*"', line.text)
        return RampLine(
            skipped=f"The mana comes from {'a token that it makes' if is_token else 'other permanents'}."
        )
    return RampLine(unread=line.text)


def _lent(tree: Node | None, parts: list[Part], face: Face) -> RampLine | None:
    """An ability that it lends to the creature that wears it, to your lands, or for a Saga's chapters."""
    match tree:
        case StaticAbility(bodies=(Describes() as body,), before=(), after=None) if quoted := inside(
            body, Quoted
        ):
            text = plain_text(quoted[0].tokens)
            if isinstance(body.what, refs.Host) and described_by(body.what) == described("creature"):
                if text.startswith("Whenever ~ attacks"):
                    worn = line_from(text.replace("~", "equipped creature", 1))
                    return _ability(worn, worn.tree, face)
                return _limited(body, face, most=1)
            if text == "{T}: Create a Treasure token." and placed(body.what, "yours") == described("land"):
                saving = Yield("spare", first=0, treasures=1, price=1)
                return RampLine(
                    Ramp(yields=(saving,), caveat="One mana left over each turn becomes a Treasure.")
                )
        case Chapter(chapters=(1, 2)) if len(parts) == 1 and placed(
            getattr(parts[0].does, "what", None), "yours"
        ) == described("creature"):
            return _limited(parts[0].does, face, last=1)
    return None


def _limited(statement: Node, face: Face, most: int = NO_LIMIT, last: int = NO_LIMIT) -> RampLine | None:
    if not (abilities := given(statement)):
        return None
    done = given_mana(Gift(described("creature"), abilities[0]), face)
    if not done.ramp:
        return done
    return RampLine(
        done.ramp._replace(yields=tuple(one._replace(most=most, last=last) for one in done.ramp.yields))
    )


def _activated(line: Line, tree: ActivatedAbility, face: Face) -> RampLine:
    parts, price = parts_of(tree.instruction), price_of(line, tree.costs)
    result = effect_of(line, parts)
    is_sick = face.has_type("Creature") and "haste" not in words_of(face)
    at_once = not (price.taps and (is_sick or reading_of(face).entry.tapped))
    is_gated = any(only not in _ANY_TIME for only in inside(tree, costs.Only)) or (
        "Activate only" in line.text and not tree.limits
    )
    left_out = _later(
        line, parts, f"It takes an ability that costs “{line.words(tree.costs[0], tree.costs[-1])}”."
    )
    if not result.ramp or is_gated or price.pay.xs:
        return left_out
    if price.other == "Discard ~" and not result.ramp.yields:
        caveat = "It is discarded for this when the mana would otherwise go unspent."
        return RampLine(result.ramp._replace(from_hand=price.pay).noting(caveat))
    if not face.is_permanent:
        return left_out
    if (
        isinstance(loyalty := tree.costs[0], costs.LoyaltyCost)
        and loyalty.change >= 0
        and not loyalty.minus_x
    ):
        return scheduled(Timing((Yield(first=0),), "This ability is used every turn."), line, parts)
    if price.other:
        feeding = fed(Timing((Yield(),)), sacrificed_for(price.other))
        is_free = not (price.pay.mana_value or price.sacrifices or price.removes)
        return scheduled(feeding, line, parts) if feeding and is_free else left_out
    if price.sacrifices and at_once and not price.removes:
        paid = result.ramp._replace(activation=price.pay.mana_value, leaves=True)
        caveat = "Its ability is paid for, as generic mana, on the turn it is cast."
        return RampLine(paid.noting(caveat) if paid.activation else paid)
    if price.taps and not (price.pay.mana_value or price.sacrifices or price.removes):
        return scheduled(Timing((Yield(first=int(not at_once)),)), line, parts)
    uses = _uses(price.removes, price.sacrifices, line, face)
    if not uses or not price.pay.mana_value or not (result.ramp.search or result.ramp.treasures):
        return left_out
    spare = Yield("spare", first=int(not at_once), last=uses, price=price.pay.mana_value)
    return scheduled(Timing((spare,), SPARE), line, parts)


def _uses(removes: str, sacrifices: bool, line: Line, face: Face) -> int:
    """How often an ability that costs mana can be used."""
    if removes:
        entry = reading_of(face).entry
        return entry.counters if entry.counter == removes else 0
    once = sacrifices or "gains control of ~" in line.text or getattr(line.tree, "keyword", "") == "exhaust"
    return 1 if once else NO_LIMIT


def _later(line: Line, parts: list[Part], reason: str) -> RampLine:
    """An effect that the simulator never brings about. It is still understood only if the effect is."""
    return RampLine(skipped=reason, unread=effect_of(line, parts).unread)
