"""One deck over many games."""

from collections import defaultdict

import numpy as np

from kg.rng import Rng, deal_seed, game_seed
from kg.sim.goldfish.arrays import Array, cells, pick
from kg.sim.goldfish.games import Results
from kg.sim.goldfish.rules import HAND, GivenHand, Mulligans, Opening
from kg.sim.goldfish.zones.hand import SLOT_BITS
from kg.sim.lab.commander import on_time
from kg.sim.lab.notes import notes_of
from kg.sim.lab.settings import read_request
from kg.sim.lab.trial import OUTCOMES, Figures, Json, Sums, Trial, Work, between, in_slices

EXAMPLES = 5


def study(request: Json) -> Work[Json]:
    """For `{deck, settings}`, and optionally `hand` (full names), `brief`, `play_on` and `commander`.

    The result has the four outcomes, `seconds` and `notes`. Unless `brief`, it has `Detail`'s figures too,
    which run to turn `play_on` if that is later than the last whose mana counts. `commander` adds `on_time`.
    """
    settings, deck = read_request(request)
    turns = max(settings.turns, request.get("play_on", 0))
    trial = Trial(deck, settings._replace(turns=turns))
    opening = trial.given(request["hand"]) if request.get("hand") else trial.opening
    figures = Figures(OUTCOMES)
    detail = None if request.get("brief") else Detail(trial, opening, turns)

    def count(games: range) -> None:
        results = trial.play(games, opening)
        counted = results._replace(mana=results.mana[: settings.turns], lands=results.lands[: settings.turns])
        figures.add(counted)
        if detail:
            detail.add_outcomes(counted, games.start)
            detail.add_turns(results, games.start)

    seconds = yield from in_slices(range(settings.games), count)
    about: Json = {
        "settings": settings.to_json(),
        "seconds": seconds,
        "notes": notes_of(deck, trial.model.setup),
    }
    if request.get("commander"):
        about["commander"] = yield from between(1, 1, on_time(deck, settings))
    return about | figures.estimates() | (detail.to_json() if detail else {})


def replay(request: Json) -> Json:
    """For `{deck, settings, game}`: the `seed`, `mulligans` and `bottom` that deal that game on the table."""
    settings, deck = read_request(request)
    game = Trial(deck, settings._replace(turns=1, ramp=False)).play(
        range(request["game"], request["game"] + 1)
    )
    seed, mulligans, library = game_seed(settings.seed, request["game"]), int(game.mulligans[0]), deck.library
    Rng(deal_seed(seed, mulligans)).shuffle(library)
    drawn = enumerate(library[::-1][:HAND])
    bottom = [card.name for slot, card in drawn if int(game.bottomed[0]) >> slot & 1]
    return {"seed": seed, "mulligans": mulligans, "bottom": bottom}


class Detail:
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

    def to_json(self) -> Json:
        cards = [
            {"name": entry.card.name, "commander": entry.commander, "first_cast": counts, "id": card}
            for card, (entry, counts) in enumerate(zip(self._entries, self._first_cast.tolist(), strict=True))
            if entry.card.spells
        ]
        return {
            "by_turn": {name: [sums.estimate for sums in turns] for name, turns in self._by_turn.items()},
            "spreads": {name: sorted(spread.items()) for name, spread in self._spreads.items()},
            "cards": cards,
            "examples": {outcome: games for outcome, games in self._examples.items() if games},
        }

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
