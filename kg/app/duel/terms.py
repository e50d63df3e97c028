"""What is fixed when a game begins."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from kg.app.shell.app import App
from kg.bot.levels import LEVELS, SUCCESSORS
from kg.bot.positions import opening
from kg.duel.lists import Lists
from kg.duel.sets.registry import MAIN_SET

# Who plays the other decks.
BOT, FRIEND, YOURSELF = "bot", "friend", "yourself"
WINS_NEEDED = 2


class Terms(NamedTuple):
    """`position` is in the form of `kg.bot.positions`. Its history is empty, unless it is `played_on`."""

    id: str
    title: str
    level: str
    position: dict[str, Any]
    played_on: bool = False  # from a review
    against: str = BOT
    is_match: bool = False  # best of three
    winners: tuple[int | None, ...] = ()  # of the match's earlier games
    practice: bool = False  # it has been rewound

    @property
    def lists(self) -> Lists:
        start = self.position["start"]
        empty: list[list[str]] = [[] for _ in start["decks"]]
        sideboards, commanders = start.get("sideboards", empty), start.get("commanders", empty)
        return Lists(start["decks"], sideboards, commanders, start.get("format", ""))

    def dealt_again(self, app: App, lists: Lists, first: int | None = None) -> "Terms":
        """Another game on the same terms."""
        dealt = new_terms(app, self.title, lists, self.position["set"], first)
        return self._replace(id=dealt.id, level=dealt.level, position=dealt.position, practice=False)


def bot_level(app: App) -> str:
    chosen: str = app.settings.get("bot_level", "")
    return SUCCESSORS.get(chosen, chosen) if chosen in LEVELS else next(iter(LEVELS))


def new_terms(
    app: App, title: str, lists: Lists, guess_from: str = MAIN_SET, first: int | None = None
) -> Terms:
    """Chance decides who plays first, unless that is given."""
    seed = app.host.random_seed()
    position = opening(
        lists.decks,
        seed,
        first=seed % len(lists.decks) if first is None else first,
        sideboards=lists.sideboards,
        commanders=lists.commanders,
        format=lists.format,
        guess_from=guess_from,
    )
    return Terms(f"{seed:08x}", title, bot_level(app), position)


def limited_lists(decks: Sequence[Sequence[str]], sideboards: Sequence[Sequence[str]]) -> Lists:
    return Lists([*map(list, decks)], [*map(list, sideboards)], [[] for _ in decks], "")
