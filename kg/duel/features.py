"""What a card is for, read from its definition: for bots and networks that must carry over to other sets."""

from collections import Counter
from collections.abc import Mapping
from functools import cache

from kg.duel.abilities import Mana, Static
from kg.duel.definition import Definition
from kg.duel.language import Action, Effect, Number, Ref, Term
from kg.duel.places import BATTLEFIELD, STACK
from kg.duel.targets import Target
from kg.duel.vocabulary.filters import Filter
from kg.duel.vocabulary.refs import EACH_PLAYER, OPPONENT, SELF, THAT_PLAYER, YOU, Host

# Every role that an effect can have. A network's inputs may rely on this order, so new ones go at the end.
ROLES = (
    "removal",  # destroys, exiles or otherwise gets rid of one permanent
    "sweep",  # removal, damage or shrinking for every creature of some kind
    "damage",  # to a permanent, or to any target
    "burn",  # damage or life loss for the opponent alone
    "fight",
    "shrink",
    "bounce",
    "tap",
    "counter",  # a spell
    "discard",
    "draw",
    "surveil",
    "mill",
    "search",
    "recursion",
    "token",
    "counters",  # +1/+1
    "pump",
    "anthem",  # a static ability that helps other permanents
    "equip",
    "untap",
    "flicker",
    "life",
    "mana",
    "empower",
    "prepare",
    "copy",
    "emblem",
    "pain",  # you lose life
    "drawback",  # you discard or sacrifice, or the opponent gains something
)
_VARIABLE = 2  # what an amount that depends on the game counts as


def roles_in(term: Term) -> dict[str, int]:
    """How much of each role there is in an effect or ability: 3 for 3 damage, 2 for drawing two cards."""
    roles: Counter[str] = Counter()
    for part in term.walk():
        role, amount = _gist(part)
        if role:
            roles[role] += amount if isinstance(amount, int) else _VARIABLE
    return dict(roles)


@cache
def roles_of(card: Definition) -> Mapping[str, int]:
    """The roles of all of a card's abilities and modes, those of its prepare spell included."""
    roles = Counter(roles_of(card.prepare_spell) if card.prepare_spell else {})
    for ability in card.ability_set.abilities:
        roles.update(roles_in(ability))
    return dict(roles)


def _gist(term: Term) -> tuple[str, Number]:
    if isinstance(term, Mana):
        return "mana", term.amount
    if isinstance(term, Static):
        if term.what is SELF:
            return "drawback" if term.change.lean < 0 else "", 1
        if isinstance(term.what, Host):
            return "removal" if term.change.lean < 0 else "pump", 1
        return "anthem" if term.change.lean > 0 else "", 1
    if not isinstance(term, Effect):
        return "", 0
    role, amount = term.gist()
    return (_aimed(role, term.what) if isinstance(term, Action) else role), amount


def _aimed(role: str, what: Ref) -> str:
    """A harmful role, seen in the light of what it is aimed at."""
    if role not in ("removal", "damage", "shrink", "bounce"):
        return role
    filters = [term for term in what.walk() if isinstance(term, Filter)]
    if not filters:
        named = what.what if isinstance(what, Target) else what
        return "burn" if role == "damage" and named in (OPPONENT, EACH_PLAYER, THAT_PLAYER) else ""
    if all(kind.zone not in (BATTLEFIELD, STACK) or kind.whose is YOU for kind in filters):
        return ""
    return role if isinstance(what, Target) else "sweep"
