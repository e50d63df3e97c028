"""How far the review can be trusted: on real games, on the bot's own, and on planted moves.

Two decisions in a row *agree* if the chance after the first move is within 5 points of the best chance at the
second. Only those with nothing hidden or random between them are compared. A mark is *refuted* if the second
gives back more than half of its loss. The judge has looked at the second decision itself, so after a loss
that one is searched again in deals that the judge never saw.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, islice, pairwise, takewhile
from pathlib import Path
from typing import Any

from bench import arena
from bench.journal import Journal
from bench.plants import BLUNDERS, FETCH_LAND, HARMLESS, Planted, in_usual_order, late_fetch
from kg.arena.positions.moves import moves_of
from kg.bot.findings import as_shown
from kg.bot.guessing import quiet_world
from kg.bot.heuristic import choose
from kg.bot.jobs import evaluator, simulator_for
from kg.bot.match import play
from kg.bot.moves import move_of, pending, starts_move
from kg.bot.players import SearchPlayer, heuristic_player
from kg.bot.positions import Position, game_at, moves_made, opening
from kg.bot.search import search
from kg.bot.simulation import DEALS
from kg.cli.output import finish, table
from kg.codec import from_json
from kg.draft.sealed import sealed_deck
from kg.duel.game import Game
from kg.review.continuity import leads_to
from kg.review.jobs import judge, requests
from kg.review.judging import AFTERWARDS
from kg.review.record import Review, Verdict
from kg.stats import proportion

FIRST_SEED = 8_000_000  # training uses none of these games
AGREEING = 5  # points
NEXT_ROW = -1

Decisions = Sequence[tuple[Position, list[int]]]
Row = tuple[object, ...]


def real_games() -> Iterator[Decisions]:
    for _, game, labels in arena.real_games(arena.DATA):
        if "ECL" in game.event:
            yield [(move.position, move.taken) for move in moves_of(game, labels).moves]


def own_games() -> Iterator[Decisions]:
    """The decisions of `search:25` against the heuristic."""
    for seed in count(FIRST_SEED):
        position = _new(seed)
        game = game_at(position)
        play(game, (SearchPlayer(25, evaluator(), seed), heuristic_player))
        made = moves_made({**position, "history": game.history})
        yield [({**position, "history": game.history[:at]}, taken) for at, taken in made]


def _new(seed: int, extra: Sequence[str] = ()) -> Position:
    return opening([[*sealed_deck(2 * seed + seat), *extra] for seat in (0, 1)], seed, first=seed % 2)


def _judged(request: dict[str, Any]) -> dict[str, Any]:
    """The verdict, and the best chance at the next decision if that followed straight from it."""
    game, later = game_at(request["position"]), request.get("next")
    world, taken = quiet_world(game, pending(game).seat), move_of(game, request["taken"])
    row: dict[str, Any] = {"verdict": finish(judge(request)), "then": None}
    if later and leads_to(world, taken, then := game_at(later["position"])):
        row["then"] = _chance_afresh(then, later["position"]) if row["verdict"]["loss"] else NEXT_ROW
    return row


def _chance_afresh(game: Game, position: Position) -> float:
    *_, findings = search(simulator_for(game, position, range(2 * DEALS, 3 * DEALS)), AFTERWARDS, 0.02)
    return as_shown(findings.chance, position)


def _plant_judged(request: dict[str, Any], is_harmless: bool) -> dict[str, Any]:
    """`anyway` says that the play is marked in its usual order too, so that the change isn't the cause."""
    row, position = _judged(request), request["position"]
    if (
        is_harmless
        and row["verdict"]["grade"]
        and (usual := in_usual_order(game_at(position), request["taken"]))
    ):
        control = _judged({"position": {**position, "history": usual[0]}, "taken": usual[1]})
        row["anyway"] = bool(control["verdict"]["grade"])
    return row


def planted(plant: Callable[[Game], Planted | None]) -> Iterator[dict[str, Any]]:
    """A request to judge one from each game that has the chance of one, wherever the game stands."""
    for seed in count(FIRST_SEED):
        position, found = _new(seed, [FETCH_LAND] * 3 * (plant is late_fetch)), []
        game = game_at(position)
        while game.decision:
            if starts_move(game) and (one := plant(game)):
                found.append(one)
            game.choose(choose(game))
        if found:
            history, taken = found[seed % len(found)]
            yield {"position": {**position, "history": history}, "taken": taken}


def _share(name: str, hits: Sequence[object]) -> Row:
    if not hits:
        return name, 0, 0, "", ""
    share = proportion(sum(map(bool, hits)), len(hits))
    return name, sum(map(bool, hits)), len(hits), f"{share.mean:.1%}", f"{share.low:.1%} to {share.high:.1%}"


def game_rows(name: str, games: Iterator[Decisions], journal: Journal, show: bool) -> list[Row]:
    gaps, refuted, marked, lost = [], [], [], []
    for number, decisions in enumerate(games, 1):
        rows = [
            journal.result(f"{name} {number} {place}", partial(_judged, request))
            for place, request in enumerate(requests(decisions))
        ]
        if not all(rows):  # the journal is only being read, and ends here
            break
        verdicts = tuple(from_json(Verdict, row["verdict"]) for row in rows)
        review = Review("", "bot", 0, f"{name} game {number}", None, verdicts)
        for row, (verdict, after) in zip(rows, pairwise(verdicts), strict=False):
            if row["then"] is not None:
                then = after.chance if row["then"] == NEXT_ROW else row["then"]
                gaps.append(100 * (then - verdict.chance) + verdict.loss)
                refuted += [gaps[-1] > verdict.loss / 2] if verdict.grade else []
        marked += [verdict.grade for verdict in verdicts]
        lost.append(f"{review.points_lost:.0f}")
        if show:
            print(review.text(), end="\n\n")
    print(f"Points lost in each {name} game: {', '.join(lost)}")
    return [
        _share(f"{name} games: decisions marked", marked),
        _share(f"{name} games: pairs that agree", [abs(gap) <= AGREEING for gap in gaps]),
        _share(f"{name} games: marks refuted", refuted),
    ]


def plant_rows(
    name: str, plants: Sequence[Callable[[Game], Planted | None]], each: int, journal: Journal
) -> list[Row]:
    found: dict[str, list[dict[str, Any]]] = {}
    for plant in plants:
        rows = (
            journal.result(f"{plant.__name__} {number}", partial(_plant_judged, request, plant in HARMLESS))
            for number, request in enumerate(islice(planted(plant), each))
        )
        found[plant.__name__.replace("_", " ")] = list(takewhile(bool, rows))
    found[name] = [row for sample in found.values() for row in sample]
    shares = [_share(f"{kind}: marked", [row["verdict"]["grade"] for row in found[kind]]) for kind in found]
    caused = [row["verdict"]["grade"] and not row.get("anyway") for row in found[name]]
    return shares + [_share(f"{name}: marked, and not in the usual order", caused)] * (plants == HARMLESS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--real", type=int, default=9, help="real games, from ../shared/data")
    parser.add_argument("--own", type=int, default=50, help="games of the bot's")
    parser.add_argument("--blunders", type=int, default=100, help="of each kind")
    parser.add_argument("--harmless", type=int, default=100, help="of each kind")
    parser.add_argument("--journal", type=Path, help="a file that keeps each verdict, to go on from")
    parser.add_argument("--show", action="store_true", help="print each game's review")
    parser.add_argument("--so-far", action="store_true", help="judge nothing, and sum up the journal")
    args = parser.parse_args()
    journal = Journal(args.journal, args.so_far)
    rows = [
        *game_rows("real", islice(real_games(), args.real), journal, args.show),
        *plant_rows("all blunders", BLUNDERS, args.blunders, journal),
        *plant_rows("all harmless changes", HARMLESS, args.harmless, journal),
        *game_rows("own", islice(own_games(), args.own), journal, args.show),
    ]
    print(table(("", "Count", "Of", "Share", "95% range"), [row for row in rows if row[2]]))


if __name__ == "__main__":
    main()
