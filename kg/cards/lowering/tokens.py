"""The tokens that a face makes, wherever in its text it speaks of making them."""

from collections.abc import Iterator

from kg.cards.card import Card, Face
from kg.cards.lowering.counts import fixed
from kg.cards.lowering.lines import Line, line_from, lines_of, on_entering, parts_of
from kg.cards.reading.text import MAKES_TOKENS, mentions
from kg.cards.tokens import JACE, PREDEFINED_NAMES, ROLE_NAMES, Tokens, predefined, role
from kg.oracle.outline import plain_text
from kg.oracle.phrases import refs
from kg.oracle.phrases.abilities import Quoted
from kg.oracle.phrases.casting.faces import Chapter
from kg.oracle.phrases.casting.own_costs import CastingKeyword, Gift
from kg.oracle.phrases.definitions import DefinedAction, DefinedKeyword
from kg.oracle.phrases.lands import NamedTokens, TokenOfNewType
from kg.oracle.phrases.mechanics.keywords import BuiltKeyword
from kg.oracle.phrases.nouns import SUBTYPE, SUPERTYPE, TYPE, Kind, Word
from kg.oracle.phrases.statics.copies import CreateCopy
from kg.oracle.phrases.tokens import Create, PredefinedToken, SoManyTokens, Token, TokenKind
from kg.oracle.tokens import GRANTER, SELF
from kg.oracle.tree import Action, Keyword, Node

_CREATE = ("create", "creates", "created")
_COPYING = ("embalm", "eternalize", "offspring", "encore", "myriad", "squad")
# The first words of the keywords and keyword actions that make a token without spelling it out.
_KEYWORDS = ("living", "for", "job", "fabricate", "afterlife", "mobilize", "gift")
_ACTIONS = ("investigate", "investigates")
_WALKER = "Create a 2/2 black Zombie creature token named Walker."  # 111.10d
_SOLDIER = "Create a 1/1 white Human Soldier creature token."


def tokens_of(face: Face) -> Tokens:
    lines = [line for line in lines_of(face) if mentions(MAKES_TOKENS, line.text)]
    made = (
        token
        for line in lines
        for token in (
            *sorted(_created(line, face), key=lambda card: card.name in PREDEFINED_NAMES),
            *_implied(line, face),
        )
    )
    return Tokens(
        tuple(dict.fromkeys(made)), next(filter(None, (_entering(line, face) for line in lines)), ())
    )


def _entering(line: Line, face: Face) -> tuple[Face, ...]:
    tree = line.tree if line.tokens.words[0] in ("when", "i") and not line.stage else None
    first = isinstance(tree, Chapter) and tree.chapters == (1,) and parts_of(tree.instruction)
    for part in (first or on_entering(line))[:1] if tree else ():
        if isinstance(create := part.does, Create) and part.is_bare and not (part.who or create.each):
            token = next(_created(line, face), None)
            return (
                (token.front,) * (1 if (amount := create.batches[0].amount) is None else fixed(amount) or 0)
                if token
                else ()
            )
    return ()


def _created(line: Line, face: Face) -> Iterator[Card]:
    """Each kind of token after the word "create". A wording that is new to the grammar can still name one."""
    words, outline = line.tokens.words, line.outline
    start = next((at for at, word in enumerate(words) if word in _CREATE), len(words))
    known: dict[int, tuple[Node, tuple[Node, ...]]] = {}
    for create in outline.phrases(Create, *_CREATE):
        known |= {outline.start(batch): (_kind_of(batch), create.abilities) for batch in create.batches}
    at = start + 1
    while at < len(words):
        each = (outline.longest(kind, at) for kind in (SoManyTokens, TokenKind, NamedTokens, TokenOfNewType))
        for end, node in filter(None, each):
            token, added = known.get(at, (_kind_of(node), ()))
            if cards := _cards(line, face, token, added or _quoted_after(line, end)):
                yield from cards
                at = words.index("“", at) if "“" in words[at:end] else end - 1
                break
        at += 1


def _kind_of(node: Node) -> Node:
    """With the name that may come before it: "Marit Lage, a legendary …"."""
    if not isinstance(node, SoManyTokens):
        return node
    return node.token.but(name=node.name) if node.name else node.token


def _quoted_after(line: Line, end: int) -> tuple[Node, ...]:
    """An ability that follows a keyword that is new to the grammar, or "Those creatures have"."""
    near = line.tokens.words[end : end + 5]
    if "“" not in near or not (near[0] == "with" or near[:4] == (".", "those", "creatures", "have")):
        return ()
    found = line.outline.longest(Quoted, end + near.index("“"))
    return (found[1],) if found else ()


def _cards(line: Line, face: Face, token: Node, added: tuple[Node, ...]) -> list[Card]:
    match token:
        case PredefinedToken(name="Walker"):
            return list(_created(line_from(_WALKER), face))
        case PredefinedToken() if token.name in ROLE_NAMES:
            return [role(token.name)]
        case NamedTokens():
            names = ("Vibranium",) if token.vibranium else token.names
            return [predefined(name) for name in names if name in PREDEFINED_NAMES]
        case TokenOfNewType():
            kind = Kind(words=(Word(part=SUBTYPE, value=token.subtypes), Word(part=TYPE, value="creature")))
            spelt = Token(kind=kind, size=token.size, colours=token.colours, abilities=token.abilities)
            return _spelt_out(line, face, spelt, added)
        case Token() if token.kind.words[-1].value == "token":
            return _spelt_out(line, face, token, added)
    return []


def _spelt_out(line: Line, face: Face, token: Token, added: tuple[Node, ...]) -> list[Card]:
    subtypes = " ".join(word.value for word in token.kind.words if word.part == SUBTYPE)
    types = [word.value.title() for word in token.kind.words if word.part in (TYPE, SUPERTYPE)]
    if subtypes in PREDEFINED_NAMES and not (token.size or token.name or token.abilities):
        return [predefined(subtypes)]
    if subtypes == "Sorcerer Role":  # both words are subtypes
        return [role("Sorcerer")]
    is_defined = token.size or token.colours or ("colorless" in line.tokens.words and subtypes) or token.name
    if not types or not (is_defined or (subtypes and "Creature" not in types)):
        return []
    power, _, toughness = (line.words(token.size) if token.size else "").partition("/")
    type_line = " ".join(["Token", *["Legendary"] * token.legendary, *types]) + f" — {subtypes}" * bool(
        subtypes
    )
    name = (
        f"{token.name} of ~" if f"named {token.name} of ~" in line.text else token.name or subtypes or "Token"
    )
    name = name.replace(SELF, face.name)
    colours = "".join(letter for letter in "WUBRG" if letter in token.colours or token.all_colours)
    text = _text(line, (*token.abilities, *added)).replace(GRANTER, face.name).replace(SELF, "this token")
    text = "\n".join(each[:1].upper() + each[1:] for each in text.splitlines())
    return [Card(name, (Face(name, "", type_line, text, power, toughness, colours=colours),), "token")]


def _text(line: Line, abilities: tuple[Node, ...]) -> str:
    keywords = ", ".join(line.words(each) for each in abilities if not isinstance(each, Quoted))
    quoted = (plain_text(each.tokens) for each in abilities if isinstance(each, Quoted))
    return "\n".join(filter(None, (keywords, *quoted)))


def _implied(line: Line, face: Face) -> Iterator[Card]:
    outline = line.outline
    for node in (*outline.phrases(Keyword, *_KEYWORDS), *outline.phrases(Action, *_ACTIONS, *_CREATE)):
        for each in node.walk():
            if text := _stands_for(each):
                yield from _created(line_from(text), face)
            elif isinstance(each, CreateCopy) and each.model == refs.This() and not each.exceptions:
                yield from [_copy(face, "")] * (face.is_permanent and not outline.is_quoted(each))
    words = line.tokens.words
    for keyword in line.keywords if face.is_permanent and set(words).intersection(_COPYING) else ():
        if isinstance(keyword, CastingKeyword | BuiltKeyword) and keyword.name in _COPYING:
            yield _copy(face, keyword.name)
    for at, word in enumerate(words[:-1]):
        if word in ("endure", "endures") and (size := words[at + 1]).isdecimal():  # 701.63a
            yield from _created(line_from(f"Create a {size}/{size} white Spirit creature token."), face)
        elif word in ("recruit", "recruits") and words[at + 1] in (".", ",", "and"):
            yield from _created(line_from(_SOLDIER), face)
        elif word in ("amass", "amasses") and (army := line.tokens.written[at + 1]).endswith("s"):
            yield from _created(line_from(f"Create a 0/0 black {army[:-1]} Army creature token."), face)
        elif word in ("incubate", "incubates"):
            yield predefined("Incubator")
        elif word in ("empower", "empowers"):
            yield JACE


def _stands_for(node: Node) -> str:
    match node:
        case DefinedKeyword() | DefinedAction():
            return node.text
        case Gift():
            return node.deed
    return ""


def _copy(face: Face, how: str) -> Card:
    """With the changes that embalm, eternalize and offspring make (702.128a, 702.129a, 702.175a)."""
    copy = face._replace(type_line=f"Token {face.type_line}", image="")
    if how in ("embalm", "eternalize"):
        types = copy.type_line if face.has_type("Zombie") else copy.type_line.replace("— ", "— Zombie ", 1)
        copy = copy._replace(mana_cost="", type_line=types, colours="W" if how == "embalm" else "B")
    if size := {"eternalize": "4", "offspring": "1"}.get(how):
        copy = copy._replace(power=size, toughness=size)
    return Card(face.name, (copy,), "token")


def token_of(line: Line, face: Face, create: Create, batch: SoManyTokens) -> Card | None:
    """The token that one batch of an instruction makes."""
    return next(iter(_cards(line, face, _kind_of(batch), create.abilities)), None)
