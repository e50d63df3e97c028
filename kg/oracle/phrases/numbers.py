"""Numbers as they stand before a noun, and comparisons with them."""

import re
from collections.abc import Iterator

from kg.oracle.grammar import reads, terminal, words
from kg.oracle.tokens import Tokens
from kg.oracle.tree import Amount, Count, Node

_SPELLED = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty"
)
_NUMBERS = {word: value for value, word in enumerate(_SPELLED.split())} | {"thirty": 30, "fifty": 50}
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_SIZE = re.compile(r"([+-]?)(\d+|x|y)/([+-]?)(\d+|x|y)")
_MANA = re.compile(r"\{(\d+|[wubrgcsx]|[wubrgc2]/[wubrg]|[wubrg](/[wubrg])?/p)\}")

words("ordinal", {word: place for place, word in enumerate(_ORDINALS.split(), 1)})


@terminal("number", lambda word: word.lower() in _NUMBERS or word.isdecimal())
def _number(tokens: Tokens, at: int) -> Iterator[tuple[int, int]]:
    word = tokens.words[at]
    if word in _NUMBERS:
        yield at + 1, _NUMBERS[word]
    elif word.isdecimal() and len(word) < 6:
        yield at + 1, int(word)


@terminal("mana", lambda word: word.startswith("{"))
def _mana(tokens: Tokens, at: int) -> Iterator[tuple[int, str]]:
    """A whole run of mana symbols."""
    end = at
    while end < len(tokens.words) and _MANA.fullmatch(tokens.words[end]):
        end += 1
    if end > at:
        yield end, "".join(tokens.written[at:end])


@reads("{value}", "a|an <value=1>")
class Fixed(Count):
    value: int


@reads("x", "y <letter=y>")
class Variable(Count):
    letter: str = "x"


@reads("that many|much")
class ThatMany(Count):
    """The amount of the event, or of the last instruction that had one."""


@reads("twice {amount:Count} <times=2>", "{times} times {amount:Count}")
@reads("twice {amount} <times=2>", "{times} times {amount}", rule=Amount, weight=1.5)
class Times(Count):
    amount: Amount
    times: int


class Size(Node):
    """Power and toughness, or with `signed` a change to them."""

    power: Amount
    toughness: Amount
    signed: bool


@terminal(Size, lambda word: "/" in word)
def _size(tokens: Tokens, at: int) -> Iterator[tuple[int, Size]]:
    if (found := _SIZE.fullmatch(tokens.words[at])) and bool(found[1]) == bool(found[3]):
        yield (
            at + 1,
            Size(
                power=_figure(*found.group(1, 2)),
                toughness=_figure(*found.group(3, 4)),
                signed=bool(found[1]),
            ),
        )


def _figure(sign: str, figure: str) -> Amount:
    if figure.isdecimal():
        return Fixed(value=int(sign + figure))
    variable = Variable(letter=figure)
    return Times(amount=variable, times=-1) if sign == "-" else variable


@reads(
    "[exactly <exactly>] {least}",
    "(up to|no more than) {most}",
    "any number of <open>",
    "({least} or more|at least {least}) <open>",
    "{most} or fewer",
    "fewer than {most} <short>",
    "more than {least} <open> <short>",
    "one or two <span=2>",
    "one, two, or three <span=3>",
)
class Quantity(Node):
    """How many are chosen or needed: just `least`; up to `most`; `least` or more; from one to `span`."""

    least: Count | None = None
    most: Count | None = None
    open: bool = False
    span: int = 0
    exactly: bool = False
    short: bool = False  # the number itself is left out
    for_grammar = ("exactly",)


@reads(
    "{than:Count} or (less|fewer) <sign=le>",
    "{than:Count} or (greater|more) <sign=ge>",
    "[exactly] {than:Count} <sign=eq>",
    "(at least|greater than or equal to) {than} <sign=ge>",
    "(less than or equal to|no more than|at most) {than} <sign=le>",
    "(less|fewer) than {than} <sign=lt>",
    "(greater|more) than {than} <sign=gt>",
    "equal to {than} <sign=eq>",
)
class Comparison(Node):
    """`sign` names a function of `operator`."""

    sign: str
    than: Amount
