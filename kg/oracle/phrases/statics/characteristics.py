"""What a continuous effect does to size, abilities, types, colours and control."""

from kg.oracle.grammar import reads
from kg.oracle.phrases.abilities import Quoted
from kg.oracle.phrases.nouns import Kind
from kg.oracle.phrases.numbers import Size
from kg.oracle.phrases.statics.continuous import Provision, StaticSentence
from kg.oracle.tree import Action, Amount, Count, Duration, Each, Keyword, Node, Objects, Predicate

ITS = "(its|their|his|her)"
_BASE = "base power and [base] toughness"


@reads("get(s) [an additional] {size} [or {other}]")
@reads("get(s) [an additional] {size} for each {each}", weight=1.25)
class Gets(Predicate):
    size: Size
    other: Size | None = None
    each: Each | None = None


@reads(
    f"(has|have) {_BASE} ({{size}}|each equal to {{both}})",
    "(has|have) base (power {power:Count}|toughness {toughness:Count})",
)
class HasBaseSize(Predicate):
    size: Size | None = None
    both: Amount | None = None
    power: Amount | None = None
    toughness: Amount | None = None


@reads("(has|have|gain(s)) {abilities:granted,and}", "gain(s) your choice of {abilities:granted,or} <one_of>")
class Gains(Predicate):
    abilities: tuple[Keyword | Quoted, ...]
    one_of: bool = False


@reads("lose(s) {keywords,and}", "lose(s) all (abilities|other abilities <other>)")
class LosesAbilities(Predicate):
    """With no keywords, all of them."""

    keywords: tuple[Keyword, ...] = ()
    other: bool = False


@reads(
    "lose(s) all creature types <lost>",
    "gain(s) all creature types",
    "(is|are) (every creature type|all creature types)",
)
class EveryCreatureType(Predicate):
    lost: bool = False


@reads(
    f"in addition to {ITS} other (types|creature types|land types|colors and types <colours>|colors "
    f"<colours> <types=False>)",
    "that's still [a|an] {still}",
    "that are still {still}",
)
class Besides(Node):
    """What an object keeps."""

    types: bool = True
    colours: bool = False
    still: Kind | None = None
    for_grammar = ("still",)


@reads(
    f"with {_BASE} ({{size}}|each equal to {{both}}) [(,|and) {{abilities:granted,and}}]",
    "with power and toughness each equal to {both}",
    f"with {{abilities:granted,and}} [and {_BASE} {{size}}|and all creature types <every_type>]",
    "with all creature types <every_type>",
)
class Having(Node):
    size: Size | None = None
    both: Amount | None = None
    abilities: tuple[Keyword | Quoted, ...] = ()
    every_type: bool = False


@reads(
    "[a|an] [legendary <legendary>] [{size}] [{colours:colour,and}|colorless <colourless>] {kind} "
    "[{having}] [{besides}]",
    "[a|an] {kind} {besides} {having}",
    "({colours:colour,and}|colorless <colourless>|all colors <every_colour>) [{besides}]",
    "[a] {size} [{having}]",
    "a {subtypes:subtype}, {subtypes:subtype}, and {subtypes:subtype} [{besides}]",
    rule="complement",
)
class Being(Predicate):
    """What something is or becomes."""

    kind: Kind | None = None
    subtypes: tuple[str, ...] = ()
    size: Size | None = None
    colours: tuple[str, ...] = ()
    colourless: bool = False
    every_colour: bool = False
    legendary: bool = False
    having: Having | None = None
    besides: Besides | None = None


@reads("(is|are|become(s)) {being:complement}", weight=0)
def _becomes(being: Predicate) -> Predicate:
    return being


@reads("lose(s) all other (card types|abilities, card types, and creature types <abilities>)")
class LosesOtherTypes(Predicate):
    abilities: bool = False


@reads(
    f"change {{what:whose}} {_BASE} to ({{size}}|{{model:whose}} power and toughness) [{{duration}}]",
    f"change the {_BASE} of {{what}} to ({{size}}|{{model:whose}} power and toughness) [{{duration}}]",
)
class ChangeBaseSize(Action):
    what: Objects
    size: Size | None = None
    model: Objects | None = None
    duration: Duration | None = None


@reads("(is|are) also {being:complement}")
class AlsoBeing(Predicate):
    being: Predicate


@reads("(isn't|aren't|is no longer|are no longer) [a|an] {kind}")
@reads("not [a|an] {kind}", rule="complement")
class NotBeing(Predicate):
    kind: Kind


@reads(
    "~ 's power and toughness are each equal to {power} <both>.",
    "~ 's power is equal to {power} [and its toughness is equal to (that number plus {more} "
    "<both>|{toughness})].",
    "~ 's toughness is equal to {toughness}.",
)
class DefinesSize(StaticSentence):
    """A characteristic-defining ability (604.3)."""

    power: Amount | None = None
    toughness: Amount | None = None
    both: bool = False
    more: Count | None = None


@reads(
    "switch {what:whose} power and toughness [{duration}]",
    "switch the power and toughness of {what} [{duration}]",
)
class SwitchSize(Action):
    what: Objects
    duration: Duration | None = None


@reads(
    "double {what:whose} power [and toughness <toughness>] [{duration}]",
    "double the power [and toughness <toughness>] of {what} [{duration}]",
)
class DoubleSize(Action):
    what: Objects
    toughness: bool = False
    duration: Duration | None = None


@reads(
    "gain(s) control of {what} [{duration}]",
    "untap {what} and gain control of (it|them) [{duration}] <untap>",
)
class GainControl(Action):
    what: Objects
    duration: Duration | None = None
    untap: bool = False


@reads("exchange control of {what}")
class ExchangeControl(Action):
    what: Objects


@reads("you control {what:Pronoun}")
class YouControlIt(Provision):
    what: Objects
