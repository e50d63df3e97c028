"""Tokens and emblems."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, reduce
from operator import or_

from kg.cards.card import Face
from kg.duel.abilities import Activated, Mana
from kg.duel.definition import Definition
from kg.duel.language import Effect, Number
from kg.duel.lowering.context import Context, Mention, lowers, refuse
from kg.duel.lowering.mentions import made
from kg.duel.lowering.passes import lower_text
from kg.duel.lowering.sentences import in_order
from kg.duel.lowering.statics.choices import choice_of
from kg.duel.traits import CARD_TYPES, DEVOID, TYPE_NAMES, names_of
from kg.duel.vocabulary.attempts import EitherOr
from kg.duel.vocabulary.copies import CreateTokenCopies, defines_size
from kg.duel.vocabulary.flow import If
from kg.duel.vocabulary.imposing import JoinAttack
from kg.duel.vocabulary.memory import Same
from kg.duel.vocabulary.refs import AnyOf
from kg.duel.vocabulary.tokens import Create, GetEmblem, plain_token
from kg.mana.colours import BASIC_TYPE, mask_of
from kg.oracle import tree
from kg.oracle.phrases import tokens as nodes
from kg.oracle.phrases.nouns import SUBTYPE, SUPERTYPE, TYPE
from kg.oracle.tokens import SELF

# The tokens that the rules define (111.10).
_ARTIFACTS = {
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
_ROLES = {
    "Cursed": "has base power and toughness 1/1.",
    "Monster": "gets +1/+1 and has trample.",
    "Royal": "gets +1/+1 and has ward {1}.",
    "Sorcerer": 'gets +1/+1 and has "Whenever ~ attacks, scry 1."',
    "Virtuous": "gets +1/+1 for each enchantment you control.",
    "Wicked": "gets +1/+1.\nWhen ~ is put into a graveyard from the battlefield, each opponent loses 1 life.",
    "Young Hero": 'has "Whenever ~ attacks, if its toughness is 3 or less, put a +1/+1 counter on it."',
}
_PREDEFINED = {
    **{name: (f"Artifact — {name}", text) for name, text in _ARTIFACTS.items()},
    **{
        name: ("Enchantment — Aura Role", f"Enchant creature\nEnchanted creature {text}")
        for name, text in _ROLES.items()
    },
    "Shard": ("Enchantment — Shard", "{2}, Sacrifice ~: Scry 1, then draw a card."),
}
# Those with more than types and text: one from the rules, and two that are copies of cards (111.11).
_NAMED = {
    "Walker": Face("Walker", "", "Token Creature — Zombie", power="2", toughness="2"),
    "Mutavault": Face(
        "Mutavault",
        "",
        "Token Land",
        "{T}: Add {C}.\n{1}: Until end of turn, ~ becomes a 2/2 creature with all creature types. It's "
        "still a land.",
    ),
    "Tarmogoyf": Face(
        "Tarmogoyf",
        "{1}{G}",
        "Token Creature — Lhurgoyf",
        "~'s power is equal to the number of card types among cards in all graveyards and its toughness is "
        "equal to that number plus 1.",
        "*",
        "1+*",
    ),
}


@cache
def _named(name: str) -> Definition:
    face = _NAMED[name]
    line = face.type_line + f" {face.power}/{face.toughness}" * bool(face.power)
    abilities = lower_text(Context(face), face.text) if face.text else []
    return Definition(name, face.mana_cost, line, *abilities, colours="B" * (name == "Walker"))


@cache
def _predefined(name: str) -> Definition:
    types, text = _PREDEFINED[name]
    face = Face(name, type_line=f"Token {types}")
    return Definition(name, "", face.type_line, *lower_text(Context(face), text))


@lowers
def _predefined_token(node: nodes.PredefinedToken, _: Context) -> Create:
    return Create(_named(node.name) if node.name in _NAMED else _predefined(node.name))


def _token(ctx: Context, node: nodes.Token, more: Sequence[tree.Node], named: str) -> Create:
    """An effect that creates one such token."""
    named = refuse("a token with two names") if named and node.name else named or node.name
    has = (*node.abilities, *more)
    *words, last = node.kind.words
    if last.value != "token" or any(
        word.negated or word.part not in (TYPE, SUBTYPE, SUPERTYPE) for word in words
    ):
        refuse("such a token")
    subtypes = [word.value for word in words if word.part == SUBTYPE]
    types = ["Legendary"] * node.legendary + [word.value.title() for word in words if word.part != SUBTYPE]
    subtypes += [*BASIC_TYPE] * node.all_land_types
    colours = "WUBRG" if node.all_colours else "".join(node.colours)
    if not types:
        is_plain = not (node.size or colours or named or has)
        name = " ".join(subtypes)
        return Create(_predefined(name) if is_plain and name in _PREDEFINED else refuse(f"a {name} token"))
    name = ctx.face.name if named == SELF else named or " ".join(subtypes) or " ".join(types)
    face = Face(name, type_line=" ".join(["Token", *types, *["—"] * bool(subtypes), *subtypes]))
    abilities = [ability for each in has for ability in ctx.fresh(face).abilities(each)]
    if any(isinstance(each, int) and each & DEVOID for each in abilities):
        refuse("a token with devoid")
    if not has and len(subtypes) == 1 and subtypes[0] in _ARTIFACTS:
        refuse("a predefined token with more to it")
    size = _size(ctx, node)
    is_fixed = all(isinstance(figure, int) for figure in size)
    if "Creature" in types and not size and not any(map(defines_size, abilities)):
        refuse("a creature token with no size")
    figures = f" {size[0]}/{size[1]}" if size and is_fixed else " */*" * ("Creature" in types)
    line, keywords = face.type_line + figures, [each for each in abilities if isinstance(each, int)]
    if len(keywords) == len(abilities):
        token = plain_token(name, line, reduce(or_, keywords, 0), mask_of(colours))
    else:
        token = Definition(name, "", line, *abilities, colours=colours)
    return Create(token, size=() if is_fixed else size)


def _size(ctx: Context, node: nodes.Token) -> tuple[Number, ...]:
    if node.size and node.size.signed:
        refuse("a token whose size has a sign")
    return (ctx.number(node.size.power), ctx.number(node.size.toughness)) if node.size else ()


def _more_of_the_same(ctx: Context, node: nodes.SoManyTokens, amount: Number) -> Effect:
    """They enter as those before would have."""
    last = ctx.last_token
    if not isinstance(last, Create | CreateTokenCopies) or node.host or node.defender:
        refuse("“those tokens” with no such ones before")
    effect: Effect = replace(last, amount=amount, tapped=last.tapped or node.tapped)
    effect = JoinAttack(effect) if node.attacking else effect
    return made(ctx, effect, {"token", "permanent", "creature"}, True, "created")[0]


def _batch(
    ctx: Context, node: nodes.SoManyTokens, more: Sequence[tree.Node] = (), charges: bool = False
) -> Effect:
    """The tokens have `more` abilities, and if it `charges` they enter tapped and attacking."""
    amount, kind = ctx.scaled(ctx.number(node.amount) if node.amount else 1), node.token
    if not isinstance(kind, nodes.Token) and (more or charges or node.name):
        refuse("a known token with more to it")
    if isinstance(kind, nodes.SameToken):
        return _more_of_the_same(ctx, node, amount)
    one = _token(ctx, kind, more, node.name) if isinstance(kind, nodes.Token) else ctx.lower(kind, Create)
    attacking = node.attacking or charges
    many = amount != 1 or (isinstance(kind, nodes.Token) and kind.kind.words[-1].plural)
    token = one.token
    if node.host and not token.enchants:
        refuse("a token that is attached, and no Aura")
    host = ctx.ref(node.host) if node.host else None
    effect: Effect = Create(token, amount, node.tapped or charges, ctx.actor, one.size, host)
    ctx.last_token = None if attacking or host else effect
    nouns = {
        "token",
        "permanent",
        *token.subtypes,
        *map(str.lower, names_of(token.types & CARD_TYPES, TYPE_NAMES)),
    }
    if attacking:
        effect = JoinAttack(effect, ctx.ref(node.defender) if node.defender else None, node.or_planeswalker)
    effect = made(ctx, effect, nouns, many, "created")[0]
    if host:  # "it" goes on meaning what the Aura is on
        ctx.mentions = (*ctx.mentions[:-1], ctx.mentions[-1]._replace(aside=True))
    return effect


@lowers
def _create(node: nodes.Create, ctx: Context) -> Effect:
    batches = node.batches
    if node.attacking:
        if not node.attacking_if:
            return _batch(ctx, batches[0], charges=True)
        condition, before = ctx.condition(node.attacking_if), ctx.mentions
        either = If(condition, _batch(ctx, batches[0], charges=True), _batch(ctx, batches[0]))
        last, ctx.mentions = ctx.mentions[-1], before
        return made(ctx, either, last.nouns, last.many, "created")[0]
    if node.each:
        with ctx.having(times=refuse("“for each” twice") if ctx.times else node.each):
            return _batch(ctx, batches[0], node.abilities)
    if len(batches) == 1:
        return _batch(ctx, batches[0], node.abilities)
    if ctx.times:
        refuse("“for each” after several kinds of token")
    before = ctx.mentions
    effects = [_batch(ctx, batch) for batch in batches]
    whole = EitherOr(tuple(effects), ctx.one_actor()) if node.one_of else in_order(effects)
    tokens = ctx.mentions[len(before) :]
    ctx.mentions, ctx.last_token = before, None
    if node.one_of:
        return made(ctx, whole, {"token", "permanent"}, tokens[-1].many, "created")[0]
    _as_one(ctx, tokens)
    return whole


def _as_one(ctx: Context, mentions: Sequence[Mention]) -> None:
    """Mention several batches of tokens as one."""
    every = Same(AnyOf(tuple(each.now for each in mentions if not each.aside)), "those tokens")
    ctx.mention(Mention(every, every, frozenset(noun for each in mentions for noun in each.nouns), many=True))
    ctx.done = {**ctx.done, "created": every}


@lowers
def _emblem(node: nodes.GetEmblem, ctx: Context) -> Effect:
    face = Face(f"{ctx.face.name} Emblem", type_line="Emblem")
    choice = None
    if any("chosen" in each.tokens.words for each in node.abilities):  # the emblem keeps what was just chosen
        choice, face = choice_of(ctx), face._replace(text=ctx.face.text)
    abilities = [ability for each in node.abilities for ability in ctx.fresh(face).abilities(each)]
    if any(isinstance(each, int | Activated | Mana) for each in abilities):
        refuse("an emblem with such an ability")
    return GetEmblem(Definition(face.name, "", face.type_line, *abilities), ctx.actor, choice)
