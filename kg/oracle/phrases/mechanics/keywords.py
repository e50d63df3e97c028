"""Keywords that are triggered or activated abilities (702). Most stand for text."""

from kg.oracle.grammar import reads, words
from kg.oracle.phrases.definitions import DefinedKeyword, define
from kg.oracle.phrases.sentences import Paragraph, Variables
from kg.oracle.tree import Ability, Amount, Condition, Cost, Count, Keyword, Players, Predicate, Qualifier

_N, _COST = "{n@:number}", "({cost@:mana}|— {cost@:Cost,})"
_RETURNS = "return it to the battlefield under its owner's control with a"
_SORCERY = "Activate only as a sorcery."
_MOBILIZE = (
    "Whenever ~ attacks, create {n} 1/1 red Warrior creature tokens that are tapped and attacking{where}. "
    "Sacrifice them at the beginning of the next end step."
)
_DEFINITIONS = {
    "prowess": "Whenever you cast a noncreature spell, ~ gets +1/+1 until end of turn.",
    f"afflict {_N}": "Whenever ~ becomes blocked, defending player loses {n} life.",
    f"afterlife {_N}": "When ~ dies, create {n} 1/1 white and black Spirit creature tokens with flying.",
    f"annihilator {_N}": "Whenever ~ attacks, defending player sacrifices {n} permanents.",
    "annihilator {n@:Variable} {where@:Variables}": "Whenever ~ attacks, defending player sacrifices {n} "
    "permanents{where}.",
    "battle cry": "Whenever ~ attacks, each other attacking creature gets +1/+0 until end of turn.",
    f"bushido {_N}": "Whenever ~ blocks or becomes blocked, ~ gets +{n}/+{n} until end of turn.",
    "cumulative upkeep ({cost@:mana}|— pay {cost@:paid})": "At the beginning of your upkeep, put an "
    "age counter "
    "on ~. Then you may pay {cost} for each age counter on ~. If you don't, sacrifice ~.",
    "exalted": "Whenever a creature you control attacks alone, that creature gets +1/+1 until end of turn.",
    "extort": "Whenever you cast a spell, you may pay {W/B}. If you do, each opponent loses 1 life "
    "and you gain "
    "life equal to the life lost this way.",
    f"fabricate {_N}": "When ~ enters, you may put {n} +1/+1 counters on it. If you don't, create {n} 1/1 "
    "colorless Servo artifact creature tokens.",
    "for mirrodin !": "When ~ enters, create a 2/2 red Rebel creature token, then attach ~ to it.",
    f"frenzy {_N}": "Whenever ~ attacks and isn't blocked, it gets +{n}/+0 until end of turn.",
    "ingest": "Whenever ~ deals combat damage to a player, that player exiles the top card of their library.",
    "job select": "When ~ enters, create a 1/1 colorless Hero creature token, then attach ~ to it.",
    "living weapon": "When ~ enters, create a 0/0 black Phyrexian Germ creature token, then attach ~ to it.",
    "mentor": "Whenever ~ attacks, put a +1/+1 counter on target attacking creature with power less "
    "than ~'s power.",
    f"mobilize {_N}": _MOBILIZE.replace("{where}", ""),
    "mobilize {n@:Variable} {where@:Variables}": _MOBILIZE,
    f"outlast {_COST}": f"{{cost}}, {{T}}: Put a +1/+1 counter on ~. {_SORCERY}",
    "persist": f"When ~ dies, if it had no -1/-1 counters on it, {_RETURNS} -1/-1 counter on it.",
    f"poisonous {_N}": "Whenever ~ deals combat damage to a player, that player gets {n} poison counters.",
    "provoke": "Whenever ~ attacks, you may have target creature defending player controls block ~ "
    "this combat if "
    "able. If you do, untap that creature.",
    "recover {cost@:mana}": "When another creature is put into your graveyard from the battlefield, "
    "you may pay "
    "{cost}. If you do, return ~ from your graveyard to your hand. Otherwise, exile ~ from your graveyard.",
    "reinforce {n@:Count} — {cost@:mana}": "{cost}, Discard ~: Put {n} +1/+1 counters on target creature.",
    f"scavenge {_COST}": "{cost}, Exile ~ from your graveyard: Put a number of +1/+1 counters equal "
    "to ~'s power "
    f"on target creature. {_SORCERY}",
    f"soulshift {_N}": "When ~ dies, you may return target Spirit card with mana value {n} or less from your "
    "graveyard to your hand.",
    "training": "Whenever ~ and at least one other creature with power greater than ~'s power attack, put a "
    "+1/+1 counter on ~.",
    "undying": f"When ~ dies, if it had no +1/+1 counters on it, {_RETURNS} +1/+1 counter on it.",
}
for _phrase, _text in _DEFINITIONS.items():
    define(DefinedKeyword, _phrase, _text)

_BARE = "cipher decayed dethrone enlist evolve exploit flanking increment melee myriad soulbond"
words(
    "triggered_keyword",
    {name: name for name in _BARE.split()} | {"start your engines !": "start your engines"},
)
words(
    "numbered_keyword", {name: name for name in ("backup", "firebending", "rampage", "renown", "vanishing")}
)
words("costed_keyword", {name: name for name in ("echo", "embalm", "encore", "eternalize", "reconfigure")})


@reads(
    "{name:triggered_keyword}",
    "{name:numbered_keyword} {amount} [{variables}]",
    "{name:costed_keyword} ({costs:ManaCost}|— {costs,})",
)
class BuiltKeyword(Keyword):
    """One whose ability takes more than text to say."""

    name: str
    matched: str
    amount: Count | None = None
    variables: Variables | None = None
    costs: tuple[Cost, ...] = ()


@reads("max speed — {ability}")
class AtMaxSpeed(Ability):
    ability: Ability


@reads("{who} (has|have|(don't|doesn't) have <negated>) max speed")
class HasMaxSpeed(Condition):
    who: Players
    negated: bool = False


@reads("{who:possessive} speed")
class SpeedOf(Amount):
    who: Players


@reads("you may exert (~|it) as (it|he|she) attacks. [when you do, [if {condition},] {effect}]")
class MayExert(Ability):
    condition: Condition | None = None
    effect: Paragraph | None = None


@reads(
    "as long as ~ is paired with another creature, (both creatures|each of those creatures) {predicates,and}."
)
class WhilePaired(Ability):
    predicates: tuple[Predicate, ...]


_NAMED = """cascade, cycling, decayed, disturb, echo, embalm, eternalize, exalted, flanking, flashback,
    foretell, kicker, madness, morph, soulbond, suspend, toxic, unearth"""
words("keyword_name", {name.strip(): name.strip() for name in _NAMED.split(",")})


@reads("with [a|an] {name:keyword_name} [ability|abilities]", "without {name:keyword_name} <negated>")
@reads("{name:keyword_name}", rule="had")
class WithNamedKeyword(Qualifier):
    """A keyword with whatever cost or number it has."""

    name: str
    negated: bool = False


@reads("(as ~ transforms into ~|as ~ is turned face up <face_up>), {effect}")
class AsItTurns(Ability):
    effect: Paragraph
    face_up: bool = False
