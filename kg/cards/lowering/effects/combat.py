"""What a permanent adds to an attack: its keywords, its power, and what it gives to other creatures."""

from kg.cards.effects import Bonus
from kg.cards.lowering.counts import described_by, fixed, noun_of, place_of
from kg.cards.lowering.lines import Line, line_from, own_events, parts_of
from kg.cards.lowering.paying import known_needs, number_of
from kg.cards.reading.text import SWAYS_COMBAT, mentions
from kg.mana.description import described
from kg.oracle.phrases import qualifiers, refs
from kg.oracle.phrases.abilities import ActivatedAbility, Keywords, TriggeredAbility
from kg.oracle.phrases.casting.faces import Chapter
from kg.oracle.phrases.definitions import DefinedKeyword
from kg.oracle.phrases.keywords import PlainKeyword
from kg.oracle.phrases.statics.characteristics import DefinesSize, Gains, Gets
from kg.oracle.phrases.statics.continuous import Continuous, Describes, StaticAbility
from kg.oracle.tree import Node

_KEYWORDS = ("double strike", "haste", "infect", "lifelink", "vigilance")


def bonuses_of(line: Line) -> list[Bonus] | None:
    """None if the line could change an attack in a way that isn't followed."""
    match tree := None if line.stage else line.tree:
        case ActivatedAbility() | Chapter():  # nothing happens until the player does it
            return []
        case Keywords():
            return _joined([_keyword(line, keyword) for keyword in tree.keywords])
        case DefinesSize(power=power) if times := number_of(power):
            return [Bonus("itself", 1, times=times)]
        case StaticAbility(variables=None) if (
            needs := known_needs(line, *tree.before, tree.after)
        ) is not None:
            given = _joined(
                [_given(line, body) if isinstance(body, Describes) else None for body in tree.bodies]
            )
            return given and [each._replace(needs=needs) for each in given]
        case TriggeredAbility() if "attack" not in line.outline.words_before(tree.instruction):
            return []
        case TriggeredAbility(condition=None) if "attack" in own_events(tree):
            parts = [
                part
                for part in parts_of(tree.instruction)
                if mentions(SWAYS_COMBAT, line.words(part.sentence))
            ]
            given = _joined(
                [
                    _given(line, part.does) if isinstance(part.does, Continuous) and part.is_bare else None
                    for part in parts
                ]
            )
            return given and [each._replace(attacking=True) for each in given]
    return None


def _joined(each: list[list[Bonus] | None]) -> list[Bonus] | None:
    return None if None in each else [bonus for own in each for bonus in own or ()]


def _keyword(line: Line, keyword: Node) -> list[Bonus] | None:
    words = line.words(keyword).lower()
    if isinstance(keyword, DefinedKeyword) and mentions(SWAYS_COMBAT, keyword.text):
        return bonuses_of(line_from(keyword.text))
    if words in _KEYWORDS or words.startswith("toxic "):
        return [Bonus("itself", keywords=(words,))]
    return None if words == "melee" else []


def _given(line: Line, statement: Describes | Continuous) -> list[Bonus] | None:
    if getattr(statement, "variables", None) or not (to := _receivers(statement.what)):
        return None
    bonuses = []
    for predicate in statement.predicates:
        match predicate:
            case Gets(other=None) if (power := fixed(predicate.size.power)) is not None:
                times = number_of(predicate.each)
                if predicate.each and not times:
                    return None
                bonuses.append(to._replace(power=power, times=times))
            case Gains(one_of=False) if all(
                isinstance(each, PlainKeyword) or not mentions(SWAYS_COMBAT, line.words(each))
                for each in predicate.abilities
            ):
                names = (getattr(each, "name", "") for each in predicate.abilities)
                bonuses.append(to._replace(keywords=tuple(name for name in names if name in _KEYWORDS)))
            case _ if mentions(SWAYS_COMBAT, line.words(predicate)):
                return None
    return [each for each in bonuses if each.power or each.keywords]


def _receivers(what: Node) -> Bonus | None:
    if isinstance(what, refs.This | refs.It | refs.Host):
        return Bonus("host" if isinstance(what, refs.Host) else "itself")
    noun, place = noun_of(what), place_of(what)
    if not isinstance(what, refs.Every) or not noun:
        return None
    if place == "theirs":
        return Bonus("yours", of=described())
    # Every creature that this is asked of attacks.
    kinds = (kind.but(words=tuple(w for w in kind.words if w.value != "attacking")) for kind in noun.kinds)
    of = described_by(noun.but(kinds=tuple(kinds)), qualifiers.Controlled)
    return Bonus("others" if noun.other else "yours", of=of) if of and place != "?" else None
