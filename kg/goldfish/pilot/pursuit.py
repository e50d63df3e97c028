"""Playing for a goal: whether it is met, and a forecast of when it will be."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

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
from kg.goldfish.pilot.tasks import Finder, Task, chances_of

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
        self._finders: dict[tuple[Definition, str], Finder | None] = {}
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

    def _finder(self, card: Definition, zone: str) -> Finder | None:
        """The cheapest search of a card in the hand or on the battlefield."""
        if (card, zone) not in self._finders:
            knowledge, abilities = self.knowledge, card.ability_set
            known, first = knowledge.of(card), card.mana_value * (zone == HAND)
            finders = [Finder(first, first, known.trial)] if zone == HAND and known.play else []
            for ability in abilities.activated + abilities.from_hand * (zone == HAND):
                mana = ability.price.cost.mana_value
                before = first * (ability.zone == BATTLEFIELD)
                finders.append(Finder(before + mana, max(before, mana), knowledge.of_ability(card, ability)))
            useful = (each for each in finders if each.trial.finds & self._wanted)
            self._finders[card, zone] = min(useful, key=lambda each: each.cost, default=None)
        return self._finders[card, zone]

    def turns_to_meet(self, held: Holdings, spends: bool, now: int) -> float:
        """How many turns after this one, counting no further than a few. A deadline's counts the most."""
        tasks = [self._task(held, way) for way in self.goal]
        chances = [chances_of(held, task, spends, self._lands) for task in tasks]
        turns = 0.0
        for turn, by_way in enumerate(zip(*chances, strict=True), now):
            best = max(by_way)
            weight = 1.0 if not self.deadline else _AT_DEADLINE if turn == self.deadline else _BESIDE_DEADLINE
            turns += weight * (1 - best) * (1 - 0.3 * min(sum(by_way) - best, 1))
        return turns - _PROGRESS * max(task.done - 0.1 * task.cost for task in tasks)

    def _task(self, held: Holdings, way: Sequence[Term]) -> Task:
        game, task, of = held.game, Task(), self.knowledge.of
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

    def _add_spare(self, task: Task, finder: Finder, card: GameObject, held: Holdings, colours: int) -> None:
        """One whose colour has yet to be played takes a land drop, which matters to a goal of lands."""
        pips = 0 if card.zone == BATTLEFIELD else self.knowledge.of(card.card).pips
        if covers(colours, pips):
            task.spare.append(finder)
            task.drops += self._wanted <= self._lands and not covers(held.board.colours, pips)

    def _add_missing(
        self,
        task: Task,
        term: Term,
        missing: int,
        finders: Sequence[tuple[float, int, Finder, GameObject]],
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

    def _add_card(self, task: Task, term: Term, card: Definition, cost: float) -> None:
        if term.place == IN_GRAVEYARD and card.types & IS_PERMANENT:
            task.chance *= 0.6  # it has to be discarded or milled
        elif term.place != IN_HAND and card.types & IS_LAND:
            task.drops += 1
        elif term.place != IN_HAND:
            task.pay(cost, cost)


def _finds_any(finder: Finder, lacked: Iterable[frozenset[str]]) -> bool:
    return finder.trial.puts == HAND and all(finder.trial.finds & names for names in lacked)


def _by_cost(card: Definition) -> tuple[int, str]:
    return card.mana_value, card.name


def _filtered(card: GameObject) -> int:
    """The colours that a cheap permanent in hand would give."""
    return sum({each.mask for each in card.ability_set.mana[:1]}) if card.mana_value <= 2 else 0


def cast_this_turn(game: Game) -> list[GameObject]:
    return [each.obj for each in game.happened if each.event is CASTING and each.player == ME and each.obj]
