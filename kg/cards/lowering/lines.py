"""A face's lines as trees, and an instruction as a flat list of what is done."""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeVar

from kg.cards.card import Face
from kg.cards.reading.text import Stage, staged_lines
from kg.mana.colours import BASIC_TYPE
from kg.oracle.outline import Outline, plain_text
from kg.oracle.phrases.abilities import Keywords, Quoted, TriggeredAbility
from kg.oracle.phrases.definitions import unlabelled
from kg.oracle.phrases.mechanics.lasting import AddLasting
from kg.oracle.phrases.refs import This
from kg.oracle.phrases.sentences import Clause, Clauses, Order, Paragraph
from kg.oracle.phrases.statics.continuous import Imposing
from kg.oracle.phrases.triggers import Happens
from kg.oracle.tokens import Tokens, tokenize
from kg.oracle.tree import Ability, Instruction, Keyword, Node, Players

_N = TypeVar("_N", bound=Node)


class Line:
    """One line, with "~" for its card. It is parsed when its tree is first asked for."""

    def __init__(
        self, tokens: Tokens, stage: Stage | None = None, is_spell: bool = False, is_mode: bool = False
    ) -> None:
        self.tokens, self.stage, self._is_spell, self.is_mode = tokens, stage, is_spell, is_mode
        self.text = (f"{stage.name} — " if stage else "") + plain_text(tokens)

    def modes(self) -> list["Line"]:
        """Each mode as a line of its own, after the trigger or the cost that offers it."""
        words = self.tokens.words
        bullets = [at for at, word in enumerate(words) if word == "•"]
        header = words[: bullets[0]] if bullets else ()
        if "choose" not in header or "random" in header or not (self._is_spell or header[-1] == "—"):
            return []
        lead, modes = 0 if self._is_spell else words.index("choose"), []
        for start, end in zip(bullets, [*bullets[1:], len(words)], strict=True):
            start += words[start:end][:9].index("—") if "—" in words[start:end][:9] else 0
            tokens = Tokens(*(each[:lead] + each[start + 1 : end] for each in self.tokens))
            modes.append(Line(tokens, self.stage, self._is_spell, is_mode=True))
        return modes

    @cached_property
    def outline(self) -> Outline:
        words = self.tokens.words
        is_ability = (
            not self._is_spell or words[:1] in (("when",), ("as",)) or (":" in words and "“" not in words)
        )
        return Outline(self.tokens, *((Ability,) if is_ability else (Instruction, Ability)))

    @property
    def tree(self) -> Node | None:
        return self.outline.tree

    def words(self, first: Node, last: Node | None = None) -> str:
        return self.outline.words(first, last)

    def nodes(self, kind: type[_N]) -> list[_N]:
        return inside(self.tree, kind)

    @property
    def keywords(self) -> tuple[Keyword, ...]:
        return self.tree.keywords if isinstance(self.tree, Keywords) else ()


@lru_cache(maxsize=256)
def lines_of(face: Face) -> tuple[Line, ...]:
    """The player's correction replaces the text."""
    name, is_legend = face.name.removeprefix("A-"), face.has_type("Legendary") or "," in face.name
    name = "" if name in BASIC_TYPE else name
    return tuple(
        Line(unlabelled(tokenize(text, name, legendary=is_legend), text), stage, not face.is_permanent)
        for text, stage in staged_lines(face)
    )


def line_from(text: str, is_spell: bool = False) -> Line:
    return Line(tokenize(text), is_spell=is_spell)


def quoted_lines(abilities: tuple[Node, ...]) -> list[Line]:
    return [Line(each.tokens) for each in abilities if isinstance(each, Quoted)]


def inside(node: Node | None, kind: type[_N]) -> list[_N]:
    return [each for each in node.walk() if isinstance(each, kind)] if node else []


def rewritten(node: _N, change: Callable[[Node], Node | None]) -> _N:
    """A tree with what `change` gives in place of each node that it gives something for."""

    def each(value: object) -> object:
        if isinstance(value, Node):
            return change(value) or rewritten(value, change)
        return tuple(map(each, value)) if type(value) is tuple else value

    return node.but(**{name: each(value) for name, value in vars(node).items()})


class Part(NamedTuple):
    """One clause of an instruction."""

    does: Node  # an action, another statement, or a gap
    clause: Clause  # with what follows it: "for each", "unless", "where X is"
    sentence: Node
    under: tuple[Node, ...] = ()  # the steps that govern it, such as "If you do", the outermost first
    who: Players | None = None
    may: bool = False

    @property
    def is_bare(self) -> bool:
        """Whether it just happens, once and now."""
        return not self.under and self.clause == Clause(statement=self.clause.statement)


def parts_of(instruction: Node | None) -> list[Part]:
    """In the order written. A choice of modes has none."""
    steps = instruction.steps if isinstance(instruction, Paragraph) else ()
    return [part for step in steps for part in _parts(step, step, ())]


def _parts(step: Node, sentence: Node, under: tuple[Node, ...]) -> Iterator[Part]:
    if body := getattr(step, "body", None):
        yield from _parts(body, sentence, (*under, step))
    elif isinstance(step, Clauses):
        who, may = None, False
        for clause in (step.first, *(further.clause for further in step.further)):
            does: Node = clause.statement
            if isinstance(does, Order):
                who, may = (does.who, does.may) if does.who else (who, may)
                action = does.action.add if isinstance(does.action, AddLasting) else does.action
                yield Part(action, clause, sentence, under, who, may)
            else:
                yield Part(does.provision if isinstance(does, Imposing) else does, clause, sentence, under)
    else:
        yield Part(step, Clause(statement=step), sentence, under)  # type: ignore[arg-type]


def own_events(ability: TriggeredAbility) -> set[str]:
    """What it waits for its own card to do: "enter", "attack"."""
    return {
        deed.event
        for trigger in ability.triggers
        for happens in inside(trigger, Happens)
        if This() in happens.subjects and not happens.timing
        for deed in happens.deeds
        if not (deed.event == "enter" and deed.kind)
    }


def on_entering(line: Line) -> list[Part]:
    """What a permanent does whenever it enters."""
    tree = line.tree
    is_so = isinstance(tree, TriggeredAbility) and "enter" in own_events(tree) and not tree.condition
    return parts_of(tree.instruction) if is_so and isinstance(tree, TriggeredAbility) else []
