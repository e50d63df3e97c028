"""The parts of a cost, and limits on activating an ability."""

import re
from collections.abc import Iterator

from kg.oracle.grammar import reads, terminal, words
from kg.oracle.phrases.abilities import ActivatedAbility, Limit
from kg.oracle.phrases.numbers import Fixed, Quantity
from kg.oracle.phrases.sentences import Variables
from kg.oracle.tokens import Tokens
from kg.oracle.tree import Ability, Action, Amount, Condition, Cost, Count, Each, Node, Objects

_THEIR_HAND = "to (its owner 's|their owner 's|their owners '|your) hand(s)"


@reads("{mana:mana}", "(pay|paying) {mana:mana}")
class ManaCost(Cost):
    mana: str


@reads("#T", "#Q <untap>")
class TapCost(Cost):
    untap: bool = False


class LoyaltyCost(Cost):
    change: int = 0
    minus_x: bool = False


@terminal(Cost)
def _loyalty(tokens: Tokens, at: int) -> Iterator[tuple[int, Cost]]:
    word = tokens.words[at]
    if tokens.words[at + 1 : at + 2] == (":",) and re.fullmatch(r"[+-]\d+|0|-x", word):
        yield at + 1, LoyaltyCost(minus_x=True) if word == "-x" else LoyaltyCost(change=int(word))


@reads(
    "(sacrifice|sacrificing) {what} <verb=sacrificed>",
    "(discard|discarding) {what} [at random <at_random>] <verb=discarded>",
    "(exile|exiling) {what} <verb=exiled>",
    "(tap|tapping) {what} <verb=tapped>",
    "(reveal|revealing) {what} <verb=revealed>",
    f"(return|returning) {{what}} {_THEIR_HAND} <verb=returned>",
)
class ObjectCost(Cost):
    """`verb` is what the text later calls those objects."""

    verb: str
    what: Objects
    at_random: bool = False


@reads(
    "(tap <verb=tapped>|exile <verb=exiled>|sacrifice <verb=sacrificed>) any number of {what:Every} "
    "with total {stat:stat} {total} or (greater|more)",
    "exile any number of {what:Every} with {total} or more card types among them <verb=exiled> <stat=card "
    "types>",
    weight=0.5,
)
class TotalCost(Cost):
    verb: str
    what: Objects
    stat: str
    total: Count


@reads("(pay|paying) {amount:life}")
class LifeCost(Cost):
    amount: Amount


@terminal("energy")
def _energy(tokens: Tokens, at: int) -> Iterator[tuple[int, Count]]:
    end = at
    while tokens.words[end : end + 1] == ("{e}",):
        end += 1
    if end > at:
        yield end, Fixed(value=end - at)


@reads(
    "{amount:energy}",
    "{amount:Count} #E",
    "an amount of #E equal to {amount}",
    rule="so_much_energy",
    weight=0,
)
def _so_much_energy(amount: Amount) -> Amount:
    return amount


@reads("(pay|paying) {amount:so_much_energy}")
class EnergyCost(Cost):
    amount: Amount


@reads(
    "(remove|removing) {quantity} [{kind:counter}] counter(s) from [among] {what}",
    "remove all {kind:counter} counters from {what}",
)
class RemoveCountersCost(Cost):
    """With no quantity, all of them."""

    what: Objects
    quantity: Quantity | None = None
    kind: str = ""


words("placed_counter", {"-0/-1": "-0/-1"})


@reads("put {amount} ({kind:counter}|{kind:placed_counter}) counter(s) on ~")
class PutCountersCost(Cost):
    amount: Count
    kind: str


@reads("mill {amount} card(s)")
class MillCost(Cost):
    amount: Count


@reads("exert ~")
class ExertCost(Cost):
    pass


@reads("(collect|collecting) evidence {amount}")
class EvidenceCost(Cost):
    amount: Count


@reads("blight {amount}")
class BlightCost(Cost):
    amount: Count


@reads("behold (a|an) {subtype:subtype} [and exile it <exiled>]", "behold {count} {subtype:subtype}")
class BeholdCost(Cost):
    count: int = 1
    exiled: bool = False
    subtype: str


@reads("waterbend {mana:mana}")
class WaterbendCost(Cost):
    mana: str


@reads("(forage|foraging)")
class ForageCost(Cost):
    pass


@reads("{mana:mana}", rule="paid", weight=0)
def _paid_mana(mana: str) -> Cost:
    return ManaCost(mana=mana)


@reads("{amount:life}", rule="paid", weight=0)
def _paid_life(amount: Amount) -> Cost:
    return LifeCost(amount=amount)


@reads("{amount:so_much_energy}", rule="paid", weight=0)
def _paid_energy(amount: Amount) -> Cost:
    return EnergyCost(amount=amount)


@reads(
    "pay(s) {costs:paid,and} [for each {each}]",
    "{costs:EvidenceCost}",
    "{costs:WaterbendCost}",
    "{costs:ForageCost}",
    "{costs:BeholdCost}",
)
class Pay(Action):
    costs: tuple[Cost, ...]
    each: Each | None = None


@reads("pay(s) {base:mana} plus an additional {more:mana} for each {each}")
class PayMore(Action):
    base: str
    more: str
    each: Each


@reads("pay(s) (any amount of|one or more <least=1>) (#E <what=energy>|life <what=life>|mana <what=mana>)")
class PayAnyAmount(Action):
    what: str
    least: int = 0


@reads(
    "during your turn <whose=yours>",
    "during an opponent 's turn <whose=theirs>",
    "during (your <whose=yours>|an opponent 's <whose=theirs>|any) upkeep [step] <steps=upkeep>",
    "during your turn [,] before attackers are declared <whose=yours> <steps=before attackers>",
    "during an opponent 's turn [,] before attackers are declared <whose=theirs> <steps=before attackers>",
    "before attackers are declared <steps=before attackers>",
    "before blockers are declared <steps=before blockers>",
    "during combat [on your turn <whose=yours>|on an opponent 's turn <whose=theirs>] <steps=combat>",
    "during combat before blockers are declared <steps=combat before blockers>",
    "during combat after blockers are declared <steps=combat after blockers>",
    "during (the|your <whose=yours>) declare attackers step <steps=declare attackers>",
    "during (the|your <whose=yours>) declare blockers step <steps=declare blockers>",
    "during the end of combat step <steps=end of combat>",
    "during your end step <whose=yours> <steps=end step>",
    "during your main phase <whose=yours> <steps=main phase>",
)
class PartOfTurn(Node):
    """When something may be done."""

    whose: str = ""
    steps: str = ""


@reads(
    "as a sorcery <sorcery>",
    "as an instant",
    "once each turn <once_a_turn>",
    "once <once>",
    "if {condition}",
    "{timing}",
)
class Only(Node):
    sorcery: bool = False
    once_a_turn: bool = False
    once: bool = False
    condition: Condition | None = None
    timing: PartOfTurn | None = None


@reads(
    "activate only {limits} [[,] and only {limits}] [[,] and only {limits}].",
    "activate only {limits}, only {limits}, and only {limits}.",
)
class ActivateOnly(Limit):
    limits: tuple[Only, ...]


@reads("spend only {colour:colour} mana on x.")
class ColourOfX(Limit):
    colour: str


@reads("x can't be 0.")
class LeastX(Limit):
    pass


@reads(
    "this ability costs {mana:mana} less to activate (for each {each}|if {condition}|{timing}|{variables})."
)
class CostsLess(Limit):
    mana: str
    each: Each | None = None
    condition: Condition | None = None
    timing: PartOfTurn | None = None
    variables: Variables | None = None


@reads("(exhaust <keyword=exhaust>|boast <keyword=boast>|forecast <keyword=forecast>) — {ability}")
class SpecialAbility(Ability):
    keyword: str
    ability: ActivatedAbility
