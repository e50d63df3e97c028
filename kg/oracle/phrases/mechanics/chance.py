"""Coins, dice and clashes."""

import re
from collections.abc import Iterator

from kg.oracle.grammar import reads, terminal, words
from kg.oracle.phrases.sentences import Paragraph
from kg.oracle.phrases.triggers import Deed
from kg.oracle.tokens import Tokens
from kg.oracle.tree import Action, Amount, Condition, Count, Each, Instruction, Node, Players

_SIDES = {"four": 4, "six": 6, "eight": 8, "ten": 10, "twelve": 12, "twenty": 20}
words("die", {f"d{sides}": sides for sides in (*_SIDES.values(), 100)})
words("die", {f"{word}-sided die": sides for word, sides in _SIDES.items()})


@reads("flip(s) a coin [until you lose a flip <until_lost>]", "flip(s) {coins} coins")
class FlipCoins(Action):
    coins: Count | None = None
    until_lost: bool = False


@reads("clash(es) with {rival}")
class Clash(Action):
    rival: Players


@reads("you (win|won|(lose|lost) <lost>) (the flip <contest=flip>|[the clash] <contest=clash>)")
class YouWin(Condition):
    contest: str
    lost: bool = False


@reads("(it|the coin) (comes|came) up (heads|tails <tails>)")
class ComesUp(Condition):
    tails: bool = False


@reads("flip(s) you (win|won)", "coin(s) that (comes|come|came) up heads")
class EachFlipWon(Each):
    pass


@reads("roll(s) a|an {sides:die} [and add {bonus}]")
class RollDie(Action):
    sides: int
    bonus: Amount | None = None


@reads("(the|that) result")
class TheResult(Amount):
    pass


class Span(Node):
    """Some results of a roll. With no `most`, they have no end."""

    least: int
    most: int | None


@terminal(Span, str.isdecimal)
def _span(tokens: Tokens, at: int) -> Iterator[tuple[int, Span]]:
    if "|" in (near := tokens.words[at : at + 4]):
        end = near.index("|")
        if found := re.fullmatch(r"(\d{1,3})(?:(\+)|[—-](\d{1,3}))?", "".join(near[:end])):
            yield (
                at + end + 1,
                Span(least=int(found[1]), most=None if found[2] else int(found[3] or found[1])),
            )


@reads("{span} {effect}")
class ResultRow(Node):
    span: Span
    effect: Paragraph


@reads("{roll} {rows+}")
class ResultsTable(Instruction):
    """706.3"""

    roll: Paragraph
    rows: tuple[ResultRow, ...]


reads(
    "(win(s) <kind=won>|lose(s) <kind=lost>) a coin flip <event=flip>",
    "(clash(es) [and win <kind=won>]|win(s) a clash <kind=won>) <event=clash>",
    "(roll(s)|rolled) (a die|one or more dice) <event=roll>",
)(Deed)
