"""The rules of the grammar, and the notation that phrases are written in.

| notation | matches |
|---|---|
| `card(s)`, `search(es)`, `has|have` | one word, in either form |
| `(a b|c)`, `[a b|c]` | one of the alternatives; or for `[…]` none of them |
| `{what}` | the rule of that field's type. An `int` is a number. |
| `{what:rule}` | the rule of that name, or of that class |
| `{what+}`, `{what,and}`, `{what:rule,or}` | one or more; a list whose last joint is this word |
| `<tapped>`, `<zone=hand>` | nothing: it sets a field to True, or to this text or number |
| `#T` | the symbol `{T}` |
| `{name@}` | as `{name}`, but the value is the text that was matched |

A field called `matched` gets the whole phrase's text. A field that is a tuple takes each of its slots in
turn. A rule may start with itself, but not by way of another rule.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Any, NamedTuple, TypeVar, get_args, get_origin

from kg.oracle.tokens import Tokens
from kg.oracle.tree import Node

# Reads words by hand from a place: gives each place where it could end, with the value read.
Terminal = Callable[[Tokens, int], Iterable[tuple[int, Any]]]
Builder = TypeVar("Builder", bound=Callable[..., Any])
_T = TypeVar("_T", bound=Terminal)

_PIECE = re.compile(r"\{[^}]*\}|<[^>]*>|#\w+|[\w'~/+-]+(?:\(e?s\))?|\S")
_SLOT = re.compile(r"\{(\w+)(@?)(?::(\w+))?(\+|,[\w/]*)?\}")


class GrammarError(Exception):
    """A phrase is wrongly written."""


class Slot(NamedTuple):
    field: str
    rule: "Rule"
    as_text: bool
    is_many: bool  # the field is a tuple


class Form(NamedTuple):
    """One way through a phrase: its slots in order, and the fields that it sets outright."""

    build: Callable[..., Any]
    slots: tuple[Slot, ...]
    constants: dict[str, Any]
    weight: float
    wants_text: bool  # `build` takes all the text that it matched, as `matched`


class Branch:
    """A place in a rule's phrases, which share their starts. Most are never reached, and never `grow`."""

    __slots__ = ("by_word", "children", "depth", "forms", "likely", "slots", "waiting")

    def __init__(self, depth: int = 0) -> None:
        self.depth = depth
        self.waiting: list[tuple[tuple[frozenset[str] | Rule, ...], Form]] = []  # the ways that pass here
        self.children: dict[object, Branch] = {}
        self.by_word: dict[str, list[Branch]] = {}
        self.slots: list[tuple[Rule, Branch]] = []
        self.forms: list[Form] = []
        self.likely: dict[str, list[tuple[Rule, Branch]]] = {}  # what `slots_for` has given

    def slots_for(self, word: str) -> list[tuple["Rule", "Branch"]]:
        """The slots that are worth trying at a word, as it was written."""
        if word not in self.likely:
            self.likely[word] = [
                (rule, child.grow())
                for rule, child in self.slots
                if rule.can_start(word) or (rule.can_be_empty and (child.can_end() or child.can_start(word)))
            ]
        return self.likely[word]

    def can_start(self, word: str) -> bool:
        return word.lower() in self.grow().by_word or any(
            rule.can_start(word) or (rule.can_be_empty and child.can_start(word))
            for rule, child in self.slots
        )

    def can_end(self) -> bool:
        return bool(self.grow().forms) or any(
            rule.can_be_empty and child.can_end() for rule, child in self.slots
        )

    def grow(self) -> "Branch":
        """Pass each waiting way on to the next place, unless it ends here."""
        for way in self.waiting:
            if len(way[0]) == self.depth:
                self.forms.append(way[1])
            else:
                self._child(way[0][self.depth]).waiting.append(way)
        self.waiting = []
        return self

    def _child(self, step: "frozenset[str] | Rule") -> "Branch":
        if step not in self.children:
            child = self.children[step] = Branch(self.depth + 1)
            if isinstance(step, Rule):
                self.slots.append((step, child))
            else:
                for word in step:
                    self.by_word.setdefault(word, []).append(child)
        return self.children[step]


class Rule:
    """All the ways to say one kind of thing: phrases, terminals, or else a list of another rule."""

    def __init__(self, name: str, item: "Rule | None" = None, joint: str = "") -> None:
        self.name = name
        self.item, self.joint = item, joint
        self.terminals: list[Terminal] = []
        self.starts: list[Callable[[str], object] | None] = []  # for each terminal
        self._first_words: dict[str, bool] = {}
        self.phrases: list[tuple[str, Callable[..., Any], float]] = []
        self.root: Branch | None = None
        self.after_itself: Branch | None = None  # where the phrases that start with this rule go on

    def can_start(self, word: str) -> bool:
        """False only if no way to say it starts with this word."""
        if self.item:
            return self.item.can_start(word)
        if word not in self._first_words:
            self._first_words[word] = True  # while it is worked out
            by_hand = any(starts and starts(word) for starts in self.starts)
            self._first_words[word] = by_hand or (self.root or self.prepare()).can_start(word)
        return self._first_words[word]

    @cached_property
    def can_be_empty(self) -> bool:
        if self.item:
            return self.item.can_be_empty
        return None in self.starts or (self.root or self.prepare()).can_end()

    def prepare(self) -> Branch:
        """Merge the phrases, on first use."""
        if not self.phrases and not self.terminals:
            raise GrammarError(f"There is no phrase for the rule {self.name}.")
        root = Branch()
        for phrase, build, weight in self.phrases:
            wants_text = "matched" in _types_of(build)
            root.waiting += (
                (steps, Form(build, slots, constants, weight, wants_text))
                for steps, slots, constants in _ways(phrase, build)
            )
        self.after_itself = root.grow().children.get(self)
        root.slots = [slot for slot in root.slots if slot[0] is not self]
        self.root = root
        return root


RULES: dict[str, Rule] = {}
_classes: dict[str, type] = {}


def rule_of(kind: type | str) -> Rule:
    name = kind if isinstance(kind, str) else "number" if kind is int else kind.__name__
    if isinstance(kind, type) and _classes.setdefault(name, kind) is not kind:
        raise GrammarError(f"Two classes are called {name}.")
    if name not in RULES:
        RULES[name] = Rule(name)
    return RULES[name]


@cache
def _list_of(item: Rule, joint: str) -> Rule:
    return Rule(item.name + joint, item, joint)


def reads(*phrases: str, rule: type | str = "", weight: float = 1.0) -> Callable[[Builder], Builder]:
    """Give the phrases that a class of node, or a function that builds a value, is read from.

    They join the rule of the class, or of the function's result, and of each class above it; or else `rule`.
    A function that gives None refuses the match. The reading whose phrases weigh least wins.
    """

    def register(build: Builder) -> Builder:
        kind = rule or (build if isinstance(build, type) else _plain(build.__annotations__["return"]))
        kinds: Sequence[type | str] = (
            [kind] if isinstance(kind, str) else [each for each in kind.__mro__ if each not in (Node, object)]
        )
        for each in kinds:
            rule_of(each).phrases += [(phrase, build, weight) for phrase in phrases]
        return build

    return register


def terminal(rule: type | str, starts: Callable[[str], object] | None = bool) -> Callable[[_T], _T]:
    """Add a function that reads words by hand to a rule.

    `starts` says whether it may read anything from a word as written. It is None if it never reads a word.
    """

    def register(read: _T) -> _T:
        rule_of(rule).terminals.append(read)
        rule_of(rule).starts.append(starts)
        return read

    return register


def words(rule: str, values: dict[str, Any]) -> None:
    """Add phrases with no slots to a rule, each with the value that it stands for."""
    for phrase, value in values.items():
        reads(phrase, rule=rule, weight=0)(_Constant(value))


class _Constant:
    def __init__(self, value: Any) -> None:
        self.value = value

    def __call__(self) -> Any:
        return self.value


def _types_of(build: Callable[..., Any]) -> dict[str, Any]:
    return getattr(build, "_types", None) or getattr(build, "__annotations__", {})


def _plain(annotation: Any) -> Any:
    """A type without `| None` and without `tuple[…, ...]` around it."""
    while get_origin(annotation) in (UnionType, tuple):
        annotation = next(part for part in get_args(annotation) if part is not NoneType)
    return annotation


_Way = tuple[tuple[frozenset[str] | Rule, ...], tuple[Slot, ...], dict[str, Any]]


@cache
def _ways(phrase: str, build: Callable[..., Any]) -> list[_Way]:
    """Every way through a phrase's alternatives."""
    types = _types_of(build)
    pieces = _pieces(phrase)[::-1]
    ways = _sequence(pieces, types)
    if pieces:
        raise GrammarError(f"Brackets don't match in “{phrase}”.")
    if isinstance(build, type):
        needed = {name for name in types if not hasattr(build, name)} - {"matched"}
        for _, slots, constants in ways if needed else ():
            if missing := needed - {slot.field for slot in slots} - constants.keys():
                raise GrammarError(f"“{phrase}” can leave out {missing}.")
    return ways


def _pieces(phrase: str) -> list[str]:
    """Inside brackets a bar parts alternatives, and outside them it parts the forms of one word."""
    pieces: list[str] = []
    depth = 0
    for piece in _PIECE.findall(phrase):
        depth += (piece in "([") - (piece in ")]")
        if not depth and pieces and (piece == "|" or pieces[-1].endswith("|")):
            pieces[-1] += piece
        else:
            pieces.append(piece)
    return pieces


def _sequence(pieces: list[str], types: dict[str, Any]) -> list[_Way]:
    ways: list[_Way] = [((), (), {})]
    while pieces and pieces[-1] not in ("|", ")", "]"):
        piece = pieces.pop()
        options = _group(pieces, types, piece == "[") if piece in ("(", "[") else [_step(piece, types)]
        ways = [(a[0] + b[0], a[1] + b[1], a[2] | b[2]) for a in ways for b in options]
    return ways


def _group(pieces: list[str], types: dict[str, Any], optional: bool) -> list[_Way]:
    options = _sequence(pieces, types)
    while pieces.pop() == "|":
        options += _sequence(pieces, types)
    # Alternatives of one word are one step, which keeps the ways few.
    single = [way for way in options if len(way[0]) == 1 and not way[1] and not way[2]]
    if len(single) > 1:
        merged = frozenset(word for way in single if not isinstance(step := way[0][0], Rule) for word in step)
        options = [((merged,), (), {}), *(way for way in options if way not in single)]
    return [*options, ((), (), {})] if optional else options


def _step(piece: str, types: dict[str, Any]) -> _Way:
    if slot := _SLOT.fullmatch(piece):
        field, as_text, name, joint = slot.groups("")
        if field not in types and not (as_text and name):
            raise GrammarError(f"There is no field for {piece}.")
        rule = rule_of(name or _plain(types[field]))
        rule = _list_of(rule, joint) if joint else rule
        return (rule,), (Slot(field, rule, bool(as_text), get_origin(types.get(field)) is tuple),), {}
    if piece[0] == "<":
        field, _, text = piece[1:-1].partition("=")
        kind = _plain(types[field])
        return (), (), {field: text != "False" if kind is bool else kind(text)}
    if piece[0] == "#":
        return (frozenset({f"{{{piece[1:].lower()}}}"}),), (), {}
    forms = (re.fullmatch(r"(.+?)(?:\((e?s)\))?", word) for word in piece.lower().split("|"))
    return (frozenset(form[1] + end for form in forms if form for end in ("", form[2] or "")),), (), {}
