"""Votes (701.38), and villainous choices (701.55)."""

from collections import Counter

from kg.duel.decision import SELECT
from kg.duel.english import capital, listed
from kg.duel.language import Amount, Effect, Ref
from kg.duel.objects import Item, Scope
from kg.duel.rules.choices import name_one, pick
from kg.duel.state import State
from kg.duel.vocabulary.memory import Remembered, recall, store


class Vote(Effect):
    """Each player from you on votes for one of `ballots`, whose place is kept under `key`, or else for one of
    `candidates`. Then those with the most votes are its result."""

    key: str
    ballots: tuple[str, ...] = ()
    candidates: Ref | None = None

    def resolve(self, game: State, item: Item) -> None:
        game.then(self._cast, (item, game.seating.starting_with[item.controller], ()))

    def _cast(self, game: State, work: tuple[Item, tuple[int, ...], tuple[int, ...]]) -> None:
        item, (seat, *waiting), votes = work
        if self.candidates:
            chosen = pick(game, seat, SELECT, self.candidates.ids(game, item), 1, 1, item, self, -1)
        else:
            chosen = [name_one(game, seat, [capital(each) for each in self.ballots], item, self)]
        for one in chosen:
            game.note(
                "choice", seat, f"vote for {game.name_of(one) if self.candidates else self.ballots[one]}"
            )
        votes += tuple(chosen)
        store(game, item, self.key, votes)
        if waiting:
            game.then(self._cast, (item, tuple(waiting), votes))
        else:
            tally = Counter(votes)
            game.those = tuple(one for one, count in tally.items() if count == max(tally.values()))

    def words(self) -> str:
        options = self.candidates.one() if self.candidates else listed(self.ballots, "or")
        return f"starting with you, each player votes for {options}"


class Votes(Remembered, Amount):
    """How many votes one of the ballots got."""

    place: int

    def value(self, game: State, scope: Scope) -> int:
        return recall(game, scope, self.key).count(self.place)


class VillainousChoice(Effect):
    """A player chooses one of two effects, even one that can't be done."""

    who: Ref
    effects: tuple[Effect, ...]

    def resolve(self, game: State, item: Item) -> None:
        names = [item.card.worded(capital(effect.words())) for effect in self.effects]
        for seat in self.who.ids(game, item)[:1]:
            game.then(self.effects[name_one(game, seat, names, item, self)].resolve, item)

    def words(self) -> str:
        return self.who.does(f"choose: either {'; or '.join(effect.words() for effect in self.effects)}")
