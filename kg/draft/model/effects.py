"""What an effect does for a Limited deck, as an amount of each job. A kill of 1 answers any creature."""

from collections import Counter
from collections.abc import Iterable, Mapping

from kg.bot.heuristic.worth import body_worth
from kg.draft.model.estimates import breadth, chance_of, commonness, kinds_in, size_of
from kg.duel import traits
from kg.duel.abilities import Triggered
from kg.duel.durations import FOR_GOOD, THIS_TURN
from kg.duel.language import ABILITY_LAYER, Action, Change, Effect, Ref
from kg.duel.places import BATTLEFIELD, GRAVEYARD, HAND, STACK
from kg.duel.targets import Choose, SameTarget, Target
from kg.duel.vocabulary import attempts, boosts, cards, changes, flow, life, removal, spells, tokens
from kg.duel.vocabulary.blight import Blight
from kg.duel.vocabulary.filters import Filter, WholeZone
from kg.duel.vocabulary.memory import Moved, Recalled
from kg.duel.vocabulary.paid import Promised
from kg.duel.vocabulary.refs import EACH_PLAYER, SELF, YOU, Chosen, ControllerOf, Host, TopCards
from kg.mana.colours import BASIC_TYPE

Jobs = dict[str, float]

# What one of each job is taken to be worth before any game. A 2/2 is 3. The fit corrects each of them.
JOB_WORTH = {
    "kill": 4.6,
    "sweep": 4.0,
    "their sweep": 8.0,
    "steal": 3.0,
    "answer": 0.7,  # to an artifact or an enchantment
    "bounce": 2.3,
    "tap": 0.7,
    "counter": 3.8,
    "discard": 1.6,
    "draw": 2.1,
    "selection": 0.45,
    "regrowth": 2.1,
    "reanimate": 3.0,
    "tokens": 0.3,
    "token size": 0.95,
    "trinket": 0.8,
    "counters": 1.15,
    "team counters": 2.3,
    "trick": 0.24,
    "team trick": 0.4,
    "gear": 0.9,
    "anthem": 1.2,
    "growth": 0.7,
    "burn": 0.3,
    "life": 0.2,
    "mana": 1.3,
    "land": 1.0,
    "loyalty": 0.6,
    "pain": -0.2,
    "drawback": -1.4,
    "other": 0.3,
}
SHARED = 0.25  # what is left of a job that is done to every player alike
_KILLED_BY = (0.0, 0.25, 0.52, 0.74, 0.88, 0.96, 1.0)  # the share of creatures, by points of damage
_PLAIN_ROLES = {
    "burn": "burn",
    "life": "life",
    "pain": "pain",
    "drawback": "drawback",
    "discard": "discard",
    "draw": "draw",
    "empower": "loyalty",
}
_IDLE = frozenset(
    {
        "Reveal",
        "Shuffle",
        "Name",
        "Attach",
        "AttachTo",
        "Pay",
        "Untap",
        "NoteResolution",
        "Designate",
        "MakeChoice",
        "ToGraveyard",
    }
)
_ENDS = (removal.Sacrifice, removal.Exile, removal.Destroy)
_LOCKS = traits.STAYS_TAPPED | traits.CANT_ATTACK


def total(parts: Iterable[Mapping[str, float]]) -> Jobs:
    jobs: Counter[str] = Counter()
    for part in parts:
        jobs.update(part)
    return dict(jobs)


def times(jobs: Mapping[str, float], factor: float) -> Jobs:
    return {job: amount * factor for job, amount in jobs.items()}


def worth_of(jobs: Mapping[str, float]) -> float:
    return sum(JOB_WORTH[job] * amount for job, amount in jobs.items())


def best_of(choices: Iterable[Jobs], count: int = 1) -> Jobs:
    """The best so many in full, and a little of each other for having the choice."""
    ranked = sorted(choices, key=worth_of, reverse=True)
    return total(times(jobs, 1 if place < count else 0.25) for place, jobs in enumerate(ranked))


def change_size(change: Change) -> float:
    """About how many points of power and toughness a helpful change is worth."""
    size = 0.0
    for part in change.parts:
        if isinstance(part, changes.Boost):
            size += 1.2 * size_of(part.power) + 0.8 * size_of(part.toughness)
        elif isinstance(part, changes.BaseSize):
            size += max(1.0, size_of(part.power or 0) + size_of(part.toughness or 0) - 3)
        elif isinstance(part, changes.Has | changes.RuleChange):
            size += max(0.3, 2 * (body_worth(3, 3, part.keywords) - body_worth(3, 3, 0)))
        else:
            size += 1.2 * part.lean * (part.layer >= ABILITY_LAYER)
    return size


def disabling(change: Change, lasts: bool = True) -> float:
    """How nearly a change is the end of the creature that it is on."""
    shares = [0.0]
    for part in change.parts:
        if isinstance(part, changes.RuleChange | changes.Has) and part.keywords & _LOCKS:
            shares.append(0.85 * lasts)
        elif (
            isinstance(part, changes.BaseSize) and part.toughness is not None and size_of(part.toughness) <= 2
        ):
            shares.append(0.7 * lasts if part.toughness else 1.0)
        elif isinstance(part, changes.Boost) and size_of(part.power) + size_of(part.toughness) <= 0:
            shares += [_killed_by(-size_of(part.toughness)), lasts * min(0.5, -0.12 * size_of(part.power))]
    return max(shares)


def jobs_of(effect: Effect) -> Jobs:
    jobs = _Reading(effect).jobs(effect)
    targets = [term for term in effect.walk() if isinstance(term, Target) and _reach(kinds_in(term))]
    if targets and "kill" in jobs:  # a creature that is hit twice dies once
        jobs["kill"] = min(jobs["kill"], sum(map(_count, targets)))
    if any(isinstance(term, attempts.Attempt) and not term.must for term in effect.walk()):
        gains = {job: amount for job, amount in jobs.items() if worth_of({job: amount}) > 0}
        return max(jobs, times(gains, 0.35), key=worth_of)  # a price that may be paid is paid when it suits
    return jobs


def _killed_by(damage: float) -> float:
    return _KILLED_BY[max(0, min(round(damage + 0.01), len(_KILLED_BY) - 1))]


def _countered(kind: Filter) -> float:
    """The share of the spells worth countering that are of these types."""
    if kind.non & traits.IS_CREATURE or (kind.types and not kind.types & traits.IS_CREATURE):
        return 0.35
    return 0.85 if kind.types else 1.0


def _has(ref: Ref, kind: type) -> bool:
    return any(isinstance(term, kind) for term in ref.walk())


def _is_theirs(effect: Effect) -> bool:
    """Whether it is done for the player whose card was hit, or who was promised a gift."""
    who = getattr(effect, "who", YOU)
    return _has(who, Promised) or (_has(who, ControllerOf) and _has(who, Target))


def _is_for_everyone(who: Ref) -> bool:
    return any(term is EACH_PLAYER for term in who.walk()) and not _has(who, Target)


def _is_all(ref: Ref) -> bool:
    """Whether it is everything of some kind, and not a choice among them."""
    if isinstance(ref, Filter):
        return ref.pool is None
    parts = (part for part in ref.held() if isinstance(part, Ref))
    return not isinstance(ref, Target | Chosen) and any(map(_is_all, parts))


def _count(ref: Ref) -> float:
    """How many objects it is, with each further one counting for less."""
    limits = (term.most for term in ref.walk() if isinstance(term, Target | Chosen))
    most = min(4.0, size_of(next(limits, 1)))
    return 1 + 0.7 * (most - 1)


def _reach(kinds: Iterable[Filter]) -> float:
    """The share of the opponent's creatures that are among these."""
    shares = [
        breadth(kind)
        for kind in kinds
        if kind.zone == BATTLEFIELD
        and kind.whose is not YOU
        and (kind.types & traits.IS_CREATURE or not kind.types)
        and not kind.non & traits.IS_CREATURE
    ]
    return min(1.0, sum(shares))


class _Reading:
    """One spell's or ability's effect, whose later steps may speak of what the earlier ones named."""

    def __init__(self, whole: Effect) -> None:
        self._terms = list(whole.walk())
        self._target = next((term for term in self._terms if isinstance(term, Target)), None)
        returns = (term for term in self._terms if isinstance(term, removal.ToBattlefield))
        exiled = (kinds_in(term.what) for term in self._terms if isinstance(term, removal.Exile))
        self._is_flicker = any(kind.zone == BATTLEFIELD for kinds in exiled for kind in kinds) and any(
            _has(term.what, Moved) or isinstance(term.what, Recalled) for term in returns
        )
        delayed = (term.ability.effect for term in self._terms if isinstance(term, flow.Later))
        self._is_fleeting = any(isinstance(effect.steps[0], _ENDS) for effect in delayed)
        self._searches = any(isinstance(term, Effect) and term.role == "search" for term in self._terms)

    def jobs(self, effect: Effect) -> Jobs:
        if isinstance(effect, Choose):
            return best_of(map(jobs_of, effect.modes), max(effect.count, min(2, effect.most)))
        if isinstance(effect, attempts.EitherOr):
            return best_of(map(self.jobs, effect.effects))
        if isinstance(effect, flow.If):
            chance, otherwise = chance_of(effect.condition), effect.otherwise
            rest = times(self.jobs(otherwise), 1 - chance) if otherwise else {}
            return total((times(self.jobs(effect.then), chance), rest))
        if isinstance(effect, attempts.ForEach) and effect.what is EACH_PLAYER:
            return times(self.jobs(effect.effect), SHARED)
        if isinstance(effect, flow.MayPay):
            return times(self.jobs(effect.then), 0.5)
        if isinstance(effect, attempts.Repeat | attempts.ForEach):
            count = size_of(effect.times) if isinstance(effect, attempts.Repeat) else 1.5
            return times(self.jobs(effect.effect), count)
        if isinstance(effect, flow.May) and self._is_costly(effect):
            return times(self.jobs(effect.effect), 0.5)
        inner = [part.effect if isinstance(part, Triggered) else part for part in effect.held()]
        if steps := [part for part in inner if isinstance(part, Effect)]:
            share = 0.7 if isinstance(effect, flow.Later | attempts.Reflexively) else 1
            return times(total(map(self.jobs, steps)), share)
        jobs = {} if type(effect).__name__ in _IDLE else self._plain(effect)
        return times(jobs, SHARED) if _is_for_everyone(getattr(effect, "who", YOU)) else jobs

    @property
    def _seen(self) -> float:
        """How many cards it takes from the top of a library."""
        return min((size_of(term.count) for term in self._terms if isinstance(term, TopCards)), default=0)

    @property
    def _sees_their_hand(self) -> bool:
        zones = (term for term in self._terms if isinstance(term, WholeZone))
        return any(zone.zone == HAND and zone.whose is not YOU for zone in zones)

    def _draws_for(self, who: Ref) -> bool:
        return any(isinstance(term, cards.Draw) and term.who is who for term in self._terms)

    def _is_costly(self, effect: flow.May) -> bool:
        return isinstance(effect.effect.steps[0], attempts.Pay | removal.Sacrifice)

    def _plain(self, effect: Effect) -> Jobs:
        role, number = effect.gist()
        amount = size_of(number)
        if role == "token" and self._is_fleeting:
            return {"burn": 2 * amount}
        if isinstance(effect, tokens.Create):
            return self._tokens(effect)
        if isinstance(effect, life.Bite | life.FightEachOther):
            return {"kill": 0.65 if isinstance(effect, life.Fight | life.FightEachOther) else 0.8}
        if isinstance(effect, Blight) and effect.who is YOU:
            return {"drawback": 0.55 * amount}
        if isinstance(effect, spells.MayPlay) and (seen := self._seen):
            is_one = any(isinstance(term, Chosen) for term in self._terms)
            return {"draw": (1 if is_one else min(seen, 3)) * (0.6 if effect.duration == THIS_TURN else 0.9)}
        if role in ("draw", "search", "life") and _is_theirs(effect):
            return {"drawback": 1 if role == "draw" else 0.3}
        if (role == "discard" or isinstance(effect, removal.Exile)) and self._sees_their_hand:
            return {"discard": 1.5}
        if isinstance(effect, Action) and (jobs := self._aimed(effect, role, amount)) is not None:
            return jobs
        if role == "drawback" and isinstance(effect, cards.Discard):
            return (
                {"draw": -min(amount, 3)}
                if effect.at_random
                else {"draw": -0.8 * min(amount, 3), "selection": 1.5}
            )
        if isinstance(effect, cards.Discard):
            return {"discard": min(amount, 2.5)}
        if isinstance(effect, cards.DiscardThese) and self._draws_for(effect.who):
            return {"draw": -2.5, "selection": 1.5}
        if role in _PLAIN_ROLES:
            return {_PLAIN_ROLES[role]: min(amount, 3) if role in ("draw", "drawback") else amount}
        if role == "search":
            kinds = [term for term in effect.walk() if isinstance(term, Filter)]
            is_land = any(kind.types & traits.IS_LAND or kind.subtype in BASIC_TYPE for kind in kinds)
            return {"land": 1} if is_land else {"draw": 0.8}
        if role == "token":
            return {"tokens": 1, "token size": 3.2}
        if role in ("removal", "sweep"):
            return {"kill": 0.7} if role == "removal" else {"sweep": 1}
        if role in ("surveil", "mill"):
            return {"selection": amount**0.7 * (1 if role == "surveil" else 0.25)}
        return {"mana": 0.3 * amount} if role == "mana" else {"other": 1}

    def _tokens(self, effect: tokens.Create) -> Jobs:
        token, count = effect.token, min(4.0, size_of(effect.amount))
        if effect.who is not YOU and not isinstance(effect.who, Target):
            size = body_worth(token.power, token.toughness, token.keywords)
            return {"drawback": count * (size / 1.4 if token.types & traits.IS_CREATURE else 0.3)}
        if not token.types & traits.IS_CREATURE:
            draws = any(isinstance(term, cards.Draw) for one in token.abilities for term in one.walk())
            return {"draw": 0.7 * count} if draws else {"trinket": count}
        power, toughness = (token.power, token.toughness) if token.toughness else (0, 0)
        if effect.size:
            power, toughness = (round(size_of(number)) for number in effect.size)
        return {"tokens": count, "token size": count * (body_worth(power, toughness, token.keywords) - 0.3)}

    def _aimed(self, effect: Action, role: str, amount: float) -> Jobs | None:
        """What depends on whom an action is done to. None if nothing does."""
        what = self._target if isinstance(effect.what, SameTarget) and self._target else effect.what
        kinds, count = kinds_in(what), _count(what)
        is_all = _is_all(what)
        if isinstance(effect, spells.CounterSpell):
            share = max((breadth(kind) * _countered(kind) for kind in kinds), default=1)
            return {"counter": share * (0.65 if effect.unless else 1)}
        if isinstance(effect, removal.ToHand | removal.ToBattlefield):
            return self._fetched(effect, kinds, count)
        if isinstance(effect, removal.Sacrifice):
            is_own = effect.who is YOU
            return (
                {"drawback": 0.5 if self._is_fleeting else 1}
                if is_own
                else {"kill": 0.55 * _reach(kinds) * count}
            )
        if isinstance(effect, boosts.Give) and isinstance(effect.change.parts[0], changes.ControlledBy):
            if effect.change.parts[0].who is not YOU:
                return {"drawback": 1}
            return {"steal": 0.4 if effect.duration == THIS_TURN else 2.5}
        if isinstance(effect, boosts.Give) and _reach(kinds) and disabling(effect.change):
            role = "shrink"
        if isinstance(effect, boosts.AddCounters) and effect.kind == traits.STUN and _reach(kinds):
            return {"kill": min(0.7, 0.14 * size_of(effect.amount)) * count}
        if isinstance(effect, removal.Exile) and any(
            kind.zone == HAND and kind.whose is not YOU for kind in kinds
        ):
            return {"discard": count}
        if role in ("counters", "pump"):
            is_boost = isinstance(effect, boosts.Give)
            size = change_size(effect.change) if isinstance(effect, boosts.Give) else amount
            job = "trick" if is_boost or role == "pump" else "counters"
            if isinstance(effect, boosts.Give) and effect.duration == FOR_GOOD:
                job, size = "counters", size / 2
            if isinstance(what, Recalled) and what.many:
                count = max(
                    (size_of(term.amount) for term in self._terms if isinstance(term, tokens.Create)),
                    default=2,
                )
            return {f"team {job}": size * max(map(breadth, kinds))} if is_all else {job: size * count}
        if role not in ("removal", "damage", "shrink", "bounce", "tap"):
            return None
        if role == "damage" and (not kinds or isinstance(what, ControllerOf)):
            return {"pain" if what is YOU else "burn": amount}
        if role == "removal" and self._is_flicker:
            return {"trick": 2}
        return self._harm(effect, role, amount, what, is_all)

    def _harm(self, effect: Action, role: str, amount: float, what: Ref, is_all: bool) -> Jobs:
        kinds = kinds_in(what)
        reach = 1.0 if isinstance(what, Host) else _reach(kinds) * _count(what)
        if not reach:
            others = (kind for kind in kinds if kind.zone == BATTLEFIELD and kind.whose is not YOU)
            return {"answer": 1} if role == "removal" and any(others) else {}
        if role in ("bounce", "tap"):
            return {role: reach * (2 if is_all else 1)}
        if isinstance(effect, boosts.Give):
            share = disabling(effect.change, lasts=effect.duration != THIS_TURN)
            if not share:
                return {"tap": 0.6 * reach}
        else:
            share = 1.0 if role == "removal" else _killed_by(amount)
        if not is_all:
            return {"kill": share * reach}
        return {"their sweep" if all(kind.whose for kind in kinds) else "sweep": share * reach}

    def _fetched(self, effect: Action, kinds: list[Filter], count: float) -> Jobs:
        """A card that comes to the hand or the battlefield, from the graveyard or the library."""
        is_kept = isinstance(effect, removal.ToHand)
        if self._is_flicker or self._searches:
            return {"mana": 0.7} if self._searches and not is_kept and not _is_theirs(effect) else {}
        if any(kind.zone == STACK for kind in kinds):
            return {"counter": 0.5}
        if kinds and all(kind.types == traits.IS_LAND for kind in kinds):
            return {"land" if is_kept else "mana": 0.8}
        share = count * min(1.0, 1.3 * max(map(commonness, kinds), default=1.0) ** 0.5)
        if effect.what is SELF or any(kind.zone == GRAVEYARD for kind in kinds):
            return {"regrowth" if is_kept else "reanimate": share}
        return {"draw": share, "selection": self._seen**0.7} if is_kept else {"reanimate": 0.6 * share}
