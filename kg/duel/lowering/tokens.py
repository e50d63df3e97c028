"""Tokens."""

from functools import cache

from kg.cards.card import Face
from kg.duel.definition import Definition
from kg.duel.language import Effect
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.mentions import made
from kg.duel.lowering.nouns import nouns_of_kind
from kg.duel.lowering.passes import lower_text
from kg.duel.lowering.sentences import in_order
from kg.duel.vocabulary.tokens import Create
from kg.oracle.phrases import tokens as nodes
from kg.oracle.phrases.nouns import SUBTYPE, SUPERTYPE, TYPE
from kg.oracle.tokens import SELF

# The artifact tokens that the rules define (111.10).
_PREDEFINED = {
    "Treasure": "{T}, Sacrifice ~: Add one mana of any color.",
    "Food": "{2}, {T}, Sacrifice ~: You gain 3 life.",
    "Gold": "Sacrifice ~: Add one mana of any color.",
    "Clue": "{2}, Sacrifice ~: Draw a card.",
    "Blood": "{1}, {T}, Discard a card, Sacrifice ~: Draw a card.",
    "Powerstone": "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell.",
    "Map": "{1}, {T}, Sacrifice ~: Target creature you control explores. Activate only as a sorcery.",
    "Junk": "{T}, Sacrifice ~: Exile the top card of your library. You may play that card this turn. "
    "Activate only as a sorcery.",
    "Lander": "{2}, {T}, Sacrifice ~: Search your library for a basic land card, put it onto the battlefield "
    "tapped, then shuffle.",
    "Mutagen": "{1}, {T}, Sacrifice ~: Put a +1/+1 counter on target creature. Activate only as a sorcery.",
}


@cache
def _predefined(name: str) -> Definition:
    face = Face(name, type_line=f"Token Artifact — {name}")
    return Definition(name, "", face.type_line, *lower_text(Context(face), _PREDEFINED[name]))


def token_of(ctx: Context, node: nodes.Token) -> Definition:
    *words, last = node.kind.words
    if last.value != "token" or any(
        word.negated or word.part not in (TYPE, SUBTYPE, SUPERTYPE) for word in words
    ):
        refuse("such a token")
    subtypes = [word.value for word in words if word.part == SUBTYPE]
    types = ["Legendary"] * node.legendary + [word.value.title() for word in words if word.part != SUBTYPE]
    if not types:
        is_plain = not (node.size or node.colours or node.name or node.abilities)
        name = " ".join(subtypes)
        return _predefined(name) if is_plain and name in _PREDEFINED else refuse(f"a {name} token")
    name = ctx.face.name if node.name == SELF else node.name or " ".join(subtypes) or " ".join(types)
    face = Face(name, type_line=" ".join(["Token", *types, *["—"] * bool(subtypes), *subtypes]))
    size = [ctx.number(node.size.power), ctx.number(node.size.toughness)] if node.size else []
    if not all(isinstance(figure, int) for figure in size) or (node.size and node.size.signed):
        refuse("a token of size X")
    if "Creature" in types and not size:
        refuse("a creature token with no size")
    abilities = [ability for each in node.abilities for ability in ctx.fresh(face).abilities(each)]
    line = face.type_line + (f" {size[0]}/{size[1]}" if size else "")
    return Definition(name, "", line, *abilities, colours="".join(node.colours))


@lowers
def _create(node: nodes.Create, ctx: Context) -> Effect:
    effects = []
    for batch in node.batches:
        amount = ctx.scaled(ctx.number(batch.amount))
        effect = Create(token_of(ctx, batch.token), amount, batch.tapped, ctx.actor)
        effects.append(made(ctx, effect, nouns_of_kind(batch.token.kind.words), amount != 1, "created")[0])
    return in_order(effects)
