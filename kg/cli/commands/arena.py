"""List the games and drafts in MTG Arena's log.

Cards are named from --names and the sets that we define. The card pool has the other names, and the text.
"""

import argparse
import sys
from collections.abc import Collection, Generator, Iterator, Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from kg.arena.board import GameObject, Json
from kg.arena.cards.database import read_names
from kg.arena.cards.defined import defined_cards
from kg.arena.cards.names import Catalogue, Labels, called, card_ids
from kg.arena.events import title
from kg.arena.game import Game
from kg.arena.log.drafts import Draft
from kg.arena.log.framing import MAX_LOG_BYTES, TOO_LARGE
from kg.arena.log.reader import LogReader
from kg.arena.log.tail import PIECE_BYTES
from kg.arena.luck import land_luck
from kg.arena.statistics import against_people, games_by_draft, run_record, statistics
from kg.arena.status import NO_DECISIONS, cards_of, unknown_cards
from kg.arena.summary import OK, Summary, summarise
from kg.cards.pool import Pool
from kg.cli.arena_statistics import statistics_json, statistics_text
from kg.cli.output import Output, finish, progress, table, warn
from kg.cli.pool import open_pool
from kg.codec import from_json, to_json
from kg.errors import RefusedError
from kg.review.record import Review, Verdict


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("log", metavar="LOG", help="Player.log, gzipped or not; - for standard input")
    parser.add_argument("--names", type=Path, metavar="FILE", help="Arena's card database, or JSON of names")
    parser.add_argument("--review", action="store_true", help="judge each decision against the bot's")
    parser.add_argument("--stats", action="store_true", help="win rates by deck, event, opponent and card")
    parser.add_argument(
        "--agreement", action="store_true", help="compare our legal moves and sizes with Arena's"
    )


class _Names:
    """A catalogue that opens the default pool only once a card needs it, as that may mean a download."""

    def __init__(self, args: argparse.Namespace) -> None:
        self._listed, self._has_pool = read_names(args.names) if args.names else None, bool(args.cards)
        self._catalogue = self._with(open_pool(args.cards) if args.cards else None)

    def _with(self, pool: Pool | None) -> Catalogue:
        return Catalogue(self._listed, pool, defined_cards())

    def labels(
        self, ids: Collection[int], looks: Mapping[int, GameObject], played: Collection[int] = ()
    ) -> Labels:
        """The text is wanted of those that are `played`, and a name and type of the rest."""
        labels = self._catalogue.labels(ids, looks)
        are_named = all(label.name and label.land is not None for label in labels.values())
        if self._has_pool or (are_named and all(labels[each].defined for each in played)):
            return labels
        self._has_pool = True
        try:
            self._catalogue = self._with(open_pool(None))
        except RefusedError as error:
            warn(f"There is no card pool to name cards from. {error}")
        return self._catalogue.labels(ids, looks)


def run(args: argparse.Namespace) -> Output:
    catalogue = _Names(args)
    reader = LogReader()
    found: dict[str, tuple[Summary, Json]] = {}
    for game in _games(args.log, reader):
        labels = catalogue.labels(card_ids(game), game.looks, cards_of(game))
        summary = summarise(game, labels)
        if game.id in found and not summary.is_fuller_than(found[game.id][0]):
            continue
        entry = _game_json(game, labels, summary)
        if args.review and summary.reason == OK:
            entry |= _review_json(game, labels, len(found) + 1)
        if args.agreement and summary.reason == OK:
            entry |= _agreement_json(game, labels)
        found[game.id] = summary, entry
    games = [entry for _, entry in found.values()]
    problems = reader.problems() + [
        f"Game {place} has a gap in the log, so the decisions just after it can't be reviewed."
        for place, game in enumerate(games, 1)
        if game["gaps"]
    ]
    for problem in problems:
        warn(problem)
    runs = games_by_draft(reader.drafts, (summary for summary, _ in found.values()))
    records = {each.id: {"record": run_record(runs.get(each.id, []))._asdict()} for each in reader.drafts}
    data: Json = {
        "games": games,
        "drafts": [
            _draft_json(draft) | records[draft.id] for draft in reader.drafts if draft.kind != "sealed"
        ],
        "pools": [
            {"event": pool.event, "cards": pool.pool} | records[pool.id]
            for pool in reader.drafts
            if pool.kind == "sealed"
        ],
        "problems": problems,
    }
    parts = [*_games_text(games), *(_draft_text(draft, catalogue) for draft in reader.drafts)]
    if args.agreement:
        compared = [game["agreement"] for game in games if "agreement" in game]
        data["agreement"] = {
            key: sum(each[key] for each in compared) for key in ("decisions", "agree", "skipped")
        }
        parts.append(_agreement_text(data["agreement"], games))
    if args.stats:
        figures = statistics(against_people([summary for summary, _ in found.values()]))
        data["statistics"] = statistics_json(figures)
        parts.append(statistics_text(figures))
    return Output(data, "\n\n".join(parts) or "This log has no games or drafts.")


def _games(path: str, reader: LogReader) -> Iterator[Game]:
    try:
        size = 0 if path == "-" else Path(path).stat().st_size
        if size > MAX_LOG_BYTES:
            raise RefusedError(TOO_LARGE)
        with nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb") as file:
            while data := file.read(PIECE_BYTES):
                reader.feed(data)
                yield from reader.take_games()
                if size:
                    progress(file.tell() / size, "Reading the log")
    except OSError as error:
        raise RefusedError(f"Can't read {path}: {error.strerror}.") from error
    finally:
        progress(1)
    reader.close()
    yield from reader.take_games()


def _game_json(game: Game, labels: Labels, summary: Summary) -> Json:
    luck = land_luck(game, labels)
    return {
        "event": game.event or None,
        "won": game.won,
        "life": game.life,
        "decisions": summary.decisions,
        "status": summary.status,
        "reason": summary.reason,
        "id": game.id,
        "match": game.match,
        "game": game.number,
        "result": game.result or None,
        "turns": summary.turns,
        "on_play": summary.on_play,
        "deck": game.deck_name or None,
        "gaps": game.gaps,
        "unknown_cards": unknown_cards(game, labels),
        "land_luck": luck._asdict() | {"untyped": 0, "chance": luck.chance} if luck else None,
    }


def _agreement_json(game: Game, labels: Labels) -> Json:
    from kg.arena.positions.agreement import agreement

    found = agreement(game, labels)
    differences = [
        {"turn": game.decisions[check.decision].board.turn} | check._asdict() for check in found.differences
    ]
    return {"agreement": found._asdict() | {"differences": differences}}


def _agreement_text(total: Json, games: list[Json]) -> str:
    differences = (
        f"Game {place}, turn {each['turn']}: {each['difference']}"
        for place, game in enumerate(games, 1)
        for each in game.get("agreement", {}).get("differences", ())
    )
    summary = (
        f"Our legal moves and sizes are Arena's at {total['agree']:,} of {total['decisions']:,} decisions. "
        f"Not compared: {total['skipped']:,}."
    )
    return "\n".join([summary, *dict.fromkeys(differences)])


def _review_json(game: Game, labels: Labels, place: int) -> Json:
    from kg.arena.positions.moves import moves_of
    from kg.review.jobs import judge, requests

    found = moves_of(game, labels)
    moves, skipped = found.moves, found.skipped
    if not moves:
        reason, words = ("position", next(iter(skipped.values()))) if skipped else NO_DECISIONS
        return {"reason": reason, "status": words}

    def judging() -> Generator[float, None, list[Verdict]]:
        verdicts = []
        for done, request in enumerate(requests([(move.position, move.taken) for move in moves])):
            work = judge(request)
            try:
                while True:
                    yield (done + next(work)) / len(moves)
            except StopIteration as end:
                verdicts.append(from_json(Verdict, end.value))
        return verdicts

    verdicts = tuple(finish(judging(), f"Reviewing game {place}"))
    review = Review(
        game.id, "arena", game.time, title(game.event), game.won, verdicts, approximation=found.caveat
    )
    figures = {"same_share": review.same_share, "points_lost": review.points_lost}
    return {"review": to_json(review) | figures, "not_judged": [*skipped.values()]}


def _draft_json(draft: Draft) -> Json:
    picks = [pick._asdict() for pick in draft.picks]
    return {"event": draft.event or None, "kind": draft.kind, "picks": picks, "missing": draft.missing()}


def _games_text(games: list[Json]) -> Iterator[str]:
    def row(place: int, game: Json) -> list[Any]:
        luck = game["land_luck"]
        lands = f"{luck['lands']} in {luck['cards']}" if luck else "–"
        life = "{} : {}".format(*game["life"])
        return [
            place,
            title(game["event"] or ""),
            game["result"] or "unfinished",
            life,
            game["turns"],
            game["decisions"],
            lands,
        ]

    if games:
        header = ["#", "Event", "Result", "Life", "Turns", "Decisions", "Lands drawn"]
        yield table(header, [row(*each) for each in enumerate(games, 1)], left=3)
    if notes := [
        f"{n}: no review. {game['status']}" for n, game in enumerate(games, 1) if game["status"] != OK
    ]:
        yield "\n".join(notes)
    yield from (_review_of(game["review"]).text() for game in games if "review" in game)


def _draft_text(draft: Draft, catalogue: _Names) -> str:
    labels = catalogue.labels(draft.pool, {})
    heading = f"{title(draft.event)}: {len(draft.pool)} cards"
    if draft.kind == "sealed":
        names = sorted(called(labels, card) for card in draft.pool)
        return "\n".join([heading, *(f"{names.count(name)} {name}" for name in dict.fromkeys(names))])
    labels = catalogue.labels({card for pick in draft.picks for card in pick.taken}, {})
    rows = [
        [
            pick.pack,
            pick.pick,
            ", ".join(called(labels, card) for card in pick.taken) or "–",
            len(pick.offered) or "missing",
        ]
        for pick in draft.picks
    ]
    return "\n".join([heading, table(["Pack", "Pick", "Taken", "Offered"], rows, left=3), *draft.missing()])


def _review_of(data: Json) -> Review:
    return Review.from_json({key: data[key] for key in ("schema", *Review._fields)})
