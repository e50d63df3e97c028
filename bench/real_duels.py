"""The heuristic with real decks: faults, how real matches compare, and the cards that it never casts.

Each game is between the decks of a random real match, or random precons. `--against random` plays mirrors.
"""

import argparse
import signal
import time
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random
from traceback import extract_stack
from types import FrameType
from typing import Any

from bench.journal import Journal
from bench.matchups import Played, comparison, real_matches
from bench.real_cards import FORMATS, RealDeck, all_cards, full_names, real_decks
from kg.bot.heuristic import choose
from kg.bot.jobs import evaluator
from kg.bot.match import outcome_of
from kg.bot.moves import pending, starts_move
from kg.bot.players import random_player
from kg.bot.search import search
from kg.bot.simulation import Dealer, Depth, Memory, Simulator
from kg.duel.decision import ACTIVATE, CAST, PLAY, PRIORITY
from kg.duel.game import Game
from kg.duel.lists import Lists
from kg.duel.lowering.compiler import compile_card
from kg.duel.places import HAND
from kg.duel.sets.registry import front_name, introduce
from kg.stats import proportion
from tooling.duels.trials import owned_cards

_BATCH = 50  # games to a line of the journal
_MOST_SECONDS = 20  # of CPU time, for one game
_FEWEST_TURNS = 25  # playable for so many turns, a card has had its chance


class Watcher:
    """The heuristic, noting which cards it could play in each turn, and which it does."""

    def __init__(self) -> None:
        self.held: Counter[str] = Counter()
        self.played: Counter[str] = Counter()
        self._turn, self._offered = (0, 0), set[str]()

    def __call__(self, game: Game) -> int:
        decision, index = game.decision, choose(game)
        assert decision
        if self._turn != (id(game), game.turn):
            self._turn, self._offered = (id(game), game.turn), set()
        if decision.kind == PRIORITY:
            able = {game.live[one.object].card.name for one in decision.options if one.zone == HAND}
            self.held.update(able - self._offered)
            self._offered |= able
        option = decision.options[index]
        if option.kind in (CAST, PLAY, ACTIVATE) and (card := game.live.get(option.object)):
            self.played[card.card.name] += 1
        return index


class Prober(Watcher):
    """It also runs a small search the first time that it meets each question, to find faults."""

    def __init__(self) -> None:
        super().__init__()
        self._met: set[object] = set()

    def __call__(self, game: Game) -> int:
        decision = pending(game)
        question = (decision.kind, decision.name, decision.seat == game.active)
        key = (*question, *[item.card.name for item in game.stack[-1:]])
        if len(game.players) == 2 and key not in self._met and starts_move(game):
            self._met.add(key)
            dealer = Dealer(game, len(game.history), "constructed")
            list(search(Simulator(dealer, Memory(evaluator()), Depth.of(3)), 3, precision=0))
        return super().__call__(game)


def lists(decks: list[RealDeck]) -> Lists:
    introduce(all_cards()[name][0] for deck in decks for name in deck.cards)
    mains = [
        [
            front_name(name)
            for name, count in deck.cards.items()
            if name not in deck.commanders
            for _ in range(count)
        ]
        for deck in decks
    ]
    leaders = [list(map(front_name, deck.commanders)) for deck in decks]
    return Lists(mains, [[] for _ in decks], leaders, "commander" if decks[0].commanders else "constructed")


def _give_up(_: int, frame: FrameType | None) -> None:
    places = [f"{Path(each.filename).stem}.{each.name}" for each in extract_stack(frame)]
    raise TimeoutError(" < ".join(list(dict.fromkeys(places))[:5:-1][:9]))


def _ranged(wins: float, games: int) -> str:
    share = proportion(wins, games)
    return f"{share.mean:.1%} ({share.low:.1%} to {share.high:.1%})"


def decks_for(name: str, number: int) -> list[RealDeck]:
    """The decks of a format's game of this number."""
    rng = Random(number)
    if name == "precons":
        return rng.sample([deck for deck in real_decks() if deck.format == name], 2 if number % 5 else 4)
    match = rng.choice(real_matches(name))
    return [match.a, match.b]


def _play(name: str, number: int, is_mirror: bool, watcher: Watcher) -> tuple[float, int, str]:
    """The first seat's score, the turns, and the fault if there was one."""
    decks = decks_for(name, number)
    decks = decks[:1] * 2 if is_mirror else decks
    game = lists(decks).new_game(number, first=number % 2, log=False)
    before, others = owned_cards(game), random_player(number) if is_mirror else watcher
    signal.setitimer(signal.ITIMER_VIRTUAL, _MOST_SECONDS)
    score, fault = outcome_of(game, [watcher, *[others] * (len(decks) - 1)])
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    changed = Counter(before)
    changed.subtract(() if fault else owned_cards(game))
    if not fault and (lost := [n for (seat, n), k in changed.items() if k and seat in game.seating.playing]):
        fault = f"lost or made: {lost}"
    if fault:
        fault = f"{name} game {number}: {fault[:260]} {[item.card.name for item in game.stack[-2:]]}"
        print(" ", fault, flush=True)
    return score, game.turn, fault


def _batch(name: str, numbers: range, is_mirror: bool, searches: bool) -> dict[str, Any]:
    watcher, start = Prober() if searches else Watcher(), time.process_time()
    games = [_play(name, number, is_mirror, watcher) for number in numbers]
    seconds = time.process_time() - start
    return {"games": games, "seconds": seconds, "held": watcher.held, "played": watcher.played}


def _report(name: str, batches: dict[int, dict[str, Any]], is_mirror: bool) -> None:
    games = {first + k: game for first, batch in batches.items() for k, game in enumerate(batch["games"])}
    scores, turns, faults = zip(*games.values(), strict=True)
    speed = len(games) / sum(batch["seconds"] for batch in batches.values())
    print(
        f"{name}: {len(games):,} games, {sum(map(bool, faults))} faults, "
        f"{sum(turns) / len(games):.0f} turns, {speed:.1f} a second"
    )
    if is_mirror:
        print(f"  The heuristic wins {_ranged(sum(scores), len(games))}.")
    elif name in FORMATS:
        pairs = {number: decks_for(name, number) for number in games}
        played = [Played(a, b, games[number][0], 1) for number, (a, b) in pairs.items()]
        print(f"  {comparison(name, played)}")


def _unread(name: str) -> bool:
    return bool(compile_card(all_cards()[full_names()[name]][0]).definition.unread)


def _idle(batches: list[dict[str, Any]]) -> str:
    held, played = Counter[str](), Counter[str]()
    for batch in batches:
        held.update(batch["held"])
        played.update(batch["played"])
    idle = [
        f"{name} {played[name]}/{turns}"
        for name, turns in held.most_common()
        if max(1, played[name]) * _FEWEST_TURNS < turns and not _unread(name)
    ]
    return "; ".join(idle[:80])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each format, and a fifth as many precons")
    parser.add_argument("--formats", nargs="+", default=[*FORMATS, "precons"])
    parser.add_argument("--against", choices=("heuristic", "random"), default="heuristic")
    parser.add_argument("--search", action="store_true", help="also search each new kind of decision")
    parser.add_argument("--seed", type=int, default=0, help="the number of the first game")
    parser.add_argument("--journal", type=Path, help="keep results here, and go on from them")
    parser.add_argument("--so-far", action="store_true", help="only report what the journal has")
    args = parser.parse_args()
    journal, is_mirror = Journal(args.journal, args.so_far), args.against == "random"
    signal.signal(signal.SIGVTALRM, _give_up)
    results: dict[str, dict[int, dict[str, Any]]] = {name: {} for name in args.formats}
    for done in range(0, args.games, _BATCH):
        for name, batches in results.items():
            share = 5 if name == "precons" and not is_mirror else 1
            numbers = range(args.seed + done // share, args.seed + min(done + _BATCH, args.games) // share)
            work = partial(_batch, name, numbers, is_mirror, args.search)
            if numbers and (batch := journal.result(f"{name} {args.against} {numbers}", work)):
                batches[numbers[0]] = batch
    for name, batches in results.items():
        if batches:
            _report(name, batches, is_mirror)
    print("Held and hardly played:", _idle([batch for each in results.values() for batch in each.values()]))


if __name__ == "__main__":
    main()
