"""Rules about what spells cost and what may be played, as static abilities or for a while."""

from kg.oracle.grammar import reads, words
from kg.oracle.phrases.casting.spells import AnyMana
from kg.oracle.phrases.nouns import Description, Kind
from kg.oracle.phrases.sentences import Variables
from kg.oracle.phrases.statics.continuous import Provision, ThisTurn
from kg.oracle.tree import (
    Cost,
    Duration,
    Each,
    Keyword,
    Node,
    Objects,
    Players,
    Predicate,
    Qualifier,
)

_ONCE = "[once each turn, <once>|once during each of your turns, <once> <on_your_turn>]"

words(
    "cast_from",
    {
        "from (your|their) hand(s)": ("hand",),
        "from (your graveyard|a graveyard|graveyards)": ("graveyard",),
        "from exile": ("exile",),
        "from (your graveyard|graveyards) or [from] exile": ("graveyard", "exile"),
        "from graveyards or libraries": ("graveyard", "library"),
        "from anywhere other than (your hand|their hands)": ("graveyard", "exile", "library", "command"),
    },
)


@reads("{what}", rule="of_spells", weight=0)
def _of_spells(what: Description) -> Description | None:
    """Any other description is left to the static abilities on permanents."""
    return what if any(word.value == "spell" for kind in what.kinds for word in kind.words) else None


@reads(
    "[each|a|an] {what:of_spells} [{who} cast(s)] [{zones:cast_from}] [this turn <this_turn>] "
    "[{qualifiers+}]",
    "the next {what:of_spells} {who} cast this turn [{qualifiers+}] <this_turn> <next>",
    "the {nth:ordinal} {what:of_spells} {who} cast (each turn|during each of your turns <on_your_turn>)",
)
class Spells(Node):
    """The spells that a rule is about."""

    what: Description
    who: Players | None = None
    zones: tuple[str, ...] = ()
    qualifiers: tuple[Qualifier, ...] = ()
    this_turn: bool = False
    next: bool = False
    nth: int = 0
    on_your_turn: bool = False


class AboutSpells(Provision):
    spells: Spells

    @property
    def duration(self) -> Duration | None:
        return ThisTurn() if self.spells.this_turn else None


@reads(
    "{spells} cost(s) {mana:mana} (less|more <more>) to cast [for each {each}|{variables}] "
    "[. this effect reduces only the amount of colored mana you pay <only_coloured>]",
    "{spells} cost an additional {life} life to cast <more>",
)
class SpellsCost(AboutSpells):
    mana: str = ""
    life: int = 0
    more: bool = False
    each: Each | None = None
    variables: Variables | None = None
    only_coloured: bool = False


@reads("each spell that would cost less than three mana to cast costs three mana to cast")
class SpellsCostThree(Provision):
    pass


@reads(
    "{spells} (has|have) {keywords:granted,and}",
    "{spells} can be cast as though it had flash <flash>",
    "{who} may cast {spells} as though (it|they) had flash <flash>",
)
class SpellsHave(AboutSpells):
    who: Players | None = None
    keywords: tuple[Keyword, ...] = ()
    flash: bool = False
    uncounterable: bool = False


@reads("as {who} cast {spells}, they gain {keywords,and}")
def _gain_as_cast(who: Players, spells: Spells, keywords: tuple[Keyword, ...]) -> SpellsHave:
    return SpellsHave(spells=spells, who=who, keywords=keywords)


@reads("{spells} can't be countered")
def _uncounterable(spells: Spells) -> SpellsHave | None:
    return SpellsHave(spells=spells, uncounterable=True) if spells.who else None


@reads(
    f"{_ONCE} {{who}} may cast {{spells}} without paying (its|their) mana cost(s)",
    f"{_ONCE} {{who}} may {{costs,and}} rather than pay the mana cost for [a] {{spells}}",
)
class SpellsInstead(AboutSpells):
    who: Players
    costs: tuple[Cost, ...] = ()
    once: bool = False
    on_your_turn: bool = False


@reads(
    "{who} can't cast {spells}",
    "{who} can't cast more than {most} {spells} each turn",
    "{who} can cast {spells} only any time they could cast a sorcery <as_sorceries>",
    "{who} can't cast {spells} or activate abilities of {sources}",
    "{spells} can't be cast",
)
class CantCast(AboutSpells):
    who: Players | None = None
    most: int = 0
    as_sorceries: bool = False
    sources: Objects | None = None


@reads("activated abilities of {what} can't be activated [unless they're mana abilities <spares_mana>]")
class CantActivate(Provision):
    what: Objects
    spares_mana: bool = False


_FLOOR = "[. this effect can't reduce the mana in that cost to less than one mana <least=1>]"


@reads(
    f"(activated|exhaust <keyword=exhaust>) abilities of {{what}} cost {{mana:mana}} less to activate "
    f"{_FLOOR}",
    "(equip <keyword=equip>|cycling <keyword=cycling>|ninjutsu <keyword=ninjutsu>) "
    "(abilities you activate cost {mana:mana} less to activate|costs you pay cost {mana:mana} less)",
)
class AbilitiesCost(Provision):
    mana: str
    what: Objects | None = None
    keyword: str = ""
    least: int = 0


@reads(
    "you may activate (loyalty abilities of {what}|{what:whose} loyalty abilities|equip abilities "
    "<keyword=equip>) "
    "[on any player 's turn] any time you could cast an instant"
)
class QuickAbilities(Provision):
    what: Objects | None = None
    keyword: str = ""


@reads(
    "play [a|an] {what} <lands>",
    "cast [a|an] {what}",
)
class Playing(Node):
    what: Description
    lands: bool = False


@reads(
    _ONCE + " you may ({plays,and}|{plays,or}) from (your graveyard <zone=graveyard>"
    "|the top of your library <zone=library>"
    "|among {pool}) [by {costs,and} in addition to paying (its|their) other costs]",
    weight=0.5,
)
class PlayFrom(Provision):
    plays: tuple[Playing, ...]
    zone: str = ""
    pool: Objects | None = None
    costs: tuple[Cost, ...] = ()
    once: bool = False
    on_your_turn: bool = False


@reads(
    "[during your turn, <on_your_turn>] you may play {cards} from exile [[,] and {any_mana}]",
    weight=0.5,
)
class PlayFromExile(Provision):
    cards: Description
    on_your_turn: bool = False
    any_mana: AnyMana | None = None


@reads(
    "{who} may play (an|[up to] {amount}) additional land(s) on|during each of (your|their) turns",
    "{who} may play (an|[up to] {amount}) additional land(s) {duration}",
)
class MoreLands(Provision):
    who: Players
    amount: int = 1
    duration: Duration | None = None


@reads(
    "you may look at the top card of your library any time",
    "play with the top card of your library revealed <public>",
)
class SeesTop(Provision):
    public: bool = False


@reads(
    "each {what} in your graveyard has flashback. the flashback cost is equal to (its|that card 's) mana cost"
)
class HaveFlashback(Provision):
    what: Description


@reads("that are {kinds}, [{kinds},] and/or have an adventure", "that (has|have) an adventure")
class WithAdventure(Qualifier):
    """It has an Adventure, or is of one of `kinds`."""

    kinds: tuple[Kind, ...] = ()


@reads(
    "you may spend mana as though it were mana of any color to (cast {spells}|activate abilities of {what})",
    "you (may|can) spend mana of any type to cast {spells} <any_type>",
)
class SpendsAnyMana(Provision):
    spells: Spells | None = None
    what: Objects | None = None
    any_type: bool = False


@reads("(has|have) all activated abilities of {cards}")
class HasAbilitiesOf(Predicate):
    cards: Objects


@reads("you may activate abilities of {what} as though those creatures had haste")
class AsThoughHasty(Provision):
    what: Objects
