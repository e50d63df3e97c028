"""A card as named numbers: its body, its cost, the jobs that it does and how often, and its themes."""

from collections.abc import Iterator
from math import log, pow, tanh
from typing import NamedTuple

from kg.bot.heuristic.worth import body_worth
from kg.draft.model import effects
from kg.draft.model.effects import Jobs, best_of, jobs_of, times, total, worth_of
from kg.draft.model.estimates import X, breadth, chance_of, kinds_in, size_of, times_met
from kg.duel import events, traits
from kg.duel.abilities import Activated, Discount, Mana, Price, Spell, Static, Triggered
from kg.duel.definition import Definition
from kg.duel.events import Trigger
from kg.duel.language import Ability, Amount, EntersReplacement, Standing
from kg.duel.places import BATTLEFIELD, GRAVEYARD, HAND
from kg.duel.replacement import Replacement
from kg.duel.restrictions import CantAttack
from kg.duel.vocabulary import changes
from kg.duel.vocabulary.exiled_spells import Paradigm
from kg.duel.vocabulary.payments import Discarding, Exiling, Sacrificing
from kg.duel.vocabulary.refs import EACH_PLAYER, SELF, THAT_PLAYER, Host
from kg.duel.vocabulary.statics import EntersTapped, EntersWith
from kg.mana.colours import ANY_COLOUR

KEYWORDS = {
    "flying": traits.FLYING | traits.UNBLOCKABLE,
    "deathtouch": traits.DEATHTOUCH,
    "lifelink": traits.LIFELINK,
    "first strike": traits.FIRST_STRIKE,
    "double strike": traits.DOUBLE_STRIKE,
    "vigilance": traits.VIGILANCE,
    "reach": traits.REACH,
    "trample": traits.TRAMPLE,
    "menace": traits.MENACE,
    "haste": traits.HASTE,
    "flash": traits.FLASH,
    "hard to kill": traits.HEXPROOF | traits.INDESTRUCTIBLE,
    "defender": traits.DEFENDER | traits.CANT_ATTACK,
    "can't block": traits.CANT_BLOCK | traits.MUST_ATTACK,
}
_TYPES = {
    "creature": traits.IS_CREATURE,
    "instant": traits.IS_INSTANT,
    "sorcery": traits.IS_SORCERY,
    "planeswalker": traits.IS_PLANESWALKER,
    "battle": traits.IS_BATTLE,
}
_SORTS = {
    events.ENTERING: "entering",
    events.CASTING: "casting",
    events.DYING: "dying",
    events.ATTACKING: "attacking",
    events.DECLARING_ATTACK: "attacking",
    events.HITTING_A_PLAYER: "hitting",
}
# Before any game, from what every Limited player is taught: take bombs, removal and two-for-ones.
FIRST_WEIGHTS = {
    "rate": 0.006,
    "low rate": 0.005,
    "high rate": -0.002,
    "uncommon": 0.005,
    "rare": 0.010,
    "mythic": 0.012,
    "any kill": 0.006,
    "any sweep": 0.006,
    "any draw": 0.003,
    "any selection": 0.003,
    "any life": 0.003,
    "flying": 0.002,
    "gold": 0.003,
    "cost": -0.003,
    "planeswalker": 0.01,
    "land of two colours": 0.004,
    "land that fetches": 0.004,
    "land of no colour": -0.006,
}
_LEAST_UNREAD_RATE = -0.1  # a card isn't marked down for the text that wasn't read
_LEAST_RATE = -0.7
_PARTED_WITH: dict[type, float] = {Sacrificing: 1.5, Discarding: 1.0}  # as drawbacks


class Appraisal(NamedTuple):
    """A face before any game: `once` is what casting it does, and `later` what it does from then on."""

    cost: float
    body: float
    once: Jobs
    later: Jobs

    @property
    def worth(self) -> float:
        return self.body + worth_of(self.once) + _capped(worth_of(self.later))

    @property
    def rate(self) -> float:
        """Above 0 if it gives more than is usual for its cost."""
        return log((max(0.0, self.worth) + 1.5) / (3.3 + 0.9 * self.cost))


def features_of(card: Definition) -> dict[str, float]:
    """Those that aren't 0. A card with several faces is its best one, and a share of the others."""
    if card.types & traits.IS_LAND:
        return _land(card)
    faces = [(appraise(face), face) for face in card.faces if not face.types & traits.IS_LAND]
    faces.sort(key=lambda entry: -entry[0].rate - bool(entry[1].types & traits.IS_CREATURE))
    whole, face = whole_card(card), faces[0][1]
    rate = max(whole.rate, _LEAST_UNREAD_RATE if card.unread else _LEAST_RATE)
    is_creature, cost = bool(face.types & traits.IS_CREATURE), whole.cost
    power, toughness = _size(face)
    jobs = total((whole.once, whole.later))
    has_body = is_creature or whole.once.get("tokens", 0) >= 1
    found = {
        "spell": 1.0,
        **{name: bool(face.types & kind) for name, kind in _TYPES.items()},
        "aura": bool(face.enchants),
        "equipment": "Equipment" in face.subtypes,
        "vehicle": bool(face.toughness and not is_creature),
        "saga": "Saga" in face.subtypes,
        "legendary": bool(face.types & traits.IS_LEGENDARY),
        "off the board": not has_body and not whole.once.get("kill"),
        **{f"cost {step}": max(0.0, 1 - abs(min(7, max(1, cost)) - step)) for step in range(1, 8)},
        "cost": cost / 3,
        "cost over 7": min(3, max(0, cost - 7)) / 2,
        "cost of a creature": is_creature * cost / 3,
        "pips": max(0, len(face.cost.pips) - 1) / 2,
        "gold": face.colours.bit_count() > 1,
        "x": bool(face.cost.xs),
        "cheaper": bool(face.ability_set.discounts or face.keywords & traits.CONVOKE),
        "another way": any(way.zone in ("", HAND) for way in face.ways),
        "from the graveyard": card.works_from_graveyard,
        "from the hand": bool(face.ability_set.from_hand),
        "faces": len(card.faces) > 1,
        "back": bool(card.back),
        "prepares": bool(card.prepare_spell),
        "unread": bool(card.unread),
        "ward": any(_is_ward(ability) for ability in face.abilities),
        "rate": 6 * rate,
        "high rate": 4 * max(0.0, rate - 0.25),
        "low rate": 4 * max(0.0, -rate - 0.2),
        "surplus": 3 * tanh((whole.worth - 1.8 - 0.9 * cost) / 6),
        "body": whole.body / 2,
        "body for its cost": 2 * whole.body / (2 + cost),
        "power": is_creature * min(power, 8) / 3,
        "toughness": is_creature * min(toughness, 8) / 3,
        "no power": is_creature and power < 1,
        "toughness 1": is_creature and toughness <= 1,
        "flying power": bool(face.keywords & KEYWORDS["flying"]) * min(power, 6) / 3,
        "lifelink power": bool(face.keywords & traits.LIFELINK) * min(power, 6) / 3,
        "all once": tanh(worth_of(whole.once) / 8) * 4,
        "all later": _capped(worth_of(whole.later)) / 2,
        "once with a body": is_creature * tanh(worth_of(whole.once) / 8) * 4,
        "later with a body": is_creature * _capped(worth_of(whole.later)) / 2,
        "kill for its cost": min(1.5, whole.once.get("kill", 0)) * 4 / (1 + cost),
        "kill with a body": has_body * min(1.0, jobs.get("kill", 0)),
        "kill at instant speed": face.is_instant_speed * min(1.0, whole.once.get("kill", 0)),
        "draw with a body": has_body * min(1.0, jobs.get("draw", 0)),
        "replaces itself": whole.once.get("draw", 0) >= 0.7,
        **{name: bool(face.keywords & mask) and is_creature for name, mask in KEYWORDS.items()},
        **{f"once {job}": _scaled(job, amount) for job, amount in whole.once.items()},
        **{f"later {job}": _scaled(job, amount) for job, amount in whole.later.items()},
        **{f"any {job}": _scaled(job, amount) for job, amount in jobs.items()},
        **total(_sorts(face)),
    }
    return {name: float(value) for name, value in found.items() if value}


def whole_card(card: Definition) -> Appraisal:
    """Its best face, with a share of what its other faces and its second castings bring."""
    faces = [(appraise(face), face) for face in card.faces if not face.types & traits.IS_LAND]
    faces.sort(key=lambda entry: -entry[0].rate - bool(entry[1].types & traits.IS_CREATURE))
    if not faces:
        return appraise(card)
    (main, face), *others = faces
    both_are_cast = face.types & traits.IS_PERMANENT and not card.back
    extras = [(other, 0.6 if both_are_cast else 0.25) for other, _ in others]
    if card.prepare_spell:
        starts = any(isinstance(ability, EntersReplacement) for ability in card.abilities)
        extras.append((appraise(card.prepare_spell), 0.7 if starts else 0.4))
    if any(way.zone == GRAVEYARD for way in face.ways):
        extras.append((main._replace(cost=main.cost + 2), 0.55))
    later = [main.later]
    for extra, share in extras:
        jobs = total((extra.once, extra.later, {"token size": extra.body}))
        later.append(times(jobs, share * min(1.0, 4 / (1 + extra.cost))))
    if card.back and card.back not in card.faces:
        back = appraise(card.back)
        share = 0.8 if "Saga" in card.subtypes else 0.3
        later.append(times(total((back.later, {"token size": max(0.0, back.body - main.body)})), share))
    return main._replace(later=total(later))


def appraise(face: Definition) -> Appraisal:
    once: list[Jobs] = []
    later: list[Jobs] = []
    loyal = [one for one in face.abilities if isinstance(one, Activated) and one.price.loyalty is not None]
    for ability in face.abilities:
        if isinstance(ability, Spell):
            once.append(times(jobs_of(ability.effect), 2.3 if _has(face, Paradigm) else 1))
        elif isinstance(ability, Triggered):
            is_once = bool(ability.chapter) or all(map(_is_arrival, ability.triggers))
            (once if is_once else later).append(times(jobs_of(ability.effect), _trigger_uses(ability)))
        elif isinstance(ability, Static) and isinstance(ability.what, Host):
            once.append(_worn(ability, face))
        elif isinstance(ability, Replacement) and _locks_its_host(ability):
            once.append({"kill": 0.85})
        elif ability not in loyal:
            later.append(_ongoing(ability, face))
    if usable := [one for one in loyal if -(one.price.loyalty or 0) <= face.loyalty]:
        once.append(best_of(jobs_of(one.effect) for one in usable))
        later.append(times(total(jobs_of(one.effect) for one in usable), 2 / len(usable)))
    if costs := [_given_up(extra.prices) for extra in face.ability_set.extra_costs]:
        once.append({"drawback": sum(costs)})
    body = body_worth(*_size(face), face.keywords) if face.toughness or face.printed_toughness else 0.0
    share = 1.0 if face.types & traits.IS_CREATURE else 0.65
    share *= 0.6 if any(isinstance(one, CantAttack) and one.what is SELF for one in face.abilities) else 1
    if (
        "kill" in (first := total(once)) and face.enchants
    ):  # an Aura answers one creature, in however many ways
        later = [{job: amount for job, amount in jobs.items() if job != "kill"} for jobs in later]
    return Appraisal(_cost(face), body * share + 0.6 * face.loyalty, first, total(later))


def _has(face: Definition, kind: type) -> bool:
    return any(isinstance(term, kind) for ability in face.abilities for term in ability.walk())


def _locks_its_host(replacement: Replacement) -> bool:
    return replacement.would.event is events.UNTAPPING and isinstance(replacement.would.what, Host)


def _cost(face: Definition) -> float:
    """About what is paid for it, allowing for discounts and cheaper ways to cast it."""
    cost = float(face.mana_value + X * bool(face.cost.xs) - 0.7 * len(face.cost.twobrid))
    for discount in (one for one in face.abilities if isinstance(one, Discount) and not one.more):
        off = size_of(discount.amount) * discount.each.cost.mana_value * chance_of(discount.only_if) * 0.8
        cost -= min(off, cost / 2)
    cost -= 0.25 * cost * bool(face.keywords & traits.CONVOKE)
    ways = [way.price.cost.mana_value for way in face.ways if way.price and way.zone in ("", HAND)]
    return max(0.5, cost - 0.3 * max(0, cost - min(ways, default=cost)))


def _size(face: Definition) -> tuple[int, int]:
    """Its power and toughness as it enters. One that depends on the game is guessed from its cost."""
    usual, power, toughness = max(1, round(0.75 * _cost(face))), face.power, face.toughness
    for ability in face.abilities:
        if isinstance(ability, EntersWith) and ability.kind in (traits.PLUS, traits.MINUS):
            added = 2 if isinstance(ability.amount, Amount) else ability.amount
            added = added if ability.kind == traits.PLUS else -round(0.7 * added)
            power, toughness = power + added, toughness + added
    is_copy = not toughness and any(isinstance(one, EntersReplacement) for one in face.abilities)
    stars = [is_copy or "*" in printed for printed in (face.printed_power, face.printed_toughness)]
    return min(9, power + usual * stars[0]), min(9, toughness + usual * stars[1])


def _is_arrival(trigger: Trigger) -> bool:
    return trigger.what is SELF and trigger.event in (events.ENTERING, events.CASTING, events.UNLOCKING)


def _is_ward(ability: Ability) -> bool:
    return isinstance(ability, Triggered) and ability.called.lower().startswith("ward")


def _trigger_uses(ability: Triggered) -> float:
    if ability.chapter:
        return 0.85
    uses = sum(map(times_met, ability.triggers)) * chance_of(ability.only_if) * chance_of(ability.provided)
    if ability.triggers[0].who is EACH_PLAYER and any(term is THAT_PLAYER for term in ability.effect.walk()):
        uses *= effects.SHARED
    return 0.0 if _is_ward(ability) else min(2.6, uses) * (1 if ability.zone == BATTLEFIELD else 0.5)


def _given_up(prices: tuple[Price, ...]) -> float:
    """The drawback of the cheapest of some prices."""
    return min(
        0.2 * price.cost.mana_value + sum(_PARTED_WITH.get(type(part), 0.3) for part in price.payments)
        for price in prices
    )


def _worn(static: Static, face: Definition) -> Jobs:
    if isinstance(static.change.parts[0], changes.ControlledBy):
        return {"steal": 2.5}
    if share := effects.disabling(static.change):
        return {"kill": share}
    prices = [one.price.cost.mana_value for one in face.abilities if isinstance(one, Activated)]
    share = 3 / (2 + min(prices)) if prices and not face.enchants else 0.8
    return {"gear": effects.change_size(static.change) * share * chance_of(static.during)}


def _ongoing(ability: Ability, face: Definition) -> Jobs:
    if isinstance(ability, Mana):
        return {"mana": size_of(ability.amount) ** 0.7 * (1 if ability.is_plain else 0.7)}
    if isinstance(ability, Activated):
        return {} if ability.keyword == "crew" else times(jobs_of(ability.effect), _uses(ability, face))
    if isinstance(ability, Static):
        size = effects.change_size(ability.change) * chance_of(ability.during)
        if ability.what is SELF:
            return {"growth": 0.7 * size} if ability.change.lean > 0 else {"drawback": 0.7}
        share = max(map(breadth, kinds_in(ability.what)), default=0.5)
        return {"anthem": abs(size) * share}
    return {"other": 1} if isinstance(ability, Standing) else {}


def _uses(ability: Activated, face: Definition) -> float:
    """How many times it is worth its price in a game."""
    price = ability.price
    spent = [part for part in price.payments if isinstance(part, Sacrificing | Discarding | Exiling)]
    is_last = any(part.what is SELF for part in spent)
    mana = price.cost.mana_value + X * bool(price.cost.xs)
    if is_last or ability.once or ability.zone != BATTLEFIELD:
        loses_body = is_last and (face.types & traits.IS_CREATURE or ability.zone == HAND)
        uses = (0.45 if loses_body and ability.zone != GRAVEYARD else 1.0) * min(1.0, 4 / (2 + mana))
    else:
        uses = 4 / (2 + mana) if price.tap else 3.4 / (2 + mana)
    given = sum(min(4, size_of(getattr(part, "count", 1))) for part in price.payments)
    return uses * pow(0.5, given - is_last) * chance_of(ability.only_if)


def _sorts(face: Definition) -> Iterator[dict[str, float]]:
    """What its ongoing abilities are worth, by what they wait for."""
    for ability in face.abilities:
        if isinstance(ability, Activated) and ability.price.loyalty is None:
            sort, worth = "activated", worth_of(_ongoing(ability, face))
        elif isinstance(ability, Triggered) and not all(map(_is_arrival, ability.triggers)):
            trigger = ability.triggers[0]
            sort = "step" if trigger.event in events.STEP_EVENTS else _SORTS.get(trigger.event, "rare event")
            sort = f"conditional {sort}" if ability.only_if and sort == "step" else sort
            worth = worth_of(jobs_of(ability.effect)) * _trigger_uses(ability)
        else:
            continue
        yield {f"by {sort}": _capped(worth) / 3, "abilities": 0.5}


def _capped(worth: float) -> float:
    return 8 * tanh(worth / 8)


def _scaled(job: str, amount: float) -> float:
    return 2 * tanh(abs(effects.JOB_WORTH[job]) * amount / 6)


def _land(card: Definition) -> dict[str, float]:
    mask = 0
    for ability in card.ability_set.mana:
        mask |= ability.mask if ability.is_plain or ability.life_lost else 0
    own = appraise(card)
    jobs = total((own.once, own.later))
    colours = (mask & ANY_COLOUR).bit_count()
    found = {
        "land": 1.0,
        "land of two colours": colours > 1,
        "land of no colour": not colours and "land" not in jobs,
        "land that fetches": "land" in jobs,
        "land that enters tapped": any(isinstance(one, EntersTapped) for one in card.abilities),
        "land that does more": tanh(worth_of(jobs | {"mana": 0, "land": 0}) / 3),
    }
    return {name: float(value) for name, value in found.items() if value}
