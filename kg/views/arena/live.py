"""The panel of the game under way: public information and the player's own cards."""

from collections import Counter

import htpy as h
from htpy import Node

from kg.app.arena.feed import Feed
from kg.app.arena.live import Live
from kg.app.arena.log_access import access
from kg.app.shell.routes import address
from kg.arena.board import other
from kg.arena.cards.names import Labels, called
from kg.arena.events import title
from kg.arena.game import Game
from kg.arena.library import Library
from kg.arena.status import GAP, NO_DECK, no_review
from kg.views.arena.board import counts, step_name, turn_name
from kg.views.arena.chance import chance, review_summary
from kg.views.parts.controls import button, explanation, link_button, panel
from kg.views.parts.events import do
from kg.views.parts.figures import percent
from kg.views.parts.symbols import symbols

RESULTS = {"won": "You won", "lost": "You lost", "draw": "A draw", "": "Unfinished"}


def moment(game: Game) -> str:
    board = game.board
    if game.result:
        return RESULTS[game.result]
    return turn_name(board, game.seat) + (f": {step_name(board)}" if board.turn and board.step else "")


def overlay_button(live: Live) -> Node:
    label = "Close overlay" if live.has_overlay else "Overlay"
    return access(live.app).can_overlay and button(label, do(live.toggle_overlay), "quiet", "eye")


def live_game(live: Live, game: Game) -> Node:
    following = live.app.service(Feed).following
    now = panel(
        moment(game),
        h.p(".muted.small")[
            title(game.event),
            f", game {game.number}" * (game.number > 1),
            not following and ". As the log ends.",
        ],
        _outcome(live, game) if game.result else chance(live),
        h.div(".stack.tight")[
            counts(game.board, other(game.seat), "Opponent"), counts(game.board, game.seat, "You")
        ],
        not game.result and _revealed(game, live.labels),
    )
    if game.result:
        return h.div("#arena-live")[now]
    return h.div("#arena-live.columns")[now, panel("Your library", library(live), _about_library(live))]


def _outcome(live: Live, game: Game) -> Node:
    reason = no_review(game, live.labels)
    return [
        h.p[h.b["No review. "], reason.words] if reason else review_summary(live.app, game.id),
        h.div[link_button("Replay the game", address("arena", game=game.id), icon="play")],
    ]


def _revealed(game: Game, labels: Labels) -> Node:
    in_hand = Counter(called(labels, card.grp_id) for card in game.board.seen("revealed", other(game.seat)))
    shown: Counter[str] = Counter()
    for grp_id, copies in game.shown.items():
        shown[called(labels, grp_id)] += copies
    return [
        bool(names)
        and h.div(".stack.tight")[
            h.h3[heading],
            h.ul(".arena-chips")[
                [h.li[copies > 1 and h.b[f"{copies} "], name] for name, copies in sorted(names.items())]
            ],
        ]
        for heading, names in (("Revealed in their hand", in_hand), ("Their cards so far", shown))
    ]


def _row(name: Node, copies: int, share: float, look: str = "") -> Node:
    return h.tr(class_=look or None, style=f"--share:{share:.0%}")[
        h.td[copies], h.th(scope="row")[name], h.td[percent(share)]
    ]


def library(live: Live) -> Node:
    left, labels, game = live.library, live.labels, live.game
    if left is None or game is None:
        why = NO_DECK.words if game and not game.deck else GAP.words if game and game.gaps else ""
        return h.p(".muted")[why or "Its cards aren't known just now."]
    by_name: dict[str, list[int]] = {}
    for grp_id in left.cards:
        by_name.setdefault(called(labels, grp_id), []).append(grp_id)

    def row(name: Node, ids: list[int], look: str = "") -> Node:
        share = min(1.0, round(sum(left.next_draw[each] for each in ids), 9))
        return _row(name, sum(left.cards[each] for each in ids), share, look)

    lands = [each for each in left.cards if labels[each].land]
    order = sorted(
        by_name.items(), key=lambda e: (not labels[e[1][0]].land, -sum(left.cards[i] for i in e[1]), e[0])
    )
    untyped = any(labels[each].land is None for each in left.cards)
    return [
        h.table(".arena-library")[
            h.thead[
                h.tr[h.th(scope="col")["Left"], h.th(scope="col")["Card"], h.th(scope="col")["Next draw"]]
            ],
            h.tbody[
                row("Known lands" if untyped else "Any land", lands, "total"),
                [row([name, h.span(".cost")[symbols(labels[ids[0]].cost)]], ids) for name, ids in order],
            ],
        ],
        _placed(left, labels),
    ]


def _placed(left: Library, labels: Labels) -> Node:
    return [
        h.p(".small")[h.b[f"{where}: "], "; ".join(sorted(called(labels, card) for card in cards))]
        for where, cards in (("On top", left.top), ("On the bottom", left.bottom))
        if cards
    ]


def _about_library(live: Live) -> Node:
    return live.library and explanation(
        "How this is counted",
        h.p[
            "Your deck, less every card of yours that is in view. The odds are exact. A card that you have "
            "seen "
            "go to the top or the bottom is taken to be there until you shuffle."
        ],
    )
