"""What a card says about casting itself: its keywords, its other costs, and questions about how it was
cast."""

from kg.oracle.grammar import reads, words
from kg.oracle.phrases.costs import PartOfTurn
from kg.oracle.phrases.nouns import Description
from kg.oracle.phrases.numbers import Quantity, Size
from kg.oracle.phrases.sentences import Variables
from kg.oracle.phrases.triggers import Deed
from kg.oracle.phrases.zones import Counters
from kg.oracle.tree import Ability, Condition, Cost, Each, Keyword, NamedPlayers, Node, Objects

_PRICED = """flashback, escape, evoke, warp, plot, foretell, madness, dash, blitz, overload, bestow,
    harmonize, sneak, mayhem, web-slinging, spectacle, surge, prowl, freerunning, emerge, disturb, cleave,
    kicker, multikicker, buyback, offspring, squad, replicate, entwine, escalate, morph, megamorph, disguise,
    ninjutsu, cycling, transmute, unearth, level up, miracle"""
_BARE = """delve, improvise, bargain, rebound, retrace, jump-start, aftermath, storm, cascade, split second,
    compleated, sunburst, conspire, station, daybound, nightbound, paradigm, undaunted, fuse, read ahead,
    demonstrate"""
words("priced_keyword", {name.strip(): name.strip() for name in _PRICED.split(",")})
words("bare_keyword", {name.strip(): name.strip() for name in _BARE.split(",")})
words("counted_keyword", {name: name for name in ("crew", "saddle", "casualty")})
words("timed_keyword", {name: name for name in ("suspend", "impending", "awaken")})


@reads(
    "{name:priced_keyword} ({costs:ManaCost}|— {costs,})",
    "{name:bare_keyword}",
    "{name:counted_keyword} {number}",
    "{name:timed_keyword} {number} — {costs,}",
)
class CastingKeyword(Keyword):
    name: str
    costs: tuple[Cost, ...] = ()
    number: int = 0


@reads("kicker {first:mana} and/or {second:mana}")
class TwoKickers(Keyword):
    first: str
    second: str


@reads("affinity for {what}")
class Affinity(Keyword):
    what: Description


words(
    "gift",
    {
        "a card": "draws a card",
        "a food": "creates a Food token",
        "a treasure": "creates a Treasure token",
        "a tapped fish": "creates a tapped 1/1 blue Fish creature token",
        "an octopus": "creates an 8/8 blue Octopus creature token",
    },
)


@reads("gift {deed:gift}")
class Gift(Keyword):
    """`deed` is what the opponent then does (702.174)."""

    deed: str
    matched: str


@reads("the promised opponent")
class PromisedOpponent(NamedPlayers):
    pass


@reads("prototype {mana:mana} — {size}")
class Prototype(Keyword):
    mana: str
    size: Size


@reads("splice onto (arcane <onto=Arcane>|instant or sorcery) ({costs:ManaCost}|— {costs,})")
class Splice(Keyword):
    costs: tuple[Cost, ...]
    onto: str = ""


@reads("craft with [{quantity}] {what} {mana:mana}")
class Craft(Keyword):
    what: Description
    mana: str
    quantity: Quantity | None = None


words(
    "cycled_for",
    {
        f"{kind.lower()}cycling": kind
        for kind in ["Plains", "Island", "Swamp", "Mountain", "Forest", "Sliver", "Wizard"]
    }
    | {"basic landcycling": "basic land", "artifact landcycling": "artifact land"},
)


@reads("{kind:cycled_for} {costs:ManaCost}")
class Typecycling(Keyword):
    kind: str
    costs: tuple[Cost, ...]
    matched: str


@reads("{costs,and}")
class Costs(Node):
    costs: tuple[Cost, ...]


@reads("as an additional cost to cast ~, [you may <optional>] {choices,or}.")
class AdditionalCost(Ability):
    choices: tuple[Costs, ...]
    optional: bool = False


@reads(
    "as an additional cost to cast ~, you may {cost:ObjectCost}. ~ costs {mana:mana} less to cast for each "
    "(card|creature|permanent|artifact) (exiled|sacrificed|tapped|discarded) this way."
)
class EasingCost(Ability):
    cost: Cost
    mana: str


@reads(
    "[if {condition},] you may {costs,and} rather than pay ~ 's mana cost [if {condition}].",
    "rather than pay ~ 's mana cost, you may {costs,and}.",
    "if {condition}, you may cast ~ without paying its mana cost.",
)
class AlternativeCost(Ability):
    costs: tuple[Cost, ...] = ()
    condition: Condition | None = None


@reads(
    "you may cast ~ from (your graveyard <zone=graveyard>|exile <zone=exile>) [(as long as|if) {condition}] "
    "[by {costs,and} (in addition to paying its other costs|rather than paying its mana cost <instead>)]."
)
class CastFromElsewhere(Ability):
    zone: str
    condition: Condition | None = None
    costs: tuple[Cost, ...] = ()
    instead: bool = False


@reads("you may cast ~ from your graveyard using its {name:priced_keyword} ability.")
class KeywordFromGraveyard(Ability):
    name: str


@reads(
    "you may cast ~ as though it had flash if (you pay {mana:mana} more to cast it|{condition}).",
    "(if|as long as) {condition}, you may cast ~ as though it had flash.",
    "~ has flash as long as {condition}.",
    weight=0.5,
)
class SometimesFlash(Ability):
    mana: str = ""
    condition: Condition | None = None


@reads(
    "[if {condition},|{timing},] ~ costs {mana:mana} (less|more <more>) to cast "
    "[for each {each}|(if|as long as) {condition}|{timing}|{variables}].",
    weight=0.5,
)
class OwnCost(Ability):
    mana: str
    more: bool = False
    each: Each | None = None
    condition: Condition | None = None
    timing: PartOfTurn | None = None
    variables: Variables | None = None


@reads("you can't spend mana to cast ~.")
class SpendsNoMana(Ability):
    pass


@reads("target beyond the first")
class EachExtraTarget(Each):
    pass


@reads("cast ~ only ({timing} [and only if {condition}]|if {condition}).")
class CastOnly(Ability):
    timing: PartOfTurn | None = None
    condition: Condition | None = None


@reads("~ escapes with {counters,and} on it.")
class EscapesWith(Ability):
    counters: tuple[Counters, ...]


@reads(
    "{what:Pronoun} (was|wasn't <negated>) (kicked <name=kicker>|bargained <name=bargain>|foretold "
    "<name=foretell>)",
    "{what:Pronoun} was kicked twice <name=kicker> <times=2>",
    "{what:Pronoun} was kicked with its {name:mana} kicker",
    "{what:Pronoun} escaped <name=escape>",
    "{what:Pronoun} was cast (using {name:priced_keyword}|for its {name:priced_keyword} cost)",
    "{what:whose} ({name:priced_keyword}|{name:timed_keyword}|additional <name=additional>) cost "
    "(was|wasn't <negated>) paid",
    "the gift (was|wasn't <negated>) promised <name=gift>",
    "evidence was collected <name=evidence>",
    "(a|an) {beheld:subtype} was beheld <name=additional>",
    weight=0.25,
)
class WasPaid(Condition):
    name: str
    what: Objects | None = None
    negated: bool = False
    times: int = 1
    beheld: str = ""


@reads("time(s) {what:Pronoun} was kicked")
class EachKick(Each):
    what: Objects


_WHENCE = (
    "from ((your|a) (hand <zone=hand>|graveyard <zone=graveyard>)|exile <zone=exile>"
    "|anywhere other than your hand <zone=hand> <elsewhere>)"
)


@reads(
    f"you (cast|didn't cast <negated>) {{what:Pronoun}} [{_WHENCE}]",
    f"{{what:Pronoun}} (was|wasn't <negated>) cast [{_WHENCE}]",
    "you cast {what:Pronoun} {timing}",
    weight=0.5,
)
class WasCast(Condition):
    what: Objects
    zone: str = ""
    elsewhere: bool = False
    negated: bool = False
    timing: PartOfTurn | None = None


@reads("a spell was warped this turn")
class WasWarped(Condition):
    pass


reads("cycle(s)|cycled {what} <event=cycle>", "(copy|copies) {what} <event=copy>")(Deed)


@reads("cycle(s) or discard(s) {what}", rule="deeds", weight=0)
def _cycle_or_discard(what: Objects) -> tuple[Deed, ...]:
    """Cycling a card is discarding it, and triggers this once (702.29d)."""
    return (Deed(event="discard", what=what),)
