"""Restrictions and requirements, most of them about combat."""

from kg.oracle.grammar import reads, words
from kg.oracle.phrases.statics.continuous import Provision
from kg.oracle.tree import (
    Action,
    Amount,
    Condition,
    Duration,
    Objects,
    Predicate,
    Ref,
    Statement,
)

_WHEN = "(each combat|each turn|{duration})"
_ITS = "(its|their)"
_OWNERS = "(its controller 's|their controllers '|their controller 's|your)"


@reads(
    "can't (attack <attack> [or block <block>]|block <block>) [alone <alone>] [{duration}] [unless "
    "{unless}|if {only_if}]",
    "can't attack {whom} [{duration}] [unless {unless}] <attack>",
    "can't attack {whom} or {or_whom:Objects} [{duration}] <attack>",
    "can't block {whom:Objects} [{duration}] [unless {unless}] <block>",
    "can block only {whom:Objects} <block> <only>",
)
class CantFight(Predicate):
    attack: bool = False
    block: bool = False
    alone: bool = False
    only: bool = False
    whom: Ref | None = None
    or_whom: Ref | None = None
    duration: Duration | None = None
    unless: Condition | None = None
    only_if: Condition | None = None


@reads(
    "can't be blocked [{duration}] [(by|except by <except_by>) {blockers,or}] [unless {unless}|if {only_if}]",
    "can't be blocked [{duration}] (except by {least} or more creatures|by more than one creature <by_one>)",
    "can't block or be blocked by {blockers} <nor_block>",
)
class CantBeBlocked(Predicate):
    blockers: tuple[Objects, ...] = ()
    except_by: bool = False
    least: int = 0
    by_one: bool = False
    nor_block: bool = False
    duration: Duration | None = None
    unless: Condition | None = None
    only_if: Condition | None = None


@reads(
    "can't attack {whom} [or {or_whom:Objects}] unless their controller pays {mana:mana} for each "
    "(creature they control that's attacking you|of those creatures) [, where x is {amount}]"
)
class AttacksAtAPrice(Predicate):
    whom: Ref
    mana: str
    or_whom: Ref | None = None
    amount: Amount | None = None


@reads(
    f"attack(s) [{{whom}}] {_WHEN} if able <attack>",
    f"block(s) [{{whom:Objects}}] {_WHEN} if able <block>",
    f"attack(s) or block(s) {_WHEN} if able <attack> <block>",
)
class MustFight(Predicate):
    attack: bool = False
    block: bool = False
    whom: Ref | None = None
    duration: Duration | None = None


words(
    "plain_rule",
    {
        "can't be countered": "uncounterable",
        "can't be regenerated": "no regeneration",
        f"(doesn't|don't) untap during {_OWNERS} untap step(s)": "stays tapped",
        "assign(s) no combat damage": "no damage",
        f"assign(s) combat damage equal to {_ITS} toughness rather than {_ITS} power": "by toughness",
    },
)


@reads(
    "{rule:plain_rule}",
    "must be blocked [{duration}|each combat] if able <rule=must be blocked>",
    "can attack [{duration}] as though (it|they) didn't have defender <rule=ignores defender>",
)
@reads("goaded <rule=goaded>", rule="complement")
class PlainRule(Predicate):
    rule: str
    duration: Duration | None = None


@reads("(its|their) activated abilities can't be activated [unless they're mana abilities <spares_mana>]")
class AbilitiesLocked(Predicate):
    spares_mana: bool = False


@reads("can't be the target(s) of spells or abilities [your opponents control <hostile>]")
class CantBeTargeted(Predicate):
    hostile: bool = False


@reads(f"(doesn't|don't) untap during ({_OWNERS}|that player 's|their) next untap step(s)")
class MissesUntap(Predicate):
    pass


@reads(
    f"(doesn't|don't) untap during {_OWNERS} untap step(s) (if {{condition}}|unless {{condition}} <unless>)"
)
class StaysTappedIf(Predicate):
    condition: Condition
    unless: bool = False


@reads("attack(s) a player other than you if able")
class AttacksAnother(Predicate):
    pass


@reads(
    "untap {what:Every} during each other player 's untap step",
    "untap {what:This} during each other player 's untap step",
)
class UntapsAlso(Provision):
    what: Objects


@reads("all {blockers:Every} able to block {what} [{duration}] do so")
class Lure(Provision):
    blockers: Objects
    what: Objects
    duration: Duration | None = None


@reads("you may choose not to untap ~ during your untap step")
class MayStayTapped(Provision):
    pass


@reads("goad(s) {what}")
class Goad(Action):
    what: Objects


@reads("detain(s) {what}")
class Detain(Action):
    what: Objects


@reads("remove(s) {what} from combat")
class LeaveCombat(Action):
    what: Objects


@reads("regenerate {what}")
class Regenerate(Action):
    what: Objects


@reads(
    "destroy {what}. (it|they|that creature|a creature destroyed this way|creatures destroyed this way) "
    "can't be regenerated"
)
class DestroyForGood(Action):
    what: Objects


@reads("{what:subject} phase(s) out")
class PhasesOut(Statement):
    what: Objects
