"""The heuristic with real decks: faults, its score against random play, and the cards that it never casts.

python -m bench.real_duels [--games N] [--formats standard precons …] [--against random]
"""

import argparse
import signal
import time
from collections import Counter
from pathlib import Path
from random import Random
from traceback import extract_stack
from types import FrameType

from bench.real_cards import FORMATS, RealDeck, all_cards, real_decks
from kg.bot.heuristic import choose
from kg.bot.match import outcome_of
from kg.bot.players import random_player
from kg.duel.decision import ACTIVATE, CAST, PLAY
from kg.duel.game import Game
from kg.duel.lists import Lists
from kg.duel.sets.registry import front_name, introduce, unread_lines
from kg.stats import proportion

_MOST_SECONDS = 8  # of CPU time, for one game
_FEWEST_TURNS = 25  # held for so many turns, a card has had its chance


class Watcher:
    """The heuristic, noting which cards it holds and which it plays."""

    def __init__(self) -> None:
        self.held: Counter[str] = Counter()
        self.played: Counter[str] = Counter()
        self._turn = (0, 0)

    def __call__(self, game: Game) -> int:
        decision, index = game.decision, choose(game)
        assert decision
        if game.active == decision.seat and self._turn != (id(game), game.turn):
            self._turn = (id(game), game.turn)
            self.held.update({card.card.name for card in game.players[decision.seat].hand})
        option = decision.options[index]
        if option.kind in (CAST, PLAY, ACTIVATE) and (card := game.live.get(option.object)):
            self.played[card.card.name] += 1
        return index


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--games", type=int, default=100, help="for each format. A fifth of the precons' are pods."
    )
    parser.add_argument("--formats", nargs="+", default=[*FORMATS, "precons"])
    parser.add_argument(
        "--against", choices=("heuristic", "random"), default="heuristic", help="random: in mirrors"
    )
    parser.add_argument("--seed", type=int, default=0)
    args, watcher = parser.parse_args(), Watcher()
    signal.signal(signal.SIGVTALRM, _give_up)
    for name in args.formats:
        rng, start = Random(args.seed), time.process_time()
        decks = [deck for deck in real_decks() if deck.format == name]
        faults, wins, turns = 0, 0.0, 0
        for number in range(args.games):
            chosen = rng.choices(
                decks, [deck.entries for deck in decks], k=4 if name == "precons" and not number % 5 else 2
            )
            chosen = chosen[:1] * 2 if args.against == "random" else chosen
            game = lists(chosen).new_game(args.seed + number, first=number % 2, log=False)
            others = random_player(number) if args.against == "random" else watcher
            signal.setitimer(signal.ITIMER_VIRTUAL, _MOST_SECONDS)
            outcome = outcome_of(game, [watcher, *[others] * (len(chosen) - 1)])
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            wins, turns, faults = wins + outcome.score, turns + game.turn, faults + bool(outcome.fault)
            if outcome.fault:
                cards = [item.card.name for item in game.stack[-2:]]
                print(f"  {name} game {number}: {outcome.fault[:260]} {cards}", flush=True)
        speed = args.games / (time.process_time() - start)
        score = f", the heuristic wins {_ranged(wins, args.games)}" if args.against == "random" else ""
        print(
            f"{name}: {args.games} games, {faults} faults, {turns / args.games:.0f} turns, {speed:.1f} a "
            f"second{score}"
        )
    idle = [
        (name, turns)
        for name, turns in watcher.held.most_common()
        if watcher.played[name] * _FEWEST_TURNS < turns
    ]
    idle = [(name, turns) for name, turns in idle if turns >= _FEWEST_TURNS and not unread_lines(name)]
    print(
        "Held and hardly played:",
        "; ".join(f"{name} {watcher.played[name]}/{turns}" for name, turns in idle[:60]),
    )


if __name__ == "__main__":
    main()
