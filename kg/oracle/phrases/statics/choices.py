"""Choosing a colour, a type, a name or a word, and what then speaks of it."""

from kg.oracle.grammar import reads, words
from kg.oracle.phrases.nouns import Kind
from kg.oracle.phrases.statics.characteristics import Besides
from kg.oracle.tree import Ability, Action, NamedPlayers, Predicate, Qualifier

words(
    "choosable",
    {
        "color": "colour",
        "creature type": "creature type",
        "basic land type": "basic land type",
        "card type": "card type",
        "permanent type": "permanent type",
    },
)
words(
    "card_type",
    {
        name.lower(): name
        for name in ["Artifact", "Creature", "Enchantment", "Instant", "Land", "Planeswalker", "Sorcery"]
    },
)

words("type_name", {name: name.title() for name in ("artifact", "creature", "enchantment", "land")})


@reads(
    "choose(s) a {trait:choosable} [other than {besides:colour}]",
    "choose {subtypes:subtype,or} <trait=subtype>",
    "choose {subtypes:type_name} [,] or {subtypes:type_name} <trait=card type>",
    "choose {subtypes:type_name}, {subtypes:type_name,or} <trait=card type>",
    "choose(s) a|an|any [{kind}] card name <trait=name>",
)
class ChooseTrait(Action):
    trait: str
    besides: str = ""
    subtypes: tuple[str, ...] = ()
    kind: Kind | None = None


@reads(
    "(of|that are|that's|that is) (the chosen|that) (color <trait=colour>|[creature] type <trait=type>)",
    "(that aren't|that isn't) of the chosen type <trait=type> <negated>",
    "with the chosen name <trait=name>",
    "of the (color <trait=colour>|creature type <trait=creature type>) of your choice <now>",
)
class OfChosen(Qualifier):
    trait: str
    negated: bool = False
    now: bool = False


@reads(
    "(the chosen|that) (color <trait=colour>|type <trait=type>) [{besides}]",
    "the {trait:choosable} of your choice <now> [{besides}]",
    rule="complement",
)
class BeingChosen(Predicate):
    trait: str
    now: bool = False
    besides: Besides | None = None


@reads("the chosen (player|opponent)", weight=0.25)
class ChosenPlayer(NamedPlayers):
    pass


@reads("enchanted (player|opponent)")
class EnchantedPlayer(NamedPlayers):
    pass


@reads(
    "as ~ enters, choose {names:name} or {names:name}. • {labels:name} — {abilities} • {labels:name} — "
    "{abilities}"
)
class AnchorWords(Ability):
    """It has the ability after the word that was chosen (614.12c)."""

    names: tuple[str, ...]
    labels: tuple[str, ...]
    abilities: tuple[Ability, ...]
