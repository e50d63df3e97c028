"""Descriptions as filters."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from kg.duel.language import Quality, Ref
from kg.duel.lowering.context import Context, Mention, refuse
from kg.duel.lowering.mentions import is_target, keys_read, own_mention
from kg.duel.objects import BLOCKED
from kg.duel.places import BATTLEFIELD, STACK
from kg.duel.traits import (
    IS_ARTIFACT,
    IS_CREATURE,
    IS_LEGENDARY,
    IS_PERMANENT,
    IS_TOKEN,
    TYPE_NAMES,
    names_of,
    types_with,
)
from kg.duel.vocabulary import qualities as q
from kg.duel.vocabulary.filters import AnyKind, Filter, Source, Was
from kg.duel.vocabulary.memory import Same
from kg.duel.vocabulary.refs import EACH_PLAYER, OPPONENT, SELF, AnyOf
from kg.mana.colours import BASIC_TYPE, mask_of
from kg.oracle.phrases.nouns import (
    ADJECTIVE,
    COLOUR,
    COLOURS,
    NOUN,
    PLAYER_NOUNS,
    SUBTYPE,
    SUPERTYPE,
    TYPE,
    Description,
    Kind,
    Word,
    is_noun,
)
from kg.oracle.phrases.qualifiers import WithKeyword, WithStat
from kg.oracle.tree import Qualifier

TYPE_BITS = {name.lower(): bit for bit, name in TYPE_NAMES.items()}
_OUTLAWS = ("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock")  # 700.12
_CLASSES = ("card", "spell", "token", "source")  # nouns that a whole list shares: "instant or sorcery card"

# What each adjective, and each noun that is no type, asks of an object. Other topics add to it.
QUALITIES: dict[str, Quality] = {
    "attacking": q.THAT_IS_ATTACKING,
    "blocking": q.Blocking(),
    "blocked": q.Flagged(BLOCKED, "that is blocked"),
    "unblocked": q.Unblocked(),
    "tapped": q.Tapped(),
    "untapped": q.Lacking(q.Tapped(), "that is untapped"),
    "colorless": q.ColourCount(0, 0, "that is colourless"),
    "monocolored": q.ColourCount(1, 1, "that is monocoloured"),
    "multicolored": q.ColourCount(2, 5, "that is multicoloured"),
    "equipped": q.Wearing("Equipment", "that is equipped"),
    "enchanted": q.Wearing("Aura", "that is enchanted"),
    "modified": q.Modified(),
    "historic": AnyKind(
        (Filter(IS_ARTIFACT), Filter(also=IS_LEGENDARY), Filter(subtype="Saga")), "that is historic"
    ),
    "outlaw": AnyKind(tuple(Filter(subtype=subtype) for subtype in _OUTLAWS), "that is an outlaw"),
}


class Where(NamedTuple):
    """What a qualifier says of where objects are found. Most qualifiers lower to a `Quality` instead."""

    zone: str | None = None
    whose: Ref | None = None
    pool: Ref | None = None
    as_it_was: bool = False  # a permanent or spell is described as it was before it moved to the pool


def describe(ctx: Context, node: Description, *, other: bool = False, targeted: bool = False) -> Ref:
    """All that fit a description. A filter for cards has no zone unless the text gives one."""
    kinds = spelled_out(node.kinds)
    players = [
        EACH_PLAYER if kind[-1].value == "player" else OPPONENT
        for kind in kinds
        if kind[-1].value in PLAYER_NOUNS
    ]
    if any(len(kind) > 1 for kind in kinds if kind[-1].value in PLAYER_NOUNS):
        refuse("a player with an adjective")
    filters = [filter_of(kind) for kind in kinds if kind[-1].value not in PLAYER_NOUNS]
    qualifiers = node.qualifiers
    if (
        len(filters) > 1
        and qualifiers
        and _is_about_creatures(qualifiers[0])
        and _only_last_is_creature(filters)
    ):
        filters[-1], qualifiers = narrowed(ctx, filters[-1], qualifiers[:1]), qualifiers[1:]
    zones = dict.fromkeys(each.zone for each in filters)
    found: list[Ref] = []
    for zone in zones:
        merged = either([each for each in filters if each.zone == zone])
        if other or node.other:
            merged = _other(ctx, merged, nouns_of(node), targeted)
        found.append(narrowed(ctx, merged, qualifiers))
    if node.alternative:
        last = describe(ctx, node.alternative, other=other and not node.has_own_article, targeted=targeted)
        found = [*(_in_same_place(each, last) for each in found), last]
    found += players
    return found[0] if len(found) == 1 else AnyOf(tuple(found))


def _in_same_place(first: Ref, last: Ref) -> Ref:
    """In "a creature card or a land card from your graveyard", the place is that of both."""
    if (
        not (isinstance(first, Filter) and isinstance(last, Filter))
        or first.zone
        or first.pool
        or first.whose
    ):
        return first
    is_placed = last.pool or last.zone not in (BATTLEFIELD, STACK)
    return replace(first, zone=last.zone, whose=last.whose, pool=last.pool) if is_placed else first


def one_filter(ref: Ref) -> Filter:
    """What `describe` gave, for a term that needs a single filter."""
    if isinstance(ref, AnyOf) and all(isinstance(part, Filter) for part in ref.refs):
        parts = [part for part in ref.refs if isinstance(part, Filter)]
        if len({(part.zone, part.whose, part.pool) for part in parts}) == 1:
            return replace(either(parts), whose=parts[0].whose, pool=parts[0].pool)
    return ref if isinstance(ref, Filter) else refuse("objects in several zones")


def spelled_out(kinds: Sequence[Kind]) -> list[tuple[Word, ...]]:
    """Each alternative with the words that it shares: "nontoken artifact or creature card"."""
    if len(kinds) == 1:
        return [kinds[0].words]
    first, last = kinds[0].words, kinds[-1].words
    last_nouns = tuple(filter(is_noun, last))
    shared = tuple(word for word in first if not is_noun(word)) if any(map(is_noun, first)) else ()
    if first[-1].value in ("card", "spell") or any(
        not is_noun(word) for kind in kinds[1:] for word in kind.words
    ):
        shared = ()
    spelled = []
    for place, kind in enumerate(kinds):
        words = kind.words
        nouns = tuple(filter(is_noun, words))
        if not nouns:  # "red or green creature"
            words += last_nouns
        elif len(last) > 1 and place < len(kinds) - 1 and nouns[-1].value not in _CLASSES:
            if all(word.part == SUBTYPE for word in nouns) and last_nouns[0].part == SUBTYPE:
                words += tuple(word for word in last_nouns if word.part != SUBTYPE)
            elif last[-1].value in _CLASSES:
                words += last[-1:]
        if place and nouns and nouns[0].value not in (*PLAYER_NOUNS, "spell"):
            words = (
                tuple(word for word in shared if word.value != "basic" or nouns[0].value in BASIC_TYPE)
                + words
            )
        spelled.append(words)
    return spelled


def filter_of(words: Sequence[Word]) -> Filter:
    types: list[int] = []
    also = non = 0
    is_source = False
    subtype, zone = "", BATTLEFIELD
    qualities: list[Quality] = []
    for word in words:
        value = word.value
        if word.part in (TYPE, SUPERTYPE) or value in ("token", "permanent"):
            bit = IS_PERMANENT if value == "permanent" else TYPE_BITS[value]
            if word.negated:
                non |= bit
            elif word.part == SUPERTYPE or value == "token":
                also |= bit
            else:
                types.append(bit)
        elif word.part == SUBTYPE and not word.negated and not subtype:
            subtype = value
        elif word.part == NOUN and value in _CLASSES and not word.negated:
            zone = STACK if value == "spell" else ""
            is_source |= value == "source"
            non |= IS_TOKEN * (value == "card")
        else:
            quality = _quality_of(word)
            qualities.append(q.Lacking(quality, f"that isn't {value}") if word.negated else quality)
    if not types and zone == BATTLEFIELD:
        types = [IS_PERMANENT]
    if len(types) > 1 and IS_PERMANENT in types:
        refuse("a type beside “permanent”")
    return (Source if is_source else Filter)(
        types[-1] if types else 0, also | sum(types[:-1]), non, subtype, zone, qualities=tuple(qualities)
    )


def _quality_of(word: Word) -> Quality:
    if word.part == COLOUR:
        return q.Coloured(mask_of(COLOURS[word.value]))
    if word.part == SUBTYPE:
        return AnyKind((Filter(subtype=word.value),), f"that is {word.value}")
    assert word.part in (ADJECTIVE, NOUN)
    return QUALITIES.get(word.value) or refuse(f"“{word.value}”")


def either(filters: Sequence[Filter]) -> Filter:
    """One filter for several of the same zone."""
    first = filters[0]
    if len(filters) == 1:
        return first
    types = 0
    for each in filters:
        types |= each.types
    types *= all(each.types for each in filters)
    if (
        len({(each.also, each.non, each.subtype, each.excludes_self, each.qualities) for each in filters})
        == 1
    ):
        return replace(first, types=types)
    plain = tuple(replace(each, zone=BATTLEFIELD, whose=None, pool=None) for each in filters)
    return type(first)(types, zone=first.zone, qualities=(AnyKind(plain),))


def narrowed(ctx: Context, found: Filter, qualifiers: Sequence[Qualifier]) -> Filter:
    for qualifier in qualifiers:
        with ctx.aside():
            part = ctx.lower(qualifier, object)
        if isinstance(part, Quality):
            found = found.where(part)
            continue
        assert isinstance(part, Where)
        if (part.whose and found.whose) or (part.pool and found.pool):
            refuse("two places for one object")
        if part.as_it_was and found.zone:
            found = Filter(zone="", qualities=(Was(found.of(part.whose) if part.whose else found),))
            part = part._replace(whose=None)
        if part.zone and found.zone == STACK:  # "a spell from your graveyard"
            found = found.where(q.CastFromZone(part.zone), *([q.OwnedBy(part.whose)] if part.whose else []))
            continue
        if part.zone not in (None, "", BATTLEFIELD) and found.zone:
            refuse("a permanent or spell in another zone")
        zone = found.zone if part.zone is None else part.zone
        found = replace(found, zone=zone, whose=part.whose or found.whose, pool=part.pool or found.pool)
    return found


def _is_about_creatures(qualifier: Qualifier) -> bool:
    return isinstance(qualifier, WithKeyword) or (
        isinstance(qualifier, WithStat) and qualifier.stats[0] in ("power", "toughness")
    )


def _only_last_is_creature(filters: Sequence[Filter]) -> bool:
    return filters[-1].types == IS_CREATURE and not any(each.subtype for each in filters[:-1])


def _other(ctx: Context, found: Filter, nouns: frozenset[str], targeted: bool) -> Filter:
    """ "Other" is other than what was named last that could be one, and otherwise than the source."""
    specific = nouns - {"permanent", "card"} or nouns
    alike = [
        each
        for each in ctx.mentions
        if each.nouns & specific and ("permanent" in each.nouns or "permanent" not in nouns)
    ]
    own, subtypes = own_mention(ctx).nouns, {noun for noun in specific if noun[0].isupper()}
    if specific & own and subtypes <= own:
        # It could be the source, which neither a crowd nor what lacks its subtype displaces.
        alike = [each for each in alike if subtypes <= each.nouns and not _is_crowd(ctx, each)]
    rivals = [each for each in ctx.mentions if not each.aside and (each.is_self or each in alike)]
    if rivals and rivals[-1].is_self and specific == {"creature"} and ctx.face.has_type("Equipment"):
        rivals = [each for each in alike if not each.is_self] or rivals
    if not rivals or rivals[-1].is_self:
        is_where_it_was = not rivals or rivals[-1].now is SELF
        return found.other if is_where_it_was else found.other.where(q.OtherThan(Same(rivals[-1].now, "~")))
    if (rivals[-1].each is not None or (rivals[-1].many and rivals[-1] is ctx.subject)) and not targeted:
        refuse("“other” than each of several")
    return found.where(q.OtherThan(rivals[-1].now))


def _is_crowd(ctx: Context, mention: Mention) -> bool:
    """Several objects that nobody picked out, and that aren't the subject in hand."""
    is_picked = is_target(mention) or bool(keys_read(mention.now) & keys_read(ctx.done.get("chosen")))
    return mention.many and not is_picked and mention is not ctx.subject


def nouns_of(node: Description) -> frozenset[str]:
    """What "that …" can call objects of this description."""
    nouns = {noun for kind in spelled_out(node.kinds) for noun in nouns_of_kind(kind)}
    return frozenset(nouns) | (nouns_of(node.alternative) if node.alternative else frozenset())


def nouns_of_kind(words: Sequence[Word]) -> set[str]:
    nouns = {"player" if word.value == "opponent" else word.value for word in words if is_noun(word)}
    for word in words:
        if word.part == SUBTYPE and not word.negated:
            nouns |= {name.lower() for name in names_of(types_with(word.value), TYPE_NAMES)}
    return nouns if nouns & {"card", "spell", "source", "player"} else nouns | {"permanent"}
