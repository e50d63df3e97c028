"""The shapes of a line: keywords, and triggered and activated abilities."""

from collections.abc import Iterator

from kg.oracle.grammar import reads, terminal
from kg.oracle.tokens import CLOSE_QUOTE, OPEN_QUOTE, Tokens
from kg.oracle.tree import Ability, Condition, Cost, Instruction, Keyword, Moment, Node, Trigger


@reads("{keywords,} [.]", "{keywords}; {keywords,}")
class Keywords(Ability):
    keywords: tuple[Keyword, ...]


@reads(
    "{triggers:opening,and}, [if {condition},] {instruction} [this ability triggers only once each turn. "
    "<once_a_turn>]"
)
class TriggeredAbility(Ability):
    """`condition` is an intervening "if" (603.4)."""

    triggers: tuple[Trigger | Moment, ...]
    instruction: Instruction
    condition: Condition | None = None
    once_a_turn: bool = False


@reads("(when|whenever) {trigger}", "at {trigger:Moment}", rule="opening", weight=0)
def _opening(trigger: Trigger) -> Trigger:
    return trigger


class Limit(Node):
    """A sentence after an activated ability's effect, on when it can be activated or what it costs."""


@reads("{costs,}: {instruction} [{limits+}]")
class ActivatedAbility(Ability):
    costs: tuple[Cost, ...]
    instruction: Instruction
    limits: tuple[Limit, ...] = ()


class Quoted(Node):
    """An ability in quotation marks. It is read when it is lowered, as the text of what has it."""

    tokens: Tokens


@terminal(Quoted, OPEN_QUOTE.__eq__)
def _quoted(tokens: Tokens, at: int) -> Iterator[tuple[int, Quoted]]:
    depth = 0
    for end in range(at, len(tokens.words)):
        depth += (tokens.words[end] == OPEN_QUOTE) - (tokens.words[end] == CLOSE_QUOTE)
        if not depth:
            if end > at + 1:
                inner = slice(at + 1, end)
                stop = () if tokens.words[end - 1] == "." else (".",)
                yield end + 1, Quoted(tokens=Tokens(tokens.words[inner] + stop, tokens.written[inner] + stop))
            return


@reads("{keyword}", "{keyword:Quoted}", rule="granted", weight=0)
def _granted(keyword: Keyword) -> Keyword:
    """An ability that is given to something: a keyword, or text in quotation marks."""
    return keyword
