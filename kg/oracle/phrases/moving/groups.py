"""What is said of several objects as they are chosen, and choosing one of each kind."""

from kg.oracle.grammar import reads
from kg.oracle.phrases.amounts import StatOf
from kg.oracle.phrases.nouns import Description, Kind
from kg.oracle.phrases.numbers import Comparison
from kg.oracle.phrases.qualifiers import SameName, WithStat
from kg.oracle.phrases.refs import It
from kg.oracle.phrases.sentences import Step
from kg.oracle.phrases.zones import Destination
from kg.oracle.tree import Objects, Players, Qualifier, Statement


class OfGroup(Qualifier):
    """It says how objects are chosen, and nothing of any one of them."""


@reads(
    "(with|that each have|that have) [a] different (name(s) <trait=different names>|power(s) "
    "<trait=different powers>|mana value(s) <trait=different mana values>)",
    "(controlled by different players|with different controllers) <trait=controllers>",
    "that share no creature types <trait=creature types>",
)
class Differing(OfGroup):
    trait: str


@reads(
    "that share a (creature type <trait=creature types>|card type <trait=card types>|color <trait=colours>"
    "|permanent type <trait=permanent types>)",
    "that share a land type <trait=basic land types>",
    "controlled by the same player <trait=controllers>",
)
class Alike(OfGroup):
    trait: str


@reads("(from|in) a single graveyard", "from the same graveyard")
class OneGraveyard(OfGroup):
    pass


@reads("with total {stat:stat} {comparison}")
class WithTotal(OfGroup):
    stat: str
    comparison: Comparison


@reads("[chosen] at random", weight=1.25)
class AtRandom(OfGroup):
    pass


@reads("of {who:possessive} choice", weight=1.25)
class ChosenBy(OfGroup):
    who: Players


@reads("a|an {kind}", rule="one_kind", weight=0)
def _one_kind(kind: Kind) -> Kind:
    return kind


class OneOfEach(Objects):
    """ "An artifact, a creature, and a land from among the permanents they control"."""

    kinds: tuple[Kind, ...]
    pool: Objects
    optional: bool = False


@reads(
    "{kinds:one_kind,and} from among [the] {pool}",
    "from among [the] {pool} {kinds:one_kind,and}",
    "{kinds:one_kind,and/or} from (among {pool}|{pool:WholeZone}) <optional>",
)
def _one_of_each(kinds: tuple[Kind, ...], pool: Objects, optional: bool = False) -> OneOfEach | None:
    return OneOfEach(kinds=kinds, pool=pool, optional=optional) if len(kinds) > 1 else None


@reads("a {what} of each (permanent|card) type [from among {pool}]")
class OneOfEachType(Objects):
    what: Description
    pool: Objects | None = None


@reads("starting with you, each player")
class EachFromYou(Players):
    pass


@reads(
    "for each (card type <trait=card type>|color <trait=colour>|color pair <trait=colour pair>), "
    "[you may <may>] (put|choose <chosen>|exile <exiled>) a card (of that type|of that color|that's exactly "
    "those colors) from among {pool} [{to}]",
    weight=0,
)
class TakeOneOfEach(Step):
    trait: str
    pool: Objects
    to: Destination | None = None
    may: bool = False
    chosen: bool = False
    exiled: bool = False


@reads(
    "each player exiles all {cards} from their graveyard, then sacrifices all {permanents} they control, "
    "then "
    "puts all cards they exiled this way onto the battlefield",
    weight=0,
)
class SwapWithGraveyards(Statement):
    cards: Kind
    permanents: Kind


@reads(
    "each player discards their hand, then draws cards equal to the greatest number of cards a player "
    "discarded this way",
    weight=0,
)
class DrawAsTheFullestHand(Statement):
    pass


@reads("with the same {stat:stat} as {what:Pronoun}")
def _same_stat(stat: str, what: Objects) -> Qualifier:
    return WithStat(stats=(stat,), comparison=Comparison(sign="eq", than=StatOf(stat=stat, what=what)))


@reads("with the same name", "which have the same name as {what}", weight=1.5)
def _same_name(what: Objects | None = None) -> Qualifier:
    return SameName(what=what or It())
