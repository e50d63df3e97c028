"""A card's text as a definition that the duel can play, with how each line was read."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from kg.cards.card import Card, Face
from kg.duel.abilities import Activated, Mana, Spell, Static, Triggered
from kg.duel.definition import Definition
from kg.duel.language import Ability, Effect, EntersReplacement, Rule
from kg.duel.lowering.context import Context, UnreadError, refuse
from kg.duel.lowering.passes import load_lowerings, lower_tokens, lower_trees, parsed
from kg.duel.lowering.sentences import paragraph
from kg.duel.places import BATTLEFIELD
from kg.duel.traits import TYPE_NAMES
from kg.errors import RefusedError
from kg.oracle import tree
from kg.oracle.phrases.definitions import unlabelled
from kg.oracle.phrases.sentences import Paragraph
from kg.oracle.reader import read
from kg.oracle.tokens import Tokens, lines_of, tokenize

FULL, PARTIAL, NONE = "full", "partial", "none"
_NUMBER = re.compile(r"-?\d+|\*|\d+\+\*|\*\+\d+")


class ReadLine(NamedTuple):
    """A line of a face. If it is unread, `missing` says what stopped it."""

    face: str
    text: str
    reads_as: str = ""
    missing: str = ""


class Compiled(NamedTuple):
    """`definition` has the card's body, and the lines that were read."""

    definition: Definition
    lines: tuple[ReadLine, ...]

    @property
    def unread(self) -> list[ReadLine]:
        return [line for line in self.lines if line.missing]

    @property
    def status(self) -> str:
        unread = len(self.unread)
        return FULL if not unread else NONE if unread == len(self.lines) else PARTIAL


@lru_cache(maxsize=2048)
def compile_card(card: Card) -> Compiled:
    """The same card gives the same definition, for as long as it is in use."""
    load_lowerings()
    compiled = compile_face(card.front)
    if card.is_unknown:
        return Compiled(compiled.definition, (ReadLine(card.name, card.name, missing="an unknown card"),))
    if len(card.faces) > 1 or card.incomplete:
        lines = [
            ReadLine(face.name, face.text or face.name, missing=f"layout: {card.layout}")
            for face in card.faces
        ]
        return Compiled(_body(card.front, ())[0], tuple(lines))
    return compiled


def compile_face(face: Face) -> Compiled:
    ctx = Context(face)
    ctx.has_x = bool(
        re.search(r"\{X\}", face.mana_cost) or re.search(r"additional cost[^.]*\bX\b", face.text)
    )
    abilities: list[Ability | int] = []
    lines: list[ReadLine] = []
    instructions: list[tree.Instruction] = []
    spell: Effect | None = None
    for text in lines_of(face.text):
        tokens = unlabelled(tokenize(text, face.name, legendary=face.has_type("Legendary")), text)
        try:
            own = _ability_line(ctx, tokens)
            if own is None:
                earlier = spell.steps if spell else ()
                spell, instruction = _spell_line(ctx, tokens, instructions)
                instructions.append(instruction)
                words = Spell(
                    spell if len(spell.steps) <= len(earlier) else _after(spell, len(earlier))
                ).words()
            else:
                abilities += own
                words = Definition(face.name, "", "", *own).text
            lines.append(ReadLine(face.name, text, words.replace("~", face.name.partition(",")[0])))
        except UnreadError as error:
            lines.append(ReadLine(face.name, text, missing=str(error)))
    definition, faults = _body(face, [*abilities, *([Spell(spell)] if spell else [])])
    return Compiled(definition, (*faults, *lines))


def _after(effect: Effect, steps: int) -> Effect:
    first, *rest = effect.steps[steps:]
    return sum(rest, first)


def _ability_line(ctx: Context, tokens: Tokens) -> list[Ability | int] | None:
    """None if it is among the instructions of an instant or sorcery."""
    if not ctx.is_spell:
        return lower_tokens(ctx, tokens)
    as_ability, as_instruction = read(tokens, tree.Ability), read(tokens, tree.Instruction)
    if not as_ability.trees and (as_instruction.trees or as_instruction.stuck >= as_ability.stuck):
        return None
    try:
        abilities = lower_tokens(ctx, tokens)
    except UnreadError:
        if as_instruction.trees:
            return None
        raise
    return None if any(map(_needs_battlefield, abilities)) else abilities


def _needs_battlefield(ability: Ability | int) -> bool:
    if isinstance(ability, Activated | Triggered):
        return ability.zone == BATTLEFIELD
    return isinstance(ability, Static | Rule | EntersReplacement | Mana)


def _spell_line(
    ctx: Context, tokens: Tokens, earlier: Sequence[tree.Instruction]
) -> tuple[Effect, tree.Instruction]:
    """The spell's whole effect with one more line, as a line can speak of those before it."""

    def lower(inner: Context, last: tree.Instruction) -> tuple[Effect, tree.Instruction]:
        lines = [*earlier, last]
        if all(isinstance(line, Paragraph) for line in lines):
            steps = [step for line in lines if isinstance(line, Paragraph) for step in line.steps]
            return paragraph(inner, steps), last
        return (inner.effect(last), last) if len(lines) == 1 else refuse("modes beside other instructions")

    return lower_trees(ctx, parsed(tokens, tree.Instruction), lower)


def _body(face: Face, abilities: Sequence[Ability | int]) -> tuple[Definition, list[ReadLine]]:
    """A face's definition, and whatever of its cost, types or numbers can't be played."""
    faults = []
    types, dash, subtypes = face.type_line.partition(" — ")
    known = [word for word in types.split() if word in TYPE_NAMES.values()]
    if len(known) < len(types.split()):
        faults.append(ReadLine(face.name, face.type_line, missing="its type line"))
    numbers = [face.power, face.toughness] if face.power else [face.loyalty] if face.loyalty else []
    if not all(_NUMBER.fullmatch(number) for number in numbers):
        faults.append(ReadLine(face.name, "/".join(numbers), missing="its size"))
        numbers = ["0"] * len(numbers)
    if face.text_unknown:
        faults.append(ReadLine(face.name, face.name, missing="a face whose text the card data lacks"))
    line = " ".join(filter(None, [" ".join(known) + dash + subtypes, "/".join(numbers)]))
    try:
        return Definition(face.name, face.mana_cost, line, *abilities, colours=face.colours), faults
    except RefusedError:
        faults.append(ReadLine(face.name, face.mana_cost, missing="its mana cost"))
        return Definition(face.name, "", line, *abilities, colours=face.colours), faults
