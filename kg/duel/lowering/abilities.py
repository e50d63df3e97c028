"""Lines of keywords, triggered abilities, and text that stands for other text."""

from dataclasses import replace

from kg.duel.abilities import Activated, Triggered
from kg.duel.english import capital
from kg.duel.language import Ability, Effect
from kg.duel.lowering.context import Context, lowers
from kg.duel.lowering.passes import lower_text, lower_tokens, parsed
from kg.duel.traits import KEYWORD_NAMES
from kg.oracle import tree
from kg.oracle.phrases import abilities as nodes
from kg.oracle.phrases.definitions import DefinedAction, DefinedKeyword, DefinedStatement
from kg.oracle.phrases.keywords import PlainKeyword
from kg.oracle.phrases.sentences import Paragraph
from kg.oracle.tokens import tokenize

_KEYWORD_BITS = {name: bit for bit, name in KEYWORD_NAMES.items()}


@lowers
def _keywords(node: nodes.Keywords, ctx: Context) -> list[Ability | int]:
    return [ability for keyword in node.keywords for ability in ctx.abilities(keyword)]


@lowers
def _plain_keyword(node: PlainKeyword, _: Context) -> list[Ability | int]:
    return [_KEYWORD_BITS[node.name]]


@lowers
def _quoted(node: nodes.Quoted, ctx: Context) -> list[Ability | int]:
    holder = (
        ctx.face._replace(type_line="Creature", mana_cost="")
        if ctx.is_spell
        else ctx.face._replace(mana_cost="")
    )
    return lower_tokens(ctx.fresh(holder), node.tokens)


@lowers
def _defined_keyword(node: DefinedKeyword, ctx: Context) -> list[Ability | int]:
    abilities = lower_text(ctx, node.text)
    if len(abilities) == 1 and isinstance(abilities[0], Activated | Triggered):
        return [replace(abilities[0], called=capital(node.name).replace(" !", "!"))]
    return abilities


def _defined(ctx: Context, text: str) -> Effect:
    """The sentences are the actor's own: "you" in them is whoever acts."""
    paragraph = parsed(tokenize(text), tree.Instruction)[0]
    assert isinstance(paragraph, Paragraph)
    actor = ctx.one_actor()
    with ctx.having(you=actor, attempt=ctx.attempt, pile=ctx.pile, taken=ctx.taken):
        return ctx.effect(paragraph)


@lowers
def _defined_action(node: DefinedAction, ctx: Context) -> Effect:
    return _defined(ctx, node.text)


@lowers
def _defined_statement(node: DefinedStatement, ctx: Context) -> Effect:
    return _defined(ctx, node.text)
