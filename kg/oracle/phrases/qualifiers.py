"""What follows a noun and narrows it."""

from collections.abc import Iterator

from kg.oracle.grammar import reads, terminal, words
from kg.oracle.phrases.amounts import StatOf
from kg.oracle.phrases.nouns import Description, Kind
from kg.oracle.phrases.numbers import Comparison, Quantity, Size
from kg.oracle.tokens import Tokens
from kg.oracle.tree import Keyword, Objects, Players, Qualifier, Ref

_COUNTERS = """acorn age aim arrow arrowhead awakening blaze blessing blight blood bloodline bore bounty brain
    bribery brick burden charge chorus coin collection component conqueror contested corpse corruption credit
    croak crystal cube death defense delay depletion descent despair devotion discovery divinity doom dread
    dream echo egg elixir ember energy enlightened eon eruption everything experience eye eyeball fade fate
    feather feeding fellowship fetch film finality fire flame flood foreshadow fungus funk fury fuse gem
    ghostform glyph gold growth harmony hatchling healing hit hone hoofprint hope hour hourglass hunger ice
    impostor incarnation incubation infection influence ingenuity ingredient intel intervention invasion
    invitation isolation javelin judgment ki kick knowledge landmark level loot lore loyalty luck magnet
    manifestation mannequin matrix memory midway mine mining mire music muster necrodermis nest net night oil
    omen ore page pain palliation paralyzation pause petal petrification phylactery phyresis pin plague plan
    plot point poison polyp possession pressure prey pupa quest rad rally reprieve rev revival ribbon ritual
    rope rust scream scroll shell shield shred silver skewer sleep sleight slime slumber soot soul spark spite
    spore stash storage story strife study stun supply suspect takeover task theft ticket tide time tower
    training trap treasure unity unlock valor velocity verse vitality void volatile vortex vow voyage wage
    winch wind wish wreck flying deathtouch haste hexproof indestructible lifelink menace reach shadow trample
    vigilance +1/+1 -1/-1"""
_COUNTER_KINDS = frozenset(_COUNTERS.split())

words("stat", {"power": "power", "toughness": "toughness", "mana value": "mana value", "loyalty": "loyalty"})
words("counter", {"first strike": "first strike", "double strike": "double strike"})


@terminal("counter", lambda word: word.lower() in _COUNTER_KINDS)
def _counter(tokens: Tokens, at: int) -> Iterator[tuple[int, str]]:
    """A kind of counter."""
    if tokens.words[at] in _COUNTER_KINDS:
        yield at + 1, tokens.words[at]


@reads(
    "[that] {who} (control(s)|controlled|own(s) <owned>)",
    "{who} (don't|doesn't) (control|own <owned>) <negated>",
    "controlled by {who}",
)
class Controlled(Qualifier):
    who: Players
    owned: bool = False
    negated: bool = False


@reads("you [both] own and control")
class OwnedAndControlled(Qualifier):
    pass


@reads(
    "(in|from) ({whose:possessive}|a|all|each|any) {zone:zone}",
    "(in|from) graveyards <zone=graveyard>",
    "in hand <zone=hand> <of_subject>",
    "(in|from) exile <zone=exile>",
    "on the battlefield <zone=battlefield>",
)
class InZone(Qualifier):
    zone: str
    whose: Players | None = None
    of_subject: bool = False  # "you have three cards in hand"


@reads("with {stats:stat,or} {comparison}")
class WithStat(Qualifier):
    """One of these stats compares so."""

    stats: tuple[str, ...]
    comparison: Comparison


@reads("with total power and toughness {comparison}")
def _with_total_size(comparison: Comparison) -> Qualifier:
    return WithStat(stats=("total power and toughness",), comparison=comparison)


@reads("with (lesser <sign=lt>|greater <sign=gt>|equal or lesser <sign=le>|the same <sign=eq>) {stat:stat}")
class WithRelativeStat(Qualifier):
    """Compared with the object that was mentioned last."""

    stat: str
    sign: str


@reads("with the (greatest|highest|(least|lowest) <least>) {stat:stat} [among {among}]")
class WithExtreme(Qualifier):
    stat: str
    among: Objects | None = None
    least: bool = False


@reads("with {keywords,or}", "without {keywords,or} <negated>", "that doesn't have {keywords,or} <negated>")
class WithKeyword(Qualifier):
    keywords: tuple[Keyword, ...]
    negated: bool = False


@reads(
    "(with|that has|that have) [{quantity}] [{kind:counter}] counter(s) on (it|them|him|her)",
    "(with no|without [a]) [{kind:counter}] counter(s) on (it|them) <negated>",
)
class WithCounters(Qualifier):
    kind: str = ""
    quantity: Quantity | None = None
    negated: bool = False


@reads("named {name:name}", "not named {name:name} <negated>")
class Named(Qualifier):
    name: str
    negated: bool = False


@reads("with (the same name as {what}|that name)")
class SameName(Qualifier):
    what: Objects | None = None


@reads("from among {pool}", "from {pool:It}")
class Among(Qualifier):
    pool: Objects


@reads("[you <yours>] {verb:participle} this way")
class ThisWay(Qualifier):
    """An earlier instruction did this to it."""

    verb: str
    yours: bool = False


@reads("exiled with {what:Pronoun}")
class ExiledWith(Qualifier):
    what: Objects


@reads("(other than|except [for]) {what}")
class OtherThan(Qualifier):
    what: Objects


@reads(
    "(that's|that is|that are) [a|an] {kinds:kinds}",
    "(that's|that is) a|an {kinds} or a|an {kinds}",
    "(that isn't|that aren't|that's not) [a|an] {kinds:kinds} <negated>",
)
class ThatIs(Qualifier):
    kinds: tuple[Kind, ...]
    negated: bool = False
    is_open_ended = True


@reads("(that's|that are) one or more colors")
class HasColour(Qualifier):
    pass


@reads("attached to {what}")
class AttachedTo(Qualifier):
    what: Objects
    is_open_ended = True


@reads(
    "(blocking|blocked by <blocked>|blocking or blocked by <either>) {what:Pronoun}",
    "[that] {what:it_is} blocking <blocked>",
)
class InCombatWith(Qualifier):
    what: Objects
    blocked: bool = False
    either: bool = False
    is_open_ended = True


@reads(
    "[that] share(s) (a|at least one) (creature type <trait=creature type>|card type <trait=card type>|color "
    "<trait=colour>) with {what}"
)
class Sharing(Qualifier):
    trait: str
    what: Objects


@reads("that target(s) [only <only>] {what}", "that targets only a single {single} <only>")
class Targeting(Qualifier):
    what: Ref | None = None
    single: Description | None = None
    only: bool = False
    is_open_ended = True


@reads("from anywhere other than (your|their) hand")
class NotFromHand(Qualifier):
    pass


@reads("with #X in (its|their) mana cost(s)")
class WithX(Qualifier):
    pass


@reads("with mana cost {costs:mana,or}")
class WithManaCost(Qualifier):
    costs: tuple[str, ...]


@reads("with a basic land type")
class WithBasicLandType(Qualifier):
    pass


@reads("but don't (control|own <owned>)")
class NotYours(Qualifier):
    """After "you control" or "you own"."""

    owned: bool = False


@reads("[that's|that are] attacking {what}")
class Attacking(Qualifier):
    what: Ref
    is_open_ended = True


@reads("(that's|that are) {qualifier:AttachedTo}", "(that's|that are) {qualifier:InCombatWith}", weight=0.5)
def _that_is_so(qualifier: Qualifier) -> Qualifier:
    return qualifier


@reads("that (has|have) {keywords,or}")
def _that_has(keywords: tuple[Keyword, ...]) -> Qualifier:
    return WithKeyword(keywords=keywords)


@reads("that (doesn't|don't) have a [{kind:counter}] counter on (it|them)")
def _has_no_counter(kind: str = "") -> Qualifier:
    return WithCounters(kind=kind, negated=True)


@reads("(that's|that are) (exactly {count} colors|all colors <count=5>)")
class WithColours(Qualifier):
    count: int


@reads("that's both {colours:colour} and {colours:colour}")
class WithBothColours(Qualifier):
    colours: tuple[str, ...]


@reads("with [an] (odd <odd>|even) mana value(s)")
class WithParity(Qualifier):
    odd: bool = False


@reads("[each] (with|that each have|that have) {stat:stat} greater than (its|their) {than:stat}", weight=0.5)
class WithLopsidedStats(Qualifier):
    stat: str
    than: str


@reads("(not|that (wasn't|weren't)) chosen this way")
class NotChosen(Qualifier):
    pass


@reads("[that] each {stat:WithStat}", "that each have {stat:had}")
def _each_with(stat: Qualifier) -> Qualifier:
    return stat


@reads("with {stat:stat} (less <sign=lt>|greater <sign=gt>) than {what:This} 's")
def _against_its_own(stat: str, sign: str, what: Objects) -> Qualifier:
    return WithStat(stats=(stat,), comparison=Comparison(sign=sign, than=StatOf(stat=stat, what=what)))


@reads("{size} {what}", weight=2)
def _of_size(size: Size, what: Description) -> Description | None:
    """ "1/1 creature"."""
    if size.signed or what.alternative or [kind.words[-1].value for kind in what.kinds] != ["creature"]:
        return None
    stats = (
        WithStat(stats=(stat,), comparison=Comparison(sign="eq", than=figure))
        for stat, figure in (("power", size.power), ("toughness", size.toughness))
    )
    return what.but(qualifiers=(*what.qualifiers, *stats))
