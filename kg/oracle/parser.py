"""Finding every way that the grammar reads some words: top down, with each rule tried once at each place."""

from typing import Any

from kg.oracle.grammar import Branch, Form, GrammarError, Rule
from kg.oracle.tokens import Tokens

# For each place where a rule can end: the least weight, and the different values that have it.
Readings = dict[int, tuple[float, list[Any]]]

_MOST_TIES = 6
# Each further item of a list weighs a little more, so a qualifier goes with the nearest noun that takes it.
_CROWDING = 1 / 128
_NONE: Readings = {}
_UNFINISHED: Readings = {}


class Parser:
    """Reads one line. `furthest` is how many of its words some phrase got past."""

    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tokens
        self.words = (*tokens.words, "")
        self._written = (*tokens.written, "")
        self.furthest = 0
        self._starts: list[int] = []  # of the rules being read, the innermost last
        self._known: list[dict[Rule, Readings]] = [{} for _ in self.words]

    def whole(self, rule: Rule) -> list[Any]:
        """The lightest readings of all the words as `rule`. More than one is an ambiguity."""
        return self.read(rule, 0).get(len(self.words) - 1, (0, []))[1]

    def read(self, rule: Rule, start: int) -> Readings:
        known = self._known[start]
        found = known.get(rule)
        if found is _UNFINISHED:
            raise GrammarError(f"The rule {rule.name} starts with itself by way of another.")
        if found is None:
            known[rule] = _UNFINISHED
            self._starts.append(start)
            found = known[rule] = self._list(rule, start) if rule.item else self._phrases(rule, start)
            self._starts.pop()
        return found

    def _phrases(self, rule: Rule, start: int) -> Readings:
        found: Readings = {}
        if rule.terminals and self.words[start]:
            for read in rule.terminals:
                for end, value in read(self.tokens, start):
                    self.furthest = max(self.furthest, end)
                    keep(found, end, 0, value)
        self._follow(rule.root or rule.prepare(), start, (), 0, found)
        if found and (branch := rule.after_itself):
            for end in range(min(found), len(self.words) - 1):
                if end in found:
                    weight, values = found[end]
                    for value in values:
                        self._follow(branch, end, ((value, start, end),), weight, found)
        return found

    def _follow(
        self, branch: Branch, at: int, held: tuple[tuple[Any, int, int], ...], weight: float, found: Readings
    ) -> None:
        if branch.waiting:
            branch.grow()
        for form in branch.forms:
            if at not in found or found[at][0] >= weight + form.weight:
                value = self._build(form, held, at)
                if value is not None:
                    keep(found, at, weight + form.weight, value)
        if children := branch.by_word.get(self.words[at]):
            if at >= self.furthest:
                self.furthest = at + 1
            for child in children:
                self._follow(child, at + 1, held, weight, found)
        if not branch.slots:
            return
        known, slots = self._known[at], branch.likely.get(self._written[at])
        for rule, child in branch.slots_for(self._written[at]) if slots is None else slots:
            readings = known.get(rule)
            if readings is None or readings is _UNFINISHED:
                readings = self.read(rule, at)
            for end, (more, values) in readings.items():
                if child.forms or child.slots or self.words[end] in child.by_word:
                    for value in values:
                        self._follow(child, end, (*held, (value, at, end)), weight + more, found)

    def _build(self, form: Form, held: tuple[tuple[Any, int, int], ...], at: int) -> Any:
        fields = form.constants.copy()
        for slot, (value, start, end) in zip(form.slots, held, strict=True):
            if slot.as_text:
                value = self.tokens.text(start, end)
            if slot.is_many:
                value = fields.get(slot.field, ()) + (value if isinstance(value, tuple) else (value,))
            fields[slot.field] = value
        if form.wants_text:
            fields["matched"] = self.tokens.text(self._starts[-1], at)
        return form.build(**fields)

    def _list(self, rule: Rule, start: int) -> Readings:
        """`a b c`; `a, b, c`; or with a joint, `a`, `a and b` or `a, b, and c`."""
        assert rule.item
        firsts = self.read(rule.item, start)
        if not firsts:
            return _NONE
        joint, words = rule.joint[1:], self.words
        found: Readings = {
            end: (weight, [(value,) for value in values]) for end, (weight, values) in firsts.items()
        }
        unfinished = {end: (weight, values[:]) for end, (weight, values) in found.items()} if joint else found
        for end in range(min(found), len(words) - 1):
            if end not in unfinished:
                continue
            after = end + (words[end] == "," and rule.joint != "+")
            if joint and words[after] == joint:
                self._extend(rule.item, unfinished[end], after + 1, found)
            elif after > end or rule.joint == "+":
                self._extend(rule.item, unfinished[end], after, unfinished)
        return found

    def _extend(self, item: Rule, so_far: tuple[float, list[Any]], at: int, found: Readings) -> None:
        for end, (weight, values) in self.read(item, at).items():
            for head in so_far[1]:
                for value in values:
                    keep(found, end, so_far[0] + weight + _CROWDING * len(head), (*head, value))


def keep(found: Readings, end: int, weight: float, value: Any) -> None:
    best = found.get(end)
    if best is None or weight < best[0]:
        found[end] = (weight, [value])
    elif weight == best[0] and len(best[1]) < _MOST_TIES and value not in best[1]:
        best[1].append(value)
