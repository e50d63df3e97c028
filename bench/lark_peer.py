"""Our grammar given to lark's Earley parser, to time it beside our own. It builds no nodes and runs no
tests."""

import importlib
from collections.abc import Iterator, Sequence
from typing import Any

from kg.oracle.grammar import Branch, Rule, rule_of
from kg.oracle.reader import load_phrases
from kg.oracle.tokens import Tokens
from kg.oracle.tree import Ability, Instruction


def lark_parser(lines: Sequence[Tokens]) -> Any:
    """A parser for these lines' words alone. What a terminal reads by hand is any run of its first words."""
    load_phrases()
    lark = importlib.import_module("lark")
    codes = {
        word: f"W{place}" for place, word in enumerate(sorted({w for line in lines for w in line.written}))
    }
    names: dict[object, str] = {}
    productions: list[str] = []

    def define(key: Rule | Branch) -> str:
        if key not in names:
            names[key] = name = f"r{len(names)}"
            productions.append(
                f"{name}: {' | '.join(of_rule(key) if isinstance(key, Rule) else of_branch(key)) or 'NEVER'}"
            )
        return names[key]

    def of_branch(branch: Branch) -> Iterator[str]:
        yield from ["NEVER?"] * bool(branch.grow().forms)
        for step, child in branch.children.items():
            if isinstance(step, Rule):
                yield f"{define(step)} {define(child)}"
            elif isinstance(step, frozenset):
                yield from (f"{code} {define(child)}" for word, code in codes.items() if word.lower() in step)

    def of_rule(rule: Rule) -> Iterator[str]:
        if rule.item:
            joints = [code for word, code in codes.items() if word in (",", rule.joint[1:])]
            between = "" if rule.joint == "+" else f"({' | '.join(joints)})+"
            yield f"{define(rule.item)} ({between} {define(rule.item)})*"
            return
        for starts in rule.starts:
            words = [code for word, code in codes.items() if starts and starts is not bool and starts(word)]
            yield f"({' | '.join(words)})+" if words else "NEVER?" if starts is None else "NEVER"
        yield define(rule.root or rule.prepare())

    start = f"start: {define(rule_of(Ability))} | {define(rule_of(Instruction))}"

    def lex(_: object, line: Tokens) -> Iterator[Any]:
        return (lark.Token(codes[word], word) for word in line.written)

    lexer = type("Words", (lark.lexer.Lexer,), {"__init__": lambda *_: None, "lex": lex})
    grammar = "\n".join([start, *productions])
    return lark.Lark(f"{grammar}\n%declare NEVER {' '.join(codes.values())}", parser="earley", lexer=lexer)
