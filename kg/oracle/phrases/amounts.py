"""Numbers that are read from the game, and what "for each" counts."""

from kg.oracle.grammar import reads, words
from kg.oracle.phrases.nouns import Description
from kg.oracle.tree import Amount, Count, Each, Objects, Players

words(
    "trait",
    {
        "card type(s)": "card types",
        "color(s)": "colours",
        "basic land type(s)": "basic land types",
        "different power(s)": "different powers",
        "[different] mana value(s)": "different mana values",
        "permanent type(s)": "permanent types",
        "creature type(s)": "creature types",
    },
)


@reads("{what}")
class EachObject(Each):
    what: Description


@reads("of {what:Pronoun}")
class EachOf(Each):
    what: Objects


@reads("[{kind:counter}] counter(s) (on|among) {what}")
class EachCounter(Each):
    what: Objects
    kind: str = ""


@reads(
    "{trait:trait} among {what}",
    "differently named {what} <trait=different names>",
    "of {what:whose} {trait:trait}",
)
class EachTrait(Each):
    """The different ones that some objects have between them."""

    trait: str
    what: Objects


@reads("opponent(s) [you have] <opponents>", "player(s)")
class EachPlayer(Each):
    opponents: bool = False


@reads("{first} and [for] each {second}", weight=2)
class EachOfBoth(Each):
    first: Each
    second: Each


@reads("the [total] number of {each}")
class NumberOf(Amount):
    each: Each


@reads("{what:whose} [total] {stat:stat}", "the [total] {stat:stat} of {what}")
class StatOf(Amount):
    stat: str
    what: Objects


@reads("the (greatest|highest) {stat:stat} among {what}")
class Greatest(Amount):
    stat: str
    what: Objects


@reads("{who:possessive} life total")
class LifeTotal(Amount):
    who: Players


@reads("{who:possessive} devotion to {colours:colour,and}")
class Devotion(Amount):
    who: Players
    colours: tuple[str, ...]


@reads("{first} plus {second}", "{first} minus {second} <minus>", weight=0.9)
class Sum(Amount):
    first: Amount
    second: Amount
    minus: bool = False


@reads("half {amount} [,] rounded (up <up>|down) [,]", "half {amount} <unsaid>")
class Half(Amount):
    amount: Amount
    up: bool = False
    unsaid: bool = False  # the sentence says how to round


@reads("half {amount}")
class HalfCount(Count):
    """ "Half X", where the sentence says how to round."""

    amount: Count


@reads(
    "the [amount of] (damage dealt <verb=dealt>|life lost <verb=lost>|life [you] gained <verb=gained>) "
    "this way",
    "that (number|amount)",
    "the amount of life (you|they) (gained|lost)",
)
class AmountThisWay(Amount):
    verb: str = ""


@reads("{amount:Count} [additional] card(s)", "[a number of] cards equal to {amount}", rule="cards", weight=0)
def _cards(amount: Amount) -> Amount:
    return amount


@reads("{amount} cards (plus|minus <minus>) {more}", rule="cards")
def _cards_and_more(amount: Count, more: Count, minus: bool = False) -> Amount:
    return Sum(first=amount, second=more, minus=minus)


@reads("{amount:Count} life", "[an amount of] life equal to {amount}", rule="life", weight=0)
def _life(amount: Amount) -> Amount:
    return amount


@reads("1 (life (you|they) (gained|lost)|damage dealt to (you|them|it))")
class EachOfThatMany(Each):
    pass


@reads("{colour:colour} mana symbol(s) in (the mana cost(s) of {what}|{what:whose} mana cost(s))")
class EachManaSymbol(Each):
    colour: str
    what: Objects


@reads("the difference between {first} and {second}")
class DifferenceBetween(Amount):
    first: Amount
    second: Amount


@reads("the difference between {what:whose} power and toughness")
def _lopsidedness(what: Objects) -> DifferenceBetween:
    return DifferenceBetween(
        first=StatOf(stat="power", what=what), second=StatOf(stat="toughness", what=what)
    )
