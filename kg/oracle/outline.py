"""A line's tree with gaps where the grammar is stuck, for a reader that needs only some of its clauses.

The duel never uses this: it runs a line whole or not at all.
"""

import re
from functools import cached_property
from typing import Any

from kg.oracle.grammar import Branch, Rule, rule_of
from kg.oracle.parser import Parser, Readings, keep
from kg.oracle.reader import MAX_WORDS, load_phrases
from kg.oracle.tokens import CLOSE_QUOTE, OPEN_QUOTE, Tokens
from kg.oracle.tree import Node

_Spans = dict[int, tuple[Any, int, int]]  # by a node's identity, which holding the node keeps unique

# A gap weighs more than any phrase, so the tree that leaves the fewest words unread wins.
_GAP_WEIGHT, _WORD_WEIGHT = 25, 10
# For each rule that may be a gap: the words that may follow it.
_ENDS = {
    "Cost": {",", ":"},
    "Trigger": {","},
    "Moment": {","},
    "Each": {","},
    "Delay": {","},
    "Condition": {",", "."},
    "Statement": {",", ".", "and"},
    "Step": {"."},
}
_LEADS_TO_GAP = {*_ENDS, "Clause", "Clauses", "sentence", "Paragraph", "Instruction"}
# What follows these governs the rest of the sentence, so it is never passed over as one clause among others.
_GOVERNING = {"if", "when", "whenever", "at", "for", "until", "unless", "as", "during", "where", "or", "then"}


class Gap(Node):
    """Words that aren't read, in the place of a cost, a trigger, a condition, a clause or a sentence."""

    start: int


class Outline:
    """One line, read as the first of `kinds` that fits."""

    def __init__(self, tokens: Tokens, *kinds: type) -> None:
        load_phrases()
        self.tokens, self._kinds = tokens, kinds
        self._spans: _Spans = {}
        self._exact = _Noting(tokens, self._spans)

    @cached_property
    def tree(self) -> Node | None:
        """None if not even the shape of the line is known."""
        parsers = (
            (self._exact, _Skipping(self.tokens, self._spans)) if len(self.tokens.words) <= MAX_WORDS else ()
        )
        return next(
            (tree for parser in parsers for kind in self._kinds for tree in parser.whole(rule_of(kind))), None
        )

    @property
    def is_whole(self) -> bool:
        return self.tree is not None and not any(isinstance(node, Gap) for node in self.tree.walk())

    def words(self, first: Node, last: Node | None = None) -> str:
        """What was written from one node of the tree to another."""
        return plain_text(self.tokens, self._spans[id(first)][1], self._spans[id(last or first)][2])

    def was_written(self, node: Node) -> bool:
        """Whether it has words of its own. One that a phrase made from its parts has none."""
        return id(node) in self._spans

    def words_before(self, node: Node) -> str:
        """Without the mark that parts them from it."""
        return plain_text(self.tokens, 0, self._spans[id(node)][1] - 1)

    def start(self, node: Node) -> int:
        return self._spans[id(node)][1]

    def is_quoted(self, node: Node) -> bool:
        before = self.tokens.words[: self.start(node)]
        return before.count(OPEN_QUOTE) > before.count(CLOSE_QUOTE)

    def longest(self, kind: type, at: int) -> tuple[int, Any] | None:
        """Where the longest phrase of a kind from this word ends, and its tree."""
        found = self._exact.read(rule_of(kind), at) if len(self.tokens.words) <= MAX_WORDS else None
        return (max(found), found[max(found)][1][0]) if found else None

    def phrases(self, kind: type, *starts: str) -> list[Any]:
        """The longest phrase of a kind at each of these words, wherever in the line it stands."""
        each = (self.longest(kind, at) for at, word in enumerate(self.tokens.words) if word in starts)
        return [found[1] for found in each if found]


def plain_text(tokens: Tokens, start: int = 0, end: int | None = None) -> str:
    """Some words as they were printed, with straight quotation marks."""
    text = (
        re.sub(r"(“[^“”]*)“([^“”]*)”\.?", r"\1'\2'", tokens.text(start, end))
        .replace(".”.", ".”")
        .replace("'”.", "'”")
    )
    text = re.sub(r"(?<![\w/])-(?=(\d+|X)(:|$))", "−", text)
    return re.sub(r" (?=[!?%])", "", text).replace(OPEN_QUOTE, '"').replace(CLOSE_QUOTE, '"')


class _Noting(Parser):
    """Notes where each node starts and ends."""

    def __init__(self, tokens: Tokens, spans: _Spans) -> None:
        super().__init__(tokens)
        self._spans = spans

    def _phrases(self, rule: Rule, start: int) -> Readings:
        found = super()._phrases(rule, start)
        self._add_gaps(rule, start, found)
        for end, (_, values) in found.items():
            for value in values:
                self._spans.setdefault(id(value), (value, start, end))
        return found

    def _add_gaps(self, rule: Rule, start: int, found: Readings) -> None:
        pass


class _Skipping(_Noting):
    def _add_gaps(self, rule: Rule, start: int, found: Readings) -> None:
        if rule.name not in _ENDS or (rule.name == "Statement" and self.words[start] in _GOVERNING):
            return
        if rule.name == "Delay" and self.words[start] != "at":
            return
        depth = 0
        for end in range(start, len(self.words) - 1):
            word = self.words[end]
            if not depth and end > start and word in _ENDS[rule.name]:
                keep(found, end, _GAP_WEIGHT + _WORD_WEIGHT * (end - start), Gap(start=start))
            depth += (word == OPEN_QUOTE) - (word == CLOSE_QUOTE)
            if not depth and word in (".", ":", "•", "—"):
                break

    def _follow(
        self, branch: Branch, at: int, held: tuple[tuple[Any, int, int], ...], weight: float, found: Readings
    ) -> None:
        """Also by the slots that no phrase could start here, but a gap could."""
        super()._follow(branch, at, held, weight, found)
        for slot in branch.slots:
            rule, child = slot
            if (rule.item or rule).name in _LEADS_TO_GAP and slot not in branch.slots_for(self._written[at]):
                for end, (more, values) in self.read(rule, at).items():
                    self._follow(child, end, (*held, (values[0], at, end)), weight + more, found)
