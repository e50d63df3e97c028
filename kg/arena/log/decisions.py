"""The player's decisions: what Arena offered, on which board, and what they answered."""

from collections.abc import Iterator
from typing import NamedTuple

from kg.arena.board import Board, Json
from kg.arena.log.wire import numbers, word

# A request's kind of decision, and the key of its body.
REQUESTS = {
    "ChooseStartingPlayerReq": ("start", "chooseStartingPlayerReq"),
    "MulliganReq": ("mulligan", "mulliganReq"),
    "ActionsAvailableReq": ("action", "actionsAvailableReq"),
    "DeclareAttackersReq": ("attack", "declareAttackersReq"),
    "DeclareBlockersReq": ("block", "declareBlockersReq"),
    "SelectTargetsReq": ("target", "selectTargetsReq"),
    "CastingTimeOptionsReq": ("mode", "castingTimeOptionsReq"),
    "PayCostsReq": ("cost", "payCostsReq"),
    "SelectNReq": ("select", "selectNReq"),
    "SearchReq": ("search", "searchReq"),
    "GroupReq": ("group", "groupReq"),
    "AssignDamageReq": ("damage", "assignDamageReq"),
    "OptionalActionMessage": ("may", "optionalActionMessage"),
}
# The answer that ends each kind of decision.
ANSWERS = {
    "ChooseStartingPlayerResp": ("start", "chooseStartingPlayerResp"),
    "MulliganResp": ("mulligan", "mulliganResp"),
    "PerformActionResp": ("action", "performActionResp"),
    "SubmitAttackersReq": ("attack", ""),
    "SubmitBlockersReq": ("block", ""),
    "SubmitTargetsReq": ("target", ""),
    "CastingTimeOptionsResp": ("mode", "castingTimeOptionsResp"),
    "EffectCostResp": ("cost", "effectCostResp"),
    "SelectNResp": ("select", "selectNResp"),
    "SearchResp": ("search", "searchResp"),
    "GroupResp": ("group", "groupResp"),
    "AssignDamageResp": ("damage", "assignDamageResp"),
    "OptionalActionResp": ("may", "optionalResp"),
}
# Arena asks these again after each click, with the clicks so far marked.
CLICKED = frozenset({"attack", "block", "target"})


class Choice(NamedTuple):
    """One thing offered or chosen."""

    verb: str  # an action's type (Play, Cast, Activate, Pass), or Arena's word for the answer
    id: int = 0  # of the object
    number: int = 0  # an ability's grpId, a target's slot, a searched card's grpId, or an amount
    at: tuple[int, ...] = ()  # whom it can attack or block, or does
    payable: bool = True
    alternative: bool = False  # it is cast for an alternative cost
    mana: int | None = None  # how much an action costs, without any X


class Decision(NamedTuple):
    kind: str
    state: int  # the id of the state in which it was asked
    board: Board
    source: int  # the spell or ability that asks
    context: str  # Arena's word for why: Scry, Surveil, LondonMulligan, Discard, TriggeredAbility
    offered: tuple[Choice, ...]
    chosen: tuple[Choice, ...] = ()
    undone: bool = False  # the player took it back


def ask(kind: str, body: Json, state: int, board: Board) -> Decision:
    """The decision that a request opens."""
    source, context = int(body.get("sourceId", 0)), word(body.get("context", ""))
    return Decision(kind, state, board, source, context, tuple(_offered(kind, body)))


def _action(action: Json) -> Choice:
    payable = "autoTapSolution" in action or not action.get("manaCost")
    ability = int(action.get("alternativeGrpId") or action.get("abilityGrpId", 0))
    mana = sum(
        int(e.get("count", 0)) for e in action.get("manaCost", ()) if "ManaColor_X" not in e.get("color", ())
    )
    verb, one = word(action["actionType"]), int(action.get("instanceId", 0))
    return Choice(verb, one, ability, (), payable, "alternativeGrpId" in action, mana)


def _recipient(recipient: Json) -> int:
    return int(recipient.get("playerSystemSeatId") or recipient["planeswalkerInstanceId"])


def _options(body: Json) -> Iterator[Choice]:
    for option in body.get("castingTimeOptionReq", ()):
        kind = word(option.get("castingTimeOptionType", ""))
        modes = option.get("modalReq", {}).get("modalOptions", ())
        yield from (Choice(kind, number=int(mode["grpId"])) for mode in modes)
        if not modes:
            yield Choice(kind)


def _offered(kind: str, body: Json) -> Iterator[Choice]:
    if kind == "action":
        yield from map(_action, body.get("actions", ()))
    elif kind == "attack":
        for each in body.get("qualifiedAttackers") or body.get("attackers", ()):
            recipients = tuple(map(_recipient, each.get("legalDamageRecipients", ())))
            yield Choice("Attack", int(each["attackerInstanceId"]), at=recipients)
    elif kind == "block":
        for each in body.get("blockers", ()):
            yield Choice(
                "Block", int(each["blockerInstanceId"]), at=numbers(each.get("attackerInstanceIds", ()))
            )
    elif kind == "target":
        yield from _targets(body, "SelectAction_Select")
    elif kind == "mode":
        yield from _options(body)
    else:
        ids = body.get("ids") or body.get("instanceIds") or body.get("itemsSought", ())
        yield from (Choice("Select", each) for each in numbers(ids))


def _targets(body: Json, click: str) -> Iterator[Choice]:
    for slot in body.get("targets", ()):
        for target in slot.get("targets", ()):
            if target.get("legalAction") == click:
                yield Choice("Target", int(target["targetInstanceId"]), int(slot.get("targetIdx", 1)))


def clicked(kind: str, body: Json) -> tuple[Choice, ...]:
    """The attackers, blockers or targets that a request marks as chosen so far."""
    if kind == "attack":
        return tuple(
            Choice(
                "Attack", int(each["attackerInstanceId"]), at=(_recipient(each["selectedDamageRecipient"]),)
            )
            for each in body.get("attackers", ())
            if "selectedDamageRecipient" in each
        )
    if kind == "block":
        return tuple(
            Choice("Block", int(each["blockerInstanceId"]), at=numbers(each["selectedAttackerInstanceIds"]))
            for each in body.get("blockers", ())
            if each.get("selectedAttackerInstanceIds")
        )
    return tuple(_targets(body, "SelectAction_Unselect"))


def answered(kind: str, body: Json) -> Iterator[Choice]:
    """What an answer chooses, for the kinds that take one message."""
    if kind == "action":
        yield from map(_action, body.get("actions", ()))
    elif kind == "start":
        yield Choice("Start", int(body.get("systemSeatId", 0)))
    elif kind in ("mulligan", "may"):
        yield Choice(word(body.get("decision") or body.get("response", "")))
    elif kind == "group":
        for group in body.get("groups", ()):
            zone, end = word(group.get("zoneType", "")), word(group.get("subZoneType", ""))
            yield from (
                Choice(end if zone == "Library" else zone, each) for each in numbers(group.get("ids", ()))
            )
    elif kind == "mode":
        option = body.get("castingTimeOptionResp", {})
        modes = numbers(option.get("chooseModalResp", {}).get("grpIds", ()))
        amount = int(option.get("numericInputResp", {}).get("numericInputValue", 0))
        yield from (
            Choice(word(option.get("castingTimeOptionType", "")), number=n) for n in modes or (amount,)
        )
    elif kind == "damage":
        for assigner in body.get("assigners", ()):
            for each in assigner.get("assignments", ()):
                amount, victim = int(each.get("assignedDamage", 0)), int(each["instanceId"])
                yield Choice("Assign", int(assigner["instanceId"]), amount, (victim,))
    else:
        ids = body.get("costSelection", body).get("ids") or body.get("itemsFound", ())
        yield from (Choice("Select", each) for each in numbers(ids))
