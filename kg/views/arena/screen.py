"""The Arena screen."""

import htpy as h
from htpy import Node

from kg.app.arena.log_access import access
from kg.app.arena.screen import ArenaScreen
from kg.app.shell.routes import address
from kg.arena.events import title
from kg.arena.log.drafts import Draft
from kg.arena.statistics import against_people, game_record, games_by_draft, run_record
from kg.arena.summary import Summary, score
from kg.cards.reading.wording import listed
from kg.views.arena.board import signed
from kg.views.arena.live import live_game, overlay_button
from kg.views.arena.replay import heading, kept_game, when
from kg.views.parts.controls import button, explanation, file_button, link_tile, notice, panel, progress_bar
from kg.views.parts.events import do, on_change
from kg.views.parts.icons import icon
from kg.views.shell.drawing import draws

_LOGS = {
    "Windows": r"%USERPROFILE%\AppData\LocalLow\Wizards Of The Coast\MTGA\Player.log",
    "macOS": "~/Library/Logs/Wizards Of The Coast/MTGA/Player.log",
}
_DATABASES = {
    "Windows": r"C:\Program Files\Wizards of the Coast\MTGA\MTGA_Data\Downloads\Raw",
    "macOS": "~/Library/Application Support/com.wizards.mtga/Downloads/Raw",
    "Steam": "steamapps/common/MTGA/MTGA_Data/Downloads/Raw",
}
_MARKS = {"won": "Won", "lost": "Lost", "draw": "Draw", "": "Cut"}
_NO_REVIEW = {"names": "Names missing", "cards": "Unknown cards", "unfinished": "Unfinished"}


@draws(ArenaScreen)
def arena(screen: ArenaScreen) -> Node:
    stopped = screen.feed.secret and screen.feed.error and notice(screen.feed.error, "error")
    if screen.replay:
        return [stopped, kept_game(screen.replay, _names_button(screen))]
    if screen.drafting:
        from kg.views.arena.drafting import kept_draft

        return [stopped, heading(screen.drafting.title), kept_draft(screen.drafting, _names_button(screen))]
    if screen.rates:
        from kg.views.arena.statistics import win_rates

        return [stopped, win_rates(screen.rates)]
    live, archive = screen.live, screen.archive
    is_new = not (archive.games or archive.drafts or live.game or screen.feed.following)
    return [
        h.h1["MTG Arena"],
        _source(screen, is_new),
        _live(screen),
        _record(screen),
        bool(archive.games or archive.drafts) and h.div(".columns")[_games(screen), _drafts(screen)],
        h.div(".columns")[_finding(screen), _names(screen)],
    ]


def _live(screen: ArenaScreen) -> Node:
    live = screen.live
    if live.draft:
        from kg.views.arena.drafting import live_draft

        review = h.a(".btn.quiet", href=address("arena", draft=live.draft.draft.id))["Review the picks"]
        return live_draft(live.draft, _names_button(screen), bool(live.draft.picks) and review)
    return live_game(live, live.game) if live.game else None


def _source(screen: ArenaScreen, is_new: bool) -> Node:
    feed = screen.feed
    problems = [] if feed.error or not feed.name or feed.progress is not None else feed.reader.problems()
    if feed.progress is not None:
        state = progress_bar(f"Reading {feed.name}", feed.progress, do(screen.stop))
    elif feed.following:
        waiting = not (screen.live.game or screen.live.draft)
        state = h.div(".row")[
            h.p(".grow.arena-following", role="status")[
                f"Following {feed.name}.", waiting and " Waiting for a game or a draft."
            ],
            overlay_button(screen.live),
            button("Stop", do(screen.stop), "quiet"),
        ]
    else:
        state = _choices(screen, is_new)
    return h.div("#arena-source.stack.tight")[
        state,
        feed.error and notice(feed.error, "error"),
        [notice(problem, "warning") for problem in problems],
    ]


def _choices(screen: ArenaScreen, is_new: bool) -> Node:
    feed, can_follow = screen.feed, access(screen.app).can_follow
    buttons = h.div(class_=["row", "centre" if is_new else "fill arena-choices"])[
        feed.secret and button("Follow again", do(screen.follow_server), icon="restart"),
        file_button("Choose Player.log", on_change(screen.choose), "primary", several=True),
        screen.has_kept_log and button("Follow the same log", do(screen.follow, True), icon="restart"),
        can_follow and button("Follow as you play", do(screen.follow, False), icon="eye"),
    ]
    outcome = feed.name and not feed.error and h.p(".muted", role="status")[_outcome(screen)]
    if not is_new:
        return [buttons, outcome]
    by_command = ["To follow a game as you play, run ", h.code["kg follow"], " where Arena runs."]
    return h.div(".arena-drop")[
        h.h2["Win chance, reviews and draft advice from your own log"],
        h.p(".muted")[
            "Choose Arena's log, or drop it here. It is read on this device, and nothing is sent anywhere."
        ],
        buttons,
        not (can_follow or feed.secret) and h.p(".muted.small")[by_command],
        outcome,
    ]


def _some(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'s' * (count != 1)}"


def _outcome(screen: ArenaScreen) -> str:
    feed = screen.feed
    old = sum(not is_new for is_new in feed.found.values())
    again = f" {_some(old, 'game')} had been read before." if old else ""
    pools = sum(draft.kind == "sealed" for draft in feed.reader.drafts)
    counts = {"game": len(feed.found), "draft": len(feed.reader.drafts) - pools, "Sealed pool": pools}
    found = listed([_some(count, noun) for noun, count in counts.items() if count], "and")
    return f"{feed.name}: {found or 'no games and no drafts'}.{again}"


def _link(href: str, mark: Node, name: str, detail: str, aside: Node) -> Node:
    return h.li[
        h.a(".arena-entry", href=href)[
            mark, h.span(".grow")[h.b[name], h.span(".muted.small")[detail], aside], icon("next")
        ]
    ]


def _game(screen: ArenaScreen, game: Summary) -> Node:
    wins, losses = score(game.match, screen.archive.games.values())
    match = (
        f", game {game.number} ({wins}–{losses})"
        if game.match and (wins + losses > 1 or game.number > 1)
        else ""
    )
    facts = [
        game.details.deck_name if game.details and not game.details.picked else "",
        when(game.time),
        _some(game.turns, "turn"),
        "\N{NO-BREAK SPACE}to\N{NO-BREAK SPACE}".join(map(signed, game.life)),
    ]
    aside = game.reason != "ok" and h.span(".tag")[_NO_REVIEW.get(game.reason, "No review")]
    mark = h.span(class_=["arena-mark", game.result])[_MARKS[game.result]]
    return _link(
        address("arena", game=game.id),
        mark,
        title(game.event) + match,
        " · ".join(filter(None, facts)),
        aside,
    )


def _record(screen: ArenaScreen) -> Node:
    record = game_record(against_people([*screen.archive.games.values()]))
    about = f"{record} so far. See them by deck, event, opponent and card."
    return (
        bool(record.played)
        and h.div(".link-tiles")[link_tile("Your win rates", about, "chart", address("arena", show="rates"))]
    )


def _games(screen: ArenaScreen) -> Node:
    games = [*reversed(screen.archive.games.values())]
    return bool(games) and panel(
        "Games",
        h.ul("#arena-games.list")[[_game(screen, game) for game in games[: screen.listed]]],
        len(games) > screen.listed and button("Show more", do(screen.list_more), "quiet"),
        actions=h.a(".btn.quiet", href=address("review", kind="arena"))["Decisions over time"],
    )


def _draft(draft: Draft, games: list[Summary]) -> Node:
    kind = "Pool" if draft.kind == "sealed" else "Draft"
    detail = _some(len(draft.pool), "card") + ("" if draft.done or not draft.on_offer else " so far")
    detail += f" · you went {record}" if (record := run_record(games)).played else ""
    return _link(
        address("arena", draft=draft.id), h.span(".arena-mark")[kind], title(draft.event), detail, None
    )


def _drafts(screen: ArenaScreen) -> Node:
    drafts = [*reversed(screen.archive.drafts.values())]
    runs = games_by_draft(drafts, screen.archive.games.values())
    entries = [_draft(draft, runs.get(draft.id, [])) for draft in drafts]
    return bool(drafts) and panel("Drafts and Sealed pools", h.ul(".list")[entries])


def _paths(screen: ArenaScreen, paths: dict[str, str]) -> Node:
    return h.ul(".list.arena-paths")[
        [
            h.li[
                h.span(".grow")[h.span(".muted.small")[system], h.code[path]],
                button(
                    "Copy", do(screen.app.frame.copy, path), "quiet", aria_label=f"Copy the path for {system}"
                ),
            ]
            for system, path in paths.items()
        ]
    ]


def _finding(screen: ArenaScreen) -> Node:
    steps = [
        h.p[
            "In Arena, turn on ",
            h.b["Options > Account > Detailed Logs (Plugin Support)"],
            ", then restart it.",
        ],
        _paths(screen, _LOGS),
        h.p(".muted.small")[
            "Paste the path into the file chooser. Player-prev.log, beside it, is from the launch before."
        ],
        h.p[
            "To follow live where the browser can't, or won't open Arena's folder, run ",
            h.code["kg follow"],
            " in a terminal. It finds the log and the card names by itself.",
        ],
    ]
    has_data = bool(screen.archive.games or screen.archive.drafts)
    return panel(
        "Finding the log",
        explanation("Where it is, and how to turn it on", *steps)
        if has_data and not screen.feed.error
        else steps,
        h.p(".muted.small")["Arena's files are never changed. No account id or opponent's name is kept."],
        has_data and h.div[button("Remove the games and drafts", do(screen.forget), "quiet danger", "trash")],
    )


def _names_button(screen: ArenaScreen) -> Node:
    if screen.naming.progress is not None:
        return progress_bar("Reading names", screen.naming.progress)
    return file_button("Choose the card database", on_change(screen.choose_names))


def _names(screen: ArenaScreen) -> Node:
    naming = screen.naming
    return panel(
        "Card names",
        h.p[
            f"This device has the names of {len(naming.listed.cards):,} cards from Arena. Choose it again "
            "after a new set."
            if naming.listed
            else "The log has numbers for cards. If any card has no name, Arena's own database has it."
        ],
        naming.problem and notice(naming.problem, "warning"),
        h.div[_names_button(screen)],
        explanation(
            "Where the database is",
            h.p["It is the newest Raw_CardDatabase file in:"],
            _paths(screen, _DATABASES),
        ),
    )
