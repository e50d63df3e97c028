"""Keywords about attaching, protection, evasion and entering."""

from kg.oracle.grammar import reads, words
from kg.oracle.phrases.nouns import Description, Kind
from kg.oracle.phrases.numbers import Comparison
from kg.oracle.tree import Ability, Cost, Keyword, Node


@reads("enchant {what}", "enchant (player|opponent <opponent>)")
class EnchantKeyword(Keyword):
    what: Description | None = None
    opponent: bool = False


@reads("ward {costs:ManaCost}", "ward — {costs,} [.]")
class Ward(Keyword):
    costs: tuple[Cost, ...]


@reads("{kind}", "mana value {comparison}", "{what:Every}", "{special:special_quality}", weight=0.5)
class SourceQuality(Node):
    """What protection or hexproof is from."""

    matched: str
    kind: Kind | None = None
    what: Node | None = None
    comparison: Comparison | None = None
    special: str = ""


words(
    "special_quality",
    {
        "everything": "everything",
        "(each color|all colors)": "every colour",
        "(each of your opponents|your opponents)": "opponents",
        "(the chosen color|that color)": "chosen colour",
        "the color of your choice": "colour to choose",
    },
)


@reads("from {quality}", rule="from_quality", weight=0)
def _from(quality: SourceQuality) -> SourceQuality:
    return quality


@reads(
    "(protection|hexproof <hexproof>) {qualities:from_quality,and}",
    "protection {qualities:from_quality} or {qualities:from_quality} <one_of>",
)
class ProtectionFrom(Keyword):
    qualities: tuple[SourceQuality, ...]
    hexproof: bool = False
    one_of: bool = False


words(
    "landwalk",
    {f"{land}walk": land for land in ("Plains", "Island", "Swamp", "Mountain", "Forest", "Desert")},
)


@reads("[snow <snow>] {land:landwalk}", "(nonbasic <nonbasic>|legendary <legendary>|snow <snow>) landwalk")
class LandwalkKeyword(Keyword):
    matched: str
    land: str = ""
    snow: bool = False
    nonbasic: bool = False
    legendary: bool = False


@reads("toxic {amount}")
class ToxicKeyword(Keyword):
    amount: int


@reads("(umbra|totem) armor")
class UmbraArmour(Keyword):
    pass


@reads("dredge {amount}")
class Dredge(Keyword):
    amount: int


@reads("devoid")
class Devoid(Keyword):
    pass


@reads("equip [{kind}] {costs:ManaCost}", "equip — {costs,} [.]")
class Equip(Keyword):
    matched: str
    costs: tuple[Cost, ...]
    kind: Kind | None = None


@reads("{equip}. activate only once each turn.")
class EquipOnceATurn(Ability):
    equip: Equip


@reads("hexproof from each of its colors")
class HexproofFromOwnColours(Keyword):
    pass
