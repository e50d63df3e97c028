"""The player's win rates. Draws and unfinished games count in none of them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from kg.arena.details import Details
from kg.arena.events import is_against_a_bot, title
from kg.arena.game import digest
from kg.arena.log.decks import own_name
from kg.arena.log.drafts import Draft
from kg.arena.summary import Summary
from kg.mana.colours import BIT, NAME
from kg.stats import Estimate, proportion

_MULLIGANS = ("Kept seven", "One mulligan", "Two or more")
_UNNAMED = "Unnamed deck"
_SAME_POOL = 0.7  # of a deck's cards, since the log may lack some picks


class Record(NamedTuple):
    won: int = 0
    lost: int = 0

    @classmethod
    def of(cls, results: Iterable[str]) -> "Record":
        every = [*results]
        return cls(every.count("won"), every.count("lost"))

    @property
    def played(self) -> int:
        return self.won + self.lost

    @property
    def rate(self) -> Estimate:
        return proportion(self.won, self.played)

    def __str__(self) -> str:
        return f"{self.won}–{self.lost}"


class Row(NamedTuple):
    key: str
    name: str
    games: Record
    matches: Record  # of best-of-three, where the row has whole matches
    colours: str = ""
    time: int = 0  # of a deck's first game


class Statistics(NamedTuple):
    """Each list has the most played first, but `drafts` the newest. `starts` and `mulligans` are in order."""

    games: Record
    matches: Record
    decks: list[Row]
    drafts: list[Row]  # the Limited decks
    events: list[Row]
    opponents: list[Row]
    starts: list[Row]
    mulligans: list[Row]
    cards: list[Row]

    def lists(self) -> dict[str, list[Row]]:
        return {name: rows for name, rows in self._asdict().items() if isinstance(rows, list)}


def against_people(games: Sequence[Summary]) -> list[Summary]:
    """Without the games against Arena's bot, unless there are no others."""
    return [game for game in games if _counts(game) and not is_against_a_bot(game.event)] or [*games]


def _counts(game: Summary) -> bool:
    return game.result in ("won", "lost")


def game_record(games: Iterable[Summary]) -> Record:
    return Record.of(game.result for game in games)


def match_record(games: Iterable[Summary]) -> Record:
    """Of the best-of-three matches whose result is known."""
    matches: dict[str, list[Summary]] = defaultdict(list)
    for game in games:
        if game.match:
            matches[game.match].append(game)
    return Record.of(map(_match_result, matches.values()))


def _match_result(games: list[Summary]) -> str:
    """Arena's word, since a match can be conceded between games. Without it, two games decide."""
    told = (each.match_result for game in games if (each := game.details) and each.best_of > 1)
    score = game_record(games)
    return next(filter(None, told), "won" if score.won > 1 else "lost" if score.lost > 1 else "")


def colour_name(colours: str) -> str:
    """`"UR"` is `Blue-red`."""
    if len(colours) > 3:
        return "Four or five colours"
    return "-".join(NAME[BIT[each]] for each in colours).capitalize() or "No colour seen"


def _grouped(games: Iterable[Summary], keys: Callable[[Summary], Iterable[str]]) -> dict[str, list[Summary]]:
    groups: dict[str, list[Summary]] = defaultdict(list)
    for game in games:
        for key in keys(game):
            groups[key].append(game)
    return groups


def _by(games: Iterable[Summary], keys: Callable[[Details], Iterable[str]]) -> dict[str, list[Summary]]:
    return _grouped(games, lambda game: keys(game.details) if game.details else ())


def _plain(groups: dict[str, list[Summary]], order: Iterable[str]) -> list[Row]:
    return [Row(key, key, game_record(groups[key]), Record()) for key in order if key in groups]


def _ranked(rows: Iterable[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: (-row.games.played, -row.games.won, row.name))


def _is_limited(games: list[Summary]) -> bool:
    return any(game.details and game.details.picked for game in games)


def _deck(key: str, games: list[Summary]) -> Row:
    """By its latest name. Arena calls every Limited deck the same, so those have their event's too."""
    known = [game.details for game in reversed(games) if game.details]
    colours = max((each.colours for each in known), key=[each.colours for each in known].count)
    name = next((each.deck_name for each in known if each.deck_name), "")
    if _is_limited(games) and games[-1].event:
        name = ", ".join(filter(None, (title(games[-1].event), own_name(name))))
    return Row(key, name or _UNNAMED, game_record(games), match_record(games), colours, games[0].time)


def games_by_deck(games: Sequence[Summary]) -> dict[str, list[Summary]]:
    """A deck stays one through edits and new names, and so does one imported again under its name."""
    keys: dict[str, str] = {}
    for key, some in _by(games, lambda each: filter(None, [each.deck])).items():
        row = _deck(key, some)
        keys[key] = key if _is_limited(some) or row.name == _UNNAMED else digest(row.name, row.colours)
    return _by(games, lambda each: [keys[each.deck]] if each.deck else [])


def statistics(every: Sequence[Summary]) -> Statistics:
    """`every` is oldest first."""
    games = [game for game in every if _counts(game)]
    events = _grouped(games, lambda game: [title(game.event)])
    opponents = _by(games, lambda each: [each.their_colours if len(each.their_colours) < 4 else "WUBRG"])
    sides = {True: "On the play", False: "On the draw"}
    starts = _grouped(games, lambda game: [] if game.on_play is None else [sides[game.on_play]])
    hands = _by(games, lambda each: [] if each.mulligans is None else [_MULLIGANS[min(each.mulligans, 2)]])
    cards = _by(games, lambda each: each.drawn)
    decks = games_by_deck(games).items()
    return Statistics(
        game_record(games),
        match_record(games),
        _ranked(_deck(key, some) for key, some in decks if not _is_limited(some)),
        [_deck(key, some) for key, some in reversed(decks) if _is_limited(some)],
        _ranked(Row(name, name, game_record(some), match_record(some)) for name, some in events.items()),
        _ranked(
            Row(key, colour_name(key), game_record(some), Record(), key * (len(key) < 4))
            for key, some in opponents.items()
        ),
        _plain(starts, sides.values()),
        _plain(hands, _MULLIGANS),
        _ranked(_plain(cards, cards)),
    )


def games_by_draft(drafts: Iterable[Draft], games: Iterable[Summary]) -> dict[str, list[Summary]]:
    """A game belongs to the pool of its event that has most of its deck, since no id joins the two."""
    pools: dict[str, list[tuple[str, set[int]]]] = defaultdict(list)
    for draft in drafts:
        pools[draft.event].append((draft.id, set(draft.pool)))

    def draft_of(game: Summary) -> list[str]:
        deck = game.details.picked if game.details else ()
        shared = ((len(pool.intersection(deck)), key) for key, pool in (*pools[game.event], *pools[""]))
        count, key = max(shared, default=(0, ""))
        return [key] if deck and count >= _SAME_POOL * len(deck) else []

    return dict(_grouped(games, draft_of))


def run_record(games: Sequence[Summary]) -> Record:
    """As Arena counts a run in an event: by matches, where those are best-of-three."""
    is_traditional = any(game.number > 1 or (game.details and game.details.best_of > 1) for game in games)
    return match_record(games) if is_traditional else game_record(games)
