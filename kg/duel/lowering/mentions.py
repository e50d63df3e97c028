"""What pronouns mean: keeping track of what the text has named, and where that has gone since."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from kg.duel.language import Effect, Number, Ref, Term
from kg.duel.lowering.context import Context, Mention, OneAtATime, refuse, terms_in
from kg.duel.places import BATTLEFIELD
from kg.duel.targets import Target
from kg.duel.vocabulary.amounts import X
from kg.duel.vocabulary.memory import (
    ALL_TOLD,
    HOW_MANY,
    AsItWas,
    Carried,
    Moved,
    Noted,
    Recalled,
    RecalledAmount,
    Remembered,
    Same,
)
from kg.duel.vocabulary.refs import SELF, AnyOf
from kg.oracle.phrases.refs import It
from kg.oracle.tree import Node

PLAYER = frozenset({"player"})
# Beside participles in `Context.done`: all the cards of a "reveal until", and those that a choice passed
# over.
DUG, NOT_CHOSEN = "dug", "not chosen"
_CALLED = ("player", "spell", "token", "creature", "land", "artifact", "enchantment", "permanent", "card")


def called(nouns: frozenset[str], many: bool) -> str:
    noun = (
        "card"
        if "card" in nouns and "permanent" not in nouns
        else next((n for n in _CALLED if n in nouns), "object")
    )
    noun = "permanent or player" if {"player", "permanent"} <= nouns else noun
    return f"those {noun}s" if many else f"that {noun}"


def name(
    ctx: Context,
    ref: Ref,
    nouns: Iterable[str],
    *,
    many: bool = False,
    each: Node | None = None,
    stable: bool = True,
) -> Ref:
    """Mention some objects or players. Unless they are `stable`, they are noted as they are first found."""
    nouns = frozenset(nouns)
    words = called(nouns & {"card"} or nouns, many)
    short: Ref = Same(ref, words)
    if not stable:
        key = ctx.new_key()
        ref, short = Noted(ref, key) if ctx.is_wanted(key) else ref, Recalled(key, words, many)
    ctx.mention(Mention(short, short, nouns, many, each=each))
    return ref


def own_mention(ctx: Context) -> Mention:
    """The object with the ability, wherever the text has put it."""
    for mention in reversed(ctx.mentions):
        if mention.is_self:
            return mention._replace(place=0)
    nouns = {
        word if word[0].isupper() and word in _subtypes(ctx) else word.lower()
        for word in ctx.face.type_line.split()
    }
    nouns |= {"spell", "card"} if ctx.is_spell else {"permanent"}
    return Mention(SELF, SELF, frozenset(nouns), is_self=True, aside=ctx.is_spell)


def _subtypes(ctx: Context) -> list[str]:
    return ctx.face.type_line.partition(" — ")[2].split()


def find(ctx: Context, fits: Callable[[Mention], bool], *, many: bool | None = False) -> Mention | None:
    """The latest mention that fits, in the number asked for. None for `many` is either."""
    for mention in reversed(ctx.mentions):
        if fits(mention):
            if mention.each is not None and not many:
                raise OneAtATime(mention.each)
            if many is None or mention.many == many:
                ctx.meant += (mention.place,)
                return mention
    return None


def is_object(mention: Mention) -> bool:
    return mention.nouns != PLAYER


def latest_object(ctx: Context) -> Mention:
    """What "it" means."""
    found = find(ctx, lambda mention: is_object(mention) and not mention.aside)
    found = found or find(ctx, is_object) or (own_mention(ctx) if ctx.has_named_itself else None)
    return found or refuse("“it” with nothing before")


def latest_player(ctx: Context) -> Mention:
    """What "that player" means."""
    return find(ctx, lambda mention: mention.nouns == PLAYER, many=None) or refuse(
        "“that player” with none before"
    )


def moved(ctx: Context, effect: Effect, what: Mention, zone: str, *verbs: str) -> Effect:
    """Say that an effect moves the objects of a mention, so that pronouns follow them."""
    nouns = what.nouns | ({"permanent"} if zone == BATTLEFIELD else {"card"})
    short = "it" if what.is_self else called(nouns, what.many)
    effect, result = ctx.kept(effect, short, many=what.many)
    now = Moved(what.now, short, result)
    was = now if zone == BATTLEFIELD else AsItWas(what.was, short, result)
    ctx.mention(what._replace(now=now, was=was, nouns=nouns, aside=False, each=None, place=0))
    ctx.done = {**ctx.done, **dict.fromkeys(verbs, result)}
    if what.now is ctx.pile:
        ctx.pile, ctx.taken = now, ()
    if what.many:
        ctx.that_many = RecalledAmount(result.key, "that many")
    return effect


def made(
    ctx: Context, effect: Effect, nouns: Iterable[str], many: bool, *verbs: str
) -> tuple[Effect, Recalled]:
    """Say that an effect's result is some objects that had no name before."""
    nouns = frozenset(nouns)
    effect, result = ctx.kept(effect, called(nouns, many), many=many)
    ctx.mention(Mention(result, result, nouns, many))
    ctx.done = {**ctx.done, **dict.fromkeys(verbs, result)}
    return effect, result


def after_loop(ctx: Context, before: Context) -> None:
    """What each round of a loop named is now all of those together."""

    def every(ref: Ref) -> Ref | None:
        ref = ref.became if isinstance(ref, Moved) else ref
        return Recalled(ref.key + ALL_TOLD, "those", True) if isinstance(ref, Recalled) else None

    inside = ctx.mentions[len(before.mentions) :]
    ctx.mentions = before.mentions
    for mention in inside:
        if is_object(mention) and not mention.is_self and (ref := every(mention.now)):
            ctx.mention(Mention(ref, ref, mention.nouns, True, aside=mention.aside))
    ctx.done = {
        verb: ref if before.done.get(verb) is ref else every(ref) or ref for verb, ref in ctx.done.items()
    }

    def total(number: Number | None, earlier: Number | None) -> Number | None:
        is_new = number is not earlier and isinstance(number, RecalledAmount)
        return RecalledAmount(number.key + ALL_TOLD, number.called) if is_new else number  # type: ignore[union-attr]

    ctx.numbers = {verb: total(number, before.numbers.get(verb)) or 0 for verb, number in ctx.numbers.items()}
    ctx.that_many = total(ctx.that_many, before.that_many)
    ctx.pile = before.pile
    if ctx.attempt and ctx.attempt != before.attempt:
        ctx.attempt += ALL_TOLD


def after_either(ctx: Context, other: Context) -> None:
    """Of two sentences only one is followed: `other` is the context after the first. What either named is
    now whichever was."""

    def either(one: Ref, two: Ref) -> Ref:
        parts = tuple(ref.became if isinstance(ref, Moved) else ref for ref in (one, two))
        return one if one is two else Same(AnyOf(parts), two.words())

    old, new = (next(filter(is_object, reversed(each.mentions)), None) for each in (other, ctx))
    if old and new and old.now is not new.now and new.place > len(other.mentions) and not old.is_self:
        now = either(old.now, new.now)
        was = now if new.was is new.now else Same(AnyOf((old.was, new.was)), new.was.words())
        ctx.mention(new._replace(now=now, was=was, many=old.many or new.many, place=0))
    ctx.done = {verb: either(other.done.get(verb, ref), ref) for verb, ref in ctx.done.items()}
    if ctx.pile and other.pile:
        ctx.pile = either(other.pile, ctx.pile)


@contextmanager
def as_alternative(ctx: Context, other: Node) -> Iterator[None]:
    """Lower what happens only where the `other` sentence's condition fails, so can't speak of what that made.

    If the condition is about "it", so is this.
    """
    began, keeps_it = ctx.body_began, isinstance(getattr(getattr(other, "condition", None), "what", None), It)

    def unseen(mention: Mention) -> Mention:
        if (
            not is_object(mention)
            or not (isinstance(mention.now, Recalled) or keeps_it)
            or is_target(mention)
        ):
            return mention
        return mention._replace(aside=True, nouns=frozenset(), is_self=False)

    before = ctx.snapshot()
    ctx.mentions = (*ctx.mentions[:began], *map(unseen, ctx.mentions[began:]))
    yield
    ctx.mentions = before.mentions + ctx.mentions[len(before.mentions) :]
    after_either(ctx, before)


def is_target(mention: Mention) -> bool:
    return type(mention.now) is Same and isinstance(mention.now.what, Target)


def for_later(ctx: Context) -> tuple[Context, Callable[[Term], tuple[Carried, ...]]]:
    """A context for a delayed or reflexive ability, and a function from that ability to what it takes
    along."""
    later, offered = ctx.fresh(), {}

    def along(ref: Ref) -> Ref:
        if ref is SELF:
            return ref
        key = ctx.new_key()
        offered[key] = Carried(key, ref)
        return Recalled(key, ref.words(), ref.is_plural)

    def number_along(number: Number) -> Number:
        if isinstance(number, int) or number is X:
            return number
        key = ctx.new_key()
        offered[key] = Carried(key + HOW_MANY, number)
        return RecalledAmount(key, number.words())

    later.mentions = tuple(
        each._replace(now=along(each.now), was=along(each.was), each=None) for each in ctx.mentions
    )
    later.done = {verb: along(ref) for verb, ref in ctx.done.items()}
    later.numbers = {verb: number_along(number) for verb, number in ctx.numbers.items()}
    later.that_many = None if ctx.that_many is None else number_along(ctx.that_many)
    later.variables = {
        letter: number_along(value) if isinstance(value, Term) else value
        for letter, value in ctx.variables.items()
    }
    later.has_x = ctx.has_x

    def carried(ability: Term) -> tuple[Carried, ...]:
        read = keys_read(ability)
        return tuple(each for key, each in offered.items() if key in read)

    return later, carried


def keys_read(*parts: object) -> frozenset[str]:
    return frozenset(term.key.rstrip(ALL_TOLD) for term in terms_in(*parts) if isinstance(term, Remembered))


def keys_kept(*parts: object) -> frozenset[str]:
    """Those under which some term puts a result or a choice."""
    keepers = (term for term in terms_in(*parts) if not isinstance(term, Remembered))
    return frozenset(
        key.rstrip(HOW_MANY) for term in keepers if isinstance(key := vars(term).get("key"), str)
    )
