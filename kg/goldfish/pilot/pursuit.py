"""Playing for a goal: whether it is met, and a forecast of when it will be."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from math import ceil, comb
from operator import mul
from typing import NamedTuple

from kg.duel.definition import Definition
from kg.duel.events import CASTING
from kg.duel.game import Game
from kg.duel.objects import GameObject
from kg.duel.places import BATTLEFIELD, GRAVEYARD, HAND, LIBRARY
from kg.duel.supply import covers, supply_of
from kg.duel.traits import IS_LAND, IS_PERMANENT, IS_TOKEN, TYPE_NAMES
from kg.goldfish.dealing import ME
from kg.goldfish.goals import CAST, IN_GRAVEYARD, IN_HAND, IN_PLAY, Goal, Term
from kg.goldfish.pilot.holdings import Holdings
from kg.goldfish.pilot.knowledge import Knowledge
from kg.goldfish.pilot.trials import Trial

_TURNS_AHEAD = 7
_BITS = {name: bit for bit, name in TYPE_NAMES.items()} | {
    "Permanent": IS_PERMANENT,
    "Token": IS_TOKEN,
    "Card": -1,
}
_BITS["Spell"] = ~IS_LAND & (IS_TOKEN - 1) & ~3  # any card type but land, and no supertype
_OFF_COLOUR = 0.4  # the chance that a colour which isn't in sight comes in time
_AT_DEADLINE, _BESIDE_DEADLINE = 4.0, 0.2
_SEARCH = 0.6  # what a card that searches for just some of a goal counts for, beside drawing the card itself
_PROGRESS = 0.02  # turns, for each card that is already where the goal wants it


class _Finder(NamedTuple):
    """A way to search the library, and all the mana that it takes."""

    cost: float
    step: float  # the most of that which is paid at once
    trial: Trial


class _Task:
    """What is still to be done for one way of meeting a goal."""

    __slots__ = ("biggest", "chance", "cost", "delay", "done", "draws", "drops", "spare", "tutors", "used")

    def __init__(self) -> None:
        self.cost = self.biggest = 0.0  # mana in all, and at once
        self.drops = self.delay = self.done = 0
        self.chance = 1.0
        self.draws: list[tuple[int, float]] = []  # for each term: cards to be drawn, and how many would do
        self.spare: list[_Finder] = []  # searches that are kept for whichever card isn't drawn
        self.tutors: tuple[_Finder, float] | None = None  # one like those that could be drawn, and how many
        self.used: set[int] = set()

    def pay(self, cost: float, step: float) -> None:
        self.cost, self.biggest = self.cost + cost, max(self.biggest, step)


class Pursuit:
    """`cast` is what the pilot cast in earlier turns of the game in hand."""

    def __init__(self, goal: Goal, knowledge: Knowledge, commanders: Sequence[Definition]) -> None:
        self.goal, self.knowledge, self.commanders = goal.ways, knowledge, commanders
        self.deadline = goal.deadline
        self.cast: list[GameObject] = []
        self._looked_at = (0, 0, 0)
        cards = [GameObject(-2, card, ME, HAND) for card in (*knowledge.copies, *commanders)]
        self._names = {
            term: frozenset(card.name for card in cards if self._fits(term, card)) for term in goal.terms
        }
        self._wanted = frozenset(name for names in self._names.values() for name in names)
        self._lands = frozenset(card.name for card in cards if knowledge.of(card.card).land)
        self.holds_lands = any(self._names[term] & self._lands for term in goal.terms if not term.is_played)
        self._finders: dict[tuple[Definition, str], _Finder | None] = {}
        self._searches = {card: found for card in knowledge.copies if (found := self._finder(card, HAND))}

    def wants(self, card: GameObject) -> bool:
        return card.card.name in self._wanted

    def lacks(self, game: Game, card: GameObject) -> bool:
        """Whether one more of a card on the battlefield would bring the goal nearer."""
        terms = (term for term, names in self._names.items() if term.place == IN_PLAY and card.name in names)
        return any(self._missing(game, term, ()) > 0 for term in terms)

    def _fits(self, term: Term, obj: GameObject) -> bool:
        if term.name:
            return term.name in (obj.card.name, obj.face.name)
        if not term.types:
            return obj.card in self.commanders and not obj.types & IS_TOKEN
        return all(obj.types & _BITS[word] if word in _BITS else obj.has_subtype(word) for word in term.types)

    def _placed(self, game: Game, place: str) -> Iterable[GameObject]:
        player = game.players[ME]
        if place == CAST:
            return self.cast + cast_this_turn(game)
        return (
            player.battlefield if place == IN_PLAY else player.hand if place == IN_HAND else player.graveyard
        )

    def _missing(self, game: Game, term: Term, unseen: Collection[int]) -> int:
        return term.number - sum(
            [self._fits(term, obj) for obj in self._placed(game, term.place) if obj.id not in unseen]
        )

    def may_have_changed(self, game: Game) -> bool:
        """Whether a card has changed zone or a turn has begun since this was last asked."""
        was, self._looked_at = self._looked_at, (game.next_id, game.turn, len(game.happened))
        return was != self._looked_at

    def is_met(self, game: Game, unseen: Collection[int] = ()) -> bool:
        return any(all(self._missing(game, term, unseen) <= 0 for term in way) for way in self.goal)

    def _finder(self, card: Definition, zone: str) -> _Finder | None:
        """The cheapest search of a card in the hand or on the battlefield."""
        if (card, zone) not in self._finders:
            knowledge, abilities = self.knowledge, card.ability_set
            known, first = knowledge.of(card), card.mana_value * (zone == HAND)
            finders = [_Finder(first, first, known.trial)] if zone == HAND and known.play else []
            for ability in abilities.activated + abilities.from_hand * (zone == HAND):
                mana = ability.price.cost.mana_value
                before = first * (ability.zone == BATTLEFIELD)
                finders.append(_Finder(before + mana, max(before, mana), knowledge.of_ability(card, ability)))
            useful = (each for each in finders if each.trial.finds & self._wanted)
            self._finders[card, zone] = min(useful, key=lambda each: each.cost, default=None)
        return self._finders[card, zone]

    def turns_to_meet(self, held: Holdings, spends: bool, now: int) -> float:
        """How many turns after this one, counting no further than a few. A deadline's counts the most."""
        tasks = [self._task(held, way) for way in self.goal]
        chances = [_chances(held, task, spends, self._lands) for task in tasks]
        turns = 0.0
        for turn, by_way in enumerate(zip(*chances, strict=True), now):
            best = max(by_way)
            weight = 1.0 if not self.deadline else _AT_DEADLINE if turn == self.deadline else _BESIDE_DEADLINE
            turns += weight * (1 - best) * (1 - 0.3 * min(sum(by_way) - best, 1))
        return turns - _PROGRESS * max(task.done - 0.1 * task.cost for task in tasks)

    def _task(self, held: Holdings, way: Sequence[Term]) -> _Task:
        game, task, of = held.game, _Task(), self.knowledge.of
        player, colours = game.players[ME], held.board.colours
        for card, _ in held.cards:
            if kinds := of(card.card).colours or _filtered(card):
                colours += supply_of(kinds)
        wanting = []
        for term in way:
            names = self._names[term]
            if term.place == IN_HAND:
                at_hand = [
                    card for card, _ in held.cards if card.card.name in names and card not in player.command
                ]
                missing = term.number - len(at_hand)
                task.used.update(card.id for card in at_hand[: term.number])
            elif term.place == IN_GRAVEYARD:
                missing = term.number - sum([self._fits(term, card) for card in held.graveyard])
            else:
                missing = self._missing(game, term, ())
            task.done += term.number - max(missing, 0)
            ready = [(cost, card.id, card) for card, cost in held.cards if card.card.name in names]
            for cost, _, card in sorted(ready)[: max(missing, 0) * (term.place != IN_HAND)]:
                missing -= 1
                if card.id not in task.used:
                    task.used.add(card.id)
                    self._add_card(task, term, card.card, cost)
                    task.chance *= 1 if covers(colours, of(card.card).pips) else _OFF_COLOUR
            wanting.append((term, missing))
        sources = [(card, HAND) for card, _ in held.cards if card.id not in task.used]
        sources += [(obj, BATTLEFIELD) for obj in player.battlefield if obj.ability_set.activated]
        finders = [
            (found.cost, card.id, found, card)
            for card, zone in sources
            if (found := self._finder(card.card, zone))
        ]
        finders.sort(key=lambda each: each[:2])
        lacked = [self._names[term] for term, missing in wanting if missing > 0]
        for _, one, finder, card in finders:
            if _finds_any(finder, lacked):
                task.used.add(one)
                self._add_spare(task, finder, card, held, colours)
        library = Counter([card.card for card in player.library]) if lacked else Counter[Definition]()
        tutors = [
            card for card, finder in self._searches.items() if library[card] and _finds_any(finder, lacked)
        ]
        if tutors:
            outs = sum(
                [library[card] * (1 if covers(colours, of(card).pips) else _OFF_COLOUR) for card in tutors]
            )
            library -= Counter({card: library[card] for card in tutors if card.name not in self._wanted})
            task.tutors = min([self._searches[card] for card in tutors], key=lambda each: each.cost), outs
        for term, missing in sorted(wanting, key=lambda each: len(self._names[each[0]])):
            if missing > 0:
                self._add_missing(task, term, missing, finders, library, colours)
        return task

    def _add_spare(
        self, task: _Task, finder: _Finder, card: GameObject, held: Holdings, colours: int
    ) -> None:
        """One whose colour has yet to be played takes a land drop, which matters to a goal of lands."""
        pips = 0 if card.zone == BATTLEFIELD else self.knowledge.of(card.card).pips
        if covers(colours, pips):
            task.spare.append(finder)
            task.drops += self._wanted <= self._lands and not covers(held.board.colours, pips)

    def _add_missing(
        self,
        task: _Task,
        term: Term,
        missing: int,
        finders: Sequence[tuple[float, int, _Finder, GameObject]],
        library: Counter[Definition],
        colours: int,
    ) -> None:
        """Cards that aren't at hand are searched for, or else drawn."""
        names, of = self._names[term], self.knowledge.of
        cheapest = min((card for card in library if card.name in names), key=_by_cost, default=None)
        if cheapest is None:
            task.chance = 0.0
            return
        for _, one, finder, card in finders:
            if missing and one not in task.used and finder.trial.finds & names:
                task.used.add(one)
                missing -= 1
                task.pay(finder.cost, finder.step)
                task.delay = max(task.delay, finder.trial.puts == LIBRARY)
                task.chance *= (
                    1 if card.zone == BATTLEFIELD or covers(colours, of(card.card).pips) else _OFF_COLOUR
                )
                if finder.trial.puts != (GRAVEYARD if term.place == IN_GRAVEYARD else BATTLEFIELD):
                    self._add_card(task, term, cheapest, cheapest.mana_value)
        for _ in range(missing):
            self._add_card(task, term, cheapest, cheapest.mana_value)
        if missing:
            hits = sum([count for card, count in library.items() if card.name in names])
            searches = [card for card, finder in self._searches.items() if finder.trial.finds & names]
            task.draws.append((missing, hits + _SEARCH * sum([library[card] for card in searches])))

    def _add_card(self, task: _Task, term: Term, card: Definition, cost: float) -> None:
        if term.place == IN_GRAVEYARD and card.types & IS_PERMANENT:
            task.chance *= 0.6  # it has to be discarded or milled
        elif term.place != IN_HAND and card.types & IS_LAND:
            task.drops += 1
        elif term.place != IN_HAND:
            task.pay(cost, cost)


def _finds_any(finder: _Finder, lacked: Iterable[frozenset[str]]) -> bool:
    return finder.trial.puts == HAND and all(finder.trial.finds & names for names in lacked)


def _by_cost(card: Definition) -> tuple[int, str]:
    return card.mana_value, card.name


def _filtered(card: GameObject) -> int:
    """The colours that a cheap permanent in hand would give."""
    return sum({each.mask for each in card.ability_set.mana[:1]}) if card.mana_value <= 2 else 0


def cast_this_turn(game: Game) -> list[GameObject]:
    return [each.obj for each in game.happened if each.event is CASTING and each.player == ME and each.obj]


def _chances(held: Holdings, task: _Task, spends: bool, lands: frozenset[str]) -> list[float]:
    """The chance to have done a task by each turn, with the hand's ramp cast first or not at all."""
    ramp, digs = [], []
    for card, cost in held.cards:
        known = held.knowledge.of(card.card)
        if known.play and card.id not in task.used:
            gain = known.play.gain
            if gain.mana > 0 or gain.lands > 0 or gain.ritual > cost:
                ramp.append((cost, gain.mana, gain.lands, gain.ritual))
            elif looks := max(known.trial.looks, gain.cards):
                digs.append((cost, looks))
    digs += [(play.cost, play.gain.cards) for play in held.board.plays if play.gain.cards > 0]
    ramp.sort()
    digs.sort()
    finds_lands = all(finder.trial.finds & lands for finder in task.spare)
    plain = _forecast(held, task, spends, [], digs, finds_lands)
    return [*map(max, plain, _forecast(held, task, spends, ramp, digs, finds_lands))] if ramp else plain


def _forecast(
    held: Holdings,
    task: _Task,
    spends: bool,
    ramp: list[tuple[float, float, float, float]],
    digs: list[tuple[float, float]],
    finds_lands: bool,
) -> list[float]:
    """The lands that the task needs are taken to arrive, and the chance of that is counted with the draws."""
    board, land_share = held.board, held.knowledge.land_share
    library = max(len(held.game.players[ME].library) + held.unknown, 1)
    extra = sum(
        [more + fetched + max(made - cost, 0) for cost, more, fetched, made in ramp if cost < task.biggest]
    )
    first = ramp[0][0] if ramp else 0
    at_hand = board.mana + held.lands
    lacks = ceil(max(task.biggest - board.ritual - extra - at_hand, first - at_hand, 0) - 0.25)
    draws = [(count, round(min(outs / library, 1), 3)) for count, outs in task.draws]
    for_lands = [(lacks, round(land_share, 3))] * (lacks > 0)
    searches, more_tutors, tutor_share = task.spare, range(0), 0.0
    if task.tutors:
        more_tutors, tutor_share = range(1, 3), round(min(task.tutors[1] / library, 1), 3)
        searches = searches + [task.tutors[0]] * len(more_tutors)
    # A search that waits for a draw, while its card could be cast, leaves two cards for the same turn.
    is_idling = sum(count for count, _ in draws) > len(task.spare) > 0 and 0 < task.biggest <= min(
        at_hand, board.mana + 1
    )
    mana, lands, seen, coming = board.mana, held.lands, held.unknown, 0.0
    paid, reach, drops, chances = board.ritual, 0.0, 0, []
    ramp, digs = ramp[:], digs[:]
    for turn in range(_TURNS_AHEAD + 1):
        seen += (1 + board.flow) * bool(turn)
        arrived = max(seen * land_share, min(lacks, seen + len(task.spare) * finds_lands), coming)
        lands, coming = lands + arrived - coming, arrived
        if turn or spends:
            allowed = 1 + board.more_drops if turn else board.drops
            played = min(allowed, lands)
            drops, lands, mana = drops + allowed, lands - played, mana + played
            budget = mana if turn else board.open + played
            rituals = sum([made - cost for cost, _, _, made in ramp if cost <= budget and made > cost])
            reach = max(reach, budget + board.ritual + rituals)
            could_pay = paid + budget + rituals
            for each in ramp[:]:
                cost, more, fetched, _ = each
                if cost <= budget + 0.01 and (more or fetched):
                    ramp.remove(each)
                    budget, mana, lands = budget - cost, mana + 0.98 * more, lands + 0.98 * fetched
            while digs and digs[0][0] <= budget and (draws or lacks):
                cost, looks = digs.pop(0)
                budget, seen = budget - cost, seen + 0.95 * looks
            paid += budget
        else:
            could_pay = 0.0
        chance = task.chance * (drops >= task.drops and turn >= task.delay)
        if chance:
            quarters = round(4 * max(seen - (is_idling and 2 * task.biggest + task.spare[0].cost > mana), 0))
            if for_lands and not finds_lands:
                chance *= _at_least(lacks, quarters, for_lands[0][1])
            short = _shortfalls((*draws, *for_lands * finds_lands), quarters, len(searches))
            covered = [1.0] * (1 + len(task.spare)) + [
                _at_least(count, quarters, tutor_share) for count in more_tutors
            ]
            chance *= _paid_for(task, searches, map(mul, short, covered), could_pay, reach)
        chances.append(chance)
    return chances


def _paid_for(
    task: _Task, searches: Sequence[_Finder], shortfalls: Iterable[float], could_pay: float, reach: float
) -> float:
    """The chance to pay for the task, and for a search for each card that the draws fall short by."""
    cost, biggest, total = task.cost, task.biggest, 0.0
    for finder, chance in zip([None, *searches], shortfalls, strict=True):
        if finder:
            cost, biggest = cost + finder.cost, max(biggest, finder.step)
        total += chance * (_enough(could_pay - cost) * _enough(reach - biggest) if cost else 1)
    return total


def _enough(spare: float) -> float:
    """The chance that mana suffices, where a part of a mana stands for the chance of a land."""
    return 1.0 if spare >= 0 else max(1 + 0.9 * spare, 0.1 / (spare * spare) if spare < -1 else 0.1)


@lru_cache(maxsize=65536)
def _shortfalls(draws: tuple[tuple[int, float], ...], quarters: int, most: int) -> tuple[float, ...]:
    """The chance to be 0, 1, … `most` cards short in all, of so many hits at each share."""
    chances = [1.0] + [0.0] * most
    for count, share in draws:
        within = [0.0, *(_at_least(count - short, quarters, share) for short in range(most + 1))]
        chances = [
            sum(chances[short - own] * (within[own + 1] - within[own]) for own in range(short + 1))
            for short in range(most + 1)
        ]
    return tuple(chances)


@lru_cache(maxsize=65536)
def _at_least(count: int, quarters: int, share: float) -> float:
    """The chance of so many hits in so many quarters of a draw."""
    whole, part = divmod(quarters, 4)

    def within(draws: int) -> float:
        misses = range(min(count, draws + 1))
        return 1 - sum(comb(draws, hits) * share**hits * (1 - share) ** (draws - hits) for hits in misses)

    return within(whole) + (within(whole + 1) - within(whole)) * part / 4
