"""One deck over many games."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from kg.decks.deck import Deck
from kg.jobs import Work
from kg.rng import Rng, deal_seed, game_seed
from kg.sim.goldfish.arrays import Array, cells, pick
from kg.sim.goldfish.games import Results
from kg.sim.goldfish.rules import HAND, GivenHand, Mulligans, Opening
from kg.sim.goldfish.zones.hand import SLOT_BITS
from kg.sim.lab.answers import Deal, DeckStudy, Detail, FirstCasts
from kg.sim.lab.commander import on_time
from kg.sim.lab.notes import notes_of
from kg.sim.lab.settings import Settings
from kg.sim.lab.trial import OUTCOMES, Figures, Sums, Trial, between, in_slices

EXAMPLES = 5


def study(
    deck: Deck,
    settings: Settings,
    hand: Sequence[str] = (),
    *,
    brief: bool = False,
    play_on: int = 0,
    commander: bool = False,
) -> Work[DeckStudy]:
    """The four outcomes, from a `hand` of full names if one is given.

    Unless `brief`, the detail runs to turn `play_on` if that is later than the last whose mana counts.
    `commander` adds the chance to cast it on time.
    """
    deck, turns = settings.seated(deck), max(settings.turns, play_on)
    trial = Trial(deck, settings._replace(turns=turns))
    opening = trial.given(hand) if hand else trial.opening
    figures = Figures(OUTCOMES)
    detail = None if brief else _DetailCounter(trial, opening, turns)

    def count(games: range) -> None:
        results = trial.play(games, opening)
        counted = results._replace(mana=results.mana[: settings.turns], lands=results.lands[: settings.turns])
        figures.add(counted)
        if detail:
            detail.add_outcomes(counted, games.start)
            detail.add_turns(results, games.start)

    seconds = yield from in_slices(range(settings.games), count)
    cast = (yield from between(1, 1, on_time(deck, settings))) if commander else None
    found = detail.counted() if detail else Detail({}, {}, [], {})
    return DeckStudy(settings, figures.estimates(), found, cast, notes_of(deck, trial.model.setup), seconds)


def replay(deck: Deck, settings: Settings, number: int) -> Deal:
    """How to deal the study's game of this number on the table."""
    game = Trial(settings.seated(deck), settings._replace(turns=1, ramp=False)).play(
        range(number, number + 1)
    )
    seed, mulligans, library = game_seed(settings.seed, number), int(game.mulligans[0]), deck.library
    Rng(deal_seed(seed, mulligans)).shuffle(library)
    drawn = enumerate(library[::-1][:HAND])
    bottom = [card.name for slot, card in drawn if int(game.bottomed[0]) >> slot & 1]
    return Deal(seed, mulligans, bottom)


class _DetailCounter:
    """Figures turn by turn and card by card, with the numbers of the first few games that ended each way."""

    def __init__(self, trial: Trial, opening: Opening, turns: int) -> None:
        self._entries, self._opening = trial.model.entries, opening
        self._by_turn = {name: [Sums() for _ in range(turns)] for name in ("mana", "lands")}
        self._spreads: dict[str, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        self._first_cast = np.zeros((len(self._entries), turns), dtype=np.int64)
        self._examples: dict[str, list[int]] = defaultdict(list)

    def add_turns(self, games: Results, first: int) -> None:
        for name, rows in (("mana", games.mana), ("lands", games.lands)):
            for sums, row in zip(self._by_turn[name], rows, strict=True):
                sums.add(row)
        self._count_first_casts(games, first)

    def add_outcomes(self, games: Results, first: int) -> None:
        for name in ("screwed", "on_curve", "flooded"):
            self._note(name, OUTCOMES[name](games), first)
        spreads = {"kept": self._kept(games), "mana": OUTCOMES["mana_used"](games), "lands": games.lands[-1]}
        for name, values in spreads.items():
            for value, count in enumerate(np.bincount(values.astype(np.intp)).tolist()):
                if count:
                    self._spreads[name][value] += count
                    self._note(f"{name} {value}", values == value, first)

    def counted(self) -> Detail:
        cards = [
            FirstCasts(entry.card.name, entry.commander, counts, card)
            for card, (entry, counts) in enumerate(zip(self._entries, self._first_cast.tolist(), strict=True))
            if entry.card.spells
        ]
        return Detail(
            {name: [sums.estimate for sums in turns] for name, turns in self._by_turn.items()},
            {name: dict(sorted(spread.items())) for name, spread in self._spreads.items()},
            cards,
            {outcome: games for outcome, games in self._examples.items() if games},
        )

    def _kept(self, games: Results) -> Array:
        opening = self._opening
        most = int(games.mulligans.max())
        size = len(opening.hand) if isinstance(opening, GivenHand) else HAND
        sizes = [opening.size(taken) if isinstance(opening, Mulligans) else size for taken in range(most + 1)]
        return np.array(sizes, dtype=np.uint8).take(games.mulligans)

    def _count_first_casts(self, games: Results, first: int) -> None:
        uncast = np.ones((len(self._entries), len(games.mulligans)), dtype=np.bool_)
        for turn, slots in enumerate(games.cast):
            slot, game = cells(slots & SLOT_BITS[: len(games.cards), None] != 0)
            now = np.zeros_like(uncast)
            now[pick(games.cards, slot, game), game] = True
            now &= uncast
            uncast ^= now
            counts = now.sum(axis=1, dtype=np.int64)
            self._first_cast[:, turn] += counts
            for card in counts.nonzero()[0].tolist():
                self._note(f"cast {card} {turn + 1}", now[card], first)

    def _note(self, outcome: str, happened: Array, first: int) -> None:
        games = self._examples[outcome]
        if len(games) < EXAMPLES:
            games += (happened.nonzero()[0][: EXAMPLES - len(games)] + first).tolist()
