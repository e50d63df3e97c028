"""Reading a card for Limited: its strength by the model, its role in a word or two, and its themes."""

from collections.abc import Iterator, Mapping

from kg.cards.card import Card
from kg.draft.model.effects import total, worth_of
from kg.draft.model.features import features_of, whole_card
from kg.draft.model.weights import CURVE, Reading, weighed
from kg.duel import events, traits
from kg.duel.definition import Definition
from kg.duel.events import Trigger
from kg.duel.language import Term
from kg.duel.places import BATTLEFIELD, STACK
from kg.duel.sets.registry import as_played, compiled, front_name, written_card
from kg.duel.vocabulary.filters import Filter
from kg.duel.vocabulary.refs import YOU
from kg.duel.vocabulary.tokens import Create
from kg.mana.colours import BASIC_TYPE

_SPELLS = "instants and sorceries"
_TYPE_THEMES = {
    "artifacts": traits.IS_ARTIFACT,
    "enchantments": traits.IS_ENCHANTMENT,
    _SPELLS: traits.IS_INSTANT | traits.IS_SORCERY,
}
THEMES = (*_TYPE_THEMES, "life gain", "ramp")
SPELL_ROLES = (
    *("planeswalker", "sweeper", "removal on a body", "cheap removal", "removal", "several bodies", "flyer"),
    *("two-for-one", "card draw", "counterspell", "ramp", "ongoing value", "big for its cost"),
    *("early creature", "big creature", "creature", "equipment", "combat trick"),
)
_THEMED_TYPES = sum(_TYPE_THEMES.values())


def definition_for(card: Card) -> Definition:
    """As the duel would play it, without introducing it to the duel."""
    written = None if card.corrected else written_card(front_name(card.name))
    return written or compiled(as_played(card))


def read(card: Definition, weights: Mapping[str, float]) -> Reading:
    features = features_of(card)
    gives, takes = themes_of(card)
    return Reading(weighed(features, weights), role_of(card, features), gives, takes, bool(card.unread))


def role_of(card: Definition, features: Mapping[str, float]) -> str:
    """What a player would call it, or nothing."""
    whole = whole_card(card)
    jobs, is_creature = total((whole.once, whole.later)), "creature" in features
    kills, draws = jobs.get("kill", 0) >= 0.45, jobs.get("draw", 0) + jobs.get("regrowth", 0)
    roles = {
        "dual land": "land of two colours" in features or "land that fetches" in features,
        "land": "land" in features,
        "planeswalker": "planeswalker" in features,
        "sweeper": jobs.get("sweep", 0) + jobs.get("their sweep", 0) >= 0.4,
        "removal on a body": kills and is_creature,
        "cheap removal": kills and whole.cost <= 2,
        "removal": kills or jobs.get("steal", 0) >= 2,
        "several bodies": jobs.get("tokens", 0) + is_creature >= 1.7,
        "flyer": "flying" in features and "defender" not in features,
        "two-for-one": draws >= 0.7 and is_creature,
        "card draw": draws >= 1.3,
        "counterspell": jobs.get("counter", 0) >= 0.3 and not is_creature,
        "ramp": whole.later.get("mana", 0) >= 0.7,
        "ongoing value": worth_of(whole.later) >= 3,
        "big for its cost": is_creature and whole.body >= 2.3 + 0.9 * whole.cost,
        "early creature": is_creature and whole.cost <= 2,
        "big creature": is_creature and card.power >= 5,
        "creature": is_creature or jobs.get("tokens", 0) >= 1,
        "equipment": "equipment" in features,
        "combat trick": "instant" in features and jobs.get("trick", 0) + jobs.get("team trick", 0) > 1,
    }
    return next((role for role in ("dual land", "land", *SPELL_ROLES) if roles[role]), "")


def themes_of(card: Definition) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """What it gives to a deck's other cards, and what it takes from them. A creature type is a theme too."""
    if card.types & traits.IS_LAND:
        return (), ()
    whole, cost = whole_card(card), min(face.mana_value for face in card.faces)
    jobs = total((whole.once, whole.later))
    terms = [term for face in card.faces for ability in face.abilities for term in ability.walk()]
    made = [term.token for term in terms if isinstance(term, Create)]
    things = [*card.faces, *made, *filter(None, [card.prepare_spell])]
    has_body = card.types & traits.IS_CREATURE or whole.once.get("tokens", 0) >= 1
    steps = (cost <= 2, cost == 3, cost == 4, cost >= 5, not has_body)
    curve = {part for part, fits in zip(CURVE, steps, strict=True) if fits}
    gives = {theme for theme, types in _TYPE_THEMES.items() if any(one.types & types for one in things)}
    gives.update(subtype for one in things if one.types & traits.IS_CREATURE for subtype in one.subtypes)
    gives.update(["life gain"] * bool(jobs.get("life") or card.keywords & traits.LIFELINK))
    gives.update(["ramp"] * (jobs.get("mana", 0) >= 0.7))
    takes = {theme for term in terms for theme in _wanted(term)} | ({"ramp"} if whole.cost >= 6 else set())
    return tuple(sorted(gives | curve)), tuple(sorted(takes | curve))


def _wanted(term: Term) -> Iterator[str]:
    if isinstance(term, Trigger) and term.event is events.GAINING_LIFE:
        yield "life gain"
    is_cast = isinstance(term, Trigger) and term.event is events.CASTING and term.who is YOU
    kind = term.what if isinstance(term, Trigger) and is_cast else term
    if isinstance(kind, Filter) and (is_cast or kind.whose is YOU or kind.zone not in (BATTLEFIELD, STACK)):
        if kind.subtype and kind.subtype not in BASIC_TYPE:
            yield kind.subtype
        elif kind.non & traits.IS_CREATURE and is_cast:
            yield _SPELLS
        elif not kind.types & ~_THEMED_TYPES:
            yield from (theme for theme, types in _TYPE_THEMES.items() if kind.types & types)
