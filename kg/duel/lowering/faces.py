"""One face's text as a definition that the duel can play, with how each line was read."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kg.cards.card import Face
from kg.duel.abilities import Activated, Mana, Spell, Static, Triggered
from kg.duel.definition import Definition
from kg.duel.language import Ability, Effect, EntersReplacement, Rule
from kg.duel.lowering.casting.levels import Levels
from kg.duel.lowering.casting.reshaping import Reshaping, reshaped
from kg.duel.lowering.context import Context, UnreadError, refuse, terms_in
from kg.duel.lowering.passes import lower_tokens, lower_trees, parsed
from kg.duel.lowering.sentences import paragraph
from kg.duel.lowering.whereabouts import in_their_zones
from kg.duel.places import BATTLEFIELD
from kg.duel.traits import DEFENCE, IS_LEGENDARY, LORE, TYPE_NAMES
from kg.duel.vocabulary.conditions import there_is
from kg.duel.vocabulary.exiled_spells import DEFEATED, GoOnAdventure
from kg.duel.vocabulary.filters import CREATURE_OR_PLANESWALKER
from kg.duel.vocabulary.paid import PaidWith
from kg.duel.vocabulary.refs import SELF
from kg.duel.vocabulary.removal import ShuffleAway
from kg.duel.vocabulary.statics import EntersWith
from kg.duel.ways import Afterwards, CastOnlyIf, PlayRule
from kg.errors import RefusedError
from kg.oracle import tree
from kg.oracle.phrases.definitions import unlabelled
from kg.oracle.phrases.sentences import Paragraph
from kg.oracle.reader import read
from kg.oracle.tokens import OPEN_QUOTE, Tokens, lines_of, tokenize

FULL, PARTIAL, NONE = "full", "partial", "none"
_CHOOSES_X = re.compile(
    r"additional cost[^.]*\bX\b|^(?!Equip)[A-Z][a-z]+[ —]\{X\}|\bX\b[^.]* rather than pay", re.MULTILINE
)
_OWN_COST = re.compile(
    r"additional cost to cast this spell, [^.]*|^Kicker—[^.]*|[^.]*rather than pay this", re.MULTILINE
)
_DEEDS = {
    "sacrifice": "sacrificed",
    "discard": "discarded",
    "exile": "exiled",
    "tap ": "tapped",
    "reveal": "revealed",
}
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


def compile_face(face: Face, *more: Ability, back: Definition | None = None) -> Compiled:
    """`more` are the abilities that its card's layout gives it, and `back` is its back face."""
    abilities, lines = _read(face)
    abilities += (*_by_type(face), *more)
    markers = [each for each in abilities if isinstance(each, Reshaping)]
    abilities = [each for each in abilities if not isinstance(each, Reshaping)]
    for marker in markers:
        try:
            abilities = reshaped(marker, face, abilities, back, _read_whole, _definition)
        except UnreadError as error:
            lines.append(ReadLine(face.name, marker.words(), missing=str(error)))
    definition, faults = _body(face, abilities)
    return Compiled(definition, (*faults, *lines))


def _by_type(face: Face) -> list[Ability]:
    """The abilities that the rules give a face for its types."""
    if face.has_type("Saga"):
        return [EntersWith(LORE)]  # 714.3a
    if face.has_type("Adventure"):
        return [Afterwards(GoOnAdventure())]
    if face.has_type("Omen"):
        return [Afterwards(ShuffleAway(SELF))]
    if face.has_type("Battle") and face.loyalty.isdigit():
        return [EntersWith(DEFENCE, int(face.loyalty)), *[DEFEATED] * face.has_type("Siege")]
    if face.has_type("Legendary") and not face.is_permanent:  # 205.4e
        return [CastOnlyIf(there_is(CREATURE_OR_PLANESWALKER.that_is(IS_LEGENDARY).yours))]
    return []


def _read_whole(face: Face) -> list[Ability | int]:
    abilities, lines = _read(face)
    return abilities if not any(line.missing for line in lines) else refuse("its text, so changed")


def _definition(face: Face, abilities: Sequence[Ability | int]) -> Definition:
    return _body(face, abilities)[0]


def _read(face: Face) -> tuple[list[Ability | int], list[ReadLine]]:
    ctx = Context(face)
    ctx.has_x = "{X}" in face.mana_cost or _CHOOSES_X.search(face.text) is not None
    ctx.has_x |= "Monstrosity X." in face.text  # 701.37c
    costs = " ".join(_OWN_COST.findall(face.text)).lower()
    ctx.paid_with = {deed: PaidWith(deed) for verb, deed in _DEEDS.items() if verb in costs}
    abilities: list[Ability | int] = []
    lines: list[ReadLine] = []
    instructions: list[tree.Instruction] = []
    spell: Effect | None = None
    levels = Levels(face)
    for text in lines_of(face.text):
        try:
            own, rest = levels.opened_by(text)
            tokens = unlabelled(
                tokenize(_uncleft(rest), face.name, legendary=face.has_type("Legendary")), rest
            )
            read = _ability_line(ctx, tokens) if rest else []
            if read is None:
                earlier = spell.steps if spell else ()
                spell, instruction = _spell_line(ctx, tokens, instructions)
                instructions.append(instruction)
                new = spell if len(spell.steps) <= len(earlier) else _after(spell, len(earlier))
                words = Spell(new).words()
            else:
                if any(isinstance(term, Reshaping) and term not in read for term in terms_in(read)):
                    refuse("such a keyword, given to another")
                own += in_their_zones(levels.gated(read))
                abilities += own
                words = Definition(face.name, "", "", *own).text or text
            lines.append(ReadLine(face.name, text, words.replace("~", face.name.partition(",")[0])))
        except UnreadError as error:
            lines.append(ReadLine(face.name, text, missing=str(error)))
    return [*abilities, *([Spell(spell)] if spell else [])], lines


def _uncleft(line: str) -> str:
    """Without the brackets of cleave (702.148)."""
    return line.replace("[", "").replace("]", "") if "[" in line and not line.startswith("[") else line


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
    if isinstance(ability, PlayRule) and ability.on_stack:
        return False
    return isinstance(ability, Static | Rule | EntersReplacement | Mana)


def _spell_line(
    ctx: Context, tokens: Tokens, earlier: Sequence[tree.Instruction]
) -> tuple[Effect, tree.Instruction]:
    """The spell's whole effect with one more line, as a line can speak of those before it."""
    if {"he", "she", "him", "his", "her"} & set(tokens.words) and OPEN_QUOTE not in tokens.words:
        refuse("“he” or “she” on a spell")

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
    numbers = (
        [face.power, face.toughness]
        if face.power
        else [face.loyalty]
        if face.loyalty and not face.has_type("Battle")
        else []
    )
    if not all(_NUMBER.fullmatch(number) for number in numbers):
        faults.append(ReadLine(face.name, "/".join(numbers), missing="its size"))
        numbers = ["0"] * len(numbers)
    if not known:
        numbers = []
    if face.text_unknown:
        faults.append(ReadLine(face.name, face.name, missing="a face whose text the card data lacks"))
    line = " ".join(filter(None, [" ".join(known) + (dash + subtypes) * bool(known), "/".join(numbers)]))
    try:
        return Definition(face.name, face.mana_cost, line, *abilities, colours=face.colours), faults
    except RefusedError:
        faults.append(ReadLine(face.name, face.mana_cost, missing="its mana cost"))
        return Definition(face.name, "", line, *abilities, colours=face.colours), faults
