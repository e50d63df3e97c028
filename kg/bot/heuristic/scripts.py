"""Each mode is read once, into a script of its impacts that is quick to appraise."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from kg.bot.heuristic import impacts
from kg.bot.heuristic.amounts import is_readable
from kg.bot.heuristic.foresight import follows_a_move, foreseen, outcome_of
from kg.bot.heuristic.impacts import ON_PLAYERS, ON_ROLES, ON_THINGS, OnObject, OnPlayer
from kg.bot.heuristic.intentions import comes_back, plain
from kg.bot.heuristic.outcomes import OnGame, on_game
from kg.bot.heuristic.worth import ROLE_WORTH, abilities_worth, body_worth
from kg.duel.events import DYING
from kg.duel.features import roles_in
from kg.duel.language import Amount, Condition, Effect, InOrder, Ref, Term
from kg.duel.places import HAND, STACK
from kg.duel.targets import Mode, SameTarget, Target
from kg.duel.traits import HEXPROOF, IS_LAND
from kg.duel.vocabulary.attempts import Attempt, EitherOr, ForEach, Name, Repeat
from kg.duel.vocabulary.cards import ExileLibrary, Mill
from kg.duel.vocabulary.changes import Has
from kg.duel.vocabulary.chosen import GuardedFromChoice
from kg.duel.vocabulary.filters import Filter, WholeZone
from kg.duel.vocabulary.flow import Allow, If, Later, May, MayPay, WhenYouDo
from kg.duel.vocabulary.imposing import Impose, JoinAttack
from kg.duel.vocabulary.libraries import ToLibrary
from kg.duel.vocabulary.life import Bite
from kg.duel.vocabulary.memory import Remember
from kg.duel.vocabulary.moving.at_once import AllAtOnce
from kg.duel.vocabulary.moving.searching import SearchFor
from kg.duel.vocabulary.refs import EACH_PLAYER, YOU, AnyOf, Chosen, Results
from kg.duel.vocabulary.removal import Exile, ToBattlefield, ToHand
from kg.duel.vocabulary.spells import CastCopies, CounterSpell, MayCast
from kg.duel.vocabulary.tokens import Create

_LUCKY_FIND = 0.5  # how often the cards just milled or surveilled hold one that can be taken
_DIES_IN_TIME = 0.3  # how often a delayed ability that waits for a death sees one
_UNREAD = 1.3  # what a mode is worth if none of its effects is understood: enough to play it
_BEST_IN_DECK = 3.0  # what a permanent gains by being any that the library holds
_BEST_IN_HAND = 2.0  # and taking a card of one's choice from another's hand
_CONSOLATION = -0.3  # how much counts of what another player gets to search for or bring back
_UNDERSTOOD = (Allow, Impose, If, May, MayPay, Later, WhenYouDo)
_REMOVING = {"removal", "sweep", "damage", "fight", "shrink", "bounce", "counter"}

_Provisos = tuple[tuple[Condition, bool], ...]


class Impact(NamedTuple):
    """An effect on whatever `ref` names. `share` is how likely it is to happen, if its `provisos` hold."""

    ref: Ref
    effect: Effect
    share: float
    lean: int
    on_object: OnObject | None
    on_player: OnPlayer | None
    provisos: _Provisos = ()


class Script(NamedTuple):
    flat: float  # what it is worth in any position
    sources: float  # lasting sources of mana that it makes
    aimed: tuple[tuple[Impact, ...], ...]  # for each target, on itself
    dependent: tuple[tuple[Impact, ...], ...]  # for each target, those that must be read with it chosen
    spread: tuple[Impact, ...]  # on what isn't targeted
    whole: tuple[tuple[OnGame, Effect], ...]  # effects that are appraised on the whole game
    tokens: tuple[tuple[Create, float], ...]  # each with the worth of one
    removes: bool  # it is worth saving for a good target
    responds: bool  # it can answer a spell
    is_guess: bool  # some of it can't be read beforehand


@cache
def conditions_of(mode: Mode) -> tuple[Condition, ...]:
    """Those of a mode's conditions that can be read before it is played."""
    terms = (term for effect in mode.effects for term in effect.walk(deep=False))
    conditions = (foreseen(mode, condition) for term in terms if (condition := _condition(term)))
    return tuple(dict.fromkeys(filter(is_readable, conditions)))


def _condition(term: Term) -> Condition | None:
    return term.condition if isinstance(term, If) else outcome_of(term) if isinstance(term, Attempt) else None


@cache
def script_of(mode: Mode, truths: tuple[bool, ...] = ()) -> Script:
    """`truths` says which of its readable conditions hold. Any other is taken to hold half of the time."""
    reader = _Reader(mode, dict(zip(conditions_of(mode), truths, strict=False)))
    for step, reader.first in mode.steps:
        for effect, share, provisos in reader.branches(step, 1.0, ()):
            if not follows_a_move(mode, effect):
                reader.add(effect, share, provisos)
    return reader.script()


class _Reader:
    def __init__(self, mode: Mode, known: dict[Condition, bool]) -> None:
        self.mode, self.known = mode, known
        self.first = 0  # the place of the first target of the instruction's own mode
        self.flat = self.sources = 0.0
        self.is_guess = False
        self.aimed: list[list[Impact]] = [[] for _ in mode.targets]
        self.dependent: list[list[Impact]] = [[] for _ in mode.targets]
        self.spread: list[Impact] = []
        self.whole: list[tuple[OnGame, Effect]] = []
        self.tokens: list[tuple[Create, float]] = []

    def script(self) -> Script:
        mode, flat = self.mode, self.flat
        if not any((flat, self.sources, *self.aimed, *self.dependent, self.spread, self.whole, self.tokens)):
            flat = _UNREAD * any(not isinstance(step, _UNDERSTOOD) for step, _ in mode.steps)
            self.is_guess |= bool(flat)
        terms = [term for effect in mode.effects for term in effect.walk()]
        is_played = any(isinstance(term, ToBattlefield | MayCast) for term in terms)
        if is_played and any(map(_finds_a_spell, terms)):
            flat += _BEST_IN_DECK
        if any(map(_shows_their_hand, terms)) and any(isinstance(term, Exile) for term in terms):
            flat += _BEST_IN_HAND
        return Script(
            flat,
            self.sources,
            tuple(map(tuple, self.aimed)),
            tuple(map(tuple, self.dependent)),
            tuple(self.spread),
            tuple(self.whole),
            tuple(self.tokens),
            removes=not _aims_at_lands(mode)
            and any(_REMOVING & roles_in(effect).keys() for effect in mode.effects),
            responds=any(map(_answers, terms)),
            is_guess=self.is_guess,
        )

    def branches(
        self, effect: Effect, share: float, provisos: _Provisos
    ) -> Iterator[tuple[Effect, float, _Provisos]]:
        """The plain effects inside one, each with how likely it is to happen, and its provisos."""
        if condition := _condition(effect):
            condition = foreseen(self.mode, condition)
            is_of_target = self._depends_on(condition) >= 0
            likely = float(self.known.get(condition, 0.5))
            for branch, holds in _alternatives(effect):
                if is_of_target:
                    yield from self.branches(branch, share, (*provisos, (condition, holds)))
                elif chance := likely if holds else 1 - likely:
                    yield from self.branches(branch, share * chance, provisos)
        elif not on_game(effect) and (parts := _parts(effect)):
            for part, times in parts:
                yield from self.branches(part, share * times, provisos)
        elif isinstance(effect, ToHand) and any(isinstance(term, Results) for term in effect.walk()):
            yield effect, share * _LUCKY_FIND, provisos
        elif isinstance(effect, Later) and any(one.event is DYING for one in effect.ability.triggers):
            yield effect, share * _DIES_IN_TIME, provisos
        else:
            yield effect, share, provisos

    def add(self, written: Effect, share: float, provisos: _Provisos) -> None:
        mode, effect = self.mode, foreseen(self.mode, written)
        is_flicker = isinstance(written, Exile) and comes_back(mode, written)
        placed = [self._place(impact, provisos) for impact in _impacts(effect, share, is_flicker)]
        self.is_guess |= not all(placed) or isinstance(effect, AllAtOnce | MayCast)
        share *= 0.5 ** len(provisos)
        if isinstance(effect, CastCopies):  # of the cards that its targets became
            for target, on_target in zip(mode.targets, self.aimed, strict=True):
                on_target.append(Impact(target, effect, share, 1, impacts.copied, None))
        elif appraise := on_game(effect):
            self.whole.append((appraise, effect))
        elif isinstance(effect, Create) and effect.gist()[0] == "token":
            token = effect.token
            self.tokens.append((effect, share * body_worth(token.power, token.toughness, token.keywords)))
        elif isinstance(effect, Create) and effect.token.ability_set.supply and effect.who is YOU:
            self.sources += share * (effect.amount if isinstance(effect.amount, int) else 1)
        elif isinstance(effect, Create) and effect.who is YOU and effect.token.ability_set.activated:
            self.tokens.append((effect, share * abilities_worth(effect.token.ability_set)))
        elif not any(placed):
            self.flat += share * sum(
                ROLE_WORTH.get(role, 0) * amount * _side(effect, role)
                for role, amount in roles_in(effect).items()
            )

    def _place(self, impact: Impact, provisos: _Provisos) -> bool:
        """File an impact under the target that it needs, if any. False if it can't be read beforehand."""
        ref = impact.ref
        place = self._place_of(ref)
        places = {self._depends_on(each) for each, _ in provisos}
        amount = getattr(impact.effect, "amount", None)
        if isinstance(amount, Amount) and (read := self._depends_on(amount)) >= 0 and place in (-1, read):
            places.add(read)
        if place >= 0 and not places:
            self.aimed[place].append(impact)
            return True
        if not is_readable(ref):
            is_their_choice = isinstance(ref, Chosen) and self._place_of(ref.by) >= 0 and not ref.own
            places.add(self._depends_on(ref.what if isinstance(ref, Chosen) and is_their_choice else ref))
        if not places:
            self.spread.append(impact)
        elif len(places) == 1 and min(places) >= 0:
            self.dependent[min(places)].append(impact._replace(provisos=provisos))
        elif place >= 0:
            self.aimed[place].append(impact._replace(share=impact.share * 0.5 ** len(provisos)))
        else:
            return False
        return True

    def _place_of(self, term: Term) -> int:
        """Which of the mode's targets a term is, or −1."""
        if isinstance(term, SameTarget):
            return self.first + term.place
        targets = self.mode.targets
        return targets.index(term) if isinstance(term, Target) and term in targets else -1

    def _depends_on(self, term: Term) -> int:
        """The one target that is all that a term needs to be read, or −1."""
        places = {self._place_of(part) for part in term.walk() if isinstance(part, Target | SameTarget)}
        return places.pop() if len(places) == 1 and is_readable(term, with_targets=True) else -1


def _alternatives(effect: Effect) -> list[tuple[Effect, bool]]:
    """What a conditional effect does, each with whether its condition then holds."""
    if isinstance(effect, If):
        return [
            (branch, holds) for branch, holds in ((effect.then, True), (effect.otherwise, False)) if branch
        ]
    return [(effect.effect, True)] if isinstance(effect, Attempt) else []


def _parts(effect: Effect) -> list[tuple[Effect, float]]:
    """The effects that one is made of, each with how many times it is expected to happen."""
    if isinstance(effect, InOrder):
        return [(step, 1) for step in effect.steps]
    if isinstance(effect, Remember | ForEach | JoinAttack | May):
        return [(effect.effect, 1)]
    if isinstance(effect, Repeat):
        return [(effect.effect, effect.times if isinstance(effect.times, int) else 2)]
    if isinstance(effect, EitherOr):
        return [(each, 1 / len(effect.effects)) for each in effect.effects]
    return [(effect.then, 0.4)] if isinstance(effect, MayPay) else []


def _side(effect: Effect, role: str) -> float:
    who = getattr(effect, "who", YOU)
    if who is YOU or role not in ("search", "recursion", "draw"):
        return 1
    return 0.5 if who is EACH_PLAYER else _CONSOLATION


def _finds_a_spell(term: Term) -> bool:
    return (
        isinstance(term, SearchFor)
        and term.who is YOU
        and any(_excludes_lands(each.what) for each in term.sought)
    )


def _shows_their_hand(term: Term) -> bool:
    return isinstance(term, WholeZone) and term.zone == HAND and term.whose is not YOU


def _excludes_lands(kind: Filter) -> bool:
    return not kind.types & IS_LAND and bool(kind.types or (kind.qualities and not kind.subtype))


def _aims_at_lands(mode: Mode) -> bool:
    return bool(mode.targets) and all(
        isinstance(target.what, Filter) and target.what.types == IS_LAND for target in mode.targets
    )


def _answers(term: Term) -> bool:
    if isinstance(term, Target):
        return isinstance(term.what, Filter) and term.what.zone == STACK
    return isinstance(term, CounterSpell | GuardedFromChoice) or (
        isinstance(term, Has) and bool(term.keywords & HEXPROOF)
    )


def _impacts(effect: Effect, share: float, is_flicker: bool) -> list[Impact]:
    if isinstance(effect, WhenYouDo | Name):
        return []
    if is_flicker and isinstance(effect, Exile):
        return [Impact(plain(effect.what), effect, share, 1, impacts.flickered, None)]
    on_object, on_player = _nearest(ON_THINGS, effect), _nearest(ON_PLAYERS, effect)
    by_role = on_object or ON_ROLES.get(effect.role or effect.gist()[0] * isinstance(effect, ToLibrary))
    leans = [(effect.who, 0)] if isinstance(effect, Mill | ExileLibrary) else effect.leans()
    return [
        Impact(
            plain(part),
            effect,
            share,
            lean,
            impacts.biting if isinstance(effect, Bite) and lean > 0 else by_role if lean < 0 else on_object,
            on_player,
        )
        for ref, lean in leans
        for part in (ref.refs if isinstance(ref, AnyOf) else (ref,))
    ]


def _nearest(table: dict[type, Any], effect: Effect) -> Any:
    return next((table[kind] for kind in type(effect).__mro__ if kind in table), None)
