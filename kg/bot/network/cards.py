"""A card as the network sees it in each zone: by what it is and does, never by its name."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from kg.bot.heuristic.worth import abilities_worth
from kg.bot.network.layout import Layout
from kg.bot.network.race import Body
from kg.duel import traits
from kg.duel.abilities import Activated, Mana, Prepares, Triggered
from kg.duel.ability_set import AbilitySet
from kg.duel.definition import UNKNOWN, Definition
from kg.duel.events import DYING, ENTERING, STEP_EVENTS
from kg.duel.features import roles_in, roles_of
from kg.duel.language import Ability
from kg.duel.traits import IS_CREATURE, IS_LAND, IS_PERMANENT, IS_PLANESWALKER, IS_TOKEN
from kg.duel.vocabulary.refs import SELF

# The roles that the network tells apart, each with the engine's roles that it stands for.
_JOBS = {
    "removal": ("removal",),
    "sweep": ("sweep",),
    "damage": ("damage", "shrink", "fight"),
    "burn": ("burn",),
    "tempo": ("bounce", "tap"),
    "denial": ("counter", "discard"),
    "draw": ("draw", "recursion"),
    "selection": ("surveil", "search", "mill"),
    "token": ("token", "copy"),
    "counters": ("counters",),
    "pump": ("pump", "equip", "untap", "flicker"),
    "anthem": ("anthem", "emblem"),
    "life": ("life",),
    "empower": ("empower",),
    "prepare": ("prepare",),
    "drawback": ("drawback", "pain"),
}
_MOST_OF_A_JOB = 4
_KEYWORDS = {
    "flying": traits.FLYING | traits.UNBLOCKABLE,
    "reach": traits.REACH,
    "first strike": traits.FIRST_STRIKE | traits.DOUBLE_STRIKE,
    "vigilance": traits.VIGILANCE,
    "menace or trample": traits.MENACE | traits.TRAMPLE,
    "deathtouch": traits.DEATHTOUCH,
    "lifelink": traits.LIFELINK,
    "protected": traits.HEXPROOF | traits.INDESTRUCTIBLE,
}
_RARITIES = ("uncommon", "rare", "mythic")
_KINDS = ("creature", "planeswalker", "other permanent", "instant", "sorcery")
_BODY = (
    "power",
    "toughness",
    "flying power",
    "power 3+",
    "power 5+",
    "toughness 3+",
    "toughness 5+",
    *_KEYWORDS,
)
_ABILITIES = ("static", "activated", "step trigger", "death trigger", "other trigger", "prepared")
_BIGGEST = 10  # a power, toughness or loyalty beyond this adds nothing

PERMANENT = Layout(
    [
        *_KINDS[:3],
        *(
            "untapped land",
            "useful land",
            "other mana",
            "creature token",
            "other token",
            "loyalty",
            "loyalty 4+",
        ),
        *("creature mana value", "other mana value", "rare mana value", *_RARITIES),
        *_BODY,
        *(
            "lifelink power",
            "tapped creature",
            "tapped power",
            "tapped toughness",
            "can't attack",
            "can't block",
        ),
        *_ABILITIES,
        *(f"ongoing {job}" for job in _JOBS),
        *(
            "planeswalker removal",
            "planeswalker tokens",
            "creature abilities' worth",
            "other abilities' worth",
        ),
    ]
)
HELD = Layout(
    [
        *_KINDS,
        *("useful land", "mana", "coloured pips", "flashback", "rare creature", *_RARITIES),
        *(f"mana value {value}" for value in range(1, 7)),
        *_BODY,
        *("loyalty", "ongoing abilities", "answer", "creature answer"),
        *("abilities' worth", "haste", "counterspell", "tutor", "cheap answer", "unplayable"),
        *_JOBS,
    ]
)
BURIED = Layout(["card", "creature", "castable", "castable mana value", "other use", "rare", "spell"])


@lru_cache(maxsize=16384)
def permanent(
    card: Definition,
    ability_set: AbilitySet,
    types: int,
    keywords: int,
    power: int,
    toughness: int,
    loyalty: int,
    tapped: bool,
    prepared: int,
) -> tuple[int, Body, bool, bool]:
    """A permanent as it is now: its vector, its body, and whether it can ever attack and block."""
    damage = max(toughness if keywords & traits.HITS_WITH_TOUGHNESS else 0, power, 0)
    damage *= 2 if keywords & traits.DOUBLE_STRIKE else 1
    stuck = tapped and keywords & traits.STAYS_TAPPED
    defends = keywords & traits.DEFENDER and not keywords & traits.IGNORES_DEFENDER
    attacks = not (stuck or defends or keywords & traits.CANT_ATTACK)
    blocks = not (stuck or keywords & traits.CANT_BLOCK)
    counts: Counter[str] = Counter()
    if types & IS_LAND:
        counts.update({"untapped land": not tapped, "useful land": bool(ability_set.activated)})
    if types & IS_CREATURE or not types & IS_LAND:
        counts.update(
            _abilities(ability_set, bool(types & IS_PLANESWALKER)) | _standing(card, types, loyalty)
        )
        counts.update({"other mana": bool(ability_set.mana), "prepared": bool(prepared)})
        kind = "creature" if types & IS_CREATURE else "other"
        counts[f"{kind} abilities' worth"] = _worth(ability_set)
    if types & IS_CREATURE:
        size = min(damage, _BIGGEST) if attacks else 0
        counts.update(_body(size, toughness, keywords) if attacks or blocks else {})
        counts.update({"can't attack": not attacks, "can't block": not blocks})
        counts["lifelink power"] = size if keywords & traits.LIFELINK else 0
        if tapped:
            counts.update(
                {"tapped creature": 1, "tapped power": size, "tapped toughness": counts["toughness"]}
            )
    return PERMANENT.pack(counts), (damage, toughness, keywords), attacks, blocks


@cache
def held(card: Definition) -> int:
    """A card in the seat's own hand."""
    ability_set = card.ability_set
    if card.types & IS_LAND:
        return HELD.pack({"useful land": bool(ability_set.activated)})
    if card is UNKNOWN:
        return 0
    if card.may_hide_drawback:  # no simulation plays it
        return HELD.pack({"unplayable": 1})
    roles = roles_of(card)
    counts = Counter(_jobs(roles))
    is_creature = bool(card.types & IS_CREATURE)
    is_answer = bool(counts["removal"] or counts["sweep"] or counts["damage"])
    counts.update([_kind(card.types, card.is_instant_speed), f"mana value {min(max(card.mana_value, 1), 6)}"])
    counts.update(_rarity(card))
    counts["creature answer" if is_creature else "answer"] = is_answer
    counts["rare creature"] = is_creature and _is_rare(card)
    counts["mana"] = bool(ability_set.mana)
    counts["coloured pips"] = len(card.cost.pips)
    counts["flashback"] = bool(card.flashback or card.prepare_spell or ability_set.from_graveyard)
    counts["loyalty"] = card.loyalty
    counts["abilities' worth"] = _worth(ability_set) if card.types & IS_PERMANENT else 0
    counts["haste"] = bool(card.keywords & traits.HASTE)
    counts["counterspell"], counts["tutor"] = "counter" in roles, "search" in roles
    counts["cheap answer"] = is_answer and card.mana_value <= 2
    counts["ongoing abilities"] = (
        sum(map(_is_ongoing, ability_set.abilities)) if card.types & IS_PERMANENT else 0
    )
    if is_creature:
        counts.update(_body(min(card.power, _BIGGEST), card.toughness, card.keywords))
    return HELD.pack(counts)


@cache
def buried(card: Definition) -> int:
    """A card in a graveyard."""
    return BURIED.pack(
        {
            "card": 1,
            "creature": bool(card.types & IS_CREATURE),
            "castable": bool(card.flashback),
            "castable mana value": card.flashback.cost.mana_value if card.flashback else 0,
            "other use": bool(card.ability_set.from_graveyard or card.ability_set.graveyard_triggers),
            "rare": _is_rare(card),
            "spell": not card.types & IS_PERMANENT,
        }
    )


def _worth(ability_set: AbilitySet) -> int:
    return min(round(abilities_worth(ability_set)), _BIGGEST)


def _kind(types: int, is_instant_speed: bool = False) -> str:
    if types & IS_CREATURE:
        return "creature"
    if types & IS_PERMANENT:
        return "planeswalker" if types & IS_PLANESWALKER else "other permanent"
    return "instant" if is_instant_speed else "sorcery"


def _is_rare(card: Definition) -> bool:
    return card.printing.rarity in ("rare", "mythic")


def _rarity(card: Definition) -> dict[str, int]:
    return {rarity: card.printing.rarity == rarity for rarity in _RARITIES}


def _standing(card: Definition, types: int, loyalty: int) -> dict[str, int]:
    kind = "creature" if types & IS_CREATURE else "other"
    return {
        _kind(types): 1,
        f"{kind} token": bool(types & IS_TOKEN),
        f"{kind} mana value": card.mana_value,
        "rare mana value": card.mana_value * _is_rare(card),
        "loyalty": min(loyalty, _BIGGEST),
        "loyalty 4+": loyalty >= 4,
        **_rarity(card),
    }


def _body(power: int, toughness: int, keywords: int) -> dict[str, int]:
    return {
        "power": power,
        "toughness": min(toughness, _BIGGEST),
        "flying power": power if keywords & _KEYWORDS["flying"] else 0,
        **{f"power {least}+": power >= least for least in (3, 5)},
        **{f"toughness {least}+": toughness >= least for least in (3, 5)},
        **{name: bool(keywords & mask) for name, mask in _KEYWORDS.items()},
    }


def _jobs(roles: Mapping[str, int]) -> dict[str, int]:
    return {job: min(sum(roles.get(role, 0) for role in its), _MOST_OF_A_JOB) for job, its in _JOBS.items()}


def _is_ongoing(ability: Ability) -> bool:
    """Whether it can still matter once its permanent has entered."""
    if isinstance(ability, Triggered):
        return not all(trigger.event is ENTERING and trigger.what is SELF for trigger in ability.triggers)
    return not isinstance(ability, Mana | Prepares)


@lru_cache(maxsize=4096)
def _abilities(ability_set: AbilitySet, is_planeswalker: bool) -> dict[str, int]:
    ongoing = list(filter(_is_ongoing, ability_set.abilities))
    roles: Counter[str] = Counter()
    for ability in ongoing:
        roles.update(roles_in(ability))
    jobs = _jobs(roles)
    if is_planeswalker:
        answers = jobs["removal"] or jobs["damage"] or jobs["sweep"]
        return {"planeswalker removal": bool(answers), "planeswalker tokens": bool(jobs["token"])}
    return {**Counter(_sorts(ongoing)), **{f"ongoing {job}": amount for job, amount in jobs.items()}}


def _sorts(abilities: Iterable[Ability]) -> Iterable[str]:
    for ability in abilities:
        if isinstance(ability, Triggered):
            event = ability.triggers[0].event
            yield (
                "step trigger"
                if event in STEP_EVENTS
                else "death trigger"
                if event is DYING
                else "other trigger"
            )
        else:
            yield "activated" if isinstance(ability, Activated) else "static"
