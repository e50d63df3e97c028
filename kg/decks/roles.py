"""What a card is in a deck for: ramp, card draw, removal or a sweeper, from the trees of its text."""

from collections.abc import Iterator
from typing import NamedTuple

from kg.cards.card import Card, Face
from kg.cards.lowering.lines import Line, inside, lines_of
from kg.cards.reading.reader import read_ramp
from kg.mana.colours import ANY_COLOUR
from kg.oracle.phrases.cards import Draw
from kg.oracle.phrases.casting.own_costs import CastingKeyword
from kg.oracle.phrases.casting.spells import MayPlay
from kg.oracle.phrases.damage import Fights, Hit
from kg.oracle.phrases.definitions import DefinedAction
from kg.oracle.phrases.mechanics.counters import CantUntap, CountersOn
from kg.oracle.phrases.moving.searching import SearchFor
from kg.oracle.phrases.nouns import Description, Word
from kg.oracle.phrases.numbers import Fixed, Times
from kg.oracle.phrases.qualifiers import Controlled, InZone
from kg.oracle.phrases.refs import (
    AnyTarget,
    Every,
    EveryPlayer,
    Host,
    Targeted,
    TargetedPlayer,
    TopOfLibrary,
    You,
)
from kg.oracle.phrases.sentences import Order
from kg.oracle.phrases.statics.characteristics import Gets, LosesAbilities, LosesOtherTypes, YouControlIt
from kg.oracle.phrases.statics.combat import CantFight, DestroyForGood, MissesUntap
from kg.oracle.phrases.statics.continuous import Continuous, Describes
from kg.oracle.phrases.zones import Destroy, Exile, Into, OntoBattlefield, Placement, Sacrifice, ShuffleIn
from kg.oracle.tree import Node

RAMP, DRAW, REMOVAL, SWEEPER = "ramp", "draw", "removal", "sweeper"
_NO_THREAT = {"card", "spell", "player", "opponent", "ability", "land"}
_DISABLING = (CantUntap, LosesAbilities, MissesUntap)


class Roles(NamedTuple):
    found: tuple[str, ...]
    is_unsure: bool  # none was found, and some of its text is missing or wasn't understood


def roles_of(card: Card) -> Roles:
    """A land has none, whatever else it does."""
    faces = [face for face in card.faces if not face.is_land] if not card.front.is_land else []
    found = {role for face in faces for role in _of_face(face)}
    is_whole = not card.lacks_text and all(line.outline.is_whole for face in faces for line in lines_of(face))
    return Roles(tuple(sorted(found)), bool(faces) and not found and not is_whole)


def _of_face(face: Face) -> Iterator[str]:
    if read_ramp(face, ANY_COLOUR, 3):
        yield RAMP
    lines = lines_of(face)
    overloads = any(each.name == "overload" for line in lines for each in line.nodes(CastingKeyword))
    for line in lines:
        for mode in line.modes() or [line]:
            if _draws(mode):
                yield DRAW
            for role in _answers(mode):
                yield from (role, SWEEPER) if overloads else (role,)


def _draws(line: Line) -> bool:
    """It draws, investigates, or takes cards off the top of the library into the hand or to be played."""
    if any(isinstance(order.action, Draw) and not _is_an_opponent(order.who) for order in line.nodes(Order)):
        return True
    takes = line.nodes(MayPlay) or any(each.zone == "hand" for each in line.nodes(Into))
    return bool(takes and line.nodes(TopOfLibrary)) or any(
        each.name == "investigate" for each in line.nodes(DefinedAction)
    )


def _is_an_opponent(who: Node | None) -> bool:
    if isinstance(who, EveryPlayer | TargetedPlayer):
        return who.opponents
    return who is not None and not isinstance(who, You)


def _answers(line: Line) -> Iterator[str]:
    is_from_library = bool(line.nodes(SearchFor)) or bool(line.nodes(TopOfLibrary))
    is_blink = bool(line.nodes(OntoBattlefield)) and not is_from_library
    if line.nodes(Host) and any(each.abilities for each in line.nodes(LosesOtherTypes)):
        yield REMOVAL
    for node in line.nodes(Node):
        for victim in () if is_blink and isinstance(node, Exile) else _victims(node):
            if isinstance(victim, AnyTarget | Host) or (
                isinstance(victim, Targeted) and _is_threat(victim.what)
            ):
                yield REMOVAL
            elif isinstance(victim, Every) and _is_threat(victim.what):
                yield SWEEPER
        if (
            isinstance(node, Order)
            and isinstance(node.action, Sacrifice)
            and node.who
            and not isinstance(node.who, You)
        ):
            what = node.action.what
            if any(map(_is_threat, inside(what, Description)[:1])):
                yield SWEEPER if isinstance(what, Every) else REMOVAL
        elif (
            isinstance(node, Order)
            and isinstance(node.action, ShuffleIn)
            and any(_is_threat(each.what) for each in inside(node, Targeted))
        ):
            yield REMOVAL


def _victims(node: Node) -> list[Node]:
    """What this part of a tree destroys, exiles, bounces, damages, shrinks, disables or steals."""
    match node:
        case Destroy() | DestroyForGood() | Exile() | YouControlIt():
            harmed: Node | None = node.what
        case Placement() if not isinstance(node.to, OntoBattlefield) and not isinstance(node.what, Host):
            harmed = node.what
        case Hit():
            harmed = node.to
        case Fights():
            harmed = node.other
        case CountersOn() if any(each.kind == "-1/-1" for each in node.counters):
            harmed = node.what
        case Continuous() if any(map(_shrinks, node.predicates)):
            harmed = node.what
        case Describes() if isinstance(node.what, Host) and any(
            _shrinks(each) or _disables(each) for each in node.predicates
        ):
            harmed = node.what
        case _:
            return []
    return list(_outermost(harmed))


def _outermost(node: Node | None) -> Iterator[Node]:
    """The objects that a phrase names, without any that only describe them."""
    if isinstance(node, AnyTarget | Every | Host | Targeted):
        yield node
    elif node and hasattr(node, "first"):
        yield from (
            each for part in vars(node).values() if isinstance(part, Node) for each in _outermost(part)
        )


def _shrinks(predicate: Node) -> bool:
    if not isinstance(predicate, Gets):
        return False
    power, toughness = (
        each.value if isinstance(each, Fixed) else each.times if isinstance(each, Times) else 1
        for each in (predicate.size.power, predicate.size.toughness)
    )
    return toughness < 0 and power <= 0


def _disables(predicate: Node) -> bool:
    return predicate.attack if isinstance(predicate, CantFight) else isinstance(predicate, _DISABLING)


def _is_threat(what: Node) -> bool:
    """Whether it can be an opponent's permanent other than a land."""
    if not isinstance(what, Description):
        return False
    for each in what.qualifiers:
        if isinstance(each, InZone) or (
            isinstance(each, Controlled) and isinstance(each.who, You) and not each.negated
        ):
            return False
    kinds = [{word.value for word in inside(kind, Word) if not word.negated} for kind in what.kinds]
    if any(words & {"card", "spell"} for words in kinds):
        return False
    # "Target player or planeswalker" is burn for the face.
    at_players = any(words & {"player", "opponent"} for words in kinds)
    return any(not words & _NO_THREAT and not (at_players and "planeswalker" in words) for words in kinds)
