"""Playing for a goal: whether it is met, and a forecast of when it will be."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from math import comb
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
_PROGRESS = 0.02  # turns, for each card that is already where the goal wants it


class _Finder(NamedTuple):
    """A way to search the library, and all the mana that it takes."""

    cost: float
    step: float  # the most of that which is paid at once
    trial: Trial


class _Task:
    """What is still to be done for one way of meeting a goal."""

    __slots__ = ("biggest", "chance", "cost", "delay", "done", "draws", "drops", "used")

    def __init__(self) -> None:
        self.cost = self.biggest = 0.0  # mana in all, and at once
        self.drops = self.delay = self.done = 0
        self.chance = 1.0
        self.draws: list[tuple[int, float]] = []  # for each term: cards to be drawn, and how many would do
        self.used: set[int] = set()

    def pay(self, cost: float, step: float) -> None:
        self.cost, self.biggest = self.cost + cost, max(self.biggest, step)


class Pursuit:
    """`cast` is what the pilot cast in earlier turns of the game in hand."""

    def __init__(self, goal: Goal, knowledge: Knowledge, commanders: Sequence[Definition]) -> None:
        self.goal, self.knowledge, self.commanders = goal.ways, knowledge, commanders
        self.cast: list[GameObject] = []
        self._looked_at = (0, 0, 0)
        cards = [GameObject(-2, card, ME, HAND) for card in (*knowledge.copies, *commanders)]
        self._names = {
            term: frozenset(card.name for card in cards if self._fits(term, card)) for term in goal.terms
        }
        self._wanted = frozenset(name for names in self._names.values() for name in names)
        self._finders: dict[tuple[Definition, str], _Finder | None] = {}
        self._outs = {term: self._outs_of(names) for term, names in self._names.items()}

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

    def _outs_of(self, names: frozenset[str]) -> dict[Definition, float]:
        """How much of a hit each card is when it is drawn. One that searches counts for less."""
        outs = {}
        for card in self.knowledge.copies:
            finder = self._finder(card, HAND)
            outs[card] = 1.0 if card.name in names else 0.6 if finder and finder.trial.finds & names else 0.0
        return {card: share for card, share in outs.items() if share}

    def turns_to_meet(self, held: Holdings, spends: bool) -> float:
        """How many turns after this one, counting no further than a few."""
        tasks = [self._task(held, way) for way in self.goal]
        chances = [_chances(held, task, spends, self.knowledge) for task in tasks]
        turns = 0.0
        for by_way in zip(*chances, strict=True):
            best = max(by_way)
            turns += (1 - best) * (1 - 0.3 * min(sum(by_way) - best, 1))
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
        for term, missing in sorted(wanting, key=lambda each: len(self._names[each[0]])):
            if missing > 0:
                self._add_missing(task, term, missing, finders, held, colours)
        return task

    def _add_missing(
        self,
        task: _Task,
        term: Term,
        missing: int,
        finders: Sequence[tuple[float, int, _Finder, GameObject]],
        held: Holdings,
        colours: int,
    ) -> None:
        """Cards that aren't at hand are searched for, or else drawn."""
        names, outs, of = self._names[term], self._outs[term], self.knowledge.of
        left = [card.card for card in held.game.players[ME].library if card.card in outs]
        cheapest = min((card for card in left if card.name in names), key=_by_cost, default=None)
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
            task.draws.append((missing, sum([outs[card] for card in left])))

    def _add_card(self, task: _Task, term: Term, card: Definition, cost: float) -> None:
        if term.place == IN_GRAVEYARD and card.types & IS_PERMANENT:
            task.chance *= 0.6  # it has to be discarded or milled
        elif term.place != IN_HAND and card.types & IS_LAND:
            task.drops += 1
        elif term.place != IN_HAND:
            task.pay(cost, cost)


def _by_cost(card: Definition) -> tuple[int, str]:
    return card.mana_value, card.name


def _filtered(card: GameObject) -> int:
    """The colours that a cheap permanent in hand would give."""
    return sum({each.mask for each in card.ability_set.mana[:1]}) if card.mana_value <= 2 else 0


def cast_this_turn(game: Game) -> list[GameObject]:
    return [each.obj for each in game.happened if each.event is CASTING and each.player == ME and each.obj]


def _chances(held: Holdings, task: _Task, spends: bool, knowledge: Knowledge) -> list[float]:
    """The chance to have done a task by each turn, with the hand's ramp cast first or not at all."""
    ramp, digs = [], []
    for card, cost in held.cards:
        known = knowledge.of(card.card)
        if known.play and card.id not in task.used:
            gain = known.play.gain
            if gain.mana > 0 or gain.lands > 0 or gain.ritual > cost:
                ramp.append((cost, gain.mana, gain.lands, gain.ritual))
            elif looks := max(known.trial.looks, gain.cards):
                digs.append((cost, looks))
    digs += [(play.cost, play.gain.cards) for play in held.board.plays if play.gain.cards > 0]
    ramp.sort()
    digs.sort()
    plain = _forecast(held, task, spends, [], digs)
    return [*map(max, plain, _forecast(held, task, spends, ramp, digs))] if ramp else plain


def _forecast(
    held: Holdings,
    task: _Task,
    spends: bool,
    ramp: list[tuple[float, float, float, float]],
    digs: list[tuple[float, float]],
) -> list[float]:
    board, land_share = held.board, held.knowledge.land_share
    library = len(held.game.players[ME].library) + held.unknown
    mana, lands, seen = board.mana, held.lands + held.unknown * land_share, held.unknown
    paid, reach, drops, chances = board.ritual, 0.0, 0, []
    ramp, digs = ramp[:], digs[:]
    for turn in range(_TURNS_AHEAD + 1):
        if turn:
            seen += 1 + board.flow
            lands += (1 + board.flow) * land_share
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
            while digs and digs[0][0] <= budget and (task.draws or lands < 1):
                cost, looks = digs.pop(0)
                budget, seen, lands = budget - cost, seen + 0.95 * looks, lands + min(looks * land_share, 0.9)
            paid += budget
        else:
            could_pay = 0.0
        chance = task.chance * (drops >= task.drops and turn >= task.delay)
        if task.cost:
            chance *= _enough(could_pay - task.cost) * _enough(reach - task.biggest)
        for count, outs in task.draws:
            chance *= _at_least(count, round(4 * seen), round(min(outs / max(library, 1), 1), 3))
        chances.append(chance)
    return chances


def _enough(spare: float) -> float:
    """The chance that mana suffices, where a part of a mana stands for the chance of a land."""
    return 1.0 if spare >= 0 else max(1 + 0.9 * spare, 0.1 / (spare * spare) if spare < -1 else 0.1)


@lru_cache(maxsize=65536)
def _at_least(count: int, quarters: int, share: float) -> float:
    """The chance of so many hits in so many quarters of a draw."""
    whole, part = divmod(quarters, 4)

    def within(draws: int) -> float:
        misses = range(min(count, draws + 1))
        return 1 - sum(comb(draws, hits) * share**hits * (1 - share) ** (draws - hits) for hits in misses)

    return within(whole) + (within(whole + 1) - within(whole)) * part / 4
